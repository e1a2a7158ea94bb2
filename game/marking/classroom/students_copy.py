"""One student's files in a scratch folder: under their own names, and with their zips opened."""

from pathlib import Path

from game.errors import InputError
from game.marking.classroom.platforms import (
    WHOLE_FOLDER,
    Student,
    original_name,
    read_names,
)
from game.marking.running.scratch import (
    Allowance,
    contents,
    copy,
    is_zip,
    may_hold_a_program,
    programs_in,
    save_as_utf8,
    unpack,
)
from game.words import listed

MOST_ZIPS_WITHIN_ZIPS = 3
OTHER_ARCHIVES = {".rar", ".7z", ".tar", ".gz", ".tgz", ".xz"}


class StudentsCopy:
    def __init__(self, student: Student, folder: Path) -> None:
        self.student = student
        self.folder = folder
        allowance = Allowance()
        for upload in student.uploads:
            target = folder / upload.name
            if upload.name in (".", "..") or (
                upload.name == WHOLE_FOLDER and upload.path.is_file()
            ):
                target = folder / upload.path.name
            copy(upload.path, target, allowance)
        for _ in range(MOST_ZIPS_WITHIN_ZIPS):
            for path in filter(is_zip, self._files()):
                self._open(path, allowance)
        self._refuse_a_whole_class()
        save_as_utf8(folder)

    def _files(self) -> list[Path]:
        return sorted(path for path in self.folder.rglob("*") if path.is_file())

    def _open(self, path: Path, allowance: Allowance) -> None:
        """The zip becomes a folder of the same name."""
        opened = path.with_name(f".{path.name}")
        unpack(path, opened, allowance)
        path.unlink()
        opened.rename(path)

    def _refuse_a_whole_class(self) -> None:
        for folder in {path.parent for path in self.folder.rglob("*")}:
            platform, students, _ = read_names(contents(folder))
            handed_in = [student.uploads[0].path for student in students]
            if sum(map(may_hold_a_program, handed_in)) > 1:
                raise InputError(
                    f"it holds a {platform} download of {len(students)} students: check that alone"
                )

    def programs(self, named: str = "") -> list[Path]:
        """At least one. With a name, as for --file, only those of that name."""
        programs = programs_in(self.folder)
        files = self._files()
        if not programs:
            names = listed(path.name for path in files) if files else "nothing"
            raise InputError(f"it holds no .py file or notebook, but {names}")
        if named:
            chosen = [path for path in programs if _has_name(path, named)]
            chosen = chosen or [path for path in programs if _has_name(path, original_name(named))]
            if not chosen:
                raise InputError(f"it holds no {named}, but {listed(map(self.name_of, programs))}")
            return chosen
        for path in files:
            if path.suffix.lower() in OTHER_ARCHIVES or is_zip(path):
                raise InputError(
                    f"{path.name} may hold its program, and cannot be opened. "
                    "Unpack it, or say which file to mark with --file"
                )
        return programs

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def original_of(self, path: Path) -> Path:
        """Where a file of the copy is in the download."""
        if not path.is_relative_to(self.folder):  # the program has imported it from elsewhere
            return self.student.uploads[0].path
        inside = path.relative_to(self.folder)
        for upload in self.student.uploads:
            if upload.name == inside.parts[0]:
                return upload.path.joinpath(*inside.parts[1:])
        for upload in self.student.uploads:
            if (upload.path / inside.parts[0]).exists():
                return upload.path / inside
        return self.student.uploads[0].path


def _has_name(path: Path, name: str) -> bool:
    """The name may begin with its folders, and may lack its suffix."""
    ending = "/" + name.replace("\\", "/").removeprefix("./").casefold()
    return any(each.as_posix().casefold().endswith(ending) for each in (path, path.with_suffix("")))
