import pygame
import pytest

from game.kit import clipboard, fonts

ONLY_IN_BOLD = "\U0001d5d4"  # a mathematical A, which the bundled regular font lacks
WHITE = (255, 255, 255)


def forget():
    for cached in (fonts.text_width, fonts.text_image):
        cached.cache_clear()


@pytest.fixture(autouse=True)
def system_fonts(monkeypatch, tmp_path):
    """A computer with one damaged font and one good one, whatever this one has."""
    (tmp_path / "damaged.ttf").write_text("not a font")
    monkeypatch.setattr(fonts, "_spare_files", lambda: [tmp_path / "damaged.ttf", fonts.BOLD])
    forget()
    yield
    forget()


def ink(text, bold=False):
    return pygame.mask.from_surface(fonts.text_image(text, 30, bold, WHITE)).count()


def test_a_character_that_our_font_lacks_comes_from_the_systems():
    assert ink(ONLY_IN_BOLD) == ink(ONLY_IN_BOLD, bold=True) > 0
    assert ink(f"x {ONLY_IN_BOLD} y") == ink(f"x {ONLY_IN_BOLD} y", bold=True)
    assert ink("x y") < ink("x y", bold=True)


@pytest.mark.parametrize("name", ["中", "🌳", "❤️"])
def test_a_name_in_any_script_is_searched_with_no_notice(window, name):
    game = window().press("F6")
    clipboard.copy(f'"{name}"[1,2]')
    game.press("Ctrl+V").settle()
    assert game.drawn.one(name) and not game.ui.notice


@pytest.mark.parametrize("file", ["PingFang.ttc", "Hiragino Sans GB.ttc", "Arial Unicode.ttf"])
def test_a_macs_fonts_are_found_by_the_names_of_their_files(monkeypatch, file):
    name = "".join(filter(str.isalnum, file.rpartition(".")[0].lower()))
    pygame.font.get_fonts()  # so that it does not list this computer's fonts later
    monkeypatch.setattr(pygame.sysfont, "Sysfonts", {name: {(False, False): file}})
    monkeypatch.setattr(pygame.sysfont, "Sysalias", {})
    assert file in map(pygame.font.match_font, fonts.SYSTEM_FONTS)
