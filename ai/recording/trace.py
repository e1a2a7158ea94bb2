"""A search written down step by step, so that it can be replayed in either direction.

The recording is flat arrays, under 100 bytes a node. Nodes are numbered in the order
entered, so a node's descendants are the run of numbers after it.
"""

from array import array
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from pickle import PickleBuffer
from typing import Any, SupportsIndex

from ai.monitor import Monitor
from ai.protocols import NO_LIMITS, Advice, Reason
from ai.result import Result
from ai.search import Search

NEVER = 2**31 - 1  # the last step of a node that a capped recording leaves open


class Step(IntEnum):
    ENTER = 0  # an inner node is entered
    SCORE = 1  # a leaf is entered and returns its score
    SETTLE = 2  # a node is entered and a speed-up answers for it
    ADVISE = 3  # a speed-up leaves out moves or narrows the window
    UPDATE = 4  # a node takes in the value of the child that just returned
    CUT = 5  # a node returns with moves untried
    RETURN = 6  # a node returns with every move tried


class Recording:
    def __init__(self, search: Search, root: int, maximizing: bool) -> None:
        self.root = root
        self.maximizing = maximizing
        self.depth = search.depth
        self.pruning = search.pruning
        self.strict = search.strict
        self.advised = search.advisor is not None
        self.result: Result | None = None  # None if the recording was capped
        # By step.
        self.kind = array("B")
        self.node = array("i")
        self.value = array("d")
        self.alpha = array("d")
        self.beta = array("d")
        # By node.
        self.parent = array("i")
        self.move = array("i")
        self.first_step = array("i")
        self.last_step = array("i")
        self.end = array("i")  # one past its last descendant
        self.reason = array("B")
        self.offered: dict[int, bytes] = {}  # the moves left, where a speed-up took some away
        # In order of step.
        self.cut_steps = array("i")
        self.settle_steps = array("i")  # where a bound stands in place of a search
        self.saved: list[int | None] = []  # by each cut-off, once `count_saved` has filled it

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        """With pickle's protocol 5, the arrays can go to another process without being copied."""
        if int(protocol) < 5:
            return super().__reduce_ex__(protocol)
        arrays = {name: each for name, each in vars(self).items() if isinstance(each, array)}
        others = {name: each for name, each in vars(self).items() if name not in arrays}
        buffers = {name: (each.typecode, PickleBuffer(each)) for name, each in arrays.items()}
        return _from_buffers, (others, buffers)

    def __len__(self) -> int:
        return len(self.kind)

    def children(self, node: int) -> Iterator[int]:
        """The first child follows the node, and each other follows the last one's descendants."""
        child = node + 1
        end = min(self.end[node], len(self.end))  # a capped recording may stop inside the node
        while child < end:
            yield child
            child = self.end[child]


def _from_buffers(others: dict[str, Any], buffers: dict[str, tuple[Any, Any]]) -> Recording:
    """Each array comes back as a view of its bytes, which is read in the same way."""
    recording = Recording.__new__(Recording)
    vars(recording).update(others)
    for name, (typecode, data) in buffers.items():
        setattr(recording, name, memoryview(data).cast("B").cast(typecode))
    return recording


@dataclass(slots=True)
class _NodeOnPath:
    node: int
    moves: Sequence[int]
    tried: int = 0
    advice: Advice | None = None


class _FullError(Exception):
    """The recording has reached its cap."""


class Recorder:
    """The trace that fills a recording."""

    def __init__(self, recording: Recording, most_nodes: int) -> None:
        self.recording = recording
        self.most_nodes = most_nodes
        self.path: list[_NodeOnPath] = []

    def enter(self, state: int, moves: Sequence[int], alpha: float, beta: float) -> None:
        tape = self.recording
        node = len(tape.parent)
        if node >= self.most_nodes:
            raise _FullError
        above = self.path[-1] if self.path else None
        tape.parent.append(above.node if above else -1)
        tape.move.append(above.moves[above.tried] if above else 0)
        tape.first_step.append(len(tape.kind))
        tape.last_step.append(NEVER)
        tape.end.append(NEVER)
        tape.reason.append(Reason.NONE)
        self.path.append(_NodeOnPath(node, moves))
        self.write(Step.ENTER, 0, alpha, beta)

    def scored(self, value: float) -> None:
        self.rewrite_entry(Step.SCORE, value)
        self.close()

    def advised(self, advice: Advice) -> None:
        tape, here = self.recording, self.path[-1]
        tape.reason[here.node] = advice.reason
        has_fewer_moves = len(advice.moves) < len(here.moves)
        here.moves = advice.moves
        here.advice = advice
        if advice.value is not None:
            self.rewrite_entry(Step.SETTLE, advice.value)
            tape.settle_steps.append(len(tape) - 1)
            self.close()
            return
        if has_fewer_moves:
            tape.offered[here.node] = bytes(here.moves)
        if advice.limits != NO_LIMITS:
            tape.settle_steps.append(len(tape) - 1)
        if advice.reason or has_fewer_moves:
            self.write(Step.ADVISE, 0, advice.alpha, advice.beta)

    def tried(self, best: float, alpha: float, beta: float) -> None:
        here = self.path[-1]
        here.tried += 1
        self.write(Step.UPDATE, best, alpha, beta)
        if here.tried == len(here.moves):
            if here.advice:
                best = here.advice.within_limits(best)
            self.write(Step.RETURN, best, alpha, beta)
            self.close()

    def cut(self) -> None:
        tape = self.recording
        self.write(Step.CUT, tape.value[-1], tape.alpha[-1], tape.beta[-1])
        tape.cut_steps.append(len(tape) - 1)
        self.close()

    def write(self, kind: Step, value: float, alpha: float, beta: float) -> None:
        tape = self.recording
        tape.kind.append(kind)
        tape.node.append(self.path[-1].node)
        tape.value.append(value)
        tape.alpha.append(alpha)
        tape.beta.append(beta)

    def rewrite_entry(self, kind: Step, value: float) -> None:
        """A node that returns at once has only one step, which replaces its ENTER."""
        self.recording.kind[-1] = kind
        self.recording.value[-1] = value

    def close(self) -> None:
        tape, here = self.recording, self.path[-1]
        tape.last_step[here.node] = len(tape.kind) - 1
        tape.end[here.node] = len(tape.parent)
        self.path.pop()


def record(
    search: Search, root: int, maximizing: bool, monitor: Monitor, most_nodes: int
) -> Recording:
    """Run a search that has not run yet."""
    recording = Recording(search, root, maximizing)
    search.log.follow(Recorder(recording, most_nodes))
    with suppress(_FullError):
        recording.result = monitor.finish(search, root, maximizing)
    return recording
