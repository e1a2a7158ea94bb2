"""Evidence from the program's own game: which functions it calls, and who moves first.

The game is the code at the top level, with all that it leads to. It may be only a short demo.
"""

import ast
import random
import sys
import traceback
from enum import Enum, auto
from types import FrameType

from ai.user_file import AskedForInputError, InterruptedCodeError
from game.marking.calling.call import OwnFunction
from game.marking.calling.caller import Caller
from game.marking.running.loading import STATEMENT_STEPS, step_limit
from game.marking.running.stand_ins import STAND_IN
from game.marking.source import KEYBOARD, is_main_block, name_of, nodes_of, uses_of_all

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
REPEATS = (ast.While, ast.For, ast.ListComp, ast.GeneratorExp, ast.Lambda)


class Opener(Enum):
    COMPUTER = auto()
    PERSON = auto()
    UNKNOWN = auto()


class _AskedForAMoveError(InterruptedCodeError):
    pass


class OwnGame:
    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.source = caller.source
        file = caller.file
        top_level = [each for each in file.statements if not isinstance(each, DEFINITIONS)]
        # A helper's `if __name__ == "__main__"` is no part of this program.
        top_level = [
            each
            for each in top_level
            if file.statements[each] == file.name or not is_main_block(each)
        ]
        self.not_run = [each for each in top_level if each in file.skipped or is_main_block(each)]
        self.statements = [each for each in top_level if not self._only_prepares(each)]
        self.functions = {
            each for code in self.statements for each in self.source.called_from(code)
        }
        self.is_interactive = any(map(self.meets_a_person, self.statements))
        self._names_used = uses_of_all([*top_level, *self.functions]).reads
        # What may still change a variable once the program has loaded.
        self.later_code: set[ast.AST] = {*self.not_run}
        self.later_code |= {each for each in self.source.functions if each.name != "__init__"}

    def _only_prepares(self, statement: ast.stmt) -> bool:
        """As `minimax = cache(minimax)` does, or a search that fills a table."""
        if statement in self.not_run:
            return False
        uses = uses_of_all(self.source.reach(statement))
        if (uses.changes | uses.reads) & self.caller.tables:
            return True
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            calls = [node for node in nodes_of(statement) if isinstance(node, ast.Call)]
            return not any(self.source.searches(call.func) for call in calls)
        return False

    def meets_a_person(self, code: ast.AST) -> bool:
        """Whether it leads to the keyboard or to a window."""
        reads = uses_of_all(self.source.reach(code)).reads
        names = self.caller.globals_of(self.caller.file.name)
        return bool(reads & KEYBOARD) or any(names.get(name) is STAND_IN for name in reads)

    def plays_without_its_search(self) -> bool:
        has_functions = any(self.source.called_from(each) for each in self.not_run)
        calls_a_search = bool(self.source.searches_named_in(self.statements))
        return has_functions and bool(self.source.recursive) and not calls_a_search

    def may_use(self, function: OwnFunction) -> bool:
        """A method goes by its name alone, so the game must also name its class."""
        return not function.owner or bool({function.owner, f".{function.owner}"} & self._names_used)

    def is_loop_of_turns(self, definition: ast.FunctionDef) -> bool:
        """Whether it asks the person and the search by turns, as `play` does."""
        loops = [node for node in nodes_of(definition) if isinstance(node, ast.While)]
        return any(self.source.searches(each) and self.meets_a_person(each) for each in loops)

    def has_another_job(self, definition: ast.FunctionDef) -> bool:
        """Whether a function that gives no moves is not meant to, as with `main` or `on_click`."""
        if definition in self.source.recursive:
            return False
        nodes = nodes_of(definition)
        has_a_loop = any(isinstance(node, ast.While) for node in nodes)
        returns = any(isinstance(node, ast.Return) and node.value for node in nodes)
        searches = self.source.searches_named_in([definition])
        compares_searches = not returns and len({each.name for each in searches}) > 1
        return has_a_loop or compares_searches or self.meets_a_person(definition)

    def calls_of(
        self, function: ast.FunctionDef | None, name: str
    ) -> list[tuple[ast.Call, ast.AST]]:
        """The program's calls of that name, each with the function or statement that it is in."""
        places: set[ast.AST] = {*self.source.statements, *self.source.functions}
        places = {each for each in places if not isinstance(each, ast.ClassDef)}
        if function in self.functions:
            places = {*self.statements, *self.functions}
        if function:
            places -= self.source.reach(function)  # its own recursion is no evidence
        calls = []
        for place in sorted(places, key=lambda each: getattr(each, "lineno", 0)):
            for node in nodes_of(place):
                if isinstance(node, ast.Call) and name_of(node.func).removeprefix(".") == name:
                    calls.append((node, place))
        return calls

    def calls_it_for_each_move(self, function: OwnFunction) -> bool:
        """Whether the loop of turns holds a second loop, which calls it."""
        for call, place in self.calls_of(function.definition, function.definition.name):
            loops = [node for node in nodes_of(place) if isinstance(node, REPEATS)]
            if self.meets_a_person(place) and sum(call in nodes_of(loop) for loop in loops) > 1:
                return True
        return False

    def opener(self, function: OwnFunction) -> Opener:
        """Who is first asked for a move when the game is started."""
        stop = self._start_until(function) if self.is_interactive else None
        if isinstance(stop, _AskedForAMoveError):
            return Opener.COMPUTER
        if isinstance(stop, AskedForInputError):
            # An earlier question, such as for a name, is no move.
            frames = traceback.walk_tb(stop.__traceback__)
            lines = {(frame.f_code.co_name, line) for frame, line in frames}
            if lines & self._lines_of_turns(function):
                return Opener.PERSON
        return Opener.UNKNOWN

    def _start_until(self, function: OwnFunction) -> BaseException | None:
        """Runs the game until it calls the function or asks for input. Gives what stopped it."""

        def stop_at_the_function(frame: FrameType, event: str, argument: object) -> None:
            if event == "call" and frame.f_code.co_name == function.definition.name:
                raise _AskedForAMoveError

        self.caller.load()
        random.seed(0)
        code = compile(ast.Module(self.not_run, []), str(self.caller.file.path), "exec")
        self.caller.names["__name__"] = "__main__"
        try:
            with step_limit(STATEMENT_STEPS):
                sys.setprofile(stop_at_the_function)
                exec(code, self.caller.names)
        except BaseException as error:
            return error
        finally:
            sys.setprofile(None)
            self.caller.load()
        return None

    def _lines_of_turns(self, function: OwnFunction) -> set[tuple[str, int]]:
        """Those of the innermost loop around each call of it, with the name of their function."""
        lines: set[tuple[str, int]] = set()
        for call, place in self.calls_of(function.definition, function.definition.name):
            loops = [node for node in nodes_of(place) if isinstance(node, ast.While | ast.For)]
            if around := [loop for loop in loops if call in nodes_of(loop)]:
                loop = max(around, key=lambda each: each.lineno)
                name = place.name if isinstance(place, ast.FunctionDef) else "<module>"
                lines |= {(name, n) for n in range(loop.lineno, (loop.end_lineno or 0) + 1)}
        return lines
