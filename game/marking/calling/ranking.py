"""Keeping the number of combinations to try within a limit."""

from collections.abc import Sequence
from heapq import nsmallest
from typing import TypeVar

T = TypeVar("T")


def likeliest(choices: Sequence[Sequence[T]], most: int) -> list[tuple[T, ...]]:
    """Combinations of one item from each list. Those that take early items come first."""
    found: list[tuple[int, tuple[T, ...]]] = [(1, ())]
    for items in choices:
        longer = [
            (rank * place, (*combination, item))
            for rank, combination in found
            for place, item in enumerate(items[: most // rank + 1], 1)
        ]
        found = nsmallest(most, longer, key=lambda ranked: ranked[0])
    return [combination for _, combination in found]
