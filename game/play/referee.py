"""The match that is being played. Every move and change of settings is checked here."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ai.engine import SearchSettings
from ai.evaluators import EVALUATORS
from ai.evaluators.evaluator import Evaluator
from ai.evaluators.rules import Rules, Weights
from ai.grid import Shape
from game.board import CLASSIC, Board, Player
from game.errors import InputError
from game.play.levels import AnyLevel, FixedDepth, Level
from game.play.match import GameRecord, Match
from game.play.opponent import Opponent
from game.play.options import Options
from game.play.own_search import OwnSearch
from game.readers.boards import read_board
from game.worker.queue import Worker


class SetGame:
    """A challenge's game. It has a match and options of its own, so the player's are untouched."""

    def __init__(self, start: Board, options: Options) -> None:
        self.start = start
        self.match = Match(GameRecord(start))
        self.options = options


class Referee:
    def __init__(
        self,
        match: Match,
        options: Options,
        worker: Worker,
        attempt: Callable[[], SetGame | None] = lambda: None,
    ) -> None:
        self.own_match = match
        self.own_options = options
        self.worker = worker
        self.attempt = attempt  # gives the challenge that is being played, if there is one
        self.opponent = Opponent(worker)

    @property
    def match(self) -> Match:
        attempt = self.attempt()
        return attempt.match if attempt else self.own_match

    @property
    def options(self) -> Options:
        attempt = self.attempt()
        return attempt.options if attempt else self.own_options

    @property
    def settings(self) -> SearchSettings:
        """Of O's search on the present board."""
        return self.options.settings_for(self.match.board, self.match.game.number)

    @property
    def own_search(self) -> OwnSearch | None:
        """A student's, if it plays O on the present board."""
        return self.options.own_search_on(self.match.board.shape)

    @property
    def level(self) -> AnyLevel:
        """The level that O really plays at now."""
        return self.options.level_on(self.match.board.shape)

    @property
    def level_scored(self) -> AnyLevel:
        """The level whose score the present game goes to."""
        return self.match.game.level_counted(self.level)

    def update(self, now: float) -> bool:
        """Take in what the search process has found, and let O move. True if anything changed."""
        changed = self.worker.poll()
        return self.opponent.update(self.match, self.options, now) or changed

    # What the player can do.

    def change(self, **changes: Any) -> None:
        """Choosing a level or an evaluator brings back our own O."""
        self._refuse_in_a_challenge()
        if changes.keys() & {"level", "evaluator_name", "evaluator_file", "weights"}:
            changes["own_search"] = None
        self.own_options = replace(self.own_options, **changes)

    def _refuse_in_a_challenge(self) -> None:
        if self.attempt():
            raise InputError(
                "this challenge sets the board and how O plays. Leave it to change that"
            )

    def play_against(self, level: AnyLevel, shape: Shape, first: Player) -> None:
        self.change(level=level, first=first, nodes=None)
        self.new_game(shape)

    def play_against_own_search(self, search: OwnSearch) -> None:
        """In a new game, unless that file was O already in one that is not over."""
        earlier = self.own_search
        self.set_own_search(search)
        if earlier is None or earlier.path != search.path or self.match.game.over:
            self.new_game(CLASSIC)

    def set_own_search(self, search: OwnSearch) -> None:
        self.change(own_search=search)
        self.opponent.clear()  # so that a search that failed is tried again

    def play(self, square: int) -> bool:
        """X's move, if it is X's turn and the square is free."""
        legal = self.match.human_to_move and square in self.match.board.moves
        if legal:
            self.match.play(square, self.level)
        return legal

    def new_game(self, shape: Shape | None = None) -> None:
        if attempt := self.attempt():
            self.match.new_game(attempt.start)
        else:
            self.start_from(Board(shape or self.match.board.shape, self.options.first))

    def start_from(self, board: Board) -> None:
        self._refuse_in_a_challenge()
        self._check_weights(board.shape)
        self.match.new_game(board)

    def undo(self) -> None:
        if self.match.earlier and not self.match.game.begun:
            self._check_weights(self.match.earlier[-1].start.shape)
        self.match.undo()

    def redo(self) -> None:
        if self.match.later and not self.match.game.undone:
            self._check_weights(self.match.later[-1].start.shape)
        self.match.redo()

    def _check_weights(self, shape: Shape) -> None:
        """Weights that suit one board may not suit another."""
        Rules(self.options.weights).check_for(shape)

    def paste(self, text: str) -> None:
        """Text does not say how many marks win, so a board of the present size keeps that rule."""
        shape, first = self.match.board.shape, self.options.first
        try:
            board = read_board(text, (shape.rows, shape.columns), shape.k, first)
        except InputError:
            board = read_board(text, first=first)
            if (board.shape.rows, board.shape.columns) == (shape.rows, shape.columns):
                raise
        self.start_from(board)

    def set_first(self, first: Player) -> bool:
        """True if it applies at once; a game that is under way goes on."""
        self.change(first=first)
        start = self.match.game.start
        at_once = not (start.o or start.x or self.match.game.begun)
        if at_once and start.to_move is not first:
            self.new_game()
        return at_once

    def set_depth(self, depth: int) -> None:
        """A depth that covers the whole board is the top level again."""
        whole = depth >= self.match.board.shape.size
        if self.own_search:
            self.change(own_depth=None if whole else depth)
        else:
            self.change(level=Level.PERFECT if whole else FixedDepth(depth))

    def set_evaluator(self, evaluator: Evaluator) -> None:
        if evaluator in EVALUATORS.values():
            self.change(evaluator_name=evaluator.name, evaluator_file=None)
        else:
            self.change(evaluator_file=evaluator)

    def set_weights(self, weights: Weights) -> None:
        Rules(weights).check_for(self.match.board.shape)
        self.change(weights=weights)

    @property
    def can_toggle_pruning(self) -> bool:
        """In a challenge, only with no clock and no budget. Then it does not change O's moves."""
        return not (self.attempt() and self.settings.deepens)

    def toggle_pruning(self) -> None:
        attempt, pruning = self.attempt(), not self.options.pruning
        if attempt and self.can_toggle_pruning:
            attempt.options = replace(attempt.options, pruning=pruning)
        else:
            self.change(pruning=pruning)

    def toggle_speedup(self, name: str) -> None:
        options, shape = self.options, self.match.board.shape
        chosen = options.speedups_on(shape) ^ {name}
        self.change(speedups_by_board={**options.speedups_by_board, shape: chosen})
