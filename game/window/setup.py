"""The dialogs that choose the game and how O plays, and trying an evaluator file."""

from dataclasses import replace
from functools import partial

from ai.evaluators import EVALUATORS
from ai.evaluators.rules import Rules, Weights
from ai.grid import Shape
from game.board import CLASSIC, LONGEST_SIDE, SHORTEST_SIDE, Board, Player, make_shape
from game.kit.field import Field
from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.play_layout import SETUP_WIDTH
from game.kit.theme import Gap, Text
from game.kit.ui import Ui
from game.kit.widgets import LABEL_WIDTH, Button, button, buttons, choice, natural_width
from game.overlay.details import draw_depth, short_name
from game.play.levels import AnyLevel, Level, handicap_of
from game.play.options import Options, Weakening
from game.play.referee import Referee
from game.readers.numbers import read_weight
from game.window.status import level_label, score_words
from game.words import counted, shape_name

PRESETS = [make_shape(side, side) for side in range(SHORTEST_SIDE, LONGEST_SIDE + 1)]
DIALOG_WIDTH, DIALOG_HEIGHT, ROW = 560, 470, 34
WEIGHT_NAMES = ("One threat", "Two threats", "A win", "Each line begun")
STARTS = {Player.X: "You start", Player.O: "O starts"}
WEAKENINGS = {
    Weakening.BUDGET: "on a budget",
    Weakening.EVALUATOR: "other scoring",
    Weakening.NO_PRUNING: "no pruning",
    Weakening.LESS_TIME: "less time",
    Weakening.FEWER_SPEEDUPS: "fewer speed-ups",
}


def name_of_o(options: Options, shape: Shape) -> str:
    """Its level and, if a setting may weaken it, that setting."""
    if own_search := options.own_search_on(shape):
        depth = f", depth {options.own_depth}" if options.own_depth else ""
        return f"O is {short_name(own_search.name)}{depth}"
    level = level_label(options.level, shape)
    weakening = options.weakening_on(shape)
    if weakening is None:
        return level
    if options.level is Level.PERFECT and shape == CLASSIC:
        level = "Top level"  # it is no longer perfect
    return f"{level}, {WEAKENINGS[weakening]}"


def level_meaning(options: Options, shape: Shape) -> str:
    if handicap := handicap_of(options.level, shape):
        words = f"looks {counted(handicap.depth, 'move')} ahead"
        return f"{words}, and sees only wins" if "one_threat" in handicap.ignores else words
    if options.nodes:
        return f"looks as far as {counted(options.nodes, 'node')} allow"
    if seconds := options.settings_for(Board(shape)).seconds:
        return f"looks as far as it can in {seconds:g} s"
    return "looks to the end, and never loses"


class Setup:
    """Level, board and who starts: one button, and the dialog behind it."""

    def __init__(self, ui: Ui, referee: Referee) -> None:
        self.ui = ui
        self.referee = referee
        self.to_reset: tuple[AnyLevel, Shape] | None = None  # after the first of two clicks

    def open(self) -> None:
        self.to_reset = None
        self.ui.open_dialog(self)

    @property
    def shape(self) -> Shape:
        return self.referee.match.board.shape

    def set_shape(self, shape: Shape) -> None:
        game = self.referee.match.game
        if shape != self.shape:
            self.referee.new_game(shape)
            if game.begun and not game.over:
                self.ui.tell(f"{shape_name(shape)}. Undo brings back the game that you left.")

    def set_first(self, first: Player) -> None:
        if not self.referee.set_first(first):
            self.ui.tell(f"{'You' if first is Player.X else 'O'} will start the next game.")

    def bind(self) -> None:
        """Each key goes on to the next choice."""
        levels, options, shortcuts = list(Level), self.referee.options, self.ui.shortcuts
        place = levels.index(options.level) + 1 if isinstance(options.level, Level) else 0
        larger = next((each for each in PRESETS if each.size > self.shape.size), CLASSIC)
        shortcuts[Key.LEVEL] = partial(self.referee.change, level=levels[place % len(levels)])
        shortcuts[Key.BOARD] = partial(self.set_shape, larger)
        shortcuts[Key.FIRST] = partial(self.set_first, options.first.other)

    def draw_button(self, box: Box) -> None:
        board = "3×3" if self.shape == CLASSIC else shape_name(self.shape)
        options = self.referee.options
        parts = [name_of_o(options, self.shape), board, STARTS[options.first]]
        if options.weakening_on(self.shape):  # its longer name needs the room
            parts[1:] = [f"{self.shape.rows}×{self.shape.columns}"]
        tip = f"Level ({Key.LEVEL}), board ({Key.BOARD}) and who starts ({Key.FIRST})."
        label = f"{' · '.join(parts)}  ▾"
        spec = Button(label, self.open, tip=tip, name="Setup")
        if box.width >= SETUP_WIDTH:  # beside the title it keeps to the right
            box = box.cut_right(min(box.width, natural_width(self.ui, spec)))[0]
        button(self.ui, box, spec)
        self.bind()

    def draw(self, ui: Ui) -> None:
        shape, options, canvas = self.shape, self.referee.options, ui.canvas
        room = ui.begin_dialog(DIALOG_WIDTH, DIALOG_HEIGHT)
        title, *levels, depth, first, board, line, score, foot = room.rows([1] * 11, Gap.CLOSE)
        canvas.text("The game", title, Text.HEADING, bold=True)
        canvas.text("Level", levels[0], Text.BODY, ui.theme.muted)
        for row, level in zip(levels, Level, strict=True):
            place, words = row.cut_left(LABEL_WIDTH, Gap.NORMAL)[1].cut_left(110, Gap.WIDE)
            pick, label = partial(self.referee.change, level=level), level_label(level, shape)
            is_chosen = level is options.level and not options.own_search_on(shape)
            spec = Button(label, pick, selected=is_chosen, name=level.title())
            button(ui, place, spec)
            meaning = level_meaning(replace(options, level=level, own_search=None), shape)
            canvas.text(meaning, words, Text.BODY, ui.theme.muted)
        canvas.text("Depth", depth, Text.BODY, ui.theme.muted)
        stepper, words = depth.cut_left(LABEL_WIDTH, Gap.NORMAL)[1].cut_left(190, Gap.WIDE)
        draw_depth(ui, self.referee, stepper)
        canvas.text("or set the moves ahead yourself", words, Text.NOTE, ui.theme.muted)
        firsts = [
            Button(words, partial(self.set_first, player), selected=player is options.first)
            for player, words in STARTS.items()
        ]
        choice(ui, first, "First move", firsts)
        sizes = {f"{each.rows}×{each.columns}": each for each in (*PRESETS, shape)}
        self.draw_shapes(board, "Board", sizes)
        lengths = range(3, max(shape.rows, shape.columns) + 1)
        self.draw_shapes(line, "In a line", {str(k): shape._replace(k=k) for k in lengths})
        self.draw_score(score)
        done, note = foot.cut_right(130, Gap.NORMAL)
        about = "Each level and board has its own score."
        if own_search := options.own_search_on(shape):
            name = short_name(own_search.name)
            about = f"O is {name}, and is scored apart. Choose a level to play our O again."
        elif weakening := options.weakening_on(shape):
            about = f"This O ({WEAKENINGS[weakening]}) may play worse, so it is scored apart."
        ui.message(about, note, Text.NOTE, ui.theme.muted, in_dialog=True)
        button(ui, done, Button("Done", ui.close_dialog, Key.CONFIRM, primary=True))
        self.bind()

    def draw_score(self, row: Box) -> None:
        canvas = self.ui.canvas
        label, row = row.cut_left(LABEL_WIDTH, Gap.NORMAL)
        place, words = row.cut_right(130, Gap.NORMAL)
        canvas.text("Score", label, Text.BODY, self.ui.theme.muted)
        canvas.paragraph(score_words(self.referee), words, Text.NOTE)
        shown = self.referee.level_scored, self.shape
        has_games = any((entry.level, entry.shape) == shown for entry in self.referee.match.score)
        is_asked = self.to_reset == shown
        action = self.reset_score if has_games else None
        label_text = "Really reset?" if is_asked else "Reset"
        button(self.ui, place, Button(label_text, action, selected=is_asked, name="Reset"))

    def reset_score(self) -> None:
        """It cannot be undone, so it takes two clicks."""
        shown = self.referee.level_scored, self.shape
        if self.to_reset == shown:
            self.referee.match.reset_score(*shown)
            self.to_reset = None
        else:
            self.to_reset = shown

    def draw_shapes(self, row: Box, label: str, shapes: dict[str, Shape]) -> None:
        specs = [
            Button(name, partial(self.set_shape, shape), selected=shape == self.shape)
            for name, shape in shapes.items()
        ]
        if len(specs) > 1:
            choice(self.ui, row, label, specs)


class EvaluatorDialog:
    def __init__(self, ui: Ui, referee: Referee) -> None:
        self.ui = ui
        self.referee = referee
        self.fields = [Field(name, most=5) for name in WEIGHT_NAMES]
        self.show_weights(referee.options.weights)

    def show_weights(self, weights: Weights) -> None:
        for field, weight in zip(self.fields, weights, strict=True):
            field.set(str(weight))
            field.key("Ctrl+A")

    def done(self) -> None:
        if isinstance(self.referee.options.evaluator, Rules):
            self.referee.set_weights(Weights(*(read_weight(field.text) for field in self.fields)))
        self.ui.close_dialog()

    def draw(self, ui: Ui) -> None:
        options, canvas = self.referee.options, ui.canvas
        choices = [*EVALUATORS.values(), *filter(None, [options.evaluator_file])]
        room = ui.begin_dialog(530, 250 + (ROW + Gap.TIGHT) * len(choices))
        title, room = room.cut_top(28, Gap.CLOSE)
        canvas.text("How O scores a board", title, Text.HEADING, bold=True)
        for each in choices:
            row, room = room.cut_top(ROW, Gap.TIGHT)
            name, summary = row.cut_left(120, Gap.WIDE)
            pick = partial(self.referee.set_evaluator, each)
            is_chosen = each.name == options.evaluator.name
            button(ui, name, Button(short_name(each.name), pick, selected=is_chosen))
            canvas.paragraph(each.summary, summary, Text.SMALL, ui.theme.muted)
        weights, note, foot = room.rows([64, 60, 36], Gap.CLOSE)
        specs = [
            Button("Cancel", ui.close_dialog, Key.LEAVE),
            Button("Done", self.done, Key.CONFIRM, primary=True),
        ]
        if isinstance(options.evaluator, Rules):
            specs.insert(0, Button("Usual weights", partial(self.show_weights, Weights())))
            for field, place in zip(self.fields, weights.columns([1] * 4, Gap.NORMAL), strict=True):
                box, label = place.cut_bottom(32)
                canvas.text(field.name, label.cut_bottom(22)[0], Text.NOTE, ui.theme.muted)
                field.draw(ui, box, self.done)
        else:  # the choice has already been made, so there is nothing to cancel
            del specs[0]
        words = "To use your own, drop a .py file with evaluate(rows, k) on the window."
        ui.message(words, note, Text.NOTE, ui.theme.muted, in_dialog=True)
        buttons(ui, foot, specs, even=True)
