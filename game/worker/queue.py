"""The window's side of the search process: a queue of jobs that can be cancelled.

One process runs one job at a time, so no search slows another or the window. Jobs have
no side effects, so one that is interrupted by a more urgent job, or once by the loss of
the process, simply runs again. A process that does not answer is replaced.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from time import perf_counter
from typing import Any, Generic, TypeVar

from ai.monitor import Monitor
from game.errors import InputError
from game.worker.process import Link, Signal

T = TypeVar("T")

# The watchdog: how long we wait for the next message, before the process is replaced.
STARTING_SECONDS = 30.0  # for a new process
SILENT_SECONDS = 6.0  # as a rule; a heartbeat counts as a message
ANSWER_SECONDS = 1.5  # once the running job has been sent a signal; a heartbeat is no answer
# After a longer pause between two polls, the window was held or the computer was asleep.
LONGEST_POLL_SECONDS = 0.25


class GivenUpError(InputError):
    """The search's process was lost twice in one job. Another try may work."""


class Priority(IntEnum):
    BACKGROUND = 0
    EXPERIMENT = 1
    AWAITED = 2
    MOVE = 3


@dataclass(eq=False)
class Job(Generic[T]):
    task: Callable[[Monitor], object]
    priority: Priority
    value: T | None = None
    error: InputError | None = None
    done: bool = False
    nodes: int = 0  # so far
    progress: Any = None  # what the task's `Monitor.describe` gave last
    hurried: bool = False
    lost_before: bool = False  # a process has already died or hung while running it
    shows_its_error: bool = False  # then the error is not also added to `Worker.errors`


class Worker:
    def __init__(self, now: Callable[[], float] = perf_counter) -> None:
        self.now = now
        self.errors: list[InputError] = []  # of jobs that have failed; whoever shows one takes it
        self.jobs: list[Job[Any]] = []
        self._polled_at = now()
        self._start()

    def submit(self, task: Callable[[Monitor], T], priority: Priority) -> Job[T]:
        """If the task yields, the job's value is the last one that it has yielded so far."""
        job: Job[T] = Job(task, priority)
        self.jobs.append(job)
        self._dispatch()
        return job

    def cancel(self, job: Job[Any] | None) -> None:
        """After this, nothing about the job changes."""
        if job in self.jobs:
            self.jobs.remove(job)
            self._dispatch()

    def hurry(self, job: Job[Any]) -> None:
        job.hurried = True
        if job is self._running:
            self._signal(Signal.HURRY)

    def poll(self) -> bool:
        """Take in what the process has sent. True if any job changed."""
        changed = False
        alive = self.link.alive  # noted first, so that its last messages are still read
        now = self.now()
        self._patience -= min(now - self._polled_at, LONGEST_POLL_SECONDS)
        self._polled_at = now
        while not self.link.inbox.empty():
            changed |= self._receive(*self.link.inbox.get())
        if self._running and (self._patience < 0 or not alive):
            self._replace_process("did not answer" if alive else "ended unexpectedly")
            changed = True
        self._dispatch()
        return changed

    def close(self) -> None:
        self.link.close()

    def _start(self) -> None:
        self.link = Link()
        self._patience: float = STARTING_SECONDS  # what is left of the watchdog's time
        self._running: Job[Any] | None = None
        self._ready = False  # it has sent its first message
        self._told: set[Signal] = set()  # what the running job has been sent

    def _replace_process(self, cause: str) -> None:
        job = None if Signal.CANCEL in self._told else self._running
        self.close()
        self._start()
        if job and job.lost_before:
            self._finish(job, GivenUpError(f"the search {cause}, so it was given up"))
        elif job:
            job.lost_before = True

    def _dispatch(self) -> None:
        """Run the most urgent job, and among equals the newest. Stop any other."""
        wanted = max(reversed(self.jobs), key=lambda job: job.priority, default=None)
        if self._running is None and wanted:
            if self._ready and not self.link.alive:  # it died with no job, so no job is to blame
                self.close()
                self._start()
            self._running = wanted
            wanted.nodes = 0  # it may have run before, and been interrupted
            wanted.progress = None
            self.link.send(wanted.task)
            if wanted.hurried:
                self._signal(Signal.HURRY)
        elif self._running is not wanted and Signal.CANCEL not in self._told:
            self._signal(Signal.CANCEL)

    def _signal(self, signal: Signal) -> None:
        self._told.add(signal)
        if self._ready:
            self._patience = min(self._patience, ANSWER_SECONDS)
        self.link.send(signal)

    def _receive(self, signal: Signal, payload: Any) -> bool:
        job = self._running
        if signal in (Signal.DONE, Signal.CANCELLED):
            self._running, self._told = None, set()
        if not self._told:
            self._patience = SILENT_SECONDS
        elif signal is not Signal.ALIVE or not self._ready:
            self._patience = ANSWER_SECONDS
        self._ready = True
        if job is None or job not in self.jobs or signal in (Signal.ALIVE, Signal.CANCELLED):
            return False
        if signal is Signal.PROGRESS:
            job.nodes, job.progress = payload
        elif signal is Signal.VALUE:
            job.value = payload
        else:
            self._finish(job, payload)
        return True

    def _finish(self, job: Job[Any], error: InputError | None) -> None:
        job.done, job.error = True, error
        self.jobs.remove(job)
        if error and not job.shows_its_error:
            self.errors.append(error)


class JobSlot(Generic[T]):
    """Holds one job at a time, so that the answer to an older question is never used."""

    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self.job: Job[T] | None = None
        self._question: object = None

    @property
    def value(self) -> T | None:
        return self.job.value if self.job else None

    @property
    def error(self) -> InputError | None:
        return self.job.error if self.job else None

    def ask(self, task: partial[Any], priority: Priority, shows_its_error: bool = False) -> bool:
        """Start the task, unless it is the same as last time. True if it was started."""
        question = task.func, task.args, priority
        if question == self._question:
            return False
        self.clear()
        self.job, self._question = self.worker.submit(task, priority), question
        self.job.shows_its_error = shows_its_error
        return True

    def clear(self) -> None:
        self.worker.cancel(self.job)
        self.job, self._question = None, None
