"""Whole trees that are worked by hand: how they are made, and how they are marked."""
