"""The question for a class: does this node cut off now, or go on to its next child?"""

from dataclasses import dataclass
from math import isinf

from ai.recording.trace import Step
from game.viewer.narration import name_of, narrate
from game.viewer.pseudocode import cut_test, own_bound
from game.viewer.replay import Replay
from game.viewer.subject import BoardSubject


def next_question(replay: Replay, from_step: int) -> int | None:
    """The first step, from that one on, at which a node with moves left tests for a cut-off.

    While the other side's bound is infinite there is nothing to decide, so those are passed over.
    """
    if not replay.pruning:
        return None
    for step in range(from_step, replay.last_step):
        moment = replay.at(step)
        if moment.kind is Step.UPDATE and replay.at(step + 1).kind is not Step.RETURN:
            limit = moment.beta if replay.node_of(moment.node).maximizing else moment.alpha
            if not isinf(limit):
                return step
    return None


@dataclass
class Question:
    step: int
    is_revealed: bool = False
    said_cut: bool | None = None  # None if the answer was only shown

    def is_cut(self, replay: Replay) -> bool:
        return replay.at(self.step + 1).kind is Step.CUT

    def words(self, replay: Replay) -> str:
        """The replay stands at the question's step or, once a cut-off is revealed, at that."""
        if not self.is_revealed:
            return f"{_figures(replay)} Cut, or go on?"
        start = "The answer:"
        if self.said_cut is not None:
            start = "✓ Right:" if self.said_cut == self.is_cut(replay) else "✗ The answer is:"
        if self.is_cut(replay):
            return f"{start} cut. {narrate(replay)}"
        test = cut_test(replay, replay.current.maximizing)
        return (
            f"{start} go on. {_figures(replay)} So {test} is false, and the next move may matter."
        )


def _figures(replay: Replay) -> str:
    """The two numbers that the pseudocode's test compares."""
    node = replay.current
    phrase = replay.subject.phrase
    window = replay.window_at(replay.step)
    figures = f"α = {phrase(window.alpha)} and β = {phrase(window.beta)}"
    if replay.test_first:
        other = not node.maximizing
        v = phrase(replay.best_at(replay.step))
        figures = f"v = {v} and {own_bound(other)} = {phrase(window.bound_of(other))}"
    where = f"At {name_of(replay, node)}"
    if isinstance(replay.subject, BoardSubject) and node.path:
        where = f"After {replay.subject.side(not node.maximizing)} takes {name_of(replay, node)}"
    return f"{where}, {replay.subject.side(node.maximizing)} has {figures}."
