"""`analyze`: the best move in a position, with values and counts."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import inf

from ai.engine import SearchRun, SearchSettings, Source
from ai.evaluators.evaluator import EvaluatorError
from ai.grid import grid_of
from ai.monitor import Monitor
from ai.speedups import SPEEDUPS
from ai.thinking import USABLE_SHARE, think, whole_variation
from game.board import LONGEST_SIDE, SHORTEST_SIDE, Board, make_shape
from game.cli.arguments import Parser, board_of, check_export, evaluator_of, settings_of
from game.cli.output import complain, progress, say, say_json, say_json_with_list, say_table
from game.cli.steps import StepTable, steps_of
from game.cli.tree import export_search
from game.errors import InputError
from game.readers.batch import Batch
from game.readers.files import MEGABYTE, read_text
from game.trees.tree import Convention
from game.viewer.replay import Replay
from game.viewer.subject import BoardSubject, record_position
from game.words import counted, duration, outcome, shape_name, value_label, verdict

MOST_BATCH_BYTES = 50 * MEGABYTE
SOURCES = {
    Source.BOOK: "From the opening book, so nothing was searched.",
    Source.PROOF_NUMBERS: "Proven by proof-number search.",
    Source.FAVOURITE: "The proof is unfinished. This move was the most promising in it.",
}
EXAMPLES = [
    "analyze X../.../...",
    "analyze OO./.OX/..X --depth 2 --no-pruning --json",
    "analyze --size 5x5 --time 2",
    "analyze X../.../... --depth 2 --steps --test-first --export deck.html",
    "analyze --batch boards.txt --json",
]


def run(words: Sequence[str]) -> int:
    parser = Parser("analyze", "Search a position. Every value is O's.", EXAMPLES)
    parser.add_argument("board", nargs="?", metavar="BOARD", help="as in X../.O./... (empty)")
    parser.option("--batch", "FILE", str, "one board a line; - is standard input")
    parser.search_options("deepen for this long (no limit)")
    parser.switch("--up-to-symmetry", "try one of each set of mirrored moves, even with no pruning")
    parser.switch("--book", "answer from the opening book where it has the position")
    parser.switch("--strict", "cut only when alpha > beta, and use no speed-ups")
    parser.switch("--test-first", "in steps and slides, test v before raising alpha")
    parser.output_options()
    parser.step_options()
    flags = parser.read(words)
    if flags.strict and flags.speedups:
        parser.error("--strict is plain alpha-beta, so it does not go with --speedups")
    if flags.batch is not None:
        if flags.board is not None or flags.export:
            parser.error("--batch goes with neither a BOARD nor --export")
        return _run_batch(flags)
    check_export(flags)
    text = read_text("-", MEGABYTE) if flags.board == "-" else flags.board
    _analyze(board_of(text, flags), flags)
    return 0


def _run_batch(flags: Namespace) -> int:
    # A bad flag is reported once, here, and not as a fault of every line.
    side = min(max(flags.line or 0, SHORTEST_SIDE), LONGEST_SIDE)  # the smallest that fits --line
    rows, columns = flags.size or (side, side)
    empty = Board(make_shape(rows, columns, flags.line))
    if flags.evaluator:
        evaluator_of(empty, flags)

    text = read_text(flags.batch, MOST_BATCH_BYTES)
    lines = failures = 0
    for line_number, board in Batch(partial(board_of, flags=flags), complain).read(text):
        lines += 1
        try:
            if isinstance(board, InputError):
                raise board
            _analyze(board, flags)
            if not flags.json:
                say()
        except (InputError, EvaluatorError) as error:
            complain(f"line {line_number}: {error}")
            failures += 1
    if not lines:
        raise InputError("there is no board in the batch")
    return 2 if failures else 0


def _analyze(board: Board, flags: Namespace) -> None:
    settings = settings_of(board, flags)
    settings = replace(settings, up_to_symmetry=flags.up_to_symmetry, book=flags.book)
    if flags.strict:
        settings = replace(settings, strict=True, speedups=frozenset())
    with progress() as monitor:
        thought = think(board.position, settings, monitor)
        time_left = inf if flags.time is None else flags.time * USABLE_SHARE - thought.seconds
        variation = whole_variation(thought, monitor, monitor.now() + time_left)
        replay = _replay_of(thought, flags, monitor) if flags.export or flags.steps else None
    if replay and flags.export:
        export_search(replay, flags)
    listed = replay if flags.steps else None
    if listed and listed.result is None:
        raise InputError("this search has too many steps to list: search less deeply")
    if flags.json and listed:
        steps = (row._asdict() for row in steps_of(listed))
        say_json_with_list(_record(board, thought, variation), "steps", steps)
    elif flags.json:
        say_json(_record(board, thought, variation))
    else:
        _say_answer(board, thought, variation)
        if listed:
            say()
            say_table(StepTable(listed, settings.evaluator), left=(1, 2))


def _replay_of(run: SearchRun, flags: Namespace, monitor: Monitor) -> Replay:
    """The search that gave the answer. With a budget, that is the last depth that finished."""
    if run.from_book:
        raise InputError("that move is from the book, so there is no search to show")
    settings = run.settings.at_depth(run.result.depth)
    recording = record_position(run.position, settings, monitor)
    convention = Convention.TEST_FIRST if flags.test_first else Convention.USUAL
    return Replay(recording, BoardSubject(run.position, settings), convention)


def run_record(run: SearchRun) -> dict[str, object]:
    """The JSON keys that `analyze` and `compare` both give for a search."""
    keys = "move", "value", "depth", "nodes", "leaves", "cutoffs", "nodes_by_depth"
    record = {key: getattr(run.result, key) for key in keys}
    return record | {"proven": run.proven, "total_nodes": run.nodes, "seconds": run.seconds}


def question_record(board: Board, settings: SearchSettings) -> dict[str, object]:
    return {
        "board": str(board),
        "to_move": board.to_move,
        "evaluator": settings.evaluator.name,
        "speedups_left_out": _left_out(settings),
    }


def _record(board: Board, thought: SearchRun, variation: tuple[int, ...]) -> dict[str, object]:
    explanation = thought.settings.evaluator.explain(grid_of(board.shape), board.position.state)
    o, x = explanation.sides or (None, None)
    return {
        **question_record(board, thought.settings),
        **run_record(thought),
        "status": board.status,
        "line": variation,
        "depth": 0 if board.over else thought.result.depth,
        "cannot_lose": thought.cannot_lose,
        "book": thought.from_book,
        "moves": [
            {"square": move.move, "value": move.value, "bound": move.bound, "nodes": move.nodes}
            for move in thought.result.root_moves
        ],
        "evaluation": {"O": o, "X": x, "utility": explanation.value},
    }


def _left_out(settings: SearchSettings) -> list[str]:
    asked = "symmetry" in settings.speedups or settings.up_to_symmetry
    return ["symmetry"] if asked and not settings.evaluator.symmetric else []


def say_left_out(settings: SearchSettings) -> None:
    for name in _left_out(settings):
        say(f"The speed-up {name} is left out, as {settings.evaluator.name} need not be symmetric.")


def describe_method(settings: SearchSettings) -> str:
    method = "alpha-beta" if settings.pruning else "minimax"
    names = ", ".join(name for name in SPEEDUPS if name in settings.active_speedups)
    return f"{method} with {names}" if names else method


def say_board(board: Board) -> None:
    for row in str(board).split("/"):
        say("  " + " ".join(row))
    ending = f"{board.winner} has won" if board.winner else "drawn"
    state = ending if board.over else f"{board.to_move} to move"
    say(f"\n{shape_name(board.shape)}; {state}.")


def _say_answer(board: Board, thought: SearchRun, variation: tuple[int, ...]) -> None:
    result, evaluator = thought.result, thought.settings.evaluator
    say_board(board)
    explanation = evaluator.explain(grid_of(board.shape), board.position.state)
    sides = "O {}, X {}: ".format(*explanation.sides) if explanation.sides else ""
    score = value_label(explanation.value, evaluator)
    say(f"By {evaluator.name}, the board as it stands scores {sides}utility {score}.")
    if board.over:
        return
    value = value_label(result.value, evaluator, thought.bound)
    say(f"Best move: square {result.move}, value {value} ({verdict(thought)}).")
    if thought.length_unknown:
        say("The win is proven. There was no time to prove that none is sooner.")
    elif thought.cannot_lose:
        say(f"{board.to_move} is proven not to lose after that move.")
    say(f"Expected line: {' '.join(map(str, variation))}\n")
    if thought.source is Source.SEARCH:
        _say_search(board, thought)
    else:
        say(SOURCES[thought.source])
    say_left_out(thought.settings)
    if thought.settings.deepens and not thought.from_book:
        nodes = counted(thought.nodes, "node")
        say(f"All searches together: {nodes}, {duration(thought.seconds)}.")


def _say_search(board: Board, thought: SearchRun) -> None:
    result = thought.result
    rows = [("Square", "Value", "Nodes", "")]
    for move in result.root_moves:
        words = outcome(thought, move.value, move.bound)
        value = value_label(move.value, thought.settings.evaluator, move.bound)
        rows.append((str(move.move), value, f"{move.nodes:,}", words))
    say_table(rows, left=(3,))
    if left_out := len(board.moves) - len(result.root_moves):
        say(f"  The speed-ups left out {counted(left_out, 'other move')}.")
    say(
        f"\nDepth {result.depth}, {describe_method(thought.settings)}: "
        f"{counted(result.nodes, 'node')}, {counted(result.leaves, 'leaf', 'leaves')}, "
        f"{counted(result.cutoffs, 'cut-off')}, {duration(result.seconds)}."
    )
