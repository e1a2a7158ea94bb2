"""The four rules on a 3×3 board, in the steps that lesson 2 and the assignment show."""

from collections.abc import Sequence
from typing import NamedTuple

from ai.evaluators.rules import Rules
from ai.grid import lines_of
from game.board import CLASSIC, Player


class LineCounts(NamedTuple):
    """Of the lines in which only one side has marks."""

    with_one_mark: int
    threats: int

    @property
    def points(self) -> int:
        return Rules().points(self.threats, self.with_one_mark)


def count_lines(rows: Sequence[str], side: Player) -> LineCounts:
    """`rows` is like ("OO.", ".OX", "..X")."""
    squares = "".join(rows)
    lines = ["".join([squares[square - 1] for square in line]) for line in lines_of(CLASSIC)]
    sizes = [line.count(side) for line in lines if side.other not in line]
    return LineCounts(with_one_mark=sizes.count(1), threats=sizes.count(2))


def table_rows(rows: Sequence[str]) -> list[list[str]]:
    """Each has its name, O's figure and X's."""
    of_o = count_lines(rows, Player.O)
    of_x = count_lines(rows, Player.X)
    return [
        ["Lines with 1 mark", str(of_o.with_one_mark), str(of_x.with_one_mark)],
        ["Threats (2 marks)", str(of_o.threats), str(of_x.threats)],
        ["Points", str(of_o.points), str(of_x.points)],
    ]
