"""`assignment` and `mark`, for one student and for a class."""

import csv
import json
import re
import shlex
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path

import pytest
from styles import SAMPLES, program

PARTS = ["minimax", "alphabeta", "cuts", "best_move", "evaluate"]
NO_CUT = ("break", "pass")


def marked(cli, *words):
    done = cli("mark", *words, "--json")
    return done.code, [json.loads(line) for line in done.out.splitlines()]


def scores(cli, *words):
    return {row["student"]: row["score"] for row in marked(cli, *words)[1]}


# The starter and the statement.


def test_the_starter_runs_alone_imports_nothing_of_ours_and_holds_no_solution(cli):
    assert "Wrote" in cli("assignment", "--out", "new/week").out
    starter = Path("new/week/my_search.py")
    tried = subprocess.run([sys.executable, "-I", starter], capture_output=True, text=True)
    assert (tried.returncode, tried.stdout.count("not written yet")) == (0, 4)
    code, (record,) = marked(cli, starter)
    assert (code, record["score"], record["out_of"]) == (1, 0, 5)
    assert all("NotImplementedError" in part["hint"] for part in record["parts"])


def test_the_starter_shows_what_a_right_program_returns(cli):
    cli("assignment", "--out", ".")
    _, guard, trial = Path("my_search.py").read_text().partition('if __name__ == "__main__":')
    Path("done.py").write_text((SAMPLES / "one_function.py").read_text() + guard + trial)
    out = subprocess.run([sys.executable, "done.py"], capture_output=True, text=True).stdout
    assert re.findall("returned (.*)", out) == ["3", "3", "[3, 5]", "101"]
    assert re.findall("should return (?:the child )?(\\[.*\\]|\\d+)", out) == [
        "3",
        "3",
        "[3, 5]",
        "101",
    ]
    assert out.count("scored 9") == 1  # by minimax alone


def test_no_file_is_ever_replaced(cli):
    Path("my_search.py").write_text("my work")
    done = cli("assignment", "--out", ".")
    assert (done.code, Path("my_search.py").read_text()) == (0, "my work")
    assert "Kept my_search.py" in done.out and "Wrote statement.html" in done.out
    Path("statement.html").write_text("with my deadline")
    assert "not the one for these flags" not in done.out
    assert "not the one for these flags" in cli("assignment", "--out", ".", "--strict").out
    assert Path("statement.html").read_text() == "with my deadline"
    assert "cannot write into" in cli("assignment", "--out", "my_search.py").err
    assert cli("assignment").code == 2


@pytest.mark.parametrize(("flags", "test"), [((), "α ≥ β"), (("--strict",), "α > β")])
def test_the_statement_has_the_trees_tabs_pseudocode_and_a_true_example(cli, flags, test):
    cli("assignment", "--out", ".", *flags)
    text = unescape(Path("statement.html").read_text(encoding="utf-8"))
    assert text.count(f"if {test}: return v") == 2 and f"Once {test}," in text
    assert ("mark my_search.py --strict" in text) == bool(flags)
    assert "O 302, X 201: utility 101" in cli("analyze", "OO./.OX/..X", "--depth", 1).out
    assert (
        "makes 302" in text
        and "makes 201" in text
        and "<svg" in text
        and "http" not in re.sub("xmlns=\\S+", "", text)
    )


# One file.


def test_a_right_file(cli, tmp_path):
    done = cli("mark", program(tmp_path, "negamax"))
    assert (done.code, done.out.count("passes")) == (0, 5) and "Score: 5 of 5." in done.out


def test_the_json_and_the_commands_that_open_each_failure(cli, tmp_path):
    changes = (*NO_CUT, "counts.count(1)", "sum(counts)", "depth - 1, best", "depth, best")
    code, (record,) = marked(cli, program(tmp_path, "one_function", *changes))
    assert (code, record["score"], record["out_of"]) == (1, 2, 5)
    minimax, _, cuts, best_move, evaluate = record["parts"]
    assert [part["name"] for part in record["parts"]] == PARTS
    assert (minimax["passed"], minimax["hint"], minimax["tree"]) == (True, "", None)
    assert (cuts["passed"], cuts["tree"], cuts["bug"]) == (False, "A[3, B[2,9]]", "no cut")
    assert (best_move["depth"], evaluate["board"]) == (1, "XO./X../...")

    def opened(part):
        return cli(*[word for word in shlex.split(part["command"])[1:] if word != "--view"]).out

    assert "Pruned: B2" in opened(cuts)
    assert "Leaves scored, in order: 3 6" in opened(best_move) and "worth 6" in best_move["hint"]
    assert "utility -201" in opened(evaluate) and "the score is −201" in evaluate["hint"]


def test_the_report_shows_the_tree_what_it_did_and_the_students_own_line(cli, tmp_path):
    out = cli("mark", program(tmp_path, "one_function", *NO_CUT, "return low", "return lw")).out
    assert "\n  return lw\n" in out and "(my_search.py, line 15)" in out
    assert "\n  A[3, B[2,9]]\n" in out and "asked for, in order: 3 2 9" in out
    assert "It makes no cut at all." in out and "Score: 3 of 5." in out


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("def minimax(node, depth)\n    pass\n", "mine.py, line 1, while loading: SyntaxError"),
        ("import nothing_like_this\n", "nothing_like_this.py is missing"),
    ],
)
def test_a_file_that_does_not_load_gets_no_marks(cli, text, words):
    Path("mine.py").write_text(text)
    done = cli("mark", "mine.py")
    assert (done.code, done.out) == (2, "") and words in done.err


def test_bad_arguments(cli):
    assert "as in: mark mine.py" in cli("mark", "notes.txt").err
    assert cli("mark", "missing.py").code == 2


def test_a_notebook_and_a_file_as_windows_saves_it(cli):
    text = (SAMPLES / "one_function.py").read_text()
    Path("wide.py").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    cells = [{"cell_type": "code", "source": each} for each in ("%load_ext x", text)]
    Path("work.ipynb").write_text(json.dumps({"cells": cells}))
    assert [cli("mark", name).code for name in ("wide.py", "work.ipynb")] == [0, 0]


def test_what_the_file_writes_is_thrown_away(cli, tmp_path):
    spoils = ("from math import inf", "from math import inf\nopen('my_search.py', 'w').close()")
    path = program(tmp_path / "mine", "one_function", *spoils)
    assert cli("mark", path).code == 0 and "def minimax" in path.read_text()


# A class.


def test_a_class_gets_a_column_for_each_part_and_part_marks(cli, tmp_path):
    folder = tmp_path / "class"
    program(folder, "negamax", name="ann_11_501_my_search.py")
    program(folder, "one_function", *NO_CUT, name="bob_LATE_12_502_my_search-1.py")
    (folder / "cy_13_503_my_search.py").write_text("def minimax(:")
    (folder / "dee_14_504_essay.pdf").write_text("no program")
    shutil.make_archive("submissions", "zip", folder)
    flags = ("--gradebook", "marks.csv", "--feedback", "back", "--points", 20)
    done = cli("mark", "submissions.zip", "--csv", *flags)
    rows = list(csv.DictReader(done.out.splitlines()))
    assert done.code == 1
    assert [[row[part] for part in PARTS] for row in rows[:3]] == [
        ["yes"] * 5,
        ["yes", "yes", "no", "yes", "yes"],
        [""] * 5,
    ]
    assert [(row["score"], row["late"]) for row in rows[:2]] == [("5", "no"), ("4", "yes")]
    assert "SyntaxError" in rows[2]["hint"] and "no .py file" in rows[3]["hint"]
    marks = list(csv.reader(Path("marks.csv").read_text().splitlines()))
    assert [(row[1], row[3]) for row in marks[1:]] == [
        ("11", "20"),
        ("12", "16"),
        ("13", ""),
        ("14", ""),
    ]
    feedback = Path("back/bob.txt").read_text(encoding="utf-8")
    assert "no cut at all" in feedback and "Score: 4 of 5." in feedback
    assert "2 marked, 1 with full marks, 2 unusable" in cli("mark", folder).out


def test_several_files_are_marked_only_if_they_leave_no_doubt(cli, tmp_path):
    folder = tmp_path / "class"
    program(folder / "helper", "own_bound")
    program(folder / "starter", "negamax", name="my_search (1).py")
    cli("assignment", "--out", folder / "starter")
    program(folder / "tests", "negamax")
    (folder / "tests/try_it.py").write_text("from my_search import minimax\n")
    program(folder / "side_file", "negamax")
    side_file = "from my_search import minimax\ndef evaluate(rows): return 0\n"
    (folder / "side_file/experiment.py").write_text(side_file)
    program(folder / "two", "negamax")
    program(folder / "two", "one_function", *NO_CUT, name="old.py")
    (folder / "other").mkdir()
    (folder / "other/game.py").write_text("print(1)\n")
    _, rows = marked(cli, folder)
    assert {row["student"]: row["score"] for row in rows} == {
        **{"helper": 5, "starter": 5, "tests": 5},
        **{"side_file": None, "two": None, "other": None},
    }
    assert "my_search.py scores 5 and old.py scores 4" in rows[-1]["hint"]
    assert scores(cli, folder, "--file", "old.py")["two"] == 4
