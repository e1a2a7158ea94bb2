"""Tic-tac-toe programs as students write them, and the usual bugs."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from game.marking.answers import unfinished_boards

FOLDER = Path(__file__).parent / "game/marking/samples"
SAMPLES = sorted(path.stem for path in FOLDER.glob("*.py"))
FEW_BOARDS = [board for board in unfinished_boards() if len(board.free) < 7][::9]
FIRST_FREE = "return divmod(sum(board, []).index(None), 3)"


def sample(name, *changes):
    source = (FOLDER / f"{name}.py").read_text(encoding="utf-8")
    for old, new in changes:
        source = changed(source, old, new)
    return source


def function(*lines):
    return "def minimax(board):\n" + "".join(f"    {line}\n" for line in lines)


def notebook(*cells):
    """As Jupyter saves it, with a cell of text first."""
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# My (search"}, *code]})


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def rows_of(done):
    """A class's JSON, by the names of the students."""
    return {row["student"]: row for row in map(json.loads, done.out.splitlines())}


def some(cases, everyday):
    """All of them under --exhaustive, and otherwise those named."""
    slow = pytest.mark.exhaustive
    return [each if each in everyday else pytest.param(each, marks=slow) for each in cases]


def use_boards(monkeypatch, boards, games=lambda sides, move_of: []):
    """A whole check takes several seconds."""
    monkeypatch.setattr("game.marking.check.unfinished_boards", lambda: boards)
    monkeypatch.setattr("game.marking.check.every_game", games)


# Numbers for marks, moves made and undone on the one board, negamax, and a count of nodes.
IN_PLACE = """
X, O, EMPTY = 1, -1, 0
CELLS = [(r, c) for r in range(3) for c in range(3)]
INF = float("inf")

def has_line(b, p):
    (a1, a2, a3), (b1, b2, b3), (c1, c2, c3) = b
    return 3 * p in (a1 + a2 + a3, b1 + b2 + b3, c1 + c2 + c3, a1 + b1 + c1, a2 + b2 + c2,
                     a3 + b3 + c3, a1 + b2 + c3, a3 + b2 + c1)

def negamax(board, turn, alpha, beta):
    global nodes
    nodes += 1
    free = [(r, c) for r, c in CELLS if board[r][c] == EMPTY]
    if has_line(board, -turn):
        return -1, None
    if not free:
        return 0, None
    best, move = -INF, None
    for r, c in free:
        board[r][c] = turn
        score = -negamax(board, -turn, -beta, -alpha)[0]
        board[r][c] = EMPTY
        if score > best:
            best, move = score, (r, c)
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best, move

def minimax(board):
    global nodes
    nodes = 0
    turn = O if sum(map(sum, board)) else X
    move = negamax(board, turn, -INF, INF)[1]
    return {"move": move, "nodes": nodes}
"""

# A class, a string for a board, a cache, faster wins first, and chance among equal moves.
CACHED = """
import functools
import random

EMPTY = " "
WINS = ["012", "345", "678", "036", "147", "258", "048", "246"]

class Solver:
    @functools.cache
    def scores(self, cells):
        mark = "X" if cells.count(" ") % 2 else "O"
        found = {}
        for i in (i for i in range(9) if cells[i] == " "):
            after = cells[:i] + mark + cells[i + 1:]
            if any(all(after[int(j)] == mark for j in line) for line in WINS):
                found[i] = 1 + after.count(" ")
            else:
                found[i] = -max(self.scores(after).values(), default=0)
        return found

solver = Solver()

def minimax(board):
    scores = solver.scores("".join(sum(board, [])))
    print("scores:", scores)
    best = max(scores.values())
    return list(divmod(random.choice([i for i in scores if scores[i] == best]), 3))
"""


def changed(source, old, new):
    assert old in source
    return source.replace(old, new)


NO_UNDO = changed(IN_PLACE, "board[r][c] = EMPTY", "pass")
SHALLOW_COPY = changed(sample("course_functions"), "[list(row) for row in board]", "board[:]")
WRONG_SIGN_AT_THE_ROOT = changed(CACHED, "best = max(", "best = min(")
STRICT_CUT = changed(IN_PLACE, "alpha >= beta", "alpha > beta")
WINDOW_NOT_PASSED = changed(IN_PLACE, "-turn, -beta, -alpha", "-turn, -INF, INF")
LAST_OF_EQUAL_MOVES = changed(IN_PLACE, "score > best", "score >= best")
LAST_OF_EQUAL_MOVES_FAIL_HARD = sample("whole/tk_class", ("v > top", "v >= top"))
ROOT_NOT_COUNTED = changed(IN_PLACE, "nodes = 0", "nodes = -1")
BOUND_KEPT_AS_A_VALUE = (
    sample("course_functions")
    + """
def remembering(search, known={}):
    def value(board, alpha, beta):
        if str(board) not in known:
            known[str(board)] = search(board, alpha, beta)
        return known[str(board)]
    return value

max_value, min_value = remembering(max_value), remembering(min_value)
"""
)

# For each of the model-written whole programs in samples/whole, one usual bug: the change to make.
WHOLE_PROGRAMS = {
    "console_grid": ("0, -math.inf, math.inf, False)", "0, -math.inf, math.inf, True)"),
    "search_in_main": ("alphabeta(board, True,", "alphabeta(board, False,"),
    "computer_opens": ("score > best", "score >= best"),
    "one_class": ('best = float("inf")', "best = 0"),
    "course_module": ("a == b == c and a is not EMPTY", "a == b == c"),
    "tk_class": ("v > top", "v >= top"),
    "depth_counts_down": ("depth = len(blanks(board))", "depth = min(3, len(blanks(board)))"),
    "state_objects": ("if v2 < v:", "if v2 > v:"),
    "both_searches": ('pruned(c[1], "X", -2, 2)', 'pruned(c[1], "X", 2, -2)'),
    "other_language": (",(3,5,7)]", "]"),
    "numbered_squares": ("best = -99", "best = 0"),
    "levels": ("key = tuple(b)", "key = tuple(b[:8])"),
    "pygame_objects": ("[row.copy() for row in self.squares]", "self.squares.copy()"),
    "tree_of_nodes": ("return min(root.children", "return max(root.children"),
    "move_in_a_global": ("if depth == 0:", "if True:"),
    "shortcuts_first": ("for mark in (AI, USER):", "for mark in (USER, AI):"),
    "enum_players": ("-beta, -alpha))", "alpha, beta))"),
    "turn_in_the_object": ("score = -solve(game", "score = solve(game"),
    "depth_limit": ("MAX_DEPTH = 9", "MAX_DEPTH = 2"),
    "bits_inside": ("292, 273, 84]", "292, 273]"),
}
