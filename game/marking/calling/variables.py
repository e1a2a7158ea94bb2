"""What to put in the variables that a function reads, before it is called."""

import ast
import re
from collections.abc import Sequence

from game.marking.calling.boards import is_board, is_plain
from game.marking.calling.call import (
    FREE,
    ME,
    O_MOVES,
    UNDEFINED,
    X_MOVES,
    YOU,
    Assignment,
    OwnFunction,
    last_name,
)
from game.marking.calling.marks import BOARD_NAME
from game.marking.calling.own_game import OwnGame
from game.marking.calling.roles import (
    COMPUTER_NAME,
    COMPUTERS_MARK,
    MARKS,
    PERSON_NAME,
    PossibleValue,
    is_tested,
    values_for,
)
from game.marking.source import ProgramText, name_of, uses_of_all

UNCHANGED = PossibleValue("")


def values_of_variable(
    path: str, value: object, function: OwnFunction, game: OwnGame
) -> list[PossibleValue]:
    """What the program's game might have left in it. `value` is the one that it has on loading."""
    name = last_name(path)
    if value is UNDEFINED and COMPUTERS_MARK.fullmatch(name):
        return [PossibleValue(mark) for mark in MARKS]
    if value is UNDEFINED:
        return values_for(name, function.definition, game.source)
    if not is_plain(value) or name not in uses_of_all(game.later_code).changes:
        return [UNCHANGED]
    if isinstance(value, bool):  # it may tell whose turn it is
        return [UNCHANGED, *map(PossibleValue, (str(not value), X_MOVES, O_MOVES))]
    if not is_counted(name, game.source):  # it may hold the mark of either side
        return [UNCHANGED, PossibleValue(ME), PossibleValue(YOU)]
    if not is_tested(name, function.definition, game.source):
        return [UNCHANGED]  # such as a count of nodes
    if value == 0:  # it may count the marks on the board
        return [PossibleValue(f"9 - {FREE}", is_guessed=True)]
    if value == 9:  # or the free squares
        return [PossibleValue(FREE, is_guessed=True)]
    return [UNCHANGED]


def gives_both_players_one_mark(set_up: Sequence[Assignment]) -> bool:
    """No game leaves `computer` and `human` so."""
    persons_marks = set()
    computers_marks = set()
    for target, value in set_up:
        name = last_name(target).removeprefix(".")
        if re.search(PERSON_NAME, name, re.IGNORECASE):
            persons_marks.add(value)
        elif re.search(COMPUTER_NAME, name, re.IGNORECASE):
            computers_marks.add(value)
    return bool(persons_marks & computers_marks & set(MARKS))


def is_counted(name: str, source: ProgramText) -> bool:
    """Whether it is raised or lowered with += or -=."""
    steps = [node for node in source.nodes if isinstance(node, ast.AugAssign)]
    changes = [step for step in steps if isinstance(step.op, ast.Add | ast.Sub)]
    return name in [name_of(change.target) for change in changes]


def may_hold_a_board(path: str, value: object) -> bool:
    is_unset = value is None or value is UNDEFINED or (isinstance(value, list | dict) and not value)
    return is_board(value) or bool(is_unset and BOARD_NAME.search(last_name(path)))
