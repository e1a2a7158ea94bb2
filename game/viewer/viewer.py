"""The viewer that both the Search tab and the Trees tab hold."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.kit.geometry import Box, Point
from game.kit.keymap import Key
from game.kit.theme import Gap, Text
from game.kit.ui import Control, Ui
from game.kit.widgets import Button, buttons, slider
from game.viewer.narration import narrate, where_from
from game.viewer.number_line import draw_number_line
from game.viewer.painting import LEVEL_WIDTH, Painter, draw_code, draw_levels
from game.viewer.pseudocode import own_bound
from game.viewer.replay import Node, Path, Replay
from game.viewer.scene import Scene, is_small, path_scene, whole_scene
from game.words import number

STEP_SECONDS = 0.8  # while it runs by itself
LEGIBLE_ZOOM = 0.72  # a tree is drawn whole if it fits at this zoom

Save = Callable[[Replay], None]  # asks where to save it


class Panes(NamedTuple):
    main: Box  # for the tab's own controls, above the tree
    side: Box
    sentence: Box
    transport: Box


def lay_out(room: Box) -> Panes:
    side, room = room.cut_right(236, Gap.NORMAL)
    transport, room = room.cut_bottom(36, Gap.NORMAL)
    sentence, main = room.cut_bottom(66, Gap.NORMAL)
    return Panes(main, side, sentence, transport)


def _zoom_to_fit(scene: Scene, room: Box) -> float:
    return min(1, room.width / scene.bounds.width, room.height / scene.bounds.height)


class Viewer:
    def __init__(
        self, ui: Ui, replay: Replay, save: Save, on_click: Callable[[Node], None] | None = None
    ) -> None:
        self.ui = ui
        self.replay = replay
        self.save = save
        self.on_click = on_click
        self.clicked: Path | None = None  # it is open in place of the present node, until a step
        self.next_step_at: float | None = None  # while it runs by itself
        self.last_words = ""  # if set, they take the place of the last step's sentence
        # As last drawn.
        self.scene = path_scene(replay, ui.screen)
        self.origin: Point = (0, 0)
        self.zoom = 1.0

    def update(self) -> bool:
        if self.next_step_at is None or self.ui.now < self.next_step_at:
            return False
        self.run()
        return True

    def run(self) -> None:
        """Take a step, and plan the next."""
        self.go_to(0 if self.replay.at_end else self.replay.step + 1)
        if not self.replay.at_end:
            self.next_step_at = self.ui.now + STEP_SECONDS

    def pause(self) -> None:
        self.next_step_at = None

    def go_to(self, step: int) -> None:
        self.pause()
        self.replay.go_to(step)
        self.clicked = None

    def click(self, point: Point) -> None:
        """A closed node opens, and an open one closes."""
        where = (point[0] - self.origin[0]) / self.zoom, (point[1] - self.origin[1]) / self.zoom
        for spot in self.scene.spots:
            if spot.box.holds(where) and not spot.left_out:
                path = spot.node.path
                is_last_open = spot.opened and len(path) == self.scene.levels[-1] - 1
                self.clicked = path[:-1] if is_last_open else path
                self.pause()
                if self.on_click and not spot.stands_for:
                    self.on_click(spot.node)

    def menu_items(self) -> list[Button]:
        replay = self.replay
        step_over = None if replay.at_end else partial(self.go_to, replay.after_subtree)
        return [
            Button("Step over a subtree", step_over, Key.DOWN),
            Button("Save picture or slides", partial(self.save, replay.copy()), Key.SAVE),
        ]

    def draw_tree(self, box: Box) -> None:
        """Whole if that can be read, and otherwise one path."""
        canvas, replay = self.ui.canvas, self.replay
        levels, room = box.cut_left(LEVEL_WIDTH, Gap.TIGHT)
        scene = whole_scene(replay, room.width, room.height) if is_small(replay) else None
        if scene is None or _zoom_to_fit(scene, room) < LEGIBLE_ZOOM:
            scene = path_scene(replay, room, self.clicked)
        self.scene, self.zoom = scene, _zoom_to_fit(scene, room)
        self.origin = room.center[0], room.y - scene.bounds.y * self.zoom
        self.ui.add(Control("Tree", box, on_press=self.click, in_tab_order=False))
        with canvas.zoomed(self.origin, self.zoom):
            Painter(canvas, replay, scene).draw()
            draw_levels(canvas, replay, scene, (levels.x - self.origin[0]) / self.zoom)
            if replay.pruning:
                self.mark_ancestors()

    def mark_ancestors(self) -> None:
        """A badge on the node that set the present α, and one on the node that set β."""
        canvas, theme, replay = self.ui.canvas, self.ui.theme, self.replay
        for maximizing, color in ((True, theme.o), (False, theme.x)):
            source = replay.source_of(replay.current, maximizing)
            if source and (spot := self.scene.spot_at(source.path[:-1])):
                badge = Box.around((spot.box.right - 6, spot.box.y - 4), 18, 18)
                canvas.box(badge, color, 9)
                canvas.text(own_bound(maximizing), badge, Text.NOTE, theme.page, "center", True)

    def draw(self, panes: Panes, tree: Box, own_buttons: Sequence[Button] = ()) -> Box:
        """The tab's own buttons stand beside Step. Returns the spare room of the side panel."""
        canvas = self.ui.canvas
        self.draw_tree(tree)
        text = narrate(self.replay)
        if self.last_words and self.replay.at_end:
            text = self.last_words
        # So that no line ends inside "α = 2".
        text = text.replace(" = ", "\u00a0=\u00a0")
        self.ui.message(text, canvas.card(panes.sentence).inset(0, -7), Text.LEAD)
        self.draw_transport(panes.transport, own_buttons)
        side = canvas.card(panes.side).inset(-4, 0)
        if self.replay.pruning:
            window, side = side.cut_top(146, Gap.NORMAL)
            self.draw_window(window)
        counts, side = draw_code(canvas, side, self.replay).cut_bottom(40, Gap.CLOSE)
        figures = {"Nodes visited": self.replay.visited, "Cut-offs": self.replay.cutoffs}
        for row, (name, figure) in zip(counts.rows([1, 1]), figures.items(), strict=True):
            canvas.text(name, row, Text.BODY, canvas.theme.muted)
            canvas.text(f"{figure:,}", row, Text.BODY, align="right", bold=True)
        return side

    def draw_window(self, box: Box) -> None:
        """α and β of the present node, and where each came from."""
        canvas, theme, replay = self.ui.canvas, self.ui.theme, self.replay
        node, subject = replay.current, replay.subject
        alpha, beta = replay.window(node.index or 0)
        title, line, _, alpha_row, beta_row = box.rows([26, 80, 4, 18, 18])
        canvas.text("α and β at this node", title, Text.LEAD, bold=True)
        # A quick win and a slow one have the same words, so only their numbers tell them apart.
        are_alike = alpha != beta and subject.label(alpha) == subject.label(beta)
        draw_number_line(canvas, line, alpha, beta, label=number if are_alike else subject.label)
        canvas.text(where_from(replay, True), alpha_row, Text.NOTE, theme.o)
        canvas.text(where_from(replay, False), beta_row, Text.NOTE, theme.x)

    def draw_transport(self, box: Box, own_buttons: Sequence[Button]) -> None:
        ui, replay = self.ui, self.replay
        step, cut = replay.step, replay.next_cut
        forward = None if replay.at_end else partial(self.go_to, step + 1)
        run = Button("Run", self.run) if self.next_step_at is None else Button("Stop", self.pause)
        specs = [
            Button("Back", partial(self.go_to, step - 1) if step else None, Key.BACK),
            Button("Step", forward, Key.FORWARD, primary=True),
            Button("Next cut-off", None if cut is None else partial(self.go_to, cut), Key.NEXT_CUT),
            run._replace(key=Key.RUN, name="Run or stop"),
            *own_buttons,
        ]
        row, track = box.cut_left(380 + 130 * len(own_buttons), Gap.NORMAL)
        buttons(ui, row, specs)
        ui.shortcuts[Key.START] = partial(self.go_to, 0)
        ui.shortcuts[Key.END] = partial(self.go_to, replay.last_step)

        def scrub(share: float) -> None:
            self.go_to(round(share * replay.last_step))

        slider(ui, track, "Scrub", step / max(replay.last_step, 1), scrub)
