"""The board that is played on: its squares take clicks and keys, and new marks are drawn in."""

from collections.abc import Callable
from functools import partial
from math import inf

from ai.grid import Shape
from game.board import CLASSIC, Board, Player
from game.kit.boards import LargeBoard
from game.kit.celebration import draw_confetti, hopped
from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.ui import Control, Ui

MARK_SECONDS, STRIKE_SECONDS = 0.2, 0.3
WIN_SECONDS = MARK_SECONDS + STRIKE_SECONDS
ARROWS = {"←": (0, -1), "→": (0, 1), "↑": (-1, 0), "↓": (1, 0)}
PAD_SQUARES = dict(zip("789456123", range(1, 10), strict=True))
SECOND_DIGIT_SECONDS = 1.5
BURST_SECONDS = 0.4  # between the bursts of confetti that fill the window


class Cursor:
    """On 3×3 a digit plays its square. On a larger board digits move here, and Enter plays."""

    def __init__(self, ui: Ui, play: Callable[[int], object]) -> None:
        self.ui = ui
        self.play = play
        self.shape = CLASSIC
        self.square = 0  # hidden until a key is used
        self.first_digit = 0
        self.typed_at = -inf  # also once the number has been entered

    def hide(self) -> None:
        self.square = 0
        self.first_digit = 0
        self.typed_at = -inf

    def play_at_once(self, square: int) -> None:
        self.hide()
        self.play(square)

    def bind(self, shape: Shape) -> None:
        shortcuts = self.ui.shortcuts
        if shape != self.shape:
            self.shape = shape
            self.hide()
        for key, way in ARROWS.items():
            shortcuts[key] = partial(self.move, *way)
        shortcuts[Key.CONFIRM] = self.confirm
        for digit in "0123456789":
            if shape.size > 9:
                shortcuts[digit] = shortcuts[f"Pad{digit}"] = partial(self.type, int(digit))
            elif digit != "0":
                shortcuts[digit] = partial(self.play_at_once, int(digit))
                shortcuts[f"Pad{digit}"] = partial(self.play_at_once, PAD_SQUARES[digit])

    def move(self, down: int, across: int) -> None:
        shape = self.shape
        row, column = shape.rows // 2, shape.columns // 2
        if self.square:
            row, column = shape.place_of(self.square)
            row = max(0, min(row + down, shape.rows - 1))
            column = max(0, min(column + across, shape.columns - 1))
        self.square = shape.square_at(row, column)
        self.first_digit, self.ui.focus = 0, ""

    def type(self, digit: int) -> None:
        number = 10 * self.first_digit + digit
        in_time = self.ui.now - self.typed_at < SECOND_DIGIT_SECONDS
        if self.first_digit and in_time and number <= self.shape.size:
            self.square, self.first_digit = number, 0
        elif digit:
            self.square = self.first_digit = digit
        self.typed_at, self.ui.focus = self.ui.now, ""

    def words(self, board: Board) -> str:
        """What Enter would do, for the line under the board."""
        if self.square in board.moves:
            return f"Enter plays square {self.square}."
        return f"Square {self.square} is taken." if self.square and self.typed_at > -inf else ""

    def confirm(self) -> None:
        self.first_digit, self.typed_at = 0, -inf
        if self.square:
            self.play(self.square)
        else:
            self.move(0, 0)


class BoardView:
    def __init__(self, ui: Ui, play: Callable[[int], object]) -> None:
        self.ui = ui
        self.celebrates = True  # whether confetti flies when X completes a line
        self.cursor = Cursor(ui, play)
        self.board: Board | None = None  # as it was last drawn
        self.marked_at = -inf  # when its last mark was made

    def click(self, square: int) -> None:
        """The action of each square's control. In a game, `play` leads to `Referee.play`."""
        self.cursor.play_at_once(square)

    def note_new_mark(self, board: Board, last: int) -> None:
        before, self.board = self.board, board
        if board != before:
            is_new = before is not None and last in before.moves and before.play(last) == board
            self.marked_at = self.ui.now if is_new else -inf
            if not is_new:  # it was aimed at another board
                self.cursor.hide()

    def draw(
        self, room: Box, board: Board, last: int, can_move: bool, previews: bool = True
    ) -> LargeBoard:
        """Draws the board, and lists each square as a control, so that a click can find it.

        `last` is the square that was marked last, or 0.
        """
        ui, theme = self.ui, self.ui.theme
        self.note_new_mark(board, last)
        view = LargeBoard(ui.canvas, board, room)
        age = ui.now - self.marked_at
        aimed_at = {self.cursor.square}
        for square, box in view.boxes.items():
            control = Control(f"Square {square}", box, partial(self.click, square))
            control.in_tab_order = False
            if ui.add(control):
                aimed_at.add(square)
        aimed_at &= set(board.moves) if can_move and not ui.dialog else set()
        if board.winner is Player.X:
            for place, square in enumerate(sorted(view.winning)):
                view.boxes[square] = hopped(view.boxes[square], place, age - WIN_SECONDS)
        view.squares(dict.fromkeys(aimed_at, theme.control))
        for square in aimed_at if previews else ():
            view.mark(square, Player.X, fade=0.7)

        ui.animating |= age < (WIN_SECONDS if board.winner else MARK_SECONDS)
        view.marks(last, age / MARK_SECONDS)
        view.strike(min(1, (age - MARK_SECONDS) / STRIKE_SECONDS))
        if self.cursor.square in view.boxes and not board.over:
            ui.canvas.box(view.boxes[self.cursor.square].inset(-3), None, 16, theme.text, 2.5)
        if self.cursor.square in aimed_at and previews:
            row = view.bottom_row(self.cursor.square).inset(-2, 0)
            ui.canvas.text("Enter", row, view.label_size, align="center", backing=theme.control)
        if board.winner is Player.X and self.celebrates:
            self.celebrate([view.boxes[square] for square in view.winning], room.width)
        return view

    def celebrate(self, sources: list[Box], reach: float, delay: float = 0) -> None:
        """Confetti from these boxes, once the last mark and its line have been drawn."""
        age = self.ui.now - self.marked_at - WIN_SECONDS - delay
        draw_confetti(self.ui, [box.center for box in sources], reach, age)

    def celebrate_everywhere(self) -> None:
        screen = self.ui.screen
        for burst, place in enumerate(screen.columns([1, 1, 1])):
            self.celebrate([place], screen.height, burst * BURST_SECONDS)
