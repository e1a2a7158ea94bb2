"""Printing results, errors and progress."""

import codecs
import errno
import io
import json
import os
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import islice
from math import isinf
from typing import TextIO, TypeVar

from ai.monitor import Monitor
from game.errors import cause_of

T = TypeVar("T")

PROGRAM = "tictactoe-lab"
QUIET_SECONDS = 0.5  # a quicker search shows no progress
BAR_WIDTH = 30
BATCH = 1000  # rows that are written at a time
# Exit codes. The last two are what a shell reports for Ctrl-C and for a closed pipe.
BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141

_ASCII = {"≤": "<=", "≥": ">=", "α": "alpha", "β": "beta", "×": "x", "∞": "inf", "…": "..."}
_ASCII |= {"├": "|", "└": "`", "│": "|", "─": "-", "→": "->"}


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_ASCII.get(c, "?") for c in error.object[error.start : error.end]), error.end


codecs.register_error("spelled", _in_ascii)


def prepare_streams() -> None:
    """Streams may be missing, as under pythonw, or unable to take ≤ and α."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="spelled")


def _write(stream: TextIO, text: str) -> None:
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        with suppress(OSError):  # or Python would flush it again on its way out, and exit with 120
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise


def _as_printed(text: str) -> str:
    """With a plain minus, so that numbers can be copied, and α spelled out if it has to be."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.replace("−", "-").encode(encoding, "spelled").decode(encoding)


def say(text: str = "", end: str = "\n") -> None:
    try:
        _write(sys.stdout, _as_printed(text) + end)
    except OSError as error:
        # As under `| head`. Windows reports a pipe with no reader as an invalid argument.
        if isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL:
            sys.exit(PIPE_CLOSED)
        complain(f"cannot write to standard output: {cause_of(error)}")
        sys.exit(BAD_INPUT)


def say_json(record: Mapping[str, object]) -> None:
    say(json.dumps(_finite(record)))


def say_json_with_list(record: Mapping[str, object], key: str, items: Iterable[object]) -> None:
    """The record, with one more key at its end. That list is written as its items come."""
    say(json.dumps(_finite({**record, key: []})).removesuffix("]}"), end="")
    comma = ""
    for batch in _batches(items):
        say(comma + json.dumps(_finite(batch))[1:-1], end="")
        comma = ", "
    say("]}")


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, BATCH)):
        yield batch


def _finite(value: object) -> object:
    """JSON has no ∞, so it is spelled "inf" and "-inf"."""
    if isinstance(value, Mapping):
        return {key: _finite(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(each) for each in value]
    return str(value) if isinstance(value, float) and isinf(value) else value


def _to_stderr(text: str) -> None:
    with suppress(OSError):  # there is nowhere left to say so
        _write(sys.stderr, text)


def say_table(rows: Iterable[Sequence[str]], left: Sequence[int] = (0,)) -> None:
    """Columns are set to the right, except those named in `left`. The rows are read twice."""
    widths: dict[int, int] = {}
    for batch in _batches(rows):
        for column, cells in enumerate(zip(*batch, strict=True)):
            widest = max(_width_on_terminal(_as_printed(cell)) for cell in set(cells))
            widths[column] = max(widths.get(column, 0), widest)

    @lru_cache(BATCH)
    def padded(column: int, cell: str) -> str:
        printed = _as_printed(cell)
        padding = " " * (widths[column] - _width_on_terminal(printed))
        return printed + padding if column in left else padding + printed

    for batch in _batches(rows):
        lines = ["   ".join(map(padded, range(len(row)), row)) for row in batch]
        say("\n".join(f"  {line}".rstrip() for line in lines))


def _width_on_terminal(text: str) -> int:
    """A Chinese character takes two columns, and a combining accent none."""
    wide = sum(unicodedata.east_asian_width(character) in ("W", "F") for character in text)
    accents = sum(unicodedata.category(character) == "Mn" for character in text)
    return len(text) + wide - accents


def complain(message: str) -> None:
    _to_stderr(f"{PROGRAM}: {message}\n")


def _counting(monitor: Monitor) -> str:
    return f"searching to depth {monitor.depth}: {monitor.nodes:,} nodes"


def progress_bar(done: int, total: int, verb: str) -> str:
    filled = BAR_WIDTH * done // total
    return f"[{'#' * filled}{'.' * (BAR_WIDTH - filled)}] {done:,} of {total:,} {verb}"


@contextmanager
def progress(describe: Callable[[Monitor], str] = _counting) -> Iterator[Monitor]:
    """A monitor that shows a live line on a terminal's standard error."""
    shown = ""

    def show(monitor: Monitor) -> None:
        nonlocal shown
        if monitor.now() - monitor.started > QUIET_SECONDS:
            shown = f"{describe(monitor)} (Ctrl-C stops)".ljust(len(shown))
            _to_stderr(f"\r{shown}")

    try:
        yield Monitor(show if sys.stderr.isatty() else None)
    finally:
        if shown:
            _to_stderr(f"\r{' ' * len(shown)}\r")
