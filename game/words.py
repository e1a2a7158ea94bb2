"""Numbers and results as the window and the command line word them."""

from collections.abc import Iterable
from math import isinf

from ai.engine import SearchRun
from ai.evaluators.evaluator import Evaluator
from ai.evaluators.from_file import FromFile
from ai.grid import Shape
from ai.result import Bound
from game.board import Player

BOUND_SIGNS = {Bound.EXACT: "", Bound.UPPER: "≤ ", Bound.LOWER: "≥ "}
# A time of at least so many seconds is rounded to so many decimals of a second.
DECIMALS_OF_A_TIME = ((9.995, 0), (0.9995, 2), (0.00995, 3), (0.000995, 4), (0.00001, 5))
MOST_DECIMALS = 6


def number(value: float) -> str:
    if isinf(value):
        return "+∞" if value > 0 else "−∞"
    if value == 0:
        return "0"  # a float can also be −0
    return f"{value:.15g}".replace("-", "−")


def side_name(maximizing: bool) -> str:
    return "MAX" if maximizing else "MIN"


def bounded(value: float, bound: Bound) -> str:
    return BOUND_SIGNS[bound] + number(value)


def value_label(value: float, evaluator: Evaluator, bound: Bound = Bound.EXACT) -> str:
    """A board's value, short enough for a label or a table: "−602", "≤ 3" or "X wins"."""
    if _is_win_by_a_file(value, evaluator):
        return f"{BOUND_SIGNS[bound]}{_winner(value)} wins"
    return bounded(value, bound)


def value_phrase(value: float, evaluator: Evaluator) -> str:
    """A board's value for a sentence. Unlike a label, it tells a fast win from a slow one."""
    if not _is_win_by_a_file(value, evaluator):
        return number(value)
    left = round(abs(value) - evaluator.win)
    when = f"with {counted(left, 'square')} left" if left else "on the last square"
    return f"a win for {_winner(value)} {when}"


def _is_win_by_a_file(value: float, evaluator: Evaluator) -> bool:
    """Such a win is worth a million or more, a number that the file's author never wrote."""
    return isinstance(evaluator, FromFile) and evaluator.is_win(value) and not isinf(value)


def _winner(value: float) -> Player:
    return Player.O if value > 0 else Player.X


def counted(count: int, noun: str, plural: str = "") -> str:
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {plural or noun + 's'}"


def _decimals(seconds: float) -> int:
    for shortest, decimals in DECIMALS_OF_A_TIME:
        if seconds >= shortest:
            return decimals
    return MOST_DECIMALS


def rounded_seconds(seconds: float) -> float:
    """The time that `duration` shows, so that a ratio can be checked against the screen."""
    return round(seconds, _decimals(seconds))


def duration(seconds: float) -> str:
    """With two or three digits, as in "12 s", "1.25 s", "48 ms" or "0.86 ms"."""
    seconds = rounded_seconds(seconds)
    if seconds == 0:
        return "0 ms"
    decimals = _decimals(seconds)
    if seconds >= 1:
        return f"{seconds:.{decimals}f} s"
    return f"{seconds * 1000:.{decimals - 3}f} ms"


def times(ratio: float) -> str:
    return f"{ratio:,.0f}×" if ratio >= 9.95 else f"{ratio:.1f}×"


def listed(items: Iterable[object], last: str = "and", most: int = 6) -> str:
    """As in "1, 2 and 3". With more than `most` items, it ends as in "4, 5 and 3 more"."""
    words = [str(item) for item in items]
    if len(words) > most:
        shown = words[: most - 1]
        words = [*shown, f"{len(words) - len(shown)} more"]
    if len(words) == 1:
        return words[0]
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def sentence(text: str) -> str:
    """Adds a full stop and a capital, unless the text begins with the name of a file."""
    first_word = text.partition(" ")[0]
    if ".py" in first_word:
        return f"{text}."
    return f"{text[0].upper()}{text[1:]}."


def shape_name(shape: Shape) -> str:
    return f"{shape.rows}×{shape.columns}, {shape.k} in a line"


def rung_name(name: str) -> str:
    """A row of the ladder, where each search adds one thing to the search above it."""
    return "Minimax" if name == "minimax" else f"+ {name}"


def fewer(nodes: int, plain_nodes: int) -> str:
    """Never rounds to "0% fewer" or "100% fewer"."""
    percent = 100 * (1 - nodes / plain_nodes)
    if percent > 99.9:
        return "over 99.9% fewer nodes"
    if percent < 0.1:
        return "under 0.1% fewer nodes"
    decimals = 0 if 1 <= percent <= 99 else 1
    return f"{percent:.{decimals}f}% fewer nodes"


def moves_to_win(run: SearchRun, value: float) -> int | None:
    """How many marks the winner still has to make, if the evaluator's value tells."""
    plies = run.settings.evaluator.plies_to_win(value, run.position.free)
    return None if plies is None else (plies + 1) // 2


def _how_soon(run: SearchRun, value: float) -> str:
    moves = moves_to_win(run, value)
    if moves is None:
        return ""
    return f" in at most {moves}" if run.length_unknown else f" in {moves}"


def outcome(run: SearchRun, value: float, bound: Bound = Bound.EXACT) -> str:
    """What a root move's value means for the mover. It is empty if the value is an estimate.

    A bound at the root always means "this good for the mover, or worse".
    """
    mover = Player.O if run.position.maximizing else Player.X
    is_exact = bound is Bound.EXACT
    if not run.settings.evaluator.is_win(value):
        if run.result.depth < run.position.free:
            return ""
        return f"{mover} draws" if is_exact else f"{mover} draws at best"
    if _winner(value) is not mover:
        return f"{mover} loses{_how_soon(run, value)}" if is_exact else f"{mover} loses"
    if is_exact:
        return f"{mover} wins{_how_soon(run, value)}"
    # The search stopped once this move could not beat an earlier win. It may even lose.
    return f"{mover} wins no sooner, if at all"


def verdict(run: SearchRun) -> str:
    value = run.result.value
    if not run.result_known:
        return f"estimate at depth {run.result.depth}"
    if value == 0:
        return "draw with best play"
    return f"{_winner(value)} wins{_how_soon(run, value)}"
