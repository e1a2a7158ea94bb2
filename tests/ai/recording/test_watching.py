import brute
import pytest
from helpers import NODES_A_SECOND, node_clock

from ai.engine import SearchSettings, search
from ai.grid import Shape
from ai.recording.watching import FinishedDepth, SearchReport, watch
from game.board import Board

POSITION = Board(Shape(5, 5, 4)).play(13).position


def watched(settings):
    reports = []
    monitor = node_clock(lambda monitor: reports.append(monitor.describe()))
    last = watch(POSITION, settings, monitor)
    assert len(reports) > 1 and monitor.describe is None
    return reports, last


def sizes(tree):
    return [(move, child.nodes) for move, child in tree.children.items()]


@pytest.mark.parametrize(
    "settings",
    [
        SearchSettings(4),
        SearchSettings(4, root_order=Board.of(POSITION).moves[::-1]),
        SearchSettings(6, speedups=frozenset({"ordering", "symmetry"})),
    ],
)
def test_the_tree_so_far_is_the_start_of_the_tree_that_the_search_ends_with(settings):
    reports, last = watched(settings)
    root_moves = search(POSITION, settings).root_moves
    assert sizes(last.tree) == [(each.move, each.nodes) for each in root_moves]
    for report in reports:
        assert not report.has_ended and report.seconds == report.nodes / NODES_A_SECOND
        assert sizes(report.tree) == sizes(last.tree.first(report.nodes))


def test_each_finished_depth_is_noted_with_all_the_nodes_up_to_it():
    reports, last = watched(SearchSettings(pruning=False, seconds=0.2))
    cells = "." * 12 + "X" + "." * 12
    rounds = [brute.tree_size(cells, "O", depth, (5, 5, 4)) for depth in (1, 2, 3)]
    assert [each[:2] for each in last.depths] == [(d, sum(rounds[:d])) for d in (1, 2, 3)]
    assert last.run.result.depth == 3 and last.nodes == last.run.nodes > sum(rounds)
    assert reports[0].depths == last.depths[:2] and not last.stopped


@pytest.mark.parametrize("settings", [SearchSettings(9), SearchSettings(seconds=60)])
def test_a_search_is_stopped_when_its_monitor_says_so(settings):
    monitor = node_clock()
    monitor.hurry_at = 0.05
    report = watch(POSITION, settings, monitor)
    assert report.stopped and report.seconds == pytest.approx(0.05, abs=0.001)
    assert (report.run is not None) == settings.deepens


def test_an_earlier_moment_has_the_depths_and_nodes_of_that_moment_and_no_answer():
    first = FinishedDepth(1, nodes=100, seconds=1)
    report = SearchReport(1100, 3, stopped=True, depths=(first,))
    assert report.at(-1) == SearchReport(0, 0)
    assert report.at(0.5) == SearchReport(50, 0.5)
    assert report.at(2) == SearchReport(600, 2, depths=(first,))
    assert report.at(3) == report
