"""The overlay's figures where it has no tree to draw: a lane for each search, on one scale.

That is so on a clock, on a budget of nodes, and at a depth whose tree is too large to count.
Every sentence here is worked out from the lanes that stand under it.
"""

from typing import NamedTuple

from ai.engine import SearchRun
from ai.recording.watching import SearchReport
from ai.thinking import tries_a_proof
from game.overlay.comparison import LIMIT_SECONDS, Algorithm, Comparison, settings_of
from game.overlay.figures import (
    RESUMED,
    WAITING,
    depths_reached,
    figures_at_a_depth,
    moves_ahead,
    name_of,
)
from game.words import counted, duration

NODE = "A node is a board that O checks."
ROUNDS = "O looks 1 move ahead, then 2, then 3, until its {} up."
SPEEDUPS = "Speed-ups are further savings, such as trying good moves first."
PROOF = "A proof looks to the end of the game."


class Block(NamedTuple):
    """A part of one search. It starts where the block before it ends."""

    end: float  # in seconds, or on a budget in nodes
    label: str
    is_finished: bool


class Lane(NamedTuple):
    algorithm: Algorithm
    is_own: bool = False  # the search that O really made
    reach: str = WAITING  # how far it came
    blocks: tuple[Block, ...] = ()
    counts: str = ""


class Lanes(NamedTuple):
    headline: str
    sentence: str
    title: str
    lanes: list[Lane]
    length: float  # of the scale
    in_nodes: bool  # the scale is in nodes, and not in seconds
    key: str  # how to read the picture


def lanes_of(comparison: Comparison, pruning: bool, replayed: Algorithm | None = None) -> Lanes:
    settings = comparison.settings
    lanes = [_lane(comparison, algorithm) for algorithm in comparison.algorithms]
    longest = max((lane.blocks[-1].end for lane in lanes if lane.blocks), default=0)
    if settings.nodes is not None:
        headline = budget_headline(comparison, pruning)
        sentence = _budget_sentence(comparison)
        title = f"How far O gets with {counted(settings.nodes, 'node')}"
        length = max(settings.nodes, longest)  # depth 1 is searched whatever the budget
        key = ROUNDS.format("nodes are used")
    elif settings.seconds is not None:
        headline = _clock_headline(comparison, pruning)
        sentence = _clock_sentence(comparison)
        title = f"How far O gets in {settings.seconds:g} s"
        length = settings.seconds
        key = ROUNDS.format("time is")
    else:
        headline, _, sentence = figures_at_a_depth(comparison, pruning)
        title = f"How long O takes to look {moves_ahead(comparison.depth, comparison.free)}"
        length = LIMIT_SECONDS
        while length < longest:
            length *= 2
        key = "This tree is too large to draw."
    if any(_is_a_proof(comparison, algorithm) for algorithm in comparison.algorithms):
        key = f"{PROOF} Without one, {key}"
    if Algorithm.WITH_SPEEDUPS in comparison.algorithms:
        key = f"{key} {SPEEDUPS}"

    if comparison.own and comparison.decision.square is None:
        headline = f"O is thinking: {duration(comparison.reports[comparison.own].seconds)}"
    elif replayed:
        seconds = comparison.reports.get(replayed, SearchReport()).seconds
        headline = f"{name_of(replayed, comparison.algorithms)}: {duration(seconds)}"
    return Lanes(
        headline, sentence, title, lanes, length, settings.nodes is not None, f"{key} {NODE}"
    )


# One lane.


def _is_a_proof(comparison: Comparison, algorithm: Algorithm) -> bool:
    settings = settings_of(algorithm, comparison.settings)
    return tries_a_proof(comparison.decision.board.position, settings)


def _lane(comparison: Comparison, algorithm: Algorithm) -> Lane:
    report = comparison.reports.get(algorithm)
    is_own = algorithm is comparison.own
    if report is None:
        return Lane(algorithm, counts="not run yet")
    run = report.run
    counts = [duration(report.seconds), counted(report.nodes, "node")]
    if report.stopped:
        counts[0] = f"stopped after {counts[0]}"
    if not report.has_ended:
        counts[1] += " so far"
    if run and run.from_book:
        counts = ["a stored move, with no search"]
    if run:
        counts.append(f"{'plays' if is_own else 'would play'} {run.result.move}")
    reach = _reach(comparison, algorithm, report)
    blocks = _blocks(comparison, algorithm, report)
    return Lane(algorithm, is_own, reach, blocks, " · ".join(counts))


def _blocks(
    comparison: Comparison, algorithm: Algorithm, report: SearchReport
) -> tuple[Block, ...]:
    run = report.run
    in_nodes = comparison.settings.nodes is not None
    end = report.nodes if in_nodes else report.seconds

    def last_block(label: str, is_finished: bool) -> Block:
        if is_finished:
            return Block(end, label, True)
        return Block(end, f"{label}, unfinished" if report.has_ended else label + WAITING, False)

    if run and run.from_book:
        return ()
    if not comparison.settings.deepens:
        return (last_block(str(comparison.depth), comparison.finished(algorithm) is not None),)
    if _is_a_proof(comparison, algorithm):
        return (last_block("proof", run is not None and run.result_known),)
    blocks = [
        Block(each.nodes if in_nodes else each.seconds, str(each.depth), True)
        for each in report.depths
    ]
    if not (run and run.complete):
        blocks.append(last_block(str(len(blocks) + 1), False))
    return tuple(blocks)


def _reach(comparison: Comparison, algorithm: Algorithm, report: SearchReport) -> str:
    run = report.run
    if not comparison.settings.deepens and report.stopped:
        return "stopped"
    if run is None:
        if report.depths and not _is_a_proof(comparison, algorithm):
            return moves_ahead(report.depths[-1].depth, comparison.free) + WAITING
        return WAITING
    if run.from_book:
        return "a book move"
    if run.result_known:
        return f"proved: {_result(run).short}"
    if run.cannot_lose:
        return "O cannot lose"
    if _is_a_proof(comparison, algorithm):
        return "no proof in time"
    return moves_ahead(run.result.depth, comparison.free)


class ResultWords(NamedTuple):
    by_o: str  # follows "O proved"
    short: str


def _result(run: SearchRun) -> ResultWords:
    """Of a run whose result is known. A positive value is good for O."""
    if run.result.value > 0:
        return ResultWords("its own win", "O wins")
    if run.result.value < 0:
        return ResultWords("that you can win,", "you win")
    return ResultWords("a draw", "a draw")


# The words above the lanes, on a clock.


def _clock_headline(comparison: Comparison, pruning: bool) -> str:
    """What O found, and how long that took."""
    algorithm = comparison.own or comparison.switched(pruning)
    run = comparison.reports.get(algorithm, SearchReport()).run
    if run is None:
        return "Searching this move again…"
    time = duration(run.seconds)
    if run.from_book:
        return "O did not search: a book move"
    if run.result_known:
        return f"O proved {_result(run).by_o} in {time}"
    if run.cannot_lose:
        return f"O proved that it cannot lose, in {time}"
    if _is_a_proof(comparison, algorithm):
        return f"O found no proof in {time}"
    return f"O looked {moves_ahead(run.result.depth, comparison.free)} in {time}"


def _clock_sentence(comparison: Comparison) -> str:
    """How far O would get with the switch the other way."""
    if comparison.own is None:
        return RESUMED
    own = comparison.reports[comparison.own].run
    if own is None or comparison.decision.square is None:
        return ""
    other = comparison.switched(not comparison.settings.pruning)
    way = {
        Algorithm.WITH_SPEEDUPS: "With pruning and speed-ups",
        Algorithm.ALPHA_BETA: "With pruning",
        Algorithm.MINIMAX: "Without pruning",
    }[other]
    if comparison.own is Algorithm.WITH_SPEEDUPS:  # the switch turns off both
        way += " or speed-ups"
    report = comparison.reports.get(other, SearchReport())
    run = report.run
    if run is None:
        return f"{way}, it is still counting…"
    time = duration(run.seconds)
    reach = moves_ahead(run.result.depth, comparison.free)
    if run.from_book:
        return f"{way} it would not search: it would use its opening book."
    if run.result_known:
        return f"{way} it would prove {_result(run).by_o} in {time}."
    if run.cannot_lose:
        return f"{way} it would prove that it cannot lose, in {time}."
    if report.stopped:
        return f"{way} it had not finished when it was stopped, after {time}."
    if run.complete:  # it has reached a depth that was set by hand
        return f"{way} it would look {reach} in {time}."
    whole_time = f"{way} it would use all {comparison.settings.seconds:g} s"
    if _is_a_proof(comparison, other):
        return f"{whole_time}, and find no proof."
    sees_less = own.result_known or own.cannot_lose or own.result.depth > run.result.depth
    return f"{whole_time}, and see {'only ' if sees_less else ''}{reach}."


# And on a budget of nodes.


def budget_headline(comparison: Comparison, pruning: bool) -> str:
    pruned = comparison.finished(comparison.switched(pruning=True))
    minimax = comparison.finished(Algorithm.MINIMAX)
    if pruned is None or minimax is None:
        return "How far does each search see?"
    if Algorithm.WITH_SPEEDUPS not in comparison.algorithms:
        return f"O sees {depths_reached(pruned, minimax)}"
    if pruning:
        return f"O sees {moves_ahead(pruned.result.depth, comparison.free)} with its speed-ups"
    return f"O sees {moves_ahead(minimax.result.depth, comparison.free)} without pruning"


def _budget_sentence(comparison: Comparison) -> str:
    if comparison.own is None:
        return RESUMED
    alone = comparison.finished(Algorithm.ALPHA_BETA)
    minimax = comparison.finished(Algorithm.MINIMAX)
    if alone is None or minimax is None:
        return ""
    if Algorithm.WITH_SPEEDUPS in comparison.algorithms:
        return f"Without the speed-ups, it sees {depths_reached(alone, minimax)}."
    if alone.result.move == minimax.result.move:
        return f"Both searches choose square {alone.result.move}."
    return (
        f"With pruning it chooses square {alone.result.move}, and without, {minimax.result.move}."
    )
