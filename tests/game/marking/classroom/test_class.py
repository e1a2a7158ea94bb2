"""`check` on a class's download, with all that goes wrong in one."""

import csv
import io
import re
import sys
from pathlib import Path

import pytest
from programs import (
    FEW_BOARDS,
    FIRST_FREE,
    IN_PLACE,
    NO_UNDO,
    WINDOW_NOT_PASSED,
    changed,
    function,
    notebook,
    rows_of,
    sample,
    some,
    zipped,
)

from game.marking.classroom import together

exhaustive = pytest.mark.exhaustive
HEAD = "file,verdict,plays,function,boards,wrong,seconds,node_share,hint,prunes,student,id,late"
RUNNER = "from game import *\nwhile True: getComputerMove([' '] * 10, input())\n"
TEN_CELLS = sample("ten_cells").partition("print('Welcome!')")[0]


def test_each_student_gets_a_row_and_clutter_gets_none(check_class):
    files = {
        "a.py": IN_PLACE + "open('log.txt', 'w').close()",
        "b/src/main.py": RUNNER,
        "b/src/game.py": TEN_CELLS,
        "b/venv/pyvenv.cfg": "",
        "b/venv/lib/large.py": NO_UNDO,
        "c.py": "from a import minimax",
        "d/report.pdf": "",
        "e.zip": "",
        "marks.csv": "",
        "._a.py": "",
        "__MACOSX/a.py": "",
        "__pycache__/a.py": "",
        "env/pyvenv.cfg": "",
    }
    done = check_class(files, "--json")
    rows = rows_of(done)
    assert [(Path(r["file"]).as_posix(), r["verdict"], r["function"]) for r in rows.values()] == [
        ("class/a.py", "right", "minimax"),
        ("class/b/src/game.py", "right", "getComputerMove"),
        ("class/c.py", "unusable", ""),
        ("class/d", "unusable", ""),
        ("class/e.zip", "unusable", ""),
    ]
    assert "No module named 'a'" in rows["c"]["hint"]
    assert rows["d"]["hint"] == "it holds no .py file or notebook, but report.pdf"
    assert rows["e"]["hint"].startswith("cannot unpack e.zip")
    left_out, one_program = done.err.splitlines()
    assert (done.code, left_out.endswith("are not checked: env and marks.csv")) == (1, True)
    assert "c.py imports a.py, but each file is one student" in one_program


CANVAS = {
    "a_101_9001_main.py": RUNNER,
    "a_101_9002_game-1.py": TEN_CELLS,
    "b_LATE_102_9003_work.zip": zipped({"work/ai.py": NO_UNDO}),
    "c_103_9004_lab.ipynb": notebook("!pip list", IN_PLACE),
    "d_104_link.html": "<html>",
}


def table_in(name):
    return list(csv.reader(io.StringIO(Path(name).read_text(encoding="utf-8-sig"))))


def test_a_canvas_download_goes_in_as_it_came_and_the_marks_come_out(check_class, run_check):
    Path("submissions.zip").write_bytes(zipped(CANVAS))
    flags = ["--gradebook", "marks.csv", "--feedback", "back", "--points", "7,5", "--title", "=Lab"]
    done = run_check("submissions.zip", "--json", *flags)
    rows = rows_of(done).values()
    assert [(Path(r["file"]).as_posix(), r["verdict"], r["id"], r["late"]) for r in rows] == [
        ("submissions.zip/a_101_9002_game-1.py", "right", "101", False),
        ("submissions.zip/b_LATE_102_9003_work.zip/work/ai.py", "wrong", "102", True),
        ("submissions.zip/c_103_9004_lab.ipynb", "right", "103", False),
        ("submissions.zip/d_104_link.html", "unusable", "104", False),
    ]
    assert (done.code, done.err) == (1, "")
    assert table_in("marks.csv") == [
        ["Student", "ID", "Section", "'=Lab"],
        ["a", "101", "", "7.5"],
        ["b", "102", "", "0"],
        ["c", "103", "", "7.5"],
        ["d", "104", "", ""],
    ]
    texts = {path.name: path.read_text(encoding="utf-8") for path in Path("back").iterdir()}
    assert sorted(texts) == ["a.txt", "b.txt", "c.txt", "d.txt"]
    assert "main.py plays a right move on all" in texts["a.txt"]
    assert "The simplest board that ai.py gets wrong" in texts["b.txt"]
    assert "it holds no .py file or notebook, but link.html" in texts["d.txt"]


@exhaustive
def test_a_gradescope_export_gives_a_row_to_each_student(check_class):
    sources = {1: IN_PLACE, 2: NO_UNDO, 3: function(FIRST_FREE)}
    files = {f"assignment_9_export/submission_{n}/ai.py": source for n, source in sources.items()}
    done = check_class(files, "--json")
    verdicts = [(row["id"], row["verdict"]) for row in rows_of(done).values()]
    assert (done.code, verdicts) == (1, [("1", "right"), ("2", "wrong"), ("3", "wrong")])


STUB = "def minimax(board):\n    raise NotImplementedError"
# One student's files, with the verdict and a part of the hint.
SUBMISSIONS = {
    "a right copy beside a wrong file": (
        {"minimax.py": IN_PLACE, "mine.py": NO_UNDO},
        "unusable: mine.py is wrong and minimax.py is right. Say which to mark with --file.",
    ),
    "a right copy beside a syntax error": (
        {"minimax.py": IN_PLACE, "mine.py": "def best(:"},
        "unusable: minimax.py is right and mine.py is unusable. mine.py, line 1, while loading",
    ),
    "a right copy beside a file that fails to load": (
        {"minimax.py": IN_PLACE, "mine.py": "import nothing_like_it"},
        "unusable: minimax.py is right and mine.py is unusable",
    ),
    "a right copy beside a stub": (
        {"reference.py": IN_PLACE, "mine.py": STUB},
        "unusable: mine.py is wrong and reference.py is right",
    ),
    "a right copy beside a stub of the same function": (
        {"reference.py": TEN_CELLS.replace("getComputerMove", "go"), "a.py": "def go(b, p): pass"},
        "unusable: reference.py is right and a.py is unusable",
    ),
    "a right copy beside a game with no search": (
        {"minimax.py": IN_PLACE, "mine.py": "def go(b): return 0\nwhile True: go(input())"},
        "unusable: minimax.py is right and mine.py is unusable. mine.py cannot be checked: it hol",
    ),
    "a right copy beside an archive that cannot be opened": (
        {"minimax.py": IN_PLACE, "mine.rar": ""},
        "unusable: mine.rar may hold its program",
    ),
    "an older attempt in a folder": (
        {"old/ai.py": IN_PLACE, "ai.py": NO_UNDO},
        "unusable: ai.py is wrong and old/ai.py is right",
    ),
    "a game that imports both, and calls the reference": (
        {"main.py": "import mine\n" + RUNNER, "game.py": TEN_CELLS, "mine.py": NO_UNDO},
        "unusable: main.py is right, game.py is right and mine.py is wrong",
    ),
    "a game that calls a right search wrongly": (
        {
            "ai.py": sample("whole/depth_limit").removesuffix("play_game()\n"),
            "main.py": "import ai\nwhile True: ai.ab(eval(input()), 2, -1000, 1000, True)",
        },
        "wrong: ",
    ),
    "two wrong files": ({"a.py": NO_UNDO, "b.py": function(FIRST_FREE)}, "wrong: "),
    "helpers, tests and notes": (
        {
            "ai.py": "from show import show\n" + IN_PLACE,
            "show.py": "def show(board): print(board)",
            "notes.py": "def mean(values): return sum(values) / len(values)",
            "test_ai.py": "import nothing_like_it, ai",
        },
        "right: ",
    ),
    "a game that imports its search only when it is run": (
        {"ai.py": IN_PLACE, "main.py": "def main():\n    import ai\n    input()\nmain()"},
        "right: ",
    ),
    "too many programs": (
        {f"try_{n}.py": IN_PLACE for n in range(13)},
        "unusable: it holds 13 programs, such as try_0.py",
    ),
}


@pytest.mark.parametrize("case", some(SUBMISSIONS, ["a right copy beside a wrong file"]))
def test_a_students_files_must_agree(check_class, case):
    files, expected = SUBMISSIONS[case]
    row = rows_of(check_class({f"a/{name}": text for name, text in files.items()}, "--json"))["a"]
    assert f"{row['verdict']}: {row['hint']}".startswith(expected)


@exhaustive
def test_if_only_one_of_two_right_files_prunes_that_is_left_open(check_class):
    row = check_class({"a/new.py": IN_PLACE, "a/old.py": WINDOW_NOT_PASSED}, "--json").json
    assert (row["verdict"], row["prunes"], row["node_share"]) == ("right", None, None)


@pytest.mark.parametrize("name", some(["mine.py", "MINE", "mine-1.py"], ["mine.py"]))
def test_the_file_to_mark_can_be_named(check_class, name):
    files = {"a/minimax.py": IN_PLACE, "a/src/mine.py": NO_UNDO, "b/not_mine.py": IN_PLACE}
    rows = rows_of(check_class(files, "--json", "--file", name))
    assert (rows["a"]["verdict"], rows["b"]["verdict"]) == ("wrong", "unusable")
    assert rows["b"]["hint"] == f"it holds no {name}, but not_mine.py"


@exhaustive
def test_no_student_stops_the_others_and_one_that_hangs_sorts_last(check_class):
    bodies = {
        "hangs.py": "while True: pass",
        "prints.py": "while True: print('again')",
        "crashes.py": "import os; os._exit(3)",
        "misspelt.py": "retrun 1",
    }
    files = {name: function(body) for name, body in bodies.items()}
    nearly = changed(IN_PLACE, ", a3 + b2 + c1)", ")")
    rows = rows_of(check_class(files | {"a.py": IN_PLACE, "b.py": nearly}, "--json", "--time", 2))
    assert rows["a"]["wrong"] == 0 < rows["b"]["wrong"] < rows["hangs"]["wrong"]
    assert rows["hangs"]["wrong"] == rows["hangs"]["boards"] == len(FEW_BOARDS[::3])
    assert "no answer in 2 s" in rows["hangs"]["hint"]
    assert "no answer in 2 s" in rows["prints"]["hint"]
    assert "exit code 3" in rows["crashes"]["hint"]
    assert "line 2, while loading: SyntaxError" in rows["misspelt"]["hint"]


def test_names_stay_text_in_a_spreadsheet(check_class):
    done = check_class({"=1+1.py": "(", "Élève, B.py": IN_PLACE}, "--csv")
    assert done.out.startswith(f"\ufeff{HEAD}\n")
    first, second = list(csv.reader(io.StringIO(done.out)))[1:]
    assert (first[1:7], first[8][:8], first[10]) == (["unusable", *[""] * 5], "'=1+1.py", "'=1+1")
    assert second[1:6] == ["right", "both", "minimax", str(len(FEW_BOARDS[::3])), "0"]
    assert (float(second[7]) < 0.6, second[8:]) == (True, ["", "yes", "Élève, B", "", ""])


def test_the_table_and_an_exit_code_of_0_if_all_are_right(check_class):
    done = check_class({"a_LATE_7_900_ai.py": sample("only_o")})
    head, row, _, total = (line.split() for line in done.out.splitlines())
    found = dict(zip(head, row, strict=False))
    assert (found["plays"], found["node_share"], found["prunes"]) == ("O", "1.00", "no")
    assert (found["student"], found["id"], found["late"]) == ("a", "7", "yes")
    assert (done.code, " ".join(total)) == (0, "1 right, 0 wrong, 0 unusable")


def test_a_terminal_shows_a_progress_bar(check_class, monkeypatch):
    monkeypatch.setattr("game.cli.output.QUIET_SECONDS", 0)
    monkeypatch.setattr("ai.monitor.LISTEN_SECONDS", 0)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(sys, "stderr", sys.stdout)
    out = check_class({"a.pdf": "", "b.py": IN_PLACE}).out
    assert re.search(r"\[#{15}\.{15}\] 1 of 2 checked.*\[#{30}\] 2 of 2 checked", out)


def test_ctrl_c_keeps_the_finished_rows_and_writes_no_marks(check_class, monkeypatch):
    def until_the_first(*arguments):
        rows = together.mark_all(*arguments)
        try:
            yield next(rows)
            raise KeyboardInterrupt
        finally:
            rows.close()

    monkeypatch.setattr("game.cli.classes.mark_all", until_the_first)
    files = {"a.py": IN_PLACE, "b.py": function("while True: pass")}
    done = check_class(files, "--json", "--gradebook", "marks.csv")
    assert (done.code, list(rows_of(done)), Path("marks.csv").exists()) == (130, ["a"], False)


@pytest.mark.parametrize(("flag", "taken"), [("--gradebook", "m.csv"), ("--feedback", "m/a.txt")])
def test_earlier_marks_are_replaced_only_with_force(check_class, flag, taken):
    Path("m").mkdir()
    Path(taken).write_text("filled in by hand")
    flags = [flag, taken.partition("/")[0]]
    code, out, err = check_class({"a.pdf": ""}, *flags)
    assert (code, out, "already exists: add --force" in err) == (2, "", True)
    assert Path(taken).read_text() == "filled in by hand"
    assert check_class({}, *flags, "--force").code == 1
    assert Path(taken).read_text() != "filled in by hand"


@exhaustive
def test_moodles_worksheet_has_the_hint_and_the_feedback_has_no_path_of_ours(check_class):
    files = {
        "Élève A_11_assignsubmission_file_/ai.py": function("return '<b>'"),
        "Student B_12_assignsubmission_file_/ai.py": "import nothing_like_it",
        "emailed.py": IN_PLACE,
    }
    done = check_class(files, "--gradebook", "marks.csv", "--feedback", "back")
    head, second, first = table_in("marks.csv")
    assert head == [
        "Identifier",
        "Full name",
        "Grade",
        "Last modified (grade)",
        "Feedback comments",
    ]
    assert first[:4] == ["Participant 11", "Élève A", "0", "-"]
    assert "it returned '&lt;b&gt;'" in first[4]
    assert second == [
        "Participant 12",
        "Student B",
        "",
        "-",
        "It could not be checked automatically.",
    ]
    assert "the gradebook lacks emailed, as Moodle gave no number" in done.err
    feedback = " ".join(Path("back/Student B.txt").read_text().split())
    assert feedback.endswith("install with: python -m pip install nothing_like_it")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("class --points 0", "--points: '0' is not a number from 0.01"),
        ("class --gradebook marks.xlsx", "must end in .csv"),
        ("class --points 5", "need --gradebook"),
        ("class --feedback class/a.py/x", "cannot make the folder"),
        ("class/a.py --file a.py", "it needs a folder or a zip"),
    ],
)
def test_refusals(cli, words, cause):
    Path("class").mkdir()
    Path("class/a.py").touch()
    code, out, err = cli("check", *words.split())
    assert (code, out, cause in err) == (2, "", True)
