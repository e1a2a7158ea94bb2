"""Makes docs/pictures/ anew from the window's own frames. Pillow writes the files.

pip install pillow
PYTHONPATH=. python tests/make_pictures.py
"""

import os
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame
from driver import Driver
from PIL import Image

from ai.grid import Shape
from game.board import Board
from game.cli import run
from game.play.levels import Level
from game.trees.generate import EXAMPLES, Dealer
from game.trees.writing import write_tree
from game.worker.queue import Worker

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"


def frame():
    surface = pygame.display.get_surface()
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def save(name):
    frame().save(FOLDER / f"{name}.png", optimize=True)


def save_animation(name, frames, milliseconds):
    palette = frames[-1].quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    durations = [milliseconds] * len(rest) + [3000]
    first.save(
        FOLDER / f"{name}.gif", save_all=True, append_images=rest, duration=durations, loop=0
    )


def play_quietly(window, *squares):
    """No frame is drawn while a search runs, so that the times are the search's own."""
    for square in squares:
        window.press(str(square))
        while window.referee.worker.jobs or window.match.computer_to_move:
            time.sleep(0.4)
            window.tick(1)
    return window.settle()


def play_and_search(worker):
    window = play_quietly(Driver(worker), 1)
    save("play")
    frames = []
    for _ in ("off", "on"):
        window.press("P")
        while window.tab.overlay.slow_motion.playback:
            frames.append(frame())
            window.tick(0.1)
        frames += [frame()] * 15
    save_animation("switch", frames, 100)
    window.press("F4").settle()
    save("search")
    play_quietly(window.press("F2"), 9, 3)
    save("result")


def large_board(worker):
    window = Driver(worker, Board(Shape(6, 6, 4)), level=Level.HARD, seed=1)
    for keys in ("15", "16"):
        window.press(*keys)
        play_quietly(window, "Enter")
    window.tab.board.cursor.hide()
    window.point_at((0, 0))
    save("large")


def lanes(worker):
    window = Driver(worker, Board(Shape(5, 5, 4))).press("3")
    play_quietly(window, "Enter").tab.board.cursor.hide()
    window.point_at((0, 0))
    save("lanes")


def challenges(worker):
    window = Driver(worker).press("Z").click("Short sight").play(1, 4).click("Square 7")
    window.until(lambda: not worker.jobs, seconds_a_tick=0)
    window.point_at((0, 0))
    window.tick(1.1)
    save("win")
    window.settle().press("Z")
    save("challenges")
    window.press("Esc").click("Puzzles").settle().point_at((0, 0))
    save("puzzle")


def review(worker):
    window = Driver(worker, level=Level.MEDIUM, seed=1)
    while not window.match.board.over:
        window.press("H").settle()
        window.press(str(window.tab.coach.hint.squares[0])).settle()
    window.press("V").settle()
    save("review")


def compare(worker):
    Driver(worker, Board(Shape(4, 4, 4))).press("F5").settle()
    save("compare")


def trees(worker):
    window = Driver(worker, size=(1024, 768)).press("F6", "T")
    window.tab.open_text(write_tree(Dealer((3, 3, 2, 2), 6, Random(4)).deal()))
    window.settle().press(*"CCCC").settle()
    save("trees")


def learn(worker):
    window = Driver(worker).press("F3").click("Lesson 5").click("Option 1").click("Next")
    window.click("Option 0")
    window.settle().point_at((0, 0))
    save("learn")


def write_it(worker):
    right = Path(__file__).parent / "game/assignment/samples/one_function.py"
    with TemporaryDirectory() as folder:
        path = Path(folder, "my_search.py")
        path.write_text(right.read_text().replace("depth - 1, alpha, beta", "depth - 1, -inf, inf"))
        window = Driver(worker).press("F3").click("Lesson 10")
        window.app.open_dropped_file(str(path))
        window.settle()
        window.app.session.course.own_file = "Documents/Tic-Tac-Toe Lab/my_search.py"
        window.app.paint()
        save("write-it")


def animation(worker):
    window = Driver(worker, size=(960, 600)).press("F6")
    window.tab.open_text(EXAMPLES["Two cut-offs"])
    window.settle().press("Home").settle()
    frames = [frame()]
    while not window.tab.viewer.replay.at_end:
        window.press("→").settle()
        frames.append(frame())
    save_animation("steps", frames, 900)


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    worker = Worker()
    for make in (
        play_and_search,
        large_board,
        lanes,
        challenges,
        review,
        compare,
        trees,
        learn,
        write_it,
        animation,
    ):
        make(worker)
    worker.close()
    exported = str(FOLDER / "exported.png")
    flags = "--first O --depth 2 --evaluator lines --no-pruning --up-to-symmetry"
    run(["analyze", *flags.split(), "--export", exported, "--force"])
