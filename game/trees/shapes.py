"""The shapes that a row of leaves could have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from ai.monitor import Monitor
from game.trees.solving import Exercise
from game.trees.writing import write_tree

MOST_SHAPES = 40

Branching = tuple[int, ...]  # the children of a node, level by level from the root


def _shapes(leaves: int, factors: Sequence[int]) -> Iterator[Branching]:
    """Every way to multiply these factors to that many leaves."""
    if leaves == 1:
        yield ()
    for factor in factors:
        if leaves % factor == 0:
            for rest in _shapes(leaves // factor, factors):
                yield factor, *rest


def _narrowest_first(leaves: int) -> Iterator[Branching]:
    divisors = [number for number in range(2, leaves + 1) if leaves % number == 0]
    primes = [each for each in divisors if all(each % less for less in divisors if less < each)]
    for widest in divisors:
        if widest >= primes[-1]:  # a narrower tree cannot have that many leaves
            factors = [each for each in reversed(divisors) if each <= widest]
            yield from (shape for shape in _shapes(leaves, factors) if widest in shape)


@cache
def shapes_for(leaves: int) -> list[Branching]:
    """The likeliest first: those with the fewest children at their widest level."""
    return list(islice(_narrowest_first(leaves), MOST_SHAPES))


def shape_tree(exercise: Exercise, branching: Branching, monitor: Monitor) -> tuple[str, bool]:
    """A task for the worker: the row in brackets, and whether its root is MAX."""
    tree = replace(exercise, branching=branching).read()
    return write_tree(tree), tree.maximizing
