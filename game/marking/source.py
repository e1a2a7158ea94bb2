"""What the text of a program shows: which functions lead to which, and what they read and change.

Everything goes by name. An attribute's name has a dot before it, as in ".board".
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

CHANGING_METHODS = {"append", "extend", "insert", "remove", "pop", "add", "discard", "clear"}
KEYBOARD = {"input", "raw_input", ".stdin"}
LOOPS = (ast.For, ast.While, ast.comprehension)
# A method called `copy` that calls `row.copy()` does not call itself.
BUILT_IN_METHODS = {*dir(list), *dir(dict), *dir(set), *dir(str)}
MOVE_NAME = re.compile(
    "minimax|negamax|alpha_?beta|(best|ai|computer|bot|cpu|choose|pick)_?(move|turn|action)",
    re.IGNORECASE,
)


class Uses(NamedTuple):
    """The globals and attributes that a piece of code names."""

    reads: set[str]
    assigns: set[str]
    changes: set[str]  # by assignment, or in place


def name_of(node: ast.AST) -> str:
    """Of board[1][2] it is "board", and of self.board[1] it is ".board"."""
    if isinstance(node, ast.Subscript):
        return name_of(node.value)
    if isinstance(node, ast.Attribute):
        return f".{node.attr}"
    if isinstance(node, ast.Name):
        return node.id
    return ""


def is_stored(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store)


@cache
def nodes_of(code: ast.AST) -> list[ast.AST]:
    return list(ast.walk(code))


@cache
def local_names(code: ast.AST) -> set[str]:
    local: set[str] = set()
    declared_global: set[str] = set()
    for node in nodes_of(code):
        if isinstance(node, ast.Global):
            declared_global.update(node.names)
        elif isinstance(node, ast.arg):
            local.add(node.arg)
        elif isinstance(node, ast.comprehension):
            local.update(name_of(each) for each in nodes_of(node.target))
        elif isinstance(code, ast.FunctionDef) and node is not code:
            if isinstance(node, ast.Name) and is_stored(node):
                local.add(node.id)
            elif isinstance(node, ast.FunctionDef | ast.ExceptHandler) and node.name:
                local.add(node.name)
    return local - declared_global


@cache
def uses_of(code: ast.AST) -> Uses:
    reads: set[str] = set()
    assigns: set[str] = set()
    changed_in_place: set[str] = set()
    for node in nodes_of(code):
        if isinstance(node, ast.Name | ast.Attribute):
            if is_stored(node):
                assigns.add(name_of(node))
            else:
                reads.add(name_of(node))
        if isinstance(node, ast.Subscript) and is_stored(node):
            changed_in_place.add(name_of(node))
        elif isinstance(node, ast.Attribute) and node.attr in CHANGING_METHODS:
            changed_in_place.add(name_of(node.value))
    local = local_names(code)
    return Uses(reads - local, assigns - local, (assigns | changed_in_place) - local)


def uses_of_all(pieces: Iterable[ast.AST]) -> Uses:
    total = Uses(set(), set(), set())
    for piece in pieces:
        uses = uses_of(piece)
        total.reads.update(uses.reads)
        total.assigns.update(uses.assigns)
        total.changes.update(uses.changes)
    return total


def assignments_in(code: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Each target with its value. `a, b = 1, 2` gives two pairs."""
    for node in nodes_of(code):
        if isinstance(node, ast.AnnAssign) and node.value:
            yield node.target, node.value
        elif isinstance(node, ast.Assign):
            for target in node.targets:
                if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                    yield from zip(target.elts, node.value.elts, strict=False)
                else:
                    yield target, node.value


def is_main_block(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in uses_of(statement.test).reads


def is_unfinished(function: ast.FunctionDef) -> bool:
    """Whether it has nothing but `pass`, `...`, `raise` or a docstring."""
    for statement in function.body:
        is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if not is_constant and not isinstance(statement, ast.Pass | ast.Raise):
            return False
    return True


def may_choose_a_move(function: ast.FunctionDef) -> bool:
    """By its name. This is only ever a reason for doubt, and never for a verdict."""
    return bool(MOVE_NAME.search(function.name))


class ProgramText:
    def __init__(self, statements: Iterable[ast.stmt]) -> None:
        self.statements = list(statements)
        self.nodes = [node for statement in self.statements for node in nodes_of(statement)]
        self.functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        top_level = [each for each in self.statements if not isinstance(each, ast.ClassDef)]
        self.assigned = uses_of_all([*top_level, *self.functions]).assigns
        self._named: dict[str, list[ast.FunctionDef]] = defaultdict(list)
        self._name_the_functions()
        self._add_other_names()
        # Such as minimax, or max_value and min_value.
        self.recursive = {each for each in self.functions if self._is_recursive_search(each)}

    def _name_the_functions(self) -> None:
        methods = []
        for node in self.nodes:
            if isinstance(node, ast.ClassDef):
                own = [each for each in node.body if isinstance(each, ast.FunctionDef)]
                methods += own
                # To name a class is to call its __init__.
                self._named[node.name] += [each for each in own if each.name == "__init__"]
        for function in self.functions:
            self._named[f".{function.name}"].append(function)
            if function not in methods:
                self._named[function.name].append(function)

    def _add_other_names(self) -> None:
        """As made by `import best_move as choose`, or by `LEVELS = {"hard": best_move}`."""
        for node in self.nodes:
            if isinstance(node, ast.alias) and node.asname:
                self._named[node.asname] += self._named[node.name]
        for statement in self.statements:
            if isinstance(statement, ast.Assign):
                calls = [each for each in nodes_of(statement) if isinstance(each, ast.Call)]
                only_named = uses_of(statement).reads - {name_of(call.func) for call in calls}
                functions = [each for name in only_named for each in self._named[name]]
                for target in uses_of(statement).assigns:
                    self._named[target] += functions

    def add_table(self, name: str) -> None:
        """To read a table that the search has filled counts as calling the search."""
        self._named[name] += self.recursive

    def _is_recursive_search(self, function: ast.FunctionDef) -> bool:
        """A function that asks again after a bad input also calls itself, but is no search."""
        reached = self.called_from(function)
        if function not in reached or function.name in BUILT_IN_METHODS:
            return False
        cycle = [each for each in reached if function in self.called_from(each)]
        reads = uses_of_all(cycle).reads
        has_loop = any(isinstance(node, LOOPS) for each in cycle for node in nodes_of(each))
        return (has_loop or "map" in reads) and not reads & KEYBOARD

    def named_in(self, code: ast.AST) -> set[ast.FunctionDef]:
        """The functions that it calls itself, or hands to another, such as a button."""
        return {each for name in uses_of(code).reads for each in self._named[name]}

    def called_from(self, code: ast.AST) -> set[ast.FunctionDef]:
        """The functions that it may lead to, directly or not."""
        found: set[ast.FunctionDef] = set()
        waiting = [code]
        while waiting:
            new = self.named_in(waiting.pop()) - found
            waiting += new
            found |= new
        return found

    def reach(self, code: ast.AST) -> set[ast.AST]:
        return {code, *self.called_from(code)}

    def searches(self, code: ast.AST) -> bool:
        """Whether it leads to a recursive search, which may be defined inside another function."""
        return any(self.recursive.intersection(nodes_of(each)) for each in self.reach(code))

    def searches_named_in(self, pieces: Iterable[ast.AST]) -> list[ast.FunctionDef]:
        """The functions that they name themselves, and that lead to a search."""
        named = {function for each in pieces for function in self.named_in(each)}
        return [each for each in self.functions if each in named and self.searches(each)]

    def is_called(self, function: ast.FunctionDef) -> bool:
        """Whether it works for another function, and not the other way round."""
        others = set(self.functions) - self.reach(function)
        return any(function in self.called_from(other) for other in others)
