"""Everything around the search: rules, play, reading input, the command line and the window."""

VERSION = "1.3.0"
