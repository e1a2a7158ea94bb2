"""The formats in which programs hold a board.

Our own form of a board is a text of nine characters, such as "X...O....".
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from functools import cache
from numbers import Real
from typing import Any, NamedTuple

from game.board import Board

PLACES = [(row, column) for row in range(3) for column in range(3)]
GRID = [[None] * 3 for _ in range(3)]
# In some programs a free square holds its own number.
NUMBERED = [tuple(range(9)), tuple(range(1, 10)), tuple("123456789"), tuple("012345678")]
PLAIN_TYPES = {str, int, float, bool, type(None)}
OTHER_SIDE = {"X": "O", "O": "X"}

Cells = tuple[object, ...]  # nine, in reading order


@cache
def text_of(board: Board) -> str:
    return str(board).replace("/", "")


def with_slashes(text: str) -> str:
    return f"{text[:3]}/{text[3:6]}/{text[6:]}"


def side_to_move(text: str) -> str:
    return "X" if text.count(".") % 2 == 1 else "O"


def mirror_images(text: str) -> set[str]:
    """The board, turned and reflected in all eight ways."""
    images = set()
    for _ in range(4):
        text = text[6::-3] + text[7::-3] + text[8::-3]  # a quarter turn
        images.add(text)
        images.add(text[6:] + text[3:6] + text[:3])  # upside down
    return images


def is_plain(value: object) -> bool:
    """Whether it could be a mark."""
    return type(value) in PLAIN_TYPES or isinstance(value, str | Real | Enum)


def cells_of(value: Any) -> Cells | None:
    """Its nine squares, if it has the shape of a board."""
    if hasattr(type(value), "tolist"):  # a numpy array
        value = value.tolist()
    if not isinstance(value, (list, tuple, str, dict)) or len(value) not in (3, 9, 10):
        return None
    if isinstance(value, dict):
        value = list(value.values())
    if len(value) == 3:
        if not all(isinstance(row, (list, tuple)) and len(row) == 3 for row in value):
            return None
        value = [*value[0], *value[1], *value[2]]
    cells = tuple(value[-9:])  # a list of ten leaves its first place unused
    if PLAIN_TYPES.issuperset(map(type, cells)) or all(map(is_plain, cells)):
        return cells
    return None


def is_board(value: object) -> bool:
    cells = cells_of(value)
    return cells is not None and (len(set(cells)) <= 3 or cells in NUMBERED)


def parts_of(value: object, depth: int = 3) -> list[object]:
    """What it holds, and what that holds in turn. A board is one part."""
    return [part for _, part in paths_and_parts(value, depth)]


def paths_and_parts(value: Any, depth: int = 3) -> Iterator[tuple[str, object]]:
    """Each part, with how Python reaches it, as in "[1][0]"."""
    inner: list[tuple[str, object]] = []
    if depth and not is_plain(value) and cells_of(value) is None:
        is_array = hasattr(type(value), "flat") and value.ndim > 0
        if isinstance(value, list | tuple) or is_array:
            inner = [(f"[{index}]", each) for index, each in enumerate(value)]
        elif isinstance(value, dict):
            inner = [(f"[{key!r}]", value[key]) for key in sorted(value, key=str)]
        elif not callable(value):
            inner = [(f".{name}", each) for name, each in getattr(value, "__dict__", {}).items()]
    if not inner:
        yield "", value
    for step, each in inner:
        for path, part in paths_and_parts(each, depth - 1):
            yield step + path, part


class BoardFormat(NamedTuple):
    shape: Any  # any board of that shape
    empty: Cells  # what each square holds while it is free
    x: object  # the mark of the player who begins
    o: object
    is_swapped: bool = False  # the program's O begins, and so stands for our X

    def mark_of(self, side: str) -> object:
        return self.x if side == "X" else self.o

    def cells(self, text: str) -> Cells:
        marks = {"X": self.x, "O": self.o}
        return tuple(marks.get(mark, empty) for mark, empty in zip(text, self.empty, strict=True))

    def text(self, cells: Sequence[object]) -> str:
        """The reverse of `cells`, with "?" for a square that holds something else."""
        pairs = zip(cells, self.empty, strict=True)
        return "".join({self.x: "X", self.o: "O", e: "."}.get(cell, "?") for cell, e in pairs)

    def board(self, text: str) -> Any:
        shape = self.shape
        cells = list(self.cells(text))
        if hasattr(shape, "flat"):  # a numpy array
            board = shape.copy()
            board.flat[-9:] = cells
            return board
        if len(shape) == 3:
            return type(shape)(type(shape[0])(cells[n : n + 3]) for n in (0, 3, 6))
        if len(shape) == 10:
            cells.insert(0, self.unused_cell)
        if isinstance(shape, dict):
            return dict(zip(shape, cells, strict=True))
        if isinstance(shape, str):
            return "".join(map(str, cells))
        return type(shape)(cells)

    @property
    def unused_cell(self) -> object:
        """What a board of ten holds in its first place."""
        if isinstance(self.shape, dict):
            return next(iter(self.shape.values()))
        if self.shape == [None] * 10:
            return self.empty[0]
        return self.shape[0]


def documented_format(names: Mapping[str, object]) -> BoardFormat:
    return BoardFormat(GRID, (names.get("EMPTY"),) * 9, names.get("X", "X"), names.get("O", "O"))
