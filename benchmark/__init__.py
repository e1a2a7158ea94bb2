"""Measurements of speed and memory. They are no part of the tests, which never time anything."""
