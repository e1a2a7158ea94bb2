"""A user's file is tried in the search process first, so that a broken one changes nothing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ai.evaluators.evaluator import Evaluator
from game.assignment.opponent import FileOpponent, try_opponent
from game.board import Board
from game.kit.ui import Ui
from game.overlay.details import short_name
from game.play.referee import Referee
from game.readers.evaluators import try_evaluator
from game.worker.queue import Job, Priority


class FileTrial(NamedTuple):
    name: str
    job: Job[Any]
    accept: Callable[[Any], None]  # gets the job's value, unless the job fails
    path: Path | None = None  # if the file is to be O


def evaluator_trial(ui: Ui, referee: Referee, evaluator: Evaluator) -> FileTrial:
    def accept(warnings: list[str]) -> None:
        referee.set_evaluator(evaluator)
        settings = referee.settings
        text = f"O now scores boards with {evaluator.name}."
        if not (settings.depth or settings.deepens):
            text += " It matters once you set a depth, with −."
        ui.tell(" ".join(warnings or [text]), error=bool(warnings))

    board = referee.match.board
    position = (Board(board.shape) if board.over else board).position
    job = referee.worker.submit(partial(try_evaluator, evaluator, position), Priority.MOVE)
    return FileTrial(short_name(evaluator.name), job, accept)


def opponent_trial(ui: Ui, referee: Referee, path: Path, was_only_saved: bool) -> FileTrial:
    def accept(opponent: FileOpponent) -> None:
        if not was_only_saved:
            referee.play_against_own_search(opponent)
            text = f"O is now {opponent.name}."
        elif referee.options.own_search:
            referee.set_own_search(opponent)
            text = f"O now uses {opponent.name} as you have just saved it."
        else:  # our O has been brought back since
            return
        if not opponent.uses_its_evaluate:
            text += " Its evaluate does not work, so ours scores the boards."
        ui.tell(text)

    job = referee.worker.submit(partial(try_opponent, path), Priority.MOVE)
    return FileTrial(short_name(path.name), job, accept, path.absolute())
