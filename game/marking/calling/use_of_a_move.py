"""Evidence from what the program's own game does with a move, as in `board[move] = "O"`."""

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.marking.calling.call import written
from game.marking.calling.calls import Calls
from game.marking.calling.evidence import Candidate
from game.marking.calling.moves import RETURNED, MoveStyle
from game.marking.source import is_stored, name_of, nodes_of, uses_of


class _UseOfAMove(NamedTuple):
    call: ast.Call
    place: ast.AST  # the function, or the statement at the top level
    statements: list[ast.stmt]  # the one with the call, and then those that read its result


def side_in_its_game(candidate: Candidate, calls: Calls) -> str:
    """The one side whose mark the game puts where the function says, or else the empty text."""
    given = []
    for use in _uses(candidate, calls):
        for statement in use.statements:
            for expression in _possible_marks(statement, calls):
                given.append(written(calls.constants.value(expression, use.place)))
    board_format = candidate.convention.board_format
    sides = [side for side in "OX" if written(board_format.mark_of(side)) in given]
    return sides[0] if len(sides) == 1 else ""


def _possible_marks(statement: ast.stmt, calls: Calls) -> list[ast.expr]:
    """As "O" is in `board[move] = "O"`, or in a call of its own such as `place(move, "O")`."""
    if isinstance(statement, ast.Assign):
        return [statement.value]
    value = getattr(statement, "value", None)
    if isinstance(value, ast.Call) and calls.source.named_in(value.func):
        return value.args
    return []


def style_in_its_game(candidate: Candidate, calls: Calls) -> MoveStyle | None:
    """How the game reads the move, if it puts it straight into the brackets of a list."""
    shape = candidate.convention.board_format.shape
    if candidate.convention.move_format.place != RETURNED or isinstance(shape, dict):
        return None
    for use in _uses(candidate, calls):
        names = _unchanged_results(use)
        targets = [node for each in use.statements for node in nodes_of(each) if is_stored(node)]
        for target in targets:
            if not isinstance(target, ast.Subscript):
                continue
            inner = target.value
            if len(shape) == 3 and isinstance(inner, ast.Subscript):
                row = getattr(inner.slice, "id", "")
                column = getattr(target.slice, "id", "")
                if row in names and column in names:
                    in_order = names.index(row) < names.index(column)
                    return MoveStyle.ROW_COLUMN if in_order else MoveStyle.COLUMN_ROW
            elif len(shape) > 3 and (target.slice is use.call or name_of(target.slice) in names):
                return MoveStyle.INDEX if len(shape) == 9 else MoveStyle.NUMBER
    return None


def _unchanged_results(use: _UseOfAMove) -> list[str]:
    """The variables that are given what the call returns, in their order."""
    first, *later = use.statements
    if not isinstance(first, ast.Assign) or first.value is not use.call:
        return []
    changed = {name for each in later for name in uses_of(each).assigns}
    names = [node.id for node in nodes_of(first.targets[0]) if isinstance(node, ast.Name)]
    return [name for name in names if name not in changed]


def _uses(candidate: Candidate, calls: Calls) -> Iterator[_UseOfAMove]:
    if candidate.function:
        definition = candidate.function.definition
        for call, place in calls.game.calls_of(definition, definition.name):
            if statements := _statements_that_use(call, place):
                yield _UseOfAMove(call, place, statements)


def _statements_that_use(call: ast.Call, place: ast.AST) -> list[ast.stmt]:
    """The statement with the call, and those after it in the same block that read its result."""
    for node in nodes_of(place):
        if not isinstance(node, ast.stmt):
            continue
        for block in (getattr(node, "body", []), getattr(node, "orelse", [])):
            for index, statement in enumerate(block):
                if isinstance(statement, ast.Assign | ast.Expr) and call in nodes_of(statement):
                    return [statement, *_users_of(statement, block[index + 1 :])]
    return []


def _users_of(statement: ast.stmt, later: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
    """Up to where the same variables are given another move, such as the person's."""
    results = set(uses_of(statement).assigns)
    kinds = (ast.Assign, ast.AugAssign, ast.Expr)
    simple = [node for each in later for node in nodes_of(each) if isinstance(node, kinds)]
    for each in sorted(simple, key=lambda node: node.lineno):
        uses = uses_of(each)
        if uses.reads & results or (isinstance(each, ast.AugAssign) and uses.assigns & results):
            results |= uses.assigns  # as in `row, column = move`
            yield each
        else:
            results -= uses.assigns
