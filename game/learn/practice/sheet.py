"""A student's work on one tree."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.errors import InputError
from game.learn.diagrams import MAX_AND_MIN, TreeDiagram
from game.learn.entries import Act, Entry, Target
from game.learn.practice.typed import TypedValue, read_number, read_value
from game.learn.solved import NO_LIMITS, ROOT, SolvedTree
from game.viewer.replay import AlphaAndBeta


class Unreadable(NamedTuple):
    node: int
    message: str


@dataclass
class Sheet:
    key: SolvedTree  # the right answers
    asks_alpha_and_beta: bool = False
    written: dict[Target, str] = field(default_factory=dict)
    cut: set[int] = field(default_factory=set)  # branches, by the node below
    move: int | None = None  # the child that the root chooses

    def enter(self, entry: Entry) -> None:
        if entry.act is Act.CUT:
            self.cut ^= {entry.number}
        elif entry.act is Act.MOVE:
            self.move = entry.number
        else:
            self.written[entry.target] = entry.text.lstrip()

    # What there is to fill in.

    @property
    def targets(self) -> list[Target]:
        """In the order of the search. Nothing is filled in below a cut."""
        moves = [Target(Act.MOVE, child) for child in self.key.children(ROOT)]
        return self._targets_from(ROOT) + moves

    def _targets_from(self, node: int) -> list[Target]:
        targets = [] if node == ROOT else [Target(Act.CUT, node)]
        if node in self.cut or node in self.key.tree.leaves:
            return targets
        for child in self.key.children(node):
            targets += self._targets_from(child)
        targets.append(Target(Act.VALUE, node))
        if self.asks_alpha_and_beta:
            targets += [Target(Act.ALPHA, node), Target(Act.BETA, node)]
        return targets

    @property
    def fields(self) -> dict[Target, str]:
        fields = [target for target in self.targets if target.act not in (Act.CUT, Act.MOVE)]
        return {target: self.written.get(target, "") for target in fields}

    def show_on(self, diagram: TreeDiagram) -> None:
        diagram.written = self.fields
        diagram.cut = self.cut
        diagram.picked = set() if self.move is None else {self.move}

    def diagram(self) -> TreeDiagram:
        diagram = TreeDiagram(self.key.tree, MAX_AND_MIN)
        self.show_on(diagram)
        return diagram

    # What has been filled in.

    @property
    def unreadable(self) -> Unreadable | None:
        """Such text is no mistake. The methods below need all of it to be readable."""
        for target, text in self.fields.items():
            read = read_value if target.act is Act.VALUE else read_number
            try:
                read(text or "0")
            except InputError as error:
                return Unreadable(target.number, str(error))
        return None

    def leaves_out(self, node: int) -> bool:
        """Cutting every branch below a node is as good as cutting the one above it."""
        children = self.key.children(node)
        return node in self.cut or (bool(children) and all(map(self.leaves_out, children)))

    @property
    def empty_nodes(self) -> list[int]:
        """Those with no value that are not cut. This goes only by what the student can see."""
        nodes = [field.number for field in self.fields if field.act is Act.VALUE]
        return [node for node in nodes if not (self.value_at(node) or self.leaves_out(node))]

    def value_at(self, node: int) -> TypedValue | None:
        text = self.written.get(Target(Act.VALUE, node))
        return read_value(text) if text else None

    def window_at(self, node: int) -> AlphaAndBeta | None:
        """None if both are empty. One that is empty stands for no limit."""
        alpha = self.written.get(Target(Act.ALPHA, node))
        beta = self.written.get(Target(Act.BETA, node))
        if not self.asks_alpha_and_beta or not (alpha or beta):
            return None
        return AlphaAndBeta(
            read_number(alpha) if alpha else NO_LIMITS.alpha,
            read_number(beta) if beta else NO_LIMITS.beta,
        )
