"""The top of the Thinking time card: a headline, two columns of figures, and a note.

Every sentence here is worked out from the figures that stand beside it. The Compare tab and
`compare` say what pruning saves in the same words.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ai.deepening import EqualBudget
from ai.engine import SearchRun
from game.overlay.comparison import Comparison
from game.play.opponent import Decision
from game.words import counted, duration, fewer, rounded_seconds, times

LEAST_SECONDS = 0.0001  # a shorter time is mostly noise, and gives no ratio
LEAST_RATIO = 1.1
LITTLE_SKIPPED = 0.5  # below this share of the nodes, the note says why
FEW_SQUARES, SHORT_LOOK = 5, 3
WAITING = "…"


class Cost(NamedTuple):
    nodes: int
    seconds: float = 0  # 0 if there is no time to show


class Column(NamedTuple):
    figure: str = WAITING  # the time, or on a budget the depth
    beside: str = ""
    share: float = 0  # of the nodes that minimax needs, for the bar


class Figures(NamedTuple):
    headline: str
    pruned: Column = Column()
    minimax: Column = Column()
    note: str = ""


def moves_ahead(depth: int, free: int) -> str:
    return "to the end" if depth >= free else f"{counted(depth, 'move')} ahead"


def time_ratio(pruned_seconds: float, minimax_seconds: float) -> float:
    """Of the times as they are shown, so that it can be checked. 0 if one is too short."""
    quick, slow = rounded_seconds(pruned_seconds), rounded_seconds(minimax_seconds)
    return slow / quick if min(quick, slow) >= LEAST_SECONDS else 0


def saving(pruned: Cost | SearchRun, minimax: Cost | SearchRun, pruning: bool = True) -> str:
    """In time, or in nodes where the times give no clear ratio."""
    ratio = time_ratio(pruned.seconds, minimax.seconds)
    if ratio < LEAST_RATIO:
        return f"{fewer(pruned.nodes, minimax.nodes)} with pruning"
    if pruning:
        return f"{times(ratio)} faster with pruning"
    return f"{times(ratio)} slower without pruning"


def depths_reached(pruned: SearchRun, minimax: SearchRun) -> str:
    """By two searches that had the same budget."""
    depth = pruned.result.depth
    if depth == minimax.result.depth:
        return f"{moves_ahead(depth, pruned.position.free)} either way"
    return f"{counted(depth, 'move')} ahead with pruning, {minimax.result.depth} without"


def figures_of_move(comparison: Comparison, pruning: bool, running: Mapping[bool, Cost]) -> Figures:
    """`running` has the counts so far of each search that is under way, keyed by its pruning."""
    note = what_o_did(comparison.decision, comparison.is_own_search)
    if comparison.budget:
        return _on_a_budget(comparison.budget, note)
    if pruning not in running:
        headline = _headline(comparison, pruning)
    elif pruning:
        headline = "With pruning, O skips what cannot matter"
    else:
        headline = "Without pruning, O checks everything"
    pruned, minimax = (_column(comparison, way, running.get(way)) for way in (True, False))
    return Figures(headline, pruned, minimax, note or _why_so_little(comparison))


def _finished_column(cost: Cost | SearchRun, all_nodes: int) -> Column:
    time = duration(cost.seconds) if cost.seconds else WAITING
    return Column(time, counted(cost.nodes, "node"), cost.nodes / all_nodes)


def _column(comparison: Comparison, pruning: bool, so_far: Cost | None) -> Column:
    all_nodes, run, pruned = comparison.whole.nodes, comparison.run(pruning), comparison.pruned
    if so_far is None:
        return _finished_column(run, all_nodes) if run else Column()
    nodes, time = min(so_far.nodes, all_nodes), ""
    # A search that is still counting must not look like the faster one.
    if so_far.seconds > pruned.seconds and nodes > pruned.nodes:
        time = duration(so_far.seconds)
    return Column(time + WAITING, f"{nodes:,} so far", nodes / all_nodes)


def _headline(comparison: Comparison, pruning: bool) -> str:
    pruned, minimax = comparison.pruned, comparison.run(pruning=False)
    if minimax is None:
        return "Without pruning, it is still counting…"
    # They always agree, unless the evaluator scores one board differently from time to time.
    if (pruned.result.move, pruned.result.value) != (minimax.result.move, minimax.result.value):
        return "The two searches disagree"
    if pruned.nodes == minimax.nodes:
        return "Nothing to skip this time"
    # Only times that were taken in turns give a steady ratio.
    saved = saving(pruned, comparison.minimax or Cost(minimax.nodes), pruning)
    if comparison.is_own_search:
        return f"Same move, {saved}"
    looking = f"Looking {moves_ahead(comparison.depth, comparison.free)}"
    return f"{looking} {'takes' if 'nodes' in saved else 'is'} {saved}"


def what_o_did(decision: Decision, is_compared: bool) -> str:
    """One plain line, wherever O's real search is not one of the two that are compared."""
    run = decision.played
    if run is None and decision.square:
        return "This move is from before the game was resumed, so it was searched again."
    if run is None or is_compared:
        return ""
    square = f"square {run.result.move}"
    if run.from_book:
        return f"O itself did not search: it played {square} from its opening book."
    looked = f"looked {moves_ahead(run.result.depth, run.position.free)}"
    if run.settings.nodes is not None:
        budget = counted(run.settings.nodes, "node")
        if run.settings.active_speedups:
            budget += " and speed-ups"
        return f"Allowed {budget}, O {looked} and played {square}."
    if run.proven and run.result.value == 0:
        looked = "proved a draw"
    elif run.result_known:
        looked = f"proved a win for {'O' if run.result.value > 0 else 'you'}"
    elif run.cannot_lose:
        looked = "proved that it cannot lose"
    how = duration(run.seconds)
    if run.settings.active_speedups:
        how = f"speed-ups, {how}"
    elif not run.settings.pruning:
        how = f"no pruning, {how}"
    return f"O's real search ({how}) {looked} and played {square}."


def _why_so_little(comparison: Comparison) -> str:
    free = comparison.free
    if comparison.pruned.nodes < (1 - LITTLE_SKIPPED) * comparison.whole.nodes:
        return ""
    if free <= FEW_SQUARES:
        left = counted(free, "square")
        return f"With {left} left there is little to skip. O's first move has the most."
    if comparison.depth <= SHORT_LOOK:
        return "A short look ahead has little to skip. A higher level has more."
    return "O met its best move late, so it could skip little."


def _on_a_budget(budget: EqualBudget, note: str) -> Figures:
    def column(run: SearchRun) -> Column:
        depth, free = run.result.depth, run.position.free
        return Column(counted(depth, "move"), f"picks square {run.result.move}", depth / free)

    headline = f"O sees {depths_reached(budget.pruned, budget.minimax)}"
    return Figures(headline, column(budget.pruned), column(budget.minimax), note)


def figures_of_game(found: Sequence[Comparison], moves: int) -> Figures:
    """The nodes hold every move whose nodes are shown anywhere. The times wait for all of those."""
    if budget := next((each.budget for each in found if each.budget), None):
        return _on_a_budget(budget, "That was on O's first move, with equal budgets.")
    minimax_times = [each.minimax.seconds for each in found if each.minimax]
    note = "Both figures are for the whole game."
    if len(minimax_times) < moves:
        note = f"Timed so far: {len(minimax_times)} of O's {counted(moves, 'move')}."
    if not found:
        return Figures("What did pruning save in this game?", note=note)

    pruned = Cost(sum(each.pruned.nodes for each in found))
    minimax = Cost(sum(each.whole.nodes for each in found))
    if len(minimax_times) == len(found):
        pruned = Cost(pruned.nodes, sum(each.pruned.seconds for each in found))
        minimax = Cost(minimax.nodes, sum(minimax_times))
    headline = "Nothing to skip in this game"
    if pruned.nodes < minimax.nodes:
        headline = f"This game: {saving(pruned, minimax)}"
    if not all(each.is_own_search for each in found):
        note = f"These are demo searches of each board that O faced. {note}"
    left, right = (_finished_column(cost, minimax.nodes) for cost in (pruned, minimax))
    return Figures(headline, left, right, note)
