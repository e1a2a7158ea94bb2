"""Pictures for slides, as PNG or SVG. None of this needs a display."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame

from ai.comparison import Growth
from game.board import Board
from game.pictures import write_picture
from game.replay.narration import narrate
from game.replay.replay import Replay
from game.replay.subject import TreeSubject
from game.ui.compare.chart import draw_chart
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.raster import Raster
from game.ui.kit.svg import Svg
from game.ui.kit.theme import SLIDE
from game.ui.viewer.painting import LEVEL_WIDTH, Painter, draw_level
from game.ui.viewer.scene import Scene, path_scene, whole_scene

MARGIN, CAPTION = 24, 64
SHARP_SCALE, LONGEST_SIDE = 2, 8000  # of a PNG, in pixels
WHOLE_NODES = 400  # a larger tree is drawn as its expected line with the siblings
SLIDE_WIDTH, SLIDE_HEIGHT = 900, 480


class Picture(NamedTuple):
    box: Box  # the part of the drawing that is kept
    draw: Callable[[Canvas], None]


def save_picture(picture: Picture, path: Path, replace: bool) -> None:
    box = picture.box
    if path.suffix.lower() == ".svg":
        svg = Svg(box, SLIDE)
        picture.draw(svg)
        data = svg.document().encode()
    else:
        scale = min(SHARP_SCALE, LONGEST_SIDE / max(box.width, box.height))
        surface = pygame.Surface((round(box.width * scale), round(box.height * scale)), depth=32)
        raster = Raster(surface, SLIDE, scale)
        raster.origin = -box.x * scale, -box.y * scale
        picture.draw(raster)
        buffer = BytesIO()
        pygame.image.save(surface, buffer, "picture.png")
        data = buffer.getvalue()
    write_picture(path, data, replace)


def replay_picture(replay: Replay, scene: Scene) -> Picture:
    """The whole scene, whatever part of it the window shows, above its sentence."""
    bounds = scene.bounds
    width = max(bounds.width, 620) + LEVEL_WIDTH + 8
    room = Box(-width / 2 - LEVEL_WIDTH / 2 - 4, bounds.y, width, bounds.height + CAPTION)

    def draw(canvas: Canvas) -> None:
        Painter(canvas, replay, scene).draw(bounds)
        for level in range(scene.levels):
            draw_level(canvas, replay, level, room.x, scene.middle_of(level))
        canvas.paragraph(narrate(replay), room.cut_bottom(CAPTION)[0], 15)

    return Picture(room.inset(-MARGIN), draw)


def chart_picture(growth: Growth, board: Board) -> Picture:
    room = Box(0, 0, 720, 520)
    return Picture(room.inset(-MARGIN), lambda canvas: draw_chart(canvas, room, growth, board))


def export_replay(replay: Replay, path: Path, replace: bool) -> None:
    """The finished search."""
    replay.go_to(replay.last_step)
    subject = replay.subject
    if isinstance(subject, TreeSubject) and len(subject.game) <= WHOLE_NODES:
        scene = whole_scene(replay, subject, (), SLIDE_WIDTH, SLIDE_HEIGHT)
    else:
        scene = path_scene(replay, replay.expected_line, True, SLIDE_WIDTH)
    save_picture(replay_picture(replay, scene), path, replace)


def export_chart(growth: Growth, board: Board, path: Path, replace: bool) -> None:
    save_picture(chart_picture(growth, board), path, replace)
