"""Every figure and sentence beside the tree, and its blue share, worked out again on strings."""

import re
from math import inf
from random import Random

import brute
import pytest
from helpers import compared, thinned

from ai.speedups import ALL_SPEEDUPS
from game.overlay.branches import branches_of, clearest, explain_branch
from game.overlay.comparison import Algorithm
from game.overlay.figures import figures_at_a_depth
from game.play.levels import FixedDepth

JARGON = re.compile(r"\bpl(y|ies)\b|horizon|refut|−\d")
MOST_WORDS = 18  # in a sentence


def check_is_short(text):
    sentences = text.split(". ")
    assert len(sentences) <= 2 and not JARGON.search(text), text
    assert all(len(sentence.split()) <= MOST_WORDS for sentence in sentences), text


def pruned_search(cells, player, depth, shape, alpha=-inf, beta=inf, order=None):
    """The value, the nodes, and the moves that were tried."""
    moves = (order or brute.moves(cells, shape)) if depth else []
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


def order_of(comparison, cells, depth, shape):
    """Reading order, unless O faces two threats. Then the blocks come first."""
    threats = set(brute.threats(cells, "X", shape))
    if depth == 1 or len(threats) < 2 or brute.threats(cells, "O", shape):
        return brute.moves(cells, shape)
    order = list(comparison.whole.children)
    assert set(order[: len(threats)]) == threats and sorted(order) == brute.moves(cells, shape)
    return order


def check_claim(text, after, true_values, square, depth, shape):
    """What the sentence says of the reply is true of that reply's full minimax value."""
    reply = int(re.search(r"your reply on (\d+)", text)[1])
    replied = brute.put(after, reply, "X")
    worth = brute.value(replied, "O", depth - 2, shape)
    earlier = dict(list(true_values.items())[: list(true_values).index(square)])
    rival = max(earlier, key=earlier.get)
    assert worth <= earlier[rival]  # so skipping the other replies is safe
    assert re.findall(r"square (\d+)", text) == [str(square)]
    to_the_end = depth > after.count(".")
    claims = {
        "wins the game": brute.winner(replied, shape) == "X",
        "forces a win.": worth <= -600 < earlier[rival],
        "the draw that O has already": to_the_end and worth <= 0 == earlier[rival],
        "O could win elsewhere": to_the_end and worth <= 0 < earlier[rival],
        "also forces a win": worth <= earlier[rival] <= -600,
        "no quicker win": earlier[rival] >= 600,
        "no win in sight": not to_the_end and worth < 600 <= earlier[rival],
        "makes it no better": not to_the_end and abs(earlier[rival]) < 600,
    }
    assert [claims[words] for words in claims if words in text] == [True], text
    return reply


def check_branches(comparison, cells, depth, shape):
    values = brute.move_values(cells, "O", depth, shape)
    true_values = {square: values[square] for square in order_of(comparison, cells, depth, shape)}
    alpha = -inf
    branches = branches_of(comparison.whole, comparison.reports[Algorithm.ALPHA_BETA].tree)
    assert list(branches) == list(true_values)
    for square, branch in branches.items():
        after = brute.put(cells, square, "O")
        _, nodes, tried = pruned_search(after, "X", depth - 1, shape, alpha)
        size = brute.tree_size(after, "X", depth - 1, shape)
        replies = brute.moves(after, shape) if depth > 1 else []
        text = explain_branch(comparison, branch, Algorithm.ALPHA_BETA)
        check_is_short(text)
        saving = re.search(r"([\d,]+) nodes? instead of ([\d,]+)", text)
        assert (saving.groups() if saving else None) == (
            (f"{nodes:,}", f"{size:,}") if nodes < size else None
        )
        if not replies:
            assert ("game is over" in text) == (not brute.moves(after, shape))
            assert ("looks no further" in text) == bool(brute.moves(after, shape))
        elif true_values[square] <= alpha:
            assert check_claim(text, after, true_values, square, depth, shape) == tried[-1]
            assert ("skipped your remaining replies" in text) == (len(tried) < len(replies))
            assert ("No other reply was left" in text) == (nodes == size)
            assert ("only later moves" in text) == (len(tried) == len(replies) and nodes < size)
        else:
            value = true_values[square]
            assert ("O can force a win" in text) == (value >= 600)
            assert ("you can force a win" in text) == (value <= -600)
            assert ("a draw" in text) == (value == 0 and depth >= cells.count("."))
            assert ("first" in text) == (alpha == -inf)
        if replies:
            assert explain_branch(comparison, branch, Algorithm.MINIMAX) == (
                f"All {size:,} nodes under square {square} were checked. "
                f"With pruning, O needs {nodes:,}."
            )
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
    searched = comparison.reports[Algorithm.ALPHA_BETA].tree
    half = searched.first(searched.nodes // 2)
    assert half.nodes == 1 + sum(child.nodes for child in half.children.values())


def check_overlay(cells, depth, shape=brute.CLASSIC):
    depth = min(depth, cells.count("."))
    board = brute.to_board(cells, "O", shape)
    comparison = compared(board, level=FixedDepth(depth), speedups=frozenset())
    order = order_of(comparison, cells, depth, shape)
    _, checked, _ = pruned_search(cells, "O", depth, shape, order=order)
    size = brute.tree_size(cells, "O", depth, shape)
    headline, (pruned, minimax), note = figures_at_a_depth(comparison, True)
    assert pruned.nodes.split()[0] == f"{checked:,}"
    assert minimax.nodes.split()[0] == f"{size:,}"
    assert (pruned.share, minimax.share) == (checked / size, 1)
    assert headline.startswith("Same move, " if checked < size else "Nothing to skip")
    was_slowed = comparison.was_felt  # on a busy computer, which the note may then explain
    assert not note or 2 * checked >= size or was_slowed
    assert ("looks at none" in note) == (depth == 1)
    assert "squares left" not in note or f"With {cells.count('.')} squares" in note
    check_branches(comparison, cells, depth, shape)
    check_tree(comparison, cells, depth, shape)


@pytest.mark.parametrize("depth", [1, 2, 4, 9])
def test_every_3x3_position(depth):
    for cells, _ in thinned(brute.unfinished("O")[::-1], 83):
        check_overlay(cells, depth)


@pytest.mark.parametrize("shape", [(4, 4, 3), (4, 4, 4), (5, 5, 4), (6, 6, 4), (7, 7, 5)], ids=str)
def test_seeded_larger_positions(shape):
    random = Random(shape[0])
    for free, depth in thinned([(12, 3), (7, 7), (14, 2), (9, 4), (15, 3), (6, 6)] * 2, 12):
        cells, player = brute.random_position(random, shape, free)
        if player == "X":
            cells = cells.translate(str.maketrans("XO", "OX"))
        if shape != brute.CLASSIC and brute.to_board(cells, "O", shape).dead:
            continue  # the window has called it a draw, so O does not move
        check_overlay(cells, depth, shape)


def test_with_speedups_the_tree_is_that_of_os_own_search_and_credits_them():
    cells = "X" + "." * 8
    comparison = compared(brute.to_board(cells, "O"), speedups=ALL_SPEEDUPS)
    own = {each.move: each.nodes for each in comparison.decision.played.result.root_moves}
    branches = branches_of(comparison.whole, comparison.reports[Algorithm.WITH_SPEEDUPS].tree)
    assert sorted(branches) == brute.moves(cells) and clearest(branches).square in own
    assert len(own) < len(branches)
    for square, branch in branches.items():
        text = explain_branch(comparison, branch, Algorithm.WITH_SPEEDUPS)
        size = brute.tree_size(brute.put(cells, square, "O"), "X", 7)
        check_is_short(text)
        assert "speed-ups" in text and ("need not be tried" in text) == (square not in own)
        if square in own:
            assert re.search(rf"checked {own[square]} nodes? instead of {size:,}", text)
