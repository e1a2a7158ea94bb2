"""The test: five fresh trees with no help, and then the score, the mistakes and what to repeat."""

from collections import Counter
from random import Random
from typing import NamedTuple

from game.learn.diagrams import TreeDiagram
from game.learn.entries import NEXT, Act, Target
from game.learn.lesson import Lesson, Note, Prompt, Run, Script, Tone
from game.learn.lessons.by_hand import key_to
from game.learn.practice.exam_trees import exercise_for, random_plan
from game.learn.practice.ideas import ideas_behind, lessons_for
from game.learn.practice.instructions import idea_words, instructions, note_on_unreadable_text
from game.learn.practice.mistakes import Mistake, Topic, mark
from game.learn.practice.sheet import Sheet
from game.trees.solving import Exercise
from game.words import counted, listed


class Part(NamedTuple):
    depth: int
    asks_alpha_and_beta: bool


PARTS = (Part(2, False), Part(2, True), Part(3, False), Part(3, True), Part(4, False))
PASS_MARK = 4  # trees that must be wholly right
TREE_BUTTONS = [Target(Act.TREE, place) for place in range(len(PARTS))]


class Finding(NamedTuple):
    """One page of the results."""

    tree: int  # counted from 0
    mistake: Mistake
    text: str
    lessons: list[Lesson]  # none helps with a place that was left empty


def make_trees(seed: int, level: str, of_the_trees_tab: Exercise) -> list[Exercise]:
    """Every test has ties, negative leaves, MIN roots, and best moves in every place."""
    random = Random(seed)

    def mixed(times: int) -> list[bool]:
        return random.sample([True] * times + [False] * (len(PARTS) - times), len(PARTS))

    has_min_root = mixed(2)
    has_tie = mixed(2)
    has_negative_leaves = mixed(2)
    best_moves = random.sample(range(3), 3)
    trees = []
    for place, part in enumerate(PARTS):
        plan = random_plan(part.depth, random)._replace(
            has_min_root=has_min_root[place],
            has_tie=has_tie[place],
            has_negative_leaves=has_negative_leaves[place],
        )
        if place < len(best_moves):
            plan = plan._replace(best_move=best_moves[place])
        trees.append(exercise_for(plan, random, of_the_trees_tab))
    return trees


def script(run: Run) -> Script:
    sheets = []
    for exercise, part in zip(run.work.trees, PARTS, strict=True):
        sheets.append(Sheet(key_to(exercise), part.asks_alpha_and_beta))
    diagrams = [sheet.diagram() for sheet in sheets]
    yield from work_the_trees(run, sheets, diagrams)
    yield from show_results(run, sheets, diagrams)


def work_the_trees(run: Run, sheets: list[Sheet], diagrams: list[TreeDiagram]) -> Script:
    place = 0
    warning = None
    while True:
        sheet = sheets[place]
        sheet.show_on(diagrams[place])
        run.diagram = diagrams[place]
        run.idea = "" if run.note else instructions(sheet)
        if run.idea and not run.work.entries:
            run.idea = (
                f"Five trees, with no help. To pass, get {PASS_MARK} of them right.\n{run.idea}"
            )
        is_last = place == len(sheets) - 1
        entry = yield Prompt(
            task="" if run.note else "Then say which move is chosen.",
            targets=[*sheet.targets, *TREE_BUTTONS, NEXT],
            next_label="Hand in" if is_last else "Next tree",
            tree=place,
        )

        was_warned = warning is not None
        warning = None
        run.note = None
        if entry.act is Act.TREE:
            place = entry.number
        elif entry.act is not Act.NEXT:
            sheet.enter(entry)
        elif not is_last:
            place += 1
        elif unreadable := [each for each in sheets if each.unreadable]:
            place = sheets.index(unreadable[0])
            run.note = note_on_unreadable_text(unreadable[0])
        else:
            warning = warning_about_empty_places(sheets)
            if was_warned or warning is None:
                return
            run.begin_step()  # so that a double click does not pass over the warning
            run.note = warning


def is_unfinished(sheet: Sheet) -> bool:
    """Going only by what the student can see, so that the warning is no help."""
    nodes = {target.number for target in sheet.fields}
    has_no_window = sheet.asks_alpha_and_beta and not any(map(sheet.window_at, nodes))
    return bool(sheet.empty_nodes) or has_no_window or sheet.move is None


def warning_about_empty_places(sheets: list[Sheet]) -> Note | None:
    numbers = [number for number, sheet in enumerate(sheets, 1) if is_unfinished(sheet)]
    if not numbers:
        return None
    trees = "tree" if len(numbers) == 1 else "trees"
    text = f"A node or the move is empty in {trees} {listed(numbers)}. "
    return Note(f"{text}Press Hand in again if you are finished.", "Not finished")


def findings_in(sheet: Sheet, place: int) -> list[Finding]:
    """Each mistake that does not follow from an earlier one, and then one for all that is empty."""
    marks = mark(sheet)
    ideas = ideas_behind(sheet, marks)
    findings = []
    for mistake in marks.wrong:
        text = f"{mistake.reason}\n{idea_words(ideas)}" if ideas else mistake.reason
        findings.append(Finding(place, mistake, text, lessons_for(sheet, mistake, ideas)))
    empty = [mistake for mistake in marks.mistakes if mistake.is_empty]
    if empty:
        names = sheet.key.tree.names
        places = ["the move" if each.topic is Topic.MOVE else names[each.node] for each in empty]
        text = f"You did not finish {listed(dict.fromkeys(places))}."
        findings.append(Finding(place, empty[0], text, []))
    return findings


def show_results(run: Run, sheets: list[Sheet], diagrams: list[TreeDiagram]) -> Script:
    findings = [each for place, sheet in enumerate(sheets) for each in findings_in(sheet, place)]
    wrong_trees = {finding.tree for finding in findings}
    score = len(sheets) - len(wrong_trees)
    run.progress.best_test = max(run.progress.best_test, score)
    run.is_handed_in = True
    if score < PASS_MARK:
        run.shortfall = f"{PASS_MARK} trees must be right."
    for finding in findings:
        if not finding.mistake.is_empty:
            diagrams[finding.tree].wrong |= finding.mistake.targets

    summary = summary_of(findings, score)
    page: Finding | None = None  # None is the summary
    place = min(wrong_trees, default=0)
    while True:
        run.diagram = diagrams[place]
        run.diagram.lit = page.mistake.node if page else None
        run.idea = ""
        run.note = note_on(page, findings, sheets) if page else summary
        run.is_over = page is None
        entry = yield Prompt(
            targets=[*TREE_BUTTONS, NEXT] if findings else TREE_BUTTONS,
            next_label=label_after(page, findings),
            tree=place,
            wrong_trees=wrong_trees,
        )
        if entry.act is Act.TREE:
            place = entry.number
            page = next((each for each in findings if each.tree == place), None)
        else:
            later = findings[findings.index(page) + 1 :] if page else findings
            page = later[0] if later else None
            place = page.tree if page else place


def label_after(page: Finding | None, findings: list[Finding]) -> str:
    if page is None:
        return "See mistakes"
    return "Your score" if page == findings[-1] else "Next mistake"


def summary_of(findings: list[Finding], score: int) -> Note:
    heading = f"{score} of {len(PARTS)} trees are right"
    tone = Tone.RIGHT if score >= PASS_MARK else Tone.WRONG
    if not findings:
        return Note("You made no mistake. You can do alpha-beta by hand.", heading, tone)
    lessons = Counter(lesson for finding in findings for lesson in finding.lessons)
    mistakes = sum(not finding.mistake.is_empty for finding in findings)
    sentences = []
    if lessons:
        sentences.append(
            f"You made {counted(mistakes, 'mistake')}. "
            "Answers that only follow from a mistake are not counted."
        )
    if unfinished := [finding for finding in findings if finding.mistake.is_empty]:
        sentences.append(f"You did not finish {counted(len(unfinished), 'tree')}.")
    if lessons:
        sentences.append("\nTake these again:" if len(lessons) > 1 else "\nTake this again:")
    return Note(" ".join(sentences), heading, tone, [each for each, _ in lessons.most_common()])


def note_on(page: Finding, findings: list[Finding], sheets: list[Sheet]) -> Note:
    mistakes = [finding for finding in findings if not finding.mistake.is_empty]
    if page.mistake.is_empty:
        return Note(page.text, f"Tree {page.tree + 1} is not finished", Tone.WRONG)
    name = sheets[page.tree].key.tree.names[page.mistake.node]
    heading = f"Mistake {mistakes.index(page) + 1} of {len(mistakes)} is at {name}"
    return Note(page.text, heading, Tone.WRONG, page.lessons)


LESSON = Lesson(
    id="Test", title="The test", script=script, make_trees=make_trees, again_label="New test"
)
