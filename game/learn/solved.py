"""A small tree put through the search, with all that a lesson may ask about it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cached_property
from math import inf
from typing import NamedTuple

from ai.result import Bound, bound_of
from ai.search import Search, Variation
from game.trees.tree import Convention, Tree
from game.viewer.replay import AlphaAndBeta

ROOT = 0
NO_LIMITS = AlphaAndBeta(-inf, inf)


class ValueRange(NamedTuple):
    """What a node can still be worth."""

    low: float
    high: float


class SolvedTree(Search):
    """The project's search, which here also notes what each node is given and what it finds."""

    def __init__(
        self,
        tree: Tree,
        pruning: bool = True,
        strict: bool = False,
        convention: Convention = Convention.USUAL,
    ) -> None:
        super().__init__(tree, tree.depth, pruning=pruning, strict=strict)
        self.tree = tree
        self.fail_hard = pruning and convention is Convention.FAIL_HARD
        self.test_first = pruning and convention is Convention.TEST_FIRST
        self.parent = {child: node for node in range(len(tree)) for child in tree.children[node]}
        # These two hold only the nodes that the search enters.
        self.start: dict[int, AlphaAndBeta] = {}
        self.values: dict[int, float] = {}
        self.run(ROOT, tree.maximizing)
        self.turned = [node for node in self.start if node in tree.leaves]
        self.cut_offs = [node for node in self.values if self.skipped(node)]

    def value(
        self, state: int, player: bool, depth: int, alpha: float, beta: float
    ) -> tuple[float, Variation]:
        self.start[state] = AlphaAndBeta(alpha, beta)
        value, variation = super().value(state, player, depth, alpha, beta)
        self.values[state] = value
        return value, variation

    # The shape of the tree.

    def children(self, node: int) -> list[int]:
        """In the order of the search."""
        return [self.tree.play(node, move) for move in self.tree.moves(node)]

    def ancestors(self, node: int) -> list[int]:
        """From the parent up to the root."""
        if node == ROOT:
            return []
        return [self.parent[node], *self.ancestors(self.parent[node])]

    def is_max(self, node: int) -> bool:
        is_on_the_roots_side = len(self.ancestors(node)) % 2 == 0
        return self.tree.maximizing == is_on_the_roots_side

    # What the search did.

    def tried(self, node: int) -> list[int]:
        return [child for child in self.children(node) if child in self.start]

    def skipped(self, node: int) -> list[int]:
        return [child for child in self.children(node) if child not in self.start]

    def best(self, node: int) -> list[int]:
        """The children that returned the node's value. The search chooses the first."""
        return [child for child in self.tried(node) if self.values[child] == self.values[node]]

    def window_after(self, child: int) -> AlphaAndBeta:
        """α and β of the child's parent, once it has taken in the child's value."""
        return self.start[child].after(self.is_max(self.parent[child]), self.returned(child))

    def last_window(self, node: int) -> AlphaAndBeta:
        """α and β as the node leaves them, which is what the Trees tab and the worksheets show."""
        last_child = self.tried(node)[-1]
        after = self.window_after(last_child)
        if self.test_first and self.stops(after):
            return self.start[last_child]  # the node returns before it changes α or β
        return after

    def source(self, node: int, of_max: bool) -> int | None:
        """The ancestor that set the α (for MAX) or the β that the node starts with."""
        given = self.start[node].bound_of(of_max)
        for ancestor in self.ancestors(node):
            if self.start[ancestor].bound_of(of_max) != given:
                return ancestor
        return None

    def bound(self, node: int) -> Bound:
        """Whether the leaves that were scored fix the node's value, or only one side of it."""
        bound = bound_of(self.values[node], *self.start[node], self.strict)
        if bound is Bound.EXACT:
            return bound
        known = ranges(self.tree, self.turned)[node]
        return Bound.EXACT if known.low == known.high else bound

    def is_tie(self, node: int) -> bool:
        """Of a cut-off: α and β only meet."""
        window = self.window_after(self.tried(node)[-1])
        return window.alpha == window.beta

    def is_deep(self, node: int) -> bool:
        """Of a cut-off: it needs a bound from above the parent. The parent's own is not enough."""
        is_max = self.is_max(node)
        window = NO_LIMITS.after(is_max, self.values[node])
        if node != ROOT:
            siblings = self.tried(self.parent[node])
            for earlier in siblings[: siblings.index(node)]:
                window = window.after(not is_max, self.true_values[earlier])
        return not self.stops(window)

    # The conventions.

    def stops(self, window: AlphaAndBeta) -> bool:
        return window.alpha >= window.beta and self.may_prune(*window)

    def shown_value(self, value: float, start: AlphaAndBeta) -> float:
        """What an inner node shows. Fail-hard keeps it between the α and β that it was given."""
        if self.fail_hard:
            return min(max(value, start.alpha), start.beta)
        return value

    def returned_value(self, value: float, start: AlphaAndBeta) -> float:
        """What an inner node returns. A strict search needs the value itself, to see a cut-off."""
        return value if self.strict else self.shown_value(value, start)

    def returned(self, node: int) -> float:
        if node in self.tree.leaves:
            return self.values[node]
        return self.returned_value(self.values[node], self.start[node])

    # What is true of the whole tree.

    @cached_property
    def true_values(self) -> dict[int, float]:
        """By plain minimax. A skipped leaf may be an unknown, and then any number will do."""
        return minimax(self.tree, dict.fromkeys(self._unknown_leaves, 0))

    @cached_property
    def best_moves(self) -> list[int]:
        """The root's children that are truly worth its value, and not only at most that."""
        worst = -inf if self.tree.maximizing else inf
        sure = minimax(self.tree, dict.fromkeys(self._unknown_leaves, worst))
        return [child for child in self.children(ROOT) if sure[child] == self.values[ROOT]]

    @property
    def _unknown_leaves(self) -> list[int]:
        return [leaf for leaf, score in self.tree.leaves.items() if isinstance(score, str)]


def minimax(tree: Tree, changed: Mapping[int, float]) -> dict[int, float]:
    """Every node's value, by a search without pruning, after some leaves are changed."""
    return SolvedTree(replace(tree, leaves={**tree.leaves, **changed}), pruning=False).values


def ranges(tree: Tree, face_up: Collection[int]) -> dict[int, ValueRange]:
    """What each node can still be worth, if the other leaves could be anything."""
    hidden = [leaf for leaf in tree.leaves if leaf not in face_up]
    lowest = minimax(tree, dict.fromkeys(hidden, -inf))
    highest = minimax(tree, dict.fromkeys(hidden, inf))
    return {node: ValueRange(lowest[node], highest[node]) for node in lowest}
