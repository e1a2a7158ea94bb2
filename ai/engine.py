"""A position and some settings, made into a search."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ai.evaluators.evaluator import Evaluator
from ai.evaluators.rules import Rules
from ai.grid import Position
from ai.line_game import LineGame
from ai.result import Bound, Result
from ai.search import Search
from ai.speedups.advisor import Speedups, TranspositionTable


@dataclass(frozen=True)
class SearchSettings:
    depth: int | None = None  # None is to the end of the game
    pruning: bool = True
    evaluator: Evaluator = Rules()
    speedups: frozenset[str] = frozenset()
    seconds: float | None = None  # deepen for this long
    root_order: tuple[int, ...] = ()  # the root's moves, in the order in which to try them
    up_to_symmetry: bool = False  # `symmetry` alone, with pruning or without, for textbook pictures
    nodes: int | None = None  # deepen until this many nodes have been entered
    book: bool = False  # answer from the opening book where it can; only with pruning
    strict: bool = False  # cut off only when α > β, as some courses require

    @property
    def deepens(self) -> bool:
        """It has a budget of time or of nodes, so it searches to depth 1, 2, 3 and so on."""
        return self.seconds is not None or self.nodes is not None

    @property
    def is_plain(self) -> bool:
        """It runs to one depth, with no clock, budget or speed-up."""
        return not (self.deepens or self.active_speedups)

    @property
    def active_speedups(self) -> frozenset[str]:
        """Speed-ups build on pruning: without it, only `up_to_symmetry` has effect."""
        names = self.usable_speedups if self.pruning else frozenset()
        if self.up_to_symmetry and self.evaluator.symmetric:
            return names | {"symmetry"}
        return names

    @property
    def usable_speedups(self) -> frozenset[str]:
        return self.speedups if self.evaluator.symmetric else self.speedups - {"symmetry"}

    def depth_for(self, position: Position) -> int:
        if not self.depth:
            return position.free
        return min(self.depth, position.free)

    def at_depth(self, depth: int) -> "SearchSettings":
        """One plain search to that depth, with no budget and no book."""
        return replace(self, depth=depth, seconds=None, nodes=None, book=False)


class Source(StrEnum):
    """Where a run's answer came from."""

    SEARCH = "search"  # one ordinary search, which `settings.at_depth` repeats exactly
    PROOF_NUMBERS = "proof-numbers"  # proof-number search found the value, or at least the winner
    FAVOURITE = "favourite"  # an estimate of the one move that an unfinished proof favoured
    BOOK = "book"
    USERS_FILE = "file"  # a student's own search, which gives only its move


@dataclass(frozen=True)
class SearchRun:
    """A finished search, and what it cost."""

    position: Position
    settings: SearchSettings
    result: Result  # with a budget, that of the last finished depth
    nodes: int  # with a budget, of every depth tried
    seconds: float
    repeats: int = 1  # `seconds` is the mean of this many runs
    rounds: tuple[Result, ...] = ()  # with a budget only: the result of each depth that finished
    source: Source = Source.SEARCH
    cannot_lose: bool = False  # the value is not exact, but the move is proven not to lose
    length_unknown: bool = False  # a win is proven, but the winner may have a sooner one

    @property
    def from_book(self) -> bool:
        return self.source is Source.BOOK

    @property
    def proven(self) -> bool:
        """The value is the game's true result, down to the length of a win."""
        return self.result_known and not self.length_unknown

    @property
    def result_known(self) -> bool:
        """It is proven who wins, or that nobody does."""
        if self.source is Source.USERS_FILE:
            return False
        return is_proven(self.position, self.settings, self.result)

    @property
    def bound(self) -> Bound:
        """A win whose length is unknown is worth at least its value to the winner."""
        if not self.length_unknown:
            return Bound.EXACT
        return Bound.LOWER if self.result.value > 0 else Bound.UPPER

    @property
    def complete(self) -> bool:
        """More time would not have changed it."""
        if self.result_known:
            return self.proven
        return self.result.depth >= self.settings.depth_for(self.position)


@dataclass(frozen=True)
class Unfinished:
    """A search that was stopped or is still running, and how far it has come."""

    nodes: int
    seconds: float


def is_proven(position: Position, settings: SearchSettings, result: Result) -> bool:
    """A value is the game's true result if it is a win, or if no guess went into it."""
    to_the_end = result.depth >= position.free or result.move is None
    return to_the_end or settings.evaluator.is_win(result.value)


def new_search(
    position: Position, settings: SearchSettings, table: TranspositionTable | None = None
) -> Search:
    """A search that remembers nothing from any earlier one, unless it is given a table."""
    game = LineGame(position.shape, settings.evaluator)
    advisor = None
    if settings.active_speedups or settings.root_order:
        names = settings.active_speedups
        advisor = Speedups(game, position.state, names, settings.root_order, table)
    depth = settings.depth_for(position)
    search = Search(game, depth, pruning=settings.pruning, strict=settings.strict, advisor=advisor)
    if settings.evaluator.slow:
        search.log.pulse_nodes = 1
    return search


def search(position: Position, settings: SearchSettings) -> Result:
    return new_search(position, settings).run(position.state, position.maximizing)
