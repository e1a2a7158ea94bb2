"""A student's file as O. The search process starts a new process for each of its searches."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ai.engine import SearchRun, SearchSettings, Source
from ai.evaluators.evaluator import Evaluator
from ai.evaluators.from_file import FromFile
from ai.evaluators.rules import Rules
from ai.grid import Position
from ai.monitor import Monitor
from ai.recording.subtrees import Subtree
from ai.recording.watching import SearchReport
from ai.result import Result
from game.assignment.calls import Counted
from game.assignment.cases import board_cases
from game.assignment.marking import CALL_SECONDS, GRACE_SECONDS, call_each
from game.assignment.server import AssignmentServer
from game.errors import InputError
from game.marking.files import FileText
from game.marking.running.process import NoAnswerError, StudentProcess
from game.marking.running.scratch import copy_of_program, without_folder
from game.readers.programs import read_program

PLAYING_FUNCTIONS = {True: "best_move", False: "minimax"}  # by whether pruning is on


class _HurriedError(Exception):
    pass


@contextmanager
def _running(path: Path, source: str, monitor: Monitor) -> Iterator[StudentProcess]:
    with copy_of_program(path) as copy:
        try:
            with StudentProcess(AssignmentServer, copy, CALL_SECONDS) as process:
                process.source = source
                process.monitor = monitor
                process.start()
                yield process
        except InputError as error:
            raise InputError(without_folder(str(error), copy.parent)) from None
        except NoAnswerError as error:
            raise InputError(f"{path.name} {error}") from None


@dataclass(frozen=True)
class FileOpponent:
    """It holds the text as it was when chosen, so that all its searches run the same code."""

    path: Path
    source: str = field(repr=False)
    uses_its_evaluate: bool
    evaluator: Evaluator  # one of ours that gives the same scores, for where a score is shown

    @property
    def name(self) -> str:
        return self.path.name

    def watch(self, position: Position, settings: SearchSettings, monitor: Monitor) -> SearchReport:
        latest = SearchReport()

        def hear(news: Any) -> None:
            nonlocal latest
            latest = _report_of(Counted(*news))
            if monitor.hurried:
                raise _HurriedError

        depth = settings.depth_for(position)
        arguments = (position.state, depth, settings.pruning, self.uses_its_evaluate, CALL_SECONDS)
        monitor.describe = lambda: latest
        try:
            with _running(self.path, self.source, monitor) as process:
                process.on_news = hear
                counted: Counted = process.call(CALL_SECONDS + GRACE_SECONDS, "choose", *arguments)
        except _HurriedError:
            return latest._replace(stopped=True)
        finally:
            monitor.describe = None

        if counted.square is None:
            assert counted.failure
            message = f"{PLAYING_FUNCTIONS[settings.pruning]} {counted.failure.words}"
            line = counted.failure.line
            raise InputError(f"O's {message}: {line}" if line else f"O's {message}")
        # Its move is all that it gives, so the result has no value.
        result = Result(value=0, principal_variation=(counted.square,), depth=depth)
        run = SearchRun(
            position, settings, result, counted.nodes, counted.seconds, source=Source.USERS_FILE
        )
        return _report_of(counted)._replace(run=run)


def _report_of(counted: Counted) -> SearchReport:
    moves: dict[int, Subtree] = {}
    for path, nodes in counted.asked.items():
        if not path:
            continue
        move = moves.get(path[0], Subtree(0, {}))
        if len(path) == 2:
            move.children[path[1]] = Subtree(nodes, {})
        moves[path[0]] = move._replace(nodes=move.nodes + nodes)
    return SearchReport(counted.nodes, counted.seconds, tree=Subtree(counted.nodes, moves))


def is_an_assignment(path: Path) -> bool:
    """Going by its text. Any other .py file that is dropped on the window is an evaluator."""
    return FileText(path, "").functions >= {"alphabeta", "best_move"}


def try_opponent(path: Path, monitor: Monitor) -> FileOpponent:
    """A task for the search process. Raises `InputError` if the file cannot play."""
    path = path.absolute()
    source = read_program(path)
    with _running(path, source, monitor) as process:
        for function in PLAYING_FUNCTIONS.values():
            if failure := process.call(process.loading_seconds, "why_not_callable", function):
                raise InputError(f"{path.name} cannot play, because {function} {failure.words}")
        utilities = board_cases()
        scores = [each.number for each in call_each(process, "evaluate", list(utilities))]
    if scores == list(utilities.values()):
        return FileOpponent(path, source, uses_its_evaluate=True, evaluator=Rules())
    # A guess must be worth less than a win, or O would pass over one.
    if all(score is not None and abs(score) < Rules().win for score in scores):
        return FileOpponent(path, source, True, FromFile(str(path), source))
    return FileOpponent(path, source, uses_its_evaluate=False, evaluator=Rules())
