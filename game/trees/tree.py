"""A typed tree as one more searchable game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.errors import InputError

Leaf = float | str  # a score, or the name of an unknown


@dataclass(frozen=True)
class Tree:
    """States are node numbers, in reading order from 0. Move n leads to the nth child."""

    children: Sequence[Sequence[int]]
    leaves: dict[int, Leaf]
    spans: dict[int, tuple[int, int]]  # where each leaf stands in the text
    maximizing: bool  # at the root

    def __len__(self) -> int:
        return len(self.children)

    def moves(self, state: int) -> Sequence[int]:
        return range(1, len(self.children[state]) + 1)

    def play(self, state: int, move: int) -> int:
        return self.children[state][move - 1]

    def score(self, state: int) -> float:
        leaf = self.leaves[state]
        if isinstance(leaf, str):
            message = f"the search needs the unknown leaf {leaf}, so give it a number"
            raise InputError(message, self.spans[state][0])
        return leaf

    @cached_property
    def levels(self) -> list[list[int]]:
        levels = [[0]]
        while below := [child for node in levels[-1] for child in self.children[node]]:
            levels.append(below)
        return levels

    @property
    def depth(self) -> int:
        return len(self.levels) - 1

    @cached_property
    def names(self) -> dict[int, str]:
        """Inner nodes are lettered level by level: A to Z, then AA, AB and so on."""
        inner = (node for level in self.levels for node in level if self.children[node])
        return {node: _letters(count) for count, node in enumerate(inner)}

    @cached_property
    def best_case(self) -> int | None:
        """The fewest leaves that alpha-beta can score, if the tree is uniform."""
        factors = {len(self.children[node]) for level in self.levels[:-1] for node in level}
        if len(factors) > 1:
            return None
        b, d = factors.pop(), self.depth
        return int(b ** ((d + 1) // 2) + b ** (d // 2) - 1)


def _letters(count: int) -> str:
    front, last = divmod(count, 26)
    return (_letters(front - 1) if front else "") + chr(ord("A") + last)
