"""What is said about one particular O, against playing out every game with it."""

import re
from functools import cache
from random import Random

import brute
import pytest
from helpers import InlineWorker, node_clock, thinned

from ai.grid import Shape
from game.board import CLASSIC, Board, Player
from game.challenges.challenges import CHALLENGES
from game.coach.coach import Coach
from game.coach.fixed_replies import ReplySearch, find_missed_chance, fixed_o
from game.coach.hints import find_hint, find_note
from game.play.levels import Level
from game.play.match import GameRecord
from game.play.opponent import choose_move
from game.play.options import Options

BY_NAME = {challenge.name: challenge for challenge in CHALLENGES}
OPPONENTS = [BY_NAME[name].options for name in ("one-ahead", "fork", "budget-minimax")]
OPPONENTS += [Options(level, seed=3) for level in (Level.EASY, Level.HARD)]


def answered(board, options):
    if board.over:
        return board
    return board.play(choose_move(board, options.settings_for(board, 2), node_clock()).result.move)


@pytest.mark.parametrize("options", OPPONENTS)
def test_the_winning_squares_and_the_missed_chance_match_every_game_played_out(options):
    @cache
    def wins(board):
        found = {}
        for square in board.moves:
            after = answered(board.play(square), options)
            if after.winner is Player.X or wins(after):
                found[square] = 1 + min(wins(after).values(), default=0)
        return found

    opponent, random = fixed_o(options, 2, CLASSIC), Random(0)
    for _ in thinned(range(30), 8):
        board, boards = Board(), []
        while not board.over:
            assert ReplySearch(opponent, node_clock()).wins(board, 99) == (wins(board), True)
            square = random.choice(board.moves)
            boards += [board, board.play(square)]
            board = answered(board.play(square), options)
        if board.winner is not Player.X:
            last = [each for each in boards[::2] if wins(each)][-1]
            expected = boards.index(last) + 1, tuple(sorted(wins(last))), True
            assert find_missed_chance(boards, opponent, node_clock()) == expected


@pytest.mark.parametrize("name", ["no-opinion", "five-by-five"])
@pytest.mark.exhaustive
def test_on_a_large_board_following_the_hints_beats_this_o(name, monkeypatch):
    monkeypatch.setattr("game.coach.hints.HINT_SECONDS", 0.3)
    board, options = BY_NAME[name].start, BY_NAME[name].options
    while not board.over:
        hint = find_hint(board, fixed_o(options, 2, board.shape), node_clock())
        assert "No square" not in hint.text
        board = answered(board.play(hint.squares[0]), options)
    assert board.winner is Player.X


def test_a_search_that_runs_out_of_time_does_not_claim_that_there_is_no_win():
    opponent = fixed_o(BY_NAME["budget-minimax"].options, 0, CLASSIC)
    assert ReplySearch(opponent, node_clock()).wins(Board(), 0.001) == ({}, False)


def test_an_o_on_a_clock_or_a_slow_one_is_not_searched_against():
    large = Shape(5, 5, 4)
    assert [fixed_o(Options(level), 0, large) for level in (Level.HARD, Level.PERFECT)] == [
        None
    ] * 2
    assert fixed_o(Options(seconds=0.1, nodes=50), 0, CLASSIC) is None


def test_o_is_said_to_have_erred_exactly_where_it_gave_a_win_away():
    for cells, _ in thinned(list(brute.unfinished("O")), 60):
        before = brute.to_board(cells, "O")
        for square, value in brute.move_values(cells, "O").items():
            note = find_note(before, before.play(square), node_clock())
            assert ("can force a win" in note) == (value < 0)
            assert ("mistake" in note) == (value < 0 <= brute.value(cells, "O"))


def test_the_window_says_so_under_the_board(window):
    game = window().press("Z").click("The fork").settle()
    assert not game.shows("force a win")
    assert game.play(4).shows("O has just made a mistake!")
    assert game.play(1).shows("You can force a win from here.")


def test_a_square_that_was_played_is_never_called_the_missed_one():
    options = BY_NAME["budget-minimax"].options
    boards = [Board(), Board().play(6)]  # the later boards stand for ones that were too hard
    assert find_missed_chance(boards, fixed_o(options, 0, CLASSIC), node_clock()) is None


def test_of_the_squares_that_beat_this_o_a_hint_prefers_those_that_cannot_lose():
    opponent, choices = fixed_o(BY_NAME["one-ahead"].options, 0, CLASSIC), 0
    for cells in [cells for cells, _ in brute.unfinished("X") if cells.count(".") == 7]:
        board, values = brute.to_board(cells, "X"), brute.move_values(cells, "X")
        wins = ReplySearch(opponent, node_clock()).wins(board, 99).moves
        if {values[square] > 0 for square in wins} == {True, False}:
            choices += 1
            assert all(
                values[each] <= 0 for each in find_hint(board, opponent, node_clock()).squares
            )
    assert choices


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM, Level.HARD])
@pytest.mark.parametrize("first", Player)
def test_following_the_hints_never_takes_longer_than_any_of_them_promised(level, first):
    promises = 0
    for seed in thinned(range(24), 4):
        options = Options(level, seed=seed)
        game = GameRecord(Board(to_move=first))
        worker = InlineWorker()
        coach = Coach(worker, game)
        most = 9  # moves that are left to X
        while not game.over:
            if game.board.to_move is Player.O:
                settings = options.settings_for(game.board, game.number)
                game.play(choose_move(game.board, settings, node_clock()).result.move, level)
                continue
            coach.update(game, options, False)
            coach.ask_for_hint()
            while coach.hint is None:
                worker.poll()
            square = Random(seed).choice(coach.hint.squares)
            if said := re.search(r"in (\d) moves", coach.hint.text):
                promises += 1
                most = min(most, int(said[1]))
            assert most > 0, (seed, game.board)
            most -= 1
            game.play(square, level)
    assert promises or first is Player.O
