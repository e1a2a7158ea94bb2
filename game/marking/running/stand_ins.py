"""What a student's program gets in place of windows, pauses, the shell and other processes."""

import builtins
import multiprocessing
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from multiprocessing.process import BaseProcess
from typing import Any, NoReturn, Self

from ai.user_file import InterruptedCodeError

WINDOW_LIBRARIES = {"pygame", "tkinter", "customtkinter", "turtle", "curses", "PyQt5", "PyQt6"}
WINDOW_LIBRARIES |= {"IPython", "ipywidgets"}  # a notebook is a window too
FIRST_PAUSE_SECONDS = 0.001


class OtherProcessError(InterruptedCodeError):
    """The program is at no fault, but cannot be run in this way."""


class StandIn:
    """Takes the place of a window library, and of everything that comes from it."""

    def __init__(self, *arguments: object, **keywords: object) -> None:
        """A class of the user's that extends a window passes its arguments on to this."""

    def _itself(self, *arguments: object, **keywords: object) -> Self:
        return self

    __call__ = __getitem__ = __setitem__ = __add__ = __radd__ = __sub__ = __rsub__ = _itself
    __mul__ = __rmul__ = __truediv__ = __floordiv__ = __or__ = _itself

    def __getattr__(self, name: str) -> "StandIn":
        if name.startswith("__"):
            raise AttributeError(name)
        return STAND_IN

    def __iter__(self) -> Iterator[None]:
        return iter(())

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (StandIn,)


STAND_IN = StandIn()


class Pauses:
    """Takes the place of `time.sleep`. A real pause before every move would take hours."""

    def __init__(self) -> None:
        self._restarted = threading.Event()
        self._thread = threading.local()  # each thread sees attributes of its own in this

    def sleep(self, seconds: float) -> None:
        if threading.current_thread() is threading.main_thread():
            return
        # Another thread may pause in an endless loop, which must not keep the processor busy.
        # So its first pause is short, and each may be twice as long as the one before.
        if not hasattr(self._thread, "longest"):
            self._thread.longest = FIRST_PAUSE_SECONDS
            self._thread.restarted = self._restarted
        if self._thread.restarted.wait(min(seconds, self._thread.longest)):
            raise SystemExit  # ends this thread alone
        self._thread.longest *= 2

    def end_sleeping_threads(self) -> None:
        """Each load of the program starts its threads again."""
        self._restarted.set()
        self._restarted = threading.Event()


PAUSES = Pauses()


def stand_in_for_the_system() -> None:
    """This lasts for as long as the process does."""
    # A print at every node would bury the report.
    nowhere = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115
    sys.stdout = nowhere
    sys.stderr = nowhere
    for descriptor in (1, 2):
        os.dup2(nowhere.fileno(), descriptor)
    vars(time)["sleep"] = PAUSES.sleep
    vars(os)["system"] = lambda command: 0
    os.environ["MPLBACKEND"] = "Agg"  # with this, matplotlib opens no window
    if sys.platform != "win32":
        # Otherwise the locks of a pool that was never started would outlive this process.
        multiprocessing.set_start_method("fork", force=True)
    BaseProcess.start = _refuse_to_start  # type: ignore[method-assign]


def _refuse_to_start(self: BaseProcess) -> NoReturn:
    raise OtherProcessError("used multiprocessing, which a checked program cannot do")


def stand_in_for_windows(on_import: Callable[[], set[str]]) -> None:
    """From now on no import in this process gets a real window library.

    `on_import` is called each time, and gives the names that an `import *` is to supply.
    """
    real_import = builtins.__import__

    def import_module(name: str, globals: Any = None, *rest: Any, **keywords: Any) -> Any:
        if name.partition(".")[0] not in WINDOW_LIBRARIES:
            return real_import(name, globals, *rest, **keywords)
        vars(STAND_IN)["__all__"] = sorted(on_import() - set(globals or ()))
        return STAND_IN

    vars(builtins)["__import__"] = import_module
