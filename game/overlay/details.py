"""What Details shows: a move's counts or a game's moves, the evaluator's terms, and settings."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from ai.engine import SearchRun, Source
from ai.evaluators.rules import Rules
from ai.recording.watching import SearchReport
from game.board import CLASSIC
from game.kit.geometry import Box
from game.kit.theme import Gap, Text
from game.kit.ui import Action, Control, Ui
from game.kit.widgets import Button, button, stepper, switch
from game.overlay.columns import column_boxes
from game.overlay.comparison import Algorithm, Comparison
from game.overlay.explaining import Explainer, LitLines, draw_explanation, sum_of
from game.overlay.store import ComparisonStore
from game.play.match import Turn
from game.play.referee import Referee
from game.words import counted, duration, value_label

FIRST_DEPTH_BY_HAND = 4  # on a large board, where one move short of the end would never answer
ROW, CONTROL, TERMS = 21, 28, 126
LEAST_MOVE_ROW, MOST_MOVE_ROW, PAGER = 24, 40, 26
NONE = "–"

Count = Callable[[SearchReport], str]
SettingsButtons = Callable[[], tuple[Button, Button]]  # the evaluator's, and slow motion's switch


def _of_the_answer(count: Callable[[SearchRun], str]) -> Count:
    """A search that was stopped may have no answer."""
    return lambda report: count(report.run) if report.run else NONE


def _of_the_search(count: Callable[[SearchRun], int]) -> Count:
    """A proof and a book move have no leaves or cut-offs."""
    return _of_the_answer(lambda run: f"{count(run):,}" if run.source is Source.SEARCH else NONE)


def _nodes(report: SearchReport) -> str:
    return counted(report.nodes, "node")


def _value(run: SearchRun) -> str:
    if run.source is Source.USERS_FILE:
        return NONE
    return value_label(run.result.value, run.settings.evaluator, run.bound)


def _time(report: SearchReport) -> str:
    return duration(report.seconds)


COUNTS: dict[str, Count] = {
    "Square": _of_the_answer(lambda run: str(run.result.move)),
    "Value": _of_the_answer(_value),
    "Depth": _of_the_answer(lambda run: str(run.result.depth)),
    "Leaves": _of_the_search(lambda run: run.result.leaves),
    "Cut-offs": _of_the_search(lambda run: run.result.cutoffs),
}


def short_name(name: str) -> str:
    """Of an evaluator or a file."""
    return name if len(name) <= 16 else f"{name[:12]}….py"


def depth_steps(referee: Referee) -> tuple[Action | None, Action | None]:
    """To look one move less far ahead, and one move further."""
    shape, depth = referee.match.board.shape, referee.settings.depth
    if depth is None:
        less = shape.size - 1 if shape == CLASSIC else FIRST_DEPTH_BY_HAND
        return partial(referee.set_depth, less), None
    fewer = partial(referee.set_depth, depth - 1) if depth > 1 else None
    return fewer, partial(referee.set_depth, depth + 1)


def draw_depth(ui: Ui, referee: Referee, box: Box) -> None:
    settings, shown = referee.settings, "to the end"
    if settings.depth:
        shown = counted(settings.depth, "move")
    elif settings.nodes:
        shown = f"{settings.nodes:,} nodes"
    elif settings.seconds:
        shown = f"{settings.seconds:g} s clock"
    stepper(ui, box, "Depth", shown, *depth_steps(referee))


class Details:
    def __init__(self, ui: Ui, store: ComparisonStore, settings_buttons: SettingsButtons) -> None:
        self.ui = ui
        self.store = store
        self.referee = store.referee
        self.settings_buttons = settings_buttons
        self.shown = False
        self.page = 0  # of a long game's moves
        self.explainer = Explainer(store.referee.worker)

    def flip(self) -> None:
        self.shown = not self.shown

    def turn_page(self) -> None:
        self.page += 1

    def pick(self, turn: Turn) -> None:
        self.store.pick(turn)
        self.shown = False

    def draw_for_game(self, room: Box, algorithms: Sequence[Algorithm]) -> None:
        box, turns = self.draw_settings(room), self.referee.match.game.turns_of_o
        height = min(MOST_MOVE_ROW, box.height / len(turns))
        if height < LEAST_MOVE_ROW:
            pager, box = box.cut_bottom(PAGER, Gap.TIGHT)
            rows = max(1, int(box.height / LEAST_MOVE_ROW))
            pages = ceil(len(turns) / rows)
            page = self.page % pages
            turns, height = turns[page * rows : (page + 1) * rows], box.height / rows
            spec = Button(f"Page {page + 1} of {pages}  ▸", self.turn_page, name="Page")
            button(self.ui, pager.cut_right(150)[0], spec, flat=True)
        for count, turn in enumerate(turns):
            row = box._replace(y=box.y + count * height, height=height)
            name = f"Move {self.referee.match.turns.index(turn) + 1}"
            control = Control(name, row, partial(self.pick, turn), "Look at this move.")
            if self.ui.add(control) and not self.ui.dialog:
                self.ui.canvas.box(row, self.ui.theme.control)
            comparison = self.store.of(self.store.decision_of(turn))
            # Three columns have no room for millions of nodes.
            figure = _time if Algorithm.WITH_SPEEDUPS in algorithms else _nodes
            self.draw_row(row, name, comparison, algorithms, figure)

    def draw_for_move(self, room: Box, comparison: Comparison | None) -> LitLines:
        """Returns the lines of the evaluator's term that is pointed at."""
        room = self.draw_settings(room)
        if comparison:
            box, room = room.cut_top(ROW * len(COUNTS), Gap.NORMAL)
            for row, name in zip(box.rows([1] * len(COUNTS)), COUNTS, strict=True):
                self.draw_row(row, name, comparison, comparison.algorithms, COUNTS[name])
        return self.draw_terms(room._replace(height=min(room.height, TERMS + ROW)))

    def draw_row(
        self,
        row: Box,
        name: str,
        comparison: Comparison,
        algorithms: Sequence[Algorithm],
        count: Count,
    ) -> None:
        """One count of each search, under that search's column of the overlay."""
        canvas = self.ui.canvas
        canvas.box(row._replace(height=1), canvas.theme.edge)
        cells = column_boxes(row, algorithms)
        label, cells[0] = cells[0].cut_left(canvas.measure(name, Text.NOTE) + 1, Gap.TIGHT)
        canvas.text(name, label, Text.NOTE, canvas.theme.muted)
        missing = NONE if self.store.has_failed(comparison.decision) else "…"
        for algorithm, cell in zip(map(comparison.nearest, algorithms), cells, strict=True):
            text = missing
            if comparison.has_ended(algorithm):
                text = count(comparison.reports[algorithm])
            canvas.text(text, cell, Text.NOTE, align="right")

    def draw_terms(self, box: Box) -> LitLines:
        canvas, evaluator = self.ui.canvas, self.referee.settings.evaluator
        explanation = self.explainer.explanation(evaluator, self.referee.match.board.position)
        head, terms = box.cut_top(ROW + Gap.TIGHT)
        title, total = head.columns([5, 3], Gap.NORMAL)
        name = f"Score by {short_name(evaluator.name)}"
        if isinstance(evaluator, Rules):
            name = "How O scores this board"
        canvas.text(name, title, Text.BODY, bold=True)
        if explanation is None:
            return []
        canvas.text(sum_of(explanation, evaluator), total, Text.BODY, align="right")
        return draw_explanation(self.ui, terms, explanation)

    def draw_settings(self, room: Box) -> Box:
        """Returns the room that is left."""
        settings, room = room.cut_bottom(CONTROL, Gap.CLOSE)
        left, right = settings.columns([1, 1], Gap.WIDE)
        evaluator, slow_motion = self.settings_buttons()
        button(self.ui, left, evaluator)
        switch(self.ui, right, slow_motion)
        return room
