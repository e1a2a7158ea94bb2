"""Input meant for one screen never acts on the next."""

import pytest

from game.kit.events import DOUBLE_SECONDS


@pytest.fixture
def game(window):
    game = window(depth=1)
    game.hasty = True
    return game


def double_click(game, name, slip=0):
    x, y = game.pixel_of(name)
    return game.click_at((x, y)).click_at((x + slip, y))


@pytest.mark.parametrize("slip", [0, 4])
def test_a_double_click_neither_closes_the_dialog_it_opened_nor_plays_under_it(game, slip):
    assert double_click(game, "Help", slip).shows("This tab")
    game.tick(DOUBLE_SECONDS)
    square = game.press("Esc").pixel_of("Square 4")
    game.click("Menu").click_at(square).click_at((square[0] + slip, square[1]))
    assert (game.ui.dialog, game.board) == (None, ".../.../...")
    game.tick(DOUBLE_SECONDS)
    assert game.click_at(square).match.turns[0].square == 4


def test_enter_twice_closes_a_dialog_and_plays_no_move(game):
    game.press("→").click("Setup").press("Enter", "Enter")
    assert (game.ui.dialog, game.board) == (None, ".../.../...")
    game.tick(DOUBLE_SECONDS)
    assert game.press("Enter").match.turns[0].square == 5


def test_a_control_that_stays_takes_every_quick_press(game):
    double_click(game.press("F6").settle(), "Step").press("→", "→")
    assert game.tab.viewer.replay.step == 4
    assert game.press("Enter").type("1100").tab.field.text == "1100"


def test_a_double_click_on_a_lessons_answer_does_not_answer_the_next_question(game):
    game.press("F3").click("Lesson 5").click("Option 1").click("Next")
    run = game.tab.course.run
    step = run.step
    double_click(game, "Option 0")
    assert (run.step, run.work.mistakes) == (step + 1, 0)
