"""What the overlay shows, read back from the frame."""

import re
from functools import partial

import brute
import pytest
from helpers import check_text_fits, faulty, last_search

from ai.grid import Shape
from ai.recording.watching import SearchReport
from game.board import Board
from game.kit.boards import square_boxes
from game.kit.geometry import Box
from game.kit.theme import DARK, LIGHT
from game.overlay.comparison import Algorithm
from game.overlay.tree import skipped_color
from game.play.levels import Level
from game.words import duration

UNITS = {"ms": 0.001, "s": 1}


def blue_share(game, theme=DARK):
    """Each column is drawn whole in grey, and then its checked part in blue."""
    boxes = game.drawn.boxes().inside(game.box_of("Branches"))
    grey = boxes.colored(skipped_color(theme))
    blue = boxes.colored(theme.o).where(lambda item: item.box.y == grey[0].box.y)
    return sum(item.box.height for item in blue) / sum(item.box.height for item in grey)


def point_at_branch(game, place, of):
    tree = game.ui.canvas.rect(game.ui.named("Branches").box)
    pixel = tree.left + int(tree.width * (place + 0.5) / of), tree.centery
    game.point_at(pixel)
    return pixel


def test_the_overlay_leads_with_the_ratio_of_the_two_times_that_it_shows(window):
    game = window().play(1)
    text = " ".join(game.texts)
    found = re.search(
        r"Same move, ([\d.]+)× faster with pruning With pruning ([\d.]+) (m?s) 2,788 nodes "
        r"Without pruning ([\d.]+) (m?s) 59,705 nodes",
        text,
    )
    quick, slow = float(found[2]) * UNITS[found[3]], float(found[4]) * UNITS[found[5]]
    assert float(found[1]) == pytest.approx(slow / quick, rel=0.051)
    store = game.app.comparisons
    assert quick == pytest.approx(
        store.of(store.shown).reports[Algorithm.ALPHA_BETA].seconds, rel=0.051
    )
    assert not re.search(r"\bply\b|horizon|refutation|−\d", text)


@pytest.mark.parametrize("size", [(1120, 700), (640, 560)])
def test_the_blue_area_is_the_share_of_nodes_checked(window, size):
    game = window(size=size).play(1)
    assert blue_share(game) == pytest.approx(2788 / 59705, abs=0.005)
    check_text_fits(game)
    game.press("T")
    assert blue_share(game, LIGHT) == pytest.approx(2788 / 59705, abs=0.005)
    game.press("P").settle()
    assert blue_share(game, LIGHT) == 1


def square_on_overlay(game, square, side):
    picture = game.box_of("Branches")
    return square_boxes(Board(Shape(side, side, 4)), picture, 2)[square]


def test_a_large_board_fills_each_square_by_the_share_of_its_branch_that_was_checked(window):
    game = window(Board(Shape(5, 5, 4)), depth=3, speedups=frozenset()).play(13)
    whole = 1 + 23 + 23 * 22
    for move in last_search(game).result.root_moves:
        box = square_on_overlay(game, move.move, 5)
        (blue,) = game.drawn.boxes().inside(box).where(lambda item: item.color == DARK.o)
        assert blue.box.width * blue.box.height / box.height**2 == pytest.approx(move.nodes / whole)
        assert blue.box.bottom == pytest.approx(box.bottom, abs=1)
        labels = {game.tab.overlay.tree.explained: [str(move.move)]}
        labels[game.match.turns[-1].square] = ["O"]
        assert game.drawn.inside(box).words == labels.get(move.move, [])
    assert game.drawn.inside(square_on_overlay(game, 13, 5)).words == ["X"]
    check_text_fits(game)


def test_a_large_boards_squares_are_explained_by_pointing_and_by_the_arrow_keys(window):
    game = window(Board(Shape(5, 5, 4)), depth=2, speedups=frozenset()).play(13)
    game.point_at(game.ui.canvas.pixel(square_on_overlay(game, 8, 5).center))
    assert re.search(r"quare 8\b", " ".join(game.texts))
    game.ui.focus = "Branches"
    game.press("↓")  # over the X on square 13
    assert re.search(r"quare 18\b", " ".join(game.texts))
    game.press("→")
    assert re.search(r"quare 19\b", " ".join(game.texts))


def test_step_through_opens_at_the_cut_off_that_the_overlay_explains(window):
    game = window().play(1)
    assert game.shows("If O takes square 7,")
    assert game.press("S").settle().tab.viewer.replay.current.path == (7,)
    point_at_branch(game.press("F2"), 4, 8)
    assert game.press("S").settle().tab.viewer.replay.current.path == (6,)


def test_the_replies_that_were_tried_are_blue_and_the_skipped_ones_grey(window):
    game = window().play(1)
    tree = game.box_of("Branches")
    branch_of_7 = tree.columns([1] * 8)[5]
    lines = game.drawn.lines().inside(branch_of_7).where(lambda line: line.box.y > tree.y + 40)
    colors = [line.color for line in sorted(lines, key=lambda line: line.ends[1][0])]
    assert colors == [DARK.o] + [skipped_color(DARK)] * 6
    bars = game.drawn.boxes().inside(branch_of_7).colored(skipped_color(DARK))
    lengths = [bar.box.height for bar in sorted(bars, key=lambda bar: bar.box.x)]
    sizes = [brute.tree_size(brute.put("X.....O..", r, "X"), "O", 9) for r in (2, 3, 4, 5, 6, 8, 9)]
    assert lengths == pytest.approx([size * lengths[0] / sizes[0] for size in sizes])
    (mark,) = game.drawn.inside(branch_of_7).marks("O")
    (corner,) = game.drawn.inside(branch_of_7).marks("X")
    assert mark.center[0] == corner.center[0] and mark.center[1] > corner.center[1]


def under(game, heading):
    """What is drawn in that column of the overlay."""
    left = game.drawn.one(heading).box.x
    width = game.drawn.one("Without pruning").box.x - game.drawn.one("With pruning").box.x
    return game.drawn.inside(Box(left, 0, width, game.ui.screen.height))


def test_every_figure_stands_under_its_own_heading(window):
    game = window().play(1).press("D")
    assert {"2,788 nodes", "1,113", "725"} <= set(under(game, "With pruning").words)
    assert {"59,705 nodes", "27,732"} <= set(under(game, "Without pruning").words)
    track = under(game, "With pruning").boxes().where(lambda item: 7 < item.box.height < 9)
    assert track[1].box.width / track[0].box.width == pytest.approx(2788 / 59705, abs=0.005)
    game.play(9, 8, 3, 4)
    assert game.drawn.row_of("Move 4").texts("nodes").words == ["356 nodes", "1,053 nodes"]
    assert {"3,192 nodes", "356 nodes"} <= set(under(game, "With pruning").words)


def test_the_played_tag_stands_over_the_move_that_was_played(window):
    game = window().play(1)
    tag = next(written.rect for written in game.ui.canvas.written if written.text == "played")
    assert tag.centerx == pytest.approx(point_at_branch(game, 3, 8)[0], abs=3)
    assert game.shows("Square 5 was O's best so far: it leads to a draw.")


def test_a_branch_is_explained_by_pointing_or_by_keyboard_and_opened_by_a_click(window):
    game = window().play(1)
    assert game.shows("If O takes square 7, your reply on 2 forces a win.")
    pixel = point_at_branch(game, 4, 8)
    assert game.shows("If O takes square 6,")
    game.point_at((0, 0))
    game.ui.focus = "Branches"
    game.press("→")
    assert game.shows("If O takes square 8,")
    game.point_at(pixel)
    assert game.shows("If O takes square 6,")
    game.click_at(pixel).settle()
    assert game.tab.viewer.replay.current.path == (6,)


def test_flipping_the_switch_replays_the_last_decision_the_other_way(window):
    game = window().play(1).press("P")
    game.tick(1.5)
    assert game.shows("Without pruning, O checks everything")
    assert game.shows("Replay without pruning, shown")
    assert game.shows("With pruning it would have finished by now")
    game.settle()
    assert game.shows("slower without pruning")
    game.click("Pruning")
    assert game.shows("Replay with pruning, shown")


def test_a_replay_never_delays_the_next_move(window):
    game = window().play(1).press("R", "9")
    assert game.board == "X../.O./..X"
    assert not game.shows("Replay with")


def thinking_without_pruning(game):
    game.click("Square 1")
    game.until(lambda: game.referee.opponent.request.played, seconds_a_tick=0)
    game.tick()
    return game


@pytest.fixture
def full_slow_motion(monkeypatch):
    """So that a busy machine does not change the factor."""
    monkeypatch.setattr("game.overlay.slow_motion.MINIMAX_SECONDS", 1e6)


@pytest.mark.parametrize("where", ["Square 9", "Skip"])
def test_o_thinks_in_labelled_slow_motion_until_a_click(window, full_slow_motion, where):
    game = thinking_without_pruning(window(pruning=False))
    game.tick(0.5)
    assert game.shows("Slow motion: 100 times slower than the real search. Click to skip.")
    assert (game.board, game.shows("played")) == ("X../.../...", False)
    check_text_fits(game)
    game.click(where)
    assert game.board == "X../.O./..."


def test_there_is_no_slow_motion_without_the_overlay_or_once_it_is_turned_off(
    window, home, full_slow_motion
):
    window(folder=home).press("D").click("Slow motion")
    for game in (window(folder=home, pruning=False), window(pruning=False).press("O")):
        thinking_without_pruning(game)
        assert game.tab.overlay.slow_motion.playback is None


def live_report(game):
    request = game.referee.opponent.request
    return request.thought.report if request and request.thought else SearchReport()


@pytest.mark.parametrize("pruning", [True, False])
def test_while_o_searches_its_nodes_count_its_stopwatch_runs_and_the_picture_fills(window, pruning):
    slow = {"level": Level.HARD, "evaluator_name": "playouts"}  # so that it cannot end too soon
    game = window(Board(Shape(7, 7, 4)), pruning=pruning, **slow)
    game.app.preferences.slow_motion = False
    game.click("Square 25").until(lambda: live_report(game).nodes)
    areas = []
    for _ in range(2):
        report = live_report(game)
        column = under(game, "With pruning" if pruning else "Without pruning").words
        assert {f"{report.nodes:,} so far", f"{duration(report.seconds)}…"} <= set(column)
        assert game.shows("O is trying square") and not game.shows("Make a move")
        below_the_key = game.drawn.one("checked").box.bottom
        blue = game.drawn.boxes().where(lambda it, y=below_the_key: it.box.y > y)
        blue = blue.where(lambda item: item.color == DARK.o)
        areas.append(sum(item.box.width * item.box.height for item in blue))
        game.until(lambda before=report: live_report(game).nodes != before.nodes)
    assert 0 < areas[0] < areas[1]


def test_the_search_for_comparison_is_live_too_and_leaves_the_wait_as_it_was(window, monkeypatch):
    monkeypatch.setattr("game.overlay.comparison.FELT_SECONDS", 0)
    game = window(Board(Shape(7, 7, 4)), level=Level.HARD).click("Square 25")
    game.until(lambda: game.shows("the other search, so far"))
    store = game.app.comparisons
    minimax = store.of(store.shown).reports[Algorithm.MINIMAX]
    assert f"{minimax.nodes:,} so far" in under(game, "Without pruning").words
    assert f"{duration(minimax.seconds)}…" in under(game, "Without pruning").words
    assert duration(last_search(game).seconds) in under(game, "With pruning").words
    assert len(game.drawn.boxes().where(lambda item: item.color == DARK.muted)) > 1
    check_text_fits(game)


def test_with_the_overlay_hidden_the_line_under_the_board_counts_and_offers_pruning(window):
    game = window(Board(Shape(7, 7, 4)), level=Level.HARD, pruning=False).press("O")
    game.click("Square 25").until(lambda: game.shows("nodes so far"))
    assert game.shows(f"{live_report(game).nodes:,} nodes so far, in ")
    assert game.shows("Switch pruning on")


@pytest.mark.parametrize(("pruning", "words"), [(True, "off"), (False, "on")])
def test_the_invitation_offers_the_switchs_other_way(window, pruning, words):
    assert window(pruning=pruning).shows(f"Then switch pruning {words},")


def test_where_there_is_little_to_skip_it_says_why(window):
    game = window(level=Level.EASY).play(1)
    assert game.shows("Nothing to skip this time")
    assert game.shows("Pruning skips your replies, and this search looks at none.")
    game = window().play(1, 9, 8, 3)
    assert game.shows("With 2 squares left, there is little to skip")


def test_with_speedups_os_own_search_has_a_column_and_the_bars_share_one_scale(window):
    game = window(Board(Shape(4, 4, 4)), depth=3).play(6)
    names = game.drawn.row_of("Pruning alone").texts("runing")
    assert names.words == ["Pruning and speed-ups", "Pruning alone", "No pruning"]
    own = game.drawn.inside(Box(names[0].box.x, names[0].box.y, 100, 70)).words
    assert own[1:] == [duration(last_search(game).seconds), f"{last_search(game).nodes} nodes"]
    tracks = game.drawn.boxes().colored(DARK.control).where(lambda item: 7 < item.box.height < 9)
    assert len(tracks) == 3 and len({round(track.box.width) for track in tracks}) == 1
    assert not game.shows("skipped by pruning")


def test_details_hold_the_counts_and_the_evaluators_terms(window):
    game = window().play(1)
    details = ("Value 0 0", "Depth 8 8", "Leaves 1,113 27,732", "Cut-offs 725 0", "3 − 2 = 1")
    assert not any(map(game.shows, details))
    game.press("D")
    assert all(map(game.shows, details))


def test_a_move_of_a_finished_game_can_be_picked_and_stepped_through(window):
    game = window().play(1, 9, 8, 3, 4)
    assert game.shows("This game: ")
    assert game.shows("3,192 nodes")
    game.press("D").click("Move 4")
    assert game.shows("356 nodes")
    game.press("S").settle()
    assert game.shows("The search that chose square 2")
    game.press("F2", "Esc")
    assert game.shows("This game: ")


@pytest.mark.parametrize("pruning", [True, False])
def test_after_the_game_the_blue_column_is_the_way_that_o_searches(window, pruning):
    game = window(pruning=pruning).play(1, 2, 4)
    assert game.shows("This game: ")
    headings = (game.drawn.one(name) for name in ("With pruning", "Without pruning"))
    assert [each.color == DARK.o for each in headings] == [pruning, not pruning]


def test_the_key_names_grey_only_where_something_is_grey(window):
    game = window().play(1)
    assert game.shows("skipped by pruning")
    assert not game.press("P").settle().shows("skipped by pruning")


def test_a_comparison_that_fails_is_called_so_and_o_still_moves(window, monkeypatch):
    monkeypatch.setattr("game.overlay.store.partial", lambda *_: partial(faulty, "raises"))
    game = window(pruning=False).play(1)
    assert game.board == "X../.O./..." and game.shows("A search for comparison failed")
    monkeypatch.setattr("game.overlay.store.partial", partial)
    assert game.click("Compare again").settle().shows("2,788")


def test_a_win_against_a_weakened_o_is_not_a_win_against_perfect(window, tmp_path):
    game = window(folder=tmp_path, nodes=1).play(1, 8, 7, 9)
    assert (
        game.shows("You win!")
        and game.shows("Top level, on a budget · 3×3")
        and game.shows("Won 1")
    )
    assert not game.shows("Perfect") and not game.shows("which is harder")
    game.app.session.close()
    again = window(folder=tmp_path)
    assert again.shows("Perfect") and again.shows("Won 0")
    assert window(folder=tmp_path, nodes=1).shows("Won 1")


def test_the_overlay_offers_the_lesson_on_pruning_only_where_something_was_skipped(window):
    game = window().play(1)
    assert game.shows("Why is it safe to skip these?")
    assert not game.press("P").settle().shows("Why is it safe")
    game.press("P").settle().click("Why")
    assert game.app.shown == "Learn" and game.shows("Lesson 3 of")
