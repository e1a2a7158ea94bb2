"""The keys of the commands. A key has one meaning, wherever it works."""

from enum import StrEnum, unique
from string import ascii_uppercase

import pygame


@unique
class Key(StrEnum):
    NEW_GAME = "N"
    UNDO = "U"
    REDO = "Y"
    HINT = "H"
    REVIEW = "V"
    MOVE_NOW = "M"
    LEVEL = "L"
    BOARD = "B"
    FIRST = "F"
    CHALLENGES = "Z"
    PUZZLES = "I"
    OVERLAY = "O"
    REPLAY = "R"
    STEP_THROUGH = "S"
    DETAILS = "D"
    PRUNING = "P"
    SHALLOWER = "−"
    DEEPER = "+"
    COPY = "Ctrl+C"
    PASTE = "Ctrl+V"
    BACK = "←"
    FORWARD = "→"
    DOWN = "↓"
    START = "Home"
    END = "End"
    NEXT_CUT = "C"
    RUN = "Space"
    ZOOM_IN = "Ctrl++"
    ZOOM_OUT = "Ctrl+−"
    FIT = "0"
    ASK = "A"
    CUT = "K"
    GO_ON = "G"
    ANSWERS = "W"
    PRACTISE = "Q"
    EXAMPLES = "X"
    RANDOM = "J"
    SAVE = "E"
    CONFIRM = "Enter"
    LEAVE = "Esc"
    HELP = "F1"
    PLAY_TAB = "F2"
    LEARN_TAB = "F3"
    SEARCH_TAB = "F4"
    COMPARE_TAB = "F5"
    TREES_TAB = "F6"
    THEME = "T"
    FULL_SCREEN = "F11"
    QUIT = "Ctrl+Q"


# Second keys: those that a Mac laptop has, those that clickers send, and the customary ones.
ALIASES = {
    "?": Key.HELP,
    "Ctrl+1": Key.PLAY_TAB,
    "Ctrl+2": Key.LEARN_TAB,
    "Ctrl+3": Key.SEARCH_TAB,
    "Ctrl+4": Key.COMPARE_TAB,
    "Ctrl+5": Key.TREES_TAB,
    "Ctrl+F": Key.FULL_SCREEN,
    "Ctrl+0": Key.FIT,
    "PageUp": Key.BACK,
    "PageDown": Key.FORWARD,
    "Ctrl+Z": Key.UNDO,
    "Ctrl+Y": Key.REDO,
    "Ctrl+Shift+Z": Key.REDO,
}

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
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_MINUS: "−",
    pygame.K_KP_MINUS: "−",
    pygame.K_RIGHTPAREN: "−",  # on a French keyboard, this key is where others have minus
    pygame.K_PLUS: "+",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    **{getattr(pygame, f"K_F{n}"): f"F{n}" for n in range(1, 13)},
    **{getattr(pygame, f"K_KP{n}"): f"Pad{n}" for n in range(10)},
}

_MOVING = ("Tab", "←", "→", "↑", "↓", "Home", "End")
_SIGNS = {"-": "−", "+": "+", "?": "?"}
# A scancode is the place of a key, which is the same on every layout.
_TOP_ROW = dict(enumerate("1234567890", pygame.KSCAN_1))
_LETTERS = dict(enumerate(ascii_uppercase, pygame.KSCAN_A))
# Greek, Hebrew and Bulgarian keyboards have no Latin letters, and these signs in a letter's place.
_SIGNS_FOR_LETTERS = {pygame.KSCAN_Q: ";/,", pygame.KSCAN_W: "'"}


def key_name(event: pygame.event.Event) -> str:
    """A key press under the name that controls show: "N", "Ctrl+C", "←", "Pad7"."""
    held = getattr(event, "mod", 0)
    name = _plain_name(event, shifted=bool(held & pygame.KMOD_SHIFT))
    if held & pygame.KMOD_ALT or not name:  # the desktop's own shortcuts, or AltGr typing
        return ""
    has_ctrl = held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    shift_matters = name in _MOVING or (has_ctrl and name == "Z")
    if held & pygame.KMOD_SHIFT and shift_matters:
        name = f"Shift+{name}"
    return f"Ctrl+{name}" if has_ctrl else name


def _plain_name(event: pygame.event.Event, shifted: bool) -> str:
    typed, place = getattr(event, "unicode", ""), getattr(event, "scancode", 0)
    if place in _TOP_ROW and not (shifted and typed in _SIGNS):
        # Alone, the French 6 types a minus and the Czech 1 a plus. Both still play their square.
        # With Shift, the Swiss 1 is the only plus on that keyboard.
        return _TOP_ROW[place]
    if typed in _SIGNS:
        return _SIGNS[typed]
    if event.key in _NAMES:
        return _NAMES[event.key]
    if ord("!") <= event.key <= ord("~") and chr(event.key) not in _SIGNS_FOR_LETTERS.get(
        place, ""
    ):
        return chr(event.key).upper()
    return _LETTERS.get(place, "")  # on a layout with no Latin letters
