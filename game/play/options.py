"""What the player can choose, and the search settings that follow from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import inf
from random import Random

from ai.engine import SearchSettings
from ai.evaluators import EVALUATORS
from ai.evaluators.evaluator import Evaluator
from ai.evaluators.rules import Rules, Weights
from ai.grid import Shape
from ai.speedups import ALL_SPEEDUPS
from game.board import CLASSIC, Board, Player
from game.play.levels import CUSTOM, AnyLevel, FixedDepth, Level, handicap_of
from game.play.own_search import OwnSearch, OwnSettings

LARGE_BOARD_SECONDS = 2.0


class Weakening(Enum):
    OWN_SEARCH = auto()
    BUDGET = auto()
    EVALUATOR = auto()
    NO_PRUNING = auto()
    LESS_TIME = auto()
    FEWER_SPEEDUPS = auto()


def default_speedups(shape: Shape) -> frozenset[str]:
    """Off on 3×3, so that the counts match the textbook's."""
    return frozenset() if shape == CLASSIC else ALL_SPEEDUPS


@dataclass(frozen=True)
class Options:
    level: AnyLevel = Level.PERFECT
    pruning: bool = True
    evaluator_name: str = Rules.name
    evaluator_file: Evaluator | None = None  # used in its place, and never remembered
    weights: Weights = Weights()  # for the rules
    speedups: frozenset[str] | None = None  # for every board; None is each board's default
    speedups_by_board: Mapping[Shape, frozenset[str]] = field(default_factory=dict)
    seconds: float | None = None  # None is the board's default
    nodes: int | None = None  # a budget for each move
    first: Player = Player.X
    seed: int = 0
    # On 3×3 it plays in the level's place, to a depth of its own. Neither is ever remembered.
    own_search: OwnSearch | None = None
    own_depth: int | None = None  # None is to the end

    @property
    def evaluator(self) -> Evaluator:
        """As chosen; a level may then ignore some of its weights."""
        if self.evaluator_file is None and self.evaluator_name == Rules.name:
            return Rules(self.weights)
        return self.evaluator_file or EVALUATORS[self.evaluator_name]

    def own_search_on(self, shape: Shape) -> OwnSearch | None:
        return self.own_search if shape == CLASSIC else None

    def speedups_on(self, shape: Shape) -> frozenset[str]:
        if shape in self.speedups_by_board:
            return self.speedups_by_board[shape]
        if self.speedups is not None:
            return self.speedups
        if handicap_of(self.level, shape):  # so that O's wait is the time that the overlay compares
            return frozenset()
        return default_speedups(shape)

    def level_on(self, shape: Shape) -> AnyLevel:
        """The level that a game counts against: CUSTOM if O may play worse than the chosen one."""
        return CUSTOM if self.weakening_on(shape) else self.level

    def weakening_on(self, shape: Shape) -> Weakening | None:
        """The first setting that may make O play worse than its level does."""
        if self.own_search_on(shape):
            return Weakening.OWN_SEARCH
        board = Board(shape)
        ours = self.settings_for(board)
        usual = Options(self.level).settings_for(board)
        if ours.depth is None and not ours.deepens:  # it sees every game to its end
            return None
        if ours.nodes is not None:
            return Weakening.BUDGET
        if ours.evaluator != usual.evaluator:
            return Weakening.EVALUATOR
        if ours.seconds is None:  # then pruning and speed-ups change the wait, but not the move
            return None
        if not ours.pruning:
            return Weakening.NO_PRUNING
        if ours.seconds < (usual.seconds or inf):
            return Weakening.LESS_TIME
        if not ours.speedups >= usual.speedups:
            return Weakening.FEWER_SPEEDUPS
        return None

    def settings_for(self, board: Board, game_number: int = 0) -> SearchSettings:
        if own := self.own_search_on(board.shape):
            return OwnSettings(self.own_depth, self.pruning, own.evaluator, search=own)
        shape, evaluator = board.shape, self.evaluator
        settings = SearchSettings(None, self.pruning, evaluator, self.speedups_on(shape))
        if handicap := handicap_of(self.level, shape):  # it has no clock and no budget
            if isinstance(evaluator, Rules):
                evaluator = Rules(evaluator.weights._replace(**dict.fromkeys(handicap.ignores, 0)))
            order = list(board.moves)
            # Seeded by the position, so undo and cancelled searches do not shift later moves.
            Random(f"{self.seed} {game_number} {board}").shuffle(order)
            depth = handicap.depth
            return replace(settings, depth=depth, evaluator=evaluator, root_order=tuple(order))
        settings = replace(settings, seconds=self.seconds, nodes=self.nodes)
        if isinstance(self.level, FixedDepth):
            return replace(settings, depth=self.level.depth)
        if self.level is Level.PERFECT and self.nodes is None and shape != CLASSIC:
            seconds = LARGE_BOARD_SECONDS if self.seconds is None else self.seconds
            return replace(settings, seconds=seconds, book=self.evaluator_file is None)
        return settings
