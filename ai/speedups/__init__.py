"""The four speed-ups, one to a file. `advisor.py` plugs them into the search."""

SPEEDUPS = ("ordering", "table", "symmetry", "shortcuts")
ALL_SPEEDUPS = frozenset(SPEEDUPS)
