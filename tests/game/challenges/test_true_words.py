"""What a challenge says of a solved game holds for each of many solutions, by brute force."""

from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

import brute
import pytest
from helpers import node_clock, thinned

from game.board import CLASSIC, Player
from game.challenges.challenges import BY_NAME, CHALLENGES
from game.play.opponent import choose_move

LARGE = ("no-opinion", "five-by-five")
WITH_FIXED_REPLIES = [
    each.name for each in CHALLENGES if each.start.shape == CLASSIC or each.name in LARGE
]


class Reply(NamedTuple):
    cells: str  # before it
    square: int


def cells_of(board):
    return str(board).replace("/", "")


@cache
def reply_to(name, board):
    return choose_move(board, BY_NAME[name].options.settings_for(board), node_clock()).result.move


def games(name, board, squares_for, replies=()):
    """The last board of each game, with O's replies in it."""
    if board.over:
        yield board, replies
    elif board.to_move is Player.O:
        reply = Reply(cells_of(board), reply_to(name, board))
        yield from games(name, board.play(reply.square), squares_for, (*replies, reply))
    else:
        for square in squares_for(board):
            yield from games(name, board.play(square), squares_for, replies)


def sensible_games(name, random):
    """X wins or blocks if it can, and otherwise likes squares on its own open lines."""

    def one_square(board):
        cells = cells_of(board)
        urgent = brute.threats(cells, "X", board.shape) or brute.threats(cells, "O", board.shape)

        def promise(square):
            through = [line for line in brute.lines(board.shape) if square - 1 in line]
            marks = ["".join(cells[each] for each in line) for line in through]
            return sum(3 ** line.count("X") for line in marks if "O" not in line)

        return urgent[:1] or [max(board.moves, key=lambda each: promise(each) * random.random())]

    while True:
        yield from games(name, BY_NAME[name].start, one_square)


@cache
def solutions(name):
    """On 3×3 all of them, and on a larger board thirty."""
    challenge = BY_NAME[name]
    if name in LARGE:
        won = (game for game in sensible_games(name, Random(1)) if game[0].winner is Player.X)
        return [replies for _, replies in islice(won, 30)]
    solving = [Player.X, None] if challenge.draw_is_enough else [Player.X]
    every_game = games(name, challenge.start, lambda board: board.moves)
    return [replies for last, replies in every_game if last.winner in solving]


@pytest.mark.parametrize("name", [name for name in WITH_FIXED_REPLIES if name != "one-ahead"])
def test_o_blocks_every_threat_that_it_can_even_when_it_has_lost(name):
    shape = BY_NAME[name].start.shape
    assert solutions(name)
    for replies in solutions(name):
        for cells, square in replies:
            assert square in (brute.threats(cells, "X", shape) or [square]), cells


def test_the_top_level_blocks_too_on_a_clock():
    board = BY_NAME["more-room"].start
    for square in (11, 1, 10):
        board = board.play(square)
    assert reply_to("more-room", board) in (9, 12)


@pytest.mark.parametrize("name", ["fork", *LARGE])
def test_these_are_won_only_by_two_threats_at_once(name):
    for replies in solutions(name):
        assert len(set(brute.threats(replies[-1].cells, "X", BY_NAME[name].start.shape))) > 1


def test_too_late_o_saw_the_loss_and_put_it_off_for_as_long_as_it_could():
    assert "put off the end" in BY_NAME["too-late"].lesson
    for replies in solutions("too-late"):
        for cells, square in replies:
            values = brute.move_values(cells, "O")
            assert values[square] == max(values.values()) < 0


def test_no_opinion_o_took_the_first_safe_square():
    shape = BY_NAME["no-opinion"].start.shape
    for replies in solutions("no-opinion"):
        for cells, square in replies[:-1]:
            assert square == (brute.threats(cells, "X", shape) or brute.moves(cells, shape))[0]


def test_out_of_sight_all_of_os_first_moves_scored_the_same_and_it_took_the_first():
    challenge = BY_NAME["five-by-five"]
    assert "for its first move, all squares scored the same" in challenge.lesson
    for opening in thinned(challenge.start.moves, 4):
        board = challenge.start.play(opening)
        weights = tuple(challenge.options.weights)
        values = brute.move_values(cells_of(board), "O", 2, board.shape, weights)
        assert set(values.values()) == {0}
        assert reply_to("five-by-five", board) == board.moves[0]


@pytest.mark.parametrize(
    ("name", "opening"), [("fork", [4, 1]), ("fork", [6, 3]), ("hold-perfect", [5])]
)
def test_a_tip_that_names_its_moves_solves_the_challenge(name, opening):
    to_play = list(opening)

    def follow_the_tip(board):
        if to_play:
            return [to_play.pop(0)]
        cells = cells_of(board)
        return (brute.threats(cells, "X") or brute.threats(cells, "O") or board.moves)[:1]

    ((last, _),) = games(name, BY_NAME[name].start, follow_the_tip)
    assert last.winner is (None if BY_NAME[name].draw_is_enough else Player.X)
