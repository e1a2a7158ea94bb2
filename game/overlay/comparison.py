"""One decision of O's: the search that it made, and those that it would have made otherwise."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from statistics import mean
from typing import NamedTuple

from ai.engine import SearchRun, SearchSettings
from ai.monitor import Monitor
from ai.recording.subtrees import Subtree
from ai.recording.watching import SearchReport, watch
from ai.timing import MOST_REPEATS, measure_both
from game.board import Board
from game.play.opponent import Decision
from game.play.own_search import OwnSearch, own_search_of
from game.play.thought import Thought, think_aloud

LIMIT_SECONDS = 10.0  # a search that runs only for comparison is stopped after this long
# If O's own search took this long, the player has felt it, and its time is shown as it was.
FELT_SECONDS = 0.2
LONGEST_IN_TURNS = 2.0  # seconds of alpha-beta; a longer search is not repeated beside minimax
MOST_UNEVENNESS = 0.1  # between the ratio of the times shown and that of the times in turns
REPEAT_SECONDS = 0.08


class Algorithm(Enum):
    WITH_SPEEDUPS = auto()  # alpha-beta with O's speed-ups, and its opening book
    ALPHA_BETA = auto()
    MINIMAX = auto()


def algorithms_of(settings: SearchSettings) -> list[Algorithm]:
    """The first is O with the switch on, and the last is O with the switch off."""
    if settings.usable_speedups:
        return list(Algorithm)
    return [Algorithm.ALPHA_BETA, Algorithm.MINIMAX]


def settings_of(algorithm: Algorithm, settings: SearchSettings) -> SearchSettings:
    """The same O, with the same depth, clock, evaluator and order of moves."""
    if algorithm is Algorithm.MINIMAX:
        return replace(settings, pruning=False)
    if algorithm is Algorithm.ALPHA_BETA and settings.usable_speedups:
        return replace(settings, pruning=True, speedups=frozenset(), book=False)
    return replace(settings, pruning=True)


class Comparison(NamedTuple):
    decision: Decision
    reports: dict[Algorithm, SearchReport]  # of the searches that have begun
    whole: Subtree | None = None  # the tree that minimax enters, if it can be drawn
    turns: "TimedInTurns | None" = None  # once alpha-beta and minimax have been timed in turns

    @staticmethod
    def of(decision: Decision) -> "Comparison":
        """With only O's own search, if there is one."""
        comparison = Comparison(decision, {})
        if decision.thought and comparison.own:
            return comparison.with_thought(comparison.own, decision.thought)
        return comparison

    @property
    def settings(self) -> SearchSettings:
        return self.decision.settings

    @property
    def own_search(self) -> OwnSearch | None:
        """The student's, if that is O."""
        return own_search_of(self.settings)

    @property
    def algorithms(self) -> list[Algorithm]:
        return algorithms_of(self.settings)

    @property
    def own(self) -> Algorithm | None:
        """The one that O really used. None in a resumed game, which has no searches."""
        return self.switched(self.settings.pruning) if self.decision.thought else None

    @property
    def depth(self) -> int:
        return self.settings.depth_for(self.decision.board.position)

    @property
    def free(self) -> int:
        return len(self.decision.board.free)

    @property
    def was_hurried(self) -> bool:
        """The player made O move before its search was over."""
        return self.own is not None and self.reports[self.own].stopped

    @property
    def was_felt(self) -> bool:
        return self.own is not None and self.reports[self.own].seconds >= FELT_SECONDS

    @property
    def needs_turns(self) -> bool:
        pruned = self.finished(Algorithm.ALPHA_BETA)
        if self.turns or self.settings.deepens or self.own_search or pruned is None:
            return False
        if self.own is Algorithm.MINIMAX:
            minimax = self.finished(Algorithm.MINIMAX)
            if minimax is None or minimax.seconds >= LIMIT_SECONDS:
                return False
        return pruned.seconds < LONGEST_IN_TURNS

    @property
    def steadier_pair(self) -> tuple[SearchReport, SearchReport] | None:
        """The times taken in turns, if other programs disturbed the wait that is shown."""
        if self.turns is None or self.turns.minimax.stopped or not self.was_felt:
            return None
        pruned = self.finished(Algorithm.ALPHA_BETA)
        minimax = self.finished(Algorithm.MINIMAX)
        if pruned is None or minimax is None or Algorithm.WITH_SPEEDUPS in self.algorithms:
            return None
        shown = minimax.seconds / pruned.seconds
        steady = self.turns.minimax.seconds / self.turns.pruned_seconds
        if abs(shown / steady - 1) <= MOST_UNEVENNESS:
            return None
        return SearchReport(pruned.nodes, self.turns.pruned_seconds), self.turns.minimax

    @property
    def is_complete(self) -> bool:
        return all(map(self.has_ended, self.algorithms)) and not self.needs_turns

    def switched(self, pruning: bool) -> Algorithm:
        """The one that O uses with the switch that way."""
        return self.algorithms[0] if pruning else Algorithm.MINIMAX

    def nearest(self, algorithm: Algorithm) -> Algorithm:
        """For an O that has no speed-ups, alpha-beta is all that the switch turns on."""
        return algorithm if algorithm in self.algorithms else Algorithm.ALPHA_BETA

    def has_ended(self, algorithm: Algorithm) -> bool:
        return algorithm in self.reports and self.reports[algorithm].has_ended

    def passed_the_limit(self, algorithm: Algorithm) -> bool:
        """It ran only for comparison, and was stopped."""
        report = self.reports.get(algorithm)
        return algorithm is not self.own and report is not None and report.stopped

    def finished(self, algorithm: Algorithm) -> SearchRun | None:
        """Its run, if it has ended without being stopped."""
        report = self.reports.get(algorithm)
        return report.run if report and not report.stopped else None

    def with_report(self, algorithm: Algorithm, report: SearchReport) -> "Comparison":
        return self._replace(reports=self.reports | {algorithm: report})

    def with_thought(self, algorithm: Algorithm, thought: Thought) -> "Comparison":
        return self.with_report(algorithm, thought.report)._replace(whole=thought.whole)

    def with_turns(self, turns: "TimedInTurns") -> "Comparison":
        pruned = _retimed(self.reports[Algorithm.ALPHA_BETA], turns.pruned_seconds)
        timed = {Algorithm.ALPHA_BETA: pruned, Algorithm.MINIMAX: turns.minimax}
        if self.own and self.was_felt:
            timed.pop(self.own, None)
        return self._replace(reports=self.reports | timed, turns=turns)


# The two tasks for the search process.


def search_again(board: Board, settings: SearchSettings, monitor: Monitor) -> Iterator[Thought]:
    """The search that O would have made with these settings."""
    thoughts = think_aloud(board, settings, monitor)
    yield next(thoughts)
    monitor.hurry_at = monitor.now() + LIMIT_SECONDS
    thought = next(thoughts)
    if settings.deepens or own_search_of(settings) or thought.report.stopped:
        yield thought
        return
    monitor.describe = lambda: thought.report._replace(run=None)  # the repeats are not counted
    repeating = Monitor(lambda _: monitor.pulse(), monitor.now)
    timings = [thought.report.seconds]
    while sum(timings) < REPEAT_SECONDS and len(timings) < MOST_REPEATS:
        timings.append(watch(board.position, thought.settings, repeating).seconds)
    yield replace(thought, report=_retimed(thought.report, mean(timings)))


class TimedInTurns(NamedTuple):
    pruned_seconds: float
    minimax: SearchReport


def time_in_turns(pruned: SearchRun, monitor: Monitor) -> TimedInTurns:
    """Minimax, and between its laps this search again. That gives a steady ratio."""
    pruned, minimax = measure_both(
        pruned.position, pruned.settings, monitor, LIMIT_SECONDS, REPEAT_SECONDS
    )
    if isinstance(minimax, SearchRun):
        return TimedInTurns(pruned.seconds, SearchReport(minimax.nodes, minimax.seconds, minimax))
    return TimedInTurns(pruned.seconds, SearchReport(minimax.nodes, minimax.seconds, stopped=True))


def _retimed(report: SearchReport, seconds: float) -> SearchReport:
    assert report.run
    return report._replace(seconds=seconds, run=replace(report.run, seconds=seconds))
