import os
from pathlib import Path
from unittest.mock import Mock
from xml.etree import ElementTree

import pygame
import pytest


@pytest.fixture
def trees(window, tmp_path, monkeypatch):
    (tmp_path / "user").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "user"))
    for name in ("documents", "desktop"):
        monkeypatch.setattr(f"platformdirs.user_{name}_path", lambda: tmp_path / "none")
    return window().press("F6").settle().press("End")


def words_in(name):
    return " ".join(ElementTree.parse(name).getroot().itertext())


def files():
    return sorted(path.as_posix() for path in Path().rglob("*.*"))


def test_the_name_that_is_offered_is_unused(trees):
    Path("tree.svg").write_text("mine")
    trees.press("E", "Enter", "E").click("Save SVG")
    assert pygame.image.load("tree-2.png").get_at((0, 0))[:3] == (255, 255, 255)
    assert "≤ 2" in words_in("tree-3.svg") and Path("tree.svg").read_text() == "mine"


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("week 3.1", "week 3.1.png"),
        (" exam.SVG ", "exam.svg"),
        ('"deck.html"', "deck.html"),
        ("~/é", "user/é.png"),
    ],
)
def test_a_typed_name_is_used_and_its_ending_chooses_the_kind(trees, typed, saved):
    trees.press("E").type(typed).press("Enter").settle()
    assert files() == [saved] and trees.shows("Saved")


def test_a_folder_is_typed_or_picked_and_then_offered_again(trees):
    Path("slides").mkdir()
    trees.press("E").click("Folder").press("Ctrl+A").type("slides").click("Cut-off slides").settle()
    trees.press("E", "Enter", "E").click("Home").click("Save SVG")
    assert files() == ["slides/tree-2.png", "slides/tree.html", "user/tree-3.svg"]
    assert Path("slides/tree.html").read_text(encoding="utf-8").count("<section>") == 3


def test_a_file_is_replaced_only_after_a_warning(trees):
    Path("mine.svg").write_text("mine")
    trees.press("E").type("mine").click("Save SVG")
    assert trees.shows("is there already") and Path("mine.svg").read_text() == "mine"
    trees.click("Save SVG")
    assert "≤ 2" in words_in("mine.svg")


@pytest.mark.parametrize(
    ("typed", "cause"), [(" ", "Give the file a name"), ("no/such", "no folder"), ("x" * 300, "✗")]
)
def test_a_bad_name_keeps_the_dialog_open_and_writes_nothing(trees, typed, cause):
    trees.press("E").type(typed).press("Enter")
    assert trees.ui.dialog and trees.ui.notice_is_error and files() == []
    assert cause == "✗" or trees.shows(cause)


def test_where_the_working_folder_is_read_only_another_is_offered(trees, tmp_path, monkeypatch):
    monkeypatch.setattr("os.access", lambda folder, _: Path(folder) != tmp_path)
    assert not trees.press("E").ui.named("Working folder")
    trees.press("Enter")
    assert files() == ["user/tree.png"]


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps a working folder from being removed")
def test_a_picture_is_saved_at_home_when_the_working_folder_is_gone(trees, tmp_path):
    (tmp_path / "gone").mkdir()
    os.chdir("gone")
    (tmp_path / "gone").rmdir()
    trees.press("E", "Enter")
    assert (tmp_path / "user" / "tree.png").exists()


@pytest.mark.parametrize(
    ("choice", "is_solved", "has_a_sentence"),
    [("This step", True, True), ("With no sentence", True, False), ("Unsolved, for an exam", 0, 0)],
)
def test_what_the_picture_holds(trees, choice, is_solved, has_a_sentence):
    trees.press("E").click(choice).click("Save SVG")
    words = words_in("tree.svg")
    assert ("≤ 2" in words, "α" in words, "MAX chooses" in words) == (
        is_solved,
        is_solved,
        has_a_sentence,
    )
    assert all(name in words for name in ("A", "D", "D3", "14"))


def test_it_says_why_a_deck_could_not_be_saved(trees, monkeypatch):
    monkeypatch.setattr("os.fsync", Mock(side_effect=OSError(28, "No space left on device")))
    trees.press("E").click("All slides").settle()
    assert trees.shows("no space left on device") and files() == []


def test_a_stray_click_does_not_cancel_a_deck(trees):
    trees.press("E").click("All slides").click_at((3, 3)).settle()
    assert files() == ["tree.html"]
