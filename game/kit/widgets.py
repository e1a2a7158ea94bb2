"""Buttons, switches, steppers, sliders and menus. A key shows in the tooltip."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.kit.geometry import Box, Point
from game.kit.keymap import Key
from game.kit.theme import Gap, Text, blend
from game.kit.ui import Action, Control, Ui

LABEL = Text.BODY
LABEL_WIDTH = 84  # of the label before a row of choices
GAP = Gap.CLOSE  # between the buttons of a row
RADIUS = 9
MENU_WIDTH, MENU_ROW = 260, 32


class Button(NamedTuple):
    label: str
    action: Action | None  # None while it cannot be used
    key: str = ""
    selected: bool = False
    tip: str = ""
    name: str = ""  # if the label changes, or is not unique
    primary: bool = False  # what most people will want next


def _add(ui: Ui, box: Box, spec: Button) -> bool:
    """Make it clickable. True if the pointer is on it."""
    tip = spec.tip
    if spec.key and spec.action:
        tip = f"{tip}   Key: {spec.key}".strip()
    return ui.add(Control(spec.name or spec.label, box, spec.action, tip), spec.key)


def button(ui: Ui, box: Box, spec: Button, flat: bool = False) -> None:
    theme, canvas = ui.theme, ui.canvas
    hovered = _add(ui, box, spec)
    color = theme.text if spec.action and (spec.selected or not flat) else theme.muted
    if spec.action is None and not flat:
        canvas.box(box, None, RADIUS, theme.edge)
    elif spec.primary:
        canvas.box(box, blend(theme.o, theme.text, 0.25) if hovered else theme.o, RADIUS)
        color = theme.page
    elif hovered or spec.selected or not flat:
        outline = theme.o if spec.selected and not flat else None
        canvas.box(box, theme.hover if hovered else theme.control, RADIUS, outline, 2)
    room = box.inset(2 if flat else min(Gap.NORMAL, box.width / 10), 0)
    bold = spec.selected or spec.primary
    if box.height < 3.2 * LABEL:  # too low for two lines
        canvas.text(spec.label, room, LABEL, color, "center", bold)
    else:
        canvas.paragraph(spec.label, room, LABEL, color, "center")


def natural_width(ui: Ui, spec: Button) -> float:
    return ui.canvas.measure(spec.label, LABEL, spec.primary) + 30


def buttons(ui: Ui, box: Box, specs: Sequence[Button], even: bool = False) -> None:
    """A row that fills the box."""
    shares = [1 if even else natural_width(ui, spec) for spec in specs]
    for place, spec in zip(box.columns(shares, GAP), specs, strict=True):
        button(ui, place, spec)


def buttons_from_left(ui: Ui, box: Box, specs: Sequence[Button]) -> Box:
    """A row as wide as its labels need, if the box allows. Returns the room that is left."""
    width = sum(natural_width(ui, spec) + GAP for spec in specs) - GAP
    row, rest = box.cut_left(min(width, box.width), GAP)
    buttons(ui, row, specs)
    return rest


def choice(ui: Ui, box: Box, label: str, specs: Sequence[Button]) -> None:
    """One of several."""
    head, rest = box.cut_left(LABEL_WIDTH, Gap.NORMAL)
    ui.canvas.text(label, head, LABEL, ui.theme.muted)
    buttons(ui, rest, specs, even=True)


def switch(ui: Ui, box: Box, spec: Button, size: float = LABEL, bold: bool = False) -> None:
    """An on-off switch at the right of the box, with its label just before it."""
    theme, canvas = ui.theme, ui.canvas
    hovered = _add(ui, box, spec)
    track, rest = box.cut_right(size * 3, Gap.NORMAL)
    track = Box.around(track.center, track.width, size * 1.65)
    radius = track.height / 2
    if spec.selected:
        canvas.box(track, theme.o if spec.action else theme.edge, radius)
        canvas.disc((track.right - radius, track.center[1]), radius - 3.5, theme.panel)
    else:
        knob = theme.muted if spec.action else theme.edge
        canvas.box(track, theme.hover if hovered else theme.control, radius, theme.line, 1.5)
        canvas.disc((track.x + radius, track.center[1]), radius - 3.5, knob)
    words = f"{spec.label} {'on' if spec.selected else 'off'}".strip()
    color = theme.o if spec.selected and spec.action else theme.muted
    canvas.text(words, rest, size, color, "right", bold)


def stepper(
    ui: Ui, box: Box, name: str, value: str, less: Action | None, more: Action | None
) -> None:
    minus, rest = box.cut_left(28, Gap.HAIR)
    plus, rest = rest.cut_right(28, Gap.HAIR)
    button(ui, minus, Button("−", less, "−", name=f"{name} −"))
    ui.canvas.text(value, rest, LABEL, align="center")
    button(ui, plus, Button("+", more, "+", name=f"{name} +"))


def slider(ui: Ui, box: Box, name: str, share: float, set_share: Callable[[float], None]) -> None:
    track = Box.around(box.center, box.width - 20, 6)

    def follow(point: Point) -> None:
        set_share(max(0, min(1, (point[0] - track.x) / track.width)))

    # The keyboard has the buttons beside it, so Tab passes over it.
    ui.add(Control(name, box, in_tab_order=False, on_press=follow, on_drag=follow))
    ui.canvas.box(track, ui.theme.edge, 3)
    ui.canvas.box(track._replace(width=track.width * share), ui.theme.o, 3)
    ui.canvas.disc((track.x + track.width * share, track.center[1]), 9, ui.theme.text)


def bar(ui: Ui, box: Box, share: float, highlighted: bool) -> None:
    theme = ui.theme
    radius = box.height / 2
    ui.canvas.box(box, theme.control, radius)
    if share > 0:
        filled = box._replace(width=max(box.width * share, box.height))
        ui.canvas.box(filled, theme.o if highlighted else theme.line, radius)


def menu_button(ui: Ui, box: Box, name: str, items: Sequence[Button], key: str = "") -> None:
    """The keys of its items work while it is closed too."""
    button(ui, box, Button(f"{name} ▾", partial(ui.open_dialog, Menu(name, items)), key, name=name))
    ui.shortcuts |= {item.key: item.action for item in items if item.key and item.action}


class Menu:
    """It drops from the button with the given name, and closes once an item is chosen."""

    def __init__(self, button_name: str, items: Sequence[Button]) -> None:
        self.button_name = button_name
        self.items = items

    def draw(self, ui: Ui) -> None:
        def choose(action: Action) -> None:
            ui.close_dialog()
            action()

        canvas, theme, anchor = ui.canvas, ui.theme, ui.named(self.button_name)
        assert anchor
        height = MENU_ROW * len(self.items) + 2 * Gap.CLOSE
        box = Box(anchor.box.right - MENU_WIDTH, anchor.box.bottom + Gap.TIGHT, MENU_WIDTH, height)
        ui.keep_input_to(box)
        canvas.veil(box)
        canvas.box(box, theme.panel, 10, theme.line)
        rows = box.inset(Gap.CLOSE).rows([1] * len(self.items))
        for row, item in zip(rows, self.items, strict=True):
            action = partial(choose, item.action) if item.action else None
            if ui.add(Control(item.label, row, action, item.tip), item.key) and action:
                canvas.box(row, theme.hover, 7)
            words = row.inset(Gap.NORMAL, 0)
            canvas.text(item.label, words, Text.BODY, theme.text if action else theme.line)
            canvas.text(
                "✓ on" if item.selected else item.key, words, Text.SMALL, theme.muted, "right"
            )


def draw_failure(ui: Ui, room: Box, reason: str, try_again: Action) -> None:
    """In place of what a search would have shown."""
    words, row = Box.around(room.center, min(room.width, 560), 130).rows([94, 36])
    ui.canvas.paragraph(reason, words, Text.LEAD, ui.theme.bad, "center")
    spec = Button("Try again", try_again, Key.CONFIRM, primary=True)
    button(ui, Box.around(row.center, 160, row.height), spec)
