"""Where pictures may be written."""

import os
from itertools import count
from pathlib import Path

from game.errors import InputError


def check_picture_path(path: Path) -> None:
    if path.suffix.lower() not in (".png", ".svg"):
        raise InputError(f"a picture's name must end in .png or .svg, and {path.name!r} does not")
    if not os.path.isdir(path.parent):
        raise InputError(f"there is no folder {path.parent}")
    try:
        path.exists()
    except OSError as error:
        raise InputError(f"cannot write that name: {error.strerror}") from None


def write_picture(path: Path, data: bytes, replace: bool) -> None:
    try:
        with path.open("wb" if replace else "xb") as file:
            file.write(data)
    except OSError as error:
        raise InputError(f"cannot write {path}: {(error.strerror or '').lower()}") from None


def unused_name(stem: str) -> str:
    """A name that neither a PNG nor an SVG in the present folder has."""
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(n for n in names if not any(os.path.exists(n + end) for end in (".png", ".svg")))
