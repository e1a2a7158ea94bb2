"""What the challenges show: their list, the rules of each, and the player's tally."""

from collections.abc import Callable
from functools import partial

from game.challenges.challenges import CHALLENGES, Attempt, Challenge, Progress, number_of
from game.kit.celebration import draw_victory_headline
from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.theme import Gap, Text
from game.kit.ui import Action, Control, Ui
from game.kit.widgets import Button, button

WIDTH, HEIGHT = 600, 560
BRIEFING_HEIGHT, ROW, TALLY = 440, 36, 26


class ChallengeList:
    def __init__(self, progress: Progress, start: Callable[[Challenge], None]) -> None:
        self.progress = progress
        self.start = start

    def draw(self, ui: Ui) -> None:
        canvas, theme = ui.canvas, ui.theme
        solved = [each for each in CHALLENGES if each.name in self.progress.solved]
        head, room = ui.begin_dialog(WIDTH, HEIGHT).cut_top(32, Gap.NORMAL)
        close, head = head.cut_right(80, Gap.WIDE)
        canvas.text("Challenges", head, Text.HEADING, bold=True)
        tally = f"{len(solved)} of {len(CHALLENGES)} solved"
        canvas.text(tally, head, Text.BODY, theme.muted, "right")
        for row, each in zip(room.rows([1] * len(CHALLENGES), Gap.TIGHT), CHALLENGES, strict=True):
            choose = partial(self.choose, ui, each)
            digit = str(number_of(each))[-1]  # so 0 opens the tenth
            hovered = ui.add(Control(each.title, row, choose), digit)
            ui.shortcuts[f"Pad{digit}"] = choose
            canvas.box(row, theme.hover if hovered else theme.control, 9)
            place, text = row.inset(Gap.NORMAL, Gap.TIGHT).cut_left(32, Gap.NORMAL)
            _draw_badge(ui, Box.around(place.center, 28, 28), each, self.progress)
            first, second = text.rows([1, 1])
            canvas.text(each.title, first, Text.BODY, bold=True)
            canvas.text(each.goal, second, Text.NOTE, theme.muted)
        button(ui, close, Button("Close", ui.close_dialog, Key.LEAVE))
        ui.shortcuts[Key.CHALLENGES] = ui.close_dialog

    def choose(self, ui: Ui, challenge: Challenge) -> None:
        ui.close_dialog()
        ui.focus = ""
        self.start(challenge)


def _draw_badge(ui: Ui, box: Box, challenge: Challenge, progress: Progress) -> None:
    canvas, theme = ui.canvas, ui.theme
    if challenge.name in progress.solved:
        canvas.box(box, theme.good, box.width / 2)
        canvas.text("✓", box, Text.BODY, theme.page, "center", bold=True)
    else:
        canvas.box(box, None, box.width / 2, theme.line)
        canvas.text(str(number_of(challenge)), box, Text.SMALL, theme.muted, "center")
    if progress.attempt and progress.attempt.challenge is challenge:
        canvas.box(box.inset(-3), None, box.width, theme.x, 2)


def draw_tally(ui: Ui, room: Box, progress: Progress) -> Box:
    """Returns the room that is left."""
    row, room = room.cut_top(TALLY, Gap.WIDE)
    row = Box.around(row.center, len(CHALLENGES) * (TALLY + Gap.NORMAL), TALLY)
    for place, each in zip(row.columns([1] * len(CHALLENGES)), CHALLENGES, strict=True):
        _draw_badge(ui, Box.around(place.center, TALLY, TALLY), each, progress)
    return room


def draw_solved(ui: Ui, room: Box, attempt: Attempt, progress: Progress) -> Box:
    """Returns the room under the tally. After the last challenge, all their ideas fill that."""
    kicker, headline = f"★ Challenge solved: {attempt.challenge.title}", attempt.challenge.deed
    if attempt.completes_the_set:
        kicker, headline = "★ ★ ★", f"You solved all {len(CHALLENGES)} challenges!"
    room = draw_tally(ui, draw_victory_headline(ui, room, kicker, headline), progress)
    if attempt.completes_the_set:
        head, ideas = room.cut_top(ROW)
        ui.canvas.text("What you found out", head, Text.LEAD, None, "center", bold=True)
        ui.canvas.paragraph(
            "\n".join(each.idea for each in CHALLENGES), ideas, Text.LEAD, None, "center"
        )
    return room


class BriefingDialog:
    """The rules and the tips again, once the overlay has taken their place."""

    def __init__(self, attempt: Attempt, progress: Progress, hint: Action) -> None:
        self.attempt = attempt
        self.progress = progress
        self.hint = hint

    def draw(self, ui: Ui) -> None:
        def show_the_move() -> None:
            ui.close_dialog()
            self.hint()

        room = ui.begin_dialog(WIDTH, BRIEFING_HEIGHT + 2 * ROW)
        draw_briefing(ui, room, self.attempt, self.progress, show_the_move)
        close = room.cut_bottom(ROW)[0].cut_right(80)[0]
        button(ui, close, Button("Close", ui.close_dialog, Key.LEAVE))


def draw_briefing(ui: Ui, box: Box, attempt: Attempt, progress: Progress, hint: Action) -> None:
    canvas = ui.canvas
    challenge = attempt.challenge
    room = box.inset(Gap.WIDE, 0)
    room = Box.around(room.center, room.width, BRIEFING_HEIGHT)
    number = number_of(challenge)
    kicker = f"Challenge {number} of {len(CHALLENGES)}" if number else "An earlier challenge"
    room = draw_victory_headline(ui, room, kicker, challenge.title, is_won=False)
    about, tips, row = draw_tally(ui, room, progress).rows([100, 110, ROW], Gap.WIDE)
    canvas.paragraph(challenge.about, about, Text.HEADING, align="center")
    words = "\n".join(f"Tip {count}: {tip}" for count, tip in enumerate(attempt.tips, 1))
    canvas.paragraph(words, tips, Text.LEAD, ui.theme.good, "center")
    spec = Button("Another tip" if attempt.tips else "A tip", attempt.give_tip)
    if attempt.tips == challenge.tips:
        spec = Button("Show the move", hint if attempt.match.human_to_move else None)
    button(ui, Box.around(row.center, 160, ROW), spec._replace(name="Tip"))
