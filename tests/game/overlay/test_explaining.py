import pytest
from helpers import ROOT

from game.overlay.explaining import explain, sum_of
from game.readers.boards import read_board
from game.readers.evaluators import read_evaluator


@pytest.mark.parametrize(
    ("name", "board", "expected"),
    [
        ("rules", "OO./.OX/..X", "302 − 201 = 101"),
        ("rules", ".../.../...", "0"),
        ("rules", "XXX/OO./...", "0 − 604 = −604"),
        ("rules", "OOO/XX./X..", "603 − 0 = 603"),
        ("outcome", "XXX/OO./...", "−1"),
        (str(ROOT / "docs" / "centre.py"), "XXX/OO./...", "X wins"),
    ],
)
def test_the_sum_above_the_table(name, board, expected):
    evaluator = read_evaluator(name)
    explanation = explain(evaluator, read_board(board).position)
    assert sum_of(explanation, evaluator) == expected


@pytest.mark.parametrize(
    ("name", "board", "expected"),
    [
        ("outcome", "XXX/OO./...", "X has won, which is worth 1."),
        (
            "playouts",
            "OOO/XX./X..",
            "O has won, which is worth 2, plus 3 for the squares left empty.",
        ),
        ("playouts", "XOX/XOO/OXX", "A draw is worth 0."),
    ],
)
def test_a_finished_game_in_words(name, board, expected):
    explanation = explain(read_evaluator(name), read_board(board).position)
    assert explanation.words == expected
