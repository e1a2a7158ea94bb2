"""Trees for a class, whose answers differ as much as their shape allows, so copying does not pay.

Random trees mostly have the same few answers. So the possible answers are collected first, with an
example of each. Then every new tree is made from the example of the answer that is least used.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ai.search import Search
from game.trees.generate import Dealer
from game.trees.tree import Tree
from game.trees.writing import write_tree

WALKS = 30  # in one round of collecting; each starts from a new tree
SWAPS_IN_A_WALK = 200
TRIES_FOR_A_VALUE = 20  # of the root, that no other tree with the same answer has
SWAPS_TO_DISGUISE = 40  # so that trees with one answer do not look alike


class SheetAnswer(NamedTuple):
    move: int | None
    scored: frozenset[int]  # the leaves. All the others are pruned.


class _WatchedTree:
    """A tree for the search, which notes the leaves that are scored."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.scored: set[int] = set()

    def moves(self, state: int) -> Sequence[int]:
        return self.tree.moves(state)

    def play(self, state: int, move: int) -> int:
        return self.tree.play(state, move)

    def score(self, state: int) -> float:
        self.scored.add(state)
        return self.tree.score(state)


def spread_trees(dealer: Dealer, has_equal_work: bool) -> Iterator[str]:
    """Different trees without end. With equal work, each has as many leaves to score."""
    examples = _collect(dealer)
    work = _work_with_most_variety(examples) if has_equal_work else None
    examples = _with_work(examples, work)
    may_be_more = True
    moves: Counter[int | None] = Counter()
    prunings: Counter[frozenset[int]] = Counter()
    values: defaultdict[SheetAnswer, Counter[float]] = defaultdict(Counter)
    seen = set()
    while True:
        if may_be_more and all(prunings[answer.scored] for answer in examples):
            known = len(examples)
            examples = _with_work(_collect(dealer), work) | examples
            may_be_more = len(examples) > known
        answer = _least_used(list(examples), moves, prunings, dealer)
        _disguise(examples[answer], answer, dealer)
        value = _renumber(dealer, values[answer])
        text = write_tree(dealer.tree)
        if text in seen:
            dealer.highest += 1  # a small shape needs more numbers
            continue
        seen.add(text)
        moves[answer.move] += 1
        prunings[answer.scored] += 1
        values[answer][value] += 1
        yield text


def _answer(dealer: Dealer) -> SheetAnswer | None:
    """Of the dealer's present tree. None if that does not meet the demand."""
    tree = dealer.tree
    watched = _WatchedTree(tree)
    result = Search(watched, tree.depth).run(0, tree.maximizing)
    return None if dealer.shortfall(result) else SheetAnswer(result.move, frozenset(watched.scored))


def _collect(dealer: Dealer) -> dict[SheetAnswer, list[float]]:
    """The answers that are met while leaves are swapped at random, each with its leaves."""
    examples = {}
    for _ in range(WALKS):
        tree = dealer.deal()
        for _ in range(SWAPS_IN_A_WALK):
            pair = dealer.random.sample(dealer.nodes, 2)
            dealer.swap(*pair)
            if answer := _answer(dealer):
                examples[answer] = [tree.score(node) for node in dealer.nodes]
            else:
                dealer.swap(*pair)
    return examples


def _with_work(
    examples: dict[SheetAnswer, list[float]], work: int | None
) -> dict[SheetAnswer, list[float]]:
    return {each: leaves for each, leaves in examples.items() if work in (None, len(each.scored))}


def _work_with_most_variety(examples: dict[SheetAnswer, list[float]]) -> int:
    def variety(work: int) -> tuple[int, int]:
        answers = _with_work(examples, work)
        return len({answer.move for answer in answers}), len(answers)

    return max(sorted({len(answer.scored) for answer in examples}), key=variety)


def _least_used(
    answers: list[SheetAnswer],
    moves: Counter[int | None],
    prunings: Counter[frozenset[int]],
    dealer: Dealer,
) -> SheetAnswer:
    dealer.random.shuffle(answers)  # or a sheet's number would give its answer away
    return min(answers, key=lambda answer: moves[answer.move] + prunings[answer.scored])


def _disguise(example: Sequence[float], answer: SheetAnswer, dealer: Dealer) -> None:
    dealer.put(example)
    for _ in range(SWAPS_TO_DISGUISE):
        pair = dealer.random.sample(dealer.nodes, 2)
        dealer.swap(*pair)
        if _answer(dealer) != answer:
            dealer.swap(*pair)


def _renumber(dealer: Dealer, values_used: Counter[float]) -> float:
    """Returns the root's new value.

    The search only compares leaves, so new numbers in the same order keep the answer.
    """
    tree = dealer.tree
    leaves = [tree.score(node) for node in dealer.nodes]
    rank = {leaf: place for place, leaf in enumerate(sorted(leaves))}
    rank_of_the_value = rank[Search(tree, tree.depth).run(0, tree.maximizing).value]
    tries = [sorted(dealer.new_numbers()) for _ in range(TRIES_FOR_A_VALUE)]
    numbers = min(tries, key=lambda numbers: values_used[numbers[rank_of_the_value]])
    dealer.put([numbers[rank[leaf]] for leaf in leaves])
    return numbers[rank_of_the_value]
