"""The README and docs/ are true: their commands run, and print what they are shown to."""

import importlib
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from game.cli import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
INDEX = PAGES[ROOT / "docs" / "command-line.md"]
# The public pages: that one, and those that its table of topics links to.
LINKED = re.findall(r"^\|.*\| \[.*\]\((\S+\.md)\) \|$", INDEX, re.MULTILINE)
REFERENCE = "\n".join([INDEX, *(PAGES[ROOT / "docs" / name] for name in LINKED)])
RIGHT_PROGRAM = ROOT / "tests/game/assignment/samples/one_function.py"
PROGRAM = re.compile(r"(?:\./run|python main\.py)(?! test)(.*)")


def blocks(language):
    fenced = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [block for text in PAGES.values() for block in fenced.findall(text)]


def words_of(command):
    return shlex.split(PROGRAM.fullmatch(command)[1], comments=True)


SHELL_LINES = sorted({line for block in blocks("sh") for line in block.splitlines()})
TRANSCRIPTS = sorted(
    part.partition("\n")[::2] for block in blocks("console") for part in block.split("$ ")[1:]
)
HELP_EXAMPLES = [
    f"./run {example}"
    for command in ("play", *COMMANDS)
    for example in importlib.import_module(f"game.cli.{command}").EXAMPLES
]


@pytest.fixture
def frames(monkeypatch):
    """A window that opens draws one frame, which is kept here, and closes."""
    drawn = []

    def one_frame(app, window):
        app.update()
        app.draw()
        drawn.append([written.text for written in app.ui.canvas.written])

    monkeypatch.setattr("game.window.loop.run_loop", one_frame)
    return drawn


def marked_if_slow(command, *more):
    marks = [pytest.mark.exhaustive] if re.search("compare|duel|check", command) else []
    return pytest.param(command, *more, marks=marks, id=command)


COMMANDS_SHOWN = [*map(marked_if_slow, [*filter(PROGRAM.match, SHELL_LINES), *HELP_EXAMPLES])]


@pytest.mark.parametrize("command", COMMANDS_SHOWN)
def test_a_command_runs(cli, frames, command):
    Path("boards.txt").write_text("X../.O./...\n")
    Path("homework.txt").write_text("[[3,5],[2,4]]")
    shutil.copytree(ROOT / "docs", "docs", ignore=shutil.ignore_patterns("pictures"))
    shutil.copy(RIGHT_PROGRAM, "my_search.py")
    words = words_of(command)
    done = cli(*words)
    assert (done.code, done.err) == (0, "")
    assert done.out or "Help" in frames[0]
    assert "--export" not in words or list(
        Path().glob(words[words.index("--export") + 1].replace(".", "*."))
    )


@pytest.mark.parametrize(("command", "shown"), [marked_if_slow(*pair) for pair in TRANSCRIPTS])
def test_a_command_prints_what_is_shown(cli, command, shown):
    time = re.compile(r"[0-9.]+ m?s\b")
    assert time.sub("", cli(*words_of(command)).out) == time.sub("", shown)


def test_the_other_commands_name_things_that_exist():
    """They install, test or measure, so they cannot run inside the tests."""
    others = " ".join(line for line in SHELL_LINES if not PROGRAM.match(line))
    modules = [f"{name.replace('.', '/')}.py" for name in re.findall(r"-m (\S+)", others)]
    files = [*modules, *re.findall(r"\S*/\S+|\S+\.txt", others)]
    assert modules
    assert [name for name in files if not (ROOT / name).is_file()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    for target, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = (page.parent / target).resolve() if target else page
        assert path.exists()
        if heading:
            assert f"#-{heading}\n" in PAGES[path].lower().replace(" ", "-")
    for name in re.findall(r"`((?:ai|game|tests|benchmark)/[^`]*)`", PAGES[page]):
        assert (ROOT / name).exists()


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_flag_is_documented(cli, capsys, command):
    with pytest.raises(SystemExit):
        cli(*command.split(), "--help")
    flags = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    assert flags - set(re.findall(r"--[a-z-]+", REFERENCE)) == set()
    assert "--help" in flags


@pytest.mark.parametrize(
    "command",
    [
        "analyze",
        "compare --depth 1",
        "tree [1,2] --steps",
        "review 5",
        "worksheet --count 1",
        "duel easy easy --games 2",
        "assignment --out week",
        "mark my_search.py",
    ],
)
def test_every_json_key_is_documented(cli, command):
    shutil.copy(RIGHT_PROGRAM, "my_search.py")
    keys = set()
    json.loads(cli(*command.split(), "--json").out, object_hook=keys.update)
    assert keys
    assert [key for key in keys if not re.search(f'[`"]{key}[`"]', REFERENCE)] == []


@pytest.mark.parametrize("count", ["549,946", "20,866", "18,297", "59,705", "2,788"])
def test_a_count_of_nodes_has_one_home_which_only_the_readme_repeats(count):
    homes = [page.name for page, text in PAGES.items() if count in text and page.parent != ROOT]
    assert homes == ["search.md"] and PAGES[ROOT / "docs/search.md"].count(count) == 1


@pytest.mark.parametrize("limit", ["", "--time 5", "--depth 1", "--nodes 50"])
def test_what_has_left_the_book_is_proven_unless_depth_or_nodes_are_limited(cli, limit):
    found = cli("analyze", "--size", "6x6", "--book", "--json", *limit.split()).json
    assert (found["book"], found["proven"]) == (False, limit in ("", "--time 5"))
