"""Textbook trees: reading them, making them, and putting them through the search."""
