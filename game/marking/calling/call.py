"""What a call into a program is.

It is a few lines of Python, such as "board = {board}" and "best_move({me}, 0)". They are run as
they stand, and shown in the report. The fields in braces are filled in for each board.
"""

import ast
import re
from math import inf
from typing import NamedTuple

from game.marking.calling.boards import (
    OTHER_SIDE,
    BoardFormat,
    side_to_move,
)
from game.marking.calling.moves import (
    RETURNED_PAIR,
    MoveFormat,
)
from game.marking.running.stand_ins import STAND_IN

BOARD = "{board}"
ME = "{me}"  # the mark of the side to move
YOU = "{you}"  # the other side's
FREE = "{free}"  # the number of free squares
X_MOVES = "{x_moves}"  # True or False
O_MOVES = "{o_moves}"
INFINITY = "{inf}"
WINDOW = "{window}"  # a stand-in for a window, which never opens
FIELDS = ("board", "me", "you", "free", "x_moves", "o_moves", "inf", "window")
# The variables of a call that hold an object of the program's.
THE_GAME = "the_game"
THE_PLAYER = "the_player"
UNDEFINED = object()  # the value of a variable that has none yet


class OwnFunction(NamedTuple):
    name: str  # as in "best_move" or "Player.get_move"
    module: str
    definition: ast.FunctionDef

    @property
    def owner(self) -> str:
        """Its class, or the empty text."""
        return self.name.rpartition(".")[0]


class Assignment(NamedTuple):
    target: str  # as in "board", "the_game" or "the_game.turn"
    value: str


class Call(NamedTuple):
    function: str
    module: str
    expression: str
    set_up: tuple[Assignment, ...] = ()
    is_guessed: bool = False  # it has a value for which the program gave us no reason

    @property
    def lines(self) -> list[str]:
        return [*(f"{each.target} = {each.value}" for each in self.set_up), self.expression]

    @property
    def holder(self) -> str:
        """The variable that is given the board, or the empty text if only an argument is."""
        return next((each.target for each in self.set_up if each.value == BOARD), "")


class CallingConvention(NamedTuple):
    """All that is needed to ask a program for a move."""

    call: Call
    board_format: BoardFormat
    move_format: MoveFormat = RETURNED_PAIR
    sides: str = "OX"  # or "O", or "X"
    is_documented: bool = False  # as minimax(board) is in the docs

    def shown(self, text: str) -> list[str]:
        fields = {
            name: written(value) for name, value in fields_for(self.board_format, text).items()
        }
        return [line.format(**fields) for line in self.call.lines]


def fields_for(board_format: BoardFormat, text: str) -> dict[str, object]:
    side = side_to_move(text)
    return {
        "board": board_format.board(text),
        "me": board_format.mark_of(side),
        "you": board_format.mark_of(OTHER_SIDE[side]),
        "free": text.count("."),
        "x_moves": side == "X",
        "o_moves": side == "O",
        "inf": inf,
        "window": STAND_IN,
    }


def written(value: object) -> str:
    """As it would be typed in a program."""
    if value is STAND_IN:
        return "None"
    if value is inf:
        return 'float("inf")'
    text = re.sub(r"\n *", " ", repr(value))
    return re.sub(r"<(\w+\.\w+): [^>]*>", r"\1", text)  # an enum's member


def last_name(path: str) -> str:
    """As `ProgramText` has it: "board" for the global, and ".board" for "the_game.board"."""
    return path[max(0, path.rfind(".")) :]
