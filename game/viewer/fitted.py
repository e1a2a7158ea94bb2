"""A whole typed tree that fills its room, with text as large as that allows.

Widths are first worked out in ems. An em is the size of the text, so the room's width divided by
the tree's width in ems is the largest size that fits.
"""

from game.kit.fonts import text_width
from game.kit.geometry import Box
from game.viewer.replay import Replay
from game.viewer.scene import LEAST_EDGE, LEVEL_WIDTH, TOP, Scene, Spot, all_spots
from game.viewer.subject import TreeSubject

MOST_SIZE = 34
SMALL_SIZE = 13
ROOMY_SIZE = 18  # from here up, some width is spent on even leaves and on the levels' labels
# These are in ems.
LEAF_PADDING = 0.34
FAMILY_GAP = 0.22
PILL_PADDING = 0.6
BOUND_SIGN = 0.85  # as in ≤3
WIDE_PADDING = 0.7  # more, where there is room
NODE_HEIGHT = 1.6
USUAL_ROW = 3.2
LEAST_ROW = 2.4
MOST_ROW = 5.5
LABEL_SIZE = 0.72  # of names, α and β
LABEL_LINE = 1.25  # in ems of the label
LEAST_INNER_SIZE = 0.8  # of an inner node's value, against a leaf's
MOST_INNER_SIZE = 1.3
LEAST_SHARE_BESIDE = 0.85  # of its size that a value must keep, for labels to stand beside it
GAP = 2  # between neighbours, in layout units
MEASURING_PIXELS = 100


def _ems(text: str, bold: bool = True) -> float:
    return text_width(text, MEASURING_PIXELS, bold) / MEASURING_PIXELS


class FittedTree:
    def __init__(self, replay: Replay, subject: TreeSubject) -> None:
        self.replay = replay
        self.subject = subject
        self.spots = all_spots(replay)
        self.rows = max(2, self.spots[-1].level + 1)
        self.leaves = [spot for spot in self.spots if replay.is_leaf(spot.node)]
        self.text_ems = {leaf: _ems(subject.leaf_text(leaf.node.state)) for leaf in self.leaves}
        self.widest = max([_ems("00"), *self.text_ems.values()])
        self.notes_ems = _ems("β ") + max(self.widest, _ems("+∞"))
        self.pill_ems = self._pill_ems()
        self.tight = self._needs(are_leaves_even=False)
        self.even = self._needs(are_leaves_even=True)

    def _pill_ems(self) -> dict[Spot, float]:
        """A node's value is one of the leaves below it. With fail-hard it may be any leaf's."""
        widest: dict[Spot, float] = {}
        for spot in reversed(self.spots):
            below = [widest[child] for child in spot.children]
            widest[spot] = self.text_ems.get(spot) or max(below, default=self.widest)
            if self.replay.fail_hard:
                widest[spot] = self.widest
        return {spot: BOUND_SIGN + ems + PILL_PADDING for spot, ems in widest.items()}

    def _needs(self, are_leaves_even: bool) -> dict[Spot, float]:
        """The least width of each node with all that is below it, in ems."""
        needs: dict[Spot, float] = {}
        for spot in reversed(self.spots):
            if spot not in self.text_ems:
                own = LEAST_INNER_SIZE * self.pill_ems[spot]
                needs[spot] = max(own, self._below(spot, needs))
            elif are_leaves_even:
                needs[spot] = self.widest + LEAF_PADDING
            else:
                needs[spot] = self.text_ems[spot] + LEAF_PADDING
        return needs

    @property
    def wide_pill_ems(self) -> float:
        return BOUND_SIGN + self.widest + PILL_PADDING + WIDE_PADDING / 2

    def _below(self, spot: Spot, needs: dict[Spot, float]) -> float:
        """Its children's width. A gap sets the leaves of one node apart from the next one's."""
        has_leaves = any(child in self.text_ems for child in spot.children)
        return sum(needs[child] for child in spot.children) + (FAMILY_GAP if has_leaves else 0)

    def size_by_height(self, height: float) -> float:
        """A deep tree first gives up the room for α and β under its nodes, and then shrinks."""
        row = height / self.rows
        return max(row / USUAL_ROW, min(row / LEAST_ROW, SMALL_SIZE))

    def text_size(self, width: float, height: float) -> float:
        """Of the leaves, in a room of that size."""
        return min(MOST_SIZE, width / self.tight[self.spots[0]], self.size_by_height(height))

    def scene(self, width: float, height: float, least: float, zoom: float = 1) -> Scene:
        """`least` is the smallest text that can be read. `zoom` lets text grow past its most."""
        root = self.spots[0]
        most = min(MOST_SIZE * zoom, self.size_by_height(height))
        roomy = min(most, ROOMY_SIZE * zoom)
        frame = Box(-width / 2, 0, width, height)
        tree = frame
        if (width - LEVEL_WIDTH) / self.tight[root] >= roomy:
            _, tree = frame.cut_left(LEVEL_WIDTH)
        needs = self.even if tree.width / self.even[root] >= roomy else self.tight
        leaf_size = min(most, tree.width / needs[root])
        least = min(least, leaf_size)

        self._share_out(needs, tree)
        levels = [[s for s in self.spots if s.level == level] for level in range(self.rows)]
        most_inner = min(most, max(ROOMY_SIZE * zoom, MOST_INNER_SIZE * leaf_size))
        for level in levels:
            self._size_inner_nodes([s for s in level if s not in self.text_ems], most_inner, least)
        for leaf in self.leaves:
            leaf.value_size = leaf_size
            leaf.label_size = max(least, LABEL_SIZE * leaf_size)
        self._hide_crowded_names(least)

        node_height = NODE_HEIGHT * max(spot.value_size for spot in self.spots)
        names_height = LABEL_LINE * max(least, LABEL_SIZE * leaf_size) + 2 * GAP
        top: float = TOP  # for a badge or a name above the root
        last_row = node_height / 2 + NODE_HEIGHT * leaf_size / 2 + names_height
        row_height = min((height - top - last_row) / (self.rows - 1), MOST_ROW * most)
        top += (height - top - last_row - row_height * (self.rows - 1)) / 2
        scene = Scene(node_height, names_height, 0, row_height, least_size=least)
        scene.frame = frame._replace(y=-top)
        for spot in self.spots:
            spot.box = self._box_of(spot, scene.middle_of(spot.level))
            if spot.children and not spot.notes_are_beside:
                spot.label_size = max(least, min(spot.label_size, self._size_below(spot, scene)))
            scene.spots.append(spot)
        return scene

    def _share_out(self, needs: dict[Spot, float], room: Box) -> None:
        """From the root down, the children share their parent's slot as they need it."""
        self.spots[0].slot = room.width
        self.spots[0].box = Box(room.center[0], 0, 0, 0)
        for spot in self.spots:
            needed = self._below(spot, needs)
            share = sum(needs[child] for child in spot.children) / needed if needed else 0
            left = spot.box.x - share * spot.slot / 2
            for child in spot.children:
                child.slot = spot.slot * needs[child] / needed
                child.box = Box(left + child.slot / 2, 0, 0, 0)
                left += child.slot

    def _size_inner_nodes(self, spots: list[Spot], most: float, least: float) -> None:
        """All those of one level are alike. Labels stand beside them if the values stay large."""
        if not spots:
            return
        slot = min(spot.slot for spot in spots)
        names = self.subject.game.names
        name_ems = max(_ems(names[spot.node.state]) for spot in spots) + PILL_PADDING
        wide_pill = self.wide_pill_ems
        alone = min(most, *((spot.slot - GAP) / self.pill_ems[spot] for spot in spots))

        def size_beside(label_ems: float) -> float:
            """With a label so wide on each side."""
            by_ems = slot / (wide_pill + 2 * LABEL_SIZE * label_ems)
            return min(most, by_ems, (slot - 2 * least * label_ems) / wide_pill)

        large_enough = LEAST_SHARE_BESIDE * alone
        with_notes = size_beside(max(name_ems, self.notes_ems))
        with_name = size_beside(name_ems)
        for spot in spots:
            spot.notes_are_beside = with_notes >= large_enough
            spot.name_is_above = with_name < large_enough
            if spot.notes_are_beside:
                spot.value_size = with_notes
            elif spot.name_is_above:
                spot.value_size = alone
            else:
                spot.value_size = with_name
            spot.label_size = max(least, LABEL_SIZE * spot.value_size)

    def _hide_crowded_names(self, least: float) -> None:
        """The leaves' made-up names are shown all or none. A name that was typed is kept."""
        tree = self.subject.game
        made_up = [leaf for leaf in self.leaves if leaf.node.state not in tree.given_names]
        is_crowded = any(
            _ems(tree.names[leaf.node.state], bold=False) * least + GAP > leaf.slot
            for leaf in made_up
        )
        for leaf in made_up:
            leaf.has_room_for_name = not is_crowded

    def _size_below(self, spot: Spot, scene: Scene) -> float:
        """The largest for α and β under a node, with room left for a name above its child."""
        by_height = (scene.row_height - scene.node_height - LEAST_EDGE) / (2.5 * LABEL_LINE)
        return min(by_height, spot.slot / self.notes_ems)

    def _box_of(self, spot: Spot, middle: float) -> Box:
        ems = self.wide_pill_ems
        if spot in self.text_ems:
            ems = self.widest + LEAF_PADDING + WIDE_PADDING
        width = min(ems * spot.value_size, spot.slot - max(GAP, 0.06 * spot.slot))
        return Box.around((spot.box.x, middle), width, NODE_HEIGHT * spot.value_size)
