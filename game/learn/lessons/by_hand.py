"""Practice: a whole tree is worked by hand, and then checked."""

from random import Random

from ai.monitor import Monitor
from game.errors import InputError
from game.learn.diagrams import NumberLine, TreeDiagram
from game.learn.entries import NEXT, SHOW_ME, Act, Target
from game.learn.lesson import Lesson, Note, Prompt, Run, Script, Tone
from game.learn.practice.exam_trees import exercise_for, random_plan
from game.learn.practice.ideas import ideas_behind, lessons_for
from game.learn.practice.instructions import (
    GAVE_STARTS,
    idea_words,
    instructions,
    note_on_unreadable_text,
)
from game.learn.practice.mistakes import Marks, Mistake, Topic, mark
from game.learn.practice.sheet import Sheet
from game.learn.reasons import move_name
from game.learn.solved import ROOT, SolvedTree
from game.trees.solving import Exercise, solve_tree
from game.words import number, side_name

DEPTHS = {"2 levels": 2, "3 levels": 3, "4 levels": 4}
OWN_TREE = "Your own"
MOST_LEAVES = 36
MOST_LEVELS = 5
MOST_CHARACTERS = 20_000
TOO_BIG = f"a tree to work by hand has at most {MOST_LEAVES} leaves and {MOST_LEVELS} levels"
SWITCH = Target(Act.ASK_ALPHA_AND_BETA)


def make_trees(seed: int, level: str, of_the_trees_tab: Exercise) -> list[Exercise]:
    if level == OWN_TREE:
        return [of_the_trees_tab]
    random = Random(seed)
    return [exercise_for(random_plan(DEPTHS[level], random), random, of_the_trees_tab)]


def key_to(exercise: Exercise) -> SolvedTree:
    if len(exercise.text) > MOST_CHARACTERS:
        raise InputError(TOO_BIG)
    typed = exercise.read()
    if len(typed.leaves) > MOST_LEAVES or typed.depth > MOST_LEVELS:
        raise InputError(TOO_BIG)
    tree = solve_tree(exercise, Monitor()).tree
    return SolvedTree(tree, exercise.pruning, exercise.strict, exercise.convention)


def script(run: Run) -> Script:
    key = key_to(run.work.trees[0])
    sheet = Sheet(key, asks_alpha_and_beta=run.work.asks_alpha_and_beta and key.pruning)
    diagram = sheet.diagram()
    run.diagram = diagram
    while True:
        sheet.show_on(diagram)
        run.idea = "" if run.note else instructions(sheet)
        targets = [*sheet.targets, NEXT, SHOW_ME]
        if key.pruning:
            targets.append(SWITCH)
        task = "" if run.note else "Then say which move is chosen, and press Check."
        entry = yield Prompt(task, targets, next_label="Check")

        run.note = None
        diagram.lit = None
        diagram.number_line = None
        diagram.wrong = set()
        if entry.target == SWITCH:
            sheet.asks_alpha_and_beta = not sheet.asks_alpha_and_beta
        elif entry.target not in (NEXT, SHOW_ME):
            sheet.enter(entry)
        elif sheet.unreadable:
            run.note = note_on_unreadable_text(sheet)
            diagram.lit = sheet.unreadable.node
        elif not (marks := mark(sheet)).mistakes:
            break
        elif entry.target == SHOW_ME:
            show_next_step(run, sheet, diagram, marks.mistakes[0])
        elif marks.wrong:
            show_first_mistake(run, sheet, diagram, marks)
        else:
            show_what_is_empty(run, sheet, diagram, marks.mistakes[0])
    finish(run, sheet, marks)


def light(diagram: TreeDiagram, mistake: Mistake) -> None:
    diagram.lit = mistake.node
    if mistake.window:
        diagram.number_line = NumberLine(mistake.node, mistake.window)


def show_next_step(run: Run, sheet: Sheet, diagram: TreeDiagram, step: Mistake) -> None:
    light(diagram, step)
    run.note = Note(step.reason)
    for entry in step.mend:
        sheet.enter(entry)


def show_first_mistake(run: Run, sheet: Sheet, diagram: TreeDiagram, marks: Marks) -> None:
    mistake = marks.wrong[0]
    light(diagram, mistake)
    diagram.wrong = mistake.targets
    text = mistake.reason
    ideas = ideas_behind(sheet, marks)
    if ideas:
        text += f"\n{idea_words(ideas)}"
    if marks.gives_starts and mistake.topic is Topic.ALPHA_AND_BETA:
        text += "\nYour other α and β are those that each node starts with."
    run.work.mistakes += 1
    heading = f"Your first mistake is at {sheet.key.tree.names[mistake.node]}"
    run.note = Note(text, heading, Tone.WRONG, lessons_for(sheet, mistake, ideas))


def show_what_is_empty(run: Run, sheet: Sheet, diagram: TreeDiagram, empty: Mistake) -> None:
    """It must not tell which of the empty nodes are to be cut."""
    names = sheet.key.tree.names
    diagram.lit = sheet.empty_nodes[0] if sheet.empty_nodes else empty.node
    if sheet.empty_nodes:
        text = f"{names[diagram.lit]} is still empty. Give it a value, or cut it."
    elif empty.topic is Topic.MOVE:
        text = "Now say which move is chosen."
    else:
        text = f"Now fill in α and β under {names[diagram.lit]}."
    run.note = Note(text, "No mistake so far")


def finish(run: Run, sheet: Sheet, marks: Marks) -> None:
    key = sheet.key
    assert sheet.move is not None
    text = f"The root is {number(key.values[ROOT])}, and {side_name(key.tree.maximizing)} chooses "
    text += f"{move_name(key.tree, sheet.move)}. "
    text += f"That needs {len(key.turned)} of the {len(key.tree.leaves)} leaves."
    if marks.gives_starts:
        text += f"\n{GAVE_STARTS}"
    if run.why_no_dot:
        run.note = Note(text, "The tree is finished")
    else:
        run.note = Note(text, "All correct", Tone.RIGHT)
    if not key.cut_offs:
        run.shortfall = "This tree has no cut-off."
    run.idea = ""


LESSON = Lesson(
    id="Work a tree by hand",
    title="Work a tree by hand",
    script=script,
    make_trees=make_trees,
    levels=(*DEPTHS, OWN_TREE),
    again_label="New tree",
)
