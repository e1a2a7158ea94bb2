"""Tic-Tac-Toe Lab. Run it to play; `--help` lists the other commands."""

import sys
from pathlib import Path


def main() -> int:
    # Installed, ai/ and game/ sit beside this file, where they shadow no other package.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from game.cli.dispatch import run

    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
