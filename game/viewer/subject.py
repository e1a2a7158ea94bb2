"""What a replay is about, a board or a typed tree, and how to speak of its parts."""

from math import inf, isinf

from ai.engine import SearchSettings, new_search
from ai.evaluators.from_file import FromFile
from ai.grid import Position
from ai.line_game import LineGame
from ai.monitor import Monitor
from ai.recording.savings import count_saved
from ai.recording.subtrees import LineGameSizes
from ai.recording.trace import Recording, record
from ai.result import Bound
from game.board import CLASSIC, Board
from game.trees.tree import Tree
from game.words import BOUND_SIGNS, bounded, number, side_name, value_phrase

CLASSIC_NODES = 600_000  # more than any 3×3 search enters
LARGE_BOARD_NODES = 150_000
MOST_POSITIONS_COUNTED = 6_000  # for the nodes saved; more than 3×3 has


class BoardSubject:
    def __init__(self, position: Position, settings: SearchSettings) -> None:
        self.shape = position.shape
        self.game = LineGame(position.shape, settings.evaluator)
        self.sees_the_end = settings.depth_for(position) >= position.free

    def side(self, maximizing: bool) -> str:
        return "O" if maximizing else "X"

    def name(self, state: int, move: int) -> str:
        """The node that `move` led to; move 0 is the root."""
        return f"square {move}" if move else "the position"

    def phrase(self, value: float) -> str:
        """A value in a sentence."""
        return value_phrase(value, self.game.evaluator)

    def outcome(self, value: float) -> str:
        """How the game ends, if the value tells. It is empty for the evaluator's guess."""
        if self.game.evaluator.is_win(value) and not isinf(value):
            return f"{self.side(value > 0)} wins"
        return "draw" if value == 0 and self.sees_the_end else ""

    def label(self, value: float, bound: Bound = Bound.EXACT) -> str:
        """There is room for two decimals. The sentence has the rest."""
        evaluator = self.game.evaluator
        if isinstance(evaluator, FromFile) and evaluator.is_win(value) and not isinf(value):
            # Such a win is worth a million or more, which the file's author never wrote.
            squares_left = round(abs(value) - evaluator.win)
            return f"{BOUND_SIGNS[bound]}{self.side(value > 0)}+{squares_left}"
        return bounded(round(value, 2), bound)

    @property
    def key(self) -> str:
        """What the values mean."""
        evaluator = self.game.evaluator
        win = number(evaluator.win)
        if isinstance(evaluator, FromFile):
            text = "O+3 is a win for O with 3 squares left, and X+3 one for X."
            text += " A faster win leaves more squares, and counts for more."
        elif evaluator.prefers_quick_wins:
            text = f"{win} is a win for O, and −{win} a win for X."
            text += (
                " Each square left makes a win count 1 more, so both sides win as fast as they can."
            )
        else:
            text = f"{win} is a win for O, and −{win} a win for X."
        if self.sees_the_end:
            return f"0 is a draw. {text}"
        return f"{text} Other values are guesses: above 0 is good for O."

    def board(self, state: int) -> Board:
        return Board.of(Position(self.shape, state))


class TreeSubject:
    key = ""  # its values need no explaining

    def __init__(self, tree: Tree) -> None:
        self.game = tree
        self.widest_leaf = max(len(self.leaf_text(leaf)) for leaf in tree.leaves)
        self.longest_name = max(map(len, tree.names.values()))
        self.longest_inner_name = max(len(tree.names[n]) for n in tree.names if tree.children[n])

    def side(self, maximizing: bool) -> str:
        return side_name(maximizing)

    def name(self, state: int, move: int) -> str:
        return self.game.names[state]

    def phrase(self, value: float) -> str:
        return number(value)

    def outcome(self, value: float) -> str:
        return ""

    def label(self, value: float, bound: Bound = Bound.EXACT) -> str:
        return bounded(value, bound)

    def leaf_text(self, state: int) -> str:
        leaf = self.game.leaves[state]
        return leaf if isinstance(leaf, str) else number(leaf)


Subject = BoardSubject | TreeSubject


def record_position(position: Position, settings: SearchSettings, monitor: Monitor) -> Recording:
    """Searches are deterministic, so the same settings record the very search that was played."""
    search = new_search(position, settings)
    most_nodes = CLASSIC_NODES if position.shape == CLASSIC else LARGE_BOARD_NODES
    recording = record(search, position.state, position.maximizing, monitor, most_nodes)
    # An advisor that only reorders the root's moves is no speed-up.
    recording.advised = bool(settings.active_speedups)
    sizes = LineGameSizes(LineGame(position.shape, settings.evaluator), inf, monitor.pulse)
    sizes.most_known = MOST_POSITIONS_COUNTED
    recording.saved = count_saved(recording, sizes)
    return recording
