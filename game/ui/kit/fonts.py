"""The bundled font."""

from functools import lru_cache
from pathlib import Path

import pygame

from game.ui.kit.theme import Color

ASSETS = Path(__file__).resolve().parents[3] / "assets"


@lru_cache(96)
def font(pixels: int, bold: bool) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(ASSETS / f"DejaVuSans{'-Bold' * bold}.ttf", max(pixels, 2))


@lru_cache(8192)
def text_width(text: str, pixels: int, bold: bool) -> int:
    return font(pixels, bold).size(text)[0]


@lru_cache(1024)
def text_image(text: str, pixels: int, bold: bool, color: Color) -> pygame.Surface:
    return font(pixels, bold).render(text, True, color)
