"""Evidence of the board's format: the marks and the empty square that the program defines."""

import ast
import re
from collections.abc import Iterator, Sequence
from enum import EnumType, IntEnum, auto
from itertools import combinations, pairwise, product
from numbers import Real
from typing import Any, NamedTuple

from game.marking.calling.boards import (
    GRID,
    NUMBERED,
    PLACES,
    BoardFormat,
    Cells,
    cells_of,
    is_board,
    is_plain,
)
from game.marking.calling.caller import Caller
from game.marking.calling.constants import worked_out
from game.marking.calling.ranking import likeliest
from game.marking.source import assignments_in, name_of, nodes_of

BOARD_NAME = re.compile("board|state|grid|game|cells|squares|field|^b$", re.IGNORECASE)
START_NAME = re.compile(f"{BOARD_NAME.pattern}|start|initial", re.IGNORECASE)
EMPTY_NAME = re.compile("(empty|blank|free)_?(cell|square|mark|symbol|space|spot)?", re.IGNORECASE)
USUAL_SHAPES = [GRID, [None] * 9, [None] * 10, " " * 9, (None,) * 9]
USUAL_SHAPES += [dict.fromkeys(keys) for keys in (range(1, 10), range(9), PLACES)]
NUMBER_PAIRS = [(-1, 1), (1, 2), (0, 1)]  # the usual person's mark, and the computer's
MOST_FORMATS = 600


class MarksFrom(IntEnum):
    """Where a pair of marks was found. The strongest evidence comes first."""

    NAMES_X_AND_O = auto()
    LETTERS = auto()  # such as "x" and "o", anywhere in its text
    OTHER_NAMES = auto()  # such as HUMAN and AI, or an enum
    NOWHERE = auto()


class MarkPair(NamedTuple):
    x: object
    o: object
    found_in: MarksFrom
    is_swapped: bool = False


class PossibleFormat(NamedTuple):
    board_format: BoardFormat
    marks_from: MarksFrom
    shape_number: int  # the shapes of the program's own boards come first


class DefinedMarks:
    def __init__(self, caller: Caller, attributes: Sequence[tuple[str, object]]) -> None:
        """`attributes` are those of a new object of each of its classes."""
        self.caller = caller
        self.names = {
            name: value
            for module in caller.modules.values()
            for name, value in module.items()
            if not name.startswith("__")
        }
        self.enums: list[Any] = [each for each in self.names.values() if type(each) is EnumType]
        self.attributes = attributes
        texts = [node.value for node in caller.source.nodes if isinstance(node, ast.Constant)]
        texts += self.names.values()
        self.signs = [each for each in texts if isinstance(each, str) and len(each.strip()) < 2]
        self.signs = [each for each in dict.fromkeys(self.signs) if "\n" not in each]
        self.boards = [(name, value) for name, value in self._named_values() if is_board(value)]

    def _named_values(self) -> Iterator[tuple[str, Any]]:
        yield from self.names.items()
        yield from self.attributes
        source = self.caller.source
        for statement in source.statements:
            for target, value in assignments_in(statement):
                yield name_of(target), worked_out(value, self.names)
        for function in source.functions:
            for node in nodes_of(function):
                if isinstance(node, ast.Return) and node.value:
                    yield function.name, worked_out(node.value, self.names)
        for node in source.nodes:
            if isinstance(node, ast.Call) and source.named_in(node.func):
                for argument in node.args:
                    yield "board", worked_out(argument, self.names)

    def defined_empties(self) -> list[Cells]:
        """What it calls EMPTY, and what the board that it starts with is full of."""
        members = [(member.name, member) for enum in self.enums for member in enum]
        found: list[Cells] = []
        for name, value in [*self.names.items(), *members]:
            if EMPTY_NAME.fullmatch(name) and is_plain(value):
                found.append((value,) * 9)
        for name, board in self.boards:
            if START_NAME.search(name) and _is_blank(board):
                found.append(cells_of(board) or ())
        return list(dict.fromkeys(found))

    def _empties(self) -> list[Cells]:
        """If it defines one, no other is tried: with another, a bug might never run."""
        if defined := self.defined_empties():
            return defined
        blank = [cells_of(board) or () for _, board in self.boards if _is_blank(board)]
        symbols: list[object] = [sign for sign in self.signs if not sign.strip().isalnum()]
        symbols += [None, 0, *(member for enum in self.enums for member in enum)]
        symbols += [sign for sign in self.signs if sign.isalnum() and sign.lower() not in "xo"]
        return list(dict.fromkeys([*blank, *((each,) * 9 for each in symbols), *NUMBERED]))

    def _mark_pairs(self) -> list[MarkPair]:
        letters = []
        if {"X", "O"} <= self.names.keys():
            letters.append(MarkPair(self.names["X"], self.names["O"], MarksFrom.NAMES_X_AND_O))
        crosses = [sign for sign in self.signs if sign.strip().lower() == "x"]
        noughts = [sign for sign in self.signs if sign.strip().lower() in ("o", "0")]
        letters += [MarkPair(x, o, MarksFrom.LETTERS) for x, o in product(crosses, noughts)]

        # Other marks are mostly named on two lines that follow each other.
        small = [each for each in self.names.values() if _could_be_a_mark(each)]
        named = [(a, b) for a, b in pairwise(small) if type(a) is type(b)]
        named += [pair for enum in self.enums for pair in combinations(enum, 2)]
        others = [MarkPair(x, o, MarksFrom.OTHER_NAMES) for x, o in named]
        others += [MarkPair(x, o, MarksFrom.NOWHERE) for x, o in [*NUMBER_PAIRS, ("X", "O")]]

        pairs: dict[tuple[object, object], MarkPair] = {}
        for pair in letters + others:
            if is_plain(pair.x) and is_plain(pair.o) and pair.x != pair.o:
                # Only letters say who begins. Other marks are as likely one way as the other.
                is_swapped = pair in letters or pair.x == "X"
                pairs.setdefault((pair.x, pair.o), pair)
                pairs.setdefault(
                    (pair.o, pair.x), MarkPair(pair.o, pair.x, pair.found_in, is_swapped)
                )
        return list(pairs.values())

    def formats(self) -> list[PossibleFormat]:
        """The likeliest come first."""
        boards = sorted(self.boards, key=lambda named: not START_NAME.search(named[0]))
        shapes: dict[str, object] = {}
        for shape in [*(board for _, board in boards), *USUAL_SHAPES]:
            blank = BoardFormat(shape, (0,) * 9, 1, 2).board("." * 9)
            shapes.setdefault(repr(blank), shape)
        choices: list[Sequence[Any]] = [self._mark_pairs(), list(enumerate(shapes.values()))]
        formats = []
        for pair, (number, shape), empty in likeliest([*choices, self._empties()], MOST_FORMATS):
            if pair.x not in empty and pair.o not in empty:
                board_format = BoardFormat(shape, empty, pair.x, pair.o, pair.is_swapped)
                formats.append(PossibleFormat(board_format, pair.found_in, number))
        return formats


def _is_blank(board: object) -> bool:
    cells = cells_of(board) or ()
    return len(set(cells)) == 1 or cells in NUMBERED


def _could_be_a_mark(value: object) -> bool:
    if isinstance(value, Real):
        return value in range(-9, 10)
    return is_plain(value) and value is not None
