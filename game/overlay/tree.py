"""The card's picture of a search, with what was checked in blue, and the reason for one branch."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import isinf, sqrt

from ai.recording.subtrees import Subtree
from game.board import Board, Player
from game.kit.boards import draw_board_tile, draw_small_board, player_color, square_boxes
from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.kit.theme import Color, Gap, Text, Theme, blend
from game.kit.ui import Action, Control, Ui
from game.overlay.branches import branches_of, clearest, explain_branch, explain_trying, legend
from game.overlay.comparison import Comparison
from game.overlay.figures import Cost

NAME = "Branches"
LINK = "Why is it safe to skip these?"
MOST_SQUARES_IN_A_TREE = 16  # with more, its branches are too thin to tell apart
LINE, KEY, REASON, REASON_BOARD = 17.5, 20, 88, 76
NARROW, NARROW_REASON = 420, 108  # on a narrow card the words take more lines
STEPS = {"←": -1, "→": 1, "↑": -1, "↓": 1}
ROOT_RADIUS = 4
FIRST_LEVEL = 26  # the height of the lines from the root
MOST_BOARD = 48  # the side of one of O's moves
LINES_SHARE = 0.25  # of the height below O's moves; the bars have the rest
BAR_FILL, WIDEST_BAR = 0.75, 18  # of a reply's width, and in layout units
TAG_HEIGHT, NUMBER_HEIGHT = 17, 13
NOTHING = Subtree(0, {})


def skipped_color(theme: Theme) -> Color:
    return blend(theme.panel, theme.line, 0.45)


@dataclass
class BranchPicture:
    canvas: Canvas
    box: Box
    board: Board
    whole: Subtree
    checked: Subtree

    def color(self, checked: Subtree) -> Color:
        return self.canvas.theme.o if checked.nodes else skipped_color(self.canvas.theme)


class TreePicture(BranchPicture):
    """O's moves, your replies, and a bar for all that follows each reply."""

    def places(self) -> dict[int, Box]:
        """Of each of O's moves."""
        moves, below_root = self.whole.children, self.box.cut_top(ROOT_RADIUS + FIRST_LEVEL)[1]
        return dict(zip(moves, below_root.columns([1] * len(moves)), strict=True))

    def draw(self, explained: int, played: int | None) -> None:
        canvas, theme, places = self.canvas, self.canvas.theme, self.places()
        root = self.box.center[0], self.box.y + ROOT_RADIUS
        if explained:  # the strip runs on into the reason, which stands below
            strip = places[explained].inset(0, -Gap.TIGHT)
            canvas.box(strip._replace(height=self.box.height), theme.control, 4)
        moves = self.whole.children.values()
        longest = max((each.nodes for move in moves for each in move.children.values()), default=1)
        side = min(self.box.width / len(places) - Gap.HAIR, MOST_BOARD, self.box.height / 4)
        for square, strip in reversed(places.items()):  # so that blue lines are on top
            checked = self.checked.children.get(square, NOTHING)
            top, below = strip.cut_top(side)
            canvas.line(root, (top.center[0], top.y), self.color(checked))
            self.draw_replies(below, self.whole.children[square], checked, longest)
            box, after = Box.around(top.center, side, side), self.board.play(square)
            canvas.box(box, theme.page, 5, theme.edge)
            draw_small_board(canvas, after, box.inset(side / 16), square, faint=not checked.nodes)
        canvas.disc(root, ROOT_RADIUS, theme.o)
        if played:
            self.tag(Box.around(places[played].cut_top(side)[0].center, side, side), "played")

    def draw_replies(self, room: Box, move: Subtree, checked: Subtree, longest: int) -> None:
        if not move.children:
            return
        lines, bars = room.inset(Gap.HAIR, 0).cut_top(room.height * LINES_SHARE)
        places = zip(move.children.items(), bars.columns([1] * len(move.children)), strict=True)
        for (square, reply), place in reversed(list(places)):
            tried = checked.children.get(square, NOTHING)
            top = place.center[0], place.y
            self.canvas.line((lines.center[0], lines.y), top, self.color(tried))
            self.draw_bar(place, reply, tried, longest)

    def draw_bar(self, place: Box, whole: Subtree, checked: Subtree, longest: int) -> None:
        # In whole pixels, so that every bar is equally wide and its area is true.
        scale, theme = self.canvas.scale, self.canvas.theme
        width = max(1, int(min(place.width * BAR_FILL, WIDEST_BAR) * scale)) / scale
        left = round((place.center[0] - width / 2) * scale) / scale
        for color, nodes in ((skipped_color(theme), whole.nodes), (theme.o, checked.nodes)):
            self.canvas.box(Box(left, place.y, width, place.height * nodes / longest), color)

    def tag(self, move: Box, label: str) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        width = canvas.measure(label, Text.TINY, bold=True) + 2 * Gap.CLOSE
        left = max(self.box.x, min(move.center[0] - width / 2, self.box.right - width))
        box = Box(left, move.y - TAG_HEIGHT, width, TAG_HEIGHT)
        canvas.box(move, None, 5, theme.o, 2)
        canvas.box(box, theme.o, TAG_HEIGHT / 2)
        canvas.text(label, box, Text.TINY, theme.page, "center", bold=True)


class ShareBoard(BranchPicture):
    """Each of O's moves is a square, filled by the share of its branch that was checked."""

    def places(self) -> dict[int, Box]:
        boxes = square_boxes(self.board, self.box, Gap.HAIR)
        return {square: boxes[square] for square in self.board.moves}

    def draw(self, explained: int, played: int | None) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        for square, box in square_boxes(self.board, self.box, Gap.HAIR).items():
            if player := self.board.mark(square):
                canvas.box(box, theme.page)
                canvas.mark(player, box.center, 0.28 * box.width, player_color(theme, player))
                continue
            checked = self.checked.children.get(square, NOTHING)
            # The share is the area of a square, because a thin strip could hardly be seen.
            side = box.height * sqrt(checked.nodes / self.whole.children[square].nodes)
            blue, grey = box.cut_bottom(side)
            canvas.box(box, skipped_color(theme))
            canvas.box(blue._replace(width=side), theme.o)
            if square == played:
                canvas.disc(box.center, 0.42 * box.width, theme.page)  # or blue would hide the O
                canvas.mark(Player.O, box.center, 0.28 * box.width, theme.o)
                continue
            # The number stands on whichever part has room for it.
            part, ink = (grey, theme.text) if grey.height >= NUMBER_HEIGHT else (blue, theme.page)
            canvas.text(str(square), part.inset(3, 0).cut_top(NUMBER_HEIGHT)[0], Text.TINY, ink)
        if explained:
            canvas.box(self.places()[explained].inset(-Gap.HAIR), None, 3, theme.text, 2)


@dataclass
class TreePanel:
    ui: Ui
    open_branch: Callable[[int], None]
    open_lesson: Action
    explained: int = 0  # O's move

    def walk(self, places: dict[int, Box], key: str) -> bool:
        if key not in STEPS:
            return False
        squares = list(places)
        if key in "↑↓":
            squares = [each for each in places if places[each].x == places[self.explained].x]
        self.explained = squares[(squares.index(self.explained) + STEPS[key]) % len(squares)]
        return True

    def choose(self, places: dict[int, Box], usual: int) -> None:
        """The branch that is pointed at, or reached by keyboard, or else the usual one."""
        ui = self.ui
        # A little wider, so that the gap between two squares does not bring back the usual one.
        pointed = [square for square, box in places.items() if box.inset(-1).holds(ui.pointer)]
        keys_came_last = ui.focus == NAME and isinf(ui.rested_since)
        if pointed and not ui.dialog and not keys_came_last:
            self.explained = pointed[0]
        elif ui.focus != NAME or self.explained not in places:
            self.explained = usual

    def draw(self, room: Box, comparison: Comparison, pruning: bool, so_far: Cost | None) -> None:
        """`so_far` is how far the search has come, while the picture is filling."""
        canvas, theme, board = self.ui.canvas, self.ui.theme, comparison.decision.board
        is_tree = board.shape.size <= MOST_SQUARES_IN_A_TREE
        words = legend(comparison, is_tree)
        head, room = room.cut_top(LINE * len(canvas.wrap(words, room.width, Text.NOTE)))
        key, room = room.cut_top(KEY, Gap.TIGHT)
        canvas.paragraph(words, head, Text.NOTE, theme.muted, centered=False)

        whole, run = comparison.whole, comparison.run(pruning)
        searched = comparison.searched if pruning else whole
        checked = searched.first((so_far or run or Cost(0)).nodes)
        picture: TreePicture | ShareBoard
        if is_tree:
            height = NARROW_REASON if room.width < NARROW else REASON
            reason, place = room.cut_bottom(height, Gap.NORMAL)
            picture = TreePicture(canvas, place, board, whole, checked)
        else:
            place, reason = room.cut_left(min(room.height, 0.55 * room.width), Gap.WIDE)
            place = place._replace(height=place.width)
            picture = ShareBoard(canvas, place, board, whole, checked)

        moves: tuple[int, ...] = ()
        played, text = None, ""
        if so_far:
            moves = (next(reversed(checked.children), next(iter(whole.children))),)
            text = explain_trying(comparison, moves[0], pruning, so_far.seconds)
        elif run:
            branches, places = branches_of(comparison), picture.places()
            self.choose(places, clearest(branches).square)
            branch = branches[self.explained]
            moves = (branch.square, branch.reply) if branch.reply else (branch.square,)
            played, text = comparison.decision.square, explain_branch(comparison, branch, pruning)
            action = partial(self.open_branch, branch.square)
            self.ui.add(Control(NAME, place, action, on_key=partial(self.walk, places)))
        picture.draw(moves[0] if moves else 0, played)
        self.draw_key(key, checked.nodes < whole.nodes, has_ended=bool(run and not so_far))
        if moves:
            self.draw_reason(reason, board, moves, text)

    def draw_key(self, row: Box, has_grey: bool, has_ended: bool) -> None:
        canvas, theme = self.ui.canvas, self.ui.theme
        colors = {"checked": theme.o}
        if has_grey and not has_ended:
            colors["not checked yet"] = skipped_color(theme)
        elif has_grey:
            colors["skipped" if row.width < NARROW else "skipped by pruning"] = skipped_color(theme)
            link, row = row.cut_right(canvas.measure(LINK, Text.SMALL) + Gap.HAIR)
            tip = "A lesson of a few minutes, on the Learn tab."
            if self.ui.add(Control("Why", link, self.open_lesson, tip)):
                canvas.box(link.cut_bottom(1)[0], theme.o)
            canvas.text(LINK, link, Text.SMALL, theme.o, "right")
        for name, color in colors.items():
            swatch, row = row.cut_left(10, Gap.TIGHT)
            words, row = row.cut_left(canvas.measure(name, Text.SMALL) + 1, Gap.WIDE)
            canvas.box(Box.around(swatch.center, 10, 10), color)
            canvas.text(name, words, Text.SMALL)

    def draw_reason(self, box: Box, board: Board, moves: tuple[int, ...], text: str) -> None:
        canvas, room = self.ui.canvas, box.inset(Gap.NORMAL, Gap.TIGHT)
        canvas.box(box, canvas.theme.control, 9)
        if box.width > 2 * box.height:
            tile, words = room.cut_left(REASON_BOARD, Gap.WIDE)
        else:
            tile, words = room.inset(0, Gap.TIGHT).cut_top(0.3 * box.height, Gap.TIGHT)
        for square in moves:
            board = board.play(square)
        side = min(tile.width, tile.height)
        draw_board_tile(canvas, board, Box.around(tile.center, side, side), moves)
        canvas.paragraph(text, words, Text.BODY)
