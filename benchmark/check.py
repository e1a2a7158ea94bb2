"""How soon `check` finds the way to call a program, and how its time grows with a class.

python -m benchmark.check [--against FOLDER]

With --against, the small class is checked by the checkout in that folder.
"""

import shutil
import subprocess
import sys
from argparse import ArgumentParser
from itertools import cycle, islice
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from game.marking.program import Program
from game.marking.running.process import CALL_SECONDS
from game.marking.running.scratch import copy_of_program

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests/game/marking/samples"
PROGRAMS = ["score_and_move", "ten_cells", "game_class", "signed_numbers", "move_counter"]
SMALL_CLASS, LARGE_CLASS = 30, 120
TARGET_SECONDS = 2.0
TARGET_RATIO_OF_CORES = 0.6
TARGET_RATIO_OF_CLASSES = 1.0


def seconds_to_find(path: Path) -> float:
    """The processor time of the program's process, from its start."""
    with copy_of_program(path) as copy, Program(copy, "", CALL_SECONDS) as program:
        program.start()
        program.find()
        return program.inquire(inf, "cpu_seconds")


def seconds_to_check(path: Path, checkout: Path = ROOT) -> float:
    started = perf_counter()
    command = [sys.executable, str(checkout / "main.py"), "check", str(path)]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - started


def make_class(folder: Path, students: int) -> Path:
    """Its files are named as in a Canvas download."""
    folder.mkdir()
    for number, name in enumerate(islice(cycle(PROGRAMS), students), 1):
        target = folder / f"student{number}_{number}_{1000 + number}_mine.py"
        shutil.copy(SAMPLES / f"{name}.py", target)
    return folder


def main() -> int:
    parser = ArgumentParser()
    parser.add_argument("--against", type=Path, default=ROOT)
    other = parser.parse_args().against

    slowest = max(map(seconds_to_find, SAMPLES.rglob("*.py")))
    print(f"finding the call, the slowest sample: {slowest:.1f} s (target: {TARGET_SECONDS:g} s)")
    with TemporaryDirectory() as scratch:
        small = make_class(Path(scratch, "small"), SMALL_CLASS)
        large = make_class(Path(scratch, "large"), LARGE_CLASS)
        zipped = Path(shutil.make_archive(str(large), "zip", large))
        alone = sum(map(seconds_to_check, small.iterdir())) / SMALL_CLASS
        # The small class goes before and after the large one, in case the machine's load changes.
        before = seconds_to_check(small, other)
        in_large = seconds_to_check(zipped) / LARGE_CLASS
        in_small = (before + seconds_to_check(small, other)) / 2 / SMALL_CLASS
    print(f"each student: {alone:.2f} s alone, {in_small:.2f} s among {SMALL_CLASS}", end=", ")
    print(f"{in_large:.2f} s among {LARGE_CLASS} in a zip")
    of_cores = in_large / alone
    of_classes = in_large / in_small
    print(f"{LARGE_CLASS} ÷ alone: {of_cores:.2f} (target on two cores: {TARGET_RATIO_OF_CORES})")
    print(f"{LARGE_CLASS} ÷ {SMALL_CLASS}: {of_classes:.2f} (target: {TARGET_RATIO_OF_CLASSES})")
    is_slow = of_cores > TARGET_RATIO_OF_CORES or of_classes > TARGET_RATIO_OF_CLASSES
    return int(slowest > TARGET_SECONDS or is_slow)


if __name__ == "__main__":
    sys.exit(main())
