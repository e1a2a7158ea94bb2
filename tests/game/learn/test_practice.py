"""Lesson 8 and the test, taken by scripted students."""

from collections import Counter
from itertools import count, product
from random import Random

import pytest
from helpers import finished
from student import Student, entries_of, nested, true_value, uneven_tree

from game.errors import InputError
from game.learn.course import Course, number_of
from game.learn.entries import Act, Entry
from game.learn.lesson import Tone
from game.learn.lessons import by_hand, exam
from game.learn.lessons.by_hand import OWN_TREE, key_to
from game.learn.practice.exam_trees import Plan, exercise_for
from game.learn.practice.ideas import Idea, ideas_behind
from game.learn.practice.mistakes import Topic, mark
from game.learn.practice.sheet import Sheet
from game.learn.progress import CourseProgress
from game.trees.solving import Exercise
from game.trees.tree import Convention
from game.viewer.answers import Answers

SEEDS = range(1, 201)
SKETCH = "A[B[5,9], C[D[H[3,8], J[4,7]], E[6,1]]]"
CHECK = Entry(Act.NEXT)


def course_at(lesson, seed=1, windows=False, text="[1,2]", **conventions):
    progress = CourseProgress(lesson=lesson.id, asks_alpha_and_beta=bool(windows))
    course = Course(progress, lambda: Exercise(text, **conventions))
    course.seeds = count(seed)
    return course


def practice(level="4 levels", *more, **named):
    course = course_at(by_hand.LESSON, *more, **named)
    course.choose_level(level)
    return course


def hand_in(course, entries):
    for entry in [*entries, CHECK]:
        course.enter(entry)
    return course.run.note


def entries_in(work, tree):
    """`work` is as in "B=5; H2 cut; Hα=5; B chosen"."""
    nodes = {name: node for node, name in tree.names.items()}
    for step in filter(None, work.split("; ")):
        name, _, text = step.partition("=")
        name, _, verb = name.partition(" ")
        acts = {"cut": Act.CUT, "chosen": Act.MOVE, "α": Act.ALPHA, "β": Act.BETA}
        yield Entry(acts.get(verb or name[-1], Act.VALUE), nodes[name.rstrip("αβ")], text)


def on_paper(text, work, windows=False, **conventions):
    course = practice(OWN_TREE, windows=windows, text=text, **conventions)
    return hand_in(course, entries_in(work, course.run.diagram.tree))


def sheet_of(key, entries, windows=False):
    sheet = Sheet(key, bool(windows))
    for entry in entries:
        sheet.enter(entry)
    return sheet


def conventions_for(seed):
    """All 72 ways come round in turn."""
    ways = list(product(Convention, (None, "last", "start"), *[(False, True)] * 3))
    code, windows, strict, right_to_left, maximizing = ways[seed % len(ways)]
    own = {"convention": code, "strict": strict, "right_to_left": right_to_left}
    habits = {"code": code.name, "strict": strict}
    return windows, {"maximizing": maximizing, **own}, habits


# A right answer is never marked wrong.


@pytest.mark.parametrize("source", ["generated", "own"])
def test_a_student_who_follows_any_convention_is_never_marked_wrong(source):
    for seed in range(1, 217):
        random = Random(seed)
        windows, conventions, habits = conventions_for(seed)
        if source == "own":
            habits["pruning"] = pruning = random.random() < 0.9
            windows = windows if pruning else None
            text = uneven_tree(random)
            course = practice(OWN_TREE, seed, windows, text, pruning=pruning, **conventions)
        else:
            course = practice(random.choice(list(by_hand.DEPTHS)), seed, windows, **conventions)
        style = random.choice(["number", "words", "signs"])
        student = Student(course.run.diagram.tree, style=style, **habits)
        note = hand_in(course, entries_of(student, windows))
        assert note.heading == "All correct", (seed, note)
        differs = windows == "start" and student.windows != student.last
        assert ("that each node starts with" in note.text) == differs, seed


def test_the_last_alpha_and_beta_are_those_of_the_trees_tab_and_the_worksheets():
    for seed in SEEDS:
        _, conventions, _ = conventions_for(seed)
        text = uneven_tree(Random(seed))
        key, answers = key_to(Exercise(text, **conventions)), Answers(finished(text, **conventions))
        for index, node in enumerate(answers.states):
            if node not in key.tree.leaves:
                assert key.last_window(node) == answers.replay.window(index), (seed, node)


LAST = "B=13; Bβ=13; C2 cut; C3 cut; C=2; Cα=13; Cβ=2; D3 cut; D=8; Dα=13; Dβ=8; A=13; Aα=13"
STARTS = "B=13; C2 cut; C3 cut; C=2; Cα=13; D3 cut; D=8; Dα=13; A=13"


@pytest.mark.parametrize(
    ("work", "heading", "words"),
    [
        (LAST, "All correct", "MAX chooses B. That needs 6 of the 9 leaves."),
        (STARTS, "All correct", "You gave the α and β that each node starts with"),
        (f"{LAST}; Dβ=16", "Your first mistake is at D", "changes only β, and here that ends at 8"),
        (f"{LAST}; Cα=-inf", "Your first mistake is at C", "α = 13 comes from A"),
        (f"{STARTS}; Dα=2", "Your first mistake is at D", "those that each node starts with"),
        (f"{LAST}; Aα=", "No mistake so far", "fill in α and β under A"),
    ],
)
def test_the_last_alpha_and_beta_pass_and_so_do_the_starting_ones_throughout(work, heading, words):
    note = on_paper("[[15,19,13],[2,11,1],[16,8,17]]", f"{work}; B chosen", windows=True)
    assert note.heading == heading and words in note.text


@pytest.mark.parametrize(
    ("text", "work", "is_right"),
    [
        ("[[3,5], [3,9]]", "B=3; C2 cut; C=3; A=3; C chosen", True),  # C is truly as good
        ("[[3,5], [3,1]]", "B=3; C2 cut; C=3; A=3; C chosen", False),
        ("[[3,5], [3,x]]", "B=3; x cut; C=3; A=3; C chosen", False),
        ("[2, 7, 7]", "A=7; A3 chosen", True),
    ],
)
def test_a_move_that_only_ties_with_a_bound_is_wrong(text, work, is_right):
    note = on_paper(text, work)
    assert (note.tone is Tone.RIGHT) == is_right
    assert is_right or note.text.endswith("highest value: B. The 3 of C is only a bound.")


# Mistakes, and the ideas behind them.


def first_difference(student, right):
    steps = [[step for step in each.steps if step[1] != "starts"] for each in (student, right)]
    return next((mine[0] for mine, true in zip(*steps, strict=False) if mine != true), None)


def test_an_idea_is_named_rightly_or_not_at_all():
    ideas = [idea for idea in Idea if idea not in (Idea.CERTAIN_SCORE, Idea.MOVE_IS_ENOUGH)]
    shown, named = Counter(), Counter()
    for seed in range(1, 91):
        level = list(by_hand.DEPTHS)[seed % 3]
        key = key_to(practice(level, seed, right_to_left=seed % 5 == 0).run.work.trees[0])
        right, windows = Student(key.tree), "last" if seed % 4 == 0 else None
        sheets = {idea: entries_of(Student(key.tree, idea.name), windows) for idea in ideas}
        for idea, entries in sheets.items():
            sheet = sheet_of(key, entries, windows)
            marks = mark(sheet)
            if sorted(entries) == sorted(entries_of(right, windows)):
                assert not marks.mistakes
                continue
            if not windows:
                assert marks.wrong[0].node == first_difference(Student(key.tree, idea.name), right)
            found = ideas_behind(sheet, marks)
            # Where two ideas write the very same sheet, no marker could tell them apart.
            assert all(sorted(sheets[each]) == sorted(entries) for each in found), (seed, idea)
            shown[idea] += 1
            named[idea] += idea in found
    assert all(named[idea] >= 5 for idea in ideas)
    assert named.total() > 0.8 * shown.total()


@pytest.mark.parametrize(
    ("text", "work", "words", "idea"),
    [
        (
            "[[4,6], [4,1], [2,9]]",
            "B=4; C=1; D2 cut; D=2; A=4",
            "A tie is no gain. So cut the rest.",
            "a skipped leaf might change the root, or that α = β is not enough",
        ),
        ("[[4,6], [4,7], [2,9]]", "B=4; C=4; D2 cut; D=2; A=4", "A tie", "α = β is not enough"),
        ("[[4,6], [4,7]]", "B=4; C=4; A=4", "A tie is no gain", "must be seen, or that α = β"),
        (
            "a[b[4,6], c[9, d[8,7,9]]]",
            "b=4; d2 cut; d3 cut; d=8; c=8; a=8; c chosen",
            "The move is known already, but the root's value is not.",
            "the search stops once the move is known",
        ),
        ("a[b[4,6], c[9, d[8,7,9]]]", "b=4; d2 cut; d=9; c=9; a=9", "The move is known", None),
        ("[[3,5], [2,9]]", "B=5; C=9; A=9", "lowest of 3 and 5", None),
        ("[[3,5], [2,9]]", "B=5; C2 cut; C=2; A=5", "lowest of 3 and 5", "MAX gets the best leaf"),
        ("[[3,5], [6,9]]", "B=5; C=6; A=6", "lowest of 3 and 5", None),  # C is right
        ("A[B=4[3,5], C[2,9]]", "B=4; C2 cut; C=2; A=4", "of 3 and 5", "a guessed score is"),
        ("A[B=4[3,5], C[2,9]]", "B=4", "lowest of 3 and 5", None),  # too little is filled in
        ("[[3,5], [2,9]]", "B=3; C2 cut; C=exactly 2; A=3", "2 or less", "has an exact value"),
        ("[[3,5], [2,9]]", "B=3; C2 cut; C=2 or more; A=3", "2 or less", None),
        ("[[3,5], [2,x]]", "B=3; C=2; A=3", "So cut the rest", "every leaf must be seen"),
    ],
)
def test_an_idea_is_named_only_if_it_explains_all_the_answers(text, work, words, idea):
    reason, _, remark = on_paper(text, work).text.partition("\n")
    assert words in reason
    assert idea in remark if idea else remark == ""


def test_check_does_not_tell_which_empty_node_is_to_be_cut():
    assert on_paper("[[3,5], [2, [8,9]]]", "B=3").text.startswith("D is still empty")


def test_the_mistake_gets_its_reason_in_the_trees_own_numbers():
    note = on_paper(SKETCH, "B=5; H=3; J2 cut; J=4 or less; D=4 or less; E cut; C=≤4; A=5")
    assert note.heading == "Your first mistake is at H"
    assert note.text.startswith(
        "H is 3 or less, and MAX already has α = 5 at A, further up. So cut the rest."
    )
    assert [number_of(lesson) for lesson in note.lessons] == [6]


def test_any_one_wrong_value_or_cut_is_found_where_it_is():
    for seed in SEEDS:
        random = Random(seed)
        course = practice(OWN_TREE, text=uneven_tree(random))
        tree = course.run.diagram.tree
        student = Student(tree)
        node = random.choice(list(student.values))
        if seed % 2 and len(tree.children[node]) > 1:
            student.cut ^= {tree.children[node][-1]}
        else:
            student.values[node] = str(int(student.values[node]) + random.choice([-1, 1]))
        note = hand_in(course, entries_of(student))
        assert note.heading == f"Your first mistake is at {tree.names[node]}", seed


def mistakes_on(text, work, windows=False):
    key = key_to(Exercise(text))
    marks = mark(sheet_of(key, entries_in(work, key.tree), windows))
    return [(key.tree.names[each.node], each.topic) for each in marks.wrong]


def test_what_follows_from_a_mistake_is_not_counted_again_but_a_second_mistake_is():
    text = "[[3,5], [4,9], [1,7]]"
    follows = "B=5; C2 cut; C=4; D2 cut; D=1; A=5; B chosen"
    assert mistakes_on(text, follows) == [("B", Topic.VALUE)]
    assert mistakes_on(text, f"{follows}; D2 cut") == [("B", Topic.VALUE), ("D", Topic.MISSED_CUT)]
    assert mistakes_on(text, f"{follows}; A=1") == [("B", Topic.VALUE), ("A", Topic.VALUE)]
    assert mistakes_on(text, f"{follows}; D chosen") == [("B", Topic.VALUE), ("A", Topic.MOVE)]
    windows = "Bβ=5; Cα=5; Cβ=4; Dα=5; Dβ=1; Aα=5"
    assert mistakes_on(text, f"{follows}; {windows}; Bβ=3", True) == [("B", Topic.VALUE)]


def test_a_student_who_misreads_one_leaf_makes_one_mistake_at_most():
    """All else that they do follows from it, however far that takes them from the key."""
    made = 0
    for seed in range(1, 61):
        (exercise,) = practice(list(by_hand.DEPTHS)[seed % 3], seed).run.work.trees
        key, misread = key_to(exercise), exercise.read()
        whole = [n for n in key.start if key.children(n) and set(key.children(n)) <= {*key.turned}]
        if not whole:
            continue
        node = Random(seed).choice(whole)
        misread.leaves[key.children(node)[-1]] = 30 if key.is_max(node) else -30
        marks = mark(sheet_of(key, entries_of(Student(misread))))
        assert [(each.node, each.topic) for each in marks.mistakes] == [(node, Topic.VALUE)], seed
        made += 1
    assert made > 20


def test_show_me_alone_works_any_tree_as_the_student_does_and_earns_nothing():
    for seed in range(72):
        windows, conventions, habits = conventions_for(seed)
        course = practice(OWN_TREE, 1, windows, uneven_tree(Random(seed)), **conventions)
        diagram = course.run.diagram
        course.enter(Entry(Act.CUT, 1))
        while not course.run.is_over:
            assert len(course.run.work.entries) < 100
            course.enter(Entry(Act.SHOW_ME))
        student = Student(diagram.tree, **habits)
        values = {n.number: t.split()[0] for n, t in diagram.written.items() if n.act is Act.VALUE}
        assert values == {node: text.replace("-", "−") for node, text in student.values.items()}
        assert (diagram.cut, diagram.picked) == (student.cut, {student.move})
        assert course.run.note.heading == "The tree is finished" and not course.progress.earned


@pytest.mark.parametrize(
    ("work", "heading", "words"),
    [
        ("", "No mistake so far", "B is still empty"),
        ("B=3", "No mistake so far", "C is still empty"),
        ("B=3; C2 cut; C=2; A=3", "No mistake so far", "which move is chosen"),
        ("B=3; C2 cut; C=at most 2; A==3; B chosen", "All correct", "The root is 3"),
        ("B= 3.0 ; C2 cut; C=2 Or Less; A=+3; B chosen", "All correct", "3 of the 4 leaves"),
        ("B=3; C2 cut; C=3; A=3", "Your first mistake is at C", "2 or less"),
        ("B=3 or less", "Your first mistake is at B", "lowest of 3 and 5. So it is 3."),
        ("B1 cut", "Your first mistake is at B", "A first branch is never cut"),
        ("B=3; C1 cut; C2 cut", "Your first mistake is at A", "α = 3 is still below β = +∞"),
    ],
)
def test_each_way_of_answering(work, heading, words):
    note = on_paper("[[3,5], [2,9]]", work)
    assert note.heading == heading and words in note.text


@pytest.mark.parametrize(
    "text", ["2,5", "abc", "<4", "4 or", "or less", "-", "1e999", "nan", "?", "4 5"]
)
@pytest.mark.parametrize("where", ["A", "Cα"])
def test_bad_input_gets_a_message_and_is_no_mistake(text, where):
    note = on_paper("[[3,5], [2,9]]", f"B=5; {where}={text}", windows=True)
    assert note.heading == f"Look again at {where[0]}"
    assert "is not a number" in note.text and not note.lessons


def test_bad_input_and_blanks_keep_the_run_but_a_mistake_ends_it():
    course = practice("2 levels")
    course.progress.right_in_a_row.add("an earlier tree")
    for text, run in (("", 1), ("2,5", 1), ("99", 0)):
        hand_in(course, [Entry(Act.VALUE, 1, text)])
        assert len(course.progress.right_in_a_row) == run


def test_a_skipped_leaf_may_be_unknown_and_a_leaf_may_be_infinite():
    assert on_paper("[[3,5], [2,x]]", "B=3; x cut; C=2; A=3; B chosen").heading == "All correct"
    assert "nothing can beat" in on_paper("[inf, 1]", "A=∞").text


def test_only_a_tree_with_a_cut_off_earns_the_dot():
    for text, earns in (("[1,2]", False), ("[[3,5], [2,9]]", True)):
        course = practice(OWN_TREE, text=text)
        hand_in(course, entries_of(Student(course.run.diagram.tree)))
        assert bool(course.progress.earned) == earns


@pytest.mark.parametrize(
    "text", [str(list(range(37))), "[[[[[[1,2]]]]]]", "[1," + " " * 30_000 + "2]"]
)
def test_a_tree_that_would_not_fit_is_refused(text):
    with pytest.raises(InputError, match="at most 36 leaves and 5 levels"):
        practice(OWN_TREE, text=text)


# The trees that are made.


def features(tree):
    student = Student(tree)
    below = [true_value(nested(tree, child), not tree.maximizing) for child in tree.children[0]]
    return {
        "best": below.index(true_value(nested(tree), tree.maximizing)),
        "tie": student.cut != Student(tree, strict=True).cut,
        "negative": min(tree.leaves.values()) < 0,
        "MIN root": not tree.maximizing,
        "uneven": tree.best_case is None,
        "cuts": bool(student.cut),
    }


@pytest.mark.parametrize("level", by_hand.DEPTHS)
def test_practice_trees_are_as_varied_as_an_exams(level):
    trees = [practice(level, seed).run.diagram.tree for seed in range(150)]
    found = [features(tree) for tree in trees]
    assert {tree.depth for tree in trees} == {by_hand.DEPTHS[level]}
    assert all(each["cuts"] for each in found)
    best = Counter(each["best"] for each in found)
    assert len(best) == len(trees[0].children[0]) and min(best.values()) > 0.75 * 150 / len(best)
    for feature in ("tie", "negative", "MIN root"):
        assert 30 < sum(each[feature] for each in found) < 100, feature
    assert sum(each["uneven"] for each in found) > 50


def test_every_plan_can_be_followed():
    for depth, best, *flags in product((2, 3, 4), range(3), *[(False, True)] * 4):
        moves = 2 if depth == 4 else 3
        if best < moves and (depth < 4 or flags[-1]):
            plan = Plan(depth, moves, best, *flags)
            found = features(exercise_for(plan, Random(0), Exercise("")).read())
            expected = (best, plan.has_min_root, plan.has_tie, plan.has_negative_leaves)
            assert (found["best"], found["MIN root"], found["tie"], found["negative"]) == expected


def test_practice_starts_at_the_easiest_level():
    assert course_at(by_hand.LESSON).run.diagram.tree.depth == 2


# The test.


def take_the_test(course, ideas=("",) * 5):
    for part, idea in zip(exam.PARTS, ideas, strict=True):
        assert course.run.note is None and not course.run.offers(Entry(Act.SHOW_ME).target)
        windows = "last" if part.asks_alpha_and_beta else None
        hand_in(course, entries_of(Student(course.run.diagram.tree, idea), windows))
    return course.run.note


def test_every_test_is_fresh_and_has_each_kind_of_tree():
    tests = [course_at(exam.LESSON, seed).run.work.trees for seed in range(12)]
    assert len({tree.text for trees in tests for tree in trees}) == 60
    for trees in tests:
        found = [features(each.read()) for each in trees]
        assert {each["best"] for each in found} == {0, 1, 2}
        for feature in ("tie", "negative", "MIN root"):
            assert sum(each[feature] for each in found) == 2


def test_the_test_gives_a_score_keeps_the_best_and_cannot_be_mended_afterwards():
    course = course_at(exam.LESSON)
    note = take_the_test(course, ["", "", "EVERY_LEAF", "", "EVERY_LEAF"])
    assert (note.heading, course.progress.best_test) == ("3 of 5 trees are right", 3)
    assert [number_of(lesson) for lesson in note.lessons] == [3]
    assert course.run.prompt.wrong_trees == {2, 4}
    assert not course.can_go_back and not course.progress.earned
    for ideas, best, earned in (
        (["EVERY_LEAF"] * 5, 3, set()),
        (["EVERY_LEAF", *[""] * 4], 4, {"Test"}),
    ):
        course.start_again()
        take_the_test(course, ideas)
        assert (course.progress.best_test, course.progress.earned) == (best, earned)


def test_the_results_go_through_every_mistake():
    course = course_at(exam.LESSON)
    take_the_test(course, ["EVERY_LEAF", "", "", "", "EVERY_LEAF"])
    expected = []
    for place in (0, 4):
        key = key_to(course.run.work.trees[place])
        expected += [(place, key.tree.names[node]) for node in key.cut_offs]
    assert f"You made {len(expected)} mistakes." in course.run.note.text
    for count_so_far, (place, name) in enumerate(expected, 1):
        course.enter(CHECK)
        assert course.run.note.heading == f"Mistake {count_so_far} of {len(expected)} is at {name}"
        assert course.run.prompt.tree == place and course.run.diagram.wrong
    assert hand_in(course, []).heading == "3 of 5 trees are right"


def test_an_unfinished_or_unreadable_test_is_not_handed_in_at_once():
    course = course_at(exam.LESSON)
    note = hand_in(course, [Entry(Act.VALUE, 0, "x"), Entry(Act.TREE, 4)])
    assert (note.heading, course.run.prompt.tree) == ("Look again at A", 0)
    note = hand_in(course, [Entry(Act.VALUE, 0, ""), Entry(Act.TREE, 4)])
    assert "empty in trees 1, 2, 3, 4 and 5" in note.text and not course.run.is_over
    note = hand_in(course, [])
    assert note[:2] == ("You did not finish 5 trees.", "0 of 5 trees are right")
