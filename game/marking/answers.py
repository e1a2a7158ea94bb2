"""The 3×3 boards that a student's program is asked about, and what is right on each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from ai.engine import SearchSettings, search
from ai.evaluators.outcome import Outcome
from ai.result import Result
from game.board import Board, Player
from game.marking.calling.boards import PLACES, text_of
from game.marking.calling.trials import TrialBoards

MOST_FREE_IN_A_TRIAL = 5
OTHER_TRIAL_BOARDS = 20
CENTRE = 5
RESULT_NAMES = {1: "win", 0: "draw", -1: "loss"}


class Response(NamedTuple):
    place: tuple[int, int] | None = None  # the row and the column that it chose
    nodes: int | None = None  # by its own count
    seconds: float = 0
    changed_the_board: bool = False
    failure: str = ""  # why there is no place, as in "raised KeyError: 3 (mine.py, line 7)"
    ended: bool = False  # the call never came back, and the process is gone
    is_caused_by_us: bool = False  # the failure might not happen on the student's computer


@cache
def every_board() -> tuple[Board, ...]:
    """Those in which X began, with the fullest first."""
    boards: list[Board] = []
    layer = [Board()]
    while layer:
        boards = layer + boards
        layer = list(dict.fromkeys(board.play(move) for board in layer for move in board.moves))
    return tuple(boards)


def unfinished_boards() -> list[Board]:
    return [board for board in every_board() if not board.over]


@cache
def textbook_search(board: Board) -> Result:
    """Alpha-beta as first assignments have it: to the end, scoring +1, 0 or −1 for O."""
    return search(board.position, SearchSettings(evaluator=Outcome()))


@cache
def results_of_moves(board: Board) -> dict[int, int]:
    """For each free square, what the mover gets with best play after it: 1, 0 or −1."""
    sign = 1 if board.to_move is Player.O else -1
    return {square: sign * int(textbook_search(board.play(square)).value) for square in board.moves}


def best_moves(board: Board) -> list[int]:
    """Every square that keeps the position's result."""
    results = results_of_moves(board)
    return [square for square, result in results.items() if result == max(results.values())]


@dataclass(frozen=True)
class Answer:
    """What the program did on one board."""

    board: Board
    response: Response
    game: tuple[int, ...] | None = None  # the moves so far, if it was asked in a whole game

    @property
    def square(self) -> int | None:
        """The square that it named, free or not."""
        return PLACES.index(self.response.place) + 1 if self.response.place in PLACES else None

    @property
    def move(self) -> int | None:
        return self.square if self.square in self.board.free else None

    @property
    def best(self) -> list[int]:
        return best_moves(self.board)

    @cached_property
    def fault(self) -> str:
        """In words that follow "It". The empty text if there is none."""
        if self.response.failure:
            return self.response.failure
        if self.response.changed_the_board:
            return "left the board changed"
        if self.square is None:
            return f"returned {self.response.place}, which is off the board"
        played = f"{self.response.place}, square {self.square}"
        if self.move is None:
            return f"returned {played}, which is taken"
        results = results_of_moves(self.board)
        before, after = RESULT_NAMES[max(results.values())], RESULT_NAMES[results[self.move]]
        return "" if before == after else f"played {played}, which turns a {before} into a {after}"

    @property
    def is_slow_win(self) -> bool:
        """It still wins, but passed over a move that wins at once."""
        at_once = self.board.winning_squares(self.board.to_move)
        return bool(at_once) and self.move in self.best and self.move not in at_once


@cache
def trial_boards() -> dict[str, TrialBoards]:
    """For each side, the boards on which we gather evidence of how a program is called."""
    boards = [board for board in unfinished_boards() if len(board.free) <= MOST_FREE_IN_A_TRIAL]
    Random(0).shuffle(boards)
    chosen = {}
    for side in "OX":
        own = [board for board in boards if board.to_move == side]
        not_lost = (board for board in own if max(results_of_moves(board).values()) >= 0)
        others = islice((board for board in not_lost if len(board.free) > 1), OTHER_TRIAL_BOARDS)
        quiet = [board for board in own if len(board.free) > 3 and is_quiet(board)]
        # Many a program takes a free centre without a search, so most of these have none.
        watched = [board for board in quiet if CENTRE not in board.free][:2]
        watched.append(next(board for board in quiet if CENTRE in board.free))
        chosen[side] = TrialBoards(*map(_texts, (_first_trial_boards(own), watched, others)))
    return chosen


def _first_trial_boards(boards: Sequence[Board]) -> list[Board]:
    """Three that are won in one move, with no free square in common."""
    won = [b for b in boards if len(b.free) in (2, 3) and b.winning_squares(b.to_move)]
    for three in combinations(won, 3):
        free = [square for board in three for square in board.free]
        if len(set(free)) == len(free):
            return list(three)
    raise AssertionError("there are always three")


def _texts(boards: Iterable[Board]) -> list[str]:
    return [text_of(board) for board in boards]


def is_quiet(board: Board) -> bool:
    """Nobody threatens to win, so a program has no reason to skip its search."""
    return not any(map(board.winning_squares, Player))
