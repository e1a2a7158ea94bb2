"""How many nodes lie under each branch of a search: in the whole tree, and in the part searched.

A whole recording of a million nodes is slow to make. Counts for the top levels cost almost
nothing, and are enough to draw how much of each branch was searched.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import inf, perm
from typing import NamedTuple

from ai.engine import SearchSettings
from ai.grid import Position, side_of
from ai.line_game import LineGame
from ai.log import Log
from ai.protocols import Advice, Game

TOP_LEVELS = 2  # a move and its reply


class Subtree(NamedTuple):
    nodes: int  # its root included
    children: dict[int, "Subtree"]  # by move, in the order tried; empty below the top levels
    value: float = 0  # what the search returned for it

    def first(self, nodes: int) -> "Subtree":
        """The part of it that a search has entered after so many nodes."""
        if nodes >= self.nodes:
            return self
        children, nodes_left = {}, nodes - 1
        for move, child in self.children.items():
            if nodes_left > 0:
                children[move] = child.first(nodes_left)
            nodes_left -= child.nodes
        return Subtree(nodes, children)


class TooLargeError(Exception):
    """Counting was given up."""


class SubtreeSizes:
    """How many nodes minimax enters. It counts without scoring, and each position only once."""

    def __init__(
        self, game: Game, most_nodes: float = inf, pulse: Callable[[], None] | None = None
    ) -> None:
        self.game = game
        self.most_nodes = most_nodes
        self.most_known = inf  # positions, which limits the time that counting takes
        self.pulse = pulse
        self.known: dict[tuple[int, int], int] = {}  # by state and depth

    def of(self, state: int, depth: int) -> int:
        if depth == 0:
            return 1
        if depth == 1:  # every child is a leaf, so there is no need to play the moves
            return 1 + len(self.game.moves(state))
        if (state, depth) not in self.known:
            if len(self.known) >= self.most_known:
                raise TooLargeError
            if self.pulse:
                self.pulse()
            nodes = 1
            for move in self.game.moves(state):
                nodes += self.of(self.game.play(state, move), depth - 1)
                if nodes > self.most_nodes:
                    raise TooLargeError
            self.known[state, depth] = nodes
        return self.known[state, depth]


class LineGameSizes(SubtreeSizes):
    """Where nobody can complete a line in time, a formula gives the size at once."""

    def __init__(self, game: LineGame, most_nodes: float, pulse: Callable[[], None]) -> None:
        super().__init__(game, most_nodes, pulse)
        self.grid = game.grid
        k = self.grid.shape.k
        never = self.grid.size + 1  # for a line that the other side has blocked
        # For X and then for O: how many marks a line with each tally still lacks.
        self.lacking = (
            bytes(self.grid.tally_table(lambda o, x: never if o else k - x)),
            bytes(self.grid.tally_table(lambda o, x: never if x else k - o)),
        )

    def of(self, state: int, depth: int) -> int:
        if depth <= 1 or self._can_end_early(state, depth):
            return super().of(state, depth)
        _, free = self.grid.standing(state)
        return _orders_of_moves(free, depth)

    def _can_end_early(self, state: int, depth: int) -> bool:
        """A win on the last move of the search does not count, as that node is a leaf anyway."""
        tallies = self.grid.tallies(state)
        mover = side_of(state)
        marks_to_come = {mover: depth // 2, 1 - mover: (depth - 1) // 2}
        for side, marks in marks_to_come.items():
            lacking = tallies.translate(self.lacking[side])
            for count in range(marks + 1):
                if count in lacking:
                    return True
        return False


@cache
def _orders_of_moves(free: int, depth: int) -> int:
    """The ways to fill up to `depth` of the free squares, one after another."""
    return sum(perm(free, moves) for moves in range(depth + 1))


class NotingLog(Log):
    """Also notes the nodes under each move and each reply."""

    def __init__(self, depth: int, root_moves: Sequence[int]) -> None:
        super().__init__(depth)
        self.report_from = depth - 1
        self.order = root_moves
        self.moves: dict[int, Subtree] = {}
        self.replies: dict[int, Subtree] = {}  # to the move that is being tried
        self.nodes_before_move = 1  # the root
        self.nodes_before_reply = 2  # and the first move

    def advised(self, advice: Advice) -> None:
        super().advised(advice)
        if self.total_nodes == 1:  # the advice is about the root
            self.order = advice.moves

    def tried(
        self, depth: int, move: int, value: float, best: float, alpha: float, beta: float
    ) -> None:
        super().tried(depth, move, value, best, alpha, beta)
        if depth == self.depth:
            nodes = self.total_nodes - self.nodes_before_move
            self.moves[move] = Subtree(nodes, self.replies, value)
            self.replies = {}
            self.nodes_before_move = self.total_nodes
            self.nodes_before_reply = self.total_nodes + 1
        else:
            self.replies[move] = Subtree(self.total_nodes - self.nodes_before_reply, {}, value)
            self.nodes_before_reply = self.total_nodes

    def tree(self, has_replies: bool) -> Subtree:
        """What the search has entered so far. The move that it is trying comes last."""
        moves = dict(self.moves)
        in_this_move = self.total_nodes - self.nodes_before_move
        if in_this_move > 0:
            moves[self.order[len(moves)]] = Subtree(in_this_move, dict(self.replies))
        if not has_replies:
            moves = {move: Subtree(each.nodes, {}) for move, each in moves.items()}
        return Subtree(self.total_nodes, moves)


def whole_tree(
    position: Position, settings: SearchSettings, most_nodes: float, pulse: Callable[[], None]
) -> Subtree | None:
    """The tree that minimax would enter. None if it has too many nodes."""
    game = LineGame(position.shape, settings.evaluator)
    sizes = LineGameSizes(game, most_nodes, pulse)
    root_depth = settings.depth_for(position)

    def subtree(state: int, depth: int, order: tuple[int, ...] = ()) -> Subtree:
        if depth == 0 or root_depth - depth == TOP_LEVELS:
            return Subtree(sizes.of(state, depth), {})
        nodes = 1
        children = {}
        for move in order or game.moves(state):
            children[move] = subtree(game.play(state, move), depth - 1)
            nodes += children[move].nodes
            if nodes > most_nodes:
                raise TooLargeError
        return Subtree(nodes, children)

    try:
        return subtree(position.state, root_depth, settings.root_order)
    except TooLargeError:
        return None
