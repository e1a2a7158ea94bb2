"""Searching against one particular O, whose reply to every board is known beforehand.

Best play assumes the worst reply. Here only the reply that this O really makes is tried, so
a win is found wherever this O would go wrong. Each win has been played out, and so is certain.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ai.grid import Shape, grid_of
from ai.monitor import Monitor
from ai.speedups.ordering import ordering_of
from game.board import CLASSIC, Board, Player
from game.play.levels import Level
from game.play.opponent import choose_move
from game.play.options import Options

BREADTH = 5  # of the squares tried for X, while more are free than on an empty 3×3 board
MOST_DEPTH = 2  # of an O on a large board; a deeper one takes too long over each reply
LOOK_BACK_SECONDS = 4.0  # for a whole game


class FixedO(NamedTuple):
    options: Options
    game_number: int  # the lower levels shuffle their moves anew for each game


class Wins(NamedTuple):
    moves: dict[int, int]  # for each square that beats this O, how many moves X needs with it
    is_complete: bool  # no other square beats it


class MissedChance(NamedTuple):
    move: int  # its number, counting both sides' moves from 1
    squares: tuple[int, ...]  # each would have beaten this O
    was_the_last: bool  # it is proven that there was no later one


def fixed_o(options: Options, game_number: int, shape: Shape) -> FixedO | None:
    """None for an O that never errs, that a clock or a user's file may sway, or that is slow."""
    settings = options.settings_for(Board(shape))
    if options.own_search_on(shape):  # we cannot know its replies
        return None
    if settings.seconds or options.evaluator_file or settings.evaluator.slow:
        return None
    if options.level is Level.PERFECT and settings.nodes is None:
        return None
    is_quick = shape == CLASSIC or (settings.depth or shape.size) <= MOST_DEPTH
    return FixedO(options, game_number) if is_quick else None


class ReplySearch:
    def __init__(self, opponent: FixedO, monitor: Monitor) -> None:
        self.opponent = opponent
        self.monitor = monitor
        self.replies: dict[Board, Board] = {}
        self.deadline = 0.0

    def wins(self, board: Board, seconds: float) -> Wins:
        """X is to move. Short wins are tried first."""
        self.deadline = self.monitor.now() + seconds
        tries_all = len(board.moves) <= CLASSIC.size
        found: dict[int, int] = {}
        for moves in range(1, (len(board.moves) + 1) // 2 + 1):
            for square in _squares_to_try(board):
                if square not in found and self._wins_with(board, square, moves):
                    found[square] = moves
            if found and not tries_all:
                break
        return Wins(found, tries_all and not self.monitor.is_over(self.deadline))

    def _wins_with(self, board: Board, square: int, moves: int) -> bool:
        """Whether X beats this O in at most so many moves, starting with this square."""
        after = board.play(square)
        if after.over or moves == 1 or self.monitor.is_over(self.deadline):
            return after.winner is Player.X
        if moves == 2 and not after.winning_squares(Player.X):
            return False  # this saves most of O's searches
        if after not in self.replies:
            settings = self.opponent.options.settings_for(after, self.opponent.game_number)
            run = choose_move(after, settings, self.monitor)
            self.replies[after] = after.play(run.result.principal_variation[0])
        board = self.replies[after]
        return any(self._wins_with(board, each, moves - 1) for each in _squares_to_try(board))


def _squares_to_try(board: Board) -> Sequence[int]:
    if len(board.moves) <= CLASSIC.size:
        return board.moves
    grid = grid_of(board.shape)
    promising = ordering_of(grid).best_first(False, grid.tallies(board.position.state), board.moves)
    forced = board.winning_squares(Player.X) or board.winning_squares(Player.O)
    return forced or promising[:BREADTH]


def find_missed_chance(
    boards: Sequence[Board], opponent: FixedO, monitor: Monitor
) -> MissedChance | None:
    """The latest board of a game that X did not win, on which X could still have beaten this O."""
    search, deadline = ReplySearch(opponent, monitor), monitor.now() + LOOK_BACK_SECONDS
    is_last = True
    for index, board in reversed(list(enumerate(boards))):
        if board.to_move is Player.X:
            turns_left = index // 2 + 1
            wins = search.wins(board, (deadline - monitor.now()) / turns_left)
            # If the played square is among them, the chance was missed later, and is not known.
            if any(board.play(square) in boards for square in wins.moves):
                return None
            if wins.moves:
                return MissedChance(index + 1, tuple(sorted(wins.moves)), is_last)
            is_last = is_last and wins.is_complete
    return None
