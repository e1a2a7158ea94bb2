"""α and β are copied down four levels, and only values come back."""

from game.learn.diagrams import MAX_AND_MIN
from game.learn.lesson import Lesson, Run, Script
from game.learn.lessons.new_numbers import tree_for
from game.learn.lessons.walk import HIGHEST_LEAF, Walk
from game.learn.solved import ROOT, SolvedTree

TREE = "A[B[6, D[8,2]], C[E[F[3,10], 4], 7]]"


def nodes_by_name(solved: SolvedTree) -> dict[str, int]:
    return {name: node for node, name in solved.tree.names.items()}


def has_the_same_cut_offs(solved: SolvedTree) -> bool:
    """The script expects these three. F's is caused by the root, three levels above it."""
    return {solved.tree.names[node] for node in solved.cut_offs} == {"D", "F", "C"}


def script(run: Run) -> Script:
    solved = tree_for(run, TREE, has_the_same_cut_offs, HIGHEST_LEAF)
    walk = Walk(run, solved, MAX_AND_MIN)
    node = nodes_by_name(solved)

    run.idea = "Each node has its own α and β, under it. They are copied down the tree."
    walk.write_start(ROOT)
    walk.write_start(node["B"])
    yield from walk.ask_for_update(node["B1"])
    yield from walk.ask_for_start(node["D"])
    walk.tell(node["D1"])
    yield from walk.ask_whether_to_cut(node["D1"])

    run.idea = "A finished node *returns its value to the node above, but not its α or β."
    yield from walk.ask_for_update(node["D"])
    yield from walk.ask_for_update(node["B"])

    run.idea = "C and E have copied α and β from above."
    walk.write_start(node["C"])
    walk.write_start(node["E"])
    yield from walk.ask_for_start(node["F"])
    run.idea = ""
    walk.tell(node["F1"])
    yield from walk.ask_whether_to_cut(node["F1"])
    walk.tell(node["F"])
    yield from walk.ask_whether_to_cut(node["F"])
    walk.tell(node["E2"])
    yield from walk.ask_what_it_returns(node["E"])
    walk.tell(node["E"])
    yield from walk.ask_whether_to_cut(node["E"])

    walk.finish(node["C"])
    walk.finish(ROOT)
    run.idea = (
        "That is *alpha-beta pruning. At each node:\n"
        "1. Copy the latest α and β from above.\n"
        "2. At MAX, a value above α becomes α. At MIN, a value below β becomes β.\n"
        "3. If α ≥ β, cut the other branches.\n"
        "4. Return the highest value at MAX, and the lowest at MIN."
    )


LESSON = Lesson(id="Down, never up", title="Down the tree only", script=script, mistakes_allowed=1)
