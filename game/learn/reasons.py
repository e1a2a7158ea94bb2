"""Values, α and β in words, and the reason for each step of a search."""

from collections.abc import Collection, Sequence
from math import inf

from ai.result import Bound
from game.learn.solved import ROOT, SolvedTree, ValueRange, ranges
from game.trees.tree import Tree
from game.viewer.pseudocode import own_bound
from game.viewer.replay import AlphaAndBeta
from game.words import listed, number, side_name

BOUND_WORDS = {Bound.EXACT: "", Bound.UPPER: " or less", Bound.LOWER: " or more"}


def range_words(known: ValueRange) -> str:
    if known.low == known.high:
        return number(known.low)
    if known.high < inf:
        return f"{number(known.high)} or less"
    if known.low > -inf:
        return f"{number(known.low)} or more"
    return "?"


def range_labels(tree: Tree, face_up: Collection[int]) -> dict[int, str]:
    return {node: range_words(known) for node, known in ranges(tree, face_up).items()}


def value_words(solved: SolvedTree, node: int) -> str:
    return number(solved.values[node]) + BOUND_WORDS[solved.bound(node)]


def window_words(window: AlphaAndBeta) -> str:
    return f"α = {number(window.alpha)}, β = {number(window.beta)}"


def move_name(tree: Tree, child: int) -> str:
    """A leaf's name is not drawn, so a move to a leaf goes by its score."""
    leaf = tree.leaves.get(child)
    if leaf is None or isinstance(leaf, str):
        return tree.names[child]
    return number(leaf)


def best_word(is_max: bool) -> str:
    return "highest" if is_max else "lowest"


def what_the_other_side_has(solved: SolvedTree, node: int) -> str:
    """The bound that stops the node, as in "MAX already has α = 5 at A"."""
    other = not solved.is_max(node)
    source = solved.source(node, of_max=other)
    if source is None:  # only an infinite leaf reaches the α or β that the root starts with
        return "nothing can beat that"
    bound = f"{own_bound(other)} = {number(solved.start[node].bound_of(other))}"
    place = solved.tree.names[source]
    if source != solved.parent[node]:
        place += ", further up"
    return f"{side_name(other)} already has {bound} at {place}"


def why_stop(solved: SolvedTree, node: int) -> str:
    name = solved.tree.names[node]
    text = f"{name} is {value_words(solved, node)}, and {what_the_other_side_has(solved, node)}."
    if solved.is_tie(node):
        text += " A tie is no gain."
    return text


def why_go_on(solved: SolvedTree, child: int) -> str:
    """Why the child's parent tries its next branch."""
    window = solved.window_after(child)
    name = solved.tree.names[solved.parent[child]]
    alpha = number(window.alpha)
    if not solved.pruning:
        return "Pruning is off in the Trees tab, so nothing is cut."
    if window.alpha == window.beta:
        return f"At {name}, α and β are both {alpha}, and a strict search goes on at a tie."
    beta = number(window.beta)
    return f"At {name}, α = {alpha} is still below β = {beta}. {name} could end between them."


def why_start(solved: SolvedTree, node: int) -> str:
    names = solved.tree.names
    window = solved.start[node]
    if node == ROOT:
        return f"The root starts with {window_words(window)}."
    sentences = [f"{names[node]} starts with the latest α and β of {names[solved.parent[node]]}."]
    for of_max in (True, False):
        source = solved.source(node, of_max)
        if source is not None:
            bound = f"{own_bound(of_max)} = {number(window.bound_of(of_max))}"
            sentences.append(f"{bound} comes from {names[source]}.")
    return " ".join(sentences)


def why_last(solved: SolvedTree, node: int) -> str:
    name = solved.tree.names[node]
    is_max = solved.is_max(node)
    start = solved.start[node]
    last = solved.last_window(node)
    letter = own_bound(is_max)
    text = f"{name} starts with {window_words(start)}. "
    if last != start:
        text += f"A {side_name(is_max)} node changes only {letter}, "
        text += f"and here that ends at {number(last.bound_of(is_max))}."
    elif last == solved.window_after(solved.tried(node)[-1]):
        direction = "above" if is_max else "below"
        text += f"None of its children is {direction} {letter}, so {letter} does not change."
    else:
        text += f"It stops before it changes {letter}, because the test comes first."
    return text


def why_value(solved: SolvedTree, node: int) -> str:
    name = solved.tree.names[node]
    is_max = solved.is_max(node)
    value = value_words(solved, node)
    if solved.skipped(node):
        return f"{name} takes the {best_word(is_max)}, and skipped the rest. So it is {value}."
    values = [value_words(solved, child) for child in solved.tried(node)]
    return f"{name} is {side_name(is_max)}, and takes {best_of(is_max, values)}. So it is {value}."


def best_of(is_max: bool, values: Sequence[str]) -> str:
    """As in: the lowest of 3 and “5 or more”."""
    quoted = [f"“{value}”" if " " in value else value for value in values]
    return f"the {best_word(is_max)} of {listed(quoted)}"
