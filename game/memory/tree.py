"""The Trees tab's tree and its conventions, as window.json holds them."""

from typing import Any

from game.trees.solving import Exercise
from game.trees.tree import Convention

ROOTS = {None: None, "max": True, "min": False}  # None leaves it to the tree's own labels
CONVENTIONS = {
    "usual": Convention.USUAL,
    "test first": Convention.TEST_FIRST,
    "fail-hard": Convention.FAIL_HARD,
}
SWITCHES = ("pruning", "strict", "right_to_left", "deepen")


def tree_to_json(exercise: Exercise | None) -> dict[str, Any] | None:
    if exercise is None:
        return None
    return {
        "text": exercise.text,
        "root": next(name for name in ROOTS if ROOTS[name] is exercise.maximizing),
        "convention": next(
            name for name in CONVENTIONS if CONVENTIONS[name] is exercise.convention
        ),
        "depth": exercise.depth,
        **{name: getattr(exercise, name) for name in SWITCHES},
    }


def tree_from_json(stored: dict[str, Any] | None) -> Exercise | None:
    """Raises if anything in it is wrong. The text is kept even if it is no tree yet."""
    if stored is None:
        return None
    switches = {name: stored[name] for name in SWITCHES}
    depth = stored["depth"]
    if type(stored["text"]) is not str or any(type(on) is not bool for on in switches.values()):
        raise TypeError(stored)
    if depth is not None and not (type(depth) is int and depth > 0):
        raise ValueError(depth)
    return Exercise(
        stored["text"],
        maximizing=ROOTS[stored["root"]],
        convention=CONVENTIONS[stored["convention"]],
        depth=depth,
        **switches,
    )
