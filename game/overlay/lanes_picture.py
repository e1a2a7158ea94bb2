"""Drawing the lanes: each search is a row of blocks, and all share one scale."""

from game.kit.geometry import Box
from game.kit.theme import Gap, Text
from game.kit.ui import Control, Ui
from game.overlay.comparison import Algorithm
from game.overlay.figures import name_of
from game.overlay.lanes import Block, Lane, Lanes

SENTENCE_HEIGHT = 40
TITLE_HEIGHT = 22
KEY_LINE_HEIGHT = 18
SCALE_HEIGHT = 26
MOST_LANE_HEIGHT = 96
NAME_HEIGHT = 22
COUNTS_HEIGHT = 20
MOST_TRACK_HEIGHT = 32
TAG_HEIGHT = 18
RADIUS = 5
LEAST_BLOCK_WIDTH = 3  # so that a search of a few milliseconds can still be seen
PARTS_OF_THE_SCALE = 4
TAG = "this move"
TIPS = {
    Algorithm.WITH_SPEEDUPS: "Speed-ups are other savings, such as trying good moves first.",
    Algorithm.ALPHA_BETA: "Pruning skips the moves that cannot change O's choice.",
    Algorithm.MINIMAX: "O checks every move, and every reply to it.",
}


def draw_lanes(ui: Ui, room: Box, lanes: Lanes, pruning: bool) -> None:
    canvas = ui.canvas
    muted = ui.theme.muted
    sentence, room = room.cut_top(SENTENCE_HEIGHT, Gap.TIGHT)
    title, room = room.cut_top(TITLE_HEIGHT, Gap.TIGHT)
    key_lines = len(canvas.wrap(lanes.key, room.width, Text.NOTE))
    key, room = room.cut_bottom(KEY_LINE_HEIGHT * key_lines, Gap.TIGHT)
    canvas.paragraph(lanes.sentence, sentence, Text.BODY, centered=False)
    canvas.text(lanes.title, title, Text.NOTE, muted, bold=True)
    canvas.paragraph(lanes.key, key, Text.NOTE, muted)

    height = min(MOST_LANE_HEIGHT, (room.height - SCALE_HEIGHT) / len(lanes.lanes))
    for lane in lanes.lanes:
        row, room = room.cut_top(height)
        # As elsewhere on the overlay, blue is the way that the switch is set.
        is_blue = pruning == (lane.algorithm is not Algorithm.MINIMAX)
        _draw_lane(ui, row, lane, lanes, is_blue)
    _draw_scale(ui, room._replace(height=SCALE_HEIGHT), lanes)


def _draw_lane(ui: Ui, row: Box, lane: Lane, lanes: Lanes, is_blue: bool) -> None:
    canvas = ui.canvas
    theme = ui.theme
    head, row = row.cut_top(NAME_HEIGHT, Gap.HAIR)
    track, row = row.cut_top(min(MOST_TRACK_HEIGHT, row.height - COUNTS_HEIGHT - Gap.TIGHT))
    canvas.text(lane.counts, row._replace(height=COUNTS_HEIGHT), Text.SMALL, theme.muted)

    name = name_of(lane.algorithm, [each.algorithm for each in lanes.lanes])
    place, head = head.cut_left(canvas.measure(name, Text.NOTE, bold=True) + 1, Gap.CLOSE)
    canvas.text(name, place, Text.NOTE, theme.o if is_blue else theme.muted, bold=True)
    ui.add(Control(f"Lane {name}", track, tip=TIPS[lane.algorithm], in_tab_order=False))
    if lane.is_own:
        place, head = head.cut_left(canvas.measure(TAG, Text.TINY, bold=True) + Gap.WIDE, Gap.TIGHT)
        tag = Box.around(place.center, place.width, TAG_HEIGHT)
        canvas.box(tag, theme.o if is_blue else theme.muted, TAG_HEIGHT / 2)
        canvas.text(TAG, tag, Text.TINY, theme.page, "center", bold=True)
    size = Text.LEAD if canvas.measure(lane.reach, Text.LEAD, True) <= head.width else Text.SMALL
    canvas.text(lane.reach, head, size, align="right", bold=True)

    canvas.box(track, theme.page, RADIUS)
    left = track.x
    for block in lane.blocks:
        right = track.x + track.width * min(1, block.end / lanes.length)
        is_last = block is lane.blocks[-1]
        if is_last and left == track.x:
            right = max(right, left + LEAST_BLOCK_WIDTH)
        if right - left >= LEAST_BLOCK_WIDTH or is_last:  # a thinner one joins the next
            gap = 0 if is_last else 1
            _draw_block(ui, track._replace(x=left, width=right - left - gap), block, is_blue)
            left = right


def _draw_block(ui: Ui, box: Box, block: Block, is_blue: bool) -> None:
    canvas = ui.canvas
    theme = ui.theme
    color = theme.o if is_blue else theme.line
    if block.is_finished:
        canvas.box(box, color, RADIUS)
    else:
        canvas.box(box, theme.control, RADIUS, color)
    if canvas.measure(block.label, Text.NOTE, block.is_finished) + Gap.TIGHT <= box.width:
        ink = theme.page if block.is_finished else theme.muted
        canvas.text(block.label, box, Text.NOTE, ink, "center", bold=block.is_finished)


def _draw_scale(ui: Ui, box: Box, lanes: Lanes) -> None:
    canvas = ui.canvas
    theme = ui.theme
    ticks, labels = box.cut_top(6, Gap.HAIR)
    canvas.box(ticks._replace(height=1), theme.line)
    for part in range(PARTS_OF_THE_SCALE + 1):
        share = part / PARTS_OF_THE_SCALE
        canvas.box(ticks._replace(x=box.x + (box.width - 1) * share, width=1), theme.line)
        amount = lanes.length * share
        if lanes.in_nodes and amount != int(amount):
            continue
        label = f"{int(amount):,}" if lanes.in_nodes else f"{amount:g} s"
        width = canvas.measure(label, Text.SMALL) + 1
        left = max(box.x, min(box.x + box.width * share - width / 2, box.right - width))
        canvas.text(label, labels._replace(x=left, width=width), Text.SMALL, theme.muted)
