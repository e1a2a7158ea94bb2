"""A user's evaluator or search, as O. It is tried first, so that a broken one changes nothing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ai.evaluators.evaluator import Evaluator
from game.assignment.opponent import FileOpponent, try_opponent
from game.assignment.saves import SaveWatcher
from game.board import Board
from game.errors import InputError
from game.kit.geometry import Box
from game.kit.theme import Gap, Text
from game.kit.ui import Ui
from game.overlay.details import short_name
from game.play.own_search import OwnSearch
from game.play.referee import Referee
from game.readers.evaluators import try_evaluator
from game.worker.queue import Job, Priority


class FileTrial(NamedTuple):
    name: str
    job: Job[Any]  # in the search process
    accept: Callable[[Any], None]  # gets the job's value, unless the job fails
    is_of_the_present_o: bool


class UsersFiles:
    def __init__(self, ui: Ui, referee: Referee) -> None:
        self.ui = ui
        self.referee = referee
        self.trial: FileTrial | None = None
        self.watcher: SaveWatcher | None = None  # of the student's file, while that is O
        self.why_it_cannot_play: InputError | None = None  # as it is saved now
        if evaluator := referee.options.evaluator_file:  # a flag named it; it may have warnings
            self.try_evaluator(evaluator)

    def update(self) -> bool:
        """True if anything changed."""
        trial = self.trial
        if trial and trial.job.done:
            self.trial = None
            self.why_it_cannot_play = trial.job.error if trial.is_of_the_present_o else None
            if not trial.job.error:  # the window shows an error
                trial.accept(trial.job.value)
        if self.watcher and self.referee.own_options.own_search is None:
            self.watcher = None
            self.ui.tell("O is our own search again.")
            return True
        return self._follow_saves()

    def _follow_saves(self) -> bool:
        """O takes each version that the student saves."""
        search = self.referee.own_search
        if search is None or self.trial:
            return False
        if self.watcher is None or self.watcher.path != search.path:
            self.watcher = SaveWatcher(search.path)
        if not self.watcher.was_saved(self.ui.now):
            return False
        self._begin(search.name, partial(try_opponent, search.path), self._take_saved_version, True)
        return True

    def _begin(
        self,
        name: str,
        task: partial[Any],
        accept: Callable[[Any], None],
        is_of_the_present_o: bool = False,
    ) -> None:
        worker = self.referee.worker
        worker.cancel(self.trial.job if self.trial else None)
        job = worker.submit(task, Priority.MOVE)
        self.trial = FileTrial(short_name(name), job, accept, is_of_the_present_o)

    def try_evaluator(self, evaluator: Evaluator) -> None:
        board = self.referee.match.board
        position = (Board(board.shape) if board.over else board).position
        task = partial(try_evaluator, evaluator, position)
        self._begin(evaluator.name, task, partial(self._take_evaluator, evaluator))

    def _take_evaluator(self, evaluator: Evaluator, warnings: list[str]) -> None:
        self.referee.set_evaluator(evaluator)
        self.watcher = None  # the words below tell that O has changed
        settings = self.referee.settings
        text = f"O now scores boards with {evaluator.name}."
        if not (settings.depth or settings.deepens):
            text += " It matters once you set a depth, with −."
        self.ui.tell(" ".join(warnings or [text]), error=bool(warnings))

    def try_opponent(self, path: Path) -> None:
        search = self.referee.own_search
        is_the_present_o = search is not None and search.path == path.absolute()
        if is_the_present_o:
            self.watcher = None  # this reads the file, so a save until now is no news
        self._begin(path.name, partial(try_opponent, path), self._take_opponent, is_the_present_o)

    def _take_opponent(self, opponent: FileOpponent) -> None:
        self.referee.play_against_own_search(opponent)
        self._announce(f"O is now {opponent.name}.", opponent)

    def _take_saved_version(self, opponent: FileOpponent) -> None:
        if self.referee.own_search:  # unless our O has been brought back since
            self.referee.set_own_search(opponent)
            self._announce(f"O now uses {opponent.name} as you have just saved it.", opponent)

    def _announce(self, text: str, opponent: FileOpponent) -> None:
        if not opponent.uses_its_evaluate:
            text += " Its evaluate does not work, so ours scores the boards."
        self.ui.tell(text)

    def give_up(self) -> None:
        """The file that is being tried, or else the one that O is waiting for."""
        referee = self.referee
        if self.trial:
            referee.worker.cancel(self.trial.job)
            self.trial = None
        elif referee.own_search:
            referee.change(own_search=None)
            return  # `update` says so
        else:
            referee.change(evaluator_file=None)
        if referee.own_search:
            self.ui.tell(f"O is still {referee.own_search.name}.")
        else:
            self.ui.tell(f"O scores boards with {referee.options.evaluator.name}.")

    def draw_failure(self, box: Box, search: OwnSearch) -> None:
        canvas = self.ui.canvas
        room = canvas.card(box)
        title, error, advice = Box.around(room.center, room.width, 300).rows([1, 4, 2], Gap.NORMAL)
        canvas.text(f"{short_name(search.name)} gave no move", title, Text.TITLE, bold=True)
        reason = self.why_it_cannot_play or self.referee.opponent.error
        canvas.paragraph(str(reason), error, Text.LEAD, self.ui.theme.bad)
        text = "The game is kept. Correct the file and save it, and O tries again. "
        canvas.paragraph(f"{text}Or press Esc to go on against our O.", advice, Text.LEAD)
