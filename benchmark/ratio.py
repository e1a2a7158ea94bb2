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

from ai.engine import SearchSettings
from ai.monitor import Monitor
from game.board import Board
from game.compare.experiments import run_both_ways
from game.overlay.comparison import compare, time_in_turns
from game.play.opponent import Decision

QUIET_RUNS, BUSY_RUNS = 5, 10
BUSY_PROCESSES_A_CORE = 2
NEAR, TARGET = 0.2, 0.9  # so many of the ratios must lie so near the quiet median
CORNER = Board().play(1)
SIX_LEFT = CORNER.play(5).play(9)


def on_the_card(board: Board) -> float:
    found = time_in_turns(compare(Decision(board, SearchSettings()), Monitor()), Monitor())
    assert found.minimax
    return found.minimax.seconds / found.pruned.seconds


def in_compare(board: Board) -> float:
    runs = run_both_ways(board.position, SearchSettings(), inf, Monitor())
    return runs["minimax"].seconds / runs["pruning"].seconds


RATIOS: dict[str, Callable[[], float]] = {
    "The card, after a corner": partial(on_the_card, CORNER),
    "The card, six squares left": partial(on_the_card, SIX_LEFT),
    "Compare, after a corner": partial(in_compare, CORNER),
}


def main() -> None:
    quiet = {name: median(ratio() for _ in range(QUIET_RUNS)) for name, ratio in RATIOS.items()}
    count = BUSY_PROCESSES_A_CORE * (os.cpu_count() or 1)
    busy = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(count)]
    try:
        for name, ratio in RATIOS.items():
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


if __name__ == "__main__":
    main()
