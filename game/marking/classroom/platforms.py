"""Who handed in which files, going by the names that each learning platform gives them."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError
from game.readers.files import MEGABYTE, read_text

CANVAS_NAME = re.compile(
    r"(?P<student>.*?)_(?P<late>(?:LATE|late)_)?(?P<id>[0-9]+)_"
    r"(?:(?P<attachment>[0-9]+)_(?P<file>.+)|(?P<page>(?:link|text)\.html))"
)
UPLOADED_AGAIN = re.compile(r"(?<=.)-[0-9]{1,2}(?=\.[^.]+$)")  # the -1 in helper-1.py
MOODLE_NAME = re.compile(
    r"(?P<student>.+?)_(?P<id>[0-9]+)_assignsubmission_(?P<kind>[a-z]+)(?:_(?P<file>.*))?"
)
BLACKBOARD_NAME = re.compile(
    r"(?P<who>.+_.+?)_attempt_(?P<time>[0-9]{4}(?:-[0-9]{2}){5})(?:_(?P<file>.+)|\.txt)"
)
BLACKBOARD_RECEIPT = re.compile(r"Name: *(.+?) *\(.*\)")
GRADESCOPE_NAME = re.compile("submission_(?P<id>[0-9]+)")
GRADESCOPE_LIST = "submission_metadata.yml"
MOST_LIST_BYTES = 100 * MEGABYTE
WHOLE_FOLDER = ""  # as an upload's name: its contents are the student's files


class Platform(StrEnum):
    CANVAS = "Canvas"
    MOODLE = "Moodle"
    BLACKBOARD = "Blackboard"
    GRADESCOPE = "Gradescope"
    OTHER = "other"


class Upload(NamedTuple):
    path: Path  # a file or a folder in the download
    name: str  # as it was on the student's computer


class Student(NamedTuple):
    name: str
    uploads: tuple[Upload, ...]
    id: str = ""
    late: bool | None = None  # only Canvas says


class NamesRead(NamedTuple):
    platform: Platform
    students: list[Student]
    others: list[Path]  # which the platform did not name


def read_names(paths: Sequence[Path]) -> NamesRead:
    """`paths` is what the download's folder holds."""
    readers = {
        Platform.MOODLE: (MOODLE_NAME, _moodle),
        Platform.BLACKBOARD: (BLACKBOARD_NAME, _blackboard),
        Platform.GRADESCOPE: (GRADESCOPE_NAME, _gradescope),
        Platform.CANVAS: (CANVAS_NAME, _canvas),
    }
    for platform, (pattern, students_in) in readers.items():
        matches = {path: match for path in paths if (match := pattern.fullmatch(path.name))}
        if matches and (platform is not Platform.CANVAS or _is_from_canvas(matches, paths)):
            others = [path for path in paths if path not in matches]
            return NamesRead(platform, students_in(matches), others)
    return NamesRead(Platform.OTHER, [], list(paths))


def student_of(path: Path) -> Student:
    """For a file or a folder that no platform has named."""
    if path.is_dir():
        return Student(path.name, (Upload(path, WHOLE_FOLDER),))
    return Student(path.stem, (Upload(path, path.name),))


Matches = Mapping[Path, re.Match[str]]


def _by_group(matches: Matches, group: str) -> dict[str, Matches]:
    groups: dict[str, dict[Path, re.Match[str]]] = defaultdict(dict)
    for path, match in matches.items():
        groups[match[group]][path] = match
    return dict(groups)


def _is_from_canvas(matches: Matches, paths: Sequence[Path]) -> bool:
    """People also choose names such as lab_1_2_mine.py, which must not make two students one."""
    for own in _by_group(matches, "id").values():
        attachments = [match["attachment"] for path, match in own.items() if path.is_file()]
        attachments = [each for each in attachments if each]
        names = {match["student"] for match in own.values()}
        if len(names) > 1 or len(set(attachments)) < len(attachments):
            return False
    return 2 * len(matches) >= len(paths)


def _canvas(matches: Matches) -> list[Student]:
    students = []
    for user_id, own in _by_group(matches, "id").items():
        uploads: dict[str, Upload] = {}
        for path in sorted(own, key=lambda each: -int(own[each]["attachment"] or 0)):
            # If two uploads had one name, the later takes it. The earlier is kept beside it.
            uploaded = own[path]["file"] or own[path]["page"]
            names = [original_name(uploaded), uploaded, f"earlier_{uploaded}", path.name]
            name = next(each for each in names if each.casefold() not in uploads)
            uploads[name.casefold()] = Upload(path, name)
        first = next(iter(own.values()))
        late = any(match["late"] for match in own.values())
        students.append(Student(first["student"], tuple(uploads.values()), user_id, late))
    return students


def original_name(uploaded: str) -> str:
    return UPLOADED_AGAIN.sub("", uploaded)


def _moodle(matches: Matches) -> list[Student]:
    students = []
    for participant, own in _by_group(matches, "id").items():
        uploads = tuple(Upload(path, match["file"] or WHOLE_FOLDER) for path, match in own.items())
        students.append(Student(next(iter(own.values()))["student"], uploads, participant))
    return students


def _blackboard(matches: Matches) -> list[Student]:
    groups = _by_group(matches, "who")
    # The task's name and the student's number may both hold a _, but the task is the same for all.
    task = next(iter(groups)).rpartition("_")[0]
    while task and not all(who.startswith(f"{task}_") for who in groups):
        task = task.rpartition("_")[0]
    students = []
    for who, own in groups.items():
        number = who.removeprefix(f"{task}_")
        attempts = _by_group(own, "time")
        last = attempts[max(attempts)]
        uploads = [Upload(path, match["file"]) for path, match in last.items() if match["file"]]
        receipts = [path for path, match in last.items() if not match["file"]]
        name = _name_on_receipt(receipts[0]) if receipts else ""
        uploads = uploads or [Upload(receipts[0], "receipt.txt")]
        students.append(Student(name or number, tuple(uploads), number))
    return students


def _name_on_receipt(path: Path) -> str:
    with suppress(InputError):
        if match := BLACKBOARD_RECEIPT.match(read_text(str(path), MEGABYTE)):
            return match[1]
    return ""


def _gradescope(matches: Matches) -> list[Student]:
    """A group hands in once, and each of its members gets a row."""
    submitters = _submitters(next(iter(matches)).with_name(GRADESCOPE_LIST))
    students = []
    for path, match in matches.items():
        for person in submitters.get(path.name) or [{}]:
            name = person.get("name") or path.name
            uploads = (Upload(path, WHOLE_FOLDER),)
            students.append(Student(name, uploads, person.get("sid") or match["id"]))
    return students


def _submitters(path: Path) -> dict[str, list[dict[str, str]]]:
    """From Gradescope's list. Deeper lines, about earlier tries and their results, are left out."""
    if not path.is_file():
        return {}
    submitters: dict[str, list[dict[str, str]]] = {}
    people: list[dict[str, str]] = []
    is_about_people = False
    for line in read_text(str(path), MOST_LIST_BYTES).split("\n"):
        if heading := re.fullmatch(r"(submission_[0-9]+): *", line):
            people = submitters[heading[1]] = []
        elif section := re.match(r"  :(\w+):", line):
            is_about_people = section[1] == "submitters"
        elif is_about_people and (field := re.fullmatch(r"  ([- ]) :(\w+): *(.*)", line)):
            dash, key, value = field.groups()
            if dash == "-" or not people:
                people.append({})
            people[-1][key] = _unquoted(value.strip())
    return submitters


def _unquoted(value: str) -> str:
    if value.startswith("'"):
        return value[1:-1].replace("''", "'")
    return value.removeprefix('"').removesuffix('"')
