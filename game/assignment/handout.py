"""The starter file and the statement. Writing them never replaces a file."""

from html import escape
from pathlib import Path
from typing import NamedTuple

from ai.evaluators.rules import Weights
from ai.monitor import Monitor
from game.assignment.parts import STARTER_NAME, STATEMENT_NAME
from game.errors import InputError, cause_of
from game.export import html_document
from game.export.pictures import Picture, svg_of
from game.kit.canvas import Canvas
from game.kit.fonts import ASSETS
from game.trees.solving import Exercise, solve_tree
from game.viewer.painting import Painter, draw_levels
from game.viewer.pseudocode import pseudocode
from game.viewer.replay import Replay
from game.viewer.subject import TreeSubject
from game.viewer.whole import whole_scene

EXAMPLE = "[[3,5],[2,9]]"
PICTURE_WIDTH = 420
PICTURE_HEIGHT = 230
STYLE = """
@page { margin: 15mm }
body { font: 9.5pt/1.32 "DejaVu Sans", Verdana, sans-serif; color: #000; background: #fff }
body { max-width: 180mm; margin: 0 auto }
@media screen { body { padding: 10mm } }
h1 { font-size: 16pt; margin: 0 0 2mm }
h2 { font-size: 11.5pt; margin: 4mm 0 1mm; break-after: avoid }
p, ol { margin: 1.5mm 0 }
code, pre { font: 8.5pt/1.3 "DejaVu Sans Mono", Consolas, Menlo, monospace }
code { white-space: nowrap }
pre { margin: 1.5mm 0 }
table { border-collapse: collapse; margin: 1.5mm 0; break-inside: avoid }
th, td { border-bottom: 1px solid #ccc; padding: 0.7mm 4mm 0.7mm 0; text-align: left }
td { vertical-align: top }
td:first-child { white-space: nowrap }
.row { display: flex; gap: 8mm; align-items: center; break-inside: avoid }
.row svg { flex: none; width: 88mm; height: auto }
"""


class Handout(NamedTuple):
    starter: Path
    statement: Path
    kept: list[Path]  # these were there already
    has_other_statement: bool = False  # the one that was kept is not the one that was asked for


def write_handout(folder: Path, strict: bool) -> Handout:
    handout = Handout(folder / STARTER_NAME, folder / STATEMENT_NAME, kept=[])
    files = {
        handout.starter: (ASSETS / STARTER_NAME).read_bytes(),
        handout.statement: statement(strict),
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            try:
                with path.open("xb") as file:
                    file.write(data)
            except FileExistsError:
                handout.kept.append(path)
        differs = handout.statement.read_bytes() != files[handout.statement]
    except OSError as error:
        raise InputError(f"cannot write into {folder}: {cause_of(error)}") from None
    return handout._replace(has_other_statement=differs)


def statement(strict: bool) -> bytes:
    tree, recording = solve_tree(Exercise(EXAMPLE, strict=strict), Monitor())
    replay = Replay(recording, TreeSubject(tree))
    replay.go_to(replay.last_step)
    scene = whole_scene(replay, PICTURE_WIDTH, PICTURE_HEIGHT)

    def draw(canvas: Canvas) -> None:
        Painter(canvas, replay, scene).draw()
        # Elsewhere a row's label counts its depth from the root. Here depth is what is left.
        draw_levels(canvas, replay, scene, scene.bounds.x, only_names=True)

    weights = Weights()
    text = (ASSETS / STATEMENT_NAME).read_text(encoding="utf-8")
    body = text.format(
        picture=svg_of(Picture(scene.bounds, draw)),
        max_value=escape(str(pseudocode(replay, maximizing=True))),
        min_value=escape(str(pseudocode(replay, maximizing=False))),
        cut_test=escape("α > β" if strict else "α ≥ β"),
        tie="A tie is not enough for a cut." if strict else "A tie is enough for a cut.",
        flag=" --strict" if strict else "",
        **weights._asdict(),
    )
    return html_document("Write the computer player", STYLE, [body])
