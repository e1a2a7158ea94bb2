"""The arguments of a call.

Where the program's own game passes a fixed value, so do we. A name decides only the rest.
"""

import ast
from collections.abc import Sequence

from game.marking.calling.boards import is_board, is_plain
from game.marking.calling.call import (
    ME,
    UNDEFINED,
    X_MOVES,
)
from game.marking.calling.constants import Constants
from game.marking.calling.own_game import OwnGame
from game.marking.calling.parameters import (
    OwnParameter,
    argument_for,
    is_named_as_a_board,
)
from game.marking.calling.ranking import likeliest
from game.marking.calling.roles import (
    COMPUTERS_MARK,
    DEPTH_NAME,
    MARKS,
    PossibleValue,
    depth_for,
    role_of,
    values_for,
)

MOST_CALLS = 60  # for each function and each place of the board


class Arguments:
    def __init__(self, game: OwnGame, constants: Constants, either_side: bool) -> None:
        self.game = game
        self.constants = constants
        self.either_side = either_side

    def lists_for(
        self,
        name: str,
        parameters: Sequence[OwnParameter],
        definition: ast.FunctionDef | None,
        board: str,
    ) -> list[PossibleValue]:
        """Whole lists of arguments."""
        own_calls = self.game.calls_of(definition, name)
        choices = []
        for parameter in parameters:
            values = self._passed_by_the_game(parameter, definition, own_calls, board)
            if values is None:
                values = self._by_name(parameter, definition, board)
            if parameter.has_default or parameter.position is None:
                values = [_with_its_name(parameter, value) for value in values]
            choices.append(values)
        lists = []
        for values_chosen in likeliest(choices, MOST_CALLS):
            text = ", ".join(each.text for each in values_chosen if each.text)
            lists.append(PossibleValue(text, any(each.is_guessed for each in values_chosen)))
        return lists

    def _passed_by_the_game(
        self,
        parameter: OwnParameter,
        definition: ast.FunctionDef | None,
        own_calls: Sequence[tuple[ast.Call, ast.AST]],
        board: str,
    ) -> list[PossibleValue] | None:
        """The fixed values that it passes. None if it passes none, or one that may change."""
        if is_named_as_a_board(parameter):
            return None
        texts = [""] if parameter.has_default and not own_calls else []
        for call, place in own_calls:
            argument = argument_for(parameter, call)
            if argument is None and parameter.has_default:
                texts.append("")
                continue
            fixed = argument and self.constants.fixed(argument, place)
            value = self.constants.value(argument, place) if argument else UNDEFINED
            if is_board(value):
                return [PossibleValue(board)]
            is_a_mark = isinstance(argument, ast.Name) and COMPUTERS_MARK.fullmatch(argument.id)
            if value is UNDEFINED and is_a_mark and ME in role_of(parameter.name):
                return [PossibleValue(mark) for mark in MARKS]  # the person chooses it
            if fixed is None or not (is_plain(value) or callable(value)):
                return None
            # Braces are doubled, so that they are not taken for a field of the call.
            texts.append(ast.unparse(fixed).replace("{", "{{").replace("}", "}}"))
        texts = list(dict.fromkeys(texts))
        tells_the_side = bool({ME, X_MOVES} & set(role_of(parameter.name)))
        if not texts or (tells_the_side and (len(texts) > 1 or self.either_side)):
            return None
        values = [PossibleValue(text) for text in texts]
        if DEPTH_NAME.search(parameter.name) and own_calls and not self.game.is_interactive:
            # A demo's depth may suit only its one board.
            values.append(depth_for(parameter.name, definition, self.game.source))
        return values

    def _by_name(
        self, parameter: OwnParameter, definition: ast.FunctionDef | None, board: str
    ) -> list[PossibleValue]:
        if is_named_as_a_board(parameter):
            values = [PossibleValue(board)]
        else:
            values = values_for(parameter.name, definition, self.game.source)
            if parameter.position == 0 and values[0].is_guessed:  # a board usually comes first
                values.insert(0, PossibleValue(board))
            elif parameter.position == 0:
                values.append(PossibleValue(board))
        if parameter.has_default and (values[0].is_guessed or values[0].text in (board, *MARKS)):
            return [*values, PossibleValue("")]
        return values


def _with_its_name(parameter: OwnParameter, value: PossibleValue) -> PossibleValue:
    if not value.text:  # it is left to its default
        return value
    return value._replace(text=f"{parameter.name}={value.text}")
