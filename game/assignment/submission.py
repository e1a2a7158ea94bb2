"""Marking one file, or all that one student handed in."""

import re
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from ai.monitor import Monitor
from game.assignment import report
from game.assignment.marking import CALL_SECONDS, FileMarks, PartMarker
from game.assignment.parts import PARAMETERS, STARTER_NAME
from game.assignment.server import AssignmentServer
from game.errors import InputError
from game.marking.classroom.students_copy import StudentsCopy
from game.marking.files import FileText, imported_by_another
from game.marking.report import Report
from game.marking.running.process import NoAnswerError, StudentProcess
from game.marking.running.scratch import copy_of_program, without_folder
from game.marking.submission import MOST_FILES
from game.readers.programs import read_program
from game.words import listed

DEFINITION = re.compile(rf"^def\s+({'|'.join(PARAMETERS)})\b", re.MULTILINE)


class MarkOptions(NamedTuple):
    strict: bool = False
    seconds: float = CALL_SECONDS  # for one call
    file: str = ""  # of a student's files, the one to mark
    program: str = ""  # how our own program is started


def mark_file(path: Path, options: MarkOptions, monitor: Monitor) -> FileMarks:
    """In a scratch copy. Raises `InputError` if the file does not load."""
    with copy_of_program(path) as copy:
        try:
            return _mark(copy, options, monitor)
        except InputError as error:
            raise InputError(without_folder(str(error), copy.parent)) from None


def _mark(path: Path, options: MarkOptions, monitor: Monitor) -> FileMarks:
    with StudentProcess(AssignmentServer, path, options.seconds) as process:
        process.monitor = monitor
        process.start()
        try:
            return PartMarker(process, options.strict).marks()
        except NoAnswerError as error:
            raise InputError(f"{path.name} {error} while loading") from None


def mark_copy(copy: StudentsCopy, options: MarkOptions, monitor: Monitor) -> Report:
    """Raises `InputError` unless all the files that might be the answer pass the same parts."""
    paths = _files_to_mark(copy.programs(options.file))
    if len(paths) > MOST_FILES:
        raise InputError(f"it holds {len(paths)} programs. Say which to mark with --file")
    marked: dict[Path, FileMarks] = {}
    errors: dict[Path, InputError] = {}
    for path in paths:
        try:
            marked[path] = _mark(path, options, monitor)
        except InputError as error:
            if len(paths) == 1:
                raise
            errors[path] = error
    helpers = _helpers_among(paths, marked)
    outcomes = [
        f"{copy.name_of(path)} does not load ({error})"
        for path, error in errors.items()
        if path not in helpers
    ]
    marked = {path: marks for path, marks in marked.items() if path not in helpers} or marked
    # A starter that was handed in beside the student's work is no second answer.
    answers = {path: marks for path, marks in marked.items() if not marks.is_untouched} or marked
    if outcomes or len({frozenset(marks.faults) for marks in answers.values()}) > 1:
        outcomes += [f"{copy.name_of(path)} scores {each.score}" for path, each in answers.items()]
        raise InputError(f"{listed(outcomes, most=MOST_FILES)}. Say which to mark with --file")
    path, marks = next(iter(answers.items()))
    return report.of_marks(marks, options.program).about(str(path))


def _files_to_mark(programs: Sequence[Path]) -> list[Path]:
    """Those that may hold the student's functions."""
    holders = [path for path in programs if _may_hold_a_part(path)]
    if not holders:
        names = listed(path.name for path in programs)
        raise InputError(f"none of {listed(PARAMETERS, 'or')} is defined in {names}")
    return holders


def _helpers_among(paths: Sequence[Path], marked: dict[Path, FileMarks]) -> set[Path]:
    """A file is a helper if another imports it, and passes every part that the helper does.

    A file that imports another and passes less may be only the student's test of it.
    """
    files = {path: FileText(path, "") for path in paths}
    helpers = set()
    for path, (importer, marks) in product(paths, marked.items()):
        passes_as_much = path not in marked or marks.faults.keys() <= marked[path].faults.keys()
        pair = [files[path], files[importer]]
        if path != importer and passes_as_much and imported_by_another(files[path], pair):
            helpers.add(path)
    return helpers


def _may_hold_a_part(path: Path) -> bool:
    try:
        return path.name == STARTER_NAME or bool(DEFINITION.search(read_program(path)))
    except InputError:  # we cannot tell, so it must not be passed over
        return True
