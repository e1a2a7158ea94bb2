"""Where the parts of the Play tab go."""

from typing import NamedTuple

from game.ui.kit.geometry import Box

HEADING, MESSAGE, BUTTONS = 38, 46, 36
GUTTER = 22


class Layout(NamedTuple):
    heading: Box
    board: Box
    message: Box
    buttons: Box
    side: Box


def lay_out(room: Box, least_side: float, most_side: float) -> Layout:
    """The board as large as fits, beside a column, with the two centred together."""
    extras = HEADING + MESSAGE + BUTTONS + 4
    board = min(room.height - extras, room.width - GUTTER - least_side)
    side = min(most_side, room.width - GUTTER - board)
    both = Box.around(room.center, board + GUTTER + side, board + extras)
    left, right = both.cut_left(board, GUTTER)
    heading, left = left.cut_top(HEADING, 4)
    buttons, left = left.cut_bottom(BUTTONS)
    message, left = left.cut_bottom(MESSAGE)
    return Layout(heading, left, message, buttons, right)
