"""The card of settings: pruning, level, depth, first move and board."""

from functools import partial

from ai.grid import Shape
from game.board import CLASSIC, Player
from game.lab import Lab
from game.options import Level
from game.ui.kit.geometry import Box
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Button, button, caption, choice, stepper, switch

PRESETS = (CLASSIC, Shape(4, 4, 4), Shape(5, 5, 4))
FIRST_DEPTH_BY_HAND = 4  # on a large board, where one ply short of the end would never answer


def draw_settings(ui: Ui, lab: Lab, box: Box, overlay: bool) -> None:
    """Without the overlay, only what a casual player needs."""
    room = ui.canvas.card(box)
    if overlay:
        top, level, board, last = room.rows([32, 30, 30, 30], 6)
        pruning = Button("Alpha-beta pruning", lab.toggle_pruning, "P", lab.options.pruning)
        switch(ui, top, pruning, 18, bold=True)
        depth, first = last.columns([5, 4], 16)
    else:
        level, board, first = room.inset(0, 4).rows([1, 1, 1], 10)
        ui.shortcuts["P"] = lab.toggle_pruning
    choice(ui, level, "Level", "L", _levels(lab))
    choice(ui, board, "Board", "B", _boards(lab))
    if overlay:
        _draw_depth(ui, lab, depth)
    _draw_first(ui, lab, first)


def _levels(lab: Lab) -> list[Button]:
    options = lab.options
    labels = {level: level.title() for level in Level}
    if lab.match.board.shape != CLASSIC:  # on a clock, only single moves are proven
        labels[Level.PERFECT] = "Strongest"
    chosen = options.level if options.depth is None else None
    return [
        Button(label, partial(lab.set_level, level), selected=level is chosen, name=level.title())
        for level, label in labels.items()
    ]


def _boards(lab: Lab) -> list[Button]:
    present = lab.match.board.shape
    return [
        Button(
            f"{shape.rows}×{shape.columns}",
            partial(lab.new_game, shape) if shape != present else lambda: None,
            selected=shape == present,
            tip="" if shape == present else f"Starts a new game, with {shape.k} in a line to win.",
        )
        for shape in PRESETS
    ]


def _draw_depth(ui: Ui, lab: Lab, box: Box) -> None:
    shape, depth = lab.match.board.shape, lab.options.search_depth
    seconds = lab.options.seconds_on(shape)
    if depth:
        shown, less = str(depth), depth - 1
    else:
        shown = f"{seconds:g} s clock" if seconds else "to the end"
        less = shape.size - 1 if shape == CLASSIC else FIRST_DEPTH_BY_HAND
    head, rest = box.cut_left(64, 12)
    caption(ui, head, "Depth")
    fewer = partial(lab.set_depth, less) if less else None
    stepper(ui, rest, "Depth", shown, fewer, partial(lab.set_depth, depth + 1) if depth else None)


def _draw_first(ui: Ui, lab: Lab, box: Box) -> None:
    first = lab.options.first

    def swap() -> None:
        if not lab.set_first(first.other):
            ui.tell(f"{'The computer' if first is Player.X else 'You'} will start the next game.")

    label = "You start" if first is Player.X else "Computer starts"
    button(ui, box, Button(label, swap, "F", name="First move"))
