"""The system's window, on pygame and on pygame-ce.

A window and the pointer are measured in points, and a surface in pixels. A point is two pixels
on a Retina screen, and one and a half on Windows at 150%.
"""

from typing import Any, cast

import pygame
from pygame._sdl2 import video

from game.kit.geometry import Point

Size = tuple[int, int]

# Only pygame-ce's Window class can ask macOS and Wayland for all of the screen's pixels.
_CE_WINDOW: Any = getattr(pygame, "Window", None)

_window: Any = None  # it stays None in tests that call `pygame.display.set_mode` themselves


def open_window(title: str, size: Size, icon: pygame.Surface) -> None:
    global _window
    if _CE_WINDOW:
        _window = _CE_WINDOW(title, size, resizable=True, allow_high_dpi=True)
        _window.set_icon(icon)
    else:
        pygame.display.set_caption(title)
        pygame.display.set_icon(icon)
        pygame.display.set_mode(size, pygame.RESIZABLE)
        _window = video.Window.from_display_module()


def close_window() -> None:
    global _window
    if _CE_WINDOW and _window:
        _window.destroy()
    pygame.display.quit()
    _window = None


def surface() -> pygame.Surface:
    if _CE_WINDOW and _window:
        return cast(pygame.Surface, _window.get_surface())
    return pygame.display.get_surface()


def flip() -> None:
    if _CE_WINDOW and _window:
        _window.flip()
    else:
        pygame.display.flip()


def size() -> Size:
    """In points."""
    width, height = _window.size if _window else pygame.display.get_window_size()
    return width, height


def pixel_at(point: Point) -> Point:
    density = surface().get_width() / size()[0]
    return point[0] * density, point[1] * density


def set_place_of_typing(pixels: pygame.Rect) -> None:
    """SDL hands it on unchanged. Windows takes pixels there, but macOS and Wayland take points."""
    place = pixels
    if pygame.display.get_driver() != "windows":
        density = surface().get_width() / size()[0]
        place = pygame.Rect([round(number / density) for number in pixels])
    pygame.key.set_text_input_rect(place)


def resize(points: Size) -> None:
    _window.size = points


def set_full_screen(full: bool) -> None:
    if full:
        _window.set_fullscreen(desktop=True)
    else:
        _window.set_windowed()
