"""Every figure and sentence of the card, and the tree's blue share, worked out again on strings."""

import re
from dataclasses import replace
from math import inf
from random import Random

import brute
import pytest
from helpers import node_clock, thinned

from ai.engine import SearchSettings
from ai.recording.subtrees import searched_tree
from ai.speedups import ALL_SPEEDUPS
from game.board import Board, make_shape
from game.overlay import comparison as comparing
from game.overlay.branches import branches_of, clearest, explain_branch
from game.overlay.figures import Cost, figures_of_game, figures_of_move
from game.play.opponent import Decision, choose_move

JARGON = re.compile(r"\bpl(y|ies)\b|horizon|refut|−\d")


@pytest.fixture(autouse=True)
def one_timing(monkeypatch):
    monkeypatch.setattr(comparing, "REPEAT_SECONDS", 0)


def compared(board, settings):
    run = choose_move(board, settings, node_clock())
    quick_part = comparing.compare(Decision(board, settings, run, run.result.move), node_clock())
    return comparing.time_in_turns(quick_part, node_clock())


def pruned_search(cells, player, depth, shape, alpha=-inf, beta=inf):
    """The value, the nodes, and the moves that were tried."""
    moves = brute.moves(cells, shape) if depth else []
    if not moves:
        return brute.score(cells, shape), 1, []
    values, nodes = [], 1
    for move in moves:
        child = brute.put(cells, move, player)
        value, below, _ = pruned_search(child, brute.OTHER[player], depth - 1, shape, alpha, beta)
        values.append(value)
        nodes += below
        if player == "O":
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha >= beta:
            break
    return max(values) if player == "O" else min(values), nodes, moves[: len(values)]


def check_claim(text, after, true_values, square, depth, shape):
    """What the sentence says of the reply is true of that reply's full minimax value."""
    reply = int(re.search(r"your reply on square (\d+)", text)[1])
    replied = brute.put(after, reply, "X")
    worth = brute.value(replied, "O", depth - 2, shape)
    earlier = {move: value for move, value in true_values.items() if move < square}
    rival = max(earlier, key=earlier.get)
    assert worth <= earlier[rival]  # so skipping the other replies is safe
    assert re.findall(r"square (\d+)", text)[2:] in ([], [str(rival)])
    to_the_end = depth > after.count(".")
    claims = {
        "win you the game": brute.winner(replied, shape) == "X",
        "let you force a win": worth <= -600 < earlier[rival],
        "gives O a draw": to_the_end and worth <= 0 == earlier[rival],
        "gives O a win": to_the_end and worth <= 0 < earlier[rival],
        "at least as soon": worth <= earlier[rival] <= -600,
        "any sooner": earlier[rival] >= 600,
        "no win in sight": not to_the_end and worth < 600 <= earlier[rival],
        "look no better": not to_the_end and abs(earlier[rival]) < 600,
    }
    assert [claims[words] for words in claims if words in text] == [True], text
    return reply


def check_branches(comparison, cells, depth, shape):
    true_values, alpha = brute.move_values(cells, "O", depth, shape), -inf
    branches = branches_of(comparison)
    assert list(branches) == list(true_values)
    for square, branch in branches.items():
        after = brute.put(cells, square, "O")
        _, nodes, tried = pruned_search(after, "X", depth - 1, shape, alpha)
        size = brute.tree_size(after, "X", depth - 1, shape)
        replies = brute.moves(after, shape) if depth > 1 else []
        text = explain_branch(comparison, branch)
        assert not JARGON.search(text)
        saving = re.search(r"([\d,]+) nodes? instead of ([\d,]+)", text)
        assert (saving.groups() if saving else None) == (
            (f"{nodes:,}", f"{size:,}") if nodes < size else None
        )
        if not replies:
            assert ("game is over" in text) == (not brute.moves(after, shape))
            assert ("looks no further" in text) == bool(brute.moves(after, shape))
        elif true_values[square] <= alpha:
            assert check_claim(text, after, true_values, square, depth, shape) == tried[-1]
            assert ("skipped your other replies" in text) == (len(tried) < len(replies))
            assert ("No other reply was left" in text) == (len(tried) == len(replies))
        else:
            value = true_values[square]
            assert ("O could force a win" in text) == (value >= 600)
            assert ("you could force a win" in text) == (value <= -600)
            assert ("a draw" in text) == (value == 0 and depth >= cells.count("."))
            assert ("first" in text) == (alpha == -inf)
        if replies:
            assert f"All {size:,} nodes" in explain_branch(comparison, branch, pruning=False)
        alpha = max(alpha, true_values[square])

    cut = [branch for branch in branches.values() if branch.cut_off]
    if cut:
        assert clearest(branches) in cut
        assert 2 * clearest(branches).saved >= max(branch.saved for branch in cut)


def check_tree(comparison, cells, depth, shape):
    for square, move in comparison.whole.children.items():
        after = brute.put(cells, square, "O")
        for reply, below in move.children.items():
            assert below.nodes == brute.tree_size(
                brute.put(after, reply, "X"), "O", depth - 2, shape
            )
    half = comparison.searched.first(comparison.searched.nodes // 2)
    assert half.nodes == 1 + sum(child.nodes for child in half.children.values())


def check_card(cells, depth, shape=brute.CLASSIC):
    depth = min(depth, cells.count("."))
    comparison = compared(brute.to_board(cells, "O", shape), SearchSettings(depth=depth))
    _, checked, _ = pruned_search(cells, "O", depth, shape)
    size = brute.tree_size(cells, "O", depth, shape)
    figures = figures_of_move(comparison, True, {})
    assert figures.pruned.beside.split()[0] == f"{checked:,}"
    assert figures.minimax.beside.split()[0] == f"{size:,}"
    assert (figures.pruned.share, figures.minimax.share) == (checked / size, 1)
    assert figures.headline.startswith("Same move, " if checked < size else "Nothing to skip")
    assert bool(figures.note) == (2 * checked >= size)
    check_branches(comparison, cells, depth, shape)
    check_tree(comparison, cells, depth, shape)


@pytest.mark.parametrize("depth", [1, 2, 4, 9])
def test_every_3x3_position(depth):
    for cells, _ in thinned(brute.unfinished("O")[::-1], 83):
        check_card(cells, depth)


@pytest.mark.parametrize("shape", [(4, 4, 3), (4, 4, 4), (5, 5, 4), (6, 6, 4), (7, 7, 5)], ids=str)
def test_seeded_larger_positions(shape):
    random = Random(shape[0])
    for free, depth in thinned([(12, 3), (7, 7), (14, 2), (9, 4), (15, 3), (6, 6)] * 2, 12):
        cells, player = brute.random_position(random, shape, free)
        if player == "X":
            cells = cells.translate(str.maketrans("XO", "OX"))
        check_card(cells, depth, shape)


def timed_at(comparison, quick, slow):
    pruned, minimax = comparison.pruned, comparison.minimax
    return comparison._replace(
        pruned=replace(pruned, seconds=quick), minimax=replace(minimax, seconds=slow)
    )


CORNERS = Board().play(1).play(5).play(9)


@pytest.mark.parametrize(
    ("quick", "slow", "pruning", "headline"),
    [
        (0.00204, 0.0404, True, "Same move, 20× faster with pruning"),
        (0.00204, 0.0404, False, "Same move, 20× slower without pruning"),
        (0.00009, 0.0404, True, "Same move, 66% fewer nodes with pruning"),
        (0.002, 0.0021, True, "Same move, 66% fewer nodes with pruning"),
    ],
)
def test_the_ratio_is_that_of_the_times_shown_and_needs_times_that_can_be_measured(
    quick, slow, pruning, headline
):
    comparison = timed_at(compared(CORNERS, SearchSettings()), quick, slow)
    assert figures_of_move(comparison, pruning, {}).headline == headline


def test_a_search_that_is_still_counting_never_looks_like_the_faster_one():
    comparison = timed_at(compared(CORNERS, SearchSettings()), 0.5, 9)
    comparison = comparison._replace(minimax=None)
    early, late = (figures_of_move(comparison, True, {False: Cost(500, s)}) for s in (0.4, 0.6))
    assert early.minimax == ("…", "500 so far", 500 / 1053)
    assert (late.minimax.figure, late.headline) == (
        "600 ms…",
        "Without pruning, it is still counting…",
    )


def test_searches_that_disagree_are_never_called_the_same():
    comparison = compared(CORNERS, SearchSettings())
    wrong = replace(comparison.minimax.result, value=7)
    comparison = comparison._replace(minimax=replace(comparison.minimax, result=wrong))
    assert figures_of_move(comparison, True, {}).headline == "The two searches disagree"


@pytest.mark.parametrize("most", [*thinned([1000, 5000, 40_000], 3), 3609, 3610])
def test_after_speedups_the_depth_is_the_greatest_that_minimax_can_manage(monkeypatch, most):
    monkeypatch.setattr(comparing, "ABOUT_A_MILLION", most)
    cells = "." * 9
    comparison = compared(brute.to_board(cells, "O"), SearchSettings(speedups=ALL_SPEEDUPS))
    depth = max(d for d in range(1, 7) if brute.tree_size(cells, "O", d) <= most)
    figures = figures_of_move(timed_at(comparison, 0.001, 0.022), True, {})
    assert figures.headline == f"Looking {depth} moves ahead is 22× faster with pruning"
    square = comparison.decision.square
    assert re.fullmatch(
        rf"O's real search \(speed-ups, .*s\) proved a draw and played square {square}.",
        figures.note,
    )
    check_branches(comparison, cells, depth, brute.CLASSIC)


def test_the_counted_tree_is_the_one_that_minimax_searches():
    def counts(tree):
        return tree.nodes, [(move, counts(child)) for move, child in tree.children.items()]

    board = Board(make_shape(4, 4, 3)).play(6).play(1).play(7)
    comparison = compared(board, SearchSettings(depth=3, root_order=board.moves[::-1]))
    minimax = replace(comparison.pruned.settings, pruning=False)
    searched, _ = searched_tree(board.position, minimax, node_clock())
    assert counts(comparison.whole) == counts(searched)


def test_a_games_nodes_hold_every_move_even_before_all_are_timed():
    boards = CORNERS, CORNERS.play(2).play(8)
    first, second = (timed_at(compared(b, SearchSettings()), 0.001, 0.005) for b in boards)
    total = f"{1053 + brute.tree_size('XO..O..XX', 'O', 9):,} nodes"
    figures = figures_of_game([first, second], 2)
    assert figures.headline == "This game: 5.0× faster with pruning"
    assert figures.minimax == ("10 ms", total, 1)
    first = first._replace(minimax=None)
    figures = figures_of_game([first, second], 2)
    assert figures.minimax == ("…", total, 1)
    assert figures.headline.endswith("fewer nodes with pruning")
    assert figures.note == "Timed so far: 1 of O's 2 moves."


def test_times_that_were_not_taken_in_turns_give_no_ratio():
    comparison = timed_at(compared(CORNERS, SearchSettings(pruning=False)), 0.001, 0.005)
    comparison = comparison._replace(minimax=None)
    assert (
        figures_of_move(comparison, False, {}).headline == "Same move, 66% fewer nodes with pruning"
    )
