"""Seeing which positions a program's search enters, through Python's hook for profilers."""

import sys
from collections.abc import Iterator
from inspect import CO_GENERATOR
from types import FrameType
from typing import NamedTuple, Self

from game.marking.calling.boards import Cells, cells_of, is_plain, parts_of
from game.marking.calling.caller import Caller
from game.marking.source import uses_of_all

Symbols = tuple[object, object]  # what stands for X and for O on a board of the search's


class SeenSearch(NamedTuple):
    """What a `Watcher` saw during one call."""

    nodes: int = 0
    # Each step from a position to one below it, in the order in which they were first taken.
    steps: tuple[tuple[str, str], ...] = ()
    is_complete: bool = False  # the position could be read in every recursive call
    move: int = 0  # the square that it then chose, if it chose one

    def children(self, position: str) -> list[str]:
        """Those that are one move on from it."""
        below = [child for parent, child in self.steps if parent == position]
        return [child for child in below if child.count(".") == position.count(".") - 1]


class Watcher:
    """Watches one call, in a `with` statement.

    The search may hold the board in another format than the one that it was given. So we learn
    its symbols from the squares on which the root has X and O.
    """

    def __init__(self, caller: Caller, root: str) -> None:
        self.root = root
        self.modules = caller.file.module_names
        source = caller.source
        self.recursive = {function.name for function in source.recursive}
        reached = {each for function in source.recursive for each in source.reach(function)}
        self.globals = sorted(name for name in uses_of_all(reached).reads if name.isidentifier())
        self._symbols: set[Symbols] | None = None
        self._positions: dict[Cells, str | None] = {}
        self._path: list[tuple[FrameType, str | None]] = []
        self._steps: dict[tuple[str, str], None] = {}
        self._calls = 0
        self._repeats = 0  # calls that only pass a position on, as from value to max_value
        self._is_complete = True

    def __enter__(self) -> Self:
        sys.setprofile(self._note)
        return self

    def __exit__(self, *error: object) -> None:
        sys.setprofile(None)

    @property
    def seen(self) -> SeenSearch:
        if not self._steps:
            return SeenSearch(self._calls)
        return SeenSearch(self._calls - self._repeats, tuple(self._steps), self._is_complete)

    def _note(self, frame: FrameType, event: str, argument: object) -> None:
        if event == "return":
            if self._path and self._path[-1][0] is frame:
                self._path.pop()
        elif event == "call" and frame.f_code.co_name in self.recursive:
            is_generator = frame.f_code.co_flags & CO_GENERATOR
            if frame.f_globals.get("__name__") in self.modules and not is_generator:
                self._enter(frame)

    def _enter(self, frame: FrameType) -> None:
        if self._symbols is None:
            self._learn_symbols(frame)
        # Its object may still hold the root, beside an argument that holds the node.
        positions = [each for each in map(self._position_of, self._boards_in(frame)) if each]
        position = min(positions, key=lambda each: each.count("."), default=None)
        parent = self._path[-1][1] if self._path else self.root
        self._calls += 1
        if position is None:
            self._is_complete = False
        elif position == parent:
            self._repeats += bool(self._path)
        elif parent is not None:
            self._steps[parent, position] = None
        self._path.append((frame, position))

    def _boards_in(self, frame: FrameType) -> Iterator[Cells]:
        for value in (*frame.f_locals.values(), *map(frame.f_globals.get, self.globals)):
            if type(value) is not int and not callable(value):
                for part in parts_of(value, depth=2) if hasattr(value, "__dict__") else [value]:
                    if cells := cells_of(part):
                        yield cells

    def _learn_symbols(self, frame: FrameType) -> None:
        """The first call has the root, or a child. A list of nine weights is neither."""
        self._symbols = set()
        for cells in self._boards_in(frame):
            if symbols := self._symbols_in(cells):
                x, o = symbols
                if _text_with(symbols, cells).count(".") >= self.root.count(".") - 1:
                    self._symbols |= {(x, o), (o, x)}  # a negamax may exchange them at each move
        # Most globals are no boards, and are not looked at again.
        values = {name: frame.f_globals.get(name) for name in self.globals}
        self.globals = [name for name, value in values.items() if _may_hold_cells(value)]

    def _symbols_in(self, cells: Cells) -> Symbols | None:
        crosses = {cell for cell, mark in zip(cells, self.root, strict=True) if mark == "X"}
        noughts = {cell for cell, mark in zip(cells, self.root, strict=True) if mark == "O"}
        if len(crosses) == 1 and len(noughts) == 1 and crosses != noughts:
            return crosses.pop(), noughts.pop()
        return None

    def _position_of(self, cells: Cells) -> str | None:
        if cells not in self._positions:
            symbols = self._symbols_in(cells)
            is_known = symbols in (self._symbols or ())
            self._positions[cells] = _text_with(symbols, cells) if symbols and is_known else None
        return self._positions[cells]


def _text_with(symbols: Symbols, cells: Cells) -> str:
    marks = dict(zip(symbols, "XO", strict=True))
    return "".join(marks.get(cell, ".") for cell in cells)


def _may_hold_cells(value: object) -> bool:
    is_object = hasattr(value, "__dict__") and not callable(value) and not is_plain(value)
    return is_object or cells_of(value) is not None
