"""./run, with a stand-in for Python that notes what it is asked to do."""

import os
import shutil
import subprocess

import pytest
from helpers import ROOT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="a shell script")

PYTHON = """#!/bin/sh
echo "$*" >>"$LOG"
case "$*" in
    *ensurepip*) [ -z "$NO_VENV" ] ;;
    *GIL_DISABLED*) [ "${0##*/}" != "$FREE_THREADED" ] ;;
    "-m venv"*) rm -rf "$4"; mkdir -p "$4/bin" "$4/site/pip"; cp "$0" "$4/bin/python" ;;
    *getsitepackages*) echo "$(dirname "$0")/../site" ;;
esac
"""


@pytest.fixture
def run(tmp_path):
    for name in ("run", "run.command", "main.py", "requirements.txt", "tests/requirements.txt"):
        (tmp_path / "clone" / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "clone" / name)
    (tmp_path / "python3").write_text(PYTHON)
    (tmp_path / "python3").chmod(0o755)

    def run(*words, script="clone/run", **variables):
        log = tmp_path / "log"
        log.write_text("")
        variables |= {"PATH": f"{tmp_path}:{os.defpath}", "LOG": str(log)}
        done = subprocess.run(
            [tmp_path / script, *words], env=variables, capture_output=True, text=True
        )
        return done.stderr if done.returncode else log.read_text()

    return run


def test_the_test_tools_are_installed_only_for_the_tests_and_only_once(run):
    first, second, tests = run(), run(), run("test")
    assert "clone/requirements.txt" in first and "tests/" not in first
    assert "pip" not in second and "tests/requirements.txt" in tests
    later = run("test") + run()
    assert "pip" not in later


def test_a_changed_list_removes_the_old_pygame_before_it_is_installed(run, tmp_path):
    first = run()
    with (tmp_path / "clone/requirements.txt").open("a") as requirements:
        requirements.write("# changed\n")
    second = run()
    assert "uninstall" not in first
    assert second.index("uninstall -qq -y pygame pygame-ce") < second.index("pip install")


def test_the_file_for_a_double_click_on_macos_starts_the_game(run):
    asked = run(script="clone/run.command")
    assert asked.endswith("clone/main.py\n")


def test_an_environment_that_lost_its_python_is_made_again(run, tmp_path):
    run()
    (tmp_path / "clone/.lab-venv/bin/python").unlink()
    asked = run()
    assert "-m venv" in asked


def test_through_a_link_it_leaves_the_links_folder_alone(run, tmp_path):
    (tmp_path / ".lab-venv").mkdir()
    (tmp_path / ".lab-venv/mine").touch()
    (tmp_path / "link").symlink_to("clone/run")
    asked = run(script="link")
    assert "clone/main.py" in asked
    assert (tmp_path / ".lab-venv/mine").exists()


@pytest.mark.parametrize("has_pip", [False, True])
def test_a_users_own_environment_is_neither_changed_nor_used(run, tmp_path, has_pip):
    own = tmp_path / "clone/.venv"
    (own / ("site/pip" if has_pip else "site")).mkdir(parents=True)
    (own / "bin").mkdir()
    (own / "bin/python").write_text('#!/bin/sh\necho "own python" >>"$LOG"')
    (own / "bin/python").chmod(0o755)
    before = sorted(own.rglob("*"))
    asked = run() + run("test")
    assert "clone/main.py" in asked and "own python" not in asked
    assert sorted(own.rglob("*")) == before


def test_what_stands_in_the_way_is_explained(run, tmp_path):
    said = run(NO_VENV="1")
    assert "python3-venv" in said
    (tmp_path / "clone/.lab-venv").touch()
    said = run()
    assert "cannot be written" in said


def test_a_free_threaded_python_is_passed_over(run, tmp_path):
    shutil.copy(tmp_path / "python3", tmp_path / "python3.14")
    asked = run(FREE_THREADED="python3")
    assert asked.count("GIL_DISABLED") == 2 and "pip install" in asked
