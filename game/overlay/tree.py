"""The overlay's picture of a search, with what was checked in blue, and one branch explained."""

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
from game.overlay.branches import (
    NOTHING,
    Branch,
    branches_of,
    clearest,
    explain_branch,
    explain_own_search,
    explain_trying,
    legend,
)
from game.overlay.comparison import Algorithm, Comparison

NAME = "Branches"
LINK = "Why is it safe to skip these?"
MOST_SQUARES_IN_A_TREE = 16  # with more, its branches are too thin to tell apart
LINE, KEY, REASON, REASON_BOARD = 17.5, 20, 88, 76
NARROW, NARROW_REASON = 420, 108  # on a narrow overlay the words take more lines
TALL_REASON = 240  # beside a large board
STEPS = {"←": -1, "→": 1, "↑": -1, "↓": 1}
ROOT_RADIUS = 4
FIRST_LEVEL = 26  # the height of the lines from the root
MOST_BOARD = 48  # the side of one of O's moves
LINES_SHARE = 0.25  # of the height below O's moves; the bars have the rest
BAR_FILL, WIDEST_BAR = 0.75, 18  # of a reply's width, and in layout units
TAG_HEIGHT = 17
FEW_NODES = 100_000  # with fewer, a search for comparison ends too soon to be watched


def skipped_color(theme: Theme) -> Color:
    return blend(theme.panel, theme.line, 0.45)


@dataclass
class BranchPicture:
    canvas: Canvas
    box: Box
    board: Board
    whole: Subtree
    checked: Subtree
    compared: Subtree  # what the search for comparison has entered, while it runs

    def layers(self, checked: Subtree, compared: Subtree) -> list[tuple[int, Color]]:
        """The nodes and the colour of each search. The larger comes first, to lie underneath."""
        theme = self.canvas.theme
        if compared.nodes >= checked.nodes:
            return [(compared.nodes, theme.muted), (checked.nodes, theme.o)]
        return [(checked.nodes, theme.o), (compared.nodes, theme.muted)]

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
            self.draw_replies(below, square, longest)
            box, after = Box.around(top.center, side, side), self.board.play(square)
            canvas.box(box, theme.page, 5, theme.edge)
            draw_small_board(canvas, after, box.inset(side / 16), square, faint=not checked.nodes)
        canvas.disc(root, ROOT_RADIUS, theme.o)
        if played:
            self.tag(Box.around(places[played].cut_top(side)[0].center, side, side), "played")

    def draw_replies(self, room: Box, square: int, longest: int) -> None:
        move = self.whole.children[square]
        checked = self.checked.children.get(square, NOTHING)
        compared = self.compared.children.get(square, NOTHING)
        if not move.children:
            return
        lines, bars = room.inset(Gap.HAIR, 0).cut_top(room.height * LINES_SHARE)
        places = zip(move.children.items(), bars.columns([1] * len(move.children)), strict=True)
        for (reply, whole), place in reversed(list(places)):
            tried = checked.children.get(reply, NOTHING)
            top = place.center[0], place.y
            self.canvas.line((lines.center[0], lines.y), top, self.color(tried))
            layers = self.layers(tried, compared.children.get(reply, NOTHING))
            self.draw_bar(place, whole, layers, longest)

    def draw_bar(
        self, place: Box, whole: Subtree, layers: list[tuple[int, Color]], longest: int
    ) -> None:
        # In whole pixels, so that every bar is equally wide and its area is true.
        scale, theme = self.canvas.scale, self.canvas.theme
        width = max(1, int(min(place.width * BAR_FILL, WIDEST_BAR) * scale)) / scale
        left = round((place.center[0] - width / 2) * scale) / scale
        for nodes, color in [(whole.nodes, skipped_color(theme)), *layers]:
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
            compared = self.compared.children.get(square, NOTHING)
            canvas.box(box, skipped_color(theme))
            for nodes, color in self.layers(checked, compared):
                # The share is the area of a square, because a thin strip could hardly be seen.
                side = box.height * sqrt(nodes / self.whole.children[square].nodes)
                canvas.box(Box(box.x, box.bottom - side, side, side), color)
            if square == played:
                canvas.disc(box.center, 0.3 * box.width, theme.page)  # or blue would hide the O
                canvas.mark(Player.O, box.center, 0.2 * box.width, theme.o)
            elif square == explained:  # the only one that the words beside it name
                label = Box.around(box.center, box.width, Text.BODY)
                canvas.text(str(square), label, Text.NOTE, None, "center", True, theme.page)
        if explained:
            canvas.box(self.places()[explained].inset(-Gap.HAIR), None, 3, theme.text, 2)


def entered(comparison: Comparison, whole: Subtree, algorithm: Algorithm) -> Subtree:
    """The part of the tree that this search has entered so far."""
    report = comparison.reports.get(algorithm)
    if report is None:
        return NOTHING
    if comparison.own_search:
        return _within(report.tree or NOTHING, whole)
    if algorithm is Algorithm.MINIMAX:
        return whole.first(report.nodes)
    return report.tree or NOTHING


def _within(tree: Subtree, whole: Subtree) -> Subtree:
    """A student's search may go deeper than it was asked to. The picture has no room for that."""
    children = {
        move: _within(child, whole.children[move])
        for move, child in tree.children.items()
        if move in whole.children
    }
    return Subtree(min(tree.nodes, whole.nodes), children)


def _running_for_comparison(comparison: Comparison, whole: Subtree, shown: Algorithm) -> Subtree:
    if whole.nodes > FEW_NODES and comparison.has_ended(shown):
        for algorithm, report in comparison.reports.items():
            if not report.has_ended:
                return entered(comparison, whole, algorithm)
    return NOTHING


def _finished_branches(comparison: Comparison) -> dict[int, Branch]:
    """Of O's search with pruning on. Empty until that has finished."""
    pruned = comparison.switched(pruning=True)
    if comparison.whole is None or comparison.finished(pruned) is None:
        return {}
    return branches_of(comparison.whole, entered(comparison, comparison.whole, pruned))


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

    def branch_to_open(self, comparison: Comparison) -> int:
        """The one that is explained, or would be. 0 if there is none."""
        branches = _finished_branches(comparison)
        if self.ui.named(NAME) and self.explained in branches:
            return self.explained
        return clearest(branches).square if branches else 0

    def draw(self, room: Box, comparison: Comparison, whole: Subtree, pruning: bool) -> None:
        canvas = self.ui.canvas
        board = comparison.decision.board
        is_tree = board.shape.size <= MOST_SQUARES_IN_A_TREE
        words = legend(comparison, is_tree)
        head, room = room.cut_top(LINE * len(canvas.wrap(words, room.width, Text.NOTE)))
        key, room = room.cut_top(KEY, Gap.TIGHT)
        canvas.paragraph(words, head, Text.NOTE, self.ui.theme.muted, centered=False)

        algorithm = comparison.switched(pruning)
        checked = entered(comparison, whole, algorithm)
        compared = _running_for_comparison(comparison, whole, algorithm)
        picture: TreePicture | ShareBoard
        if is_tree:
            height = NARROW_REASON if room.width < NARROW else REASON
            reason, place = room.cut_bottom(height, Gap.NORMAL)
            picture = TreePicture(canvas, place, board, whole, checked, compared)
        else:
            place, reason = room.cut_left(min(room.height, 0.55 * room.width), Gap.WIDE)
            place = place._replace(height=place.width)
            reason = reason._replace(height=max(place.height, min(reason.height, TALL_REASON)))
            picture = ShareBoard(canvas, place, board, whole, checked, compared)

        moves, text = self.explain(comparison, algorithm, picture)
        played = comparison.decision.square if comparison.has_ended(algorithm) else None
        picture.draw(moves[0] if moves else 0, played)
        self.draw_key(key, picture, comparison, algorithm)
        if moves:
            self.draw_reason(reason, board, moves, text)

    def explain(
        self, comparison: Comparison, algorithm: Algorithm, picture: TreePicture | ShareBoard
    ) -> tuple[tuple[int, ...], str]:
        """O's move, with the reply if the words name one, and the words."""
        if comparison.finished(algorithm) is None:
            if not picture.checked.children:
                return (), ""
            square = list(picture.checked.children)[-1]
            if comparison.has_ended(algorithm):
                return (square,), f"The search was stopped while it was trying square {square}."
            return (square,), explain_trying(comparison, square, algorithm)
        branches = _finished_branches(comparison)
        if not branches:
            return (), ""
        places = picture.places()
        self.choose(places, clearest(branches).square)
        branch = branches[self.explained]
        action = partial(self.open_branch, branch.square)
        self.ui.add(Control(NAME, picture.box, action, on_key=partial(self.walk, places)))
        moves: tuple[int, ...] = (branch.square,)
        if comparison.own_search:
            return moves, explain_own_search(comparison, branch.square, algorithm)
        if branch.reply and algorithm is Algorithm.ALPHA_BETA:
            moves += (branch.reply,)
        return moves, explain_branch(comparison, branch, algorithm)

    def draw_key(
        self, row: Box, picture: BranchPicture, comparison: Comparison, algorithm: Algorithm
    ) -> None:
        canvas = self.ui.canvas
        theme = self.ui.theme
        grey = skipped_color(theme)
        has_grey = picture.checked.nodes < picture.whole.nodes
        colors = {"checked": theme.o}
        if has_grey and not comparison.has_ended(algorithm):
            colors["not checked yet"] = grey
        elif has_grey and not comparison.finished(algorithm):
            colors["not reached"] = grey
        elif has_grey and comparison.own_search:
            colors["not asked about"] = grey
        elif has_grey and (row.width < NARROW or algorithm is Algorithm.WITH_SPEEDUPS):
            colors["skipped"] = grey
        elif has_grey:
            colors["skipped by pruning"] = grey
        if picture.compared.nodes:
            colors["the other search, so far"] = theme.muted
        elif has_grey and comparison.finished(algorithm) and not comparison.own_search:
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
