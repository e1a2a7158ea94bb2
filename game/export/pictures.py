"""Single pictures, as PNG or SVG. None of this needs a display."""

from collections.abc import Callable
from enum import Enum, auto
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import pygame

from ai.evaluators.evaluator import Evaluator
from ai.evaluators.rules import Rules
from game.board import Board
from game.compare.chart import draw_chart
from game.compare.growth import Growth
from game.errors import InputError
from game.export import write_export
from game.kit.boards import draw_small_board
from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.kit.raster import Raster
from game.kit.svg import Svg
from game.kit.theme import SLIDE, Gap, Text
from game.viewer.arranging import arrange
from game.viewer.folded import FoldedTree
from game.viewer.narration import narrate
from game.viewer.painting import Painter, UnsolvedPainter, draw_levels
from game.viewer.replay import Replay
from game.viewer.scene import WHOLE_NODES, Scene, is_small
from game.viewer.whole import whole_scene
from game.words import shape_name

WIDTH, HEIGHT = 1024, 768  # of a projector. No picture is larger, so its text is never shrunk.
MARGIN = 12
CAPTION = 72
NOTE = 36
MOST_ROW_HEIGHT = 150  # so that a shallow tree makes a low picture
TREE_ROOM = Box(0, 0, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN - CAPTION - 2 * NOTE)
# A search that is not fitted to the room is spread only to this, and the projector enlarges it.
USUAL_ROOM = Box(0, 0, 768, 440)
LEAST_WIDTH = 690  # of a picture, so that there is room for the caption
SHARP_SCALE, LONGEST_SIDE = 2, 8400  # of a PNG, in pixels
PNG_END_CHUNK = 12  # bytes
IN_PART = "The whole search would be too small to read, so one path is drawn, with its siblings."


class Content(Enum):
    """What the picture of a search holds."""

    WITH_SENTENCE = auto()
    NO_SENTENCE = auto()
    UNSOLVED = auto()  # only the typed tree, with no sentence


class Picture(NamedTuple):
    box: Box  # the part of the drawing that is kept
    draw: Callable[[Canvas], None]


def svg_of(picture: Picture) -> str:
    svg = Svg(picture.box, SLIDE)
    picture.draw(svg)
    return svg.document()


def file_of(picture: Picture, path: Path, comment: str = "") -> bytes:
    """In the format that the path's suffix names. The comment is not drawn."""
    if path.suffix.lower() == ".svg":
        return (svg_of(picture) + (f"<!-- {comment} -->\n" if comment else "")).encode()
    box = picture.box
    scale = min(SHARP_SCALE, LONGEST_SIDE / max(box.width, box.height))
    surface = pygame.Surface((round(box.width * scale), round(box.height * scale)), depth=32)
    raster = Raster(surface, SLIDE, scale)
    raster.origin = -box.x * scale, -box.y * scale
    picture.draw(raster)
    buffer = BytesIO()
    pygame.image.save(surface, buffer, "picture.png")
    png = buffer.getvalue()
    if not comment:
        return png
    # A PNG is a list of chunks. Each is its length, its type, its data and a checksum.
    text = f"Comment\0{comment}".encode()
    chunk = len(text).to_bytes(4) + b"tEXt" + text + crc32(b"tEXt" + text).to_bytes(4)
    return png[:-PNG_END_CHUNK] + chunk + png[-PNG_END_CHUNK:]


def save_picture(picture: Picture, path: Path, force: bool) -> None:
    write_export({path: file_of(picture, path)}, force)


def tree_picture(
    replay: Replay, scene: Scene, painter: type[Painter] = Painter, least_width: float = LEAST_WIDTH
) -> Picture:
    """A scene, with the name of each level to its left."""
    bounds = scene.bounds
    box = Box.around(bounds.center, max(bounds.width, least_width), bounds.height)

    def draw(canvas: Canvas) -> None:
        painter(canvas, replay, scene).draw()
        draw_levels(canvas, replay, scene, box.x)

    return Picture(box, draw)


def _tree_room(replay: Replay) -> Box:
    return TREE_ROOM._replace(height=min(TREE_ROOM.height, MOST_ROW_HEIGHT * (replay.depth + 1)))


def fits_whole(replay: Replay) -> bool:
    """Whether every node can be read on a projector."""
    return arrange(replay, _tree_room(replay)).is_whole


def _scene_of(replay: Replay, must_be_whole: bool) -> Scene:
    if must_be_whole and not is_small(replay):
        raise InputError(f"this search is too large to draw whole: {WHOLE_NODES} nodes at most")
    scene, _, is_whole = arrange(replay, _tree_room(replay))
    if scene.frame and not must_be_whole:
        return scene
    if must_be_whole or is_whole:
        return whole_scene(replay, USUAL_ROOM.width, USUAL_ROOM.height)
    return FoldedTree(replay).scene(USUAL_ROOM)


def replay_picture(
    replay: Replay, content: Content = Content.WITH_SENTENCE, whole: bool = False
) -> Picture:
    """The present step: as much as can be read, or else the `whole` search with every label."""
    painter = Painter
    if content is Content.UNSOLVED:
        painter = UnsolvedPainter
        replay = replay.copy()
        replay.go_to(0)  # where no branch is hidden for being pruned
        whole = whole or not fits_whole(replay)  # a part of a tree is no question
    tree = tree_picture(replay, _scene_of(replay, whole), painter)
    caption = narrate(replay) if content is Content.WITH_SENTENCE else ""
    notes = [replay.subject.key] if caption and replay.subject.key else []
    if not (whole or fits_whole(replay)):
        notes.append(IN_PART)
    caption_box = Box(tree.box.x, tree.box.bottom, tree.box.width, CAPTION if caption else 0)
    notes_box = caption_box._replace(y=caption_box.bottom, height=NOTE * len(notes))

    def draw(canvas: Canvas) -> None:
        tree.draw(canvas)
        if caption:
            canvas.paragraph(caption, caption_box, Text.HEADING)
        if notes:
            canvas.paragraph("\n".join(notes), notes_box, Text.BODY, canvas.theme.muted)

    return Picture(tree.box._replace(height=notes_box.bottom - tree.box.y).inset(-MARGIN), draw)


def chart_picture(growth: Growth, board: Board, evaluator: Evaluator) -> Picture:
    """The chart, above the board and the evaluator that it is about."""
    room = Box(0, 0, 720, 530)
    scoring = f"Evaluator: {evaluator.name}"
    if isinstance(evaluator, Rules):
        scoring += f", with the weights {','.join(map(str, evaluator.weights))}"

    def draw(canvas: Canvas) -> None:
        foot, chart = room.cut_bottom(60, Gap.WIDE)
        draw_chart(canvas, chart, growth, board)
        icon, words = foot.cut_left(foot.height, Gap.WIDE)
        canvas.box(icon, canvas.theme.panel, 7, canvas.theme.line)
        draw_small_board(canvas, board, icon.inset(4))
        lines = f"{shape_name(board.shape)}; {board.to_move} to move", f"Board: {board}", scoring
        for row, line in zip(words.rows([1, 1, 1]), lines, strict=True):
            canvas.text(line, row, Text.BODY)

    return Picture(room.inset(-2 * MARGIN), draw)
