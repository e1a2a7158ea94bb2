"""The tree viewer, and the Search and Trees tabs that hold it."""
