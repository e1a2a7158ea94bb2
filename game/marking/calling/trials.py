"""Evidence from trial calls: which mark the search places first, and whether its moves are legal.

Nothing here knows which move is right. So a convention cannot be chosen by how well it plays.
"""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum, auto
from math import factorial
from typing import NamedTuple

from ai.user_file import InterruptedCodeError
from game.marking.calling.boards import OTHER_SIDE, side_to_move
from game.marking.calling.call import CallingConvention
from game.marking.calling.caller import Caller
from game.marking.calling.moves import (
    MARK_ON_THE_BOARD,
    ON_THE_BOARD,
    RETURNED,
    MoveFormat,
    documented_move,
    new_mark,
    squares_named,
)
from game.marking.calling.watcher import SeenSearch, Watcher
from game.marking.running.loading import TooManyStepsError, step_limit

LEAST_STEPS = 20_000
STEPS_FOR_EACH_GAME = 2_000  # ample for plain minimax
MOST_SLOW_CALLS = 3  # after which the others are not made
# A program with a bug may give no move on some boards, or one that is taken.
LEAST_LEGAL_SHARE = 0.4
MOST_TAKEN_SHARE = 0.2


class TrialBoards(NamedTuple):
    """For one side. None of them is lost: there, many a program gives no move."""

    first: list[str]  # three, and no square is free on two of them
    watched: list[str]  # nobody threatens to win, so there is no reason to skip the search
    others: list[str]


class Turns(IntEnum):
    """What the search was seen to do when one side was to move."""

    OTHER_MARK_FIRST = auto()
    UNSEEN = auto()
    OWN_MARK_FIRST = auto()
    TAKES_TURNS = auto()  # its own mark first, and then the other


class TrialCall(NamedTuple):
    text: str
    squares: Mapping[MoveFormat, int]  # the square that it named, in each format that gives one
    error: BaseException | None = None
    returned: object = None

    def is_legal(self, move_format: MoveFormat) -> bool:
        return move_format in self.squares and self.text[self.squares[move_format] - 1] == "."

    def is_taken(self, move_format: MoveFormat) -> bool:
        return move_format in self.squares and not self.is_legal(move_format)


class Trial:
    """The calls that are made with one convention, whose move format and sides are still open."""

    def __init__(
        self,
        caller: Caller,
        boards: Mapping[str, TrialBoards],
        convention: CallingConvention,
        globals_set: Sequence[str] = (),
    ) -> None:
        self.caller = caller
        self.boards = boards
        self.convention = convention
        self.places = [RETURNED, ON_THE_BOARD, *globals_set]  # where it may leave its move
        self.calls: dict[str, list[TrialCall]] = {side: [] for side in boards}
        self.searches: dict[str, list[SeenSearch]] = {side: [] for side in boards}
        self.turns = dict.fromkeys(boards, Turns.UNSEEN)
        self._too_slow: list[TooManyStepsError] = []

    @property
    def all_calls(self) -> list[TrialCall]:
        return [call for calls in self.calls.values() for call in calls]

    @property
    def errors(self) -> list[BaseException]:
        return [call.error for call in self.all_calls if call.error]

    def gives_moves(self) -> bool:
        """A quick test. A function that only returns a score cannot pass it."""
        for side, boards in self.boards.items():
            legal: Counter[MoveFormat] = Counter()
            for number, text in enumerate(boards.first, 1):
                call = self._call(text)
                self.calls[side].append(call)
                legal.update(filter(call.is_legal, call.squares))
                if 2 in legal.values():
                    return True
                if isinstance(call.error, InterruptedCodeError) or (number == 2 and not legal):
                    break
        return False

    def watch(self) -> None:
        for side, boards in self.boards.items():
            self.caller.load()  # or a cache could hide the search
            for text in boards.watched:
                with Watcher(self.caller, text) as watcher:
                    self._call(text)
                self.searches[side].append(watcher.seen)
            seen = set(map(_turns_in, boards.watched, self.searches[side]))
            self.turns[side] = (
                Turns.OTHER_MARK_FIRST if Turns.OTHER_MARK_FIRST in seen else max(seen)
            )

    def call_on_all(self, sides: Iterable[str]) -> None:
        for side in sides:
            self.caller.load()
            boards = self.boards[side]
            self.calls[side] = [self._call(text) for text in boards.watched + boards.others]

    def is_legal(self, move_format: MoveFormat, side: str) -> bool:
        calls = self.calls[side]
        legal = sum(call.is_legal(move_format) for call in calls)
        taken = sum(call.is_taken(move_format) for call in calls)
        if self.turns[side] is Turns.UNSEEN and not self.convention.is_documented:
            return legal == len(calls)  # this is then all the evidence that there is
        return legal > LEAST_LEGAL_SHARE * len(calls) and taken <= MOST_TAKEN_SHARE * len(calls)

    def legal_formats(self, sides: Sequence[str]) -> list[MoveFormat]:
        """The formats in which it gave the most legal moves, if it gave enough."""
        calls = [call for side in sides for call in self.calls[side]]
        formats = list(dict.fromkeys(each for call in calls for each in call.squares))
        formats = [each for each in formats if any(self.is_legal(each, side) for side in sides)]
        # A global is a last resort, because the search may also use it for its own ends.
        formats = [each for each in formats if each.place in (RETURNED, ON_THE_BOARD)] or formats
        counts = {each: sum(call.is_legal(each) for call in calls) for each in formats}
        return [each for each in formats if counts[each] == max(counts.values())]

    def has_named_a_taken_square(self, move_format: MoveFormat, sides: str) -> bool:
        return any(call.is_taken(move_format) for side in sides for call in self.calls[side])

    def example_of(self, move_format: MoveFormat) -> object:
        """What it returned in a call that gave a legal move."""
        return next((call.returned for call in self.all_calls if call.is_legal(move_format)), None)

    def has_put_its_mark(self) -> bool:
        return any(MARK_ON_THE_BOARD in call.squares for call in self.all_calls)

    def behaviour(self, move_format: MoveFormat, sides: str) -> object:
        """Two conventions that give the same searches and the same moves count as one."""
        moves = [call.squares.get(move_format) for side in sides for call in self.calls[side]]
        searches = [search for side in sides for search in self.searches[side]]
        return sides, tuple(moves), tuple(searches)

    def _call(self, text: str) -> TrialCall:
        if len(self._too_slow) >= MOST_SLOW_CALLS:
            return TrialCall(text, {}, self._too_slow[0])
        self.caller.pulse()
        random.seed(text)
        try:
            with step_limit(LEAST_STEPS + STEPS_FOR_EACH_GAME * factorial(text.count("."))):
                results = self.caller.ask(self.convention, text)
            returned = results[RETURNED]
            board_format = self.caller.present_format(self.convention)
            if self.convention.is_documented:
                results = {RETURNED: documented_move(results[RETURNED])}
            _, mark = new_mark(results.get(ON_THE_BOARD), board_format, text) or (None, "")
            if mark == OTHER_SIDE[side_to_move(text)]:
                return TrialCall(text, {}, returned=returned)  # it has moved for the other side
            squares = squares_named(self.places, results, board_format, text)
            return TrialCall(text, squares, returned=returned)
        except BaseException as error:
            if isinstance(error, TooManyStepsError):
                self._too_slow.append(error)
            return TrialCall(text, {}, error)


def _turns_in(root: str, search: SeenSearch) -> Turns:
    children = search.children(root)
    if not children:
        return Turns.UNSEEN
    side = side_to_move(root)
    if children[0].count(side) == root.count(side):
        return Turns.OTHER_MARK_FIRST
    for child in children:
        for reply in search.children(child)[:1]:
            if reply.count(side) == child.count(side):
                return Turns.TAKES_TURNS
    return Turns.OWN_MARK_FIRST
