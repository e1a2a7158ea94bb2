"""When O's move lands, on a clock that the test turns. Times are set from the nodes."""

from dataclasses import replace

import pytest
from helpers import InlineWorker

from ai.engine import SearchRun, SearchSettings
from ai.monitor import Monitor
from game.board import Board
from game.overlay.comparison import compare, time_in_turns
from game.overlay.slow_motion import Playback, SlowMotion, replay_factor, thinking_factor
from game.overlay.store import ComparisonStore
from game.play.match import GameRecord, Match
from game.play.opponent import BEAT_SECONDS, Decision
from game.play.options import Options
from game.play.referee import Referee


def with_times(found, seconds_a_node):
    if found is None:
        return None
    if isinstance(found, SearchRun):
        return replace(found, seconds=found.nodes * seconds_a_node)
    pruned, minimax = (with_times(run, seconds_a_node) for run in (found.pruned, found.minimax))
    return found._replace(pruned=pruned, minimax=minimax)


@pytest.fixture(scope="module")
def corner():
    return time_in_turns(compare(Decision(Board().play(1), SearchSettings()), Monitor()), Monitor())


@pytest.mark.parametrize(
    ("seconds_a_node", "factor"), [(1e-7, 100), (1e-6, 60), (1e-5, 6), (1e-4, 1), (1, 1)]
)
def test_the_factor_is_100_unless_minimax_would_then_take_over_4_s(corner, seconds_a_node, factor):
    assert thinking_factor(with_times(corner, seconds_a_node)) == factor


def test_a_replay_with_pruning_is_slow_enough_to_follow(corner):
    comparison = with_times(corner, 1e-6)
    assert 1 < comparison.pruned.seconds * replay_factor(comparison, comparison.pruned) <= 1.5


def test_slow_motion_spreads_the_measured_nodes_over_the_measured_time(corner):
    playback = Playback(with_times(corner.pruned, 1 / 2788), factor=4, started=10)
    assert [playback.cost_at(now) for now in (9, 12, 99)] == [(0, 0), (1394, 0.5), (2788, 1)]
    assert playback.ends == 14


class SteadyWorker(InlineWorker):
    def __init__(self, seconds_a_node):
        super().__init__()
        self.seconds_a_node = seconds_a_node

    def submit(self, task, priority):
        return super().submit(lambda each: with_times(task(each), self.seconds_a_node), priority)


class Thinking:
    """X has taken a corner at time 0, and O's searches have all run in no time."""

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
            self.slow_motion.store.update()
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


def test_slow_motion_can_be_skipped_and_ends_when_nobody_watches():
    skipped, unwatched = Thinking(False, True), Thinking(False, True)
    skipped.slow_motion.skip()
    unwatched.watched = False
    assert skipped.board_at(0.3) == unwatched.board_at(0.3) == "X../.O./..."


def test_o_does_not_wait_for_the_card_to_repeat_a_long_search(monkeypatch):
    monkeypatch.setattr(ComparisonStore, "update", lambda store: None)
    assert Thinking(True, True, seconds_a_node=1e-4).board_at(0.5) == "X../.O./..."


def test_a_search_that_is_slow_by_itself_is_not_slowed():
    assert Thinking(False, True, seconds_a_node=1e-4).slow_motion.playback is None
