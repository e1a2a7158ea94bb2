"""A search that is too large to draw whole: the way to the present node, and what was opened."""

from dataclasses import dataclass, field

from game.kit.geometry import Box
from game.viewer.replay import Node, Path, Replay
from game.viewer.scene import (
    EDGE,
    LEVEL_WIDTH,
    TOP,
    Scene,
    Spot,
    add_children,
    empty_scene,
    name_width,
)
from game.viewer.subject import BoardSubject

MOST_BOARD = 120
BOARD_GAP = 8
LEAST_ROWS = 3
LEAST_PLACES = 5  # in a row: a page of children needs room for a stub on each side
USUAL_PLACES = 9  # the picture is not enlarged so far that fewer fit in a row
MOST_SPREAD = 1.7  # a short row's slots grow to this many times their usual width
MOST_GROWTH = 2
LINK = 22  # the length of an edge between two nodes in the top row


@dataclass
class Unfolded:
    """What the user has asked to see, besides the way to the present node."""

    opened: set[Path] = field(default_factory=set)  # nodes, whose children are drawn
    revealed: set[Path] = field(default_factory=set)  # nodes that a stub stood for

    def __bool__(self) -> bool:
        return bool(self.opened or self.revealed)

    def close(self, path: Path) -> None:
        """And all that is below it."""
        self.opened = {each for each in self.opened if each[: len(path)] != path}
        self.revealed = {each for each in self.revealed if each[:-1][: len(path)] != path}


@dataclass
class Family:
    """Neighbours in a row, which are moved together."""

    spots: list[Spot]
    left: float


class FoldedTree:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        subject = replay.subject
        tightest, node_width = empty_scene(replay, 2, 0, MOST_BOARD)
        self.least_row = tightest.row_height
        if isinstance(subject, BoardSubject):
            self.gap: float = BOARD_GAP
        else:
            self.gap = max(tightest.tag_width, name_width(subject.longest_name) - node_width)
        self.least_slot = node_width + self.gap

    def growth(self, room: Box) -> float:
        """How much the whole picture can be enlarged, and still hold its usual rows."""
        rows = min(LEAST_ROWS, self.replay.depth + 1)
        by_height = room.height / (rows * self.least_row - EDGE + TOP)
        by_width = room.width / (USUAL_PLACES * self.least_slot + LEVEL_WIDTH)
        return max(1, min(by_height, by_width, MOST_GROWTH))

    def scene(self, room: Box, unfolded: Unfolded | None = None) -> Scene:
        """The part of the way that has no rows of its own runs along the top row."""
        replay = self.replay
        unfolded = unfolded or Unfolded()
        rows = max(LEAST_ROWS, int((room.height + EDGE - TOP) / self.least_row))
        way = self._way(rows)
        scene, node_width = empty_scene(
            replay, min(rows, replay.depth + 1), room.height, MOST_BOARD
        )
        opened = {node.path for node in way if not replay.is_leaf(node)}
        scene.top_level = max(0, len(opened) + 1 - rows)
        # What the user has opened needs rows of its own, from where it leaves the way.
        for path in [*unfolded.opened, *(each[:-1] for each in unfolded.revealed)]:
            ancestors = {path[:length] for length in range(len(path) + 1)}
            on_the_way = [each for each in way if each.path in ancestors]
            scene.top_level = min(scene.top_level, len(on_the_way) - 1)
            opened |= ancestors

        width = room.width - LEVEL_WIDTH - scene.tag_width
        parents = [self._place_top_row(scene, way, width, node_width)]
        wanted = {way[-1].path, *opened, *unfolded.revealed}
        wanted.add(replay.principal_variation[: len(way)])
        while parents := [spot for spot in parents if spot.node.path in opened]:
            parents = self._place_children(scene, parents, wanted, width, node_width)
        return scene

    def _way(self, rows: int) -> list[Node]:
        """From the root to the present node or, at the end, along the principal variation."""
        replay = self.replay
        way = [replay.root]
        for move in replay.principal_variation[: rows - 2] or replay.current.path:
            way.append(replay.child(way[-1], move, replay.branches_of(way[-1]).get(move)))
        return way

    def _place_top_row(
        self, scene: Scene, way: list[Node], width: float, node_width: float
    ) -> Spot:
        """Returns its last spot. If they do not all fit, those just after the root are left out."""
        nodes = way[: scene.top_level + 1]
        slot = node_width + self.gap + LINK
        places = max(2, int(width / slot))
        if len(nodes) > places:
            nodes = [nodes[0], *nodes[-(places - 1) :]]
        parent = None
        for count, node in enumerate(nodes):
            spot = Spot(node, parent)
            if parent:
                parent.children.append(spot)
            scene.place(spot, (count - (len(nodes) - 1) / 2) * slot, slot, node_width)
            parent = spot
        return scene.spots[-1]

    def _place_children(
        self, scene: Scene, parents: list[Spot], wanted: set[Path], width: float, node_width: float
    ) -> list[Spot]:
        """One row. Returns its nodes."""
        # The families of a row share its places, so that opening one shrinks the picture little.
        places = max(LEAST_PLACES, int(width / self.least_slot / len(parents)))
        for parent in parents:
            path = parent.node.path
            moves = [each[-1] for each in wanted if each and each[:-1] == path]
            is_busy = path == self.replay.current.path and not self.replay.at_end
            if is_busy or not moves:
                moves.append(self.replay.latest_move(parent.node))
            add_children(self.replay, parent, moves, places)
        row = [child for parent in parents for child in parent.children]
        if not row:
            return []
        widest = MOST_SPREAD * (node_width + self.gap)
        slot = max(self.least_slot, min(widest, width / len(row)))
        for family in _side_by_side(parents, slot, max(width, slot * len(row))):
            for count, spot in enumerate(family.spots):
                middle = family.left + (count + 0.5) * slot
                scene.place(spot, middle, slot, min(node_width, slot - self.gap))
        return [spot for spot in row if not spot.stands_for]


def _side_by_side(parents: list[Spot], slot: float, width: float) -> list[Family]:
    """Each family goes as near below its parent as its neighbours and the sides allow."""
    families = []
    free_from = -width / 2
    for parent in parents:
        needed = slot * len(parent.children)
        left = max(free_from, parent.box.center[0] - needed / 2)
        families.append(Family(parent.children, left))
        free_from = left + needed
    free_to = width / 2
    for family in reversed(families):  # push back those that stick out on the right
        family.left = min(family.left, free_to - slot * len(family.spots))
        free_to = family.left
    return families
