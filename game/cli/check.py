"""`check`: does a student's own program play every board right?"""

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ai.monitor import Monitor
from game.cli import classes, handing_back
from game.cli.arguments import Parser, read_seconds
from game.cli.output import PROGRAM, progress, say
from game.marking.check import Check
from game.marking.classroom.download import open_download
from game.marking.classroom.gradebook import Grade
from game.marking.classroom.platforms import Platform, Student, student_of
from game.marking.program import CannotCheckError
from game.marking.report import COLUMNS, CheckVerdict, Record, Report, offer_of, progress_of
from game.marking.running.process import CALL_SECONDS
from game.marking.submission import CheckOptions, check_file, check_student

NUMBER_COLUMNS = ("boards", "wrong", "seconds", "node_share")
DESCRIPTION = """Try a program on every unfinished 3x3 board, and say whether it prunes.

How to call it is worked out from its own game. The surest is a minimax(board) that gets a list of
three lists and returns (row, column). A folder or a zip is a class, as a platform gave it."""
EXAMPLES = ["check docs/minimax.py", "check docs/minimax.py --function minimax --time 5 --json"]


def _summary(records: Sequence[Record]) -> str:
    verdicts = Counter(record["verdict"] for record in records)
    return ", ".join(f"{verdicts[each]} {each}" for each in CheckVerdict)


TABLE = classes.Table(COLUMNS, NUMBER_COLUMNS, _summary)


def run(words: Sequence[str]) -> int:
    parser = Parser("check", DESCRIPTION, EXAMPLES)
    parser.option("--function", "NAME", str, "the function to call (the one that its game calls)")
    parser.option("--time", "SECONDS", read_seconds, f"the limit for one call ({CALL_SECONDS:g})")
    parser.set_defaults(function="", time=CALL_SECONDS)
    flags = classes.read_flags(parser, words, "all that hold a search")

    def check(student: Student, monitor: Monitor) -> Report:
        return check_student(student, _options(flags, in_words=False), monitor)

    if flags.is_a_class:
        with open_download(Path(flags.path), handing_back.paths_written(flags)) as download:
            platform = download.platform
            reports = classes.mark_class(download, flags, check, TABLE)
    else:
        platform = Platform.OTHER
        reports = _check_file(flags)
    points = handing_back.full_marks(flags)
    grades = [_grade(student, report, points) for student, report in reports.items()]
    handing_back.hand_back(flags, platform, grades)
    is_all_right = all(report.verdict is CheckVerdict.RIGHT for report in reports.values())
    return 0 if is_all_right else classes.NOT_ALL_RIGHT


def _options(flags: Namespace, in_words: bool) -> CheckOptions:
    in_words = in_words or bool(flags.feedback)
    return CheckOptions(flags.function, flags.file, flags.time, PROGRAM, in_words)


def _check_file(flags: Namespace) -> classes.Reports:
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
            say(classes.wrapped([*offer_of(error.adapter), ""]))
        raise
    if in_words:
        say(classes.wrapped(report.lines))
    else:
        classes.say_rows({student: report}, flags, TABLE)
    return {student: report}


def _grade(student: Student, report: Report, points: float) -> Grade:
    feedback = classes.wrapped(report.lines) + "\n"
    if report.verdict is CheckVerdict.RIGHT:
        return Grade(student, points, "It plays a right move on every board.", feedback)
    if report.verdict is CheckVerdict.WRONG:
        count = f"It is wrong on {report.record['wrong']:,} of {report.record['boards']:,} boards."
        return Grade(student, 0, f"{count} {report.hint}", feedback)
    return Grade(student, None, "It could not be checked automatically.", feedback)
