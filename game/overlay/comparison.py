"""One decision of O's, searched with plain alpha-beta and with plain minimax at one depth."""

from math import inf
from typing import NamedTuple

from ai.deepening import EqualBudget, equal_budget
from ai.engine import SearchRun, SearchSettings
from ai.grid import Position
from ai.monitor import Monitor
from ai.recording.subtrees import Subtree, searched_tree, whole_tree
from ai.timing import measure, measure_both
from game.play.levels import with_blocks_first
from game.play.opponent import Decision

REPEAT_SECONDS = 0.08  # a shorter search runs several times, and its mean time is shown
# The most nodes that minimax may need in a comparison.
ABOUT_A_MILLION = 1_200_000
MOST_AT_OWN_DEPTH = 6_000_000  # Hard on the empty 7×7 board takes 5.2 million
SLOW_EVALUATOR_SHARE = 0.02  # of those, where scoring one leaf is itself a long job


class Comparison(NamedTuple):
    decision: Decision
    budget: EqualBudget | None  # only on a budget of nodes
    whole: Subtree  # the tree that minimax enters
    searched: Subtree  # the part of it that pruning enters
    pruned: SearchRun
    minimax: SearchRun | None = None  # once this is there, the two were timed in turns

    @property
    def depth(self) -> int:
        return self.pruned.result.depth

    @property
    def free(self) -> int:
        return self.pruned.position.free

    @property
    def is_own_search(self) -> bool:
        """The compared searches are O's own search, with pruning and without."""
        own = self.decision.settings
        return own.is_plain and self.depth == own.depth_for(self.pruned.position)

    def run(self, pruning: bool) -> SearchRun | None:
        """O's real search stands in for minimax until that has been timed."""
        if pruning:
            return self.pruned
        if self.minimax is None and self.is_own_search and not self.decision.settings.pruning:
            return self.decision.played
        return self.minimax


def compare(decision: Decision, monitor: Monitor) -> Comparison:
    """The quick part: minimax's nodes are only counted, and the search with pruning runs."""
    position, budget = decision.board.position, None
    settings = with_blocks_first(decision.board, decision.settings, monitor)
    if settings.nodes is not None:
        budget = equal_budget(position, settings, monitor)
        # The tree must be true of both searches, so it is the shallower one's.
        settings = settings.at_depth(budget.minimax.result.depth)
    depth, whole = _choose_depth(position, settings, monitor)
    plain = SearchSettings(depth, evaluator=settings.evaluator, root_order=settings.root_order)
    searched, pruned = searched_tree(position, plain, monitor)
    if pruned.seconds < REPEAT_SECONDS:
        repeated = measure(position, plain, monitor, inf, REPEAT_SECONDS)
        assert isinstance(repeated, SearchRun)  # it has no time limit
        pruned = repeated
    return Comparison(decision, budget, whole, searched, pruned)


def time_in_turns(comparison: Comparison, monitor: Monitor) -> Comparison:
    """The slow part, in which minimax really runs."""
    run = comparison.pruned
    pruned, minimax = measure_both(run.position, run.settings, monitor, inf, REPEAT_SECONDS)
    assert isinstance(minimax, SearchRun)  # it has no time limit
    return comparison._replace(pruned=pruned, minimax=minimax)


def _choose_depth(
    position: Position, settings: SearchSettings, monitor: Monitor
) -> tuple[int, Subtree]:
    """O's own depth if minimax can manage it, or else the deepest that it can. With its tree."""

    def tree_at(depth: int, most_nodes: float) -> Subtree | None:
        if settings.evaluator.slow and depth < position.free:
            most_nodes *= SLOW_EVALUATOR_SHARE
        return whole_tree(position, settings.at_depth(depth), most_nodes, monitor.pulse)

    own_depth = settings.depth_for(position)
    if settings.is_plain and (tree := tree_at(own_depth, MOST_AT_OWN_DEPTH)):
        return own_depth, tree
    trees: list[Subtree] = []  # for depth 1, 2 and so on; the first has at most 50 nodes
    while len(trees) < own_depth and (tree := tree_at(len(trees) + 1, ABOUT_A_MILLION)):
        trees.append(tree)
    return len(trees), trees[-1]
