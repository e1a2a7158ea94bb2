"""Joins the chosen speed-ups into the advisor that the search consults at each node."""

from collections.abc import Collection, Hashable, Sequence

from ai.line_game import LineGame
from ai.protocols import Advice, Reason
from ai.speedups.ordering import ordering_of
from ai.speedups.shortcuts import Shortcuts, shortcuts_of
from ai.speedups.symmetry import symmetry_of
from ai.speedups.table import Table


class Speedups:
    """Advice for a search from `root`, which is never settled unsearched: it owes a move.

    `root_order`, if given, is how the root's moves are tried, whatever the speed-ups think.
    """

    def __init__(
        self,
        game: LineGame,
        root: int,
        names: Collection[str],
        root_order: Sequence[int] = (),
        table: Table | None = None,
    ) -> None:
        self.grid = grid = game.grid
        self.win = game.weights.win
        self.root = root
        self.root_order = root_order
        self.ordering = ordering_of(grid) if "ordering" in names else None
        self.table = (table or Table()) if "table" in names else None
        self.symmetry = symmetry_of(grid) if "symmetry" in names else None
        self.shortcuts = shortcuts_of(grid) if "shortcuts" in names else None

    def advise(
        self, state: int, depth: int, alpha: float, beta: float, moves: Sequence[int]
    ) -> Advice:
        at_root = state == self.root
        if at_root and self.root_order:
            return Advice(None, self.root_order, alpha, beta)
        cells, tallies = self.grid.unpack(state)
        advice = Advice(None, moves, alpha, beta)
        if self.shortcuts:
            advice = self.shorten(self.shortcuts, cells, tallies, depth, advice, at_root)
            if advice.value is not None:
                return advice
            moves = advice.moves

        key: Hashable = cells
        if self.symmetry:
            images = self.symmetry.images(cells)
            key = min(images)
            if len(moves) > 1:
                moves = self.symmetry.distinct(images, moves)
        if self.table and not at_root:
            value = self.table.look_up(key, depth, alpha, beta)
            if value is not None:
                return Advice(value, (), alpha, beta, Reason.TABLE)
        if self.ordering and len(moves) > 1:
            moves = self.ordering.best_first(cells[0], tallies, moves)
        ticket = key, depth, alpha, beta
        return Advice(None, moves, advice.alpha, advice.beta, advice.reason, ticket)

    def learn(self, advice: Advice, value: float) -> None:
        if self.table and advice.ticket:
            self.table.store(*advice.ticket, value)

    def shorten(
        self,
        shortcuts: Shortcuts,
        cells: bytes,
        tallies: bytes,
        depth: int,
        plain: Advice,
        at_root: bool,
    ) -> Advice:
        _, moves, alpha, beta, reason, _ = plain
        mover, free = cells[0], len(moves)
        if square := shortcuts.winning_square(cells, tallies, mover):
            return Advice(None, (square,), alpha, beta, Reason.WIN_IN_ONE)

        # These bound the true result, so they hold only where no guess can be returned.
        if depth >= free:
            ceiling = shortcuts.most_to_gain(tallies, 1, mover == 1, free, self.win)
            if ceiling <= alpha:
                reason = Reason.NO_FASTER_WIN if ceiling else Reason.MAX_CANNOT_WIN
                return Advice(ceiling, (), alpha, beta, reason)
            floor = -shortcuts.most_to_gain(tallies, 0, mover == 0, free, self.win)
            if floor >= beta:
                reason = Reason.NO_FASTER_WIN if floor else Reason.MIN_CANNOT_WIN
                return Advice(floor, (), alpha, beta, reason)
            if floor == ceiling and not at_root:
                return Advice(0, (), alpha, beta, Reason.NOBODY_CAN_WIN)
            # Only the mover's hopes are narrowed, so its best move does attain its value.
            if mover and ceiling < beta:
                beta, reason = ceiling, Reason.NO_FASTER_WIN if ceiling else Reason.MAX_CANNOT_WIN
            elif not mover and floor > alpha:
                alpha, reason = floor, Reason.NO_FASTER_WIN if floor else Reason.MIN_CANNOT_WIN

        # At depth 1 plain minimax would not see the threat carried out.
        if depth > 1 and (square := shortcuts.winning_square(cells, tallies, 1 - mover)):
            moves, reason = (square,), Reason.FORCED_BLOCK
        return Advice(None, moves, alpha, beta, reason)
