"""A call of a student's function, and what came of it. These travel between the processes."""

from math import inf
from typing import NamedTuple


class TreeCall(NamedTuple):
    """Nodes are numbered in reading order, from 0 at the root."""

    children: list[list[int]]
    scores: list[float]  # an inner node has one too, for where the depth runs out
    maximizing: bool  # at the root
    depth: int
    alpha: float = -inf
    beta: float = inf


class Failure(NamedTuple):
    """The call gave no answer."""

    words: str  # they follow the function's name, as in "raised KeyError: 3 (mine.py, line 7)"
    line: str = ""  # the student's own, at which it happened
    is_unwritten: bool = False


class Seen(NamedTuple):
    """What one call did."""

    number: float | None = None  # if it returned one
    node: int | None = None  # if it returned one of the tree's nodes
    other: str = ""  # if it returned anything else: that, in words
    scored: tuple[int, ...] = ()  # the nodes at which it stopped and took the score, in its order
    failure: Failure | None = None


class Counted(NamedTuple):
    """How far a search of a real board has come."""

    seconds: float
    nodes: int
    # By the first two squares on the way to them, such as (5, 1), in the order of the search.
    asked: dict[tuple[int, ...], int]
    square: int | None = None  # its move, once it has one
    failure: Failure | None = None
