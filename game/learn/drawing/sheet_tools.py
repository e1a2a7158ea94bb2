"""The controls around a tree that is worked by hand."""

from collections.abc import Callable
from functools import partial

from game.kit.geometry import Box
from game.kit.theme import Gap, Text
from game.kit.ui import Ui
from game.kit.widgets import Button, buttons, stepper, switch
from game.learn.course import Course
from game.learn.diagrams import TreeDiagram
from game.learn.drawing.fields import name_of
from game.learn.entries import Act, Entry, Target
from game.learn.lesson import Prompt
from game.learn.reasons import move_name
from game.words import side_name

LEVELS_WIDTH = 380
SWITCH_WIDTH = 200
TREES_WIDTH = 500
MOVE_LABEL_WIDTH = 104
MOST_MOVE_BUTTONS = 4

Enter = Callable[[Entry], None]


def draw_levels(
    ui: Ui, row: Box, course: Course, choose: Callable[[str], None], enter: Enter
) -> None:
    levels, rest = row.cut_left(LEVELS_WIDTH)
    specs = [
        Button(level, partial(choose, level), selected=level == course.level)
        for level in course.lesson.levels
    ]
    buttons(ui, levels, specs)
    target = Target(Act.ASK_ALPHA_AND_BETA)
    flip = partial(enter, Entry(*target)) if course.run.offers(target) else None
    spec = Button("Ask for α and β:", flip, selected=course.shows_alpha_and_beta)
    switch(ui, rest.cut_right(SWITCH_WIDTH)[0], spec)


def draw_tree_buttons(ui: Ui, row: Box, prompt: Prompt, enter: Enter) -> None:
    """One for each tree of the test."""
    specs = []
    for target in prompt.targets:
        if target.act is Act.TREE:
            label = f"Tree {target.number + 1}"
            if prompt.wrong_trees is not None:
                label += " ✗" if target.number in prompt.wrong_trees else " ✓"
            action = partial(enter, Entry(*target))
            is_shown = target.number == prompt.tree
            specs.append(Button(label, action, selected=is_shown, name=name_of(target)))
    buttons(ui, row.cut_left(TREES_WIDTH)[0], specs, even=True)


def draw_moves(ui: Ui, row: Box, diagram: TreeDiagram, moves: list[Target], enter: Enter) -> None:
    """The student says which move the root chooses."""
    tree = diagram.tree
    label, room = row.cut_left(MOVE_LABEL_WIDTH, Gap.TIGHT)
    ui.canvas.text(f"{side_name(tree.maximizing)} chooses:", label, Text.BODY)
    moves = sorted(moves, key=lambda move: tree.children[0].index(move.number))
    specs = []
    for move in moves:
        action = partial(enter, Entry(*move))
        is_chosen = move.number in diagram.picked
        name = move_name(tree, move.number)
        specs.append(Button(name, action, selected=is_chosen, name=name_of(move)))
    if len(specs) <= MOST_MOVE_BUTTONS:
        buttons(ui, room, specs, even=True)
        return
    chosen = next((place for place, spec in enumerate(specs) if spec.selected), None)
    if chosen is None:
        stepper(ui, room, "Move", "?", specs[-1].action, specs[0].action)
    else:
        after = (chosen + 1) % len(specs)
        stepper(
            ui, room, "Move", specs[chosen].label, specs[chosen - 1].action, specs[after].action
        )
