"""Whole games, driven through real pygame events."""

from dataclasses import replace
from random import Random

import brute
import pygame
import pytest
from helpers import check_text_fits, last_search, thinned

from ai.grid import Shape
from game.board import Board, Player
from game.kit import clipboard
from game.kit.theme import DARK
from game.play.levels import Level
from game.readers.boards import read_board

ENDLESS = {"depth": 12, "pruning": False}


def test_a_game_with_the_mouse_to_a_draw(window):
    game = window().play(1, 2, 7, 6, 9)
    assert game.board == "XXO/OOX/XOX"
    assert game.shows("A draw") and game.shows("Won 0 · Drawn 1 · Lost 0")


def test_a_game_with_the_digits_to_a_loss_and_the_score_runs_on(window):
    game = window()
    for _ in range(2):
        for key in "N124":
            game.press(key).settle()
    assert game.board == "XXO/XO./O.."
    assert game.shows("O wins") and game.shows("Lost 2")


def test_a_win_on_the_last_square_is_a_win(window):
    game = window(read_board("XOX/OXO/OX.")).play(9)
    assert game.shows("You win!")


@pytest.mark.parametrize(
    ("keys", "square"),
    [("Pad7", 1), ("Pad3", 9), ("Enter Enter", 5), ("↑ ↑ ↑ → Enter", 3), ("← ← ↓ Enter", 7)],
)
def test_the_pad_goes_by_position_and_the_arrows_move_a_cursor(window, keys, square):
    game = window().press(*keys.split())
    assert game.match.board.squares_of(Player.X) == (square,)


@pytest.mark.parametrize(
    ("keys", "square"),
    [("1 3 Enter", 13), ("7 Enter", 7), ("3 9 Enter", 9), ("Pad2 Pad0 Enter", 20)],
)
def test_on_a_large_board_a_number_is_typed_and_entered(window, keys, square):
    game = window(Board(Shape(5, 5, 4))).press(*keys.split())
    assert game.match.board.squares_of(Player.X) == (square,)


def test_hovering_previews_a_mark_only_where_one_can_be_made(window):
    game = window().play(1)

    def changed(square):
        pixel, surface = game.pixel_of(f"Square {square}"), pygame.display.get_surface()
        game.point_at((0, 0))
        before = surface.get_at(pixel)
        game.point_at(pixel)
        return surface.get_at(pixel) != before

    assert (changed(2), changed(5)) == (True, False)


def test_clicks_that_mean_nothing_do_nothing(window):
    game = window().play(1)
    first, second = (game.ui.canvas.rect(game.ui.named(f"Square {n}").box) for n in (2, 3))
    game.click("Square 1").click("Square 5").click_at(
        ((first.right + second.left) // 2, first.centery)
    )
    game.click_at((2, 300)).click_at((-5, 9000))
    for button in (2, 3, 4, 5):
        game.click("Square 9", button)
    assert game.board == "X../.O./..."
    game.click("Square 2").click("Square 9").press("8").settle()  # while it thinks
    assert game.board == "XXO/.O./..."
    game.play(4, 9)
    assert game.board == "XXO/XO./O.."


def test_the_board_carries_nothing_but_the_free_squares_numbers(window):
    game = window().play(1, 9)
    area = pygame.Rect(game.ui.canvas.rect(game.ui.named("Square 1").box))
    area.union_ip(game.ui.canvas.rect(game.ui.named("Square 9").box))
    assert [w.text for w in game.ui.canvas.written if area.colliderect(w.rect)] == list("34678")


def test_without_the_overlay_the_board_is_larger_and_p_says_what_it_did(window):
    game = window().play(1)
    after = game.press("O").ui.canvas.rect(game.ui.named("Square 5").box)
    assert 3 * after.height > 0.84 * 700
    assert not game.shows("nodes")
    game.press("P")
    assert game.shows("Pruning is off")


def test_level_board_and_first_move_sit_behind_one_control(window):
    game = window()
    assert game.shows("Perfect · 3×3 · You start") and not game.ui.named("Easy")
    for name in ("Setup", "Easy", "7×7", "5", "O starts", "Done"):
        game.click(name)
    game.settle()
    assert game.shows("Easy · 7×7, 5 in a line · O starts")
    assert (game.match.board.shape, game.board.count("O")) == ((7, 7, 5), 1)


def test_enter_plays_again(window):
    game = window().play(1, 2, 4)
    assert game.shows("Play again")
    game.press("Enter")
    assert game.board == ".../.../..."


def test_a_dead_large_board_is_called_a_draw(window):
    game = window(read_board("XO.X/OXOO/XOX./.XOO", first=Player.O))
    assert game.match.board.free and game.shows("A draw") and game.shows("No line is open")


@pytest.mark.parametrize("key", ["N", "B", "Ctrl+V"])
def test_undo_takes_back_what_replaced_the_game(window, key):
    clipboard.copy("OO./.OX/..X")
    game = window().play(1, 9)
    game.press(key)
    assert game.board != "XO./.O./..X"
    assert game.shows("Undo")
    game.press("U")
    assert game.board == "XO./.O./..X"
    assert game.shows("356 nodes")


def test_speedups_are_kept_for_each_board(window):
    game = window().press("F5").click("More").click("table").click("table").press("F2", "B", "B")
    assert len(game.referee.options.speedups_on(game.match.board.shape)) == 4


def test_the_switch_changes_how_the_computer_plays(window):
    game = window().play(1).press("P").play(9)
    assert game.shows("Pruning off")
    assert not last_search(game).settings.pruning
    game.click("Pruning")
    assert game.referee.options.pruning


def test_pointing_at_a_rule_lights_its_lines(window):
    game = window(read_board("OO./.OX/..X")).press("D")
    assert game.shows("302 − 201 = 101") and not game.shows("nearly complete")
    game.point_at(game.pixel_of("Rule 2"))

    def lit(*squares):
        (x1, y1), (x2, y2) = (game.pixel_of(f"Square {square}") for square in squares)
        return pygame.display.get_surface().get_at(((x1 + x2) // 2, (y1 + y2) // 2))[:3] == DARK.o

    assert [lit(2, 3), lit(5, 8), lit(1, 4), lit(7, 8)] == [True, True, False, False]


def test_undo_and_redo_move_a_whole_turn_and_a_game_counts_once(window):
    game = window().play(1, 2, 4)
    game.press("U")
    assert game.board == "XXO/.O./..."
    assert game.shows("Lost 0")
    game.press("U", "U", "U")
    assert game.board == ".../.../..."
    game.press("Y")
    assert game.board == "X../.O./..."
    assert game.shows("2,788 nodes")
    game.press("Y", "Y", "Y")
    assert game.shows("Lost 1")
    game.press("U").play(7)
    assert game.match.game.undone == []


def test_who_moves_first(window):
    game = window().press("F").settle()
    assert game.board == "O../.../..."
    game.play(5).press("F")
    assert game.shows("You will start the next game") and game.match.game.begun
    game.press("N").settle()
    assert game.board == ".../.../..."


def test_levels_and_depth_by_hand(window):
    def depth_after(*keys):
        return last_search(game.press("N", *keys).play(1)).result.depth

    game = window()
    assert [depth_after(*keys) for keys in ("L", "L", "+", "−−", "L")] == [1, 2, 3, 1, 1]
    game.press("L", "L", "L").click("Setup")
    assert "to the end" in game.texts


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_the_low_levels_can_be_beaten_by_following_the_hints(window, level):
    game = window(level=level, seed=1)
    while game.match.board.winner is None and game.match.game.number < 10:
        if game.match.board.over:
            game.press("N")
        game.press("H").settle().play(game.app.play.coach.hint.squares[0])
    assert game.shows("You win!")


@pytest.mark.parametrize(
    ("key", "board"), thinned([("N", "." * 25), ("U", "." * 25), ("B", "." * 36)], 3)
)
def test_thinking_shows_a_live_count_and_is_cancelled(window, key, board):
    game = window(Board(Shape(5, 5, 4)), **ENDLESS).click("Square 13")
    game.until(lambda: game.shows("nodes so far"))
    game.press(key).settle()
    assert game.board.replace("/", "") == board


def test_a_changed_setting_starts_the_search_again(window):
    game = window(Board(Shape(5, 5, 4)), **ENDLESS).click("Square 13").press("L").settle()
    assert last_search(game).result.depth == 2


def test_move_now(window):
    game = window(Board(Shape(7, 7, 5)).play(25).play(1).play(18), seconds=1000).press("M")
    game.until(lambda: game.match.human_to_move)
    assert game.shows("stopped after ")


def test_play_does_not_wait_for_the_other_setting(window):
    game = window(Board(Shape(4, 4, 4)), depth=15).click("Square 6")
    game.until(lambda: game.match.human_to_move)
    game.click("Square 1" if 1 in game.match.board.moves else "Square 2")
    game.until(lambda: game.match.human_to_move)
    assert not any(each.is_complete for each in game.app.comparisons.found.values())


def test_a_known_first_player_win_is_announced(window):
    assert window(Board(Shape(4, 4, 3))).shows("first player is known to win")
    assert not window(Board(Shape(4, 4, 4))).shows("known to win")
    game = window(Board(Shape(4, 4, 3), Player.O), seconds=0.05)
    game.until(lambda: game.match.human_to_move)
    assert game.shows("first player is known to win")


def test_a_hint_then_labels_and_the_overlay_is_untouched(window):
    game = window().play(1, 2)
    before = dict(game.app.comparisons.found)
    game.press("H").settle()
    assert game.shows("Square 7 blocks O's line.")
    game.press("H")
    assert game.texts.count("loss in 1") == 4
    game.press("H")
    assert not game.shows("blocks")
    assert before == game.app.comparisons.found


def test_on_small_squares_a_hints_labels_are_one_word_that_can_be_read(window):
    board = read_board("XX...../......./..OOO../......./......./......./......X")
    game = window(board, size=(640, 560)).press("H").settle().press("H").settle()
    labels = [written for written in game.ui.canvas.written if written.text == "loss"]
    assert len(labels) == len(board.moves)
    assert min(label.pixels for label in labels) >= 9
    check_text_fits(game)


def test_the_review_marks_the_mistake_and_retry_restores_the_position(window):
    game = window().play(1, 2, 4).press("V").settle()
    assert game.shows("Move 5: X on square 4") and game.shows("Square 7 keeps the draw")
    game.click("Show what follows").tick(10)
    assert game.app.play.review.board.winner is Player.O
    game.click("Try again from here")
    assert (game.board, game.match.board.to_move) == ("XXO/.O./...", Player.X)
    game.play(7, 6, 9).press("N")
    assert game.shows("Won 0 · Drawn 1 · Lost 0")


def test_one_unproven_move_is_singular(window):
    game = window().play(1, 2, 4).press("V").settle()
    judged = game.app.play.coach.judged
    judged[0] = replace(judged[0], before=None)
    game.point_at((0, 0))
    assert game.shows("1 mistake, 1 move not judged")


def test_the_review_shows_what_lay_beyond_the_computers_sight(window):
    game = window(read_board("X../.O./..X"), depth=1).settle()
    while not game.match.board.over:
        values = brute.move_values(game.board.replace("/", ""), "X")
        game.play(min(values, key=values.get))
    game.press("V").settle()
    assert game.shows("O looked 1 move ahead. To see your win, it had to look 4 ahead.")
    game.click("Show what follows").tick(10)
    assert game.shows("move 4, unseen")
    game.click("Try again from here")
    assert (game.board, game.match.board.to_move) == (
        "X../.O./..X",
        Player.O,
    )


@pytest.mark.exhaustive
def test_retry_from_any_move_restores_its_position_and_counts_one_game(window):
    random, game = Random(4), window(level=Level.EASY)
    for _ in range(6):
        while not game.match.board.over:
            game.play(random.choice(game.match.board.moves))
        index = random.randrange(len(game.match.turns))
        expected = game.match.turns[index].before
        assert game.match.score.total() == 1
        game.press("V").settle().press(*"←" * 9, *"→" * index).click("Try again from here")
        assert game.match.board == expected
        game.settle()


def test_copy_and_paste(window):
    game = window().play(1).press("Ctrl+C")
    assert clipboard.paste() == "X../.O./..."
    clipboard.copy("XXX......")
    game.press("Ctrl+V")
    assert game.board == "X../.O./..."
    assert game.shows("Not pasted: 3 X against 0 O cannot arise in play.")
    clipboard.copy("O|O|-\r\n-|O|X\r\n-|-|X")
    game.press("Ctrl+V")
    assert game.board == "OO./.OX/..X"
    clipboard.copy("XO../..../..../....")
    game.press("Ctrl+V")
    assert game.match.board.shape == (4, 4, 4)


def test_a_paste_keeps_the_line_length_of_the_board_in_use(window):
    clipboard.copy("XO../..../..../....")
    game = window(Board(Shape(4, 4, 3))).press("Ctrl+V")
    assert game.match.board.shape.k == 3


def test_an_idle_window_draws_nothing(window):
    game = window().play(1)
    canvas = game.ui.canvas
    game.tick(1)
    assert game.ui.canvas is canvas


def test_copying_hundreds_of_times(window):
    game = window()
    for _ in range(300):
        game.app.play.copy()
    game.press("1").settle()
    assert game.board == "X../.O./..."


def test_the_review_offers_no_overlay_switch_as_it_would_do_nothing(window):
    game = window().play(1, 2, 4)
    game.press("V")
    assert "O" not in game.ui.shortcuts
    game.press("Esc")
    assert "O" in game.ui.shortcuts
