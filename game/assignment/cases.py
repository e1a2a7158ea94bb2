"""The trees and boards on which a student's functions are tried, and the right answers.

Random trees seldom show some of the usual bugs, so the small trees here were chosen for them.
"""

from dataclasses import replace
from functools import cache, cached_property
from random import Random

from ai.evaluators.rules import Rules
from ai.grid import grid_of
from game.assignment.calls import TreeCall
from game.board import CLASSIC
from game.learn.solved import ROOT, SolvedTree
from game.trees.readers import read_tree
from game.trees.readers.drafts import Draft, build
from game.trees.tree import Tree

# A number after a name is that node's own score, for where the depth runs out.
CHOSEN_TREES = (
    "[3, 5]",
    "[5, 3]",
    "[-5, -3]",  # a best value that starts at 0
    "[-609, -608]",  # or at some other number, in place of infinity
    "[3, [2, 9]]",  # the smallest cut-off
    "[3, [3, 9]]",  # a cut-off at a tie
    "[3, [3, 1]]",  # a bound that ties with the best value, though its move is worse
    "[3, [7, 5]]",  # no cut-off
    "[3, [7, 1]]",
    "[[3, 5], [2, 9]]",
    "[[3, 5], [6, 4]]",
    "A=1[B=7[3, 5], C=2[6, 4]]",  # each depth has another value, and another best move
    "[5, [[[3, 8], 4], 7]]",  # a cut-off that needs α from three levels above
    "[[[[4, 9], 2], 7], [[[8, 1], [6, 3]], [5, 0]]]",
    "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
)
RANDOM_TREES = 60
MOST_RANDOM_LEAVES = 24
DEEPEST = 5
SCORES = range(-6, 7)  # few, so that ties are common
# α and β that are given at the root. Some bugs behave alike from (−∞, +∞), and differ with these.
WINDOWS = ((-2, 3), (4, 6), (-6, -4))
LEAVES_FOR_WINDOWS = 6
OTHER_MARKS = str.maketrans("XO", "OX")


class TreeCase:
    """A tree in which every node has a score, and the depth to which it is searched."""

    def __init__(self, tree: Tree, depth: int) -> None:
        self.tree = tree
        self.depth = depth
        scores = [float(score_of(tree, node)) for node in range(len(tree))]
        self.call = TreeCall(tree.children, scores, tree.maximizing, depth)

    @property
    def stops_early(self) -> bool:
        return self.depth < self.tree.depth

    @cached_property
    def searched_tree(self) -> Tree:
        """The nodes at the depth have become leaves. All keep their numbers."""
        tree = self.tree
        at_the_depth = tree.levels[self.depth] if self.stops_early else []
        children = [
            [] if node in at_the_depth else tree.children[node] for node in range(len(tree))
        ]
        leaves = tree.leaves | {node: score_of(tree, node) for node in at_the_depth}
        return replace(tree, children=children, leaves=leaves, given_names=tree.names)

    @cached_property
    def minimax(self) -> SolvedTree:
        return SolvedTree(self.searched_tree, pruning=False)

    def alphabeta(self, strict: bool) -> SolvedTree:
        return SolvedTree(self.searched_tree, strict=strict)

    @property
    def value(self) -> float:
        return self.minimax.values[ROOT]


def score_of(tree: Tree, node: int) -> float:
    return tree.static_values[node] if node in tree.static_values else tree.score(node)


def _random_tree(random: Random) -> Tree:
    def node(levels_left: int, is_root: bool = False) -> Draft:
        if levels_left == 0 or (not is_root and random.random() < 0.15):
            return Draft(place=0, leaf=random.choice(SCORES))
        branches = random.choice((1, 2, 2, 2, 3))
        return Draft(place=0, children=[node(levels_left - 1) for _ in range(branches)])

    while True:
        tree = build(node(random.randint(2, DEEPEST), is_root=True), maximizing=True)
        if 4 <= len(tree.leaves) <= MOST_RANDOM_LEAVES:
            return tree


def _with_scores_inside(tree: Tree, random: Random) -> Tree:
    """Each differs from the node's value, so that stopping there too soon shows."""
    values = SolvedTree(tree, pruning=False).values
    inner_nodes = [node for node in range(len(tree)) if tree.children[node]]
    scores: dict[int, float] = {}
    for node in inner_nodes:
        scores[node] = random.choice([score for score in SCORES if score != values[node]])
    return replace(tree, static_values=scores | tree.static_values)


def _from_the_other_side(tree: Tree) -> Tree:
    """The same game, with MIN in MAX's place."""
    return replace(
        tree,
        maximizing=not tree.maximizing,
        leaves={leaf: -tree.score(leaf) for leaf in tree.leaves},
        static_values={node: -score for node, score in tree.static_values.items()},
    )


@cache
def tree_cases() -> list[TreeCase]:
    """The smallest first. They are the same in every run."""
    random = Random(0)
    trees = [read_tree(text, None, ()) for text in CHOSEN_TREES]
    trees += [_random_tree(random) for _ in range(RANDOM_TREES)]
    cases = []
    for tree in trees:
        for_max = _with_scores_inside(tree, random)
        for each in (for_max, _from_the_other_side(for_max)):
            depths = [each.depth, *range(1, each.depth)]
            if len(each.leaves) <= LEAVES_FOR_WINDOWS:
                depths += [each.depth + 1, 0]
            cases += [TreeCase(each, depth) for depth in depths]
    # Depth 0 shows the least, so it comes last.
    return sorted(cases, key=lambda case: (case.depth == 0, len(case.tree)))


def cases_for_a_move() -> list[TreeCase]:
    return [case for case in tree_cases() if case.tree.maximizing and case.depth > 0]


def calls_with_a_window() -> list[TreeCall]:
    """They only help to name a bug. No part passes or fails by them."""
    small = [case for case in tree_cases() if len(case.tree.leaves) <= LEAVES_FOR_WINDOWS]
    whole = [case.call for case in small if case.depth == case.tree.depth]
    return [call._replace(alpha=alpha, beta=beta) for call in whole for alpha, beta in WINDOWS]


def calls_that_must_cut() -> list[TreeCall]:
    """α is above β from the start, so any test for a cut-off stops at the first of two leaves."""
    pairs = [
        case for case in tree_cases() if case.depth == 1 and case.tree.children[ROOT] == [1, 2]
    ]
    return [case.call._replace(alpha=1000, beta=-1000) for case in pairs]


@cache
def board_cases() -> dict[tuple[str, ...], float]:
    """The rows of each unfinished board, whoever began, with its utility. The emptiest first."""
    grid = grid_of(CLASSIC)
    rules = Rules()
    states = [grid.empty]
    utilities = {}
    while states:
        for state in states:
            rows = grid.rows(state)
            utility = rules.evaluate(grid, state)
            utilities[rows] = utility
            # The rules treat both sides alike, so this is the same board in a game that O began.
            utilities[tuple(row.translate(OTHER_MARKS) for row in rows)] = -utility
        after = dict.fromkeys(grid.play(s, square) for s in states for square in grid.moves(s))
        states = [state for state in after if grid.moves(state)]
    return utilities
