"""An O that sees that it has lost should still block.

When every move loses, the search keeps the first of the equal ones that it tries. That may be
any square at all, which looks as if O had given up. So the blocks are tried first.
"""

from dataclasses import replace

from ai.engine import SearchSettings
from ai.evaluators.outcome import Outcome
from ai.monitor import Monitor
from ai.speedups import ALL_SPEEDUPS
from ai.thinking import think
from game.board import Board
from game.play.own_search import own_search_of


def with_blocks_first(board: Board, settings: SearchSettings, monitor: Monitor) -> SearchSettings:
    if own_search_of(settings):  # a student's code is given the moves as the statement says
        return settings
    if not _sees_that_it_has_lost(board, settings, monitor):
        return settings
    moves = settings.root_order or board.moves
    order = sorted(moves, key=lambda square: _danger(board, square), reverse=True)
    return replace(settings, root_order=tuple(order))


def _sees_that_it_has_lost(board: Board, settings: SearchSettings, monitor: Monitor) -> bool:
    if settings.root_order:  # a lower level, which is shallow, so a look as deep is quick
        quick = SearchSettings(depth=settings.depth, evaluator=Outcome(), speedups=ALL_SPEEDUPS)
        value = think(board.position, quick, monitor).result.value
        return value < 0 if board.position.maximizing else value > 0
    # Any other O keeps its order, and so the textbook's counts, until it faces two threats.
    # It blocks a single threat by itself, since a slow loss scores better than a fast one.
    if settings.depth == 1 or board.winning_squares(board.to_move):
        return False
    return len(board.winning_squares(board.to_move.other)) > 1


def _danger(board: Board, square: int) -> list[int]:
    """The other side's marks on each line that this square would block, the most first."""
    lines = board.open_lines_through(square, board.to_move.other)
    return sorted(map(len, lines), reverse=True)
