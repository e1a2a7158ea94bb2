"""The steps of a search as 16:9 slides, in one HTML deck or as numbered pictures.

A slide is always shown as wide as the screen. So the fewer units wide it is drawn, the larger
everything on it looks.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ai.recording.trace import Step
from game.errors import InputError
from game.export import earlier_slides, html_document, is_deck, signature, write_export
from game.export.pictures import Picture, file_of, svg_of, tree_picture
from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.kit.theme import Gap, Text
from game.viewer import code_panel
from game.viewer.arranging import Arrangement, arrange, needs_the_width
from game.viewer.code_panel import draw_code
from game.viewer.narration import narrate
from game.viewer.replay import Replay

WIDTH = 1024  # of a projector
MARGIN = 12
HEADER = 26
CAPTION = 80
CODE_HEIGHT = 168  # under a wide tree
KEY_HEIGHT = 34
HEADER_TEXT = 15
CAPTION_TEXT = 20
MOST_SLIDES = 300

# The slides stand one below the other, each as high as the window. So the deck can be
# scrolled even where scripts are forbidden, and the script only adds the keys and the click.
STYLE = """
html { scroll-snap-type: y mandatory; scrollbar-width: none }
body { margin: 0; background: #fff }
section { height: 100vh; scroll-snap-align: start }
svg { display: block; width: 100%; height: 100% }
@page { size: 320mm 180mm; margin: 0 }
@media print {
  section { height: 179.5mm; break-inside: avoid }
  section + section { break-before: page }
}
"""
SCRIPT = """<script>
const slides = document.querySelectorAll("section");
const turns = {
  ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, End: slides.length,
  ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Home: -slides.length,
};
function turn(by) {
  const wanted = Math.round(scrollY / slides[0].offsetHeight) + by;
  slides[Math.max(0, Math.min(wanted, slides.length - 1))].scrollIntoView();
}
addEventListener("click", () => turn(1));
addEventListener("keydown", (event) => {
  if (event.key in turns && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    turn(turns[event.key]);
  }
});
</script>"""


class SlideLayout(NamedTuple):
    frame: Box
    header: Box
    tree: Box
    code: Box
    caption: Box
    key: Box


def _layout(width: float, has_key: bool, is_wide: bool) -> SlideLayout:
    frame = Box(0, 0, width, width * 9 / 16)
    header, room = frame.inset(MARGIN).cut_top(HEADER_TEXT, HEADER - HEADER_TEXT)
    key, room = room.cut_bottom(KEY_HEIGHT if has_key else 0)
    if is_wide:
        below, tree = room.cut_bottom(CODE_HEIGHT)
        code, caption = below.cut_right(code_panel.WIDTH, Gap.LOOSE)
    else:
        caption, room = room.cut_bottom(CAPTION)
        code, tree = room.cut_right(code_panel.WIDTH, MARGIN)
    return SlideLayout(frame, header, tree, code, caption, key)


def lay_out_slide(replay: Replay) -> tuple[SlideLayout, Arrangement]:
    """The code stands beside the tree, unless the tree is whole or larger with the code below."""
    has_key = bool(replay.subject.key)
    layout = _layout(WIDTH, has_key, is_wide=False)
    wide = _layout(WIDTH, has_key, is_wide=True)
    if needs_the_width(replay, layout.tree, wide.tree, pixels_a_unit=1):
        layout = wide
    arrangement = arrange(replay, layout.tree, may_grow=False)
    if arrangement.scale < 1:
        # Only long names come here. Smaller text is better than a tree with its sides cut off.
        bounds = arrangement.scene.bounds
        excess = max(
            bounds.width - layout.tree.width, (bounds.height - layout.tree.height) * 16 / 9
        )
        layout = _layout(WIDTH + excess, has_key, is_wide=False)
    return layout, arrangement


def slide(replay: Replay) -> Picture:
    """Of the replay's present step."""
    layout, (scene, _, is_whole) = lay_out_slide(replay)
    tree = tree_picture(replay, scene, least_width=layout.tree.width)
    # The scene has places of its own, so the rest of the slide is moved to it.
    across = tree.box.x - layout.tree.x
    down = tree.box.y - layout.tree.y
    frame, header, _, code, caption, key = (
        box._replace(x=box.x + across, y=box.y + down) for box in layout
    )
    position = f"Step {replay.step + 1:,} of {replay.last_step + 1:,}"
    if replay.kind is Step.CUT:
        position += f": cut-off {replay.cutoffs:,} of {len(replay.cut_steps):,}"
    notes = [] if is_whole else ["One path, with its siblings"]
    if replay.cutoffs:
        notes.append(f"Nodes saved so far: {replay.saved_so_far}")

    def draw(canvas: Canvas) -> None:
        muted = canvas.theme.muted
        canvas.text(position, header, HEADER_TEXT, muted)
        canvas.text(" · ".join(notes), header, HEADER_TEXT, muted, "right")
        draw_code(canvas, code, replay)
        tree.draw(canvas)
        canvas.paragraph(narrate(replay), caption, CAPTION_TEXT)
        if replay.subject.key:
            canvas.paragraph(replay.subject.key, key, Text.NOTE, muted)

    return Picture(frame, draw)


def steps_to_show(replay: Replay, cutoffs_only: bool) -> Sequence[int]:
    """With cut-offs only, the first step and the last are shown too."""
    steps: Sequence[int] = range(replay.last_step + 1)
    if cutoffs_only:
        steps = sorted({0, *replay.cut_steps, replay.last_step})
    if len(steps) > MOST_SLIDES:
        advice = "search less deeply"
        if not cutoffs_only and 0 < len(replay.cut_steps) <= MOST_SLIDES - 2:
            advice = "choose cut-offs only"
        raise InputError(
            f"that would be {len(steps):,} slides, and the limit is {MOST_SLIDES}: {advice}"
        )
    return steps


def save_slides(replay: Replay, steps: Sequence[int], path: Path, replace: bool) -> Iterator[int]:
    """Yields the number of each slide as it is made, so that the window can stay live."""
    replay = replay.copy()
    digits = len(str(len(steps)))
    sections = []
    files = {}
    for count, step in enumerate(steps, 1):
        replay.go_to(step)
        if is_deck(path):
            sections.append(f"<section>{svg_of(slide(replay))}</section>")
        else:  # search.png becomes search-01.png, search-02.png and so on
            file = path.with_stem(f"{path.stem}-{count:0{digits}}")
            files[file] = file_of(slide(replay), file, signature(file))
        yield count
    if sections:
        title = "Alpha-beta, step by step" if replay.pruning else "Minimax, step by step"
        files[path] = html_document(title, STYLE, [*sections, SCRIPT])
    write_export(files, replace, earlier_slides(path))
