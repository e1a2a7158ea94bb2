"""What a finished game shows and offers."""

import json
import re
from random import Random

import brute
import pygame
import pytest
from helpers import node_clock, thinned

from ai.evaluators.rules import Rules, Weights
from ai.grid import Shape
from game.board import Board, Player
from game.coach.review import review, tally_words
from game.coach.turning_point import game_summary, mistake_words, turning_point
from game.kit.theme import DARK
from game.play.levels import FixedDepth, Level
from game.play.match import GameRecord
from game.readers.boards import read_board

RANK = {"loss": 0, "draw": 1, "win": 2}


def find_turning_point(start, squares, seconds=3):
    found = (turning_point(each) for each in review(start, squares, seconds, False, node_clock()))
    return next(filter(None, found))


def test_a_loss_shows_where_it_turned_and_can_be_tried_again_from_there(window):
    game = window().play(1, 9, 3)
    assert game.shows("Where the game turned")
    assert game.shows("O had two in a line, and at move 5 of the game you did not block it.")
    assert game.shows("3,166 nodes") and game.shows("60,792 nodes")
    assert not game.shows("Move 4")
    game.click("Try again from there")
    assert (game.board, game.match.human_to_move) == ("XO./.O./..X", True)
    assert game.shows("Lost 0")


def test_a_draw_with_no_mistake_says_so(window):
    assert window().play(1, 9, 8, 3, 4).shows("You made no mistake")


@pytest.mark.parametrize("seed", thinned(range(300), 15))
def test_the_turning_point_is_the_players_last_mistake_and_its_words_are_true(seed):
    random = Random(seed)
    cells, player, squares, last = "." * 9, random.choice("XO"), [], None
    start = brute.to_board(cells, player)
    while moves := brute.moves(cells):
        squares.append(random.choice(moves))
        results = {s: brute.result(v, "X") for s, v in brute.move_values(cells, player).items()}
        best = max(results.values(), key=RANK.get)
        if player == "X" and results[squares[-1]] != best:
            last = len(squares), cells, best, tuple(s for s in results if results[s] == best)
        cells, player = brute.put(cells, squares[-1], player), brute.OTHER[player]

    found = find_turning_point(start, squares)
    if brute.winner(cells) == "X":
        assert found.mistake is None or found.mistake.board.to_move == "O"
        return
    if last is None:
        assert found.mistake is None
        return
    move, cells, best, better = last
    assert (found.move, found.mistake.best) == (move, better)
    words = mistake_words(found.mistake, move)
    assert f"move {move} " in words
    assert ("would have won" in words) == (best == "win")
    assert ("completed a line" in words) == bool(brute.threats(cells, "X"))
    if "did not block" in words:
        assert set(brute.threats(cells, "O")) - {squares[move - 1]}


@pytest.mark.parametrize("board", ["XXX/OO./...", "XO./OX./..X", "XO./XO./.OX"])
def test_the_winning_line_is_one_stroke(window, board):
    game = window(read_board(board)).settle()
    line = game.match.board.complete_lines(game.match.board.winner)[0]
    (x1, y1), (x2, y2) = (game.pixel_of(f"Square {square}") for square in (line[0], line[-1]))
    points = [(round(x1 + (x2 - x1) * n / 50), round(y1 + (y2 - y1) * n / 50)) for n in range(51)]
    colors = [pygame.display.get_surface().get_at(point) for point in points]
    assert all(color[0] > DARK.text[0] - 40 and color[2] > DARK.text[2] - 40 for color in colors)


def test_the_ending_shows_at_once_and_its_figures_follow(window):
    start = read_board("....../.OOO../....../..X.../.X..X./......", first=Player.O)
    game = window(start, level=Level.HARD)
    game.until(lambda: game.match.game.over)
    assert game.shows("O wins") and game.shows("Play an O that you can beat")
    assert game.shows("Compared so far: 0 of O's 1 move.")


@pytest.mark.parametrize(
    ("board", "level", "label", "then"),
    [
        ("XX./OO./...", Level.EASY, "Play a stronger O", Level.MEDIUM),
        ("XX./OO./...", FixedDepth(2), "Play a stronger O", Level.PERFECT),
        ("XO./OXX/OXO", Level.PERFECT, "Play an O that you can beat", Level.EASY),
        ("XO./OXX/OXO", Level.HARD, "Play an O that you can beat", Level.MEDIUM),
    ],
)
def test_the_next_step_follows_from_the_result(window, board, level, label, then):
    game = window(read_board(board), level=level).play(3)
    assert game.shows(label)
    game.click("Next step")
    assert (game.referee.options.level, game.board) == (then, ".../.../...")


def test_after_a_loss_the_review_opens_on_the_players_own_mistake(window):
    game = window()
    for square in (1, 2, 3, 5, 9, 8):  # O errs first, at move 2
        game.match.play(square, Level.EASY)
    game.settle().press("V").settle()
    assert game.app.play.review.mistakes == [1, 2, 4]
    assert game.shows("Move 5: X on square 9")


def test_o_says_when_it_has_proved_that_you_can_win(window):
    game = window(read_board("XO./.../...")).settle()
    assert not game.shows("you can force a win")
    game.play(5)
    assert game.shows("O has worked out that you can force a win.")
    game = window(read_board("XO./.../...")).play(3)
    assert not game.shows("O has worked out")


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM, Level.HARD])
def test_a_lower_level_that_is_lost_still_blocks(window, level):
    open_three = read_board("O....../......./......./..XXX../......./......./......O")
    for seed in thinned(range(4), 4):
        game = window(open_three, level=level, seed=seed)
        game.until(lambda game=game: game.match.turns)
        assert game.match.turns[0].square in (23, 27)


def test_no_button_moves_during_a_game(window):
    game, places = window(), []
    for key in "1U124":
        game.press(key).settle()
        places.append([game.pixel_of(name) for name in ("New game", "Undo", "Helper")])
    assert game.match.game.over
    assert places == [sorted(places[0])] * 5


def test_the_level_dialog_explains_the_levels_and_hides_a_row_with_one_choice(window):
    game = window().click("Setup")
    assert game.shows("Medium looks 2 moves ahead") and not game.shows("In a line")
    game.click("Depth −")
    assert game.referee.options.level == FixedDepth(8)
    game = window(Board(Shape(5, 5, 4))).click("Setup")
    assert game.shows("Hard looks 4 moves ahead") and game.shows("In a line")


def test_the_menu_holds_copy_paste_full_screen_and_the_theme(window):
    game = window().play(1)
    for item in ("Copy board", "Light theme", "Full screen"):
        game.click("Menu").click(item)
    game.press("N").click("Menu").click("Paste board")
    assert game.board == "X../.O./..."
    assert game.app.preferences.light and game.app.preferences.fullscreen


def test_a_resumed_games_figures_are_still_for_the_whole_game(window, home):
    window(folder=home).play(1, 9)
    game = window(folder=home).settle()
    assert game.shows("searched again") and game.shows("played")
    game.play(3)
    assert game.shows("3,166 nodes") and game.shows("60,792 nodes")


def test_a_missed_block_is_the_turning_point_even_where_nothing_can_be_proven():
    start = read_board("X.....X/......./......./.OO.OO./......./......./X.....X", k=5)
    found = find_turning_point(start, [2, 25], 0.001)
    assert (found.move, found.mistake.best) == (1, (25,))
    assert "did not block it. Square 25 would have kept you in the game." in mistake_words(
        found.mistake, 1
    )


@pytest.mark.parametrize("own", [{"evaluator": "features"}, {"weights": [100, 300, 700, 2]}])
def test_the_beatable_o_has_the_usual_evaluator_and_the_players_own_is_kept(window, home, own):
    home.mkdir()
    (home / "window.json").write_text(json.dumps({"version": 1, "level": "hard"} | own))
    game = window(read_board("XO./OXX/OXO"), folder=home).play(3).click("Next step")
    assert game.referee.options.evaluator == Rules(Weights(begun=0))
    game.press("Ctrl+Q")
    assert json.loads((home / "window.json").read_text()).items() >= own.items()


def test_a_loss_with_unjudged_moves_is_never_said_to_have_no_mistake():
    start, squares = Board(Shape(7, 7, 5)), [49, 25, 2, 24, 48, 26, 44, 23, 6, 22]
    found = find_turning_point(start, squares, 0.01)
    game = GameRecord(start)
    for square in squares:
        game.play(square, Level.PERFECT)
    heading, words, *_ = game_summary(found, game.turns)
    assert heading == "Too hard to judge"
    assert words.startswith(f"After move {found.lost_by}, O could force a win.")
    *_, judged = review(start, squares, 0.01, False, node_clock())
    assert re.fullmatch(r"\d moves not judged", tally_words(judged.values()))


def test_without_the_overlay_one_line_says_where_the_game_turned(window):
    game = window().press("O").play(1, 9, 3)
    assert game.shows("at move 5 of the game you did not block it.")


def bright_buttons(game):
    boxes = game.drawn.boxes().where(lambda box: box.color == DARK.o and box.box.height > 30)
    return [" ".join(game.drawn.inside(each.box).words) for each in boxes]


def test_a_win_has_the_largest_words_a_true_reason_and_one_bright_button(window):
    game = window(level=Level.MEDIUM, seed=1)
    while not game.match.game.over:
        game.press("H").settle().play(game.app.play.coach.hint.squares[0])
    largest = max(text.size for text in game.drawn.texts())
    headline = game.drawn.where(lambda text: text.size == largest)
    assert " ".join(headline.words) == "You beat Medium with 4 marks"
    slip = game.match.turns[1]
    assert brute.value(str(slip.after).replace("/", ""), "X") < 0
    assert game.shows(f"O went wrong at move 2, on square {slip.square}. It looked 2 moves ahead")
    assert game.shows("and needed 6 to see") and bright_buttons(game) == ["Play a stronger O"]
    tile = game.drawn.where(lambda item: item.box.x > game.box_of("Square 3").right)
    lit = tile.boxes().where(lambda item: item.box.width == pytest.approx(item.box.height))[1]
    assert (sorted(tile.marks().words), tile.marks().inside(lit.box).words) == (["O", "X"], ["O"])
    assert game.click("Thinking time").shows("Without pruning")
    assert game.press("Enter").referee.options.level is Level.HARD


def test_only_a_win_of_yours_throws_confetti_and_then_the_window_rests(window):
    game = window(read_board("XX./OO./...")).click("Square 3")
    game.tick(0.65)
    first = game.box_of("Square 1")
    assert game.drawn.marks().inside(first)[0].center[1] < first.center[1] - 5  # it hops
    assert len(game.drawn.lines().colored(DARK.good)) > 5 and game.ui.animating
    game.tick(2)
    assert not (game.drawn.lines().colored(DARK.good) or game.ui.animating)
    game.press("U").click("Square 9")
    game.until(lambda: game.match.game.over)
    game.tick(0.65)
    assert not game.drawn.lines().colored(DARK.good) and bright_buttons(game) == ["Play again"]
