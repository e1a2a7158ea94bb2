"""Slow motion. O's move waits for that of its thinking, but nothing waits for a replay.

It only shows a search later than it happens, so it can begin while that search is still running.
"""

from math import floor, log10
from typing import NamedTuple

from ai.recording.watching import SearchReport
from game.overlay.comparison import Algorithm, Comparison
from game.overlay.store import ComparisonStore
from game.play.opponent import BEAT_SECONDS, Decision

MOST_FACTOR = 100  # while O thinks; a replay may be slower still
MINIMAX_SECONDS = 4.0  # that minimax may take in slow motion
LEAST_REPLAY_SECONDS = 1.5
WATCHABLE_SECONDS = 0.25  # a lane that takes this long is replayed at its real speed


class Playback(NamedTuple):
    algorithm: Algorithm
    factor: int
    started: float

    def seconds_at(self, now: float) -> float:
        """How far into the real search the picture is."""
        return (now - self.started) / self.factor

    def is_over(self, report: SearchReport, now: float) -> bool:
        return report.has_ended and self.seconds_at(now) >= report.seconds


class SlowMotion:
    def __init__(self, store: ComparisonStore) -> None:
        self.store = store
        self.referee = store.referee
        self.playback: Playback | None = None
        self.is_replay = False
        self.may_slow_thinking = True  # until that has been decided or skipped, for this move
        self.scene: object = None  # slow motion ends when this changes

    @property
    def words(self) -> str:
        """The label that slow motion always has."""
        if self.playback is None:
            return ""
        pace = f"{self.playback.factor:,} times slower than the real search"
        if not self.is_replay:
            return f"Slow motion: {pace}. Click to skip."
        if self.playback.factor == 1:
            pace = "as fast as the real search"
        way = "without" if self.playback.algorithm is Algorithm.MINIMAX else "with"
        return f"Replay {way} pruning, shown {pace}."

    @property
    def can_be_skipped(self) -> bool:
        return self.playback is not None and not self.is_replay

    def as_shown(self, comparison: Comparison, now: float) -> Comparison:
        """With the search that is being played back put back to the moment that is shown."""
        if self.playback is None:
            return comparison
        algorithm = self.playback.algorithm
        report = comparison.reports.get(algorithm, SearchReport())
        return comparison.with_report(algorithm, report.at(self.playback.seconds_at(now)))

    def skip(self) -> None:
        if self.can_be_skipped:
            self.stop()

    def replay(self) -> None:
        game = self.referee.match.game
        if self.referee.match.computer_to_move or not game.turns_of_o:
            return  # O's own thinking is on the overlay, or nothing is
        if game.over and not self.store.picked:
            self.store.pick(game.turns_of_o[-1])
        self.playback = None
        self.is_replay = True
        self.scene = self._scene()

    def stop(self) -> None:
        self.playback = None
        self.is_replay = False
        self.referee.opponent.held = False

    def update(self, now: float, slows_thinking: bool) -> bool:
        """True if a playback began or ended."""
        before = self.playback, self.is_replay
        if self.scene != self._scene():
            self.stop()
            self.may_slow_thinking = True
            self.scene = self._scene()
        opponent = self.referee.opponent
        if opponent.request and slows_thinking:
            opponent.held = self._show_thinking(opponent.request, now)
        elif not (self.is_replay and self._show_replay(now)):
            self.stop()
        return before != (self.playback, self.is_replay)

    def _scene(self) -> object:
        return self.referee.match.board, self.referee.options, self.store.picked

    def _show_thinking(self, request: Decision, now: float) -> bool:
        """True while O's move must wait."""
        comparison = self.store.of(request)
        own = comparison.switched(request.settings.pruning)
        report = comparison.reports.get(own, SearchReport())
        if self.playback:
            return not self.playback.is_over(report, now)
        if not (self.may_slow_thinking and request.settings.is_plain):
            return False
        if not report.nodes:  # the search's speed is not known yet
            return True
        self.may_slow_thinking = False
        factor = thinking_factor(comparison, report)
        if factor > 1:
            started = max(now, self.referee.opponent.asked_at + BEAT_SECONDS)
            self.playback = Playback(own, factor, started)
        return self.playback is not None

    def _show_replay(self, now: float) -> bool:
        """True until the replay is over."""
        shown = self.store.shown
        if shown is None or self.store.has_failed(shown):
            return False
        comparison = self.store.of(shown)
        algorithm = comparison.switched(self.referee.options.pruning)
        report = comparison.reports.get(algorithm, SearchReport())
        if self.playback:
            return not self.playback.is_over(report, now)
        if not report.nodes:  # it has not begun yet, or it is a book move
            return not report.has_ended
        factor = replay_factor(comparison, report)
        if factor == 1 and not report.has_ended:  # it is watched as it really runs
            return False
        self.playback = Playback(algorithm, factor, now)
        return True


def _at_minimaxs_pace(comparison: Comparison, report: SearchReport) -> float:
    """The factor that would make minimax take MINIMAX_SECONDS, at this search's speed."""
    if comparison.whole is None or not report.seconds:
        return 1
    return MINIMAX_SECONDS / (comparison.whole.nodes * report.seconds / report.nodes)


def thinking_factor(comparison: Comparison, report: SearchReport) -> int:
    return _round_down(min(MOST_FACTOR, _at_minimaxs_pace(comparison, report)))


def replay_factor(comparison: Comparison, report: SearchReport) -> int:
    factor = _at_minimaxs_pace(comparison, report)
    is_watchable = comparison.whole is None and report.seconds >= WATCHABLE_SECONDS
    if report.has_ended and report.seconds and not is_watchable:
        # Otherwise a search with pruning could end before the eye can follow it.
        factor = max(factor, LEAST_REPLAY_SECONDS / report.seconds)
    return _round_down(factor)


def _round_down(factor: float) -> int:
    """To one digit and zeros, which is easy to read on screen. It is never below 1."""
    factor = max(1, factor)
    unit: int = 10 ** floor(log10(factor))
    return int(factor / unit) * unit
