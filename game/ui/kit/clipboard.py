"""The clipboard, on which pygame and pygame-ce differ."""

import sys

import pygame

from game.errors import InputError

_TYPE = pygame.SCRAP_TEXT if sys.platform == "win32" else "text/plain;charset=utf-8"


def copy(text: str) -> None:
    try:
        if put_text := getattr(pygame.scrap, "put_text", None):
            put_text(text)
        else:
            pygame.scrap.init()
            pygame.scrap.put(_TYPE, text.encode())
    except pygame.error as error:
        raise InputError(f"the clipboard cannot be reached: {error}") from None


def paste() -> str:
    try:
        if get_text := getattr(pygame.scrap, "get_text", None):
            text = str(get_text())
        else:
            pygame.scrap.init()
            text = (pygame.scrap.get(_TYPE) or b"").decode(errors="replace").rstrip("\0")
    except pygame.error as error:
        raise InputError(f"the clipboard cannot be reached: {error}") from None
    if not text:
        raise InputError("the clipboard holds no text")
    return text
