"""The clock here ticks with the nodes entered, so no test depends on the machine's speed."""

import re
from math import inf

import pytest
from helpers import node_clock

from ai.engine import SearchSettings, Source, search
from ai.grid import Shape
from ai.proofs.solver import SOLVER, Memory, Solver
from ai.speedups import ALL_SPEEDUPS
from ai.thinking import think, whole_variation
from game.board import Board, Player
from game.coach.hints import find_hint
from game.readers.boards import read_board
from game.words import verdict

LONG_WIN = "......./.OX..../..X..../...X.../.O..X../.....O./..O...."  # for X, with five in a line


def board_after(shape, *squares):
    board = Board(Shape(*shape))
    for square in squares:
        board = board.play(square)
    return board


def think_for(board, seconds):
    settings = SearchSettings(speedups=ALL_SPEEDUPS, seconds=seconds)
    return think(board.position, settings, node_clock())


def test_an_easy_position_gets_the_ordinary_search():
    board = board_after((6, 6, 4), 15)
    run, plain = think_for(board, 2), search(board.position, SOLVER)
    assert run.source is Source.SEARCH
    assert (run.result.root_moves, run.result.nodes) == (plain.root_moves, plain.nodes)


def test_a_loss_is_proven_with_its_exact_length():
    board = board_after((6, 6, 4), 9)
    run = think_for(board, 0.4)
    assert (run.source, verdict(run), run.complete) == (Source.PROOF_NUMBERS, "X wins in 7", True)
    for square in whole_variation(run, node_clock()):
        board = board.play(square)
    assert (board.winner, len(board.free)) == ("X", 21)


def test_a_draw_with_five_is_proven():
    run = think_for(board_after((6, 6, 5), 15), 0.02)
    assert (run.source, verdict(run)) == (Source.PROOF_NUMBERS, "draw with best play")
    assert (run.cannot_lose, run.result.nodes) == (False, 0)
    assert run.nodes > 0


@pytest.mark.parametrize("winner", Player)
def test_a_win_is_reported_before_its_length_is_known(winner):
    text = LONG_WIN if winner is Player.X else LONG_WIN.translate(str.maketrans("XO", "OX"))
    board = read_board(text, k=5, first=winner)
    run = think_for(board, 0.02)
    assert (run.proven, run.complete, run.cannot_lose) == (False, False, True)
    assert run.result.value * (1 if winner is Player.O else -1) >= 600
    assert verdict(run).startswith(f"{winner} wins in at most ")


def test_a_loss_is_reported_before_its_length_is_known():
    run = think_for(board_after((6, 6, 4), 9), 0.008)
    assert (run.proven, run.cannot_lose, run.bound) == (False, False, "upper")
    assert -621 <= run.result.value <= -600
    assert verdict(run).startswith("X wins in at most ")


def test_analyze_says_so_when_a_win_is_found(cli, monkeypatch):
    monkeypatch.setattr(
        "game.cli.analyze.think", lambda *question: think(*question[:2], node_clock())
    )
    words = ("analyze", LONG_WIN, "--line", 5, "--time", 0.02)
    found = cli(*words, "--json").json
    assert (found["proven"], found["cannot_lose"]) == (False, True)
    assert found["value"] <= -600
    [best] = [move for move in found["moves"] if move["square"] == found["move"]]
    assert (best["value"], best["bound"]) == (found["value"], "upper")
    said = cli(*words).out
    assert f"{-found['value']} (X wins in at most " in said
    assert "value ≤" in said and "The win is proven." in said


def test_a_hint_says_so_when_a_win_is_found(monkeypatch):
    monkeypatch.setattr("game.coach.hints.HINT_SECONDS", 0.04)
    hint = find_hint(read_board(LONG_WIN, k=5), None, node_clock())
    [square] = hint.squares
    assert re.fullmatch(rf"Square {square} forces a win in at most \d+ moves\.", hint.text)
    assert str(hint.prospects[square]) == "win"


def test_an_unproven_run_keeps_to_the_clock_and_claims_nothing():
    run = think_for(board_after((7, 7, 5), 25, 1, 17), 0.01)
    assert 0.009 < run.seconds <= 0.011
    assert (run.proven, run.complete, run.cannot_lose) == (False, False, False)
    assert verdict(run) == f"estimate at depth {run.result.depth}"


def test_half_a_proof_shows_that_the_move_cannot_lose():
    board = board_after((7, 7, 5), 1, 25, 7)
    run = think_for(board, 0.02)
    assert (run.proven, run.cannot_lose, abs(run.result.value) < 600) == (False, True, True)
    opponent = Solver(board.play(run.result.move).position, Memory(node_clock()))
    opponent.ask(1)
    assert opponent.upper <= 0


def test_an_estimate_of_one_losing_move_is_not_taken_for_the_positions_value(monkeypatch):
    board = board_after((7, 7, 5), 23, 1, 24, 7, 25)  # O must block the three
    monkeypatch.setattr(Solver, "solve", lambda *_: False)
    monkeypatch.setattr(Solver, "favourite", lambda _: 49)
    monkeypatch.setattr("ai.thinking.ORDINARY_SEARCH_ENDS", 0)
    monkeypatch.setattr("ai.thinking.DEEPENING_ENDS", 0.5)
    run = think_for(board, 0.2)
    assert (run.source, run.proven) == (Source.SEARCH, False)
    assert run.result.move != 49


def test_a_hurried_search_still_has_a_move():
    board, monitor = board_after((7, 7, 5), 25, 1, 17), node_clock()
    monitor.hurried = True
    run = think(board.position, SearchSettings(speedups=ALL_SPEEDUPS, seconds=inf), monitor)
    assert run.result.move in board.moves
    assert run.nodes < 500
