"""Who handed in what. No program runs here."""

import pytest
from programs import write_files, zipped

from game.errors import InputError
from game.marking.classroom.download import open_download
from game.marking.classroom.students_copy import StudentsCopy

FIRST, SECOND = "2031-02-03-09-00-00", "2031-02-03-17-30-59"
GRADESCOPE_LIST = """---
submission_71:
  :submitters:
  - :name: Student A
    :sid: '0042'
    :email: a@example.org
  - :name: 'Student O''B'
    :sid:
  :created_at: 2031-02-03 09:00:00.000000000 Z
  :history:
  - :name: Not A Student
    :submitters:
    - :name: Nor This
"""
# For each: the files, the platform, and each student's name, id, lateness and files.
DOWNLOADS = {
    "canvas": (
        [
            "studenta_101_9001_main-1.py",
            "studenta_101_9002_my_rules-2.py",
            "studentb_LATE_102_9003_2_final.py",
            "studentc_103_link.html",
            "studentd_LATE_104_text.html",
            "studenta_105_9004_main.py",
        ],
        "Canvas",
        [
            ("studenta", "101", False, ["main.py", "my_rules.py"]),
            ("studenta", "105", False, ["main.py"]),
            ("studentb", "102", True, ["2_final.py"]),
            ("studentc", "103", False, ["link.html"]),
            ("studentd", "104", True, ["text.html"]),
        ],
    ),
    "canvas, with one name twice": (
        ["a_1_900_ai.py", "a_1_1000_ai-1.py", "b_2_1001_part-1.py", "b_2_1002_part-2.py"],
        "Canvas",
        [
            ("a", "1", False, ["ai.py", "earlier_ai.py"]),
            ("b", "2", False, ["part-1.py", "part.py"]),
        ],
    ),
    "moodle": (
        [
            "Élève A_11_assignsubmission_file_/src/main.py",
            "Élève A_11_assignsubmission_onlinetext_/onlinetext.html",
            "Student B_12_assignsubmission_file/main-1.py",
            "Student C_13_assignsubmission_onlinetext/onlinetext.html",
        ],
        "Moodle",
        [
            ("Student B", "12", None, ["main-1.py"]),
            ("Student C", "13", None, ["onlinetext.html"]),
            ("Élève A", "11", None, ["onlinetext.html", "src/main.py"]),
        ],
    ),
    "moodle, flat": (
        ["Student A_11_assignsubmission_file_my_ai.py", "Student A_11_assignsubmission_file_b.py"],
        "Moodle",
        [("Student A", "11", None, ["b.py", "my_ai.py"])],
    ),
    "blackboard": (
        {
            f"Lab_2_a_1_attempt_{FIRST}.txt": "",
            f"Lab_2_a_1_attempt_{FIRST}_old.py": "",
            f"Lab_2_a_1_attempt_{SECOND}.txt": "Name: Student A (a_1)\r\nAssignment: Lab 2",
            f"Lab_2_a_1_attempt_{SECOND}_my_ai.py": "",
            f"Lab_2_b_1_attempt_{FIRST}.txt": "",
        },
        "Blackboard",
        [("Student A", "a_1", None, ["my_ai.py"]), ("b_1", "b_1", None, ["receipt.txt"])],
    ),
    "gradescope": (
        {
            "assignment_5_export/submission_71/main.py": "",
            "assignment_5_export/submission_72/main.py": "",
            "assignment_5_export/submission_metadata.yml": GRADESCOPE_LIST,
        },
        "Gradescope",
        [
            ("Student A", "0042", None, ["main.py"]),
            ("Student O'B", "71", None, ["main.py"]),
            ("submission_72", "72", None, ["main.py"]),
        ],
    ),
    "anything else": (
        {"a.py": "", "b/x.py": "", "c.zip": zipped({"y.py": ""}), "d.pdf": "", ".e.py": ""},
        "other",
        [
            ("a", "", None, ["a.py"]),
            ("b", "", None, ["x.py"]),
            ("c", "", None, ["c.zip/y.py"]),
            ("d", "", None, ["d.pdf"]),
        ],
    ),
    "work that is kept in a virtual environment": (
        [
            "a/pyvenv.cfg",
            "a/ai.py",
            "a/bin/x.py",
            "b/t_1_1_in.txt",
            "b/t_2_1_in.txt",
            "env/pyvenv.cfg",
        ],
        "other",
        [
            ("a", "", None, ["ai.py", "pyvenv.cfg"]),
            ("b", "", None, ["t_1_1_in.txt", "t_2_1_in.txt"]),
        ],
    ),
    "names that only look like Canvas's": (
        ["lab_1_2_a.py", "lab_1_2_b.py"],
        "other",
        [("lab_1_2_a", "", None, ["lab_1_2_a.py"]), ("lab_1_2_b", "", None, ["lab_1_2_b.py"])],
    ),
    "a file added by hand": (
        ["a_1_900_ai.py", "b_2_901_ai.py", "emailed.py", "notes.txt"],
        "Canvas",
        [
            ("a", "1", False, ["ai.py"]),
            ("b", "2", False, ["ai.py"]),
            ("emailed", "", None, ["emailed.py"]),
        ],
    ),
}


def files_of(student, folder):
    folder.mkdir()
    StudentsCopy(student, folder)
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


@pytest.mark.parametrize("packing", ["folder", "zip", "zip of a folder"])
@pytest.mark.parametrize("case", DOWNLOADS)
def test_each_student_is_found_with_their_files_under_their_own_names(tmp_path, case, packing):
    files, platform, expected = DOWNLOADS[case]
    files = files if isinstance(files, dict) else dict.fromkeys(files, "")
    path = tmp_path / "Download.ZIP"
    if packing == "folder":
        write_files(path, files)
    else:
        top = "week 3/" if packing == "zip of a folder" else ""
        path.write_bytes(zipped({top + name: content for name, content in files.items()}))
    with open_download(path) as download:
        found = [
            (student.name, student.id, student.late, files_of(student, tmp_path / str(number)))
            for number, student in enumerate(download.students)
        ]
    assert (download.platform, found) == (platform, expected)


def test_of_two_uploads_with_one_name_the_later_takes_it(tmp_path):
    write_files(tmp_path / "class", {"a_1_900_ai.py": "old", "a_1_1000_ai-1.py": "new"})
    with open_download(tmp_path / "class") as download:
        files_of(download.students[0], tmp_path / "copy")
    assert (tmp_path / "copy/ai.py").read_text() == "new"


def test_a_folder_with_one_students_folder_is_a_class_of_one(tmp_path):
    write_files(tmp_path, {"a/main.py": "", "a/rules.py": ""})
    with open_download(tmp_path) as download:
        assert [student.name for student in download.students] == ["a"]


def test_the_lecturers_own_tables_and_feedback_are_no_students(tmp_path):
    write_files(tmp_path, {"a.py": "", "marks.csv": "", "feedback/a.txt": ""})
    with open_download(tmp_path, [tmp_path / "feedback"]) as download:
        assert [student.name for student in download.students] == ["a"]
        assert download.left_out == [tmp_path / "marks.csv"]


def test_a_whole_download_is_never_one_student(tmp_path):
    inner = zipped({"a_1_900_ai.py": "", "b_2_901_ai.py": ""})
    write_files(tmp_path / "class", {"submissions.zip": inner})
    with open_download(tmp_path / "class") as download, pytest.raises(InputError) as error:
        files_of(download.students[0], tmp_path / "copy")
    assert str(error.value) == "it holds a Canvas download of 2 students: check that alone"


def test_zips_within_zips_share_one_limit(tmp_path):
    inner = zipped(dict.fromkeys(map(str, range(1700)), ""))
    write_files(
        tmp_path / "class", {"a.zip": zipped({"1.zip": inner, "2.zip": inner, "3.zip": inner})}
    )
    with open_download(tmp_path / "class") as download, pytest.raises(InputError) as error:
        files_of(download.students[0], tmp_path / "copy")
    assert str(error.value) == "3.zip goes over the limit of 200 MB or 5,000 files"


def test_a_download_past_the_limit_or_with_nothing_in_it_is_refused(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("game.marking.classroom.download.CLASS_MEGABYTES", 1)
    write_files(
        tmp_path, {"large.zip": zipped({"a.py": bytes(1_000_001)}), "empty.zip": zipped({})}
    )
    code, _, err = cli("check", "large.zip")
    assert (code, "large.zip goes over the limit of 1 MB or 100,000 files" in err) == (2, True)
    code, _, err = cli("check", "empty.zip")
    assert (code, "empty.zip holds nothing that a student has handed in" in err) == (2, True)
