"""`check` on real programs, each in a process of its own."""

import json
import re
import sys
from itertools import islice
from pathlib import Path

import brute
import programs
import pytest
from helpers import ROOT
from programs import FEW_BOARDS, FIRST_FREE, function, sample, some, use_boards

from game.board import Board
from game.marking.answers import unfinished_boards
from game.marking.check import every_game
from game.marking.pruning import SEARCHES
from game.readers.boards import read_board

exhaustive = pytest.mark.exhaustive


@pytest.mark.parametrize(
    "name", some(programs.SAMPLES, ["only_o", "dict_board", "player_classes", "pygame_window"])
)
def test_a_right_program_is_called_right_on_its_own_side(check, name):
    plays, pruning = re.match(r'"""Plays (\w+), ([\w ]+)', sample(name)).groups()
    found = check(sample(name), "--json").json
    boards = [board for board in FEW_BOARDS if plays in ("both", board.to_move)]
    assert (found["verdict"], found["plays"], found["boards"]) == ("right", plays, len(boards))
    assert found["prunes"] == {"prunes": True, "cannot be counted": None}.get(pruning, False)
    if pruning == "prunes":
        assert found["node_share"] < 0.6
    if pruning == "does not prune" and name != "early_win_test":
        assert found["node_share"] == 1


@pytest.mark.parametrize(
    ("name", "match"),
    [
        ("IN_PLACE", "alpha-beta"),
        pytest.param("STRICT_CUT", "strict", marks=exhaustive),
        pytest.param("WINDOW_NOT_PASSED", "minimax", marks=exhaustive),
        pytest.param("ROOT_NOT_COUNTED", None, marks=exhaustive),
    ],
)
def test_its_own_node_counts_are_compared_with_ours(check, name, match):
    assert check(getattr(programs, name), "--json").json["nodes_match"] == match


def test_the_report_says_how_it_was_called_and_that_it_prunes_as_well_as_alpha_beta(check):
    source = sample("score_and_move", ("in range(9)", "in (4, 8, 6, 2, 0, 7, 5, 3, 1)"))
    out = check(source.replace("10 - depth", "1").replace("depth - 10", "-1")).out
    assert out.startswith(
        "mine.py is checked as X and as O, with calls such as: "
        "alphabeta(['X', '', '', '', 'O', '', '', '', 'X'], "
        '0, -float("inf"), float("inf"), True) '
        "Its move is returned as a number from 0 to 8, at index 1 of its answer. "
        f"mine.py plays a right move on all {len(FEW_BOARDS)} boards. It prunes."
    )
    own, ours = re.search(r"to (\d+)% of plain.* same order of squares needs (\d+)%", out).groups()
    assert own == ours


MIRRORS = """
def key(cells):
    images = []
    for _ in range(4):
        cells = cells[6::-3] + cells[7::-3] + cells[8::-3]
        images += [cells, cells[6:] + cells[3:6] + cells[:3]]
    return min(images)
known = {}
"""
TO_A_STRING = """
def adapter(board):
    text = "".join(mark or "-" for row in board for mark in row).lower()
    return divmod([a == b for a, b in zip(text, respond(text))].index(False), 3)
"""
# Plain minimax, behind something that saves calls or hides boards.
NOT_PRUNING = {
    "a cache behind an adapter": (sample("string_board") + TO_A_STRING, False),
    "a cache of mirror images": (
        MIRRORS
        + sample(
            "string_board",
            ("@lru_cache(maxsize=None)\n", ""),
            ("    return max((", "    if key(s) not in known:\n        known[key(s)] = max(("),
            ("default=0)\n", "default=0)\n    return known[key(s)]\n"),
        ),
        False,
    ),
    "a cache that is half full": (sample("string_board") + "\nnegamax('----x----')", None),
    "boards that cannot be seen": (sample("whole/bits_inside", ("alpha >= beta", "False")), None),
}


@pytest.mark.parametrize("case", some(NOT_PRUNING, ["a cache behind an adapter"]))
def test_plain_minimax_is_never_said_to_prune(check, case):
    source, prunes = NOT_PRUNING[case]
    assert check(source, "--json").json["prunes"] is prunes


ADVICE = {
    "strict": "Cut when they are equal too",
    "afresh": "carry α and β through the first moves",
}
ONE_ROW_AT_A_TIME = programs.changed(
    programs.changed(programs.IN_PLACE, "            break", "            skipped_row = r"),
    "    for r, c in free:\n",
    "    skipped_row = None\n    for r, c in free:\n        if r == skipped_row: continue\n",
)


@exhaustive
@pytest.mark.parametrize(
    ("source", "advice"),
    [
        (programs.IN_PLACE, []),
        (programs.STRICT_CUT, ["strict"]),
        (
            sample("course_functions", ("{(i, j)", "[(i, j)"), ("== EMPTY}", "== EMPTY]")),
            ["afresh"],
        ),
        (ONE_ROW_AT_A_TIME, []),  # it prunes less, but does both of those things
    ],
)
def test_advice_is_given_only_to_a_program_that_does_not_follow_it(check, source, advice):
    out = check(source).out
    assert "It prunes." in out
    assert [name for name, words in ADVICE.items() if words in out] == advice


def test_making_an_object_is_not_taken_for_a_cache(check):
    assert (
        f"all {sum(b.to_move == 'O' for b in FEW_BOARDS)} boards. "
        in check(sample("game_class")).out
    )


# For each planted bug: the sample, the change, the sides that are checked, and part of the hint.
BUGS = {
    "diagonal": (
        "course_functions",
        ("*diagonals]", "diagonals[0]]"),
        "both",
        "Look at winner. On the board OOX/.X./X.., where X has won, it returns None.",
    ),
    "sign": ("course_functions", ("X: 1, O: -1", "X: -1, O: 1"), "both", "sign of a win's score"),
    "one side": ("course_functions", ("return min(act", "return max(act"), "both", "only when O"),
    "misspelt": ("course_functions", ("if player(", "if playr("), "both", "raised NameError"),
    "line": ("dict_board", (", (3, 5, 7)]", "]"), "X", "Look at hasLine."),
    "flag": ("dict_board", ("0, False)", "0, True)"), "X", "turns a"),
    "lost": ("ten_cells", ("= -2, None", "= -1, None"), "both", "only on boards that are already"),
    "only o": ("only_o", (" or b[0][2] == b[1][1] == b[2][0] == p", ""), "O", "Look at won."),
    "window": ("tk_buttons", ("(1, 3), ", ""), "O", "Look at winner."),
    "class": ("player_classes", (", b[2:7:2]", ""), "both", "turns a"),
}


@pytest.mark.parametrize("bug", some(BUGS, ["diagonal", "lost"]))
@pytest.mark.exhaustive
def test_a_planted_bug_is_found_and_gets_its_hint(check, bug):
    name, change, plays, hint = BUGS[bug]
    done = check(sample(name, change), "--json")
    found = json.loads(done.out)
    assert (done.code, found["verdict"], found["plays"]) == (1, "wrong", plays)
    assert hint in found["hint"]


CLUES = {
    "NO_UNDO": "Undo each move",
    "SHALLOW_COPY": "Undo each move",
    "WRONG_SIGN_AT_THE_ROOT": "always picks the worst move",
    "LAST_OF_EQUAL_MOVES": "returns only a bound",
    "LAST_OF_EQUAL_MOVES_FAIL_HARD": "It plays the last move that it tries",
}


@exhaustive
@pytest.mark.parametrize("name", CLUES)
def test_each_usual_bug_gets_its_own_clue_and_no_other(check, name):
    out = check(getattr(programs, name)).out
    assert {clue for clue in CLUES.values() if clue in out} == {CLUES[name]}
    assert (">, not >=" in out) == name.startswith("LAST_OF")


@exhaustive
def test_a_search_that_stops_at_its_first_move_is_not_told_about_ties(check):
    out = check(sample("whole/state_objects", ("if v2 < v:", "if v2 > v:"))).out
    assert ("is wrong on" in out, ">=" in out) == (True, False)


# Helpers that are right, in programs that are wrong elsewhere, and that half tell some fact.
INNOCENT_HELPERS = {
    "lists one player's squares": (
        "def squares_of(b, p): return [s for s in CELLS if b[s[0]][s[1]] == p]",
        ("[(r, c) for r, c in CELLS if board[r][c] == EMPTY]", "squares_of(board, EMPTY)"),
    ),
    "looks at the rows alone": (
        "def in_a_row(b): return any(abs(sum(row)) == 3 for row in b)",
        ("if has_line(", "if in_a_row(board) or has_line("),
    ),
    "leaves the diagonals to another": (
        "def straight(b): return any(abs(sum(line)) == 3 for line in [*b, *zip(*b)])",
        ("if has_line(", "if straight(board) or has_line("),
    ),
}


@exhaustive
@pytest.mark.parametrize("case", INNOCENT_HELPERS)
def test_a_right_helper_is_never_named(check, case):
    helper, change = INNOCENT_HELPERS[case]
    source = programs.changed(programs.IN_PLACE, "-INF, None", "0, free[0]")
    done = check(programs.changed(source, *change) + helper)
    assert (done.code, "Look at" in done.out) == (1, False)


def test_a_file_runs_in_a_scratch_copy_with_its_helpers_and_its_data(check, five_boards):
    files = {"scores.txt": "3 wins", "notes.txt": "keep", "data/size.txt": "3", "lib/deep.py": ""}
    programs.write_files(Path(), files)
    source = """
import os, pathlib, lib.deep
assert open("data/size.txt").read() == "3"
open("scores.txt", "w").close()
pathlib.Path(__file__).with_name("new.txt").touch()
pathlib.Path("notes.txt").unlink()
"""
    assert check(source + function("open('log', 'w').close()", FIRST_FREE)).code == 0
    after = {path.as_posix(): path.read_text() for path in Path().rglob("*") if path.is_file()}
    assert after == files | {"mine.py": after["mine.py"]}


def test_a_notebook_is_checked_and_its_errors_name_the_cell(run_check, five_boards):
    cells = ["%matplotlib inline\n!pip install nothing", "display(1)", function(FIRST_FREE)]
    Path("work.ipynb").write_text(programs.notebook(*cells))
    assert run_check("work.ipynb", "--json").json["verdict"] == "right"
    Path("work.ipynb").write_text(programs.notebook(*cells, "\nx = )"))
    assert "work.ipynb, cell 5, line 2, while loading: SyntaxError" in run_check("work.ipynb").err


@exhaustive
def test_a_board_may_be_a_numpy_array(check):
    pytest.importorskip("numpy")
    board = ("[[0] * 3 for _ in range(3)]", "numpy.zeros((3, 3), int)")
    found = check("import numpy\n" + sample("pygame_window", board), "--json").json
    assert (found["verdict"], found["prunes"]) == ("right", True)


CLOCK = """
import threading, time
ticks = []
def clock():
    while True:
        time.sleep(1)
        ticks.append(0)
threading.Thread(target=clock).start()
"""


@exhaustive
def test_a_thread_that_sleeps_for_ever_neither_spins_nor_piles_up(check, five_boards):
    wait = "threading.Event().wait(0.01)"
    calm = "assert len(ticks) < 50 and threading.active_count() < 4"
    assert check(CLOCK + function(wait, calm, FIRST_FREE), "--json").json["verdict"] == "right"


@exhaustive
@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["import multiprocessing", "multiprocessing.Pool(2)"], "used multiprocessing"),
        (["xrange(9)"], "'xrange' is not defined, as it belongs to Python 2"),
        (["if board[0][0] == 'X' != board[2][2]: xrange(9)"], "'xrange' is not defined"),
        (["import nothing_like_it"], "-m pip install nothing_like_it"),
    ],
)
def test_what_might_run_on_the_students_computer_is_not_called_wrong(check, lines, cause):
    code, out, err = check("X, O, EMPTY = 'X', 'O', None\n" + function(*lines, FIRST_FREE))
    assert (code, out) == (2, "")
    assert cause in err


@exhaustive
def test_an_exception_that_stops_every_trial_is_the_reason(check):
    code, _, err = check(sample("ten_cells").replace("range(", "xrange("))
    assert code == 2
    assert "getComputerMove raised NameError: name 'xrange' is not defined" in err


@pytest.mark.skipif(sys.version_info < (3, 14), reason="an older Python works annotations out")
def test_annotations_that_name_nothing_harm_no_program_and_no_evaluator(check, cli):
    source = sample("move_counter", ("choose(position)", "choose(position: Later) -> 'int' | None"))
    source = source.replace("__init__(self)", "__init__(self: Board)")
    assert check(source, "--json").json["verdict"] == "right"
    Path("score.py").write_text("def evaluate(rows: Rows, k: K): return -rows[1].find('X')")
    assert cli("analyze", "--depth", 1, "--evaluator", "score.py", "--json").json["move"] == 6


def test_the_report_on_a_wrong_move(check, monkeypatch):
    boards = ["XOX/OXO/OX.", "XOX/OXX/O..", "XO./X../...", "X../.../..."]
    use_boards(monkeypatch, [read_board(board) for board in boards])
    code, out, err = check(function("print('thinking')", FIRST_FREE))
    assert (code, err) == (1, "")
    assert out.endswith(
        "The simplest board that mine.py gets wrong, with O to move: X O X O X X O 8 9 "
        "minimax([['X', 'O', 'X'], ['O', 'X', 'X'], ['O', None, None]]) "
        "We write a move as (row, column), counted from 0, and as a square from 1 to 9. "
        "It played (2, 1), square 8, which turns a draw into a loss. "
        "The right move is (2, 2), square 9. After the wrong move, X takes 9, and X has won. "
        "To step through a correct search of this board: "
        "tictactoe-lab analyze XOX/OXX/O.. --evaluator outcome --steps "
        "mine.py is wrong on 2 of the 4 boards."
    )


@exhaustive
def test_the_json_of_a_wrong_program_agrees_with_brute_force(check, cli, monkeypatch):
    use_boards(monkeypatch, unfinished_boards(), every_game)

    def is_wrong(cells, player):
        values = brute.move_values(cells, player)
        results = [brute.result(value, player) for value in values.values()]
        return results[0] != brute.result(brute.value(cells, player), player)

    wrong = [
        cells for cells, p in brute.reachable("X") if brute.moves(cells) and is_wrong(cells, p)
    ]
    done = check(function(FIRST_FREE), "--json")
    found = json.loads(done.out)
    assert (done.code, found["boards"], found["wrong"]) == (1, 4520, len(wrong))
    simplest = found["simplest"]
    assert simplest["board"].replace("/", "") in wrong
    assert simplest["board"].count(".") == min(cells.count(".") for cells in wrong)
    assert (simplest["move"], simplest["best"]) == (8, [9])
    assert cli("review", *found["lost_game"]).out.endswith("X won.\n")


def test_a_cache_that_the_order_of_the_boards_would_hide_is_found_in_a_whole_game(
    check, monkeypatch
):
    def first_games(sides, move_of):
        return islice(every_game(sides, move_of), 12)

    use_boards(monkeypatch, unfinished_boards()[:5], first_games)
    Path("memory.py").write_text("seen = []")
    source = programs.changed(programs.CACHED, "def minimax", "def right")
    source += "from memory import seen\n" + function(
        "seen.append(0)",
        "if len(seen) == 2 and board[0][0] == 'X' and sum(board, []).count(' ') == 6:",
        "    return divmod(sum(board, []).index(' ') + 3, 3)",
        "return right(board)",
    )
    code, out, _ = check(source)
    assert code == 1
    assert "That was in a whole game from a fresh start, after the moves 1 5 2." in out
    assert "It loses this whole game as O: tictactoe-lab review 1 5 2 6 3" in out


@exhaustive
def test_a_bound_that_is_cached_as_a_value_fails(check):
    assert check(programs.BOUND_KEPT_AS_A_VALUE).code == 1


STUBBORN_LOOP = ["while True:", "    try:", "        while True: pass", "    except: pass"]
STUBBORN_INPUT = ["while True:", "    try: return int(input())", "    except: print('Again')"]


@pytest.mark.parametrize(
    ("lines", "boards", "cause"),
    [
        (
            ["", "return board[3]"],
            5,
            "raised IndexError: list index out of range (mine.py, line 3)",
        ),
        (STUBBORN_LOOP, 3, "gave no answer in 0.05 s"),
        *(
            pytest.param(*case, marks=exhaustive)
            for case in [
                (["import os", "os._exit(7)"], 3, "ended the interpreter (exit code 7)"),
                (["import faulthandler", "faulthandler._sigsegv()"], 3, "ended the interpreter"),
                (STUBBORN_INPUT, 5, "called input() (mine.py, line 3)"),
                (["input('Move? ')"], 5, "called input() (mine.py, line 2)"),
                (["raise SystemExit(0)"], 5, "raised SystemExit: 0 (mine.py, line 2)"),
                (["raise KeyboardInterrupt"], 5, "raised KeyboardInterrupt"),
                (["return minimax(board)"], 5, "raised RecursionError"),
                (["pass"], 5, "returned None, which is not (row, column)"),
                (["return 1, (2, 2)"], 5, "returned (1, (2, 2)), which is not (row, column)"),
                (["return {'nodes': 3}"], 5, "returned {'nodes': 3}, which is not (row, column)"),
                (["return True, False"], 5, "returned (True, False), which is not"),
                (["return 10**9999, 0"], 5, "which is not (row, column)"),
            ]
        ),
    ],
)
def test_nothing_that_a_call_does_harms_the_check(check, five_boards, lines, boards, cause):
    seconds = 0.05 if lines is STUBBORN_LOOP else 60
    done = check(function(*lines), "--time", seconds, "--json")
    found = json.loads(done.out)
    assert (done.code, done.err, found["boards"], found["wrong"]) == (1, "", 5, 5)
    assert ("counts the 2 boards that it did not reach as wrong" in found["hint"]) == (boards == 3)
    assert cause in found["simplest"]["cause"]
    assert found["simplest"]["move"] is None


@exhaustive
def test_after_one_crash_the_other_boards_are_still_judged(check, five_boards):
    crash = "if board == [['X', 'O', 'X'], ['O', 'X', 'O'], ['O', 'X', None]]: os._exit(1)"
    found = json.loads(check("import os\n" + function(crash, FIRST_FREE), "--json").out)
    assert (found["boards"], found["wrong"]) == (5, 1)


GAMES = [
    "while True:\n    try: move = input('Your move: ')\n    except: pass",
    "while True: pass",
    "import sys\nsys.exit()",
    "import tkinter as tk\nroot = tk.Tk()\nwidth, height = root.size()\nroot.mainloop()",
]


@pytest.mark.parametrize("game", some(GAMES, GAMES[:2]))
def test_a_game_at_the_top_level_is_not_played(check, five_boards, game):
    source = function("return mine(board)") + f"{game}\ndef mine(board): {FIRST_FREE}"
    assert check(source, "--json").json["verdict"] == "right"


@exhaustive
def test_marks_and_functions_may_come_from_a_helper_of_any_name(check, five_boards):
    rules = "import enum\nX, O, EMPTY = enum.Enum('Mark', 'X O EMPTY')\n"
    Path("game.py").write_text(rules + function(FIRST_FREE.replace("None", "EMPTY")))
    source = "from game import *\ndef mine(b, spare=0): return {'move': minimax(b)}"
    assert check(source, "--function", "mine", "--json").json["wrong"] == 0


@exhaustive
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def minimax(:", "mine.py, line 1, while loading: SyntaxError"),
        ("\nimport nothing_like_it", "mine.py, line 2, while loading: ModuleNotFoundError"),
        ("import os; os._exit(3)", "mine.py ended the interpreter (exit code 3) while loading"),
        ("import threading; threading.Event().wait()", "gave no answer in 2 s while loading"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused(check, monkeypatch, source, cause):
    monkeypatch.setattr("game.marking.running.process.LEAST_LOADING_SECONDS", 2)
    code, out, err = check(source, "--time", 1)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("name", "cause"), [("mine.py", "cannot read mine.py"), ("mine.docx", "is not a .py file")]
)
def test_a_missing_file_or_another_kind_is_refused(cli, name, cause):
    code, _, err = cli("check", name)
    assert code == 2
    assert cause in err


def test_a_terminal_shows_progress(check, five_boards, monkeypatch):
    monkeypatch.setattr("game.cli.output.QUIET_SECONDS", 0)
    monkeypatch.setattr("ai.monitor.LISTEN_SECONDS", 0)
    monkeypatch.setattr("game.marking.program.BATCH_SIZE", 1)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(sys, "stderr", sys.stdout)
    out = check(function("pass")).out
    assert re.search(r"0 of 5 boards.*4 of 5 boards.* 4 wrong.*The simplest", out)


PAGE = (ROOT / "docs/check.md").read_text(encoding="utf-8")


@exhaustive
def test_the_report_in_the_docs_is_real_and_its_commands_run(cli):
    out = cli("check", ROOT / "docs/minimax.py", "--function", "swapped").out
    assert f"--function swapped\n{out}```" in PAGE
    commands = re.findall(r"^  tictactoe-lab (.*)", out, re.MULTILINE)
    assert [cli(*command.split()).code for command in commands] == [0, 0]


@exhaustive
def test_the_counts_in_the_docs_are_real():
    counts = (ROOT / "docs/search.md").read_text(encoding="utf-8")
    for name, nodes in SEARCHES.items():
        assert f"`{name}` (" in PAGE and f" {nodes(Board()):,}" in counts
