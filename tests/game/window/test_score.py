"""Which score is shown, and resetting it."""

import pytest
from helpers import check_text_fits

from ai.evaluators.rules import Weights
from ai.grid import Shape
from game.board import Board
from game.play.levels import Level
from game.play.options import Options
from game.readers.boards import read_board
from game.window.setup import name_of_o

FIVE = Shape(5, 5, 4)
LOSING = (1, 2, 4)


@pytest.mark.parametrize(
    ("options", "name"),
    [
        (Options(), "Strongest"),
        (Options(pruning=False), "Strongest, no pruning"),
        (Options(seconds=1), "Strongest, less time"),
        (Options(nodes=9), "Strongest, on a budget"),
        (Options(speedups=frozenset()), "Strongest, fewer speed-ups"),
        (Options(Level.HARD, weights=Weights(begun=0)), "Hard, other scoring"),
        (Options(Level.HARD, pruning=False), "Hard"),
    ],
)
def test_an_o_that_may_play_worse_is_named_by_the_cause(options, name):
    assert name_of_o(options, FIVE) == name


def test_a_loss_without_pruning_stays_in_view_when_the_switch_is_flipped_back(window):
    game = window(read_board("OOO../XX.../...../...../X....", k=4), pruning=False)
    assert game.shows("Strongest, no pruning") and game.texts.count("Scored apart:") == 1
    game.play(25)
    assert game.shows("Scored apart: Won 0 · Drawn 0 · Lost 1")
    assert game.press("P").shows("Scored apart: Won 0 · Drawn 0 · Lost 1")
    assert game.press("N").shows("Lost 0") and not game.shows("Scored apart")


def test_the_score_fits_beside_redo(window):
    game = window(Board(FIVE), size=(960, 640), seconds=0.01).play(1).press("U")
    assert game.ui.named("Redo") and game.shows("Scored apart")
    check_text_fits(game)


def test_after_a_change_of_level_the_score_says_whose_it_is(window):
    game = window(level=Level.EASY).play(1).press("L")
    assert game.shows("Medium") and game.shows("Against Easy: Won 0")


def test_a_reset_takes_two_clicks_is_remembered_and_spares_the_other_scores(window, tmp_path):
    game = window(folder=tmp_path).play(*LOSING)
    game.app.session.close()
    game = window(folder=tmp_path).play(*LOSING).press("N")
    game.referee.start_from(read_board("XXX./OOO./..../...."))
    game.referee.play(4)
    game.referee.new_game(Board().shape)
    game.settle().click("Setup").click("Reset")
    assert game.shows("Lost 2") and game.shows("Really reset?")
    game.press("Esc").click("Setup").click("Reset")
    assert game.shows("Lost 2")
    assert game.click("Reset").shows("Lost 0") and game.ui.named("Reset").action is None
    game.app.session.close()
    again = window(folder=tmp_path)
    assert again.shows("Lost 0") and again.press("B").shows("Won 1")


def test_a_game_that_is_finished_again_after_a_reset_counts(window):
    game = window().play(*LOSING).click("Setup").click("Reset").click("Reset").press("Esc")
    assert game.press("U", "Y").shows("Lost 0")
    assert game.press("U").play(4).shows("Lost 1")
