"""Where the nodes of a replay go: a whole tree if it fits, else one opened path."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import islice

from game.replay.replay import Node, Path, Replay
from game.replay.subject import BoardSubject, TreeSubject
from game.ui.kit.geometry import Box

LINE = 14  # of the labels under a node
EDGE = 30  # the height of the edges between two rows
PILL_WIDTH, PILL_HEIGHT = 50, 24
TOP = 8  # the room above the root
DIGIT = 8.5  # the widest that a character of a label gets


@dataclass
class Spot:
    node: Node
    box: Box
    parent: "Spot | None"
    slot: float  # the width that is its own
    opened: bool = False
    stands_for: int = 0  # if not 0, it is a stub for this many siblings from `node` on


@dataclass
class Scene:
    """Centred on x = 0, with the root's top at y = 0."""

    row_height: float
    label_height: float
    tag_width: float
    spots: list[Spot] = field(default_factory=list)

    @property
    def levels(self) -> int:
        return 1 + max(len(spot.node.path) for spot in self.spots)

    def middle_of(self, level: int) -> float:
        return level * self.row_height + self.spots[0].box.height / 2

    def room_of(self, spot: Spot) -> Box:
        """The node with its labels."""
        height = spot.box.height + self.label_height
        return Box(spot.box.center[0] - spot.slot / 2, spot.box.y, spot.slot, height)

    @property
    def bounds(self) -> Box:
        rooms = [self.room_of(spot) for spot in self.spots]
        reach = max(max(-room.x, room.right) for room in rooms)
        half_tag = self.tag_width / 2
        return Box(
            -reach - half_tag,
            -TOP,
            2 * (reach + half_tag),
            max(room.bottom for room in rooms) + TOP,
        )

    def spot_at(self, path: Path) -> Spot | None:
        return next((s for s in self.spots if s.node.path == path and not s.stands_for), None)


def _pill_and_tag(subject: TreeSubject) -> tuple[float, float]:
    """The widths that an inner node's value and its name need."""
    longest_name = len(next(reversed(subject.game.names.values())))
    return max(PILL_WIDTH, (subject.widest_leaf + 2) * DIGIT), 6 + 10 * longest_name


def path_scene(replay: Replay, focus: Path, focus_opened: bool, width: float) -> Scene:
    """The siblings of each node down to `focus`, paged where a row is wider than `width`."""
    subject = replay.subject
    across: float
    if isinstance(subject, BoardSubject):
        across = high = {3: 50, 4: 56, 5: 60}.get(max(subject.shape[:2]), 66)
        scene = Scene(high + 3 * LINE + 4 + EDGE, 3 * LINE + 4, 16 if across == 50 else 22)
    else:
        (across, tag_width), high = _pill_and_tag(subject), PILL_HEIGHT
        scene = Scene(high + 2 * LINE + 4 + EDGE + 10, 2 * LINE + 4, tag_width)
    slot = across + scene.tag_width
    width -= scene.tag_width
    places = max(5, int(width / slot))

    parent = Spot(replay.root, Box(-across / 2, 0, across, high), None, slot)
    scene.spots.append(parent)
    for level in range(len(focus) + focus_opened):
        branches = replay.branches_of(parent.node)
        if not branches:
            break
        parent.opened = True
        wanted = focus[level] if level < len(focus) else replay.latest_move(parent.node)
        entries = _page(branches, wanted, places)
        pitch = max(slot, min(slot * 1.5, width / len(entries)))
        spare = max(0, (width - pitch * len(entries)) / 2)
        middle = max(-spare, min(parent.box.center[0], spare))
        row = {}
        for count, (move, stands_for) in enumerate(entries):
            x = middle + (count - (len(entries) - 1) / 2) * pitch
            box = Box(x - across / 2, (level + 1) * scene.row_height, across, high)
            child = replay.child(parent.node, move, branches[move])
            row[move] = Spot(child, box, parent, pitch, stands_for=stands_for)
        scene.spots += row.values()
        parent = row[wanted]
    return scene


def _page(branches: Collection[int], wanted: int, places: int) -> list[tuple[int, int]]:
    """The moves to draw; a stub at either end carries the number that it stands for."""
    if len(branches) <= places:
        return [(move, 0) for move in branches]
    size = places - 2
    start = list(branches).index(wanted) // size * size
    end = start + size
    moves = list(islice(branches, max(start - 1, 0), end + 1))
    counts = [0] * len(moves)
    counts[0], counts[-1] = start, max(0, len(branches) - end)
    return list(zip(moves, counts, strict=True))


def whole_scene(
    replay: Replay, subject: TreeSubject, folded: Collection[Path], width: float, height: float
) -> Scene:
    """Every node, each above the middle of its children, spread to the room if it is ample."""
    levels, label_height = subject.game.depth + 1, 2 * LINE + 4
    row_height = (height - PILL_HEIGHT - label_height - TOP) / (levels - 1)
    row_height = max(PILL_HEIGHT + label_height + 22, min(row_height, 130))
    pill, tag_width = _pill_and_tag(subject)
    scene, inner = Scene(row_height, label_height, tag_width), pill + tag_width
    needs: dict[Path, float] = {}
    children: dict[Path, list[Node]] = {}

    def need(node: Node) -> float:
        children[node.path] = [] if node.path in folded else replay.children(node)
        own = (
            max(22, len(subject.leaf_text(node.state)) * DIGIT + 5)
            if replay.is_leaf(node)
            else inner
        )
        needs[node.path] = max(own, sum(map(need, children[node.path])))
        return needs[node.path]

    def place(node: Node, parent: Spot | None, left: float, slot: float) -> None:
        below = children[node.path]
        across = min(slot - 2, needs[node.path] + 12) if replay.is_leaf(node) else pill
        box = Box(
            left + (slot - across) / 2, len(node.path) * scene.row_height, across, PILL_HEIGHT
        )
        spot = Spot(node, box, parent, slot, opened=bool(below))
        scene.spots.append(spot)
        total = sum(needs[child.path] for child in below)
        for child in below:
            share = slot * needs[child.path] / total
            place(child, spot, left, share)
            left += share

    least = need(replay.root)
    total = max(least, min(width - tag_width, least * 3))
    place(replay.root, None, -total / 2, total)
    return scene
