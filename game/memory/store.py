"""The file that holds the state, which several windows may share."""

import json
import os
from pathlib import Path

import platformdirs

from game.errors import InputError, cause_of
from game.memory.merging import catch_up, merge
from game.memory.state import VERSION, Json, State, from_json, to_json
from game.saving import name_to_keep, write_whole

FILE_NAME = "window.json"
MOST_BYTES = 16_000_000  # a tree may have a million characters, and JSON 12 bytes for each
RETRY_SECONDS = 1.0
_DAMAGE = (ValueError, TypeError, KeyError, AttributeError, RecursionError, InputError)


def usual_folder() -> Path:
    named = os.environ.get("TICTACTOE_LAB_HOME")
    return Path(named or platformdirs.user_config_dir("tictactoe-lab", appauthor=False))


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.notice = ""  # for the user; whoever shows it clears it
        self.retry_at = 0.0  # when to save again, even if nothing has changed here
        self._failed = False  # the last try to save did
        self._complained = False
        self._in_file = to_json(State())  # what the file held when it was last whole
        self._last_read: bytes | None = None  # the same, as it was read
        self._known = self._in_file  # what it held when this window last caught up with it
        self._saved: Json = {}  # this window's state, as last written

    def load(self) -> State:
        try:
            self._read()
        except OSError as error:
            self._complain(error)
        return from_json(self._in_file)

    def begin(self, state: State) -> None:
        """Changes count from here, with the flags already applied."""
        self._saved = to_json(state)
        self._known = self._in_file

    def save(self, state: State, now: float) -> bool:
        """Write what has changed here. True if there was news from another window."""
        after = to_json(state)
        if now >= self.retry_at or (after != self._saved and not self._failed):
            self.retry_at = now + RETRY_SECONDS
            return self._merge(state, after)
        return False

    def close(self, state: State) -> None:
        """Write once more, even with no change: the file may be gone."""
        self._merge(state, to_json(state), always_writes=True)

    def _merge(self, state: State, after: Json, always_writes: bool = False) -> bool:
        try:
            was_changed = self._read()
            if not (was_changed or always_writes or after != self._saved):
                return False
            merged = merge(self._in_file, self._saved, after)
            if always_writes or merged != self._in_file:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                write_whole({self.path: json.dumps(merged, indent=1).encode()})
                self._last_read = None
        except OSError as error:
            # On Windows a virus scanner may lock the file for a moment, which is worth no notice.
            if self._failed or not isinstance(error, PermissionError):
                self._complain(error)
            self._failed = True
            return False
        has_news = self._in_file != self._known
        if has_news:
            catch_up(state, self._known, merged)
            after = to_json(state)
        self._in_file = merged
        self._known = merged
        self._saved = after
        self._failed = False
        return has_news

    def _read(self) -> bool:
        """Bring `_in_file` up to date, unless the file is gone or damaged. True if it changed."""
        try:
            with self.path.open("rb") as file:
                data = file.read(MOST_BYTES)
        except FileNotFoundError:
            return False
        if data == self._last_read:  # this is asked every second, and parsing is slow
            return False
        fault = "were damaged"
        try:
            stored = json.loads(data)
            if stored["version"] == VERSION:
                self._in_file, self._last_read = to_json(from_json(stored)), data
                return True
            if stored["version"] > VERSION:
                fault = "came from a newer version"
        except _DAMAGE:
            pass
        self._keep_aside(fault)
        return True

    def _keep_aside(self, fault: str) -> None:
        aside = name_to_keep(self.path)
        self.path.rename(aside)
        self.notice = f"The saved game and settings {fault}. They are kept as {aside.resolve()}."

    def _complain(self, error: OSError) -> None:
        if not self._complained:
            self._complained = True
            folder = self.path.parent
            self.notice = f"The game and settings cannot be kept in {folder}: {cause_of(error)}."
