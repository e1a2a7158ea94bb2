"""The overlay's figures for a whole game: the searches of all O's moves, added up."""

from collections.abc import Sequence

from ai.recording.watching import SearchReport
from game.overlay.comparison import LIMIT_SECONDS, Algorithm, Comparison
from game.overlay.figures import (
    Column,
    Figures,
    column_of,
    least_saving,
    saving,
)
from game.overlay.lanes import budget_headline
from game.words import counted, duration

WHOLE_GAME = "The times are for the whole game."


class Totals:
    def __init__(self, moves: Sequence[Comparison]) -> None:
        self.moves = moves
        # If the level was changed during the game, O may have had speed-ups for only some moves.
        self.algorithms = max((move.algorithms for move in moves), key=len)

    def report(self, move: Comparison, algorithm: Algorithm) -> SearchReport:
        return move.reports.get(move.nearest(algorithm), SearchReport())

    def total(self, algorithm: Algorithm) -> SearchReport:
        reports = [self.report(move, algorithm) for move in self.moves]
        nodes = sum(report.nodes for report in reports)
        seconds = sum(report.seconds for report in reports)
        return SearchReport(nodes, seconds, stopped=any(report.stopped for report in reports))

    def has_ended(self, algorithm: Algorithm) -> bool:
        return all(self.report(move, algorithm).has_ended for move in self.moves)

    def passed_the_limit(self, algorithm: Algorithm) -> bool:
        return any(move.passed_the_limit(move.nearest(algorithm)) for move in self.moves)

    def proofs(self, algorithm: Algorithm) -> int:
        runs = [self.report(move, algorithm).run for move in self.moves]
        return sum(1 for run in runs if run and run.result_known)

    @property
    def moves_timed(self) -> int:
        return sum(move.is_complete for move in self.moves)

    @property
    def waited(self) -> float | None:
        """How long O really thought. None in a resumed game, which has lost some of that."""
        own = [move.reports[move.own].seconds for move in self.moves if move.own]
        return sum(own) if len(own) == len(self.moves) else None

    @property
    def columns(self) -> list[Column]:
        most_nodes = max(self.total(algorithm).nodes for algorithm in self.algorithms)
        columns = []
        for algorithm in self.algorithms:
            has_ended = self.has_ended(algorithm)
            column = column_of(algorithm, self.total(algorithm), most_nodes, has_ended)
            if has_ended and self.passed_the_limit(algorithm):
                column = column._replace(time=f"> {column.time}")
            columns.append(column)
        return columns


def figures_of_game(moves: Sequence[Comparison], pruning: bool) -> Figures:
    totals = Totals(moves)
    is_timed = totals.moves_timed == len(moves)
    has_a_clock = any(move.settings.deepens for move in moves)
    headline = ""
    notes = [WHOLE_GAME]
    if not is_timed:
        notes = [f"Compared so far: {totals.moves_timed} of O's {counted(len(moves), 'move')}."]
    elif moves[0].settings.nodes is not None:
        headline = budget_headline(moves[0], pruning)
        notes.insert(0, "That was on O's first move.")
    elif has_a_clock:  # every search may use up the clock, so a ratio of times would mislead
        notes = [_proofs(totals)]
    else:
        headline = _saving(totals, pruning)
    if any(map(totals.passed_the_limit, totals.algorithms)):
        notes.append(f"A search for comparison is stopped after {LIMIT_SECONDS:g} s.")

    waited = totals.waited
    was_switched = len({move.own for move in moves}) > 1
    if waited is None:
        notes.append("Moves from before the game was resumed were searched again.")
    elif not headline:
        headline = f"This game: O thought for {duration(waited)}"
    elif was_switched:  # then no column is the player's wait
        notes.append(f"You used both settings, and in all O thought for {duration(waited)}.")
    return Figures(headline or "This game's searches", totals.columns, " ".join(notes))


def _saving(totals: Totals, pruning: bool) -> str:
    """Empty where searches were stopped, and so the totals tell no ratio."""
    speedups = Algorithm.WITH_SPEEDUPS in totals.algorithms
    pruned = totals.total(totals.algorithms[0])
    minimax = totals.total(Algorithm.MINIMAX)
    if pruned.stopped or any(move.was_hurried for move in totals.moves):
        return ""
    start = "" if speedups else "This game: "  # with the speed-ups named, there is no room for it
    if minimax.stopped:
        saved = least_saving(pruned, minimax, pruning, speedups)
        return f"More than {saved}" if saved else ""
    if pruned.nodes == minimax.nodes:
        return "Nothing to skip in this game"
    return start + saving(pruned, minimax, pruning, speedups)


def _proofs(totals: Totals) -> str:
    *pruned, minimax = (totals.proofs(algorithm) for algorithm in totals.algorithms)
    start = f"O proves the result on {pruned[0]} of its {counted(len(totals.moves), 'move')}"
    if Algorithm.WITH_SPEEDUPS in totals.algorithms:
        alone = f"{pruned[1]} with pruning alone"
        return f"{start} with pruning and speed-ups, {alone}, and {minimax} without."
    return f"{start} with pruning, and {minimax} without."
