"""Each sentence over the columns, for a move and for a game, against the figures beside it."""

from dataclasses import replace

import pytest
from helpers import InlineWorker, all_compared, compared, settle, timed_at

from ai.grid import Shape
from ai.recording.watching import SearchReport
from ai.speedups import ALL_SPEEDUPS
from game.board import Board
from game.overlay import comparison as comparing
from game.overlay.comparison import Algorithm, TimedInTurns
from game.overlay.figures import figures_at_a_depth
from game.overlay.totals import figures_of_game
from game.play.levels import FixedDepth, Level
from game.play.match import GameRecord, Match
from game.play.options import Options
from game.play.referee import Referee
from game.words import duration

CORNERS = Board().play(1).play(5).play(9)
LARGE = Board(Shape(5, 5, 4)).play(13)


def times_shown(figures):
    return [column.time for column in figures.columns]


@pytest.mark.parametrize(
    ("quick", "slow", "pruning", "headline"),
    [
        (0.00204, 0.0404, True, "Same move, 20× faster with pruning"),
        (0.00204, 0.0404, False, "Same move, 20× slower without pruning"),
        (0.00009, 0.0404, True, "Same move, 66% fewer nodes with pruning"),
        (0.002, 0.0021, True, "Same move, 66% fewer nodes with pruning"),
    ],
)
def test_the_ratio_is_that_of_the_times_shown_and_needs_times_that_can_be_measured(
    quick, slow, pruning, headline
):
    comparison = timed_at(compared(CORNERS), quick, slow)
    assert figures_at_a_depth(comparison, pruning).headline == headline


def test_quick_searches_give_no_ratio_until_they_were_timed_in_turns():
    comparison = timed_at(compared(CORNERS, pruning=False), 0.001, 0.005)._replace(turns=None)
    headline = figures_at_a_depth(comparison, False).headline
    assert headline == "Same move, 66% fewer nodes with pruning"


def test_a_search_that_is_still_counting_is_marked_so_and_gives_no_ratio():
    comparison = compared(CORNERS).with_report(Algorithm.MINIMAX, SearchReport(500, 0.6))
    headline, (_, minimax), _ = figures_at_a_depth(comparison, True)
    assert minimax == (Algorithm.MINIMAX, "600 ms…", "500 so far", 500 / 1053)
    assert headline == "Without pruning, it is still counting…"


@pytest.mark.parametrize("change", [{"value": 7}, {"principal_variation": (8,)}])
def test_searches_that_disagree_are_never_called_the_same(change):
    comparison = compared(CORNERS)
    report = comparison.reports[Algorithm.MINIMAX]
    wrong = report._replace(run=replace(report.run, result=replace(report.run.result, **change)))
    comparison = comparison.with_report(Algorithm.MINIMAX, wrong)
    assert figures_at_a_depth(comparison, True).headline == "The searches disagree"


@pytest.mark.parametrize("pruning", [True, False])
def test_a_wait_that_can_be_felt_is_shown_as_it_was(monkeypatch, pruning):
    monkeypatch.setattr(comparing, "FELT_SECONDS", 0.003)  # 300 nodes on the node clock
    comparison = compared(CORNERS, pruning=pruning)
    assert comparison.reports[comparison.own] is comparison.decision.thought.report
    assert ("3.6 ms" if pruning else "11 ms") in times_shown(
        figures_at_a_depth(comparison, pruning)
    )


@pytest.mark.parametrize(
    ("wait", "headline", "note"),
    [
        (0.42, "Same move, 9.5× faster with pruning", ""),
        (0.8, "Same move, 10× faster with pruning", "a fairer timing: 400 ms and 4.00 s."),
    ],
)
def test_a_wait_that_other_programs_lengthened_is_shown_but_does_not_make_the_ratio(
    wait, headline, note
):
    comparison = timed_at(compared(CORNERS), wait, 4)
    turns = TimedInTurns(0.4, comparison.reports[Algorithm.MINIMAX])
    figures = figures_at_a_depth(comparison.with_turns(turns), True)
    assert (figures.headline, times_shown(figures)) == (headline, [duration(wait), "4.00 s"])
    assert figures.note.endswith(note) and bool(figures.note) == bool(note)


def test_pauses_that_can_be_seen_in_the_count_are_explained():
    for seconds, is_explained in ((0.7, True), (0.01, False)):
        comparison = timed_at(compared(CORNERS), seconds, 4)._replace(turns=None)
        assert ("take turns" in figures_at_a_depth(comparison, True).note) == is_explained


def test_the_speedups_gain_is_not_credited_to_pruning():
    comparison = timed_at(compared(CORNERS, speedups=ALL_SPEEDUPS), 0.001, 0.01, 0.05)
    on, off = (figures_at_a_depth(comparison, pruning) for pruning in (True, False))
    assert on.headline == "50× faster with pruning and speed-ups"
    assert off.headline == "50× slower without pruning or speed-ups"
    assert [column.nodes for column in on.columns][1:] == ["356 nodes", "1,053 nodes"]


@pytest.mark.parametrize("square", [1, 2, 5])
def test_the_note_says_same_move_only_if_the_speedups_chose_it_too(square):
    comparison = compared(Board().play(square), speedups=ALL_SPEEDUPS, level=FixedDepth(8))
    own, plain, _ = (comparison.finished(each).result.move for each in Algorithm)
    note = f"They choose squares {own} and {plain}, which score the same."
    if own == plain:
        note = f"Same move: all three choose square {own}."
    assert figures_at_a_depth(comparison, True).note == note


@pytest.mark.parametrize("longest_in_turns", [0, 1])  # timed alone, and in turns
def test_a_search_for_comparison_is_stopped_and_the_ratio_is_then_a_least_one(
    monkeypatch, longest_in_turns
):
    monkeypatch.setattr(comparing, "LIMIT_SECONDS", 0.3)
    monkeypatch.setattr(comparing, "LONGEST_IN_TURNS", longest_in_turns)
    comparison = compared(LARGE, level=Level.HARD)
    assert comparison.reports[Algorithm.MINIMAX].nodes == pytest.approx(30_000, abs=100)
    figures = figures_at_a_depth(timed_at(comparison, 0.26, 10.01), True)
    assert figures.headline == "More than 38× faster with pruning"  # and not 38.46 rounded
    assert times_shown(figures) == ["260 ms", "> 10 s"]
    assert figures.note == "A search for comparison is stopped after 10 s."
    close = figures_at_a_depth(timed_at(comparison, 6, 10), True)
    assert close.headline == "Only the search with pruning finished"
    game = figures_of_game([timed_at(comparison, 0.255, 10)], True)
    assert game.headline == "More than 39× faster with pruning"
    assert times_shown(game) == ["255 ms", "> 10 s"] and "stopped after 10 s" in game.note


def test_os_own_search_has_no_limit(monkeypatch):
    monkeypatch.setattr(comparing, "LIMIT_SECONDS", 0.005)
    assert compared(CORNERS, pruning=False).finished(Algorithm.MINIMAX).nodes == 1053


def test_after_move_now_the_wait_is_shown_and_no_ratio(window):
    game = window(Board(Shape(7, 7, 4)), level=Level.HARD, pruning=False).click("Square 25")
    game.until(lambda: game.shows("so far"))
    game.press("M").until(lambda: game.match.human_to_move)
    report = game.match.turns[-1].thought.report
    assert game.shows(f"You stopped O after {duration(report.seconds)}")
    assert game.shows(f"a quick look {report.run.result.depth} move") and game.shows("not reached")
    assert game.shows("unfinished") and game.shows("O was looking 4 moves ahead")
    assert game.texts.count(duration(report.seconds)) == 1


def test_a_games_figures_are_the_sums_of_its_moves():
    first = timed_at(compared(CORNERS), 0.001, 0.005)
    second = timed_at(compared(CORNERS.play(2).play(8)), 0.002, 0.01)
    figures = figures_of_game([first, second], True)
    assert figures.headline == "This game: 5.0× faster with pruning"
    assert figures.columns[1] == (
        Algorithm.MINIMAX,
        "15 ms",
        f"{1053 + second.whole.nodes:,} nodes",
        1,
    )
    waiting = second.with_report(Algorithm.MINIMAX, SearchReport(7, 0.001))
    figures = figures_of_game([first, waiting], True)
    assert figures.headline == "This game: O thought for 3.0 ms"
    assert figures.columns[1][1:3] == ("6.0 ms…", "1,060 so far")
    assert figures.note == "Compared so far: 1 of O's 2 moves."


def test_after_flipping_the_switch_in_a_game_the_real_wait_is_still_shown():
    first = timed_at(compared(CORNERS, pruning=False), 0.001, 0.005)
    second = timed_at(compared(CORNERS.play(2).play(8)), 0.002, 0.01)
    assert "O thought for 7.0 ms." in figures_of_game([first, second], True).note
    assert "O thought" not in figures_of_game([second, second], True).note


@pytest.mark.parametrize("pruning", [True, False])
def test_a_game_on_a_clock_leads_with_the_wait_and_counts_each_searchs_proofs(pruning):
    options = Options(pruning=pruning, seconds=0.03)
    referee = Referee(Match(GameRecord(Board(Shape(4, 4, 4)))), options, InlineWorker())
    while not referee.match.game.over:
        referee.play(referee.match.board.moves[-1])
        settle(referee)
    moves = all_compared(referee)
    figures = figures_of_game(moves, pruning)
    wait = duration(sum(turn.search.seconds for turn in referee.match.game.turns_of_o))
    assert figures.headline == f"This game: O thought for {wait}"
    assert times_shown(figures)[0 if pruning else 2] == wait
    both, alone, none = (sum(m.finished(a).result_known for m in moves) for a in Algorithm)
    assert both > none
    assert figures.note == (
        f"O proves the result on {both} of its {len(moves)} moves with pruning and speed-ups, "
        f"{alone} with pruning alone, and {none} without."
    )


def test_a_resumed_games_searches_are_never_called_the_players_wait():
    game = GameRecord(CORNERS)
    game.play(2, Level.PERFECT)
    (move,) = all_compared(Referee(Match(game), Options(), InlineWorker()))
    assert "searched again" in figures_at_a_depth(move, True).note
    totals = figures_of_game([move], True)
    assert "searched again" in totals.note and "O thought" not in totals.headline
