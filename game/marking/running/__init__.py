"""Running a student's file: in a scratch copy, in a process of its own, and without its game."""
