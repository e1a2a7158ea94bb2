"""How long `mark` takes for one file, against `check`.

python -m benchmark.mark
"""

import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

ROOT = Path(__file__).parents[1]
RIGHT_PROGRAM = ROOT / "tests/game/assignment/samples/one_function.py"
ROUNDS = 5
TARGET_RATIO = 1 / 3


def seconds_of(command: str, path: Path) -> float:
    started = perf_counter()
    words = [sys.executable, str(ROOT / "main.py"), command, str(path)]
    subprocess.run(words, stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - started


def main() -> int:
    marking = []
    checking = []
    for _ in range(ROUNDS):  # in turns, in case the machine's load changes
        marking.append(seconds_of("mark", RIGHT_PROGRAM))
        checking.append(seconds_of("check", ROOT / "docs/minimax.py"))
    ratio = median(marking) / median(checking)
    print(f"mark: {median(marking):.2f} s, check: {median(checking):.2f} s")
    print(f"mark ÷ check: {ratio:.2f} (target: {TARGET_RATIO:.2f})")
    return int(ratio > TARGET_RATIO)


if __name__ == "__main__":
    sys.exit(main())
