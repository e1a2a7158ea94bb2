"""The calling conventions of one function that the evidence allows, or why there are none."""

from ai.user_file import accepts
from game.errors import InputError
from game.marking.calling.call import CallingConvention, OwnFunction
from game.marking.calling.documented import ADAPTER, USUAL_FUNCTION, DocumentedTrial
from game.marking.calling.doubts import stale_variable
from game.marking.calling.evidence import Candidate, Evidence
from game.marking.calling.failures import error_on_any_board, why_no_moves
from game.marking.calling.moves import RETURNED, MoveFormat, MoveStyle
from game.marking.calling.own_game import Opener
from game.marking.calling.trials import Turns
from game.marking.calling.use_of_a_move import side_in_its_game


class Conventions:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.calls = evidence.calls
        self.caller = evidence.caller
        self.game = evidence.calls.game
        self.functions = self.caller.functions()
        self.found: dict[OwnFunction, list[Candidate]] = {}  # for each that has been tried
        self._documented_failure = ""

    def function_called(self, name: str) -> OwnFunction | None:
        """If several modules have one of that name, the one that the file itself would get."""
        module = getattr(self.caller.names.get(name), "__module__", None)
        named = [each for each in self.functions if each.name == name]
        return min(named, key=lambda each: each.module != module, default=None)

    def of_function(self, function: OwnFunction) -> list[Candidate]:
        if function not in self.found:
            candidates = [self._on_its_side(each) for each in self.evidence.candidates(function)]
            if candidates:
                candidates = self._by_who_begins(function, candidates)
            self.found[function] = candidates
        return self.found[function]

    def _on_its_side(self, candidate: Candidate) -> Candidate:
        """It may be able to move for both sides, and yet be written for the one that it plays."""
        side = side_in_its_game(candidate, self.calls)
        if side and side in candidate.convention.sides and not self.calls.arguments.either_side:
            return candidate._replace(convention=candidate.convention._replace(sides=side))
        return candidate

    def _by_who_begins(self, function: OwnFunction, candidates: list[Candidate]) -> list[Candidate]:
        """A program with a fixed mark may be the first player or the second."""
        opener = self.game.opener(function)
        if opener is not Opener.UNKNOWN:
            side = "X" if opener is Opener.COMPUTER else "O"
            if on_that_side := [each for each in candidates if each.convention.sides == side]:
                return on_that_side
        # Its game does not show which, so its letters do: X begins.
        swapped = [each for each in candidates if each.convention.board_format.is_swapped]
        usual = [each for each in candidates if not each.convention.board_format.is_swapped]
        if usual:
            one_sided = [each for each in swapped if len(each.convention.sides) == 1]
            return usual + [each._replace(is_second_choice=True) for each in one_sided]
        if self.game.is_interactive or function.name == USUAL_FUNCTION:
            raise InputError(
                f"{function.name} places O when X is to move, and X when O is. "
                "That is right only if O begins its games, which we could not see"
            )
        return swapped

    def takes_one_argument(self, name: str) -> bool:
        return accepts(self.caller.modules[self._module_of(name)].get(name), 1)

    def _module_of(self, name: str) -> str:
        function = self.function_called(name)
        if function is None or callable(self.caller.names.get(name)):
            return self.caller.file.name
        return function.module

    def of_one_argument(self, name: str, is_for_us: bool) -> list[Candidate]:
        """For a function such as minimax(board), which may be as the docs describe it.

        It is "for us" if nothing but our docs says how it should be called.
        """
        function = self.function_called(name)
        trial = DocumentedTrial(name, self._module_of(name), self.evidence)
        documented = [Candidate(trial.convention._replace(sides=trial.sides), trial, function)]
        self._documented_failure = why_no_moves(name, [trial], self.caller.file)
        if name == ADAPTER:
            return documented if trial.move_format or trial.is_too_slow else []

        is_legal = trial.follows_the_docs or (is_for_us and trial.move_format is not None)
        if is_legal and trial.is_seen and not trial.has_another_empty:
            return documented

        others = []
        if function and (self.caller.source.searches(function.definition) or not is_legal):
            others = self.of_function(function)
        is_seen_otherwise = any(Turns.UNSEEN not in each.turns for each in others)
        if others and (not is_legal or is_seen_otherwise or trial.has_another_empty):
            return others
        if is_legal or (trial.is_too_slow and not trial.has_another_empty):
            return documented

        # It fails on most boards. If it has a search, that may need a board of another format.
        if any(self.caller.file.is_caused_by_us(error) for error in trial.errors):
            return []
        if trial.has_its_own_marks or not self.caller.source.recursive:
            return documented
        return []

    def why_no_moves(self, function: OwnFunction) -> str:
        if self._gives_only_scores(function):
            return (
                f"{function.name} seems to return a score, from which its game chooses the move. "
                "Put that choice in a function of its own, which returns the move"
            )
        trials = self.evidence.failed[function]
        reason = why_no_moves(function.name, trials, self.caller.file)
        stale = stale_variable(trials[0].convention, function, self.calls) if trials else ""
        return f"{reason}. That may be because {stale}" if stale else reason

    def _gives_only_scores(self, function: OwnFunction) -> bool:
        calls = [call for trial in self.evidence.failed[function] for call in trial.all_calls]
        has_numbers = any(isinstance(call.returned, int | float) for call in calls)
        return has_numbers and self.game.calls_it_for_each_move(function)

    def why_none(self) -> str:
        """Why none of the functions that were tried gave moves. Empty if none was tried."""
        for function, trials in self.evidence.failed.items():
            if error_on_any_board(trials, self.caller.file):
                return self.why_no_moves(function)
        if self._documented_failure or not self.evidence.failed:
            return self._documented_failure
        innermost = list(self.evidence.failed)[-1]
        return self.why_no_moves(innermost)

    def likeliest(self) -> CallingConvention | None:
        """After a failure, for an adapter to start from. None if an adapter could not help."""
        trials = [each[0] for each in self.evidence.failed.values() if each]
        if not trials or any(self.found.values()):
            return None
        if error_on_any_board(trials, self.caller.file):
            return None
        if any(map(self._gives_only_scores, self.evidence.failed)):
            return None
        convention = trials[-1].convention
        if len(convention.board_format.shape) == 3:
            return convention
        return convention._replace(move_format=MoveFormat(RETURNED, 0, MoveStyle.INDEX))
