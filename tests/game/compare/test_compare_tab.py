from dataclasses import replace
from math import log10
from pathlib import Path

import brute
import pytest
from helpers import check_text_fits, node_clock
from recorder import Recorder

from ai.engine import SearchSettings
from ai.grid import Shape
from game.board import Board
from game.compare.chart import draw_chart
from game.compare.experiments import RUNGS
from game.compare.growth import measure_growth
from game.kit.geometry import Box
from game.kit.theme import DARK
from game.play.levels import Level
from game.readers.boards import read_board
from game.words import duration, rung_name

CELLS = "X...O...."


def is_bar(item):
    return item.color in (DARK.o, DARK.line)


def compared(window, **options):
    game = window(read_board("X../.O./..."), **options)
    return game.press("F5").click("More").settle()


def redraw(game):
    game.app.stale = True
    game.tick()


def test_the_tab_fills_in_and_holds_the_switches_for_play(window):
    game = compared(window)
    assert game.shows("The 6 finished searches agree on the value: 0.")
    assert game.texts.count("7,332") == 2  # in the ladder and in the chart
    game.click("table").click("shortcuts")
    assert game.referee.options.speedups_on(Shape(3, 3, 3)) == {"table", "shortcuts"}


def test_each_rung_has_its_own_figures_and_a_bar_as_long_as_its_nodes(window):
    game = compared(window, depth=3)
    ladder = game.drawn.inside(Box(0, 0, game.ui.screen.width / 2, game.drawn.texts("✓")[0].box.y))
    bars = ladder.boxes().where(is_bar).where(lambda item: item.box.height < 8)
    runs = [game.tab.findings.ladder[name] for name in RUNGS]
    assert [len(run.settings.active_speedups) for run in runs] == [0, 0, 1, 2, 3, 4]
    assert [run.nodes for run in runs[:2]] == [260, 113]
    for name, run, bar in zip(RUNGS, runs, bars, strict=True):
        assert ladder.row_of(rung_name(name)).words[1:3] == [str(run.nodes), duration(run.seconds)]
        assert bar.box.width / bars[0].box.width == pytest.approx(run.nodes / 260)


def test_the_charts_points_and_both_guides_stand_where_its_axes_say():
    board, canvas = read_board("X../.O./..."), Recorder()
    *_, growth = measure_growth(board.position, SearchSettings(4), 1e9, node_clock())
    draw_chart(canvas, Box(0, 0, 600, 600), growth, board)
    drawn = canvas.drawn
    first = drawn.one("0").center
    across = drawn.row_of("0").one("1").center[0] - first[0]
    ten, hundred = (drawn.one(name).center[1] for name in ("10", "100"))

    def read_off(point):
        return (point[0] - first[0]) / across, 1 + (ten - point[1]) / (ten - hundred)

    ends = [read_off(line.ends[1]) for line in drawn.lines().colored(DARK.text)]
    sizes = [(depth, log10(brute.tree_size(CELLS, "X", depth))) for depth in range(1, 5)]
    assert ends == [pytest.approx(size, abs=0.02) for size in sizes]
    dashes = [read_off(line.ends[1]) for line in drawn.lines().colored(DARK.line)]
    exponents = {round(power / depth / log10(7), 1) for depth, power in dashes if depth > 1}
    assert exponents == {1, 0.5}  # b is 7
    for label, exponent in (("b^d", 1), ("b^(d/2)", 0.5)):
        dash = drawn.lines().colored(DARK.line).nearest(drawn.one(label).center)
        depth, power = read_off(dash.ends[1])
        assert power / depth / log10(7) == pytest.approx(exponent, abs=0.05)
    assert drawn.row_of("pruning, best-first").words[1:3] == ["4", "98"]


def test_a_rung_with_another_value_is_reported(window):
    game = compared(window, depth=2)
    ladder = game.tab.findings.ladder
    ladder["table"] = replace(ladder["table"], result=replace(ladder["table"].result, value=7))
    redraw(game)
    assert game.shows("The values differ.")
    assert not game.shows("agree")


def test_every_experiment_uses_the_chosen_evaluator(window):
    game = compared(window, depth=2, evaluator_name="outcome")
    assert brute.value(CELLS, "X", 2) != 0  # which the usual evaluator would show
    assert game.shows("agree on the value: 0.")
    for order in ("worst-first", "square order", "random order"):
        assert game.tab.findings.growth[order][-1].nodes == 20  # as in any order, if all values tie
    assert {run.settings.evaluator.name for run in game.tab.findings.budget} == {"outcome"}
    game.press("E").click("Save SVG")
    assert ">Evaluator: outcome<" in Path("chart.svg").read_text(encoding="utf-8")


def test_a_newcomer_sees_two_searches_and_two_controls(window):
    game = window(read_board("X../.O./...")).press("F5").settle()
    below_the_bar = [each.name for each in game.ui.controls if each.box.y > 50]
    assert below_the_bar == ["Depth −", "Depth +", "More"]
    assert game.shows("Both searches agree on the value: 0.")
    bars = game.drawn.boxes().where(is_bar).where(lambda item: item.box.width > 40)
    assert bars[1].box.width / bars[0].box.width == pytest.approx(871 / 7332)
    assert not any(map(game.shows, ("speed-ups", "b^d", "branching", "symmetry")))
    check_text_fits(game)


def test_an_equal_budget_of_nodes_shows_how_deep_each_search_gets(window):
    game = window(read_board("X../.O./..."), depth=1)
    game.press("F5").settle()
    sizes = [brute.tree_size(CELLS, "X", depth) for depth in range(1, 6)]
    assert sum(sizes[:4]) <= 2000 < sum(sizes)
    assert game.shows("The same 2,000 nodes")
    for name, depth in (("Minimax", 4), ("+ pruning", 6)):
        assert game.drawn.row_of(f"{depth} moves ahead").words[0] == name
        figure = game.drawn.one(f"{depth} moves ahead").box
        row = Box(0, figure.y, figure.x, figure.height)
        assert len(game.drawn.boxes().where(is_bar).inside(row)) == depth


def test_a_large_board_opens_at_a_depth_that_minimax_finishes_and_leaving_stops_it(window, worker):
    game = window(Board(Shape(7, 7, 5)), seconds=1000).press("F5")
    assert game.shows("depth 3") and worker.jobs
    assert game.press("F2").referee.worker.jobs == []
    assert game.press("F5").referee.worker.jobs


@pytest.mark.parametrize("level", [Level.PERFECT, Level.HARD])
def test_it_names_its_board_and_offers_the_overlays_where_the_counts_are_the_same(window, level):
    game = window(level=level)
    assert not game.press("F5").ui.named("Other board")
    game.press("F2").play(1)
    square = game.match.turns[-1].square
    counts = [text.removesuffix(" nodes") for text in game.texts if text.endswith(" nodes")]
    game.press("F5").settle()
    assert game.shows(f"The present board, after O played {square}") and game.shows("X to move")
    game.click("Other board").settle()
    assert game.shows(f"The board before O played {square}") and game.shows("O to move")
    assert set(counts[:2]) <= set(game.texts)
    assert [f"{game.tab.findings.ladder[name].nodes:,}" for name in RUNGS[1::-1]] == counts[:2]
    assert game.click("Other board").shows("The present board")


def test_the_present_board_is_scored_as_this_level_of_o_scores_it(window):
    game = window(Board(Shape(5, 5, 4)), level=Level.EASY).play(13).press("F5").settle()
    assert game.shows("agree on the value: 0")  # Easy sees only wins
