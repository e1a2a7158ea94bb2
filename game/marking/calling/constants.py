"""Working out the values that a program's text fixes, without running its game."""

import ast
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from game.marking.calling.call import UNDEFINED
from game.marking.calling.caller import Caller
from game.marking.source import assignments_in, is_stored, local_names, name_of, nodes_of

# An expression that calls only these can be worked out with no side effects.
HARMLESS_CALLS = {"float", "range", "list", "tuple", "dict", "str", "enumerate", "zip"}
HARMLESS_CALLS |= {".fromkeys", ".zeros", ".full", ".array"}
MOST_NAMES = 5  # in a chain such as `me = AI`, `AI = O`, `O = "O"`


def worked_out(expression: ast.expr, names: Mapping[str, Any]) -> object:
    """Its value, or `UNDEFINED` if it is not harmless or needs a local variable."""
    calls = [node for node in nodes_of(expression) if isinstance(node, ast.Call)]
    if all(name_of(call.func) in HARMLESS_CALLS for call in calls):
        with suppress(Exception):
            return eval(ast.unparse(expression), dict(names))
    return UNDEFINED


class Constants:
    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.source = caller.source

    def value(self, expression: ast.expr, place: ast.AST) -> object:
        """What it always is in that function or statement, or else `UNDEFINED`."""
        fixed = self.fixed(expression, place)
        if fixed is None:
            return UNDEFINED
        return worked_out(fixed, self.caller.globals_of(self.caller.file.name))

    def fixed(self, expression: ast.expr, place: ast.AST, depth: int = 0) -> ast.expr | None:
        """The expression that stands behind it, if every name in that is assigned only once."""
        if depth > MOST_NAMES:
            return None
        if isinstance(expression, ast.Name | ast.Attribute):
            values = self._values_of(name_of(expression), place)
            if not values:
                return expression  # it comes from Python or from a library, as math.inf does
            value, its_place = values[0]
            if value is None or len(values) > 1:
                return None
            return self.fixed(value, its_place, depth + 1)
        own_names = local_names(expression)  # such as the i of a comprehension
        for node in nodes_of(expression):
            is_a_name = isinstance(node, ast.Name | ast.Attribute)
            if is_a_name and name_of(node) not in own_names:
                assert isinstance(node, ast.expr)
                is_local = name_of(node) in local_names(place)
                if is_local or self.fixed(node, place, depth + 1) is None:
                    return None
        return expression

    def _values_of(self, name: str, place: ast.AST) -> list[tuple[ast.expr | None, ast.AST]]:
        """One for each time that the name is given a value. None is a value that we cannot see."""
        places = [place]
        if name not in local_names(place):
            others = [each for each in self.source.statements if not isinstance(each, ast.ClassDef)]
            everywhere = dict.fromkeys([*others, *self.source.functions])
            places = [each for each in everywhere if name not in local_names(each)]
        values: list[tuple[ast.expr | None, ast.AST]] = []
        for each in places:
            assigned: dict[ast.AST, ast.expr] = dict(assignments_in(each))
            for node in nodes_of(each):
                is_variable = isinstance(node, ast.Name | ast.Attribute) and is_stored(node)
                if is_variable and name_of(node) == name:
                    values.append((assigned.get(node), each))
                elif isinstance(node, ast.arg) and node.arg == name:
                    values.append((None, each))
        return values
