"""The challenges of assets/challenges.toml, and how far the player has come with them."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ai.evaluators.rules import Weights
from game.board import Board, Player
from game.challenges.puzzles import PuzzleRecord
from game.play.levels import FixedDepth, Level
from game.play.match import Turn
from game.play.options import Options
from game.play.referee import SetGame
from game.readers.boards import read_board

FILE = Path(__file__).resolve().parents[2] / "assets" / "challenges.toml"


@dataclass(frozen=True)
class Challenge:
    """The file says what each of these means."""

    name: str
    start: Board
    options: Options
    title: str
    goal: str
    deed: str
    about: str = ""
    tips: Sequence[str] = ()
    lesson: str = ""
    idea: str = ""
    draw_is_enough: bool = False
    is_offered: bool = True


def _read_challenge(name: str, table: dict[str, Any]) -> Challenge:
    first = Player(table.pop("first", "X"))
    start = read_board(table.pop("start"), k=table.pop("line"), first=first)
    options = Options()
    if weaker := table.pop("o", None):
        level = FixedDepth(weaker.pop("depth")) if "depth" in weaker else Level.PERFECT
        # With rule 4, O loses no 3×3 game even when it looks only two moves ahead.
        options = Options(level, weights=Weights(begun=0), speedups=frozenset(), **weaker)
    return Challenge(name, start, options, **table)


_TABLES = tomllib.loads(FILE.read_text(encoding="utf-8"))
BY_NAME = {name: _read_challenge(name, table) for name, table in _TABLES.items()}
CHALLENGES = tuple(each for each in BY_NAME.values() if each.is_offered)


class Attempt(SetGame):
    def __init__(self, challenge: Challenge) -> None:
        super().__init__(challenge.start, challenge.options)
        self.challenge = challenge
        self.tips_given = 0  # one more for each game that fails, and for each that is asked for
        self.failed_at: Turn | None = None  # the last move of the latest such game
        self.completes_the_set = False

    @property
    def is_solved(self) -> bool:
        winner = self.match.board.winner
        is_draw = self.match.game.over and winner is None
        return winner is Player.X or (is_draw and self.challenge.draw_is_enough)

    @property
    def headline(self) -> str:
        if not self.match.game.over:
            return self.challenge.goal
        if self.is_solved:
            return "✓ Solved!"
        return "Not solved: O wins" if self.match.board.winner else "A draw is not enough"

    @property
    def tips(self) -> Sequence[str]:
        return self.challenge.tips[: self.tips_given]

    @property
    def shows_the_move(self) -> bool:
        return self.tips_given > len(self.challenge.tips)

    def give_tip(self) -> None:
        self.tips_given += 1

    def give_the_move(self) -> None:
        self.tips_given = len(self.challenge.tips) + 1


@dataclass
class Progress:
    solved: set[str] = field(default_factory=set)  # the challenges' names
    best_run: int = 0  # the most puzzles solved in a row
    puzzles: PuzzleRecord = field(default_factory=PuzzleRecord)
    is_in_puzzles: bool = False  # they are shown in place of the game
    attempt: Attempt | None = None
    set_aside: dict[str, Attempt] = field(default_factory=dict)  # by name; not remembered

    def start(self, challenge: Challenge) -> None:
        """An unfinished game of it goes on, unless the player has left that."""
        if self.attempt and not self.attempt.match.game.over:
            self.set_aside[self.attempt.challenge.name] = self.attempt
        self.attempt = self.set_aside.pop(challenge.name, None) or Attempt(challenge)

    def leave(self) -> None:
        self.attempt = None

    def update(self) -> None:
        attempt = self.attempt
        if attempt is None or not attempt.match.game.over:
            return
        if attempt.is_solved and attempt.challenge.name not in self.solved:
            self.solved.add(attempt.challenge.name)
            attempt.completes_the_set = self.next_challenge is None
        elif not attempt.is_solved and attempt.failed_at is not attempt.match.turns[-1]:
            attempt.failed_at = attempt.match.turns[-1]
            attempt.give_tip()

    @property
    def next_challenge(self) -> Challenge | None:
        """The first unsolved one after the present one, going round to the start."""
        place = number_of(self.attempt.challenge) if self.attempt else 0
        in_turn = CHALLENGES[place:] + CHALLENGES[:place]
        return next((each for each in in_turn if each.name not in self.solved), None)


def number_of(challenge: Challenge) -> int:
    """From 1, and 0 for a former one."""
    return CHALLENGES.index(challenge) + 1 if challenge.is_offered else 0
