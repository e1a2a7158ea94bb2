"""Playing puzzles one after another. The level rises when one is solved, and falls at a miss."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from ai.monitor import Monitor
from game.board import Board, Player
from game.challenges.challenges import Progress
from game.challenges.puzzles import (
    LEVELS,
    Puzzle,
    Reply,
    Verdict,
    make_puzzle,
    marks_to_build_on,
    play_on,
    reply_to,
)
from game.worker.queue import Job, Priority, Worker

REPLY_SECONDS = 0.35  # that O waits, so that the player's own mark is seen first


class PuzzleRun:
    def __init__(self, worker: Worker, progress: Progress, seed: int) -> None:
        self.worker = worker
        self.progress = progress
        self.record = progress.puzzles
        self.random = Random(seed)
        self.job: Job[Any] | None = None
        self.take_answer: Callable[[Any], None] = self._take_puzzle  # of that job
        self.moved_at = -REPLY_SECONDS
        self.failure: Reply | None = None  # O's answer to a wrong move
        self.hints: dict[Board, tuple[int, ...]] = {}  # the marks to build on, where asked for
        # A solution or a refutation, from the puzzle's start, and how many of its moves are shown.
        self.line: tuple[int, ...] = ()
        self.step = 0
        if self.is_won:
            self.next_puzzle()

    @property
    def squares(self) -> tuple[int, ...]:
        """The moves that are on the screen."""
        return self.line[: self.step] if self.line else self.record.played

    @property
    def board(self) -> Board | None:
        return self.record.board_after(self.squares) if self.record.puzzle else None

    @property
    def moves_left(self) -> int:
        assert self.record.puzzle
        return self.record.puzzle.moves - (len(self.record.played) + 1) // 2

    @property
    def is_won(self) -> bool:
        record = self.record
        return bool(record.puzzle) and record.board_after(record.played).winner is Player.X

    @property
    def has_solved_the_last_level(self) -> bool:
        puzzle = self.record.puzzle
        return bool(
            puzzle and puzzle.is_of_the_last_level and self.is_won and not self.record.missed
        )

    @property
    def player_to_move(self) -> bool:
        is_waiting = self.job is not None or len(self.record.played) % 2 == 1
        return self.record.puzzle is not None and not (is_waiting or self.line or self.failure)

    @property
    def hint(self) -> tuple[int, ...] | None:
        board = self.board
        return self.hints.get(board) if board and self.player_to_move else None

    def update(self, now: float) -> bool:
        """True if an answer has come from the search process."""
        if self.job and self.job.done and not self.job.error:
            if now < self.moved_at + REPLY_SECONDS:
                return False
            answer, self.job = self.job.value, None
            self.take_answer(answer)
            return True
        # These two follow from the record alone, so a remembered puzzle carries on as it was.
        if self.job is None and self.record.puzzle is None:
            seed = self.random.randrange(2**32)
            self._ask(partial(make_puzzle, seed, self.record.level), self._take_puzzle)
        elif self.job is None and len(self.record.played) % 2 == 1 and not self.is_won:
            board = self.record.board_after(self.record.played)
            self._ask(partial(reply_to, board, self.moves_left), self._take_reply)
        return False

    def _ask(self, task: Callable[[Monitor], object], take_answer: Callable[[Any], None]) -> None:
        self.stop()
        self.job, self.take_answer = self.worker.submit(task, Priority.MOVE), take_answer

    def ask_again(self) -> None:
        """After the search process has given a job up."""
        if self.job:
            self._ask(self.job.task, self.take_answer)

    def stop(self) -> None:
        self.worker.cancel(self.job)
        self.job = None

    def _take_puzzle(self, puzzle: Puzzle) -> None:
        self.record.puzzle = puzzle

    def _take_reply(self, reply: Reply) -> None:
        played = self.record.played
        if reply.verdict is Verdict.RIGHT:
            self.record.played = (*played, reply.square)
        else:
            self._show_line((*played, reply.square), self.moves_left)
            self.record.played, self.failure = played[:-1], reply
            self._count_a_miss()

    def _show_line(self, squares: tuple[int, ...], moves_left: int) -> None:
        """Show the board after these moves, and have the search find how the game goes on."""

        def take_the_rest(rest: tuple[int, ...]) -> None:
            self.line += rest

        self.line, self.step = squares, len(squares)
        self._ask(partial(play_on, self.record.board_after(squares), moves_left), take_the_rest)

    def _count_a_miss(self) -> None:
        record = self.record
        if not record.missed:
            record.level, record.in_a_row, record.missed = max(0, record.level - 1), 0, True

    # What the player can do.

    def play(self, square: int, now: float) -> None:
        record = self.record
        if not (self.player_to_move and square in record.board_after(record.played).moves):
            return
        record.played += (square,)
        if not self.is_won:
            self.moved_at = now
            return
        self.line, self.step = record.played, len(record.played)
        if not record.missed:
            record.level = min(record.level + 1, LEVELS - 1)
            record.in_a_row += 1
            self.progress.best_run = max(self.progress.best_run, record.in_a_row)

    def go_to(self, step: int) -> None:
        self.step = step

    def try_again(self) -> None:
        """Back to where the player last had a win in time."""
        self.stop()
        self.line, self.failure = (), None

    def ask_for_hint(self) -> None:
        board = self.record.board_after(self.record.played)

        def take_hint(marks: tuple[int, ...]) -> None:
            self.hints[board] = marks

        self._ask(partial(marks_to_build_on, board, self.moves_left), take_hint)

    def show_solution(self) -> None:
        def take_solution(rest: tuple[int, ...]) -> None:
            self.line, self.step = played + rest, len(played) + 1

        self.try_again()
        self._count_a_miss()
        played = self.record.played
        self._ask(partial(play_on, self.record.board_after(played), self.moves_left), take_solution)

    def next_puzzle(self) -> None:
        self.try_again()
        self.record.puzzle, self.record.played, self.record.missed = None, (), False
