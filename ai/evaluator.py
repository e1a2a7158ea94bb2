"""The four rules that score a position for O. docs/search.md gives the reasons."""

from functools import cache
from typing import NamedTuple

from ai.grid import Grid

# What a line is to the player who alone has marks on it. X's kinds follow O's.
BEGUN, NEARLY, COMPLETE = 1, 2, 3
FOR_X = 3


class Weights(NamedTuple):
    one_threat: int = 200  # rule 1: one open line lacks a single mark
    two_threats: int = 300  # rule 2: two or more do
    win: int = 600  # rule 3: a complete line
    begun: int = 1  # rule 4: each other open line that has been begun


class Points(NamedTuple):
    """What one rule gives one player, and the lines that earn it."""

    points: int = 0
    lines: tuple[tuple[int, ...], ...] = ()


class Score(NamedTuple):
    """One player's score, rule by rule."""

    rules: tuple[Points, ...] = (Points(),) * 4
    empty_squares: int = 0  # a winner's bonus, so that a faster win is worth more

    @property
    def total(self) -> int:
        return sum(rule.points for rule in self.rules) + self.empty_squares


@cache
def line_kinds(grid: Grid) -> bytes:
    k = grid.shape.k

    def kind(o_marks: int, x_marks: int) -> int:
        if bool(o_marks) == bool(x_marks):
            return 0
        return {k: COMPLETE, k - 1: NEARLY}.get(o_marks + x_marks, BEGUN) + FOR_X * bool(x_marks)

    return bytes(grid.tally_table(kind))


class Evaluator:
    def __init__(self, grid: Grid, weights: Weights) -> None:
        self.grid = grid
        self.weights = weights
        self.kinds = line_kinds(grid)
        # Rules 1 and 2 are tiers: points by the number of lines that lack one mark.
        self.tier = [0, weights.one_threat] + [weights.two_threats] * len(grid.lines)

    def utility(self, state: int) -> int:
        """O's score minus X's."""
        grid = self.grid
        free = grid.shape.size - (state & grid.mark_bits).bit_count()
        if state & grid.o_wins:
            return self.weights.win + free
        if state & grid.x_wins:
            return -self.weights.win - free
        if not free:
            return 0
        count = grid.unpack(state)[1].translate(self.kinds).count
        tiers = self.tier[count(NEARLY)] - self.tier[count(NEARLY + FOR_X)]
        return tiers + self.weights.begun * (count(BEGUN) - count(BEGUN + FOR_X))

    def scores(self, state: int) -> tuple[Score, Score]:
        """O's score and X's, rule by rule. Their totals differ by the utility."""
        kinds = self.grid.unpack(state)[1].translate(self.kinds)
        won = state & (self.grid.o_wins | self.grid.x_wins)

        def lines(wanted: int) -> tuple[tuple[int, ...], ...]:
            pairs = zip(self.grid.lines, kinds, strict=True)
            return tuple(line for line, kind in pairs if kind == wanted)

        def score(side: int) -> Score:
            rules = [Points()] * 4
            if complete := lines(COMPLETE + side):
                rules[2] = Points(self.weights.win, complete)
                return Score(tuple(rules), self.grid.free_count(state))
            if not won:
                nearly, begun = lines(NEARLY + side), lines(BEGUN + side)
                rules[len(nearly) > 1] = Points(self.tier[len(nearly)], nearly)
                rules[3] = Points(self.weights.begun * len(begun), begun)
            return Score(tuple(rules))

        return score(0), score(FOR_X)
