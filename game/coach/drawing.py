"""Drawing a hint on the board."""

from game.coach.coach import Coach
from game.coach.hints import UNPROVEN, Prospect, Why
from game.coach.results import GameResult
from game.kit.boards import LargeBoard
from game.kit.theme import Text


def draw_hint(coach: Coach, view: LargeBoard) -> str:
    """Returns the words that go with it."""
    hint, canvas, theme = coach.hint, view.canvas, view.canvas.theme
    if coach.job and coach.job.error:
        return "No hint could be found."
    if hint is None:
        return "Looking for your best move…"
    every_square_is_best = len(hint.squares) == len(hint.prospects) > 1
    if not every_square_is_best:
        for square in hint.squares:
            view.star(square)
    if not coach.labels_squares:
        return hint.text
    colors = {GameResult.WIN: theme.good, GameResult.LOSS: theme.bad, None: theme.text}
    for square, prospect in hint.prospects.items():
        color = colors.get(prospect.result, theme.text)
        size = min(Text.HEADING, view.side / 5)
        if size >= Text.TINY:
            canvas.text(str(prospect), view.boxes[square].inset(3), size, color, "center")
        else:  # a small square has room only for one word, under its number
            room = view.bottom_row(square).inset(-2, 0)
            canvas.text(str(Prospect(prospect.result)), room, Text.TINY, color, "center")
    if hint.why is Why.BEATS_THIS_O:
        return "Wins are against this O. Draws and losses assume best play."
    if Prospect() in hint.prospects.values():
        return f"{hint.text} A {UNPROVEN} is a result that was not proven in time."
    return f"{hint.text} Each square shows your result with best play."
