"""The course in the window: what is drawn where, by mouse alone and by keyboard alone."""

import json
from itertools import combinations, count
from random import Random

import pytest
from helpers import check_text_fits
from student import Student, entries_of
from test_lessons import guessing, is_refused, understood

from game.learn.course import LESSONS
from game.learn.drawing.fields import name_of
from game.learn.entries import NEXT, Act
from game.learn.lessons.by_hand import OWN_TREE
from game.learn.lessons.exam import PARTS
from game.trees.generate import EXAMPLES

SKETCH = "A[B[5,9], C[D[F[3,8], G[4,7]], E[6,1]]]"


@pytest.fixture
def learn(window):
    def open_lesson(number, **options):
        game = window(**options).press("F3")
        game.tab.course.seeds = count(1)
        return game.click(f"Lesson {number}")

    return open_lesson


@pytest.fixture
def own_tree(learn):
    def open_tree(text=SKETCH, **options):
        game = learn(8, **options)
        game.app.trees.open_text(text)
        return game.click(OWN_TREE)

    return open_tree


def run_of(game):
    return game.tab.course.run


def text_at(game, name):
    return " ".join(game.drawn.inside(game.box_of(name)).texts().words)


def name_at(game, name, act="Value"):
    nodes = {letter: node for node, letter in run_of(game).diagram.tree.names.items()}
    return f"{act} {nodes[name]}"


def answer(game, *labels):
    for label in labels:
        game.click(f"Option {run_of(game).prompt.options.index(label)}")
    return game


def give(game, entries):
    """With real clicks and keys."""
    for entry in entries:
        game.click(name_of(entry.target))
        if entry.text:
            game.type(entry.text)
    return game


def oval(game, name):
    """The text in the oval of that name, and the colour of its outline."""
    letter = game.drawn.where(lambda item: item.box.x > game.box_of("Again").right).one(name)
    boxes = game.drawn.boxes().where(lambda item: item.outline and item.box.x > letter.box.x)
    shape = min(
        boxes.where(lambda item: item.box.y < letter.center[1] < item.box.bottom),
        key=lambda item: item.box.x,
    )
    return " ".join(game.drawn.inside(shape.box).texts().words), shape.outline


def cut_marks(game):
    strokes = game.drawn.lines().colored(game.ui.theme.bad).where(lambda line: line.size == 2)
    return len(strokes) // 2


def dots(game):
    return "".join(text_at(game, f"Lesson {n}") for n in range(1, len(LESSONS) + 1))


def check_that_no_text_is_lost(game):
    """A tree's texts may lie across the boxes in which its branches are clicked."""
    canvas = game.ui.canvas
    assert canvas.cut_short == [] and not game.ui.notice
    inks = [(w.text, w.rect.inflate(-1, -w.pixels // 3)) for w in canvas.written]
    assert [
        (a, b) for (a, one), (b, other) in combinations(inks, 2) if one.colliderect(other)
    ] == []


# The whole course.


@pytest.mark.parametrize(("size", "light"), [((640, 560), True), ((960, 640), False)])
def test_a_student_who_understands_earns_each_dot_and_every_screen_fits(learn, size, light):
    game = learn(1, size=size)
    if light:
        game.press("T")
    for number in range(1, 8):
        assert game.shows(f"Lesson {number} of {len(LESSONS)}")
        assert game.shows(LESSONS[number - 1].title) and game.shows("lesson's dot")
        *_, by_script = understood(number)
        for entry in by_script.work.entries:
            give(game, [entry]).until(game.is_settled, seconds_a_tick=1)
            check_text_fits(game)
        assert dots(game).count("●") == number and game.shows("You have earned")
        game.press("Enter")
    give(game, entries_of(Student(run_of(game).diagram.tree))).click("Next")
    assert game.shows("All correct") and dots(game).count("●") == 8
    assert text_at(game.press("Enter"), "3 levels") and run_of(game).diagram.tree.depth == 3


def test_show_me_and_enter_alone_earn_no_dot(learn):
    game = learn(1)
    for number in range(1, 9):
        game.click(f"Lesson {number}")
        while not run_of(game).is_over:
            is_a_pause = run_of(game).offers(NEXT) and number < 8
            game.press("Enter" if is_a_pause else "H")
        assert game.shows("No dot this time. You used Show me.") and not game.shows("All correct")
        check_that_no_text_is_lost(game)
    assert "●" not in dots(game)


def test_a_lesson_that_earned_nothing_offers_new_numbers(learn):
    game = learn(1).press(*"H" * 5)
    board = run_of(game).diagram.boards[0]
    assert game.press("Enter").shows("Lesson 1 of") and game.shows("Step 1 of 5")
    assert run_of(game).diagram.boards[0] != board and not game.shows("No dot")


def test_the_bar_and_the_words_show_how_far_a_lesson_has_got(learn):
    game = learn(1).press("H", "H")
    track, filled = game.drawn.boxes().where(lambda item: item.box.height == 4)
    assert game.shows("Step 3 of 5") and filled.box.width == pytest.approx(0.4 * track.box.width)


@pytest.mark.parametrize("number", range(1, 8))
def test_the_replies_to_wrong_answers_fit_the_lowest_panel(learn, number):
    game = learn(number, size=(960, 640))
    game.tab.course.came_from = LESSONS[7]  # its button takes a row too
    for run in guessing(number, seed=number % 2, shows=False):
        if is_refused(run):
            game.tab.course._runs[run.lesson.id], game.tab.painter = run, None
            game.app.paint()
            check_text_fits(game)


# Each lesson's picture.


def test_lesson_1_draws_each_board_with_its_score_and_marks_the_answer(learn):
    game = answer(learn(1), "X wins: −1")
    theme, diagram = game.ui.theme, run_of(game).diagram
    assert game.drawn.one("✗").color == theme.bad
    (frame,) = game.drawn.boxes().colored(theme.good)
    marks = game.drawn.inside(frame.box).marks()
    marks.sort(key=lambda mark: (round(mark.center[1]), mark.center[0]))
    assert [mark.text for mark in marks] == [
        m for m in str(diagram.boards[diagram.lit]) if m in "XO"
    ]
    answer(game, "O wins: 1")
    assert game.drawn.one("✓").color == theme.good
    assert game.drawn.texts().nearest((frame.center[0], frame.box.bottom)).text == "1"


def test_lesson_2_lights_the_line_and_shows_each_sides_lines(learn):
    game = answer(learn(2), "O")
    squares = game.drawn.boxes().where(lambda item: item.box.width == item.box.height > 60)
    lit = [place for place, item in enumerate(squares, 1) if item.color != game.ui.theme.panel]
    assert game.shows("Who does the middle row belong to?") and lit == [4, 5, 6]
    answer(game, "Neither", "X")
    assert game.drawn.row_of("Threats (2 marks)").words[-2:] == ["2", "1"]


def test_lesson_3_turns_the_clicked_leaf_and_shows_what_is_known(learn):
    game = learn(3)
    theme, boxes = game.ui.theme, [game.box_of(f"Node {leaf}") for leaf in (2, 3, 4, 6, 7, 8)]
    for leaf in (2, 3, 4, 6):
        game.click(f"Node {leaf}")
    game.settle()
    faces = [game.drawn.inside(box).texts().words[0] for box in boxes]
    assert faces == ["3", "12", "8", "2", "?", "?"]
    assert [oval(game, name) for name in "ABCD"] == [
        ("3 or more", theme.o),
        ("3", theme.x),
        ("2 or less", theme.x),
        ("?", theme.x),
    ]
    assert game.drawn.one("O picks").box.y < game.drawn.one("X picks").box.y
    assert cut_marks(game) == 0
    assert cut_marks(game.click("Show me")) == 2
    assert cut_marks(game.click("Back")) == 0


def test_lesson_5_shows_alpha_and_beta_but_no_colour_until_the_answer_is_given(learn):
    game = answer(learn(5), "4").click("Next").settle()
    theme, ticks = game.ui.theme, game.drawn.row_of("−∞")
    for color, value in ((theme.o, "4"), (theme.x, "7")):
        (marker,) = game.drawn.boxes().where(lambda i, c=color: i.color == c and i.box.width == 3)
        assert ticks.nearest(marker.center).text == value

    def bands():
        return game.drawn.boxes().where(lambda item: item.box.height == 12)

    assert not bands() and game.shows("At C") and not game.shows("still matters")
    answer(game, "Yes: go on").settle()
    assert game.drawn.one("before").box.y < game.drawn.one("matter?").box.y
    assert not bands() and not game.shows("crossed")
    answer(game, "No: skip the rest").settle()
    assert bands() and game.shows("α and β have crossed")
    assert oval(game, "C")[0] == "?" and game.shows("What do we know about the value of C?")


def test_lesson_6_writes_each_change_under_its_node(learn):
    game = answer(learn(6), "α = −∞, β = 6").settle()
    assert game.drawn.row_of("β: +∞ → 6").words[-2:] == ["α: −∞", "β: +∞ → 6"]
    assert (
        game.drawn.one("β: +∞ → 6").box.y > game.drawn.texts("B").where(lambda i: i.bold)[0].box.y
    )


def test_lesson_7_slides_the_clicked_branch_to_the_left_and_raises_the_exponents(learn):
    game = learn(7).click("Node 9").settle()
    assert game.drawn.row_of("6").words[-9:] == list("647825973")
    assert cut_marks(game) == 1
    game.press(*"H" * 7)
    base, exponent = game.drawn.texts().where(lambda i: i.text == "2 × b")[0], game.drawn.one("d/2")
    assert exponent.box.x > base.box.x and exponent.center[1] < base.center[1]


# Working a tree by hand.


def test_a_min_root_has_the_sides_the_other_way_up(own_tree):
    game = own_tree("MIN[[1,2], [3,4]]")
    assert game.drawn.one("MIN").box.y < game.drawn.one("MAX").box.y and game.shows("MIN chooses")
    assert [oval(game, name)[1] for name in "AB"] == [game.ui.theme.x, game.ui.theme.o]


def test_by_mouse_alone_and_a_lesson_that_is_offered_has_a_way_back(own_tree):
    game = own_tree()
    work = {"B": "5", "F": "3", "G": "4;or less", "D": "9;⌫;4", "C": "4;or less", "A": "5"}
    for name, keys in work.items():
        game.click(name_at(game, name))
        for key in keys.split(";"):
            game.click(key)
    game.click(name_at(game, "G2", "Cut")).click(name_at(game, "E", "Cut"))
    game.click(name_at(game, "B", "Move")).click("Next")
    assert game.shows("Your first mistake is at F") and game.shows("β = 3")
    assert oval(game, "G")[0] == "4 or less"
    assert game.click("See lesson 6").shows("Down the tree only") and game.shows("Back to lesson 8")
    game.press(*"H" * 10, "Enter")  # at its end too
    assert game.shows("Step 1 of 10") and game.click("Way back").shows("Your first mistake is at F")
    eight = game.drawn.texts().where(lambda item: item.text == "8" and item.bold)[0]
    assert cut_marks(game.click_at(game.ui.canvas.pixel(eight.center))) == 3
    assert game.click("Next").shows("The root is 5, and MAX chooses B.")


def test_by_keyboard_alone_and_letters_are_no_shortcuts_in_a_field(window):
    game = window().press("F6")
    game.tab.open_text("[[3,5], [2,9]]")
    game.settle().press("Q", *"→→→→")
    game.type("tnh").press("Backspace", "Backspace", "Backspace").type("3")
    assert (game.app.shown, game.app.preferences.light, oval(game, "B")[0]) == ("Learn", False, "3")
    game.press(*"→→→", "Space", "→").type("<=2").press("Enter").type("3")
    game.press("→", "Enter", "→", "→", "Enter")
    assert game.shows("All correct") and game.shows("Right in a row: 1")


@pytest.mark.parametrize("between", ["Cut 3", "Move 1", "Value 0", "Value 1", "Next", "Lesson 8"])
def test_a_value_is_typed_over_after_anything_else_was_done(own_tree, between):
    game = own_tree()
    game.click("Value 1").type("11").click(between).click("Value 1").type("7")
    assert oval(game, "B")[0] == "7"


def test_back_takes_away_a_whole_value(own_tree):
    game = own_tree().click("Value 1").type("11").click("Value 0").type("25")
    assert [oval(game.click("Back"), name)[0] for name in "AB"] == ["", ""]


def test_the_switch_asks_for_the_last_alpha_and_beta_and_says_so(own_tree):
    game = own_tree().click("Ask for α and β:")
    assert game.shows("type its last α and β")
    game.click(name_at(game, "B", "Beta")).type("9").click("Next")
    assert game.shows("Your first mistake is at B")
    assert [text_at(game, name_at(game, "B", act)) for act in ("Alpha", "Beta")] == [
        "α:     ",
        "β: 9",
    ]
    (red,) = game.drawn.boxes().where(lambda item: item.outline == game.ui.theme.bad)
    assert red.box == game.box_of(name_at(game, "B", "Beta"))


def random_tree(shape, random):
    if not shape:
        return str(random.randint(-19, 79))
    return f"[{','.join(random_tree(shape[1:], random) for _ in range(shape[0]))}]"


SHAPES = [(3, 3, 2, 2), (2, 2, 3, 3), (6, 6), (36,), (2, 2, 2, 2, 2), (4, 4), (2, 2, 2, 2)]


@pytest.mark.parametrize(
    "text", [*EXAMPLES.values(), *(random_tree(shape, Random(1)) for shape in SHAPES)]
)
def test_the_examples_and_trees_of_36_leaves_can_be_worked_to_the_end(own_tree, text):
    game = own_tree(text, size=(1024, 768)).click("Ask for α and β:")
    student = Student(run_of(game).diagram.tree)
    *entries, move = entries_of(student, "last")
    give(game, entries)
    while run_of(game).diagram.picked != {move.number}:
        game.click(name_of(move.target) if game.ui.named(name_of(move.target)) else "Move +")
    assert game.click("Next").shows("All correct")
    check_that_no_text_is_lost(game)


def test_a_tree_that_is_refused_leaves_the_work_as_it_was(learn):
    game = learn(8).click("Value 1").type("5")
    game.app.trees.open_text(str(list(range(40))))
    assert "at most 36 leaves" in game.click(OWN_TREE).ui.notice
    assert (oval(game, "B")[0], game.tab.course.level) == ("5", "2 levels")


def test_q_on_the_trees_tab_opens_that_tree_under_its_conventions(window):
    game = window().press("F6")
    game.tab.open_text("[[7], [7,1]]")
    game.tab.change(strict=True)
    game.settle().press("Q")
    assert game.shows("Lesson 8 of") and game.shows("Trees tab: strict (cut only if α > β).")
    game.click(name_at(game, "B")).type("7").click(name_at(game, "C2", "Cut")).click("Next")
    assert game.shows("a strict search goes on at a tie")


def test_q_on_the_search_tab_opens_the_practice(window):
    assert window().press("F4").settle().press("Q").shows("Work from the left")


def test_the_flag_opens_the_tab(cli, window, monkeypatch):
    opened = []
    monkeypatch.setattr("game.window.loop.open_window", lambda _, prepare: opened.append(prepare))
    cli("--learn")
    game = window()
    opened[0](game.app)
    assert game.app.shown == "Learn"


def test_a_long_branch_can_be_clicked_all_along(own_tree):
    game = own_tree()
    (x, y), (end_x, end_y) = max(game.drawn.lines(), key=lambda line: line.box.width).ends
    for clicks, share in enumerate(range(25, 90, 3), 1):
        game.tick(1)
        point = x + (end_x - x) * share / 100, y + (end_y - y) * share / 100
        assert cut_marks(game.click_at(game.ui.canvas.pixel(point))) == clicks % 2


# The test.


def test_the_test_in_the_window(learn, window, tmp_path):
    game = learn(9, folder=tmp_path, size=(960, 640))
    assert game.shows("Five trees, with no help") and not game.ui.named("Show me")
    for place, part in enumerate(PARTS):
        student = Student(run_of(game).diagram.tree, "EVERY_LEAF" if place in (2, 4) else "")
        give(game, entries_of(student, "last" if part.asks_alpha_and_beta else None))
        check_that_no_text_is_lost(game)
        assert game.press("H").tab.course.run.note is None
        game.click("Next")
    assert game.shows("3 of 5 trees are right") and game.shows("Your best: 3 of 5")
    assert "".join(text_at(game, f"Tree {place}")[-1] for place in range(5)) == "✓✓✗✓✗"
    assert game.click("Next").shows("Mistake 1 of") and game.shows("every leaf must be seen")
    assert game.drawn.lines().colored(game.ui.theme.bad)
    check_that_no_text_is_lost(game)
    assert game.click("See lesson 3").click("Way back").shows("Mistake 1 of")
    game.click("Again").app.quit()
    assert window(folder=tmp_path).press("F3").shows("Your best: 3 of 5")


def test_a_double_click_does_not_pass_over_the_warning_about_empty_trees(learn):
    game = learn(9).click("Tree 4")
    game.hasty = True
    assert game.click("Next").click("Next").shows("Not finished")


# No work is lost.


def test_each_level_keeps_its_half_worked_tree_and_back_undoes_a_new_tree(own_tree):
    game = own_tree().click("Value 1").type("4").click("2 levels").click("Value 1").type("2")
    for level, value in (("2 levels", "2"), ("3 levels", ""), (OWN_TREE, "4"), (OWN_TREE, "4")):
        assert oval(game.click(level), "B")[0] == value
    assert oval(game.press("F6").settle().press("Q"), "B")[0] == "4"
    assert oval(game.click("2 levels").click("Again"), "B")[0] == ""
    assert "Back brings back" in game.ui.notice
    assert oval(game.click("Back"), "B")[0] == "2"
    game.press("F6").tab.open_text("[[1,2],[3,4]]")
    assert oval(game.settle().press("Q"), "B")[0] == ""
    assert oval(game.click("Back"), "B")[0] == "4"


def test_a_lesson_a_tree_and_a_test_are_resumed_after_quitting(learn, window, tmp_path):
    game = learn(9, folder=tmp_path).click("Tree 2").click("Value 1").type("8")
    game.click("Lesson 8").click("3 levels").click("Ask for α and β:").click("Alpha 1").type("-3")
    game.click("Cut 3").click("Lesson 5").click("Again").press("H", "Enter", "H")
    screens = [game.click(f"Lesson {number}").settle().texts for number in (8, 9, 5)]
    game.app.quit()
    game = window(folder=tmp_path).press("F3")
    assert game.shows("Lesson 5 of") and game.shows("Step 4 of") and game.shows("You used Show me")
    assert [game.click(f"Lesson {number}").settle().texts for number in (8, 9, 5)] == screens


def test_two_windows_keep_each_others_work(learn, window, tmp_path):
    first, second = learn(8, folder=tmp_path), window(folder=tmp_path)
    first.app.paint()
    first.click("Value 1").type("8").app.quit()
    second.press("F3").click("Lesson 8").click("Lesson 1").press("H").app.quit()
    game = window(folder=tmp_path).press("F3")
    assert game.shows("Step 2 of 5") and oval(game.click("Lesson 8"), "B")[0] == "8"


RELEASED_NAMES = [
    *("Look ahead", "Too far to see: guess", "Turn over as few cards as you can"),
    *("Try to break it", "α and β", "Down, never up", "Order matters", "Work a tree by hand"),
]


def test_the_dots_of_the_release_are_kept_and_the_first_lesson_without_one_opens(window, tmp_path):
    stored = {"version": 1, "lessons": RELEASED_NAMES}
    (tmp_path / "window.json").write_text(json.dumps(stored), encoding="utf-8")
    game = window(folder=tmp_path).press("F3")
    assert dots(game).startswith("●" * 8 + "○") and game.shows("Lesson 9 of")


def test_work_that_no_longer_suits_its_lesson_is_resumed_as_far_as_it_does(window, tmp_path):
    work = {"seed": 0, "trees": [], "alpha_and_beta": False, "mistakes": 0, "shown": False}
    work["went_back"] = False
    entries = [[Act.OPTION, 0, ""], [Act.NODE, 99, ""], [Act.OPTION, 2, ""]]
    begun = {name: work | {"entries": entries} for name in ("Look ahead", "Test", "Gone")}
    stored = {"version": 1, "lesson": "Gone", "lessons_begun": begun}
    (tmp_path / "window.json").write_text(json.dumps(stored), encoding="utf-8")
    game = window(folder=tmp_path).press("F3")
    assert game.shows("Step 2 of 5") and game.click("Lesson 9").shows("Five trees")
