"""No command: the game window."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from random import randrange

from ai.evaluators.from_file import FromFile
from ai.monitor import Monitor
from game.assignment.opponent import FileOpponent, try_opponent
from game.board import CLASSIC, Board, Player
from game.cli.arguments import Parser, board_of, evaluator_of, one_of, preferences_of, whole_number
from game.cli.output import complain
from game.errors import InputError
from game.play.levels import FixedDepth, Level

DESCRIPTION = """Play X against alpha-beta search, and see what pruning saves.

With no command, the window opens. The commands, each with its own --help:
  analyze     the best move in a position, with values and node counts
  compare     pruning on against off, and what each speed-up adds
  tree        alpha-beta on a textbook tree
  worksheet   a different tree for each student, with a key
  review      the mistakes in a game
  duel        which of two players or evaluators is better
  check       whether your own minimax program plays every board right
  assignment  a starter file and a statement, in which a student writes O
  mark        the marks for that assignment"""
EXAMPLES = ["", "--level easy --first O", "--position X../.O./..X --depth 2", "--size 5x5 --time 4"]


def run(words: Sequence[str]) -> int:
    parser = Parser("", DESCRIPTION, EXAMPLES)
    parser.switch("--version", "print the version")
    parser.option("--position", "BOARD", str, "start from this board")
    parser.option("--level", "LEVEL", one_of(*Level), "easy, medium, hard or perfect (perfect)")
    parser.option("--seed", "N", whole_number(), "repeat the lower levels' choices")
    parser.search_options("thinking time a move (no limit on 3x3, else 2)")
    parser.option("--opponent", "FILE", Path, "on 3x3, O is your own file from the assignment")
    parser.option("--theme", "NAME", one_of("dark", "light"), "dark or light (dark)")
    parser.switch("--fullscreen", "start in full screen")
    parser.switch("--learn", "open the Learn tab, a short course on alpha-beta")
    flags = parser.read(words)

    board = board_of(flags.position, flags)
    named_a_board = flags.position is not None or flags.size or flags.line
    options = _options(flags, board)
    if flags.opponent:
        options.pop("level", None)
        options |= {"own_search": _opponent(flags, board), "own_depth": flags.depth}
        named_a_board = True  # a remembered game may be on another board
    from game.memory.session import Launch
    from game.window.loop import open_window

    launch = Launch(board if named_a_board else None, options, preferences_of(flags))
    open_window(launch, lambda app: app.show("Learn" if flags.learn else "Play"))
    return 0


def _opponent(flags: Namespace, board: Board) -> FileOpponent:
    for name in ("level", "evaluator", "weights", "speedups", "time", "nodes"):
        if getattr(flags, name) is not None:
            raise InputError(f"--{name} is for our own O, so it does not go with --opponent")
    if board.shape != CLASSIC:
        raise InputError("--opponent plays only on 3x3")
    opponent = try_opponent(flags.opponent, Monitor())
    if not opponent.uses_its_evaluate:
        complain(f"warning: evaluate in {opponent.name} does not work, so ours scores the boards")
    return opponent


def _options(flags: Namespace, board: Board) -> dict[str, object]:
    """Only what the flags name. The rest stays as it is remembered."""
    options: dict[str, object] = {"seconds": flags.time, "nodes": flags.nodes}
    options["seed"] = randrange(2**32) if flags.seed is None else flags.seed
    if flags.depth:
        options["level"] = FixedDepth(flags.depth)
    elif flags.level:
        options["level"] = Level(flags.level)
    elif flags.nodes:  # a remembered lower level would ignore the budget
        options["level"] = Level.PERFECT
    if flags.no_pruning:
        options["pruning"] = False
    if flags.first:
        options["first"] = Player(flags.first)
    if flags.weights:
        options["weights"] = flags.weights
    if flags.speedups is not None:
        options["speedups"] = flags.speedups
        options["speedups_by_board"] = {}
    evaluator = evaluator_of(board, flags)
    if isinstance(evaluator, FromFile):
        options["evaluator_file"] = evaluator
    elif flags.evaluator or flags.weights:
        options["evaluator_name"] = evaluator.name
    return options
