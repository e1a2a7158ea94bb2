"""The top of the panel: which lesson this is, and a dot for each."""

from collections.abc import Callable
from functools import partial

from game.kit.geometry import Box
from game.kit.theme import Text
from game.kit.ui import Control, Ui
from game.learn.course import LESSONS, Course, number_of
from game.learn.lesson import Lesson

DOT_WIDTH = 18


def draw_dots(ui: Ui, row: Box, course: Course, open_lesson: Callable[[Lesson], None]) -> None:
    theme = ui.theme
    dots, words = row.cut_right(DOT_WIDTH * len(LESSONS))
    where = f"Lesson {number_of(course.lesson)} of {len(LESSONS)}"
    ui.canvas.text(where, words, Text.NOTE, theme.muted)
    for box, lesson in zip(dots.columns([1] * len(LESSONS)), LESSONS, strict=True):
        name = f"Lesson {number_of(lesson)}"
        is_pointed_at = ui.add(Control(name, box, partial(open_lesson, lesson), lesson.title))
        if is_pointed_at or lesson is course.lesson:
            ui.canvas.box(box, theme.hover, 7)
        if lesson.id in course.progress.earned:
            ui.canvas.text("●", box, Text.LEAD, theme.o, "center")
        else:
            ui.canvas.text("○", box, Text.LEAD, theme.muted, "center")
