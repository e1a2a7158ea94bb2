"""A way to call a program is chosen by evidence, and never by how well it plays."""

import json
import re
from pathlib import Path

import pytest
from programs import (
    CACHED,
    FEW_BOARDS,
    IN_PLACE,
    WHOLE_PROGRAMS,
    changed,
    function,
    sample,
    some,
    use_boards,
    write_files,
)

from game.marking.answers import unfinished_boards
from game.marking.calling.adapter import UNFINISHED

exhaustive = pytest.mark.exhaustive
GAME = "\nwhile True:\n    cells = [' '] * 10\n    input()\n    {}\n"
TEN_CELLS = sample("ten_cells").partition("print('Welcome!')")[0]
HASTY = """
def hasty(bo, letter):
    free = [i for i in range(1, 10) if bo[i] == ' ']
    return free[0] if len(free) == 3 or len(free) == 2 else getComputerMove(bo, letter)
"""
ANOTHER_SEARCH = """
def shallow(bo, letter):
    other = 'O' if letter == 'X' else 'X'
    free = [i for i in range(1, 10) if bo[i] == ' ']
    return max(free, key=lambda i: search(bo[:i] + [letter] + bo[i + 1:], other, -2, 2))
"""


@pytest.fixture
def openings(run_check, monkeypatch):
    """A program that always opens goes wrong as the second player only at its first move."""
    first_moves = [board for board in unfinished_boards() if len(board.free) > 7]
    use_boards(monkeypatch, FEW_BOARDS + first_moves)


def outcome(done):
    """The verdict with the function and the sides, or why there is none."""
    if done.code == 2:
        return done.err
    found = json.loads(done.out)
    return f"{found['verdict']} {found['function']} {found['plays']}"


@pytest.mark.parametrize("name", some(WHOLE_PROGRAMS, ["computer_opens", "search_in_main"]))
def test_a_whole_program_is_right_and_its_copy_with_a_bug_is_not(check, monkeypatch, name):
    assert check(sample(f"whole/{name}")).code == 0
    use_boards(monkeypatch, [board for board in unfinished_boards() if len(board.free) < 7])
    # These leave a doubt. In the others, the bug is shown to be the student's.
    is_unusable = name in ("search_in_main", "both_searches", "bits_inside")
    assert check(sample(f"whole/{name}", WHOLE_PROGRAMS[name])).code == (2 if is_unusable else 1)


CENTRE = "if board[1][1] == EMPTY: return 1, 1"
CASES = {
    # The empty square.
    "a bug that runs only with its own EMPTY": (
        changed(CACHED, 'EMPTY = " "', 'X, O, EMPTY = "X", "O", None').replace(
            '    scores = solver.scores("".join(sum(board, [])))',
            f'    {CENTRE}\n    scores = solver.scores("".join(c or " " for c in sum(board, [])))',
        ),
        "wrong minimax both",
    ),
    "a bug that runs only on the board that it starts with": (
        sample("score_and_move", ('board[i] == ""', "not board[i]"))
        + "def reply(board):\n    if board[4] == '': return 4\n"
        "    return alphabeta(board, 0, -99, 99, True)[1]\nboard = [''] * 9",
        "wrong reply O",
    ),
    "a bug that runs with one of several possible empty squares": (
        sample("score_and_move", ('board[i] == ""', "not board[i]"))
        + "def reply(board):\n    if board[4] == '': return 4\n"
        "    return alphabeta(board, 0, -99, 99, True)[1]",
        "and we cannot tell which is meant",
    ),
    "a minimax that runs on and on with the documented board": (
        TEN_CELLS + function("while board[0] != ' ': pass", "return search(board, 'O', -2, 2)"),
        "because we have not seen that it takes such a board",
    ),
    "rows that are one list": (
        sample("pygame_window", ("[[0] * 3 for _ in range(3)]", "[[0] * 3] * 3")),
        "the three rows of its own board are one list",
    ),
    # The function.
    "its game calls a wrong function": (
        TEN_CELLS + ANOTHER_SEARCH + GAME.format("shallow(cells, 'O')"),
        "wrong shallow O",
    ),
    "its game calls the right function": (
        TEN_CELLS + ANOTHER_SEARCH + GAME.format("getComputerMove(cells, 'O')"),
        "right getComputerMove O",
    ),
    "no game says which function": (
        TEN_CELLS + ANOTHER_SEARCH,
        "getComputerMove and shallow disagree, and only the first seems right",
    ),
    "a wrong function around a right one": (TEN_CELLS + HASTY, "wrong hasty both"),
    "its game calls a wrong function beside minimax": (
        IN_PLACE + "nodes = 0\ndef mine(board): return negamax(board, O, INF, -INF)[1]\n"
        "while True: mine(eval(input()))",
        "minimax and mine disagree",
    ),
    "its game calls no search": (
        TEN_CELLS + "def easy(bo): return bo.index(' ', 1)" + GAME.format("easy(cells)"),
        "its own game never calls its search",
    ),
    "its game makes only the random player": (
        sample("player_classes") + "RandomPlayer(input()).get_move(TicTacToe())",
        "cannot be checked",
    ),
    "a wrong function around a minimax that is not as documented": (
        sample("tk_buttons").partition("def computer")[0]
        + "def reply():\n    return cells.index('') if cells.count('') < 4 else minimax('O')[1]",
        "wrong reply O",
    ),
    "the function for the move only raises": (
        TEN_CELLS + "def reply(bo):\n    raise NotImplementedError",
        "reply is not written yet",
    ),
    "the function for the move does not search": (
        TEN_CELLS + "def best_move(bo): return 5",
        "best_move does not call its search",
    ),
    "the function for the move forgets to return it": (
        TEN_CELLS + "def reply(bo):\n    getComputerMove(bo, 'O')",
        "reply gave too few legal moves",
    ),
    "a turn in a window puts the mark in another square": (
        sample(
            "tk_buttons", ('    cells[i] = "O"\n    buttons', '    cells[i - 1] = "O"\n    buttons')
        ),
        "computer gave too few legal moves",
    ),
    "a turn in a window only raises": (
        sample("tk_buttons", ('    i = minimax("O")[1]\n', '    j = minimax("O")[1]\n')).replace(
            'cells[i] = "O"\n    buttons', 'cells[best] = "O"\n    buttons'
        ),
        "raised TypeError",
    ),
    "a misspelt global is not supplied": (
        sample("chosen_marks", ("grid[r][c] = ai\n", "grid[r][c] = player\n")),
        "NameError: name 'player' is not defined",
    ),
    # The arguments.
    "its game passes too small a depth": (
        sample("whole/depth_limit", ("board, MAX_DEPTH,", "board, 2,")),
        "wrong ab O",
    ),
    "its game asks for the other side's move": (
        sample("whole/search_in_main", WHOLE_PROGRAMS["search_in_main"]),
        "it searches for a move of 'X', and its game plays that move as 'O'",
    ),
    "its game passes it by name": (
        sample(
            "whole/depth_limit",
            (
                "def play_game",
                "def reply(b, *, depth=9): return ab(b, depth, -999, 999, True)\ndef play_game",
            ),
            ("ab(board, MAX_DEPTH, -1000, 1000, True)", "reply(board, depth=2)"),
        ),
        "wrong reply O",
    ),
    "a demo passes a depth that suits its one board": (
        sample("whole/depth_limit").removesuffix("play_game()\n")
        + "print(ab(list('XOXXO O  '), 3, -1000, 1000, True))",
        "and we cannot tell which is meant",
    ),
    "a depth that counts from the empty board": (
        sample("score_and_move", ('"tie" if all(board) else None', "None")).replace(
            "    best, move = (", "    if depth == 9: return 0, None\n    best, move = ("
        ),
        "cannot be checked",
    ),
    "two objects share the board": (
        sample("whole/tk_class", ("        b = self.board\n", "        b = self.judge.cells\n"))
        .replace(
            "        self.buttons = [",
            "        self.judge = Judge(self.board)\n        self.buttons = [",
        )
        .replace(
            "class App:",
            "class Judge:\n    def __init__(self, cells): self.cells = cells\nclass App:",
        ),
        "right App.ai_turn O",
    ),
    "a menu may make it play well": (
        TEN_CELLS.replace("score > best:", "score * hard > best:")
        + "hard = False"
        + GAME.format("hard = input() == 'y'; getComputerMove(cells, 'O')"),
        "is right with hard = True",
    ),
    "a menu may make it play badly": (
        TEN_CELLS.replace("score > best:", "score * hard > best:")
        + "hard = True"
        + GAME.format("hard = input() == 'y'; getComputerMove(cells, 'O')"),
        "right getComputerMove O",
    ),
    "its game takes the column for the row": (
        sample("whole/console_grid", ("move = (i, j)", "move = (j, i)")),
        "its move is returned as (column, row), and its game takes it as (row, column)",
    ),
    "its game counts squares from 0, and its search from 1": (
        sample("whole/one_class", ("scores[m] =", "scores[m + 1] =")),
        "and its game takes it as a number from 0 to 8",
    ),
    "its game converts the move": (
        sample(
            "whole/search_in_main",
            ("alpha, chosen = value, k", "alpha, chosen = value, k + 1"),
            ("        board[reply] =", "        reply -= 1\n        board[reply] ="),
        ),
        "right alphabeta O",
    ),
    "a value that we cannot know": (
        TEN_CELLS.replace("(bo, computerLetter)", "(bo, computerLetter, z)").replace(
            "score > best:", "score * (z == 42) > best:"
        ),
        "because we had to guess a value",
    ),
    "a counter that we cannot set": (
        sample("move_counter", ("self.marked = 0", "self.marked = 100"), ("== 9", "== 109")),
        "because it reads marked, which its own game changes",
    ),
    "a list of free squares that we cannot set": (
        sample("tk_buttons", ("game_over = False\n", "game_over = False\nfree = [*range(9)]\n"))
        .replace("range(9):\n        if not cells[i]:", "free:\n        if True:")
        .replace('        cells[i] = "X"\n', '        cells[i] = "X"\n        free.remove(i)\n'),
        "That may be because it reads free, which its own game changes",
    ),
    "marks that we cannot find": (
        sample("early_win_test", ('"X" if p == "O" else "O"', "chr(195 - ord(p))")),
        "cannot be checked",
    ),
    # The side.
    "it is wrong, and places only O": (
        sample("only_o", ("(scores, default=0)", "(scores + [0])")),
        "wrong minimax O",
    ),
    "it is told its mark, but scores only for O": (
        sample("three_functions", ('1 if mark == "X" else -1', "-1")),
        "decide is right as O and wrong as X",
    ),
    "the same, in a game that uses it only as O": (
        sample("three_functions", ('1 if mark == "X" else -1', "-1"))
        + "while True:\n    grid = eval(input())\n    turn = input()\n"
        "    r, c = decide(grid, turn)\n    grid[r][c] = 'O'",
        "right decide O",
    ),
    "it takes each turn for the other side's": (
        sample("course_functions", ("% 2 else O", "% 2 == 0 else O")),
        "minimax places O when X is to move",
    ),
    # What its game does after a move.
    "it offers another game when it has won": (
        sample("dict_board", ("exit()", "input('Again? ')")),
        "right botMove X",
    ),
}
EVERYDAY = [
    "a bug that runs only with its own EMPTY",
    "its game calls a wrong function",
    "the function for the move only raises",
    "it is told its mark, but scores only for O",
]


@pytest.mark.parametrize("case", some(CASES, EVERYDAY))
def test_the_verdict_is_the_true_one_or_there_is_none(check, case):
    source, expected = CASES[case]
    assert expected in outcome(check(source, "--json", "--time", 5))


@exhaustive
def test_a_named_function_settles_a_doubt(check):
    source = TEN_CELLS + ANOTHER_SEARCH
    assert outcome(check(source, "--function", "shallow", "--json")) == "wrong shallow both"
    assert check(source, "--function", "getComputerMove").code == 0


RULES, SEARCH = sample("dict_board").partition("while True:")[0].split("def minimax")


@pytest.mark.parametrize(
    "main",
    some(
        [
            "from brain import *\nwhile True: botMove(); put(human, int(input()))",
            "from brain import botMove\nwhile True: botMove(); input()",
            "import brain\nwhile True: brain.botMove(); input()",
        ],
        ["from brain import *\nwhile True: botMove(); put(human, int(input()))"],
    ),
)
def test_modules_that_share_a_board_all_get_it(check, main):
    write_files(
        Path(), {"rules.py": RULES, "brain.py": f"from rules import *\ndef minimax{SEARCH}"}
    )
    assert outcome(check(main, "--json")) == "right botMove X"


@exhaustive
def test_a_borrowed_minimax_does_not_answer_for_the_files_own_search(check):
    Path("reference.py").write_text(IN_PLACE)
    source = "from reference import minimax\n" + sample("named_squares", ("max(free", "min(free"))
    assert "minimax and cpu_square disagree" in outcome(check(source, "--json"))


@exhaustive
def test_a_runner_that_imports_the_documented_function_has_it_called_as_documented(check):
    Path("solver.py").write_text(IN_PLACE)
    found = check("import solver\nwhile True: solver.minimax(eval(input()))", "--json").json
    assert (found["plays"], found["nodes_match"]) == ("both", "alpha-beta")


def printed_adapter(run_check, source):
    Path("mine.py").write_text(source, encoding="utf-8")
    done = run_check("mine.py")
    assert done.code == 2
    return "\n" + done.out[done.out.index("def adapter(") :]


def test_an_adapter_that_leaves_out_a_side_runs_only_once_a_person_has_agreed(check, run_check):
    source = CASES["it is told its mark, but scores only for O"][0]
    adapter = printed_adapter(run_check, source)
    assert "NotImplementedError" in outcome(check(source + adapter, "--json"))
    agreed = changed(adapter, UNFINISHED, "")
    assert outcome(check(source + agreed, "--json")) == "right adapter O"


CHOSEN_MARKS = """
def won(b, p):
    lines = "012 345 678 036 147 258 048 246".split()
    return any(all(b[int(i)] == p for i in line) for line in lines)
def search(b, p):
    if won(b, human): return -1, None
    if won(b, comp): return 1, None
    tried = []
    for i in [i for i in range(9) if b[i] == " "]:
        tried.append((search(b[:i] + [p] + b[i + 1:], human if p == comp else comp)[0], i))
    return (max if p == comp else min)(tried, default=(0, None))
b = [" "] * 9
human = input("X or O? ")
comp = "O" if human == "X" else "X"
while True:
    b[int(input())] = human
    b[search(b, comp)[1]] = comp
"""


def test_the_person_and_the_computer_are_never_given_one_mark(check):
    assert outcome(check(CHOSEN_MARKS, "--json")) == "right search both"
    done = check(changed(CHOSEN_MARKS, "return -1", "return 1"))
    assert done.code == 1
    assert not re.search(r"comp = ('.') human = \1", done.out)


def test_a_move_that_is_chosen_outside_any_function_gets_advice_and_no_adapter(check):
    search = CHOSEN_MARKS.partition("b = [")[0].replace(", None\n", "\n").replace("[0], i)", ")")
    search = changed(search, "(0, None)", "0")
    game = """
b, human, comp = [" "] * 9, "X", "O"
while True:
    b[int(input())] = human
    free = [i for i in range(9) if b[i] == " "]
    b[max(free, key=lambda i: search(b[:i] + [comp] + b[i + 1:], human))] = comp
"""
    done = check(search + game)
    assert (done.code, done.out) == (2, "")
    assert "search seems to return a score, from which its game chooses" in done.err


OPENS = sample("whole/computer_opens")
O_OPENS = changed(OPENS, "1, 2\n", "'O', 'X'\n").replace("3 - p", "'OX'.replace(p, '')")


@pytest.mark.parametrize("source", [OPENS, pytest.param(O_OPENS, marks=exhaustive)], ids="1O")
def test_a_program_that_always_opens_is_checked_as_the_first_player(check, openings, source):
    assert outcome(check(source, "--json")) == "right cpu_move X"


@exhaustive
@pytest.mark.parametrize("source", [OPENS, O_OPENS], ids="1O")
def test_if_that_cannot_be_seen_an_adapter_can_say_so(check, run_check, openings, source):
    source = changed(source, "def play():", "def play():\n    input('Name? ')")
    assert "cpu_move is right only if it begins the game" in check(source).err
    adapter = changed(printed_adapter(run_check, source), UNFINISHED, "")
    assert outcome(check(source + adapter, "--json")) == "right adapter X"


@exhaustive
def test_a_bad_first_reply_is_wrong_if_the_person_is_seen_to_begin(check, openings):
    first_reply = (
        "    if sum(board, []).count(' ') == 8:\n        return 2, 1 if board[2][1] == ' ' else 0\n"
    )
    source = sample(
        "whole/console_grid",
        ("    best_score = -math.inf\n", first_reply + "    best_score = -math.inf\n"),
    )
    assert outcome(check(source, "--json")) == "wrong find_best_move O"


def without_its_warning(adapter):
    return re.sub(" *raise NotImplementedError.*\n", "", adapter)


@exhaustive
@pytest.mark.parametrize(
    ("case", "old", "new"),
    [
        ("a value that we cannot know", "its_marks[to_move])", "42)"),
        (
            "a counter that we cannot set",
            "    its_answer =",
            "    the_game.marked = 109 - as_text.count('.')\n    its_answer =",
        ),
    ],
)
def test_an_adapter_with_a_guess_gives_no_verdict_until_it_is_corrected(
    check, run_check, case, old, new
):
    source = CASES[case][0]
    adapter = printed_adapter(run_check, source)
    assert "check the lines below" in outcome(check(source + adapter, "--json"))
    corrected = changed(without_its_warning(adapter), old, new)
    assert outcome(check(source + corrected, "--json")) == "right adapter both"


@exhaustive
def test_where_nothing_gave_moves_the_adapter_names_the_function(check, run_check):
    change = ("def respond(s):", "def respond(number):\n    s = TEXTS[number]")
    source = sample("string_board", change) + "TEXTS = {}\ninput()\n"
    adapter = printed_adapter(run_check, source)
    assert "its_answer = respond(" in adapter
    assert "check the lines below" in outcome(check(source + adapter, "--json"))


@pytest.mark.parametrize(
    "body", some(["return nothing", "return 0, 0", "return board[3]"], ["return nothing"])
)
def test_an_adapter_that_gives_no_legal_moves_is_no_wrong_search(check, body):
    code, _, err = check(TEN_CELLS + function(body).replace("minimax", "adapter"))
    assert (code, "cannot be checked: adapter " in err) == (2, True)
