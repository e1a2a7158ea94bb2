"""Hints and the review."""

from random import Random

import brute
import pytest
from test_clock import node_clock

from ai.grid import Shape
from ai.meter import Meter
from game.board import Board, Player
from game.hints import UNPROVEN, Why, find_hint
from game.review import review


def forks(cells, player):
    return [
        s for s in brute.moves(cells) if len(brute.threats(brute.put(cells, s, player), player)) > 1
    ]


IS_TRUE = {
    Why.WINS: lambda before, after, square: brute.winner(after) == "X",
    Why.BLOCKS: lambda before, after, square: square in brute.threats(before, "O"),
    Why.TWO_THREATS: lambda before, after, square: (
        len(brute.threats(after, "X")) > 1 and not brute.threats(after, "O")
    ),
    Why.FORCES_WIN: lambda before, after, square: brute.value(after, "O") < 0,
    Why.STOPS_FORK: lambda before, after, square: forks(before, "O") and not forks(after, "O"),
    Why.FORESTALLS_FORK: lambda before, after, square: (
        forks(before, "O") and set(brute.threats(after, "X")) - set(forks(after, "O"))
    ),
    Why.HOLDS_DRAW: lambda before, after, square: brute.value(after, "O") == 0,
    Why.HOLDS_OUT: lambda before, after, square: brute.value(before, "X") > 0,
}


def test_on_every_position_the_hint_is_best_and_its_reason_and_labels_are_true():
    reasons = set()
    for cells, _ in brute.unfinished("X"):
        hint, values = (
            find_hint(brute.to_board(cells, "X"), node_clock()),
            brute.move_values(cells, "X"),
        )
        assert hint.squares
        reasons.add(hint.why)
        for square in hint.squares:
            assert values[square] == min(values.values())
            assert IS_TRUE[hint.why](cells, brute.put(cells, square, "X"), square), cells
        for square, value in values.items():
            moves = (cells.count(".") - (abs(value) - 600) + 1) // 2
            assert hint.labels[square] == brute.result(value, "X") + f" in {moves}" * bool(value)
        assert "estimate" not in hint.text
        assert ("O still wins" in hint.text) == (min(values.values()) > 0)
    assert reasons == set(IS_TRUE)


@pytest.mark.parametrize(
    ("cells", "text"),
    [
        ("XX.OO....", "Square 3 wins: it completes your line."),
        ("OO..X...X", "Square 3 blocks O's line. You then win, in 2 moves with this one."),
        (".........", "Every square holds the draw."),
        ("O...X...O", "Square 2, 4, 6 or 8 stops a fork: O must answer your threat instead."),
    ],
)
def test_hints_in_words(cells, text):
    assert find_hint(brute.to_board(cells, "X"), node_clock()).text == text


def test_on_a_large_board_a_hint_says_that_it_is_an_estimate():
    hint = find_hint(Board(Shape(7, 7, 5)), node_clock())
    assert "only an estimate" in hint.text
    assert set(hint.labels.values()) == {UNPROVEN}


@pytest.mark.parametrize(("shape", "free", "games"), [((3, 3, 3), 9, 150), ((4, 4, 3), 8, 10)])
def test_the_review_matches_brute_force_on_random_games(shape, free, games):
    random, mistakes = Random(2), 0
    for _ in range(games):
        cells, player = brute.random_position(random, shape, free)
        board = start = brute.to_board(cells, player, shape)
        squares = []
        while not board.over:
            squares.append(random.choice(board.moves))
            board = board.play(squares[-1])
        *_, judged = review(start, squares, 1e6, True, Meter())
        for index, square in enumerate(squares):
            move, values = judged[index], brute.move_values(cells, player, shape=shape)
            before = brute.result(brute.value(cells, player, shape=shape), player)
            after = brute.result(values[square], player)
            assert (str(move.before), str(move.after), move.mistake) == (
                before,
                after,
                before != after,
            )
            assert list(move.best) == [
                s for s in values if brute.result(values[s], player) == before
            ]
            if move.mistake:
                mistakes += 1
                check_mistake(move, cells, player, shape)
            cells, player = brute.put(cells, square, player), brute.OTHER[player]
    assert mistakes > games / 2


def check_mistake(move, cells, player, shape):
    for line, outcome in ((move.refutation, move.after), (move.better_line, move.before)):
        end = move.board
        for square in line:
            end = end.play(square)
        assert end.over
        assert {None: "draw", player: "win"}.get(end.winner, "loss") == str(outcome)

    def sees_it(depth):
        values = brute.move_values(cells, player, depth, shape)
        own = {square: value if player == "O" else -value for square, value in values.items()}
        return own[move.square] <= -600 if str(move.after) == "loss" else max(own.values()) >= 600

    assert move.depth_to_see == next(depth for depth in range(1, 10) if sees_it(depth))


def test_a_review_that_runs_out_of_time_gives_no_verdict():
    *_, judged = review(Board(Shape(7, 7, 5), Player.O), [25, 1], 0.05, True, node_clock())
    assert [(move.before, move.after, move.mistake) for move in judged.values()] == [
        (None, None, False)
    ] * 2
