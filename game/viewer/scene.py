"""Where the nodes of a replay are drawn. fitted.py, folded.py and whole.py each make a scene."""

from collections.abc import Collection
from dataclasses import dataclass, field

from game.kit.geometry import Box
from game.kit.theme import Text
from game.viewer.replay import Node, Path, Replay
from game.viewer.subject import BoardSubject, TreeSubject

LINE = 14  # of the labels under a node
EDGE = 24  # the least height of the edges between two rows
LEAST_EDGE = 14  # the same in a fitted tree
PILL_WIDTH = 50
PILL_HEIGHT = 24
PILL_PADDING = 12  # so that a long value keeps clear of the rounded ends
LEAST_BOARD = 52
TOP = 14  # the room above the top row, for the numbers of squares
DIGIT = 8.5  # the widest that a character of a label gets
NAME_LETTER = 7  # the same for a leaf's name, which is smaller
WHOLE_NODES = 400  # no larger tree is drawn whole
LEVEL_WIDTH = 64  # of the labels to the left of the rows


@dataclass(eq=False)
class Spot:
    """A node and where it is drawn."""

    node: Node
    parent: "Spot | None"
    box: Box = Box(0, 0, 0, 0)  # noqa: RUF009  # a Box never changes
    slot: float = 0  # the width that it has to itself, for its labels
    children: list["Spot"] = field(default_factory=list)  # those that are drawn
    stands_for: int = 0  # if not 0, it is a stub for this many siblings from `node` on
    left_out: bool = False  # a stub for moves that a speed-up took away
    # For the nodes of a typed tree: the sizes of its text, and where its labels stand.
    value_size: float = Text.NOTE
    label_size: float = Text.SMALL
    has_room_for_name: bool = True
    name_is_above: bool = False  # or else to its left
    notes_are_beside: bool = False  # or else below it

    @property
    def name_is_on_the_right(self) -> bool:
        """A name above a node keeps clear of the edge that comes down to it."""
        if not (self.name_is_above and self.parent):
            return False
        return self.parent.box.center[0] < self.box.center[0]

    @property
    def level(self) -> int:
        return len(self.node.path)


@dataclass
class Scene:
    """Centred on x = 0, with the root's top at y = 0."""

    node_height: float
    label_height: float  # the room for labels under a node
    tag_width: float  # for the name to the left of a node; boards have none
    row_height: float = 0
    top_level: int = 0  # the nodes down to this level share the top row, from left to right
    spots: list[Spot] = field(default_factory=list)
    # A fitted scene fills this box. It may have no room for some labels, and then leaves them out.
    frame: Box | None = None
    least_size: float = Text.TINY  # of text

    @property
    def levels(self) -> range:
        """One for each row."""
        return range(self.top_level, 1 + max(spot.level for spot in self.spots))

    def middle_of(self, level: int) -> float:
        return max(0, level - self.top_level) * self.row_height + self.node_height / 2

    def room_of(self, spot: Spot) -> Box:
        """The node with its labels."""
        height = spot.box.height + self.label_height
        return Box(spot.box.center[0] - spot.slot / 2, spot.box.y, spot.slot, height)

    @property
    def bounds(self) -> Box:
        """All that is drawn, with the labels of the levels."""
        if self.frame:
            return self.frame
        rooms = [self.room_of(spot) for spot in self.spots]
        reach = max(max(-room.x, room.right) for room in rooms) + self.tag_width / 2
        bottom = max(room.bottom for room in rooms)
        return Box(-reach - LEVEL_WIDTH, -TOP, 2 * reach + LEVEL_WIDTH, bottom + TOP)

    def spot_at(self, path: Path) -> Spot | None:
        return next((s for s in self.spots if s.node.path == path and not s.stands_for), None)

    def place(self, spot: Spot, middle: float, slot: float, width: float) -> None:
        height = self.node_height if self.tag_width else width  # a board is square
        if spot.stands_for:
            width = min(width, slot - 6)
            height = min(height, width)
        spot.slot = slot
        spot.box = Box.around((middle, self.middle_of(spot.level)), width, height)
        self.spots.append(spot)


def empty_scene(replay: Replay, rows: int, height: float, most_board: float) -> tuple[Scene, float]:
    """A scene whose rows share the height, and the width of an inner node in it."""
    subject = replay.subject
    if isinstance(subject, BoardSubject):
        label_height = 3 * LINE + 4  # the value, α and β
        side = (height - TOP + EDGE) / rows - label_height - EDGE
        node_width = max(least_board(subject), min(side, most_board))
        scene = Scene(node_height=node_width, label_height=label_height, tag_width=0)
    else:
        tag_width = 7 + DIGIT * subject.longest_inner_name
        scene = Scene(node_height=PILL_HEIGHT, label_height=2 * LINE + 4, tag_width=tag_width)
        longest_value = subject.widest_leaf + 2  # 2 for a sign like "≤ "
        node_width = max(PILL_WIDTH, longest_value * DIGIT + PILL_PADDING)
    with_labels = scene.node_height + scene.label_height
    filling = (height - with_labels - TOP) / max(1, rows - 1)
    scene.row_height = max(with_labels + EDGE, min(filling, with_labels + 3 * EDGE))
    return scene, node_width


def least_board(subject: BoardSubject) -> float:
    return LEAST_BOARD + 3 * (max(subject.shape.rows, subject.shape.columns) - 3)


def name_width(letters: int) -> float:
    return letters * NAME_LETTER + 5


def add_children(
    replay: Replay, parent: Spot, wanted: Collection[int] = (), places: int = WHOLE_NODES
) -> None:
    """Give a spot its children, not yet placed.

    Where they need too many places, they come in pages. The pages that hold a `wanted` move are
    drawn, and a stub stands for each run of the other moves.
    """
    branches, left_out = replay.drawn_branches(parent.node)
    moves = list(branches)
    if left_out:
        places -= 1
    page_size = max(1, len(moves))
    if len(moves) > places:
        page_size = places - 2  # with a stub on each side
    pages = {moves.index(move) // page_size for move in wanted if move in branches} or {0}

    def add(move: int) -> Spot:
        parent.children.append(Spot(replay.child(parent.node, move, branches.get(move)), parent))
        return parent.children[-1]

    stub = None
    for place, move in enumerate(moves):
        if place // page_size in pages:
            add(move)
            stub = None
        else:
            stub = stub or add(move)
            stub.stands_for += 1
    if left_out:
        stub = add(left_out[0])
        stub.stands_for = len(left_out)
        stub.left_out = True


def is_small(replay: Replay) -> bool:
    """Whether it has few enough nodes to be drawn whole."""
    subject = replay.subject
    if isinstance(subject, TreeSubject) and not (replay.hide_pruned and replay.at_end):
        return len(subject.game) <= WHOLE_NODES
    # Half, because pruned nodes are drawn beside the recorded ones.
    return replay.recorded_nodes <= WHOLE_NODES / 2


def all_spots(replay: Replay) -> list[Spot]:
    """Of a small search, level by level. Nothing is below a board that the search did not open."""
    spots = [Spot(replay.root, parent=None)]
    for spot in spots:  # the list grows as we go
        index = spot.node.index
        was_opened = index is not None and bool(replay.tried(index))
        if not spot.stands_for and (was_opened or isinstance(replay.subject, TreeSubject)):
            add_children(replay, spot)
            spots += spot.children
    return spots
