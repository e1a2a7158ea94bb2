"""The assignment: a student writes O, and plays against it. Start at marking.py."""
