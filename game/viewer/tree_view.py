"""The picture of a replay in the window: zooming, panning, and opening branches by a click."""

from collections.abc import Callable
from functools import partial
from math import dist

from game.kit.geometry import Box, Point
from game.kit.keymap import Key
from game.kit.ui import Control, Ui
from game.kit.widgets import Button, button
from game.viewer.arranging import arrange
from game.viewer.folded import Unfolded
from game.viewer.painting import Painter, draw_levels
from game.viewer.pseudocode import own_bound
from game.viewer.replay import Node, Replay
from game.viewer.scene import Scene, Spot

ZOOM_STEP = 1.25
MOST_ZOOM = 6
PAN_STEP = 80
CLICK_DISTANCE = 5  # a press that moves further is a drag
MARGIN = 90  # that is kept around the present node, when the view follows it
BADGE = 18
LEAST_SCALE = 0.8
PAN_KEYS = {"Shift+←": (-1, 0), "Shift+→": (1, 0), "Shift+↑": (0, -1), "Shift+↓": (0, 1)}


class TreeView:
    def __init__(self, ui: Ui, on_click: Callable[[Node], None] | None = None) -> None:
        self.ui = ui
        self.on_click = on_click
        self.zoom = 1.0  # 1 fits the tree to the room
        self.scroll: Point = (0, 0)  # how much of the zoomed picture is off the left and the top
        self.unfolded = Unfolded()
        self.clicked: Node | None = None  # until the next step
        self.pressed_at: Point | None = None  # until the press has become a drag
        self.dragged_from: Point = (0, 0)
        # As last drawn.
        self.step = -1
        self.room = ui.screen
        self.scene = Scene(0, 0, 0)
        self.is_whole = False
        self.origin: Point = (0, 0)
        self.scale = 1.0

    # Zooming and panning.

    def zoom_by(self, factor: float, point: Point | None = None) -> None:
        """What is at the point stays there. By key, that is the middle of the room."""
        x, y = point or self.room.center
        x -= self.room.x
        y -= self.room.y
        zoom = max(1, min(self.zoom * factor, MOST_ZOOM))
        growth = zoom / self.zoom
        self.zoom = zoom
        self.scroll_to((self.scroll[0] + x) * growth - x, (self.scroll[1] + y) * growth - y)

    def pan(self, across: float, down: float) -> None:
        self.scroll_to(self.scroll[0] + across, self.scroll[1] + down)

    def scroll_to(self, left: float, top: float) -> None:
        hidden = self.zoom - 1
        left = max(0, min(left, self.room.width * hidden))
        top = max(0, min(top, self.room.height * hidden))
        self.scroll = left, top

    def fit(self) -> None:
        self.zoom = 1
        self.scroll = 0, 0

    def fold(self) -> None:
        self.unfolded = Unfolded()

    def on_screen(self, spot: Spot) -> Box:
        box = self.scene.room_of(spot)
        x = self.origin[0] + box.x * self.scale
        y = self.origin[1] + box.y * self.scale
        return Box(x, y, box.width * self.scale, box.height * self.scale)

    def bring_into_view(self, spot: Spot) -> None:
        x, y = self.on_screen(spot).center
        reach = max(spot.box.width, self.scene.room_of(spot).height) * self.scale / 2 + MARGIN
        inner = self.room.inset(min(reach, self.room.width / 2), min(reach, self.room.height / 2))
        self.pan(x - max(inner.x, min(x, inner.right)), y - max(inner.y, min(y, inner.bottom)))

    # The mouse.

    def press(self, point: Point) -> None:
        self.pressed_at = point
        self.dragged_from = point

    def drag(self, point: Point) -> None:
        if self.pressed_at and dist(point, self.pressed_at) < CLICK_DISTANCE:
            return
        self.pressed_at = None
        self.pan(self.dragged_from[0] - point[0], self.dragged_from[1] - point[1])
        self.dragged_from = point

    def release(self, replay: Replay) -> None:
        if self.pressed_at is None:
            return
        x, y = self.pressed_at
        self.pressed_at = None
        where = (x - self.origin[0]) / self.scale, (y - self.origin[1]) / self.scale
        for spot in self.scene.spots:
            if spot.box.holds(where) and not spot.left_out:
                self.click(replay, spot)

    def click(self, replay: Replay, spot: Spot) -> None:
        """A closed node opens. One that was opened closes, but the present node stays in view."""
        path = spot.node.path
        if spot.stands_for:
            self.unfolded.revealed.add(path)
            return
        self.clicked = spot.node
        if path in self.unfolded.opened:
            self.unfolded.close(path)
        elif not (self.is_whole or replay.is_leaf(spot.node)):
            self.unfolded.opened.add(path)
        if self.on_click:
            self.on_click(spot.node)

    # Drawing.

    def menu_items(self) -> list[Button]:
        zoom_in = partial(self.zoom_by, ZOOM_STEP) if self.zoom < MOST_ZOOM else None
        zoom_out = partial(self.zoom_by, 1 / ZOOM_STEP) if self.zoom > 1 else None
        items = [
            Button("Zoom in", zoom_in, Key.ZOOM_IN, tip="Or turn the wheel, and drag to move."),
            Button("Zoom out", zoom_out, Key.ZOOM_OUT),
            Button("Fit the tree", self.fit, Key.FIT),
        ]
        if not self.is_whole:
            items.append(Button("Close opened branches", self.fold if self.unfolded else None))
        return items

    def lay_out(self, replay: Replay) -> None:
        arranged = partial(arrange, replay, self.room, self.ui.canvas.scale, self.zoom)
        arrangement = arranged(self.unfolded)
        # Branches that were opened at an earlier step close, if they would make this one too small.
        if replay.step != self.step and arrangement.scale < LEAST_SCALE and self.unfolded:
            self.fold()
            arrangement = arranged(self.unfolded)
        self.scene, self.scale, self.is_whole = arrangement
        self.pan(0, 0)  # the room may have shrunk
        self.find_origin()
        if replay.step != self.step:
            self.step = replay.step
            self.clicked = None
            if spot := self.scene.spot_at(replay.current.path):
                self.bring_into_view(spot)
                self.find_origin()

    def find_origin(self) -> None:
        """A scene that is narrower than the zoomed picture stands in its middle."""
        bounds = self.scene.bounds
        middle = self.room.x - self.scroll[0] + self.room.width * self.zoom / 2
        top = self.room.y - self.scroll[1]
        self.origin = middle - bounds.center[0] * self.scale, top - bounds.y * self.scale

    def draw(self, room: Box, replay: Replay) -> None:
        ui = self.ui
        self.room = room
        self.lay_out(replay)
        control = Control("Tree", room, in_tab_order=False, on_press=self.press, on_drag=self.drag)
        control.on_release = partial(self.release, replay)
        control.on_wheel = lambda turns: self.zoom_by(ZOOM_STEP**turns, ui.pointer)
        ui.add(control)
        for key, (across, down) in PAN_KEYS.items():
            ui.shortcuts[key] = partial(self.pan, across * PAN_STEP, down * PAN_STEP)

        with ui.canvas.clipped(room.inset(-4)), ui.canvas.zoomed(self.origin, self.scale):
            left = (room.x - self.scroll[0] - self.origin[0]) / self.scale
            draw_levels(ui.canvas, replay, self.scene, left)
            Painter(ui.canvas, replay, self.scene).draw()
            if replay.pruning:
                self.mark_ancestors(replay)
        if self.zoom > 1:
            place = room.cut_top(30)[0].cut_right(110)[0]
            button(ui, place, Button("Fit the tree", self.fit, Key.FIT, name="Fit"))

    def mark_ancestors(self, replay: Replay) -> None:
        """A badge on the node that set the present α, and one on the node that set β."""
        canvas = self.ui.canvas
        theme = self.ui.theme
        for maximizing, color in ((True, theme.o), (False, theme.x)):
            source = replay.source_of(replay.current, maximizing)
            if source and (spot := self.scene.spot_at(source.path[:-1])):
                side = min(BADGE, 0.7 * spot.box.height)
                x = (
                    spot.box.x + side / 2
                    if spot.name_is_on_the_right
                    else spot.box.right - side / 2
                )
                badge = Box.around((x, spot.box.y - side / 4), side, side)
                canvas.box(badge, color, side / 2)
                canvas.text(own_bound(maximizing), badge, 0.75 * side, theme.page, "center", True)
