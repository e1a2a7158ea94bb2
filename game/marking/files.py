"""Which of a submission's files must be checked, going by their text.

A course's reference player or an older attempt may lie beside the student's own file, and we
cannot tell them apart. So every file that might be the student's answer gets a verdict.
"""

import ast
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError
from game.marking.calling.documented import ADAPTER, USUAL_FUNCTION
from game.marking.running.stand_ins import WINDOW_LIBRARIES
from game.marking.source import KEYBOARD, ProgramText, may_choose_a_move, uses_of_all
from game.readers.programs import parse_quietly, read_program

TEST_NAME = re.compile("tests?|test_.*|.*_tests?|conftest|setup", re.IGNORECASE)


class FileText:
    def __init__(self, path: Path, function: str) -> None:
        self.path = path
        self.module = path.parent.name if path.stem == "__init__" else path.stem
        statements: list[ast.stmt] = []
        try:
            statements = parse_quietly(read_program(path)).body
            self.is_broken = False
        except (InputError, SyntaxError):
            self.is_broken = True
        source = ProgramText(statements)
        self.imports = _imported_by(statements)
        self.late_imports = _imported_by(source.nodes) - self.imports  # as inside a function
        functions = [each for each in statements if isinstance(each, ast.FunctionDef)]
        self.functions = {each.name for each in functions}
        self.searches = {each.name for each in functions if source.searches(each)} - {"main"}
        is_named = bool(self.functions & {USUAL_FUNCTION, ADAPTER, function})
        self.holds_a_search = bool(source.recursive) or is_named
        meets_a_person = uses_of_all(statements).reads & KEYBOARD or self.imports & WINDOW_LIBRARIES
        has_a_game = bool(meets_a_person and source.functions)
        self.may_choose_moves = has_a_game or any(map(may_choose_a_move, source.functions))


class FilesToCheck(NamedTuple):
    checked: list[Path]
    only_loaded: list[Path]  # these count only if they fail to load


def files_to_check(programs: Sequence[Path], function: str) -> FilesToCheck:
    if len(programs) == 1:
        return FilesToCheck(list(programs), [])
    files = [FileText(path, function) for path in programs]
    files = [f for f in files if f.holds_a_search or not TEST_NAME.fullmatch(f.path.stem)] or files
    holders = [file for file in files if file.holds_a_search]
    # A file that no other imports is a whole program. Its game shows how the search is called.
    starts = [file for file in files if not imported_by_another(file, files)]
    starts = [file for file in starts if file.path.stem != "__init__"]
    with_a_search = [file for file in starts if set(_whole_program(file, files)) & set(holders)]

    checked = with_a_search + [file for file in files if file.is_broken]
    if len(holders) > 1 or not with_a_search:
        checked += holders
    searches = {name for file in holders for name in file.searches}
    modules = {file.module for file in holders}
    for file in files:
        is_a_player = file in starts and file.may_choose_moves and not file.late_imports & modules
        if is_a_player or (file not in holders and file.functions & searches):
            checked.append(file)
    checked = list(dict.fromkeys(checked)) or starts or files
    only_loaded = [file.path for file in starts if file not in checked]
    return FilesToCheck([file.path for file in checked], only_loaded)


def imported_by_another(file: FileText, files: Sequence[FileText]) -> bool:
    return any(file in _imported(each, files) for each in files)


def import_among(programs: Sequence[Path]) -> tuple[Path, Path] | None:
    """A file that imports another of these, with that other."""
    files = [FileText(path, "") for path in programs]
    for file in files:
        for imported in _imported(file, files):
            return file.path, imported.path
    return None


def _imported_by(nodes: Iterable[ast.AST]) -> set[str]:
    """Every part of every name that may be a module's."""
    names = []
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            names += [alias.name for alias in node.names]
        if isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    return {part for name in names for part in name.split(".")}


def _imported(file: FileText, files: Sequence[FileText]) -> list[FileText]:
    """Of two files with one name, Python takes the one that lies beside the importer."""
    named = [each for each in files if each.module in file.imports and each is not file]
    beside = {each.module for each in named if each.path.parent == file.path.parent}
    return [e for e in named if e.path.parent == file.path.parent or e.module not in beside]


def _whole_program(start: FileText, files: Sequence[FileText]) -> list[FileText]:
    found = [start]
    for file in found:  # the list grows
        found += [each for each in _imported(file, files) if each not in found]
    return found
