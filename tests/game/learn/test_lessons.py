"""Lessons 1 to 7 as scripts, with no window."""

import re
from dataclasses import replace
from itertools import product
from random import Random

import brute
import pytest
from student import Student, nested, true_value

from game.learn.course import LESSONS
from game.learn.diagrams import TreeDiagram
from game.learn.entries import NEXT, SHOW_ME, Act, Entry
from game.learn.lesson import Run, Tone
from game.learn.progress import CourseProgress, Work

TAUGHT = range(1, 8)
NEW_WORDS = {
    1: "tree branch value MIN MAX minimax",
    2: "evaluator depth threat",
    3: "node leaf root pruning cut",
    5: "α β cut-off bound search",
    6: "alpha-beta return",
}
I_KNOW = Entry(Act.OPTION)


def begin(number, seed=0):
    return Run(LESSONS[number - 1], Work(seed), CourseProgress())


def click(run, *nodes):
    for node in nodes:
        run.enter(Entry(Act.NODE, node))
    return run


def texts(run):
    note = [run.note.heading, run.note.text] if run.note else []
    return [run.idea, run.news, run.prompt.task, *note]


def words(run):
    return " ".join(texts(run))


def is_refused(run):
    return bool(run.note) and run.note.tone is Tone.WRONG


def answers(run):
    return [Entry(*each) for each in run.prompt.targets if each not in (SHOW_ME, NEXT)]


def label_of(run, entry):
    return run.prompt.options[entry.number] if entry.act is Act.OPTION else entry.number


def guessing(number, seed, shows=True):
    """The screens of a student who answers at random, and who gets there in the end."""
    run, random = begin(number, seed), Random(seed)
    for step in range(600):
        yield run
        if run.is_over:
            return
        entry = random.choice(answers(run) or [Entry(Act.NEXT)])
        if run.offers(NEXT):
            entry = Entry(Act.NEXT)
        elif shows and (step > 40 or random.random() < 0.2):
            entry = Entry(Act.SHOW_ME)
        elif entry.act is Act.VALUE:
            entry = entry._replace(text=str(random.randint(-20, 20)))
        run.enter(entry)
    pytest.fail("the lesson never ended")


def replies(run):
    """For each answer to the present question: whether it is accepted, and its reply."""
    found = {}
    for entry in answers(run):
        trial = Run(run.lesson, Work(run.work.seed, entries=[*run.work.entries]), run.progress)
        trial.enter(entry)
        found[entry] = not is_refused(trial), trial.note.text if trial.note else ""
    return found


def accepted(run):
    """The labels of the answers that are not marked wrong. The lesson goes on with the first."""
    if run.offers(NEXT):
        run.enter(Entry(Act.NEXT))
        return ["Next"]
    right = [entry for entry, (is_right, _) in replies(run).items() if is_right]
    labels = [label_of(run, entry) for entry in right]
    run.enter(right[0])
    return labels


def understood(number, seed=0):
    """The screens of a student who is always right, and who needs no help."""
    run = begin(number, seed)
    while True:
        yield run
        if run.is_over:
            return
        if number == 3:
            tree = run.diagram.tree
            for leaf in [leaf for leaf in tree.leaves if leaf not in Student(tree).cut]:
                yield click(run, leaf)
            run.enter(I_KNOW)
        elif (number, run.step) == (4, 1) and not run.note:
            run.enter(answers(run)[0]._replace(text="50"))
        elif (number, run.step) == (7, 1):
            tree = run.diagram.tree
            values = {node: true_value(nested(tree, node), False) for node in range(1, len(tree))}
            first, *later = tree.children[0]
            wanted = [max(tree.children[0], key=values.get)] * (
                values[first] != max(values[node] for node in tree.children[0])
            )
            lowest = [min(tree.children[node], key=values.get) for node in later]
            wanted += [
                leaf for n, leaf in zip(later, lowest, strict=True) if leaf != tree.children[n][0]
            ]
            click(run, wanted[0])
        else:
            accepted(run)


# Earning the dot.


@pytest.mark.parametrize(("number", "seed"), list(product(TAUGHT, range(4))))
def test_a_student_who_understands_earns_the_dot_in_the_steps_that_were_promised(number, seed):
    promised = begin(number, seed).steps
    *_, run = understood(number, seed)
    assert run.has_earned_its_dot and run.work.mistakes == 0
    assert run.step == promised


@pytest.mark.parametrize("number", TAUGHT)
def test_show_me_and_next_alone_earn_nothing(number):
    run = begin(number)
    while not run.is_over:
        run.enter(Entry(Act.NEXT if run.offers(NEXT) else Act.SHOW_ME))
    assert run.why_no_dot == "You used Show me."


@pytest.mark.parametrize("number", TAUGHT)
def test_guessing_seldom_earns_a_dot(number):
    ends = [list(guessing(number, seed, shows=False))[-1] for seed in range(1, 101)]
    assert sum(run.has_earned_its_dot for run in ends) <= 15


def test_going_back_does_not_take_away_a_mistake_or_a_show_me():
    run = begin(5)
    for _ in range(2):
        run.enter(Entry(Act.OPTION, 0))
        run.go_back()
    assert (run.work.entries, run.why_no_dot) == ([], "You made 2 mistakes.")
    run = begin(5)
    run.enter(Entry(Act.OPTION, 0))
    run.enter(Entry(Act.SHOW_ME))
    run.go_back()
    assert (run.work.mistakes, run.why_no_dot) == (1, "You used Show me.")


@pytest.mark.parametrize(("number", "seed"), list(product((1, 2, 4, 5, 6, 7), range(3))))
def test_every_answer_has_a_reply_of_its_own(number, seed):
    for run in understood(number, seed):
        is_a_guess = (number, run.step) in ((4, 1), (7, 1), (7, 3))
        if run.is_over or run.offers(NEXT) or is_a_guess:
            continue
        found = replies(run)
        right = {reply for is_right, reply in found.values() if is_right}
        wrong = [reply for is_right, reply in found.values() if not is_right]
        assert right and wrong and "" not in right and all(wrong) and not right & set(wrong)
        if run.prompt.options and number != 5:  # two leaves or boards may be wrong in one way
            assert len(set(wrong)) == len(wrong), wrong


@pytest.mark.parametrize(("number", "seed"), list(product((5, 6), range(4))))
def test_no_question_shows_its_answer(number, seed):
    asked = 0
    for run in understood(number, seed):
        diagram, task = run.diagram, run.prompt.task
        if "matter?" in task:
            asked += 1
            assert not diagram.number_line.shows_verdict
            assert not diagram.cut & set(diagram.tree.children[diagram.lit])
        elif "α and β" in task:
            assert diagram.number_line.window is None
        elif "value" in task:
            assert diagram.lit not in diagram.labels
            assert "or less" not in words(run)
    assert asked >= 4


# The words.


def test_the_seven_lessons_are_short():
    steps = read = 0
    for number in TAUGHT:
        before = set()
        for run in understood(number):
            now = {*texts(run), *run.prompt.options}
            read += sum(len(text.split()) for text in now - before)
            before = now
        steps += len(run.work.entries)
    assert steps <= 55 and read <= 2000


@pytest.mark.parametrize("number", TAUGHT)
def test_a_lesson_starts_with_something_to_do_and_never_shows_many_words(number):
    assert answers(begin(number))
    for seed in range(12):
        for run in guessing(number, seed):
            assert len(re.findall(r"\S*[^\W\d_αβ]\S*", words(run))) <= 64, words(run)


@pytest.mark.parametrize("seed", range(4))
def test_no_word_is_used_before_it_is_explained_and_none_is_hard(seed):
    waiting = {word for each in NEW_WORDS.values() for word in each.split()}
    stems = {"leaf": r"lea(f|ves\b(?! out))", "pruning": "prun"}
    for number in TAUGHT:
        for run in guessing(number, seed):
            text = words(run)
            waiting -= {word.removesuffix("s") for word in re.findall(r"\*([\w-]+)", text)}
            rows = [each for row in getattr(run.diagram, "rows", ()) for each in row]
            shown = " ".join([text, run.tally, *rows, *run.prompt.options])
            for word in waiting:
                assert not re.search(rf"\b{stems.get(word, word)}", shown), (word, shown)
            assert not re.search("slip|hold O|passes|pass up|will do|however", shown)
            assert number <= 3 or not re.search("oval|card", shown)
        assert not waiting & set(NEW_WORDS.get(number, "").split())


@pytest.mark.parametrize("number", TAUGHT)
def test_new_numbers_are_new(number):
    first, *others = (repr(begin(number, seed).diagram) for seed in range(7))
    assert first not in others and len(set(others)) > 3


# Each lesson.


def result(board):
    value = brute.value(str(board).replace("/", ""), board.to_move.value, 9)
    return (value > 0) - (value < 0)


@pytest.mark.parametrize("seed", range(6))
def test_lesson_1_accepts_just_what_brute_force_does(seed):
    run = begin(1, seed)
    boards = run.diagram.boards
    while not run.is_over:
        lit, offered = run.diagram.lit, answers(run)
        right = accepted(run)
        if offered[0].act is Act.NODE:
            best = [each for each in offered if result(boards[each.number]) == result(boards[lit])]
            assert right == [each.number for each in best]
        else:
            assert right == [["Draw: 0", "O wins: 1", "X wins: −1"][result(boards[lit])]]
    assert run.step == 5
    values = {node: str(result(board)).replace("-", "−") for node, board in boards.items()}
    assert run.diagram.labels == values


@pytest.mark.parametrize("seed", range(6))
def test_in_lesson_1_the_best_ending_is_only_in_the_wrong_branches(seed):
    diagram = begin(1, seed).diagram
    children = diagram.tree.children
    endings = [[result(diagram.boards[leaf]) for leaf in children[n]] for n in children[0]]
    assert sorted((min(each), max(each)) for each in endings) == [(-1, 1), (-1, 1), (0, 0)]


def test_lesson_2_scores_the_board_of_the_four_rules():
    run = begin(2)
    assert str(run.diagram.board) == "OO./.OX/..X"
    assert [accepted(run) for _ in range(4)] == [["O"], ["Neither"], ["X"], ["302"]]
    assert run.diagram.rows == [
        ["Lines with 1 mark", "2", "1"],
        ["Threats (2 marks)", "2", "1"],
        ["Points", "302", "201"],
        ["Score: O − X", "101"],
    ]


@pytest.mark.parametrize("seed", range(6))
def test_what_lesson_2_says_of_its_boards_is_true(seed):
    for run in understood(2, seed):
        if "evaluator" in run.idea:
            board, (*_, points, score) = run.diagram.board, run.diagram.rows
            assert board.to_move == "X" and board.winning_squares(board.to_move)
            expected = brute.value(str(board).replace("/", ""), "X", 0)
            assert int(points[1]) - int(points[2]) == int(score[1]) == expected > 0
        elif isinstance(run.diagram, TreeDiagram) and run.diagram.picked:
            after = [run.diagram.boards[node] for node in run.diagram.picked]
            x_wins = [bool(board.winning_squares(board.to_move)) for board in after]
            assert set(x_wins) == {not run.is_over}  # depth 1 misses the block, and 2 finds it


def test_a_leaf_is_wasted_just_if_no_number_on_it_could_change_the_root():
    for seed in range(20):
        run = begin(3, seed)
        tree = run.diagram.tree
        hidden = Random(seed).sample(sorted(tree.leaves), len(tree.leaves))
        while hidden:
            leaf, *hidden = hidden
            could_matter = False
            for guesses in product((0, 99), repeat=len(hidden)):
                others = tree.leaves | dict(zip(hidden, guesses, strict=True))
                low, high = (replace(tree, leaves=others | {leaf: end}) for end in (0, 99))
                could_matter |= true_value(nested(low), True) != true_value(nested(high), True)
            assert is_refused(click(run, leaf)) != could_matter


def test_a_leaf_that_could_only_tie_is_wasted():
    assert click(begin(3), 10, 11, 12, 6, 7).note.heading == "Wasted"  # D is 2, C is 2 or less


@pytest.mark.parametrize("order", [(2, 3, 4, 6, 7, 8, 10, 11, 12), (11, 10, 8, 7, 3, 4, 2, 6, 12)])
def test_turning_all_nine_leaves_earns_nothing_and_no_stroke_is_spoken_of(order):
    run = click(begin(3), *order)
    run.enter(I_KNOW)
    assert run.is_over and not run.has_earned_its_dot and not run.diagram.cut
    assert "stroke" not in words(run) and "every leaf" in run.note.text


def test_hiding_the_leaves_again_with_back_earns_nothing():
    run = click(begin(3), 10, 11, 12)
    for _ in range(3):
        run.go_back()
    click(run, 2, 3, 4, 6, 12).enter(I_KNOW)
    assert run.is_over and run.why_no_dot == "You went back, and had seen a hidden leaf."


def test_lesson_3_dims_nothing_until_asked_and_says_why_a_leaf_was_wasted():
    run = click(begin(3), 2, 3, 4, 6)
    run.enter(I_KNOW)
    assert run.note[:2] == ("The hidden leaves under D can still change the root.", "Not yet")
    assert (run.diagram.cut, run.diagram.labels[0]) == (set(), "3 or more")
    assert "C is 2 or less, and O already has 3 at B." in click(run, 7).note.text
    assert (run.note.heading, run.tally) == ("Wasted", "Turned 5 · Wasted 1")
    run.enter(Entry(Act.SHOW_ME))
    assert run.diagram.cut == {8}
    click(run, 12).enter(I_KNOW)
    assert (run.note.heading, run.is_over, run.diagram.cut) == ("The root is 3", True, {8, 10, 11})


@pytest.mark.parametrize("seed", range(5))
def test_lesson_4_keeps_the_root_whatever_the_skipped_leaves_hold(seed):
    run, random = begin(4, seed), Random(seed)
    tree = run.diagram.tree
    root = true_value(nested(tree), True)
    assert {entry.number for entry in answers(run)} == Student(tree).cut
    for entry in answers(run) * 3:
        run.enter(entry._replace(text=random.choice(["-99", "0", "2.5", "1000", "inf"])))
        assert run.note.heading == f"The root is still {root}"
    run.enter(entry._replace(text="2,5"))
    assert "'2,5' is not a number" in run.note.text
    accepted(run)
    for _ in range(2):
        shown = {n.number: int(t.replace("−", "-")) for n, t in run.diagram.written.items() if t}
        node, changed = run.diagram.lit, replace(tree, leaves=tree.leaves | shown)
        assert accepted(run) == [str(true_value(nested(changed, node), node == 0))]
    offered = [entry.number for entry in answers(run)]
    assert accepted(run) == [leaf for leaf in offered if tree.leaves[leaf] > root]


def window_in(label):
    numbers = [part.split(" = ")[1] for part in label.split(", ")]
    return tuple(float(each.replace("−", "-").replace("∞", "inf")) for each in numbers)


@pytest.mark.parametrize(("number", "seed"), list(product((5, 6), range(6))))
def test_lessons_5_and_6_accept_just_what_a_student_does_by_hand(number, seed):
    run = begin(number, seed)
    while not run.is_over:
        diagram, task = run.diagram, run.prompt.task
        student, lit = Student(diagram.tree, style="words"), diagram.lit
        children = diagram.tree.children[lit] if lit is not None else []
        unseen = {*diagram.face_down, *(set(student.windows) - set(diagram.labels))}
        done = [child for child in children if child not in unseen | student.cut]
        (right,) = accepted(run)
        if "matter?" in task:
            assert (right == "No: skip the rest") == (children[len(done)] in student.cut)
        elif "start with" in task:
            assert window_in(right) == student.windows[lit]
        elif "now?" in task:
            assert window_in(right) == student.latest[lit][len(done) - 1]
        elif "return?" in task or "final score" in task:
            assert right == student.values[lit].split()[0]
        elif "know about" in task:
            assert right == student.values[lit]
        else:
            assert right == "Next"
    assert run.diagram.cut == student.cut


def test_lesson_5_says_which_bound_moves_and_which_way():
    said = " ".join(words(run) for run in understood(5))
    assert "C sees a leaf of 7. C's β falls from +∞ to 7." in said
    assert "C sees a leaf of 8. C's α rises from 4 to 8." in said
    assert "At D, α and β met. A tie is no gain for MIN." in said


def test_lesson_6_answers_each_wrong_idea_as_that():
    def replies_by_label(run):
        return {label_of(run, entry): reply for entry, (_, reply) in replies(run).items()}

    run = begin(6)
    assert replies_by_label(run) == {
        "α = −∞, β = 6": "B is MIN. B's β falls from +∞ to 6.",
        "α = 6, β = 6": "One value does not change both. MIN changes only its own.",
        "α = 6, β = +∞": "B is MIN, so it never changes α.",
        "α = −∞, β = +∞": "MIN can now get 6, so its own β must change.",
    }
    for _ in range(4):
        accepted(run)
    assert replies_by_label(run)["α = −∞, β = 6"].startswith("Those are B's α and β.")


def test_lesson_7_counts_the_leaves_in_each_order_and_runs_the_real_searches():
    run = begin(7)
    for node in (9, 3):
        student = Student(click(run, node).diagram.tree)
        assert run.note.heading == f"This order needs {len(student.seen)} of 9 leaves"
        assert run.diagram.cut == student.cut
    assert accepted(click(run, 8)) == ["Each side's best move first"]
    assert [row[1] for row in run.diagram.rows[:4]] == [
        *("9 nodes", "65 nodes", "401 nodes", "no time")
    ]
    run.enter(Entry(Act.OPTION, 0))
    assert run.note.text == "O finishes depth 5 with pruning, and depth 3 without."
    assert [accepted(run) for _ in range(3)] == [["No"], ["3 times"], ["10"]]
    assert run.has_earned_its_dot and "b^d " in run.idea and "b^d/2" in run.idea
    for depth, plain, pruned in run.diagram.rows:  # Knuth and Moore's formula
        assert pruned == f"{2 * 3 ** (int(depth) // 2) - 1:,} leaves"
        assert plain == (f"{3 ** int(depth)} leaves" if int(depth) <= 6 else "no time")


@pytest.mark.parametrize("seed", range(9))
def test_in_lesson_7_pruning_picks_the_same_move_after_every_opening(seed):
    said = " ".join(words(run) for run in understood(7, seed))
    assert re.search(r"square (\d) without pruning, and square \1 with it", said)
