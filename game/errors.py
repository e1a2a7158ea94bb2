"""The one error that users are meant to see."""


class InputError(Exception):
    """Bad input. The message names the cause; `place` is where in the text it lies."""

    def __init__(self, message: str, place: int | None = None) -> None:
        super().__init__(message)
        self.place = place


def quoted(text: str, most: int = 24) -> str:
    """Users' text, made short and printable enough for a one-line message."""
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:most])
    return f"'{shown}…'" if len(text) > most else f"'{shown}'"
