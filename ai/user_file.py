"""Running a user's Python file, so that its helper modules are its own.

Python keeps one module for each name, so two files that each import a `helper.py` would share
the first, and a helper called `game.py` would find this program instead. So a file's modules are
in `sys.modules` only while its code runs, and ours of the same names are then set aside.
"""

import __future__

import ast
import io
import linecache
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from inspect import signature
from pathlib import Path
from statistics import mode
from types import CodeType, ModuleType
from typing import Any, NoReturn

OUR_PACKAGES = ("ai", "game")
LONGEST_MESSAGE = 200


class InterruptedCodeError(BaseException):
    """Ends a user's statement or call. No `except Exception` in the user's code can catch it."""


class AskedForInputError(InterruptedCodeError):
    pass


class _Keyboard(io.StringIO):
    """Stands in for standard input."""

    def readline(self, size: int = -1, /) -> NoReturn:  # type: ignore[override]
        raise AskedForInputError("called input()")


class UserFile:
    def __init__(self, path: str, source: str) -> None:
        self.path = Path(path)
        self.source = source
        self.name = self.path.stem.replace(".", "_")
        if self.name in (*sys.stdlib_module_names, "__main__"):
            self.name += "_file"  # a random.py may still import random
        self.module_names = {self.name}  # with those of the helpers that it has imported
        # Those of the file and its helpers, in order, each with the name of its module.
        self.statements: dict[ast.stmt, str] = {}
        self.skipped: set[ast.stmt] = set()
        self.forgiving = False  # if True, a statement that raises an error is only skipped
        self._modules: dict[str, ModuleType] = {}
        self._our_path, self._sys_path = [*sys.path], [str(self.path.parent), *sys.path]
        PathFinder.invalidate_caches()  # a helper may be newer than Python's list of the folder
        tops = {name.partition(".")[0] for name in sys.modules} - {self.path.stem, "__main__"}
        taken = {top for top in tops if self._find_helper(top)} | {self.name}
        self._set_aside = [name for name in sys.modules if name.partition(".")[0] in taken]

    @contextmanager
    def running(self) -> Iterator[None]:
        """The user's code must run inside this."""
        ours = {name: sys.modules.pop(name) for name in self._set_aside if name in sys.modules}
        sys.modules.update(self._modules)
        sys.meta_path.insert(0, self)
        our_path, our_input = sys.path, sys.stdin
        sys.path, sys.stdin = self._sys_path, _Keyboard()
        try:
            yield
        finally:
            self._sys_path, sys.path, sys.stdin = sys.path, our_path, our_input
            sys.meta_path.remove(self)
            self._modules = self._take_modules()
            sys.modules.update(ours)

    def load(self) -> None:
        """Run the file and its helpers, with no memory of an earlier load."""
        self._take_modules()
        self.module = sys.modules[self.name] = ModuleType(self.name)
        self.module.__file__ = str(self.path)
        self.module.__package__ = self.name  # these two are for `from . import helper`
        self.module.__path__ = [str(self.path.parent)]
        self.execute(self.source, self.module)
        self.forgiving = True  # what worked once may fail the next time, as making a folder does

    def execute(self, source: str | bytes, module: ModuleType) -> None:
        """Many files play a game at their top level. Statements that start one are skipped."""
        pieces = _statements(source, str(module.__file__))
        self.statements |= {statement: module.__name__ for statement, _ in pieces}
        for statement, code in pieces:
            try:
                if statement not in self.skipped:
                    self.run(statement, code, vars(module))
            except (InterruptedCodeError, SystemExit):
                self.skipped.add(statement)
                self.forgiving = True  # a later statement may need what this one would have made
            except Exception:
                if not self.forgiving or isinstance(statement, ast.Import | ast.ImportFrom):
                    raise
                self.skipped.add(statement)

    def run(self, statement: ast.stmt, code: CodeType, names: dict[str, Any]) -> None:
        exec(code, names)

    def _line_raising(self, error: BaseException) -> tuple[Path, int] | None:
        """The last of the user's own lines on the way to the error: its file and its number."""
        places = [
            (frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_globals.get("__name__") in self.module_names
        ]
        if isinstance(error, RecursionError) and places:
            # Python gives up at any line. The call that has no end is the one that is there most.
            places.append(mode(places))
        if isinstance(error, SyntaxError) and error.filename:
            places.append((error.filename, error.lineno or 1))
        for file, line in reversed(places):
            if not file.startswith("<"):  # text given to eval has no file
                return Path(file), line
        return None

    def place_of(self, error: BaseException) -> str:
        """Where the error arose in the user's code, as in "mine.py, line 7"."""
        place = self._line_raising(error)
        if place is None:
            return self.path.name
        file, line = place
        if file == self.path:
            return f"{self.path.name}, {self.name_of_line(line)}"
        return f"{self.path.name}, in {file.name}, line {line}"

    def line_of(self, error: BaseException) -> str:
        """The text of that line. It is empty if there is none."""
        place = self._line_raising(error)
        if place is None or not place[1]:
            return ""
        file, line = place
        if file == self.path:
            text = "".join(self.source.split("\n")[line - 1 : line])
        else:
            text = linecache.getline(str(file), line)
        return text.strip()[:LONGEST_MESSAGE]

    def name_of_line(self, line: int) -> str:
        return f"line {line}"

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Python asks this first at each import, while the file runs."""
        if path is None:
            spec = self._find_helper(name)
        else:
            is_helper = name.partition(".")[0] in self.module_names
            spec = PathFinder.find_spec(name, path) if is_helper else None
        if spec:
            self.module_names.add(name)
            if isinstance(spec.loader, SourceFileLoader):
                spec.loader = _HelperLoader(name, spec.loader.path)
                spec.loader.file = self
        return spec

    def _find_helper(self, name: str) -> ModuleSpec | None:
        """Beside the file, or in a folder that it has added to `sys.path`."""
        added = [folder for folder in sys.path if folder not in self._our_path]
        spec = PathFinder.find_spec(name, [str(self.path.parent), *added])
        if spec is None or spec.origin or name in OUR_PACKAGES:
            return spec
        # As in Python, a folder with no __init__.py gives way to any real module of its name.
        is_real = name in sys.stdlib_module_names or PathFinder.find_spec(name, self._our_path)
        return None if is_real else spec

    def _take_modules(self) -> dict[str, ModuleType]:
        return {name: sys.modules.pop(name) for name in self.module_names if name in sys.modules}


class _HelperLoader(SourceFileLoader):
    """Always reads the source: a cached .pyc can miss a change made within the same second."""

    file: UserFile

    def exec_module(self, module: ModuleType) -> None:
        self.file.execute(self.get_data(self.path), module)


@lru_cache(64)
def _statements(source: str | bytes, path: str) -> list[tuple[ast.stmt, CodeType]]:
    """The top level, in pieces that can be run or skipped one by one."""
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        # A bare `except:` in a loop around input() would catch our interruption for ever.
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            node.type = ast.Name("Exception", ast.Load())
        # A loop with nothing in it would take no steps, so that no limit on steps could end it.
        if isinstance(node, ast.While):
            node.body.append(ast.Expr(ast.Name("__name__", ast.Load())))
    ast.fix_missing_locations(tree)
    flags = compile(tree, path, "exec").co_flags & __future__.annotations.compiler_flag
    if sys.version_info >= (3, 14):
        # The program itself would never work its annotations out, but `signature` would.
        flags = __future__.annotations.compiler_flag
    return [(each, compile(ast.Module([each], []), path, "exec", flags)) for each in tree.body]


def describe_error(error: BaseException) -> str:
    """Its kind and its message, on one line."""
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    message = " ".join(str(message).split())[:LONGEST_MESSAGE]
    if isinstance(error, ModuleNotFoundError) and error.name:
        message += _how_to_install(error.name)
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


def _how_to_install(module: str) -> str:
    """The command names our own Python, which is often not the one that `pip` alone would use."""
    if "." in module or module in sys.stdlib_module_names:
        return ""  # pip would not bring it
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    command = f"{python} -m pip install {module}"
    if module == "numpy":
        return f"; install it with: {command}"
    return f"; either {module}.py is missing, or it is a library to install with: {command}"


def describe_value(value: object) -> str:
    """Something that the user's code returned, short enough for a message."""
    try:
        text = " ".join(repr(value).split())
    except ValueError:  # Python refuses to write out a number of thousands of digits
        return "a huge number"
    return text if len(text) <= 40 else f"{text[:40]}…"


def accepts(function: object, argument_count: int) -> bool:
    """Whether it can be called with so many arguments, as far as its signature tells."""
    if not callable(function):
        return False
    try:
        signature(function).bind(*range(argument_count))
    except TypeError:
        return False
    except ValueError:  # some compiled functions have no signature
        return True
    return True
