"""The words of a lesson's panel: the idea, the question with its buttons, and the replies."""

from collections.abc import Callable
from functools import partial

from game.kit.geometry import Box
from game.kit.theme import Color, Gap, Text, blend
from game.kit.ui import Ui
from game.kit.widgets import Button, button, buttons, natural_width
from game.learn.course import number_of
from game.learn.drawing.fields import name_of
from game.learn.drawing.rich_text import RichText
from game.learn.entries import Act, Entry, Target
from game.learn.lesson import Lesson, Note, Run, Tone

SIZES = (Text.HEADING, Text.LEAD + 1, Text.LEAD, Text.BODY, Text.NOTE)  # tried in turn
TALL_ROOM = 520  # the largest size is used only from this height
BUTTON_HEIGHT = 34
BUTTON_ROW = BUTTON_HEIGHT + Gap.CLOSE
SIGNS = {Tone.PLAIN: "", Tone.RIGHT: "✓ ", Tone.WRONG: "✗ ", Tone.SUMMARY: "★ "}


class NoteBox:
    """A reply in a box of its tone's colour, with a button for each lesson that it offers."""

    def __init__(self, ui: Ui, note: Note, width: float, size: float) -> None:
        self.ui = ui
        self.note = note
        heading = note.heading and SIGNS[note.tone] + note.heading
        self.heading = RichText(ui.canvas, heading, width - 2 * Gap.CLOSE, size, bold=True)
        self.text = RichText(ui.canvas, note.text, width - 2 * Gap.CLOSE, size)
        offers_height = BUTTON_ROW + Gap.TIGHT if note.lessons else 0
        self.height = 2 * Gap.NORMAL + self.heading.height + self.text.height + offers_height

    @property
    def color(self) -> Color:
        theme = self.ui.theme
        colors = {Tone.RIGHT: theme.good, Tone.WRONG: theme.bad, Tone.SUMMARY: theme.o}
        return colors.get(self.note.tone, theme.text)

    def draw(self, room: Box, visit: Callable[[Lesson], None] | None = None) -> Box:
        """At the top of the room. Returns the room below it."""
        ui = self.ui
        theme = ui.theme
        box, below = room.cut_top(self.height - Gap.CLOSE, Gap.CLOSE)
        fill = theme.page if self.note.tone is Tone.PLAIN else blend(theme.page, self.color, 0.1)
        ui.canvas.box(box.inset(-Gap.CLOSE, 0), fill, 10)
        rest = self.heading.draw(box.inset(Gap.CLOSE, Gap.NORMAL + 1), self.color)
        rest = self.text.draw(rest, theme.muted if self.note.is_earlier else theme.text)
        lessons = sorted(self.note.lessons, key=number_of)
        if lessons and visit:
            word = {1: "See lesson ", 2: "Lesson ", 3: "Lesson "}.get(len(lessons), "")
            specs = []
            for lesson in lessons:
                label = f"{word}{number_of(lesson)}"
                name = f"See lesson {number_of(lesson)}"
                specs.append(Button(label, partial(visit, lesson), tip=lesson.title, name=name))
            buttons(ui, rest.cut_top(BUTTON_HEIGHT)[0], specs, even=True)
        return below


class LessonWords:
    """Laid out at one size."""

    def __init__(self, ui: Ui, run: Run, width: float, size: float) -> None:
        self.ui = ui
        self.run = run
        canvas = ui.canvas
        self.texts = [
            RichText(canvas, "" if run.is_over else run.idea, width, size),
            RichText(canvas, run.news, width, size),
            RichText(canvas, run.prompt.task, width, size, bold=True),
        ]
        self.option_rows = self._option_rows(width)
        # The reply to the last question stands above the new one, and is smaller.
        self.earlier: list[NoteBox] = []
        notes = []
        if run.note and run.note.is_earlier:
            self.earlier.append(NoteBox(ui, run.note, width, min(size, Text.NOTE)))
        elif run.note:
            notes.append(run.note)
        if run.is_over and run.idea:
            notes.append(Note(run.idea, "To remember", Tone.SUMMARY))
        self.notes = [NoteBox(ui, note, width, size) for note in notes]
        self.height = sum(text.height for text in self.texts)
        self.height += sum(note.height for note in (*self.earlier, *self.notes))
        self.height += len(self.option_rows) * BUTTON_ROW + Gap.CLOSE

    def _option_rows(self, width: float) -> list[list[int]]:
        """All in one row, or else two in a row, or else one."""
        labels = self.run.prompt.options
        if not labels:
            return []
        widest = max(natural_width(self.ui, Button(label, None)) for label in labels) - Gap.WIDE
        in_a_row = next((n for n in (len(labels), 2) if n * widest <= width), 1)
        places = range(len(labels))
        return [list(places[first : first + in_a_row]) for first in places[::in_a_row]]

    def draw(
        self, room: Box, enter: Callable[[Entry], None], visit: Callable[[Lesson], None]
    ) -> Box:
        """Returns the room that is left."""
        ui = self.ui
        for note in self.earlier:
            room = note.draw(room).cut_top(Gap.TIGHT)[1]
        for text in self.texts:
            room = text.draw(room, ui.theme.text)
        for places in self.option_rows:
            row, room = room.cut_top(BUTTON_HEIGHT, Gap.CLOSE)
            boxes = row.columns([1] * len(self.option_rows[0]), Gap.CLOSE)
            for box, place in zip(boxes, places, strict=False):
                name = name_of(Target(Act.OPTION, place))
                action = partial(enter, Entry(Act.OPTION, place))
                button(ui, box, Button(self.run.prompt.options[place], action, name=name))
        if self.option_rows:
            room = room.cut_top(Gap.CLOSE)[1]
        for note in self.notes:
            room = note.draw(room, visit)
        return room


def fitted_words(ui: Ui, run: Run, room: Box) -> LessonWords:
    """At the largest size that fits."""
    for size in SIZES if room.height >= TALL_ROOM else SIZES[1:]:
        words = LessonWords(ui, run, room.width, size)
        if words.height <= room.height:
            break
    return words
