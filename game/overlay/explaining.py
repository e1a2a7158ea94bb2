"""How an evaluator reached its score: asking for that, and drawing it."""

from functools import partial

from ai.evaluators.evaluator import Evaluator, Explanation
from ai.grid import Position, grid_of
from ai.monitor import Monitor
from game.board import Player
from game.kit.boards import player_color
from game.kit.geometry import Box
from game.kit.theme import Gap, Text
from game.kit.ui import Control, Ui
from game.words import number, value_label
from game.worker.queue import JobSlot, Priority

LitLines = list[tuple[Player, tuple[int, ...]]]  # lines to light up, each in a player's colour

ROOMY_WIDTH = 300  # a wider table also shows the rates, and answers to the pointer
FEWEST_ROWS = 5  # a shorter table keeps the same height for each row
COLUMNS = (4.7, 1, 1)  # the shares of the width for the label, O's points and X's


def explain(
    evaluator: Evaluator, position: Position, monitor: Monitor | None = None
) -> Explanation:
    """The monitor is not used. It is there because the search process gives one to every task."""
    return evaluator.explain(grid_of(position.shape), position.state)


class Explainer(JobSlot[Explanation]):
    """A slow evaluator, which may be anybody's code, is asked in the search process."""

    def explanation(self, evaluator: Evaluator, position: Position) -> Explanation | None:
        """None while it is awaited, or if the evaluator failed."""
        if not evaluator.slow:
            self.clear()
            return explain(evaluator, position)
        self.ask(partial(explain, evaluator, position), Priority.EXPERIMENT)
        return self.value


def sum_of(explanation: Explanation, evaluator: Evaluator) -> str:
    """As in "302 − 201 = 101", or only the value if no side has any points."""
    total = value_label(explanation.value, evaluator)
    if explanation.sides is None or explanation.sides == (0, 0):
        return total
    o_score, x_score = explanation.sides
    return f"{number(o_score)} − {number(x_score)} = {total}"


def draw_explanation(ui: Ui, box: Box, explanation: Explanation) -> LitLines:
    """Draw its table of terms, or its words. Returns the lines of the term that is pointed at."""
    roomy = box.width > ROOMY_WIDTH
    size = Text.NOTE if roomy else Text.SMALL
    if not explanation.terms:
        ui.canvas.paragraph(explanation.words, box, size, ui.theme.muted, centered=False)
        return []

    head, *rows = box.rows([1] * max(FEWEST_ROWS, len(explanation.terms) + 1))
    _, o_cell, x_cell = head.columns(COLUMNS)
    for player, cell in ((Player.O, o_cell), (Player.X, x_cell)):
        ui.canvas.text(player, cell, size, player_color(ui.theme, player), "right", bold=True)

    lit: LitLines = []
    for index, term in enumerate(explanation.terms):
        control = Control(f"Rule {index + 1}", rows[index].inset(-Gap.CLOSE, 0))
        pointed_at = ui.add(control) if roomy else False
        if (pointed_at and not ui.dialog) or ui.focus == control.name:
            ui.canvas.box(control.box, ui.theme.control, radius=5)
            lit += [(Player.O, line) for line in term.o.lines]
            lit += [(Player.X, line) for line in term.x.lines]
        label_cell, o_cell, x_cell = rows[index].columns(COLUMNS)
        label = f"{term.label} ({term.rate})" if roomy else term.label
        ui.canvas.text(label, label_cell, size, ui.theme.muted)
        for points, cell in ((term.o.points, o_cell), (term.x.points, x_cell)):
            ui.canvas.text(number(points) if points else "–", cell, size, align="right")
    return lit
