"""A class's download, as a folder or a zip."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError
from game.marking.classroom.platforms import (
    GRADESCOPE_LIST,
    Platform,
    Student,
    read_names,
    student_of,
)
from game.marking.running.scratch import (
    Allowance,
    contents,
    is_environment,
    is_zip,
    may_hold_a_program,
    scratch_folder,
    unpack,
)
from game.readers.programs import is_program

CLASS_MEGABYTES = 2_000
CLASS_FILES = 100_000
TABLES = {".csv", ".xlsx", ".ods"}  # a lecturer's own, such as the marks of an earlier run


class Download(NamedTuple):
    platform: Platform
    students: list[Student]
    left_out: list[Path]  # files that are nobody's
    folder: Path  # where it is, which for a zip is a scratch folder
    name: Path  # as the user gave it

    def shown(self, path: Path) -> str:
        """A path in it as the user knows it, such as submissions.zip/mine.py."""
        return str(self.name / path.relative_to(self.folder))


def is_a_class(path: Path) -> bool:
    return path.is_dir() or is_zip(path)


@contextmanager
def open_download(path: Path, our_own: Collection[Path] = ()) -> Iterator[Download]:
    """`our_own` is what this command writes, which is no student even if it lies among them."""
    with scratch_folder() as scratch:
        folder = path
        if is_zip(path):
            folder = scratch
            unpack(path, folder, Allowance(CLASS_MEGABYTES, CLASS_FILES))
        ours = {each.resolve() for each in our_own}
        paths = contents(_folder_of_students(folder, is_zip(path)))
        platform, students, others = read_names([e for e in paths if e.resolve() not in ours])
        left_out = []
        for other in others:
            if _may_be_a_student(other, platform):
                students.append(student_of(other))
            elif other.name != GRADESCOPE_LIST:
                left_out.append(other)
        if not students:
            raise InputError(f"{path} holds nothing that a student has handed in")
        yield Download(platform, students, left_out, folder, path)


def _may_be_a_student(path: Path, platform: Platform) -> bool:
    if is_environment(path) and not any(map(is_program, contents(path))):
        return False
    if platform is Platform.OTHER:
        return path.suffix.lower() not in TABLES or path.is_dir()
    return may_hold_a_program(path)


def _folder_of_students(folder: Path, is_from_a_zip: bool) -> Path:
    """Gradescope puts one more folder around them, and so does whoever zips a folder."""
    paths = contents(folder)
    inner = [path for path in paths if may_hold_a_program(path)]
    if read_names(paths).platform is not Platform.OTHER or len(inner) != 1 or not inner[0].is_dir():
        return folder
    deeper = _folder_of_students(inner[0], is_from_a_zip=False)
    if read_names(contents(deeper)).platform is not Platform.OTHER:
        return deeper
    return inner[0] if is_from_a_zip and len(paths) == 1 else folder
