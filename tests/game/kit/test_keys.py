import pygame
import pytest

from game.kit import display
from game.kit.keymap import key_name

CTRL, SHIFT, CMD = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LGUI


@pytest.mark.parametrize(
    ("code", "scancode", "typed", "held", "name"),
    [
        pytest.param(ord("6"), 35, "-", 0, "6", id="AZERTY six without Shift"),
        pytest.param(ord("-"), 35, "-", 0, "6", id="AZERTY six on a Mac"),
        pytest.param(ord(")"), 45, ")", 0, "−", id="AZERTY minus"),
        pytest.param(ord("+"), 30, "+", 0, "1", id="Czech one"),
        pytest.param(ord("ľ"), 31, "ľ", 0, "2", id="Slovak two"),
        pytest.param(ord("é"), 39, "", CTRL, "Ctrl+0", id="Czech zoom to fit"),
        pytest.param(ord("6"), 35, "6", SHIFT, "6", id="AZERTY six"),
        pytest.param(ord("a"), 20, "a", 0, "A", id="AZERTY letter"),
        pytest.param(ord("1"), 30, "+", SHIFT, "+", id="Swiss plus"),
        pytest.param(ord("з"), 19, "з", 0, "P", id="Cyrillic letter"),
        pytest.param(ord("с"), 6, "", CTRL, "Ctrl+C", id="Cyrillic copy"),
        pytest.param(ord(";"), 20, ";", 0, "Q", id="Greek Q"),
        pytest.param(ord("/"), 20, "", CTRL, "Ctrl+Q", id="Hebrew quit"),
        pytest.param(ord("'"), 26, "'", 0, "W", id="Hebrew W"),
        pytest.param(ord("'"), 20, "", CTRL, "Ctrl+'", id="Dvorak has its own Q"),
        pytest.param(ord("z"), 29, "Z", SHIFT, "Z", id="a capital letter"),
        pytest.param(ord("/"), 56, "?", SHIFT, "?", id="help"),
        pytest.param(ord("2"), 31, "", CMD, "Ctrl+2", id="Mac tab"),
    ],
)
def test_keys_on_other_layouts(code, scancode, typed, held, name):
    event = pygame.event.Event(pygame.KEYDOWN, key=code, scancode=scancode, unicode=typed, mod=held)
    assert key_name(event) == name


def test_tabs_help_and_full_screen_need_no_f_keys(window):
    game = window()
    for number, tab in [(5, "Trees"), (4, "Compare"), (3, "Search"), (2, "Learn"), (1, "Play")]:
        game.press(f"Ctrl+{number}")
        assert game.app.shown == tab
    game.press("Ctrl+F")
    assert game.app.preferences.fullscreen
    game.type("?")
    assert game.shows("This tab")


def compose(game, text):
    game.post(pygame.TEXTEDITING, text=text, start=0, length=len(text))
    game.tick()


@pytest.fixture
def text_input(monkeypatch):
    calls = []
    for name in ("start", "stop"):
        monkeypatch.setattr(pygame.key, f"{name}_text_input", lambda name=name: calls.append(name))
    return calls


def test_an_input_method_is_kept_to_text_fields(window, text_input):
    game = window()
    compose(game, "ㅔ")
    assert text_input == ["stop"]
    game.press("F6", "Enter")
    assert text_input == ["stop", "start"]


def test_a_dead_key_does_not_disable_the_question_mark(window, text_input):
    game = window()
    compose(game, "´")
    game.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=SHIFT, unicode="")
    game.tick()
    assert text_input == ["stop", "start"]


def test_a_composition_shows_at_the_cursor_and_keeps_its_keys(window, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    game = window().press("F6", "Enter").type("A[")
    compose(game, "ni")
    typed, begun = game.drawn.one("A[").box, game.drawn.one("ni").box
    assert 0 <= begun.x - typed.right < 6 and begun.y == pytest.approx(typed.y, abs=1)
    assert places[-1].inflate(20, 0).colliderect(game.ui.canvas.rect(begun))
    game.press("Backspace", "Enter")
    game.post(pygame.TEXTINPUT, text="你")
    game.tick()
    assert game.tab.field.text == "A[你" and "ni" not in game.texts


def test_the_tabs_keys_run_from_left_to_right(window):
    game = window()
    in_the_bar = sorted(game.app.tabs, key=lambda name: game.box_of(name).x)
    for keys in ("F2 F3 F4 F5 F6", "Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5"):
        assert [game.press(key).app.shown for key in keys.split()] == in_the_bar


def test_ctrl_shift_z_redoes(window):
    game = window().play(1, 2)
    both_moves = game.board
    assert game.press("Ctrl+Z").board == "X../.O./..."
    assert game.press("Ctrl+Shift+Z").board == both_moves


@pytest.mark.parametrize(
    ("driver", "place"), [("windows", (200, 100, 4, 40)), ("cocoa", (100, 50, 2, 20))]
)
def test_on_a_scaled_screen_the_place_of_typing_is_in_the_systems_units(
    window, monkeypatch, driver, place
):
    window(size=(1280, 1120))
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(display, "size", lambda: (640, 560))
    display.set_place_of_typing(pygame.Rect(200, 100, 4, 40))
    assert places == [place]
