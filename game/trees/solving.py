"""A typed tree put through the search: whole, to a depth, or in rounds that go deeper."""

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from ai.monitor import Monitor
from ai.recording.savings import count_saved
from ai.recording.subtrees import SubtreeSizes
from ai.recording.trace import Recording, Step, record
from ai.search import Search
from game.errors import InputError
from game.trees.readers import read_tree
from game.trees.readers.drafts import Draft, build
from game.trees.tree import MOST_NODES, Convention, Tree
from game.trees.writing import reordered

MOST_NODES_IN_ALL_ROUNDS = 300_000

Order = dict[int, list[int]]  # each typed node's children, from the left, as a round has them


@dataclass(frozen=True)
class Exercise:
    """A tree as typed, and how to search it."""

    text: str
    maximizing: bool | None = None
    branching: tuple[int, ...] = ()
    pruning: bool = True
    strict: bool = False
    right_to_left: bool = False
    convention: Convention = Convention.USUAL
    depth: int | None = None  # stop here and use the static values; None is at the leaves
    deepen: bool = False  # search to depth 1, 2 and so on, and reorder after each round

    def read(self) -> Tree:
        tree = read_tree(self.text, self.maximizing, self.branching)
        return replace(tree, right_to_left=self.right_to_left)


class Round(NamedTuple):
    """One search, of the tree down to one depth and in one order."""

    tree: Tree
    recording: Recording


class Solution(NamedTuple):
    typed: Tree
    rounds: list[Round]  # only one, unless the exercise deepens


def solve(exercise: Exercise, monitor: Monitor) -> Solution:
    typed = exercise.read()
    last_depth = min(exercise.depth or typed.depth, typed.depth)
    order = {node: list(children) for node, children in enumerate(typed.children)}
    if not exercise.deepen:
        tree = typed if last_depth == typed.depth else _cut_at(typed, last_depth, order)
        return Solution(typed, [_search(tree, exercise, monitor)])

    sizes = list(accumulate(len(level) for level in typed.levels))  # down to each depth
    if sum(sizes[1 : last_depth + 1]) > MOST_NODES_IN_ALL_ROUNDS:
        limit = f"{MOST_NODES_IN_ALL_ROUNDS:,} nodes in all its rounds"
        raise InputError(f"deepening this tree takes over the limit of {limit}")
    rounds = []
    for depth in range(1, last_depth + 1):
        rounds.append(_search(_cut_at(typed, depth, order), exercise, monitor))
        _sort_by_round(order, typed, rounds[-1].recording, exercise)
    return Solution(typed, rounds)


def solve_tree(exercise: Exercise, monitor: Monitor) -> Round:
    """The search that gives the answer."""
    return solve(exercise, monitor).rounds[-1]


def _search(tree: Tree, exercise: Exercise, monitor: Monitor) -> Round:
    search = Search(tree, tree.depth, pruning=exercise.pruning, strict=exercise.strict)
    recording = record(search, 0, tree.maximizing, monitor, MOST_NODES)
    recording.saved = count_saved(recording, SubtreeSizes(tree, pulse=monitor.pulse))
    return Round(tree, recording)


def _cut_at(typed: Tree, depth: int, order: Order) -> Tree:
    """Inner nodes at the depth become leaves with their static values. All keep their names."""

    def draft_of(node: int, level: int) -> Draft:
        draft = Draft(0, typed.names[node], static_value=typed.static_values.get(node))
        if node in typed.leaves:
            draft.leaf = typed.leaves[node]
            draft.span = typed.spans[node]
        elif level < depth:
            draft.children = [draft_of(child, level + 1) for child in order[node]]
        elif draft.static_value is not None:
            draft.leaf = draft.static_value
        else:
            raise InputError(
                f"a search to depth {depth} stops at {draft.name}, which has no static value: "
                "write one after the node's name, as in A[B=4[3,5],C=7[2,9]]"
            )
        return draft

    return replace(build(draft_of(0, 0), typed.maximizing), right_to_left=typed.right_to_left)


def _sort_by_round(order: Order, typed: Tree, recording: Recording, exercise: Exercise) -> None:
    """Children that returned a value will be tried first, the best for the mover leading.

    Ties keep their order, and so do the pruned children, which follow.
    """
    # Strict fail-hard shows clamped values, but it returns v.
    fail_hard = exercise.convention is Convention.FAIL_HARD
    clamped = fail_hard and exercise.pruning and not exercise.strict

    def returned(index: int) -> float:
        start, end = recording.first_step[index], recording.last_step[index]
        if clamped and recording.kind[end] != Step.SCORE:
            return min(max(recording.value[end], recording.alpha[start]), recording.beta[start])
        return recording.value[end]

    def sort_below(index: int, node: int, maximizing: bool) -> None:
        in_turn = order[node][::-1] if typed.right_to_left else order[node]
        values = {}
        for child_index, child in zip(recording.children(index), in_turn, strict=False):
            values[child] = returned(child_index)
            sort_below(child_index, child, not maximizing)
        in_turn[: len(values)] = sorted(values, key=lambda child: values[child], reverse=maximizing)
        order[node] = in_turn[::-1] if typed.right_to_left else in_turn

    sort_below(0, 0, typed.maximizing)


def reorder_tree(exercise: Exercise, best_first: bool, monitor: Monitor) -> tuple[str, bool]:
    """The reordered text and whether its root is MAX, unless it needs an unknown leaf."""
    tree = exercise.read()
    text = reordered(tree, best_first)
    try:
        solve_tree(replace(exercise, text=text, maximizing=tree.maximizing, branching=()), monitor)
    except InputError as error:
        raise InputError(f"in that order {error}") from None
    return text, tree.maximizing
