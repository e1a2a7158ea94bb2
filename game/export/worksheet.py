"""A class's sheets and their key, as HTML that stands alone and prints one sheet to a page."""

from collections.abc import Sequence
from html import escape
from math import ceil

from game import VERSION
from game.errors import InputError
from game.export import html_document
from game.export.pictures import svg_of, tree_picture
from game.viewer.answers import HEADINGS, Answers
from game.viewer.painting import NodeLabel, Painter, UnsolvedPainter
from game.viewer.pseudocode import pseudocode
from game.viewer.replay import Replay
from game.viewer.scene import Spot
from game.viewer.whole import whole_scene
from game.words import number, side_name

TREE_WIDTH, TREE_HEIGHT, KEY_TREE_HEIGHT = 924, 380, 280
WIDEST_TREE, TALLEST_TREE = 1564, 560  # the text of a larger one would print too small
STEP_COLUMNS = 4
ANSWER_HEADINGS = ("Sheet", "Value", "Move", "Leaves", "Pruned")
ANSWERS_IN_A_COLUMN = 30
ANSWERS_ON_A_PAGE = 2 * ANSWERS_IN_A_COLUMN
STYLE = """
@page { size: landscape; margin: 12mm }
body { font: 11pt "DejaVu Sans", Verdana, sans-serif; color: #000; background: #fff; margin: 0 }
section { max-width: 255mm; margin: 0 auto; break-after: page }
section:last-of-type { break-after: auto }
@media screen { section { padding: 10mm 4mm; border-bottom: 1px solid #999 } }
header { display: flex; gap: 8mm; align-items: baseline }
h1 { font-size: 15pt; margin: 0; white-space: nowrap }
p { margin: 2mm 0 }
svg { display: block; width: 100%; height: 112mm }
.key svg { height: 76mm }
.row { display: flex; gap: 5mm; align-items: flex-start; break-inside: avoid }
pre { font: 8.5pt/1.25 "DejaVu Sans Mono", Consolas, Menlo, monospace; margin: 0 }
.blank { flex: 1; border-bottom: 1px solid #000; padding-top: 4mm }
.blanks { flex: 1; font-size: 10pt }
.blanks .blank:first-child { padding-top: 0 }
.blanks .blank:last-child { padding-bottom: 9mm }
.steps { break-inside: avoid }
table { flex: 1; border-collapse: collapse; font-size: 7.5pt }
th, td { padding: 0 1mm; text-align: right; border-bottom: 1px solid #ccc }
.cut { font-weight: bold }
.answers td:last-child, .answers th:last-child { text-align: left; width: 100%; padding-left: 3mm }
.answers table { font-size: 9pt }
.answers th, .answers td { padding: 0.2mm 3mm }
"""


class BlankPainter(UnsolvedPainter):
    """With room to write."""

    def notes(self, spot: Spot) -> list[NodeLabel]:
        if not spot.children:
            return []
        if spot.slot > 120:
            return self.plain_notes(["", "α ______  β ______"])
        return self.plain_notes(["α _____", "β _____"])


def documents(sheets: Sequence[Answers], batch: str, seed: int | None) -> tuple[bytes, bytes]:
    """The sheets and the key. `seed` is None if the tree was given."""
    batch_note = f"<span>batch {batch}</span>"
    key_note = batch_note
    if seed is not None:
        key_note += f"<span>seed {seed}, version {VERSION}</span>"
    pages, solutions, rows = [], [], []
    for count, answers in enumerate(sheets, 1):
        pages.append(_sheet_page(count, answers.replay, batch_note))
        solutions.append(_key_page(count, answers, key_note))
        value, leaves = number(answers.result.value), str(answers.result.leaves)
        rows.append(_row([str(count), value, answers.line[0], leaves, _pruned(answers)]))
    starts = range(0, len(rows), ANSWERS_ON_A_PAGE)  # only a very large class needs two pages
    tables = [_answers_page(rows[start : start + ANSWERS_ON_A_PAGE], key_note) for start in starts]
    key = html_document("Alpha-beta key", STYLE, tables + solutions)
    return html_document("Alpha-beta sheets", STYLE, pages), key


def _sheet_page(count: int, replay: Replay, batch_note: str) -> str:
    replay.go_to(0)
    is_clamped = replay.fail_hard and replay.strict
    what = "the last value that it shows" if is_clamped else "what it returns"
    return f"""<section>
<header><h1>Alpha-beta: sheet {count}</h1>{batch_note}<span class="blank">Name</span></header>
<p>{_how_to_search(replay)} In each node that you visit, write {what}.
Below it, write its last α and β. Cross out every branch that is pruned.</p>
{_tree(replay, BlankPainter, TREE_HEIGHT)}
<div class="row">{_code(replay)}
<div class="blanks"><div class="blank">Value of the root</div>
<div class="blank">Best move</div>
<div class="blank">Pruned nodes, in order, without their children</div></div></div>
</section>"""


def _key_page(count: int, answers: Answers, key_note: str) -> str:
    replay = answers.replay
    replay.go_to(replay.last_step)
    steps = [_row(answers.cells(n), answers.row(n).event == "cut") for n in range(len(answers))]
    return f"""<section class="key">
<header><h1>Key to sheet {count}</h1>{key_note}</header>
<p>{_how_to_search(replay)}</p>
{_tree(replay, Painter, KEY_TREE_HEIGHT)}
<div class="row">{_code(replay)}
<div class="blanks"><p>Value of the root: <b>{number(answers.result.value)}</b></p>
<p>Best move: <b>{escape(answers.line[0])}</b></p>
<p>Pruned: <b>{escape(_pruned(answers))}</b></p></div></div>
<div class="steps"><p>The steps of sheet {count}</p>{_tables(HEADINGS, steps, STEP_COLUMNS)}</div>
</section>"""


def _answers_page(rows: Sequence[str], key_note: str) -> str:
    return f"""<section class="answers">
<header><h1>All the answers</h1>{key_note}</header>
<p>The root's value, the best move, how many leaves are scored, and the topmost pruned nodes.</p>
{_tables(ANSWER_HEADINGS, rows, ceil(len(rows) / ANSWERS_IN_A_COLUMN))}
</section>"""


def _pruned(answers: Answers) -> str:
    return ", ".join(answers.pruned) or "nothing"


def _how_to_search(replay: Replay) -> str:
    root = side_name(replay.root.maximizing)
    order = "right to left" if replay.right_to_left else "left to right"
    text = f"The root is {root}, with α = −∞ and β = +∞. Follow the pseudocode, {order}."
    if replay.fail_hard and replay.strict:
        text += " clamp(v, low, high) is the number from low to high that is nearest to v."
    return text


def _code(replay: Replay) -> str:
    functions = [pseudocode(replay, maximizing=True), pseudocode(replay, maximizing=False)]
    return "\n".join(f"<pre>{escape(str(function))}</pre>" for function in functions)


def _tree(replay: Replay, painter: type[Painter], height: float) -> str:
    """A wide tree is shrunk to fit the page, so its rows are first set further apart."""
    least = whole_scene(replay, TREE_WIDTH, 0).bounds
    if least.width > WIDEST_TREE or least.height > TALLEST_TREE:
        raise InputError("that tree is too deep, or its names too long, to be read on one page")
    shrinkage = max(1, least.width / TREE_WIDTH)
    scene = whole_scene(replay, TREE_WIDTH, height * shrinkage)
    return svg_of(tree_picture(replay, scene, painter))


def _row(cells: Sequence[str], bold: bool = False) -> str:
    start = '<tr class="cut">' if bold else "<tr>"
    return start + "".join(f"<td>{escape(cell)}</td>" for cell in cells) + "</tr>"


def _tables(headings: Sequence[str], rows: Sequence[str], columns: int) -> str:
    """One long table, cut into parts that stand side by side."""
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    each = ceil(len(rows) / columns)
    tables = []
    for start in range(0, len(rows), each):
        body = "\n".join(rows[start : start + each])
        tables.append(f"<table><tr>{head}</tr>\n{body}</table>")
    return f'<div class="row">{"".join(tables)}</div>'
