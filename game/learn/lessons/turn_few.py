"""The student finds pruning, by turning over as few leaves as they can."""

from math import inf

from game.learn.diagrams import TreeDiagram
from game.learn.entries import SHOW_ME, Act, Target
from game.learn.lesson import Lesson, Note, Prompt, Run, Script, Tone
from game.learn.lessons.new_numbers import tree_for
from game.learn.reasons import range_labels, range_words
from game.learn.solved import ROOT, SolvedTree, ValueRange, ranges
from game.words import number

TREE = "[[3,12,8], [2,4,6], [14,5,2]]"
I_KNOW = Target(Act.OPTION)


def lets_some_be_skipped(solved: SolvedTree) -> bool:
    return len(solved.turned) in (6, 7)


class HiddenLeaves:
    """The tree, and what the leaves that are face up tell about it."""

    def __init__(self, solved: SolvedTree) -> None:
        self.solved = solved
        self.names = solved.tree.names
        self.diagram = TreeDiagram(solved.tree, face_down=set(solved.tree.leaves))
        self.face_up: list[int] = []
        self.known = ranges(solved.tree, self.face_up)

    def turn(self, leaf: int) -> None:
        self.face_up.append(leaf)
        self.known = ranges(self.solved.tree, self.face_up)
        self.diagram.face_down.remove(leaf)
        self.diagram.cut.discard(leaf)
        self.diagram.lit = self.solved.parent[leaf]
        self.diagram.labels = range_labels(self.solved.tree, self.face_up)
        if self.hidden:  # then it is for the student to say whether the root's value is exact
            self.diagram.labels[ROOT] = range_words(ValueRange(self.sure, inf))

    @property
    def sure(self) -> float:
        """What O can already get."""
        return self.known[ROOT].low

    @property
    def hidden(self) -> list[int]:
        return sorted(self.diagram.face_down)

    @property
    def useful(self) -> list[int]:
        """A leaf can matter only while its parent could still beat what O is sure of."""
        parent = self.solved.parent
        return [leaf for leaf in self.hidden if self.known[parent[leaf]].high > self.sure]

    def what_is_known(self, node: int) -> str:
        name = self.names[node]
        known = self.known[node]
        value = number(known.high)
        if known.low == known.high:
            return f"X takes the lowest of all three, so {name} is {value}."
        return f"X can take the {value}, or maybe a lower leaf. So {name} is {value} or less."

    def why_useless(self, node: int) -> str:
        best = max(self.solved.children(ROOT), key=lambda child: self.known[child].low)
        name = self.names[node]
        return (
            f"{name} is {range_words(self.known[node])}, and O already has {number(self.sure)} at "
            f"{self.names[best]}. So the other leaves under {name} cannot matter."
        )


def script(run: Run) -> Script:
    leaves = HiddenLeaves(tree_for(run, TREE, lets_some_be_skipped, highest=15))
    diagram = leaves.diagram
    run.diagram = diagram
    run.idea = (
        "Each oval or card is a *node, and stands for a board. The top one is the *root. "
        "A card is a *leaf: it hides a score."
    )
    run.begin_step()
    while True:
        run.tally = f"Turned {len(leaves.face_up)}"
        if diagram.wrong:
            run.tally += f" · Wasted {len(diagram.wrong)}"
        targets = [Target(Act.NODE, leaf) for leaf in leaves.hidden]
        task = "From the left, click leaves until you know the root's value. Skip any that you can."
        entry = yield Prompt(task, [*targets, I_KNOW, SHOW_ME], ["I know the root's value"])
        if entry.act is Act.NODE:
            turn(run, leaves, entry.number)
        elif entry.act is Act.SHOW_ME and show_useless_leaves(run, leaves):
            continue
        elif not leaves.useful:
            break
        elif entry.act is Act.SHOW_ME:
            turn(run, leaves, leaves.useful[0])
        else:
            diagram.lit = leaves.solved.parent[leaves.useful[0]]
            name = leaves.names[diagram.lit]
            run.correct(f"The hidden leaves under {name} can still change the root.", "Not yet")
    finish(run, leaves)


def turn(run: Run, leaves: HiddenLeaves, leaf: int) -> None:
    node = leaves.solved.parent[leaf]
    if leaf in leaves.useful:
        leaves.turn(leaf)
        run.note = Note(leaves.what_is_known(node))
    else:
        run.correct(leaves.why_useless(node), "Wasted")
        leaves.turn(leaf)
        leaves.diagram.wrong.add(Target(Act.NODE, leaf))


def show_useless_leaves(run: Run, leaves: HiddenLeaves) -> bool:
    """False if there are none that have not been shown."""
    diagram = leaves.diagram
    for leaf in leaves.hidden:
        if leaf not in leaves.useful and leaf not in diagram.cut:
            node = leaves.solved.parent[leaf]
            diagram.lit = node
            diagram.cut.update(diagram.face_down.intersection(leaves.solved.children(node)))
            run.note = Note(leaves.why_useless(node))
            return True
    return False


def finish(run: Run, leaves: HiddenLeaves) -> None:
    solved = leaves.solved
    diagram = leaves.diagram
    best = max(solved.children(ROOT), key=lambda child: leaves.known[child].low)
    value = number(leaves.sure)
    diagram.labels[ROOT] = value
    diagram.lit = ROOT
    diagram.cut = diagram.face_down
    diagram.picked = {best, min(solved.children(best), key=solved.tree.score)}
    heading = f"The root is {value}"
    if diagram.cut:
        text = f"O gets {value} at {leaves.names[best]}, and no other node can beat that. "
        text += f"You turned {len(leaves.face_up)} of {len(solved.tree.leaves)} leaves."
        run.note = Note(text, heading, Tone.RIGHT)
        run.idea = "Skipping what cannot matter is *pruning. Red strokes mark a *cut branch."
    else:
        run.note = Note("But you turned every leaf. From the left, fewer are enough.", heading)
        run.shortfall = "You skipped no leaf."
        run.idea = (
            "Leave a node as soon as it cannot beat an earlier one. "
            "Skipping what cannot matter is *pruning. A skipped branch is *cut."
        )


LESSON = Lesson(
    id="Turn over as few cards as you can",
    title="Turn over as few as you can",
    script=script,
    is_about_hidden_leaves=True,
)
