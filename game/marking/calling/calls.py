"""The calls with which a function might be asked for a move.

Where the program's own game passes a fixed value, so do we. A name decides only the rest.
"""

import ast
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from inspect import Parameter, signature
from typing import NamedTuple

from ai.user_file import InterruptedCodeError
from game.marking.calling.boards import documented_format, is_board, is_plain
from game.marking.calling.caller import (
    BOARD,
    FREE,
    INFINITY,
    ME,
    O_MOVES,
    THE_GAME,
    THE_PLAYER,
    UNDEFINED,
    WINDOW,
    X_MOVES,
    YOU,
    Assignment,
    Call,
    OwnFunction,
    last_name,
)
from game.marking.calling.constants import Constants
from game.marking.calling.marks import BOARD_NAME
from game.marking.calling.moves import RETURNED
from game.marking.calling.own_game import OwnGame
from game.marking.calling.ranking import likeliest
from game.marking.source import name_of, nodes_of, uses_of_all

MOST_CALLS = 60  # for each function and each place of the board
MOST_EXAMPLES = 5  # tries at making an object of a class
MARKS = [ME, YOU]
FLAGS = [X_MOVES, O_MOVES, "True", "False"]
ANYTHING = [*MARKS, *FLAGS, "0", FREE, f"-{INFINITY}", INFINITY]
DEPTH_NAME = re.compile("depth|ply|plies|level", re.IGNORECASE)
LIMIT_NAME = re.compile("max|limit", re.IGNORECASE)
# What any other name stands for. The first pattern that is found in it counts.
ROLES = {
    "^(a|al[pf].*|lo|low.*)$": [f"-{INFINITY}"],
    "^(b|beta|hi|high.*|upper.*)$": [INFINITY],
    "size|^n$|^k$": ["3"],
    "max|min|^is": FLAGS,
    "opp|hum|enemy|other|user|you|them|person|wait": [YOU, ME],
    "play|mover|to_move|mark|letter|symbol|turn|side|sign|colou?r|comp|bot|^ai|^me$|^p$|who": MARKS
    + FLAGS,
    "root|master|parent|window|screen": [WINDOW],
}


class PossibleValue(NamedTuple):
    text: str  # the empty text leaves a parameter its default, or a variable as it is
    is_guessed: bool = False


class _Parameter(NamedTuple):
    name: str
    position: int | None  # None if it can be given only by its name
    has_default: bool


class Calls:
    def __init__(self, game: OwnGame, either_side: bool = False) -> None:
        """With `either_side`, a mark or a flag that the game fixes is ours to choose."""
        self.game = game
        self.caller = game.caller
        self.source = game.source
        self.constants = Constants(game.caller)
        self.either_side = either_side
        self.examples = {kind: self._example(kind) for kind in self.caller.classes}

    def of(self, function: OwnFunction) -> list[Call]:
        """The likeliest come first."""
        ranked: list[tuple[int, Call]] = []
        for game_class in ["", *(kind for kind in self.caller.classes if kind != function.owner)]:
            classes = {THE_GAME: game_class, THE_PLAYER: function.owner}
            classes = {variable: kind for variable, kind in classes.items() if kind}
            state = self.caller.state(function, {v: self.examples[c] for v, c in classes.items()})
            holders = [path for path, value in state.items() if _may_hold_a_board(path, value)]
            if game_class:
                holders = [path for path in holders if path.startswith(f"{THE_GAME}.")]
            for holder in [*holders, ""]:
                ranked += enumerate(self._calls_with(function, classes, state, holder))
        ranked.sort(key=lambda numbered: numbered[0])
        return [call for _, call in ranked]

    def _calls_with(
        self,
        function: OwnFunction,
        classes: Mapping[str, str],
        state: Mapping[str, object],
        holder: str,
    ) -> list[Call]:
        """Those that make objects of these classes, and give the board to that variable."""
        board = THE_GAME if THE_GAME in classes else BOARD
        choices: dict[str, list[PossibleValue]] = {}
        for variable, kind in classes.items():
            choices[variable] = self._constructions(kind, BOARD if variable == THE_GAME else board)
        if holder:
            choices[holder] = [PossibleValue(BOARD)]
        for path, value in state.items():
            if path != holder:
                choices[path] = self._settings(function, path, value)
        definition = function.definition
        callee = f"{THE_PLAYER}.{definition.name}" if function.owner else definition.name
        arguments = self._arguments(definition.name, _parameters_of(function), definition, board)

        calls = []
        for *values, passed in likeliest([*choices.values(), arguments], MOST_CALLS):
            set_up = [Assignment(t, v.text) for t, v in zip(choices, values, strict=True) if v.text]
            is_guessed = any(each.is_guessed for each in (*values, passed))
            expression = f"{callee}({passed.text})"
            call = Call(function.name, function.module, expression, tuple(set_up), is_guessed)
            text = "\n".join(call.lines)
            if BOARD in text and (board == BOARD or re.search(rf"{THE_GAME}[,)]", text)):
                calls.append(call)
        return calls

    def _constructions(self, kind: str, board: str) -> list[PossibleValue]:
        parameters = _parameters_of_class(self.caller.classes[kind])
        lists = self._arguments(kind, parameters, None, board)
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

    def _arguments(
        self,
        name: str,
        parameters: Sequence[_Parameter],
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
                values = [v._replace(text=v.text and f"{parameter.name}={v.text}") for v in values]
            choices.append(values)
        lists = []
        for values_chosen in likeliest(choices, MOST_CALLS):
            text = ", ".join(each.text for each in values_chosen if each.text)
            lists.append(PossibleValue(text, any(each.is_guessed for each in values_chosen)))
        return lists

    def _passed_by_the_game(
        self,
        parameter: _Parameter,
        definition: ast.FunctionDef | None,
        own_calls: Sequence[tuple[ast.Call, ast.AST]],
        board: str,
    ) -> list[PossibleValue] | None:
        """The fixed values that it passes. None if it passes none, or one that may change."""
        if _is_named_as_a_board(parameter):
            return None
        texts = [""] if parameter.has_default and not own_calls else []
        for call, place in own_calls:
            argument = _argument_for(parameter, call)
            if argument is None and parameter.has_default:
                texts.append("")
                continue
            fixed = argument and self.constants.fixed(argument, place)
            value = self.constants.value(argument, place) if argument else UNDEFINED
            if is_board(value):
                return [PossibleValue(board)]
            if fixed is None or not (is_plain(value) or callable(value)):
                return None
            texts.append(ast.unparse(fixed).replace("{", "{{").replace("}", "}}"))
        texts = list(dict.fromkeys(texts))
        tells_the_side = bool({ME, X_MOVES} & set(_role_of(parameter.name)))
        if not texts or (tells_the_side and (len(texts) > 1 or self.either_side)):
            return None
        values = [PossibleValue(text) for text in texts]
        if DEPTH_NAME.search(parameter.name) and own_calls and not self.game.is_interactive:
            # A demo's depth may suit only its one board.
            values.append(self._depth(parameter.name, definition))
        return values

    def _by_name(
        self, parameter: _Parameter, definition: ast.FunctionDef | None, board: str
    ) -> list[PossibleValue]:
        if _is_named_as_a_board(parameter):
            values = [PossibleValue(board)]
        else:
            values = self._values_for(parameter.name, definition)
            if parameter.position == 0:
                values.insert(0 if values[0].is_guessed else len(values), PossibleValue(board))
        if parameter.has_default and (values[0].is_guessed or values[0].text in (board, *MARKS)):
            return [*values, PossibleValue("")]
        return values

    def _values_for(self, name: str, definition: ast.FunctionDef | None) -> list[PossibleValue]:
        if DEPTH_NAME.search(name):
            return [self._depth(name, definition)]
        if role := _role_of(name):
            return [PossibleValue(text) for text in role]
        return [PossibleValue(text, is_guessed=True) for text in ANYTHING]

    def _depth(self, name: str, definition: ast.FunctionDef | None) -> PossibleValue:
        """A depth that the search counts up starts at 0. One that it counts down is a limit."""
        steps: set[type[ast.operator]] = set()
        if definition:
            reached = self.source.reach(definition)
            steps = _steps_of(name, [definition]) or _steps_of(name, reached)
        if definition and steps == {ast.Add}:
            # If it is tested, as in `depth == 9`, it may be meant to count from the empty board.
            return PossibleValue("0", is_guessed=self.is_tested(name, definition))
        if steps:
            return PossibleValue(FREE)
        return PossibleValue("9", is_guessed=not LIMIT_NAME.search(name))

    def _settings(self, function: OwnFunction, path: str, value: object) -> list[PossibleValue]:
        """What the program's game might have left in a variable that the function reads."""
        name = last_name(path)
        unchanged = PossibleValue("")
        if value is UNDEFINED:
            return self._values_for(name, function.definition)
        if not is_plain(value) or name not in uses_of_all(self.game.later_code).changes:
            return [unchanged]
        if isinstance(value, bool):
            return [unchanged, *map(PossibleValue, (str(not value), X_MOVES, O_MOVES))]
        if not self.is_counted(name):
            return [unchanged, PossibleValue(ME), PossibleValue(YOU)]
        if not self.is_tested(name, function.definition):
            return [unchanged]  # such as a count of nodes
        # It may count the marks on the board, or the free squares.
        counts = {0: f"9 - {FREE}", 9: FREE}
        if value in counts:
            return [PossibleValue(counts[value], is_guessed=True)]
        return [unchanged]

    def is_counted(self, name: str) -> bool:
        """Whether it is raised or lowered with += or -=."""
        steps = [node for node in self.source.nodes if isinstance(node, ast.AugAssign)]
        return any(name_of(s.target) == name and isinstance(s.op, ast.Add | ast.Sub) for s in steps)

    def is_tested(self, name: str, definition: ast.FunctionDef) -> bool:
        """Whether it is in a comparison or a condition, so that it may decide something."""
        for code in self.source.reach(definition):
            for node in nodes_of(code):
                test = node if isinstance(node, ast.Compare) else getattr(node, "test", None)
                if test and name in map(name_of, nodes_of(test)):
                    return True
        return False


def needs_only_a_board(function: OwnFunction) -> bool:
    return all(each.has_default or _is_named_as_a_board(each) for each in _parameters_of(function))


def _parameters_of(function: OwnFunction) -> list[_Parameter]:
    """From its text, because a decorator may hide them."""
    arguments = function.definition.args
    names = [each.arg for each in (*arguments.posonlyargs, *arguments.args)]
    is_static = "staticmethod" in map(name_of, function.definition.decorator_list)
    if function.owner and not is_static:
        names = names[1:]  # self
    required = len(names) - len(arguments.defaults)
    found = [_Parameter(name, place, place >= required) for place, name in enumerate(names)]
    for each, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True):
        found.append(_Parameter(each.arg, None, default is not None))
    return found


def _parameters_of_class(kind: type) -> list[_Parameter]:
    """From the class itself, because a dataclass has no __init__ in its text."""
    found = []
    with suppress(ValueError, TypeError):  # it has no signature
        for place, each in enumerate(signature(kind).parameters.values()):
            has_default = each.default is not Parameter.empty
            if each.kind is Parameter.KEYWORD_ONLY:
                found.append(_Parameter(each.name, None, has_default))
            elif each.kind <= Parameter.POSITIONAL_OR_KEYWORD:
                found.append(_Parameter(each.name, place, has_default))
    return found


def _argument_for(parameter: _Parameter, call: ast.Call) -> ast.expr | None:
    if parameter.position is not None and parameter.position < len(call.args):
        return call.args[parameter.position]
    return next((each.value for each in call.keywords if each.arg == parameter.name), None)


def _is_named_as_a_board(parameter: _Parameter) -> bool:
    is_beta = parameter.name == "b" and parameter.position != 0
    return bool(BOARD_NAME.search(parameter.name)) and not is_beta


def _role_of(name: str) -> list[str]:
    if not DEPTH_NAME.search(name):
        for pattern, values in ROLES.items():
            if re.search(pattern, name.removeprefix("."), re.IGNORECASE):
                return values
    return []


def _steps_of(name: str, pieces: Iterable[ast.AST]) -> set[type[ast.operator]]:
    """The operator of each `name + 1` and `name - 1`."""
    nodes = [node for code in pieces for node in nodes_of(code) if isinstance(node, ast.BinOp)]
    by_one = [node for node in nodes if getattr(node.right, "value", None) == 1]
    return {type(node.op) for node in by_one if name_of(node.left) == name}


def _may_hold_a_board(path: str, value: object) -> bool:
    is_unset = value is None or value is UNDEFINED or (isinstance(value, list | dict) and not value)
    return is_board(value) or bool(is_unset and BOARD_NAME.search(last_name(path)))
