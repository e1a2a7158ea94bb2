"""The remembered state, and its JSON. docs/code.md describes the format."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ai.evaluators import EVALUATORS
from ai.grid import Shape
from ai.speedups import ALL_SPEEDUPS
from game.board import CLASSIC, Player, make_shape
from game.challenges.challenges import BY_NAME, Attempt, Progress
from game.challenges.puzzles import LEVELS, LONGEST_WIN, Puzzle, PuzzleRecord
from game.learn.progress import CourseProgress
from game.memory.checked import LARGEST_SCORE, count_in, typed
from game.memory.course import course_from_json, course_to_json
from game.memory.tree import tree_from_json, tree_to_json
from game.play.levels import CUSTOM, AnyLevel, FixedDepth, Level
from game.play.match import RESULTS, GameRecord, ScoreEntry
from game.play.options import Options
from game.readers.boards import read_board
from game.readers.numbers import read_weights
from game.trees.solving import Exercise

VERSION = 1
LEAST_SIZE = (640, 560)  # of the window
LARGEST_WINDOW = 20_000
MOST_OPEN = 10  # games in progress, and as many challenges

Json = dict[str, Any]


@dataclass
class Preferences:
    """How the window looks."""

    light: bool = False
    overlay: bool = True
    slow_motion: bool = True  # of O's thinking, while the overlay is on
    fullscreen: bool = False  # not remembered: the projector may be gone next time
    size: tuple[int, int] | None = None  # when not in full screen; None suits the desktop

    def flip(self, name: str) -> None:
        setattr(self, name, not getattr(self, name))


@dataclass
class State:
    preferences: Preferences = field(default_factory=Preferences)
    options: Options = field(default_factory=Options)
    shape: Shape = CLASSIC
    # What is in progress, in any window. Whatever was played last comes first.
    games: list[GameRecord] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    score: Counter[ScoreEntry] = field(default_factory=Counter)
    counted: dict[str, ScoreEntry] = field(default_factory=dict)  # the latest games in it, by id
    progress: Progress = field(default_factory=Progress)
    tree: Exercise | None = None  # the Trees tab's
    course: CourseProgress = field(default_factory=CourseProgress)


def to_json(state: State) -> Json:
    preferences, options = state.preferences, state.options
    scores: Json = {}
    for (level, shape, result), count in state.score.items():
        scores.setdefault(_shape_text(shape), {}).setdefault(str(level), {})[result] = count
    by_board = options.speedups_by_board.items()
    attempts = [
        {"name": each.challenge.name, "moves": [turn.square for turn in each.match.turns]}
        for each in state.attempts
    ]
    return {
        "version": VERSION,
        "theme": "light" if preferences.light else "dark",
        "overlay": preferences.overlay,
        "slow_motion": preferences.slow_motion,
        "size": list(preferences.size) if preferences.size else None,
        "level": str(options.level),
        "pruning": options.pruning,
        "first": options.first.value,
        "evaluator": options.evaluator_name,
        "weights": list(options.weights),
        "speedups": {_shape_text(shape): sorted(names) for shape, names in by_board},
        "board": _shape_text(state.shape),
        **with_open("game", [_game_json(game) for game in state.games]),
        "scores": scores,
        "counted": {id: _entry_json(entry) for id, entry in state.counted.items()},
        "solved": sorted(state.progress.solved),
        "best_run": state.progress.best_run,
        "puzzles": _puzzles_json(state.progress.puzzles),
        "in_puzzles": state.progress.is_in_puzzles,
        **with_open("challenge", attempts),
        "tree": tree_to_json(state.tree),
        **course_to_json(state.course),
    }


def open_ones(stored: Json, kind: str) -> list[Json]:
    """The games or the challenges in progress. The first has a key to itself."""
    first = [] if stored[kind] is None else [stored[kind]]
    return first + typed(stored[f"other_{kind}s"], list)


def with_open(kind: str, ones: list[Json]) -> Json:
    return {kind: ones[0] if ones else None, f"other_{kind}s": ones[1:MOST_OPEN]}


def from_json(stored: Json) -> State:
    """Raises if anything in it is wrong. A key that is missing has its default."""
    stored = to_json(State()) | stored
    size = None
    if stored["size"] is not None:
        width, height = (count_in(side, LARGEST_WINDOW) for side in stored["size"])
        size = width, height
    if stored["theme"] not in ("dark", "light") or stored["level"] == str(CUSTOM):
        raise ValueError(stored)
    options = Options(
        level=_level(stored["level"]),
        pruning=typed(stored["pruning"], bool),
        first=Player(stored["first"]),
        evaluator_name=EVALUATORS[stored["evaluator"]].name,
        weights=read_weights(",".join(map(str, stored["weights"]))),
        speedups_by_board={
            _shape(shape): _speedups(names) for shape, names in stored["speedups"].items()
        },
    )
    preferences = Preferences(
        light=stored["theme"] == "light",
        overlay=typed(stored["overlay"], bool),
        slow_motion=typed(stored["slow_motion"], bool),
        size=size,
    )
    return State(
        preferences=preferences,
        options=options,
        shape=_shape(stored["board"]),
        games=[_game(game) for game in open_ones(stored, "game")],
        attempts=list(filter(None, map(_attempt, open_ones(stored, "challenge")))),
        score=_score(stored["scores"]),
        counted={id: _entry(entry) for id, entry in stored["counted"].items()},
        progress=Progress(
            solved={typed(name, str) for name in typed(stored["solved"], list)},
            best_run=count_in(stored["best_run"], LARGEST_SCORE),
            puzzles=_puzzles(stored["puzzles"]),
            is_in_puzzles=typed(stored["in_puzzles"], bool),
        ),
        tree=tree_from_json(stored["tree"]),
        course=course_from_json(stored),
    )


def _attempt(stored: Json) -> Attempt | None:
    """None for a challenge that only a later release has."""
    challenge = BY_NAME.get(typed(stored["name"], str))
    if challenge is None:
        return None
    attempt = Attempt(challenge)
    for square in stored["moves"]:
        attempt.match.play(typed(square, int), challenge.options.level)
    return attempt


def _puzzles_json(record: PuzzleRecord) -> Json:
    puzzle = record.puzzle
    return {
        "level": record.level,
        "in_a_row": record.in_a_row,
        "puzzle": [str(puzzle.board), puzzle.board.shape.k, puzzle.moves] if puzzle else None,
        "played": list(record.played),
        "missed": record.missed,
    }


def _puzzles(stored: Json) -> PuzzleRecord:
    level = count_in(stored["level"], LEVELS - 1)
    record = PuzzleRecord(level, count_in(stored["in_a_row"], LARGEST_SCORE))
    if stored["puzzle"] is not None:
        board, k, moves = stored["puzzle"]
        record.puzzle = Puzzle(read_board(board, k=typed(k, int)), count_in(moves, LONGEST_WIN))
        record.played = tuple(typed(square, int) for square in stored["played"])
        record.missed = typed(stored["missed"], bool)
        record.board_after(record.played)  # raises if a move is illegal
    return record


def _entry_json(entry: ScoreEntry) -> list[str]:
    return [_shape_text(entry.shape), str(entry.level), entry.result]


def _entry(stored: list[str]) -> ScoreEntry:
    shape, level, result = stored
    if result not in RESULTS.values():
        raise ValueError(result)
    return ScoreEntry(_level(level), _shape(shape), result)


def _score(stored: Json) -> Counter[ScoreEntry]:
    score: Counter[ScoreEntry] = Counter()
    for shape, levels in stored.items():
        for level, results in levels.items():
            for result, count in results.items():
                score[_entry([shape, level, result])] = count_in(count, LARGEST_SCORE)
    return +score  # without the counts of 0


def _shape_text(shape: Shape) -> str:
    return f"{shape.rows}x{shape.columns}/{shape.k}"


def _shape(text: str) -> Shape:
    rows, columns, k = map(int, re.split("[x/]", text))
    return make_shape(rows, columns, k)


def _game_json(game: GameRecord) -> Json:
    return {
        "id": game.id,
        "start": str(game.start),
        "line": game.start.shape.k,
        "to_move": game.start.to_move.value,
        "moves": [[turn.square, str(turn.level)] for turn in game.turns],
    }


def _game(stored: Json) -> GameRecord:
    start, k = typed(stored["start"], str), typed(stored["line"], int)
    game = GameRecord(read_board(start, k=k, first=Player(stored["to_move"])))
    game.id = typed(stored.get("id", ""), str)
    for square, level in stored["moves"]:
        game.play(typed(square, int), _level(level))
    return game


def _level(name: str) -> AnyLevel:
    if by_hand := re.fullmatch(r"depth ([1-9][0-9]?)", name):
        return FixedDepth(int(by_hand[1]))
    return CUSTOM if name == str(CUSTOM) else Level(name)


def _speedups(names: list[str]) -> frozenset[str]:
    if not ALL_SPEEDUPS.issuperset(names):
        raise ValueError(names)
    return frozenset(names)
