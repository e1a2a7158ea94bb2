"""Key presses as the names that controls show: "N", "Ctrl+C", "←", "Pad7"."""

import pygame

_NAMES = {
    pygame.K_LEFT: "←",
    pygame.K_RIGHT: "→",
    pygame.K_UP: "↑",
    pygame.K_DOWN: "↓",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: "Space",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_MINUS: "−",
    pygame.K_KP_MINUS: "−",
    pygame.K_PLUS: "+",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    **{getattr(pygame, f"K_F{n}"): f"F{n}" for n in range(1, 13)},
    **{getattr(pygame, f"K_KP{n}"): f"Pad{n}" for n in range(10)},
}


def key_name(event: pygame.event.Event) -> str:
    typed, held = getattr(event, "unicode", ""), getattr(event, "mod", 0)
    name = _NAMES.get(event.key, "")
    if typed.isascii() and typed.isdigit() and not name.startswith("Pad"):
        name = typed  # some layouts reach the digits with Shift
    elif not name and 32 < event.key < 127:
        name = chr(event.key).upper()
    if held & pygame.KMOD_ALT:  # the desktop's own shortcuts, or AltGr typing a bracket
        return ""
    if held & pygame.KMOD_SHIFT and name in ("Tab", "←", "→", "↑", "↓", "Home", "End"):
        name = f"Shift+{name}"
    return f"Ctrl+{name}" if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else name
