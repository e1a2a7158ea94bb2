"""The file that holds the state, which several windows may share."""

import json
import os
from itertools import count
from pathlib import Path

import platformdirs

from game.errors import InputError, cause_of
from game.memory.state import VERSION, Json, State, from_json, open_ones, to_json, with_open
from game.saving import write_whole

FILE_NAME = "window.json"
MOST_BYTES = 16_000_000  # a tree may have a million characters, and JSON 12 bytes for each
MOST_COUNTED = 200  # finished games, which is more than one window's undo can reach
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

    def save(self, state: State, now: float) -> None:
        """Write what has changed, and put back what another window has taken from this one."""
        after = to_json(state)
        if now >= self.retry_at or (after != self._saved and not self._failed):
            self.retry_at = now + RETRY_SECONDS
            if after != self._saved or state.games or state.attempts:
                self._merge(after)

    def close(self, state: State) -> None:
        """Write once more, even with no change: the file may be gone."""
        self._merge(to_json(state), always_writes=True)

    def _merge(self, after: Json, always_writes: bool = False) -> None:
        try:
            is_news = self._read()
            if not (is_news or always_writes or after != self._saved):
                return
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
        else:
            self._in_file, self._saved, self._failed = merged, after, False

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
        names = (self.path.with_stem(f"window-kept-{number}") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        self.path.rename(aside)
        self.notice = f"The saved game and settings {fault}. They are kept as {aside.resolve()}."

    def _complain(self, error: OSError) -> None:
        if not self._complained:
            self._complained = True
            folder = self.path.parent
            self.notice = f"The game and settings cannot be kept in {folder}: {cause_of(error)}."


def merge(stored: Json, before: Json, after: Json) -> Json:
    """Add one window's changes, from its state `before` to its state `after`, to the file's.

    So a flag replaces nothing, and two windows keep each other's settings, games and scores.
    """
    merged = stored | _changes(before, after)
    for key in ("speedups", "lessons_begun"):
        merged[key] = stored[key] | _changes(before[key], after[key])
    for key in ("solved", "lessons"):
        merged[key] = sorted({*stored[key], *after[key]})
    for key in ("best_run", "best_test"):
        merged[key] = max(stored[key], after[key])
    merged |= _merge_scores(stored, before, after)
    games = _merge_open(stored, before, after, "game", "id")
    # A game that one window has finished is over, even if another still shows it.
    merged |= with_open("game", [game for game in games if game["id"] not in merged["counted"]])
    merged |= with_open("challenge", _merge_open(stored, before, after, "challenge", "name"))
    return merged


def _changes(before: Json, after: Json) -> Json:
    return {key: value for key, value in after.items() if value != before.get(key)}


def _merge_open(stored: Json, before: Json, after: Json, kind: str, identity: str) -> list[Json]:
    """The games or the challenges in progress, with the one that was played last at the front."""
    ones, old, new = open_ones(stored, kind), before[kind], after[kind]
    others = [each for each in ones if new is None or each[identity] != new[identity]]
    if new != old:
        # If another window has played on from the old one, that is no longer ours to remove.
        others = [each for each in others if each != old]
        return [new, *others] if new else others
    if new and others == ones:  # another window has resumed it, and then left it
        return [*ones, new]
    return ones


def _merge_scores(stored: Json, before: Json, after: Json) -> Json:
    kept, old, new = from_json(stored), from_json(before), from_json(after)
    added, removed = new.score, old.score
    for game_id in old.counted | new.counted:
        if old.counted.get(game_id) == new.counted.get(game_id):
            continue
        # This game's result has changed here. Another window may have changed it too, so take
        # away the result that the file has for it, and not the one that this window had.
        if game_id in old.counted:
            removed[old.counted[game_id]] -= 1
        if game_id in kept.counted:
            removed[kept.counted.pop(game_id)] += 1
        if game_id in new.counted:
            kept.counted[game_id] = new.counted[game_id]
    latest = dict(list(kept.counted.items())[-MOST_COUNTED:])
    merged = to_json(State(score=kept.score + added - removed, counted=latest))
    return {"scores": merged["scores"], "counted": merged["counted"]}
