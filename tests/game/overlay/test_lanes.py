"""The lanes: that each is a real search by the O being played, what they say, and how they look."""

from dataclasses import replace

import brute
import pytest
from helpers import check_text_fits, compared, last_search, node_clock, timed_at

from ai.engine import SearchSettings
from ai.grid import Shape
from ai.speedups import ALL_SPEEDUPS
from ai.thinking import think
from game.board import Board, Player
from game.kit.theme import DARK
from game.overlay import comparison as comparing
from game.overlay.comparison import Algorithm
from game.overlay.lanes import lanes_of
from game.play.levels import FixedDepth
from game.readers.boards import read_board
from game.words import duration

FIVE = Board(Shape(5, 5, 4)).play(3)
BOOK = Board(Shape(6, 6, 4)).play(2)


@pytest.mark.parametrize("pruning", [True, False])
def test_the_lanes_are_three_real_searches_on_one_clock(pruning):
    lanes = lanes_of(compared(FIVE, pruning=pruning, seconds=0.2), pruning)
    ways = [{"speedups": ALL_SPEEDUPS}, {}, {"pruning": False}]
    for lane, way in zip(lanes.lanes, ways, strict=True):
        run = think(FIVE.position, SearchSettings(seconds=0.2, **way), node_clock())
        plays = "plays" if lane.is_own else "would play"
        assert lane.counts == (
            f"{duration(run.seconds)} · {run.nodes:,} nodes · {plays} {run.result.move}"
        )
        assert lane.blocks[-1].end == run.seconds
    assert [lane.is_own for lane in lanes.lanes] == [pruning, False, not pruning]
    assert [lane.reach for lane in lanes.lanes] == [
        "proved: a draw",
        "4 moves ahead",
        "3 moves ahead",
    ]
    labels = [(block.label, block.is_finished) for block in lanes.lanes[2].blocks]
    assert labels == [("1", True), ("2", True), ("3", True), ("4, unfinished", False)]
    assert (lanes.title, lanes.length) == ("How far O gets in 0.2 s", 0.2)


def test_an_o_without_speedups_has_two_lanes():
    lanes = lanes_of(compared(FIVE, seconds=0.2, speedups=frozenset()), True)
    assert [lane.algorithm for lane in lanes.lanes] == [Algorithm.ALPHA_BETA, Algorithm.MINIMAX]
    assert lanes.headline == "O looked 4 moves ahead in 194 ms"
    assert lanes.sentence == "Without pruning it would use all 0.2 s, and see only 3 moves ahead."
    assert "proof" not in lanes.key


@pytest.mark.parametrize(
    ("text", "proved", "result"),
    [
        ("OO./X../X.X", "its own win", "O wins"),
        ("X../.O./..X", "a draw", "a draw"),
        ("X.X/.O./O.X", "that you can win,", "you win"),
    ],
)
def test_what_is_said_to_be_proved_is_the_true_result(text, proved, result):
    value = brute.value(text.replace("/", ""), "O", 9)
    assert result == ("a draw" if value == 0 else "O wins" if value > 0 else "you win")
    comparison = compared(read_board(text, first=Player.X), seconds=2, speedups=ALL_SPEEDUPS)
    lanes = lanes_of(timed_at(comparison, 0.5, 0.7, 1.25), True)
    assert lanes.headline == f"O proved {proved} in 500 ms"
    assert lanes.sentence == f"Without pruning or speed-ups it would prove {proved} in 1.25 s."
    assert {lane.reach for lane in lanes.lanes} == {f"proved: {result}"}


def test_with_the_switch_off_it_still_leads_with_os_own_search():
    comparison = timed_at(compared(FIVE, pruning=False, seconds=0.2), 0.05, 0.1, 0.19)
    for pruning in (False, True):  # the switch may have been flipped since
        lanes = lanes_of(comparison, pruning)
        assert lanes.headline == "O looked 3 moves ahead in 190 ms"
        assert lanes.sentence == "With pruning and speed-ups it would prove a draw in 50 ms."


@pytest.mark.parametrize(
    ("cannot_lose", "headline", "reach", "sentence"),
    [
        (False, "O found no proof in", "no proof in time", "use all 0.003 s, and find no proof."),
        (
            True,
            "O proved that it cannot lose",
            "O cannot lose",
            "prove that it cannot lose",
        ),
    ],
)
def test_an_unfinished_proof_claims_no_more_than_it_showed(cannot_lose, headline, reach, sentence):
    def lanes(pruning):
        comparison = compared(FIVE, seconds=0.003, pruning=pruning)
        report = comparison.reports[Algorithm.WITH_SPEEDUPS]
        report = report._replace(run=replace(report.run, cannot_lose=cannot_lose))
        return lanes_of(comparison.with_report(Algorithm.WITH_SPEEDUPS, report), pruning)

    on = lanes(True)
    assert on.headline.startswith(headline) and on.lanes[0].reach == reach
    assert [block.label for block in on.lanes[0].blocks] == ["proof, unfinished"]
    assert sentence in lanes(False).sentence


def test_a_book_move_says_that_o_did_not_search_and_only_its_own_lane_has_the_book():
    lanes = lanes_of(compared(BOOK, seconds=0.02), True)
    book, *others = lanes.lanes
    assert lanes.headline == "O did not search: a book move"
    assert (book.reach, book.blocks, book.counts) == (
        "a book move",
        (),
        "a stored move, with no search · plays 22",
    )
    assert all(lane.blocks for lane in others)
    off = lanes_of(compared(BOOK, seconds=0.02, pruning=False), False)
    assert off.headline.startswith("O looked") and "would use its opening book" in off.sentence


def test_on_a_long_clock_the_searches_for_comparison_are_stopped_and_say_so(monkeypatch):
    monkeypatch.setattr(comparing, "LIMIT_SECONDS", 0.1)
    lanes = lanes_of(compared(FIVE, seconds=60), True)
    assert ["stopped after 10" in lane.counts for lane in lanes.lanes] == [False, True, True]
    assert lanes.sentence.startswith("Without pruning or speed-ups it had not finished")


def test_on_a_budget_the_lanes_are_measured_in_nodes():
    lanes = lanes_of(compared(Board(to_move=Player.O), nodes=2000), True)
    assert lanes.headline == "O sees 4 moves ahead with pruning, 3 without"
    rounds = [brute.tree_size("." * 9, "O", depth) for depth in (1, 2, 3)]
    ends = [block.end for block in lanes.lanes[1].blocks]
    assert ends == [rounds[0], sum(rounds[:2]), sum(rounds), 2000]
    assert (lanes.in_nodes, lanes.length) == (True, 2000)


def test_on_a_budget_each_depth_and_square_in_the_words_is_its_own_lanes():
    comparison = compared(FIVE, nodes=12_000)
    both, alone, none = (comparison.finished(each).result.depth for each in Algorithm)
    assert both > alone > none
    lanes = lanes_of(comparison, True)
    assert lanes.headline == f"O sees {both} moves ahead with its speed-ups"
    assert lanes.sentence.endswith(f"{alone} moves ahead with pruning, {none} without.")
    assert lanes_of(comparison, False).headline == f"O sees {none} moves ahead without pruning"
    plain = compared(FIVE, nodes=14_000, speedups=frozenset())
    first, second = (plain.finished(each).result.move for each in plain.algorithms)
    assert first != second
    assert lanes_of(plain, True).sentence.endswith(f"square {first}, and without, {second}.")


def test_a_depth_whose_tree_cannot_be_counted_has_lanes_too(monkeypatch):
    monkeypatch.setattr(comparing, "LIMIT_SECONDS", 0.05)
    comparison = compared(Board(Shape(4, 4, 4)).play(6), level=FixedDepth(15))
    lanes = lanes_of(timed_at(comparison, 0.01, 10, 10), True)
    assert comparison.whole is None
    assert lanes.headline == "More than 1,000× faster with pruning and speed-ups"
    assert [lane.reach for lane in lanes.lanes] == ["proved: a draw", "stopped", "stopped"]


# In the window.


def blocks_on(game, name):
    track = game.box_of(f"Lane {name}")
    return track, game.drawn.boxes().inside(track).where(lambda item: item.color != DARK.page)


@pytest.mark.parametrize("size", [(1120, 700), (640, 560)])
def test_each_block_ends_where_its_round_did_and_the_tag_is_on_os_own_lane(window, size):
    game = window(Board(to_move=Player.O), size=size, nodes=2000, pruning=False).settle()
    track, blocks = blocks_on(game, "Without pruning")
    ends = [(block.box.right - track.x) / track.width * 2000 for block in blocks]
    assert ends[-3:] == pytest.approx([92, 678, 2000], abs=10)
    assert [block.color for block in blocks[-2:]] == [DARK.o, DARK.control]
    assert game.drawn.inside(blocks[-1].box).words == ["4, unfinished"]
    assert blocks_on(game, "With pruning")[1][0].color == DARK.line
    row = game.drawn.row_of("this move").words
    assert row[-3:] == ["Without pruning", "this move", "3 moves ahead"]
    assert game.drawn.one("1,000").center[0] == pytest.approx(track.center[0], abs=2)
    check_text_fits(game)


@pytest.mark.parametrize(
    ("pruning", "name"), [(True, "Pruning and speed-ups"), (False, "No pruning")]
)
def test_while_o_thinks_on_a_clock_its_lane_grows_and_a_stopwatch_runs(window, pruning, name):
    board = Board(Shape(7, 7, 5)).play(25).play(1).play(18)
    game = window(board, seconds=30, pruning=pruning)
    game.until(lambda: game.shows("nodes so far"))
    report = game.referee.opponent.request.thought.report
    assert game.shows(f"O is thinking: {duration(report.seconds)}")
    assert game.shows(f"{report.nodes:,} nodes so far")
    before = blocks_on(game, name)[1][-1].box.right
    game.until(lambda: blocks_on(game, name)[1][-1].box.right > before)
    assert not game.shows("Make a move")
    check_text_fits(game)


def test_the_headline_has_the_real_wait_and_the_switch_replays_the_other_lane(window):
    game = window(Board(Shape(5, 5, 4)), seconds=0.3).play(3)
    wait = duration(last_search(game).seconds)
    assert game.drawn.texts(f" {wait}").where(lambda text: text.size > 18)
    track, _ = blocks_on(game, "No pruning")
    game.press("P").tick(0.15)
    assert game.shows("Replay without pruning, shown as fast as the real search.")
    assert game.shows("No pruning: 150 ms")
    assert blocks_on(game, "No pruning")[1][-1].box.right == pytest.approx(track.center[0], abs=3)
    assert game.settle().drawn.texts(f" {wait}").where(lambda text: text.size > 18)


def test_details_show_no_leaves_for_a_move_that_was_not_searched(window):
    game = window(BOOK, seconds=0.02).settle().press("D")
    assert game.drawn.row_of("Leaves").words[-4:-2] == ["Leaves", "–"]
    check_text_fits(game.resize((640, 560)))


@pytest.mark.parametrize("size", [(640, 560), (720, 790)])
def test_the_longest_words_of_a_lane_fit(window, size):
    game = window(Board(Shape(6, 6, 4)).play(15).play(1).play(16), size=size, seconds=60)
    game.until(lambda: game.shows("proved: you win"))
    check_text_fits(game)
