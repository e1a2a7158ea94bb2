"""Draws a lesson's tree: of ovals and cards, or of boards."""

from collections.abc import Hashable
from typing import NamedTuple

from game.kit.boards import draw_small_board
from game.kit.canvas import Align
from game.kit.geometry import Box, Point
from game.kit.theme import LIGHT, Color, Gap, Text, blend
from game.kit.ui import Ui
from game.learn.diagrams import TreeDiagram
from game.learn.drawing.tree_layout import NAME_WIDTH, TAG_HEIGHT, Place, TreeLayout, is_crowded
from game.learn.entries import Act, Target
from game.learn.solved import ROOT
from game.viewer.number_line import GapVerdict, draw_number_line
from game.words import number

GLIDE_SECONDS = 0.3
NUMBER_LINE_HEIGHT = 102
ROW_LABEL_HEIGHT = 18
CUT_MARK_AT = 0.62  # of the way down a branch
CLICKS_ALONG_A_BRANCH = [step / 20 for step in range(5, 20)]
CLICK_SIZE = 20
CAPTION_WIDTH = 64
MOST_BOARDS_BESIDE_LABELS = 6
LEAST_TEXT_SHARE = 0.5  # of its size, for a text that does not fit
SHORT_BOUNDS = {" or less": "≤", " or more": "≥"}
LETTERS = {Act.ALPHA: "α", Act.BETA: "β"}


class Glide(NamedTuple):
    start: float
    end: float
    since: float


class DiagramPainter:
    """It lasts as long as its diagram does, so that leaves can turn and branches can slide."""

    def __init__(self, ui: Ui, diagram: TreeDiagram) -> None:
        self.ui = ui
        self.diagram = diagram
        self.glides: dict[Hashable, Glide] = {}
        self.places: dict[int, Place] = {}
        self.boxes: dict[Target, list[Box]] = {}  # where to click; the first shows the focus

    def glide(self, key: Hashable, target: float) -> float:
        """A number that moves smoothly whenever its target changes."""
        ui = self.ui
        glide = self.glides.setdefault(key, Glide(target, target, -GLIDE_SECONDS))
        share = min(1, (ui.now - glide.since) / GLIDE_SECONDS)
        present = glide.start + (glide.end - glide.start) * share * (2 - share)
        if target != glide.end:
            self.glides[key] = Glide(present, target, ui.now)
        if share < 1 or target != glide.end:
            ui.animating = True
        return present

    def side_color(self, is_max: bool) -> Color:
        return self.ui.theme.o if is_max else self.ui.theme.x

    def draw(self, room: Box) -> None:
        diagram = self.diagram
        if diagram.ticks:
            strip, room = room.cut_bottom(NUMBER_LINE_HEIGHT, Gap.CLOSE)
            self.draw_number_line(strip)
        labels = [text for row in diagram.rows for text in row]
        width = max(self.ui.canvas.measure(text, Text.BODY, bold=True) for text in labels)
        gutter, rest = room.cut_left(width, Gap.LOOSE)
        # A wide tree needs the gutter too. Its upper rows still leave room for their labels.
        has_many_boards = diagram.boards and len(diagram.tree.leaves) > MOST_BOARDS_BESIDE_LABELS
        is_wide = is_crowded(diagram) or has_many_boards
        layout = TreeLayout(diagram, room if is_wide else rest, self.glide)
        self.places = layout.places
        self.draw_row_labels(gutter, layout)
        self.draw_from(ROOT, diagram.tree.maximizing, is_faint=False)

    def draw_number_line(self, strip: Box) -> None:
        canvas = self.ui.canvas
        line = self.diagram.number_line
        if line is None:
            return
        title, room = canvas.card(strip).cut_left(44)
        canvas.text(f"At {self.diagram.tree.names[line.node]}", title, Text.LEAD, bold=True)
        if line.window is None:
            canvas.text("α = ?      β = ?", room, align="center")
            return
        verdict = None if line.shows_verdict else GapVerdict(is_open=None)
        ticks = self.diagram.ticks
        draw_number_line(canvas, room, *line.window, ticks, glide=self.glide, verdict=verdict)

    def draw_row_labels(self, gutter: Box, layout: TreeLayout) -> None:
        canvas = self.ui.canvas
        tree = self.diagram.tree
        for depth, level in enumerate(tree.levels[:-1]):
            leftmost = min(self.places[node].box.x for node in level)
            if is_crowded(self.diagram) and leftmost < gutter.right + NAME_WIDTH:
                continue
            is_max = tree.maximizing == (depth % 2 == 0)
            label = self.diagram.rows.of_max if is_max else self.diagram.rows.of_min
            height = ROW_LABEL_HEIGHT * (2 if label.detail else 1)
            top = layout.row_middles[depth] - height / 2
            row = Box(gutter.x, top, gutter.width, ROW_LABEL_HEIGHT)
            canvas.text(label.name, row, color=self.side_color(is_max), bold=True)
            canvas.text(label.detail, row._replace(y=row.bottom), Text.NOTE, self.ui.theme.muted)

    def draw_from(self, node: int, is_max: bool, is_faint: bool) -> None:
        """The branches below a node, all that hangs from them, and then the node on top."""
        diagram = self.diagram
        for child in diagram.tree.children[node]:
            self.draw_branch(node, child, is_max, is_faint)
            self.draw_from(child, not is_max, is_faint or child in diagram.cut)
        place = self.places[node]
        self.boxes[Target(Act.NODE, node)] = [place.box]
        self.boxes[Target(Act.VALUE, node)] = [place.box]
        if diagram.boards:
            self.draw_board(node, place)
        elif node in diagram.tree.leaves:
            self.draw_card(node, place, is_faint)
        else:
            self.draw_oval(node, place, is_max, is_faint)

    def draw_branch(self, node: int, child: int, is_max: bool, is_faint: bool) -> None:
        diagram = self.diagram
        canvas = self.ui.canvas
        theme = self.ui.theme
        above = self.places[node]
        below = self.places[child].box
        has_tags = diagram.boards or Target(Act.ALPHA, node) in diagram.written
        start = above.box.center[0], above.tags.bottom if has_tags else above.box.bottom
        end = below.center[0], below.y

        def point_at(share: float) -> Point:
            return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

        cut = Target(Act.CUT, child)
        has_wrong_move = any(target.act is Act.MOVE for target in diagram.wrong)
        if cut in diagram.wrong or (has_wrong_move and child in diagram.picked):
            canvas.line(start, end, theme.bad, 4)
        elif is_faint or child in diagram.cut:
            canvas.dashes(start, end, blend(theme.page, theme.line, 0.6), 1.5)
        elif child in diagram.picked:
            canvas.line(start, end, self.side_color(is_max), 3.5)
        else:
            canvas.line(start, end, theme.line, 1.5)
        if child in diagram.cut and not is_faint:
            x, y = point_at(CUT_MARK_AT)
            canvas.line((x - 9, y + 7), (x + 3, y - 7), theme.bad, 2)
            canvas.line((x - 3, y + 7), (x + 9, y - 7), theme.bad, 2)

        shares = [CUT_MARK_AT, *CLICKS_ALONG_A_BRANCH]
        self.boxes[cut] = [Box.around(point_at(share), CLICK_SIZE, CLICK_SIZE) for share in shares]
        if child in diagram.tree.leaves:
            self.boxes[cut].append(below)

    def draw_board(self, node: int, place: Place) -> None:
        diagram = self.diagram
        canvas = self.ui.canvas
        theme = self.ui.theme
        board = diagram.boards[node]
        last_move = 0
        for parent, children in enumerate(diagram.tree.children):
            if node in children:
                (last_move,) = set(diagram.boards[parent].free) - set(board.free)
        if node == diagram.lit:
            canvas.box(place.box, theme.panel, 8, theme.good, 3)
        else:
            canvas.box(place.box, theme.panel, 8, theme.edge)
        draw_small_board(canvas, board, place.box.inset(place.box.width / 14), last_move)
        tag = place.tags.cut_top(Gap.HAIR)[1]
        if label := diagram.labels.get(node):
            canvas.box(tag, theme.text, 11)
            self.write(label, tag, Text.LEAD, theme.page)
        else:
            canvas.box(tag, theme.page, 11, theme.edge)

    def draw_card(self, node: int, place: Place, is_faint: bool) -> None:
        diagram = self.diagram
        canvas = self.ui.canvas
        theme = self.ui.theme
        box = place.box
        field = Target(Act.VALUE, node)
        score = diagram.tree.leaves[node]
        text = diagram.written.get(field, score if isinstance(score, str) else number(score))
        turned = self.glide(field, 0 if node in diagram.face_down else 1)
        if turned < 0.5:
            text = "?"

        seen = Box.around(box.center, box.width * abs(2 * turned - 1), box.height)
        if is_faint:
            canvas.box(seen, theme.page, 6, theme.edge, 1.5)
            ink = theme.line
        elif field in diagram.written:
            canvas.box(seen, theme.panel, 6, theme.good, 1.5)
            ink = theme.text
        elif turned < 0.5:
            canvas.box(seen, blend(theme.hover, theme.o, 0.15), 6, theme.line, 1.5)
            ink = theme.muted
        else:  # a card's face is white in any theme
            canvas.box(seen, LIGHT.panel, 6, theme.text, 1.5)
            ink = LIGHT.text

        is_wrong = bool(diagram.wrong & {Target(Act.NODE, node), Target(Act.CUT, node)})
        if node == diagram.lit or is_wrong:
            canvas.box(box.inset(-2), None, 8, theme.bad if is_wrong else theme.good, 4)
        if seen.width > box.width * 0.7:
            self.write(
                text, box.inset(max(0, box.width / 5 - 5), 0), min(22, 7 + box.width / 3), ink
            )
        if caption := diagram.captions.get(node):
            row = place.tags.cut_top(Gap.CLOSE)[1]
            self.write(caption, row, Text.BODY, theme.bad if is_wrong else theme.muted)

    def draw_oval(self, node: int, place: Place, is_max: bool, is_faint: bool) -> None:
        diagram = self.diagram
        canvas = self.ui.canvas
        theme = self.ui.theme
        box = place.box
        field = Target(Act.VALUE, node)
        is_wrong = bool(diagram.wrong & {field, Target(Act.NODE, node)})
        color = self.side_color(is_max)
        if is_faint:
            color = theme.edge
        elif is_wrong:
            color = theme.bad
        if node == diagram.lit or is_wrong:
            canvas.box(box, blend(theme.panel, color, 0.25), box.height / 2, color, 3.5)
        else:
            canvas.box(box, theme.panel, box.height / 2, color, 1.5)

        label = "" if is_faint else diagram.written.get(field, diagram.labels.get(node, "?"))
        if canvas.measure(label, Text.SMALL, bold=True) > box.width - Gap.WIDE:
            for words, sign in SHORT_BOUNDS.items():
                if label.endswith(words):
                    label = sign + label.removesuffix(words)
        self.write(label, box.inset(5, 0), Text.LEAD, theme.text)
        self.draw_name(node, place)
        if caption := diagram.captions.get(node):  # beside it, as its branches are below it
            room = box._replace(x=box.right + Gap.TIGHT, width=CAPTION_WIDTH)
            canvas.text(caption, room, Text.BODY, theme.bad if is_wrong else theme.muted, bold=True)
        if Target(Act.ALPHA, node) in diagram.written:
            self.draw_alpha_and_beta(node, place)

    def draw_name(self, node: int, place: Place) -> None:
        """To the left of its oval, or else above it, clear of the branch that comes down."""
        canvas = self.ui.canvas
        box = place.box
        name = self.diagram.tree.names[node]
        if place.has_name_beside:
            width = max(NAME_WIDTH, (place.slot - box.width) / 2)
            room = box._replace(x=box.x - width, width=width - Gap.TIGHT)
        else:
            left, right = Box(box.x, box.y - 15, box.width, 14).columns([1, 1], Gap.NORMAL)
            tree = self.diagram.tree
            parent = next(each for each in self.places if node in tree.children[each])
            room = right if self.places[parent].box.center[0] < box.center[0] else left
        size: float = Text.BODY if place.has_name_beside else Text.SMALL
        width = canvas.measure(name, size, bold=True)
        size *= max(LEAST_TEXT_SHARE, min(1, room.width / (width + 1)))
        align: Align = "right" if place.has_name_beside else "center"
        canvas.text(name, room, size, self.ui.theme.muted, align, bold=True)

    def draw_alpha_and_beta(self, node: int, place: Place) -> None:
        diagram = self.diagram
        theme = self.ui.theme
        fields = [Target(act, node) for act in LETTERS]
        texts = [f"{LETTERS[field.act]}: {diagram.written[field] or '    '}" for field in fields]
        room = place.tags.cut_top(Gap.HAIR)[1]
        if room.height > TAG_HEIGHT:
            tags = room.rows([1, 1], 1)
        else:
            tags = room.columns([max(6, len(text)) for text in texts], Gap.HAIR)
        for field, text, tag in zip(fields, texts, tags, strict=True):
            self.ui.canvas.box(
                tag, theme.control, 5, theme.bad if field in diagram.wrong else None, 2
            )
            self.write(text, tag, Text.NOTE, self.side_color(field.act is Act.ALPHA))
            self.boxes[field] = [tag]

    def write(self, text: str, box: Box, size: float, color: Color) -> None:
        """In the middle of the box, and as small as it must be to fit."""
        width = self.ui.canvas.measure(text, size, bold=True)
        size *= max(LEAST_TEXT_SHARE, min(1, (box.width - 1) / max(width, 1)))
        self.ui.canvas.text(text, box, size, color, "center", bold=True)
