"""The top bar: the tabs on the left, and on the right the other ways to play, Menu and Help."""

from collections.abc import Sequence

from game.kit.geometry import Box
from game.kit.theme import Gap
from game.kit.ui import Ui
from game.kit.widgets import RADIUS, Button, button, natural_width


def draw_top_bar(
    ui: Ui, bar: Box, tabs: Sequence[Button], ways: Sequence[Button], tools: Sequence[Button]
) -> None:
    """The ways to play share one frame, so that they do not look like more tabs."""
    specs = [*tabs, *ways, *tools]
    spare = bar.width - 2 * Gap.NORMAL - sum(natural_width(ui, spec) for spec in specs)
    squeeze = min(0, spare) / len(specs)  # in a narrow bar they stand closer together

    def draw_group(group: Sequence[Button], left: float) -> Box:
        right = left
        for spec in group:
            width = natural_width(ui, spec) + squeeze
            button(ui, bar._replace(x=right, width=width), spec, flat=True)
            right += width
        return bar._replace(x=left, width=right - left)

    tabs_box = draw_group(tabs, bar.x)
    ways_box = draw_group(ways, tabs_box.right + Gap.NORMAL + max(0, spare))
    ui.canvas.box(ways_box, None, RADIUS, ui.theme.edge)
    draw_group(tools, ways_box.right + Gap.NORMAL)
