"""The rules: two players take turns to mark squares, and k marks in a line win."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property

from ai.grid import Position, Shape, grid_of, lines_of
from game.errors import InputError

SHORTEST_SIDE, LONGEST_SIDE = 3, 7
CLASSIC = Shape(3, 3, 3)


class Player(StrEnum):
    X = "X"  # the human, MIN
    O = "O"  # noqa: E741  # the computer, MAX

    @property
    def other(self) -> "Player":
        return Player.O if self is Player.X else Player.X


@dataclass(frozen=True)
class Board:
    """Squares count from 1, in reading order.

    A set of squares is kept in one integer: bit n of `o` is 1 when O holds square n.
    """

    shape: Shape = CLASSIC
    to_move: Player = Player.X
    o: int = 0
    x: int = 0

    def play(self, square: int) -> "Board":
        """The board after the player to move has marked the square. This one stays as it is."""
        if square not in self.moves:
            raise ValueError(f"square {square} cannot be played on {self}")
        if self.to_move is Player.O:
            return Board(self.shape, Player.X, self.o | 1 << square, self.x)
        return Board(self.shape, Player.O, self.o, self.x | 1 << square)

    @property
    def moves(self) -> tuple[int, ...]:
        return () if self.over else self.free

    @property
    def over(self) -> bool:
        return self.winner is not None or not self.free

    @cached_property
    def winner(self) -> Player | None:
        for player in Player:
            if self.complete_lines(player):
                return player
        return None

    def complete_lines(self, player: Player) -> list[tuple[int, ...]]:
        held = self.bits(player)
        return [line for bits, line in _lines_by_bits(self.shape).items() if held & bits == bits]

    @cached_property
    def free(self) -> tuple[int, ...]:
        taken = self.o | self.x
        return tuple(square for square in self.shape.squares if not taken >> square & 1)

    def mark(self, square: int) -> Player | None:
        for player in Player:
            if self.bits(player) >> square & 1:
                return player
        return None

    def bits(self, player: Player) -> int:
        return self.o if player is Player.O else self.x

    def squares_of(self, player: Player) -> tuple[int, ...]:
        held = self.bits(player)
        return tuple(square for square in self.shape.squares if held >> square & 1)

    def open_lines_through(self, square: int, player: Player) -> list[list[int]]:
        """For each line through the square that the player can still complete: their marks."""
        return [
            [each for each in line if self.mark(each) is player]
            for line in lines_of(self.shape)
            if square in line and all(self.mark(each) is not player.other for each in line)
        ]

    def winning_squares(self, player: Player) -> list[int]:
        """The free squares that would complete a line for the player."""
        own, other = self.bits(player), self.bits(player.other)
        squares = set()
        for line in _lines_by_bits(self.shape):
            lacking = line & ~own
            if lacking.bit_count() == 1 and not line & other:
                squares.add(lacking.bit_length() - 1)
        return sorted(squares)

    @cached_property
    def dead(self) -> bool:
        """Every line holds both marks, so nobody can win any more."""
        return all(line & self.o and line & self.x for line in _lines_by_bits(self.shape))

    @property
    def status(self) -> str:
        if self.winner:
            return f"{self.winner.lower()}_won"
        return "draw" if self.over else "playing"

    def __str__(self) -> str:
        """As in X../.O./..., with a slash between the rows."""
        text = "".join(self.mark(square) or "." for square in self.shape.squares)
        width = self.shape.columns
        return "/".join(text[start : start + width] for start in range(0, len(text), width))

    # The search uses a faster form of the same board, called a Position.

    @property
    def position(self) -> Position:
        state = grid_of(self.shape).pack(
            self.squares_of(Player.O), self.squares_of(Player.X), o_to_move=self.to_move is Player.O
        )
        return Position(self.shape, state)

    @staticmethod
    def of(position: Position) -> "Board":
        o_squares, x_squares = position.marks
        to_move = Player.O if position.maximizing else Player.X
        return Board(position.shape, to_move, _bits_of(o_squares), _bits_of(x_squares))


def _bits_of(squares: Iterable[int]) -> int:
    return sum(1 << square for square in squares)


@cache
def _lines_by_bits(shape: Shape) -> dict[int, tuple[int, ...]]:
    """Every row, column and diagonal of k squares: on 3×3, the eight that can win."""
    return {_bits_of(line): line for line in lines_of(shape)}


def make_shape(rows: int, columns: int, k: int | None = None) -> Shape:
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (rows, columns)):
        raise InputError(
            f"a board of {rows}×{columns} is outside the limit: "
            f"sides are {SHORTEST_SIDE} to {LONGEST_SIDE} squares"
        )
    if k is None:
        k = 3 if 3 in (rows, columns) else 4
    if not 3 <= k <= max(rows, columns):
        allowed = "3" if rows == columns == 3 else f"3 to {max(rows, columns)}"
        raise InputError(f"a line of {k} does not suit a {rows}×{columns} board: use {allowed}")
    return Shape(rows, columns, k)


def is_first_player_win(shape: Shape) -> bool:
    """Whether the first player is known to win the empty board with best play."""
    short, long = sorted((shape.rows, shape.columns))
    return (shape.k == 3 and long >= 4) or (shape.k == 4 and short >= 5 and long >= 6)
