"""What `check` and `duel` ask of a program. This runs in the program's own process."""

import random
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ai.user_file import AskedForInputError, accepts, describe_value
from game.errors import InputError
from game.marking.answers import Response
from game.marking.calling.adapter import Adapter
from game.marking.calling.boards import PLACES, side_to_move, with_slashes
from game.marking.calling.call import CallingConvention
from game.marking.calling.caller import Caller
from game.marking.calling.calls import Calls
from game.marking.calling.conventions import Conventions
from game.marking.calling.documented import (
    ADAPTER,
    USUAL_FUNCTION,
    DocumentedTrial,
    documented_convention,
)
from game.marking.calling.doubts import doubt_about_a_fault, doubt_about_any_verdict
from game.marking.calling.evidence import Candidate, Evidence
from game.marking.calling.finding import Finder
from game.marking.calling.moves import (
    ON_THE_BOARD,
    RETURNED,
    Results,
    documented_move,
    documented_nodes,
)
from game.marking.calling.own_game import OwnGame
from game.marking.calling.trials import Trial, TrialBoards, Turns
from game.marking.calling.watcher import SeenSearch, Watcher
from game.marking.helpers import faulty_helper
from game.marking.running.process import FileServer

EXAMPLE_BOARDS = {"X": "X...O....", "O": "X...O...X"}
MOMENT_SECONDS = 0.02


class Found(NamedTuple):
    """One way to call the program, as far as the check and its report need to know."""

    number: int  # by which the server knows it
    function: str
    path: str  # of the file that defines the function
    sides: str  # "X", "O" or "OX"
    description: list[str]  # the report's first lines
    example: str  # a call, on one line
    doubt: str  # why a wrong move would prove nothing
    is_documented: bool
    is_seen_to_play_both_sides: bool  # without being told whose turn it is
    is_second_choice: bool
    has_filled_a_table: bool  # while it loaded
    hint: str


def _is_as_the_docs_say(convention: CallingConvention) -> bool:
    """An adapter has the documented shape, but stands for a function that has not."""
    return convention.is_documented and convention.call.function != ADAPTER


class Server(FileServer):
    conventions: Conventions | None = None  # until `find` has got so far

    def find(self, named: str, boards: Mapping[str, TrialBoards], either_side: bool) -> list[Found]:
        """With no boards for trials, the function is taken to be as the docs describe it."""
        self.caller = Caller(self.file, self.pulse)
        self.calls = Calls(OwnGame(self.caller), either_side)
        self.conventions = Conventions(Evidence(self.calls, boards))
        if boards:
            self.candidates = Finder(self.conventions).find(named)
        else:
            self.candidates = [self._documented(named)]
        for candidate in self.candidates:
            doubt = doubt_about_any_verdict(candidate, self.calls)
            if doubt and not candidate.is_second_choice:
                function = candidate.convention.call.function
                raise InputError(f"we cannot call {function} as its own game does, because {doubt}")
        return [self._found(number, each) for number, each in enumerate(self.candidates)]

    def _documented(self, named: str) -> Candidate:
        name = named or (ADAPTER if self.has_function(ADAPTER) else USUAL_FUNCTION)
        if not accepts(self.caller.names.get(name), 1):
            raise InputError("one of its functions hung, or ended the interpreter, as we tried it")
        convention = documented_convention(name, self.file.name, self.caller)
        trial = Trial(self.caller, {}, convention)
        trial.turns = dict.fromkeys("OX", Turns.UNSEEN)
        return Candidate(convention, trial, None)

    def _found(self, number: int, candidate: Candidate) -> Found:
        convention = candidate.convention
        sides = convention.sides
        module = candidate.function.module if candidate.function else self.file.name
        example = convention.shown(EXAMPLE_BOARDS[sides[0]])
        as_whom = "as X and as O" if len(sides) == 2 else f"only as {sides}"
        lines = [f"{self.file.path.name} is checked {as_whom}, with calls such as:"]
        lines += [f"  {line}" for line in example]
        lines.append(f"Its move is {convention.move_format}.")
        if convention.board_format.is_swapped:
            lines.append("It expects its O to begin, so this report calls that mark X.")
        hint = ""
        trial = candidate.trial
        if isinstance(trial, DocumentedTrial) and trial.move_format and not trial.follows_the_docs:
            hint = (
                f"Its move seems to be {trial.move_format}. Return (row, column), counted from 0."
            )
        is_seen = Turns.UNSEEN not in candidate.turns
        return Found(
            number=number,
            function=convention.call.function,
            path=self.caller.globals_of(module)["__file__"],
            sides=sides,
            description=[*lines, ""],
            example="; ".join(example),
            doubt=doubt_about_a_fault(candidate, self.calls),
            is_documented=convention.is_documented,
            is_seen_to_play_both_sides=is_seen and _is_as_the_docs_say(convention),
            is_second_choice=candidate.is_second_choice,
            has_filled_a_table=bool(self.caller.tables),
            hint=hint,
        )

    def use(self, number: int) -> None:
        self.candidate = self.candidates[number]
        self.convention = self.candidate.convention
        self.restart()

    def restart(self) -> None:
        self.caller.load()
        self.side = ""  # of the last board since then

    def answer(self, text: str, seed: str) -> Response:
        convention = self.convention
        keeps_its_state = _is_as_the_docs_say(convention)
        if self.side not in ("", side_to_move(text)) and not keeps_its_state:
            self.restart()  # in its own games it keeps one side, so its cache need not suit both
        self.side = side_to_move(text)
        random.seed(seed)
        try:
            started = time.perf_counter()
            results = self.caller.ask(convention, text, restores=not keeps_its_state)
            seconds = time.perf_counter() - started
            return self._response(results, text)._replace(seconds=seconds)
        except BaseException as error:
            is_caused_by_us = self.file.is_caused_by_us(error)
            if isinstance(error, AskedForInputError) and not keeps_its_state:
                is_caused_by_us = True  # its own game would have given it an answer
            return Response(failure=self.file.failure(error), is_caused_by_us=is_caused_by_us)

    def answer_some(self, texts: Sequence[str]) -> list[Response]:
        """The first of these, and as many more as fit into a moment."""
        deadline = time.perf_counter() + MOMENT_SECONDS
        responses = []
        for text in texts:
            responses.append(self.answer(text, seed=with_slashes(text)))
            if time.perf_counter() > deadline:
                break
        return responses

    def _response(self, results: Results, text: str) -> Response:
        board_format = self.caller.present_format(self.convention)
        returned = results[RETURNED]
        if not self.convention.is_documented:
            if square := self.convention.move_format.square(results, board_format, text):
                return Response(PLACES[square - 1])
            return Response(failure=f"gave no move ({describe_value(returned)})")
        place = documented_move(returned)
        if place is None:
            return Response(
                failure=f"returned {describe_value(returned)}, which is not (row, column)"
            )
        has_changed = results[ON_THE_BOARD] != board_format.board(text)
        return Response(place, documented_nodes(returned), changed_the_board=has_changed)

    def watch(self, text: str) -> SeenSearch:
        self.side = ""  # so that it is not started anew while we watch
        with Watcher(self.caller, text) as watcher:
            place = self.answer(text, seed=text).place
        return watcher.seen._replace(move=PLACES.index(place) + 1 if place in PLACES else 0)

    def cpu_seconds(self) -> float:
        return time.process_time()

    def call_on(self, text: str) -> list[str]:
        return [f"  {line}" for line in self.convention.shown(text)]

    def faulty_helper(self) -> str:
        function = self.candidate.function
        return faulty_helper(self.calls, function, self.convention) if function else ""

    def adapter(self, number: int, sides: str) -> str:
        candidate = self.candidates[number]
        convention = candidate.convention._replace(sides=sides)
        if convention.call.function == ADAPTER:
            return ""
        example = candidate.trial.example_of(convention.move_format)
        return Adapter(convention, self.caller).text(example)

    def adapter_to_start_from(self) -> str:
        """For a program in which nothing gave moves."""
        convention = self.conventions.likeliest() if self.conventions else None
        return Adapter(convention, self.caller).text() if convention else ""
