"""The formats in which programs give a move. Squares count from 1 to 9."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import Enum
from numbers import Integral
from typing import Any, NamedTuple, TypeGuard

from game.marking.calling.boards import (
    PLACES,
    BoardFormat,
    cells_of,
    is_plain,
    parts_of,
    side_to_move,
)

HUGE = 10**18  # no row, column or count is so large
PLACES_FROM_ONE = [(row + 1, column + 1) for row, column in PLACES]
# Where a call may leave its move. Any other place is the name of a global, or two joined by AND.
RETURNED = "<returned>"
ON_THE_BOARD = "<on the board>"
AND = " and "
MOST_ITEMS = 3  # as in (score, row, column)

Results = Mapping[str, Any]  # what a call has left in each of those places


class MoveStyle(Enum):
    ROW_COLUMN = "as (row, column)"
    INDEX = "as a number from 0 to 8"
    NUMBER = "as a number from 1 to 9"
    KEY = "as a key of the board"
    FROM_ONE = "as (row, column), counted from 1"
    COLUMN_ROW = "as (column, row)"
    BOARD = "as the board after it"


PAIR_STYLES = (MoveStyle.ROW_COLUMN, MoveStyle.FROM_ONE, MoveStyle.COLUMN_ROW)


class MoveFormat(NamedTuple):
    place: str
    item: int  # among the parts of what is there
    style: MoveStyle

    def square(self, results: Results, board_format: BoardFormat, text: str) -> int | None:
        parts = _parts_in(self.place, results)
        return _square_in(parts[self.item :], self.style, board_format, text)

    def __str__(self) -> str:
        if self.place == ON_THE_BOARD:
            return "the mark that it puts on the board"
        where = "returned" if self.place == RETURNED else f"left in {self.place}"
        item = f", at index {self.item} of its answer" if self.item else ""
        return f"{where} {self.style.value}{item}"


RETURNED_PAIR = MoveFormat(RETURNED, 0, MoveStyle.ROW_COLUMN)
MARK_ON_THE_BOARD = MoveFormat(ON_THE_BOARD, 0, MoveStyle.BOARD)


def squares_named(
    places: Sequence[str], results: Results, board_format: BoardFormat, text: str
) -> dict[MoveFormat, int]:
    """Every format in which the results name a square, free or not, with that square."""
    squares = {}
    for place in places:
        parts = _parts_in(place, results)
        for item in range(min(len(parts), MOST_ITEMS)):
            for style in [MoveStyle.BOARD] if place == ON_THE_BOARD else MoveStyle:
                if square := _square_in(parts[item:], style, board_format, text):
                    squares[MoveFormat(place, item, style)] = square
    return squares


def new_mark(board: object, board_format: BoardFormat, text: str) -> tuple[int, str] | None:
    """If the board differs from the text in just one square: that square, and what it holds."""
    cells = cells_of(board)
    if cells is None:
        return None
    after = board_format.text(cells)
    changed = [index for index in range(9) if after[index] != text[index]]
    if len(changed) != 1:
        return None
    return changed[0] + 1, after[changed[0]]


def _parts_in(place: str, results: Results) -> list[object]:
    return [part for name in place.split(AND) for part in parts_of(results.get(name))]


def _square_in(
    parts: Sequence[Any], style: MoveStyle, board_format: BoardFormat, text: str
) -> int | None:
    """The square that the first one or two parts name."""
    first, second = (*parts, None, None)[:2]
    if style is MoveStyle.BOARD:
        square, mark = new_mark(first, board_format, text) or (None, "")
        return square if mark == side_to_move(text) else None
    if style in PAIR_STYLES:
        if not (is_whole(first) and is_whole(second)):
            return None
        name = (second, first) if style is MoveStyle.COLUMN_ROW else (first, second)
    elif first is not None and is_plain(first) and not isinstance(first, bool):
        name = first
    else:
        return None
    names = names_of_squares(style, board_format)
    return names.index(name) + 1 if names.count(name) == 1 else None


def names_of_squares(style: MoveStyle, board_format: BoardFormat) -> Sequence[object]:
    if style is MoveStyle.INDEX:
        return range(9)
    if style is MoveStyle.NUMBER:
        return range(1, 10)
    if style is MoveStyle.KEY:
        has_keys = isinstance(board_format.shape, dict)
        return list(board_format.shape if has_keys else board_format.empty)[-9:]
    return PLACES_FROM_ONE if style is MoveStyle.FROM_ONE else PLACES


def documented_move(returned: Any) -> tuple[int, int] | None:
    """The pair in (row, column) or in {"move": (row, column)}, on the board or not."""
    move: Any = returned.get("move") if isinstance(returned, Mapping) else returned
    with suppress(TypeError, LookupError):
        if len(move) == 2 and is_whole(move[0]) and is_whole(move[1]):
            return int(move[0]), int(move[1])
    return None


def documented_nodes(returned: Any) -> int | None:
    nodes = returned.get("nodes") if isinstance(returned, Mapping) else None
    return int(nodes) if is_whole(nodes) else None


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, Integral) and not isinstance(value, bool) and abs(int(value)) < HUGE
