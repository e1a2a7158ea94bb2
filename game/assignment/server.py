"""Calls a student's four functions. This runs in the file's own process."""

import gc
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from math import inf, isnan
from numbers import Real
from time import perf_counter
from typing import Any

from ai.evaluators.rules import THREE_BY_THREE, Rules
from ai.line_game import LineGame
from ai.user_file import accepts, describe_value
from game.assignment.calls import Counted, Failure, Seen, TreeCall
from game.assignment.nodes import BoardNode, BoardSearch, TreeNode, number_of
from game.assignment.parts import PARAMETERS, signature_of
from game.marking.running.process import FileServer
from game.marking.running.watchdog import watchdog

MARKS_IN_A_LINE = 3


def _as_number(thing: object) -> float | None:
    if not isinstance(thing, Real) or isinstance(thing, bool):
        return None
    try:
        number = float(thing)
    except OverflowError:
        return None
    return None if isnan(number) else number


def _where_it_stopped(call: TreeCall, scored: list[int]) -> tuple[int, ...]:
    """Some programs take every node's score before they look below it, and do not use it."""
    parent = {child: node for node, children in enumerate(call.children) for child in children}
    above = set()
    for node in scored:
        while node in parent:
            node = parent[node]
            above.add(node)
    return tuple(node for node in dict.fromkeys(scored) if node not in above)


class NoMoveError(Exception):
    """The message is in words that follow "It"."""


class AssignmentServer(FileServer):
    def why_not_callable(self, name: str) -> Failure | None:
        function = vars(self.file.module).get(name)
        if not callable(function):
            words = f"is missing: define {signature_of(name)}"
            others = [each for each in vars(self.file.module) if each not in PARAMETERS]
            if alike := get_close_matches(name, others, n=1, cutoff=0.75):
                words += f". The file has {alike[0]}, but the name must be exact"
            return Failure(words, is_unwritten=True)
        takes_k = name == "evaluate" and accepts(function, 2)
        if not (accepts(function, len(PARAMETERS[name])) or takes_k):
            return Failure(f"has other parameters than {signature_of(name)}")
        return None

    def _function(self, name: str) -> Callable[..., Any]:
        function: Callable[..., Any] = vars(self.file.module)[name]
        if name == "evaluate" and not accepts(function, 1):  # as an evaluator file may have it
            return lambda rows: function(rows, MARKS_IN_A_LINE)
        return function

    def _failure(self, error: BaseException) -> Failure:
        if isinstance(error, NotImplementedError):
            words = f"still has the line “raise NotImplementedError” ({self.file.place_of(error)})"
            return Failure(words, is_unwritten=True)
        if isinstance(error, RecursionError):
            words = f"went on calling itself with no end ({self.file.place_of(error)})"
            return Failure(words, self.file.line_of(error))
        return Failure(self.file.failure(error), self.file.line_of(error))

    # Marking.

    def call_each(self, name: str, inputs: Sequence[Any], seconds: float) -> list[Seen]:
        """On trees, or for evaluate on boards. It stops at the first call that gives no answer."""
        function = self._function(name)
        seen: list[Seen] = []
        # A cache that goes by id(node) would be misled if an old node's memory were used again.
        self._roots: list[TreeNode] = []
        try:
            with watchdog(seconds, lambda: len(seen), self.pulse):
                for each in inputs:
                    if isinstance(each, TreeCall):
                        seen.append(self._call_on_tree(name, function, each))
                    else:
                        seen.append(self._seen(function(each)))
        except BaseException as error:
            seen.append(Seen(failure=self._failure(error)))
        return seen

    def alphabeta_calls_minimax(self, calls: Sequence[TreeCall], seconds: float) -> bool:
        """Always False if minimax takes more than a node and a depth, as it may then prune."""
        module = self.file.module
        minimax = vars(module).get("minimax")
        if not callable(minimax) or accepts(minimax, len(PARAMETERS["minimax"]) + 1):
            return False
        was_called = False

        def watched(*arguments: Any, **named: Any) -> Any:
            nonlocal was_called
            was_called = True
            return minimax(*arguments, **named)

        vars(module)["minimax"] = watched  # until the file is loaded again, for the next part
        self.call_each("alphabeta", calls, seconds)
        return was_called

    def _call_on_tree(self, name: str, function: Callable[..., Any], call: TreeCall) -> Seen:
        scored: list[int] = []
        root = TreeNode(call, scored, number=0, is_max=call.maximizing)
        self._roots.append(root)
        if name == "alphabeta":
            returned = function(root, call.depth, call.alpha, call.beta)
        else:
            returned = function(root, call.depth)
        node = number_of(returned, root)
        seen = self._seen(returned) if node is None else Seen(node=node)
        return seen._replace(scored=_where_it_stopped(call, scored))

    def _seen(self, returned: object) -> Seen:
        number = _as_number(returned)
        return Seen(other=describe_value(returned)) if number is None else Seen(number)

    # Playing.

    def choose(
        self, state: int, depth: int, pruning: bool, uses_its_evaluate: bool, seconds: float
    ) -> Counted:
        """O's move on a 3×3 board. It may go so many seconds without asking about a new node."""
        game = LineGame(THREE_BY_THREE, Rules())
        score = self._scoring_by_its_evaluate(game) if uses_its_evaluate else game.score
        search = BoardSearch(game.moves, game.play, score)
        root = BoardNode(search, state, is_max=True, path=())
        gc.disable()  # all the nodes are kept, and looking through them would be timed too
        started = perf_counter()

        def counted() -> Counted:
            return Counted(perf_counter() - started, search.nodes, dict(search.asked))

        try:
            # Its own modules may stand in for ours while it runs, so only a plain tuple is sent.
            with watchdog(seconds, lambda: search.nodes, lambda: self.tell(tuple(counted()))):
                started = perf_counter()
                child = self._best_child(root, depth, pruning)
                result = counted()
        except NoMoveError as error:
            return counted()._replace(failure=Failure(str(error)))
        except BaseException as error:
            return counted()._replace(failure=self._failure(error))
        return result._replace(square=game.moves(state)[root.children().index(child)])

    def _best_child(self, root: BoardNode, depth: int, pruning: bool) -> BoardNode:
        if pruning:
            child = self._function("best_move")(root, depth)
            if not any(child is each for each in root.children()):
                raise NoMoveError(
                    f"returned {describe_value(child)}, which is no child of its node"
                )
            assert isinstance(child, BoardNode)
            return child
        minimax = self._function("minimax")
        best_child = root.children()[0]
        best = -inf
        for child in root.children():
            returned = minimax(child, depth - 1)
            value = _as_number(returned)
            if value is None:
                raise NoMoveError(f"returned {describe_value(returned)}, which is no number")
            if value > best:
                best = value
                best_child = child
        return best_child

    def _scoring_by_its_evaluate(self, game: LineGame) -> Callable[[int], float]:
        evaluate = self._function("evaluate")

        def score(state: int) -> Any:
            if game.moves(state):
                return evaluate(game.grid.rows(state))
            return game.score(state)

        return score
