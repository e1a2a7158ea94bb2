from pathlib import Path

import pytest

from game.marking.classroom.gradebook import Grade, feedback_paths, gradebook
from game.marking.classroom.platforms import Platform, Student


def grade(name, score, number="7"):
    return Grade(Student(name, (), number), score, "", "")


@pytest.mark.parametrize("platform", [Platform.BLACKBOARD, Platform.GRADESCOPE, Platform.OTHER])
def test_other_downloads_get_a_plain_table_in_which_no_verdict_is_no_score(platform):
    grades = [grade("a", 10.0), grade("b", 0), grade("c, d", None, "")]
    assert gradebook(platform, grades, "Lab") == b'student,id,score\na,7,10\nb,7,0\n"c, d",,\n'


@pytest.mark.parametrize("platform", Platform)
@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1"])
def test_a_name_is_never_a_formula(platform, name):
    row = gradebook(platform, [grade(name, 1)], "Lab").decode().splitlines()[1]
    assert f"'{name.replace(chr(9), ' ')}" in row.split(",")


def test_accents_are_written_so_that_excel_reads_them():
    table = gradebook(Platform.OTHER, [grade("Élève", 1)], "Lab")
    assert table == "student,id,score\nÉlève,7,1\n".encode("utf-8-sig")


def test_each_student_gets_a_file_of_their_own_inside_the_folder():
    people = [("A B", "1"), ("a b", "2"), ("c", ""), ("c", ""), ("../d", ""), ("nul", ""), ("", "")]
    paths = feedback_paths(Path("back"), [Student(name, (), number) for name, number in people])
    names = ["A B_1", "a b_2", "c", "c_2", "_d", "_nul", "_"]
    assert paths == [Path("back", f"{name}.txt") for name in names]
