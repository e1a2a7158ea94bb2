"""The usual bugs, each written out as a faulty program.

A bug is named only if one of these does on every tree just what the student's code did, and no
program with another bug does. So these are models of students' code, and none of them plays.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, StrEnum, auto
from itertools import product
from math import inf
from typing import NamedTuple

from ai.evaluators.rules import Weights
from game.assignment.calls import Seen, TreeCall

WEIGHTS = Weights()


class Bug(StrEnum):
    """`mark --json` gives these values."""

    NO_CUT = "no cut"
    NO_CUT_AT_A_TIE = "no cut at a tie"
    CUT_AT_A_TIE = "cut at a tie"
    NOT_PASSED_DOWN = "not passed down"
    CALLS_MINIMAX = "calls minimax"
    NEVER_UPDATED = "never updated"
    SWAPPED = "swapped"
    GLOBALS = "globals"
    PARENT_ONLY = "parent only"
    STARTS_AT_ZERO = "starts at 0"
    TOO_SHALLOW = "too shallow"
    TOO_DEEP = "too deep"
    IGNORES_DEPTH = "ignores the depth"
    ALWAYS_STARTS_AS_MAX = "always starts as MAX"
    TIE_TAKES_THE_MOVE = "tie takes the move"
    RETURNS_A_VALUE = "returns a value"
    THREAT_COUNTED_AGAIN = "threat counted again"


BUG_WORDS = {
    Bug.NO_CUT: "It makes no cut at all. After each child, update α or β, and then test them.",
    Bug.NO_CUT_AT_A_TIE: "It does not cut at a tie. The test for a cut needs >= or <=.",
    Bug.CUT_AT_A_TIE: "It cuts at a tie, but a strict search cuts only if α > β.",
    Bug.NOT_PASSED_DOWN: "α and β are not passed down. Each child starts again from −∞ and +∞.",
    Bug.CALLS_MINIMAX: "alphabeta calls minimax, which never cuts. It must call itself.",
    Bug.NEVER_UPDATED: "α never rises, and β never falls. MAX must raise α, and MIN must lower β.",
    Bug.SWAPPED: "α and β change places in the call for a child.",
    Bug.GLOBALS: "All nodes share one α and one β, as with global variables. Each needs its own.",
    Bug.PARENT_ONLY: "Only the parent's own bound reaches a child. Pass both α and β down.",
    Bug.STARTS_AT_ZERO: "The best value starts at 0. Start it at −∞ for MAX, and +∞ for MIN.",
    Bug.TOO_SHALLOW: "The depth is off by one: it stops one move too soon.",
    Bug.TOO_DEEP: "The depth is off by one: it looks one move too far.",
    Bug.IGNORES_DEPTH: "It never stops for the depth. Give a child depth - 1, and stop at 0.",
    Bug.ALWAYS_STARTS_AS_MAX: "It always starts as MAX. Look at node.is_max.",
    Bug.TIE_TAKES_THE_MOVE: (
        "A worse child can return the same number as the best one, because of a cut-off. "
        "So change the move only for a higher value: use >, and not >=."
    ),
    Bug.RETURNS_A_VALUE: "Return the child that has the best value, and not that value.",
    Bug.THREAT_COUNTED_AGAIN: "Rule 4 counts a threat again. It is only for lines with one mark.",
}
DEPTH_CHANGES = {Bug.TOO_SHALLOW: -1, Bug.TOO_DEEP: 1, Bug.IGNORES_DEPTH: 1000}
BUGS_IN_ANY_SEARCH = (Bug.STARTS_AT_ZERO, *DEPTH_CHANGES, Bug.ALWAYS_STARTS_AS_MAX)
BUGS_IN_PRUNING = (
    *(Bug.NO_CUT, Bug.NOT_PASSED_DOWN, Bug.NEVER_UPDATED),
    *(Bug.SWAPPED, Bug.GLOBALS, Bug.PARENT_ONLY),
)
# A student can make these in MAX's code, in MIN's, or in both.
BUGS_OF_ONE_SIDE = (Bug.NO_CUT_AT_A_TIE, Bug.CUT_AT_A_TIE, Bug.SWAPPED, Bug.STARTS_AT_ZERO)
BOTH_SIDES = (True, False)


class Returning(Enum):
    """The right ways to write alpha-beta differ in what a node returns."""

    BEST_VALUE = auto()  # fail-soft
    OWN_BOUND = auto()  # α at MAX and β at MIN, also after a cut-off
    WITHIN_THE_WINDOW = auto()  # fail-hard


class Model(NamedTuple):
    bug: Bug | None
    pruning: bool = True
    strict: bool = False
    returning: Returning = Returning.BEST_VALUE
    sides: tuple[bool, ...] = BOTH_SIDES  # whose code has the bug; True is MAX
    tests_first: bool = False  # it compares the best value with the other side's bound
    # The bugs PARENT_ONLY and GLOBALS each have two usual forms.
    is_second_form: bool = False


class ModelProgram:
    """One such program. Like a student's, it is loaded once and then called many times."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.alpha = -inf  # these two are for the bug GLOBALS
        self.beta = inf

    def search(self, call: TreeCall, node: int = 0, is_max: bool | None = None) -> Seen:
        model = self.model
        self.call = call
        self.scored: list[int] = []
        if not model.is_second_form:  # in the second form, the globals outlast a call
            self.alpha = call.alpha
            self.beta = call.beta
        if is_max is None:
            is_max = call.maximizing or model.bug is Bug.ALWAYS_STARTS_AS_MAX
        depth = call.depth + (DEPTH_CHANGES.get(model.bug, 0) if model.bug else 0)
        value = self.value(node, is_max, depth, call.alpha, call.beta)
        return Seen(value, scored=tuple(self.scored))

    def value(self, node: int, is_max: bool, depth: int, alpha: float, beta: float) -> float:
        model = self.model
        children = self.call.children[node]
        if depth <= 0 or not children:
            self.scored.append(node)
            return self.call.scores[node]

        bug = model.bug if is_max in model.sides else None
        best = -inf if is_max else inf
        if bug is Bug.STARTS_AT_ZERO:
            best = 0
        for child in children:
            given = self.window_for_a_child(bug, is_max, best, alpha, beta)
            value = self.value(child, not is_max, depth - 1, *given)
            best = max(best, value) if is_max else min(best, value)
            if bug is Bug.GLOBALS:
                alpha = self.alpha
                beta = self.beta
            if model.tests_first and self.cuts_first(bug, is_max, best, alpha, beta):
                return self.returned(is_max, best, alpha, beta, was_cut=True)
            if bug is not Bug.NEVER_UPDATED and is_max:
                alpha = max(alpha, best)
            elif bug is not Bug.NEVER_UPDATED:
                beta = min(beta, best)
            self.alpha = alpha
            self.beta = beta
            if not model.tests_first and self.cuts(bug, alpha, beta):
                return self.returned(is_max, best, alpha, beta, was_cut=True)
        return self.returned(is_max, best, alpha, beta, was_cut=False)

    def window_for_a_child(
        self, bug: Bug | None, is_max: bool, best: float, alpha: float, beta: float
    ) -> tuple[float, float]:
        if bug is Bug.NOT_PASSED_DOWN:
            return -inf, inf
        if bug is Bug.SWAPPED:
            return beta, alpha
        if bug is Bug.PARENT_ONLY and self.model.is_second_form:
            return (best, inf) if is_max else (-inf, best)
        if bug is Bug.PARENT_ONLY:
            return (alpha, inf) if is_max else (-inf, beta)
        return alpha, beta

    def cuts_first(
        self, bug: Bug | None, is_max: bool, best: float, alpha: float, beta: float
    ) -> bool:
        return self.cuts(bug, best, beta) if is_max else self.cuts(bug, alpha, best)

    def cuts(self, bug: Bug | None, low: float, high: float) -> bool:
        if bug is Bug.NO_CUT or not self.model.pruning:
            return False
        is_strict = self.model.strict
        if bug in (Bug.NO_CUT_AT_A_TIE, Bug.CUT_AT_A_TIE):
            is_strict = not is_strict
        return low > high if is_strict else low >= high

    def returned(
        self, is_max: bool, best: float, alpha: float, beta: float, was_cut: bool
    ) -> float:
        returning = self.model.returning
        if returning is Returning.BEST_VALUE:
            return best
        if was_cut and returning is Returning.WITHIN_THE_WINDOW:
            return beta if is_max else alpha
        return max(alpha, best) if is_max else min(beta, best)


def _models(bugs: Sequence[Bug], pruning: bool, strict: bool) -> Iterator[Model]:
    for bug in bugs:
        sides = [BOTH_SIDES, (True,), (False,)] if bug in BUGS_OF_ONE_SIDE else [BOTH_SIDES]
        forms = [False, True] if bug in (Bug.PARENT_ONLY, Bug.GLOBALS) else [False]
        styles = product(Returning, (False, True)) if pruning else [(Returning.BEST_VALUE, False)]
        for (returning, tests_first), whose, form in product(styles, sides, forms):
            # If α and β never change, comparing them never cuts. That looks like NO_CUT here.
            if tests_first or bug is not Bug.NEVER_UPDATED:
                yield Model(bug, pruning, strict, returning, whose, tests_first, form)


def _behaves_as(model: Model, calls: Sequence[TreeCall], seen: Sequence[Seen]) -> bool:
    program = ModelProgram(model)
    return all(program.search(call) == each for call, each in zip(calls, seen, strict=True))


def _the_only(bugs: set[Bug | None]) -> Bug | None:
    return bugs.pop() if len(bugs) == 1 else None


def bug_in_minimax(calls: Sequence[TreeCall], seen: Sequence[Seen]) -> Bug | None:
    models = _models(BUGS_IN_ANY_SEARCH, pruning=False, strict=False)
    return _the_only({model.bug for model in models if _behaves_as(model, calls, seen)})


def bug_in_alphabeta(calls: Sequence[TreeCall], seen: Sequence[Seen], strict: bool) -> Bug | None:
    at_a_tie = Bug.CUT_AT_A_TIE if strict else Bug.NO_CUT_AT_A_TIE
    models = _models((*BUGS_IN_ANY_SEARCH, *BUGS_IN_PRUNING, at_a_tie), True, strict)
    return _the_only({model.bug for model in models if _behaves_as(model, calls, seen)})


def is_strict_fail_hard(calls: Sequence[TreeCall], seen: Sequence[Seen]) -> bool:
    """It is right, but scores more leaves than strict fail-soft: a clamped value only ties."""
    models = [Model(None, strict=True, returning=returning) for returning in Returning]
    for model in models:
        program = ModelProgram(model)
        pairs = zip(calls, seen, strict=True)
        if all(set(program.search(call).scored) == set(each.scored) for call, each in pairs):
            return True
    return False


# The move.


class MoveModel(NamedTuple):
    bug: Bug
    carries_alpha: bool  # from one child to the next
    last_tie_wins: bool
    returning: Returning = Returning.BEST_VALUE
    strict: bool = False
    falls_back_on_the_first: bool = False  # if no child beats the value that it started with


def _move_of(model: MoveModel, call: TreeCall) -> int | None:
    search = ModelProgram(Model(None, strict=model.strict, returning=model.returning))
    depth = call.depth - 1 + DEPTH_CHANGES.get(model.bug, 0)
    best = 0 if model.bug is Bug.STARTS_AT_ZERO else -inf
    chosen = call.children[0][0] if model.falls_back_on_the_first else None
    for child in call.children[0]:
        alpha = best if model.carries_alpha else -inf
        value = search.search(call._replace(depth=depth, alpha=alpha), child, is_max=False).number
        assert value is not None
        if value > best or (value == best and model.last_tie_wins):
            best = value
            chosen = child
    return chosen


def _move_models() -> Iterator[MoveModel]:
    for returning, strict in product(Returning, (False, True)):
        yield MoveModel(Bug.TIE_TAKES_THE_MOVE, True, True, returning, strict)
    for last_tie_wins in (False, True):
        for bug in DEPTH_CHANGES:
            yield MoveModel(bug, False, last_tie_wins)
        for falls_back in (False, True):
            yield MoveModel(
                Bug.STARTS_AT_ZERO, False, last_tie_wins, falls_back_on_the_first=falls_back
            )


def bug_in_best_move(
    calls: Sequence[TreeCall], seen: Sequence[Seen], values: Sequence[float]
) -> Bug | None:
    """`values` are the right ones of the trees."""
    if [each.number for each in seen] == list(values):
        return Bug.RETURNS_A_VALUE
    if any(each.node is None and each.other != repr(None) for each in seen):
        return None
    bugs: set[Bug | None] = set()
    for model in _move_models():
        # With depth 1 there is no move to take away, and students' programs then differ.
        pairs = [
            (call, each)
            for call, each in zip(calls, seen, strict=True)
            if call.depth > 1 or model.bug is not Bug.TOO_SHALLOW
        ]
        if all(_move_of(model, call) == each.node for call, each in pairs):
            bugs.add(model.bug)
    return _the_only(bugs)


# The four rules.


def bug_in_evaluate(extra_points: Sequence[float], threats_ahead: Sequence[int]) -> Bug | None:
    """For each board: its answer minus the right one, and O's threats minus X's."""
    # The second form gives a point for each mark in an open line, and so two for a threat.
    for points_again in (WEIGHTS.begun, 2 * WEIGHTS.begun):
        if list(extra_points) == [points_again * threats for threats in threats_ahead]:
            return Bug.THREAT_COUNTED_AGAIN
    return None
