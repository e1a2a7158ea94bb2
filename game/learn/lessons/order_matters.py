"""The student finds the best order, and sees what pruning then saves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ai.deepening import equal_budget
from ai.engine import SearchRun, SearchSettings
from ai.monitor import Monitor
from ai.search import Search
from game.board import Board
from game.learn.diagrams import TableDiagram, TreeDiagram
from game.learn.entries import SHOW_ME, Act, Target
from game.learn.lesson import Lesson, Note, Option, Prompt, Run, Script, Tone
from game.learn.lessons.new_numbers import tree_for
from game.learn.reasons import range_labels
from game.learn.solved import ROOT, SolvedTree
from game.words import counted

TREE = "[[8,2,5], [9,7,3], [6,4,7]]"
BUDGET = 2000  # nodes
GUESSES = (3, 4, 5, 6, 7)  # depths
BRANCHES = 3  # of each node, as in TREE
DEPTHS = (2, 4, 6, 8, 10, 12)
DEEPEST_WITHOUT_PRUNING = 6
NO_PRUNING_COLUMN = 1
PRUNING_COLUMN = 2


def script(run: Run) -> Script:
    yield from find_the_best_order(run)
    yield from compare_on_a_real_board(run)
    yield from see_how_the_trees_grow(run)
    run.idea = (
        "With b branches and depth d, minimax needs b^d leaves. With the best order, "
        "alpha-beta needs only about 2 × b^d/2 leaves. "
        "So in the same time it looks nearly twice as far."
    )


def has_no_cut_off(solved: SolvedTree) -> bool:
    return not solved.cut_offs


def find_the_best_order(run: Run) -> Script:
    whole = tree_for(run, TREE, has_no_cut_off)
    tree = whole.tree
    order = [list(children) for children in tree.children]  # the student changes this
    diagram = TreeDiagram(replace(tree, children=order, given_names=tree.names))
    run.diagram = diagram
    run.idea = "The order from left to right is the *move *order."
    run.begin_step()
    while True:
        solved = SolvedTree(diagram.tree)
        diagram.cut = {leaf for leaf in tree.leaves if leaf not in solved.turned}
        diagram.labels = range_labels(tree, solved.turned)
        needed = f"{len(solved.turned)} of {len(tree.leaves)} leaves"
        if len(solved.turned) == tree.best_case:
            break
        text = "A later node stops as soon as it shows a low leaf."
        run.note = Note(text, f"This order needs {needed}")
        task = f"Click any node to put it first, until {tree.best_case} leaves are enough."
        leaves = [leaf for node in order[ROOT] for leaf in order[node]]
        targets = [Target(Act.NODE, node) for node in [*order[ROOT], *leaves]]
        entry = yield Prompt(task, [*targets, SHOW_ME])
        node = entry.number if entry.act is Act.NODE else next_to_move(whole, order)
        siblings = order[whole.parent[node]]
        siblings.remove(node)
        siblings.insert(0, node)
        diagram.lit = node

    run.note = None
    run.idea = f"Now {needed} are enough. The root is {diagram.labels[ROOT]} in any order."
    options = [
        Option(
            "Each side's best move first",
            "High values first for O, and low values first for X.",
            is_right=True,
        ),
        Option("The highest values first", "That is good for O. But X's nodes stop at a low leaf."),
        Option("The lowest values first", "That is good for X. But the root needs a high α early."),
    ]
    yield from run.ask("Which order saves the most?", run.shuffled(options))


def next_to_move(whole: SolvedTree, order: list[list[int]]) -> int:
    """A best child that is not yet first. The first node's leaves are needed in any order."""
    for node in [ROOT, *order[ROOT][1:]]:
        best = whole.best(node)[0]
        if order[node][0] != best:
            return best
    raise AssertionError("this is the best order already")


def compare_on_a_real_board(run: Run) -> Script:
    board = Board().play(run.work.seed % 9 + 1)
    runs = equal_budget(board.position, SearchSettings(nodes=BUDGET), Monitor())
    rows = [[str(depth), "", ""] for depth in range(1, max(GUESSES) + 1)]
    diagram = TableDiagram(["Depth", "No pruning", "Pruning"], rows, board)
    run.diagram = diagram
    write_rounds(rows, NO_PRUNING_COLUMN, runs.minimax)
    run.idea = (
        f"In a real game, O has time for {BUDGET:,} nodes in all. It looks to depth 1, then to "
        "depth 2, and so on."
    )
    run.begin_step()
    task = "Guess: which depth does O finish with pruning?"
    targets = [Target(Act.OPTION, place) for place in range(len(GUESSES))]
    entry = yield Prompt(task, [*targets, SHOW_ME], [str(depth) for depth in GUESSES])

    write_rounds(rows, PRUNING_COLUMN, runs.pruned)
    plain = runs.minimax.result
    pruned = runs.pruned.rounds[plain.depth - 1]
    depth = runs.pruned.result.depth
    text = f"O finishes depth {depth} with pruning, and depth {plain.depth} without."
    was_guessed = entry.act is Act.OPTION and GUESSES[entry.number] == depth
    run.note = Note(text, tone=Tone.RIGHT if was_guessed else Tone.PLAIN)
    run.idea = f"At depth {plain.depth}, pruning needs {pruned.nodes} nodes of {plain.nodes}."
    diagram.lit_cells = [(plain.depth - 1, NO_PRUNING_COLUMN), (plain.depth - 1, PRUNING_COLUMN)]
    moves = f"O picked square {plain.move} without pruning, and square {pruned.move} with it."
    options = [
        Option("Yes", "Pruning skips only what cannot matter. Think of lesson 4."),
        Option("No", moves, is_right=True),
    ]
    yield from run.ask(f"At depth {plain.depth}, can pruning change O's move?", options)


def write_rounds(rows: list[list[str]], column: int, search: SearchRun) -> None:
    for row, result in zip(rows, search.rounds, strict=False):
        row[column] = counted(result.nodes, "node")
    rows[len(search.rounds)][column] = "no time"


class BestOrder:
    """A game in which every node has the same number of moves, and none beats the first."""

    def moves(self, state: int) -> Sequence[int]:
        return range(1, BRANCHES + 1)

    def play(self, state: int, move: int) -> int:
        return state

    def score(self, state: int) -> float:
        return 0


@cache
def leaves_scored(depth: int, pruning: bool) -> int:
    return Search(BestOrder(), depth, pruning=pruning).run(0, maximizing=True).leaves


def see_how_the_trees_grow(run: Run) -> Script:
    rows = []
    for depth in DEPTHS:
        row = [str(depth), "", ""]
        if depth <= DEEPEST_WITHOUT_PRUNING:
            row[NO_PRUNING_COLUMN] = leaves_words(depth, pruning=False)
            row[PRUNING_COLUMN] = leaves_words(depth, pruning=True)
        rows.append(row)
    diagram = TableDiagram(["Depth", "No pruning", "Pruning, in the best order"], rows)
    run.diagram = diagram
    run.idea = (
        f"Your tree had {BRANCHES} branches at each node, and depth 2. "
        f"Without pruning, 2 more moves need {BRANCHES**2} times as many leaves."
    )
    smaller = leaves_scored(DEEPEST_WITHOUT_PRUNING - 2, pruning=True)
    larger = leaves_scored(DEEPEST_WITHOUT_PRUNING, pruning=True)
    advice = f"Divide {larger} by {smaller}."
    options = [
        Option("2 times", f"Two more moves cost more than that. {advice}"),
        Option(f"{BRANCHES} times", "The tree grew much more slowly.", is_right=True),
        Option(f"{BRANCHES**2} times", f"Pruning saves more and more as the tree grows. {advice}"),
    ]
    yield from run.ask("With pruning, about how many times as many?", options)
    yield from ask_how_far(run, diagram)


def leaves_words(depth: int, pruning: bool) -> str:
    return counted(leaves_scored(depth, pruning), "leaf", "leaves")


def ask_how_far(run: Run, diagram: TableDiagram) -> Script:
    budget = leaves_scored(DEEPEST_WITHOUT_PRUNING, pruning=False)
    reached = max(depth for depth in DEPTHS if leaves_scored(depth, pruning=True) <= budget)
    diagram.lit_cells = [(DEPTHS.index(DEEPEST_WITHOUT_PRUNING), NO_PRUNING_COLUMN)]
    run.idea = f"O has time for {budget} leaves. Without pruning, it reaches depth "
    run.idea += f"{DEEPEST_WITHOUT_PRUNING}."
    options = []
    for depth in DEPTHS[DEPTHS.index(DEEPEST_WITHOUT_PRUNING) :]:
        needs = f"Depth {depth} needs {leaves_words(depth, pruning=True)}"
        if depth == reached:
            options.append(Option(str(depth), f"{needs}.", is_right=True))
        elif depth < reached:
            options.append(Option(str(depth), f"{needs}, so there is time to go deeper."))
        else:
            options.append(Option(str(depth), f"{needs}, which is more than {budget}."))
    yield from run.ask("Which of these does it reach with pruning?", options)
    for row, depth in zip(diagram.rows, DEPTHS, strict=True):
        row[PRUNING_COLUMN] = leaves_words(depth, pruning=True)
        if depth > DEEPEST_WITHOUT_PRUNING:
            row[NO_PRUNING_COLUMN] = "no time"
    diagram.lit_cells = [*diagram.lit_cells, (DEPTHS.index(reached), PRUNING_COLUMN)]


LESSON = Lesson(id="Order matters", title="Order matters", script=script, mistakes_allowed=1)
