"""Smooth shapes: drawn large, scaled down and kept."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, dist, sin, tau

import pygame

from game.ui.kit.canvas import STROKE
from game.ui.kit.geometry import Point
from game.ui.kit.theme import Color

X_REACH = 0.8  # an X as wide as the O would look larger


def _smooth(side: int, color: Color, draw: Callable[[pygame.Surface, int], None]) -> pygame.Surface:
    factor = 8 if side < 40 else 4  # other factors round the colours down
    large = pygame.Surface((side * factor, side * factor), pygame.SRCALPHA)
    large.fill((*color, 0))  # so that edges fade to the colour, not to black
    draw(large, factor)
    return pygame.transform.smoothscale(large, (side, side))


def stroke_corners(start: Point, end: Point, width: float) -> list[Point]:
    length = dist(start, end) or 1
    x = (end[1] - start[1]) / length * width / 2
    y = (start[0] - end[0]) / length * width / 2
    return [(p[0] + s * x, p[1] + s * y) for p, s in ((start, 1), (end, 1), (end, -1), (start, -1))]


@lru_cache(256)
def circle(radius: int, color: Color, width: int) -> pygame.Surface:
    """A disc, or a ring if it has a width."""

    def draw(surface: pygame.Surface, factor: int) -> None:
        middle = radius * factor
        pygame.draw.circle(surface, color, (middle, middle), middle)
        if width:
            pygame.draw.circle(surface, (*color, 0), (middle, middle), middle - width * factor)

    return _smooth(2 * radius, color, draw)


@lru_cache(128)
def mark(letter: str, radius: int, color: Color, drawn: float) -> pygame.Surface:
    half = max(radius * STROKE, 1.6) / 2
    side = 2 * (radius + int(half) + 2)

    def draw(surface: pygame.Surface, factor: int) -> None:
        middle, reach, pen = side * factor / 2, float(radius * factor), half * factor
        ends: list[Point] = []
        if letter == "O":
            angles = [tau * (drawn * i / 96 - 0.25) for i in range(97)]
            outer, inner, centre = (
                [(middle + r * cos(angle), middle + r * sin(angle)) for angle in angles]
                for r in (reach + pen, reach - pen, reach)
            )
            pygame.draw.polygon(surface, color, outer + inner[::-1])
            ends = [centre[0], centre[-1]] if drawn < 1 else []
        else:
            reach *= X_REACH
            for way, share in ((1, min(2 * drawn, 1.0)), (-1, 2 * drawn - 1)):
                if share > 0:
                    start = middle - way * reach, middle - reach
                    end = start[0] + 2 * way * reach * share, start[1] + 2 * reach * share
                    pygame.draw.polygon(surface, color, stroke_corners(start, end, 2 * pen))
                    ends += [start, end]
        for point in ends:
            pygame.draw.circle(surface, color, (point[0] + 0.5, point[1] + 0.5), pen)

    return _smooth(side, color, draw)
