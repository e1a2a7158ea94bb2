"""What became of each of O's possible moves in its search, and why, in two short sentences."""

from math import inf
from typing import NamedTuple

from ai.recording.subtrees import Subtree
from game.overlay.comparison import Algorithm, Comparison
from game.overlay.figures import moves_ahead
from game.words import counted

TREE_LEGEND = "Each bar is a reply of yours. A longer bar has more boards (nodes) after it."
BOARD_LEGEND = "The more blue on a square, the more boards (nodes) O checked for that move."
NOTHING = Subtree(0, {})


class Branch(NamedTuple):
    square: int  # O's move
    whole: Subtree  # what minimax enters under it
    searched: Subtree  # and what pruning enters; its value is exact unless it was ruled out
    alpha: float  # the value of O's best move before this one
    reply: int  # the one that ruled the move out, or 0

    @property
    def cut_off(self) -> bool:
        return len(self.searched.children) < len(self.whole.children)

    @property
    def saved(self) -> int:
        return self.whole.nodes - self.searched.nodes


def branches_of(whole: Subtree, searched: Subtree) -> dict[int, Branch]:
    """By square, in the order tried. After those come the moves that the speed-ups left out."""
    branches = {}
    alpha = -inf
    for square, tried in searched.children.items():
        reply = 0
        if tried.value <= alpha and tried.children:
            reply = list(tried.children)[-1]  # X stops at the first that is worth α or less
        branches[square] = Branch(square, whole.children[square], tried, alpha, reply)
        alpha = max(alpha, tried.value)
    for square, move in whole.children.items():
        branches.setdefault(square, Branch(square, move, NOTHING, alpha, 0))
    return branches


def clearest(branches: dict[int, Branch]) -> Branch:
    """The clearest of the large cut-offs, or with none the branch that saved most."""
    tried = [branch for branch in branches.values() if branch.searched.nodes]
    if not tried:  # a student's search may choose a move without a look
        return next(iter(branches.values()))
    cut = [branch for branch in tried if branch.cut_off]
    if not cut:
        return max(tried, key=lambda branch: (branch.saved, branch.searched.value))
    largest = max(branch.saved for branch in cut)
    large = [branch for branch in cut if 2 * branch.saved >= largest]

    def clearness(branch: Branch) -> tuple[float, bool, int, int]:
        """Clearest is one early reply that is worse than O's final choice, and not only equal."""
        is_worse = branch.searched.value < branch.alpha
        return branch.alpha, is_worse, -len(branch.searched.children), branch.saved

    return max(large, key=clearness)


def legend(comparison: Comparison, is_tree: bool) -> str:
    verb = "was looking" if comparison.was_hurried else "looks"
    start = f"O {verb} {moves_ahead(comparison.depth, comparison.free)}."
    if comparison.own_search:
        start = f"O is asked to look {moves_ahead(comparison.depth, comparison.free)}."
    if comparison.depth == 1:
        return f"{start} It scores one board (a node) for each possible move."
    return f"{start} {TREE_LEGEND if is_tree else BOARD_LEGEND}"


def explain_branch(comparison: Comparison, branch: Branch, algorithm: Algorithm) -> str:
    """For the tree of that algorithm. The branch is that of O's search with pruning on."""
    square = branch.square
    nodes = branch.whole.nodes
    checked = branch.searched.nodes
    saving = f"{counted(checked, 'node')} instead of {nodes:,}"
    if algorithm is Algorithm.WITH_SPEEDUPS and not checked:
        return f"The speed-ups showed that square {square} need not be tried."
    if not branch.whole.children:
        is_over = comparison.decision.board.play(square).over
        ending = "game is over" if is_over else "search looks no further"
        return f"After square {square} the {ending}, so there is no reply to check."
    if algorithm is Algorithm.MINIMAX:
        way = "With pruning"
        if Algorithm.WITH_SPEEDUPS in comparison.algorithms:
            way += " and speed-ups"
        return (
            f"All {nodes:,} nodes under square {square} were checked. {way}, O needs {checked:,}."
        )
    if algorithm is Algorithm.WITH_SPEEDUPS:
        if not branch.saved:
            return f"O checked all {nodes:,} nodes under square {square}."
        return f"For square {square}, O checked {saving}. Pruning and speed-ups saved the rest."

    second = "So O checked every reply."
    if branch.reply:
        outcome = _why_ruled_out(comparison, branch)
        first = f"If O takes square {square}, your reply on {branch.reply} {outcome}."
        second = "No other reply was left to skip."
    else:
        rank = "was tried first" if branch.alpha == -inf else "was O's best so far"
        first = f"Square {square} {rank}{_worth(comparison, branch.searched.value)}."
    if branch.cut_off:
        second = f"So O skipped your remaining replies: {saving}."
    elif branch.saved:
        second = f"O skipped only later moves: {saving}."
    return f"{first} {second}"


def explain_own_search(comparison: Comparison, square: int, algorithm: Algorithm) -> str:
    """We see which nodes a student's search asks about, but not its values or its reasons."""
    assert comparison.whole and comparison.own_search
    tree = comparison.reports[algorithm].tree or NOTHING
    asked = counted(tree.children.get(square, NOTHING).nodes, "node")
    whole = comparison.whole.children[square].nodes
    name = comparison.own_search.name
    return f"For square {square}, {name} asked about {asked}. The whole branch has {whole:,}."


def _why_ruled_out(comparison: Comparison, branch: Branch) -> str:
    """The reply is worth `value` or less to O, and that is no more than α."""
    value = branch.searched.value
    alpha = branch.alpha
    is_win = comparison.settings.evaluator.is_win
    if is_win(value) and value > 0:
        return "allows O no quicker win than it has already"
    if is_win(alpha) and alpha < 0:
        return "also forces a win, at least as quickly"
    if is_win(value):
        after = comparison.decision.board.play(branch.square).play(branch.reply)
        return "wins the game" if after.winner else "forces a win"
    if comparison.depth >= comparison.free:
        if alpha == 0:
            return "allows at most the draw that O has already"
        return "gets at least a draw; O could win elsewhere"
    if is_win(alpha):
        return "leaves no win in sight; O has one already"
    return "makes it no better than O's best so far"


def _worth(comparison: Comparison, value: float) -> str:
    """Of a move whose value is exact. Empty if that value is only the evaluator's guess."""
    if comparison.settings.evaluator.is_win(value):
        return ": O can force a win" if value > 0 else ": you can force a win"
    if comparison.depth >= comparison.free:
        return ": it leads to a draw"
    return ""


def explain_trying(comparison: Comparison, square: int, algorithm: Algorithm) -> str:
    """While the search is at that move."""
    if comparison.own_search:
        return f"{comparison.own_search.name} is trying square {square}."
    trying = f"O is trying square {square}"
    if algorithm is not Algorithm.MINIMAX:
        return f"{trying}. It drops the move as soon as one reply rules it out."
    text = f"{trying}, and every board under it."
    pruned = comparison.finished(Algorithm.ALPHA_BETA)
    if pruned and comparison.reports[algorithm].seconds > pruned.seconds:
        text += " With pruning it would have finished by now."
    return text
