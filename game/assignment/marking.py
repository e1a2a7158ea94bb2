"""Marks the five parts of one file. Each part gets the file freshly loaded."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.assignment import usual_bugs
from game.assignment.calls import Failure, Seen
from game.assignment.cases import (
    TreeCase,
    board_cases,
    calls_that_must_cut,
    calls_with_a_window,
    cases_for_a_move,
    tree_cases,
)
from game.assignment.parts import AssignmentPart
from game.assignment.usual_bugs import Bug
from game.board import Board, Player
from game.learn.four_rules import count_lines
from game.learn.solved import ROOT
from game.marking.running.process import NoAnswerError, StudentProcess
from game.readers.boards import read_board

CALL_SECONDS = 3.0
GRACE_SECONDS = 2.0  # more, before a process that cannot be interrupted is ended

Rows = tuple[str, ...]


class Fault(NamedTuple):
    """Why a part fails: the smallest tree or board on which it does, and what was seen there."""

    seen: Seen
    case: TreeCase | None = None
    rows: Rows | None = None
    bug: Bug | None = None
    needs_earlier_calls: bool = False  # on this tree alone, it is right

    @property
    def is_unwritten(self) -> bool:
        return self.seen.failure is not None and self.seen.failure.is_unwritten


class FileMarks(NamedTuple):
    faults: dict[AssignmentPart, Fault]  # of the parts that fail
    strict: bool

    @property
    def score(self) -> int:
        return len(AssignmentPart) - len(self.faults)

    @property
    def is_untouched(self) -> bool:
        return self.score == 0 and all(fault.is_unwritten for fault in self.faults.values())


def board_of(rows: Rows) -> Board:
    return read_board("/".join(rows))


def call_each(process: StudentProcess, function: str, inputs: Sequence[Any]) -> list[Seen]:
    """After a fresh load. The list ends at the first call that gives no answer."""

    def call(some: Sequence[Any]) -> list[Seen]:
        patience = process.seconds + GRACE_SECONDS
        return list(process.call(patience, "call_each", function, some, process.seconds))

    process.call(process.loading_seconds, "load")
    if failure := process.call(process.loading_seconds, "why_not_callable", function):
        return [Seen(failure=failure)]
    try:
        return call(inputs)
    except NoAnswerError:
        pass  # we do not know on which input the process was lost, so now they go one by one
    seen: list[Seen] = []
    for each in inputs:
        try:
            seen += call([each])
        except NoAnswerError as error:
            seen.append(Seen(failure=Failure(str(error))))
        if seen[-1].failure:
            break
    return seen


class PartMarker:
    def __init__(self, process: StudentProcess, strict: bool) -> None:
        self.process = process
        self.strict = strict

    def marks(self) -> FileMarks:
        on_values, on_cuts = self.mark_alphabeta()
        faults = {
            AssignmentPart.MINIMAX: self.mark_minimax(),
            AssignmentPart.ALPHABETA: on_values,
            AssignmentPart.CUTS: on_cuts,
            AssignmentPart.BEST_MOVE: self.mark_best_move(),
            AssignmentPart.EVALUATE: self.mark_evaluate(),
        }
        return FileMarks({part: fault for part, fault in faults.items() if fault}, self.strict)

    def call_on(self, function: str, cases: Sequence[TreeCase]) -> list[Seen]:
        return call_each(self.process, function, [case.call for case in cases])

    def first_fault(
        self,
        function: str,
        cases: Sequence[TreeCase],
        seen: Sequence[Seen],
        is_right: Callable[[TreeCase, Seen], bool],
    ) -> Fault | None:
        for case, each in zip(cases, seen, strict=False):
            if each.failure:
                return Fault(each, case)
            if not is_right(case, each):
                (alone,) = self.call_on(function, [case])
                was_right_alone = not alone.failure and is_right(case, alone)
                return Fault(each, case, needs_earlier_calls=was_right_alone)
        return None

    def mark_minimax(self) -> Fault | None:
        cases = tree_cases()
        seen = self.call_on("minimax", cases)
        fault = self.first_fault("minimax", cases, seen, has_the_value)
        if fault is None or fault.seen.failure:
            return fault
        # At depth 0, programs with one and the same bug differ.
        calls = [case.call for case in cases if case.depth > 0]
        if _answered(seen, len(calls)):
            return fault._replace(bug=usual_bugs.bug_in_minimax(calls, seen[: len(calls)]))
        return fault

    def mark_alphabeta(self) -> tuple[Fault | None, Fault | None]:
        """Its values, and its cuts."""
        cases = tree_cases()
        seen = self.call_on("alphabeta", cases)
        on_values = self.first_fault("alphabeta", cases, seen, has_the_value)
        on_cuts = self.first_fault("alphabeta", cases, seen, self.has_the_leaves)
        may_be_fail_hard = on_cuts and self.strict and _answered(seen, len(cases))
        if may_be_fail_hard and usual_bugs.is_strict_fail_hard([c.call for c in cases], seen):
            on_cuts = None
        calls = [case.call for case in cases if case.depth > 0]
        if not (on_values or on_cuts) or not _answered(seen, len(calls)):
            return on_values, on_cuts

        calls += calls_with_a_window()
        seen = call_each(self.process, "alphabeta", calls)
        bug = None
        if _answered(seen, len(calls)):
            bug = self.exact_bug(usual_bugs.bug_in_alphabeta(calls, seen, self.strict))
        return on_values and on_values._replace(bug=bug), on_cuts and on_cuts._replace(bug=bug)

    def exact_bug(self, bug: Bug | None) -> Bug | None:
        """Some bugs score the same leaves as another on every tree, so one more test decides."""
        if bug is Bug.NO_CUT:
            seen = call_each(self.process, "alphabeta", calls_that_must_cut())
            leaves_scored = {len(each.scored) for each in seen}
            if leaves_scored == {1}:
                return Bug.NEVER_UPDATED
            return bug if leaves_scored == {2} else None
        if bug is Bug.NOT_PASSED_DOWN:
            process = self.process
            calls = [case.call for case in tree_cases()]
            patience = process.seconds + GRACE_SECONDS
            if process.call(patience, "alphabeta_calls_minimax", calls, process.seconds):
                return Bug.CALLS_MINIMAX
        return bug

    def has_the_leaves(self, case: TreeCase, seen: Seen) -> bool:
        return set(seen.scored) == set(case.alphabeta(self.strict).turned)

    def mark_best_move(self) -> Fault | None:
        cases = cases_for_a_move()
        seen = self.call_on("best_move", cases)
        fault = self.first_fault("best_move", cases, seen, has_a_best_child)
        if fault is None or not _answered(seen, len(cases)):
            return fault
        calls = [case.call for case in cases]
        values = [case.value for case in cases]
        return fault._replace(bug=usual_bugs.bug_in_best_move(calls, seen, values))

    def mark_evaluate(self) -> Fault | None:
        utilities = board_cases()
        seen = call_each(self.process, "evaluate", list(utilities))
        pairs = zip(utilities, seen, strict=False)
        faults = (Fault(each, rows=rows) for rows, each in pairs if each.number != utilities[rows])
        fault = next(faults, None)
        if fault is None:
            return None
        numbers = [each.number for each in seen if each.number is not None]
        if len(numbers) < len(utilities):
            return fault
        extra_points = [n - utility for n, utility in zip(numbers, utilities.values(), strict=True)]
        threats_ahead = [_threats_ahead(rows) for rows in utilities]
        return fault._replace(bug=usual_bugs.bug_in_evaluate(extra_points, threats_ahead))


def _answered(seen: Sequence[Seen], calls: int) -> bool:
    """Whether each of the first so many calls gave an answer."""
    return len(seen) >= calls and not seen[calls - 1].failure


def has_the_value(case: TreeCase, seen: Seen) -> bool:
    return seen.number == case.value


def has_a_best_child(case: TreeCase, seen: Seen) -> bool:
    return seen.node in case.minimax.best(ROOT)


def _threats_ahead(rows: Rows) -> int:
    return count_lines(rows, Player.O).threats - count_lines(rows, Player.X).threats
