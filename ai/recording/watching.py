"""A search that tells how far it has come while it runs, and afterwards how it went."""

from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

from ai.engine import SearchRun, SearchSettings, new_search
from ai.grid import Position
from ai.monitor import Monitor
from ai.recording.subtrees import NotingLog, Subtree
from ai.result import Result
from ai.thinking import think

# With more moves, a live report leaves out their replies. Sending those would slow the search.
MOST_MOVES_WITH_REPLIES = 16


class FinishedDepth(NamedTuple):
    """One round of iterative deepening. The counts run from the start of the first round."""

    depth: int
    nodes: int
    seconds: float


class SearchReport(NamedTuple):
    """A search at one moment: under way, finished, or stopped."""

    nodes: int = 0
    seconds: float = 0
    run: SearchRun | None = None  # its answer, once it has one
    stopped: bool = False  # it was ended early. Only a search that deepens has an answer even so.
    depths: tuple[FinishedDepth, ...] = ()  # only of a search that deepens
    tree: Subtree | None = None  # what it has entered; only with pruning, at a fixed depth

    @property
    def has_ended(self) -> bool:
        return self.stopped or self.run is not None

    def at(self, seconds: float) -> "SearchReport":
        """As it was so long after its start. Within a round, the nodes are spread evenly."""
        if seconds >= self.seconds:
            return self
        seconds = max(seconds, 0)
        depths = tuple(each for each in self.depths if each.seconds <= seconds)
        moments: list[SearchReport | FinishedDepth] = [SearchReport(), *self.depths, self]
        before = moments[len(depths)]
        after = moments[len(depths) + 1]
        share = (seconds - before.seconds) / (after.seconds - before.seconds)
        nodes = before.nodes + int(share * (after.nodes - before.nodes))
        tree = self.tree.first(nodes) if self.tree else None
        return SearchReport(nodes, seconds, depths=depths, tree=tree)


def watch(position: Position, settings: SearchSettings, monitor: Monitor) -> SearchReport:
    """Search as `think` does. Meanwhile `monitor.describe` gives a report of it so far."""
    try:
        if settings.deepens:
            return _watch_deepening(position, settings, monitor)
        return _watch_one_depth(position, settings, monitor)
    finally:
        monitor.describe = None
        monitor.on_result = None


def _watch_one_depth(
    position: Position, settings: SearchSettings, monitor: Monitor
) -> SearchReport:
    search = new_search(position, settings)
    noting = NotingLog(search.depth, search.game.moves(position.state))
    if settings.pruning:  # minimax enters the whole tree, so its nodes tell where it is
        noting.pulse_nodes = search.log.pulse_nodes
        search.log = noting
    started = monitor.now()

    def so_far(has_replies: bool) -> SearchReport:
        tree = noting.tree(has_replies) if settings.pruning else None
        return SearchReport(search.log.total_nodes, monitor.now() - started, tree=tree)

    monitor.describe = partial(so_far, has_replies=position.free <= MOST_MOVES_WITH_REPLIES)
    result = monitor.attempt(search, position.state, position.maximizing, deadline=inf)
    report = so_far(has_replies=True)
    if result is None:
        return report._replace(stopped=True)
    return report._replace(run=SearchRun(position, settings, result, report.nodes, report.seconds))


def _watch_deepening(
    position: Position, settings: SearchSettings, monitor: Monitor
) -> SearchReport:
    new_search(position, settings)  # makes the shape's tables, which is no part of the search
    started = monitor.now()
    nodes_before = monitor.nodes
    depths: list[FinishedDepth] = []

    def so_far() -> SearchReport:
        nodes = monitor.nodes - nodes_before
        return SearchReport(nodes, monitor.now() - started, depths=tuple(depths))

    def note_depth(result: Result) -> None:
        report = so_far()
        depths.append(FinishedDepth(result.depth, report.nodes, report.seconds))

    monitor.describe = so_far
    monitor.on_result = note_depth
    run = think(position, settings, monitor)
    report = so_far()
    stopped = monitor.hurried and not run.complete
    return report._replace(run=replace(run, seconds=report.seconds), stopped=stopped)
