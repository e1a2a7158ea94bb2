"""One file for each lesson, and the steps that several of them share."""
