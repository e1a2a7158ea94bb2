"""Finding which function of a program is to be asked for a move, and how.

A calling convention is never chosen by how well it plays, because that would hide bugs. It is
chosen by evidence:

- which function the program's own game calls (own_game.py), with what (arguments.py), and what the
  game does with the move (use_of_a_move.py)
- which marks and empty square it defines or starts with (marks.py)
- which mark its search places first, and whether its moves are legal (trials.py)

Every convention that the evidence leaves is returned. Their verdicts must then agree.
"""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from game.errors import InputError, quoted
from game.marking.calling.call import OwnFunction
from game.marking.calling.conventions import Conventions
from game.marking.calling.documented import ADAPTER, USUAL_FUNCTION
from game.marking.calling.evidence import Candidate
from game.marking.calling.parameters import needs_only_a_board
from game.marking.source import is_unfinished, may_choose_a_move
from game.words import listed

MOST_CANDIDATES = 8


class WhichFunctionError(InputError):
    """The remedy is --function, and not an adapter."""


def _which_function(reason: str) -> WhichFunctionError:
    return WhichFunctionError(f"{reason}. Choose a function with --function")


class Outermost(NamedTuple):
    candidates: list[Candidate]
    failed: list[OwnFunction]  # these should have given moves, and did not


class Finder:
    def __init__(self, conventions: Conventions) -> None:
        self.conventions = conventions
        self.caller = conventions.caller
        self.source = conventions.caller.source
        self.game = conventions.game

    def find(self, named: str) -> list[Candidate]:
        """The one to report on comes first. Raises `InputError` if there is none."""
        if not named and callable(self.caller.names.get(ADAPTER)):
            named = ADAPTER
        candidates = self._of_named_function(named) if named else self._of_whole_program()
        if not candidates:
            raise self._why_none()
        likely = [each for each in candidates if not each.is_second_choice]
        if len(likely) > MOST_CANDIDATES:
            names = dict.fromkeys(each.convention.call.function for each in likely)
            raise InputError(f"there are {len(likely)} ways to call {listed(names)}")
        return sorted(candidates, key=_order_of_report)

    def _of_named_function(self, name: str) -> list[Candidate]:
        if self.conventions.takes_one_argument(name):
            return self.conventions.of_one_argument(name, is_for_us=True)
        if function := self.conventions.function_called(name):
            return self.conventions.of_function(function)
        raise WhichFunctionError(f"it has no function {quoted(name)} that we can call")

    def _of_whole_program(self) -> list[Candidate]:
        usual = self.conventions.function_called(USUAL_FUNCTION)
        game_calls_usual = usual is not None and usual.definition in self.game.functions
        documented = self._documented(usual, game_calls_usual)
        ignores_its_search = self.game.plays_without_its_search() and not game_calls_usual
        if ignores_its_search and (self.game.is_interactive or not documented):
            raise _which_function("its own game never calls its search")

        called = self.source.searches_named_in(self.game.statements)
        candidates, failed = self._outermost(called, by_the_game=True)
        if documented and game_calls_usual:
            failed = []  # they only stand between its game and a function that we can call
        game_has_decided = bool(candidates) or (bool(called) and self.game.is_interactive)
        # A minimax that it has only imported may be somebody else's.
        is_borrowed = usual is not None and usual.module != self.caller.file.name
        docs_have_decided = bool(documented) and (game_calls_usual or not is_borrowed)
        if not game_has_decided and not docs_have_decided:
            self._refuse_if_another_function_chooses()
            never_called = self._outermost(self._searches_never_called(), by_the_game=False)
            candidates = never_called.candidates
            failed += never_called.failed

        if not any(each.convention.is_documented for each in candidates):
            candidates += documented
        self._refuse_if_any_has_failed(failed, candidates)
        return candidates

    def _documented(self, usual: OwnFunction | None, game_calls_it: bool) -> list[Candidate]:
        """The candidate for minimax(board), if the program has one as the docs describe it."""
        is_in_reach = game_calls_it or USUAL_FUNCTION in self.caller.names
        if not is_in_reach or not self.conventions.takes_one_argument(USUAL_FUNCTION):
            return []
        candidates = self.conventions.of_one_argument(USUAL_FUNCTION, is_for_us=not game_calls_it)
        documented = [each for each in candidates if each.convention.is_documented]
        if documented and usual and len(usual.definition.args.args) == 1:
            self.conventions.found[usual] = documented  # its game can call it in no other way
        return documented

    def _searches_never_called(self) -> list[ast.FunctionDef]:
        """With no game to go by, the move must come from one of these."""
        searches = [each for each in self.source.functions if self.source.searches(each)]
        return [each for each in searches if not self.source.is_called(each)]

    def _outermost(self, definitions: Sequence[ast.FunctionDef], by_the_game: bool) -> Outermost:
        """Starts from these, and looks inside a function only if it runs the game.

        Inside one that should give the move, a right search would hide the fault.
        """
        found = Outermost([], [])
        waiting = list(definitions)
        for definition in waiting:  # the list grows
            if self._try(definition, by_the_game, found):
                inner = self.source.searches_named_in([definition])
                waiting += [each for each in inner if each not in waiting]
        return found

    def _try(self, definition: ast.FunctionDef, by_the_game: bool, found: Outermost) -> bool:
        """Adds it to what has been found. Returns True if it runs the game instead."""
        if definition.name.startswith("__") or self.game.is_loop_of_turns(definition):
            return True
        # A method is a function of each class that inherits it.
        functions = [each for each in self.conventions.functions if each.definition is definition]
        if by_the_game:
            functions = [each for each in functions if self.game.may_use(each)]
        runs_the_game = False
        for function in functions:
            if candidates := self.conventions.of_function(function):
                found.candidates.extend(candidates)
            elif self._runs_the_game(function):
                runs_the_game = True
            else:
                found.failed.append(function)
        return runs_the_game

    def _runs_the_game(self, function: OwnFunction) -> bool:
        """For a function that gave no moves."""
        trials = self.conventions.evidence.failed[function]
        for trial in trials:
            if trial.has_put_its_mark() and not trial.convention.call.is_guessed:
                return False  # it does make moves, but no legal ones
        likeliest_errors = trials[0].errors if trials else []
        has_raised = any(isinstance(error, Exception) for error in likeliest_errors)
        if has_raised and needs_only_a_board(function):
            return False  # it may well fail in its own game too
        takes_no_board = not trials and function.definition not in self.source.recursive
        return takes_no_board or self.game.has_another_job(function.definition)

    def _refuse_if_another_function_chooses(self) -> None:
        """With no game to go by, a search proves nothing if the move is meant to come elsewhere."""
        for function in self.conventions.functions:
            definition = function.definition
            if self.source.is_called(definition) or self.source.searches(definition):
                continue
            if is_unfinished(definition) and not function.owner:  # a base class may be so
                raise _which_function(f"{function.name} is not written yet, and may give the move")
            if may_choose_a_move(definition) and not function.owner and self.source.recursive:
                raise _which_function(f"{function.name} does not call its search")

    def _refuse_if_any_has_failed(
        self, failed: Sequence[OwnFunction], candidates: Sequence[Candidate]
    ) -> None:
        """A function that gives no moves is harmless only as a part of one that does."""
        movers = [each.function for each in candidates if each.function]
        for function in failed:
            if any(function.definition in self.source.reach(each.definition) for each in movers):
                continue
            reason = self.conventions.why_no_moves(function)
            if movers:
                raise _which_function(f"{movers[0].name} gives moves, but {reason}")
            raise InputError(reason)

    def _why_none(self) -> InputError:
        if reason := self.conventions.why_none():
            return InputError(reason)
        if self.source.recursive:
            return _which_function("its own game uses no search that we can call")
        return _which_function(
            f"it holds no search: no function calls itself, and none is {USUAL_FUNCTION}(board)"
        )


def _order_of_report(candidate: Candidate) -> tuple[bool, bool, bool, int]:
    """Of a plain search and one that prunes, the second is the assignment."""
    convention = candidate.convention
    side = convention.sides[0]
    nodes = sum(search.nodes for search in candidate.trial.searches[side])
    return candidate.is_second_choice, not convention.is_documented, side == "X", nodes
