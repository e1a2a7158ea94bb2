"""α and β as two ends that close in on a number line."""

from collections.abc import Callable, Iterable
from math import inf
from typing import NamedTuple

from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.kit.theme import Gap, Text, blend
from game.words import number

MARGIN = 22  # beyond each end of the line, for the end's own label
NARROW = 300  # a line narrower than this has smaller text


class GapVerdict(NamedTuple):
    """What to say of the gap between α and β."""

    is_open: bool | None  # None while that is the answer to a question
    words: str = ""  # if there are none, the parts of the line are named


def _usual_verdict(alpha: float, beta: float) -> GapVerdict:
    if alpha < beta:
        return GapVerdict(True)
    return GapVerdict(False, f"α and β have {'met' if alpha == beta else 'crossed'}")


def draw_number_line(
    canvas: Canvas,
    box: Box,
    alpha: float,
    beta: float,
    ticks: Iterable[float] = (),
    label: Callable[[float], str] = number,
    sources: tuple[str, str] = ("", ""),
    glide: Callable[[str, float], float] = lambda _, share: share,
    v: float | None = None,
    verdict: GapVerdict | None = None,
) -> None:
    """Values stand evenly in their order, so that 3, 600 and +∞ all fit on one line.

    `sources` says where α and β came from. `glide` may hold a marker back on its way to its place.
    """
    theme = canvas.theme
    size, small = (Text.SMALL, Text.TINY) if box.width < NARROW else (Text.LEAD, Text.NOTE)
    verdict = verdict or _usual_verdict(alpha, beta)
    color = {True: theme.good, False: theme.bad, None: theme.line}[verdict.is_open]
    values = sorted({-inf, alpha, beta, inf, *ticks, alpha if v is None else v})
    shares = {value: place / (len(values) - 1) for place, value in enumerate(values)}
    names, axis, numbers, zones = box.rows([22, 24, 17, 19])
    axis = axis.inset(MARGIN, 0)
    middle = axis.center[1]
    alpha_x = axis.x + axis.width * glide("α", shares[alpha])
    beta_x = axis.x + axis.width * glide("β", shares[beta])

    if verdict.is_open is not None:  # a grey band would look like room between a crossed α and β
        gap_color = blend(theme.panel, color, 0.45)
        canvas.box(Box(min(alpha_x, beta_x), middle - 6, abs(beta_x - alpha_x), 12), gap_color)
    canvas.box(Box.around(axis.center, axis.width, 1.5), theme.line)
    for value, share in shares.items():
        x = axis.x + axis.width * share
        canvas.box(Box.around((x, middle), 1, 8), theme.line)
        place = Box.around((x, numbers.center[1]), axis.width / (len(values) - 1), numbers.height)
        if value == v:
            canvas.text(f"v = {label(v)}", place, small, theme.text, "center", bold=True)
        else:
            canvas.text(label(value), place, small, theme.muted, "center")

    # If the two meet, each marker keeps to its own side of the place.
    canvas.box(Box(alpha_x - 3, axis.y, 3, axis.height - 2), theme.o)
    canvas.box(Box(beta_x, axis.y, 3, axis.height - 2), theme.x)
    if v is not None:
        canvas.disc((axis.x + axis.width * shares[v], middle), 5, theme.text)
    markers = [
        (alpha_x, f"α = {label(alpha)} {sources[0]}".strip(), theme.o),
        (beta_x, f"β = {label(beta)} {sources[1]}".strip(), theme.x),
    ]
    markers.sort(key=lambda marker: marker[0])
    widths = [canvas.measure(text, size, bold=True) + Gap.WIDE for _, text, _ in markers]
    places = _side_by_side(names, [x for x, _, _ in markers], widths)
    for place, (_, text, ink) in zip(places, markers, strict=True):
        canvas.text(text, place, size, ink, "center", bold=True)

    if verdict.words or verdict.is_open is None:
        canvas.text(verdict.words, zones, small, color, "center", True)
        return
    for left, right, text, color in (
        (axis.x, alpha_x, "too low for MAX", theme.o),
        (alpha_x, beta_x, "still matters", theme.good),
        (beta_x, axis.right, "too high for MIN", theme.x),
    ):
        if canvas.measure(text, small) + Gap.NORMAL < right - left:
            zone = zones._replace(x=left, width=right - left)
            canvas.text(text, zone, small, color, "center")


def _side_by_side(row: Box, centers: list[float], widths: list[float]) -> list[Box]:
    """Two labels, each as near to its centre as the other and the row's ends allow."""
    squeeze = min(1, row.width / sum(widths))
    first, second = (width * squeeze for width in widths)
    overlap = max(0, (first + second) / 2 - (centers[1] - centers[0]))
    left = max(row.x, min(centers[0] - (first + overlap) / 2, row.right - first - second))
    right = min(max(centers[1] - second / 2, left + first), row.right - second)
    return [row._replace(x=left, width=first), row._replace(x=right, width=second)]
