"""An O that a student has written. game/assignment/opponent.py runs it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from ai.engine import SearchSettings
from ai.evaluators.evaluator import Evaluator
from ai.grid import Position
from ai.monitor import Monitor
from ai.recording.watching import SearchReport


class OwnSearch(Protocol):
    @property
    def path(self) -> Path: ...

    @property
    def name(self) -> str: ...

    @property
    def uses_its_evaluate(self) -> bool: ...

    @property
    def evaluator(self) -> Evaluator:
        """It gives the scores that this search gets."""

    def watch(self, position: Position, settings: SearchSettings, monitor: Monitor) -> SearchReport:
        """As `ai.recording.watching.watch` does for our own search."""


@dataclass(frozen=True)
class OwnSettings(SearchSettings):
    """With these, that search plays in place of ours. It gets the depth and the switch."""

    search: OwnSearch | None = None


def own_search_of(settings: SearchSettings) -> OwnSearch | None:
    return settings.search if isinstance(settings, OwnSettings) else None
