"""The Play tab: the board, with the overlay beside it."""

from functools import partial
from pathlib import Path
from random import Random

from ai.evaluators.evaluator import EvaluatorError
from game.board import Player
from game.challenges.challenges import Attempt, Challenge, Progress
from game.challenges.drawing import BriefingDialog, ChallengeList, draw_briefing
from game.challenges.puzzling import Puzzling
from game.coach.coach import Coach
from game.coach.drawing import draw_hint
from game.coach.review_view import ReviewView
from game.errors import InputError
from game.kit import clipboard
from game.kit.board_view import BoardView
from game.kit.boards import LargeBoard, player_color
from game.kit.celebration import draw_headline
from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.play_layout import PlayLayout, draw_game_buttons, lay_out
from game.kit.theme import Gap, Text
from game.kit.ui import Action, Control, Ui
from game.kit.widgets import Button, button
from game.memory.state import Preferences
from game.overlay.details import depth_steps, short_name
from game.overlay.explaining import LitLines
from game.overlay.overlay import Overlay
from game.overlay.store import ComparisonStore
from game.window.ending import Ending, next_step
from game.window.setup import EvaluatorDialog, Setup
from game.window.status import score_words, status_words
from game.window.users_files import UsersFiles

TITLES = {Player.X: "You win!", Player.O: "O wins", None: "A draw"}
OFFER_MOVE_NOW_AFTER = 0.6  # seconds
REDRAW_SECONDS = 0.02
LEAVE_WIDTH = 60
RULES_WIDTH = 110  # with less room, that button has a shorter label


class PlayTab:
    def __init__(
        self,
        ui: Ui,
        store: ComparisonStore,
        progress: Progress,
        preferences: Preferences,
        show_search_tab: Action,
        open_lesson: Action,
    ) -> None:
        self.ui = ui
        self.store = store
        self.referee = referee = store.referee
        self.progress = progress
        self.preferences = preferences
        self.board = BoardView(ui, self.play)
        self.overlay = Overlay(ui, store, show_search_tab, open_lesson, self.settings_buttons)
        self.coach = Coach(referee.worker, referee.match.game)
        self.ending = Ending(ui, referee, self.coach, progress)
        self.setup = Setup(ui, referee)
        self.files = UsersFiles(ui, referee)
        self.random = Random(referee.own_options.seed)  # for the puzzles
        self.redraw_at = 0.0
        # Either of these takes the place of the game while it is open.
        self.review: ReviewView | None = None
        self.puzzles: Puzzling | None = None
        if progress.is_in_puzzles:
            self.open_puzzles()

    @property
    def shows_game(self) -> bool:
        return self.review is None and self.puzzles is None

    @property
    def has_side(self) -> bool:
        return self.preferences.overlay or not self.shows_game

    def update(self) -> bool:
        shows_overlay = self.shows_game and self.preferences.overlay
        if self.coach.game is not self.referee.match.game:
            self.board.cursor.hide()
        attempt = self.progress.attempt
        self.coach.needs_a_win = attempt is not None and not attempt.challenge.draw_is_enough
        self.coach.update(self.referee.match.game, self.referee.options, self.review is not None)
        slows_thinking = shows_overlay and self.preferences.slow_motion
        changed = self.overlay.slow_motion.update(self.ui.now, slows_thinking)
        changed |= self.files.update()
        # A search that has ended or hangs sends no news. But the overlay must still turn to it,
        # and the offers to end it must still appear.
        if self.referee.opponent.request and self.ui.now >= self.redraw_at:
            self.redraw_at = self.ui.now + REDRAW_SECONDS
            changed = True
        if self.review and self.review.turns != self.referee.match.turns:
            self.close_review()
        if self.puzzles:
            changed |= self.puzzles.run.update(self.ui.now)
        return changed

    def leave(self) -> None:
        if self.referee.match.human_to_move:  # then the coach's job is a hint
            self.coach.stop()
        self.overlay.slow_motion.stop()

    # What the player can do.

    def play(self, square: int) -> None:
        self.overlay.slow_motion.skip()
        self.referee.play(square)

    def new_game(self) -> None:
        self.close_puzzles()
        game = self.referee.match.game
        self.referee.new_game()
        if game.begun and not game.over:
            self.ui.tell("A new game. Undo brings back the one that you left.")

    def copy(self) -> None:
        board = self.referee.match.board
        if self.review:
            board = self.review.board
        elif self.puzzles and self.puzzles.run.board:
            board = self.puzzles.run.board
        clipboard.copy(str(board))
        self.ui.tell(f"Copied {board}")

    def paste(self) -> None:
        try:
            self.referee.paste(clipboard.paste())
        except (InputError, EvaluatorError) as error:
            raise InputError(f"not pasted: {error}") from None
        self.close_puzzles()
        self.ui.tell("Pasted the board. Undo takes it back.")

    def ask_for_hint(self) -> None:
        self.overlay.slow_motion.stop()
        self.coach.ask_for_hint()

    def show_the_move(self) -> None:
        """Unlike Hint, it never takes a hint away."""
        if self.coach.job is None:
            self.ask_for_hint()

    def toggle_pruning(self) -> None:
        """While the overlay, which has the switch, is not shown."""
        self.referee.toggle_pruning()
        state = "on" if self.referee.options.pruning else "off"
        self.ui.tell(f"Pruning is {state} from O's next move.")

    def try_opponent(self, path: Path) -> None:
        self.close_puzzles()
        self.files.try_opponent(path)

    def open_review(self) -> None:
        retry = self.referee.match.retry_from
        self.review = ReviewView(self.ui, self.coach, retry, self.close_review)

    def close_review(self) -> None:
        self.review = None

    def open_challenges(self) -> None:
        self.ui.open_dialog(ChallengeList(self.progress, self.start_challenge))

    def start_challenge(self, challenge: Challenge) -> None:
        self.close_puzzles()
        self.progress.start(challenge)

    def open_puzzles(self) -> None:
        self.leave()
        self.close_review()
        self.progress.is_in_puzzles = True
        if self.puzzles is None:
            seed = self.random.randrange(2**32)
            self.puzzles = Puzzling(
                self.ui, self.referee.worker, self.progress, seed, self.close_puzzles
            )

    def close_puzzles(self) -> None:
        if self.puzzles:
            self.puzzles.run.stop()
        self.puzzles = None
        self.progress.is_in_puzzles = False

    # Drawing.

    def draw(self, room: Box) -> None:
        ui, layout = self.ui, lay_out(room, self.has_side)
        ui.shortcuts[Key.COPY] = self.copy
        ui.shortcuts[Key.PASTE] = self.paste
        if self.puzzles:
            self.puzzles.draw(layout)
            return
        ui.shortcuts[Key.PRUNING] = self.toggle_pruning
        if self.review:
            ui.shortcuts[Key.UNDO] = self.referee.undo
            self.review.draw(layout)
        else:
            self.bind_keys(room)
            self.draw_game(layout)

    def bind_keys(self, room: Box) -> None:
        ui, referee = self.ui, self.referee
        self.board.cursor.bind(referee.match.board.shape)
        for key, step in zip((Key.SHALLOWER, Key.DEEPER), depth_steps(referee), strict=True):
            if step:
                ui.shortcuts[key] = step
        ui.shortcuts[Key.REDO] = referee.redo
        if referee.opponent.can_be_hurried:
            ui.shortcuts[Key.MOVE_NOW] = referee.opponent.hurry
        waits_for_a_file = referee.opponent.request and (
            self.referee.own_search or referee.options.evaluator_file
        )
        if self.files.trial or waits_for_a_file:
            ui.shortcuts[Key.LEAVE] = self.files.give_up
        if (
            self.overlay.slow_motion.can_be_skipped
        ):  # under every other control, so those still work
            skip = Control("Skip", ui.screen._replace(y=room.y), self.overlay.slow_motion.skip)
            skip.in_tab_order = False
            ui.add(skip, Key.CONFIRM)

    def draw_game(self, layout: PlayLayout) -> None:
        match, attempt = self.referee.match, self.progress.attempt
        if attempt:
            color = self.ui.theme.good if attempt.is_solved else None
            draw_headline(self.ui.canvas, attempt.headline, layout.goal, Text.TITLE, color, False)
        else:
            self.draw_title(layout.title)
            self.setup.draw_button(layout.setup)
        self.draw_buttons(layout)
        lit = self.draw_side(layout.side) if self.preferences.overlay else []
        last = match.turns[-1].square if match.turns else 0
        previews = not self.coach.labels_squares
        view = self.board.draw(layout.board, match.board, last, match.human_to_move, previews)
        for player, line in lit:
            view.link(line, player_color(self.ui.theme, player))
        self.draw_message(layout.message, view)
        if attempt and attempt.is_solved and not match.board.winner:  # a draw has no line
            self.board.celebrate([layout.board], layout.board.width)
        if attempt and attempt.is_solved and attempt.completes_the_set:
            self.board.celebrate_everywhere()

    def draw_side(self, box: Box) -> LitLines:
        attempt = self.progress.attempt
        is_filling = self.overlay.is_live or self.overlay.slow_motion.playback
        if self.referee.own_search and self.referee.opponent.error:
            self.files.draw_failure(box, self.referee.own_search)
        elif self.ending.shows_victory and not self.store.picked:
            self.ui.shortcuts[Key.REPLAY] = self.overlay.replay
            self.ending.draw_victory(box, self.next_step_button())
        elif attempt and not (is_filling or (attempt.match.game.begun and self.store.shown)):
            room = self.ui.canvas.card(box)
            draw_briefing(self.ui, room, attempt, self.progress, self.show_the_move)
        else:
            return self.overlay.draw(box, self.ending.draw, self.next_step_button())
        return []

    def next_step_button(self) -> Button:
        """After a win it is the bright button, and Enter takes it."""
        step = next_step(self.referee, self.progress)
        if step is None and self.progress.next_challenge is None and self.ending.is_won:
            step = Button("Play the puzzles", self.open_puzzles)
        step = step or Button("Choose a challenge", self.open_challenges)
        if self.ending.is_won:
            step = step._replace(key=Key.CONFIRM, primary=True)
        return step._replace(name="Next step")

    def settings_buttons(self) -> tuple[Button, Button]:
        """For the overlay's Details: the evaluator, and the switch for slow motion."""
        ui, referee = self.ui, self.referee
        name = referee.settings.evaluator.name
        if self.referee.own_search and self.referee.own_search.uses_its_evaluate:
            name = self.referee.own_search.name
        label = f"Evaluator: {short_name(name)}  ▾"
        evaluator = Button(
            label, lambda: ui.open_dialog(EvaluatorDialog(ui, referee)), name="Evaluator"
        )
        flip = partial(self.preferences.flip, "slow_motion")
        tip = "Slow O's thinking down, so that you can watch the tree fill."
        return evaluator, Button("Slow motion", flip, "", self.preferences.slow_motion, tip)

    def draw_title(self, box: Box) -> None:
        match = self.referee.match
        title = "Your move" if match.human_to_move else "O is thinking"
        if match.game.over:
            title = TITLES[match.board.winner]
        elif self.referee.opponent.error:
            title = "O is stuck"
        color = player_color(self.ui.theme, match.board.winner) if match.board.winner else None
        self.ui.canvas.text(title, box, Text.TITLE, color, bold=True)

    def buttons(self) -> list[Button]:
        """Each keeps its place, whatever its label is at the moment."""
        match = self.referee.match
        first = Button("New game", self.new_game, Key.NEW_GAME)
        if self.ending.is_won and self.preferences.overlay:
            first = first._replace(label="Play again", name="New game")
        elif self.ending.is_won and self.progress.attempt:
            first = self.next_step_button()._replace(label="Next")
        elif match.game.over:
            first = Button("Play again", self.new_game, Key.CONFIRM, name="New game", primary=True)
        undo = Button("Undo", self.referee.undo if match.can_undo else None, Key.UNDO)
        specs = [first, undo, self.helper_button()._replace(name="Helper")]
        if match.can_redo:
            specs.append(Button("Redo", self.referee.redo, Key.REDO))
        return specs

    def helper_button(self) -> Button:
        match, opponent = self.referee.match, self.referee.opponent
        if match.game.over:
            return Button("Review", self.open_review if match.turns else None, Key.REVIEW)
        if (
            opponent.error and self.referee.own_search
        ):  # the file is read again, as it may be mended
            return Button(
                "Try again", partial(self.try_opponent, self.referee.own_search.path), Key.MOVE_NOW
            )
        if opponent.error:
            return Button("Try again", opponent.clear, Key.MOVE_NOW)
        if opponent.can_be_hurried and self.ui.now - opponent.asked_at > OFFER_MOVE_NOW_AFTER:
            return Button("Move now", opponent.hurry, Key.MOVE_NOW)
        return Button("Hint", self.ask_for_hint if match.human_to_move else None, Key.HINT)

    def draw_buttons(self, layout: PlayLayout) -> None:
        ui = self.ui
        rest = draw_game_buttons(ui, layout, self.buttons())
        if attempt := self.progress.attempt:  # it has no score, so these stand there
            self.draw_challenge_buttons(layout, rest, attempt)
        else:
            place = layout.score or rest.inset(0, -Gap.TIGHT)  # beside Redo it takes three lines
            ui.canvas.paragraph(
                score_words(self.referee), place, Text.NOTE, ui.theme.muted, "right"
            )

    def draw_challenge_buttons(self, layout: PlayLayout, rest: Box, attempt: Attempt) -> None:
        ui = self.ui
        if layout.score:  # a row of their own, which they fill
            left, right = layout.score.columns([2, 1], Gap.CLOSE)
        else:
            right, room = rest.cut_right(LEAVE_WIDTH, Gap.CLOSE)
            left = room.cut_right(min(room.width, RULES_WIDTH))[0]
        dialog = BriefingDialog(attempt, self.progress, self.show_the_move)
        label = "Rules and tips" if round(left.width) >= RULES_WIDTH else "Tips"
        tip = "This challenge's rules and tips."
        button(ui, left, Button(label, partial(ui.open_dialog, dialog), tip=tip, name="Rules"))
        button(ui, right, Button("Leave", self.progress.leave, tip="Back to your own game."))

    def draw_message(self, box: Box, view: LargeBoard) -> None:
        match, theme = self.referee.match, self.ui.theme
        color = theme.text
        if self.files.trial:
            text = f"Trying {self.files.trial.name}… Esc cancels."
        elif self.referee.opponent.error:
            text, color = "O's search failed. The game is kept: try again.", theme.bad
        elif self.preferences.overlay and self.overlay.slow_motion.words:
            text = self.overlay.slow_motion.words
        elif match.human_to_move and self.coach.job:
            text = draw_hint(self.coach, view)
        elif match.human_to_move and self.coach.note:
            text, color = self.coach.note, theme.good
        elif match.human_to_move and (typed := self.board.cursor.words(match.board)):
            text = typed
        else:
            text = status_words(self.referee, self.progress.attempt, self.ui.now)
        if match.turns and match.game.over and not (text or self.preferences.overlay):
            text = self.ending.summary().words
        self.ui.message(text, box, Text.NOTE, color)
