"""A canvas of pixels: the window, or a PNG."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import cos, dist, sin, tau

import pygame

from game.kit.canvas import STROKE, X_REACH, Canvas
from game.kit.fonts import text_image
from game.kit.geometry import Box, Point
from game.kit.theme import Color, Theme

MARK_FRAMES = 14  # the pictures in the animation of a mark being drawn
VEIL_OPACITY = 200  # out of 255
LEAST_READABLE_PIXELS = 4


class Raster(Canvas):
    def __init__(self, surface: pygame.Surface, theme: Theme, scale: float) -> None:
        super().__init__(theme, scale)
        self.surface = surface
        self.origin: Point = (0, 0)  # in pixels
        surface.fill(theme.page)

    def pixel(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def rect(self, box: Box) -> pygame.Rect:
        left, top = map(round, self.pixel((box.x, box.y)))
        right, bottom = map(round, self.pixel((box.right, box.bottom)))
        return pygame.Rect(left, top, right - left, bottom - top)

    @contextmanager
    def zoomed(self, origin: Point, zoom: float) -> Iterator[None]:
        """Draw with (0, 0) at `origin`, and magnified by `zoom`."""
        old_origin, old_scale = self.origin, self.scale
        self.origin, self.scale = self.pixel(origin), self.scale * zoom
        try:
            yield
        finally:
            self.origin, self.scale = old_origin, old_scale

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Nothing is drawn outside the box."""
        self.surface.set_clip(self.rect(box))
        try:
            yield
        finally:
            self.surface.set_clip(None)

    def veil(self, box: Box) -> None:
        """Fade what has been drawn in the box."""
        rect = self.rect(box).clip(self.surface.get_rect())
        cover = pygame.Surface(rect.size)
        cover.fill(self.theme.page)
        cover.set_alpha(VEIL_OPACITY)
        self.surface.blit(cover, rect)

    def box(
        self,
        box: Box,
        fill: Color | None,
        radius: float = 0,
        outline: Color | None = None,
        width: float = 1,
    ) -> None:
        if box.width <= 0 or box.height <= 0:
            return
        rect = self.rect(box)
        rect.size = max(rect.width, 1), max(rect.height, 1)  # or rounding could hide a thin line
        if rect.colliderect(self.surface.get_clip()):
            corner = min(round(radius * self.scale), min(rect.size) // 2)
            if fill:
                self._rounded(rect, corner, fill, 0)
            if outline:
                self._rounded(rect, corner, outline, max(1, round(width * self.scale)))

    def _rounded(self, rect: pygame.Rect, corner: int, color: Color, width: int) -> None:
        """Straight parts, and a quarter of a circle in each corner. A width of 0 fills it."""
        wide = rect.inflate(0, -2 * corner)
        tall = rect.inflate(-2 * corner, 0)
        parts = [wide, tall]
        if width:
            parts = [pygame.Rect(x, wide.y, width, wide.h) for x in (rect.x, rect.right - width)]
            parts += [pygame.Rect(tall.x, y, tall.w, width) for y in (rect.y, rect.bottom - width)]
        for part in parts:
            self.surface.fill(color, part.clip(self.surface.get_clip()))
        if corner:
            image = _circle_image(corner, color, width)
            for x, from_x in ((rect.x, 0), (rect.right - corner, corner)):
                for y, from_y in ((rect.y, 0), (rect.bottom - corner, corner)):
                    self.surface.blit(image, (x, y), (from_x, from_y, corner, corner))

    def line(self, start: Point, end: Point, color: Color, width: float = 1) -> None:
        # pygame's smooth lines are one pixel wide. A wider line is drawn as several of them
        # side by side, with a plain polygon to fill the middle if it is very wide.
        start, end = self.pixel(start), self.pixel(end)
        spread = max(0, width * self.scale - 1)
        if spread > 3:
            core = _stroke_corners(start, end, spread - 2)
            pygame.draw.polygon(self.surface, color, [(x + 0.5, y + 0.5) for x, y in core])
        if spread < 0.3:
            pygame.draw.aaline(self.surface, color, start, end)
            return
        for inward in range(min(int(spread) + 1, 4)):
            first, second, third, fourth = _stroke_corners(start, end, spread - inward)
            pygame.draw.aaline(self.surface, color, first, second)
            pygame.draw.aaline(self.surface, color, fourth, third)

    def mark(
        self, letter: str, center: Point, radius: float, color: Color, drawn: float = 1
    ) -> None:
        frame = max(1, round(drawn * MARK_FRAMES)) / MARK_FRAMES
        image = _mark_image(letter, max(1, round(radius * self.scale)), color, frame)
        x, y = self.pixel(center)
        self.surface.blit(image, image.get_rect(center=(round(x), round(y))))

    def write(
        self, text: str, left: float, middle: float, size: float, color: Color, bold: bool
    ) -> None:
        pixels = round(size * self.scale)
        if pixels < LEAST_READABLE_PIXELS:
            return
        image = text_image(text, pixels, bold, color)
        x, y = self.pixel((left, middle))
        self.surface.blit(image, image.get_rect(midleft=(round(x), round(y))))


def _smooth(side: int, color: Color, draw: Callable[[pygame.Surface, int], None]) -> pygame.Surface:
    """pygame draws jagged edges, so a shape is drawn large and then scaled down."""
    factor = 8 if side < 40 else 4  # other factors round the colours down
    large = pygame.Surface((side * factor, side * factor), pygame.SRCALPHA)
    large.fill((*color, 0))  # so that edges fade to the colour, not to black
    draw(large, factor)
    return pygame.transform.smoothscale(large, (side, side))


def _stroke_corners(start: Point, end: Point, width: float) -> list[Point]:
    """The four corners of a thick line."""
    length = dist(start, end) or 1
    x = (end[1] - start[1]) / length * width / 2
    y = (start[0] - end[0]) / length * width / 2
    return [
        (start[0] + x, start[1] + y),
        (end[0] + x, end[1] + y),
        (end[0] - x, end[1] - y),
        (start[0] - x, start[1] - y),
    ]


@lru_cache(256)
def _circle_image(radius: int, color: Color, width: int) -> pygame.Surface:
    """A disc, or a ring if it has a width."""

    def draw(surface: pygame.Surface, factor: int) -> None:
        middle = radius * factor
        pygame.draw.circle(surface, color, (middle, middle), middle)
        if width:
            pygame.draw.circle(surface, (*color, 0), (middle, middle), middle - width * factor)

    return _smooth(2 * radius, color, draw)


@lru_cache(128)
def _mark_image(letter: str, radius: int, color: Color, drawn: float) -> pygame.Surface:
    half = max(radius * STROKE, 1.6) / 2
    side = 2 * (radius + int(half) + 2)

    def draw(surface: pygame.Surface, factor: int) -> None:
        # A stroke is a row of discs, so its ends are round.
        middle, steps = side * factor / 2, 4 * radius * factor
        for step in range(round(drawn * steps) + 1):
            x, y = _point_of(letter, step / steps)
            center = middle + x * radius * factor + 0.5, middle + y * radius * factor + 0.5
            pygame.draw.circle(surface, color, center, half * factor)

    return _smooth(side, color, draw)


def _point_of(letter: str, share: float) -> Point:
    """Where the pen is after that share of the mark, if the mark's radius is 1."""
    if letter == "O":  # clockwise from the top
        return sin(tau * share), -cos(tau * share)
    if share <= 0.5:
        along = X_REACH * (4 * share - 1)
        return along, along
    along = X_REACH * (4 * share - 3)
    return -along, along
