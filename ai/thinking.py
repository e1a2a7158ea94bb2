"""The ways to ask for a search: once, within a budget, or followed to the end."""

from dataclasses import replace
from math import inf

from ai.deepening import IterativeDeepening
from ai.engine import SearchRun, SearchSettings, Source, new_search
from ai.grid import Position
from ai.line_game import LineGame
from ai.monitor import Monitor
from ai.proofs import book
from ai.proofs.solver import Memory, Solver
from ai.speedups import ALL_SPEEDUPS

USABLE_SHARE = 0.97  # of the clock; the rest is for noticing the deadline and freeing the table
DRAWN_VARIATION_SECONDS = 1.0
LONGEST_ORDINARY_SEARCH = 0.04  # seconds, before the solver takes over
# When each stage of a proof ends, as a share of the time.
ORDINARY_SEARCH_ENDS = 0.02
SOLVING_ENDS = 0.94
DEEPENING_ENDS = 0.99
CHECKING_SHARE = 0.025  # of the time, for showing that the most promising move does not lose


def think(position: Position, settings: SearchSettings, monitor: Monitor) -> SearchRun:
    """One answer: from the book, or within the settings' budget, or else at their depth."""
    if run := _from_book(position, settings, monitor):
        return run
    seconds = inf if settings.seconds is None else settings.seconds * USABLE_SHARE
    if tries_a_proof(position, settings):
        return _prove(position, settings, seconds, monitor)
    if not settings.deepens:
        result = monitor.finish(new_search(position, settings), position.state, position.maximizing)
        return SearchRun(position, settings, result, result.nodes, result.seconds)
    deepening = IterativeDeepening(position, settings, monitor)
    deepening.deepen(deepening.started + seconds)
    return deepening.as_run()


def tries_a_proof(position: Position, settings: SearchSettings) -> bool:
    """If so, `think` looks for the game's true result first, and deepens only if that fails."""
    # Only with `shortcuts` is the end of the game within reach before the depths on the way.
    to_the_end = settings.depth_for(position) == position.free
    can_prove = to_the_end and "shortcuts" in settings.active_speedups and settings.nodes is None
    # The book leaves out the first moves that the solver proves quickly, but a search may not.
    left_to_the_solver = settings.book and position.free >= position.shape.size - 1
    return can_prove and (settings.deepens or left_to_the_solver)


def _from_book(position: Position, settings: SearchSettings, monitor: Monitor) -> SearchRun | None:
    if not (settings.book and settings.pruning):
        return None
    started = monitor.now()
    result = book.look_up(position, settings.evaluator)
    if result is None:
        return None
    return SearchRun(position, settings, result, 0, monitor.now() - started, source=Source.BOOK)


def _prove(
    position: Position, settings: SearchSettings, seconds: float, monitor: Monitor
) -> SearchRun:
    """The solver looks for the true value. Deepening gives an estimate if that is not found."""
    deepening = IterativeDeepening(position, settings, monitor)
    started = deepening.started
    if deepening.complete:
        return deepening.as_run()

    # Most positions are easy, and one ordinary search tells the most about their other moves.
    memory = Memory(monitor)
    search = new_search(position, settings.at_depth(position.free), memory.table)
    deadline = started + min(seconds * ORDINARY_SEARCH_ENDS, LONGEST_ORDINARY_SEARCH)
    if result := monitor.attempt(search, position.state, position.maximizing, deadline):
        deepening.overrule(result, Source.SEARCH)
        return deepening.as_run()

    solver = Solver(position, memory, settings)
    solver.solve(started + seconds * SOLVING_ENDS)
    if solver.lower == 0:
        solver.play_for_a_win(monitor.now() + seconds * CHECKING_SHARE)
    if solver.winner_known:
        solver.solve(started + seconds)  # no estimate is needed, so it may use that time too
    if solver.done or solver.winner_known:
        deepening.overrule(solver.answer(), Source.PROOF_NUMBERS)
        run = replace(deepening.as_run(), length_unknown=not solver.done)
    else:
        run = _estimate(deepening, solver.move or solver.favourite(), seconds)
    return replace(run, cannot_lose=solver.lower >= 0 and not run.proven)


def _estimate(deepening: IterativeDeepening, move: int, seconds: float) -> SearchRun:
    """The solver has looked much further ahead than deepening can, so its move is played."""
    deepening.deepen(deepening.started + seconds * DEEPENING_ENDS)
    if deepening.result.move != move and not deepening.complete:
        estimate = deepening.search_one_move(move, deepening.started + seconds)
        if not deepening.settings.evaluator.is_win(estimate.value):  # else the move loses soon
            deepening.overrule(estimate, Source.FAVOURITE)
    return deepening.as_run()


def whole_variation(run: SearchRun, monitor: Monitor, deadline: float = inf) -> tuple[int, ...]:
    """The principal variation, searched onward from wherever a speed-up ended it early."""
    if run.from_book and deadline == inf:
        return run.result.principal_variation  # the book is there to avoid that search
    from_a_proof = run.source in (Source.PROOF_NUMBERS, Source.BOOK)
    if from_a_proof and run.result.value == 0:
        # Any of thousands of games would do, so one is not worth a long wait.
        deadline = min(deadline, monitor.now() + DRAWN_VARIATION_SECONDS)
    game = LineGame(run.position.shape, run.settings.evaluator)
    settings = replace(run.settings, speedups=ALL_SPEEDUPS, root_order=())
    position, memory = run.position, Memory(monitor)
    variation: tuple[int, ...] = ()
    more = run.result.principal_variation
    while more:
        variation += more
        for square in more:
            position = position.after(square)
        depth_left = run.result.depth - len(variation)
        if not depth_left or not game.moves(position.state):
            break
        if from_a_proof:
            solver = Solver(position, memory, settings)
            result = solver.answer() if solver.solve(deadline) else None
        else:
            onward = new_search(position, settings.at_depth(depth_left), memory.table)
            result = monitor.attempt(onward, position.state, position.maximizing, deadline)
        more = result.principal_variation if result else ()
    return variation
