"""Where each node of a lesson's tree stands. A node and all below it share one slot."""

from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from game.kit.geometry import Box
from game.kit.theme import Gap
from game.learn.diagrams import TreeDiagram
from game.learn.entries import Act
from game.learn.solved import ROOT

# These three are in columns. A leaf has one column.
FAMILY_GAP = 0.3  # between the leaves of one node and those of the next
CROWDED_FAMILY_GAP = 0.12
LEAST_INNER_SLOT = 2
MOST_LEAVES_BESIDE_THE_PANEL = 16

OVAL_WIDTH = 104
OVAL_HEIGHT = 32
CROWDED_OVAL_HEIGHT = 23
NAME_WIDTH = 22
LEAST_OVAL_BESIDE_A_NAME = 58
TAG_HEIGHT = 19  # of α or β under a node, and of the score under a board
CROWDED_TAG_HEIGHT = 17
LEAST_SLOT_FOR_TAGS_IN_A_ROW = 92
WIDEST_TAGS = 136
WIDEST_CARD = 52
LOWEST_CARD = 26
WIDEST_BOARD = 88
LONGEST_BRANCH = 130  # from top to bottom


class Place(NamedTuple):
    box: Box  # of the oval, the card or the board
    slot: float  # the width that it has to itself, around its middle
    tags: Box  # the room under it for α and β, or for a board's score; it may have no height

    @property
    def has_name_beside(self) -> bool:
        return self.slot >= self.box.width + NAME_WIDTH


def is_crowded(diagram: TreeDiagram) -> bool:
    """Such a tree gets the window's whole width."""
    return len(diagram.tree.leaves) > MOST_LEAVES_BESIDE_THE_PANEL


class TreeLayout:
    def __init__(
        self, diagram: TreeDiagram, room: Box, glide: Callable[[int, float], float]
    ) -> None:
        """`glide` may hold a node back on its way to its column."""
        self.diagram = diagram
        self.tree = diagram.tree
        self.family_gap = FAMILY_GAP
        if is_crowded(diagram) or diagram.boards:
            self.family_gap = CROWDED_FAMILY_GAP
        self.has_tags = any(target.act is Act.ALPHA for target in diagram.written)
        self.middles: dict[int, float] = {}  # in columns
        self.column = room.width / self._assign_columns(ROOT, left=0)
        self.places: dict[int, Place] = {}
        self.row_middles: list[float] = []

        rows = [self._sizes_in(level) for level in self.tree.levels]
        heights = [max(place.tags.bottom for place in row.values()) for row in rows]
        margins = Gap.WIDE if is_crowded(diagram) else Gap.LOOSE + Gap.NORMAL
        branch = min((room.height - margins - sum(heights)) / self.tree.depth, LONGEST_BRANCH)
        top = room.center[1] - (sum(heights) + branch * self.tree.depth) / 2
        for row, height in zip(rows, heights, strict=True):
            self.row_middles.append(top + min(place.box.height for place in row.values()) / 2)
            for node, place in row.items():
                middle = room.x + glide(node, self.middles[node]) * self.column
                box = place.box._replace(x=middle - place.box.width / 2, y=top)
                tags = place.tags._replace(x=middle - place.tags.width / 2, y=box.bottom)
                self.places[node] = Place(box, place.slot, tags)
            top += height + branch

    def _assign_columns(self, node: int, left: float) -> float:
        """Returns the right edge of the node's slot."""
        children = self.tree.children[node]
        if not children:
            self.middles[node] = left + 0.5
            return left + 1
        margin = 0.0
        if all(child in self.tree.leaves for child in children) and not self.diagram.boards:
            margin = max(0, LEAST_INNER_SLOT - len(children)) / 2
        if any(child in self.tree.leaves for child in children):
            margin += self.family_gap / 2
        left += margin
        for child in children:
            left = self._assign_columns(child, left)
        self.middles[node] = median(self.middles[child] for child in children)
        return left + margin

    def _slot_of(self, node: int, level: list[int]) -> float:
        """Up to the nearest neighbour in its row, or to the edge of the room."""
        middle = self.middles[node]
        slot = 2 * min(middle, max(self.middles.values()) + 0.5 - middle) + self.family_gap
        for other in level:
            distance = abs(self.middles[other] - middle)
            if other in self.tree.leaves:
                # A card at its left must leave room for its name as well.
                name = NAME_WIDTH / self.column if self.middles[other] < middle else 0
                slot = min(slot, max(2 * distance - 1 - name, LEAST_INNER_SLOT))
            elif other != node:
                slot = min(slot, distance)
        return slot * self.column

    def _sizes_in(self, level: list[int]) -> dict[int, Place]:
        """Each with its top at 0. The ovals of one row are all alike."""
        inner_nodes = [node for node in level if node not in self.tree.leaves]
        slot = min((self._slot_of(node, level) for node in inner_nodes), default=0)
        sizes = {}
        for node in level:
            if self.diagram.boards:
                sizes[node] = self._board()
            elif node in inner_nodes:
                sizes[node] = self._oval(slot)
            else:
                sizes[node] = self._card()
        return sizes

    def _board(self) -> Place:
        side = min(self.column - Gap.CLOSE, WIDEST_BOARD)
        return Place(Box(0, 0, side, side), self.column, Box(0, side, side, TAG_HEIGHT + Gap.CLOSE))

    def _card(self) -> Place:
        widest = WIDEST_CARD if self.tree.depth <= 2 else 0.75 * WIDEST_CARD
        width = min(self.column - max(Gap.HAIR, self.column / 10), widest)
        height = max(1.3 * width, LOWEST_CARD)
        below = TAG_HEIGHT + Gap.CLOSE if self.diagram.captions else 0
        return Place(Box(0, 0, width, height), self.column, Box(0, height, self.column, below))

    def _oval(self, slot: float) -> Place:
        width = min(slot - NAME_WIDTH - Gap.TIGHT, OVAL_WIDTH)
        if width < LEAST_OVAL_BESIDE_A_NAME:
            width = min(slot - Gap.TIGHT, LEAST_OVAL_BESIDE_A_NAME)
        height = OVAL_HEIGHT
        tag_height = TAG_HEIGHT
        if is_crowded(self.diagram):
            height = CROWDED_OVAL_HEIGHT
            tag_height = CROWDED_TAG_HEIGHT
        rows_of_tags = 0
        if self.has_tags:
            rows_of_tags = 1 if slot >= LEAST_SLOT_FOR_TAGS_IN_A_ROW else 2
        tags = Box(0, height, min(slot - Gap.CLOSE, WIDEST_TAGS), rows_of_tags * tag_height)
        return Place(Box(0, 0, width, height), slot, tags)
