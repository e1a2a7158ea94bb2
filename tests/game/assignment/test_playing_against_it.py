"""A student's file as O."""

import os
from itertools import count

import brute
import pygame
import pytest
from helpers import check_text_fits
from styles import program

from ai.evaluators.rules import Rules
from ai.grid import Shape
from ai.monitor import Monitor
from game.assignment.opponent import try_opponent
from game.board import CLASSIC, Board
from game.play.levels import CUSTOM, Level
from game.play.options import Options

TIMES = count(1_000_000_000, 10)
LAST_FREE = ("return chosen", "return node.children()[-1]")


@pytest.fixture
def against(window, tmp_path):
    def start(*style_and_changes, **options):
        game = window(**options)
        game.post(pygame.DROPFILE, file=str(program(tmp_path / "mine", *style_and_changes)))
        return game.settle()

    return start


def search(path, board, depth=None, pruning=True):
    opponent = try_opponent(path, Monitor())
    settings = Options(own_search=opponent, own_depth=depth, pruning=pruning).settings_for(board)
    return opponent.watch(board.position, settings, Monitor())


@pytest.mark.parametrize("style", ["one_function", "fail_hard", "negamax", "with_a_game"])
def test_a_right_program_that_carries_alpha_gives_our_counts(tmp_path, style):
    path, board = program(tmp_path, style), Board().play(1)
    reports = [search(path, board, pruning=pruning) for pruning in (True, False)]
    assert [(each.nodes, each.run.result.move) for each in reports] == [(2788, 5), (59705, 5)]
    for report in reports:
        assert report.nodes == 1 + sum(move.nodes for move in report.tree.children.values())


def test_the_overlay_shows_its_own_counts_and_the_switch_changes_its_function(against):
    game = against("own_bound")  # its best_move gives each child a whole window
    assert game.shows("O is my_search.py") and game.shows("Scored apart")
    game.play(1)
    counts = [
        int(text.split()[0].replace(",", "")) for text in game.drawn.texts(" nodes").words[:2]
    ]
    assert 2788 < counts[0] < counts[1] == 59705 and game.shows("Same move")
    assert game.shows("best_move and minimax of my_search.py") and not game.shows("Why is it safe")
    check_text_fits(game)

    game = against("one_function", *LAST_FREE).play(1)
    assert game.board == "X../.../..O" and game.shows("They choose squares 9 and 5")
    assert not game.shows("Same move")
    assert game.press("U", "P").play(1).board == "X../.O./..."


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (("break", "pass"), "No fewer nodes with pruning"),
        (("    best = -inf\n", "    return node.children()[0]\n"), "asked about 0 nodes"),
        (("depth == 0 or ", ""), "asked about"),
    ],
)
def test_a_faulty_search_is_shown_as_it_is(against, changes, words):
    game = against("one_function", *changes).press(*"−" * 6).play(1)
    assert game.shows(words) and game.shows("O is my_search.py, depth 3")
    check_text_fits(game)
    assert game.press("D").shows("Cut-offs") and game.press("P").settle()


def test_its_evaluate_is_used_only_if_it_works(tmp_path):
    board = Board().play(1)
    likes_an_edge = ("return points(", 'return 5 * (rows[2][1] == "O") or 0 * points(')
    own = program(tmp_path / "own", "one_function", *likes_an_edge, ' - points(rows, "X", "O")', "")
    assert search(own, board, depth=1).run.result.move == 8
    assert try_opponent(own, Monitor()).evaluator.name == "my_search.py"
    best = max(board.moves, key=lambda m: brute.value(str(board.play(m)).replace("/", ""), "X", 0))
    for broken in ("return None", "return 1000", "raise NotImplementedError"):
        path = program(tmp_path, "one_function", "    return points(", f"    {broken}\n    points(")
        opponent = try_opponent(path, Monitor())
        assert not opponent.uses_its_evaluate and opponent.evaluator == Rules()
    assert search(path, board, depth=1).run.result.move == best


@pytest.mark.parametrize(
    ("new", "words"),
    [
        ("return chosen.board", "(my_search.py, line 46): return chosen.board"),
        ("return best", "best_move returned 0, which is no child"),
        ("while True: pass", "still running after 3 s (my_search.py, line 46): while True: pass"),
        ("__import__('os')._exit(3)", "my_search.py ended the interpreter"),
    ],
)
def test_if_it_fails_the_game_is_kept_and_the_mended_file_goes_on(against, tmp_path, new, words):
    game = against("one_function", "return chosen", new).click("Square 1")
    game.until(lambda: game.referee.opponent.error)
    game.press("Tab", "Esc")
    assert game.shows(words) and game.shows("The game is kept") and game.board == "X../.../..."
    check_text_fits(game)
    program(tmp_path / "mine", "one_function")
    assert game.click("Helper").settle().board == "X../.O./..." and game.shows("O is my_search.py")


def test_esc_goes_on_against_our_o_and_move_now_is_not_offered(against):
    game = against("one_function", "return chosen", "while True: pass").click("Square 1")
    game.tick(2)
    assert not game.shows("Move now") and "M" not in game.ui.shortcuts
    assert game.press("Esc").settle().board == "X../.O./..." and game.shows("Perfect")


def test_these_games_are_scored_apart_and_the_file_is_not_remembered(against, window, tmp_path):
    game = against("one_function", *LAST_FREE, folder=tmp_path).play(1, 2, 3)
    assert game.shows("You win") and dict(game.match.score) == {(CUSTOM, CLASSIC, "won"): 1}
    assert not game.shows("It looked")
    game.app.quit()
    game = window(folder=tmp_path)
    assert game.shows("Perfect") and game.referee.options.own_search is None


def test_it_plays_only_on_3x3_and_a_level_brings_ours_back(against):
    game = against("one_function", board=Board(Shape(5, 5, 4)), level=Level.EASY)
    assert game.match.board == Board() and game.referee.settings.depth is None
    assert game.press("B").shows("Easy") and game.press("U").shows("O is my_search.py")
    assert game.press("L").referee.options.own_search is None


def test_the_search_tab_says_that_it_shows_our_search(against):
    game = against("one_function", *LAST_FREE).play(1).press("S").settle()
    assert game.shows("We cannot step through my_search.py")
    assert game.press("End").shows("chosen by my_search.py")


def test_a_file_that_cannot_play_changes_nothing_and_an_evaluator_is_still_one(against, tmp_path):
    game = against("one_function", "def minimax(node, depth)", "def minimax(node)")
    assert "cannot play, because minimax has other" in game.ui.notice and game.shows("Perfect")
    (tmp_path / "scorer.py").write_text("def evaluate(rows): return 1\ndef best_move(b): pass\n")
    game.post(pygame.DROPFILE, file=str(tmp_path / "scorer.py"))
    assert game.settle().referee.options.evaluator.name == "scorer.py"


def test_the_flag(cli, tmp_path, monkeypatch):
    launches = []
    monkeypatch.setattr("game.window.loop.open_window", lambda launch, _: launches.append(launch))
    path = program(tmp_path, "one_function")
    assert cli("--opponent", path, "--depth", 2).code == 0
    settings = Options(**launches[0].options).settings_for(launches[0].board)
    assert (settings.depth, settings.search.name) == (2, "my_search.py")
    for flags in (("--size", "4x4"), ("--level", "easy"), ("--time", 1)):
        assert cli("--opponent", path, *flags).code == 2
    assert cli("--opponent", "missing.py").code == 2 and len(launches) == 1


def saved(game, *style_and_changes):
    path = program(game.referee.options.own_search.path.parent, *style_and_changes)
    os.utime(path, (next(TIMES),) * 2)
    game.tick(1)
    game.tick(1)
    game.until(lambda: not game.app.play.files.trial)
    return game


def test_a_saved_version_plays_the_next_move_and_a_finished_game_stays(against):
    game = against("one_function").play(1)
    assert saved(game, "one_function", *LAST_FREE).shows("as you have just saved it")
    assert game.play(2, 3).board == "XXX/.O./..O"
    assert saved(game, "one_function").board == "XXX/.O./..O"


def test_a_stuck_o_shows_the_error_of_the_file_as_it_is_now(against):
    game = against("one_function", "return chosen", "return 1 / 0").click("Square 1")
    game.until(lambda: game.referee.opponent.error)
    saved(game, "one_function", "return chosen", "return (").press("T")
    assert game.shows("SyntaxError") and not game.shows("ZeroDivisionError")
    assert saved(game, "one_function").settle().board == "X../.O./..."


def test_the_player_is_told_when_another_evaluator_brings_our_o_back(against):
    game = against("one_function").press("D")
    assert game.shows("Evaluator: my_search.py")
    game.click("Evaluator").click("outcome").tick()
    assert game.shows("O is our own search again.")
