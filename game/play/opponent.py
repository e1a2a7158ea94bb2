"""The computer as a player: it asks the search process for a move, and plays the answer."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ai.engine import SearchRun, SearchSettings
from ai.monitor import Monitor
from ai.thinking import think
from game.board import Board
from game.play.blocking import with_blocks_first
from game.play.match import Match
from game.play.options import Options
from game.play.own_search import own_search_of
from game.play.thought import Thought, decide
from game.worker.queue import JobSlot, Priority, Worker

# A quick reply waits for a beat and then for as long as its search took, so that the player sees
# their own mark first. A search that outlasts the longest pause is played as soon as it ends.
BEAT_SECONDS = 0.2
LONGEST_PAUSE_SECONDS = 0.4


class Decision(NamedTuple):
    """A move that O has chosen, or is choosing."""

    board: Board
    settings: SearchSettings
    thought: Thought | None = None  # O's own search; None before it begins, or in a resumed game
    square: int | None = None  # once O has moved

    @property
    def played(self) -> SearchRun | None:
        return self.thought.report.run if self.thought else None


def choose_move(board: Board, settings: SearchSettings, monitor: Monitor) -> SearchRun:
    """The move that `decide` gives in the window, for where nobody is watching, as in a duel."""
    return think(board.position, with_blocks_first(board, settings, monitor), monitor)


class ThoughtSlot(JobSlot[Thought]):
    @property
    def thought(self) -> Thought | None:
        """As far as the search has come."""
        thought = self.value
        if thought and not thought.report.has_ended and self.job and self.job.progress:
            return replace(thought, report=self.job.progress)
        return thought


class Opponent(ThoughtSlot):
    """After an `error`, the search is not tried again until something changes, or `clear`."""

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self.request: Decision | None = None  # while O is thinking
        self.asked_at = 0.0
        self.held = False  # the move is kept back, because its search is being shown slowly

    @property
    def hurried(self) -> bool:
        return self.job is not None and self.job.hurried

    @property
    def can_be_hurried(self) -> bool:
        """A student's search has no move until it ends, and ours must not play in its name."""
        return self.request is not None and own_search_of(self.request.settings) is None

    def hurry(self) -> None:
        if self.job:
            self.worker.hurry(self.job)

    def update(self, match: Match, options: Options, now: float) -> bool:
        """Start, cancel or play O's search, as the match now requires. True if it changed."""
        if match.computer_to_move:
            board = match.board
            settings = options.settings_for(board, match.game.number)
            is_new = self.ask(partial(decide, board, settings), Priority.MOVE)
            if is_new:
                self.asked_at = now
            thought = self.thought
            self.request = Decision(board, thought.settings if thought else settings, thought)
            run = self.request.played
            if run is None or not self._is_due(run, now):
                return is_new
            square = run.result.principal_variation[0]
            match.play(square, options.level_on(board.shape), thought)
        was_thinking = self.request is not None
        self.request = None
        self.clear()
        return was_thinking

    def _is_due(self, run: SearchRun, now: float) -> bool:
        pause = min(BEAT_SECONDS + run.seconds, LONGEST_PAUSE_SECONDS)
        has_waited = now >= self.asked_at + pause
        return self.hurried or (has_waited and not self.held)
