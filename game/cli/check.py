"""`check`: does a student's own program play every board right?"""

import io
import sys
import textwrap
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path

from ai.monitor import Monitor
from game.cli import handing_back
from game.cli.arguments import Parser, read_seconds
from game.cli.output import PROGRAM, complain, progress, progress_bar, say, say_json, say_table
from game.errors import InputError
from game.marking.check import Check
from game.marking.classroom.download import Download, is_a_class, open_download
from game.marking.classroom.gradebook import BYTE_ORDER_MARK, Grade, csv_table, printable
from game.marking.classroom.platforms import Platform, Student, student_of
from game.marking.classroom.together import mark_all
from game.marking.files import import_among
from game.marking.program import CannotCheckError
from game.marking.report import COLUMNS, CheckVerdict, Record, Report, offer_of, progress_of
from game.marking.running.process import CALL_SECONDS
from game.marking.submission import CheckOptions, check_file, check_student
from game.readers.programs import is_program
from game.words import listed

NOT_ALL_RIGHT = 1  # the exit code
TEXT_WIDTH = 88
STUDENT_COLUMNS = ("student", "id", "late")
NUMBER_COLUMNS = ("boards", "wrong", "seconds", "node_share")
DESCRIPTION = """Try a program on every unfinished 3x3 board, and say whether it prunes.

How to call it is worked out from its own game. The surest is a minimax(board) that gets a list of
three lists and returns (row, column). A folder or a zip is a class, as a platform gave it."""
EXAMPLES = ["check docs/minimax.py", "check docs/minimax.py --function minimax --time 5 --json"]

Reports = Mapping[Student, Report]


def run(words: Sequence[str]) -> int:
    parser = Parser("check", DESCRIPTION, EXAMPLES)
    parser.add_argument("path", metavar="FILE|FOLDER", help="a .py file or notebook, or a class")
    parser.option("--function", "NAME", str, "the function to call (the one that its game calls)")
    parser.option("--file", "NAME", str, "in a class, the file to mark (all that hold a search)")
    parser.option("--time", "SECONDS", read_seconds, f"the limit for one call ({CALL_SECONDS:g})")
    parser.switch("--csv", "print the table as CSV")
    parser.output_options()
    handing_back.add_options(parser)
    parser.set_defaults(function="", file="", time=CALL_SECONDS)
    flags = parser.read(words)
    if flags.csv and flags.json:
        parser.error("--csv does not go with --json")
    path = Path(flags.path)
    if flags.path and is_a_class(path):
        with open_download(path, handing_back.paths_written(flags)) as download:
            platform = download.platform
            reports = _check_class(download, flags)
    elif is_program(path):
        if flags.file:
            parser.error("--file chooses among a student's files, so it needs a folder or a zip")
        platform = Platform.OTHER
        reports = _check_file(flags)
    else:
        raise InputError(
            f"{flags.path} is not a .py file, a notebook, a folder or a zip, as in: check mine.py"
        )
    points = handing_back.full_marks(flags)
    grades = [_grade(student, report, points) for student, report in reports.items()]
    handing_back.hand_back(flags, platform, grades)
    is_all_right = all(report.verdict is CheckVerdict.RIGHT for report in reports.values())
    return 0 if is_all_right else NOT_ALL_RIGHT


def _options(flags: Namespace, in_words: bool) -> CheckOptions:
    in_words = in_words or bool(flags.feedback)
    return CheckOptions(flags.function, flags.file, flags.time, PROGRAM, in_words)


def _check_file(flags: Namespace) -> Reports:
    student = student_of(Path(flags.path))
    handing_back.refuse_before_the_work(flags, [student])
    in_words = not (flags.json or flags.csv)
    checks: list[Check] = []

    def describe(monitor: Monitor) -> str:
        return progress_of(checks[-1]) if checks else f"loading {Path(flags.path).name}"

    try:
        with progress(describe) as monitor:
            report = check_file(flags.path, _options(flags, in_words), monitor, checks.append)
    except CannotCheckError as error:
        if error.adapter and in_words:
            say(_wrapped([*offer_of(error.adapter), ""]))
        raise
    if in_words:
        say(_wrapped(report.lines))
    else:
        _say_rows({student: report}, flags)
    return {student: report}


def _check_class(download: Download, flags: Namespace) -> Reports:
    students = download.students
    handing_back.refuse_before_the_work(flags, students)
    _warn_about(download)
    options = _options(flags, in_words=False)
    done: dict[Student, Report] = {}

    def check(student: Student, monitor: Monitor) -> Report:
        report = check_student(student, options, monitor)
        return report.about(download.shown(Path(report.file)))

    try:
        with (
            progress(lambda _: progress_bar(len(done), len(students), "checked")) as monitor,
            closing(mark_all(students, check, monitor.pulse)) as finished,
        ):
            for student, report in finished:
                done[student] = report
    finally:  # after Ctrl-C too
        in_order = {student: done[student] for student in students if student in done}
        _say_rows(in_order, flags)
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


def _grade(student: Student, report: Report, points: float) -> Grade:
    feedback = _wrapped(report.lines) + "\n"
    if report.verdict is CheckVerdict.RIGHT:
        return Grade(student, points, "It plays a right move on every board.", feedback)
    if report.verdict is CheckVerdict.WRONG:
        count = f"It is wrong on {report.record['wrong']:,} of {report.record['boards']:,} boards."
        return Grade(student, 0, f"{count} {report.hint}", feedback)
    return Grade(student, None, "It could not be checked automatically.", feedback)


def _say_rows(reports: Reports, flags: Namespace) -> None:
    records = []
    for student, report in reports.items():
        who = {"student": student.name, "id": student.id, "late": student.late}
        records.append(report.record | who)
    if flags.json:
        for record in records:
            say_json(record)
    elif flags.csv:
        _say_csv(records)
    else:
        _say_table(records)


def _say_csv(records: Sequence[Record]) -> None:
    columns = [*COLUMNS, *STUDENT_COLUMNS]
    rows = [[_cell(record[key]) for key in columns] for record in records]
    table = csv_table([columns, *rows]).removesuffix("\n")
    if not table.isascii() and not sys.stdout.isatty():
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        table = BYTE_ORDER_MARK + table
    say(table)


def _say_table(records: Sequence[Record]) -> None:
    columns = [key for key in COLUMNS if key != "hint"]
    for key in STUDENT_COLUMNS:
        if any(record[key] not in ("", None) for record in records):
            columns.append(key)
    columns.append("hint")  # the long one goes last
    rows = [[_cell(record[key]) for key in columns] for record in records]
    left = [number for number, key in enumerate(columns) if key not in NUMBER_COLUMNS]
    say_table([columns, *rows], left)
    verdicts = Counter(record["verdict"] for record in records)
    say(f"\n{', '.join(f'{verdicts[each]} {each}' for each in CheckVerdict)}")


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.2f}" if isinstance(value, float) else printable(str(value))


def _wrapped(lines: Iterable[str]) -> str:
    """Code keeps its lines. It is indented, or has several."""
    wrapped = []
    for line in lines:
        if not line.startswith(" ") and "\n" not in line:
            line = textwrap.fill(line, TEXT_WIDTH, break_on_hyphens=False, break_long_words=False)
        wrapped.append(line)
    return "\n".join(wrapped)
