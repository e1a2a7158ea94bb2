"""What goes back: a table that the platform imports, and a file of feedback for each student."""

import csv
import html
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.marking.classroom.platforms import Platform, Student

BYTE_ORDER_MARK = "\ufeff"  # Excel reads accents rightly only as UTF-8, and only after this mark
NEVER_MODIFIED = "-"  # as Moodle writes it. Moodle then keeps a grade that it already has.
NOT_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*]')
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?", re.IGNORECASE)
LONGEST_FILE_NAME = 60  # in characters, each of which may take four bytes


class Grade(NamedTuple):
    student: Student
    score: float | None  # None is left blank, for a person to fill in
    comment: str  # one line
    feedback: str


def csv_table(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_as_text, row) for row in rows)
    return text.getvalue()


def printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def _as_text(cell: str) -> str:
    """A spreadsheet would take a cell that starts with one of these for a formula."""
    cell = printable(cell)
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) and cell != NEVER_MODIFIED
    return f"'{cell}" if is_formula else cell


def can_import(platform: Platform, student: Student) -> bool:
    """These two know a student only by the number that they gave."""
    return bool(student.id) or platform not in (Platform.CANVAS, Platform.MOODLE)


def gradebook(platform: Platform, grades: Sequence[Grade], title: str) -> bytes:
    if platform is Platform.CANVAS:
        # Canvas takes every further column as an assignment.
        rows = [["Student", "ID", "Section", title]]
    elif platform is Platform.MOODLE:
        rows = [["Identifier", "Full name", "Grade", "Last modified (grade)", "Feedback comments"]]
    else:
        rows = [["student", "id", "score"]]
    rows += [_row(platform, grade) for grade in grades if can_import(platform, grade.student)]
    table = csv_table(rows)
    return (table if table.isascii() else BYTE_ORDER_MARK + table).encode()


def _row(platform: Platform, grade: Grade) -> list[str]:
    student = grade.student
    score = "" if grade.score is None else f"{grade.score:.10g}"
    if platform is Platform.CANVAS:
        return [student.name, student.id, "", score]
    if platform is Platform.MOODLE:
        comment = html.escape(grade.comment, quote=False)  # Moodle shows it as HTML
        return [f"Participant {student.id}", student.name, score, NEVER_MODIFIED, comment]
    return [student.name, student.id, score]


def feedback_paths(folder: Path, students: Sequence[Student]) -> list[Path]:
    """One for each, in their order. Two who share a name are told apart by their numbers."""
    names = [_file_name(student.name) for student in students]
    counts = Counter(name.casefold() for name in names)
    paths: dict[str, Path] = {}
    for name, student in zip(names, students, strict=True):
        if counts[name.casefold()] > 1 and student.id:
            name = f"{name}_{_file_name(student.id)}"
        unique = name
        copies = 1
        while unique.casefold() in paths:
            copies += 1
            unique = f"{name}_{copies}"
        paths[unique.casefold()] = folder / f"{unique}.txt"
    return list(paths.values())


def _file_name(name: str) -> str:
    """One that every system allows, and that does not hide the file."""
    name = NOT_IN_A_FILE_NAME.sub("_", printable(name))[:LONGEST_FILE_NAME].strip(" .")
    if not name or WINDOWS_DEVICE.fullmatch(name):
        return f"_{name}"
    return name
