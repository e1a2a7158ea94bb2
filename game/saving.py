"""Writing files whole or not at all, and having a folder to write them in."""

import os
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from secrets import token_hex


def write_whole(files: Mapping[Path, bytes]) -> None:
    """Each goes to a draft beside its file. The drafts take their places once all are complete."""
    drafts: dict[Path, Path] = {}
    try:
        for name, data in files.items():
            path = Path(os.path.realpath(name))  # through a link, as a plain write would go
            drafts[path] = path.with_name(f".{token_hex(6)}.tmp")
            with drafts[path].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                drafts[path].chmod(path.stat().st_mode)
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def name_to_keep(path: Path) -> Path:
    """A free name beside the file, such as key-kept-1.html."""
    names = (path.with_stem(f"{path.stem}-kept-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def working_folder() -> Path:
    """The present folder. If that has been removed, the home folder takes its place."""
    try:
        return Path.cwd()
    except OSError:
        home = os.path.expanduser("~")
        os.chdir(home if os.path.isdir(home) else os.sep)
        return Path.cwd()
