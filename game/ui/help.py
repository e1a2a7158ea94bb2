"""The help screen: the keys, and the terms."""

from collections.abc import Sequence
from functools import partial

from game.ui.glossary import TERMS
from game.ui.kit.geometry import Box
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Button, buttons

KEYS = {
    "Play": (
        ("1 – 9", "play that square"),
        ("Number pad", "play by its layout"),
        ("Arrows, Enter", "choose, and play"),
        ("12, Enter", "square 12, past 3×3"),
        ("N", "new game"),
        ("U, R", "undo, redo"),
        ("H", "hint; again for more"),
        ("V", "review the game"),
        ("M", "make O move now"),
        ("P", "pruning on or off"),
        ("L", "level"),
        ("−, +", "depth"),
        ("F", "who moves first"),
        ("B", "board size"),
        ("O", "overlay"),
        ("S", "watch O's search"),
        ("Ctrl+C, V", "copy, paste a board"),
    ),
    "Search and Trees": (
        ("←, →", "step back, forward"),
        ("↓", "step over a subtree"),
        ("C", "next cut-off"),
        ("Space, S", "play, speed"),
        ("Home, End", "start, finish"),
        ("I, O, F", "zoom in, out, fit"),
        ("Shift+arrows", "pan (or drag)"),
        ("N", "walk the nodes"),
        ("Arrows, Enter", "then move, open"),
        ("P", "pruning on or off"),
        ("−, +", "depth"),
        ("Q", "predict the cut-offs"),
        ("E", "save a picture"),
        ("Enter", "type a tree"),
        ("X, R", "example, random"),
        ("G, W", "best, worst first"),
        ("Ctrl+V", "paste a tree"),
    ),
    "Everywhere": (
        ("F1", "this help"),
        ("F2", "Play"),
        ("F3", "Search"),
        ("F4", "Compare"),
        ("F5", "Trees"),
        ("T", "light or dark"),
        ("F11", "full screen"),
        ("Tab", "next control"),
        ("Shift+Tab", "the one before"),
        ("Enter, Space", "use the control"),
        ("Esc", "leave or close"),
        ("Ctrl+Q", "quit"),
    ),
}


class Help:
    def __init__(self, extras: Sequence[Button]) -> None:
        self.extras = extras  # commands that are too rare for a button on the screen
        self.page = "Keys"

    def draw(self, ui: Ui) -> None:
        room = ui.begin_dialog(920, 600)
        head, room = room.cut_top(34, 12)
        foot, room = room.cut_bottom(36, 12)
        pages, title = head.cut_right(220, 12)
        ui.canvas.text("You are X. Make a line before the computer does.", title, 19, bold=True)
        specs = [
            Button(page, partial(setattr, self, "page", page), key, self.page == page)
            for page, key in (("Keys", "←"), ("Terms", "→"))
        ]
        buttons(ui, pages, specs, even=True)
        if self.page == "Keys":
            for column, (name, keys) in zip(room.columns([1, 1, 1], 22), KEYS.items(), strict=True):
                heading, rest = column.cut_top(30)
                ui.canvas.text(name, heading, 15, ui.theme.o, bold=True)
                _pairs(ui, rest._replace(height=25.5 * len(keys)), keys, 120)
        else:
            _pairs(ui, room, [(term, meaning) for term, _, meaning in TERMS], 114)

        def close_and(extra: Button) -> None:
            ui.close_dialog()
            if extra.action:
                extra.action()

        extras = [extra._replace(action=partial(close_and, extra)) for extra in self.extras]
        buttons(ui, foot, [*extras, Button("Close", ui.close_dialog, "Esc")], even=True)
        ui.shortcuts["F1"] = ui.close_dialog


def _pairs(ui: Ui, box: Box, pairs: Sequence[tuple[str, str]], name_width: float) -> None:
    for row, (name, meaning) in zip(box.rows([1] * len(pairs)), pairs, strict=True):
        left, right = row.cut_left(name_width, 4)
        ui.canvas.text(name, left, 14, bold=True)
        ui.canvas.text(meaning, right, 14, ui.theme.muted)
