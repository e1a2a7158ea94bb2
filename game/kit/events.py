"""Hands mouse and keyboard events to the controls of the frame last drawn."""

from math import dist, inf
from typing import NamedTuple

import pygame

from game.kit import display
from game.kit.geometry import Point
from game.kit.keymap import key_name
from game.kit.ui import NOWHERE, Ui

# Held down, these repeat. Other keys act once, so that a long press flips a switch only once.
MOVING = {"←", "→", "↑", "↓", "PageUp", "PageDown", "Tab"}
REPEATING = MOVING | {"Backspace", "Delete", "−", "+", "C", "Ctrl+Z", "Ctrl++", "Ctrl+−"}
DOUBLE_SECONDS = 0.5  # two presses within this time are a double click, or a key struck twice
DOUBLE_DISTANCE = 10  # that the pointer may slip between the two


class Press(NamedTuple):
    """A click or a key, and what it reached."""

    key: str  # empty for a click
    point: Point
    time: float
    target: object


class Router:
    """The path of a click starts here.

    `route` notes where the pointer is, and `click` finds the control there and calls its action.
    For a square of the board, that action plays X's move.
    """

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.held = ""  # the name of the control that the mouse button went down on
        self.held_key = 0  # the code of the key that is down, or 0
        self.key_was_shortcut = False  # then its letter must not also be typed
        self.last_press: Press | None = None
        self.text_input = True  # whether the system turns keys into text

    def route(self, event: pygame.event.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.move_pointer(event.pos)
            if event.button == pygame.BUTTON_LEFT:
                self.click(self.ui.pointer)
        elif event.type == pygame.MOUSEBUTTONUP:
            self.move_pointer(event.pos)
            if event.button == pygame.BUTTON_LEFT:
                self.release()
        elif event.type == pygame.MOUSEWHEEL:
            self.turn_wheel(event.y)
        elif event.type == pygame.MOUSEMOTION:
            self.move_pointer(event.pos)
            self.ui.rested_since = self.ui.now
            self.drag(self.ui.pointer)
        elif event.type == pygame.WINDOWLEAVE:
            self.ui.pointer_pixel = NOWHERE
        elif event.type == pygame.KEYDOWN:
            self.key_down(event)
        elif event.type == pygame.KEYUP and event.key == self.held_key:
            self.held_key, self.key_was_shortcut = 0, False
        elif event.type == pygame.TEXTINPUT and not self.key_was_shortcut:
            self.type_text(event.text)
        elif event.type == pygame.TEXTEDITING:
            self.compose(event.text)

    def is_meant_for_an_earlier_screen(self, key: str, point: Point, names: list[str]) -> bool:
        """Whether this is the second half of a double press, and the first changed its target.

        `names` are those of the controls that the press would reach now.
        """
        ui, last = self.ui, self.last_press
        press = Press(key, point, ui.now, (ui.page, ui.dialog, names))
        if (
            last is not None
            and last.key == key
            and dist(last.point, point) < DOUBLE_DISTANCE
            and ui.now - last.time < DOUBLE_SECONDS
            and last.target != press.target
        ):
            return True
        self.last_press = press
        return False

    # The mouse.

    def click(self, point: Point) -> None:
        """Drawing the last frame listed every control with its box and its action."""
        ui = self.ui
        control = ui.control_at(point)
        if self.is_meant_for_an_earlier_screen("", point, [control.name] if control else []):
            return
        ui.tell("")  # a click clears the notice
        ui.composition = ""
        self.key_was_shortcut = False
        self.held = control.name if control else ""
        if control and control.on_text:  # a text field takes the keyboard
            ui.focus = control.name
        elif not ui.dialog:
            ui.focus = ""
        if control and control.on_press:
            control.on_press(point)
        if control and control.action:
            control.action()

    def move_pointer(self, point: Point) -> None:
        self.ui.pointer_pixel = display.pixel_at(point)
        self.ui.rested_since = inf

    def drag(self, point: Point) -> None:
        held = self.ui.named(self.held)
        if held and held.on_drag:
            held.on_drag(point)

    def release(self) -> None:
        held = self.ui.named(self.held)
        self.held = ""
        if held and held.on_release:
            held.on_release()

    def turn_wheel(self, turns: float) -> None:
        control = self.ui.control_at(self.ui.pointer)
        if control and control.on_wheel:
            control.on_wheel(turns)

    # The keyboard.

    def key_down(self, event: pygame.event.Event) -> None:
        if event.key in (pygame.K_LSHIFT, pygame.K_RSHIFT):
            self.start_text_input()  # only the typed text tells which key is "?"
        if self.ui.composition:  # the key is for the input method
            return
        name = key_name(event)
        is_repeat = event.key == self.held_key
        if is_repeat and name.removeprefix("Shift+") not in REPEATING:
            return
        self.held_key = event.key
        self.key_was_shortcut = False
        if name:
            self.key(name)

    def key(self, name: str) -> None:
        """The focused control may use the key first. Otherwise it is a shortcut."""
        ui = self.ui
        shortcut = ui.shortcuts.get(name)
        reached = [ui.focus, *(c.name for c in ui.controls if shortcut and c.action is shortcut)]
        # Arrows and Tab are pressed quickly on purpose, to move on from control to control.
        if name.removeprefix("Shift+").removeprefix("Ctrl+") in MOVING:
            self.last_press = None
        elif self.is_meant_for_an_earlier_screen(name, NOWHERE, reached):
            self.key_was_shortcut = True
            return
        ui.tell("")
        ui.rested_since = inf
        focused = ui.named(ui.focus)
        if focused and focused.on_key and focused.on_key(name):
            return
        if name == "Tab" or (ui.dialog and name == "↓"):
            self.move_focus(1)
        elif name == "Shift+Tab" or (ui.dialog and name == "↑"):
            self.move_focus(-1)
        elif focused and focused.action and name in ("Enter", "Space"):
            self.key_was_shortcut = True
            focused.action()
        elif focused and name == "Esc" and not ui.dialog:
            ui.focus = ""
        elif shortcut:
            self.key_was_shortcut = True
            shortcut()

    def move_focus(self, step: int) -> None:
        ui = self.ui
        names = [control.name for control in ui.controls if control.in_tab_order]
        if ui.focus in names:
            ui.focus = names[(names.index(ui.focus) + step) % len(names)]
        else:
            ui.focus = names[0] if step > 0 else names[-1]

    # Typing.

    def type_text(self, text: str) -> None:
        self.ui.composition = ""
        control = self.ui.named(self.ui.focus)
        if control and control.on_text:
            control.on_text(text)

    def compose(self, text: str) -> None:
        """An input method, as for Chinese, or a dead key has begun a character."""
        if self.ui.caret:
            self.ui.composition, self.key_was_shortcut = text, False
        elif text:  # outside a text field, it would swallow every letter that is a shortcut
            pygame.key.stop_text_input()
            self.text_input = False

    def start_text_input(self) -> None:
        if not self.text_input:
            pygame.key.start_text_input()
            self.text_input = True

    def follow_text_field(self) -> None:
        """Tell the system where typing goes, so that it lists an input method's choices there."""
        if self.ui.caret:
            display.set_place_of_typing(self.ui.canvas.rect(self.ui.caret))
            self.start_text_input()
        else:
            self.ui.composition = ""
