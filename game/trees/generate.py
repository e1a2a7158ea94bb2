"""Trees that the program makes up: examples, and random ones with cut-offs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import prod
from random import Random
from statistics import mode

from ai.monitor import Monitor
from ai.result import Result
from ai.search import Search
from game.errors import InputError
from game.trees.readers import read_tree
from game.trees.tree import Tree, check_size
from game.trees.writing import write_tree
from game.words import counted

MOST_SHUFFLES, MOST_SWAPS = 20, 500  # before a demand is refused; the swaps follow each shuffle
SAMPLE = 20  # trees that show how many leaves a balanced tree usually scores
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


def _search(tree: Tree) -> Result:
    return Search(tree, tree.depth).run(0, tree.maximizing)


def _sides_that_cut(result: Result, factors: Sequence[int]) -> int:
    """A level has a cut-off if the search entered fewer nodes below it than it could have."""
    entered = result.nodes_by_depth
    cut_depths = [d for d, factor in enumerate(factors) if entered[d + 1] < entered[d] * factor]
    return len({depth % 2 for depth in cut_depths})


def _shuffle(tree: Tree, shortfall: Callable[[Result], int], random: Random) -> bool:
    """Moves the leaves' values about until nothing falls short. False if that is not achieved.

    Few shuffled trees meet a high demand. So two leaves are swapped, again and again, and a swap
    is undone if it leaves the tree further from the demand.
    """
    leaves = tree.leaves
    nodes = list(leaves)
    for _ in range(MOST_SHUFFLES):
        leaves.update(zip(nodes, random.sample(list(leaves.values()), len(nodes)), strict=True))
        least = shortfall(_search(tree))
        for _ in range(MOST_SWAPS):
            if least == 0:
                return True
            one, other = random.sample(nodes, 2)
            leaves[one], leaves[other] = leaves[other], leaves[one]
            if (missing := shortfall(_search(tree))) <= least:
                least = missing
            else:
                leaves[one], leaves[other] = leaves[other], leaves[one]
    return False


def random_trees(
    factors: Sequence[int],
    cutoffs: int,
    random: Random,
    maximizing: bool = True,
    right_to_left: bool = False,
    balanced: bool = False,
) -> Iterator[str]:
    """Different trees without end, each with distinct leaves and at least so many cut-offs.

    Balanced trees all have both kinds of cut-off, and the same number of leaves to score.
    """
    if balanced and len(factors) < 3:
        raise InputError("to have both an α and a β cut-off, a tree needs a depth of 3 or more")
    check_size(factors)
    count = prod(factors)
    tree = replace(read_tree("0 " * count, maximizing, factors), right_to_left=right_to_left)
    highest = max(20, 2 * count)
    leaves_to_score = None

    def shortfall(result: Result) -> int:
        missing = max(0, cutoffs - result.cutoffs)
        if balanced:
            missing += 2 - _sides_that_cut(result, factors)
        if leaves_to_score:
            missing += abs(result.leaves - leaves_to_score)
        return missing

    def new_tree() -> Tree:
        tree.leaves.update(zip(tree.leaves, random.sample(range(highest), count), strict=True))
        if not _shuffle(tree, shortfall, random):
            raise InputError(
                f"no tree with branching {','.join(map(str, factors))} and "
                f"{counted(cutoffs, 'cut-off')} was found in {MOST_SHUFFLES * MOST_SWAPS:,} "
                "tries: ask for fewer cut-offs, or for a larger shape"
            )
        return tree

    if balanced:
        leaves_to_score = mode(_search(new_tree()).leaves for _ in range(SAMPLE))
    seen = set()
    while True:
        text = write_tree(new_tree())
        if text in seen:
            highest += 1  # a small shape needs more numbers
        else:
            seen.add(text)
            yield text


def random_tree(
    factors: Sequence[int], right_to_left: bool, seed: int, monitor: Monitor
) -> tuple[str, bool]:
    """A task for the worker: a tree with cut-offs if its shape allows any, and MAX at its root."""
    # Of the nodes just above the leaves, all but the first can have a cut-off.
    cutoffs = min(2, prod(factors[:-1]) - 1)
    return next(random_trees(factors, cutoffs, Random(seed), True, right_to_left)), True
