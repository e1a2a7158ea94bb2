import pygame
import pytest
from helpers import check_text_fits

from game.kit import clipboard
from game.kit.theme import DARK
from game.trees.readers import MOST_CHARACTERS
from game.trees.solving import Exercise


@pytest.fixture
def trees(window):
    """Solved, so that each change shows its outcome."""
    return window().press("F6").settle().press("End")


def test_each_new_tree_opens_unsolved_with_few_controls_and_no_formula(window):
    game = window().press("F6").settle()
    controls = {c.name for c in game.ui.controls if c.box.y > game.box_of("Help").bottom}
    assert controls == {
        *("Tree text", "Examples", "More", "Tree", "Scrub"),
        *("Back", "Step", "Next cut-off", "Run or stop", "Ask me", "Try it yourself"),
    }
    for keys in ([], ["J"], ["X", "Tab", "Enter"]):
        game.press(*keys).settle()
        assert game.shows("The search starts at") and not game.shows("pruned")
        game.press("End")
        assert game.shows("scored") and not game.shows("Best case")


def test_typing_gives_a_live_picture_and_errors_point_at_the_place(trees):
    trees.press("Enter").type("[[1,2],[7,").settle()
    assert trees.shows("This [ is never closed (line 1, column 8)")
    trees.type("t]]").settle()
    assert trees.shows("needs the unknown leaf t")
    trees.press("←", "←", "Backspace").type("-9.5").settle()
    assert trees.shows("The search starts at")  # although the tree before it was solved
    trees.press("Enter", "End")
    assert trees.shows("MAX chooses B, worth 1")


def test_paste_and_drop(trees, tmp_path):
    clipboard.copy("((1 2) (8 9))")
    trees.press("Ctrl+V").settle().press("End")
    assert trees.shows("worth 8")
    (tmp_path / "tree.txt").write_text("[−4, [6, 5]]", encoding="utf-16")
    trees.press("F2").post(pygame.DROPFILE, file=str(tmp_path / "tree.txt"))
    trees.settle().press("End")
    assert trees.shows("worth 5")
    trees.post(pygame.DROPFILE, file=str(tmp_path / "gone.txt"))
    trees.settle()
    assert trees.shows("Cannot read")
    assert trees.tab.field.text == "[−4, [6, 5]]"


def test_a_click_changes_a_leaf(trees):
    trees.click_node(1, 1).type("1 2").press("Enter")
    assert trees.shows("neither a number nor a name")
    trees.press("Ctrl+A").type("9").press("Enter").settle()
    assert trees.tab.field.text.startswith("[[9,12,8]")
    assert trees.shows("worth 8")


def test_a_random_tree_reordered_meets_the_best_case(trees):
    trees.click("Examples").click("Random, 3 wide and 3 deep").settle()
    trees.click("More").click("Best first").settle()
    assert trees.shows("40 nodes, 27 leaves, 11 scored")
    assert trees.shows("= 11 leaves")
    trees.click("More").click("Worst first").settle()
    assert not trees.shows("11 scored") and not trees.shows("Best case")


def test_a_best_case_of_one_leaf_is_singular(trees):
    trees.press("Enter").type("[[5]]").settle().click("More").click("Best first").settle()
    assert trees.shows("= 1 leaf.")


def flip(game, convention):
    return game.click("More").click("Conventions").click(convention).settle()


def solve(game, example):
    return game.click("Examples").click(example).settle().press("End")


def test_the_conventions(trees):
    solve(trees, "A tie, for Strict")
    for switch, visited in (("Strict", "6"), ("Strict", "5"), ("Pruning", "6")):
        assert flip(trees, switch).drawn.row_of("Nodes visited").words[-1] == visited
    assert trees.shows("No pruning") and not trees.press("P").shows("No pruning")
    assert flip(solve(trees, "Russell and Norvig's tree"), "Fail-hard").shows("≤ 3")
    assert "✓ on" in trees.click("More").click("Conventions").drawn.row_of("Fail-hard").words
    trees.press("Esc")
    assert flip(trees, "Right to left").shows("9 scored")
    assert trees.drawn.one("B1").box.x < trees.drawn.one("D3").box.x  # it is not mirrored
    assert solve(trees, "Uneven, with a MIN root").shows("MIN chooses")
    assert flip(trees, "MIN root").shows("MAX chooses")


def test_random_trees_have_cutoffs_and_clickers_step(trees):
    for _ in range(5):
        trees.press("J").settle().press("End")
        assert trees.tab.viewer.replay.cutoffs >= 2
    trees.press("Home", "PageDown", "PageDown", "PageUp")
    assert trees.tab.viewer.replay.step == 1


@pytest.mark.parametrize("text", ["\ufffc", "\ufe0f", "\u034f", "[–1,\u00a02]"], ids=ascii)
def test_any_pasted_text_arrives_whole_and_can_be_drawn(trees, text):
    clipboard.copy(text)
    trees.press("Ctrl+V").settle().press("End")
    assert trees.tab.field.text == text


def test_what_the_command_line_asks_for_is_shown(trees):
    text = "A[B=4[3,5],C=7[2,9]]"
    trees.tab.open_exercise(Exercise(text, depth=1))
    assert trees.settle().press("End").shows("MAX chooses C, worth 7")
    trees.tab.open_exercise(Exercise(text), hide_pruned=True)
    assert trees.settle().shows("C1") and not trees.shows("C2")
    trees.tab.open_exercise(Exercise(text, deepen=True))
    assert trees.settle().shows("4 scored. Sorted by the values of round 1.")
    assert trees.texts.index("C1") < trees.texts.index("B1")
    trees.click_node(1, 1).type("8").press("Enter").settle()
    assert trees.tab.field.text == "A[B=4[3,5],C=7[8,9]]"
    assert solve(trees, "27 leaves").shows("MAX chooses")


def test_test_first_and_fail_hard_turn_each_other_off_and_keep_the_step(trees):
    trees.press("Home", "C").click("More").click("Conventions").click("Fail-hard").settle()
    flip(trees, "Test first")
    assert trees.shows("if v ≤ α: return v")
    assert trees.shows("cannot matter")
    assert trees.shows("Test first · 13 nodes")


def paste(game, text):
    clipboard.copy(text)
    return game.press("Ctrl+V").settle()


@pytest.mark.parametrize(
    "row", ["3 12 8 2 4 6 14 5 2 7 7 1", "[3, 12, 8, 2, 4, 6, 14, 5, 2, 7, 7, 1]"]
)
def test_a_row_of_leaves_is_offered_the_shapes_that_fit_it(trees, row):
    assert not paste(trees, row).shows("--branching")
    assert all(trees.ui.named(shape) for shape in ("3 × 2 × 2", "4 × 3", "3 × 4"))
    check_text_fits(trees)
    assert trees.click("Other shapes").ui.named("2 × 6")
    trees.click("Other shapes").click("4 × 3").settle()
    assert trees.tab.field.text == "[[3,12,8], [2,4,6], [14,5,2], [7,7,1]]"
    assert not trees.ui.named("4 × 3") and trees.press("End").shows("worth 3")


@pytest.mark.parametrize("row", ["5", "1 2", "1 2 3 4 5 6 7"])
def test_a_row_with_no_other_shape_never_mentions_a_flag(trees, row):
    assert not paste(trees, row).shows("--")
    if " " in row:
        trees.click(str(len(row.split()))).settle()
        assert trees.shows(f"{len(row.split())} leaves")


def test_the_tree_and_its_conventions_are_remembered(window, tmp_path):
    game = paste(window(folder=tmp_path).press("F6"), "[[1,2],[0,é]]")
    flip(flip(flip(game, "Strict"), "Test first"), "MIN root").press("Ctrl+Q")
    again = window(folder=tmp_path).press("F6").settle()
    assert again.tab.exercise == game.tab.exercise and again.tab.exercise.strict
    assert again.tab.field.text == "[[1,2],[0,é]]"


def test_a_tree_from_the_command_line_replaces_the_remembered_one_only_once_changed(
    window, tmp_path
):
    paste(window(folder=tmp_path).press("F6"), "[[1,2],[3,4]]").press("Ctrl+Q")
    for keys, remembered in (([], "[[1,2],[3,4]]"), (["P"], "[5,6]")):
        game = window(folder=tmp_path).press("F6")
        game.tab.open_exercise(Exercise("[5,6]"))
        game.settle().press(*keys, "Ctrl+Q")
        assert window(folder=tmp_path).app.trees.field.text == remembered


def test_the_longest_text_does_not_spoil_the_remembered_file(window, tmp_path):
    game = window(folder=tmp_path).play(1)
    game.app.trees.field.set("💥" * MOST_CHARACTERS)
    game.press("Ctrl+Q")
    again = window(folder=tmp_path)
    assert again.board == "X../.O./..." and len(again.app.trees.field.text) == MOST_CHARACTERS


def test_the_list_of_answers_is_that_of_the_finished_search(trees):
    trees.press("Home", "W")
    assert trees.shows("Pruned: C2, C3") and trees.shows("in order: 3 12 8 2 14 5 2")
    assert trees.drawn.row_of("cut").colored(DARK.bad).words == ["14", "C", "cut", "3", "2", "2"]
    check_text_fits(trees)
    trees.click("Copy")
    assert "14\tC\tcut\t3\t2\t2" in clipboard.paste()
    assert trees.press("Esc").tab.viewer.replay.step == 0
