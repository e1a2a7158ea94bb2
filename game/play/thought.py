"""One search by O for one move, with all that the overlay needs to show it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ai.engine import SearchSettings
from ai.monitor import Monitor
from ai.recording.subtrees import Subtree, whole_tree
from ai.recording.watching import SearchReport, watch
from ai.thinking import think
from game.board import Board
from game.play.blocking import with_blocks_first
from game.play.own_search import own_search_of

QUICK_LOOK_SECONDS = 0.1
MOST_TREE_NODES = 6_000_000  # that are counted; Hard on the empty 7×7 board has 5.2 million


@dataclass(frozen=True, eq=False)
class Thought:
    settings: SearchSettings  # with the moves in the order that they were really tried
    whole: Subtree | None  # the tree that minimax enters; None if O deepens, or it is too large
    report: SearchReport


def think_aloud(board: Board, settings: SearchSettings, monitor: Monitor) -> Iterator[Thought]:
    """O's search, watched. It yields before that search, and after it."""
    settings = with_blocks_first(board, settings, monitor)
    whole = None
    if not settings.deepens:
        whole = whole_tree(board.position, settings, MOST_TREE_NODES, monitor.pulse)
    yield Thought(settings, whole, SearchReport())
    if own_search := own_search_of(settings):
        yield Thought(settings, whole, own_search.watch(board.position, settings, monitor))
    else:
        yield Thought(settings, whole, watch(board.position, settings, monitor))


def decide(board: Board, settings: SearchSettings, monitor: Monitor) -> Iterator[Thought]:
    """O's turn in the window. The last thought always has a move."""
    for thought in think_aloud(board, settings, monitor):
        yield thought
    if thought.report.run is None:
        # "Move now" has stopped a search to a fixed depth, which leaves no answer.
        monitor.hurried = False
        quick_settings = replace(thought.settings, seconds=QUICK_LOOK_SECONDS)
        quick_look = think(board.position, quick_settings, monitor)
        seconds = thought.report.seconds + quick_look.seconds
        yield replace(thought, report=thought.report._replace(run=quick_look, seconds=seconds))
