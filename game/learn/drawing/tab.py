"""The Learn tab: a lesson's diagram, and the panel beside it."""

from collections.abc import Mapping
from functools import partial
from typing import Protocol

from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.theme import Gap, Text
from game.kit.ui import Action, Ui
from game.kit.widgets import Button, bar, button, buttons
from game.learn.course import Course, number_of
from game.learn.diagrams import TreeDiagram
from game.learn.drawing.dots import draw_dots
from game.learn.drawing.fields import TreeControls, move_focus, name_of
from game.learn.drawing.rich_text import RichText
from game.learn.drawing.sheet_tools import draw_levels, draw_moves, draw_tree_buttons
from game.learn.drawing.table import draw_table_diagram
from game.learn.drawing.tree import DiagramPainter
from game.learn.drawing.tree_layout import is_crowded
from game.learn.drawing.words import fitted_words
from game.learn.entries import NEXT, SHOW_ME, TYPING_ACTS, Act, Entry
from game.learn.lesson import Lesson
from game.learn.standing import dot_words, tally_words
from game.viewer.number_line import draw_number_line

PANEL_WIDTH = 320
LOW_PANEL_HEIGHT = 166  # under a crowded tree
ROW = 36
SMALL_ROW = 28
NUMBER_LINE_HEIGHT = 76
AGAIN_WIDTH = 116
ARROWS = {"←": -1, "↑": -1, "→": 1, "↓": 1}


class Page(Protocol):
    """A lesson that has no script."""

    def update(self) -> bool: ...

    def draw(self, panel: Box, room: Box) -> None:
        """In the panel under the lesson's title, and in the room beside it."""


class LearnTab:
    def __init__(self, ui: Ui, course: Course, pages: Mapping[Lesson, Page]) -> None:
        self.ui = ui
        self.course = course
        self.pages = pages
        self.controls = TreeControls(ui, self.enter)
        self.painter: DiagramPainter | None = None

    def update(self) -> bool:
        page = self.pages.get(self.course.lesson)
        return page is not None and page.update()

    def leave(self) -> None:
        """Every lesson stays where it is."""

    # What the controls do.

    def enter(self, entry: Entry) -> None:
        question_before = self.question
        self.course.enter(entry)
        self.controls.is_typing = False
        if self.question != question_before:
            self.controls.choose(None)
            self.ui.focus = ""

    @property
    def question(self) -> tuple[object, ...]:
        """It changes with each new question. A double click must not answer that one too."""
        run = self.course.run
        return self.course.lesson.id, run.step, run.prompt.tree, run.is_over, run.is_handed_in

    def then_afresh(self, action: Action) -> Action:
        """For an action that shows something else, where no field is chosen."""

        def act() -> None:
            action()
            self.controls.choose(None)
            self.ui.focus = ""

        return act

    def open_lesson(self, lesson: Lesson) -> None:
        self.then_afresh(partial(self.course.open, lesson))()

    def visit(self, lesson: Lesson) -> None:
        self.then_afresh(partial(self.course.visit, lesson))()

    def choose_level(self, level: str) -> None:
        self.then_afresh(partial(self.course.choose_level, level))()

    def start_again(self) -> None:
        was_half_worked = self.course.run.work.is_begun and not self.course.run.is_over
        self.then_afresh(self.course.start_again)()
        if was_half_worked and not self.course.run.work.is_begun:
            self.ui.tell("Back brings back the work that you left.")

    def practise_own_tree(self) -> None:
        self.then_afresh(self.course.practise_own_tree)()

    # Drawing.

    def draw(self, room: Box) -> None:
        course = self.course
        if page := self.pages.get(course.lesson):
            panel, room = room.cut_left(PANEL_WIDTH, Gap.WIDE)
            page.draw(self.draw_heading(panel), room)
        else:
            self.draw_run(room)
        self.ui.shortcuts["Ctrl+←"] = self.then_afresh(partial(course.open_neighbour, -1))
        self.ui.shortcuts["Ctrl+→"] = self.then_afresh(partial(course.open_neighbour, 1))

    def draw_heading(self, panel: Box) -> Box:
        """Returns the room that is left in the panel."""
        ui = self.ui
        inside = self.draw_top(ui.canvas.card(panel).inset(0, Gap.TIGHT))
        title = RichText(ui.canvas, self.course.lesson.title, inside.width, Text.HEADING + 2, True)
        return title.draw(inside, ui.theme.text)

    def draw_run(self, room: Box) -> None:
        ui = self.ui
        run = self.course.run
        ui.page = self.question
        if isinstance(run.diagram, TreeDiagram) and is_crowded(run.diagram):
            panel, room = room.cut_bottom(LOW_PANEL_HEIGHT, Gap.CLOSE)
            self.draw_diagram(room)
            left, right = ui.canvas.card(panel).cut_left(PANEL_WIDTH - 32, Gap.LOOSE + Gap.CLOSE)
            self.draw_words(right)
            self.draw_bottom(self.draw_top(left))
        else:
            panel, room = room.cut_left(PANEL_WIDTH, Gap.WIDE)
            self.draw_diagram(room)
            self.draw_words(self.draw_bottom(self.draw_heading(panel)))

        stops = [target for target in run.prompt.targets if ui.named(name_of(target))]
        stops = [target for target in stops if target != SHOW_ME and target.act is not Act.TREE]
        for key, step in ARROWS.items():
            ui.shortcuts[key] = partial(move_focus, ui, stops, step)

    def draw_diagram(self, room: Box) -> None:
        ui = self.ui
        course = self.course
        run = course.run
        is_by_hand = bool(run.work.trees)
        if is_by_hand:
            tools, room = room.cut_top(ROW - Gap.TIGHT)
            if course.lesson.levels:
                draw_levels(ui, tools, course, self.choose_level, self.enter)
            else:
                draw_tree_buttons(ui, tools, run.prompt, self.enter)
        if not isinstance(run.diagram, TreeDiagram):
            draw_table_diagram(ui.canvas, room, run.diagram)
            return

        if self.painter is None or self.painter.diagram is not run.diagram:
            self.painter = DiagramPainter(ui, run.diagram)
        has_fields = any(target.act in TYPING_ACTS for target in run.prompt.targets)
        keys, above_keys = room.cut_bottom(ROW - Gap.TIGHT)
        self.painter.draw(above_keys if has_fields or is_by_hand else room)
        self.controls.add(self.painter, run.prompt.targets)
        if has_fields:
            self.controls.draw_keys(keys, has_bounds=is_by_hand)

    def draw_top(self, room: Box) -> Box:
        """Returns the room below it."""
        lesson = self.course.lesson
        row, room = room.cut_top(24, Gap.TIGHT)
        draw_dots(self.ui, row, self.course, self.open_lesson)
        if lesson.script and not lesson.make_trees:
            run = self.course.run
            row, room = room.cut_top(Gap.TIGHT, Gap.NORMAL)
            done = run.steps if run.is_over else run.step - 1
            bar(self.ui, row, done / run.steps, highlighted=True)
        return room

    def draw_words(self, room: Box) -> None:
        run = self.course.run
        left = fitted_words(self.ui, run, room).draw(room, self.enter, self.visit)
        line = run.diagram.number_line if isinstance(run.diagram, TreeDiagram) else None
        if run.work.trees and line and line.window and left.height >= NUMBER_LINE_HEIGHT:
            draw_number_line(self.ui.canvas, left.cut_top(NUMBER_LINE_HEIGHT)[0], *line.window)

    def draw_bottom(self, room: Box) -> Box:
        """From the bottom up. Returns the room above it."""
        ui = self.ui
        course = self.course
        run = course.run
        foot, room = room.cut_bottom(ROW, Gap.CLOSE)
        row, room = room.cut_bottom(SMALL_ROW, Gap.CLOSE)
        if moves := [target for target in run.prompt.targets if target.act is Act.MOVE]:
            assert isinstance(run.diagram, TreeDiagram)
            moves_row, room = room.cut_bottom(ROW - Gap.TIGHT, Gap.CLOSE)
            draw_moves(ui, moves_row, run.diagram, moves, self.enter)
        if course.came_from and not run.is_over:
            way_back, room = room.cut_bottom(SMALL_ROW, Gap.CLOSE)
            button(ui, way_back, self.way_back(course.came_from))
        standing = RichText(ui.canvas, dot_words(course), room.width, Text.NOTE)
        if standing.height <= room.height:
            box, room = room.cut_bottom(standing.height)
            standing.draw(box, ui.theme.good if run.has_earned_its_dot else ui.theme.muted)

        again, tally = row.cut_right(AGAIN_WIDTH, Gap.TIGHT)
        ui.canvas.text(tally_words(course), tally, Text.BODY, ui.theme.muted)
        button(
            ui, again, Button(course.lesson.again_label, self.start_again, Key.RANDOM, name="Again")
        )
        buttons(ui, foot, self.buttons_at_the_end() if run.is_over else self.buttons_on_the_way())
        return room

    def back(self) -> Button:
        go_back = self.then_afresh(self.course.go_back)
        return Button("Back", go_back if self.course.can_go_back else None, Key.UNDO)

    def next(self) -> Button:
        run = self.course.run
        action = partial(self.enter, Entry(Act.NEXT)) if run.offers(NEXT) else None
        label = run.prompt.next_label
        return Button(label, action, Key.CONFIRM, name=name_of(NEXT), primary=action is not None)

    def way_back(self, lesson: Lesson) -> Button:
        label = f"← Lesson {number_of(lesson)}"
        if not self.course.run.is_over:
            label = f"← Back to lesson {number_of(lesson)}"
        return Button(label, partial(self.open_lesson, lesson), tip=lesson.title, name="Way back")

    def buttons_on_the_way(self) -> list[Button]:
        run = self.course.run
        if run.prompt.tree is not None:  # the test has no Show me
            return [self.next()] if run.is_handed_in else [self.back(), self.next()]
        show = partial(self.enter, Entry(Act.SHOW_ME)) if run.offers(SHOW_ME) else None
        tip = "Shows the answer. This try then earns no dot."
        return [self.back(), Button("Show me", show, Key.HINT, tip=tip), self.next()]

    def buttons_at_the_end(self) -> list[Button]:
        course = self.course
        run = course.run
        if course.came_from:
            onward = self.way_back(course.came_from)
        else:
            onward = Button("Next lesson", self.then_afresh(partial(course.open_neighbour, 1)))

        if run.offers(NEXT):
            return [onward, self.next()]
        if course.lesson.id not in course.progress.earned:
            advised = Button("Try again", self.start_again)
        elif course.harder_level and not run.why_no_dot:
            advised = Button("Harder", self.then_afresh(course.go_on_to_a_harder_tree))
        else:
            return [self.back(), as_main_button(onward)]
        return [self.back(), onward, as_main_button(advised)]


def as_main_button(spec: Button) -> Button:
    return spec._replace(key=Key.CONFIRM, primary=True)
