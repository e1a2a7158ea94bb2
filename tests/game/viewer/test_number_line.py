from itertools import combinations, product
from math import inf

import pytest
from recorder import Recorder, meet

from game.kit.geometry import Box
from game.kit.theme import DARK, blend
from game.trees.solving import Exercise
from game.trees.tree import Convention
from game.viewer.number_line import draw_number_line
from game.words import number


@pytest.mark.parametrize("width", [212, 560])
def test_each_marker_stands_at_its_value_and_no_label_touches_another(width):
    box = Box(20, 20, width, 76)
    for alpha, beta in product([-inf, -602, 0.5, 600, inf], repeat=2):
        canvas = Recorder()
        draw_number_line(canvas, box, alpha, beta)
        drawn, theme = canvas.drawn, canvas.theme
        for letter, value, color in (("α", alpha, theme.o), ("β", beta, theme.x)):
            (marker,) = drawn.boxes().colored(color)
            assert drawn.row_of("−∞").nearest(marker.center).text == number(value)
            assert drawn.one(f"{letter} = {number(value)}").color == color
        assert bool(drawn.texts("α and β have")) == (alpha >= beta)
        assert drawn.inside(box) == drawn and not canvas.cut_short
        assert not any(meet(one.box, other.box) for one, other in combinations(drawn.texts(), 2))


@pytest.mark.parametrize(("alpha", "beta", "is_open"), [(2, 3, True), (3, 3, False), (3, 2, False)])
def test_the_gap_is_green_only_while_alpha_is_below_beta(alpha, beta, is_open):
    canvas = Recorder()
    draw_number_line(canvas, Box(20, 20, 560, 76), alpha, beta)
    green = blend(canvas.theme.panel, canvas.theme.good, 0.45)
    assert bool(canvas.drawn.colored(green)) == is_open
    assert bool(canvas.drawn.texts().colored(canvas.theme.bad)) != is_open
    assert bool(canvas.drawn.texts("still matters")) == is_open


@pytest.mark.parametrize(
    ("text", "choices", "words", "is_open"),
    [
        ("[[3],[2,9]]", {}, "α ≥ β, so this node stops", False),
        ("[[3],[3,9]]", {}, "α ≥ β, so this node stops", False),
        ("[[3],[3,9]]", {"strict": True}, "α = β is not enough to stop", True),
        ("[[3],[2,9]]", {"convention": Convention.TEST_FIRST}, "v ≤ α, so this node stops", False),
        ("[[3],[4,9]]", {"convention": Convention.TEST_FIRST}, "still matters", True),
    ],
)
def test_the_window_says_what_the_conventions_own_test_says(window, text, choices, words, is_open):
    game = window().press("F6")
    game.tab.open_exercise(Exercise(text, **choices))
    game.settle().press(*"→" * 8)
    assert game.shows("C1 gives")
    assert game.drawn.one(words).color == (DARK.good if is_open else DARK.bad)
    if "convention" in choices:
        v = game.drawn.texts().where(lambda item: item.text.startswith("v = ") and item.bold)[0]
        assert (v.center[0] > game.drawn.one("α = 3").center[0]) == is_open
