"""What stands beside the tree, or under a wide one: the sentence, α and β, the code, the counts."""

from typing import NamedTuple

from game.kit.geometry import Box
from game.kit.theme import Color, Gap, Text
from game.kit.ui import Ui
from game.viewer import code_panel
from game.viewer.code_panel import draw_code
from game.viewer.narration import where_from
from game.viewer.number_line import GapVerdict, draw_number_line
from game.viewer.pseudocode import cut_test
from game.viewer.replay import Replay

SIDE_WIDTH = code_panel.WIDTH + 24
SENTENCE_HEIGHT = 88
BOTTOM_HEIGHT = 178
TRANSPORT_HEIGHT = 36
WINDOW_HEIGHT = 138
NUMBER_LINE_HEIGHT = 74
ROW = 18
COUNTS_WIDTH = 200
SENTENCE_SIZE = 20


class Panes(NamedTuple):
    tree: Box
    sentence: Box  # under a wide tree, this one panel holds everything
    side: Box | None
    transport: Box


def panes_beside(room: Box) -> Panes:
    transport, room = room.cut_bottom(TRANSPORT_HEIGHT, Gap.NORMAL)
    side, room = room.cut_right(SIDE_WIDTH, Gap.NORMAL)
    sentence, tree = room.cut_bottom(SENTENCE_HEIGHT, Gap.NORMAL)
    return Panes(tree, sentence, side, transport)


def panes_below(room: Box) -> Panes:
    transport, room = room.cut_bottom(TRANSPORT_HEIGHT, Gap.NORMAL)
    panel, tree = room.cut_bottom(BOTTOM_HEIGHT, Gap.TIGHT)
    return Panes(tree, panel, None, transport)


class Panel:
    def __init__(self, ui: Ui, replay: Replay, hides_the_answer: bool) -> None:
        self.ui = ui
        self.canvas = ui.canvas
        self.replay = replay
        self.hides_the_answer = hides_the_answer

    def draw(self, panes: Panes, sentence: str, color: Color | None) -> Box | None:
        """Returns the spare room of the side panel, if there is one."""
        canvas = self.canvas
        sentence = sentence.replace(" = ", "\u00a0=\u00a0")  # so that no line ends inside "α = 2"
        room = canvas.card(panes.sentence).inset(0, -4)
        if panes.side is None:
            code, room = room.cut_right(code_panel.WIDTH, Gap.LOOSE)
            figures, room = room.cut_bottom(NUMBER_LINE_HEIGHT)
            counts, line = figures.cut_right(COUNTS_WIDTH, Gap.LOOSE)
            self.ui.message(sentence, room, SENTENCE_SIZE, color)
            draw_code(canvas, code, self.replay)
            self.draw_counts(counts.inset(0, Gap.NORMAL))
            if self.replay.pruning:
                self.draw_number_line(line)
            return None
        self.ui.message(sentence, room, Text.HEADING, color)
        side = canvas.card(panes.side).inset(-4, -2)
        if self.replay.pruning:
            window, side = side.cut_top(WINDOW_HEIGHT, Gap.TIGHT)
            self.draw_window(window)
        counts, side = side.cut_bottom(3 * ROW, Gap.TIGHT)
        self.draw_counts(counts)
        return draw_code(canvas, side, self.replay)

    def draw_counts(self, box: Box) -> None:
        replay = self.replay
        figures = {
            "Nodes visited": f"{replay.visited:,}",
            "Cut-offs": f"{replay.cutoffs:,}",
            "Nodes saved": str(replay.saved_so_far),
        }
        for row, (name, figure) in zip(box.rows([1, 1, 1]), figures.items(), strict=True):
            label, row = row.cut_left(self.canvas.measure(name) + 1, Gap.TIGHT)
            self.canvas.text(name, label, Text.BODY, self.canvas.theme.muted)
            self.canvas.text(figure, row, Text.BODY, align="right", bold=True)

    def draw_window(self, box: Box) -> None:
        """α and β of the present node, and where each came from."""
        canvas = self.canvas
        title, line, alpha, beta = box.rows([24, NUMBER_LINE_HEIGHT + Gap.TIGHT, ROW, ROW])
        canvas.text("α and β at this node", title, Text.BODY, bold=True)
        self.draw_number_line(line)
        canvas.text(where_from(self.replay, True), alpha, Text.NOTE, canvas.theme.o)
        canvas.text(where_from(self.replay, False), beta, Text.NOTE, canvas.theme.x)

    def draw_number_line(self, box: Box) -> None:
        replay = self.replay
        node = replay.current
        alpha, beta = replay.window_at(replay.step)
        # With Test first, α and β never meet: it is v that leaves the window.
        v = replay.v_at(replay.step) if replay.test_first else None
        verdict = GapVerdict(is_open=True)
        if self.hides_the_answer:
            verdict = GapVerdict(is_open=None)
        elif replay.stops_at(replay.step):
            verdict = GapVerdict(False, f"{cut_test(replay, node.maximizing)}, so this node stops")
        elif alpha == beta:  # a strict search goes on
            verdict = GapVerdict(True, "α = β is not enough to stop")
        label = replay.subject.label
        draw_number_line(self.canvas, box, alpha, beta, label=label, v=v, verdict=verdict)
