"""Drawing the pseudocode, with the present step's line lit. The window and slides share it."""

from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.kit.theme import Gap, Text
from game.viewer.pseudocode import code_key, lit_line, pseudocode
from game.viewer.replay import Replay

WIDTH = 282  # for the longest line
LINE_HEIGHT = 21  # or less, in a low room
KEY_LINE_HEIGHT = 15
USUAL_LINES = 7  # a shorter function leaves a gap, so that what is below it stays in place
SPACE_WIDTH = 4


def draw_code(canvas: Canvas, room: Box, replay: Replay) -> Box:
    """Returns the room that is left."""
    theme = canvas.theme
    maximizing = replay.current.maximizing
    function = pseudocode(replay, maximizing)
    key = code_key(replay)
    rows = 1 + max(USUAL_LINES, len(function.lines))
    height = min(LINE_HEIGHT, (room.height - KEY_LINE_HEIGHT * len(key)) / rows)
    code, room = room.cut_top(rows * height)
    head, *lines = code.rows([1] * rows)
    canvas.text(function.title, head, Text.BODY, bold=True)
    lit = lit_line(replay, replay.step)
    for count, line in enumerate(function.lines):
        row = lines[count]
        if count == lit:
            color = theme.o if maximizing else theme.x
            canvas.box(row.inset(-5, 0), theme.control, 6, color, 1.5)
        spaces = len(line.text) - len(line.text.lstrip())
        _, place = row.cut_left(SPACE_WIDTH * spaces)
        ink = theme.text if count == lit else theme.muted
        canvas.text(line.text.strip(), place, Text.NOTE, ink)
    for words in key:
        row, room = room.cut_top(KEY_LINE_HEIGHT)
        canvas.text(words, row._replace(y=row.y + Gap.HAIR), Text.SMALL, theme.muted)
    return room
