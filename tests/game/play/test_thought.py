"""O's search as the window runs it."""

import pytest
from helpers import node_clock

from ai.engine import SearchSettings, search
from ai.grid import Shape
from game.board import Board
from game.play.levels import FixedDepth, Level
from game.play.opponent import choose_move
from game.play.options import Options
from game.play.thought import decide


@pytest.mark.parametrize("pruning", [True, False])
@pytest.mark.parametrize("level", [*Level, FixedDepth(3)])
@pytest.mark.parametrize(
    "board", [Board().play(1), Board(Shape(4, 4, 3)).play(6).play(1).play(7)], ids=str
)
def test_being_watched_changes_neither_the_move_nor_the_nodes(board, level, pruning):
    settings = Options(level, pruning, seconds=0.05).settings_for(board)
    unwatched = choose_move(board, settings, node_clock())
    first, *_, last = decide(board, settings, node_clock())
    run = last.report.run
    assert (run.result.move, run.result.value) == (unwatched.result.move, unwatched.result.value)
    assert last.report.nodes == run.nodes == unwatched.nodes
    assert not first.report.has_ended and not last.report.stopped


@pytest.mark.parametrize(
    "settings", [SearchSettings(seconds=100), SearchSettings(depth=12, pruning=False)]
)
def test_move_now_gives_a_move_from_a_finished_depth_and_counts_the_whole_wait(settings):
    monitor = node_clock(lambda monitor: setattr(monitor, "hurried", 5_000 < monitor.nodes < 8_000))
    board = Board(Shape(7, 7, 5))
    *_, thought = decide(board, settings, monitor)
    result = thought.report.run.result
    assert monitor.nodes < 30_000
    assert result.move == search(board.position, SearchSettings(result.depth)).move
    assert thought.report.stopped and thought.report.seconds == pytest.approx(monitor.now())
