"""A recording seen from one of its steps.

All that is shown is looked up from the recording and the step number, so going back, or
to any step, is exact and quick. Values and windows are the recorded ones. Whether a value
is exact or a bound, and the numbers of the other conventions, are worked out from them here.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from ai.protocols import Reason
from ai.recording.trace import Recording, Step
from ai.result import Bound, bound_of
from game.trees.tree import Convention
from game.viewer.subject import Subject, TreeSubject

Path = tuple[int, ...]  # the moves from the root to a node


class Status(Enum):
    WAITING = auto()
    OPEN = auto()
    DONE = auto()
    PRUNED = auto()
    LEFT_OUT = auto()  # by a speed-up


@dataclass(frozen=True)
class Node:
    """A place in the game tree, whether or not the search went there."""

    path: Path
    state: int
    maximizing: bool
    index: int | None  # its number in the recording, if the search went there
    parent: "Node | None"


class AlphaAndBeta(NamedTuple):
    """A node's window."""

    alpha: float
    beta: float

    def bound_of(self, maximizing: bool) -> float:
        """The bound that this side moves: α for MAX, and β for MIN."""
        return self.alpha if maximizing else self.beta

    def with_bound(self, maximizing: bool, value: float) -> "AlphaAndBeta":
        if maximizing:
            return self._replace(alpha=value)
        return self._replace(beta=value)

    def after(self, maximizing: bool, value: float) -> "AlphaAndBeta":
        """Once a child of that side's node has returned the value."""
        if maximizing:
            return self._replace(alpha=max(self.alpha, value))
        return self._replace(beta=min(self.beta, value))


class NodesSaved(NamedTuple):
    nodes: int
    is_exact: bool  # or else some cut-offs saved too many to count

    def __str__(self) -> str:
        if self.is_exact:
            return f"{self.nodes:,}"
        return f"over {self.nodes:,}" if self.nodes else "too many"


class Moment(NamedTuple):
    """One step, as it was recorded."""

    kind: Step
    node: int
    value: float
    alpha: float
    beta: float


class Replay:
    def __init__(
        self, recording: Recording, subject: Subject, convention: Convention = Convention.USUAL
    ) -> None:
        self._tape = recording
        self.subject = subject
        self.depth = recording.depth
        self.pruning = recording.pruning
        self.strict = recording.strict
        self.advised = recording.advised
        self.right_to_left = isinstance(subject, TreeSubject) and subject.game.right_to_left
        self.result = recording.result  # None if the recording was capped
        self.recorded_nodes = len(recording.parent)
        self.cut_steps: Sequence[int] = recording.cut_steps
        self.convention = convention
        self.test_first = self.pruning and convention is Convention.TEST_FIRST
        self.fail_hard = self.pruning and convention is Convention.FAIL_HARD
        # Plain fail-hard has no v: α or β holds the best value so far. A strict search needs v,
        # because a child's clamped value could never pass the bound and cause a cut-off.
        self.keeps_v = self.strict or not self.fail_hard
        self.root = Node((), recording.root, recording.maximizing, 0, None)
        self.hide_pruned = False
        # With Test first, α or β moves only if the node goes on. That would answer a question.
        self.is_before_the_test = False
        self.step = 0
        self.last_step = len(recording) - 1
        self._cached_branches = lru_cache(256)(self._branches)

    # Moving about.

    def go_to(self, step: int) -> None:
        self.step = max(0, min(step, self.last_step))

    @property
    def after_subtree(self) -> int:
        """The step that ends the subtree that was just entered, or else the next subtree."""
        step, entering = self.step, (Step.ENTER, Step.ADVISE)
        if step == 0 or self.kind not in entering:
            step = min(step + 1, self.last_step)
        moment = self.at(step)
        return self.last_step_of(moment.node) if moment.kind in entering else step

    @property
    def next_cut(self) -> int | None:
        cuts = self._tape.cut_steps
        later = bisect_right(cuts, self.step)
        return cuts[later] if later < len(cuts) else None

    @property
    def clearest_cut(self) -> int | None:
        """The step of a cut-off near the root, and if possible one that is not a tie."""
        if not self.cut_steps:
            return None
        level = [0]
        cuts: list[int] = []  # the shallowest first, and then those of one more level
        while level:
            is_last_level = bool(cuts)
            ends = [self.last_step_of(index) for index in level]
            cuts += [s for s in ends if s < self.last_step and self._tape.kind[s] == Step.CUT]
            if is_last_level:
                break
            level = [child for index in level for child in self.tried(index)]

        def unclearness(step: int) -> tuple[bool, bool]:
            """Two wins by one side differ only in their speed, which is harder to see."""
            moment = self.at(step)
            outcome = self.subject.outcome(moment.alpha)
            same_outcome = bool(outcome) and outcome == self.subject.outcome(moment.beta)
            return moment.alpha == moment.beta, same_outcome

        return min(cuts, key=unclearness, default=None)

    @property
    def at_end(self) -> bool:
        return self.step == self.last_step

    @property
    def kind(self) -> Step:
        return Step(self._tape.kind[self.step])

    # Any step, as it was recorded.

    def at(self, step: int) -> Moment:
        tape = self._tape
        return Moment(
            Step(tape.kind[step]),
            tape.node[step],
            tape.value[step],
            tape.alpha[step],
            tape.beta[step],
        )

    def first_step_of(self, index: int) -> int:
        return self._tape.first_step[index]

    def last_step_of(self, index: int) -> int:
        return self._tape.last_step[index]

    def tried(self, index: int) -> list[int]:
        """The node's children that the search enters, in order."""
        return list(self._tape.children(index))

    def offered(self, index: int) -> Sequence[int] | None:
        """The node's moves, if a speed-up took some away."""
        return self._tape.offered.get(index)

    def stops_at(self, step: int) -> bool:
        """Whether the cut-off test holds at the step, even if the node has no move left."""
        moment = self.at(step)
        if not self.pruning or moment.kind not in (Step.UPDATE, Step.CUT, Step.RETURN):
            return False
        return moment.alpha > moment.beta if self.strict else moment.alpha >= moment.beta

    def window_at(self, step: int) -> AlphaAndBeta:
        """α and β of the step's node. The conventions differ only once the node stops."""
        moment = self.at(step)
        if self.test_first and self.is_before_the_test and step == self.step:
            return self.given_window(self.at(step - 1).node)
        if self.test_first and self.stops_at(step):
            # The node returned before the update, so it still has what it gave its last child.
            return self.given_window(self.tried(moment.node)[-1])
        if not self.keeps_v and self.stops_at(step):
            value = self.returned(self.tried(moment.node)[-1])
            if self.node_of(moment.node).maximizing:
                return AlphaAndBeta(value, moment.beta)
            return AlphaAndBeta(moment.alpha, value)
        return AlphaAndBeta(moment.alpha, moment.beta)

    def best_at(self, step: int) -> float:
        """The best value so far of the step's node: its v or, where there is none, its α or β."""
        moment = self.at(step)
        if self.keeps_v:
            return moment.value
        return self.window_at(step).bound_of(self.node_of(moment.node).maximizing)

    def v_at(self, step: int) -> float | None:
        """None at a leaf, and until a child has returned."""
        if self.at(step).kind in (Step.UPDATE, Step.CUT, Step.RETURN):
            return self.best_at(step)
        return None

    def returned(self, index: int) -> float:
        """What a node hands to its parent."""
        step = self.last_step_of(index)
        return self._tape.value[step] if self.keeps_v else self.shown(step)

    def shown(self, step: int) -> float:
        """The value that is written at the step's node, and in the table of steps."""
        moment = self.at(step)
        if not self.fail_hard or moment.kind is Step.SCORE:
            return moment.value
        if moment.kind is Step.UPDATE and not self.keeps_v:
            return self.best_at(step)
        alpha, beta = self.given_window(moment.node)
        return min(max(moment.value, alpha), beta)

    def copy(self, convention: Convention | None = None) -> "Replay":
        """A replay at the same step that moves on its own, in another convention if given."""
        replay = Replay(self._tape, self.subject, convention or self.convention)
        replay.go_to(self.step)
        replay.hide_pruned = self.hide_pruned
        return replay

    # The counts so far.

    @property
    def visited(self) -> int:
        return bisect_right(self._tape.first_step, self.step)

    @property
    def cutoffs(self) -> int:
        return bisect_right(self._tape.cut_steps, self.step)

    @property
    def saved_here(self) -> int | None:
        """The nodes that the latest cut-off saved. None if they are too many to count."""
        return self._tape.saved[self.cutoffs - 1]

    @property
    def saved_so_far(self) -> NodesSaved:
        saved = self._tape.saved[: self.cutoffs]
        return NodesSaved(sum(filter(None, saved)), None not in saved)

    # The tree.

    @property
    def current(self) -> Node:
        return self.node_of(self._tape.node[self.step])

    def node_of(self, index: int) -> Node:
        if index == 0:
            return self.root
        return self.child(self.node_of(self._tape.parent[index]), self._tape.move[index], index)

    def child(self, node: Node, move: int, index: int | None) -> Node:
        state = self.subject.game.play(node.state, move)
        return Node((*node.path, move), state, not node.maximizing, index, node)

    def branches_of(self, node: Node) -> dict[int, int | None]:
        """Each move with its node in the recording: those tried, in order, then the rest."""
        if len(node.path) >= self._tape.depth:
            return {}
        return self._cached_branches(node.state, node.index)

    def drawn_branches(self, node: Node) -> tuple[dict[int, int | None], list[int]]:
        """The branches to draw, from left to right, and the moves that a speed-up took away."""
        branches, left_out = self.branches_of(node), []
        offered = None if node.index is None else self.offered(node.index)
        if offered is not None:
            left_out = [move for move in branches if move not in offered]
            branches = {move: branches[move] for move in branches if move in offered}
        has_returned = node.index is not None and self.step >= self.last_step_of(node.index)
        if self.hide_pruned and has_returned:
            branches = {move: index for move, index in branches.items() if index is not None}
        if self.right_to_left:
            branches = dict(reversed(branches.items()))
        return branches, left_out

    def _branches(self, state: int, index: int | None) -> dict[int, int | None]:
        found: dict[int, int | None] = {}
        offered: Sequence[int] = ()
        if index is not None:
            found = {self._tape.move[child]: child for child in self._tape.children(index)}
            offered = self._tape.offered.get(index, ())
        for move in (*offered, *self.subject.game.moves(state)):
            found.setdefault(move, None)
        return found

    def latest_move(self, node: Node) -> int:
        """The last of an inner node's moves to have been tried, or else its first."""
        branches = self.branches_of(node)
        for move, index in reversed(branches.items()):
            if index is not None and self.first_step_of(index) <= self.step:
                return move
        return next(iter(branches), 0)

    def is_leaf(self, node: Node) -> bool:
        return len(node.path) >= self._tape.depth or not self.subject.game.moves(node.state)

    # One node at the present step.

    def status(self, node: Node) -> Status:
        if node.index is not None:
            if self.step < self._tape.first_step[node.index]:
                return Status.WAITING
            return Status.OPEN if self.step < self._tape.last_step[node.index] else Status.DONE
        assert node.parent is not None
        if node.parent.index is None:
            return self.status(node.parent)
        # A move is skipped by a speed-up as soon as its node is entered, or else by the cut-off.
        parent = node.parent.index
        offered = self.offered(parent)
        step = self.last_step_of(parent)
        if offered is not None and node.path[-1] not in offered:
            step = self.first_step_of(parent) + 1
        if self.step < step:
            return Status.WAITING
        return Status.PRUNED if self._tape.kind[step] == Step.CUT else Status.LEFT_OUT

    def latest_step(self, index: int) -> int:
        """The last step so far that speaks of a node that has been entered."""
        tape = self._tape
        if self.step >= tape.last_step[index]:
            return tape.last_step[index]
        below = tape.node[self.step]
        if below == index:
            return self.step
        # The search is inside one of its children, so its step is the one before that child's.
        while tape.parent[below] != index:
            below = tape.parent[below]
        return tape.first_step[below] - 1

    def given_window(self, index: int) -> AlphaAndBeta:
        step = self._tape.first_step[index]
        return AlphaAndBeta(self._tape.alpha[step], self._tape.beta[step])

    def window(self, index: int) -> AlphaAndBeta:
        return self.window_at(self.latest_step(index))

    def source_of(self, node: Node, maximizing: bool) -> Node | None:
        """The move that gave the node its α, for MAX, or its β. It is a child of an ancestor.

        There is none if the bound is still infinite, or if a shortcut has set it.
        """
        bound = self.window(node.index or 0).bound_of(maximizing)
        # Climb to the node that set the bound: the first that was not given it by its parent.
        while node.parent and self.given_window(node.index or 0).bound_of(maximizing) == bound:
            node = node.parent
        if node.maximizing == maximizing and self.given_window(0).bound_of(maximizing) != bound:
            for child in self.tried(node.index or 0):
                if self.last_step_of(child) < self.step and self.returned(child) == bound:
                    return self.node_of(child)
        return None

    def value(self, node: Node) -> tuple[float, Bound] | None:
        """What is known of the node so far: a value, a bound or nothing."""
        index, tape = node.index, self._tape
        if index is None or self.step < tape.first_step[index]:
            return None
        step = self.latest_step(index)
        if tape.kind[step] in (Step.ENTER, Step.ADVISE):
            return None
        value = self.shown(step)
        by_window = bound_of(tape.value[step], *self.given_window(index), tape.strict)
        sure = value == tape.value[step] and self._nothing_cut(index, step)
        bound = Bound.EXACT if sure or not tape.pruning else by_window
        if step == tape.last_step[index]:
            return value, bound
        # Moves are still to come, and they can only help the side to move. So a MAX node is
        # worth at least its value so far, unless that value is itself only an upper bound.
        growing = Bound.LOWER if node.maximizing else Bound.UPPER
        return (value, growing) if bound in (Bound.EXACT, growing) else None

    def _nothing_cut(self, index: int, step: int) -> bool:
        """Whether every node below was searched, from entering the node up to the step."""
        first = self._tape.first_step[index]
        return all(
            bisect_left(steps, first) == bisect_right(steps, step)
            for steps in (self._tape.cut_steps, self._tape.settle_steps)
        )

    def reason(self, index: int) -> Reason:
        return Reason(self._tape.reason[index])

    def nodes_below(self, index: int) -> int:
        """Nodes entered so far in the subtree, its head included."""
        return min(self._tape.end[index], self.visited) - index

    @property
    def principal_variation(self) -> Path:
        """The moves of best play by both sides. It is known only once the search has ended."""
        if self.result is None or not self.at_end:
            return ()
        return self.result.principal_variation

    def is_expected(self, node: Node) -> bool:
        """Whether the node is on the principal variation."""
        moves = self.principal_variation
        return bool(moves) and node.path == moves[: len(node.path)]
