import os
import sys

import pytest

from ai.user_file import UserFile, accepts, describe_error


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def load(path):
    file = UserFile(str(path), path.read_text())
    with file.running():
        file.load()
    return file


def answer(file):
    with file.running():
        return file.module.answer()


LIBRARY = "import os, sys\nsys.path.append(os.path.dirname(__file__) + '/lib')\n"
# What the file says first, the body of its function, and the helper that holds VALUE.
WAYS_TO_IMPORT = [
    ("import helper", "return helper.VALUE", "helper.py"),
    ("from helper import *", "return VALUE", "helper.py"),
    ("from . import helper", "return helper.VALUE", "helper.py"),
    ("", "import helper; return helper.VALUE", "helper.py"),
    ("import middle", "return middle.helper.VALUE", "helper.py"),
    ("import game", "return game.VALUE", "game.py"),
    ("from ai import VALUE", "return VALUE", "ai.py"),
    ("import main as m", "return m.VALUE", "main.py"),
    ("import queue", "return queue.VALUE", "queue.py"),
    ("import game.board", "return game.board.VALUE", "game/board.py"),
    ("import tools", "return tools.VALUE", "tools/__init__.py"),
    ("from importlib import import_module", "return import_module('helper').VALUE", "helper.py"),
    (LIBRARY + "import deep", "return deep.VALUE", "lib/deep.py"),
    (LIBRARY, "import deep; return deep.VALUE", "lib/deep.py"),
]


@pytest.mark.parametrize(("head", "body", "helper"), WAYS_TO_IMPORT)
def test_two_files_each_get_their_own_helper(tmp_path, head, body, helper):
    path_before, game_before = list(sys.path), sys.modules["game"]
    source = f"{head}\ndef answer():\n    {body}\n"
    for name in "ab":
        files = {"mine.py": source, "middle.py": "import helper", helper: f"VALUE = '{name}'"}
        write(tmp_path / name, files)
    a, b = load(tmp_path / "a/mine.py"), load(tmp_path / "b/mine.py")
    answers = [answer(file) for file in (a, b, a, b)]
    assert answers == ["a", "b", "a", "b"]
    assert (sys.path, sys.modules["game"]) == (path_before, game_before)


def test_a_helper_changed_within_the_same_second_is_read_again(tmp_path):
    write(tmp_path, {"mine.py": "from helper import answer"})
    answers = []
    for value in (1, 2):
        write(tmp_path, {"helper.py": f"def answer(): return {value}"})
        os.utime(tmp_path / "helper.py", (10**9, 10**9))
        answers.append(answer(load(tmp_path / "mine.py")))
    assert answers == [1, 2]


def test_a_helper_that_imports_the_file_gets_the_same_module(tmp_path):
    source = "SEEN = []\nimport helper\ndef answer(): return SEEN"
    write(tmp_path, {"main.py": source, "helper.py": "import main\nmain.SEEN.append(1)"})
    assert answer(load(tmp_path / "main.py")) == [1]


def test_the_files_own_name_and_a_plain_folder_hide_no_standard_module(tmp_path):
    source = "import random, json\ndef answer(): return json.dumps(random.choice([7]))"
    write(tmp_path, {"random.py": source, "json/data.txt": ""})
    assert answer(load(tmp_path / "random.py")) == "7"


def test_dataclasses_and_pickle_find_the_files_classes(tmp_path):
    source = """
from __future__ import annotations
import dataclasses, pickle
@dataclasses.dataclass
class Point:
    x: int
def answer(): return pickle.loads(pickle.dumps(Point(4))).x
"""
    write(tmp_path, {"my file v1.2.py": source})
    assert answer(load(tmp_path / "my file v1.2.py")) == 4


@pytest.mark.parametrize(
    ("module", "advice"),
    [
        ("numpy", "; install it with: PYTHON -m pip install numpy"),
        (
            "rules",
            "; either rules.py is missing, or it is a library to install with: "
            "PYTHON -m pip install rules",
        ),
        ("winreg", ""),
        ("os.nothing", ""),
    ],
)
def test_a_missing_library_comes_with_the_command_for_our_own_python(monkeypatch, module, advice):
    monkeypatch.setattr(sys, "executable", "PYTHON")
    error = ModuleNotFoundError("No module", name=module)
    assert describe_error(error) == f"ModuleNotFoundError: No module{advice}"


@pytest.mark.skipif(sys.version_info < (3, 14), reason="an older Python works annotations out")
def test_an_annotation_that_the_program_never_works_out_is_left_alone(tmp_path):
    write(tmp_path, {"mine.py": "def answer(rows: Rows, k: 'int' | None = 3) -> Score: pass"})
    function = load(tmp_path / "mine.py").module.answer
    assert (accepts(function, 1), accepts(function, 3)) == (True, False)
