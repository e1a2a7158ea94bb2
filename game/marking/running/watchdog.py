"""Ends a student's endless loop from inside its own process, so that the line can be named."""

import _thread
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import NoReturn

from ai.user_file import InterruptedCodeError

TICK_SECONDS = 0.05


class RanTooLongError(InterruptedCodeError):
    pass


@contextmanager
def watchdog(
    seconds: float, progress: Callable[[], int], on_tick: Callable[[], None]
) -> Iterator[None]:
    """Raises `RanTooLongError` in the block if `progress` stays the same for so many seconds.

    Until then another thread calls `on_tick` often. Code that is stuck inside one of Python's own
    functions cannot be interrupted. Its ticks stop, and the other process then ends this one.
    """
    has_ended = Event()

    def interrupt(signal_number: int, frame: object) -> NoReturn:
        raise RanTooLongError(f"was still running after {seconds:g} s")

    def watch() -> None:
        seen = progress()
        waited = 0.0  # added up in short steps, so that time spent asleep does not count
        while not has_ended.wait(TICK_SECONDS):
            on_tick()
            waited = waited + TICK_SECONDS if progress() == seen else 0
            seen = progress()
            if waited >= seconds:
                _thread.interrupt_main(signal.SIGTERM)  # this calls `interrupt`, and sends nothing
                return

    earlier_handler = signal.signal(signal.SIGTERM, interrupt)
    thread = Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield
    finally:
        has_ended.set()
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        thread.join()
        signal.signal(signal.SIGTERM, earlier_handler)
