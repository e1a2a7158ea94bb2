"""The judging, with answers made up here from brute force. No program runs."""

from functools import cache

import brute
import pytest
from helpers import thinned

from game.marking.answers import Answer, Response, trial_boards, unfinished_boards
from game.marking.calling.boards import mirror_images
from game.marking.check import every_game
from game.marking.clues import clue
from game.marking.pruning import matching_search
from game.readers.boards import read_board

RANKS = {"loss": -1, "draw": 0, "win": 1}


def cells_of(board):
    return str(board).replace("/", "")


@cache
def ranks(board):
    values = brute.move_values(cells_of(board), board.to_move)
    return {square: RANKS[brute.result(value, board.to_move)] for square, value in values.items()}


def best(board):
    return max(ranks(board), key=ranks(board).get)


def worst(board):
    return min(ranks(board), key=ranks(board).get)


def place(square):
    return divmod(square - 1, 3)


def answers_of(player, boards=None):
    boards = boards or thinned(unfinished_boards(), 23)
    return [Answer(board, Response(player(board))) for board in boards]


def test_the_boards_are_all_those_in_which_x_began_with_the_fullest_first():
    boards = [cells_of(board) for board in unfinished_boards()]
    assert sorted(boards) == [cells for cells, _ in brute.reachable("X") if brute.moves(cells)]
    assert boards == sorted(boards, key=lambda cells: cells.count("."))
    assert len(boards) == 4520


def test_a_move_is_right_just_if_it_keeps_the_result():
    for board in thinned(unfinished_boards(), 23):
        threats = brute.threats(cells_of(board), board.to_move)
        for square in range(1, 10):
            answer = Answer(board, Response(place(square)))
            right = ranks(board).get(square) == max(ranks(board).values())
            assert (not answer.fault, square in answer.best) == (right, right)
            assert answer.is_slow_win == (right and threats != [] and square not in threats)


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (Response((2, 1)), "played (2, 1), square 8, which turns a draw into a loss"),
        (Response((0, 0)), "returned (0, 0), square 1, which is taken"),
        (Response((-1, -1)), "returned (-1, -1), which is off the board"),
        (Response((1, 5)), "returned (1, 5), which is off the board"),
        (Response((2, 2), changed_the_board=True), "left the board changed"),
    ],
)
def test_the_cause_of_a_fault(response, cause):
    answer = Answer(read_board("XOX/OXX/O.."), response)
    assert answer.fault == cause


@pytest.mark.parametrize("side", "XO")
def test_the_trial_boards_give_a_program_every_reason_to_search_and_to_move(side):
    first, watched, others = trial_boards()[side]
    for cells in first + watched + others:
        assert cells.count(".") % 2 == (side == "X")
        assert brute.result(brute.value(cells, side), side) != "loss"
    free = [square for cells in first for square in brute.moves(cells)]
    assert len(set(free)) == len(free) >= 6
    assert [cells for cells in watched for player in "XO" if brute.threats(cells, player)] == []


def test_mirror_images_are_the_eight_of_a_square():
    corners = {text.index("X") + 1 for text in mirror_images("XO.......")}
    assert (len(mirror_images("XO.......")), corners) == (8, {1, 3, 7, 9})
    assert mirror_images("....X....") == {"....X...."}


@pytest.mark.parametrize("side", "XO")
def test_every_game_is_played_once(side):
    def games(cells, player, squares=()):
        moves = brute.moves(cells)
        if not moves:
            yield squares
        for square in moves[-1:] if player == side else moves:
            after = brute.put(cells, square, player)
            yield from games(after, brute.OTHER[player], (*squares, square))

    played = every_game(side, lambda board, _: board.moves[-1])
    assert sorted(game.squares for game in played) == sorted(games("." * 9, "X"))


@pytest.mark.parametrize(
    ("player", "expected"),
    [
        (lambda board: place(best(board)), ""),
        (lambda board: place(worst(board)), "It always picks the worst move"),
        (
            lambda board: place(best(board) if board.to_move == "X" else worst(board)),
            "It is wrong only when O is to move",
        ),
        # No pattern that we know, so nothing is suggested.
        (lambda board: place(board.moves[0]), ""),
        (lambda board: place(worst(board) if len(board.free) == 4 else best(board)), ""),
    ],
)
def test_a_clue_is_given_only_on_its_evidence(player, expected):
    assert clue(answers_of(player), {}).partition(".")[0] == expected


def test_counts_match_only_if_every_board_has_the_right_one():
    boards = thinned(unfinished_boards(), 23)

    def answer(board, extra=0):
        nodes = brute.tree_size(cells_of(board), board.to_move, 9) + extra
        return Answer(board, Response(place(best(board)), nodes))

    answers = [answer(board) for board in boards]
    assert matching_search(answers) == "minimax"
    answers[-1] = answer(boards[-1], extra=1)
    assert matching_search(answers) is None
