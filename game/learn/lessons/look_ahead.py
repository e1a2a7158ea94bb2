"""Minimax, on real boards."""

from ai.engine import SearchSettings, search
from ai.evaluators.outcome import Outcome
from game.board import Board, Player
from game.learn.diagrams import RowLabel, RowLabels, TreeDiagram
from game.learn.lesson import Lesson, Option, Run, Script
from game.learn.lessons.board_trees import tree_of_boards
from game.learn.lessons.new_numbers import board_for
from game.learn.solved import ROOT, SolvedTree
from game.words import number

# On each, O has one move after which every game is drawn. After two others O could win, but X
# wins first. So a student who looks for O's best ending picks a wrong move.
BOARDS = ("OX./XXO/...", ".O./XX./OX.", "XO./.XX/..O", ".XO/.O./X.X", "..X/.X./OXO", "X.X/X.O/O..")
O_WINS = 1
DRAW = 0
X_WINS = -1
ENDINGS = {O_WINS: "O wins: 1", DRAW: "Draw: 0", X_WINS: "X wins: −1"}
# For each true ending, the reply to each answer.
REPLIES = {
    O_WINS: {
        O_WINS: "It was O's turn, and O could finish a line.",
        DRAW: "The game is not over. Try an O in each empty square.",
        X_WINS: "X has no line yet, and O moves first.",
    },
    DRAW: {
        O_WINS: "Try an O in each empty square. Neither gives three in a line.",
        DRAW: "Nobody could finish a line.",
        X_WINS: "Try an X in each empty square. Neither gives three in a line.",
    },
    X_WINS: {
        O_WINS: "The game is already over, so O gets no more moves.",
        DRAW: "Somebody already has three in a line.",
        X_WINS: "X had three in a line.",
    },
}
WHO_MOVES = RowLabels(RowLabel("O moves"), RowLabel("X replies"))
WHO_PICKS = RowLabels(RowLabel("O picks", "highest"), RowLabel("X picks", "lowest"))


def ending_of(board: Board) -> int:
    """With the best play."""
    if board.winner is Player.X:
        return X_WINS
    return int(search(board.position, SearchSettings(evaluator=Outcome())).value)


def tree_to_show(board: Board) -> TreeDiagram:
    """O's safe move, and the two that could win. All four moves would not fit."""
    moves: dict[Board, list[int]] = {board: []}
    for move in board.moves:
        after = board.play(move)
        endings = {ending_of(after.play(reply)) for reply in after.moves}
        if O_WINS in endings or endings == {DRAW}:
            moves[board].append(move)
            moves[after] = list(after.moves)
    return tree_of_boards(board, moves, ending_of)


def script(run: Run) -> Script:
    diagram = tree_to_show(board_for(run, BOARDS))
    diagram.rows = WHO_MOVES
    run.diagram = diagram
    solved = SolvedTree(diagram.tree, pruning=False)

    run.idea = (
        "It is O's turn on the top board. This *tree shows three of O's moves, and every reply "
        "by X. Each step down is a *branch."
    )
    yield from score_three_endings(run, diagram, solved)

    diagram.rows = WHO_PICKS
    for leaf in diagram.tree.leaves:
        diagram.labels[leaf] = number(solved.values[leaf])
    run.idea = "X wants the lowest score, so X is called *MIN."
    yield from pick_for_x(run, diagram, solved)

    run.idea = "O wants the highest value, so O is called *MAX. But X picks after O."
    yield from pick_for_o(run, diagram, solved)
    run.idea = (
        "Work from the bottom up. MIN takes the lowest value, and MAX takes the highest. "
        "That is *minimax. It is how the computer plays O."
    )


def is_easy_to_score(board: Board, ending: int) -> bool:
    """The replies speak only of lines that are complete, or that lack one mark."""
    if ending == X_WINS:
        return board.winner is Player.X
    return ending == O_WINS or not board.winning_squares(Player.X)


def score_three_endings(run: Run, diagram: TreeDiagram, solved: SolvedTree) -> Script:
    examples: dict[int, int] = {}  # a leaf for each ending
    for leaf in diagram.tree.leaves:
        ending = int(solved.values[leaf])
        if is_easy_to_score(diagram.boards[leaf], ending):
            examples.setdefault(ending, leaf)
    for ending, leaf in examples.items():
        diagram.lit = leaf
        options = [
            Option(label, REPLIES[ending][answer], is_right=answer == ending)
            for answer, label in ENDINGS.items()
        ]
        yield from run.ask(
            "How does the game in the green frame end? O moves next, unless it is over.", options
        )
        diagram.labels[leaf] = number(ending)


def pick_for_x(run: Run, diagram: TreeDiagram, solved: SolvedTree) -> Script:
    node = next(child for child in solved.children(ROOT) if solved.values[child] == X_WINS)
    diagram.lit = node
    replies = {
        O_WINS: "That is O's best ending. But X picks here, and X wants the lowest.",
        DRAW: "A draw is not X's best. X has a lower score to pick.",
        X_WINS: "X took the −1, along the thick branch. So −1 is the *value of the board above.",
    }
    options = []
    for child in solved.children(node):
        ending = int(solved.values[child])
        options.append(Option(child, replies[ending], is_right=ending == X_WINS))
    yield from run.ask("Click the board that X picks, below the green frame.", options)
    show_value(diagram, solved, node)


def pick_for_o(run: Run, diagram: TreeDiagram, solved: SolvedTree) -> Script:
    diagram.lit = ROOT
    options = []
    for child in solved.children(ROOT):
        if solved.values[child] == DRAW:
            reply = "This move is worth 0. After the other two, X would take a −1."
            options.append(Option(child, reply, is_right=True))
        else:
            reply = "There is a 1 below that board. But X picks there, and takes the −1."
            options.append(Option(child, reply))
    yield from run.ask("Click O's best move, just under the top board.", options)
    for node in [*solved.children(ROOT), ROOT]:
        show_value(diagram, solved, node)


def show_value(diagram: TreeDiagram, solved: SolvedTree, node: int) -> None:
    diagram.labels[node] = number(solved.values[node])
    diagram.picked.update(solved.best(node))


LESSON = Lesson(id="Look ahead", title="Look ahead", script=script, mistakes_allowed=1)
