"""A whole search with room for every label, however wide that makes it. Worksheets need that."""

from game.viewer.replay import Replay
from game.viewer.scene import (
    DIGIT,
    LEVEL_WIDTH,
    Scene,
    Spot,
    all_spots,
    empty_scene,
    least_board,
    name_width,
)
from game.viewer.subject import BoardSubject, TreeSubject

MOST_BOARD = 76
LEAST_LEAF = 22
STUB_SLOT = 48
MOST_SPREAD = 3  # times the least width


def _score_width(subject: TreeSubject, state: int) -> float:
    return max(LEAST_LEAF, len(subject.leaf_text(state)) * DIGIT + 5)


def whole_scene(replay: Replay, width: float, height: float) -> Scene:
    """Every node, each above the middle of its children, spread out if there is room."""
    subject = replay.subject
    spots = all_spots(replay)
    rows = max(2, spots[-1].level + 1)
    scene, node_width = empty_scene(replay, rows, height, MOST_BOARD)

    def own_width(spot: Spot) -> float:
        if isinstance(subject, BoardSubject):
            return STUB_SLOT if spot.stands_for else least_board(subject) + 4
        if not replay.is_leaf(spot.node):
            return node_width + scene.tag_width
        name = subject.game.names[spot.node.state]
        return max(_score_width(subject, spot.node.state), name_width(len(name)))

    # From the leaves up, each node gets the least slot that holds it and its children.
    for spot in reversed(spots):
        spot.slot = max(own_width(spot), sum(child.slot for child in spot.children))

    def place(spot: Spot, left: float, slot: float) -> None:
        """From the root down, the children share their parent's slot as they need it."""
        size = min(node_width, slot - 4)
        if isinstance(subject, TreeSubject) and replay.is_leaf(spot.node):
            size = min(slot - 2, _score_width(subject, spot.node.state) + 12)
        needed = sum(child.slot for child in spot.children)
        scene.place(spot, left + slot / 2, slot, size)
        for child in spot.children:
            share = slot * child.slot / needed
            place(child, left, share)
            left += share

    root = spots[0]
    room = width - LEVEL_WIDTH - scene.tag_width
    total = max(root.slot, min(room, root.slot * MOST_SPREAD))
    place(root, -total / 2, total)
    return scene
