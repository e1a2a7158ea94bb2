"""Stepping through a recorded search: what to show and say, with no drawing."""
