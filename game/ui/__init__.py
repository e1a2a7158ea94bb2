"""The window. This is the only folder that imports pygame."""
