"""Cut, or go on?"""

from math import isinf

import brute
import pytest
from helpers import finished
from hypothesis import given
from hypothesis import strategies as st

from game.kit.theme import DARK, blend
from game.trees.readers import read_tree
from game.viewer.question import Question, next_question

leaves = st.integers(-3, 3)
trees = st.lists(
    st.recursive(leaves, lambda below: st.lists(below, min_size=1, max_size=3), max_leaves=8),
    min_size=1,
    max_size=3,
)


@given(trees, st.booleans())
def test_every_real_decision_is_asked_with_an_independent_searchs_answer(tree, strict):
    steps, _ = brute.alpha_beta(brute.with_names(read_tree(str(tree))), strict=strict)
    replay = finished(str(tree), strict=strict)
    wanted = {}
    for step, (_, event, alpha, beta, _) in enumerate(steps[:-1]):
        limit = beta if replay.node_of(replay.at(step).node).maximizing else alpha
        if event == "update" and steps[step + 1][1] != "return" and not isinf(limit):
            wanted[step] = steps[step + 1][1] == "cut"
    asked = {}
    step = -1
    while (step := next_question(replay, step + 1)) is not None:
        asked[step] = Question(step).is_cut(replay)
    assert asked == wanted


def gives_the_answer_away(game):
    colors = [DARK.good, DARK.bad]
    colors += [blend(DARK.panel, color, 0.45) for color in colors]
    return any(game.drawn.colored(color) for color in colors) or game.shows("cannot matter")


def test_the_answer_is_hidden_until_it_is_given_and_then_marked(window):
    game = window().press("F6").settle().press("A")
    assert game.shows("At C, MIN has α = 3 and β = 2. Cut, or go on?")
    assert not gives_the_answer_away(game) and not game.ui.named("Next cut-off")
    game.press("K")
    assert (
        game.shows("✓ Right: cut.") and game.shows("2 nodes saved") and game.shows("1 of 1 right")
    )
    game.click("Next question").click("Cut")
    assert game.shows("✗ The answer is: go on. At D, MIN has α = 3 and β = 14. So α ≥ β is false")
    game.press("PageDown", "PageDown")
    assert game.shows("The answer: go on.") and game.shows("last question. 1 of 2 right")
    assert game.click("Done").ui.named("Step")


def test_it_asks_from_the_present_step_and_says_when_nothing_is_left(window):
    game = window().press("F6").settle().press("C", "A")
    assert game.shows("At D, MIN has α = 3 and β = 14.")
    assert game.press("Esc", "End", "←", "A").shows("no node has a cut-off to decide")
    assert game.press("End", "A").shows("At C,")
    assert game.press("Esc", "P").settle().ui.named("Ask me").action is None


def test_with_test_first_it_gives_v_and_the_bound_that_is_tested(window):
    game = window().press("F6").settle().click("More").click("Conventions").click("Test first")
    assert game.settle().press("A").shows("At C, MIN has v = 2 and α = 3. Cut, or go on?")
    assert not gives_the_answer_away(game) and not game.shows("comes first")
    game.press("K", "→")  # here the node goes on, and a β that had moved would say so
    assert (
        game.shows("At D, MIN has v = 14") and not game.shows("β = 14") and not game.shows("β 14")
    )
    assert game.press("G").shows("β = 14")


@pytest.mark.parametrize("key", ["K", "G"])
def test_it_asks_about_a_real_game_too(window, key):
    game = window().play(1).press("F4").settle().press("←", "A")
    assert game.shows("After O takes square 7, X has α = 0 and β = −600.")
    assert game.press(key).shows("✓ Right: cut." if key == "K" else "✗ The answer is: cut.")
