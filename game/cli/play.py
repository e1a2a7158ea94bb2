"""No command: the game window."""

from collections.abc import Sequence
from random import randrange

from game.cli.arguments import Parser, board_of, first_of, one_of, weights_of, whole_number
from game.options import Level, Options

DESCRIPTION = """Play X against alpha-beta search, and see what pruning saves.

With no command, the window opens. The commands, each with its own --help:
  analyze   the best move in a position, with values and node counts
  compare   pruning on against off, and what each speed-up adds
  tree      alpha-beta on a textbook tree
  review    the mistakes in a game"""
EXAMPLES = ["", "--level easy --first O", "--position X../.O./..X --depth 2", "--size 5x5 --time 4"]


def run(words: Sequence[str]) -> int:
    parser = Parser("", DESCRIPTION, EXAMPLES)
    parser.switch("--version", "print the version")
    parser.option("--position", "BOARD", str, "start from this board")
    parser.option("--level", "LEVEL", one_of(*Level), "easy, medium or perfect (perfect)")
    parser.option("--seed", "N", whole_number(), "repeat Easy's and Medium's choices")
    parser.search_options("thinking time a move (no limit on 3x3, else 2)")
    parser.option("--theme", "NAME", one_of("dark", "light"), "dark or light (dark)")
    parser.switch("--fullscreen", "start in full screen")
    flags = parser.read(words)

    board = board_of(flags.position, flags)
    options = Options(
        level=Level(flags.level or Level.PERFECT),
        depth=flags.depth and min(flags.depth, board.shape.size),
        pruning=not flags.no_pruning,
        weights=weights_of(board, flags),
        speedups=flags.speedups,
        seconds=flags.time,
        first=first_of(flags),
        seed=randrange(2**32) if flags.seed is None else flags.seed,
    )
    from game.ui.window import open_window

    open_window(board, options, light=flags.theme == "light", fullscreen=flags.fullscreen)
    return 0
