"""Whether a student's search prunes, by the nodes that we see it enter and by its own count."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from ai.evaluators.outcome import Outcome
from ai.evaluators.rules import Rules
from ai.line_game import LineGame
from ai.recording.subtrees import SubtreeSizes
from ai.search import Search
from game.board import CLASSIC, Board, Player
from game.marking.answers import Answer, is_quiet, textbook_search, unfinished_boards
from game.marking.calling.boards import mirror_images, text_of
from game.marking.calling.watcher import SeenSearch

WATCHED_BOARDS = {6: 8, 7: 4}  # how many, by their free squares

_GAME = LineGame(CLASSIC, Outcome())
_GAME_WITH_QUICK_WINS = LineGame(CLASSIC, Rules())
_TREE_SIZES = SubtreeSizes(_GAME)

Searches = Mapping[Board, SeenSearch]


class AlphaBeta(NamedTuple):
    """One of the ways in which alpha-beta is commonly written."""

    strict: bool = False  # it cuts only when α > β
    starts_afresh: bool = False  # each first move is searched from (−∞, +∞)
    prefers_quick_wins: bool = False

    def nodes(self, board: Board, order: Sequence[int] = ()) -> int:
        if self.starts_afresh:
            below = self._replace(starts_afresh=False)
            return 1 + sum(below.nodes(board.play(square), order) for square in board.moves)
        game = _OrderedGame(_GAME_WITH_QUICK_WINS if self.prefers_quick_wins else _GAME, order)
        search = Search(game, len(board.free), strict=self.strict)
        return search.run(board.position.state, board.to_move is Player.O).nodes


class _OrderedGame:
    """It tries these squares first, and the others in reading order."""

    def __init__(self, game: LineGame, first: Sequence[int]) -> None:
        self.game = game
        self.order = [*first, *CLASSIC.squares]
        self.play = game.play
        self.score = game.score

    def moves(self, state: int) -> list[int]:
        return sorted(self.game.moves(state), key=self.order.index)


def minimax_nodes(board: Board) -> int:
    return _TREE_SIZES.of(board.position.state, len(board.free))


SEARCHES: dict[str, Callable[[Board], int]] = {  # by their names in the JSON
    "alpha-beta": lambda board: textbook_search(board).nodes,
    "minimax": minimax_nodes,
    "strict": AlphaBeta(strict=True).nodes,
}


def matching_search(answers: Sequence[Answer]) -> str | None:
    """The search whose node counts the program itself gave on every board."""
    for name, nodes in SEARCHES.items():
        if all(answer.response.nodes == nodes(answer.board) for answer in answers):
            return name
    return None


@cache
def watched_boards(sides: str) -> list[Board]:
    boards = []
    for free, count in WATCHED_BOARDS.items():
        quiet = [b for b in unfinished_boards() if len(b.free) == free and is_quiet(b)]
        boards += quiet[:: len(quiet) // count][:count]
    return [board for board in boards if board.to_move in sides]


class Pruning(NamedTuple):
    """What was not seen is None."""

    share: float | None = None  # of the nodes of plain minimax
    prunes: bool | None = None


def pruning_of(searches: Searches, has_filled_a_table: bool) -> Pruning:
    """Few calls prove nothing, because a cache saves calls too. Only a skipped position does."""
    if not searches or not all(each.nodes for each in searches.values()):
        return Pruning()
    share = round(_share(searches, (each.nodes for each in searches.values())), 2)
    if not all(each.is_complete for each in searches.values()):
        return Pruning(share)
    if all(_positions_below(board) <= _entered(seen) for board, seen in searches.items()):
        return Pruning(share, prunes=False)
    # A position that it skips may be one that it had searched while it loaded.
    if not has_filled_a_table and any(map(_has_a_cut_off, searches.values())):
        return Pruning(share, prunes=True)
    return Pruning(share)


def _share(searches: Searches, nodes: Iterable[int]) -> float:
    return sum(nodes) / sum(map(minimax_nodes, searches))


@cache
def _key(position: str) -> str:
    """The same for all mirror images, since a cache may know one by another."""
    return min(mirror_images(position))


def _entered(seen: SeenSearch) -> set[str]:
    return {_key(position) for step in seen.steps for position in step}


@cache
def _choices_after() -> dict[str, list[Board]]:
    """For each position, its children in which there is still a choice of moves."""
    return {
        text_of(board): [child for child in map(board.play, board.moves) if len(child.moves) > 1]
        for board in unfinished_boards()
    }


@cache
def _positions_below(board: Board) -> frozenset[str]:
    children = _choices_after()[text_of(board)]
    keys = frozenset(_key(text_of(child)) for child in children)
    return keys.union(*map(_positions_below, children))


def _has_a_cut_off(seen: SeenSearch) -> bool:
    """Whether it tried some moves in a position, and never looked at another."""
    entered = _entered(seen)
    for parent, _ in seen.steps:
        for child in _choices_after().get(parent, []):
            if _key(text_of(child)) not in entered:
                return True
    return False


def _order_of(board: Board, seen: SeenSearch) -> list[int]:
    """The order in which it tried its first moves."""
    squares = {text_of(board.play(square)): square for square in board.moves}
    return [squares[child] for child in seen.children(text_of(board)) if child in squares]


def alpha_beta_share(searches: Searches) -> float:
    """That of the textbook's search, if it tries the squares in the program's order."""
    nodes = [AlphaBeta().nodes(board, _order_of(board, seen)) for board, seen in searches.items()]
    return _share(searches, nodes)


def same_alpha_beta(searches: Searches) -> AlphaBeta | None:
    """The one that enters exactly as many nodes as the program, on every board that we watched."""
    for choices in product((False, True), repeat=len(AlphaBeta._fields)):
        kind = AlphaBeta(*choices)
        differences = set()
        for board, seen in searches.items():
            differences.add(kind.nodes(board, _order_of(board, seen)) - seen.nodes)
            if differences not in ({0}, {1}):  # its root may be no recursive call
                break
        else:
            return kind
    return None
