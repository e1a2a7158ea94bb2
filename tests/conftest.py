import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import json
from typing import NamedTuple

import pytest

pytest.register_assert_rewrite("helpers")

from driver import Driver
from hypothesis import settings

from game.cli import run
from game.worker.queue import Worker


def pytest_addoption(parser):
    parser.addoption("--exhaustive", action="store_true", help="every position, and the long runs")


def pytest_configure(config):
    config.addinivalue_line("markers", "exhaustive: too long for every day; CI runs it")
    exhaustive = config.getoption("exhaustive")
    os.environ["EXHAUSTIVE_TESTS"] = "1" if exhaustive else ""
    examples = 200 if exhaustive else 40
    settings.register_profile(
        "seeded", max_examples=examples, derandomize=True, deadline=None, database=None
    )
    settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("exhaustive"):
        config.hook.pytest_deselected(
            items=[i for i in items if i.get_closest_marker("exhaustive")]
        )
        items[:] = [item for item in items if not item.get_closest_marker("exhaustive")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test, and no process that one starts, sees the user's own remembered state."""
    monkeypatch.setenv("TICTACTOE_LAB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def private_clipboard(monkeypatch):
    """On Windows the tests would overwrite the user's clipboard. CI's real window tests it."""
    if os.name == "nt":
        held = [""]
        monkeypatch.setattr("game.kit.clipboard.copy", held.append)
        monkeypatch.setattr("game.kit.clipboard.paste", lambda: held[-1])


@pytest.fixture(autouse=True)
def no_repeats(monkeypatch):
    """A search is repeated only to steady its time, which the everyday tests do not need."""
    if not os.environ["EXHAUSTIVE_TESTS"]:
        monkeypatch.setattr("game.overlay.comparison.REPEAT_SECONDS", 0)
        monkeypatch.setattr("game.compare.experiments.REPEAT_SECONDS", 0)
        monkeypatch.setattr("game.compare.growth.REPEAT_SECONDS", 0)


@pytest.fixture(scope="session")
def shared_worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture
def worker(shared_worker):
    yield shared_worker
    for job in list(shared_worker.jobs):
        shared_worker.cancel(job)


@pytest.fixture
def window(worker, tmp_path, monkeypatch):
    """Opens the window; pictures that it saves land in a scratch folder."""
    monkeypatch.chdir(tmp_path)
    opened = []

    def open_window(*board, **options):
        opened.append(Driver(worker, *board, **options))
        return opened[-1]

    worker.errors.clear()
    yield open_window
    # The window survives any fault, so only this would notice one.
    assert [fault for each in opened for fault in each.app.faults] == []


class CommandResult(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.code, self.err) == (0, "")
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CommandResult(run([str(word) for word in words]), *capsys.readouterr())
