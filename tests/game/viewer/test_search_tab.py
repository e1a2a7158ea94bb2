from dataclasses import replace

import helpers
import pytest

from ai.engine import SearchSettings, Source, search
from ai.grid import Shape
from ai.recording.trace import Step
from game.board import Board
from game.overlay.stepping import SearchToShow, Stepping
from game.overlay.store import ComparisonStore
from game.play.levels import Level
from game.play.match import GameRecord, Match
from game.play.options import Options
from game.play.referee import Referee
from game.readers.boards import read_board
from game.readers.evaluators import read_evaluator


@pytest.mark.parametrize(
    ("board", "options"),
    [
        (Board(), {}),
        (Board(), {"level": Level.MEDIUM}),
        (Board(), {"nodes": 500}),
        (Board(Shape(4, 4, 4)), {"depth": 3}),
        (Board(Shape(5, 5, 4)), {"seconds": 0.05, "pruning": False}),
    ],
)
@pytest.mark.parametrize("key", ["F4", "S"])
def test_the_search_tab_replays_the_very_search_that_was_played(window, board, options, key):
    game = window(board, **options).play(1).press(key).settle()
    played, shown = helpers.last_search(game).result, game.tab.viewer.replay.result
    assert replace(shown, seconds=0) == replace(played, seconds=0)
    assert game.shows(f"The search that chose square {played.move}")


def test_in_place_of_a_book_move_it_says_what_is_shown_and_why_that_ends_elsewhere(window):
    game = window(Board(Shape(6, 6, 4)), seconds=0.02).play(2).press("S").settle().press("End")
    square = game.tab.viewer.replay.result.move
    assert game.shows("A short search, in place of O's book move") and square != 22
    assert game.shows(f"This search picks square {square}, but O played 22. Its book move is")
    assert not game.shows("O chooses")
    helpers.check_text_fits(game.resize((640, 560)))


@pytest.mark.parametrize(
    ("seconds", "about"), [(0.2, "by a proof, which"), (0.003, "unfinished proof")]
)
def test_a_proof_is_not_passed_off_as_a_search(seconds, about):
    board = Board(Shape(5, 5, 4)).play(3)
    referee = Referee(Match(GameRecord(board)), Options(seconds=seconds), helpers.InlineWorker())
    shown = Stepping(ComparisonStore(helpers.settle(referee))).search_to_show()
    played = referee.match.turns[-1]
    assert about in shown.about and shown.played == played.square
    if played.search.source is not Source.SEARCH:
        assert shown.title == "A short search, in place of O's proof" and shown.why_another


def test_a_changed_search_that_ends_on_another_move_says_so(window):
    game = window().play(2).press("F4", *"−" * 7).settle().press("End")
    assert game.shows("This search picks square 5, but O played 1. Your changes")


def test_depth_and_pruning_change_in_place_and_the_tab_says_so(window):
    game = window().play(1).press("F4", *"−" * 6, "P").settle().press("End")
    assert game.shows("Searched with your changes")
    assert "65" in game.texts
    game.press("P").settle().press("End")
    assert "36" in game.texts
    assert game.referee.options.level == "perfect"
    game.press("U").settle()
    assert game.shows("The search that chose square 5")


@pytest.mark.exhaustive
def test_before_any_move_it_shows_a_search_of_the_present_board(window):
    game = window(pruning=False).press("F4").settle().press("End").settle()
    assert game.shows("A search of the present board")
    assert "549,946" in game.texts


def test_step_through_opens_at_the_cut_off_that_the_overlay_explains(window):
    game = window().play(1)
    assert game.shows("square 7")
    game.press("S").settle()
    assert (game.tab.viewer.replay.current.path, game.tab.viewer.replay.kind) == ((7,), Step.CUT)
    assert game.shows("X gets a win (−600) with square 2, but O already has a draw (α = 0)")
    assert game.shows("α came down from 1 level up") and game.shows("depth 0")


def test_the_transport(window):
    game = window().play(1).press("F4").settle()
    replay = game.press("Home").tab.viewer.replay
    for key, step in (("→", 1), ("→", 2), ("←", 1), ("Home", 0)):
        game.press(key)
        assert replay.step == step
    game.press("C")
    assert game.shows("cannot matter")
    assert replay.kind is Step.CUT
    game.press("Home", "Space")
    for _ in range(3):
        game.tick(1)
    game.press("Space").tick(3)
    assert replay.step == 4
    assert game.press("Home", "↓").shows("square 2 is worth a win for X")
    game.click("Scrub")
    assert replay.step == pytest.approx(replay.last_step / 2, rel=0.02)
    game.press("End")
    assert game.shows("the expected line is 5 → 2 → 3")


def drawn(game, *path):
    return game.tab.viewer.view.scene.spot_at(path) is not None


def children_drawn(game, *path):
    return bool(game.tab.viewer.view.scene.spot_at(path).children)


def test_opening_a_branch_closes_no_other_and_never_hides_the_present_node(window):
    game = window().play(1).press("F4").settle().press("Home", "→")
    assert game.tab.viewer.replay.current.path == (2,)
    game.click_node(4).click_node(6)
    assert [children_drawn(game, square) for square in (2, 3, 4, 6)] == [True, False, True, True]
    game.click_node(4).click_node(2).click_node(2).click_node()
    assert [children_drawn(game, square) for square in (2, 4, 6)] == [True, False, True]
    assert children_drawn(game.press("↓"), 6)
    game.click("More").click("Close opened branches")
    assert not children_drawn(game, 6)


def test_an_opened_branch_never_makes_a_later_step_too_small_to_read(window):
    game = window().play(1).press("F4").settle().press("Home", "→").click_node(6)
    for _ in range(12):
        assert drawn(game, *game.press("→").tab.viewer.replay.current.path)
        assert game.tab.viewer.view.scale >= 0.8
        helpers.check_text_fits(game)
    assert drawn(game.press("End"), 5, 2)


def test_a_stub_shows_its_moves_beside_the_present_ones(window):
    game = window(Board(Shape(5, 5, 4)), depth=2, speedups=frozenset()).play(13)
    view = game.press("F4").settle().press("Home", "→").tab.viewer.view
    stub = next(spot for spot in view.scene.spots if spot.stands_for and spot.level == 1)
    game.click_at(game.ui.canvas.pixel(view.on_screen(stub).inset(0, 5)._replace(height=9).center))
    assert drawn(game, *stub.node.path) and drawn(game, 1)
    row = [spot for spot in view.scene.spots if spot.level == 1]
    assert sum(spot.stands_for or 1 for spot in row) == 24


def test_with_no_cut_off_chosen_it_opens_at_a_shallow_clear_one_with_numbers(window):
    game = window().play(1).press("F4").settle()
    replay = game.tab.viewer.replay
    assert (replay.kind, replay.current.path) == (Step.CUT, (7,))
    assert {"α 0", "β −600", "≤ −600", "−602"} <= set(game.texts) and not game.shows("X wins")
    assert game.shows("600 is a win for O, and −600 a win for X. Each square left makes a win")
    assert not game.shows("guesses")


def test_test_first_keeps_the_step_and_shows_v(window):
    game = window().play(1).press("F4").settle().click("More").click("Test first")
    assert game.shows("if v ≤ α: return v") and game.shows("v ≤ α, so this node stops")
    assert game.tab.viewer.replay.current.path == (7,) and "v = −600" in game.texts


def test_a_leafs_score_is_explained(window):
    game = (
        window(depth=2, evaluator_name="features")
        .play(1)
        .press("F4")
        .settle()
        .press("Home", "→", "→")
    )
    assert game.shows("This leaf: 1 − 4 = −3")
    assert game.shows("Other lines begun 1 4")


def searched(text, settings, branch=0):
    position = read_board(text).position
    return SearchToShow(position, settings, search(position, settings), "The one asked for", branch)


@pytest.fixture
def show(window):
    game = window(size=(640, 560))

    def show_search(wanted):
        game.app.search.search_to_show = lambda: wanted
        game.app.step_through()
        return game.settle()

    return show_search


def test_it_opens_where_a_branch_ended_with_the_root_in_view(show):
    wanted, jobs = searched("X../.../...", SearchSettings(4)), set()
    for branch in (7, 2):
        game = show(wanted._replace(branch=branch))
        replay = game.tab.viewer.replay
        assert replay.current.path == (branch,) and replay.kind in (Step.CUT, Step.RETURN)
        boards = game.drawn.inside(game.box_of("Tree")).boxes().where(lambda box: box.outline)
        assert len(boards) == 1 + 8 + 7 and game.shows("The one asked for")
        helpers.check_text_fits(game)
        jobs.add(id(game.tab.slot.job))
    assert len(jobs) == 1


def test_the_step_is_kept_across_tabs_and_asking_again_undoes_changes(show):
    wanted = searched("X../.../...", SearchSettings(3), 7)
    game = show(wanted).press("Home", "F6", "F4").settle()
    assert game.tab.viewer.replay.step == 0
    game.press("P").settle()
    replay = show(wanted).tab.viewer.replay
    assert (replay.pruning, replay.current.path) == (True, (7,))


@pytest.mark.exhaustive
def test_a_branch_past_the_limit_opens_where_the_recording_stops(show):
    game = show(searched("X..../...../...../...../.....", SearchSettings(4, pruning=False), 24))
    # Each first move has 1 + 23 + 23·22 + 23·22·21 = 11,156 nodes, so 13 of them are whole.
    assert game.shows("Recorded only into square 15's branch")
    assert game.shows("the search went on") and game.shows("The one asked for")
    helpers.check_text_fits(game)


def test_the_title_says_when_the_recording_differs_from_the_first_run(show):
    wanted = searched("X../.../...", SearchSettings(2))
    *others, last = wanted.result.root_moves
    for other in (replace(last, value=last.value - 1), replace(last, nodes=last.nodes + 1)):
        game = show(wanted._replace(result=replace(wanted.result, root_moves=(*others, other))))
        assert game.shows("Searched again, with differences") and not game.shows(wanted.title)


def test_a_win_by_a_files_evaluator_is_shown_in_words(show, tmp_path):
    (tmp_path / "flat.py").write_text("def evaluate(rows):\n    return 0\n")
    settings = SearchSettings(3, evaluator=read_evaluator(str(tmp_path / "flat.py")))
    game = show(searched("XX./.O./...", settings, 4))
    assert game.shows("a win for X with 4 squares left")
    assert "X+4" in game.texts and game.shows("X+3 one for X") and not game.shows("00000")
    helpers.check_text_fits(game)
    game.press("←", "←").settle()
    assert game.shows("This leaf: X wins")
