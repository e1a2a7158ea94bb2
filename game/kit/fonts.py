"""Measuring and drawing text, in the bundled font or, where that lacks a script, the system's."""

from functools import cache, lru_cache
from pathlib import Path

import pygame
import pygame.freetype

from game.kit.theme import Color

ASSETS = Path(__file__).resolve().parents[2] / "assets"
REGULAR, BOLD = ASSETS / "DejaVuSans.ttf", ASSETS / "DejaVuSans-Bold.ttf"
LEAST_PIXELS = 2
# For characters that the bundled font lacks. Windows, macOS and Linux each have some of these.
# On macOS, pygame knows a font by its family, and pygame-ce by the name of its file.
SYSTEM_FONTS = (
    "Microsoft YaHei, PingFang SC, PingFang, Noto Sans CJK SC, WenQuanYi Micro Hei",
    "Hiragino Sans GB",  # apart, as not every macOS lets a program read PingFang's file
    "Malgun Gothic, Apple SD Gothic Neo",
    "Nirmala UI, Noto Sans Devanagari",
    "Leelawadee UI, Noto Sans Thai",
    "Arial Unicode MS, Arial Unicode, Droid Sans Fallback, FreeSerif",
    "Segoe UI Emoji, Noto Emoji, Symbola",
)


@lru_cache(8192)
def text_width(text: str, pixels: int, bold: bool) -> int:
    return _font(_file_for(text, bold), pixels).size(_drawable(text))[0]


@lru_cache(1024)
def text_image(text: str, pixels: int, bold: bool, color: Color) -> pygame.Surface:
    if text_width(text, pixels, bold) == 0:  # such as U+FFFC alone, on which `render` raises
        return pygame.Surface((0, 0))
    return _font(_file_for(text, bold), pixels).render(_drawable(text), True, color)


def _drawable(text: str) -> str:
    """pygame raises on NULs and on halves of surrogate pairs, which file names can hold."""
    return text.encode(errors="replace").decode().replace("\0", "?")


def _file_for(text: str, bold: bool) -> Path:
    """The first font that has the most of its characters. Any others are drawn as boxes."""
    own_file = BOLD if bold else REGULAR
    characters = set(filter(str.isprintable, text))
    if all(_has(own_file, each) for each in characters):
        return own_file
    files = [own_file, *_spare_files()]
    return max(files, key=lambda file: sum(_has(file, each) for each in characters))


@lru_cache(96)
def _font(file: Path, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(file, max(pixels, LEAST_PIXELS))


@cache
def _spare_files() -> list[Path]:
    pygame.font.init()
    found = [pygame.font.match_font(names) for names in SYSTEM_FONTS]
    return [REGULAR, *(Path(file) for file in found if file)]


@cache
def _face(file: Path) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    try:
        _font(file, 12).size("x")  # this refuses a damaged file, on which freetype can crash
        return pygame.freetype.Font(file, size=12)
    except (OSError, pygame.error):  # it is damaged, or of a kind that cannot be read
        return None


@cache
def _has(file: Path, character: str) -> bool:
    face = _face(file)
    return bool(face and face.scalable and face.get_metrics(character)[0])
