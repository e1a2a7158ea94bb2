"""Runs searches against a deadline, and tells a listener how far they have come."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from time import perf_counter

from ai.log import PULSE_NODES, OutOfBudgetError
from ai.result import Result
from ai.search import Search

LISTEN_SECONDS = 0.02


class Monitor:
    """The listener may raise to cancel the work, or set `hurried` to end timed searches."""

    def __init__(
        self,
        listener: Callable[["Monitor"], None] | None = None,
        now: Callable[[], float] = perf_counter,
    ) -> None:
        self.listener = listener
        self.now = now
        self.started = now()
        self.hurried = False
        self.depth = 0
        self.hurry_at = inf  # the time at which it becomes `hurried` by itself
        # The work may set these two: to tell the listener more than a count of nodes, and to
        # hear of each search that finishes.
        self.describe: Callable[[], object] | None = None
        self.on_result: Callable[[Result], None] | None = None
        self._earlier_nodes = 0
        self._search: Search | None = None
        self._deadline: float | None = None  # None while the work must be finished
        self._listen_at = now() + LISTEN_SECONDS

    @property
    def nodes(self) -> int:
        """Every node entered so far, in searches finished or not."""
        return self._earlier_nodes + (self._search.log.total_nodes if self._search else 0)

    def finish(self, search: Search, state: int, maximizing: bool) -> Result:
        """Run a search to its end, however long that takes."""
        search.log.pulse = self.pulse
        self._search = search
        self.depth = search.depth
        try:
            self.pulse()
            result = search.run(state, maximizing)
        finally:
            self._earlier_nodes = self.nodes
            self._search = None
        if self.on_result:
            self.on_result(result)
        return result

    def attempt(
        self, search: Search, state: int, maximizing: bool, deadline: float
    ) -> Result | None:
        """Run a search, and give up at the deadline, at its log's `most_nodes`, or when hurried."""
        with self.until(deadline):
            return self.finish(search, state, maximizing)
        return None

    @contextmanager
    def until(self, deadline: float) -> Iterator[None]:
        """The `with` block is left, with no error, at the deadline or when hurried."""
        self._deadline = deadline
        try:
            with suppress(OutOfBudgetError):
                yield
        finally:
            self._deadline = None

    def is_over(self, deadline: float) -> bool:
        return self.hurried or self.now() >= deadline

    def restart_count(self) -> None:
        self._earlier_nodes = 0

    def add_nodes(self, nodes: int) -> None:
        """For nodes that another monitor has counted."""
        self._earlier_nodes += nodes

    def count_node(self) -> None:
        """For a position that is looked at outside a `Search`."""
        self._earlier_nodes += 1
        if self._earlier_nodes % PULSE_NODES == 0:
            self.pulse()

    def pulse(self) -> None:
        now = self.now()
        if now >= self.hurry_at:
            self.hurried = True
        if self.listener and now >= self._listen_at:
            self._listen_at = now + LISTEN_SECONDS
            self.listener(self)
        if self._deadline is not None and (now >= self._deadline or self.hurried):
            raise OutOfBudgetError
