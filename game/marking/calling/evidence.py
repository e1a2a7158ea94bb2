"""Weighing the evidence for each way of calling one function, and keeping the best supported."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from time import process_time
from typing import Any, NamedTuple

from ai.user_file import InterruptedCodeError
from game.errors import InputError
from game.marking.calling.call import BOARD, Call, CallingConvention, OwnFunction
from game.marking.calling.calls import Calls
from game.marking.calling.marks import DefinedMarks, MarksFrom, PossibleFormat
from game.marking.calling.moves import AND
from game.marking.calling.ranking import likeliest
from game.marking.calling.trials import Trial, TrialBoards, Turns
from game.marking.source import uses_of_all

MOST_TRIALS = 1200  # for each function
MOST_SECONDS = 20  # of trials, for one program
# A function that keeps asking for input, or running on, is a whole game.
MOST_INTERRUPTIONS_OF_A_CALL = 4
MOST_INTERRUPTIONS = 40


class Support(NamedTuple):
    """How well the evidence supports a convention. These are compared in order; more is better."""

    sides_that_take_turns: int
    sides_with_own_mark_first: int
    sides: int
    marks_are_its_own: int  # minus their `MarksFrom`
    shape_is_its_own: int  # minus the number of the shape


class Candidate(NamedTuple):
    """A convention that the evidence allows."""

    convention: CallingConvention
    trial: Trial
    function: OwnFunction | None  # None for a documented function that has no `def` of its own
    marks_from: MarksFrom = MarksFrom.NAMES_X_AND_O
    # The evidence is against it, but not so strongly that a student could be failed on that.
    is_second_choice: bool = False

    @property
    def turns(self) -> list[Turns]:
        return [self.trial.turns[side] for side in self.convention.sides]


class Evidence:
    def __init__(self, calls: Calls, boards: Mapping[str, TrialBoards]) -> None:
        self.calls = calls
        self.caller = calls.caller
        self.boards = boards
        attributes: list[tuple[str, object]] = []
        for example in calls.examples.values():
            for names in self.caller.attributes_in(example):
                attributes += names.items()
        self.marks = DefinedMarks(self.caller, attributes)
        self.formats = self.marks.formats()
        self.failed: dict[OwnFunction, list[Trial]] = {}  # with the likeliest first
        self._deadline = process_time() + MOST_SECONDS

    def candidates(self, function: OwnFunction) -> list[Candidate]:
        """All those with the best support, less those that behave just as an earlier one does."""
        self.caller.load()
        choices: list[Sequence[Any]] = [self.calls.of(function), self.formats]
        best: Support | None = None
        found: dict[object, Candidate] = {}
        interruptions: Counter[Call] = Counter()
        self.failed[function] = []
        for call, possible in likeliest(choices, MOST_TRIALS):
            if interruptions.total() > MOST_INTERRUPTIONS:
                break
            if interruptions[call] > MOST_INTERRUPTIONS_OF_A_CALL:
                continue
            if best and _is_outranked(possible, best):
                continue
            trial = self._trial(function, call, possible)
            new = self._candidates_from(trial, function, possible, best)
            if any(isinstance(error, InterruptedCodeError) for error in trial.errors):
                interruptions[call] += 1
            if not new:
                self.failed[function].append(trial)
            for candidate in new:
                support = _support(trial, candidate.convention.sides, possible)
                if best is None or support > best:
                    best = support
                    found = {}
                if support == best:
                    convention = candidate.convention
                    behaviour = trial.behaviour(convention.move_format, convention.sides)
                    found.setdefault(behaviour, candidate)
        self.caller.load()  # what our calls left in its variables is no evidence
        # The values that its variables start with are evidence too, though a menu may change them.
        fewest = min(map(_variables_set, found.values()), default=0)
        return [c._replace(is_second_choice=_variables_set(c) > fewest) for c in found.values()]

    def _trial(self, function: OwnFunction, call: Call, possible: PossibleFormat) -> Trial:
        if process_time() > self._deadline:
            raise InputError(
                f"{MOST_SECONDS} s of trials did not show how {function.name} is called"
            )
        assigned = uses_of_all(self.caller.source.reach(function.definition)).assigns
        names = sorted(name for name in assigned if not name.startswith("."))
        names += map(AND.join, list(pairwise(names)))  # as with best_row and best_column
        return Trial(
            self.caller, self.boards, CallingConvention(call, possible.board_format), names
        )

    def _candidates_from(
        self, trial: Trial, function: OwnFunction, possible: PossibleFormat, best: Support | None
    ) -> list[Candidate]:
        if not trial.gives_moves():
            return []
        trial.watch()
        sides = "".join(side for side in "OX" if trial.turns[side] > Turns.OTHER_MARK_FIRST)
        if best and _support(trial, sides, possible) < best:
            return []
        trial.call_on_all(sides)
        candidates = []
        for move_format in trial.legal_formats(sides):
            # A side on which it searches is checked, even if it then gives no move.
            played = [
                side
                for side in sides
                if trial.turns[side] > Turns.UNSEEN or trial.is_legal(move_format, side)
            ]
            convention = trial.convention._replace(move_format=move_format, sides="".join(played))
            candidates.append(Candidate(convention, trial, function, possible.marks_from))
        return candidates


def _support(trial: Trial, sides: str, possible: PossibleFormat) -> Support:
    turns = [trial.turns[side] for side in sides]
    return Support(
        sides_that_take_turns=turns.count(Turns.TAKES_TURNS),
        sides_with_own_mark_first=sum(each >= Turns.OWN_MARK_FIRST for each in turns),
        sides=len(sides),
        marks_are_its_own=-possible.marks_from,
        shape_is_its_own=-possible.shape_number,
    )


def _variables_set(candidate: Candidate) -> int:
    return sum(each.value != BOARD for each in candidate.convention.call.set_up)


def _is_outranked(possible: PossibleFormat, best: Support) -> bool:
    """Once the search has taken turns on a board, a less likely board need not be tried."""
    rank = (-possible.marks_from, -possible.shape_number)
    return best.sides_that_take_turns > 0 and rank < (best.marks_are_its_own, best.shape_is_its_own)
