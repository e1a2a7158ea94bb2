"""What `check` and `mark` share: their flags, working through a class, and printing its rows."""

import io
import sys
import textwrap
from argparse import Namespace
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ai.monitor import Monitor
from game.cli import handing_back
from game.cli.arguments import Parser
from game.cli.output import complain, progress, progress_bar, say, say_json, say_table
from game.errors import InputError
from game.marking.classroom.download import Download, is_a_class
from game.marking.classroom.gradebook import BYTE_ORDER_MARK, csv_table, printable
from game.marking.classroom.platforms import Platform, Student
from game.marking.classroom.together import mark_all
from game.marking.files import import_among
from game.marking.report import Record, Report
from game.readers.programs import is_program
from game.words import listed

NOT_ALL_RIGHT = 1  # the exit code
TEXT_WIDTH = 88
STUDENT_COLUMNS = ("student", "id", "late")

Reports = Mapping[Student, Report]


class Table(NamedTuple):
    """How a command's records are printed, one row for each student."""

    columns: Sequence[str]
    number_columns: Sequence[str]
    summary: Callable[[Sequence[Record]], str]  # the line under it
    row_of: Callable[[Record], Record] = dict


def read_flags(parser: Parser, words: Sequence[str], usual_files: str) -> Namespace:
    """Adds the shared flags. The result also says whether the path `is_a_class`."""
    parser.add_argument("path", metavar="FILE|FOLDER", help="a .py file or notebook, or a class")
    parser.option("--file", "NAME", str, f"in a class, the file to mark ({usual_files})")
    parser.switch("--csv", "print the table as CSV")
    parser.output_options()
    handing_back.add_options(parser)
    parser.set_defaults(file="")
    flags = parser.read(words)
    if flags.csv and flags.json:
        parser.error("--csv does not go with --json")
    flags.is_a_class = bool(flags.path) and is_a_class(Path(flags.path))
    if not (flags.is_a_class or is_program(Path(flags.path))):
        example = f"{parser.command} mine.py"
        raise InputError(
            f"{flags.path} is not a .py file, a notebook, a folder or a zip, as in: {example}"
        )
    if flags.file and not flags.is_a_class:
        parser.error("--file chooses among a student's files, so it needs a folder or a zip")
    return flags


def mark_class(
    download: Download, flags: Namespace, mark: Callable[[Student, Monitor], Report], table: Table
) -> Reports:
    students = download.students
    handing_back.refuse_before_the_work(flags, students)
    _warn_about(download)
    done: dict[Student, Report] = {}
    try:
        with (
            progress(lambda _: progress_bar(len(done), len(students), "checked")) as monitor,
            closing(mark_all(students, mark, monitor.pulse)) as finished,
        ):
            for student, report in finished:
                done[student] = report.about(download.shown(Path(report.file)))
    finally:  # after Ctrl-C too
        in_order = {student: done[student] for student in students if student in done}
        say_rows(in_order, flags, table)
    return in_order


def _warn_about(download: Download) -> None:
    if download.left_out:
        names = listed(path.name for path in download.left_out)
        complain(f"warning: these are no student's, and are not checked: {names}")
    if download.platform is Platform.OTHER:
        paths = [student.uploads[0].path for student in download.students]
        if pair := import_among([path for path in paths if path.suffix == ".py"]):
            importer, imported = pair
            complain(
                f"warning: {importer.name} imports {imported.name}, but each file is one student. "
                "If they are one program, check its main file"
            )


def say_rows(reports: Reports, flags: Namespace, table: Table) -> None:
    records = []
    for student, report in reports.items():
        who = {"student": student.name, "id": student.id, "late": student.late}
        records.append(report.record | who)
    if flags.json:
        for record in records:
            say_json(record)
    elif flags.csv:
        _say_csv([table.row_of(record) for record in records], table)
    else:
        _say_table([table.row_of(record) for record in records], table)


def _say_csv(records: Sequence[Record], table: Table) -> None:
    columns = [*table.columns, *STUDENT_COLUMNS]
    rows = [[_cell(record[key]) for key in columns] for record in records]
    text = csv_table([columns, *rows]).removesuffix("\n")
    if not text.isascii() and not sys.stdout.isatty():
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        text = BYTE_ORDER_MARK + text
    say(text)


def _say_table(records: Sequence[Record], table: Table) -> None:
    columns = [key for key in table.columns if key != "hint"]
    for key in STUDENT_COLUMNS:
        if any(record[key] not in ("", None) for record in records):
            columns.append(key)
    columns.append("hint")  # the long one goes last
    rows = [[_cell(record[key]) for key in columns] for record in records]
    left = [number for number, key in enumerate(columns) if key not in table.number_columns]
    say_table([columns, *rows], left)
    say(f"\n{table.summary(records)}")


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.2f}" if isinstance(value, float) else printable(str(value))


def wrapped(lines: Iterable[str]) -> str:
    """Code keeps its lines. It is indented, or has several."""
    result = []
    for line in lines:
        if not line.startswith(" ") and "\n" not in line:
            line = textwrap.fill(line, TEXT_WIDTH, break_on_hyphens=False, break_long_words=False)
        result.append(line)
    return "\n".join(result)
