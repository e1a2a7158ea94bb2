"""The game loop, and what happens before and after it."""

from collections.abc import Callable
from time import perf_counter, sleep

from game.kit import display
from game.memory.session import Launch, Session
from game.memory.store import Store, usual_folder
from game.window.app import App
from game.window.desktop import Window, start_display
from game.worker.queue import Worker

FRAME_SECONDS = 1 / 60
IDLE_FRAME_SECONDS = 1 / 30  # while nothing is happening, to spare a laptop's battery


def run_loop(app: App, window: Window) -> None:
    """Events, update, draw, until the user quits.

    O's search runs in another process, so no step of this loop ever waits for it.
    """
    next_frame = perf_counter()
    while app.running:
        now = perf_counter()

        # Events: act on each click and key.
        app.handle_events(window.events(), now)

        # Update: follow the window's size, and start O's search or play its answer.
        app.stale |= window.update(now, app.key_is_down)
        app.update()

        # Draw: paint a new frame, if anything has changed.
        app.draw()

        # Wait for the next frame. It is timed from when this one was due, as a sleep runs over.
        frame_seconds = IDLE_FRAME_SECONDS if app.is_idle else FRAME_SECONDS
        next_frame = max(next_frame + frame_seconds, now)
        sleep(max(0.001, next_frame - perf_counter()))


def open_window(launch: Launch, prepare: Callable[[App], None] | None = None) -> None:
    """Returns when the window is closed. `prepare` is called before the first frame."""
    start_display()
    worker = Worker()
    try:
        session = Session(Store(usual_folder()), launch, worker)
        window = Window(session.preferences)
        app = App(session)
        if prepare:
            prepare(app)
        run_loop(app, window)
    finally:
        worker.close()
        display.close_window()
