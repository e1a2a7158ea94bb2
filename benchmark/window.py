"""What the window costs. It needs a display, and Linux for its memory figures.

python -m benchmark.window
"""

import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep
from typing import Any

from ai.engine import SearchSettings
from ai.grid import Shape
from ai.monitor import Monitor
from game.board import Board, Player
from game.challenges.challenges import CHALLENGES
from game.memory.session import Launch, Session
from game.memory.state import Preferences
from game.memory.store import Store
from game.play.levels import Level
from game.play.opponent import choose_move
from game.play.options import Options
from game.viewer.search_tab import SearchTab
from game.window.app import App
from game.window.desktop import Window, start_display
from game.window.loop import run_loop
from game.words import duration
from game.worker.queue import Priority, Worker

IDLE_SECONDS, BUSY_SECONDS = 10, 5
WATCHED_ROUNDS = 25
MOST_SLOWING = 0.05
DELAYED_ROUNDS = 10
MOST_DELAY_SECONDS = 0.1


class TimedApp(App):
    """The real window's contents and loop, with the time of each frame noted."""

    def __init__(self, window: Window, worker: Worker, board: Board, **options: object) -> None:
        self.home = TemporaryDirectory()
        super().__init__(Session(Store(Path(self.home.name)), Launch(board, options), worker))
        self.window = window
        self.frames: list[float] = []
        self.finished: Callable[[], object] = lambda: True

    def draw(self) -> None:
        self.frames.append(self.ui.now)
        super().draw()
        self.running = not self.finished()

    def run_until(self, finished: Callable[[], object]) -> float:
        started = perf_counter()
        self.frames, self.finished, self.running = [], finished, True
        run_loop(self, self.window)
        self.frames.append(perf_counter())
        return self.frames[-1] - started

    def run_for(self, seconds: float, each_frame: Callable[[], None] | None = None) -> float:
        end = perf_counter() + seconds

        def finished() -> bool:
            if each_frame:
                each_frame()
                self.stale = True
                self.busy_at = self.ui.now  # as after a key press, or the loop slows to idle
            return perf_counter() > end

        return self.run_until(finished)

    def cancel_jobs(self) -> None:
        for job in list(self.referee.worker.jobs):
            self.referee.worker.cancel(job)

    @property
    def longest_frame(self) -> str:
        return duration(max(later - earlier for earlier, later in pairwise(self.frames)))

    @property
    def pace(self) -> str:
        rate = (len(self.frames) - 1) / (self.frames[-1] - self.frames[0])
        return f"{rate:.0f} frames a second, the longest {self.longest_frame}"


def peak_megabytes(process: object) -> int:
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) // 1024


def idle(app: TimedApp) -> None:
    app.run_for(2)
    before = process_time()
    seconds = app.run_for(IDLE_SECONDS)
    print(f"Idle: {(process_time() - before) / seconds:.1%} of a core")


def thinking(app: TimedApp) -> None:
    app.run_for(BUSY_SECONDS, each_frame=lambda: None)
    assert app.referee.match.computer_to_move, "O found its move too soon"
    print(f"Redrawing while O thinks on 7×7: {app.pace}")


def replaying(app: TimedApp) -> None:
    """The overlay's heaviest picture: 48 branches, all being filled."""
    store = app.comparisons
    overlay = app.play.overlay
    app.run_until(lambda: store.shown)
    app.run_for(BUSY_SECONDS, each_frame=lambda: None)
    print(f"Comparing Hard on 7×7 in the background: {app.pace} (the target is 60)")
    app.run_until(lambda: store.shown and store.of(store.shown).is_complete)
    overlay.flip_pruning()
    app.run_until(lambda: overlay.slow_motion.playback)
    app.run_until(lambda: not overlay.slow_motion.playback)
    print(f"Replaying Hard on 7×7 without pruning: {app.pace} (the target is 60)")


def unwatched_speed(board: Board, settings: SearchSettings, _: Monitor) -> float:
    """Nodes a second, with a monitor that tells nobody anything."""
    run = choose_move(board, settings, Monitor())
    return run.nodes / run.seconds


def being_watched(window: Window, worker: Worker, name: str, board: Board, **options: Any) -> None:
    """The same search in the same process, in turns: live on the overlay, and with no frames."""
    settings = Options(**options).settings_for(board)
    slowings = []
    for _ in range(WATCHED_ROUNDS):
        job = worker.submit(partial(unwatched_speed, board, settings), Priority.MOVE)
        while not job.done:
            sleep(0.1)
            worker.poll()
        app = TimedApp(window, worker, board, **options)
        app.preferences.slow_motion = False
        app.run_until(partial(len, app.referee.match.turns))
        app.cancel_jobs()
        run = app.referee.match.turns[0].search
        assert job.value and run
        slowings.append(job.value / (run.nodes / run.seconds) - 1)
    print(
        f"Being watched slows {name} by {median(slowings):.1%} (the target is "
        f"{MOST_SLOWING:.0%}), at {app.pace}"
    )


def next_move(window: Window, worker: Worker, name: str, board: Board, **options: Any) -> None:
    """From X's move until O's search has begun, with a background search in the way and without."""

    def wait_for_o(after_seconds: float, is_busy: bool) -> float:
        app = TimedApp(window, worker, board, **options)
        app.run_until(lambda: app.referee.match.human_to_move)
        app.run_for(after_seconds)
        assert app.comparisons.running, "the background search ended too soon"
        if not is_busy:
            app.cancel_jobs()
            app.run_for(0.3)
        app.play.play(app.referee.match.board.moves[0])
        wait = app.run_until(lambda: app.referee.opponent.thought)
        app.cancel_jobs()
        return wait

    moments = [0.2 + 0.15 * count for count in range(DELAYED_ROUNDS)]
    usual = median(wait_for_o(moments[0], is_busy=False) for _ in range(3))
    delay = max(wait_for_o(moment, is_busy=True) for moment in moments) - usual
    print(
        f"The background search of {name} delays O's next move by at most "
        f"{duration(max(0, delay))} (the target is {duration(MOST_DELAY_SECONDS)})"
    )


def celebrating(app: TimedApp) -> None:
    """The ending after the last challenge, which has the most confetti."""
    app.session.progress.solved = {each.name for each in CHALLENGES[1:]}
    app.session.progress.start(CHALLENGES[0])
    for square in (1, 4, 7):
        app.run_until(lambda: app.referee.match.human_to_move and not app.stale)
        app.play.play(square)
        app.stale = True
    app.run_until(lambda: not app.ui.animating)
    print(f"Celebrating the last challenge: {app.pace} (the target is 60)")


def hinting(app: TimedApp) -> None:
    app.run_for(1)
    app.play.ask_for_hint()
    print(f"A hint that uses all its time: {duration(app.run_until(lambda: app.play.coach.hint))}")


def browsing(app: TimedApp) -> None:
    tab, random = app.tabs["Search"], Random(0)
    assert isinstance(tab, SearchTab)
    app.run_until(lambda: app.referee.match.turns)
    app.show("Search")
    wait = app.run_until(lambda: tab.viewer)
    assert tab.viewer
    replay = tab.viewer.replay
    print(f"A search of {replay.recorded_nodes:,} nodes opens in {duration(wait)}")
    print(f"  the longest frame meanwhile: {app.longest_frame} (the target is 40 ms)")
    app.run_for(BUSY_SECONDS, lambda: replay.go_to(random.randrange(replay.last_step)))
    print(f"  jumping to a random step each frame: {app.pace}")
    own, workers = peak_megabytes("self"), peak_megabytes(app.referee.worker.link.process.pid)
    print(f"  peak memory: {own} MB in the window (the target is 133), {workers} MB in the worker")


def main() -> None:
    start_display()
    window, worker = Window(Preferences()), Worker()
    idle(TimedApp(window, worker, Board()))
    celebrating(TimedApp(window, worker, Board()))
    hinting(TimedApp(window, worker, Board(Shape(7, 7, 5)).play(1).play(25), level=Level.MEDIUM))
    browsing(TimedApp(window, worker, Board().play(1)))
    browsing(TimedApp(window, worker, Board(to_move=Player.O), pruning=False))
    replaying(TimedApp(window, worker, Board(Shape(7, 7, 4)).play(25), level=Level.HARD))
    large = Board(Shape(7, 7, 4)).play(25)
    hard_to_prove = Board(Shape(7, 7, 5)).play(25).play(1).play(18)
    being_watched(window, worker, "Hard on 7×7", large, level=Level.HARD)
    being_watched(
        window,
        worker,
        "Hard on 5×5 without pruning",
        Board(Shape(5, 5, 4)).play(13),
        level=Level.HARD,
        pruning=False,
    )
    being_watched(window, worker, "a proof on 7×7", hard_to_prove, seconds=1)
    next_move(window, worker, "Hard on 7×7", large, level=Level.HARD)
    next_move(window, worker, "a proof on 7×7", hard_to_prove, pruning=False)
    thinking(TimedApp(window, worker, Board(Shape(7, 7, 5), Player.O), seconds=60, pruning=False))
    worker.close()


if __name__ == "__main__":
    main()
