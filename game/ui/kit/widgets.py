"""Buttons, switches, steppers and sliders. Each shows its key."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.kit.geometry import Box, Point
from game.ui.kit.ui import Action, Control, Ui

LABEL, KEY = 14, 12  # text sizes
GAP = 6


class Button(NamedTuple):
    label: str
    action: Action | None  # None while it cannot be used
    key: str = ""
    selected: bool = False
    tip: str = ""
    name: str = ""  # if the label changes, or is not unique


def button(ui: Ui, box: Box, spec: Button, flat: bool = False) -> None:
    theme, canvas = ui.theme, ui.canvas
    hovered = ui.add(Control(spec.name or spec.label, box, spec.action, spec.tip), spec.key)
    if spec.action is None and not flat:
        canvas.box(box, None, 8, theme.edge)
    elif hovered or spec.selected or not flat:
        outline = theme.o if spec.selected else None
        canvas.box(box, theme.hover if hovered else theme.control, 8, outline, 2)
    color = theme.text if spec.action and (spec.selected or not flat) else theme.muted
    room = box.inset(min(9, box.width / 8), 0)
    if spec.key and spec.key != spec.label:
        key, room = room.cut_right(canvas.measure(spec.key, KEY) + 0.5, 4)
        canvas.text(spec.key, key, KEY, theme.muted, "right")
        canvas.text(spec.label, room, LABEL, color)
    else:
        canvas.text(spec.label, room, LABEL, color, "center")


def natural_width(ui: Ui, spec: Button) -> float:
    key = ui.canvas.measure(spec.key, KEY) + 8 if spec.key else 0
    return ui.canvas.measure(spec.label, LABEL) + key + 20


def buttons(ui: Ui, box: Box, specs: Sequence[Button], even: bool = False) -> None:
    """A row that fills the box."""
    shares = [1 if even else natural_width(ui, spec) for spec in specs]
    for place, spec in zip(box.columns(shares, GAP), specs, strict=True):
        button(ui, place, spec)


def caption(ui: Ui, box: Box, label: str, key: str = "") -> None:
    ui.canvas.text(label, box, LABEL, ui.theme.muted)
    ui.canvas.text(key, box, KEY, ui.theme.muted, "right")


def choice(ui: Ui, box: Box, label: str, key: str, specs: Sequence[Button]) -> None:
    """One of several; the key moves on to the next."""
    head, rest = box.cut_left(64, 12)
    caption(ui, head, label, key)
    buttons(ui, rest, specs, even=True)
    chosen = next((count for count, spec in enumerate(specs) if spec.selected), -1)
    if action := specs[(chosen + 1) % len(specs)].action:
        ui.shortcuts[key] = action


def switch(ui: Ui, box: Box, spec: Button, size: float = LABEL, bold: bool = False) -> None:
    """The label, then On or Off in words, the slider and the key."""
    theme, canvas, on = ui.theme, ui.canvas, spec.selected
    hovered = ui.add(Control(spec.name or spec.label, box, spec.action, spec.tip), spec.key)
    key, rest = box.cut_right(12, 6)
    track, rest = rest.cut_right(size * 2.7, 7)
    state, rest = rest.cut_right(size * 1.8, 4)
    track = Box.around(track.center, track.width, size * 1.5)
    radius = track.height / 2
    fill = theme.o if on else theme.hover if hovered else theme.control
    canvas.box(track, fill, radius, None if on else theme.line, 1.5)
    knob = track.right - radius if on else track.x + radius, track.center[1]
    canvas.disc(knob, radius - 3.5, theme.panel if on else theme.muted)
    canvas.text(spec.label, rest, size, None if spec.action else theme.muted, bold=bold)
    color = theme.o if on else theme.muted
    canvas.text("On" if on else "Off", state, size * 0.9, color, "right", bold)
    canvas.text(spec.key, key, KEY, theme.muted, "right")


def stepper(
    ui: Ui, box: Box, name: str, value: str, less: Action | None, more: Action | None
) -> None:
    minus, rest = box.cut_left(28, 2)
    plus, rest = rest.cut_right(28, 2)
    button(ui, minus, Button("−", less, "−", name=f"{name} −"))
    ui.canvas.text(value, rest, LABEL, align="center")
    button(ui, plus, Button("+", more, "+", name=f"{name} +"))


def slider(ui: Ui, box: Box, name: str, share: float, set_share: Callable[[float], None]) -> None:
    track = Box.around(box.center, box.width - 20, 6)

    def follow(point: Point) -> None:
        set_share(max(0, min(1, (point[0] - track.x) / track.width)))

    def nudge(key: str) -> bool:
        if key in ("←", "→"):
            set_share(max(0, min(1, share + (0.05 if key == "→" else -0.05))))
        return key in ("←", "→")

    ui.add(Control(name, box, on_press=follow, on_drag=follow, on_key=nudge))
    ui.canvas.box(track, ui.theme.edge, 3)
    ui.canvas.box(track._replace(width=track.width * share), ui.theme.o, 3)
    ui.canvas.disc((track.x + track.width * share, track.center[1]), 9, ui.theme.text)


def bar(ui: Ui, box: Box, share: float, highlighted: bool) -> None:
    radius, theme = box.height / 2, ui.theme
    ui.canvas.box(box, theme.control, radius)
    if share > 0:
        filled = box._replace(width=max(box.width * share, 3))
        ui.canvas.box(filled, theme.o if highlighted else theme.line, radius)
