"""Finding out how a program is to be asked for a move. Start with finding.py."""
