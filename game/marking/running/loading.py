"""Loading a whole program without starting its game, even one that asks for no input."""

import ast
import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from types import CodeType, ModuleType
from typing import Any

from ai.user_file import InterruptedCodeError, UserFile, describe_error
from game.marking.calling.boards import cells_of
from game.marking.running.stand_ins import PAUSES, STAND_IN, OtherProcessError
from game.marking.source import KEYBOARD, ProgramText, nodes_of, uses_of_all
from game.readers.programs import is_notebook, place_in_notebook

STATEMENT_STEPS = 200_000  # about a tenth of a second
PYTHON_2_NAMES = {"xrange", "raw_input", "unicode", "basestring", "long", "reduce", "cmp"}


class TooManyStepsError(InterruptedCodeError):
    pass


@contextmanager
def step_limit(most: int) -> Iterator[None]:
    """Interrupts the code that is called inside it. Unlike a clock, this is the same every time."""
    steps = 0

    def trace(frame: object, event: str, argument: object) -> Any:
        nonlocal steps
        steps += 1
        # The other events also come while a generator is closed, where Python ignores an error.
        if steps > most and event == "line":
            raise TooManyStepsError("ran on and on")
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(earlier)


_text_of = cache(ProgramText)


class ProgramFile(UserFile):
    """A file in a scratch copy, where every helper has been saved as UTF-8."""

    def __init__(self, path: str, source: str) -> None:
        super().__init__(path, source)
        self._finished: set[ast.stmt] = set()  # these need no limit when they are run again

    def load(self) -> None:
        PAUSES.end_sleeping_threads()
        super().load()

    def execute(self, source: str | bytes, module: ModuleType) -> None:
        if isinstance(source, bytes):
            source = source.decode("utf-8")
        if is_notebook(self.path):
            vars(module)["display"] = print  # Jupyter supplies this name
        super().execute(source, module)

    def run(self, statement: ast.stmt, code: CodeType, names: dict[str, Any]) -> None:
        is_import = isinstance(statement, ast.Import | ast.ImportFrom)
        if is_import or statement in self._finished or self._prepares_data(statement, names):
            exec(code, names)
        else:
            with step_limit(STATEMENT_STEPS):
                exec(code, names)
        self._finished.add(statement)

    def _prepares_data(self, statement: ast.stmt, names: dict[str, Any]) -> bool:
        """Whether it is no game, but works out something that a function reads."""
        source = _text_of(tuple(self.statements))
        pieces = source.reach(statement)
        uses = uses_of_all(pieces)
        loops = [node for each in pieces for node in nodes_of(each) if isinstance(node, ast.While)]
        is_endless = any(isinstance(loop.test, ast.Constant) for loop in loops)
        has_window = any(names.get(name) is STAND_IN for name in uses.reads)
        if is_endless or has_window or uses.reads & KEYBOARD:
            return False
        needed = uses.changes & uses_of_all(source.functions).reads
        return any(cells_of(names.get(name)) is None for name in needed)

    def on_window_import(self) -> set[str]:
        """Gives the names that the program reads and never defines."""
        self.forgiving = True  # a stand-in cannot do all that the real thing would
        uses = uses_of_all(self.statements)
        definitions = [each for each in self.statements if isinstance(each, ast.FunctionDef)]
        defined = uses.assigns | {each.name for each in definitions} | vars(builtins).keys()
        return {name for name in uses.reads - defined if name.isidentifier()}

    def name_of_line(self, line: int) -> str:
        if is_notebook(self.path):
            return place_in_notebook(self.source, line)
        return super().name_of_line(line)

    def failure(self, error: BaseException) -> str:
        """In words that follow "It", as in "raised KeyError: 3 (mine.py, line 7)"."""
        if isinstance(error, InterruptedCodeError):
            return f"{error} ({self.place_of(error)})"
        return f"raised {self.describe(error)} ({self.place_of(error)})"

    def describe(self, error: BaseException) -> str:
        text = describe_error(error)
        if isinstance(error, NameError) and error.name in PYTHON_2_NAMES:
            return f"{text}, as it belongs to Python 2"
        return text

    def is_caused_by_us(self, error: BaseException) -> bool:
        """Whether the same code might run well where the student wrote it."""
        if isinstance(error, NameError):
            return error.name in PYTHON_2_NAMES | uses_of_all(self.skipped).assigns
        return isinstance(error, ImportError | OtherProcessError)
