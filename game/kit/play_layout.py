"""Where the parts of the Play tab go."""

from collections.abc import Sequence
from typing import NamedTuple

from game.kit.geometry import Box
from game.kit.theme import Gap
from game.kit.ui import WIDE, Ui
from game.kit.widgets import Button, button

HEADING = 36
MESSAGE = 38
BUTTONS = 36
GAP = 8
EXTRAS = HEADING + GAP + MESSAGE + BUTTONS
BUTTON_WIDTHS = (104, 62, 88, 58)  # in a row, from the left
SETUP_WIDTH = 290
GUTTER = 24
LEAST_COLUMN = 456  # for the heading and the buttons, however small the board
LEAST_SIDE_WIDTH = 448
MOST_SIDE_WIDTH = 620
COMPACT_SIDE_WIDTH = 396
CONTROLS_WIDTH = 280
SCORE = 36
BOARD_ALONE = (720.0, 640.0)  # as wide as the top bar needs
COMPACT = (720.0, 630.0)
STACKED_WIDTH = 660
LEAST_STACKED_UNITS = 940
MOST_STACKED_UNITS = 1060
LEAST_STACKED_HEIGHT = 780  # of the window; in a lower one, the text would be too small
STACKED_ROOM_HEIGHT = 860  # under the top bar, at least
STACKED_SIDE_HEIGHT = 520
MOST_STACKED_SIDE_HEIGHT = 640


class PlayLayout(NamedTuple):
    title: Box
    setup: Box
    board: Box
    message: Box
    buttons: Box  # they wrap, if it is taller than one button
    score: Box | None  # None is whatever the buttons leave of their row
    side: Box
    goal: Box  # a challenge's, in place of the title and the setup


def least_units(size: tuple[int, int], with_side: bool) -> tuple[float, float]:
    """The fewest layout units that a window of this size must hold. Fewer means larger text."""
    width, height = size
    if not with_side:
        return BOARD_ALONE
    if height > width and height >= LEAST_STACKED_HEIGHT:
        # Up to a point, more height makes the board larger, and not the text.
        return STACKED_WIDTH, max(LEAST_STACKED_UNITS, min(height, MOST_STACKED_UNITS))
    return WIDE if width >= WIDE[0] or width > 1.4 * height else COMPACT


def lay_out(room: Box, with_side: bool) -> PlayLayout:
    if not with_side and room.width >= CONTROLS_WIDTH + GUTTER + room.height:
        return _controls_beside(room, room)
    if not with_side:
        board = min(room.height - EXTRAS, room.width)
        return _column(Box.around(room.center, max(board, LEAST_COLUMN), board + EXTRAS), room)
    if room.height >= STACKED_ROOM_HEIGHT and room.height > 0.9 * room.width:
        return _stacked(room)
    if room.width < LEAST_COLUMN + GUTTER + LEAST_SIDE_WIDTH:
        # In a small window the board gives way, so that the side's text stays legible.
        room = Box.around(room.center, room.width, min(room.height, 640))
        side, column = room.cut_right(max(COMPACT_SIDE_WIDTH, 0.56 * room.width), Gap.WIDE)
        return _narrow_column(column, side)
    board = min(room.height - EXTRAS, room.width - GUTTER - LEAST_SIDE_WIDTH)
    side_width = min(MOST_SIDE_WIDTH, room.width - GUTTER - board)
    both = Box.around(room.center, board + GUTTER + side_width, board + EXTRAS)
    return _column(*both.cut_left(board, GUTTER))


def _stacked(room: Box) -> PlayLayout:
    """For a window that is snapped to half the screen: the board above, and the side below."""
    beside_controls = room.width - CONTROLS_WIDTH - GUTTER
    board = min(room.height - STACKED_SIDE_HEIGHT - Gap.WIDE, beside_controls)
    room = Box.around(room.center, CONTROLS_WIDTH + GUTTER + board, room.height)
    top, side = room.cut_top(board, Gap.WIDE)
    return _controls_beside(top, side._replace(height=min(side.height, MOST_STACKED_SIDE_HEIGHT)))


def _controls_beside(room: Box, side: Box) -> PlayLayout:
    """The board is as high as the room, and the controls stand to its left."""
    both = Box.around(room.center, CONTROLS_WIDTH + GUTTER + room.height, room.height)
    controls, board = both.cut_left(CONTROLS_WIDTH, GUTTER)
    layout = _narrow_column(controls, side)
    between = layout.board._replace(height=layout.message.bottom - layout.board.y)
    return layout._replace(board=board, message=between)


def _narrow_column(column: Box, side: Box) -> PlayLayout:
    goal = column._replace(height=2 * HEADING + Gap.TIGHT)
    title, column = column.cut_top(HEADING, Gap.TIGHT)
    setup, column = column.cut_top(HEADING, GAP)
    buttons, column = column.cut_bottom(2 * BUTTONS + Gap.CLOSE, Gap.TIGHT)
    score, column = column.cut_bottom(SCORE)
    board, message = column.cut_top(min(column.width, column.height - 2 * MESSAGE))
    return PlayLayout(title, setup, board, message, buttons, score, side, goal)


def _column(box: Box, side: Box) -> PlayLayout:
    heading, box = box.cut_top(HEADING, GAP)
    buttons, box = box.cut_bottom(BUTTONS)
    message, board = box.cut_bottom(MESSAGE)
    setup, title = heading.cut_right(SETUP_WIDTH, Gap.CLOSE)
    return PlayLayout(title, setup, board, message, buttons, None, side, heading)


def draw_game_buttons(ui: Ui, layout: PlayLayout, specs: Sequence[Button]) -> Box:
    """Up to four, each in a place of its own. Returns the room that they leave of their row."""
    box = layout.buttons
    rest = box
    if box.height > BUTTONS:
        first, others = box.rows([1, 1], Gap.CLOSE)
        places = [first, *others.columns([1, 1, 1], Gap.CLOSE)]
    else:
        places = []
        for width in BUTTON_WIDTHS[: len(specs)]:
            place, rest = rest.cut_left(width, Gap.CLOSE)
            places.append(place)
    for place, spec in zip(places, specs, strict=False):
        button(ui, place, spec)
    return rest
