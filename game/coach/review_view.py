"""The review, in place of the Play tab's board and overlay."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.board import Board, Player
from game.coach.coach import Coach
from game.coach.results import GameResult
from game.coach.review import Judgement, tally_words
from game.kit.boards import LargeBoard, player_color
from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.play_layout import BUTTONS, PlayLayout
from game.kit.theme import Color, Gap, Text
from game.kit.ui import Action, Control, Ui
from game.kit.widgets import Button, buttons
from game.play.match import Turn
from game.words import counted, sentence

ROW_HEIGHT = 32  # of one move in the list
LEAST_WORDS_HEIGHT = 140
MOST_COLUMNS_WITH_VERDICTS = 2


class ReviewView:
    def __init__(self, ui: Ui, coach: Coach, retry: Callable[[int], None], close: Action) -> None:
        self.ui = ui
        self.coach = coach
        self.retry = retry  # resumes the game from just before the move with that index
        self.close = close
        self.turns = list(coach.game.turns)
        coach.start_review()
        self.chosen: int | None = None  # the index of the move that the player has gone to
        self.variation: tuple[int, ...] = ()

    @property
    def mistakes(self) -> list[int]:
        return sorted(index for index, judgement in self.coach.judged.items() if judgement.mistake)

    @property
    def board(self) -> Board:
        turn = self.turns[self.index]
        board = turn.before
        for square in self.variation or (turn.square,):
            board = board.play(square)
        return board

    @property
    def index(self) -> int:
        """At first, the player's mistake that lost the game, or else the first mistake."""
        if self.chosen is not None:
            return self.chosen
        own = [index for index in self.mistakes if self.turns[index].before.to_move is Player.X]
        if own and self.turns[-1].after.winner is Player.O:
            return own[-1]
        return min(self.mistakes, default=0)

    @property
    def shows_better_line(self) -> bool:
        return bool(self.variation) and self.variation[0] != self.turns[self.index].square

    def go_to(self, index: int, variation: tuple[int, ...] = ()) -> None:
        self.chosen, self.variation = index, variation

    def draw(self, layout: PlayLayout) -> None:
        ui, index, turn = self.ui, self.index, self.turns[self.index]
        judgement = self.coach.judged.get(index)
        title = f"Move {index + 1}: {turn.before.to_move} on square {turn.square}"
        if self.shows_better_line:
            title = f"Move {index + 1}: square {self.variation[0]} instead"
        ui.canvas.text(title, layout.goal, Text.TITLE, bold=True)
        self.draw_board(layout, turn, judgement)
        later = [mistake for mistake in self.mistakes if mistake > index] or self.mistakes
        last = len(self.turns) - 1
        walk = [
            Button("Back", partial(self.go_to, index - 1) if index else None, Key.BACK),
            Button("Next", partial(self.go_to, index + 1) if index < last else None, Key.FORWARD),
            Button("Next mistake", partial(self.go_to, later[0]) if later else None),
        ]
        buttons(ui, layout.buttons.cut_bottom(BUTTONS)[0], walk)

        self.draw_side(layout.side, turn, judgement)

    def draw_side(self, box: Box, turn: Turn, judgement: Judgement | None) -> None:
        ui = self.ui
        room = ui.canvas.card(box).inset(0, 4)
        head, room = room.cut_top(28, Gap.NORMAL)
        ui.canvas.text("Review", head, Text.HEADING, bold=True)
        ui.canvas.text(self.headline(), head, Text.BODY, ui.theme.muted, "right")
        ways_out, room = room.cut_bottom(BUTTONS, Gap.CLOSE)
        lines, room = room.cut_bottom(BUTTONS, Gap.NORMAL)
        words = self.draw_moves(room)
        ui.canvas.paragraph(explain(turn, judgement), words, Text.HEADING, centered=False)
        if judgement and judgement.mistake:
            specs = [
                self.line_button("Show what follows", judgement.refutation),
                self.line_button("Show a better way", judgement.better_line),
            ]
            buttons(ui, lines, specs, even=True)
        specs = [
            Button("Try again from here", partial(self.retry, self.index)),
            Button("Close", self.close, Key.LEAVE),
        ]
        buttons(ui, ways_out, specs, even=True)

    def line_button(self, label: str, line: tuple[int, ...]) -> Button:
        """A second click takes the line off the board again."""
        if not line:
            return Button(label, None)
        is_shown = line == self.variation
        action = partial(self.go_to, self.index, () if is_shown else line)
        return Button(label, action, selected=is_shown)

    def draw_moves(self, room: Box) -> Box:
        """The list, in as few columns as fit. Returns the room that is left."""
        most_rows = int((room.height - LEAST_WORDS_HEIGHT) / ROW_HEIGHT)
        columns = ceil(len(self.turns) / most_rows)
        rows = ceil(len(self.turns) / columns)
        grid, room = room.cut_top(rows * ROW_HEIGHT, Gap.WIDE)
        places = [
            place
            for column in grid.columns([1] * columns, Gap.TIGHT)
            for place in column.rows([1] * rows, Gap.HAIR)
        ]
        for index in range(len(self.turns)):
            self.draw_move(places[index], index, columns)
        return room

    def draw_move(self, box: Box, index: int, columns: int) -> None:
        canvas = self.ui.canvas
        theme = self.ui.theme
        turn = self.turns[index]
        judgement = self.coach.judged.get(index)
        is_mistake = judgement is not None and judgement.mistake
        pointed_at = self.ui.add(Control(f"Move {index + 1}", box, partial(self.go_to, index)))
        outline = theme.bad if is_mistake else None
        if index == self.index:
            outline = theme.text
        canvas.box(box, theme.hover if pointed_at else theme.control, 6, outline, 1.5)

        player = turn.before.to_move
        color = theme.bad if is_mistake else player_color(theme, player)
        if columns > MOST_COLUMNS_WITH_VERDICTS:
            label = f"{index + 1}. {player}{' ✗' if is_mistake else ''}"
            canvas.text(label, box.inset(Gap.HAIR, 0), Text.SMALL, color, "center", is_mistake)
            return
        name, words = box.inset(Gap.NORMAL, 0).cut_left(88, Gap.TIGHT)
        label = f"{index + 1}. {player} on {turn.square}"
        canvas.text(label, name, Text.NOTE, player_color(theme, player), bold=True)
        color = theme.bad if is_mistake else theme.muted
        canvas.text(verdict(judgement, is_short=columns > 1), words, Text.NOTE, color, "right")

    def headline(self) -> str:
        if self.coach.job and self.coach.job.error:
            return "stopped by an error"
        if 0 not in self.coach.judged:
            return f"checked {len(self.coach.judged)} of {counted(len(self.turns), 'move')}…"
        return tally_words(self.coach.judged.values())

    def draw_board(self, layout: PlayLayout, turn: Turn, judgement: Judgement | None) -> None:
        canvas, theme = self.ui.canvas, self.ui.theme
        view = LargeBoard(canvas, self.board, layout.board)
        shown = self.variation
        view.squares({})
        view.marks(shown[-1] if shown else turn.square)
        view.strike()

        def label(square: int, text: str, color: Color) -> None:
            size = Text.BODY if view.side > 100 else view.label_size
            row = view.bottom_row(square).inset(-2, 0)
            canvas.text(text, row, size, color, "center", backing=theme.panel)

        message, seen = "", moves_seen(turn, judgement)
        if self.shows_better_line:  # which holds nothing that O missed
            seen = 0
        for ahead, square in enumerate(shown, 1):
            text = f"move {self.index + ahead}" if view.side > 60 else str(self.index + ahead)
            unseen = 0 < seen < ahead
            if unseen:
                text += ", unseen" if view.side > 100 else "?"
            label(square, text, theme.bad if unseen else theme.text)
            message = "Best play from here."
            if judgement and self.shows_better_line:
                message = f"Best play from here, which keeps the {judgement.before}."
            if seen:
                message += f" O saw only as far as move {self.index + seen}."
        if judgement and judgement.mistake and not shown:
            view.ring(turn.square, theme.bad, 3)
            label(turn.square, "mistake" if view.side > 60 else "bad", theme.bad)
            for square in judgement.best:
                view.ring(square, theme.good, 3)
                label(square, "better" if view.side > 60 else "good", theme.good)
        self.ui.message(message, layout.message, Text.NOTE, theme.muted)


def moves_seen(turn: Turn, judgement: Judgement | None) -> int:
    """The depth that the computer searched to, if that was too shallow for this move; or 0."""
    depth = turn.search.result.depth if turn.search else 0
    return depth if judgement and depth < judgement.depth_to_see else 0


def verdict(judgement: Judgement | None, is_short: bool) -> str:
    """For the list of moves."""
    if judgement is None:
        return "…"
    if judgement.mistake:
        return "✗ mistake" if is_short else f"✗ {judgement.summary}"
    if not is_short:
        return judgement.summary
    if judgement.before is GameResult.LOSS:
        return "already lost"
    return "no mistake" if judgement.proven else "not judged"


def explain(turn: Turn, judgement: Judgement | None) -> str:
    if judgement is None:
        return "Checking this move…"
    if not judgement.mistake:
        return sentence(judgement.summary)
    text = f"✗ This move {judgement.summary}. {sentence(judgement.advice)}"
    if seen := moves_seen(turn, judgement):
        unseen = "your win" if judgement.after is GameResult.LOSS else "its own win"
        text += (
            f"\n\nO looked {counted(seen, 'move')} ahead. "
            f"To see {unseen}, it had to look {judgement.depth_to_see} ahead."
        )
    return text
