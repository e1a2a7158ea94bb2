"""When O's move lands, on a clock that the test turns. Times are set from the nodes."""

from dataclasses import replace

import pytest
from helpers import InlineWorker, compared

from ai.grid import Shape
from ai.recording.watching import SearchReport
from game.board import Board
from game.overlay.comparison import Algorithm
from game.overlay.slow_motion import SlowMotion, replay_factor, thinking_factor
from game.overlay.store import ComparisonStore
from game.play.match import GameRecord, Match
from game.play.opponent import BEAT_SECONDS
from game.play.options import Options
from game.play.referee import Referee
from game.play.thought import decide


def at_speed(report, seconds_a_node):
    seconds = report.nodes * seconds_a_node
    return report._replace(seconds=seconds, run=replace(report.run, seconds=seconds))


@pytest.fixture(scope="module")
def corner():
    return compared(Board().play(1))


@pytest.mark.parametrize(
    ("seconds_a_node", "factor"), [(1e-7, 100), (1e-6, 60), (1e-5, 6), (1e-4, 1), (1, 1)]
)
def test_the_factor_is_100_unless_minimax_would_then_take_over_4_s(corner, seconds_a_node, factor):
    for report in corner.reports.values():
        assert thinking_factor(corner, at_speed(report, seconds_a_node)) == factor


def test_a_replay_with_pruning_is_slow_enough_to_follow(corner):
    report = at_speed(corner.reports[Algorithm.ALPHA_BETA], 1e-6)
    assert 1 < report.seconds * replay_factor(corner, report) <= 1.5


@pytest.mark.parametrize(("seconds", "factor"), [(1.94, 1), (0.3, 1), (0.003, 500)])
def test_a_lane_is_replayed_at_its_real_speed_unless_it_could_not_be_seen(seconds, factor):
    comparison = compared(Board(Shape(4, 4, 4)).play(6), seconds=0.01)
    assert replay_factor(comparison, SearchReport(9, seconds, stopped=True)) == factor


class SteadyWorker(InlineWorker):
    """It runs only O's own search, and gives that a time."""

    def __init__(self, seconds_a_node):
        super().__init__()
        self.seconds_a_node = seconds_a_node

    def submit(self, task, priority):
        def steady(monitor):
            assert task.func is decide
            *_, thought = task(monitor)
            return replace(thought, report=at_speed(thought.report, self.seconds_a_node))

        return super().submit(steady, priority)


class Thinking:
    """X has taken a corner at time 0, and O's search has run in no time."""

    def __init__(self, pruning, watched, seconds_a_node=5e-7):
        worker = SteadyWorker(seconds_a_node)
        self.referee = Referee(Match(GameRecord(Board())), Options(pruning=pruning), worker)
        self.slow_motion = SlowMotion(ComparisonStore(self.referee))
        self.watched = watched
        self.referee.play(1)
        self.board_at(0)

    def board_at(self, now):
        for _ in range(3):  # each frame takes one step: a search, the slow motion, the move
            self.referee.update(now)
            self.slow_motion.update(now, self.watched)
        return str(self.referee.match.board)


@pytest.mark.parametrize(
    ("pruning", "watched", "wait"),
    [
        (True, True, 0.1394),
        (False, True, 2.98525),
        (True, False, 0.001394),
        (False, False, 0.02985),
    ],
)
def test_o_waits_a_beat_and_then_its_measured_time_slowed_alike_either_way(pruning, watched, wait):
    thinking = Thinking(pruning, watched)
    assert thinking.board_at(BEAT_SECONDS + wait - 0.001) == "X../.../..."
    assert thinking.board_at(BEAT_SECONDS + wait + 0.001) == "X../.O./..."


def test_slow_motion_spreads_the_measured_nodes_over_the_measured_time():
    thinking = Thinking(True, True)
    comparison = thinking.slow_motion.store.of(thinking.referee.opponent.request)
    shown = thinking.slow_motion.as_shown(comparison, BEAT_SECONDS + 0.1394 / 4)
    report = shown.reports[Algorithm.ALPHA_BETA]
    assert report.nodes == report.tree.nodes == pytest.approx(2788 / 4, abs=1)
    assert report.seconds == pytest.approx(0.001394 / 4) and not report.has_ended


def test_slow_motion_can_be_skipped_and_ends_when_nobody_watches():
    skipped, unwatched = Thinking(False, True), Thinking(False, True)
    skipped.slow_motion.skip()
    assert not skipped.referee.opponent.hurried  # which would spoil a search that still runs
    unwatched.watched = False
    assert skipped.board_at(0.3) == unwatched.board_at(0.3) == "X../.O./..."


def test_a_search_that_is_slow_by_itself_is_not_slowed_and_has_no_beat_added():
    thinking = Thinking(True, True, seconds_a_node=2e-4)
    assert thinking.slow_motion.playback is None
    assert thinking.board_at(2788 * 2e-4) == "X../.O./..."
