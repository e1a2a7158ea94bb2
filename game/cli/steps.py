"""The steps of a search on a board, for `analyze --steps`. There may be over a million of them."""

from collections.abc import Iterator, Sequence

from ai.evaluators.evaluator import Evaluator
from game.viewer.answers import HEADINGS, Row, row_at
from game.viewer.replay import Replay
from game.words import value_label


def steps_of(replay: Replay) -> Iterator[Row]:
    """A node is named by the squares that lead to it, as in "5 1"."""
    names: dict[int, str] = {}  # of the nodes from the root down to the present one
    for step in range(replay.last_step + 1):
        node = replay.at(step).node
        if node not in names:
            names[node] = " ".join(map(str, replay.node_of(node).path)) or "root"
        yield row_at(replay, step, names[node])
        if step == replay.last_step_of(node):
            del names[node]


class StepTable:
    """Its rows are made again each time that it is read, so that they are never all in memory."""

    def __init__(self, replay: Replay, evaluator: Evaluator) -> None:
        self.replay = replay
        self.evaluator = evaluator

    def __iter__(self) -> Iterator[Sequence[str]]:
        yield HEADINGS
        for count, (node, event, *figures) in enumerate(steps_of(self.replay), 1):
            labels = ["" if n is None else value_label(n, self.evaluator) for n in figures]
            yield [str(count), node, event, *labels]
