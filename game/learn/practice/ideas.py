"""Common wrong ideas. One is named only if a student who held it would give all these answers."""

from collections.abc import Sequence
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from ai.result import Bound
from game.learn.lesson import Lesson
from game.learn.lessons import alpha_and_beta, break_it, down_never_up, guess, look_ahead, turn_few
from game.learn.practice.mistakes import Marks, Mistake, Topic, sure_move
from game.learn.practice.sheet import Sheet
from game.learn.solved import NO_LIMITS, ROOT
from game.viewer.replay import AlphaAndBeta


class Idea(Enum):
    BEST_ENDING = auto()
    CERTAIN_SCORE = auto()
    EVERY_LEAF = auto()
    MOVE_IS_ENOUGH = auto()
    MIGHT_BE_BETTER = auto()
    GOOD_OPPONENT = auto()
    MAX_LOOKS_ON = auto()
    NO_CUT_AT_A_TIE = auto()
    EXACT_AFTER_CUT = auto()
    TRAVELS_UP = auto()
    PARENT_ONLY = auto()
    RETURNS_A_LIMIT = auto()


class Belief(NamedTuple):
    words: str  # they follow "the wrong idea that"
    lesson: Lesson  # which answers it


BELIEFS = {
    Idea.BEST_ENDING: Belief("MAX gets the best leaf in a branch", look_ahead.LESSON),
    Idea.CERTAIN_SCORE: Belief("a guessed score is certain", guess.LESSON),
    Idea.EVERY_LEAF: Belief("every leaf must be seen", turn_few.LESSON),
    Idea.MOVE_IS_ENOUGH: Belief("the search stops once the move is known", turn_few.LESSON),
    Idea.MIGHT_BE_BETTER: Belief("a skipped leaf might change the root", break_it.LESSON),
    Idea.GOOD_OPPONENT: Belief("a MIN node is never cut", break_it.LESSON),
    Idea.MAX_LOOKS_ON: Belief("a MAX node is never cut", alpha_and_beta.LESSON),
    Idea.NO_CUT_AT_A_TIE: Belief("α = β is not enough for a cut", alpha_and_beta.LESSON),
    Idea.EXACT_AFTER_CUT: Belief("a node that was cut has an exact value", alpha_and_beta.LESSON),
    Idea.TRAVELS_UP: Belief("α and β are given to the node above", down_never_up.LESSON),
    Idea.PARENT_ONLY: Belief("only the node just above can cause a cut", down_never_up.LESSON),
    Idea.RETURNS_A_LIMIT: Belief("a node may return an α or β from above", down_never_up.LESSON),
}
# Each of these refuses some kind of cut. A sheet with no cut at all gives no sign of which kind.
NARROWER_THAN_EVERY_LEAF = {Idea.MIGHT_BE_BETTER, Idea.GOOD_OPPONENT, Idea.MAX_LOOKS_ON}
MOST_IDEAS_NAMED = 2


class Believer:
    """Works the tree as a student with one idea would. With None, it makes no mistake."""

    def __init__(self, sheet: Sheet, idea: Idea | None) -> None:
        self.sheet = sheet
        self.key = sheet.key
        self.idea = idea
        # Each holds the nodes that are entered.
        self.start: dict[int, AlphaAndBeta] = {}
        self.last: dict[int, AlphaAndBeta] = {}
        self.numbers: dict[int, set[float]] = {}  # those that it might write
        self.returned: dict[int, float] = {}
        self.turned: list[int] = []
        self.work(ROOT, NO_LIMITS)

    def work(self, node: int, start: AlphaAndBeta) -> float:
        key = self.key
        self.start[node] = start
        if node in key.tree.leaves:
            self.turned.append(node)
            self.returned[node] = key.true_values[node]
            if isinstance(key.tree.leaves[node], str):  # an unknown gives no number to take
                self.returned[node] = inf if key.is_max(node) else -inf
            return self.returned[node]

        is_max = key.is_max(node)
        window = start
        value = -inf if is_max else inf
        tried = []
        for child in key.children(node):
            if self.idea is Idea.PARENT_ONLY:
                returned = self.work(child, NO_LIMITS.after(is_max, value))
            else:
                returned = self.work(child, window)
            tried.append(child)
            value = max(value, returned) if is_max else min(value, returned)
            if self.idea is Idea.TRAVELS_UP and child not in key.tree.leaves:
                window = self.last[child]
            before = window
            window = window.after(is_max, returned)
            self.last[node] = before if key.test_first and key.stops(window) else window
            if self.stops(node, window, tried):
                break
        self.write_value(node, value)
        return self.returned[node]

    def stops(self, node: int, window: AlphaAndBeta, tried: list[int]) -> bool:
        key = self.key
        if self.idea is Idea.MOVE_IS_ENOUGH and sure_move(self.sheet, self.turned) is not None:
            return True
        if not key.stops(window) or self.idea is Idea.EVERY_LEAF:
            return False
        if self.idea is Idea.NO_CUT_AT_A_TIE:
            return window.alpha != window.beta
        if self.idea is Idea.GOOD_OPPONENT:
            return key.is_max(node)
        if self.idea is Idea.MAX_LOOKS_ON:
            return not key.is_max(node)
        if self.idea is Idea.MIGHT_BE_BETTER:  # this student peeks at the rest
            return key.true_values[node] in [key.true_values[child] for child in tried]
        return True

    def write_value(self, node: int, value: float) -> None:
        key = self.key
        start = self.start[node]
        self.returned[node] = key.returned_value(value, start)
        self.numbers[node] = {self.returned[node], key.shown_value(value, start)}
        if self.idea is Idea.BEST_ENDING:
            below = [leaf for leaf in self.turned if node in key.ancestors(leaf)]
            self.numbers[node] = {max(self.returned[leaf] for leaf in below)}
        elif self.idea is Idea.CERTAIN_SCORE and node in key.tree.static_values:
            self.returned[node] = key.tree.static_values[node]
            self.numbers[node] = {self.returned[node]}
        elif self.idea is Idea.EXACT_AFTER_CUT:
            self.numbers[node] = {key.true_values[node]}
        elif self.idea is Idea.RETURNS_A_LIMIT:
            self.numbers[node] = {min(max(value, start.alpha), start.beta)}

    def agrees(self, gives_starts: bool, node: int = ROOT) -> bool:
        """With all that the sheet has at this node and below it. An empty place is no answer."""
        sheet = self.sheet
        if node in self.key.tree.leaves:
            return True
        value = sheet.value_at(node)
        window = sheet.window_at(node)
        if node not in self.start:
            is_empty = not (value or window)
            children = self.key.children(node)
            return is_empty and all(self.agrees(gives_starts, child) for child in children)
        if value and value.number not in self.numbers[node]:
            return False
        if window and window != (self.start if gives_starts else self.last)[node]:
            return False
        for child in self.key.children(node):
            is_entered = child in self.start
            if sheet.leaves_out(child):
                if is_entered:
                    return False
            elif (value and not is_entered) or not self.agrees(gives_starts, child):
                return False
        return True


def ideas_behind(sheet: Sheet, marks: Marks) -> list[Idea]:
    """Those that explain all the answers. None is named on a part of a tree, or if many fit."""
    if not marks.wrong or sheet.empty_nodes:
        return []
    if Believer(sheet, None).agrees(marks.gives_starts):
        return [Idea.EXACT_AFTER_CUT] if _calls_every_bound_exact(sheet, marks) else []
    fitting = [idea for idea in Idea if Believer(sheet, idea).agrees(marks.gives_starts)]
    if Idea.EVERY_LEAF in fitting:
        fitting = [idea for idea in fitting if idea not in NARROWER_THAN_EVERY_LEAF]
    return fitting if len(fitting) <= MOST_IDEAS_NAMED else []


def _calls_every_bound_exact(sheet: Sheet, marks: Marks) -> bool:
    """Of a sheet whose numbers and cuts are all right."""
    if any(mistake.topic is not Topic.VALUE for mistake in marks.wrong):
        return False
    values = [sheet.value_at(node) for node in sheet.key.start]
    return all(value.bound in (None, Bound.EXACT) for value in values if value)


def lessons_for(sheet: Sheet, mistake: Mistake, ideas: Sequence[Idea]) -> list[Lesson]:
    lessons = [BELIEFS[idea].lesson for idea in ideas] or [_lesson_on(sheet, mistake)]
    return list(dict.fromkeys(lessons))


def _lesson_on(sheet: Sheet, mistake: Mistake) -> Lesson:
    """The one that teaches this step, whatever the student thought."""
    key = sheet.key
    is_cut_off = mistake.node in key.cut_offs
    if mistake.topic is Topic.ALPHA_AND_BETA:
        return down_never_up.LESSON
    if mistake.topic is Topic.MISSED_CUT and is_cut_off and key.is_deep(mistake.node):
        return down_never_up.LESSON
    if mistake.topic is Topic.MOVE and sheet.move in key.best(ROOT):  # it took a bound for a value
        return alpha_and_beta.LESSON
    if mistake.topic is Topic.MOVE or (mistake.topic is Topic.VALUE and not is_cut_off):
        return look_ahead.LESSON
    return alpha_and_beta.LESSON
