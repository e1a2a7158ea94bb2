"""Timing searches so that other programs on the machine do not change the figures.

Two things disturb a time. The system pauses our process now and then, so a search is timed in
short laps, and a lap that was paused counts as an ordinary one. The machine's speed also changes
from moment to moment, so two searches that are compared take turns.
"""

from dataclasses import replace
from math import inf
from statistics import median_high
from time import perf_counter

from ai.engine import SearchRun, SearchSettings, Unfinished
from ai.grid import Position
from ai.log import PULSE_NODES, OutOfBudgetError
from ai.monitor import Monitor
from ai.thinking import think

MOST_REPEATS = 15
PAUSED_LAP = 5  # a lap that takes this many times as long as the median lap was paused
RIVAL_SHARE = 0.25  # of a search's time, which its rival gets for its own turns

Run = SearchRun | Unfinished


class Stopwatch(Monitor):
    """Times one search, however often it runs."""

    def __init__(self, position: Position, settings: SearchSettings, outer: Monitor) -> None:
        super().__init__()
        self.position = position
        self.settings = settings
        self.outer = outer  # shows the progress, and may cancel the work
        self.rival: Stopwatch | None = None  # runs between this one's laps
        self.runs: list[SearchRun] = []
        self.laps: list[float] = []  # in seconds; the last one is still growing
        self.spent = 0.0  # seconds in all the laps, paused or not
        self._stop_at: float | None = None  # on the outer monitor's clock; only in the first run
        self._resumed = 0.0
        self._nodes_before_lap = 0
        self._first_run = Unfinished(0, 0)

    @property
    def seconds(self) -> float:
        """Of all its runs together, without the pauses."""
        usual = median_high(self.laps)
        return sum(usual if lap > PAUSED_LAP * usual else lap for lap in self.laps)

    @property
    def mean_run(self) -> SearchRun:
        repeats = len(self.runs)
        return replace(self.runs[0], seconds=self.seconds / repeats, repeats=repeats)

    def first_run_so_far(self) -> Unfinished:
        """For showing progress. The pauses are still in this time."""
        return self._first_run

    def measure(self, limit: float, repeat_for: float) -> Run:
        self._stop_at = self.outer.now() + limit
        try:
            self.run()
        except OutOfBudgetError:
            return Unfinished(self.nodes, self.seconds)
        self._show_progress()
        self._stop_at = None
        while len(self.runs) < MOST_REPEATS and self.seconds < repeat_for:
            self.run()
        return self.mean_run

    def run(self) -> None:
        # A search with no more than one lap gives its rival a turn only here.
        if self.rival and len(self.rival.runs) <= len(self.runs):
            self._wait_for(self.rival)
        self._start_lap()
        self._resumed = perf_counter()
        run = think(self.position, self.settings, self)
        self._stop_the_clock()
        self.runs.append(run)

    def pulse(self) -> None:
        """The search calls this every few nodes. The clock stands still until it returns."""
        self._stop_the_clock()
        self._show_progress()
        if self._stop_at is not None and self.outer.now() >= self._stop_at:
            raise OutOfBudgetError
        if self.nodes - self._nodes_before_lap >= PULSE_NODES:
            self._start_lap()
            if self.rival and self.rival.spent < RIVAL_SHARE * self.spent:
                self._wait_for(self.rival)
        self._resumed = perf_counter()

    def _show_progress(self) -> None:
        if self._stop_at is not None:  # so the nodes of a repeat or a rival are not counted
            self.outer.add_nodes(self.nodes - self._first_run.nodes)
            self._first_run = Unfinished(self.nodes, self.spent)
        self.outer.pulse()

    def _wait_for(self, rival: "Stopwatch") -> None:
        started = self.outer.now()
        rival.run()
        if self._stop_at is not None:
            self._stop_at += self.outer.now() - started

    def _start_lap(self) -> None:
        self.laps.append(0)
        self._nodes_before_lap = self.nodes

    def _stop_the_clock(self) -> None:
        seconds = perf_counter() - self._resumed
        self.laps[-1] += seconds
        self.spent += seconds


def measure(
    position: Position, settings: SearchSettings, monitor: Monitor, limit: float, repeat_for: float
) -> Run:
    """Like `think`, but a search at a fixed depth stops after `limit` seconds.

    If it is short, it runs again for about `repeat_for` seconds, and its time is the mean.
    """
    if settings.deepens:
        return think(position, settings, monitor)
    return Stopwatch(position, settings, monitor).measure(limit, repeat_for)


def measure_both(
    position: Position, settings: SearchSettings, monitor: Monitor, limit: float, repeat_for: float
) -> tuple[SearchRun, Run]:
    """The search with pruning and without, in turns. The first must be known to finish."""
    if settings.seconds:  # it is known to finish, so a pause must not stop it this time
        settings = replace(settings, seconds=inf)
    minimax = Stopwatch(position, replace(settings, pruning=False), monitor)
    minimax.rival = Stopwatch(position, replace(settings, pruning=True), monitor)
    monitor.describe = minimax.first_run_so_far
    minimax_run = minimax.measure(limit, repeat_for)
    monitor.describe = None
    return minimax.rival.mean_run, minimax_run
