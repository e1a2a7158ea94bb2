"""The flags that several commands share, and what they mean."""

import argparse
import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NoReturn

from ai.engine import SearchSettings
from ai.evaluators import EVALUATORS
from ai.evaluators.evaluator import Evaluator
from ai.evaluators.from_file import FromFile
from ai.evaluators.rules import Rules
from ai.grid import Shape
from ai.speedups import ALL_SPEEDUPS, SPEEDUPS
from game import export
from game.board import Board, Player, make_shape
from game.cli.output import PROGRAM, complain, say
from game.errors import InputError, quoted
from game.play.options import default_speedups
from game.readers.boards import read_board, read_size
from game.readers.evaluators import loaded_evaluator
from game.readers.numbers import read_weights, with_decimal_point

SHORTEST_TIME, LONGEST_TIME = 0.01, 86_400
LEAST_POINTS, MOST_POINTS = 0.01, 10_000

# argparse takes any word that begins with a minus for a flag, but "--X------" is a board. Such a
# word is given this prefix while argparse reads it. No real argument can hold the character.
_SHIELD = "\0"
# A flag has a letter that no board has: one other than x, o and b (for blank).
_FLAG = re.compile(r"-h|--?(?=[xob-]*+[ac-np-wyz])[a-z][a-z-]*(=.*)?", re.IGNORECASE | re.DOTALL)


class Parser(argparse.ArgumentParser):
    """Raises `InputError`, and lets a board or a tree begin with a minus."""

    def __init__(self, command: str, description: str, examples: Sequence[str]) -> None:
        super().__init__(
            prog=f"{PROGRAM} {command}".strip(),
            description=description,
            epilog="examples:\n" + "\n".join(f"  {PROGRAM} {e}".rstrip() for e in examples),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        self.command = command
        self.register("type", None, lambda text: text.removeprefix(_SHIELD))

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message.replace(_SHIELD, '')} (see {self.prog} --help)")

    def print_help(self, file: object = None) -> None:
        say(self.format_help().rstrip())

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        shielded = [
            _SHIELD + word if word.startswith("-") and not _FLAG.fullmatch(word) else word
            for word in words
            if word != "--"
        ]
        return self.parse_intermixed_args(shielded)

    def option(self, flag: str, metavar: str, read: Callable[[str], object], text: str) -> None:
        def read_named(word: str) -> object:
            try:
                return read(word.removeprefix(_SHIELD))
            except InputError as error:
                raise InputError(f"{flag}: {error}") from None

        self.add_argument(flag, metavar=metavar, type=read_named, help=text)

    def switch(self, flag: str, text: str) -> None:
        self.add_argument(flag, action="store_true", help=text)

    def board_options(self) -> None:
        self.option("--first", "X|O", one_of("X", "O"), "who moves on equal counts (X)")
        self.size_options()

    def size_options(self) -> None:
        self.option("--size", "RxC", read_size, "rows and columns, each 3 to 7 (3x3)")
        self.option("--line", "K", whole_number(), "marks in a line to win (3, or 4 from 4x4 up)")

    def search_options(self, time_help: str) -> None:
        self.board_options()
        self.option("--depth", "N", whole_number(1), "plies to look ahead (to the end)")
        self.switch("--no-pruning", "plain minimax, with no speed-ups")
        choices = f"{', '.join(EVALUATORS)}, or your own FILE.py (rules)"
        self.option("--evaluator", "NAME", loaded_evaluator, choices)
        self.option("--weights", "A,B,C,D", read_weights, "the four rules' points (200,300,600,1)")
        names = f"all, none, or some of {','.join(SPEEDUPS)} (none on 3x3, else all)"
        self.option("--speedups", "NAMES", read_speedups, names)
        self.option("--time", "SECONDS", read_seconds, time_help)
        self.option("--nodes", "N", whole_number(1), "deepen until N nodes are entered (no limit)")

    def output_options(self) -> None:
        self.switch("--json", "print JSON")

    def step_options(self) -> None:
        self.switch("--steps", "list every step; with --export, write a slide for each")
        self.option("--export", "FILE", Path, "a .png or .svg picture, or an .html deck of slides")
        self.switch("--cutoffs-only", "with --export: only the start, each cut-off and the end")
        self.switch("--whole", "with --export: draw every node, even if too wide for a projector")
        self.switch("--no-sentence", "with --export: a picture with no sentence under it")
        self.switch("--force", "let --export replace a file")


def one_of(*choices: str) -> Callable[[str], str]:
    def read(word: str) -> str:
        for choice in choices:
            if word.lower() == choice.lower():
                return choice
        raise InputError(f"{quoted(word)} is not one of {', '.join(choices)}")

    return read


def whole_number(least: int = 0, most: int | None = None) -> Callable[[str], int]:
    def read(word: str) -> int:
        number = int(word) if re.fullmatch(r"\s*[0-9]{1,18}\s*", word) else -1
        if number < least or (most is not None and number > most):
            upper = f"to {most:,}" if most else "up"
            raise InputError(f"{quoted(word)} is not a whole number from {least} {upper}")
        return number

    return read


def read_seconds(word: str) -> float:
    seconds = _decimal(word.strip().removesuffix("s"))
    if seconds is None or not SHORTEST_TIME <= seconds <= LONGEST_TIME:
        limits = f"{SHORTEST_TIME} to {LONGEST_TIME}"
        raise InputError(f"{quoted(word)} is not a number of seconds from {limits}")
    return seconds


def read_points(word: str) -> float:
    points = _decimal(word)
    if points is None or not LEAST_POINTS <= points <= MOST_POINTS:
        raise InputError(f"{quoted(word)} is not a number from {LEAST_POINTS} to {MOST_POINTS}")
    return points


def _decimal(word: str) -> float | None:
    number = with_decimal_point(word.strip())
    return float(number) if re.fullmatch(r"[0-9]+(\.[0-9]*)?|\.[0-9]+", number) else None


def read_speedups(word: str) -> frozenset[str]:
    if (name := word.strip().lower()) in ("all", "none"):
        return ALL_SPEEDUPS if name == "all" else frozenset()
    return frozenset(one_of(*SPEEDUPS)(name.strip()) for name in word.split(","))


@cache  # a batch asks for every line, and is warned once
def warn_about(evaluator: Evaluator, shape: Shape) -> None:
    if isinstance(evaluator, FromFile):
        for warning in evaluator.warnings(shape):
            complain(f"warning: {warning}")


def board_of(text: str | None, flags: argparse.Namespace) -> Board:
    rows, columns = flags.size or (3, 3)
    first = Player(flags.first or "X")
    if text is None:
        return Board(make_shape(rows, columns, flags.line), first)
    make_shape(rows, columns)  # a size past the limit is the fault to name, whatever the text
    return read_board(text, flags.size, flags.line, first)


def evaluator_of(board: Board, flags: argparse.Namespace) -> Evaluator:
    evaluator: Evaluator = flags.evaluator or Rules()
    if flags.weights is None:
        return evaluator
    if evaluator != Rules():
        raise InputError(f"--weights belongs to the evaluator rules, not to {evaluator.name}")
    evaluator = Rules(flags.weights)
    evaluator.check_for(board.shape)
    return evaluator


def settings_of(board: Board, flags: argparse.Namespace) -> SearchSettings:
    speedups = default_speedups(board.shape) if flags.speedups is None else flags.speedups
    evaluator = evaluator_of(board, flags)
    warn_about(evaluator, board.shape)
    return SearchSettings(
        depth=flags.depth,
        pruning=not flags.no_pruning,
        evaluator=evaluator,
        speedups=speedups,
        seconds=flags.time,
        nodes=flags.nodes,
    )


def wants_slides(flags: argparse.Namespace) -> bool:
    return bool(flags.steps or flags.cutoffs_only or export.is_deck(flags.export))


def check_export(flags: argparse.Namespace) -> None:
    """Refuses before the work is done."""
    if not flags.export:
        if flags.cutoffs_only or flags.whole or flags.no_sentence:
            raise InputError(
                "--cutoffs-only, --whole and --no-sentence say what to draw, so they need --export"
            )
        return
    export.check_export_path(flags.export, export.SUFFIXES)
    if (flags.whole or flags.no_sentence) and wants_slides(flags):
        flag = "--whole" if flags.whole else "--no-sentence"
        raise InputError(f"{flag} is for a single picture, not for slides")
    if not flags.force:
        is_numbered = wants_slides(flags) and not export.is_deck(flags.export)
        export.refuse_taken(export.earlier_slides(flags.export) if is_numbered else [flags.export])


def preferences_of(flags: argparse.Namespace) -> dict[str, bool]:
    """What --fullscreen and --theme ask of the window."""
    preferences = {"fullscreen": flags.fullscreen}
    if flags.theme:
        preferences["light"] = flags.theme == "light"
    return preferences
