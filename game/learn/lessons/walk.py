"""A search that the student follows step by step. Each method is one step, or one question."""

from math import isinf

from game.learn.diagrams import NumberLine, RowLabels, TreeDiagram
from game.learn.entries import Act, Target
from game.learn.lesson import Option, Run, Script
from game.learn.reasons import (
    best_word,
    value_words,
    what_the_other_side_has,
    why_start,
    why_value,
    window_words,
)
from game.learn.solved import NO_LIMITS, SolvedTree
from game.viewer.pseudocode import own_bound
from game.viewer.replay import AlphaAndBeta
from game.words import number, side_name

HIGHEST_LEAF = 10
GO_ON = "Yes: go on"
SKIP = "No: skip the rest"


class Walk:
    def __init__(self, run: Run, solved: SolvedTree, rows: RowLabels) -> None:
        self.run = run
        self.solved = solved
        self.names = solved.tree.names
        self.diagram = TreeDiagram(solved.tree, rows, ticks=range(HIGHEST_LEAF + 1))
        self.diagram.face_down = set(solved.tree.leaves)
        run.diagram = self.diagram

    # Steps that only change the diagram.

    def show_window(self, node: int, window: AlphaAndBeta | None) -> None:
        self.diagram.lit = node
        self.diagram.number_line = NumberLine(node, window)

    def write_start(self, node: int) -> None:
        """The node gets its own α and β, written under it."""
        start = self.solved.start[node]
        self.diagram.written[Target(Act.ALPHA, node)] = number(start.alpha)
        self.diagram.written[Target(Act.BETA, node)] = number(start.beta)
        self.show_window(node, start)

    def arrive(self, child: int) -> None:
        """A leaf is turned, or an inner node is finished."""
        solved = self.solved
        value = number(solved.values[child])
        parent = self.names[solved.parent[child]]
        self.run.move_on()
        if child in solved.tree.leaves:
            self.diagram.face_down.remove(child)
            self.run.news = f"{parent} sees a leaf of {value}."
        else:
            self.finish(child)
            self.run.news = f"{self.names[child]} returns {value} to {parent}."

    def finish(self, node: int) -> None:
        self.diagram.labels[node] = value_words(self.solved, node)
        self.diagram.picked.add(self.solved.best(node)[0])

    def take_in(self, child: int) -> None:
        """The child's value reaches its parent, which may change α or β."""
        solved = self.solved
        node = solved.parent[child]
        is_max = solved.is_max(node)
        window = solved.window_after(child)
        self.show_window(node, window)
        field = Target(Act.ALPHA if is_max else Act.BETA, node)
        first = solved.start[node].bound_of(is_max)
        latest = window.bound_of(is_max)
        if field in self.diagram.written and latest != first:
            self.diagram.written[field] = f"{number(first)} → {number(latest)}"

    def effect_of(self, child: int) -> str:
        solved = self.solved
        is_max = solved.is_max(solved.parent[child])
        letter = f"{self.names[solved.parent[child]]}'s {own_bound(is_max)}"
        before = solved.start[child].bound_of(is_max)
        after = solved.window_after(child).bound_of(is_max)
        if after == before:
            return f"{letter} stays at {number(before)}."
        moves = "rises" if is_max else "falls"
        return f"{letter} {moves} from {number(before)} to {number(after)}."

    def tell(self, child: int) -> None:
        """The child's value and its effect, with nothing asked."""
        self.arrive(child)
        self.take_in(child)
        self.run.news += f" {self.effect_of(child)}"

    # Questions.

    def ask_whether_to_cut(self, child: int) -> Script:
        """After the child's value has reached its parent."""
        solved = self.solved
        node = solved.parent[child]
        window = solved.window_after(child)
        self.diagram.number_line = NumberLine(node, window, shows_verdict=False)
        if solved.stops(window):
            options = self._options_at_a_cut_off(node, window)
        else:
            options = self._options_to_go_on(child, window)
        yield from self.run.ask(f"Can the next branch of {self.names[node]} matter?", options)
        self.diagram.number_line = NumberLine(node, window)
        if solved.stops(window):
            self.diagram.cut.update(solved.skipped(node))
        self.run.news = ""

    def _options_at_a_cut_off(self, node: int, window: AlphaAndBeta) -> list[Option]:
        solved = self.solved
        name = self.names[node]
        is_max = solved.is_max(node)
        other = side_name(not is_max)
        already = what_the_other_side_has(solved, node)
        if window.alpha == window.beta:
            right = f"At {name}, α and β met. A tie is no gain for {other}."
            wrong = f"A tie is enough to stop. {already}, and {name} cannot beat that."
        else:
            right = f"At {name}, α and β crossed. {already}, so it avoids {name}."
            direction = "raise" if is_max else "lower"
            wrong = f"More leaves can only {direction} {name}. That is no help to {other}, "
            wrong += "which has a better choice already."
        return [Option(GO_ON, wrong), Option(SKIP, right, is_right=True)]

    def _options_to_go_on(self, child: int, window: AlphaAndBeta) -> list[Option]:
        solved = self.solved
        node = solved.parent[child]
        name = self.names[node]
        if isinf(window.alpha) or isinf(window.beta):
            wrong = f"One bad branch does not stop {name}. Its next branch may be better."
        else:
            wrong = f"It is too early. So far {name} looks good for the node above it, "
            wrong += f"but {side_name(solved.is_max(node))} may have a better reply."
        right = (
            f"α = {number(window.alpha)} was below β = {number(window.beta)}, so {name} went on."
        )
        return [Option(GO_ON, right, is_right=True), Option(SKIP, wrong)]

    def ask_for_start(self, node: int) -> Script:
        solved = self.solved
        name = self.names[node]
        parent = self.names[solved.parent[node]]
        start = solved.start[node]
        known = start.beta if isinf(start.alpha) else start.alpha
        wrong_replies = {
            NO_LIMITS: f"Only the root starts with no limits. {name} learns what {parent} knows.",
            AlphaAndBeta(known, known): "One number does not set both. Each is copied by itself.",
        }
        if isinf(start.alpha):
            swapped = NO_LIMITS._replace(alpha=known)
        else:
            swapped = NO_LIMITS._replace(beta=known)
        wrong_replies[swapped] = "α and β do not change places on the way down. α is always MAX's."
        self.run.news = ""
        task = f"Which α and β does {name} start with?"
        yield from self._ask_for_window(node, task, start, why_start(solved, node), wrong_replies)
        self.write_start(node)

    def ask_for_update(self, child: int) -> Script:
        solved = self.solved
        node = solved.parent[child]
        name = self.names[node]
        is_max = solved.is_max(node)
        side = side_name(is_max)
        own = own_bound(is_max)
        other = own_bound(not is_max)
        value = solved.values[child]
        before = solved.start[child]
        right = solved.window_after(child)

        wrong_replies: dict[AlphaAndBeta, str] = {}  # the first reply for a window is kept
        if child not in solved.tree.leaves:
            reply = (
                f"Those are {self.names[child]}'s α and β. Only a value is given to the node above."
            )
            wrong_replies[solved.last_window(child)] = reply
        reply = f"{name} is {side}, so it never changes {other}."
        wrong_replies.setdefault(before.with_bound(not is_max, value), reply)
        if right == before:
            reply = f"{side} keeps the {best_word(is_max)}, so {own} does not take every value."
            wrong_replies.setdefault(before.with_bound(is_max, value), reply)
        else:
            reply = f"{side} can now get {number(value)}, so its own {own} must change."
            wrong_replies.setdefault(before, reply)
        reply = f"One value does not change both. {side} changes only its own."
        wrong_replies.setdefault(AlphaAndBeta(value, value), reply)

        self.arrive(child)
        reason = f"{name} is {side}. {self.effect_of(child)}"
        task = f"What are {name}'s α and β now?"
        yield from self._ask_for_window(node, task, right, reason, wrong_replies)
        self.take_in(child)
        self.run.news = ""

    def _ask_for_window(
        self,
        node: int,
        task: str,
        right: AlphaAndBeta,
        reason: str,
        wrong_replies: dict[AlphaAndBeta, str],
    ) -> Script:
        options = [Option(window_words(right), reason, is_right=True)]
        for window, reply in wrong_replies.items():
            options.append(Option(window_words(window), reply))
        self.show_window(node, None)
        yield from self.run.ask(task, self.run.shuffled(options))

    def ask_what_it_returns(self, node: int) -> Script:
        """Of a node whose value is neither its α nor its β."""
        solved = self.solved
        name = self.names[node]
        is_max = solved.is_max(node)
        own = solved.last_window(node).bound_of(is_max)
        options = [
            Option(number(solved.values[node]), why_value(solved, node), is_right=True),
            Option(
                number(own),
                f"That is its {own_bound(is_max)}, which came from above. "
                "A node returns a value that came from below.",
            ),
        ]
        for child in solved.tried(node):
            reply = f"{name} is {side_name(is_max)}, so it keeps the {best_word(is_max)} value."
            options.append(Option(number(solved.values[child]), reply))
        yield from self.run.ask(f"Which value does {name} return?", self.run.shuffled(options))
