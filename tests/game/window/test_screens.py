"""What holds on every screen: text that fits, contrast, the keyboard, and no crash."""

from itertools import product
from random import Random
from string import ascii_uppercase

import pygame
import pytest
from driver import KEY_CODES
from helpers import check_text_fits, random_tree, thinned

from ai.grid import Shape
from game.board import Board
from game.kit import clipboard
from game.kit.theme import DARK, LIGHT, SLIDE
from game.play.levels import Level
from game.readers.boards import read_board
from game.trees.generate import EXAMPLES

SIZES = [(640, 560), (1024, 768), (1120, 700), (1920, 1080), (660, 1000), (960, 1040), (720, 790)]


def walk(game, script):
    """A screen after each step. A word is a key, or else the control to click."""
    for step in script.split(", "):
        for word in step.split():
            name = word.replace("_", " ")
            game.click(name) if game.ui.named(name) and len(name) > 1 else game.press(word)
            game.settle()
        yield game


def tour_3x3(window):
    game = window()
    yield game
    yield from walk(game, "1, P, P H, H, H O")
    yield from walk(game, "O D, Evaluator, Esc D")
    yield from walk(game, "Setup, Done F1, →, Esc F")
    yield from walk(game, "S, A, K, Esc More, Esc C, C C C C, End, E, Esc − −, P, End")
    yield from walk(game, "F5, B D, F2 2, 4, D")
    yield from walk(game, "Move_4, Back U, Y V, Show_what_follows, Show_a_better_way")
    yield from walk(game, "Esc Menu, Esc Z, 8, Tip Tip, 1, Rules, Esc 2 7 6 9")
    yield from walk(game, "Next_step 1 9 8 3 4, Show_the_move, Puzzles, H, Solution")
    yield window(pruning=False).press("F")
    yield window(read_board("XXX/OO./...")).press("F4")


def tour_trees(window):
    game = window().press("F6")
    for name in EXAMPLES:
        yield game.press("X")
        yield game.click(name)
        yield game.press("Home", "C")
    yield from walk(game, "A, G, Esc W, Esc E, Esc More, Conventions, Strict P, P")
    clipboard.copy(random_tree(5, 5, Random(1)))
    yield from walk(game, "Ctrl+V, C C, End")
    clipboard.copy("[[-1234.5678, 0.00001], [-99999, unknownvalue]]")
    yield game.press("Esc", "Esc", "Ctrl+V")


def tour_large(window):
    for shape in (Shape(4, 4, 4), Shape(5, 5, 4), Shape(7, 7, 4), Shape(3, 7, 3)):
        game = window(Board(shape), seconds=0.05)
        yield game
        yield game.play(1)
        yield from walk(game, "D, D H H, S, C C, F5, F2 L")
        while not game.match.game.over:
            game.play(game.match.board.moves[0])
        yield game
        game.press("V")
        game.until(lambda game=game: game.app.play.coach.judged)
        game.referee.worker.cancel(game.app.play.coach.job)
        yield game


def tour_overlay(window):
    five = Board(Shape(5, 5, 4))
    for options in ({"seconds": 0.02}, {"nodes": 3000}, {"depth": 2}):
        game = window(five, **options).play(3)
        yield game
        yield from walk(game, "P, D, D S End, F2 Setup")
        game.press("Esc")
        while not game.match.game.over:
            game.play(game.match.board.moves[0])
        yield game
        yield game.press("D")


def screens(tour, window):
    for game in tour(window):
        game.settle().tick(10)
        yield game


@pytest.mark.parametrize(
    "tour",
    [tour_3x3, tour_trees, tour_overlay, pytest.param(tour_large, marks=pytest.mark.exhaustive)],
)
def test_no_text_is_clipped_or_overlaps_at_any_size(window, tour):
    for game in screens(tour, window):
        for size in thinned(SIZES, 6):
            focus, game.ui.focus = game.ui.focus, ""  # a tip lies over other text by design
            game.resize(size).point_at((0, 0))
            check_text_fits(game.settle())
            game.ui.focus = focus


@pytest.mark.exhaustive
@pytest.mark.parametrize("tour", [tour_3x3, tour_trees])
def test_tab_reaches_every_control_and_the_focus_shows(window, tour):
    for game in screens(tour, window):
        # Squares and a replay's steps are reached by the arrows, and a dialog's backdrop by Esc.
        # A lane only has a tip.
        controls = [
            c
            for c in game.ui.controls
            if not c.name.startswith(("Square", "outside", "dialog", "Lane"))
            and c.name not in ("Tree", "Scrub")
        ]
        focus, reached = game.ui.focus, []
        for _ in controls:
            reached.append(game.press("Tab").ui.focus)
            ring = game.ui.canvas.rect(game.ui.named(game.ui.focus).box.inset(-3))
            assert (
                pygame.display.get_surface().get_at((ring.left + 1, ring.centery))[:3] == DARK.text
            )
        assert sorted(reached) == sorted(control.name for control in controls)
        game.ui.focus = focus


def test_enter_uses_the_focused_control(window):
    game = window()
    game.click("Setup")
    while game.ui.focus != "Medium":
        game.press("Shift+Tab")
    game.press("Enter")
    assert game.referee.options.level is Level.MEDIUM
    game.press("Esc", "Enter", "Enter")
    assert game.board == ".../.X./..."


def test_a_held_key_repeats_a_step_but_not_a_switch(window):
    game = window().press("F4").settle().press("Home")
    for key in [pygame.K_RIGHT] * 4 + [pygame.K_t] * 4:
        game.post(pygame.KEYDOWN, key=key, mod=0, unicode="")
    game.tick()
    assert (game.tab.viewer.replay.step, game.ui.theme) == (4, LIGHT)


def test_theme_full_screen_and_quit(window):
    game = window().press("T", "F11")
    assert pygame.display.get_surface().get_at((0, 0))[:3] == LIGHT.page
    assert game.app.preferences.fullscreen
    game.press("Esc")
    assert not game.app.preferences.fullscreen
    game.press("Ctrl+Q")
    assert not game.app.running


def test_resting_on_a_control_shows_its_key(window):
    game = window().press("F6").settle()
    game.point_at(game.pixel_of("Next cut-off"))
    assert not game.shows("Key: C")
    game.tick(0.5)
    assert game.drawn.one("Key: C").box.bottom < game.box_of("Next cut-off").y


@pytest.mark.parametrize("tab", ["F4", "F5", "F6"])
def test_n_starts_a_game_from_every_tab(window, tab):
    game = window().play(1).press(tab).press("N")
    assert (game.app.shown, game.board) == ("Play", ".../.../...")


@pytest.mark.parametrize("tab", ["F2", "F4", "F5", "F6", "F3"])
def test_help_lists_the_letters_that_work_on_the_present_tab_and_no_others(window, tab):
    game = window().play(1).press(tab).settle()
    working = {key for key in game.ui.shortcuts if key in set(ascii_uppercase)} - {"N", "T"}
    keys = game.press("F1").drawn.texts().where(lambda text: text.bold).words
    listed = {key for text in keys for key in text.split(", ")} & set(ascii_uppercase)
    # The others work only at times: after a game, an undo or a change, while O thinks,
    # or while a question is asked.
    assert working <= listed <= working | {"V", "Y", "U", "M", "K", "G"}
    assert len(keys) <= 18


def contrast(first, second):
    def luminance(color):
        shares = (channel / 255 for channel in color)
        linear = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        return sum(
            weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True)
        )

    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", [DARK, LIGHT, SLIDE])
def test_contrast_meets_wcag_aa(theme):
    inks = theme.text, theme.muted, theme.o, theme.x, theme.good, theme.bad
    grounds = theme.page, theme.panel, theme.control, theme.hover
    assert min(contrast(*pair) for pair in product(inks, grounds)) >= 4.5
    assert min(contrast(theme.line, ground) for ground in grounds[:3]) >= 3


@pytest.mark.parametrize("seed", thinned(range(4), 4))
@pytest.mark.exhaustive
def test_random_clicks_keys_and_resizes_never_crash_or_break_the_rules(window, seed):
    random, game = Random(seed), window(seconds=0.05, seed=seed)
    keys = [*KEY_CODES, *"ABCDEFGHJKLMNOPQRSTUVWXY0123456789[],", "F2", "F4", "F6", "Esc", "Esc"]
    keys += ["Ctrl+V", "Ctrl+C", "Ctrl+Z", "Ctrl+A", "Shift+Tab", "Shift+←", "Shift+↓"]
    pastes = ["X../.O./...", "XXX/OO./...", "[[1,2],[3,a]]", "💥\t<b>", "X" + "." * 48, "1 2 3"]
    for _ in thinned(range(700), 3):
        width, height = pygame.display.get_surface().get_size()
        pixel = random.randint(-5, width + 5), random.randint(-5, height + 5)
        roll = random.random()
        if roll < 0.45:
            game.press(random.choice(keys))
        elif roll < 0.65:
            game.click(random.choice(game.ui.controls).name)
        elif roll < 0.8:
            game.click_at(pixel, random.choice([1, 1, 1, 2, 3, 4, 5]))
        elif roll < 0.9:
            game.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
            game.post(pygame.MOUSEWHEEL, x=0, y=random.randint(-9, 9))
            game.point_at(pixel[::-1])
        elif roll < 0.93:
            game.resize(random.choice([(1, 1), (3000, 40), (90, 900), *SIZES[:2], *SIZES[:2]]))
        else:
            clipboard.copy(random.choice(pastes))
        game.tick(random.choice([0, 0.02, 0.5]))
        board = game.match.board
        assert read_board(str(board), k=board.shape.k, first=board.to_move) == board


@pytest.mark.parametrize(
    "place", ["overlay.overlay.Overlay.draw", "window.play_tab.PlayTab.update"]
)
def test_a_fault_in_a_frame_is_shown_once_and_the_game_is_kept(window, monkeypatch, capsys, place):
    game = window().play(1)
    with monkeypatch.context() as patch:
        patch.setattr(f"game.{place}", lambda *_: 1 / 0)
        game.point_at((0, 0))
        assert game.shows("ZeroDivisionError")
        game.press("T")
        assert not game.shows("ZeroDivisionError")
    game.app.faults.clear()
    game.press("T").play(9)
    assert (game.board, capsys.readouterr().err.count("Traceback")) == (
        "XO./.O./..X",
        1,
    )
