"""The flags with which a class's marks are written: --gradebook and --feedback."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from game.cli.arguments import Parser, read_points
from game.cli.output import complain
from game.errors import InputError, cause_of
from game.export import refuse_taken, write_export
from game.marking.classroom.gradebook import Grade, can_import, feedback_paths, gradebook
from game.marking.classroom.platforms import Platform, Student
from game.words import listed

POINTS = 10.0
TITLE = "Tic-tac-toe"


def add_options(parser: Parser) -> None:
    parser.option("--gradebook", "FILE", Path, "write a CSV file that the platform imports")
    parser.option("--points", "N", read_points, f"full marks, in the gradebook ({POINTS:g})")
    parser.option("--title", "TEXT", str, f"the name of Canvas's column ({TITLE})")
    parser.option("--feedback", "FOLDER", Path, "write each student's report into this folder")
    parser.switch("--force", "let --gradebook and --feedback replace files")


def full_marks(flags: Namespace) -> float:
    return POINTS if flags.points is None else float(flags.points)


def paths_written(flags: Namespace) -> list[Path]:
    return [path for path in (flags.gradebook, flags.feedback) if path]


def refuse_before_the_work(flags: Namespace, students: Sequence[Student]) -> None:
    paths = []
    if not flags.gradebook and (flags.points is not None or flags.title is not None):
        raise InputError("--points and --title need --gradebook")
    if flags.gradebook:
        if flags.gradebook.suffix.lower() != ".csv":
            raise InputError(f"--gradebook: {flags.gradebook} must end in .csv")
        if flags.title is not None and not flags.title.strip():
            raise InputError("--title must not be empty")
        paths.append(flags.gradebook)
    if flags.feedback:
        paths += feedback_paths(flags.feedback, students)
    if not flags.force:
        refuse_taken(paths)
    for folder in {path.parent for path in paths}:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot make the folder {folder}: {cause_of(error)}") from None


def hand_back(flags: Namespace, platform: Platform, grades: Sequence[Grade]) -> None:
    students = [grade.student for grade in grades]
    files = {}
    if flags.gradebook:
        files[flags.gradebook] = gradebook(platform, grades, flags.title or TITLE)
        if unknown := [each.name for each in students if not can_import(platform, each)]:
            complain(
                f"warning: the gradebook lacks {listed(unknown)}, as {platform} gave no number"
            )
    if flags.feedback:
        for path, grade in zip(feedback_paths(flags.feedback, students), grades, strict=True):
            # A student should not learn the paths of the lecturer's computer.
            text = grade.feedback.replace(f'"{sys.executable}"', "python")
            files[path] = text.replace(sys.executable, "python").encode(errors="replace")
    write_export(files, flags.force)
