import os
import zipfile
from pathlib import Path

import pytest
from programs import write_files, zipped

from game.errors import InputError
from game.marking.running.scratch import Allowance, copy, copy_of_program, unpack


def names_in(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def unpacked(tmp_path, data, allowance=None):
    (tmp_path / "work.zip").write_bytes(data)
    unpack(tmp_path / "work.zip", tmp_path / "deep/scratch", allowance or Allowance())
    return names_in(tmp_path)


def test_a_zip_is_unpacked_only_inside_its_folder(tmp_path):
    names = ["../up.py", "a/../../../far.py", "..\\back.py", "/root.py", "src\\windows.py"]
    inside = ["a/far.py", "back.py", "root.py", "src/windows.py", "up.py"]
    found = unpacked(tmp_path, zipped(dict.fromkeys(names, "")))
    assert found == [*(f"deep/scratch/{name}" for name in inside), "work.zip"]


def test_a_link_in_a_zip_becomes_a_plain_file(tmp_path):
    link = zipfile.ZipInfo("link.py")
    link.external_attr = 0o120777 << 16
    unpacked(tmp_path, zipped({link: "../../work.zip"}))
    assert (tmp_path / "deep/scratch/link.py").read_text() == "../../work.zip"


@pytest.mark.parametrize("files", [{"large": bytes(1_000_001)}, dict.fromkeys("abcd", "")])
def test_a_zip_past_the_limit_is_refused_before_anything_is_written(tmp_path, files):
    with pytest.raises(InputError, match=r"work\.zip goes over the limit of 1 MB or 3 files"):
        unpacked(tmp_path, zipped({"first.py": ""} | files), Allowance(1, 3))
    assert names_in(tmp_path) == ["work.zip"]


def test_clutter_is_not_unpacked_and_does_not_count(tmp_path):
    clutter = ["env/Lib/a.py", "__MACOSX/._mine.py", ".git/config"]
    files = dict.fromkeys(clutter, bytes(2_000_000)) | {
        "env/pyvenv.cfg": "",
        "env/mine.py": "",
        "lib/b.py": "",
    }
    found = unpacked(tmp_path, zipped(files), Allowance(1, 3))
    assert found[:-1] == [
        f"deep/scratch/{n}" for n in ("env/mine.py", "env/pyvenv.cfg", "lib/b.py")
    ]


def with_a_password(data):
    flags = data.index(b"PK\1\2") + 8  # in the zip's table of contents
    return data[:flags] + b"\1" + data[flags + 1 :]


WHOLE = zipped({"mine.py": "print(1)\n" * 50})


@pytest.mark.parametrize(
    "data",
    [b"", b"no zip", WHOLE[:-30], WHOLE[:40] + b"\xff" * 5 + WHOLE[45:], with_a_password(WHOLE)],
    ids=range(5),
)
def test_a_zip_that_cannot_be_opened_is_named(tmp_path, data):
    with pytest.raises(InputError, match=r"cannot unpack work\.zip: it is damaged, has a password"):
        unpacked(tmp_path, data)


@pytest.mark.skipif(os.name == "nt", reason="a link needs special rights there")
def test_writing_to_the_copy_of_a_link_leaves_its_file_alone(tmp_path):
    write_files(tmp_path, {"scores.txt": "mine", "work/main.py": ""})
    (tmp_path / "work/link.txt").symlink_to(tmp_path / "scores.txt")
    copy(tmp_path / "work", tmp_path / "copy", Allowance())
    (tmp_path / "copy/link.txt").write_text("spoilt")
    assert (tmp_path / "scores.txt").read_text() == "mine"


def test_a_file_is_copied_with_what_it_names_and_not_with_a_whole_downloads_folder(tmp_path):
    large = bytes(1_000_000)
    needed = {
        "mine.py": "import zz_helper",
        "zz_helper.py": "from tools import deep\nopen('zz_book.bin')",
        "tools/deep.py": "",
        "zz_book.bin": large,
    }
    others = {"film.mp4": large, "holiday/photo.jpg": ""} | {f"{n}.txt": "" for n in range(150)}
    write_files(tmp_path, needed | others)
    with copy_of_program(tmp_path / "mine.py") as path:
        copied = names_in(path.parent)
    assert [name for name in copied if Path(name).suffix != ".txt"] == sorted(needed)
    assert (len(copied), path.parent.exists()) == (104, False)


def test_a_helper_is_read_however_its_editor_saved_it(tmp_path):
    write_files(tmp_path, {"mine.py": "import helper", "helper.py": "X = 'é'\r\n".encode("utf-16")})
    with copy_of_program(tmp_path / "mine.py") as path:
        assert path.with_name("helper.py").read_text(encoding="utf-8") == "X = 'é'\n"
