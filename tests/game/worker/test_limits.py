"""A user's code, in each place where it can run, on the real command line."""

import socket
import subprocess
import sys

import pytest
from helpers import ROOT

from game.worker.limits import MOST_MEMORY

WORKER = """
import time
from functools import partial
from game.board import Board
from game.readers.evaluators import read_evaluator, try_evaluator
from game.worker.queue import Priority, Worker
worker = Worker()
task = partial(try_evaluator, read_evaluator(sys.argv[1]), Board().position)
job = worker.submit(task, Priority.MOVE)
while not job.done:
    worker.poll()
    time.sleep(0.01)
print(job.error)
"""
PLACES = {
    "check": ["main.py", "check", "{}"],
    "duel": ["main.py", "duel", "{}:minimax", "easy"],
    "analyze": ["main.py", "analyze", "--depth", "1", "--evaluator", "{}"],
    "window": ["-c", "import sys" + WORKER, "{}"],
}
EACH_PLACE = ["check", *(pytest.param(p, marks=pytest.mark.exhaustive) for p in list(PLACES)[1:])]


def start(place, folder, body):
    path = folder / "mine.py"
    path.write_text(f"def minimax(board):\n    {body}\nevaluate = minimax\n")
    words = [
        str(path) if word == "{}" else word.replace("{}:", f"{path}:") for word in PLACES[place]
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen([sys.executable, *words], cwd=ROOT, **pipes)


@pytest.mark.parametrize("place", EACH_PLACE)
def test_code_that_lets_no_thread_run_ends_with_a_killed_command(place, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        # If it is not ended, it ends itself after half a minute.
        body = (
            "import faulthandler, os, socket; "
            "nowhere = os.open(os.devnull, os.O_WRONLY); "
            "faulthandler.dump_traceback_later(30, exit=True, file=nowhere); "
            f"line = socket.create_connection({server.getsockname()}); line.send(b'!'); 9**9**9"
        )
        with start(place, tmp_path, body) as command, server.accept()[0] as line:
            line.settimeout(20)
            assert line.recv(1) == b"!"
            command.kill()
            try:
                assert line.recv(1) == b""  # the line closes when its process ends
            except ConnectionResetError:  # which is how Windows says so
                assert sys.platform == "win32"


@pytest.mark.skipif(sys.platform != "linux", reason="Wine ignores the limit, and macOS polls")
@pytest.mark.parametrize("place", EACH_PLACE)
def test_memory_is_limited(place, tmp_path):
    # The bytes are never written to, so without the limit this would cost nothing.
    with start(place, tmp_path, f"pass\nbytes({MOST_MEMORY})") as command:
        assert b"MemoryError" in command.communicate(timeout=120)[0]


@pytest.mark.parametrize("place", EACH_PLACE)
def test_numpy_is_told_to_start_one_thread_however_many_cores_there_are(
    place, tmp_path, monkeypatch
):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "64")
    body = "pass\nimport os\nraise ValueError(os.environ['OPENBLAS_NUM_THREADS'] + ' thread')"
    with start(place, tmp_path, body) as command:
        assert b"ValueError: 1 thread" in command.communicate(timeout=120)[0]
