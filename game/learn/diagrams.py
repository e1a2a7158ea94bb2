"""What a lesson's picture holds. drawing/ draws it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.board import Board
from game.learn.entries import Target
from game.trees.tree import Tree
from game.viewer.replay import AlphaAndBeta


class RowLabel(NamedTuple):
    """It stands at the left of a row of nodes."""

    name: str
    detail: str = ""


class RowLabels(NamedTuple):
    of_max: RowLabel
    of_min: RowLabel


WHO_PICKS = RowLabels(RowLabel("O picks", "the highest"), RowLabel("X picks", "the lowest"))
MAX_AND_MIN = RowLabels(RowLabel("MAX"), RowLabel("MIN"))


class NumberLine(NamedTuple):
    node: int
    window: AlphaAndBeta | None  # None while the student is asked for it
    shows_verdict: bool = True  # False while the student is asked whether to cut


@dataclass
class TreeDiagram:
    """A branch is known by the node at its lower end."""

    tree: Tree
    rows: RowLabels = WHO_PICKS
    boards: dict[int, Board] = field(default_factory=dict)  # drawn in place of the nodes
    face_down: set[int] = field(default_factory=set)  # leaves
    labels: dict[int, str] = field(default_factory=dict)  # an inner node without one shows "?"
    written: dict[Target, str] = field(default_factory=dict)  # values, α and β in fields
    captions: dict[int, str] = field(default_factory=dict)  # under a leaf, or beside an oval
    picked: set[int] = field(default_factory=set)  # branches that are drawn thick
    cut: set[int] = field(default_factory=set)  # branches
    wrong: set[Target] = field(default_factory=set)  # drawn in red
    lit: int | None = None  # the node that the words are about
    number_line: NumberLine | None = None
    ticks: Sequence[int] = ()  # with these, the number line has a strip under the tree


@dataclass
class TableDiagram:
    """A table, with or without a board beside it. Each row starts with its name."""

    headings: list[str]
    rows: list[list[str]]
    board: Board | None = None
    lit_squares: Sequence[int] = ()
    lit_cells: Sequence[tuple[int, int]] = ()  # each is a row and a column, counted from 0


Diagram = TreeDiagram | TableDiagram
