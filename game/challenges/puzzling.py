"""The puzzles, in place of the Play tab's game and overlay."""

from functools import partial

from game.board import Board, Player
from game.challenges.challenges import Progress
from game.challenges.puzzle_run import PuzzleRun
from game.challenges.puzzles import LEVELS, Puzzle, PuzzleRecord, Reply, Verdict
from game.kit.board_view import BoardView
from game.kit.celebration import draw_victory_headline
from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.play_layout import BUTTONS, PlayLayout
from game.kit.theme import Gap, Text
from game.kit.ui import Action, Ui
from game.kit.widgets import Button, bar, buttons, buttons_from_left
from game.words import counted, listed
from game.worker.queue import Worker


class Puzzling:
    def __init__(
        self, ui: Ui, worker: Worker, progress: Progress, seed: int, close: Action
    ) -> None:
        self.ui = ui
        self.close = close
        self.run = PuzzleRun(worker, progress, seed)
        self.view = BoardView(ui, lambda square: self.run.play(square, ui.now))

    def draw(self, layout: PlayLayout) -> None:
        ui, run = self.ui, self.run
        ui.page = run.record.puzzle  # so that a double click on Skip skips only one
        ui.canvas.text("Puzzles", layout.title, Text.TITLE, bold=True)
        back = Button("Back to my game", self.close, Key.LEAVE)
        buttons_from_left(ui, layout.buttons.cut_bottom(BUTTONS)[0], [back])
        room = self.draw_level(ui.canvas.card(layout.side).inset(Gap.HAIR))
        room = Box.around(room.center, min(room.width, 440), 340)
        if run.job and run.job.error:
            room = draw_victory_headline(ui, room, "Your run is kept", "The search failed", False)
            again = Button("Try again", run.ask_again, Key.CONFIRM, primary=True)
            buttons(ui, room.cut_top(BUTTONS)[0], [again])
        elif run.record.puzzle and run.board:
            self.draw_task(room, run.record.puzzle, run.board)
        message = ""
        if board := run.board:
            if run.player_to_move:
                self.view.cursor.bind(board.shape)
                message = self.view.cursor.words(board)
            else:
                self.view.cursor.hide()
            self.view.celebrates = run.is_won  # and not at the end of the solution
            last = run.squares[-1] if run.squares else 0
            view = self.view.draw(layout.board, board, last, run.player_to_move)
            if run.failure and run.step > len(run.record.played):
                view.ring(run.line[len(run.record.played)], ui.theme.bad, 3)
            for square in run.hint or ():
                view.ring(square, ui.theme.good, 3)
        if run.has_solved_the_last_level:
            self.view.celebrate_everywhere()
        ui.message(message, layout.message, Text.NOTE)

    def draw_level(self, room: Box) -> Box:
        """Returns the room that is left."""
        canvas, record = self.ui.canvas, self.run.record
        head, room = room.cut_top(28, Gap.TIGHT)
        steps, room = room.cut_top(8)
        canvas.text(f"Level {record.level + 1} of {LEVELS}", head, Text.HEADING, bold=True)
        tally = f"Streak {record.in_a_row} · best {self.run.progress.best_run}"
        canvas.text(tally, head, Text.BODY, canvas.theme.muted, "right")
        for level, step in enumerate(steps.columns([1] * LEVELS, Gap.TIGHT)):
            bar(self.ui, step, 1 if level <= record.level else 0, highlighted=True)
        return room

    def draw_task(self, room: Box, puzzle: Puzzle, board: Board) -> None:
        ui, run = self.ui, self.run
        kicker, headline, words = self.wording(puzzle, board)
        room = draw_victory_headline(ui, room, kicker, headline, run.is_won)
        choices, room = room.cut_bottom(BUTTONS + Gap.NORMAL, Gap.WIDE)
        steps, room = room.cut_bottom(BUTTONS, Gap.WIDE)
        ui.canvas.paragraph(words, room, Text.LEAD, align="center", centered=False)
        buttons(ui, choices, self.choices(), even=True)
        if run.line:
            self.draw_steps(steps)

    def draw_steps(self, row: Box) -> None:
        ui, run = self.ui, self.run
        back, place, forward = row.columns([1, 1, 1], Gap.CLOSE)
        earlier = partial(run.go_to, run.step - 1) if run.step > 0 else None
        later = partial(run.go_to, run.step + 1) if run.step < len(run.line) else None
        buttons(ui, back, [Button("◀  Earlier", earlier, Key.BACK, name="Earlier")])
        buttons(ui, forward, [Button("Later  ▶", later, Key.FORWARD, name="Later")])
        text = f"Step {run.step} of {len(run.line)}"
        ui.canvas.text(text, place, Text.BODY, ui.theme.muted, "center")

    def wording(self, puzzle: Puzzle, board: Board) -> tuple[str, str, str]:
        """A few words above the headline, the headline, and a paragraph."""
        run = self.run
        task = f"{puzzle.board.shape.k} in a line, in {puzzle.moves} moves"
        if run.has_solved_the_last_level:
            words = (
                f"A win in {puzzle.moves} on the largest board is the hardest kind here.\n"
                "More of them follow. How long can you make your streak?"
            )
            return "★ ★ ★", "You solved the last level!", words
        if run.is_won:
            words = "O looked ahead and saw your win coming,\nbut had no way to stop it."
            if run.record.missed:
                words += "\nAfter a wrong move or the solution, it does not count."
            return "✓ Puzzle solved", f"You won in {puzzle.moves} moves!", words
        if run.failure:
            words = _why_it_fails(run.failure, run.moves_left - 1)
            headline = f"Not square {run.line[len(run.record.played)]}"
            return task, headline, f"{words} Later shows what follows."
        if run.line:
            return task, "The solution", _last_move_words(board, run.squares)
        hint = "" if run.hint is None else _hint_words(board, run.hint)
        if len(run.squares) > 1:
            words = f"✓ Right. O resists on square {run.squares[1::2][-1]}.\n{hint}"
            return task, f"Now win in {puzzle.moves - len(run.squares) // 2}", words.strip()
        words = f"Make {board.shape.k} in a line, whatever O does. Click a square.\n"
        if hint and run.record.missed:
            words += f"{hint}\n{_what_is_at_stake(run.record)}"
        else:
            words += hint or _what_is_at_stake(run.record)
        return "You are X", f"Win in {puzzle.moves} moves", words

    def choices(self) -> list[Button]:
        run = self.run
        if run.is_won:
            self.ui.shortcuts[Key.NEW_GAME] = run.next_puzzle
            return [Button("Next puzzle", run.next_puzzle, Key.CONFIRM, primary=True)]
        # A move that O has not yet answered may be a miss, so it cannot be skipped.
        is_judged = len(run.record.played) % 2 == 0
        shows_solution = bool(run.line) and not run.failure
        solution = run.show_solution if is_judged and not shows_solution else None
        again = run.try_again if run.line else None
        onward = "Next" if run.record.missed else "Skip"
        hint = run.ask_for_hint if run.player_to_move and run.hint is None else None
        return [
            Button("Hint", hint, Key.HINT, tip="Shows where to look, and costs nothing."),
            Button("Solution", solution, tip="After this, the puzzle does not count."),
            Button(onward, run.next_puzzle if is_judged else None, Key.NEW_GAME, name="Skip"),
            Button("Try again", again, Key.CONFIRM, primary=True),
        ]


def _what_is_at_stake(record: PuzzleRecord) -> str:
    if record.missed:
        return "This one no longer counts. Solve it for practice, or go on to the next."
    gain = "Solve it to go up a level."
    if record.level == LEVELS - 1:
        gain = "This is the last level."
    loss = "takes you down one"
    if record.level == 0:
        loss = "means that it does not count"
    return f"{gain} A wrong move or Solution {loss}. Hint and Skip are free."


def _hint_words(board: Board, marks: tuple[int, ...]) -> str:
    if board.winning_squares(Player.O) and not board.winning_squares(Player.X):
        return "Hint: O threatens to complete a line."
    if not marks:
        return "Hint: a winning move lies on none of your lines."
    return f"Hint: build on your ringed {'mark' if len(marks) == 1 else 'marks'}."


def _why_it_fails(reply: Reply, moves_left: int) -> str:
    answer = f"O answers on square {reply.square}"
    if reply.verdict is Verdict.O_WINS:
        return f"{answer}, and wins." if reply.moves == 1 else f"{answer}, and can force a win."
    if reply.verdict is Verdict.TOO_SLOW and reply.moves:
        needed = counted(reply.moves, "more move")
        return f"{answer}. You would need {needed} to win, and have {moves_left or 'none'} left."
    return f"{answer}, and you have too few moves left to win."


def _last_move_words(board: Board, squares: tuple[int, ...]) -> str:
    if not squares:
        return "You are to move."
    if board.to_move is Player.X:
        return f"O resists on square {squares[-1]}."
    move = f"You play square {squares[-1]}"
    threats = board.winning_squares(Player.X)
    if board.winner:
        return f"{move}, and the line is complete."
    if len(threats) > 1:
        return f"{move}, and threaten to win on {listed(threats)}. O can block only one."
    if threats:
        return f"{move}, so O must block on {threats[0]}."
    return f"{move}, and prepare more threats than O can stop."
