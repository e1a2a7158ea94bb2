"""Finding how a program is to be asked for a move.

A calling convention is never chosen by how well it plays, because that would hide bugs. It is
chosen by evidence:

- which function the program's own game calls, and with what (own_game.py, calls.py)
- which marks and empty square it defines or starts with (marks.py)
- which mark its search places first, and whether its moves are legal (trials.py)

Every convention that the evidence leaves is returned. Their verdicts must then agree.
"""

import ast
from collections.abc import Sequence

from ai.user_file import accepts
from game.errors import InputError, quoted
from game.marking.calling.caller import CallingConvention, OwnFunction
from game.marking.calling.documented import ADAPTER, USUAL_FUNCTION, DocumentedTrial
from game.marking.calling.doubts import stale_variable
from game.marking.calling.evidence import Candidate, Evidence
from game.marking.calling.failures import is_beyond_the_board, why_no_moves
from game.marking.calling.moves import RETURNED, MoveFormat, MoveStyle
from game.marking.calling.trials import Turns
from game.marking.calling.use_of_a_move import side_in_its_game
from game.marking.source import is_unfinished, may_choose_a_move
from game.words import listed

MOST_CANDIDATES = 8
NOT_CALLED = "its own game never calls its search. Choose a function with --function"


class WhichFunctionError(InputError):
    """The remedy is --function, and not an adapter."""


class Finder:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.caller = evidence.caller
        self.source = self.caller.source
        self.game = evidence.calls.game
        self.functions = self.caller.functions()
        self.found: dict[OwnFunction, list[Candidate]] = {}  # for each that has been tried
        self.documented_failure = ""

    def find(self, named: str) -> list[Candidate]:
        """The one to report on comes first. Raises `InputError` if there is none."""
        if not named and callable(self.caller.names.get(ADAPTER)):
            named = ADAPTER
        candidates = self._of_named_function(named) if named else self._of_whole_program()
        likely = [each for each in candidates if not each.is_second_choice]
        if len(likely) > MOST_CANDIDATES:
            names = dict.fromkeys(each.convention.call.function for each in likely)
            raise InputError(f"there are {len(likely)} ways to call {listed(names)}")
        return sorted(candidates, key=_order_of_report)

    def _of_named_function(self, name: str) -> list[Candidate]:
        function = self._function_called(name)
        if function is None and not callable(self.caller.names.get(name)):
            raise WhichFunctionError(f"it has no function {quoted(name)}")
        candidates: list[Candidate] = []
        if self._takes_one_argument(name):
            candidates = self._of_one_argument(name, is_for_us=True)
        elif function:
            candidates = self._of_function(function)
        if not candidates:
            raise InputError(self._why_none())
        return candidates

    def _of_whole_program(self) -> list[Candidate]:
        usual = self._function_called(USUAL_FUNCTION)
        game_calls_usual = usual is not None and usual.definition in self.game.functions
        documented = self._documented(usual, game_calls_usual)
        ignores_its_search = self.game.plays_without_its_search() and not game_calls_usual
        if ignores_its_search and (self.game.is_interactive or not documented):
            raise WhichFunctionError(NOT_CALLED)

        called = self.game.searches_called()
        candidates, failed = self._outermost(called, by_the_game=True)
        if documented and game_calls_usual:
            failed = []  # they only stand between its game and a function that we can call
        game_has_decided = bool(candidates) or (bool(called) and self.game.is_interactive)
        # A minimax that it has only imported may be somebody else's.
        is_borrowed = usual is not None and usual.module != self.caller.file.name
        docs_have_decided = bool(documented) and (game_calls_usual or not is_borrowed)
        if not game_has_decided and not docs_have_decided:
            self._refuse_if_another_function_chooses()
            candidates, also_failed = self._outermost(self._searches_never_called(), False)
            failed += also_failed

        candidates += [each for each in documented if each not in candidates]
        self._refuse_if_any_has_failed(failed, candidates)
        if not candidates:
            raise InputError(self._why_none())
        return candidates

    def _documented(self, usual: OwnFunction | None, game_calls_it: bool) -> list[Candidate]:
        """The candidate for minimax(board), if the program has one as the docs describe it."""
        is_in_reach = game_calls_it or USUAL_FUNCTION in self.caller.names
        if not is_in_reach or not self._takes_one_argument(USUAL_FUNCTION):
            return []
        candidates = self._of_one_argument(USUAL_FUNCTION, is_for_us=not game_calls_it)
        documented = [each for each in candidates if each.convention.is_documented]
        if documented and usual and len(usual.definition.args.args) == 1:
            self.found[usual] = documented  # its game can call it in no other way
        return documented

    def _function_called(self, name: str) -> OwnFunction | None:
        module = getattr(self.caller.names.get(name), "__module__", None)
        named = [each for each in self.functions if each.name == name]
        return min(named, key=lambda each: each.module != module, default=None)

    def _searches_never_called(self) -> list[ast.FunctionDef]:
        """With no game to go by, the move must come from one of these."""
        searches = [each for each in self.source.functions if self.source.searches(each)]
        is_inner = self.source.is_inner
        return [each for each in searches if not any(is_inner(each, o) for o in searches)]

    def _outermost(
        self, definitions: Sequence[ast.FunctionDef], by_the_game: bool
    ) -> tuple[list[Candidate], list[OwnFunction]]:
        """Gives the candidates, and the functions that should have given moves and did not.

        We look inside a function only if it runs the game. Inside one that should give the
        move, a right search would hide the fault.
        """
        candidates: list[Candidate] = []
        failed = []
        waiting = list(definitions)
        for definition in waiting:
            looks_inside = definition.name.startswith("__") or self.game.is_loop_of_turns(
                definition
            )
            functions = [each for each in self.functions if each.definition is definition]
            for function in [] if looks_inside else functions:
                if by_the_game and not self.game.may_use(function):
                    continue
                if found := self._of_function(function):
                    candidates += found
                elif self._runs_the_game(function):
                    looks_inside = True
                else:
                    failed.append(function)
            if looks_inside:
                named = self.source.named_in(definition)
                inner = [each for each in self.source.functions if each in named]
                waiting += [e for e in inner if self.source.searches(e) and e not in waiting]
        return candidates, failed

    def _runs_the_game(self, function: OwnFunction) -> bool:
        trials = self.evidence.failed[function]
        for trial in trials:
            if trial.has_put_its_mark() and not trial.convention.call.is_guessed:
                return False  # it does make moves, but no legal ones
            if any(isinstance(call.error, NotImplementedError) for call in trial.all_calls):
                return False
        takes_no_board = not trials and function.definition not in self.source.recursive
        return takes_no_board or self.game.runs_the_game(function.definition)

    def _of_function(self, function: OwnFunction) -> list[Candidate]:
        if function not in self.found:
            candidates = list(map(self._on_its_own_side, self.evidence.candidates(function)))
            self.found[function] = candidates and self._by_who_begins(function, candidates)
        return self.found[function]

    def _on_its_own_side(self, candidate: Candidate) -> Candidate:
        """It may be able to move for both sides, and yet be written for the one that it plays."""
        calls = self.evidence.calls
        side = side_in_its_game(candidate, calls)
        if side and side in candidate.convention.sides and not calls.either_side:
            return candidate._replace(convention=candidate.convention._replace(sides=side))
        return candidate

    def _by_who_begins(self, function: OwnFunction, candidates: list[Candidate]) -> list[Candidate]:
        """A program with a fixed mark could be the first player or the second. Letters say which,
        unless its own game shows otherwise.
        """
        swapped = [each for each in candidates if each.convention.board_format.is_swapped]
        usual = [each for each in candidates if not each.convention.board_format.is_swapped]
        openers = [each for each in candidates if each.convention.sides == "X"]
        if openers and self.game.opens(function):
            return openers
        if not usual:
            has_a_game = self.game.is_interactive or function.name == USUAL_FUNCTION
            if has_a_game and not self.game.opens(function):
                raise InputError(
                    f"{function.name} places O when X is to move, and X when O is. "
                    "That is right only if O begins its games, which we could not see"
                )
            return swapped
        one_sided = [each for each in swapped if len(each.convention.sides) == 1]
        return usual + [each._replace(is_second_choice=True) for each in one_sided]

    def _takes_one_argument(self, name: str) -> bool:
        return accepts(self.caller.globals_of(self._module_of(name)).get(name), 1)

    def _module_of(self, name: str) -> str:
        function = self._function_called(name)
        if function is None or callable(self.caller.names.get(name)):
            return self.caller.file.name
        return function.module

    def _of_one_argument(self, name: str, is_for_us: bool) -> list[Candidate]:
        """For a function such as minimax(board).

        It is "for us" if nothing but our docs says how it should be called.
        """
        function = self._function_called(name)
        trial = DocumentedTrial(name, self._module_of(name), self.evidence)
        documented = [Candidate(trial.convention._replace(sides=trial.sides), trial, function)]
        self.documented_failure = why_no_moves(name, [trial], self.caller.file)
        if name == ADAPTER:
            return documented if trial.move_format or trial.is_too_slow else []

        is_legal = trial.follows_the_docs or (is_for_us and trial.move_format is not None)
        if is_legal and trial.is_seen and not trial.has_another_empty:
            return documented
        searches = function is not None and self.source.searches(function.definition)
        others = self._of_function(function) if function and (searches or not is_legal) else []
        if others and (not is_legal or any(Turns.UNSEEN not in each.turns for each in others)):
            return others
        if is_legal or trial.is_too_slow:
            return documented
        # It fails on most boards. If it has a search, that may need a board of another format.
        errors = [call.error for call in trial.all_calls if call.error]
        if any(self.caller.file.is_caused_by_us(error) for error in errors):
            return []
        return documented if trial.has_its_own_marks or not self.source.recursive else []

    def _refuse_if_another_function_chooses(self) -> None:
        """With no game to go by, a search proves nothing if the move is meant to come elsewhere."""
        for function in self.functions:
            definition = function.definition
            is_called = any(self.source.is_inner(definition, o) for o in self.source.functions)
            if is_called or function.owner or self.source.searches(definition):
                continue
            if is_unfinished(definition):
                raise WhichFunctionError(
                    f"{function.name} is not written yet, and may be meant to give the move. "
                    "Choose a function with --function"
                )
            if may_choose_a_move(definition) and self.source.recursive:
                raise WhichFunctionError(
                    f"{function.name} does not call its search. Choose a function with --function"
                )

    def _refuse_if_any_has_failed(
        self, failed: Sequence[OwnFunction], candidates: Sequence[Candidate]
    ) -> None:
        """A function that gives no moves is harmless only as a part of one that does."""
        givers = [each.function for each in candidates if each.function]
        for function in failed:
            definition = function.definition
            if not any(definition in self.source.reach(each.definition) for each in givers):
                reason = self._why_no_moves(function)
                if givers:
                    raise WhichFunctionError(
                        f"{givers[0].name} gives moves, but {reason}. Choose one with --function"
                    )
                raise InputError(reason)

    def likeliest_convention(self) -> CallingConvention | None:
        """After a failure, for an adapter to start from. None if an adapter could not help."""
        trials = [trial for each in self.evidence.failed.values() for trial in each[:1]]
        errors = [call.error for trial in trials for call in trial.all_calls]
        if not trials or any(is_beyond_the_board(error, self.caller.file) for error in errors):
            return None
        if any(self.found.values()):
            return None
        convention = trials[-1].convention
        if len(convention.board_format.shape) == 3:
            return convention
        return convention._replace(move_format=MoveFormat(RETURNED, 0, MoveStyle.INDEX))

    def _why_no_moves(self, function: OwnFunction) -> str:
        trials = self.evidence.failed[function]
        reason = why_no_moves(function.name, trials, self.caller.file)
        if trials and (
            stale := stale_variable(trials[0].convention, function, self.evidence.calls)
        ):
            return f"{reason}. That may be because {stale}"
        return reason

    def _why_none(self) -> str:
        for function in self.found:
            errors = [c.error for trial in self.evidence.failed[function] for c in trial.all_calls]
            if any(is_beyond_the_board(error, self.caller.file) for error in errors):
                return self._why_no_moves(function)
        if self.documented_failure:
            return self.documented_failure
        if self.found:
            return self._why_no_moves(list(self.found)[-1])
        if self.source.recursive:
            return "its game uses no search that we can call. Choose a function with --function"
        return f"it holds no search: no function calls itself, and none is {USUAL_FUNCTION}(board)"


def _order_of_report(candidate: Candidate) -> tuple[bool, bool, bool, int]:
    """Of a plain search and one that prunes, the second is the assignment."""
    convention = candidate.convention
    side = convention.sides[0]
    nodes = sum(search.nodes for search in candidate.trial.searches[side])
    return candidate.is_second_choice, not convention.is_documented, side == "X", nodes
