"""The parameters of a program's functions and classes."""

import ast
from contextlib import suppress
from inspect import Parameter, signature
from typing import NamedTuple

from game.marking.calling.call import (
    OwnFunction,
)
from game.marking.calling.marks import BOARD_NAME
from game.marking.source import name_of


class OwnParameter(NamedTuple):
    name: str
    position: int | None  # None if it can be given only by its name
    has_default: bool


def needs_only_a_board(function: OwnFunction) -> bool:
    return all(each.has_default or is_named_as_a_board(each) for each in parameters_of(function))


def parameters_of(function: OwnFunction) -> list[OwnParameter]:
    """From its text, because a decorator may hide them."""
    arguments = function.definition.args
    names = [each.arg for each in (*arguments.posonlyargs, *arguments.args)]
    is_static = "staticmethod" in map(name_of, function.definition.decorator_list)
    if function.owner and not is_static:
        names = names[1:]  # self
    required = len(names) - len(arguments.defaults)
    found = [OwnParameter(name, place, place >= required) for place, name in enumerate(names)]
    for each, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True):
        found.append(OwnParameter(each.arg, None, default is not None))
    return found


def parameters_of_class(kind: type) -> list[OwnParameter]:
    """From the class itself, because a dataclass has no __init__ in its text."""
    found = []
    with suppress(ValueError, TypeError):  # it has no signature
        for place, each in enumerate(signature(kind).parameters.values()):
            has_default = each.default is not Parameter.empty
            if each.kind is Parameter.KEYWORD_ONLY:
                found.append(OwnParameter(each.name, None, has_default))
            elif each.kind <= Parameter.POSITIONAL_OR_KEYWORD:
                found.append(OwnParameter(each.name, place, has_default))
    return found


def argument_for(parameter: OwnParameter, call: ast.Call) -> ast.expr | None:
    if parameter.position is not None and parameter.position < len(call.args):
        return call.args[parameter.position]
    return next((each.value for each in call.keywords if each.arg == parameter.name), None)


def is_named_as_a_board(parameter: OwnParameter) -> bool:
    is_beta = parameter.name == "b" and parameter.position != 0
    return bool(BOARD_NAME.search(parameter.name)) and not is_beta
