"""The list of answers for a typed tree: what `tree --steps` prints, in the window."""

from functools import partial
from math import ceil

from ai.recording.trace import Step
from game.kit import clipboard
from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.theme import Gap, Text
from game.kit.ui import Ui
from game.kit.widgets import Button, buttons
from game.viewer.answers import HEADINGS, Answers, summary
from game.viewer.replay import Replay

WIDTH = 900
HEIGHT = 610
SUMMARY_HEIGHT = 190
MOST_CHARACTERS = 200  # of a line of the summary; Copy gives it whole
ROW = 19
ROWS = 14
TABLES = 2
COLUMNS = (3, 6, 4, 4, 4, 4)


class AnswersDialog:
    def __init__(self, replay: Replay) -> None:
        finished = replay.copy()
        finished.go_to(finished.last_step)
        self.answers = Answers(finished)
        self.lines = list(summary(self.answers))
        self.page = 0

    @property
    def pages(self) -> int:
        return ceil(len(self.answers) / (ROWS * TABLES))

    def turn_to(self, page: int) -> None:
        self.page = page

    def copy(self, ui: Ui) -> None:
        rows = [HEADINGS, *map(self.answers.cells, range(len(self.answers)))]
        clipboard.copy("\n".join([*self.lines, "", *("\t".join(row) for row in rows)]))
        ui.tell("Copied the answers, and every step.")

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        title, room = ui.begin_dialog(WIDTH, HEIGHT).cut_top(26, Gap.TIGHT)
        foot, room = room.cut_bottom(36, Gap.NORMAL)
        words, room = room.cut_top(SUMMARY_HEIGHT, Gap.TIGHT)
        canvas.text("Answers", title, Text.HEADING, bold=True)
        text = "\n".join(map(_shortened, self.lines))
        canvas.paragraph(text, words, Text.LEAD, centered=False)
        for count, table in enumerate(room.columns([1] * TABLES, 2 * Gap.LOOSE)):
            self.draw_steps(ui, table, (self.page * TABLES + count) * ROWS)

        row, note = foot.cut_right(440, Gap.NORMAL)
        page = f"Steps, page {self.page + 1:,} of {self.pages:,}"
        ui.message(page, note, Text.NOTE, ui.theme.muted, in_dialog=True)
        earlier = partial(self.turn_to, self.page - 1) if self.page > 0 else None
        later = partial(self.turn_to, self.page + 1) if self.page + 1 < self.pages else None
        specs = [
            Button("Earlier", earlier, Key.BACK),
            Button("Later", later, Key.FORWARD),
            Button("Copy", partial(self.copy, ui), Key.COPY),
            Button("Close", ui.close_dialog, Key.LEAVE),
        ]
        buttons(ui, row, specs, even=True)

    def draw_steps(self, ui: Ui, table: Box, first: int) -> None:
        steps = range(first, min(first + ROWS, len(self.answers)))
        if not steps:
            return
        row = table._replace(height=ROW)
        for cell, heading in zip(row.columns(COLUMNS), HEADINGS, strict=True):
            ui.canvas.text(heading, cell, Text.NOTE, ui.theme.muted, "right")
        for step in steps:
            row = row._replace(y=row.bottom)
            is_cut = self.answers.replay.at(step).kind is Step.CUT
            color = ui.theme.bad if is_cut else None
            for cell, text in zip(row.columns(COLUMNS), self.answers.cells(step), strict=True):
                ui.canvas.text(text, cell.inset(1, 0), Text.NOTE, color, "right", bold=is_cut)


def _shortened(line: str) -> str:
    return line if len(line) <= MOST_CHARACTERS else line[:MOST_CHARACTERS] + "…"
