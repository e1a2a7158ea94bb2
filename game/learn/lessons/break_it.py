"""The student tries to break pruning: with other numbers, and with a bad opponent."""

from dataclasses import replace

from game.errors import InputError
from game.learn.diagrams import WHO_PICKS, RowLabel, TreeDiagram
from game.learn.entries import NEXT, SHOW_ME, Act, Target
from game.learn.lesson import Lesson, Note, Option, Prompt, Run, Script
from game.learn.lessons.new_numbers import tree_for
from game.learn.practice.typed import read_number
from game.learn.reasons import range_labels
from game.learn.solved import ROOT, SolvedTree
from game.words import number

TREE = "[[6,9,8], [4,7,1], [2,3,5]]"
HUGE = 999


def is_cut_at_once(solved: SolvedTree) -> bool:
    """The first node is the best, and each of the others stops at its first leaf."""
    return len(solved.turned) == solved.tree.best_case


def script(run: Run) -> Script:
    solved = tree_for(run, TREE, is_cut_at_once)
    best, second, third = solved.children(ROOT)
    diagram = TreeDiagram(solved.tree, picked={best})
    run.diagram = diagram
    value = number(solved.values[ROOT])

    run.idea = f"Pruning skipped the four blank leaves, and says that the root is {value}."
    yield from type_any_numbers(run, diagram, solved)
    run.idea = ""
    yield from ask_about_huge_leaves(run, diagram, solved, second)
    yield from ask_about_tiny_leaves(run, diagram, solved, third)
    yield from play_badly(run, diagram, solved, best)
    run.idea = (
        f"No skipped leaf can change the root. O gets at least {value}. "
        "If X plays badly, O gets more."
    )


def fill_in(diagram: TreeDiagram, solved: SolvedTree, scores: dict[int, float]) -> None:
    """These skipped leaves get these scores, and the others are blank."""
    for leaf in solved.tree.leaves:
        if leaf not in solved.turned:
            text = number(scores[leaf]) if leaf in scores else ""
            diagram.written[Target(Act.VALUE, leaf)] = text
    label_nodes(diagram, solved, scores)


def label_nodes(diagram: TreeDiagram, solved: SolvedTree, scores: dict[int, float]) -> None:
    changed = replace(solved.tree, leaves={**solved.tree.leaves, **scores})
    diagram.labels = range_labels(changed, [*solved.turned, *scores])


def type_any_numbers(run: Run, diagram: TreeDiagram, solved: SolvedTree) -> Script:
    run.begin_step()
    fill_in(diagram, solved, {})
    fields = list(diagram.written)
    has_tried = False
    while True:
        task = "Click one, and type any number. Can you change the root?"
        entry = yield Prompt(task, [*fields, NEXT if has_tried else SHOW_ME])
        if entry.act is Act.NEXT:
            run.note = None
            return
        if entry.act is Act.SHOW_ME:
            diagram.written = dict.fromkeys(fields, number(HUGE))
        else:
            diagram.written[entry.target] = entry.text
            diagram.lit = solved.parent[entry.number]
        has_tried = True
        try:
            typed = {each.number: text for each, text in diagram.written.items() if text}
            label_nodes(diagram, solved, {leaf: read_number(typed[leaf]) for leaf in typed})
        except InputError as error:
            run.note = Note(f"{error}.")
        else:
            text = "Try very high and very low numbers. Then press Next."
            run.note = Note(text, f"The root is still {diagram.labels[ROOT]}")


def ask_about_huge_leaves(run: Run, diagram: TreeDiagram, solved: SolvedTree, node: int) -> Script:
    name = solved.tree.names[node]
    first = number(solved.values[node])
    root = number(solved.values[ROOT])
    scores: dict[int, float] = dict.fromkeys(solved.skipped(node), HUGE)
    fill_in(diagram, solved, scores)
    diagram.labels[node] = "?"
    diagram.lit = node
    options = [
        Option(first, f"X took the {first}. High leaves could not raise {name}.", is_right=True),
        Option(number(HUGE), f"O would like the {HUGE}. But X picks at {name}."),
        Option(root, f"{root} is the root's value. {name} gets its value from its own leaves."),
    ]
    yield from run.ask(
        f"Now two leaves are very high. What is {name} worth?", run.shuffled(options)
    )


def ask_about_tiny_leaves(run: Run, diagram: TreeDiagram, solved: SolvedTree, node: int) -> Script:
    names = solved.tree.names
    name = names[node]
    first = number(solved.values[node])
    root = number(solved.values[ROOT])
    best = names[solved.best(ROOT)[0]]
    fill_in(diagram, solved, dict.fromkeys(solved.skipped(node), -HUGE))
    diagram.labels[ROOT] = "?"
    diagram.picked = set()
    diagram.lit = ROOT
    options = [
        Option(root, f"O picked {best}. Low leaves only made {name} worse.", is_right=True),
        Option(number(-HUGE), f"X would like the −{HUGE}. But O picks first, and avoids {name}."),
        Option(first, f"The {first} is under {name}, and O has a better node to pick."),
    ]
    task = "Now two leaves are very low. What is the root worth?"
    yield from run.ask(task, run.shuffled(options))


def play_badly(run: Run, diagram: TreeDiagram, solved: SolvedTree, node: int) -> Script:
    name = solved.tree.names[node]
    value = number(solved.values[node])
    diagram.cut = {field.number for field in diagram.written}
    diagram.face_down = diagram.cut
    diagram.written = {}
    diagram.picked = {node}
    diagram.rows = WHO_PICKS._replace(of_min=RowLabel("You are X"))
    diagram.lit = node
    label_nodes(diagram, solved, {})
    run.idea = f"But what if X plays badly? O picks {name}, and expects {value}."
    options = []
    for leaf in solved.children(node):
        score = number(solved.values[leaf])
        if leaf in solved.best(node):
            options.append(Option(leaf, f"The {score} is X's best leaf, because it is the lowest."))
        else:
            reply = f"O gets {score}, which is even better than {value}."
            options.append(Option(leaf, reply, is_right=True))
    chosen = yield from run.ask(f"Under {name}, click a leaf that X should not pick.", options)
    assert isinstance(chosen.answer, int)
    diagram.lit = chosen.answer
    diagram.picked.add(chosen.answer)


LESSON = Lesson(id="Try to break it", title="Try to break it", script=script)
