"""Immediate-mode controls: drawing a frame also lists what can be clicked and pressed."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Protocol

import pygame

from game.kit.canvas import PANEL_RADIUS
from game.kit.geometry import Box, Point
from game.kit.raster import Raster
from game.kit.theme import DARK, Color, Gap, Text, Theme

Action = Callable[[], object]

WIDE = (960.0, 640.0)  # in layout units: the least screen, unless a layout asks for another
LEAST_SCALE = 0.25
NOWHERE = (-1.0, -1.0)
TIP_SECONDS = 0.45  # that the pointer must rest
NOTICE_TOP = 56
NOTICE_WIDTH = 640
NOTICE_LINE_HEIGHT = 19
NOTICE_MOST_LINES = 8


@dataclass
class Control:
    name: str  # the same from frame to frame
    box: Box
    action: Action | None = None  # on a click, or on Enter or Space with the focus
    tip: str = ""
    in_tab_order: bool = True
    on_key: Callable[[str], bool] | None = None  # with the focus; True if it used the key
    on_text: Callable[[str], None] | None = None  # a click gives such a control the focus
    on_press: Callable[[Point], None] | None = None
    on_drag: Callable[[Point], None] | None = None
    on_release: Action | None = None
    on_wheel: Callable[[float], None] | None = None  # with the turns, away from the user


class Dialog(Protocol):
    def draw(self, ui: "Ui") -> None: ...


class Ui:
    def __init__(self) -> None:
        self.theme: Theme = DARK
        self.now = 0.0
        self.pointer_pixel = NOWHERE
        self.rested_since = inf  # when the pointer last moved; inf after a click or a key
        self.focus = ""  # the name of the control that has the keyboard
        self._focus_outside = ""
        self.composition = ""  # what an input method has begun to type
        self.dialog: Dialog | None = None
        self.notice = ""  # shown until the next click or key
        self.notice_is_error = False
        self.begin(pygame.Surface((1, 1)))

    def begin(self, surface: pygame.Surface, least: tuple[float, float] = WIDE) -> None:
        """Start a frame, scaled so that the surface holds at least `least` layout units."""
        width, height = surface.get_size()
        scale = max(min(width / least[0], height / least[1]), LEAST_SCALE)
        self.screen = Box(0, 0, max(width / scale, least[0]), max(height / scale, least[1]))
        self.canvas = Raster(surface, self.theme, scale)
        self.controls: list[Control] = []
        self.shortcuts: dict[str, Action] = {}
        # Set while drawing, by a tab whose screens have controls of the same name, such as Next.
        self.page: object = None
        self.caret: Box | None = None  # the cursor of the text field that has the keyboard
        self.animating = False  # set while drawing, to ask for another frame
        self.notice_drawn = False

    @property
    def pointer(self) -> Point:
        x, y = self.pointer_pixel
        return x / self.canvas.scale, y / self.canvas.scale

    def begin_dialog(self, width: float, height: float) -> Box:
        """Put everything drawn so far out of reach; returns the room inside the dialog."""
        self.canvas.veil(self.screen)
        self.notice_drawn = False
        box = Box.around(self.screen.center, width, height)
        self.keep_input_to(box)
        self.canvas.box(box, self.theme.panel, PANEL_RADIUS, self.theme.line)
        return box.inset(22, 18)

    def keep_input_to(self, dialog: Box) -> None:
        """Esc, or a click anywhere else, closes it."""
        self.controls, self.shortcuts = [], {"Esc": self.close_dialog}
        self.add(Control("outside", self.screen, self.close_dialog, in_tab_order=False))
        self.add(Control("dialog", dialog, in_tab_order=False))

    def open_dialog(self, dialog: Dialog, focus: str = "") -> None:
        self._focus_outside = self.focus
        self.dialog, self.focus = dialog, focus

    def close_dialog(self) -> None:
        self.dialog, self.focus = None, self._focus_outside

    def add(self, control: Control, key: str = "") -> bool:
        """True if the pointer is on it."""
        self.controls.append(control)
        if key and control.action:
            self.shortcuts[key] = control.action
        return control.box.holds(self.pointer)

    def tell(self, notice: str, error: bool = False) -> None:
        self.notice, self.notice_is_error = notice, error

    @property
    def notice_color(self) -> Color:
        return self.theme.bad if self.notice_is_error else self.theme.good

    def message(
        self, text: str, box: Box, size: float, color: Color | None = None, in_dialog: bool = False
    ) -> None:
        """A screen's line of status. A notice takes its place for a moment, if it fits there."""
        lines = len(self.canvas.wrap(self.notice, box.width, size * 0.9))
        fits = lines * size * 1.2 <= box.height  # when `paragraph` has shrunk it a little
        is_in_front = in_dialog == bool(self.dialog)
        if self.notice and is_in_front and fits:
            text = self.notice
            color = self.notice_color
            self.notice_drawn = True
        self.canvas.paragraph(text, box, size, color)

    def draw_notice(self) -> None:
        """Over everything, if the screen had no place for it."""
        if self.notice and not self.notice_drawn:
            width = min(NOTICE_WIDTH, self.screen.width - 2 * Gap.LOOSE)
            lines = self.canvas.wrap(self.notice, width - 32, Text.BODY)
            height = 28 + NOTICE_LINE_HEIGHT * min(len(lines), NOTICE_MOST_LINES)
            box = Box(self.screen.center[0] - width / 2, NOTICE_TOP, width, height)
            color = self.notice_color
            self.canvas.veil(box)
            self.canvas.box(box, self.theme.panel, 12, color, 2)
            self.canvas.paragraph(self.notice, box.inset(16, Gap.NORMAL), Text.BODY, color)

    def control_at(self, point: Point) -> Control | None:
        """Where controls overlap, the one drawn last is on top."""
        return next((c for c in reversed(self.controls) if c.box.holds(point)), None)

    def named(self, name: str) -> Control | None:
        return next((control for control in self.controls if control.name == name), None)

    def draw_focus(self) -> None:
        if control := self.named(self.focus):
            self.canvas.box(control.box.inset(-3), None, 10, self.theme.text, 2.5)

    @property
    def tip_is_due(self) -> bool:
        return self.now - self.rested_since >= TIP_SECONDS

    def draw_tip(self) -> None:
        """For the focused control, or else for the one that the pointer rests on."""
        control = self.named(self.focus)
        if self.tip_is_due and not (control and control.tip):
            control = self.control_at(self.pointer)
        if control and control.tip:
            near, room = control.box, self.screen.inset(6)
            width = min(self.canvas.measure(control.tip, Text.NOTE) + 22, room.width)
            left = max(room.x, min(near.center[0] - width / 2, room.right - width))
            top = near.bottom + 8 if near.bottom + 36 < room.bottom else near.y - 36
            box = Box(left, top, width, 28)
            self.canvas.box(box, self.theme.text, 7)
            self.canvas.text(control.tip, box.inset(10, 0), Text.NOTE, self.theme.page)
