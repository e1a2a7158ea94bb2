"""What graders ask of a typed tree: every step, the pruned nodes, and the tree as text."""

from collections.abc import Iterator
from typing import NamedTuple

from ai.recording.trace import Step
from ai.result import Result
from game.trees.writing import write_tree
from game.viewer.narration import narrate
from game.viewer.replay import Node, Replay, Status
from game.viewer.subject import TreeSubject
from game.words import bounded, counted, number

EVENTS = {
    Step.ENTER: "enter",
    Step.SCORE: "leaf",
    Step.UPDATE: "update",
    Step.CUT: "cut",
    Step.RETURN: "return",
    Step.SETTLE: "settle",  # this and the next come from the speed-ups, so only on a board
    Step.ADVISE: "narrow",
}
HEADINGS = ("Step", "Node", "Event", "α", "β", "Value")


class Row(NamedTuple):
    node: str
    event: str
    alpha: float | None  # None with pruning off
    beta: float | None
    value: float | None  # None until a child has returned


def plain(value: float) -> float:
    """A whole number is written without ".0"."""
    if abs(value) < 1e15 and value == int(value):
        return int(value)
    return value


def row_at(replay: Replay, step: int, node_name: str) -> Row:
    kind = replay.at(step).kind
    alpha = beta = value = None
    if replay.pruning:
        alpha, beta = map(plain, replay.window_at(step))
    if kind not in (Step.ENTER, Step.ADVISE):
        value = plain(replay.shown(step))
    return Row(node_name, EVENTS[kind], alpha, beta, value)


class Answers:
    def __init__(self, replay: Replay) -> None:
        assert isinstance(replay.subject, TreeSubject) and replay.result
        self.replay = replay
        self.result: Result = replay.result
        self.tree = tree = replay.subject.game
        self.states = [0] * replay.recorded_nodes  # each visited node's place in the tree
        for index, state in enumerate(self.states):
            for child, move in zip(replay.tried(index), tree.moves(state), strict=False):
                self.states[child] = tree.play(state, move)
        self.visited = set(self.states)

    def __len__(self) -> int:
        return self.replay.last_step + 1

    def row(self, step: int) -> Row:
        state = self.states[self.replay.at(step).node]
        return row_at(self.replay, step, self.tree.names[state])

    def cells(self, step: int) -> tuple[str, ...]:
        node, event, *figures = self.row(step)
        written = ["" if figure is None else number(figure) for figure in figures]
        return str(step + 1), node, event, *written

    @property
    def evaluated(self) -> list[float]:
        return [plain(self.tree.score(state)) for state in self.states if state in self.tree.leaves]

    @property
    def line(self) -> list[str]:
        states = [0]
        for move in self.result.principal_variation:
            states.append(self.tree.play(states[-1], move))
        return [self.tree.names[state] for state in states[1:]]

    @property
    def pruned(self) -> list[str]:
        """The topmost pruned nodes, in the order that they were cut."""
        tree = self.tree
        cut_at = (self.states[self.replay.at(step).node] for step in self.replay.cut_steps)
        below = (tree.play(state, move) for state in cut_at for move in tree.moves(state))
        return [tree.names[state] for state in below if state not in self.visited]

    @property
    def without_pruned(self) -> str:
        """Every node is named, because automatic names would differ in the smaller tree."""
        tree = self.tree
        return write_tree(
            tree, lambda node, _: [c for c in tree.children[node] if c in self.visited], tree.names
        )


def tree_lines(answers: Answers) -> Iterator[str]:
    """A line for each node, indented under its parent."""
    replay = answers.replay
    subject = replay.subject
    assert isinstance(subject, TreeSubject)

    def lines_from(node: Node, stem: str, indent: str) -> Iterator[str]:
        yield stem + _describe(replay, subject, node)
        branches, _ = replay.drawn_branches(node)
        for count, (move, index) in enumerate(branches.items(), 1):
            child = replay.child(node, move, index)
            if count < len(branches):
                yield from lines_from(child, indent + "├─ ", indent + "│  ")
            else:
                yield from lines_from(child, indent + "└─ ", indent + "   ")

    return lines_from(replay.root, "", "")


def _describe(replay: Replay, subject: TreeSubject, node: Node) -> str:
    name = subject.game.names[node.state]
    if replay.is_leaf(node):
        score = subject.leaf_text(node.state)
        text = name if name == score else f"{name} = {score}"
    else:
        text = f"{name} {subject.side(node.maximizing)}"
        if known := replay.value(node):
            text += f"  {bounded(*known)}"
        if node.index is not None and replay.pruning:
            alpha, beta = replay.window(node.index)
            text += f"   (α {number(alpha)}, β {number(beta)})"
    if replay.status(node) is Status.PRUNED:
        text += "   pruned"
    elif node.path and replay.is_expected(node):
        text += "   * expected"
    return text


def summary(answers: Answers) -> Iterator[str]:
    """The choice, the leaves that were scored, the nodes that were pruned, and the counts."""
    replay, tree, scores = answers.replay, answers.tree, answers.evaluated
    yield narrate(replay)
    yield f"Leaves scored, in order: {' '.join(map(number, scores))}"
    if replay.cutoffs:
        yield f"Pruned: {', '.join(answers.pruned)}"
        yield f"Without them: {answers.without_pruned}"
    counts = (
        f"{replay.visited:,} of {len(tree):,} nodes visited, {len(tree) - replay.visited:,} "
        f"pruned by {counted(replay.cutoffs, 'cut-off')}; "
        f"{len(scores):,} of {counted(len(tree.leaves), 'leaf', 'leaves')} scored."
    )
    if tree.best_case:
        counts += f" The best case for this shape is {counted(tree.best_case, 'leaf', 'leaves')}."
    yield counts
