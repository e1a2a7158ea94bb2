"""The picture of a part that fails: its tree with the leaves that were scored, or its board."""

from game.assignment.cases import TreeCase, board_cases, score_of
from game.assignment.explaining import shows_inner_scores, wrong_nodes
from game.assignment.marking import Fault, Rows, board_of
from game.assignment.parts import AssignmentPart
from game.learn.diagrams import MAX_AND_MIN, TableDiagram, TreeDiagram
from game.learn.entries import Act, Target
from game.learn.four_rules import table_rows
from game.learn.reasons import value_words
from game.learn.solved import ROOT
from game.words import number

ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def ordinal(count: int) -> str:
    ending = "th" if count in (11, 12, 13) else ENDINGS.get(count % 10, "th")
    return f"{count}{ending}"


def board_diagram(rows: Rows) -> TableDiagram:
    table = [*table_rows(rows), ["Score: O − X", number(board_cases()[rows])]]
    return TableDiagram(["", "O", "X"], table, board_of(rows))


def tree_diagram(part: AssignmentPart, case: TreeCase, fault: Fault, strict: bool) -> TreeDiagram:
    """Its nodes hold the right values. Its captions tell what the student's code scored."""
    seen = fault.seen
    tree = case.tree
    solved = case.alphabeta(strict) if part is AssignmentPart.CUTS else case.minimax
    diagram = TreeDiagram(tree, MAX_AND_MIN)
    diagram.captions = {node: ordinal(count) for count, node in enumerate(seen.scored, 1)}
    for node in range(len(tree)):
        diagram.labels[node] = value_words(solved, node) if node in solved.values else ""
        is_scored = node in seen.scored or node in case.minimax.turned
        if tree.children[node] and is_scored and shows_inner_scores(case, seen):
            diagram.labels[node] = f"score {number(score_of(tree, node))}"
    if seen.failure:
        return diagram
    # Those that it scored above the depth, or below it.
    diagram.wrong = {Target(Act.NODE, n) for n in seen.scored if n not in case.minimax.turned}
    if part is AssignmentPart.CUTS:
        extra, missed = wrong_nodes(case, seen, strict)
        diagram.wrong = {Target(Act.NODE, node) for node in (*extra, *missed)}
        diagram.captions |= dict.fromkeys(missed, "skipped")
    elif part is AssignmentPart.BEST_MOVE:
        diagram.picked = {solved.best(ROOT)[0]}
        if seen.node:
            diagram.wrong.add(Target(Act.CUT, seen.node))
    return diagram
