"""Clicking and typing in a lesson's tree, by mouse alone or by keyboard alone."""

from collections.abc import Callable, Sequence
from functools import partial

from game.kit.geometry import Box
from game.kit.theme import Gap
from game.kit.ui import Control, Ui
from game.kit.widgets import Button, button
from game.learn.drawing.tree import DiagramPainter
from game.learn.entries import NEXT, TYPING_ACTS, Act, Entry, Target

ERASE = "⌫"
NUMBER_KEYS = (*"1234567890−.", ERASE)
BOUND_KEYS = ("∞", " or less", " or more")
MOST_TYPED = 28


def name_of(target: Target) -> str:
    """The name of its control."""
    if target.act in (Act.NEXT, Act.SHOW_ME):
        return target.act.value.capitalize()
    return f"{target.act.value.capitalize()} {target.number}"


def move_focus(ui: Ui, targets: Sequence[Target], step: int) -> None:
    names = [name_of(target) for target in targets]
    if ui.focus in names:
        ui.focus = names[(names.index(ui.focus) + step) % len(names)]
    elif names:
        ui.focus = names[0 if step > 0 else -1]


class TreeControls:
    def __init__(self, ui: Ui, enter: Callable[[Entry], None]) -> None:
        self.ui = ui
        self.enter = enter
        self.written: dict[Target, str] = {}  # the fields that can be typed in
        self.field: Target | None = None  # the one that was chosen last
        self.is_typing = False  # if not, the next key replaces what the field holds

    def choose(self, field: Target | None) -> None:
        self.field = field
        self.is_typing = False

    def add(self, painter: DiagramPainter, targets: Sequence[Target]) -> None:
        """A control for each target that is in the tree."""
        ui = self.ui
        written = painter.diagram.written
        self.written = {each: written[each] for each in targets if each.act in TYPING_ACTS}
        for field in self.written:
            if name_of(field) == ui.focus and field != self.field:
                self.choose(field)
        in_the_tree = [target for target in targets if target in painter.boxes]
        # A field may lie on a branch, and must then be on top.
        on_top = {target: target.act in TYPING_ACTS for target in in_the_tree}
        pointed_at = None
        for target in sorted(in_the_tree, key=lambda each: on_top[each]):
            first, *others = painter.boxes[target]
            control = self.control_for(target, first)
            extras = [Control("Branch", box, control.action, in_tab_order=False) for box in others]
            for each in (*extras, control):
                if ui.add(each):
                    pointed_at = first
        if pointed_at:
            ui.canvas.box(pointed_at.inset(-3), None, 10, ui.theme.muted, 2)

    def control_for(self, target: Target, box: Box) -> Control:
        if target.act not in TYPING_ACTS:
            return Control(name_of(target), box, partial(self.enter, Entry(*target)))
        return Control(
            name_of(target),
            box,
            on_press=lambda _: self.choose(target),
            on_text=partial(self.type, target),
            on_key=partial(self.edit, target),
        )

    def draw_keys(self, row: Box, has_bounds: bool) -> None:
        """Keys on the screen, so that the mouse alone will do."""
        field = self.field if self.field in self.written else next(iter(self.written))
        assert field
        keys = NUMBER_KEYS + BOUND_KEYS if has_bounds else NUMBER_KEYS
        shares = [1 if len(key) == 1 else 2.2 for key in keys]
        for box, key in zip(row.columns(shares, Gap.TIGHT), keys, strict=True):
            button(self.ui, box, Button(key.strip(), partial(self.type, field, key)))
            self.ui.controls[-1].in_tab_order = False

    def type(self, field: Target, key: str) -> None:
        old = self.written[field]
        figure, bound, _ = old.partition(" or ")
        if key == ERASE:
            text = figure if bound else figure[:-1]
        elif key.startswith(" or "):
            text = figure + key
        elif self.is_typing and field == self.field:
            text = old + key
        else:
            text = key
        text = text.replace("-", "−")[:MOST_TYPED]
        self.enter(Entry(field.act, field.number, text))
        self.written[field] = text
        self.field = field
        self.is_typing = True
        self.ui.focus = name_of(field)

    def edit(self, field: Target, key: str) -> bool:
        """True if the key is for the field, so that it must not also act as a shortcut."""
        if key in ("Backspace", "Delete"):
            self.type(field, ERASE)
        elif key == "Enter":
            move_focus(self.ui, [*self.written, NEXT], 1)
        is_typed = key.startswith("Pad") or (len(key) == 1 and key not in "←→↑↓")
        return is_typed or key in ("Space", "Enter")
