"""The Search, Trees and Compare tabs, driven through real pygame events."""

from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from ai.grid import Shape
from ai.trace import Step
from game.board import Board
from game.options import Level
from game.ui.kit import clipboard


@pytest.mark.parametrize(
    ("board", "options"),
    [(Board(), {}), (Board(), {"level": Level.MEDIUM}), (Board(Shape(5, 5, 4)), {"seconds": 0.1})],
)
def test_the_search_tab_replays_the_very_search_that_was_played(window, board, options):
    game = window(board, **options).play(1).press("S").settle()
    played, shown = game.match.reports[0].played.result, game.tab.viewer.replay.tape.result
    assert replace(shown, seconds=0) == replace(played, seconds=0)
    assert game.shows(f"The search that chose square {played.move}")


def test_depth_and_pruning_change_in_place_and_the_tab_says_so(window):
    game = window().play(1).press("S", *"−" * 6, "P").settle().press("End")
    assert game.shows("Not the search that was played") and "65" in game.texts
    assert "36" in game.press("P").settle().press("End").texts
    assert game.lab.options.depth is None
    assert game.press("R").settle().shows("The search that chose square 5")


def test_before_any_move_it_shows_a_search_of_the_present_board(window):
    game = window(pruning=False).press("F3").settle().press("End").settle()
    assert game.shows("A search of the present board") and "549,946" in game.texts


def test_the_transport(window):
    game = window().play(1).press("S").settle()
    replay = game.tab.viewer.replay
    assert [game.press(key) and replay.step for key in ("→", "→", "←", "Home")] == [1, 2, 1, 0]
    assert game.press("C").shows("cannot matter") and replay.kind is Step.CUT
    game.press("Home", "S", "Space").tick(3)
    assert replay.step == 1 + 3 * 2
    game.press("Space").tick(3)
    assert replay.step == 7
    game.click("Scrub")
    assert replay.step == pytest.approx(replay.last_step / 2, rel=0.02)
    assert game.press("End").shows("the expected line is 5 → 2 → 3")


def test_nodes_open_and_fold_by_mouse_and_by_keyboard(window):
    game = window().play(1).press("S").settle().press("End").settle()

    def drawn(*path):
        return game.settle().tab.viewer.view.scene.spot_at(path) is not None

    assert drawn(5, 2) and not drawn(3, 2)
    assert game.click_node(3) and drawn(3, 2) and not drawn(5, 2)
    assert game.click_node(3) and not drawn(3, 2)
    assert game.press("N", "→", "Enter") and drawn(4, 2)


def test_the_wheel_zooms_and_a_drag_pans_without_opening_anything(window):
    game = window().press("F3").settle()
    view, start = game.tab.viewer.view, game.pixel_of("Tree")
    game.point_at(start)
    game.post(pygame.MOUSEWHEEL, x=0, y=2)
    game.tick()
    before = view.pan
    game.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    game.point_at((start[0] + 40, start[1]))
    game.post(pygame.MOUSEBUTTONUP, pos=start, button=1)
    game.tick()
    assert (view.zoom > 1.3, view.pan[0] > before[0], view.focus) == (True, True, ())


def test_the_current_node_is_always_in_view(window):
    game = window(Board(Shape(5, 5, 4))).play(13).press("S").settle()
    viewer = game.tab.viewer
    for step in range(0, viewer.replay.last_step, viewer.replay.last_step // 25):
        viewer.go_to(step)
        game.point_at((0, 0))
        view = game.settle().tab.viewer.view
        (x, y), (left, top) = (
            view.scene.spot_at(viewer.replay.current.path).box.center,
            view.origin(),
        )
        assert view.room.holds((left + x, top + y))


@pytest.fixture
def trees(window):
    return window().press("F5").settle()


def test_typing_gives_a_live_picture_and_errors_point_at_the_place(trees):
    trees.press("Enter").type("[[1,2],[7,").settle()
    assert trees.shows("This [ is never closed (line 1, column 8)")
    assert trees.type("t]]").settle().shows("needs the unknown leaf t")
    assert trees.press("←", "←", "Backspace").type("-9.5").settle().shows("MAX chooses B, worth 1")
    assert trees.tab.viewer.view.whole


def test_paste_and_drop(trees, tmp_path):
    clipboard.copy("((1 2) (8 9))")
    assert trees.press("Ctrl+V").settle().shows("worth 8")
    (tmp_path / "tree.txt").write_text("[−4, [6, 5]]", encoding="utf-16")
    trees.press("F2").post(pygame.DROPFILE, file=str(tmp_path / "tree.txt"))
    assert trees.settle().shows("worth 5")
    trees.post(pygame.DROPFILE, file=str(tmp_path / "gone.txt"))
    assert trees.settle().shows("Cannot read") and trees.tab.field.text == "[−4, [6, 5]]"


def test_a_click_changes_a_leaf(trees):
    trees.click_node(1, 1).type("1 2").press("Enter")
    assert trees.shows("neither a number nor a name")
    trees.press("Ctrl+A").type("9").press("Enter").settle()
    assert trees.tab.field.text.startswith("[[9,12,8]") and trees.shows("worth 8")


def test_a_random_tree_reordered_meets_the_best_case(trees):
    trees.press("B", "+", "R").settle().press("G").settle()
    assert trees.shows("85 nodes, 64 leaves, 19 scored") and trees.shows("= 19 leaves")
    assert not trees.press("W").settle().shows("19 scored")


def test_a_best_case_of_one_leaf_is_singular(trees):
    assert trees.press("Enter").type("[[5]]").settle().shows("= 1 leaf.")


def test_the_switches(trees):
    def visited(*keys):
        return trees.press(*keys).settle().tab.viewer.replay.visited

    assert [visited("X", "5"), visited("K"), visited("K"), visited("P")] == [5, 6, 5, 6]
    assert trees.press("P", "X", "2").settle().press("H").shows("≤ 3")
    assert trees.press("X", "6").settle().shows("MIN chooses")
    assert trees.press("M").settle().shows("MAX chooses")


def test_a_quiz_in_the_window(trees):
    trees.press("Q", "G")
    assert trees.shows("Type the node's value")
    for value, key in zip((3, 3, 3, 2, 3, 14, 5), "GGGPGGG", strict=True):
        assert trees.press("Enter").type(str(value)).press(key).shows("✓ Right")
    assert trees.shows("✓ Passed") and trees.shows("1 of 1 prune, 6 of 6 go on")


def test_save_picture_asks_before_it_replaces(trees):
    trees.press("E", "Enter", "E", "Ctrl+S")
    assert pygame.image.load("search.png").get_at((0, 0))[:3] == (255, 255, 255)
    assert "≤ 2" in ElementTree.parse("search-2.svg").getroot().itertext()
    Path("mine.png").write_text("mine")
    trees.press("E").type("mine").press("Enter", "Enter")
    assert trees.shows("already exists") and Path("mine.png").read_text() == "mine"
    trees.press("Y")
    assert Path("mine.png").read_bytes().startswith(b"\x89PNG")
    assert trees.press("E").type("no/such/folder").press("Enter").shows("There is no folder")


def test_the_compare_tab_fills_in_and_holds_the_switches_for_play(window):
    game = window().play(1).press("F4").settle()
    assert game.shows("The 6 finished searches agree: the value is 0.")
    assert game.texts.count("7,332") == 2  # in the ladder and in the chart
    game.press("E", "Enter", "2", "4", "F2").play(9)
    assert game.match.reports[-1].played.settings.speedups == {"table", "shortcuts"}
    assert Path("chart.png").exists()


def test_the_compare_tab_can_be_stopped_and_leaves_no_work_behind(window, worker):
    game = window(Board(Shape(4, 4, 4)), seconds=1000).press("F4")
    game.until(lambda: game.tab.ladder_job.value)
    assert game.press("R").shows("Run again") and worker.jobs == []
    assert game.press("R") and worker.jobs
    assert game.press("F2") and worker.jobs == []
