"""α and β on two small trees. The student decides each cut-off."""

from game.learn.diagrams import RowLabel, RowLabels
from game.learn.lesson import Lesson, Option, Run, Script
from game.learn.lessons.new_numbers import tree_for
from game.learn.lessons.walk import Walk
from game.learn.reasons import best_word, why_value
from game.learn.solved import ROOT, SolvedTree
from game.words import number

MAX_TREE = "[[6,4,9], [7,3,8], [9,6]]"
MIN_TREE = "MIN[[3,6,2], [4,8,1], [6,1,9]]"
ROWS = RowLabels(RowLabel("O picks", "MAX"), RowLabel("X picks", "MIN"))


def is_cut_late(solved: SolvedTree) -> bool:
    """The second node goes on after its first leaf, and is cut after its second."""
    second = solved.children(ROOT)[1]
    return len(solved.tried(second)) == 2


def script(run: Run) -> Script:
    yield from with_max_at_the_root(run, Walk(run, tree_for(run, MAX_TREE, is_cut_late), ROWS))
    yield from with_min_at_the_root(run, Walk(run, tree_for(run, MIN_TREE, is_cut_late), ROWS))
    run.idea = (
        "O can get at least α. X can keep the score at β or lower. "
        "When they meet or cross (α ≥ β), the node's other branches are cut."
    )


def with_max_at_the_root(run: Run, walk: Walk) -> Script:
    first, second, third = walk.solved.children(ROOT)
    run.idea = "The computer's *search goes from left to right."
    yield from ask_about_first_node(run, walk, first)
    value = number(walk.solved.values[first])
    run.idea = (
        f"O can get at least {value}. This lower limit is *α (alpha).\n"
        "X's upper limit is *β (beta). There is none yet, so β = +∞ (infinity). α began at −∞."
    )
    walk.diagram.labels[ROOT] = f"{value} or more"
    yield from run.pause()

    run.idea = "A node starts with α and β from above. MIN can lower β, and MAX can raise α."
    yield from turn_leaves(walk, second)
    run.idea = "Skipping the rest of a node is a *cut-off."
    yield from ask_what_is_known(run, walk, second)
    run.idea = ""
    yield from turn_leaves(walk, third)
    finish_the_root(run, walk, third)
    yield from run.pause()


def with_min_at_the_root(run: Run, walk: Walk) -> Script:
    first, second, third = walk.solved.children(ROOT)
    run.news = ""
    run.idea = "In this tree X picks first, and then O picks a leaf."
    yield from ask_about_first_node(run, walk, first)
    run.idea = f"X can keep the score at {number(walk.solved.values[first])}. That is now β."
    yield from turn_leaves(walk, second)
    walk.finish(second)
    run.idea = ""
    yield from turn_leaves(walk, third)
    finish_the_root(run, walk, third)


def ask_about_first_node(run: Run, walk: Walk, node: int) -> Script:
    solved = walk.solved
    is_max = solved.is_max(node)
    picker = "O" if is_max else "X"
    other = "X" if is_max else "O"
    scores = [solved.values[leaf] for leaf in solved.children(node)]
    best_for_the_other = min(scores) if is_max else max(scores)
    options = []
    for score in scores:
        if score == solved.values[node]:
            options.append(Option(number(score), why_value(solved, node), is_right=True))
        elif score == best_for_the_other:
            reply = f"{other} would like that, but {picker} picks the leaf."
            options.append(Option(number(score), reply))
        else:
            reply = f"{picker} can pick any of the three leaves, and wants the {best_word(is_max)}."
            options.append(Option(number(score), reply))
    walk.diagram.face_down.difference_update(solved.children(node))
    walk.diagram.lit = node
    yield from run.ask(f"If {other} picks {walk.names[node]}, what is the final score?", options)
    walk.finish(node)
    walk.take_in(node)


def turn_leaves(walk: Walk, node: int) -> Script:
    """Until the node is cut, or has no leaf left."""
    last = walk.solved.children(node)[-1]
    for leaf in walk.solved.tried(node):
        walk.tell(leaf)
        if leaf != last:
            yield from walk.ask_whether_to_cut(leaf)


def ask_what_is_known(run: Run, walk: Walk, node: int) -> Script:
    """Of a MIN node that was cut."""
    name = walk.names[node]
    value = number(walk.solved.values[node])
    options = [
        Option(f"Exactly {value}", "The skipped leaf might be lower, and X would then take it."),
        Option(
            f"{value} or less",
            f"“{value} or less” is a *bound. It is enough to show that O does not want {name}.",
            is_right=True,
        ),
        Option(f"{value} or more", f"X can always take the {value}, so {name} is never more."),
    ]
    yield from run.ask(f"What do we know about the value of {name}?", options)
    walk.finish(node)


def finish_the_root(run: Run, walk: Walk, last_node: int) -> None:
    walk.finish(last_node)
    walk.finish(ROOT)
    run.news = f"{run.news} The search is over, and the root is {walk.diagram.labels[ROOT]}."


LESSON = Lesson(id="α and β", title="α and β", script=script, mistakes_allowed=1)
