"""`compare`: pruning on against off, the ladder of speed-ups, and nodes against depth."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from ai.engine import SearchRun, SearchSettings, Unfinished
from ai.speedups import ALL_SPEEDUPS
from ai.timing import Run, measure
from game.board import Board
from game.cli import analyze
from game.cli.arguments import Parser, board_of, settings_of
from game.cli.output import complain, progress, say, say_json, say_table
from game.compare import experiments, growth
from game.compare.experiments import RUNGS, Ladder
from game.compare.growth import SERIES, Growth
from game.errors import InputError
from game.export import check_export_path, refuse_taken
from game.overlay.figures import depths_reached, saving, time_ratio
from game.words import counted, duration, rung_name, sentence, value_label

EXAMPLES = [
    "compare X../.../...",
    "compare --first O --depth 4 --json",
    "compare --size 4x4 --time 1",
    "compare --size 4x4 --depth 3 --csv",
    "compare X../.O./..X --export chart.svg",
]


def run(words: Sequence[str]) -> int:
    parser = Parser("compare", "Search one position with pruning on and off.", EXAMPLES)
    parser.add_argument("board", nargs="?", metavar="BOARD", help="as in X../.O./... (empty)")
    parser.search_options("equal time for both; with --depth, when to stop a run (2)")
    parser.switch("--csv", "print only a table for a spreadsheet: each depth, in five searches")
    parser.output_options()
    parser.option("--export", "FILE", Path, "write the chart as .png or .svg")
    parser.switch("--force", "let --export replace a file")
    flags = parser.read(words)
    if flags.csv and (flags.json or flags.nodes):
        parser.error("--csv goes with neither --json nor --nodes")
    if flags.export:
        check_export_path(flags.export)
        if not flags.force:
            refuse_taken([flags.export])
    board = board_of(flags.board, flags)
    if board.over:
        raise InputError("the game is over on that board, so there is no search to compare")
    settings = replace(settings_of(board, flags), pruning=True)
    if flags.depth:
        settings = replace(settings, seconds=None)  # --time then only says when to give up
    limit = experiments.experiment_limit(board.shape, flags.time)
    if not flags.csv:
        _compare(board, settings, limit, flags)
        return 0
    chart = _chart(board, settings, limit, flags)
    asked_depth = settings.depth_for(board.position)
    say(growth.lab_table(chart, asked_depth if flags.depth else growth.deepest(chart), ","))
    if any(len(costs) < asked_depth for costs in chart.values()):
        complain(f"searches of over {limit:g} s were stopped, and have no figures: see --time")
    return 0


def _compare(board: Board, settings: SearchSettings, limit: float, flags: Namespace) -> None:
    """Text is printed part by part, because on a large board each part takes seconds."""
    position, top_rung = board.position, replace(settings, speedups=ALL_SPEEDUPS)
    with progress() as monitor:
        both = experiments.run_both_ways(position, settings, limit, monitor)
        on = both["pruning"]
        if settings.usable_speedups:
            on = measure(position, settings, monitor, limit, experiments.REPEAT_SECONDS)
    if not flags.json:
        analyze.say_board(board)
        _say_both_ways(settings, on, both["pruning"], both["minimax"])
    with progress() as monitor:
        plain = SearchSettings(settings.depth, evaluator=settings.evaluator)
        *_, ladder = experiments.run_speedups(position, plain, limit, monitor)
        if settings.deepens:
            ladder |= experiments.run_both_ways(position, plain, limit, monitor)
        else:
            ladder |= both
    if not flags.json:
        _say_ladder(ladder, plain)
        analyze.say_left_out(top_rung)
    chart = _chart(board, settings, limit * experiments.CHART_SHARE, flags)
    if flags.json:
        say_json(analyze.question_record(board, top_rung) | _record(on, both, ladder, chart))
    else:
        _say_chart(chart)


def _chart(board: Board, settings: SearchSettings, limit: float, flags: Namespace) -> Growth:
    """Measures nodes against depth, and writes the picture if --export asks for it."""
    with progress() as monitor:
        *_, chart = growth.measure_growth(board.position, settings, limit, monitor)
    if flags.export:
        from game.export.pictures import chart_picture, save_picture

        save_picture(chart_picture(chart, board, settings.evaluator), flags.export, flags.force)
    return chart


def _run_record(run: Run) -> dict[str, object]:
    if isinstance(run, Unfinished):
        return {"finished": False, "nodes": run.nodes, "seconds": run.seconds}
    return {"finished": True, **analyze.run_record(run), "repeats": run.repeats}


def _record(on: Run, both: Ladder, ladder: Ladder, chart: Growth) -> dict[str, object]:
    off = both["minimax"]
    nodes = {name: [cost.nodes for cost in costs] for name, costs in chart.items()}
    random_order = nodes.pop("random order")  # means, where `growth` promises whole numbers
    same_move = same_value = skipped = None  # unless both runs finished, at one depth
    if isinstance(on, SearchRun) and isinstance(off, SearchRun):
        first, second = on.result, off.result
        if first.depth == second.depth:
            same_move, same_value = first.move == second.move, first.value == second.value
            skipped = second.nodes - first.nodes
    return {
        "on": _run_record(on),
        "off": _run_record(off),
        "pruning_alone": _run_record(both["pruning"]),
        "same_move": same_move,
        "same_value": same_value,
        "skipped": skipped,
        "ladder": [{"name": name} | _run_record(ladder[name]) for name in RUNGS],
        "growth": nodes,
        "random_order": random_order,
    }


def _say_runs(runs: dict[str, Run], settings: SearchSettings) -> None:
    costs = ["Total nodes", "Total time"] if settings.deepens else ["Nodes", "Time"]
    rows = [["", *costs, "Value", "Move", "Depth", "Leaves", "Cut-offs"]]
    for name, run in runs.items():
        found = ["unfinished", "", "", "", ""]
        if isinstance(run, SearchRun):
            counts = run.result.move, run.result.depth, run.result.leaves, run.result.cutoffs
            value = value_label(run.result.value, settings.evaluator, run.bound)
            found = [value, *(f"{count:,}" for count in counts)]
        rows.append([name, f"{run.nodes:,}", duration(run.seconds), *found])
    say()
    say_table(rows)
    say()


def _say_both_ways(settings: SearchSettings, on: Run, pruned: Run, minimax: Run) -> None:
    with_speedups = {} if on is pruned else {"With speed-ups": on}
    _say_runs(with_speedups | {"With pruning": pruned, "Without pruning": minimax}, settings)
    say(summarize(settings, pruned, minimax))
    if with_speedups:
        say(f"The first row is {analyze.describe_method(settings)}.")
    if settings.deepens:
        say("The totals count every depth tried. The other columns are of the last that finished.")


def summarize(settings: SearchSettings, pruned: Run, minimax: Run) -> str:
    """Of pruning alone, in the overlay's words. The speed-ups' work is never credited to it."""
    if isinstance(pruned, Unfinished):
        return "The search with pruning was stopped. An unfinished search gives no ratio."
    if isinstance(minimax, Unfinished):
        ratio = int(time_ratio(pruned.seconds, minimax.seconds))
        bound = f"Over {ratio:,}× faster with pruning" if ratio >= 2 else "Only pruning finished"
        return f"{bound}. Without pruning it was stopped after {duration(minimax.seconds)}."
    if not (pruned.complete and minimax.complete):
        return f"With an equal budget, the search sees {depths_reached(pruned, minimax)}."
    if pruned.result.value != minimax.result.value:
        return "The values differ, as when an evaluator uses chance."
    if pruned.nodes >= minimax.nodes:
        return "Pruning saved nothing: no move was ruled out before its last reply."
    skipped = counted(minimax.nodes - pruned.nodes, "node")
    in_total = ", in total over all depths" if settings.deepens else ""
    return f"{sentence(saving(pruned, minimax))} Pruning skipped {skipped}{in_total}."


def _say_ladder(ladder: Ladder, settings: SearchSettings) -> None:
    say("\nEach rung adds to the one above, and starts with an empty table.")
    _say_runs({rung_name(name): ladder[name] for name in RUNGS}, settings)
    values = experiments.finished_values(ladder)
    if len(values) > 1:
        say(f"The finished rungs' values {'agree' if len(set(values)) == 1 else 'differ'}.")


def _say_chart(chart: Growth) -> None:
    say("\nNodes against depth: minimax, and alpha-beta in four move orders.")
    say(f"Random order is the mean of {growth.RANDOM_ORDERS} searches.\n")
    series = [chart[name] for name in SERIES]
    rows = [["Depth", *SERIES]]
    for depth, costs in enumerate(zip_longest(*series), 1):
        rows.append([str(depth), *(f"{c.nodes:,.0f}" if c else "unfinished" for c in costs)])
    factors = [f"{growth.branching_factor(s[-1].nodes, len(s)):.2f}" if s else "" for s in series]
    say_table([*rows, ["Effective branching", *factors]])
