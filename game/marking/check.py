"""Checking one program: every board, with the fullest first, and then whole games."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple

from game.board import Board, Player
from game.marking.answers import Answer, unfinished_boards
from game.marking.calling.boards import text_of
from game.marking.calling.watcher import SeenSearch
from game.marking.program import Program
from game.marking.pruning import Pruning, pruning_of, watched_boards
from game.marking.server import Found

MOST_LOST_CALLS = 3  # that run out of time or end the interpreter
# The processor time for whole games. Each starts anew, and so repeats the longest search.
GAMES_SECONDS = 20.0
GAMES_SECONDS_WITH_NO_MEMORY = 0.3  # its games can only repeat the answers that it has given

Squares = tuple[int, ...]


class WholeGame(NamedTuple):
    squares: Squares
    asked: list[Board]  # those on which the program moved
    lost: bool


def every_game(sides: str, move_of: Callable[[Board, Squares], int | None]) -> Iterator[WholeGame]:
    """The program on each of its sides, against every choice of moves, game after game.

    Games that differ early come first, so that the first few dozen are a wide sample.
    """
    waiting: deque[tuple[Player, Squares]] = deque((Player(side), ()) for side in sides)
    while waiting:
        side, planned = waiting.popleft()  # with the opponent's first moves
        board, plan, asked = Board(), iter(planned), []
        squares: Squares = ()
        while not board.over:
            if board.to_move is side:
                asked.append(board)
                square = move_of(board, squares)
            else:
                square = next(plan, None)
                if square is None:
                    square, *others = board.moves
                    opposing = squares[1::2] if side is Player.X else squares[::2]
                    waiting.extend((side, (*opposing, other)) for other in others)
            if square is None or square not in board.moves:
                break
            board, squares = board.play(square), (*squares, square)
        yield WholeGame(squares, asked, lost=board.winner is side.other)


class Check:
    """Of one way to call the program."""

    def __init__(self, program: Program, found: Found) -> None:
        self.program = program
        self.found = found
        self.sides = found.sides
        self.boards = [board for board in unfinished_boards() if board.to_move in self.sides]
        self.answers: dict[Board, Answer] = {}
        self.games: list[WholeGame] = []
        self.remembers = False  # what it did in one call changes its search in the next
        self.searches: dict[Board, SeenSearch] = {}
        self._lost_calls = 0
        self._has_a_fault = False
        self._stops_at_a_fault = False

    def run(self, stops_at_a_fault: bool = False) -> None:
        self._stops_at_a_fault = stops_at_a_fault
        self.program.use(self.found)
        for board, response in zip(self.boards, self.program.ask_all(self.boards), strict=True):
            self._judge(Answer(board, response))
            if self._must_stop:
                return
        if not self._lost_calls:
            self._watch()
        seconds = GAMES_SECONDS if self.remembers else GAMES_SECONDS_WITH_NO_MEMORY
        deadline = self.program.inquire(inf, "cpu_seconds") + seconds
        for game in every_game(self.sides, self._move_in_a_game):
            self.games.append(game)
            if self._must_stop or self.program.inquire(inf, "cpu_seconds") > deadline:
                break

    @property
    def _must_stop(self) -> bool:
        if self._has_a_fault and self._stops_at_a_fault:
            return True
        return self._lost_calls >= MOST_LOST_CALLS

    @property
    def wrong(self) -> list[Answer]:
        """The simplest comes first."""
        return [answer for answer in self.answers.values() if answer.fault]

    @property
    def boards_not_reached(self) -> int:
        return sum(board not in self.answers for board in self.boards)

    @property
    def failed_side(self) -> str:
        """If it is wrong on one side and right on the other, the first. Else the empty text."""
        sides = {answer.board.to_move for answer in self.wrong}
        if len(self.sides) == 2 and len(sides) == 1:
            return str(sides.pop())
        return ""

    @cached_property
    def pruning(self) -> Pruning:
        return pruning_of(self.searches, self.found.has_filled_a_table)

    def own_games(self) -> list[WholeGame]:
        """Those of a program with no memory all follow from its answers."""
        if self.remembers:
            return self.games
        moves = {board: answer.move for board, answer in self.answers.items()}
        return list(every_game(self.sides, lambda board, _: moves.get(board)))

    @cached_property
    def lost_game(self) -> Squares | None:
        """The shortest whole game that the program loses."""
        games = self.own_games() if self.wrong else []
        return min((game.squares for game in games if game.lost), key=len, default=None)

    def _watch(self) -> None:
        def watch(board: Board, anew: bool) -> SeenSearch:
            if anew:
                self.program.inquire(None, "restart")
            return self.program.inquire(SeenSearch(), "watch", text_of(board))

        first, *others = watched_boards(self.sides)
        self.searches[first] = watch(first, anew=True)
        self.remembers = watch(first, anew=False).nodes != self.searches[first].nodes
        for board in others:
            self.searches[board] = watch(board, anew=self.remembers)

    def _move_in_a_game(self, board: Board, game: Squares) -> int | None:
        if len(game) < 2:  # its first move
            self.program.inquire(None, "restart")
        answer = Answer(board, self.program.ask(board, seed=str(board)), game)
        self._judge(answer)
        return answer.move

    def _judge(self, answer: Answer) -> None:
        board = answer.board
        if answer.response.is_caused_by_us:
            raise self.program.cannot_be_checked(f"on the board {board} it {answer.fault}")
        self._lost_calls += answer.response.ended
        self._has_a_fault |= bool(answer.fault)
        earlier = self.answers.get(board)
        if earlier is None or (answer.fault and not earlier.fault):
            self.answers[board] = answer
