"""The Learn tab. The lessons say what to show, and this draws it."""
