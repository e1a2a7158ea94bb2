"""k in a row as a game that the search can play. Moves are square numbers."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from ai.evaluator import Evaluator, Weights
from ai.grid import MARKS, Grid, Shape, grid_of

LOOK_UP_SQUARES = 9  # up to here, every set of free squares is listed beforehand


class LineGame:
    def __init__(self, shape: Shape, weights: Weights) -> None:
        self.grid = grid = grid_of(shape)
        self.weights = weights
        self.score = Evaluator(grid, weights).utility
        self.steps = grid.steps
        self.wins = grid.o_wins | grid.x_wins
        self.number_bits = grid.number_bits
        self.free_squares = _free_squares(grid)

    def moves(self, state: int) -> Sequence[int]:
        if state & self.wins:
            return ()
        if self.free_squares:
            return self.free_squares[state & self.number_bits]
        return self.grid.unpack(state)[0][1:].translate(None, MARKS)

    def play(self, state: int, move: int) -> int:
        return state + self.steps[state & 1][move]


@cache
def _free_squares(grid: Grid) -> dict[int, tuple[int, ...]]:
    if grid.shape.size > LOOK_UP_SQUARES:
        return {}
    patterns = product(*((0, square) for square in grid.shape.squares))
    return {int.from_bytes([0, *cells], "little"): tuple(filter(None, cells)) for cells in patterns}
