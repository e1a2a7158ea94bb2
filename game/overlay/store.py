"""The comparisons of O's moves: which one is shown, and which the search process works on."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ai.engine import SearchSettings, Source
from ai.grid import Position
from ai.result import Result
from game.board import CLASSIC
from game.overlay.comparison import Comparison, compare, time_in_turns
from game.overlay.figures import moves_ahead
from game.play.levels import CUSTOM
from game.play.match import Turn
from game.play.opponent import Decision
from game.play.referee import Referee
from game.worker.queue import JobSlot, Priority

MOST_KEPT = 100
LARGE_BOARD_DEPTH = 3  # of the search shown before any move, where O would think on a clock


class SearchToShow(NamedTuple):
    """What the Search tab replays."""

    position: Position
    settings: SearchSettings  # with a fixed depth
    result: Result | None = None  # what that search found, if it has run
    title: str = ""
    branch: int = 0  # the root move to open it at, or 0 for its start


def _key(decision: Decision) -> Decision:
    """The same with the switch on and off, so that flipping it needs no new search."""
    own = decision.settings
    return Decision(decision.board, replace(own, pruning=True, speedups=own.active_speedups))


class ComparisonStore:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.found: dict[Decision, Comparison] = {}  # the oldest first
        self.slot: JobSlot[Comparison] = JobSlot(referee.worker)
        self.working_on: Decision | None = None
        self.board = referee.match.board
        # These three last until the board changes.
        self.failed: set[Decision] = set()
        self.picked: Turn | None = None  # one of O's moves, chosen for a closer look
        self.asked_search: SearchToShow | None = None

    def of(self, decision: Decision | None) -> Comparison | None:
        """None until its quick part has been found."""
        if decision and (found := self.found.get(_key(decision))):
            return found._replace(decision=decision)
        return None

    def has_failed(self, decision: Decision) -> bool:
        return _key(decision) in self.failed

    def decision_of(self, turn: Turn) -> Decision:
        if turn.search:
            return Decision(turn.before, turn.search.settings, turn.search, turn.square)
        options = self.referee.options  # a resumed game has O's moves but not their searches
        if turn.level != CUSTOM:
            options = replace(options, level=turn.level)
        settings = options.settings_for(turn.before, self.referee.match.game.number)
        return Decision(turn.before, settings, None, turn.square)

    @property
    def decisions(self) -> list[Decision]:
        return [self.decision_of(turn) for turn in self.referee.match.game.turns_of_o]

    @property
    def shown(self) -> Decision | None:
        turn = self.picked or next(reversed(self.referee.match.game.turns_of_o), None)
        return self.decision_of(turn) if turn else None

    def minimax_nodes_so_far(self, comparison: Comparison) -> int:
        """0 unless its minimax is running now, for the first time."""
        is_running = self.working_on == _key(comparison.decision) and not comparison.run(False)
        return self.slot.job.nodes if is_running and self.slot.job else 0

    def pick(self, turn: Turn | None) -> None:
        self.picked, self.asked_search = turn, None

    def update(self) -> None:
        """Take in what the search process has found, and give it its next work."""
        if self.working_on and self.slot.error:
            self.failed.add(self.working_on)
        elif self.working_on and self.slot.value:
            self.found[self.working_on] = self.slot.value
        if len(self.found) > MOST_KEPT:
            del self.found[next(iter(self.found))]
        if self.board is not self.referee.match.board:
            self.board = self.referee.match.board
            self.pick(None)
            self.failed.clear()
        self._start_next_job()

    def _start_next_job(self) -> None:
        request = self.referee.opponent.request
        on_the_card, priority = self.shown, Priority.BACKGROUND
        if request and request.played:
            on_the_card = request
        elif request and self._goes_before_o(request):
            on_the_card, priority = request, Priority.MOVE
        # Minimax is the slow part, so the other moves get their quick parts first.
        others = sorted(self.decisions, key=lambda each: self.of(each) is not None)
        self.working_on = None
        for key in [_key(each) for each in (on_the_card, *others) if each]:
            known = self.found.get(key)
            if key not in self.failed and not (known and known.minimax):
                self.working_on = key
                task = partial(time_in_turns, known) if known else partial(compare, key)
                self.slot.ask(task, priority)
                return
        self.slot.clear()

    def _goes_before_o(self, request: Decision) -> bool:
        """O's minimax waits for the quick part, so that its progress can be shown in the tree."""
        is_minimax = request.settings.is_plain and not request.settings.pruning
        is_missing = not (self.of(request) or self.has_failed(request))
        return is_minimax and is_missing and not self.referee.opponent.hurried

    def ask_for_search(self, branch: int) -> None:
        """Have the Search tab show the search that the card has drawn."""
        if comparison := self.of(self.shown):
            self.asked_search = _search_on_card(comparison, self.referee.options.pruning, branch)

    def search_to_show(self) -> SearchToShow:
        """By default, the search that chose O's move. For a book move or a proof, the card's."""
        if self.asked_search:
            return self.asked_search
        if self.shown and (run := self.shown.played) and run.source is Source.SEARCH:
            settings = run.settings.at_depth(run.result.depth)
            return SearchToShow(run.position, settings, run.result, _chose(self.shown))
        if comparison := self.of(self.shown):
            return _search_on_card(comparison, pruning=True)
        board, settings = self.referee.match.board, self.referee.settings
        usual_depth = len(board.free) if board.shape == CLASSIC else LARGE_BOARD_DEPTH
        depth = min(settings.depth or usual_depth, len(board.free))
        return SearchToShow(board.position, settings.at_depth(depth))


def _chose(decision: Decision) -> str:
    return f"The search that chose square {decision.square}"


def _search_on_card(comparison: Comparison, pruning: bool, branch: int = 0) -> SearchToShow:
    run, own = comparison.run(pruning) or comparison.pruned, comparison.decision
    way = "With" if run.settings.pruning else "Without"
    title = f"{way} pruning, looking {moves_ahead(comparison.depth, comparison.free)}"
    if own.played and comparison.is_own_search and run.settings.pruning == own.settings.pruning:
        title = _chose(own)
    settings = run.settings.at_depth(comparison.depth)
    return SearchToShow(run.position, settings, run.result, title, branch)
