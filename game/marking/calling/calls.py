"""The calls with which a function might be asked for a move.

A call may first make objects of the program's classes and set variables (variables.py). Then it
passes arguments (arguments.py). The board is in one of those.
"""

import re
from collections.abc import Mapping
from contextlib import suppress

from ai.user_file import InterruptedCodeError
from game.marking.calling.arguments import MOST_CALLS, Arguments
from game.marking.calling.boards import documented_format
from game.marking.calling.call import (
    BOARD,
    THE_GAME,
    THE_PLAYER,
    Assignment,
    Call,
    OwnFunction,
)
from game.marking.calling.constants import Constants
from game.marking.calling.moves import RETURNED
from game.marking.calling.own_game import OwnGame
from game.marking.calling.parameters import (
    parameters_of,
    parameters_of_class,
)
from game.marking.calling.ranking import likeliest
from game.marking.calling.roles import (
    PossibleValue,
)
from game.marking.calling.variables import (
    gives_both_players_one_mark,
    may_hold_a_board,
    values_of_variable,
)

MOST_EXAMPLES = 5  # tries at making an object of a class
NO_VARIABLE = ""  # holds the board, so it is only an argument


class Calls:
    def __init__(self, game: OwnGame, either_side: bool = False) -> None:
        """With `either_side`, a mark or a flag that the game fixes is ours to choose."""
        self.game = game
        self.caller = game.caller
        self.source = game.source
        self.constants = Constants(game.caller)
        self.arguments = Arguments(game, self.constants, either_side)
        self.examples = {kind: self._example(kind) for kind in self.caller.classes}

    def of(self, function: OwnFunction) -> list[Call]:
        """The likeliest come first: the first for each place of the board, and then the second."""
        ranked: list[tuple[int, Call]] = []
        for classes in self._objects_to_make(function):
            objects = {variable: self.examples[kind] for variable, kind in classes.items()}
            state = self.caller.state(function, objects)
            for holder in _holders(state, has_a_game_object=THE_GAME in classes):
                ranked += enumerate(self._calls_with(function, classes, state, holder))
        ranked.sort(key=lambda numbered: numbered[0])
        return [call for _, call in ranked]

    def _objects_to_make(self, function: OwnFunction) -> list[dict[str, str]]:
        """Each choice gives a class by variable. A method needs its own, and may need a game's."""
        own = {THE_PLAYER: function.owner} if function.owner else {}
        others = [kind for kind in self.caller.classes if kind != function.owner]
        return [own, *({THE_GAME: kind, **own} for kind in others)]

    def _calls_with(
        self,
        function: OwnFunction,
        classes: Mapping[str, str],
        state: Mapping[str, object],
        holder: str,
    ) -> list[Call]:
        """Those that make objects of these classes, and give the board to that variable."""
        board = THE_GAME if THE_GAME in classes else BOARD
        choices = self._values_by_variable(function, classes, state, holder)
        definition = function.definition
        callee = f"{THE_PLAYER}.{definition.name}" if function.owner else definition.name
        parameters = parameters_of(function)
        arguments = self.arguments.lists_for(definition.name, parameters, definition, board)

        calls = []
        for *values, passed in likeliest([*choices.values(), arguments], MOST_CALLS):
            set_up = []
            for variable, value in zip(choices, values, strict=True):
                if value.text:
                    set_up.append(Assignment(variable, value.text))
            if gives_both_players_one_mark(set_up):
                continue
            is_guessed = any(each.is_guessed for each in (*values, passed))
            expression = f"{callee}({passed.text})"
            call = Call(function.name, function.module, expression, tuple(set_up), is_guessed)
            if _hands_over_the_board(call, is_in_a_game_object=THE_GAME in classes):
                calls.append(call)
        return calls

    def _values_by_variable(
        self,
        function: OwnFunction,
        classes: Mapping[str, str],
        state: Mapping[str, object],
        holder: str,
    ) -> dict[str, list[PossibleValue]]:
        """In the order in which a call assigns them."""
        choices = {}
        for variable, kind in classes.items():
            takes_the_game = variable == THE_PLAYER and THE_GAME in classes
            choices[variable] = self._constructions(kind, THE_GAME if takes_the_game else BOARD)
        if holder != NO_VARIABLE:
            choices[holder] = [PossibleValue(BOARD)]
        for path, value in state.items():
            if path != holder:
                choices[path] = values_of_variable(path, value, function, self.game)
        return choices

    def _constructions(self, kind: str, board: str) -> list[PossibleValue]:
        parameters = parameters_of_class(self.caller.classes[kind])
        lists = self.arguments.lists_for(kind, parameters, None, board)
        return [each._replace(text=f"{kind}({each.text})") for each in lists]

    def _example(self, kind: str) -> object:
        """An object of that class, to see what it holds."""
        module = self.caller.classes[kind].__module__
        for construction in self._constructions(kind, BOARD)[:MOST_EXAMPLES]:
            call = Call(kind, module, THE_GAME, (Assignment(THE_GAME, construction.text),))
            with suppress(Exception, InterruptedCodeError, SystemExit):
                blank = documented_format(self.caller.names)
                return self.caller.run(call, blank, "." * 9, restores=True)[RETURNED]
        return None


def _holders(state: Mapping[str, object], has_a_game_object: bool) -> list[str]:
    """The variables that might be given the board."""
    holders = [path for path, value in state.items() if may_hold_a_board(path, value)]
    if has_a_game_object:
        holders = [path for path in holders if path.startswith(f"{THE_GAME}.")]
    return [*holders, NO_VARIABLE]


def _hands_over_the_board(call: Call, is_in_a_game_object: bool) -> bool:
    text = "\n".join(call.lines)
    if is_in_a_game_object and not re.search(rf"{THE_GAME}[,)]", text):
        return False  # that object is passed to nothing
    return BOARD in text
