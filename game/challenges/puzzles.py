"""Puzzles of the kind "You can force a win in 3": making them, and answering the player's moves.

A win "in 3" takes three of the winner's own moves, counting the one that completes the line.
Nothing here reads a clock, so every machine makes the same puzzles and the same replies.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce
from itertools import islice
from random import Random

from ai.evaluators.rules import Rules
from ai.grid import Shape, grid_of
from ai.line_game import LineGame
from ai.log import OutOfBudgetError
from ai.monitor import Monitor
from ai.search import Search
from ai.speedups import ALL_SPEEDUPS
from ai.speedups.advisor import Speedups
from ai.speedups.ordering import ordering_of
from game.board import Board, Player

SHAPES = (Shape(5, 5, 4), Shape(6, 6, 4), Shape(7, 7, 4))  # the levels take them in turn
SHORTEST_WIN, LONGEST_WIN = 2, 5
LEVELS = (LONGEST_WIN - SHORTEST_WIN + 1) * len(SHAPES)  # counted from 0, and shown from 1

# What makes a position a good puzzle.
FEWEST_MARKS, MOST_MARKS = 6, 14
MOST_SOLUTIONS = 2  # first moves that win in time

# The games that the puzzles come from.
CHOICES = 14  # each move is picked from this many squares that look best
GLANCE_NODES = 16  # the budget for a quick look at a position

# The speed-ups always search the root, to give a move. Here only a value is needed, so they are
# told that the root is this state, which no board has.
NO_ROOT = 0


@dataclass(frozen=True)
class Puzzle:
    """X is to move, and can force a win in `moves` moves but in no fewer."""

    board: Board
    moves: int

    @property
    def is_of_the_last_level(self) -> bool:
        return self.moves == LONGEST_WIN and self.board.shape == SHAPES[-1]


class Verdict(Enum):
    """What X's move has led to."""

    RIGHT = auto()  # X can still force a win in time
    TOO_SLOW = auto()  # X can still force a win, but not in time
    STOPPED = auto()  # neither side can force a win within LONGEST_WIN more moves
    O_WINS = auto()  # O wins with its reply, or can force a win from there


@dataclass(frozen=True)
class Reply:
    square: int
    verdict: Verdict
    moves: int | None = None  # how many more the winner needs; if that is O, this one counts


@dataclass
class PuzzleRecord:
    """How far the player has come. The window remembers it."""

    level: int = 0
    in_a_row: int = 0
    puzzle: Puzzle | None = None
    played: tuple[int, ...] = ()  # in that puzzle, by both sides
    missed: bool = False  # a wrong move or the solution has been counted against that puzzle

    def board_after(self, squares: Sequence[int]) -> Board:
        assert self.puzzle
        return reduce(Board.play, squares, self.puzzle.board)


def make_puzzle(seed: int, level: int, monitor: Monitor) -> Puzzle:
    moves = SHORTEST_WIN + level // len(SHAPES)
    shape = SHAPES[level % len(SHAPES)]
    random = Random(f"{seed} {level}")
    while True:
        for board in _candidates_from_a_game(shape, moves, random, monitor):
            if _is_good_puzzle(board, moves, monitor):
                return Puzzle(board, moves)


def reply_to(board: Board, moves_left: int, monitor: Monitor) -> Reply:
    """O's answer on an unfinished board. X has just moved, and is allowed `moves_left` more."""
    x_needs = _fastest_win(board, Player.X, monitor)
    if x_needs is not None:
        verdict = Verdict.RIGHT if x_needs <= moves_left else Verdict.TOO_SLOW
        # O resists longest if it prevents every win that is faster than the one it must allow.
        return Reply(_defence(board, x_needs - 1, monitor), verdict, x_needs)
    o_needs = _fastest_win(board, Player.O, monitor)
    if o_needs is not None:
        return Reply(next(solutions(board, o_needs, monitor)), Verdict.O_WINS, o_needs)
    return Reply(_defence(board, LONGEST_WIN, monitor), Verdict.STOPPED)


def play_on(board: Board, moves_left: int, monitor: Monitor) -> tuple[int, ...]:
    """X is to move. X wins as fast as it can, or else plays what looks best, and O answers.

    The line ends when X has no moves left, unless O can already force a win.
    """
    squares: tuple[int, ...] = ()
    is_lost = _fastest_win(board, Player.O, monitor) is not None
    while not board.over and (moves_left > 0 or is_lost):
        moves_left -= 1
        needs = _fastest_win(board, Player.X, monitor)
        square = next(solutions(board, needs, monitor)) if needs else _best_looking_first(board)[0]
        board, squares = board.play(square), (*squares, square)
        if not board.over:
            square = reply_to(board, moves_left, monitor).square
            board, squares = board.play(square), (*squares, square)
    return squares


def marks_to_build_on(board: Board, moves: int, monitor: Monitor) -> tuple[int, ...]:
    """A gentle hint: X's marks on the fullest open lines through a winning square."""
    square = next(solutions(board, moves, monitor))
    open_lines = board.open_lines_through(square, Player.X)
    most = max(map(len, open_lines), default=0)
    fullest = [marks for marks in open_lines if len(marks) == most]
    all_of_them = {mark for marks in fullest for mark in marks}
    if all_of_them == set(board.squares_of(Player.X)):  # to ring every mark would tell nothing
        return tuple(sorted(fullest[0]))
    return tuple(sorted(all_of_them))


def solutions(board: Board, moves: int, monitor: Monitor) -> Iterator[int]:
    """The squares with which the player to move forces a win in at most so many moves."""
    for square in _best_looking_first(board):
        if _can_win(board.play(square), board.to_move, moves - 1, monitor):
            yield square


def _defence(board: Board, moves: int, monitor: Monitor) -> int:
    """The best-looking square for O after which X has no win in so many moves. One must exist."""
    return next(
        square
        for square in _best_looking_first(board)
        if not _can_win(board.play(square), Player.X, moves, monitor)
    )


def _candidates_from_a_game(
    shape: Shape, moves: int, random: Random, monitor: Monitor
) -> Iterator[Board]:
    """Play a casual game, and yield the board after each move that O thinks of playing."""
    board = Board(shape, random.choice([Player.X, Player.O]))
    for marks in range(1, MOST_MARKS + 1):
        squares = _best_looking_first(board)[:CHOICES]
        random.shuffle(squares)
        options = [board.play(square) for square in squares]
        if board.to_move is Player.O and marks >= FEWEST_MARKS:
            yield from options
        chosen = next((each for each in options if not _ends_too_soon(each, moves, monitor)), None)
        if chosen is None:
            return
        board = chosen


def _ends_too_soon(board: Board, moves: int, monitor: Monitor) -> bool:
    """Whether X is seen to win faster than the puzzle should, or O is about to win."""
    if _sees_win(board, Player.X, moves - 1, monitor):
        return True
    return _sees_win(board, Player.O, SHORTEST_WIN, monitor)


def _is_good_puzzle(board: Board, moves: int, monitor: Monitor) -> bool:
    if board.winning_squares(Player.O):
        return False  # X would have to block, so there would be no first move to find
    if not _sees_win(board, Player.X, moves, monitor):
        return False
    if _can_win(board, Player.X, moves - 1, monitor):
        return False
    first_moves = list(islice(solutions(board, moves, monitor), MOST_SOLUTIONS + 1))
    return len(first_moves) <= MOST_SOLUTIONS


def _best_looking_first(board: Board) -> list[int]:
    """The free squares: those that win, then those that block a win, then the most promising."""
    position, grid = board.position, grid_of(board.shape)
    tallies = grid.tallies(position.state)
    promising = ordering_of(grid).best_first(position.maximizing, tallies, board.moves)
    urgent = board.winning_squares(board.to_move) + board.winning_squares(board.to_move.other)
    return list(dict.fromkeys([*urgent, *promising]))  # each square once, in that order


def _fastest_win(board: Board, player: Player, monitor: Monitor) -> int | None:
    """The moves that the player needs to force a win, if they are at most LONGEST_WIN."""
    for moves in range(1, LONGEST_WIN + 1):
        if _can_win(board, player, moves, monitor):
            return moves
    return None


def _sees_win(board: Board, player: Player, moves: int, monitor: Monitor) -> bool:
    """Like `_can_win`, but it misses a win that takes more than a glance to prove.

    Most positions hold no win, and proving that would take most of a puzzle's making.
    """
    try:
        return _can_win(board, player, moves, monitor, most_nodes=GLANCE_NODES)
    except OutOfBudgetError:
        return False


def _can_win(
    board: Board, player: Player, moves: int, monitor: Monitor, most_nodes: int | None = None
) -> bool:
    """Whether the player can force a win in at most so many moves, whoever is to move."""
    if board.over or moves == 0:
        return board.winner is player
    monitor.pulse()
    plies = 2 * moves - 1 if board.to_move is player else 2 * moves
    position = board.position
    game, depth = LineGame(board.shape, Rules()), min(plies, position.free)
    search = Search(game, depth, advisor=Speedups(game, NO_ROOT, ALL_SPEEDUPS))
    search.log.most_nodes = most_nodes

    # A null window asks only whether the value reaches that of the slowest win that is in time.
    # That takes far fewer nodes than finding the value itself.
    win = game.evaluator.win_leaving(position.free - depth)
    alpha, beta = (win - 1, win) if player is Player.O else (-win, -win + 1)
    value, _ = search.value(position.state, position.maximizing, depth, alpha, beta)
    return value >= beta if player is Player.O else value <= alpha
