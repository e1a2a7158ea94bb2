"""Drawing the scene of a search. The window and pictures share it."""

from math import dist
from typing import NamedTuple

from ai.protocols import Reason
from ai.recording.trace import Step
from game.kit.boards import draw_small_board
from game.kit.canvas import Align, Canvas
from game.kit.geometry import Box, Point
from game.kit.theme import Color, Gap, Text, blend
from game.viewer.replay import Node, Replay, Status
from game.viewer.scene import LEAST_EDGE, LEVEL_WIDTH, Scene, Spot
from game.viewer.subject import BoardSubject, TreeSubject

LEVEL_LINE = 15
LINE_SPACING = 1.17  # of labels, as a multiple of their size


class NodeLabel(NamedTuple):
    """A line of small text at a node."""

    text: str
    color: Color


def draw_levels(
    canvas: Canvas, replay: Replay, scene: Scene, left: float, only_names: bool = False
) -> None:
    """The label at the left of each row: whose turn it is, and the depth."""
    theme = canvas.theme
    for level in scene.levels:
        maximizing = replay.root.maximizing == (level % 2 == 0)
        name = "▲ MAX" if maximizing else "▼ MIN"
        color = theme.o if maximizing else theme.x
        lines = [f"depth {level}"]
        if level == scene.top_level > 0:
            name = "Path"
            color = theme.muted
            lines = ["from the", "root"]
        elif level == replay.depth:
            name = "leaves"
            color = theme.muted
        elif isinstance(replay.subject, BoardSubject):
            lines.insert(0, f"{replay.subject.side(maximizing)} moves")
        if scene.frame and not _has_room_for_its_label(scene, level, left):
            continue
        if only_names or scene.row_height < (len(lines) + 1) * LEVEL_LINE + Gap.TIGHT:
            lines = []
        top = scene.middle_of(level) - (len(lines) + 1) * LEVEL_LINE / 2
        row = Box(left + 1, max(top, scene.bounds.y + 1), LEVEL_WIDTH - Gap.TIGHT, LEVEL_LINE)
        canvas.text(name, row, Text.NOTE, color, bold=True)
        for line in lines:
            row = row._replace(y=row.bottom)
            canvas.text(line, row, Text.SMALL, theme.muted)


def _has_room_for_its_label(scene: Scene, level: int, left: float) -> bool:
    """A wide tree reaches the left side. The colour of each node still tells its side."""
    first = min((spot for spot in scene.spots if spot.level == level), key=lambda s: s.box.x)
    has_a_margin = scene.room_of(scene.spots[0]).x >= left + LEVEL_WIDTH - 1
    return has_a_margin or first.box.x - 2 * first.label_size >= left + LEVEL_WIDTH


class Painter:
    def __init__(self, canvas: Canvas, replay: Replay, scene: Scene) -> None:
        self.canvas = canvas
        self.theme = canvas.theme
        self.replay = replay
        self.scene = scene
        self.current = replay.current.path
        self.cuts: list[tuple[Point, Point, float]] = []  # each edge's ends, and the mark's size

    def draw(self) -> None:
        spots = self.scene.spots
        for spot in sorted(spots, key=lambda spot: self.is_lit(spot.node)):  # lit edges on top
            if spot.parent:
                self.edge(spot.parent, spot)
        for spot in spots:
            if spot.stands_for:
                self.stub(spot)
            elif isinstance(self.replay.subject, BoardSubject):
                self.board_node(spot, self.replay.subject)
            else:
                self.tree_node(spot, self.replay.subject)
        for start, end, size in self.cuts:  # last, so that nothing covers them
            self.cut_mark(start, end, size)

    def status(self, node: Node) -> Status:
        return self.replay.status(node)

    def is_expected(self, node: Node) -> bool:
        return self.replay.is_expected(node)

    def is_lit(self, node: Node) -> bool:
        """On the way to the present node, or on the principal variation."""
        return self.is_expected(node) or node.path == self.current[: len(node.path)]

    def side_color(self, node: Node) -> Color:
        return self.theme.o if node.maximizing else self.theme.x

    def edge(self, parent: Spot, spot: Spot) -> None:
        canvas = self.canvas
        theme = self.theme
        status = self.status(spot.node)
        # The edge starts below the parent's labels.
        labels = len(self.notes_below(parent))
        if isinstance(self.replay.subject, BoardSubject):
            labels += 1  # a board's value stands under it
        below = labels * LINE_SPACING * parent.label_size + 4 if labels else 0
        start = parent.box.center[0], parent.box.bottom + below
        end = spot.box.center[0], spot.box.y
        if len(spot.node.path) <= self.scene.top_level:  # the two stand side by side
            start = parent.box.right, parent.box.center[1]
            end = spot.box.x - self.scene.tag_width, spot.box.center[1]
            is_next = spot.node.parent == parent.node  # or else some nodes had no room
            draw = canvas.line if is_next else canvas.dashes
            draw(start, end, self.side_color(parent.node), 3)
        elif status is Status.LEFT_OUT:  # no cut-off, so it has no stroke through it
            canvas.line(start, end, theme.edge)
        elif spot.stands_for or status is Status.WAITING:
            canvas.line(start, end, theme.line)
        elif status is Status.PRUNED:
            canvas.dashes(start, end, theme.line)
            if parent.node.index is not None:  # only the topmost pruned edge is struck through
                self.cuts.append((start, end, max(0.5, min(spot.value_size / 14, 1.5))))
        elif self.is_expected(spot.node):
            canvas.line(start, end, theme.good, 4)
        elif self.is_lit(spot.node):
            canvas.line(start, end, self.side_color(parent.node), 3)
        else:
            canvas.line(start, end, theme.muted, 2)

    def cut_mark(self, start: Point, end: Point, size: float) -> None:
        """Two strokes across the edge, near its lower end. They slant, or they would read as =."""
        length = dist(start, end)
        along_x = (start[0] - end[0]) / length
        along_y = (start[1] - end[1]) / length
        back = min(length * 0.45, 20 * size / max(-along_y, 0.6))
        slant = 3 if along_x >= 0 else -3  # away from the horizontal
        half_x = size * (slant * along_x + 6 * along_y)
        half_y = size * (slant * along_y - 6 * along_x)
        for distance in (back - 2.5 * size, back + 2.5 * size):
            x = end[0] + along_x * distance
            y = end[1] + along_y * distance
            ends = (x - half_x, y - half_y), (x + half_x, y + half_y)
            self.canvas.line(*ends, self.theme.bad, 2 * size)

    def is_faint(self, node: Node) -> bool:
        """The search has not been there."""
        return self.status(node) not in (Status.OPEN, Status.DONE)

    def frame(self, spot: Spot, radius: float, fill: Color, outline: Color) -> None:
        """The colours are those of a node that the search has visited and left."""
        node = spot.node
        theme = self.theme
        width = 1.6
        if self.is_faint(node):
            fill = theme.page
            outline = theme.line
            width = 1
        if self.is_expected(node):
            outline = theme.good
            width = 2.5
        elif node.path == self.current:
            outline = theme.text
            width = 3
        elif self.is_lit(node):
            outline = self.side_color(node)
            width = 2.5
        self.canvas.box(spot.box, fill, radius, outline, width)

    def stub(self, spot: Spot) -> None:
        """One box that stands for several moves."""
        self.canvas.box(spot.box, self.theme.control, 7)
        self.canvas.text(f"+{spot.stands_for:,}", spot.box.inset(2), Text.SMALL, align="center")
        words = ["more"]
        if spot.left_out and spot.parent and self.status(spot.node) is Status.LEFT_OUT:
            by_a_shortcut = self.replay.reason(spot.parent.node.index or 0)
            words = ["ruled", "out"] if by_a_shortcut else ["mirror", "images"]
        self.labels(spot, self.plain_notes(words), 0)

    def board_node(self, spot: Spot, subject: BoardSubject) -> None:
        node = spot.node
        box = spot.box
        faint = self.is_faint(node)
        self.frame(spot, 7, self.theme.panel, self.theme.muted)
        last = node.path[-1] if node.path else 0
        draw_small_board(self.canvas, subject.board(node.state), box.inset(4), last, faint)
        if last:
            corner = Box(box.x - 3, box.y - 14, 18, 12)
            self.canvas.text(
                str(last), corner, Text.TINY, self.theme.muted, backing=self.theme.page
            )
        if not faint:
            row = self.label_row(spot, 0)
            self.canvas.text(self.value(node), row, Text.NOTE, align="center", bold=True)
        self.labels(spot, self.notes(spot), 0 if faint else 1)

    # The nodes of a typed tree.

    def tree_node(self, spot: Spot, subject: TreeSubject) -> None:
        name = subject.game.names[spot.node.state]
        if self.replay.is_leaf(spot.node):
            self.leaf(spot, subject.leaf_text(spot.node.state), name)
        else:
            self.inner_node(spot, name)

    def leaf(self, spot: Spot, text: str, name: str) -> None:
        """One that has been scored is filled, so that the back row can count them."""
        theme = self.theme
        is_scored = not self.is_faint(spot.node)
        fill = theme.text
        if spot.node.path == self.current:
            fill = self.side_color(spot.node.parent or spot.node)
        self.frame(spot, spot.box.height / 7, fill, fill)
        ink = theme.page if is_scored else self.unscored_ink
        self.canvas.text(text, spot.box.inset(0.5), spot.value_size, ink, "center", bold=True)
        if name != text:
            color = theme.bad if self.status(spot.node) is Status.PRUNED else theme.muted
            self.name(spot, NodeLabel(name, color), self.label_row(spot, 0).inset(-1, 0), "center")

    @property
    def unscored_ink(self) -> Color:
        return self.theme.muted

    def inner_node(self, spot: Spot, name: str) -> None:
        node = spot.node
        box = spot.box
        fill = self.theme.panel
        if node.path == self.current:
            fill = blend(fill, self.side_color(node), 0.25)
        self.frame(spot, box.height / 2, fill, self.side_color(node))
        room = box.inset(0.15 * spot.value_size, 0)
        value = self.value(node)
        if self.canvas.measure(value, spot.value_size, bold=True) > room.width:
            value = value.replace(" ", "")
        self.canvas.text(value, room, spot.value_size, align="center", bold=True)
        self.inner_name(spot, name)
        self.labels(spot, self.notes_below(spot), 0)
        if spot.notes_are_beside:
            self.notes_beside(spot)

    def inner_name(self, spot: Spot, name: str) -> None:
        box = spot.box
        note = NodeLabel(name, self.theme.muted)
        slot = self.scene.room_of(spot)
        if not spot.name_is_above:
            width = self.scene.tag_width or box.x - slot.x
            place = box._replace(x=box.x - width, width=width - 0.3 * spot.label_size)
            self.name(spot, note, place, "right")
            return
        height = LINE_SPACING * spot.label_size
        above = Box(slot.x, box.y - height - 1, slot.width, height)
        left, right = above.columns([1, 1], Gap.TIGHT)
        self.name(spot, note, right if spot.name_is_on_the_right else left, "center")

    def name(self, spot: Spot, note: NodeLabel, place: Box, align: Align) -> None:
        """A name that has no room is left out, unless the sentence is about its node."""
        canvas = self.canvas
        if spot.has_room_for_name and self.write_if_it_fits(spot, note, place, align):
            return
        if self.scene.frame is None:
            canvas.text(note.text, place, self.scene.least_size, note.color, align)
        elif self.is_in_the_sentence(spot.node):
            frame = self.scene.frame
            width = canvas.measure(note.text, spot.label_size) + 1
            left = max(frame.x, min(place.center[0] - width / 2, frame.right - width))
            place = place._replace(x=left, width=width)
            canvas.text(note.text, place, spot.label_size, backing=self.theme.page)

    def is_in_the_sentence(self, node: Node) -> bool:
        """Of a leaf: it is being scored, has just returned, or ends the expected line."""
        replay = self.replay
        if node.parent is None or not replay.is_leaf(node) or self.is_faint(node):
            return False
        if replay.at_end:
            return replay.is_expected(node)
        if node.parent.path == self.current:
            return replay.latest_move(node.parent) == node.path[-1]
        return node.path == self.current

    def write_if_it_fits(self, spot: Spot, note: NodeLabel, place: Box, align: Align) -> bool:
        width = self.canvas.measure(note.text, spot.label_size)
        shrunk = spot.label_size * min(1, 0.95 * place.width / max(width, 1))
        for size in (spot.label_size, max(shrunk, self.scene.least_size)):
            if self.canvas.measure(note.text, size) <= place.width:
                self.canvas.text(note.text, place, size, note.color, align)
                return True
        return False

    def notes_beside(self, spot: Spot) -> None:
        notes = self.notes(spot)
        height = LINE_SPACING * spot.label_size
        left = spot.box.right + 0.3 * spot.label_size
        top = spot.box.center[1] - len(notes) * height / 2
        row = Box(left, top, self.scene.room_of(spot).right - left, height)
        for note in notes:
            self.write_if_it_fits(spot, note, row, "left")
            row = row._replace(y=row.bottom)

    def notes_below(self, spot: Spot) -> list[NodeLabel]:
        """Those that stand under a node. A fitted tree may have no room for them."""
        notes = [] if spot.notes_are_beside else self.notes(spot)
        if self.scene.frame is None or not notes:
            return notes
        width = max(self.canvas.measure(note.text, spot.label_size) for note in notes)
        height = len(notes) * LINE_SPACING * spot.label_size + LEAST_EDGE
        fits = width <= spot.slot - 4 and height <= self.scene.row_height - spot.box.height
        return notes if fits else []

    # What the labels say.

    def label_row(self, spot: Spot, row: int) -> Box:
        height = LINE_SPACING * spot.label_size
        left = spot.box.center[0] - spot.slot / 2
        return Box(left + 2, spot.box.bottom + 3 + row * height, spot.slot - 4, height)

    def labels(self, spot: Spot, notes: list[NodeLabel], first_row: int) -> None:
        for row, note in enumerate(notes, first_row):
            place = self.label_row(spot, row)
            self.canvas.text(note.text, place, spot.label_size, note.color, "center")

    def plain_notes(self, lines: list[str]) -> list[NodeLabel]:
        return [NodeLabel(line, self.theme.muted) for line in lines]

    def wrapped(self, spot: Spot, text: str) -> list[NodeLabel]:
        return self.plain_notes(self.canvas.wrap(text, spot.slot - 4, Text.TINY))

    def value(self, node: Node) -> str:
        replay = self.replay
        if known := replay.value(node):
            return replay.subject.label(*known)
        if node.index is not None and self.status(node) is Status.OPEN:
            step = replay.latest_step(node.index)
            if replay.at(step).kind is Step.UPDATE and replay.keeps_v:
                return f"v = {replay.subject.label(replay.best_at(step))}"
        return ""

    def notes(self, spot: Spot) -> list[NodeLabel]:
        """The lines at a node: its window, its size, or why it was not searched."""
        replay = self.replay
        node = spot.node
        status = self.status(node)
        if status is Status.WAITING:
            return self.waiting_notes(spot)
        if node.index is None:
            if node.parent is None or node.parent.index is None:  # only the topmost has a note
                return []
            if status is Status.PRUNED:
                return [NodeLabel("pruned", self.theme.bad)]
            return self.plain_notes(["left out"])
        if replay.is_leaf(node):
            return []
        if replay.at(replay.first_step_of(node.index)).kind == Step.SETTLE:
            by_the_table = replay.reason(node.index) is Reason.TABLE
            return self.plain_notes(["table" if by_the_table else "shortcut"])
        if not spot.children and status is Status.DONE:
            return self.wrapped(spot, f"{replay.nodes_below(node.index):,} nodes")
        if not replay.pruning:
            return []
        alpha, beta = map(replay.subject.label, replay.window(node.index))
        if status is Status.OPEN or node.path == self.current:
            return [NodeLabel(f"α {alpha}", self.theme.o), NodeLabel(f"β {beta}", self.theme.x)]
        return self.plain_notes([f"α {alpha}", f"β {beta}"])

    def waiting_notes(self, spot: Spot) -> list[NodeLabel]:
        subject = self.replay.subject
        if isinstance(subject, BoardSubject):
            return self.plain_notes(["not yet"])
        if spot.children or self.replay.is_leaf(spot.node):
            return []
        return self.wrapped(spot, f"{subject.game.size_below(spot.node.state):,} below")


class UnsolvedPainter(Painter):
    """The tree before any search, as an exam paper shows it."""

    def status(self, node: Node) -> Status:
        return Status.WAITING

    def is_expected(self, node: Node) -> bool:
        return False

    def is_lit(self, node: Node) -> bool:
        return False

    def frame(self, spot: Spot, radius: float, fill: Color, outline: Color) -> None:
        self.canvas.box(spot.box, self.theme.page, radius, self.theme.text, 1.2)

    @property
    def unscored_ink(self) -> Color:
        return self.theme.text

    def value(self, node: Node) -> str:
        return ""

    def notes(self, spot: Spot) -> list[NodeLabel]:
        return []
