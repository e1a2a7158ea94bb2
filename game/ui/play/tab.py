"""The Play tab: the board, with the overlay beside it."""

from functools import partial
from math import inf

from ai.grid import Shape
from game.board import CLASSIC, Player, is_first_player_win
from game.errors import InputError
from game.lab import Lab
from game.match import Turn
from game.ui.boards import LargeBoard, player_color
from game.ui.kit import clipboard
from game.ui.kit.geometry import Box
from game.ui.kit.theme import blend
from game.ui.kit.ui import Action, Control, Ui
from game.ui.kit.widgets import Button, button
from game.ui.play.cursor import Cursor
from game.ui.play.hinting import Hinting
from game.ui.play.layout import Layout, lay_out
from game.ui.play.overlay import draw_last_move, draw_weighed
from game.ui.play.reviewing import Reviewing
from game.ui.play.scoring import Lines, draw_scoring
from game.ui.play.settings import draw_settings
from game.words import counted, shape_name

MARK_SECONDS, STRIKE_SECONDS = 0.22, 0.3


class PlayTab:
    def __init__(self, ui: Ui, lab: Lab, watch_search: Action) -> None:
        self.ui = ui
        self.lab = lab
        self.match = lab.match
        self.watch_search = watch_search
        self.overlay = True
        self.cursor = Cursor(ui, lab)
        self.hinting = Hinting(lab)
        self.review: Reviewing | None = None
        self.last_turn: Turn | None = None
        self.last_turn_at = -inf

    def update(self) -> bool:
        self.hinting.update()
        turn = self.match.turns[-1] if self.match.turns else None
        if turn is not self.last_turn:
            is_new = turn is not None and not self.match.undone
            self.last_turn, self.last_turn_at = turn, self.ui.now if is_new else -inf
        return self.review is not None and self.review.update()

    def leave(self) -> None:
        self.hinting.clear()

    def copy(self) -> None:
        board = self.review.board if self.review else self.match.board
        clipboard.copy(str(board))
        self.ui.tell(f"Copied {board}")

    def paste(self) -> None:
        try:
            self.lab.paste(clipboard.paste())
        except InputError as error:
            raise InputError(f"not pasted: {error}") from None
        self.close_review()
        self.ui.tell("Pasted the board.")

    def open_review(self) -> None:
        self.review = Reviewing(self.ui, self.lab, self.close_review)

    def close_review(self) -> None:
        if self.review:
            self.lab.worker.cancel(self.review.job)
        self.review = None

    def toggle_overlay(self) -> None:
        self.overlay = not self.overlay

    def draw(self, room: Box) -> None:
        ui = self.ui
        ui.shortcuts |= {"Ctrl+C": self.copy, "Ctrl+V": self.paste}
        layout = lay_out(room, 446, 520) if self.overlay or self.review else lay_out(room, 370, 370)
        if self.review:
            self.review.draw(layout)
            return
        self.cursor.bind()
        self.draw_heading(layout.heading)
        self.draw_buttons(layout.buttons)
        lit = self.draw_side(layout)
        self.draw_board(layout, lit)

    def draw_heading(self, box: Box) -> None:
        board, canvas, theme = self.match.board, self.ui.canvas, self.ui.theme
        status = "Your move" if self.match.human_to_move else "O is thinking"
        if board.over:
            status = {Player.X: "You win!", Player.O: "O wins", None: "A draw"}[board.winner]
        left, right = box.cut_left(184, 6)
        color = player_color(theme, board.winner) if board.winner else theme.text
        canvas.text(status, left, 24, color, bold=True)
        score = self.match.score
        tally = f"You {score[Player.X]} · Draws {score[None]} · Computer {score[Player.O]}"
        canvas.text(tally, right, 14, theme.muted, "right")

    def draw_buttons(self, box: Box) -> None:
        match = self.match
        helper = Button("Hint", self.hinting.ask, "H", name="Helper")
        if match.board.over:
            helper = Button("Review", self.open_review if match.turns else None, "V", name="Helper")
        elif match.computer_to_move:
            helper = Button("Now", self.lab.opponent.hurry, "M", name="Helper")
        specs = [
            Button("New game", self.lab.new_game, "N", selected=match.board.over),
            Button("Undo", match.undo if match.can_undo else None, "U"),
            Button("Redo", match.redo if match.undone else None, "R"),
            helper,
            Button("Overlay", self.toggle_overlay, "O"),
        ]
        for place, spec in zip(box.columns([106, 72, 70, 84, 88], 5), specs, strict=True):
            button(self.ui, place, spec)
        self.ui.shortcuts |= {"Ctrl+Z": match.undo, "Ctrl+Y": match.redo}

    def draw_side(self, layout: Layout) -> Lines:
        ui, lab = self.ui, self.lab
        if not self.overlay:
            draw_settings(ui, lab, layout.side._replace(y=layout.board.y, height=150), False)
            return []
        settings, last_move, scoring = layout.side.rows([162, 232, 154], 10)
        draw_settings(ui, lab, settings, True)
        draw_last_move(ui, lab, last_move, self.watch_search)
        weights = lab.options.settings_for(self.match.board).weights
        return draw_scoring(ui, self.match.board, weights, scoring)

    def draw_board(self, layout: Layout, lit: Lines) -> None:
        ui, theme, board, turn = self.ui, self.ui.theme, self.match.board, self.last_turn
        view = LargeBoard(ui.canvas, board, layout.board)
        hovered = 0
        for square, box in view.boxes.items():
            play = partial(self.click, square)
            if ui.add(Control(f"Square {square}", box, play, in_tab_order=False)):
                hovered = square
        open_to_x = board.moves if self.match.human_to_move and not ui.dialog else ()
        preview = next((s for s in (hovered, self.cursor.square) if s in open_to_x), 0)
        view.squares({preview: theme.control})

        for player, line in lit:
            color = blend(player_color(theme, player), theme.panel, 0.45)
            ends = view.boxes[line[0]].center, view.boxes[line[-1]].center
            ui.canvas.line(*ends, color, view.side / 14)
            for end in ends:
                ui.canvas.disc(end, view.side / 14, color)
        if preview and not self.hinting.labelled:
            view.mark(preview, Player.X, fade=0.62)
        age = ui.now - self.last_turn_at
        ui.animating |= age < MARK_SECONDS + STRIKE_SECONDS * (board.winner is not None)
        view.marks(turn.square if turn else 0, age / MARK_SECONDS)
        view.strike((age - MARK_SECONDS) / STRIKE_SECONDS)

        message, color = self.standing_message(), theme.muted
        if self.hinting.job:
            message, color = self.hinting.draw(view), theme.text
        elif self.overlay and turn and turn.report:
            message = draw_weighed(ui, view, turn, self.lab.options.pruning)
            if board.shape != CLASSIC and not self.match.can_undo:  # X has yet to see the rules
                message = f"{rules_of(board.shape)} Small figures: what O weighed, not advice."
        if self.cursor.square and not board.over:
            ui.canvas.box(view.boxes[self.cursor.square].inset(-3), None, 14, theme.text, 2.5)
        ui.message(message, layout.message.inset(0, 3), 13.5, color)

    def click(self, square: int) -> None:
        self.cursor.square = 0
        self.lab.play(square)

    def standing_message(self) -> str:
        board, job = self.match.board, self.lab.opponent.job
        if job and job.nodes and job.value is None:
            reach = "Searching to the end" if job.depth >= len(board.free) else f"Depth {job.depth}"
            return f"{reach}, {counted(job.nodes, 'node')} so far. Press M to make O move now."
        if board.over:
            review = ", or V to review this one" if self.match.turns else ""
            return f"Press N for a new game{review}."
        if self.match.can_undo or not self.match.human_to_move:
            return ""
        if board.shape == CLASSIC:
            return "You are X. Click a square, or press its number."
        return f"{rules_of(board.shape)} Click a square, or type its number and Enter."


def rules_of(shape: Shape) -> str:
    known = " The first player is known to win here." if is_first_player_win(shape) else ""
    return f"{shape_name(shape)}.{known}"
