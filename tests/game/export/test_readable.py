"""Every picture and slide, shown on a 1024×768 projector, can be read."""

from itertools import combinations
from random import Random

import pytest
from helpers import random_tree, thinned
from recorder import meet

from ai.engine import SearchSettings
from ai.evaluators.rules import Rules
from ai.grid import Shape
from ai.monitor import Monitor
from ai.speedups import ALL_SPEEDUPS
from game.board import Board
from game.compare.growth import no_growth
from game.export.pictures import chart_picture, replay_picture
from game.export.slides import slide
from game.kit.geometry import Box
from game.kit.svg import Svg
from game.kit.theme import SLIDE
from game.readers.boards import read_board
from game.trees.generate import EXAMPLES, Dealer
from game.trees.solving import Exercise, solve_tree
from game.trees.tree import Convention
from game.trees.writing import write_tree
from game.viewer.replay import Replay
from game.viewer.subject import BoardSubject, TreeSubject, record_position

LEAST_PIXELS = 11
SEVEN_BY_SEVEN = Board(Shape(7, 7, 5))


def on_tree(text, strict=False, convention=Convention.USUAL):
    tree, recording = solve_tree(Exercise(text, strict=strict), Monitor())
    return Replay(recording, TreeSubject(tree), convention)


def on_board(board, **settings):
    recording = record_position(board.position, SearchSettings(**settings), Monitor())
    return Replay(recording, BoardSubject(board.position, SearchSettings(**settings)))


SEARCHES = {
    **{name: lambda text=text: on_tree(text) for name, text in EXAMPLES.items()},
    "the longest code": lambda: on_tree(EXAMPLES["Two cut-offs"], True, Convention.FAIL_HARD),
    "an exam": lambda: on_tree(write_tree(Dealer((3, 3, 2, 2), 0, Random(1)).deal())),
    "wide": lambda: on_tree(random_tree(9, 2, Random(1))),
    "deep": lambda: on_tree(random_tree(2, 7, Random(1))),
    "names": lambda: on_tree(str([(f"Branch_{n}", [n, 9 - n]) for n in range(9)])),
    "a chain": lambda: on_tree("[" * 30 + "1,2" + "]" * 30),
    "a corner": lambda: on_board(read_board("X../.../..."), depth=2),
    "to the end": lambda: on_board(read_board("X../.O./..X")),
    "an ending": lambda: on_board(read_board("XOX/OX./..O")),
    "game over": lambda: on_board(read_board("XXX/OO./...")),
    "7x7": lambda: on_board(SEVEN_BY_SEVEN, depth=3, speedups=ALL_SPEEDUPS),
}


class Inspector(Svg):
    def __init__(self, frame):
        super().__init__(frame, SLIDE)
        self.texts = []

    def write(self, text, left, middle, size, color, bold):
        letters = Box(left, middle - size * 0.35, self.measure(text, size, bold), size * 0.7)
        self.texts.append((text, size, letters))


def check_readable(picture):
    frame, canvas = picture.box, Inspector(picture.box)
    picture.draw(canvas)
    assert canvas.texts
    assert canvas.cut_short == []
    scale = min(1024 / frame.width, 768 / frame.height)
    for text, size, letters in canvas.texts:
        assert round(size * scale, 1) >= LEAST_PIXELS, text
        assert frame.holds((letters.x, letters.y)), text
        assert frame.holds((letters.right, letters.bottom)), text
    for (text, _, letters), (other_text, _, other_letters) in combinations(canvas.texts, 2):
        assert not meet(letters, other_letters), (text, other_text)


@pytest.mark.parametrize("name", SEARCHES)
def test_the_slides_and_pictures_of_a_search(name):
    replay = SEARCHES[name]()
    steps = range(0, replay.last_step, 1 + replay.last_step // 50)
    for step in [*thinned(steps, 1000), *replay.cut_steps[:1], replay.last_step]:
        replay.go_to(step)
        picture = slide(replay)
        assert picture.box.width / picture.box.height == pytest.approx(16 / 9)
        check_readable(picture)
        check_readable(replay_picture(replay))


def test_the_chart():
    check_readable(chart_picture(no_growth(), SEVEN_BY_SEVEN, Rules()))
