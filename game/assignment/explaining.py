"""A part that fails, in words: what the student's code did, and what is right."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.assignment.calls import Seen
from game.assignment.cases import TreeCase, board_cases, score_of
from game.assignment.marking import Fault, Rows
from game.assignment.parts import AssignmentPart
from game.assignment.usual_bugs import BUG_WORDS
from game.board import Player
from game.learn.four_rules import count_lines
from game.learn.reasons import why_go_on, why_stop
from game.learn.solved import ROOT, SolvedTree
from game.trees.solving import Exercise
from game.trees.writing import write_tree
from game.words import listed, number

NEEDS_EARLIER_CALLS = (
    "On this tree alone it is right. So something is kept from an earlier call, "
    "such as a global variable."
)


class FaultWords(NamedTuple):
    heading: str
    story: str  # what it did, and what is right
    line: str = ""  # of the student's code
    advice: str = ""

    @property
    def hint(self) -> str:
        return f"{self.story} {self.advice}".strip()


def explain(part: AssignmentPart, fault: Fault, strict: bool) -> FaultWords:
    failure = fault.seen.failure
    if failure and failure.is_unwritten:
        return FaultWords("Not written yet", f"{part.function} {failure.words}.")
    if failure:
        return FaultWords("It gave no answer", f"{part.function} {failure.words}.", failure.line)

    if fault.rows is not None:
        words = _about_a_board(fault.rows, fault.seen)
    else:
        assert fault.case
        if part is AssignmentPart.CUTS:
            words = _about_the_leaves(fault.case, fault.seen, strict)
        elif part is AssignmentPart.BEST_MOVE:
            words = _about_the_move(fault.case, fault.seen)
        else:
            story = f"{part.function} returned {_returned(fault.case, fault.seen)}. "
            story += f"The value is {number(fault.case.value)}."
            words = FaultWords("It returned the wrong value", story)
    advice = [BUG_WORDS[fault.bug]] if fault.bug else []
    if fault.seen.other == repr(None) and not fault.bug:
        advice.append("A function gives None if it ends without a return.")
    if fault.needs_earlier_calls:
        advice.append(NEEDS_EARLIER_CALLS)
    return words._replace(advice=" ".join(advice))


def _returned(case: TreeCase | None, seen: Seen) -> str:
    if seen.number is not None:
        return number(seen.number)
    if seen.node is not None and case:
        return node_words(case, seen.node)
    return seen.other


def node_words(case: TreeCase, node: int) -> str:
    if node in case.tree.leaves:
        return f"the leaf {number(score_of(case.tree, node))}"
    return f"node {case.tree.names[node]}"


def _about_a_board(rows: Rows, seen: Seen) -> FaultWords:
    of_o = count_lines(rows, Player.O).points
    of_x = count_lines(rows, Player.X).points
    story = f"evaluate returned {_returned(None, seen)}. O has {of_o} and X has {of_x}, "
    story += f"so the score is {number(board_cases()[rows])}."
    return FaultWords("It returned the wrong score", story)


def _about_the_move(case: TreeCase, seen: Seen) -> FaultWords:
    solved = case.minimax
    best = node_words(case, solved.best(ROOT)[0])
    right = f"The best child is {best}."
    if solved.best(ROOT)[0] not in case.tree.leaves:
        right = f"The best child is {best}, which is worth {number(case.value)}."
    story = f"best_move returned {_returned(case, seen)}"
    if seen.number is not None:
        story = f"best_move returned the number {number(seen.number)}"
    if seen.node not in solved.children(ROOT):
        story += ", and not a node from children()"
        return FaultWords("It returned no child", f"{story}. {right}")
    assert seen.node is not None
    if seen.node not in case.tree.leaves:
        story += f", which is worth {number(solved.values[seen.node])}"
    return FaultWords("It chose a worse move", f"{story}. {right}")


def wrong_nodes(case: TreeCase, seen: Seen, strict: bool) -> tuple[list[int], list[int]]:
    """Those that it scored and should not have, and those that it left out."""
    right = case.alphabeta(strict).turned
    return [n for n in seen.scored if n not in right], [n for n in right if n not in seen.scored]


def _about_the_leaves(case: TreeCase, seen: Seen, strict: bool) -> FaultWords:
    solved = case.alphabeta(strict)
    extra, missed = wrong_nodes(case, seen, strict)
    if not seen.scored:
        return FaultWords("It scored no leaf", "alphabeta never called score().")
    if any(node not in case.minimax.turned for node in extra):
        did = listed(node_words(case, node) for node in seen.scored)
        right = listed(node_words(case, node) for node in solved.turned)
        story = f"alphabeta scored {did}. At depth {case.depth} it should score {right}."
        return FaultWords("It stopped at the wrong depth", story)
    for first, second in pairwise(seen.scored):
        if first > second:  # nodes are numbered in reading order
            story = (
                f"alphabeta scored {node_words(case, first)} before {node_words(case, second)}. "
            )
            story += "Try the children in the order that children() gives them."
            return FaultWords("It changed the order", story)
    if extra and not (missed and missed[0] < extra[0]):
        cut_off = next(node for node in solved.ancestors(extra[0]) if node in solved.start)
        story = f"{why_stop(solved, cut_off)} So {node_words(case, extra[0])} cannot matter, "
        return FaultWords("It scored a leaf too many", f"{story}but alphabeta scored it.")
    story = f"alphabeta skipped {node_words(case, missed[0])}."
    return FaultWords("It skipped a leaf that is needed", story + _why_needed(solved, missed[0]))


def _why_needed(solved: SolvedTree, leaf: int) -> str:
    """From the nearest node above it at which it is not under the first branch."""
    for node in [leaf, *solved.ancestors(leaf)[:-1]]:
        siblings = solved.children(solved.parent[node])
        if node != siblings[0]:
            return f" {why_go_on(solved, siblings[siblings.index(node) - 1])}"
    return " The first leaf is always needed."


def shows_inner_scores(case: TreeCase, seen: Seen) -> bool:
    return case.stops_early or any(node not in case.tree.leaves for node in seen.scored)


def exercise_of(part: AssignmentPart, case: TreeCase, seen: Seen, strict: bool) -> Exercise:
    """The tree as the `tree` command and the Trees tab read it."""
    tree = case.tree
    names = {node: tree.names[node] for node in range(len(tree)) if tree.children[node]}
    if not shows_inner_scores(case, seen):
        tree = replace(tree, static_values={})
    depth = case.depth if 0 < case.depth < tree.depth else None
    pruning = part is not AssignmentPart.MINIMAX
    return Exercise(write_tree(tree, names=names), pruning=pruning, strict=strict, depth=depth)
