"""The student's file in the last lesson: it is marked again each time that it is saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.assignment.marking import FileMarks
from game.assignment.saves import SaveWatcher
from game.assignment.submission import MarkOptions, mark_file
from game.learn.progress import CourseProgress
from game.worker.queue import JobSlot, Priority, Worker


class OwnFile:
    def __init__(
        self, progress: CourseProgress, worker: Worker, strict: Callable[[], bool]
    ) -> None:
        self.progress = progress
        self.strict = strict
        self.slot: JobSlot[FileMarks] = JobSlot(worker)
        # None until the student asks, so that a remembered file does not run by itself.
        self.watcher: SaveWatcher | None = None
        self.marks: FileMarks | None = None
        self.error = ""  # why the file could not be marked

    @property
    def path(self) -> Path | None:
        return Path(self.progress.own_file) if self.progress.own_file else None

    @property
    def may_run(self) -> bool:
        return self.watcher is not None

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
        self.watcher = SaveWatcher(self.path)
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
        if self.watcher is None:
            return False
        was_saved = self.watcher.was_saved(now)
        is_outdated = self.marks and self.marks.strict != self.strict() and not self.is_being_marked
        if was_saved or is_outdated:
            self.mark()
            return True
        return False
