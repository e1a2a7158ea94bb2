"""Choosing the scene for a room: the whole search if it can be read, and else a folded one."""

from typing import NamedTuple

from game.kit.geometry import Box
from game.viewer.fitted import FittedTree
from game.viewer.folded import FoldedTree, Unfolded
from game.viewer.replay import Replay
from game.viewer.scene import Scene, is_small
from game.viewer.subject import TreeSubject
from game.viewer.whole import whole_scene

LEGIBLE_PIXELS = 11  # the least size of text on a projector
EXAM_LEAVES = 36  # a tree with no more is drawn whole even if long values make its text smaller
LEAST_EXAM_PIXELS = 6
LEAST_DEEP_PIXELS = 9  # unless it is so deep that its rows would merge
LARGE_SIZE = 24  # a tree whose values are smaller beside a panel is a wide one


class Arrangement(NamedTuple):
    scene: Scene
    scale: float  # at which it is drawn
    is_whole: bool


def fitted_tree(replay: Replay) -> FittedTree | None:
    if isinstance(replay.subject, TreeSubject) and is_small(replay):
        return FittedTree(replay, replay.subject)
    return None


def _can_be_read(tree: FittedTree, room: Box, pixels_a_unit: float) -> bool:
    if tree.size_by_height(room.height) * pixels_a_unit < LEAST_DEEP_PIXELS:
        return False
    least = LEAST_EXAM_PIXELS if len(tree.leaves) <= EXAM_LEAVES else LEGIBLE_PIXELS
    return tree.text_size(room.width, room.height) * pixels_a_unit >= least


def needs_the_width(replay: Replay, narrow: Box, wide: Box, pixels_a_unit: float) -> bool:
    """Whether the tree is better in the wide room than in the narrow one beside a panel."""
    tree = fitted_tree(replay)
    if tree is None or not _can_be_read(tree, wide, pixels_a_unit):
        return False
    beside = tree.text_size(narrow.width, narrow.height)
    return beside < LARGE_SIZE and tree.text_size(wide.width, wide.height) > beside


def arrange(
    replay: Replay,
    room: Box,
    pixels_a_unit: float = 1,
    zoom: float = 1,
    unfolded: Unfolded | None = None,
    may_grow: bool = True,
) -> Arrangement:
    """The scene fills a box that is `zoom` times as large as the room.

    Unless it `may_grow`, its scale is at most `zoom`.
    """
    tree = fitted_tree(replay)
    if tree and _can_be_read(tree, room, pixels_a_unit):
        least = LEGIBLE_PIXELS / pixels_a_unit
        scene = tree.scene(room.width * zoom, room.height * zoom, least, zoom)
        return Arrangement(scene, 1, is_whole=True)

    folded = FoldedTree(replay)
    growth = folded.growth(room) if may_grow else 1
    if tree is None and is_small(replay):
        least_scale = _scale_to_fit(whole_scene(replay, 0, 0), room)
        if least_scale * pixels_a_unit >= 1:
            growth = min(growth, least_scale)
            scene = whole_scene(replay, room.width / growth, room.height / growth)
            return Arrangement(scene, zoom * min(growth, _scale_to_fit(scene, room)), True)
    scene = folded.scene(Box(0, 0, room.width / growth, room.height / growth), unfolded)
    return Arrangement(scene, zoom * min(growth, _scale_to_fit(scene, room)), is_whole=False)


def _scale_to_fit(scene: Scene, room: Box) -> float:
    return min(room.width / scene.bounds.width, room.height / scene.bounds.height)
