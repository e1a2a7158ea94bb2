"""Noticing that the student has saved their file."""

from pathlib import Path
from typing import NamedTuple

LOOK_SECONDS = 0.25


class Stamp(NamedTuple):
    """It changes when the file is saved."""

    time: int
    size: int


def _stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp(status.st_mtime_ns, status.st_size)


class SaveWatcher:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._known = _stamp_of(path)
        self._seen = self._known
        self._look_at = 0.0

    def was_saved(self, now: float) -> bool:
        """True once for each change."""
        if now < self._look_at:
            return False
        self._look_at = now + LOOK_SECONDS
        # An editor may empty or remove the file as it saves, so the change must last for two looks.
        earlier = self._seen
        self._seen = _stamp_of(self.path)
        if self._seen != earlier or self._seen == self._known:
            return False
        self._known = self._seen
        return True
