"""The end of a game: where it turned, the page for a win, and what to play next."""

from functools import partial

from ai.evaluators.rules import Rules
from game.board import CLASSIC, Board, Player
from game.challenges.challenges import CHALLENGES, Progress
from game.challenges.drawing import draw_solved
from game.coach.coach import Coach
from game.coach.turning_point import Summary, chance_summary, game_summary
from game.kit.boards import draw_board_tile
from game.kit.canvas import PANEL_RADIUS, Align, Canvas
from game.kit.celebration import draw_victory_headline
from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.play_layout import BUTTONS
from game.kit.theme import Gap, Text
from game.kit.ui import Ui
from game.kit.widgets import Button, button, buttons_from_left
from game.overlay.overlay import TITLE
from game.play.levels import CUSTOM, AnyLevel, Level
from game.play.referee import Referee
from game.window.status import level_label
from game.words import counted

HEADING, TILE, HEIGHT = 28, 160, 260
VICTORY_HEIGHT, NEXT_WIDTH, NEXT_HEIGHT = 480, 280, 44
STRONGER: dict[AnyLevel, Level] = {Level.EASY: Level.MEDIUM, Level.MEDIUM: Level.HARD}


class Ending:
    """After a win it takes the overlay's place. Otherwise it fills the overlay's lower part."""

    def __init__(self, ui: Ui, referee: Referee, coach: Coach, progress: Progress) -> None:
        self.ui = ui
        self.referee = referee
        self.coach = coach
        self.progress = progress
        self.overlay_asked_at: Board | None = None  # the last board of a game that was won

    @property
    def is_won(self) -> bool:
        """A board that was pasted finished is nobody's win."""
        if self.progress.attempt:
            return self.progress.attempt.is_solved
        return bool(self.referee.match.turns) and self.referee.match.board.winner is Player.X

    @property
    def shows_victory(self) -> bool:
        return self.is_won and self.overlay_asked_at is not self.referee.match.board

    def show_overlay(self) -> None:
        self.overlay_asked_at = self.referee.match.board

    def summary(self) -> Summary:
        found, chance = self.coach.turning_point, self.coach.missed_chance
        match, attempt = self.referee.match, self.progress.attempt
        if attempt and attempt.is_solved:
            won = game_summary(found, match.turns) if found and match.board.winner else Summary()
            return won._replace(heading="✓ Solved", words=attempt.challenge.lesson or won.words)
        # Outside a challenge, a proven mistake matters more than a chance against this O.
        if chance and (attempt or (found and not found.mistake)):
            return chance_summary(chance, match.turns, not attempt or attempt.shows_the_move)
        if self.coach.is_working:
            return Summary("", "Looking for where the game turned…")
        return game_summary(found, match.turns) if found else Summary()

    def draw(self, room: Box) -> None:
        summary, attempt = self.summary(), self.progress.attempt
        room = Box.around(room.center, room.width, min(room.height, HEIGHT))
        head, room = room.cut_top(HEADING, Gap.NORMAL)
        self.ui.canvas.text(summary.heading, head, Text.HEADING, bold=True)
        row, room = room.cut_bottom(BUTTONS, Gap.WIDE)
        draw_summary(self.ui.canvas, room, summary)
        if summary.retry_from:
            retry = partial(self.referee.match.retry_from, summary.retry_from - 1)
            buttons = [Button("Try again from there", retry)]
            if attempt and not summary.squares:
                buttons.append(Button("Show the move", attempt.give_the_move))
            buttons_from_left(self.ui, row, buttons)

    def draw_victory(self, box: Box, next_step: Button) -> None:
        ui, attempt, game = self.ui, self.progress.attempt, self.referee.match.game
        foot, room = ui.canvas.card(box).inset(Gap.HAIR).cut_bottom(BUTTONS, Gap.NORMAL)
        ui.canvas.box(box, None, PANEL_RADIUS, ui.theme.good, 2)
        room = Box.around(room.center, room.width, min(room.height, VICTORY_HEIGHT))
        row, room = room.cut_bottom(NEXT_HEIGHT, Gap.WIDE)
        if attempt:
            room = draw_solved(ui, room, attempt, self.progress)
        elif game.entry:
            level, shape, _ = game.entry
            name = level_label(level, shape) if isinstance(level, Level) else "O"
            # Not "moves", as the words below number both sides' moves together.
            marks = counted(len(game.turns) - len(game.turns_of_o), "mark")
            room = draw_victory_headline(ui, room, "★ You win", f"You beat {name}\nwith {marks}")
        if not (attempt and attempt.completes_the_set):
            draw_summary(ui.canvas, room, self.summary(), "center")
        button(ui, Box.around(row.center, NEXT_WIDTH, NEXT_HEIGHT), next_step)
        spec = Button(TITLE, self.show_overlay, Key.DETAILS, tip="What pruning saved.")
        button(ui, foot.cut_right(130)[0], spec)


def draw_summary(canvas: Canvas, room: Box, summary: Summary, align: Align = "left") -> None:
    size = Text.HEADING if align == "center" else Text.LEAD
    if summary.board is None:
        canvas.paragraph(summary.words, room, size, align=align, centered=align == "center")
        return
    side = min(TILE, room.height, 0.36 * room.width)
    tile, room = room.cut_left(side, Gap.LOOSE)
    tile, are_better = Box.around(tile.center, side, side), summary.retry_from > 0
    draw_board_tile(canvas, summary.board, tile, summary.squares, starred=are_better)
    if not are_better:
        caption = Box(tile.x, tile.bottom, tile.width, 24)
        canvas.text("O's mistake", caption, Text.NOTE, canvas.theme.muted, "center")
    canvas.paragraph(summary.words, room, size)


def next_step(referee: Referee, progress: Progress) -> Button | None:
    """None where the list of challenges or the puzzles are the best thing to offer."""
    if attempt := progress.attempt:
        following = progress.next_challenge
        if attempt.is_solved and following:
            return Button("Next challenge", partial(progress.start, following))
        return None
    options, shape, game = referee.options, referee.match.board.shape, referee.match.game
    level, play = options.level, referee.play_against
    if game.board.winner is Player.X:
        if game.entry and game.entry.level == CUSTOM:  # that win says nothing about its level
            return None
        stronger = STRONGER.get(level, Level.PERFECT)
        spec = Button("Play a stronger O", partial(play, stronger, shape, options.first))
        return None if level is Level.PERFECT else spec
    label = "Play an O that you can beat"
    # With long lines and little room, even an O that only blocks is hard to beat.
    can_be_won = shape.k == 3 or (shape.k == 4 and min(shape.rows, shape.columns) >= 5)
    # With another evaluator, even Easy may never lose. A challenge brings its own evaluator, so
    # the player's stays as it is. The first challenge's O is also weaker than Easy.
    if options.evaluator != Rules() or (level is Level.EASY and can_be_won):
        return Button(label, partial(progress.start, CHALLENGES[0]))
    weaker = Level.MEDIUM if level is Level.HARD else Level.EASY
    return Button(label, partial(play, weaker, shape if can_be_won else CLASSIC, Player.X))
