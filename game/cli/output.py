"""Printing results, errors and progress."""

import codecs
import io
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ai.meter import Meter

PROGRAM = "tictactoe-lab"
QUIET_SECONDS = 0.5  # a quicker search shows no progress

_ASCII = {"≤": "<=", "≥": ">=", "α": "alpha", "β": "beta", "×": "x", "∞": "inf", "…": "..."}
_ASCII |= {"├": "|", "└": "`", "│": "|", "─": "-", "→": "->"}


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_ASCII.get(c, "?") for c in error.object[error.start : error.end]), error.end


def allow_any_encoding() -> None:
    """Where the terminal or file cannot take ≤ or α, spell them out."""
    codecs.register_error("spelled", _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spelled")


def say(text: str = "") -> None:
    print(text.replace("−", "-"), flush=True)  # a plain minus, so that numbers can be copied


def say_json(record: dict[str, object]) -> None:
    print(json.dumps(record), flush=True)


def say_table(rows: Sequence[Sequence[str]], left: Sequence[int] = (0,)) -> None:
    """Columns are set to the right, except those named in `left`."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.ljust(width) if column in left else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        say(("  " + "   ".join(cells)).rstrip())


def complain(message: str) -> None:
    print(f"{PROGRAM}: {message}", file=sys.stderr)


@contextmanager
def progress() -> Iterator[Meter]:
    """A meter that shows a live count on a terminal's standard error."""
    shown = ""

    def show(meter: Meter) -> None:
        nonlocal shown
        if meter.now() - started > QUIET_SECONDS:
            line = f"searching to depth {meter.depth}: {meter.nodes:,} nodes (Ctrl-C stops)"
            shown = line.ljust(len(shown))
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    meter = Meter(show if sys.stderr.isatty() else None)
    started = meter.now()
    try:
        yield meter
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
