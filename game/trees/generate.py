"""Trees that the program makes up: examples, and random ones with cut-offs."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod
from random import Random

from ai.monitor import Monitor
from ai.result import Result
from ai.search import Search
from game.errors import InputError
from game.trees.readers import read_tree
from game.trees.tree import Tree, check_size
from game.trees.writing import write_tree
from game.words import counted

MOST_SHUFFLES, MOST_SWAPS = 20, 500  # before a demand is refused; the swaps follow each shuffle
EXAMPLES = {
    "Russell and Norvig's tree": "[[3,12,8], [2,4,6], [14,5,2]]",
    "Two cut-offs": "MAX{MIN{3,5,10}, MIN{2,9,6}, MIN{2,7,3}}",
    "Named nodes": "Start[Left[a=9,b=1], Middle[c=6,d=5], Right[e=2,f=7]]",
    "27 leaves": (
        "[[[1,-2,9], [0,4,3], [5,2,7]], [[-1,-3,-5], [6,0,8], [3,-4,2]], "
        "[[8,6,7], [2,0,1], [9,-2,5]]]"
    ),
    "A deep cut-off": "[[[[6,9], [4,7]], [[8,9], [5,3]]], [[[2,11], [1,12]], [[10,0], [13,14]]]]",
    "A tie, for Strict": "[[7], [7,1]]",
    "Uneven, with a MIN root": "MIN{-1.5, MAX{2.25,-4}, MAX{MIN{0}}}",
    "Static values, for Deepen": (
        "A[B=4[E=3[1,3],F=6[5,8]], C=7[G=2[2,0],H=9[9,4]], D=5[I=1[6,7],J=8[8,2]]]"
    ),
}


class Dealer:
    """Deals distinct numbers to the leaves of one shape, so that the search has enough cut-offs."""

    def __init__(
        self,
        factors: Sequence[int],
        cutoffs: int,
        random: Random,
        maximizing: bool = True,
        right_to_left: bool = False,
        needs_both_kinds: bool = False,  # of cut-off
    ) -> None:
        if needs_both_kinds and len(factors) < 3:
            raise InputError("to have both an α and a β cut-off, a tree needs a depth of 3 or more")
        check_size(factors)
        self.factors = factors
        self.cutoffs = cutoffs
        self.random = random
        self.needs_both_kinds = needs_both_kinds
        shape = read_tree("0 " * prod(factors), maximizing, factors)
        self.tree = replace(shape, right_to_left=right_to_left)  # its leaves are changed in place
        self.nodes = list(self.tree.leaves)
        self.highest = max(20, 2 * len(self.nodes))

    def new_numbers(self) -> list[int]:
        return self.random.sample(range(self.highest), len(self.nodes))

    def put(self, numbers: Sequence[float]) -> None:
        self.tree.leaves.update(zip(self.nodes, numbers, strict=True))

    def swap(self, one: int, other: int) -> None:
        leaves = self.tree.leaves
        leaves[one], leaves[other] = leaves[other], leaves[one]

    def shortfall(self, result: Result) -> int:
        """How far a tree with this search is from the demand."""
        missing = max(0, self.cutoffs - result.cutoffs)
        if self.needs_both_kinds:
            missing += 2 - _sides_that_cut(result, self.factors)
        return missing

    def deal(self) -> Tree:
        for _ in range(MOST_SHUFFLES):
            self.put(self.new_numbers())
            if self._improve():
                return self.tree
        raise InputError(
            f"no tree with branching {','.join(map(str, self.factors))} and "
            f"{counted(self.cutoffs, 'cut-off')} was found in {MOST_SHUFFLES * MOST_SWAPS:,} "
            "tries: ask for fewer cut-offs, or for a larger shape"
        )

    def _improve(self) -> bool:
        """True if the demand is met.

        Few shuffled trees meet a high demand. So two leaves are swapped, again and again, and a
        swap is undone if it leaves the tree further from the demand.
        """
        least = self.shortfall(_search(self.tree))
        for _ in range(MOST_SWAPS):
            if least == 0:
                break
            one, other = self.random.sample(self.nodes, 2)
            self.swap(one, other)
            missing = self.shortfall(_search(self.tree))
            if missing <= least:
                least = missing
            else:
                self.swap(one, other)
        return least == 0


def _search(tree: Tree) -> Result:
    return Search(tree, tree.depth).run(0, tree.maximizing)


def _sides_that_cut(result: Result, factors: Sequence[int]) -> int:
    """A level has a cut-off if the search entered fewer nodes below it than it could have."""
    entered = result.nodes_by_depth
    cut_depths = [d for d, factor in enumerate(factors) if entered[d + 1] < entered[d] * factor]
    return len({depth % 2 for depth in cut_depths})


def random_tree(
    factors: Sequence[int], right_to_left: bool, seed: int, monitor: Monitor
) -> tuple[str, bool]:
    """A task for the worker: a tree with cut-offs if its shape allows any, and MAX at its root."""
    # Of the nodes just above the leaves, all but the first can have a cut-off.
    cutoffs = min(2, prod(factors[:-1]) - 1)
    dealer = Dealer(factors, cutoffs, Random(seed), right_to_left=right_to_left)
    return write_tree(dealer.deal()), True
