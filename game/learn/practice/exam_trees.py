"""Fresh trees like an exam's, with any best move, ties, negative leaves and uneven shapes."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.learn.solved import ROOT, SolvedTree
from game.trees.readers.drafts import Draft, build
from game.trees.solving import Exercise
from game.trees.tree import Tree
from game.trees.writing import write_tree

NAMES = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O would look like digits
MOST_LEAVES = 14
POSITIVE_SCORES = range(1, 16)
MIXED_SCORES = range(-7, 10)
DEEPEST = 4
TRIES_FOR_A_SHAPE = 25


class Plan(NamedTuple):
    """What a tree must have. It is chosen first, so that no kind of tree is favoured."""

    depth: int
    moves: int  # of the root
    best_move: int  # counted from 0
    has_min_root: bool
    has_tie: bool  # a cut-off at which α and β only meet
    has_negative_leaves: bool
    is_uneven: bool


def random_plan(depth: int, random: Random) -> Plan:
    moves = 2 if depth == DEEPEST else 3
    return Plan(
        depth=depth,
        moves=moves,
        best_move=random.randrange(moves),
        has_min_root=random.random() < 1 / 3,
        has_tie=random.random() < 1 / 2,
        has_negative_leaves=random.random() < 1 / 2,
        is_uneven=depth == DEEPEST or random.random() < 1 / 2,
    )


def exercise_for(plan: Plan, random: Random, conventions: Exercise) -> Exercise:
    """Under the conventions of the Trees tab, except that pruning is always on."""
    tree = _tree_for(plan, random)
    if conventions.right_to_left:  # so that the search meets the same nodes in the same order
        tree = replace(tree, children=[children[::-1] for children in tree.children])
    inner_nodes = [node for level in tree.levels for node in level if tree.children[node]]
    return Exercise(
        write_tree(tree, names=dict(zip(inner_nodes, NAMES, strict=False))),
        strict=conventions.strict,
        right_to_left=conventions.right_to_left,
        convention=conventions.convention,
    )


def _tree_for(plan: Plan, random: Random) -> Tree:
    scores = MIXED_SCORES if plan.has_negative_leaves else POSITIVE_SCORES
    while True:
        shape = _random_shape(plan, random)
        for _ in range(TRIES_FOR_A_SHAPE):
            numbers = random.sample(scores, len(shape.leaves))
            if plan.has_tie:
                one, other = random.sample(range(len(numbers)), 2)
                numbers[one] = numbers[other]
            tree = replace(shape, leaves=dict(zip(shape.leaves, numbers, strict=True)))
            if _follows(plan, SolvedTree(tree)) and (min(numbers) < 0) == plan.has_negative_leaves:
                return tree


def _follows(plan: Plan, solved: SolvedTree) -> bool:
    cut_offs = solved.cut_offs
    if not cut_offs or solved.best_moves != [solved.children(ROOT)[plan.best_move]]:
        return False
    if plan.has_tie != any(solved.is_tie(node) for node in cut_offs):
        return False
    has_both_kinds = len({solved.is_max(node) for node in cut_offs}) == 2
    if plan.depth > 2 and not has_both_kinds:
        return False
    # Only from four levels on can a cut-off need a bound from further up than the parent.
    return plan.depth < DEEPEST or any(solved.is_deep(node) for node in cut_offs)


def _random_shape(plan: Plan, random: Random) -> Tree:
    def node(level: int) -> Draft:
        ends_early = plan.is_uneven and level >= 2 and random.random() < 1 / 3
        if level == plan.depth or ends_early:
            return Draft(place=0, leaf=0)
        if level == 0:
            branches = plan.moves
        elif plan.depth == 2:
            branches = random.choice((2, 3, 4)) if plan.is_uneven else 3
        else:
            branches = random.choice((2, 2, 2, 3)) if plan.is_uneven else 2
        return Draft(place=0, children=[node(level + 1) for _ in range(branches)])

    while True:
        shape = build(node(0), maximizing=not plan.has_min_root)
        # A deep cut-off lies in a later branch, so the last one should reach the deepest level.
        last_branch_is_deep = shape.levels[-1][-1] > shape.children[ROOT][-1]
        if shape.depth == plan.depth and last_branch_is_deep and len(shape.leaves) <= MOST_LEAVES:
            return shape
