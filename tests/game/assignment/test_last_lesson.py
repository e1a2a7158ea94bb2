"""The assignment in the window."""

import os
from itertools import count
from pathlib import Path

import pygame
import pytest
from helpers import check_text_fits
from styles import program

NO_CUT = ("break", "pass")
TIMES = count(10**9, 10)


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    folder = tmp_path / "Documents"
    folder.mkdir()
    monkeypatch.setattr("game.assignment.page.usual_folders", lambda: {"Documents": folder})
    return folder / "Tic-Tac-Toe Lab"


@pytest.fixture
def lesson(window):
    return lambda **options: window(**options).press("F3").click("Lesson 10")


def drop(game, path):
    game.post(pygame.DROPFILE, file=str(path))
    return game.settle()


def save(game, *style_and_changes):
    """As an editor does, while the lesson is open."""
    path = program(game.app.own_file.path.parent, *style_and_changes)
    os.utime(path, (next(TIMES),) * 2)
    game.tick(1)
    game.tick(1)
    return game.settle()


def signs(game):
    rows = [game.drawn.inside(game.box_of(f"Part {number}")) for number in range(1, 6)]
    return "".join(row.texts().words[0] for row in rows)


def test_from_the_starter_to_a_game_against_it(lesson, documents):
    game = lesson().press("Enter").settle()
    assert {path.name for path in documents.iterdir()} == {"my_search.py", "statement.html"}
    assert signs(game) == "○○○○○" and game.shows("Write minimax") and game.shows("my_search.py")
    assert game.ui.named("Play against it").action is None

    save(game, "one_function", *NO_CUT)
    assert signs(game) == "✓✓✗✓✓" and game.shows("So the leaf 9 cannot matter")
    leaves = {item.text: item for item in game.drawn.texts() if item.size > 20}
    for score, place in (("2", "2nd"), ("9", "3rd")):
        caption = game.drawn.one(place)
        assert caption.center[0] == pytest.approx(leaves[score].center[0], abs=1)
    assert game.drawn.one("3rd").color == game.ui.theme.bad
    assert "Write it yourself" not in game.tab.course.progress.earned

    assert game.click("Step through a correct search").settle().app.shown == "Trees"
    assert game.tab.field.text == "A[3, B[2,9]]"
    save(game.press("F3"), "one_function")
    assert signs(game) == "✓✓✓✓✓" and "Write it yourself" in game.tab.course.progress.earned
    assert game.press("Enter").settle().shows("O is my_search.py") and game.app.shown == "Play"


def test_the_starter_never_replaces_their_file(lesson, documents):
    mine = program(documents, "negamax")
    text = mine.read_text()
    game = lesson().click("Make the starter")
    assert "has not been changed" in game.ui.notice
    assert signs(game.settle()) == "✓✓✓✓✓" and mine.read_text() == text


def test_a_remembered_file_runs_again_only_when_they_ask(lesson, window, tmp_path):
    sign = tmp_path / "it ran"
    first_line = f"open({str(sign)!r}, 'w').close()\nfrom math import inf"
    path = program(tmp_path / "mine", "one_function", "from math import inf", first_line)
    drop(lesson(folder=tmp_path), path).app.quit()
    sign.unlink()
    game = window(folder=tmp_path).press("F3")
    save(game, "one_function", "from math import inf", first_line)
    assert game.shows("has not been run") and signs(game) == "○○○○○" and not sign.exists()
    assert signs(game.press("Enter").settle()) == "✓✓✓✓✓" and sign.exists()


FAILURES = [
    (("return low", "return lw"), "return lw"),
    (("return low", "raise ValueError('a long message ' * 30)"), "raised ValueError"),
    (("depth == 0", "depth < 0"), "one move too far"),
    (("depth == 0", "depth <= 1"), "shows its score()"),
    (("alpha >= beta", "True"), "alphabeta returned 3. The value is 5."),
    (("value > best", "value >= best"), "It chose a worse move"),
    (("counts.count(1)", "sum(counts)"), "Rule 4 counts a threat again"),
    (("def evaluate(rows)", "def evaluate()"), "other parameters than evaluate(rows)"),
    (("def evaluate(rows)", "def evaluate(rows"), "SyntaxError"),
    (
        (
            "max(v, alphabeta(child, depth - 1, alpha, beta",
            "max(v, alphabeta(child, depth - 1, v, inf",
        ),
        "further up",
    ),
]


def test_each_kind_of_failure_is_drawn_and_fits(lesson, tmp_path):
    game = drop(lesson(size=(640, 560)), program(tmp_path / "mine", "negamax"))
    for changes, words in FAILURES:
        assert save(game, "one_function", *changes).shows(words), game.texts
        check_text_fits(game)


def test_a_click_shows_another_part_that_fails(lesson, tmp_path):
    path = program(tmp_path / "mine", "one_function", *NO_CUT, "counts.count(1)", "sum(counts)")
    game = drop(lesson(), path)
    assert game.shows("The smallest tree") and game.click("Part 5").shows("The smallest board")
    assert game.drawn.row_of("Score: O − X").words[-1] == "−201"


def test_it_follows_the_trees_tab_in_being_strict(lesson, tmp_path):
    game = drop(lesson(), program(tmp_path / "mine", "one_function"))
    game.app.trees.change(strict=True)
    game.tick(1)
    assert signs(game.settle()) == "✓✓✗✓✓" and game.shows("a strict search")


def test_a_file_that_has_gone_is_said_to_be_and_a_new_starter_is_offered(
    lesson, tmp_path, documents
):
    path = program(tmp_path / "mine", "one_function")
    game = drop(lesson(), path)
    path.unlink()
    game.tick(1)
    game.tick(1)
    assert game.settle().shows("cannot be marked") and game.shows("New starter")
    assert game.click("Mark").settle().app.own_file.path == documents / "my_search.py"


def test_the_file_and_the_statement_are_opened_on_the_desktop(lesson, documents, monkeypatch):
    opened = []
    monkeypatch.setattr("game.assignment.page.show_on_the_desktop", opened.append)
    lesson().press("Enter").settle().click("Show the file").click("Statement")
    assert opened == [documents, Path(documents, "statement.html")]


def test_a_save_clears_the_notice_that_would_cover_its_result(lesson, monkeypatch):
    monkeypatch.setattr("game.assignment.page.show_on_the_desktop", lambda path: None)
    game = lesson().press("Enter").settle().click("Statement")
    assert game.shows("Opening") and not save(game, "one_function", *NO_CUT).shows("Opening")
