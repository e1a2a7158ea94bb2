"""Running `check` on fewer boards than a whole check has."""

import multiprocessing
from pathlib import Path

import pytest
from programs import FEW_BOARDS, use_boards, write_files

from game.marking.answers import unfinished_boards


@pytest.fixture
def run_check(cli, monkeypatch):
    """No process may be left behind."""

    def run(*words):
        children = set(multiprocessing.active_children())
        done = cli("check", *words)
        assert set(multiprocessing.active_children()) <= children
        return done

    use_boards(monkeypatch, FEW_BOARDS)
    return run


@pytest.fixture
def check(run_check):
    """One file. What is printed comes back on one line."""

    def run(source, *flags):
        Path("mine.py").write_text(source, encoding="utf-8")
        done = run_check("mine.py", *flags)
        return done._replace(out=" ".join(done.out.split()))

    return run


@pytest.fixture
def five_boards(run_check, monkeypatch):
    """Each has one free square, so any legal move is right."""
    use_boards(monkeypatch, unfinished_boards()[:5])


@pytest.fixture
def check_class(run_check, monkeypatch):
    """A folder called "class", in which nothing may change."""

    def snapshot():
        return {path: path.is_file() and path.read_bytes() for path in Path("class").rglob("*")}

    def run(files, *flags):
        write_files(Path("class"), files)
        before = snapshot()
        done = run_check("class", *flags)
        assert snapshot() == before
        return done

    use_boards(monkeypatch, FEW_BOARDS[::3])
    return run
