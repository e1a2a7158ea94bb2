"""The picture of the tree: what is opened, and the camera on it."""

from collections.abc import Callable
from functools import partial
from math import dist

from game.replay.replay import Node, Path, Replay
from game.replay.subject import TreeSubject
from game.ui.kit.geometry import Box, Point
from game.ui.kit.ui import Control, Ui
from game.ui.viewer.painting import LEVEL_WIDTH, Painter, draw_level
from game.ui.viewer.scene import TOP, Scene, Spot, path_scene, whole_scene

NAME = "Tree"
LEAST_ZOOM, MOST_ZOOM = 0.3, 3.0
LEGIBLE_ZOOM = 0.75  # a tree is drawn whole if it fits at this zoom
WHOLE_NODES = 150  # a larger tree never does
PANS = {"Shift+←": (80, 0), "Shift+→": (-80, 0), "Shift+↑": (0, 80), "Shift+↓": (0, -80)}


class TreeView:
    def __init__(self, ui: Ui, replay: Replay, on_leaf: Callable[[Node], None] | None) -> None:
        self.ui = ui
        self.replay = replay
        self.on_leaf = on_leaf
        self.focus: Path = ()  # the end of the opened path, and the keyboard's place
        self.focus_opened = True
        self.folded: set[Path] = set()  # in a tree that is drawn whole
        self.whole = False
        self.room = Box(0, 0, 600, 400)
        self.scene = path_scene(replay, (), True, self.room.width)
        self.chosen_zoom: float | None = None
        self.zoom = 1.0
        self.pan: Point = (0, 0)  # of the scene's origin, from the top middle of the room
        self.heading_for: Point = (0, 0)
        self.reveal: Path | None = None  # a node that the camera must bring into view
        self.followed_step = -1
        self.pressed_at: Point | None = None  # until the press turns into a drag
        self.dragged_to: Point = (0, 0)

    # What is shown.

    def follow(self) -> None:
        """Each new step opens the path to its node."""
        replay = self.replay
        if replay.step != self.followed_step:
            self.followed_step = replay.step
            self.reveal = replay.current.path
            self.focus, self.focus_opened = replay.expected_line or self.reveal, True
            self.folded -= {self.reveal[:end] for end in range(len(self.reveal) + 1)}

    def lay_out(self) -> None:
        replay, room, subject = self.replay, self.room, self.replay.subject
        self.whole, fitting = False, 1.0
        if isinstance(subject, TreeSubject) and len(subject.game) <= WHOLE_NODES:
            fitting = self.fitting_zoom(whole_scene(replay, subject, (), *room[2:]))
            self.whole = fitting >= LEGIBLE_ZOOM
            if self.whole:
                self.scene = whole_scene(replay, subject, self.folded, *room[2:])
        self.zoom = self.chosen_zoom or (fitting if self.whole else 1)
        if not self.whole:
            width = room.width / min(self.zoom, 1)
            self.scene = path_scene(replay, self.focus, self.focus_opened, width)

    def fitting_zoom(self, scene: Scene) -> float:
        bounds = scene.bounds
        return min(1, self.room.width / bounds.width, self.room.height / bounds.height)

    def activate(self, spot: Spot) -> None:
        path = spot.node.path
        self.focus, self.reveal = path, path
        if self.replay.is_leaf(spot.node) and not spot.stands_for and self.on_leaf:
            self.on_leaf(spot.node)
        elif self.whole:
            self.folded ^= {path}
        self.focus_opened = not (spot.opened or spot.stands_for)

    def key(self, key: str) -> bool:
        spot = self.scene.spot_at(self.focus) or self.scene.spots[0]
        node = spot.node
        if key in ("Enter", "Space"):
            self.activate(spot)
            return True
        if key == "↑":
            self.focus, self.focus_opened = node.path[:-1], True
        elif key == "↓" and not self.replay.is_leaf(node):
            self.folded.discard(node.path)
            self.focus = (*node.path, next(iter(self.replay.branches_of(node))))
        elif key in ("←", "→") and node.parent:
            moves = list(self.replay.branches_of(node.parent))
            place = moves.index(node.path[-1]) + (1 if key == "→" else -1)
            self.focus = (*node.parent.path, moves[place % len(moves)])
        self.reveal = self.focus
        return key in ("←", "→", "↑", "↓")

    def walk(self) -> None:
        self.ui.focus, self.reveal = NAME, self.focus

    # The camera.

    def origin(self) -> Point:
        return self.room.center[0] + self.pan[0], self.room.y + TOP * self.zoom + self.pan[1]

    def in_scene(self, point: Point) -> Point:
        x, y = self.origin()
        return (point[0] - x) / self.zoom, (point[1] - y) / self.zoom

    def shift(self, across: float, down: float) -> None:
        bounds, zoom = self.scene.bounds, self.zoom
        reach = bounds.right * zoom + self.room.width / 2 - 60  # some of it always stays in view
        x = max(-reach, min(self.pan[0] + across, reach))
        y = max(60 - bounds.height * zoom, min(self.pan[1] + down, self.room.height - 60))
        self.pan = self.heading_for = x, y

    def zoom_by(self, factor: float, about: Point | None = None) -> None:
        about = about or (self.room.center[0], self.room.y + self.room.height / 3)
        x, y = self.in_scene(about)
        self.chosen_zoom = self.zoom = max(LEAST_ZOOM, min(self.zoom * factor, MOST_ZOOM))
        origin = self.origin()
        self.shift(about[0] - x * self.zoom - origin[0], about[1] - y * self.zoom - origin[1])

    def fit(self) -> None:
        """Everything in view; a second time, back to the usual size."""
        fitting = max(LEAST_ZOOM, self.fitting_zoom(self.scene))
        self.chosen_zoom = None if self.chosen_zoom else fitting
        self.pan = self.heading_for = (0, 0)
        self.reveal = self.focus

    def aim(self) -> None:
        """Move as little as shows the node, with its parent and children if there is room."""
        spot = None if self.reveal is None else self.scene.spot_at(self.reveal)
        self.reveal = None
        if spot:
            zoom, room, rows = self.zoom, self.room, self.scene.row_height
            own = self.scene.room_of(spot)
            x, y = self.heading_for
            y = max(y, room.height - (self.scene.bounds.height + 2) * zoom)
            spans = (own.y - rows, own.bottom), (own.y, own.bottom + rows * spot.opened)
            for top, bottom in (*spans, (own.y, own.bottom)):
                y = max(min(y, room.height - (bottom + TOP + 2) * zoom), -top * zoom)
            if self.scene.bounds.width * zoom <= room.width + 1:
                x = 0
            x = max(min(x, room.width / 2 - own.right * zoom), -room.width / 2 - own.x * zoom)
            self.heading_for = x, min(y, 0)
        (x, y), (to_x, to_y) = self.pan, self.heading_for
        moving = dist(self.pan, self.heading_for) > 1
        self.pan = (x + (to_x - x) * 0.3, y + (to_y - y) * 0.3) if moving else self.heading_for
        self.ui.animating |= moving

    # The mouse.

    def press(self, point: Point) -> None:
        self.pressed_at = self.dragged_to = point

    def drag(self, point: Point) -> None:
        if self.pressed_at is None or dist(self.pressed_at, point) > 5:
            self.shift(point[0] - self.dragged_to[0], point[1] - self.dragged_to[1])
            self.pressed_at, self.dragged_to = None, point

    def release(self, point: Point) -> None:
        where = self.in_scene(point)
        spot = next((spot for spot in self.scene.spots if spot.box.inset(-1).holds(where)), None)
        if spot and self.pressed_at:
            self.activate(spot)

    def draw(self, box: Box) -> None:
        ui, canvas = self.ui, self.ui.canvas
        levels, self.room = box.cut_left(LEVEL_WIDTH, 4)
        self.follow()
        self.lay_out()
        self.aim()
        control = Control(NAME, self.room, on_key=self.key, on_press=self.press)
        control.on_drag, control.on_release = self.drag, self.release
        control.on_wheel = lambda point, notches: self.zoom_by(1.15**notches, point)
        ui.add(control)
        ui.shortcuts |= {key: partial(self.shift, *way) for key, way in PANS.items()}

        scene, zoom = self.scene, self.zoom
        visible = Box(
            *self.in_scene(self.room[:2]), self.room.width / zoom, self.room.height / zoom
        )
        with canvas.window_on(self.room, self.origin(), zoom):
            Painter(canvas, self.replay, scene).draw(visible)
            if ui.focus == NAME and (spot := scene.spot_at(self.focus)):
                canvas.box(spot.box.inset(-3), None, 9, ui.theme.text, 2.5)
        stride = 1 if scene.row_height * zoom >= 48 else 3
        for level in range(0, scene.levels, stride):
            middle = self.origin()[1] + scene.middle_of(level) * zoom
            if levels.y + 14 <= middle <= levels.bottom - 22:
                draw_level(canvas, self.replay, level, levels.x, middle)
