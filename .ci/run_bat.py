"""Runs run.bat under Wine, in a copy of the project whose folder has an awkward name."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
WINDOWS = CHECKOUT / ".ci" / "windows"
WAITS = "Press any key"


def run_bat(folder, *words, exit_code=0, says=(), never_says=(), **variables):
    done = subprocess.run(
        [WINDOWS, "/c", "run.bat", *words],
        cwd=folder,
        env=os.environ | variables | {"PROGRAM": "cmd"},
        stdout=subprocess.PIPE,
        text=True,
        errors="replace",
    )
    said = done.stdout
    as_expected = all(each in said for each in says) and not any(e in said for e in never_says)
    if done.returncode != exit_code or not as_expected:
        sys.exit(f"run.bat {' '.join(words)} exited with {done.returncode}:\n{said}")
    return said


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "My games (1)")
        folder.mkdir()
        shutil.copy(CHECKOUT / "run.bat", folder)
        run_bat(folder, exit_code=2, says=["Unpack the whole ZIP", WAITS])

        shutil.copytree(CHECKOUT, folder, ignore=shutil.ignore_patterns(".*"), dirs_exist_ok=True)
        run_bat(folder, exit_code=2, says=["Python 3.11 or later", WAITS], NO_PYTHON="1")
        free_threaded = folder / "sysconfig.py"  # `python -c` looks in the present folder first
        free_threaded.write_text("def get_config_var(name): return 1")
        run_bat(folder, exit_code=2, says=["free-threaded", WAITS], never_says=["network"])
        free_threaded.unlink()
        own_file = folder / ".venv" / "mine.txt"
        own_file.parent.mkdir()
        own_file.touch()
        run_bat(folder, "analyze", "X../.../...", says=["Setting up", "2,788"])
        assert list(own_file.parent.iterdir()) == [own_file]
        print("run.bat: the first start", flush=True)

        only_json = run_bat(folder, "tree", "[[3,5],[2,4]]", "--json")
        assert json.loads(only_json)["value"] == 3
        run_bat(folder, "analyze", "XX", exit_code=2, never_says=["Setting up", WAITS])
        run_bat(folder, "test", "-q", "tests/game/test_board.py", says=["passed"])
        print("run.bat: commands and tests", flush=True)

        game = [sys.executable, CHECKOUT / ".ci" / "real_window.py", "--game"]
        command = [WINDOWS, "/c", "run.bat"]
        subprocess.run(game + command, cwd=folder, env=os.environ | {"PROGRAM": "cmd"}, check=True)


if __name__ == "__main__":
    main()
