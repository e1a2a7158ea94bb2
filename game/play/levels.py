"""How strongly O plays: one of four named levels, or a depth that was set by hand."""

from enum import StrEnum
from math import inf
from typing import NamedTuple

from ai.grid import Shape
from game.board import CLASSIC


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"


class FixedDepth(NamedTuple):
    depth: int

    def __str__(self) -> str:
        return f"depth {self.depth}"


class Custom(StrEnum):
    """What a level counts as once flags or settings have changed how it plays. Never chosen."""

    CUSTOM = "custom"


CUSTOM = Custom.CUSTOM
AnyLevel = Level | FixedDepth | Custom


class Handicap(NamedTuple):
    """A level below the top: the same search, at a depth and blind to some of the rules."""

    depth: int
    ignores: tuple[str, ...] = ()  # weights that count as 0


HANDICAPS_ON_3X3: dict[AnyLevel, Handicap] = {
    Level.EASY: Handicap(1, ("begun",)),
    Level.MEDIUM: Handicap(2, ("begun",)),
    Level.HARD: Handicap(3, ("begun",)),
}
HANDICAPS: dict[AnyLevel, Handicap] = {
    Level.EASY: Handicap(2, ("one_threat", "two_threats", "begun")),
    Level.MEDIUM: Handicap(2, ("begun",)),
    Level.HARD: Handicap(4),
}


def handicap_of(level: AnyLevel, shape: Shape) -> Handicap | None:
    handicaps = HANDICAPS_ON_3X3 if shape == CLASSIC else HANDICAPS
    return handicaps.get(level)


def strength_of(level: AnyLevel) -> float:
    """For sorting. A depth set by hand uses every rule, so it outranks the level of that depth."""
    if level == CUSTOM:  # it may be as weak as anything
        return 0
    if isinstance(level, FixedDepth):
        return level.depth + 0.5
    handicap = handicap_of(level, CLASSIC)
    return handicap.depth if handicap else inf
