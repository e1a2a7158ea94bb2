"""A student's program, as `check` and `duel` hold it: a process to ask for moves."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import TypeVar, cast

from game.board import Board
from game.errors import InputError
from game.marking.answers import Response, trial_boards
from game.marking.calling.boards import text_of
from game.marking.calling.finding import WhichFunctionError
from game.marking.running.process import NoAnswerError, StudentProcess
from game.marking.server import Found, Server

T = TypeVar("T")

TRYING_SECONDS = 60.0  # for our own look at its search and its helpers
BATCH_SIZE = 100
BATCH_SECONDS = 5.0
MOST_FREE_IN_A_BATCH = 5


class CannotCheckError(InputError):
    adapter = ""  # one for the student to add, if that could help


class Program(StudentProcess):
    def __init__(self, path: Path, function: str, seconds: float) -> None:
        super().__init__(Server, path, seconds)
        self.function = function  # empty if it is to be found
        self.either_side = False  # if True, it is asked for both sides wherever it can be told one
        self.found: list[Found] = []
        self._in_use: Found | None = None
        self._trial_boards = trial_boards()

    def find(self) -> None:
        """Work out how to call the file, once it has been started."""
        try:
            arguments = (self.function, self._trial_boards, self.either_side)
            self.found = self.call(self.loading_seconds, "find", *arguments)
        except WhichFunctionError as error:
            raise self.cannot_be_checked(str(error)) from None
        except InputError as error:
            adapter = self.inquire("", "adapter_to_start_from")
            raise self.cannot_be_checked(str(error), adapter) from None
        except NoAnswerError as error:
            if not self._trial_boards:
                raise InputError(f"{self.name} {error}") from None
            self._trial_boards = {}  # they ended its process, so only the documented call is left
            self.start()
            self.find()

    def use(self, found: Found) -> None:
        self._in_use = found
        self.inquire(None, "use", found.number)

    def restart(self) -> None:
        self.start()
        if self._in_use:
            self.find()
            self.call(self.loading_seconds, "use", self._in_use.number)

    def cannot_be_checked(self, reason: str, adapter: str = "") -> CannotCheckError:
        error = CannotCheckError(f"{self.name} cannot be checked: {reason}")
        error.adapter = adapter
        return error

    def adapter(self, found: Found, sides: str) -> str:
        return self.inquire("", "adapter", found.number, sides)

    def ask(self, board: Board, seed: str) -> Response:
        try:
            return cast(Response, self.call(self.seconds, "answer", text_of(board), seed))
        except NoAnswerError as error:
            return Response(failure=str(error), ended=True)

    def ask_all(self, boards: Sequence[Board]) -> Iterator[Response]:
        """Many calls take less time than a message does, so full boards are sent in batches."""
        done = 0
        full = list(takewhile(lambda board: len(board.free) <= MOST_FREE_IN_A_BATCH, boards))
        # If a batch is lost we do not know on which board, so the rest are asked one by one.
        with suppress(NoAnswerError):
            while done < len(full):
                texts = [text_of(board) for board in full[done : done + BATCH_SIZE]]
                responses = self.call(min(self.seconds, BATCH_SECONDS), "answer_some", texts)
                done += len(responses)
                yield from responses
        for board in boards[done:]:
            yield self.ask(board, seed=str(board))

    def inquire(self, otherwise: T, method: str, *arguments: object) -> T:
        """Like `call`, for what the check can do without if no answer comes."""
        with suppress(NoAnswerError):
            return cast(T, self.call(max(self.seconds, TRYING_SECONDS), method, *arguments))
        return otherwise
