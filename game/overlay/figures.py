"""The overlay's figures for a search to a fixed depth: a headline, columns of times, and a note.

Every sentence here is worked out from the figures that stand beside it. The Compare tab and
`compare` say what pruning saves in the same words.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ai.engine import SearchRun
from ai.recording.watching import SearchReport
from game.overlay.comparison import FELT_SECONDS, LIMIT_SECONDS, Algorithm, Comparison
from game.words import counted, duration, fewer, listed, rounded_seconds, times

LEAST_SECONDS = 0.0001  # a shorter time is mostly noise, and gives no ratio
LEAST_RATIO = 1.1
LEAST_MORE_THAN = 2  # "more than 1× faster" would say nothing
LITTLE_SKIPPED = 0.5  # below this share of the nodes, the note says why
FEW_SQUARES = 5
SHORT_LOOK = 3
WAITING = "…"
RESUMED = "The game was resumed, so this move was searched again. Its figures may be new."
NAMES_OF_TWO = {Algorithm.ALPHA_BETA: "With pruning", Algorithm.MINIMAX: "Without pruning"}
NAMES_OF_THREE = {
    Algorithm.WITH_SPEEDUPS: "Pruning and speed-ups",
    Algorithm.ALPHA_BETA: "Pruning alone",
    Algorithm.MINIMAX: "No pruning",
}

Cost = SearchReport | SearchRun  # either has nodes and seconds


class Column(NamedTuple):
    algorithm: Algorithm
    time: str = WAITING
    nodes: str = ""
    share: float = 0  # of the most nodes in any column, for the bar


class Figures(NamedTuple):
    headline: str
    columns: Sequence[Column] = ()
    note: str = ""


def name_of(algorithm: Algorithm, among: Sequence[Algorithm]) -> str:
    names = NAMES_OF_THREE if Algorithm.WITH_SPEEDUPS in among else NAMES_OF_TWO
    return names[algorithm]


def moves_ahead(depth: int, free: int) -> str:
    return "to the end" if depth >= free else f"{counted(depth, 'move')} ahead"


def time_ratio(pruned_seconds: float, minimax_seconds: float) -> float:
    """Of the times as they are shown, so that it can be checked. 0 if one is too short."""
    quick = rounded_seconds(pruned_seconds)
    slow = rounded_seconds(minimax_seconds)
    return slow / quick if min(quick, slow) >= LEAST_SECONDS else 0


def _by_ratio(ratio: str, pruning: bool, speedups: bool) -> str:
    """The speed-ups are named, so that their gain is not credited to pruning."""
    if pruning:
        return f"{ratio} faster with pruning{' and speed-ups' if speedups else ''}"
    return f"{ratio} slower without pruning{' or speed-ups' if speedups else ''}"


def saving_in_nodes(pruned: Cost, minimax: Cost, speedups: bool = False) -> str:
    return f"{fewer(pruned.nodes, minimax.nodes)} with {'speed-ups too' if speedups else 'pruning'}"


def saving(pruned: Cost, minimax: Cost, pruning: bool = True, speedups: bool = False) -> str:
    """In time, or in nodes where the times give no clear ratio."""
    ratio = time_ratio(pruned.seconds, minimax.seconds)
    if ratio < LEAST_RATIO:
        return saving_in_nodes(pruned, minimax, speedups)
    return _by_ratio(times(ratio), pruning, speedups)


def least_saving(pruned: Cost, stopped: Cost, pruning: bool, speedups: bool) -> str:
    """Minimax was stopped, so the ratio is rounded down. Empty if it tells nothing."""
    ratio = int(time_ratio(pruned.seconds, stopped.seconds))
    if ratio < LEAST_MORE_THAN:
        return ""
    return _by_ratio(f"{ratio:,}×", pruning, speedups)


def depths_reached(pruned: SearchRun, minimax: SearchRun) -> str:
    """By two searches that had the same budget."""
    depth = pruned.result.depth
    if depth == minimax.result.depth:
        return f"{moves_ahead(depth, pruned.position.free)} either way"
    return f"{counted(depth, 'move')} ahead with pruning, {minimax.result.depth} without"


def column_of(algorithm: Algorithm, cost: Cost, most_nodes: int, has_ended: bool) -> Column:
    share = cost.nodes / max(most_nodes, 1)
    if has_ended:
        return Column(algorithm, duration(cost.seconds), counted(cost.nodes, "node"), share)
    return Column(algorithm, duration(cost.seconds) + WAITING, f"{cost.nodes:,} so far", share)


def columns_of(comparison: Comparison) -> list[Column]:
    most_nodes = max((report.nodes for report in comparison.reports.values()), default=0)
    if comparison.whole:  # a student's search may look too far, and enter more
        most_nodes = max(most_nodes, comparison.whole.nodes)
    columns = []
    for algorithm in comparison.algorithms:
        report = comparison.reports.get(algorithm)
        if report is None:
            columns.append(Column(algorithm))
            continue
        column = column_of(algorithm, report, most_nodes, report.has_ended)
        if comparison.passed_the_limit(algorithm):
            column = column._replace(time=f"> {column.time}")
        elif report.stopped:
            column = column._replace(nodes="unfinished")
        columns.append(column)
    return columns


def figures_at_a_depth(comparison: Comparison, pruning: bool) -> Figures:
    return Figures(_headline(comparison, pruning), columns_of(comparison), _note(comparison))


def _headline(comparison: Comparison, pruning: bool) -> str:
    shown = comparison.switched(pruning)
    if not comparison.has_ended(shown):
        if comparison.own_search:
            return f"Your {'best_move' if pruning else 'minimax'} is searching"
        if pruning:
            return "With pruning, O skips what cannot matter"
        return "Without pruning, O checks everything"
    if comparison.own and comparison.was_hurried:
        return f"You stopped O after {duration(comparison.reports[comparison.own].seconds)}"
    if not comparison.has_ended(comparison.switched(not pruning)):
        return f"{'Without' if pruning else 'With'} pruning, it is still counting…"

    speedups = Algorithm.WITH_SPEEDUPS in comparison.algorithms
    pruned = comparison.finished(comparison.switched(pruning=True))
    minimax = comparison.finished(Algorithm.MINIMAX)
    if pruned is None:
        return "The search with pruning was stopped"
    if minimax is None:
        saved = least_saving(pruned, comparison.reports[Algorithm.MINIMAX], pruning, speedups)
        return f"More than {saved}" if saved else "Only the search with pruning finished"
    if comparison.own_search:
        return _about_own_searches(pruned, minimax, pruning)
    # They always agree, unless the evaluator scores one board differently from time to time.
    # The speed-ups try moves in another order, so they may choose another of the same value.
    moves_differ = pruned.result.move != minimax.result.move
    if pruned.result.value != minimax.result.value or (moves_differ and not speedups):
        return "The searches disagree"
    if pruned.nodes == minimax.nodes:
        return "Nothing to skip this time"
    saved = saving(pruned, minimax, pruning, speedups)
    if comparison.steadier_pair:
        saved = saving(*comparison.steadier_pair, pruning)
    elif comparison.needs_turns and not comparison.was_felt:  # too short for one timing
        saved = saving_in_nodes(pruned, minimax, speedups)
    return saved[0].upper() + saved[1:] if speedups else f"Same move, {saved}"


def _about_own_searches(pruned: SearchRun, minimax: SearchRun, pruning: bool) -> str:
    """A student's searches may have bugs, so this says no more than was seen."""
    if pruned.nodes >= minimax.nodes:
        return "No fewer nodes with pruning"
    saved = saving(pruned, minimax, pruning)
    if pruned.result.move == minimax.result.move:
        return f"Same move, {saved}"
    return saved[0].upper() + saved[1:]


def _note_on_own_searches(comparison: Comparison, name: str) -> str:
    text = f"These are best_move and minimax of {name}."
    pruned = comparison.finished(Algorithm.ALPHA_BETA)
    minimax = comparison.finished(Algorithm.MINIMAX)
    if pruned and minimax and pruned.result.move != minimax.result.move:
        text += f" They choose squares {pruned.result.move} and {minimax.result.move}."
    return text


def _note(comparison: Comparison) -> str:
    played = comparison.decision.played
    if played and comparison.was_hurried:
        reach = moves_ahead(played.result.depth, comparison.free)
        return f"It had no answer yet, so it took a quick look {reach}."
    notes = []
    if comparison.own is None:
        notes.append(RESUMED)
    if comparison.own_search:
        notes.append(_note_on_own_searches(comparison, comparison.own_search.name))
    pruned = comparison.finished(Algorithm.ALPHA_BETA)
    if pruned and pruned.seconds >= FELT_SECONDS and comparison.needs_turns:
        notes.append("For a fair timing the two searches take turns, so the count pauses.")
    if comparison.steadier_pair:
        quick, slow = (duration(each.seconds) for each in comparison.steadier_pair)
        notes.append("The computer's speed varied.")
        notes.append(f"The ratio is from a fairer timing: {quick} and {slow}.")
    if any(map(comparison.passed_the_limit, comparison.algorithms)):
        notes.append(f"A search for comparison is stopped after {LIMIT_SECONDS:g} s.")
    elif Algorithm.WITH_SPEEDUPS in comparison.algorithms:
        notes.append(_moves_chosen(comparison))
    return " ".join(notes).strip() or _why_so_little(comparison)


def _moves_chosen(comparison: Comparison) -> str:
    runs = [run for each in comparison.algorithms if (run := comparison.finished(each))]
    values = {run.result.value for run in runs}
    if len(runs) < len(comparison.algorithms) or len(values) > 1:
        return ""
    squares = list(dict.fromkeys(run.result.move for run in runs))
    if len(squares) == 1:
        return f"Same move: all three choose square {squares[0]}."
    return f"They choose squares {listed(squares)}, which score the same."


def _why_so_little(comparison: Comparison) -> str:
    pruned = comparison.finished(Algorithm.ALPHA_BETA)
    if pruned is None or comparison.whole is None:
        return ""
    if pruned.nodes < (1 - LITTLE_SKIPPED) * comparison.whole.nodes:
        return ""
    if comparison.depth == 1:
        return "Pruning skips your replies, and this search looks at none."
    if comparison.free <= FEW_SQUARES:
        return f"With {counted(comparison.free, 'square')} left, there is little to skip."
    if comparison.depth <= SHORT_LOOK:
        return "A short look ahead has little to skip."
    return ""
