import brute
import pytest
from helpers import node_clock

from ai.grid import Shape
from game.board import Board, Player
from game.coach.hints import UNPROVEN, Why, find_hint


def labels_of(hint):
    return {square: str(prospect) for square, prospect in hint.prospects.items()}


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


@pytest.mark.exhaustive
def test_on_every_position_the_hint_is_best_and_its_reason_and_labels_are_true():
    reasons = set()
    for cells, _ in brute.unfinished("X"):
        hint, values = (
            find_hint(brute.to_board(cells, "X"), None, node_clock()),
            brute.move_values(cells, "X"),
        )
        assert hint.squares
        reasons.add(hint.why)
        for square in hint.squares:
            assert values[square] == min(values.values())
            assert IS_TRUE[hint.why](cells, brute.put(cells, square, "X"), square), cells
        for square, value in values.items():
            moves = (cells.count(".") - (abs(value) - 600) + 1) // 2
            label = f"{brute.result(value, 'X')} in {moves}" if value else "draw"
            assert str(hint.prospects[square]) == label
        assert "estimate" not in hint.text
        assert ("O still wins" in hint.text) == (min(values.values()) > 0)
    assert reasons == set(IS_TRUE)


@pytest.mark.parametrize(
    ("cells", "text"),
    [
        ("XX.OO....", "Square 3 wins: it completes your line."),
        ("OO..X...X", "Square 3 blocks O's line. It also forces a win in 2 moves."),
        (".........", "Every square holds the draw."),
        ("O...X...O", "Square 2, 4, 6 or 8 stops a fork: O must answer your threat instead."),
    ],
)
def test_hints_in_words(cells, text):
    assert find_hint(brute.to_board(cells, "X"), None, node_clock()).text == text


def test_on_a_large_board_a_hint_says_that_it_is_an_estimate(monkeypatch):
    monkeypatch.setattr("game.coach.hints.HINT_SECONDS", 0.04)
    hint = find_hint(Board(Shape(7, 7, 5), Player.O).play(25).play(1).play(17), None, node_clock())
    assert "only an estimate" in hint.text
    assert set(labels_of(hint).values()) == {UNPROVEN}


def test_a_hint_says_when_its_square_is_proven_not_to_lose(monkeypatch):
    monkeypatch.setattr("game.coach.hints.HINT_SECONDS", 0.06)
    board = Board(Shape(7, 7, 5), Player.O).play(1).play(25).play(7)
    assert "proven not to lose" in find_hint(board, None, node_clock()).text


def test_every_opening_square_is_labelled():
    hint = find_hint(Board(Shape(6, 6, 4)), None, node_clock())
    assert hint.text == "Square 15, 16, 21 or 22 forces a win in 6 moves."
    assert [labels_of(hint)[square] for square in (1, 2, 9)] == [
        "loss in 7",
        "loss in 10",
        "win in 8",
    ]
    assert labels_of(hint)[36] == "loss in 7"


def test_a_square_whose_length_is_not_proven_in_time_still_says_who_wins(monkeypatch):
    monkeypatch.setattr("game.coach.hints.HINT_SECONDS", 0.08)
    labels = labels_of(find_hint(Board(Shape(6, 6, 4)), None, node_clock()))
    assert labels[9] == "win"


def test_a_hint_from_the_book_says_so(monkeypatch):
    monkeypatch.setattr("game.coach.hints.HINT_SECONDS", 0.01)
    board = Board(Shape(6, 6, 4), Player.O).play(2)
    hint = find_hint(board, None, node_clock())
    assert hint.text.endswith("forces a win in 10 moves. This is from the opening book.")


def test_with_five_in_a_line_every_square_gets_a_verdict():
    board = Board(Shape(6, 6, 5)).play(15).play(22).play(16).play(14)
    hint = find_hint(board, None, node_clock())
    assert hint.why is Why.HOLDS_DRAW
    assert UNPROVEN not in labels_of(hint).values()
