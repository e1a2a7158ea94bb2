"""Loading a program, and making a call into it."""

import ast
import builtins
import sys
from collections import ChainMap
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import copy
from enum import Enum
from functools import cache, partial
from types import CodeType, ModuleType
from typing import Any

from ai.user_file import AskedForInputError, InterruptedCodeError
from game.marking.calling.boards import (
    BoardFormat,
    documented_format,
    is_plain,
)
from game.marking.calling.call import (
    BOARD,
    FIELDS,
    THE_GAME,
    THE_PLAYER,
    UNDEFINED,
    Call,
    CallingConvention,
    OwnFunction,
    fields_for,
)
from game.marking.calling.moves import (
    ON_THE_BOARD,
    RETURNED,
    Results,
    new_mark,
)
from game.marking.running.loading import STATEMENT_STEPS, ProgramFile, step_limit
from game.marking.running.stand_ins import STAND_IN
from game.marking.source import ProgramText, uses_of_all

TABLE_ENTRIES = 50  # what holds more after loading was filled by a search, or may have been


@cache
def _compiled(expression: str) -> CodeType:
    return compile(expression.format(**{name: f"_{name}" for name in FIELDS}), "<call>", "eval")


class Caller:
    def __init__(self, file: ProgramFile, pulse: Callable[[], None]) -> None:
        self.file = file
        self.pulse = pulse  # to be called during long work
        self.source = ProgramText(file.statements)
        self.load()  # the first load may have been stopped in the middle of a game
        self.tables = self._filled_tables()
        for name in self.tables:
            self.source.add_table(name)

    def load(self) -> None:
        """Start the program anew."""
        self.file.load()
        self.names = vars(self.file.module)
        helpers = sorted(self.file.module_names & sys.modules.keys() - {self.file.name})
        self.modules = {self.file.name: self.names}
        self.modules |= {name: vars(sys.modules[name]) for name in helpers}
        everything = self.globals_of(self.file.name)
        self.classes = {name: each for name, each in everything.items() if self._is_own_class(each)}
        self._objects: dict[tuple[object, ...], object] = {}
        instances = [vars(each) for each in everything.values() if self._is_own_object(each)]
        self._as_loaded = [(each, copy(each)) for each in (*self.modules.values(), *instances)]

    def globals_of(self, module: str) -> ChainMap[str, Any]:
        """Those of all the program's modules, with that one's first."""
        return ChainMap(self.modules.get(module, self.names), *self.modules.values())

    def _is_own_class(self, value: object) -> bool:
        return isinstance(value, type) and value.__module__ in self.file.module_names

    def _is_own_object(self, value: object) -> bool:
        has_attributes = hasattr(value, "__dict__") and not is_plain(value)
        return self._is_own_class(type(value)) and has_attributes

    def attributes_in(self, value: object) -> list[dict[str, Any]]:
        """Those of an object of the program's, and those of each of its objects in turn."""
        if not self._is_own_object(value):
            return []
        inner = [vars(each) for each in vars(value).values() if self._is_own_object(each)]
        return [vars(value), *inner]

    def _filled_tables(self) -> set[str]:
        """The names of what a search has left behind while the program loaded."""
        has_run = [each for each in self.file.statements if each not in self.file.skipped]
        simple = [each for each in has_run if isinstance(each, ast.Expr | ast.Assign | ast.For)]
        if not any(map(self.source.searches, simple)):
            return set()
        tables = set()
        for namespace, _ in self._as_loaded:
            for name, value in namespace.items():
                size = len(value) if isinstance(value, dict) else 0
                if value is not STAND_IN and hasattr(value, "cache_info"):
                    size = value.cache_info().currsize
                if size > TABLE_ENTRIES and name != "__builtins__":
                    tables.add(name)
        return tables

    def functions(self) -> list[OwnFunction]:
        """Of two definitions with one name, the later counts, as in Python."""
        found: dict[tuple[str, str], OwnFunction] = {}
        methods: dict[tuple[str, str], list[ast.FunctionDef]] = {}
        for statement, module in self.file.statements.items():
            if isinstance(statement, ast.FunctionDef):
                if callable(self.modules.get(module, {}).get(statement.name)):
                    found[module, statement.name] = OwnFunction(statement.name, module, statement)
            elif isinstance(statement, ast.ClassDef):
                own = [each for each in statement.body if isinstance(each, ast.FunctionDef)]
                methods[module, statement.name] = own
        for kind in self.classes.values():
            for ancestor in reversed(kind.__mro__):
                for method in methods.get((ancestor.__module__, ancestor.__name__), []):
                    name = f"{kind.__name__}.{method.name}"
                    if not method.name.startswith("__"):
                        found[kind.__module__, name] = OwnFunction(name, kind.__module__, method)
        return list(found.values())

    def run(self, call: Call, board_format: BoardFormat, text: str, restores: bool) -> Results:
        """Restoring undoes assignments such as `game_over = True`. A cache keeps its contents."""
        if restores:
            self._restore()
        variables = {f"_{name}": value for name, value in fields_for(board_format, text).items()}
        for name in self.classes:
            if any(f"{name}(" in each.value for each in call.set_up):
                variables[name] = partial(self._made, self.classes[name])
        scope = self.globals_of(call.module).new_child(variables)
        for assignment in call.set_up:
            self._assign(assignment.target, self._evaluate(assignment.value, scope), scope)
        returned = None
        try:
            returned = self._evaluate(call.expression, scope)
        except (SystemExit, AskedForInputError):
            # When its move has ended the game, many a program ends, or offers another game.
            if not new_mark(self._evaluate(call.holder or BOARD, scope), board_format, text):
                raise
        board = self._evaluate(call.holder or BOARD, scope)
        return scope.new_child({RETURNED: returned, ON_THE_BOARD: board})

    def _evaluate(self, expression: str, scope: Mapping[str, Any]) -> Any:
        return eval(_compiled(expression), self.names, scope)

    def _assign(self, target: str, value: object, scope: ChainMap[str, Any]) -> None:
        if target in (THE_GAME, THE_PLAYER):
            scope[target] = value
            return
        path, _, name = target.rpartition(".")
        owner = self._evaluate(path, scope) if path else None
        earlier = getattr(owner, name, None) if path else scope.get(name)
        if path and not isinstance(owner, ModuleType):
            setattr(owner, name, value)
        else:
            # After `from rules import *`, each module has a variable of its own with this name.
            for names in self.modules.values():
                if not callable(names.get(name)) and not isinstance(names.get(name), ModuleType):
                    names[name] = value
        if isinstance(earlier, list | dict) or hasattr(type(earlier), "flat"):
            self._replace_everywhere(earlier, value, scope)

    def _replace_everywhere(self, earlier: object, board: object, scope: Mapping[str, Any]) -> None:
        """The one board may have other names too, as after `self.ai = AI(self.board)`."""
        places = [names for names, _ in self._as_loaded]
        places += self.attributes_in(scope.get(THE_GAME))
        places += self.attributes_in(scope.get(THE_PLAYER))
        for names in places:
            names.update({name: board for name in names if names[name] is earlier})

    def _restore(self) -> None:
        for namespace, as_loaded in self._as_loaded:
            for name in namespace.keys() - as_loaded.keys():
                del namespace[name]
            namespace.update(as_loaded)

    def ask(self, convention: CallingConvention, text: str, restores: bool = True) -> Results:
        return self.run(convention.call, self.present_format(convention), text, restores)

    def present_format(self, convention: CallingConvention) -> BoardFormat:
        """Each load of the file makes anew any marks that are objects, such as an enum's."""
        if convention.is_documented:
            return documented_format(self.modules[convention.call.module])
        board_format = convention.board_format
        if not isinstance(board_format.x, Enum):
            return board_format
        return board_format._replace(
            x=self._present_mark(board_format.x),
            o=self._present_mark(board_format.o),
            empty=tuple(map(self._present_mark, board_format.empty)),
        )

    def _present_mark(self, mark: object) -> object:
        if isinstance(mark, Enum):
            return getattr(self.classes.get(type(mark).__name__), mark.name, mark)
        return mark

    def _made(self, kind: Any, *arguments: object, **keywords: object) -> object:
        """An object that lasts from call to call. Its constructor may try to start a game."""
        if not all(is_plain(each) or each is STAND_IN for each in (*arguments, *keywords.values())):
            return kind(*arguments, **keywords)
        key = (kind, repr(arguments), repr(keywords))
        if key not in self._objects:
            made = kind.__new__(kind)
            with suppress(InterruptedCodeError, SystemExit), step_limit(STATEMENT_STEPS):
                made.__init__(*arguments, **keywords)
            self._as_loaded += [(each, copy(each)) for each in self.attributes_in(made)]
            self._objects[key] = made
        return self._objects[key]

    def state(self, function: OwnFunction, objects: Mapping[str, object]) -> dict[str, object]:
        """The values that it may read, by paths such as "board" and "the_game.board"."""
        reads = uses_of_all(self.source.reach(function.definition)).reads
        names = self.globals_of(function.module)
        waiting = list(objects.items())
        for name in sorted(reads - vars(builtins).keys()):
            # A name that the program assigns nowhere is its own error, which we must not mend.
            if not name.startswith(".") and (name in names or name in self.source.assigned):
                waiting.append((name, names.get(name, UNDEFINED)))
        found = {}
        for path, value in waiting:
            is_own_module = isinstance(value, ModuleType) and value.__name__ in self.modules
            if (is_own_module or self._is_own_object(value)) and path.count(".") < 2:
                attributes = vars(value).items()
                waiting += [(f"{path}.{n}", each) for n, each in attributes if f".{n}" in reads]
            elif not callable(value) and not isinstance(value, ModuleType):
                found[path] = value
        return found
