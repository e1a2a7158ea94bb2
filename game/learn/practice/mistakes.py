"""Finds the mistakes on a sheet, and leaves out those that only follow from an earlier one.

The marker goes through the tree as the student did, carrying the student's own numbers along.
An answer counts as right if the key has it, or if it follows from those numbers.
"""

from enum import Enum, auto
from math import inf
from typing import NamedTuple

from ai.result import Bound
from game.learn import reasons
from game.learn.entries import Act, Entry, Target
from game.learn.practice.sheet import Sheet
from game.learn.practice.typed import TypedValue
from game.learn.solved import NO_LIMITS, ROOT, ranges
from game.viewer.replay import AlphaAndBeta
from game.words import number, side_name

BY_YOUR_NUMBERS = "By your own numbers,"


class Topic(Enum):
    VALUE = auto()
    MISSED_CUT = auto()
    WRONG_CUT = auto()
    ALPHA_AND_BETA = auto()
    MOVE = auto()


class Mistake(NamedTuple):
    node: int
    topic: Topic
    reason: str
    mend: list[Entry]  # the entries that put it right
    window: AlphaAndBeta | None = None  # the α and β that show it
    is_empty: bool = False  # nothing wrong is written: the student has not come this far

    @property
    def targets(self) -> set[Target]:
        return {entry.target for entry in self.mend}


class Marks(NamedTuple):
    mistakes: list[Mistake]  # in the order of the search, with the empty places among them
    gives_starts: bool  # its α and β are those that the nodes start with, and not their last

    @property
    def wrong(self) -> list[Mistake]:
        return [each for each in self.mistakes if not each.is_empty]


class Followed(NamedTuple):
    """A node, as the student has it."""

    start: AlphaAndBeta
    returned: float


def mark(sheet: Sheet) -> Marks:
    """The last α and β are asked for. A sheet that gives the starting ones is marked on those."""
    marks = Marker(sheet, gives_starts=False).marks()
    if not any(sheet.window_at(node) for node in sheet.key.start):
        return marks
    other = Marker(sheet, gives_starts=True).marks()
    return other if len(other.wrong) < len(marks.wrong) else marks


class Marker:
    def __init__(self, sheet: Sheet, gives_starts: bool) -> None:
        self.sheet = sheet
        self.key = sheet.key
        self.names = sheet.key.tree.names
        self.gives_starts = gives_starts
        self.mistakes: list[Mistake] = []
        self.returned: dict[int, float] = {}  # by each node that the student has visited

    def marks(self) -> Marks:
        self.follow(ROOT, NO_LIMITS)
        self.check_move()
        return Marks(self.mistakes, self.gives_starts)

    def follow(self, node: int, given: AlphaAndBeta) -> Followed:
        key = self.key
        if node in key.tree.leaves:
            self.returned[node] = key.true_values[node]
            return Followed(given, self.returned[node])

        start = self.check_start(node, given)
        window = start
        last = start
        tried: list[int] = []
        has_wrong_cuts = key.stops(start)  # the cut that was missed is further up
        for child in key.children(node):
            if not has_wrong_cuts:
                has_wrong_cuts = self.check_cut(child, window, is_first=not tried)
            if self.sheet.leaves_out(child):
                continue
            tried.append(child)
            # What the student wrote at the child tells which α and β they had here.
            before, returned = self.follow(child, window)
            window = before.after(key.is_max(node), returned)
            last = before if key.test_first and key.stops(window) else window

        self.returned[node] = self.check_value(node, start, tried)
        self.check_last(node, start, last)
        return Followed(start, self.returned[node])

    def visited_children(self, node: int) -> list[int]:
        return [child for child in self.key.children(node) if child in self.returned]

    # α and β.

    def check_start(self, node: int, given: AlphaAndBeta) -> AlphaAndBeta:
        """Returns the α and β that the student started with, as far as the sheet tells."""
        written = self.sheet.window_at(node)
        if written is None:
            return given
        by_key = self.key.start.get(node)
        if not self.gives_starts:
            # A node changes only its own bound. So the other one is still the one it started with.
            other = not self.key.is_max(node)
            written = given.with_bound(other, written.bound_of(other))
            if by_key:
                by_key = given.with_bound(other, by_key.bound_of(other))
        if written not in (given, by_key):
            if self.key.start.get(node) == given:
                reason = reasons.why_start(self.key, node)
            else:
                window = reasons.window_words(given)
                reason = f"{BY_YOUR_NUMBERS} {self.names[node]} starts with {window}."
            mend = self.entries_for(node, given)
            if not self.gives_starts:
                own = Act.ALPHA if self.key.is_max(node) else Act.BETA
                mend = [entry for entry in mend if entry.act is not own]
            self.mistakes.append(Mistake(node, Topic.ALPHA_AND_BETA, reason, mend, given))
        return written

    def check_last(self, node: int, start: AlphaAndBeta, last: AlphaAndBeta) -> None:
        if not self.sheet.asks_alpha_and_beta:
            return
        key = self.key
        written = self.sheet.window_at(node)
        due = start if self.gives_starts else last
        if written is None:
            is_right = due == NO_LIMITS
        elif self.gives_starts:
            is_right = True  # they were checked on the way down
        else:
            allowed = [last, key.last_window(node)] if node in key.start else [last]
            is_max = key.is_max(node)
            is_right = written.bound_of(is_max) in [each.bound_of(is_max) for each in allowed]
        if is_right:
            return
        if node in key.start and self.gives_starts and due == key.start[node]:
            reason = reasons.why_start(key, node)
        elif node in key.start and (start, due) == (key.start[node], key.last_window(node)):
            reason = reasons.why_last(key, node)
        else:
            reason = f"{BY_YOUR_NUMBERS} {self.names[node]} has {reasons.window_words(due)}."
        mend = self.entries_for(node, due)
        self.mistakes.append(
            Mistake(node, Topic.ALPHA_AND_BETA, reason, mend, due, is_empty=written is None)
        )

    def entries_for(self, node: int, window: AlphaAndBeta) -> list[Entry]:
        """Those that change what is written into this window."""
        written = self.sheet.window_at(node)
        entries = []
        if written is None or written.alpha != window.alpha:
            entries.append(Entry(Act.ALPHA, node, number(window.alpha)))
        if written is None or written.beta != window.beta:
            entries.append(Entry(Act.BETA, node, number(window.beta)))
        return entries

    # Cuts.

    def check_cut(self, child: int, window: AlphaAndBeta, is_first: bool) -> bool:
        """Whether the branch was wrongly cut, or wrongly left. The rest of the node follows it."""
        key = self.key
        node = key.parent[child]
        is_cut = self.sheet.leaves_out(child)
        is_due = key.stops(window) and not is_first
        key_agrees = node in key.start and is_cut == (child not in key.start)
        if is_cut == is_due or key_agrees:
            return False
        if is_cut:
            self.mistakes.append(self.wrong_cut(child, window, is_first))
        else:
            self.mistakes.append(self.missed_cut(child, window))
        return True

    def key_has(self, node: int, window: AlphaAndBeta) -> bool:
        """Whether the key has the same α and β after the child that the student tried last."""
        latest = self.visited_children(node)[-1]
        return latest in self.key.start and self.key.window_after(latest) == window

    def wrong_cut(self, child: int, window: AlphaAndBeta, is_first: bool) -> Mistake:
        key = self.key
        node = key.parent[child]
        cuts = [each for each in self.sheet.cut if child in (each, *key.ancestors(each))]
        mend = [Entry(Act.CUT, each) for each in sorted(cuts)]
        if is_first:
            reason = "A first branch is never cut, because nothing is known yet."
            return Mistake(node, Topic.WRONG_CUT, reason, mend)
        if self.key_has(node, window):
            reason = reasons.why_go_on(key, self.visited_children(node)[-1])
            if self.is_the_move_known():
                reason += " The move is known already, but the root's value is not."
        else:
            both = reasons.window_words(window)
            reason = f"{BY_YOUR_NUMBERS} {self.names[node]} has {both}. That is no cut-off."
        return Mistake(node, Topic.WRONG_CUT, reason, mend, window if key.pruning else None)

    def is_the_move_known(self) -> bool:
        face_up = [leaf for leaf in self.key.turned if leaf in self.returned]
        return sure_move(self.sheet, face_up) is not None

    def missed_cut(self, child: int, window: AlphaAndBeta) -> Mistake:
        key = self.key
        node = key.parent[child]
        if self.key_has(node, window):
            reason = reasons.why_stop(key, node)
        else:
            reason = f"{BY_YOUR_NUMBERS} {self.names[node]} has {reasons.window_words(window)}."
        children = key.children(node)
        rest = children[children.index(child) :]
        mend = [Entry(Act.CUT, each) for each in rest if each not in self.sheet.cut]
        is_empty = self.sheet.value_at(node) is None
        return Mistake(node, Topic.MISSED_CUT, f"{reason} So cut the rest.", mend, window, is_empty)

    # Values.

    def check_value(self, node: int, start: AlphaAndBeta, tried: list[int]) -> float:
        """Returns what the node returned, as the student has it."""
        key = self.key
        is_max = key.is_max(node)
        values = [self.returned[child] for child in tried]
        value = max(values, default=-inf) if is_max else min(values, default=inf)
        shown = key.shown_value(value, start)
        returned = key.returned_value(value, start)
        written = self.sheet.value_at(node)
        if written and node in key.start and self.key_allows(node, written):
            return key.returned(node)
        if not tried:  # that mistake has been noted
            return written.number if written else returned

        is_as_in_the_key = (
            key.start.get(node) == start
            and key.tried(node) == tried
            and [key.returned(child) for child in tried] == values
        )
        if is_as_in_the_key:
            reason = reasons.why_value(key, node)
            text = reasons.value_words(key, node)
            value = key.values[node]
        elif written and written.number in (value, shown):
            return returned
        else:
            best = reasons.best_of(is_max, [number(each) for each in values])
            reason = f"{BY_YOUR_NUMBERS} {self.names[node]} takes {best}."
            text = number(value)
        if shown != value:
            reason += f" Fail-hard makes that {number(shown)}."
            text = number(shown)
        mend = [Entry(Act.VALUE, node, text)]
        self.mistakes.append(Mistake(node, Topic.VALUE, reason, mend, is_empty=written is None))
        return written.number if written else returned

    def key_allows(self, node: int, written: TypedValue) -> bool:
        key = self.key
        value = key.values[node]
        start = key.start[node]
        shown = key.shown_value(value, start)
        if written.bound is None:
            return written.number in (shown, key.returned(node))
        if written.bound is Bound.EXACT:
            return written.number == value and key.bound(node) is Bound.EXACT
        if written.bound is Bound.UPPER:
            return written.number in (value, shown) and value <= start.alpha
        return written.number in (value, shown) and value >= start.beta

    # The move.

    def check_move(self) -> None:
        key = self.key
        move = self.sheet.move
        if move in key.best_moves:
            return
        tried = self.visited_children(ROOT)
        pick = max if key.tree.maximizing else min
        chosen = pick(tried, key=lambda child: self.returned[child], default=key.best(ROOT)[0])
        is_as_in_the_key = all(
            child in key.start and self.returned[child] == key.returned(child) for child in tried
        )
        if not is_as_in_the_key and move in tried and self.returned[move] == self.returned[chosen]:
            return
        if move == chosen:
            return
        side = side_name(key.tree.maximizing)
        best = reasons.best_word(key.tree.maximizing)
        reason = f"{side} chooses the branch with the {best} value: "
        reason += f"{reasons.move_name(key.tree, chosen)}."
        if move in tried and self.returned[move] == self.returned[chosen]:
            reason += f" The {number(self.returned[move])} of {self.names[move]} is only a bound."
        mend = [Entry(Act.MOVE, chosen)]
        self.mistakes.append(Mistake(ROOT, Topic.MOVE, reason, mend, is_empty=move is None))


def sure_move(sheet: Sheet, face_up: list[int]) -> int | None:
    """The root's child that these leaves show to be better than every other, if there is one."""
    known = ranges(sheet.key.tree, face_up)
    children = sheet.key.children(ROOT)
    for child in children:
        others = [known[other] for other in children if other != child]
        if sheet.key.tree.maximizing:
            is_sure = all(known[child].low > other.high for other in others)
        else:
            is_sure = all(known[child].high < other.low for other in others)
        if others and is_sure:
            return child
    return None
