"""A student's file in a process of its own, where a crash or an endless loop harms nothing.

A `StudentProcess` stays with us. It calls the methods of a `FileServer` in the other process.
"""

import os
import random
import sys
from collections.abc import Callable
from contextlib import suppress
from math import inf
from multiprocessing import Pipe
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from time import perf_counter
from typing import Any, Self

from ai.monitor import Monitor
from game.errors import InputError, unexpected
from game.marking.running.loading import ProgramFile
from game.marking.running.stand_ins import stand_in_for_the_system, stand_in_for_windows
from game.readers.programs import read_program
from game.worker.limits import end_child, start_child

NEWS = "news"  # the one key of a message that is no answer
CALL_SECONDS = 60.0
LEAST_LOADING_SECONDS = 5.0  # a short limit for each call still leaves time for the imports
WAKE_SECONDS = 0.2  # so that progress is shown during a long call


class NoAnswerError(Exception):
    """The process ran out of time or ended. The message says which, in words that follow "It"."""


class FileServer:
    """A command extends this with the questions that it has for the file."""

    def __init__(self, file: ProgramFile, pipe: Connection) -> None:
        self.file = file
        self._pipe = pipe
        self._last_pulse = perf_counter()

    def pulse(self) -> None:
        """During long work, tells the other process that this one has not hung."""
        if perf_counter() > self._last_pulse + WAKE_SECONDS:
            self._last_pulse = perf_counter()
            self.tell(None)

    def tell(self, news: object) -> None:
        """The same, with something for the other process's `on_news`."""
        self._pipe.send({NEWS: news})

    def load(self) -> None:
        try:
            random.seed(0)
            self.file.load()
        except BaseException as error:
            place = self.file.place_of(error)
            raise InputError(f"{place}, while loading: {self.file.describe(error)}") from None

    def has_function(self, name: str) -> bool:
        return callable(vars(self.file.module).get(name))


def _serve(kind: type[FileServer], path: str, source: str, pipe: Connection) -> None:
    """Each message names a method of the server, and is answered with its result."""
    file = ProgramFile(path, source)
    stand_in_for_the_system()
    stand_in_for_windows(file.on_window_import)
    sys.argv = [path]
    os.chdir(file.path.parent)
    server = kind(file, pipe)
    with suppress(EOFError, OSError):  # the caller has gone
        pipe.send(None)
        while True:
            method, arguments = pipe.recv()
            try:
                with file.running():
                    result = getattr(server, method)(*arguments)
            except InputError as error:
                result = error
            except Exception as error:  # our own fault, which must not look like the program's
                result = unexpected(error, "calling it")
            pipe.send(result)


class StudentProcess:
    """Use it in a `with` statement, which ends the process. After a crash it starts another.

    The file runs in its own folder, so give it a scratch copy.
    """

    def __init__(self, kind: type[FileServer], path: Path, seconds: float) -> None:
        self.kind = kind
        self.path = path
        self.name = path.name
        self.source = read_program(path)
        self.seconds = seconds  # for one call
        self.loading_seconds = max(seconds, LEAST_LOADING_SECONDS)
        self.monitor = Monitor()  # whose listener may show progress, or raise to stop the work
        self.on_news: Callable[[Any], None] = lambda news: None
        self._process: BaseProcess | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.end()

    def start(self) -> None:
        """Start the process, and run the file's top level in it."""
        self._pipe, their_pipe = Pipe()
        self._process = start_child(_serve, self.kind, str(self.path), self.source, their_pipe)
        their_pipe.close()
        try:
            self._receive(inf)  # the time that Python takes to start is not the file's
            self.call(self.loading_seconds, "load")
        except NoAnswerError as error:
            raise InputError(f"{self.name} {error} while loading") from None

    def restart(self) -> None:
        """After the process has been lost."""
        self.start()

    def call(self, seconds: float, method: str, *arguments: object) -> Any:
        """Call that method of the server. Raises `NoAnswerError`, or the server's `InputError`."""
        if self._process is None:
            self.restart()
        self.monitor.pulse()
        with suppress(OSError):  # if the process has ended, waiting for its response finds that out
            self._pipe.send((method, arguments))
        result = self._receive(seconds)
        while isinstance(result, dict) and NEWS in result:
            self.on_news(result[NEWS])
            self.monitor.pulse()
            result = self._receive(seconds)
        if isinstance(result, InputError):
            raise result
        return result

    def _receive(self, seconds: float) -> Any:
        assert self._process
        waited = 0.0  # added up in short steps, so that time spent asleep does not count
        while not (ready := wait([self._pipe, self._process.sentinel], min(seconds, WAKE_SECONDS))):
            waited += WAKE_SECONDS
            if waited >= seconds:
                self.end()
                raise NoAnswerError(f"gave no answer in {seconds:g} s")
            self.monitor.pulse()
        with suppress(EOFError, OSError):
            if self._pipe in ready or self._pipe.poll():
                return self._pipe.recv()
        self._process.join(WAKE_SECONDS)
        code = self._process.exitcode
        self.end()
        raise NoAnswerError(f"ended the interpreter (exit code {code})")

    def end(self) -> None:
        if self._process:
            end_child(self._process)
            self._pipe.close()
            self._process = None
