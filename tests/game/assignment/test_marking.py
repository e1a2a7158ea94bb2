"""The five parts: every right style passes, and a bug is named rightly or not at all."""

from math import inf

import brute
import pytest
from styles import PLANTED, STYLES, UNUSUAL, program

from ai.monitor import Monitor
from game.assignment.cases import board_cases, tree_cases
from game.assignment.explaining import explain
from game.assignment.parts import AssignmentPart
from game.assignment.submission import MarkOptions, mark_file
from game.assignment.usual_bugs import BUG_WORDS, Bug

TO_STRICT = {
    "one_function": ("alpha >= beta", "alpha > beta"),
    "two_functions": ("v >= b", "v > b", "v <= a", "v < a"),
    "fail_hard": (">= beta", "> beta", "<= alpha", "< alpha"),
    "own_bound": ("beta <= alpha", "beta < alpha"),
    "negamax": ("low >= high", "low > high"),
}

BACKWARDS = ("in node.children():\n            v", "in node.children()[::-1]:\n            v")


@pytest.fixture
def faults(tmp_path):
    def of(*style_and_changes, **options):
        path = program(tmp_path, *style_and_changes)
        return mark_file(path, MarkOptions(**options), Monitor()).faults

    return of


def some_for_every_day(rows, every):
    return [
        pytest.param(row, marks=[pytest.mark.exhaustive] * bool(place % every), id=f"{place}")
        for place, row in enumerate(rows)
    ]


@pytest.mark.parametrize("style", STYLES)
def test_every_right_style_passes(faults, style):
    assert len(STYLES) == 12 and faults(style) == {}


@pytest.mark.parametrize("planted", some_for_every_day(PLANTED, 4))
def test_a_usual_bug_is_named_and_no_part_names_another(faults, planted):
    bug, part, *changed = planted
    found = faults(*changed)
    assert found[part].bug == bug
    assert {fault.bug for fault in found.values()} <= {bug, None}


def test_each_usual_bug_is_planted_and_has_its_words():
    assert {row[0] for row in PLANTED} | {Bug.CUT_AT_A_TIE} == set(Bug) == set(BUG_WORDS)


@pytest.mark.parametrize("unusual", some_for_every_day(UNUSUAL, 4))
def test_any_other_bug_fails_its_part_and_gets_no_name(faults, unusual):
    part, *changed = unusual
    found = faults(*changed)
    assert part in found and found[part].bug is None
    assert all(explain(each, fault, False).story for each, fault in found.items())


@pytest.mark.parametrize("style", TO_STRICT)
def test_strict_expects_no_cut_at_a_tie_in_any_style(faults, style):
    assert faults(style, *TO_STRICT[style], strict=True) == {}
    found = faults(style, strict=True)
    assert {part: fault.bug for part, fault in found.items()} == {"cuts": Bug.CUT_AT_A_TIE}


def test_the_right_answers_are_those_of_brute_force():
    def value(call, node, is_max, depth):
        if depth == 0 or not call.children[node]:
            return call.scores[node]
        values = [value(call, child, not is_max, depth - 1) for child in call.children[node]]
        return max(values) if is_max else min(values)

    for case in tree_cases():
        assert case.value == value(case.call, 0, case.call.maximizing, case.depth)
        assert (case.call.alpha, case.call.beta) == (-inf, inf)
    kinds = {(case.call.maximizing, case.depth) for case in tree_cases()}
    assert kinds >= {(side, depth) for side in (True, False) for depth in range(6)}

    boards = {"".join(rows): utility for rows, utility in board_cases().items()}
    assert len([cells for cells in boards if cells.count("X") >= cells.count("O")]) >= 4520
    assert {cells.translate(str.maketrans("XO", "OX")) for cells in boards} == set(boards)
    assert all(utility == brute.value(cells, "X", 0) for cells, utility in boards.items())


@pytest.mark.parametrize(
    ("part", "changes", "leaves", "story"),
    [
        ("minimax", ("top = -inf", "top = 0"), 2, "minimax returned 0. The value is −3."),
        ("minimax", ("return top", "return top, 1"), 2, "returned (5.0, 1). The value is 5."),
        ("cuts", ("break", "pass"), 3, "α = 3 at A. So the leaf 9 cannot matter"),
        ("cuts", ("alpha >= beta", "alpha > beta"), 3, "A tie is no gain."),
        ("cuts", ("alpha >= beta", "True"), 2, "skipped the leaf 5. At A, α = 3 is still below"),
        ("cuts", ("depth == 0", "depth <= 1"), 2, "scored node A. At depth 1 it should score the"),
        (
            "cuts",
            BACKWARDS,
            3,
            "scored the leaf 9 before the leaf 3. Try the children in the order",
        ),
        ("best_move", ("value > best", "value >= best"), 3, "node B, which is worth 1. The best"),
        ("best_move", ("return chosen", "return best"), 2, "the number 5, and not a node"),
    ],
)
def test_the_smallest_tree_is_shown_with_what_it_did_and_what_is_right(
    faults, part, changes, leaves, story
):
    fault = faults("one_function", *changes)[part]
    assert len(fault.case.tree.leaves) == leaves
    assert story in explain(AssignmentPart(part), fault, False).story


def test_a_fault_that_needs_earlier_calls_says_so(faults):
    cache = ("key = (id(node), depth, alpha, beta)", "key = (depth, alpha, beta)")
    fault = faults("remembering", *cache)["alphabeta"]
    assert "kept from an earlier call" in explain(AssignmentPart.ALPHABETA, fault, False).advice


@pytest.mark.parametrize(
    ("new", "words", "line"),
    [
        ("return lw", "raised NameError: name 'lw' is not defined (my_search.py, line 15)", True),
        ("return minimax(node, depth)", "calling itself with no end (my_search.py, line 15", True),
        ("while True: pass", "was still running after 0.3 s (my_search.py, line 15)", True),
        (
            "while node.children(): low += 1",
            "still running after 0.3 s (my_search.py, line 15)",
            True,
        ),
        ("return input()", "called input() (my_search.py, line 15)", True),
        ("raise SystemExit", "raised SystemExit (my_search.py, line 15)", True),
        ("__import__('os')._exit(3)", "ended the interpreter (exit code 3)", False),
        pytest.param(
            "return 9**9**9", "gave no answer in 2.3 s", False, marks=pytest.mark.exhaustive
        ),
    ],
)
def test_an_exception_or_a_loop_fails_only_its_part_and_shows_the_line(faults, new, words, line):
    found = faults("one_function", "return low", new, seconds=0.3)
    assert list(found) == ["minimax"]
    fault = found["minimax"]
    assert words in fault.seen.failure.words and not fault.case.tree.maximizing
    assert not line or fault.seen.failure.line == new


def test_a_function_that_is_missing_or_has_other_parameters_fails_only_its_parts(faults):
    found = faults("one_function", "def minimax(node, depth)", "def minimax(node, depth, is_max)")
    assert found["minimax"].seen.failure.words == "has other parameters than minimax(node, depth)"
    found = faults("one_function", "def evaluate", "def evaluation")
    assert list(found) == ["evaluate"] and found["evaluate"].is_unwritten
    assert "The file has evaluation" in found["evaluate"].seen.failure.words


def test_a_missing_return_is_pointed_to(faults):
    fault = faults("one_function", "return top", "return")["minimax"]
    assert "without a return" in explain(AssignmentPart.MINIMAX, fault, False).advice
