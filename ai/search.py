"""Depth-limited minimax with fail-soft alpha-beta pruning: the project's only search.

Values are always MAX's. α is what MAX is already sure of on the way to a node, β what
MIN is. For the textbook algorithm, read `max_value` and `min_value` and pass over the
lines that begin with `if self.advisor` (speed-ups) and `if depth >= self.report_depth`.
"""

import operator
from collections.abc import Callable, Sequence
from math import inf
from time import perf_counter

from ai.protocols import Advice, Advisor, Game, Trace
from ai.result import Bound, Result, RootMove, bound_of

Line = tuple[int, ...]

PULSE_NODES = 64


class Search:
    """One search to one depth.

    `strict` cuts only when α > β, as some courses require.
    """

    def __init__(
        self,
        game: Game,
        depth: int,
        *,
        pruning: bool = True,
        strict: bool = False,
        advisor: Advisor | None = None,
    ) -> None:
        self.game = game
        self.depth = depth
        self.pruning = pruning
        self.strict = strict
        self.window_closed = operator.gt if strict else operator.ge
        self.advisor = advisor
        self.trace: Trace | None = None
        self.pulse: Callable[[], None] | None = None  # called now and then; may raise to stop
        self.report_depth = depth  # untraced, only the root reports
        self.nodes = [0] * (depth + 1)  # by depth still to go
        self.leaves = 0
        self.cutoffs = 0
        self.root_log: list[tuple[int, float, int, int]] = []

    def max_value(self, state: int, depth: int, alpha: float, beta: float) -> tuple[float, Line]:
        moves = self.enter(state, depth, alpha, beta)
        if not moves:
            return self.leaf(state), ()
        if self.advisor:
            advice = self.consult(self.advisor, state, depth, alpha, beta, moves)
            if advice.value is not None:
                return advice.value, ()
            moves, beta = advice.moves, advice.beta

        best = -inf
        for move in moves:
            value, rest = self.min_value(self.game.play(state, move), depth - 1, alpha, beta)
            if value > best:
                best, line = value, (move, *rest)
                if best > alpha:
                    alpha = best
            if depth >= self.report_depth:
                self.report(depth, move, value, best, alpha, beta)
            if self.pruning and self.window_closed(alpha, beta):  # α ≥ β: MIN avoids this node
                break

        if self.advisor:
            self.advisor.learn(advice, best)
        return self.leave(best, move != moves[-1]), line

    def min_value(self, state: int, depth: int, alpha: float, beta: float) -> tuple[float, Line]:
        moves = self.enter(state, depth, alpha, beta)
        if not moves:
            return self.leaf(state), ()
        if self.advisor:
            advice = self.consult(self.advisor, state, depth, alpha, beta, moves)
            if advice.value is not None:
                return advice.value, ()
            moves, alpha = advice.moves, advice.alpha

        best = inf
        for move in moves:
            value, rest = self.max_value(self.game.play(state, move), depth - 1, alpha, beta)
            if value < best:
                best, line = value, (move, *rest)
                if best < beta:
                    beta = best
            if depth >= self.report_depth:
                self.report(depth, move, value, best, alpha, beta)
            if self.pruning and self.window_closed(alpha, beta):  # α ≥ β: MAX avoids this node
                break

        if self.advisor:
            self.advisor.learn(advice, best)
        return self.leave(best, move != moves[-1]), line

    def run(self, state: int, maximizing: bool) -> Result:
        """Search from the root, which starts with the window (−∞, +∞)."""
        step = self.max_value if maximizing else self.min_value
        started = perf_counter()
        value, line = step(state, self.depth, -inf, inf)
        seconds = perf_counter() - started
        return Result(
            value=value,
            line=line,
            root_moves=self.root_moves(maximizing),
            depth=self.depth,
            nodes_by_depth=tuple(count for count in reversed(self.nodes) if count),
            leaves=self.leaves,
            cutoffs=self.cutoffs,
            seconds=seconds,
        )

    # The rest only counts and reports.

    def follow(self, trace: Trace) -> None:
        self.trace, self.report_depth = trace, 0

    def enter(self, state: int, depth: int, alpha: float, beta: float) -> Sequence[int]:
        """Count a node and list its moves: none if the game is over or the depth is reached."""
        self.nodes[depth] = count = self.nodes[depth] + 1
        if count % PULSE_NODES == 0 and self.pulse:
            self.pulse()
        moves = self.game.moves(state) if depth else ()
        if self.trace:
            self.trace.enter(state, moves, alpha, beta)
        return moves

    def leaf(self, state: int) -> float:
        self.leaves += 1
        value = self.game.score(state)
        if self.trace:
            self.trace.scored(value)
        return value

    def consult(
        self,
        advisor: Advisor,
        state: int,
        depth: int,
        alpha: float,
        beta: float,
        moves: Sequence[int],
    ) -> Advice:
        advice = advisor.advise(state, depth, alpha, beta, moves)
        if self.trace:
            self.trace.advised(advice)
        return advice

    def report(
        self, depth: int, move: int, value: float, best: float, alpha: float, beta: float
    ) -> None:
        if depth == self.depth:
            self.root_log.append((move, value, sum(self.nodes), self.cutoffs))
        if self.trace:
            self.trace.tried(best, alpha, beta)

    def leave(self, best: float, cut: bool) -> float:
        """A stop counts as a cut-off only if it left a move untried."""
        if cut:
            self.cutoffs += 1
        if self.trace:
            self.trace.leave(best, cut)
        return best

    def root_moves(self, maximizing: bool) -> tuple[RootMove, ...]:
        """A move no better than an earlier one has only a bound, if anything below was cut."""
        found = []
        alpha, beta, nodes_before, cutoffs_before = -inf, inf, 1, 0
        for move, value, nodes, cutoffs in self.root_log:
            advised = self.pruning and self.advisor is not None and self.depth > 1
            whole = cutoffs == cutoffs_before and not advised
            bound = Bound.EXACT if whole else bound_of(value, alpha, beta, self.strict)
            found.append(RootMove(move, value, bound, nodes - nodes_before))
            alpha, beta = (max(alpha, value), beta) if maximizing else (alpha, min(beta, value))
            nodes_before, cutoffs_before = nodes, cutoffs
        return tuple(found)
