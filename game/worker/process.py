"""The process that searches, and the window's link to it. It never imports pygame."""

import pickle
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from multiprocessing import Pipe
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue
from threading import Lock, Thread
from time import sleep
from typing import Any

from ai.evaluators.evaluator import EvaluatorError
from ai.monitor import Monitor
from game.errors import InputError, unexpected
from game.worker.limits import end_child, start_child

HEARTBEAT_SECONDS = 1.0  # rare enough to leave the timing of a search alone
CHUNK_BYTES = 256 * 1024


class Signal(Enum):
    # To the process, about the task that it is running.
    CANCEL = auto()
    HURRY = auto()
    # From it, each with a payload. A task's last message is DONE or CANCELLED.
    ALIVE = auto()
    PROGRESS = auto()
    VALUE = auto()
    DONE = auto()  # with an InputError, if one ended the task
    CANCELLED = auto()


def _send(pipe: Connection, message: object) -> None:
    """A recording's large arrays follow the message in chunks, so that neither side copies them."""
    buffers: list[pickle.PickleBuffer] = []
    data = pickle.dumps(message, protocol=5, buffer_callback=buffers.append)
    views = [buffer.raw() for buffer in buffers]
    pipe.send((data, [len(view) for view in views]))
    for view in views:
        for start in range(0, len(view), CHUNK_BYTES):
            pipe.send_bytes(view[start : start + CHUNK_BYTES])


def _receive(pipe: Connection) -> Any:
    data, sizes = pipe.recv()
    buffers = []
    for size in sizes:
        buffer = bytearray()  # it grows as it fills: making it at once would hold up a frame
        while len(buffer) < size:
            buffer += pipe.recv_bytes()
        buffers.append(buffer)
    return pickle.loads(data, buffers=buffers)


class Link:
    """Each pipe has a thread, so that no large message or stuck process can delay a frame."""

    def __init__(self) -> None:
        their_orders, orders = Pipe(duplex=False)
        answers, their_answers = Pipe(duplex=False)
        self.process = start_child(serve, their_orders, their_answers)
        their_orders.close()
        their_answers.close()
        self.inbox: SimpleQueue[tuple[Signal, Any]] = SimpleQueue()
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._reader = Thread(target=self._read, args=(answers,), daemon=True)
        self._reader.start()
        Thread(target=self._write, args=(orders,), daemon=True).start()

    @property
    def alive(self) -> bool:
        return self._reader.is_alive()

    def send(self, message: object) -> None:
        self._outbox.put(pickle.dumps(message))

    def close(self) -> None:
        self._outbox.put(None)
        end_child(self.process)

    def _read(self, answers: Connection) -> None:
        # On Windows a process that dies before it has taken its end of the pipe gives no EOF.
        with suppress(EOFError, OSError), answers:
            while answers in wait([answers, self.process.sentinel]):
                self.inbox.put(_receive(answers))

    def _write(self, orders: Connection) -> None:
        with suppress(OSError), orders:
            while message := self._outbox.get():
                orders.send_bytes(message)


class _CancelledError(BaseException):
    """A BaseException, so that no `except Exception` inside a task can catch it."""


def serve(orders: Connection, answers: Connection) -> None:
    lock = Lock()

    def send(kind: Signal, payload: object) -> None:
        with lock:
            _send(answers, (kind, payload))

    def beat() -> None:
        with suppress(OSError):  # the window is gone
            while True:
                with lock:
                    answers.send_bytes(heartbeat)
                sleep(HEARTBEAT_SECONDS)

    # Pickled now, because our modules may be set aside while an evaluator file runs.
    heartbeat = pickle.dumps((pickle.dumps((Signal.ALIVE, None)), []))
    Thread(target=beat, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            task = orders.recv()
            if not isinstance(task, Signal):  # a signal here is for a task that has already ended
                send(*_run(task, orders, send))


def _run(
    task: Callable[[Monitor], object], orders: Connection, send: Callable[[Signal, object], None]
) -> tuple[Signal, object]:
    def listen(monitor: Monitor) -> None:
        try:
            while orders.poll():
                if orders.recv() is Signal.CANCEL:
                    raise _CancelledError
                monitor.hurried = True
            description = monitor.describe() if monitor.describe else None
            send(Signal.PROGRESS, (monitor.nodes, description))
        except (EOFError, OSError):  # the window is gone
            raise _CancelledError from None

    try:
        answer = task(Monitor(listen))
        values = answer if isinstance(answer, Iterator) else [answer]
        for value in values:
            send(Signal.VALUE, value)
    except _CancelledError:
        return Signal.CANCELLED, None
    except InputError as error:
        return Signal.DONE, error
    except EvaluatorError as error:
        return Signal.DONE, InputError(str(error))
    except Exception as error:
        return Signal.DONE, unexpected(error, "a search")
    return Signal.DONE, None
