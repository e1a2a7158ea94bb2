"""Scratch copies. A program that writes or deletes files beside itself spoils only the copy."""

import os
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from lzma import LZMAError
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from game.errors import InputError, cause_of
from game.readers.files import MEGABYTE
from game.readers.programs import is_program, read_program

CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "Thumbs.db", "desktop.ini"}
SIGNS_OF_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")
# Only these are left out of a virtual environment, since some students keep their work in one.
PARTS_OF_AN_ENVIRONMENT = {"bin", "scripts", "lib", "lib64", "library", "dlls", "include", "share"}
STUDENT_MEGABYTES = 200
STUDENT_FILES = 5_000
SMALL_FILE = MEGABYTE
MOST_SMALL_FILES = 100
# What a damaged zip, one with a password, or one packed in an unusual way may raise.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, ValueError)


class Allowance:
    """How much more may be written to a scratch folder."""

    def __init__(self, megabytes: int = STUDENT_MEGABYTES, files: int = STUDENT_FILES) -> None:
        self.limit = f"{megabytes:,} MB or {files:,} files"
        self.bytes = megabytes * MEGABYTE
        self.files = files

    def take(self, name: str, size: int, files: int = 1) -> None:
        self.bytes -= size
        self.files -= files
        if self.bytes < 0 or self.files < 0:
            raise InputError(f"{name} goes over the limit of {self.limit}")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()


def without_folder(text: str, folder: Path) -> str:
    """A message, with the paths in it as the user knows them."""
    return text.replace(f"{folder}{os.sep}", "")


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def may_hold_a_program(path: Path) -> bool:
    return path.is_dir() or is_zip(path) or is_program(path)


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name in CLUTTER


def is_environment(path: Path) -> bool:
    return any(os.path.exists(path / sign) for sign in SIGNS_OF_AN_ENVIRONMENT)


def contents(folder: Path) -> list[Path]:
    """What is no clutter, in the order of the alphabet."""
    try:
        paths = [path for path in folder.iterdir() if not _is_clutter(path.name)]
    except OSError as error:
        raise InputError(f"cannot read {folder}: {cause_of(error)}") from None
    if is_environment(folder):
        paths = [path for path in paths if path.name.lower() not in PARTS_OF_AN_ENVIRONMENT]
    return sorted(paths, key=lambda path: path.name.casefold())


def copy(path: Path, target: Path, allowance: Allowance) -> None:
    """A file or a folder. A link is copied as what it leads to, or writing would go through it."""
    try:
        if path.is_dir():
            allowance.take(path.name, 0)
            target.mkdir(parents=True, exist_ok=True)
            for each in contents(path):
                if not target.is_relative_to(each.resolve()):  # the scratch folder may lie in it
                    copy(each, target / each.name, allowance)
        elif path.is_file():
            allowance.take(path.name, path.stat().st_size)
            shutil.copyfile(path, target)
    except OSError as error:
        raise InputError(f"cannot copy {path.name}: {cause_of(error)}") from None


def unpack(path: Path, target: Path, allowance: Allowance) -> None:
    """A zip states the size of each file, so one that is too large is refused before any work."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = _wanted_members(archive)
            allowance.take(path.name, sum(each.file_size for each in members), len(members))
            target.mkdir(parents=True, exist_ok=True)
            for member in members:
                # This drops ".." and drive letters, makes no link, and stops at the stated size.
                archive.extract(member, target)
    except OSError as error:
        raise InputError(f"cannot unpack {path.name}: {cause_of(error)}") from None
    except ZIP_ERRORS:
        raise InputError(
            f"cannot unpack {path.name}: it is damaged, has a password, or is no ordinary zip"
        ) from None


def _wanted_members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    environments = set()
    for member in archive.infolist():
        member.filename = member.filename.replace("\\", "/")  # as Windows PowerShell writes them
        for path in _way_to(member):
            if path.name in SIGNS_OF_AN_ENVIRONMENT:
                environments.add(path.parent)

    def is_left_out(path: PurePosixPath) -> bool:
        is_installed = path.parent in environments and path.name.lower() in PARTS_OF_AN_ENVIRONMENT
        return is_installed or (_is_clutter(path.name) and path.name != "..")

    return [each for each in archive.infolist() if not any(map(is_left_out, _way_to(each)))]


def _way_to(member: zipfile.ZipInfo) -> list[PurePosixPath]:
    path = PurePosixPath(member.filename)
    return [path, *path.parents]


def programs_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if is_program(path) and path.is_file())


def save_as_utf8(folder: Path) -> None:
    """So that a helper is read as a file that is named is, however its editor saved it."""
    for path in programs_in(folder):
        if path.suffix == ".py":
            with suppress(InputError):  # that is said if the file is needed
                path.write_text(read_program(path), encoding="utf-8")


@contextmanager
def copy_of_program(path: Path) -> Iterator[Path]:
    """One file, with what it may need from its folder, which may be a whole Downloads folder.

    That is all that its code or its helpers' code names, and some small files besides.
    """
    texts = [read_program(path)]
    with scratch_folder() as folder:
        allowance = Allowance()
        copy(path, folder / path.name, allowance)
        others = [each for each in contents(path.parent) if each.name != path.name]
        for text in texts:  # the list grows as helpers are found
            for named in [each for each in others if _is_named(each, text)]:
                others.remove(named)
                texts += _copy_if_possible(named, folder, allowance)
        small = [each for each in others if each.is_file() and each.stat().st_size < SMALL_FILE]
        for each in small[:MOST_SMALL_FILES]:
            _copy_if_possible(each, folder, allowance)
        save_as_utf8(folder)
        yield folder / path.name


def _is_named(path: Path, code: str) -> bool:
    """As in `import helper`, `open("book.json")` or `"lib/"`."""
    name = re.escape(path.name.removesuffix(".py"))
    in_import = rf"\b(import|from)\b.*\b{name}\b"
    in_string = rf"""["'/\\]{name}(\.py)?["'/\\]"""
    return path.stem in code and bool(re.search(f"{in_import}|{in_string}", code))


def _copy_if_possible(path: Path, folder: Path, allowance: Allowance) -> list[str]:
    """Returns the code in the copy. If the program needs what is left out, it will say so."""
    target = folder / path.name
    texts = []
    with suppress(InputError):
        if not folder.is_relative_to(path.resolve()):
            copy(path, target, allowance)
        for each in programs_in(target) if target.is_dir() else [target]:
            if each.suffix == ".py":
                texts.append(read_program(each))
    return texts
