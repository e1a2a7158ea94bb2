"""What the Play tab draws, where, and in which colour."""

import brute
import pytest

from ai.grid import Shape
from game.board import Board
from game.kit.theme import DARK
from game.play.levels import Level
from game.readers.boards import read_board


def on_square(game, square):
    return game.drawn.inside(game.box_of(f"Square {square}"))


def squares_with(game, text):
    return [square for square in range(1, 10) if text in on_square(game, square).words]


def test_each_mark_lies_on_its_square_in_its_players_colour(window):
    game = window().play(1, 6)
    game.point_at((0, 0))
    for square, letter in enumerate(game.board.replace("/", ""), 1):
        marks = [(mark.text, mark.color) for mark in on_square(game, square).marks()]
        assert marks == {"X": [("X", DARK.x)], "O": [("O", DARK.o)], ".": []}[letter]
    one, two, four = (game.box_of(f"Square {square}") for square in (1, 2, 4))
    assert (two.x > one.x, two.y, four.x, four.y > one.y) == (True, one.y, one.x, True)


def test_a_hint_stars_its_square_and_then_labels_each_in_its_colour(window):
    game = window(read_board("XX./OO./...")).press("H").settle()
    assert squares_with(game, "★") == [3]
    game.press("H")
    labels = {n: on_square(game, n).texts().where(lambda t: len(t.text) > 1) for n in (3, 6, 9)}
    assert {n: (found[0].text, found[0].color) for n, found in labels.items()} == {
        3: ("win in 1", DARK.good),
        6: ("draw", DARK.text),
        9: ("loss in 1", DARK.bad),
    }


def test_the_review_labels_the_mistake_and_the_better_square(window):
    game = window().play(1, 2, 4)
    four, seven = game.box_of("Square 4"), game.box_of("Square 7")
    drawn = game.press("V").settle().drawn
    assert four.holds(drawn.one("mistake").center) and drawn.one("mistake").color == DARK.bad
    assert seven.holds(drawn.one("better").center) and drawn.one("better").color == DARK.good
    assert game.press("←").shows("Move 4: O on square 3")


def test_the_turning_point_shows_the_board_before_the_mistake_with_the_block_starred(window):
    game = window().play(1, 9, 3)
    card = game.drawn.where(lambda item: item.box.x > game.box_of("Square 3").right)
    assert sorted(card.marks().words) == ["O", "O", "X", "X"]
    (upper, lower), star = sorted(o.center for o in card.marks("O")), card.one("★").center
    assert star == pytest.approx((lower[0], 2 * lower[1] - upper[1]), abs=3)


def test_the_list_ticks_the_solved_challenge_and_no_other(window):
    game = window().press("Z").click("Short sight").play(1, 4, 7).press("Z")
    assert game.box_of("Short sight").holds(game.drawn.one("✓").center)


def test_a_typed_number_shows_its_square_and_that_enter_plays_it(window):
    game = window(Board(Shape(5, 5, 4)), depth=1)
    game.point_at(game.pixel_of("Square 25"))
    for digit, square in [("1", 1), ("3", 13)]:
        game.press(digit)
        assert game.box_of(f"Square {square}").holds(game.drawn.one("Enter").center)
        assert on_square(game, square).marks("X") and game.shows(f"Enter plays square {square}.")
    assert not game.press("Enter").settle().shows("taken")
    assert game.press("1", "3").shows("Square 13 is taken.") and "Enter" not in game.texts


@pytest.mark.parametrize("keys", ["6 Enter B B B B", "6 B B B B", "6 N", "6 Enter U", "6 Z"])
def test_a_typed_square_does_not_outlive_its_board(window, keys):
    game = window(Board(Shape(4, 4, 4)), level=Level.EASY)
    for key in keys.split():
        game.press(key).settle()
    if game.ui.dialog:
        game.click("Short sight")
    game.point_at((0, 0))
    assert not game.shows("Enter plays") and not on_square(game, 6).marks()


def test_the_review_lists_every_move_with_its_verdict_and_a_click_goes_there(window):
    game = window().play(1, 2, 4).press("V").settle()
    rows = [game.drawn.inside(game.box_of(f"Move {move}")).words for move in range(1, 7)]
    assert rows[3:] == [
        ["4. O on 3", "keeps the draw"],
        ["5. X on 4", "✗ throws away a draw"],
        ["6. O on 7", "wins the game"],
    ]
    assert game.click("Move 2").shows("Move 2: O on square 5")
    assert not game.ui.named("Show a better way")


def test_the_reviews_better_line_is_best_play_from_the_better_square(window):
    game = window().play(1, 2, 4)
    boxes = {square: game.box_of(f"Square {square}") for square in range(1, 10)}
    game.press("V").settle().click("Show a better way")
    assert game.shows("Move 5: square 7 instead")
    cells = "XXO.O...."
    for move, player in zip(range(5, 10), "XOXOX", strict=True):
        label = game.drawn.one(f"move {move}")
        (square,) = [square for square in boxes if boxes[square].holds(label.center)]
        cells = brute.put(cells, square, player)
        assert game.drawn.inside(boxes[square]).marks(player)
        assert brute.value(cells, brute.OTHER[player], 9) == 0
    assert game.click("Show a better way").shows("Move 5: X on square 4")


@pytest.mark.parametrize(
    ("size", "is_stacked"),
    [((960, 1040), True), ((720, 850), True), ((640, 700), False), ((1120, 700), False)],
)
def test_in_a_window_snapped_to_half_the_screen_the_overlay_is_under_the_board(
    window, size, is_stacked
):
    game = window(size=size)
    assert (game.drawn.one("Thinking time").box.y > game.box_of("Square 9").bottom) == is_stacked
