"""The student's file in the last lesson: it is marked again each time that it is saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.assignment.marking import FileMarks
from game.assignment.submission import MarkOptions, mark_file
from game.learn.progress import CourseProgress
from game.worker.queue import JobSlot, Priority, Worker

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


class OwnFile:
    def __init__(
        self, progress: CourseProgress, worker: Worker, strict: Callable[[], bool]
    ) -> None:
        self.progress = progress
        self.strict = strict
        self.slot: JobSlot[FileMarks] = JobSlot(worker)
        self.may_run = False  # a remembered file is not run until the student asks
        self.marks: FileMarks | None = None
        self.error = ""  # why the file could not be marked
        self._marked: Stamp | None = None
        self._seen: Stamp | None = None
        self._look_at = 0.0

    @property
    def path(self) -> Path | None:
        return Path(self.progress.own_file) if self.progress.own_file else None

    @property
    def is_being_marked(self) -> bool:
        return self.slot.job is not None

    def choose(self, path: Path) -> None:
        self.progress.own_file = str(path.absolute())
        self.marks = None
        self.error = ""
        self.mark()

    def mark(self) -> None:
        assert self.path
        self.may_run = True
        self._marked = _stamp_of(self.path)
        self._seen = self._marked
        self.slot.clear()
        task = partial(mark_file, self.path, MarkOptions(self.strict()))
        self.slot.ask(task, Priority.AWAITED, shows_its_error=True)

    def update(self, now: float) -> bool:
        """True if there is something new to show."""
        if self.slot.job and self.slot.job.done:
            self.marks = self.slot.value
            self.error = str(self.slot.error or "")
            self.slot.clear()
            return True
        if not (self.may_run and self.path) or now < self._look_at:
            return False
        self._look_at = now + LOOK_SECONDS
        # An editor may empty or remove the file as it saves, so the change must last for two looks.
        earlier = self._seen
        self._seen = _stamp_of(self.path)
        was_saved = self._seen == earlier and self._seen != self._marked
        is_outdated = self.marks and self.marks.strict != self.strict() and not self.is_being_marked
        if was_saved or is_outdated:
            self.mark()
            return True
        return False
