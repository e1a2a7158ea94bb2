"""Draws a table, a board, or the two side by side."""

from game.kit.boards import LargeBoard
from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.kit.theme import Gap, Text, blend
from game.learn.diagrams import TableDiagram

ROW_HEIGHT = 46
WIDEST_TABLE = 560


def draw_table_diagram(canvas: Canvas, room: Box, diagram: TableDiagram) -> None:
    theme = canvas.theme
    room = room.inset(Gap.NORMAL, 0)
    if diagram.board:
        left, room = room.columns([4, 5], Gap.LOOSE)
        if not diagram.rows:
            left = left._replace(x=(left.x + room.right - left.width) / 2)
        board = LargeBoard(canvas, diagram.board, left)
        board.squares(dict.fromkeys(diagram.lit_squares, blend(theme.panel, theme.good, 0.25)))
        board.marks()
    if diagram.rows:
        _draw_table(canvas, room, diagram)


def _draw_table(canvas: Canvas, room: Box, diagram: TableDiagram) -> None:
    theme = canvas.theme
    rows = [diagram.headings, *diagram.rows]
    table = Box.around(room.center, min(room.width, WIDEST_TABLE), ROW_HEIGHT * len(rows))
    names_width = max(canvas.measure(row[0], Text.LEAD) for row in rows) + Gap.WIDE
    places = table.rows([1] * len(rows), Gap.CLOSE)
    for row, (place, (name, *cells)) in enumerate(zip(places, rows, strict=True), start=-1):
        is_heading = row < 0
        head, rest = place.cut_left(names_width)
        canvas.text(name, head, Text.LEAD, theme.muted)
        boxes = rest.columns([1] * len(cells), Gap.CLOSE)
        for column, (box, cell) in enumerate(zip(boxes, cells, strict=True), start=1):
            if (row, column) in diagram.lit_cells:
                canvas.box(box, blend(theme.panel, theme.good, 0.2), 8, theme.good, 2)
            elif not is_heading:
                canvas.box(box, theme.control if cell else None, 8, theme.edge)
            canvas.text(cell, box, Text.LEAD, align="center", bold=True)
