"""The help screen: the present tab with its keys, and then the terms."""

from collections.abc import Sequence

from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.theme import Gap, Text
from game.kit.ui import Ui
from game.kit.widgets import Button, buttons

Pairs = Sequence[tuple[str, str]]  # a key or a term, and its meaning

ROW = 25
ABOUT = {
    "Play": "You are X. Make a line before O does. The button above the board sets the level, the "
    "board and who starts. Thinking time shows what O's last move cost, with pruning and without.",
    "Learn": "A course on alpha-beta. After its test, you write O yourself. The dots open any "
    "lesson, and one fills once you have done it without Show me. Your work is kept when you quit.",
    "Search": "This is the search that chose O's move, one step at a time. Click a board to open "
    "or close the moves below it. If α and β are new to you, start at Learn.",
    "Compare": "One board is searched with minimax and with pruning: to the same depth, "
    "and with the same nodes. More adds the speed-ups, with switches that choose what O uses.",
    "Trees": "Type a tree such as [[3,5],[2,9]], paste one, or drop a file on the window. Click a "
    "leaf to change it. More has the conventions of other textbooks.",
}
_DEPTH = (f"{Key.SHALLOWER}, {Key.DEEPER}", "depth")
_STEPPING = (
    (f"{Key.BACK}, {Key.FORWARD}", "step back, forward"),
    (Key.DOWN, "step over a subtree"),
    (Key.NEXT_CUT, "next cut-off"),
    (Key.RUN, "run or stop"),
    (f"{Key.START}, {Key.END}", "first step, last"),
    (f"{Key.ASK}, {Key.CUT}, {Key.GO_ON}", "ask me: cut, or go on"),
    ("Ctrl+ +, −", "zoom, as the wheel does"),
    ("Shift+arrows", "move, as dragging does"),
    (Key.FIT, "fit the tree"),
    (Key.PRACTISE, "work a tree by hand"),
    (Key.SAVE, "save a picture or slides"),
    (Key.PRUNING, "pruning on or off"),
)
KEYS: dict[str, Pairs] = {
    "Play": (
        ("1 – 9", "play that square"),
        ("Number pad", "play by its layout"),
        ("Arrows, Enter", "choose, and play"),
        ("12, Enter", "square 12, past 3×3"),
        (f"{Key.UNDO}, {Key.REDO}", "undo, redo"),
        (f"{Key.HINT}, {Key.REVIEW}", "hint, review the game"),
        (Key.MOVE_NOW, "make O move now"),
        (f"{Key.LEVEL}, {Key.BOARD}, {Key.FIRST}", "level, board, first move"),
        (f"{Key.CHALLENGES}, {Key.PUZZLES}", "challenges, puzzles"),
        (Key.PRUNING, "pruning on or off"),
        _DEPTH,
        (f"{Key.REPLAY}, {Key.STEP_THROUGH}", "replay, step through"),
        (f"{Key.OVERLAY}, {Key.DETAILS}", "Thinking time, details"),
        (f"{Key.COPY}, {Key.PASTE}", "copy, paste the board"),
    ),
    "Learn": (
        ("Arrows, Enter", "choose, and answer"),
        (Key.CONFIRM, "next, or check"),
        (Key.UNDO, "back one step"),
        (Key.HINT, "show me"),
        (Key.RANDOM, "new numbers, or a new tree"),
        ("Ctrl+←, →", "previous lesson, next"),
    ),
    "Search": (*_STEPPING, _DEPTH, (Key.UNDO, "undo your changes")),
    "Compare": (
        _DEPTH,
        (Key.BOARD, "before O's move, or now"),
        (Key.DETAILS, "more, or less"),
        (Key.SAVE, "save the chart"),
    ),
    "Trees": (
        (f"{Key.CONFIRM}, {Key.UNDO}", "type a tree, undo"),
        (Key.PASTE, "paste a tree"),
        (Key.ANSWERS, "list the answers"),
        (f"{Key.EXAMPLES}, {Key.RANDOM}", "example, random tree"),
        *_STEPPING,
    ),
}
TERMS = (
    ("Root", "The position at which the search starts."),
    ("Node", "One position that the search enters."),
    ("Leaf", "A node that is scored: the game is over, or the depth is reached."),
    ("Child", "A node one move further down."),
    ("v", "A node's best value so far, among the children that it has tried."),
    ("Depth", "How many moves the search looks ahead. A move is also called a ply."),
    ("Value", "What a node is worth if both sides play their best from there."),
    ("Minimax", "The search that tries every move, expecting the best reply to each."),
    ("MAX", "The side that wants the highest value. In the game, O."),
    ("MIN", "The side that wants the lowest value. In the game, X."),
    ("α (alpha)", "The value that MAX is already sure of on the way to this node."),
    ("β (beta)", "The value that MIN is already sure of on the way to this node."),
    ("Pruning", "Leaving out moves that cannot change the choice."),
    ("Cut-off", "A node that stops with moves untried, because α ≥ β."),
    ("Bound", "≤ or ≥: the search stopped early, so it knows only one side of the value."),
    ("Ordering", "Tries promising moves first, so that cut-offs come early."),
    ("Table", "Remembers positions, so that none is searched twice."),
    ("Symmetry", "Treats rotations and reflections as one position."),
    ("Shortcuts", "Takes a win, blocks a threat, and sees when a side cannot win."),
)
EVERY_TAB = (
    "On every tab: F2 to F6, or Ctrl+1 to 5, open the tabs. N starts a game or a puzzle, "
    "T changes the theme, F11 fills the screen and Ctrl+Q quits. Tab moves between controls. "
    "On a Mac, use Cmd for Ctrl."
)


class Help:
    def __init__(self, tab: str) -> None:
        self.tab = tab
        self.shows_terms = False

    def turn_page(self) -> None:
        self.shows_terms = not self.shows_terms

    def draw(self, ui: Ui) -> None:
        canvas, keys = ui.canvas, KEYS[self.tab]
        half = (len(keys) + 1) // 2
        room = ui.begin_dialog(860, 620 if self.shows_terms else 250 + ROW * half)
        title, room = room.cut_top(28, Gap.NORMAL)
        foot, room = room.cut_bottom(36, Gap.WIDE)
        canvas.text("Terms" if self.shows_terms else "This tab", title, Text.HEADING, bold=True)
        if self.shows_terms:
            _draw_pairs(ui, room, TERMS)
        else:
            about, columns, everywhere = room.rows([60, ROW * half, 54], Gap.NORMAL)
            canvas.paragraph(ABOUT[self.tab], about, Text.LEAD)
            for box, pairs in zip(columns.columns([1, 1]), (keys[:half], keys[half:]), strict=True):
                _draw_pairs(ui, box._replace(height=ROW * len(pairs)), pairs)
            canvas.paragraph(EVERY_TAB, everywhere, Text.NOTE, ui.theme.muted)
        other_page = Button("Keys" if self.shows_terms else "Terms", self.turn_page, Key.FORWARD)
        close = Button("Close", ui.close_dialog, Key.LEAVE)
        buttons(ui, foot.cut_right(260)[0], [other_page, close], even=True)
        ui.shortcuts[Key.HELP] = ui.close_dialog


def _draw_pairs(ui: Ui, box: Box, pairs: Pairs) -> None:
    for row, (name, meaning) in zip(box.rows([1] * len(pairs)), pairs, strict=True):
        left, right = row.cut_left(130, Gap.TIGHT)
        ui.canvas.text(name, left, Text.BODY, bold=True)
        ui.canvas.text(meaning, right, Text.BODY, ui.theme.muted)
