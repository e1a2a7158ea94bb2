"""One run of the window: what was remembered, with the flags on top."""

from dataclasses import dataclass, field, replace
from typing import Any

from ai.evaluators.evaluator import EvaluatorError
from ai.evaluators.rules import Rules
from game.board import Board
from game.memory.state import State
from game.memory.store import Store
from game.play.levels import FixedDepth
from game.play.match import GameRecord, Match
from game.play.options import Options
from game.play.referee import Referee
from game.worker.queue import Worker


@dataclass(frozen=True)
class Launch:
    """What the command line asks for. Whatever it leaves open is as remembered."""

    board: Board | None = None
    options: dict[str, Any] = field(default_factory=dict)
    preferences: dict[str, Any] = field(default_factory=dict)

    @property
    def asks_for_a_game(self) -> bool:
        """It names a board or how O plays, so a challenge or a puzzle must not cover that."""
        named = [name for name, value in self.options.items() if value is not None]
        return self.board is not None or named not in ([], ["seed"])


class Session:
    def __init__(self, store: Store, launch: Launch, worker: Worker) -> None:
        self.store = store
        state = store.load()
        self.preferences = replace(state.preferences, **launch.preferences)
        options = replace(state.options, **launch.options)
        if launch.board and "first" not in launch.options:
            options = replace(options, first=Options().first)

        game = _opening_game(state, launch, options)
        try:
            Rules(options.weights).check_for(game.start.shape)
        except EvaluatorError:
            if "weights" in launch.options:  # they suit 3×3, but not the remembered board
                game = GameRecord(Board(to_move=options.first))
            else:
                options = replace(options, weights=Options().weights)
        if isinstance(options.level, FixedDepth) and "level" in launch.options:
            depth = min(options.level.depth, game.start.shape.size)
            options = replace(options, level=FixedDepth(depth))

        match = Match(game)
        match.banked = state.score
        # Undo brings back the remembered games that were not opened.
        match.earlier = [each for each in reversed(state.games) if each is not game]
        # The file keeps those as they are until a move is made or undone in them.
        self.set_aside = {each: each.board for each in match.earlier}
        self.game_of_flags = game if launch.board else None
        if state.attempts and not launch.asks_for_a_game:
            state.progress.attempt = state.attempts[0]
        if launch.asks_for_a_game:
            state.progress.is_in_puzzles = False
        self.progress = state.progress
        self.tree = state.tree
        self.course = state.course
        self.referee = Referee(match, options, worker, lambda: self.progress.attempt)
        store.begin(self.state())

    def state(self) -> State:
        match = self.referee.own_match
        options = self.referee.own_options
        state = State(self.preferences, options, match.board.shape, progress=self.progress)
        state.tree = self.tree
        state.course = self.course
        state.score = match.score
        state.counted = match.counted
        if self._is_to_be_saved(match.game):
            state.games = [match.game]
        if attempt := self.progress.attempt:
            state.attempts = [attempt]
        return state

    def _is_to_be_saved(self, game: GameRecord) -> bool:
        if game.over or self.set_aside.get(game) == game.board:
            return False
        was_pasted = bool(game.start.o or game.start.x) and game is not self.game_of_flags
        return game.begun or was_pasted

    def save(self, now: float = 0) -> bool:
        """True if it has also taken in another window's progress."""
        return self.store.save(self.state(), now)

    def close(self) -> None:
        self.store.close(self.state())


def _opening_game(state: State, launch: Launch, options: Options) -> GameRecord:
    """The game that the flags ask for, or else the remembered one, or else an empty board."""
    if launch.board:
        return GameRecord(launch.board)
    if state.games and "first" not in launch.options:
        return state.games[0]
    return GameRecord(Board(state.shape, options.first))
