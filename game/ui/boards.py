"""Drawing a board: small, as a node or an icon, and large, to play on."""

from math import dist

from game.board import Board, Player
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.theme import Color, Theme, blend

MARK_RADIUS = 0.235  # of a square's side


def player_color(theme: Theme, player: Player) -> Color:
    return theme.o if player is Player.O else theme.x


def square_boxes(board: Board, room: Box, gap: float) -> dict[int, Box]:
    """Equal squares, as large as fit, in the middle of the room."""
    rows, columns, _ = shape = board.shape
    pitch = min((room.width + gap) / columns, (room.height + gap) / rows)
    frame = Box.around(room.center, pitch * columns - gap, pitch * rows - gap)
    places = {square: shape.place_of(square) for square in shape.squares}
    return {
        square: Box(frame.x + column * pitch, frame.y + row * pitch, pitch - gap, pitch - gap)
        for square, (row, column) in places.items()
    }


def draw_small_board(
    canvas: Canvas, board: Board, room: Box, last: int = 0, faint: bool = False
) -> None:
    theme = canvas.theme
    boxes = square_boxes(board, room, 0)
    first, final = boxes[1], boxes[board.shape.size]
    if last:
        canvas.box(boxes[last], theme.control if faint else theme.hover)
    for column in range(1, board.shape.columns):
        x = first.x + column * first.width - 0.5
        canvas.box(Box(x, first.y, 1, final.bottom - first.y), theme.edge)
    for row in range(1, board.shape.rows):
        y = first.y + row * first.height - 0.5
        canvas.box(Box(first.x, y, final.right - first.x, 1), theme.edge)
    for player in Player:
        color = theme.line if faint else player_color(theme, player)
        for square in board.squares_of(player):
            canvas.mark(player, boxes[square].center, first.width * 0.3, color)


class LargeBoard:
    """The squares are drawn at once; marks and labels are added by the caller's calls."""

    def __init__(self, canvas: Canvas, board: Board, room: Box) -> None:
        self.canvas = canvas
        self.board = board
        self.boxes = square_boxes(board, room, 8 if max(board.shape[:2]) < 6 else 5)
        self.side = self.boxes[1].width
        self.corner = min(12, self.side / 8)
        self.padding = 8 if self.side > 100 else 4
        self.label_size = 12 if self.side > 70 else 11
        self.struck: dict[int, Color] = {}  # the winning squares, and their fill
        if winner := board.winner:
            fill = blend(canvas.theme.panel, player_color(canvas.theme, winner), 0.13)
            self.struck = {square: fill for line in board.complete_lines(winner) for square in line}

    def squares(self, fills: dict[int, Color]) -> None:
        theme, fills = self.canvas.theme, self.struck or fills
        for square, box in self.boxes.items():
            self.canvas.box(box, fills.get(square, theme.panel), self.corner, theme.edge)
            if square not in self.struck:
                self.canvas.text(str(square), self.top_row(square), self.label_size, theme.muted)

    def label(
        self,
        square: int,
        text: str,
        box: Box,
        size: float,
        color: Color,
        align: Align,
        bold: bool = False,
    ) -> None:
        """Text on a square, which stays legible where the winning line crosses it."""
        self.canvas.text(text, box, size, color, align, bold, self.struck.get(square))

    def top_row(self, square: int) -> Box:
        return self.boxes[square].inset(self.padding + 1, self.padding - 1).cut_top(14)[0]

    def bottom_row(self, square: int) -> Box:
        return self.boxes[square].inset(self.padding, self.padding - 1).cut_bottom(14)[0]

    def ring(self, square: int, color: Color, width: float = 2) -> None:
        self.canvas.box(self.boxes[square], None, self.corner, color, width)

    def mark(self, square: int, player: Player, drawn: float = 1, fade: float = 0) -> None:
        theme = self.canvas.theme
        color = blend(player_color(theme, player), theme.panel, fade)
        radius = self.side * (MARK_RADIUS if self.side > 70 else 0.2)
        self.canvas.mark(player, self.boxes[square].center, radius, color, _eased(drawn))

    def marks(self, last: int = 0, drawn: float = 1) -> None:
        """Every mark; the last is ringed, and `drawn` of it is made."""
        for player in Player:
            for square in self.board.squares_of(player):
                self.mark(square, player, drawn if square == last else 1)
                if square == last:
                    self.ring(square, player_color(self.canvas.theme, player))

    def strike(self, drawn: float = 1) -> None:
        winner = self.board.winner
        if winner is None or drawn <= 0:
            return
        for line in self.board.complete_lines(winner):
            (x1, y1), (x2, y2) = self.boxes[line[0]].center, self.boxes[line[-1]].center
            over = 0.33 * self.side / dist((x1, y1), (x2, y2))
            shares = -over, -over + (1 + 2 * over) * _eased(drawn)
            start, end = ((x1 + (x2 - x1) * share, y1 + (y2 - y1) * share) for share in shares)
            theme, width = self.canvas.theme, max(4, self.side / 18)
            for color, wide in ((theme.panel, width * 1.9), (theme.text, width)):
                self.canvas.line(start, end, color, wide)
                for point in (start, end):
                    self.canvas.disc(point, wide / 2, color)


def _eased(share: float) -> float:
    return 1 - (1 - min(share, 1)) ** 2
