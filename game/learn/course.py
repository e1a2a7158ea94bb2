"""The lessons in their order, and the student's way through them. Nothing here draws."""

from collections.abc import Callable
from itertools import count
from random import randrange

from game.errors import InputError
from game.learn.entries import Act, Entry
from game.learn.lesson import Lesson, Run
from game.learn.lessons import (
    alpha_and_beta,
    break_it,
    by_hand,
    down_never_up,
    exam,
    guess,
    look_ahead,
    order_matters,
    turn_few,
    write_it,
)
from game.learn.progress import CourseProgress, Work
from game.trees.solving import Exercise

LESSONS = (
    look_ahead.LESSON,
    guess.LESSON,
    turn_few.LESSON,
    break_it.LESSON,
    alpha_and_beta.LESSON,
    down_never_up.LESSON,
    order_matters.LESSON,
    by_hand.LESSON,
    exam.LESSON,
    write_it.LESSON,
)


def number_of(lesson: Lesson) -> int:
    return LESSONS.index(lesson) + 1


def _name_of(lesson: Lesson, level: str) -> str:
    """Under which the student's work on it is kept."""
    return f"{lesson.id}: {level}" if level else lesson.id


class Course:
    def __init__(self, progress: CourseProgress, trees_tab: Callable[[], Exercise]) -> None:
        self.progress = progress
        self.trees_tab = trees_tab  # gives its tree, with its conventions
        self.seeds = count(randrange(1, 10**9))
        self.came_from: Lesson | None = None  # the one that sent the student to this lesson
        self._runs: dict[str, Run] = {}
        self._replaced: dict[str, Run] = {}  # by New numbers; Back brings one back
        remembered = [each for each in LESSONS if each.id == progress.lesson]
        unearned = [each for each in LESSONS if each.id not in progress.earned]
        self.lesson = [*remembered, *unearned, LESSONS[-1]][0]

    # The open lesson.

    @property
    def level(self) -> str:
        levels = self.lesson.levels
        if self.progress.level in levels:
            return self.progress.level
        return levels[0] if levels else ""

    @property
    def _name(self) -> str:
        return _name_of(self.lesson, self.level)

    @property
    def run(self) -> Run:
        run = self._runs.get(self._name)
        # Another window may have gone on with it.
        if run is None or run.work is not self.progress.work.get(self._name):
            self._resume()
        return self._runs[self._name]

    def _resume(self) -> None:
        if work := self.progress.work.get(self._name):
            try:
                self._runs[self._name] = Run(self.lesson, work, self.progress)
                return
            except (InputError, LookupError, ValueError):
                pass  # the file's trees do not suit the lesson, so it starts afresh
        if self.level == by_hand.OWN_TREE:  # the Trees tab's tree might now be refused
            self.progress.level = ""
            self._resume()
        else:
            self._keep(self._new_run(has_new_numbers=False))

    def _new_run(self, has_new_numbers: bool) -> Run:
        lesson = self.lesson
        work = Work(asks_alpha_and_beta=self.progress.asks_alpha_and_beta)
        if lesson.make_trees:
            work.trees = lesson.make_trees(next(self.seeds), self.level, self.trees_tab())
        elif has_new_numbers:
            work.seed = next(self.seeds)
        return Run(lesson, work, self.progress)

    def _keep(self, run: Run) -> None:
        earlier = self._runs.get(self._name)
        if earlier and earlier.work.is_begun:
            self._replaced[self._name] = earlier
        self._runs[self._name] = run
        self.progress.work[self._name] = run.work

    # Moving about.

    def open(self, lesson: Lesson) -> None:
        """Where the student left it. A taught lesson that is over starts again."""
        if lesson is self.lesson:
            return
        self.lesson = lesson
        self.progress.lesson = lesson.id
        self.came_from = None
        if lesson.script and not lesson.make_trees and self.run.is_over:
            self.start_again()

    def visit(self, lesson: Lesson) -> None:
        """With a way back."""
        came_from = self.lesson
        self.open(lesson)
        self.came_from = came_from

    def open_neighbour(self, step: int) -> None:
        place = LESSONS.index(self.lesson) + step
        if 0 <= place < len(LESSONS):
            self.open(LESSONS[place])

    def choose_level(self, level: str) -> None:
        """Each level keeps its tree. Raises `InputError` if the student's own is refused."""
        kept = self.progress.work.get(_name_of(self.lesson, level))
        if level == by_hand.OWN_TREE and not (kept and kept.is_begun):
            self.practise_own_tree()
        else:
            self.progress.level = level

    @property
    def harder_level(self) -> str:
        """Empty if there is none."""
        generated = list(by_hand.DEPTHS)
        if self.level in generated[:-1]:
            return generated[generated.index(self.level) + 1]
        return ""

    def go_on_to_a_harder_tree(self) -> None:
        self.progress.level = self.harder_level
        if self.run.is_over:
            self.start_again()

    def practise_own_tree(self) -> None:
        lesson = by_hand.LESSON
        work = Work(trees=[self.trees_tab()], asks_alpha_and_beta=self.progress.asks_alpha_and_beta)
        fresh = Run(lesson, work, self.progress)  # nothing has changed yet, if this is refused
        self.lesson = lesson
        self.came_from = None
        self.progress.lesson = lesson.id
        self.progress.level = by_hand.OWN_TREE
        kept = self.progress.work.get(self._name)
        if kept is None or self.run.is_over or self.run.work.trees != work.trees:
            self._keep(fresh)

    def start_again(self) -> None:
        """With new numbers."""
        if self.level == by_hand.OWN_TREE:
            self.progress.level = ""
            if self.run.work.is_begun and not self.run.is_over:
                return  # that level's tree is half worked
        self._keep(self._new_run(has_new_numbers=True))

    # Answering.

    def enter(self, entry: Entry) -> None:
        run = self.run
        progress = self.progress
        progress.lesson = self.lesson.id
        run.enter(entry)
        if entry.act is Act.ASK_ALPHA_AND_BETA:
            progress.asks_alpha_and_beta = self.shows_alpha_and_beta
        if run.has_earned_its_dot:
            progress.earned.add(self.lesson.id)
        if self.lesson.levels and (run.work.mistakes or run.work.was_shown):
            progress.right_in_a_row.clear()
        elif self.lesson.levels and run.is_over:
            progress.right_in_a_row.add(run.work.trees[0].text)

    @property
    def shows_alpha_and_beta(self) -> bool:
        """Whether the open sheet has fields for them."""
        work = self.run.work
        flips = sum(entry.act is Act.ASK_ALPHA_AND_BETA for entry in work.entries)
        return work.asks_alpha_and_beta != (flips % 2 == 1)

    @property
    def can_go_back(self) -> bool:
        is_fresh = not self.run.work.entries
        return self.run.can_go_back or (is_fresh and self._name in self._replaced)

    def go_back(self) -> None:
        if self.run.can_go_back:
            self.run.go_back()
        else:
            earlier = self._replaced.pop(self._name)
            self._runs[self._name] = earlier
            self.progress.work[self._name] = earlier.work
