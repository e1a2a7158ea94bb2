"""The nodes that a student's functions get. They note what is asked of them.

A node gives the same children each time, so that asking twice counts once.
"""

from collections.abc import Callable, Sequence
from typing import Self

from game.assignment.calls import TreeCall

TOP_LEVELS = 2  # the overlay draws a count for each move, and for each reply

Path = tuple[int, ...]  # squares


class TreeNode:
    def __init__(self, call: TreeCall, scored: list[int], number: int, is_max: bool) -> None:
        self.is_max = is_max
        self._call = call
        self._scored = scored
        self._number = number
        self._children = [
            TreeNode(call, scored, child, not is_max) for child in call.children[number]
        ]

    def children(self) -> list["TreeNode"]:
        return list(self._children)

    def score(self) -> float:
        self._scored.append(self._number)
        return self._call.scores[self._number]

    def __repr__(self) -> str:
        return "a node"

    def _find(self, thing: object) -> int | None:
        """The number of that node, if it is this one or one below it."""
        if thing is self:
            return self._number
        found = (child._find(thing) for child in self._children)
        return next((number for number in found if number is not None), None)


def number_of(thing: object, root: TreeNode) -> int | None:
    return root._find(thing)


class BoardSearch:
    """What all the nodes of one search share."""

    def __init__(
        self,
        moves: Callable[[int], Sequence[int]],
        play: Callable[[int, int], int],
        score: Callable[[int], float],
    ) -> None:
        self.moves = moves
        self.play = play
        self.score = score
        self.nodes = 0  # that have been asked about
        self.asked: dict[Path, int] = {}  # the same, by the top levels of the way to each


class BoardNode:
    def __init__(self, search: BoardSearch, state: int, is_max: bool, path: Path) -> None:
        self.is_max = is_max
        self._search = search
        self._state = state
        self._path = path
        self._is_counted = False
        self._children: list[Self] | None = None

    def children(self) -> list[Self]:
        if self._children is None:
            self._count()
            self._children = [self._after(square) for square in self._search.moves(self._state)]
        return list(self._children)

    def score(self) -> float:
        self._count()
        return self._search.score(self._state)

    def __repr__(self) -> str:
        return "a node"

    def _after(self, square: int) -> Self:
        path = self._path
        if len(path) < TOP_LEVELS:
            path = (*path, square)
        search = self._search
        return type(self)(search, search.play(self._state, square), not self.is_max, path)

    def _count(self) -> None:
        if not self._is_counted:
            self._is_counted = True
            search = self._search
            search.nodes += 1
            search.asked[self._path] = search.asked.get(self._path, 0) + 1
