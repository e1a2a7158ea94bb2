"""The layout that docs/code.md describes."""

import ast
import subprocess
import sys
import tomllib
from collections import defaultdict
from graphlib import TopologicalSorter

import pytest
from helpers import ROOT

# A part of game/ imports only those before it.
PARTS = [
    *("errors", "saving", "board", "words"),
    *("worker", "readers", "kit"),
    *("play", "trees"),
    *("overlay", "coach", "challenges"),
    *("viewer", "learn", "compare"),
    *("export", "marking", "assignment", "memory"),
    *("window", "cli"),
]
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for top in ("ai", "game")
    for path in (ROOT / top).rglob("*.py")
}
SYNTAX = {module: ast.parse(path.read_text(encoding="utf-8")) for module, path in SOURCES.items()}


def imports(module):
    """Also those inside functions, and those made only for the type checker."""
    for node in ast.walk(SYNTAX[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in SOURCES else node.module


IMPORTS = {module: set(imports(module)) for module in SOURCES}


def part_of(module):
    return module.split(".")[1] if module.startswith("game.") else None


def test_ai_imports_only_itself_and_the_standard_library():
    used = {name for module in IMPORTS if module.startswith("ai") for name in IMPORTS[module]}
    assert {name.split(".")[0] for name in used} - sys.stdlib_module_names == {"ai"}


@pytest.mark.parametrize("part", sorted({part_of(module) for module in SOURCES} - {None}))
def test_no_import_runs_upward(part):
    later = PARTS[PARTS.index(part) + 1 :]
    upward = [
        f"{module} imports {name}"
        for module in IMPORTS
        for name in sorted(IMPORTS[module])
        if part_of(module) == part and part_of(name) in later
    ]
    assert not upward, "\n".join(upward)


def test_running_a_file_and_reading_a_class_know_nothing_of_check():
    shared = ("game.marking.running", "game.marking.classroom")
    used = {name for module in IMPORTS if module.startswith(shared) for name in IMPORTS[module]}
    others = {name for name in used if part_of(name) == "marking" and not name.startswith(shared)}
    assert others == {"game.marking.source", "game.marking.calling.boards"}


def test_no_imports_run_in_a_circle():
    order = list(TopologicalSorter(IMPORTS).static_order())  # a circle raises CycleError
    assert order.index("game.board") < order.index("game.window.app")


def test_no_two_classes_share_a_name():
    places = defaultdict(list)
    for module, syntax in SYNTAX.items():
        for node in ast.walk(syntax):
            if isinstance(node, ast.ClassDef):
                places[node.name.lstrip("_")].append(module)
    assert {name: modules for name, modules in places.items() if len(modules) > 1} == {}


def test_the_tests_are_laid_out_as_the_source_is():
    folders = {path.parent.relative_to(ROOT / "tests") for path in ROOT.glob("tests/**/test_*.py")}
    assert [folder for folder in folders if not (ROOT / folder).is_dir()] == []


def test_the_commands_and_the_games_logic_run_without_pygame():
    script = """
import sys
import game.coach.hints, game.play.opponent, game.worker.process
from game.cli import run
for command in ("analyze", "compare --depth 1", "tree [1,2]", "review 5"):
    assert run(command.split()) == 0
sys.exit("pygame" in sys.modules or "platformdirs" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr


def test_the_wheel_lists_every_package_and_the_same_pygame():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    folders = {path.parent.relative_to(ROOT) for path in SOURCES.values()}
    packages = {".".join(("tictactoe_lab", *folder.parts)) for folder in folders}
    assert packages <= set(project["tool"]["setuptools"]["packages"])
    requirements = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    assert set(project["project"]["dependencies"]) <= set(requirements)


def test_no_clock_is_monotonic_which_on_windows_ticks_only_every_16_ms():
    files = [*ROOT.glob("game/**/*.py"), *ROOT.glob("ai/**/*.py")]
    assert [file.name for file in files if "monotonic" in file.read_text(encoding="utf-8")] == []
