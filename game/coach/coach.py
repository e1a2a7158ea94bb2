"""The coach's work in the search process: hints during a game, and the review after it."""

from functools import partial
from typing import Any

from game.board import Board, Player
from game.coach.fixed_replies import FixedO, MissedChance, find_missed_chance, fixed_o
from game.coach.hints import Hint, find_hint, find_note
from game.coach.review import Judgement, review
from game.coach.turning_point import TurningPoint, thrown_win, turning_point
from game.play.levels import Level
from game.play.match import GameRecord
from game.play.options import Options
from game.worker.queue import Job, JobSlot, Priority, Worker

PROOF_SECONDS = 3.0  # for each position of a review


class Coach:
    """Its jobs are about one board and one O, and end when either changes."""

    def __init__(self, worker: Worker, game: GameRecord) -> None:
        self.worker = worker
        self.game = game
        self.board = game.board
        self.opponent: FixedO | None = None
        self.needs_a_win = False  # a draw is no use, as in most challenges
        self.job: Job[Any] | None = None  # about best play: the hint, or the review
        self.labels_squares = False  # the hint also gives every square's result
        # For a board after X's move, how many more moves a hint has said that the win will take.
        self.promised: dict[Board, int] = {}
        # About this O: whether it has just erred or, after the game, where it could be beaten.
        self.about_o: JobSlot[Any] = JobSlot(worker)

    @property
    def is_working(self) -> bool:
        return self.job in self.worker.jobs or self.about_o.job in self.worker.jobs

    @property
    def note(self) -> str:
        return "" if self.game.over else self.about_o.value or ""

    @property
    def missed_chance(self) -> MissedChance | None:
        return self.about_o.value if self.game.over else None

    @property
    def hint(self) -> Hint | None:
        return self.job.value if self.job and not self.game.over else None

    @property
    def judged(self) -> dict[int, Judgement]:
        """The moves of a finished game that have been judged so far, by their index."""
        return (self.job.value or {}) if self.job and self.game.over else {}

    @property
    def turning_point(self) -> TurningPoint | None:
        judged = self.judged
        # Against an O that never errs, it is no use to try again from where a draw was lost.
        if self.needs_a_win and self.opponent is None and self.board.winner is not Player.X:
            found = thrown_win(judged)
            if found or 0 not in judged:
                return found
        return turning_point(judged)

    def update(self, game: GameRecord, options: Options, reviews_every_move: bool) -> None:
        opponent = fixed_o(options, game.number, game.start.shape)
        if game is not self.game or game.board is not self.board or opponent != self.opponent:
            self.stop()
            self.about_o.clear()
            if opponent != self.opponent:
                self.promised.clear()
            self.game, self.board, self.opponent = game, game.board, opponent
        if game.turns:
            is_ours = options.own_search_on(game.start.shape) is None
            self._ask_about_o(is_top_level=is_ours and options.level is Level.PERFECT)
        if self.job is None and game.over and game.turns:
            self.start_review()
        if self.turning_point and not reviews_every_move:
            self.worker.cancel(self.job)  # what it has found is kept

    def _ask_about_o(self, is_top_level: bool) -> None:
        game, board = self.game, self.board
        if game.over and self.opponent and board.winner is not Player.X:
            task = partial(find_missed_chance, [turn.before for turn in game.turns], self.opponent)
            self.about_o.ask(task, Priority.EXPERIMENT)
        elif not game.over and board.to_move is Player.X and (self.opponent or not is_top_level):
            self.about_o.ask(partial(find_note, game.turns[-1].before, board), Priority.BACKGROUND)

    def start_review(self) -> None:
        if not (self.job and self.job.done and not self.job.error):
            self.stop()
            squares = [turn.square for turn in self.game.turns]
            task = partial(review, self.game.start, squares, PROOF_SECONDS, False)
            self.job = self.worker.submit(task, Priority.EXPERIMENT)

    def ask_for_hint(self) -> None:
        """Each press shows more: the best squares, then every square's result, then nothing."""
        if self.job is None:
            turns = self.game.turns
            promised = self.promised.get(turns[-1].before) if turns else None
            task = partial(find_hint, self.board, self.opponent, promised=promised)
            self.job = self.worker.submit(task, Priority.AWAITED)
        elif self.labels_squares:
            self.stop()
        else:
            self.labels_squares = True

    def _note_promises(self) -> None:
        hint = self.job.value if self.job else None
        if isinstance(hint, Hint):
            for square, moves in hint.wins.items():
                if moves:
                    self.promised[self.board.play(square)] = moves - 1

    def stop(self) -> None:
        self._note_promises()
        self.worker.cancel(self.job)
        self.job, self.labels_squares = None, False
