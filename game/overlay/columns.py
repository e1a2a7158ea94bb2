"""Drawing the overlay's headline, its columns of times, and the note under them."""

from collections.abc import Sequence

from game.kit.geometry import Box
from game.kit.theme import Gap, Text
from game.kit.ui import Ui
from game.kit.widgets import bar
from game.overlay.comparison import Algorithm
from game.overlay.figures import Column, Figures, name_of

HEADLINE_HEIGHT = 32
COLUMNS_HEIGHT = 58
LINE_HEIGHT = 18
BAR_HEIGHT = 8
ROOMY_WIDTH = 200  # of a column, for a time in large type
SHARES_OF_THREE = (1.5, 1, 1)  # the first has the longest name


def column_boxes(row: Box, algorithms: Sequence[Algorithm]) -> list[Box]:
    if Algorithm.WITH_SPEEDUPS in algorithms:
        return row.columns(SHARES_OF_THREE, Gap.WIDE)
    return row.columns([1, 1], Gap.LOOSE)


def draw_headline(ui: Ui, room: Box, headline: str, pruning: bool) -> Box:
    """Returns the room that is left."""
    box, room = room.cut_top(HEADLINE_HEIGHT, Gap.TIGHT)
    size = Text.TITLE
    while size > Text.LEAD and ui.canvas.measure(headline, size, bold=True) > room.width:
        size -= 1
    ui.canvas.text(headline, box, size, ui.theme.o if pruning else None, bold=True)
    return room


def draw_figures(ui: Ui, room: Box, figures: Figures, pruning: bool) -> Box:
    """Returns the room that is left."""
    room = draw_headline(ui, room, figures.headline, pruning)
    algorithms = [column.algorithm for column in figures.columns]
    if algorithms:
        # Three columns are too narrow to hold a time and its nodes side by side.
        are_stacked = Algorithm.WITH_SPEEDUPS in algorithms
        height = COLUMNS_HEIGHT + LINE_HEIGHT if are_stacked else COLUMNS_HEIGHT
        row, room = room.cut_top(height, Gap.NORMAL)
        in_use = algorithms[0] if pruning else Algorithm.MINIMAX
        boxes = column_boxes(row, algorithms)
        for box, column in zip(boxes, figures.columns, strict=True):
            is_in_use = column.algorithm is in_use
            label, box = box.cut_top(LINE_HEIGHT)
            color = ui.theme.o if is_in_use else ui.theme.muted
            name = name_of(column.algorithm, algorithms)
            ui.canvas.text(name, label, Text.NOTE, color, bold=True)
            box = box._replace(width=boxes[-1].width)  # so that the bars can be compared
            _draw_column(ui, box, column, is_in_use, are_stacked)
    if figures.note:
        lines = len(ui.canvas.wrap(figures.note, room.width, Text.NOTE))
        note, room = room.cut_top(LINE_HEIGHT * lines)
        ui.canvas.paragraph(figures.note, note, Text.NOTE)
    return room


def _draw_column(ui: Ui, box: Box, column: Column, in_use: bool, is_stacked: bool) -> None:
    canvas = ui.canvas
    theme = ui.theme
    track, row = box.cut_bottom(BAR_HEIGHT, Gap.HAIR)
    size = Text.TITLE if box.width > ROOMY_WIDTH else Text.HEADING
    if is_stacked:
        nodes, time = row.cut_bottom(LINE_HEIGHT)
        canvas.text(column.time, time, Text.HEADING, bold=True)
        canvas.text(column.nodes, nodes, Text.SMALL, theme.muted)
    else:
        wanted = canvas.measure(column.nodes, Text.SMALL) + 1
        nodes, time = row.cut_right(min(wanted, 0.53 * row.width), Gap.TIGHT)
        canvas.text(column.time, time, size, bold=True)
        canvas.text(column.nodes, nodes.cut_top(Gap.TIGHT)[1], Text.SMALL, theme.muted, "right")
    bar(ui, track, column.share, in_use)
