"""Whether the headline ratio stays steady while other programs keep every core busy.

python -m benchmark.ratio
"""

import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from math import inf
from statistics import median
from time import perf_counter, sleep

from ai.engine import SearchSettings
from ai.grid import Shape
from ai.monitor import Monitor
from game.board import Board
from game.compare.experiments import run_both_ways
from game.overlay.comparison import Algorithm
from game.overlay.store import ComparisonStore
from game.play.levels import Level
from game.play.match import GameRecord, Match
from game.play.options import Options
from game.play.referee import Referee
from game.worker.queue import Worker

QUIET_RUNS, BUSY_RUNS = 5, 10
BUSY_PROCESSES_A_CORE = 2
NEAR, TARGET = 0.2, 0.9  # so many of the ratios must lie so near the quiet median
FRAME_SECONDS = 1 / 60
CORNER = Board().play(1)
SIX_LEFT = CORNER.play(5).play(9)
# Long enough for the wait to be felt, and short enough that minimax is not stopped.
LARGE = Board(Shape(6, 6, 4)).play(15).play(16).play(21).play(9).play(1).play(36).play(6)


def on_the_overlay(worker: Worker, board: Board, options: Options) -> float:
    referee = Referee(Match(GameRecord(board)), options, worker)
    store = ComparisonStore(referee)
    while not (store.shown and store.of(store.shown).is_complete):
        sleep(FRAME_SECONDS)
        referee.update(perf_counter())
        store.update()
    comparison = store.of(store.shown)
    shown = comparison.reports[Algorithm.ALPHA_BETA], comparison.reports[Algorithm.MINIMAX]
    pruned, minimax = comparison.steadier_pair or shown
    return minimax.seconds / pruned.seconds


def in_compare(board: Board) -> float:
    runs = run_both_ways(board.position, SearchSettings(), inf, Monitor())
    return runs["minimax"].seconds / runs["pruning"].seconds


def ratios_to_take(worker: Worker) -> dict[str, Callable[[], float]]:
    overlay = partial(on_the_overlay, worker)
    return {
        "The overlay, after a corner": partial(overlay, CORNER, Options()),
        "The same, with pruning off": partial(overlay, CORNER, Options(pruning=False)),
        "The overlay, six squares left": partial(overlay, SIX_LEFT, Options()),
        "The overlay, Hard on 6×6": partial(overlay, LARGE, Options(Level.HARD)),
        "Compare, after a corner": partial(in_compare, CORNER),
    }


def main() -> None:
    worker = Worker()
    to_take = ratios_to_take(worker)
    quiet = {name: median(ratio() for _ in range(QUIET_RUNS)) for name, ratio in to_take.items()}
    count = BUSY_PROCESSES_A_CORE * (os.cpu_count() or 1)
    busy = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(count)]
    try:
        for name, ratio in to_take.items():
            ratios = [ratio() for _ in range(BUSY_RUNS)]
            near = sum(abs(each / quiet[name] - 1) <= NEAR for each in ratios)
            met = "met" if near >= TARGET * BUSY_RUNS else "MISSED"
            print(
                f"{name}: {quiet[name]:.1f}× when quiet, {min(ratios):.1f} to {max(ratios):.1f} "
                f"when busy; {near} of {BUSY_RUNS} within {NEAR:.0%} (target {TARGET:.0%}): {met}"
            )
    finally:
        for process in busy:
            process.kill()
        worker.close()


if __name__ == "__main__":
    main()
