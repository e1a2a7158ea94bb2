"""Marking a whole class on all cores."""

import os
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from threading import Event
from typing import TypeVar

from ai.monitor import Monitor
from game.marking.classroom.platforms import Student
from game.marking.running.process import WAKE_SECONDS

T = TypeVar("T")


def mark_all(
    students: Sequence[Student], mark: Callable[[Student, Monitor], T], waiting: Callable[[], None]
) -> Generator[tuple[Student, T], None, None]:
    """Yields each as it is finished. The threads mostly wait for the students' processes."""
    stopped = Event()

    def stop_if_told(monitor: Monitor) -> None:
        if stopped.is_set():
            raise KeyboardInterrupt  # which only the main thread has had so far

    def mark_one(student: Student) -> tuple[Student, T]:
        return student, mark(student, Monitor(stop_if_told))

    # A process that may not use every core would run out of time if it started one for each.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    pool = ThreadPoolExecutor(cores)
    try:
        unfinished = {pool.submit(mark_one, student) for student in students}
        while unfinished:
            finished, unfinished = wait(unfinished, WAKE_SECONDS, FIRST_COMPLETED)
            yield from (each.result() for each in finished)
            waiting()
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)
