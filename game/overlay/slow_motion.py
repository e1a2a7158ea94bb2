"""Slow motion. O's move waits for that of its thinking, but nothing waits for a replay."""

from math import floor, log10
from typing import NamedTuple

from ai.engine import SearchRun
from game.overlay.comparison import Comparison
from game.overlay.figures import Cost
from game.overlay.store import ComparisonStore
from game.play.opponent import BEAT_SECONDS, Decision

MOST_FACTOR = 100  # while O thinks; a replay may be slower still
MINIMAX_SECONDS = 4.0  # that minimax may take in slow motion
LEAST_REPLAY_SECONDS = 1.5
WATCHABLE_SECONDS = MINIMAX_SECONDS / 2  # a search this long is watched while it really runs


class Playback(NamedTuple):
    """A measured search, shown slowly. Its nodes are spread evenly over the time that it took."""

    run: SearchRun
    factor: int
    started: float

    @property
    def ends(self) -> float:
        return self.started + self.run.seconds * self.factor

    def cost_at(self, now: float) -> Cost:
        seconds = min(max(0, now - self.started) / self.factor, self.run.seconds)
        return Cost(int(self.run.nodes * seconds / self.run.seconds), seconds)


class SlowMotion:
    def __init__(self, store: ComparisonStore) -> None:
        self.store = store
        self.referee = store.referee
        self.playback: Playback | None = None
        self.is_replay = False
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
        way = "with" if self.playback.run.settings.pruning else "without"
        return f"Replay {way} pruning, shown {pace}."

    @property
    def can_be_skipped(self) -> bool:
        return self.playback is not None and not self.is_replay

    def skip(self) -> None:
        if self.can_be_skipped:
            self.referee.opponent.hurry()

    def replay(self) -> None:
        game = self.referee.match.game
        if self.referee.match.computer_to_move or not game.turns_of_o:
            return  # O's own thinking is on the card, or nothing is
        if game.over and not self.store.picked:
            self.store.pick(game.turns_of_o[-1])
        self.playback, self.is_replay, self.scene = None, True, self._scene()

    def stop(self) -> None:
        self.playback, self.is_replay = None, False
        self.referee.opponent.held = False

    def update(self, now: float, slows_thinking: bool) -> bool:
        """True if a playback began or ended."""
        before = self.playback, self.is_replay
        if self.scene != self._scene():
            self.stop()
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
        if self.playback:
            return now < self.playback.ends
        if not request.settings.is_plain or self.store.has_failed(request):
            return False
        comparison = self.store.of(request)
        if request.played is None or comparison is None:
            # The comparison searches again. Waiting for a long one would double O's time.
            return request.played is None or request.played.seconds <= BEAT_SECONDS
        run, factor = comparison.run(request.settings.pruning), thinking_factor(comparison)
        if run and comparison.is_own_search and factor > 1:
            started = max(now, self.referee.opponent.asked_at + BEAT_SECONDS)
            self.playback = Playback(run, factor, started)
        return self.playback is not None

    def _show_replay(self, now: float) -> bool:
        """True until the replay is over."""
        if self.playback:
            return now < self.playback.ends
        shown = self.store.shown
        if shown is None or self.store.has_failed(shown):
            return False
        comparison = self.store.of(shown)
        if comparison and (run := comparison.run(self.referee.options.pruning)):
            self.playback = Playback(run, replay_factor(comparison, run), now)
            return True
        return comparison is None or minimax_seconds(comparison) <= WATCHABLE_SECONDS


def minimax_seconds(comparison: Comparison) -> float:
    """Estimated from its node count, at the speed of the search with pruning."""
    return comparison.pruned.seconds * comparison.whole.nodes / comparison.pruned.nodes


def thinking_factor(comparison: Comparison) -> int:
    return _round_down(min(MOST_FACTOR, MINIMAX_SECONDS / minimax_seconds(comparison)))


def replay_factor(comparison: Comparison, run: SearchRun) -> int:
    """At minimax's pace, a search with pruning could end before the eye can follow it."""
    at_minimaxs_pace = MINIMAX_SECONDS / minimax_seconds(comparison)
    return _round_down(max(at_minimaxs_pace, LEAST_REPLAY_SECONDS / run.seconds))


def _round_down(factor: float) -> int:
    """To one digit and zeros, which is easy to read on screen. It is never below 1."""
    factor = max(1, factor)
    unit: int = 10 ** floor(log10(factor))
    return int(factor / unit) * unit
