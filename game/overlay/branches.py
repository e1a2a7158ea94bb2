"""What became of each of O's possible moves in the search with pruning, and why, in words."""

from math import inf
from typing import NamedTuple

from ai.recording.subtrees import Subtree
from game.overlay.comparison import Comparison
from game.overlay.figures import moves_ahead
from game.words import counted

TREE_LEGEND = (
    "Under each of its moves hangs a bar for each of your replies, "
    "as long as the number of boards (nodes) that can follow."
)
BOARD_LEGEND = (
    "Each free square is a move for O, filled by the share of its boards (nodes) "
    "that had to be checked."
)


class Branch(NamedTuple):
    square: int  # O's move
    whole: Subtree  # what minimax enters under it
    searched: Subtree  # and what pruning enters; its value is exact unless it was ruled out
    rival: int  # O's best move before this one, or 0 for the first
    rival_value: float
    reply: int  # the one that ruled the move out, or 0

    @property
    def cut_off(self) -> bool:
        return len(self.searched.children) < len(self.whole.children)

    @property
    def saved(self) -> int:
        return self.whole.nodes - self.searched.nodes


def branches_of(comparison: Comparison) -> dict[int, Branch]:
    """By square, in the order tried."""
    branches = {}
    rival, alpha = 0, -inf
    for square, searched in comparison.searched.children.items():
        whole, reply = comparison.whole.children[square], 0
        if searched.value <= alpha and searched.children:
            reply = list(searched.children)[-1]  # X stops at the first that is worth α or less
        branches[square] = Branch(square, whole, searched, rival, alpha, reply)
        if searched.value > alpha:
            rival, alpha = square, searched.value
    return branches


def clearest(branches: dict[int, Branch]) -> Branch:
    """The clearest of the large cut-offs, or with none the branch that saved most."""
    cut = [branch for branch in branches.values() if branch.cut_off]
    if not cut:
        return max(branches.values(), key=lambda branch: (branch.saved, branch.searched.value))
    largest = max(branch.saved for branch in cut)
    large = [branch for branch in cut if 2 * branch.saved >= largest]

    def clearness(branch: Branch) -> tuple[float, bool, int, int]:
        """Clearest is one early reply that is worse than O's final choice, and not only equal."""
        is_worse = branch.searched.value < branch.rival_value
        return branch.rival_value, is_worse, -len(branch.searched.children), branch.saved

    return max(large, key=clearness)


def legend(comparison: Comparison, is_tree: bool) -> str:
    reach = moves_ahead(comparison.depth, comparison.free)
    start = f"O looks {reach}." if comparison.is_own_search else f"A demo search, {reach}."
    if comparison.depth == 1:
        return f"{start} It scores one board (a node) for each possible move."
    return f"{start} {TREE_LEGEND if is_tree else BOARD_LEGEND}"


def explain_branch(comparison: Comparison, branch: Branch, pruning: bool = True) -> str:
    """For the tree with that pruning."""
    square, nodes, checked = branch.square, branch.whole.nodes, branch.searched.nodes
    if not branch.whole.children:
        is_over = comparison.decision.board.play(square).over
        ending = "game is over" if is_over else "search looks no further"
        return f"After square {square} the {ending}, so there is no reply to check or skip."
    if not pruning:
        text = f"All {nodes:,} nodes under square {square} were checked."
        return f"{text} With pruning, {checked:,} of them give the same answer."
    saving = f"{counted(checked, 'node')} instead of {nodes:,}"
    deeper = f" Only later moves were skipped: {saving}." if branch.saved else ""
    if branch.reply:
        outcome = _why_ruled_out(comparison, branch)
        text = f"If O took square {square}, your reply on square {branch.reply} would {outcome}."
        if branch.cut_off:
            skipped = "So the search skipped your other replies (a\u00a0cut-off)"
            return f"{text} {skipped}, and checked {saving}."
        return f"{text} No other reply was left to skip.{deeper}"
    why = "It beat the moves tried before it" if branch.rival else "It was tried first"
    worth = f"If O took square {square}, {_worth(comparison, branch.searched.value)}."
    return f"{worth} {why}, so every reply had to be tried.{deeper}"


def _why_ruled_out(comparison: Comparison, branch: Branch) -> str:
    """The reply is worth `value` or less to O, and that is no more than the rival."""
    value, rival = branch.searched.value, f"square {branch.rival}"
    if branch.rival != comparison.decision.square:
        rival += " (the best so far)"
    is_win = comparison.pruned.settings.evaluator.is_win
    if is_win(value) and value > 0:
        return f"stop O winning any sooner than with {rival}"
    if is_win(branch.rival_value) and branch.rival_value < 0:
        return f"let you win at least as soon as if O took {rival}"
    if is_win(value):
        after = comparison.decision.board.play(branch.square).play(branch.reply)
        return "win you the game" if after.winner else "let you force a win"
    if comparison.depth >= comparison.free:
        rival_gives = "a draw" if branch.rival_value == 0 else "a win"
        return f"hold O to a draw at best, and {rival} gives O {rival_gives}"
    if is_win(branch.rival_value):
        return f"leave O no win in sight, and {rival} wins"
    return f"make it look no better to O than {rival}"


def _worth(comparison: Comparison, value: float) -> str:
    """Of a move whose value is exact."""
    if comparison.pruned.settings.evaluator.is_win(value):
        return "O could force a win" if value > 0 else "you could force a win"
    if comparison.depth >= comparison.free:
        return "best play would be a draw"
    return "O could only guess who would win"


def explain_trying(comparison: Comparison, square: int, pruning: bool, seconds: float) -> str:
    """While the search is at that move, so many seconds after its start."""
    trying = f"The search is trying square {square}"
    if pruning:
        return f"{trying}. It drops the move as soon as one reply rules it out."
    text = f"{trying}, and every board under it."
    if seconds > comparison.pruned.seconds:
        text += " With pruning it would have finished by now."
    return text
