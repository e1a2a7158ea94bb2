"""The comparisons of O's moves: which one is shown, and which the search process works on."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ai.recording.watching import SearchReport
from game.overlay.comparison import (
    Algorithm,
    Comparison,
    TimedInTurns,
    search_again,
    settings_of,
    time_in_turns,
)
from game.play.levels import CUSTOM
from game.play.match import Turn
from game.play.opponent import Decision, ThoughtSlot
from game.play.referee import Referee
from game.worker.queue import JobSlot, Priority

MOST_KEPT = 100


class NextSearch(NamedTuple):
    key: Decision
    algorithm: Algorithm
    in_turns: bool = False  # minimax, in turns with alpha-beta


def _key(decision: Decision) -> Decision:
    """The same before O moves and after, and with the switch on and off."""
    return Decision(decision.board, replace(decision.settings, pruning=True), decision.thought)


def next_search(comparison: Comparison, pruning: bool) -> NextSearch | None:
    """First the search that the switch shows, and then the one that it is compared with."""
    key = _key(comparison.decision)
    order = [comparison.switched(pruning), comparison.switched(not pruning), Algorithm.ALPHA_BETA]
    if not comparison.settings.deepens:  # how minimax is timed depends on alpha-beta's time
        order = comparison.algorithms
    for algorithm in order:
        if algorithm is Algorithm.MINIMAX and comparison.needs_turns:
            return NextSearch(key, algorithm, in_turns=True)
        if algorithm not in comparison.reports:
            return NextSearch(key, algorithm)
    return None


class ComparisonStore:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.found: dict[Decision, Comparison] = {}  # with the searches that have ended
        self.running: NextSearch | None = None
        self.search_slot = ThoughtSlot(referee.worker)
        self.turns_slot: JobSlot[TimedInTurns] = JobSlot(referee.worker)
        self.board = referee.match.board
        # These two last until the board changes.
        self.failed: set[Decision] = set()
        self.picked: Turn | None = None  # one of O's moves, chosen for a closer look

    def of(self, decision: Decision) -> Comparison:
        """With the search that is running, as far as it has come."""
        comparison = self._ended(decision)
        running = self.running
        if not running or running.key != _key(decision) or running.algorithm in comparison.reports:
            return comparison
        if thought := self.search_slot.thought:
            return comparison.with_thought(running.algorithm, thought)
        if self.turns_slot.job and (so_far := self.turns_slot.job.progress):
            return comparison.with_report(
                Algorithm.MINIMAX, SearchReport(so_far.nodes, so_far.seconds)
            )
        return comparison

    def _ended(self, decision: Decision) -> Comparison:
        if found := self.found.get(_key(decision)):
            return found._replace(decision=decision)
        return Comparison.of(decision)

    def has_failed(self, decision: Decision) -> bool:
        return _key(decision) in self.failed

    def decision_of(self, turn: Turn) -> Decision:
        if turn.thought:
            return Decision(turn.before, turn.thought.settings, turn.thought, turn.square)
        options = self.referee.options  # a resumed game has O's moves but not their searches
        if turn.level != CUSTOM:
            options = replace(options, level=turn.level, own_search=None)
        settings = options.settings_for(turn.before, self.referee.match.game.number)
        return Decision(turn.before, settings, None, turn.square)

    @property
    def decisions(self) -> list[Decision]:
        return [self.decision_of(turn) for turn in self.referee.match.game.turns_of_o]

    @property
    def shown(self) -> Decision | None:
        turn = self.picked or next(reversed(self.referee.match.game.turns_of_o), None)
        return self.decision_of(turn) if turn else None

    def pick(self, turn: Turn | None) -> None:
        self.picked = turn

    def update(self) -> None:
        """Take in what the search process has found, and give it its next work."""
        if self.running:
            self._take_in(self.running)
        if len(self.found) > MOST_KEPT:
            del self.found[next(iter(self.found))]
        if self.board is not self.referee.match.board:
            self.board = self.referee.match.board
            self.picked = None
            self.failed.clear()
        self._start_next_search()

    def _take_in(self, running: NextSearch) -> None:
        comparison = self.found[running.key]
        thought = self.search_slot.value
        if self.search_slot.error or self.turns_slot.error:
            self.failed.add(running.key)
        elif thought and thought.report.has_ended:
            self.found[running.key] = comparison.with_thought(running.algorithm, thought)
        elif turns := self.turns_slot.value:
            self.found[running.key] = comparison.with_turns(turns)

    def _start_next_search(self) -> None:
        comparison, search = self._find_work()
        if search != self.running:
            self.search_slot.clear()
            self.turns_slot.clear()
            self.running = search
        if comparison is None or search is None:
            return
        self.found[search.key] = comparison
        pruned = comparison.finished(Algorithm.ALPHA_BETA)
        if pruned and search.in_turns:
            self.turns_slot.ask(partial(time_in_turns, pruned), Priority.BACKGROUND)
        else:
            settings = settings_of(search.algorithm, search.key.settings)
            task = partial(search_again, search.key.board, settings)
            self.search_slot.ask(task, Priority.BACKGROUND)

    def _find_work(self) -> tuple[Comparison | None, NextSearch | None]:
        """The decision on the overlay goes first, and then the others, for the game's totals."""
        request = self.referee.opponent.request
        on_the_overlay = self.shown
        if request and request.played:  # its move is being held back
            on_the_overlay = request
        for decision in [on_the_overlay, *self.decisions]:
            if decision and not self.has_failed(decision):
                comparison = self._ended(decision)
                if search := next_search(comparison, self.referee.options.pruning):
                    return comparison, search
        return None, None
