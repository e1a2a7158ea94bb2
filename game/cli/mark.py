"""`mark`: the five parts of the assignment, for one file or for a class."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from ai.monitor import Monitor
from game.assignment import report
from game.assignment.marking import CALL_SECONDS
from game.assignment.submission import MarkOptions, mark_copy, mark_file
from game.cli import classes, handing_back
from game.cli.arguments import Parser, read_seconds
from game.cli.output import PROGRAM, progress, say
from game.marking.classroom.download import open_download
from game.marking.classroom.gradebook import Grade
from game.marking.classroom.platforms import Platform, Student, student_of
from game.marking.report import Record, Report
from game.marking.submission import report_on_student

DESCRIPTION = """Mark the assignment: minimax, alphabeta, its cuts, best_move and evaluate.

For a part that fails, it shows the smallest tree or board on which it does. A folder or a zip is a
class, as a platform gave it. `assignment` writes the starter file."""
EXAMPLES = ["mark my_search.py", "mark my_search.py --time 5 --json"]


def _summary(records: Sequence[Record]) -> str:
    scores = [record["score"] for record in records if record["score"] is not None]
    words = f"{len(scores)} marked, {scores.count(report.OUT_OF)} with full marks"
    return f"{words}, {len(records) - len(scores)} unusable"


TABLE = classes.Table(report.COLUMNS, ("score", "out_of"), _summary, report.row_of)


def run(words: Sequence[str]) -> int:
    parser = Parser("mark", DESCRIPTION, EXAMPLES)
    parser.switch("--strict", "expect a cut only when alpha > beta")
    parser.option("--time", "SECONDS", read_seconds, f"the limit for one call ({CALL_SECONDS:g})")
    parser.set_defaults(time=CALL_SECONDS)
    flags = classes.read_flags(parser, words, "all that define one of the functions")
    options = MarkOptions(flags.strict, flags.time, flags.file, PROGRAM)

    def mark_student(student: Student, monitor: Monitor) -> Report:
        return report_on_student(
            student, lambda copy: mark_copy(copy, options, monitor), report.unmarked
        )

    if flags.is_a_class:
        with open_download(Path(flags.path), handing_back.paths_written(flags)) as download:
            platform = download.platform
            reports = classes.mark_class(download, flags, mark_student, TABLE)
    else:
        platform = Platform.OTHER
        reports = _mark_file(flags, options)
    points = handing_back.full_marks(flags)
    grades = [_grade(student, each, points) for student, each in reports.items()]
    handing_back.hand_back(flags, platform, grades)
    is_all_right = all(each.record["score"] == report.OUT_OF for each in reports.values())
    return 0 if is_all_right else classes.NOT_ALL_RIGHT


def _mark_file(flags: Namespace, options: MarkOptions) -> classes.Reports:
    path = Path(flags.path)
    student = student_of(path)
    handing_back.refuse_before_the_work(flags, [student])
    with progress(lambda _: f"marking {path.name}") as monitor:
        found = report.of_marks(mark_file(path, options, monitor), PROGRAM).about(flags.path)
    if flags.json or flags.csv:
        classes.say_rows({student: found}, flags, TABLE)
    else:
        say(classes.wrapped(found.lines))
    return {student: found}


def _grade(student: Student, found: Report, points: float) -> Grade:
    feedback = classes.wrapped(found.lines) + "\n"
    score = found.record["score"]
    if score is None:
        return Grade(student, None, "It could not be marked automatically.", feedback)
    comment = f"{score} of {report.OUT_OF} parts pass. {found.hint}".strip()
    return Grade(student, points * score / report.OUT_OF, comment, feedback)
