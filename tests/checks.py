"""Assertions that several test files make."""

import operator
from itertools import combinations

import brute

HOLDS = {"exact": operator.eq, "upper": operator.le, "lower": operator.ge}


def check_result(result, cells, player, shape=brute.CLASSIC):
    """The value is right, every bound is true, the line keeps the value, the counts add up."""
    values = brute.move_values(cells, player, result.depth, shape)
    assert result.value == values[result.move] == brute.value(cells, player, result.depth, shape)
    assert all(HOLDS[move.bound](values[move.move], move.value) for move in result.root_moves)
    assert result.nodes == 1 + sum(move.nodes for move in result.root_moves)
    for ply, square in enumerate(result.line, 1):
        cells, player = brute.put(cells, square, player), brute.OTHER[player]
        assert brute.value(cells, player, result.depth - ply, shape) == result.value


def check_text_fits(window):
    """No text is cut short, off the screen, across a control's edge or on other text."""
    canvas = window.ui.canvas
    assert canvas.cut_short == []
    # A line of text is taller than its letters.
    inks = [(w.text, w.rect.inflate(-1, -w.pixels // 3)) for w in canvas.written]
    controls = [canvas.rect(control.box) for control in window.ui.controls]
    for text, ink in inks:
        assert canvas.surface.get_rect().contains(ink), text
        assert all(rect.contains(ink) for rect in controls if rect.colliderect(ink)), text
    for (text, ink), (other_text, other_ink) in combinations(inks, 2):
        assert not ink.colliderect(other_ink), (text, other_text)
