"""Checking one file, or all that one student handed in."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ai.monitor import Monitor
from game.errors import InputError, cause_of, unexpected
from game.marking import report
from game.marking.check import Check
from game.marking.classroom.platforms import Student
from game.marking.classroom.students_copy import StudentsCopy
from game.marking.files import files_to_check
from game.marking.program import CannotCheckError, Program
from game.marking.report import CheckVerdict, Report
from game.marking.running.scratch import copy_of_program, scratch_folder, without_folder
from game.marking.verdict import settled_check
from game.words import listed

MOST_FILES = 12  # of one submission that are run


class CheckOptions(NamedTuple):
    function: str  # empty if it is to be found
    file: str  # likewise
    seconds: float  # for one call
    command: str  # how our own program is started
    in_words: bool  # whether the report's text is needed, as well as its row


def check_file(
    name: str, options: CheckOptions, monitor: Monitor, on_start: Callable[[Check], None]
) -> Report:
    """Raises `InputError` if the file is unusable."""
    with copy_of_program(Path(name)) as path:
        found = _check(path, options, monitor, on_start)
    return found.about(name).reworded(lambda text: without_folder(text, path.parent))


def _check(
    path: Path,
    options: CheckOptions,
    monitor: Monitor,
    on_start: Callable[[Check], None] = lambda _: None,
) -> Report:
    with Program(path, options.function, options.seconds) as program:
        program.monitor = monitor
        program.start()
        program.find()
        check = settled_check(program, on_start)
        return report.of_check(check, options.command if options.in_words else None)


def check_student(student: Student, options: CheckOptions, monitor: Monitor) -> Report:
    return report_on_student(
        student, lambda copy: _check_copy(copy, options, monitor), report.unusable
    )


def report_on_student(
    student: Student, mark: Callable[[StudentsCopy], Report], unusable: Callable[[str], Report]
) -> Report:
    """Whatever goes wrong, the student gets a row. It names a file in the download."""
    path = student.uploads[0].path
    with scratch_folder() as folder:
        try:
            copy = StudentsCopy(student, folder)
            found = mark(copy)
            if found.file:
                path = copy.original_of(Path(found.file))
        except InputError as error:
            found = unusable(str(error))
        except OSError as error:
            found = unusable(f"cannot copy it: {cause_of(error)}")
        except Exception as error:
            found = unusable(str(unexpected(error, "the check")))
    return found.about(str(path)).reworded(lambda text: without_folder(text, folder))


def _check_copy(copy: StudentsCopy, options: CheckOptions, monitor: Monitor) -> Report:
    checked, only_loaded = files_to_check(copy.programs(options.file), options.function)
    if len(checked) > MOST_FILES:
        raise InputError(
            f"it holds {len(checked)} programs, such as {copy.name_of(checked[0])}. "
            "Say which to mark with --file"
        )
    reports = {}
    for path in checked:
        try:
            reports[copy.name_of(path)] = _check(path, options, monitor)
        except InputError as error:
            adapter = error.adapter if isinstance(error, CannotCheckError) else ""
            reports[copy.name_of(path)] = report.unusable(str(error), adapter)
    for path in only_loaded[:MOST_FILES]:
        try:
            with Program(path, options.function, options.seconds) as program:
                program.monitor = monitor
                program.start()
        except InputError as error:
            reports[copy.name_of(path)] = report.unusable(str(error))
    return _one_report(reports)


def _one_report(reports: dict[str, Report]) -> Report:
    """From those of a submission's files, by their names."""
    first, *others = reports.values()
    if not others:
        return first
    verdicts = {each.verdict for each in reports.values()}
    if len(verdicts) == 1 and first.verdict is not CheckVerdict.UNUSABLE:
        return _without_what_differs(first, others)
    reasons = [each.hint for each in reports.values() if each.verdict is CheckVerdict.UNUSABLE]
    sentences = [f"{reason}." for reason in dict.fromkeys(reasons)]
    if len(verdicts) > 1:
        each_file = [f"{name} is {each.verdict}" for name, each in reports.items()]
        sentences.insert(0, f"{listed(each_file, most=2 * MOST_FILES)}.")
        sentences.append("Say which to mark with --file.")
    return report.unusable(" ".join(sentences))


def _without_what_differs(first: Report, others: Sequence[Report]) -> Report:
    """If only one of two right files prunes, we do not know whether the student's does."""
    if all(each.record["prunes"] == first.record["prunes"] for each in others):
        return first
    return first._replace(record=first.record | {"prunes": None, "node_share": None})
