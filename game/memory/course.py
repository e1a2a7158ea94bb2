"""The student's way through the course, as window.json holds it."""

from typing import Any

from game.learn.entries import Act, Entry
from game.learn.progress import CourseProgress, Work
from game.memory.checked import LARGEST_SCORE, count_in, typed
from game.memory.tree import tree_from_json, tree_to_json


def course_to_json(progress: CourseProgress) -> dict[str, Any]:
    """A lesson that was only opened is left out, so that it replaces no other window's work."""
    begun = {name: work for name, work in progress.work.items() if work.is_begun}
    return {
        "lessons": sorted(progress.earned),
        "best_test": progress.best_test,
        "lesson": progress.lesson,
        "practice_level": progress.level,
        "own_file": progress.own_file,
        "lessons_begun": {name: _work_to_json(work) for name, work in begun.items()},
    }


def course_from_json(stored: dict[str, Any]) -> CourseProgress:
    """Raises if anything in it is wrong."""
    return CourseProgress(
        earned={typed(name, str) for name in typed(stored["lessons"], list)},
        best_test=count_in(stored["best_test"], LARGEST_SCORE),
        lesson=typed(stored["lesson"], str),
        level=typed(stored["practice_level"], str),
        own_file=typed(stored["own_file"], str),
        work={name: _work_from_json(work) for name, work in stored["lessons_begun"].items()},
    )


def _work_to_json(work: Work) -> dict[str, Any]:
    return {
        "seed": work.seed,
        "trees": [tree_to_json(exercise) for exercise in work.trees],
        "alpha_and_beta": work.asks_alpha_and_beta,
        "entries": [[entry.act.value, entry.number, entry.text] for entry in work.entries],
        "mistakes": work.mistakes,
        "shown": work.was_shown,
        "went_back": work.went_back,
    }


def _work_from_json(stored: dict[str, Any]) -> Work:
    trees = [tree_from_json(typed(tree, dict)) for tree in stored["trees"]]
    entries = [
        Entry(Act(act), typed(number, int), typed(text, str))
        for act, number, text in stored["entries"]
    ]
    return Work(
        seed=typed(stored["seed"], int),
        trees=[tree for tree in trees if tree],
        asks_alpha_and_beta=typed(stored["alpha_and_beta"], bool),
        entries=entries,
        mistakes=count_in(stored["mistakes"], LARGEST_SCORE),
        was_shown=typed(stored["shown"], bool),
        went_back=typed(stored["went_back"], bool),
    )
