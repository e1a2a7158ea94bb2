"""The evaluator, and what a shallow search misses."""

from ai.engine import SearchSettings, search
from ai.evaluators.rules import Rules
from ai.grid import lines_of
from ai.line_game import LineGame
from game.board import CLASSIC, Board, Player
from game.learn.diagrams import TableDiagram, TreeDiagram
from game.learn.four_rules import LineCounts, count_lines, table_rows
from game.learn.lesson import Lesson, Option, Run, Script
from game.learn.lessons.board_trees import tree_of_boards
from game.learn.lessons.new_numbers import board_for
from game.learn.solved import ROOT, SolvedTree
from game.words import counted, number

RULES = Rules()
WEIGHTS = RULES.weights
# The score favours O, but X can win at once.
FLATTERING_BOARDS = ("OO./.OX/..X", "XX./OO./O..", ".../.OX/OOX", ".O./X.X/.OO", ".O./.OO/XX.")
# Depth 1 misses the block.
THREATENED_BOARDS = ("X.X/O../...", "XO./.../X..", ".../..O/X.X", "..X/.../.OX")
SIDES = (Player.O, Player.X)

Line = tuple[int, ...]  # three squares
LINE_NAMES = dict(
    zip(
        lines_of(CLASSIC),
        (
            *("top row", "middle row", "bottom row"),
            *("left column", "middle column", "right column"),
            *("diagonal", "diagonal"),
        ),
        strict=True,
    )
)


def score(board: Board) -> float:
    return LineGame(CLASSIC, RULES).score(board.position.state)


def marks_in(board: Board, line: Line) -> list[Player]:
    marks = [board.mark(square) for square in line]
    return [mark for mark in marks if mark]


def owner_of(board: Board, line: Line) -> Player | None:
    sides = set(marks_in(board, line))
    return sides.pop() if len(sides) == 1 else None


def script(run: Run) -> Script:
    board = board_for(run, FLATTERING_BOARDS)
    run.idea = (
        "Most trees are too big to finish. So O stops early, and guesses a score. "
        "A row, column or diagonal belongs to a side if only that side has marks in it."
    )
    yield from ask_about_three_lines(run, board)
    yield from add_up_points(run, board)

    board = board_for(run, THREATENED_BOARDS)
    run.idea = "How many moves O looks ahead is its *depth. At depth 1, O scores each of its moves."
    yield from pick_at_depth_one(run, board)
    run.idea = (
        "At depth 2, O also looks at X's replies. The best one is shown. "
        f"A win must outweigh any guess, so X's win scores −{RULES.win} or less."
    )
    yield from pick_at_depth_two(run, board)
    run.idea = "If O stops before the end, a score is only a guess. Deeper is safer, but slower."


def ask_about_three_lines(run: Run, board: Board) -> Script:
    examples: dict[Player | None, Line] = {}  # one for O, one for X, and one that both are in
    for line in lines_of(CLASSIC):
        if marks_in(board, line):
            examples.setdefault(owner_of(board, line), line)
    for owner, line in examples.items():
        run.diagram = TableDiagram(headings=[], rows=[], board=board, lit_squares=line)
        name = LINE_NAMES[line]
        options = []
        for side in SIDES:
            if side is owner:
                reply = f"Only {side} has marks in the {name}."
                options.append(Option(side.value, reply, is_right=True))
            elif owner is None:
                reply = f"{side} has a mark in it, but can never finish it. {side.other} is there."
                options.append(Option(side.value, reply))
            else:
                options.append(Option(side.value, f"{side} has no mark in it."))
        if owner is None:
            reply = f"Both sides have marks in the {name}."
            options.append(Option("Neither", reply, is_right=True))
        else:
            options.append(
                Option("Neither", "One mark is enough, if the other side has none there.")
            )
        yield from run.ask(f"Who does the {name} belong to?", options)


def add_up_points(run: Run, board: Board) -> Script:
    rows = str(board).split("/")
    *counts, points = table_rows(rows)
    name, _, points_of_x = points
    run.diagram = TableDiagram(["", "O", "X"], [*counts, [name, "", points_of_x]], board)
    run.idea = (
        f"A line with 1 mark earns {WEIGHTS.begun} point. A line with 2 marks is a *threat. "
        f"One threat earns {WEIGHTS.one_threat}. Two or more earn {WEIGHTS.two_threats} in total."
    )
    yield from run.ask("Add up O's points.", options_for_points(count_lines(rows, Player.O)))

    run.diagram.rows = [*counts, points, ["Score: O − X", number(score(board))]]
    run.idea = (
        f"A rule for such a guess is an *evaluator. Its score, {number(score(board))}, looks good "
        "for O. But here X moves next, and can win!"
    )
    yield from run.pause()


def options_for_points(counts: LineCounts) -> list[Option]:
    """O has at least one threat."""
    begun = counts.with_one_mark * WEIGHTS.begun
    threats = counted(counts.threats, "threat")
    wrong_replies = {
        begun: f"That leaves out O's {threats}.",
        begun + WEIGHTS.one_threat: f"{WEIGHTS.one_threat} is for one threat, but O has {threats}.",
        begun + WEIGHTS.two_threats: f"{WEIGHTS.two_threats} is for two threats, but O has one.",
        begun + 2 * WEIGHTS.one_threat: "No side gets points for each threat, one by one.",
    }
    options = []
    for points, reply in wrong_replies.items():
        if points == counts.points:
            lines = counted(counts.with_one_mark, "line")
            reply = f"O gets {points - begun} for {threats}, and {begun} for {lines} with 1 mark."
        options.append(Option(number(points), reply, is_right=points == counts.points))
    return options


def show_moves(run: Run, board: Board, depth: int) -> tuple[TreeDiagram, SolvedTree]:
    moves = {board: board.moves}
    if depth == 2:
        for move in board.moves:
            after = board.play(move)
            reply = search(after.position, SearchSettings(depth=1)).principal_variation[0]
            moves[after] = (reply,)
    diagram = tree_of_boards(board, moves, score)
    solved = SolvedTree(diagram.tree, pruning=False)
    for node, value in solved.values.items():
        if node != ROOT:
            diagram.labels[node] = number(value)
    diagram.lit = ROOT
    run.diagram = diagram
    return diagram, solved


def show_choice(diagram: TreeDiagram, solved: SolvedTree) -> None:
    diagram.labels[ROOT] = number(solved.values[ROOT])
    diagram.picked.update(solved.best(ROOT))


def pick_at_depth_one(run: Run, board: Board) -> Script:
    diagram, solved = show_moves(run, board, depth=1)
    options = []
    for child in solved.children(ROOT):
        value = number(solved.values[child])
        if child in solved.best(ROOT):
            reply = "That is the highest score. But the reply was not looked at, and X now wins."
            options.append(Option(child, reply, is_right=True))
        elif not diagram.boards[child].winning_squares(Player.X):
            reply = "That blocks X, as a person would. But at depth 1, O only compares the scores."
            options.append(Option(child, reply))
        else:
            options.append(Option(child, f"That scores {value}, and O has a higher score to pick."))
    yield from run.ask("Click the move that O picks by these scores.", options)
    show_choice(diagram, solved)
    yield from run.pause()


def pick_at_depth_two(run: Run, board: Board) -> Script:
    diagram, solved = show_moves(run, board, depth=2)
    options = []
    for child in solved.children(ROOT):
        value = number(solved.values[child])
        if child in solved.best(ROOT):
            reply = f"{value} is the highest. It is the move that blocks X."
            options.append(Option(child, reply, is_right=True))
        else:
            options.append(Option(child, f"After that move X wins, so it is worth {value}."))
    yield from run.ask("Click O's move now, just under the top board.", options)
    show_choice(diagram, solved)


LESSON = Lesson(
    id="Too far to see: guess", title="Too far to see: guess", script=script, mistakes_allowed=1
)
