"""Hints for X: the best squares, and a reason that can be seen on the board."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from ai.engine import SearchRun
from ai.grid import grid_of
from ai.monitor import Monitor
from ai.proofs.solver import SOLVER, Memory
from ai.speedups.symmetry import symmetry_of
from ai.thinking import think
from game.board import Board, Player
from game.coach.fixed_replies import FixedO, ReplySearch
from game.coach.results import GameResult, Proof, who_wins
from game.words import listed, moves_to_win

HINT_SECONDS = 2.7  # in all, which leaves time to start the job and to draw its answer
NOTE_SECONDS = 0.5
UNPROVEN = "?"
MOST_SQUARES_NAMED = 4


class Why(Enum):
    """What a square does. The strongest reason comes first."""

    WINS = "wins: it completes your line."
    BLOCKS = "blocks O's line."
    TWO_THREATS = "makes two threats, and O can block only one."
    FORCES_WIN = "forces a win in {moves} moves."
    BEATS_THIS_O = "beats this O in {moves} moves of yours, because O will go wrong."
    STOPS_FORK = "stops a fork: O could make two threats at {forks}."
    FORESTALLS_FORK = "stops a fork: O must answer your threat instead."
    HOLDS_DRAW = "holds the draw."
    HOLDS_OUT = "holds out longest."
    LOOKS_BEST = "looks best."


class Prospect(NamedTuple):
    """What X can expect from a square."""

    result: GameResult | None = None  # None if it was not proven in time
    moves: int | None = None  # that the winner needs, if that is known

    def __str__(self) -> str:
        if self.result is None:
            return UNPROVEN
        return f"{self.result} in {self.moves}" if self.moves else str(self.result)


@dataclass(frozen=True)
class Hint:
    squares: tuple[int, ...]
    why: Why
    text: str
    prospects: dict[int, Prospect]  # for every free square

    @property
    def wins(self) -> dict[int, int | None]:
        """The squares that it says will win, each with the moves that it promises."""
        prospects = self.prospects.items()
        return {square: each.moves for square, each in prospects if each.result is GameResult.WIN}


def find_hint(
    board: Board, opponent: FixedO | None, monitor: Monitor, promised: int | None = None
) -> Hint:
    """Best play's hint, unless best play has no win that is soon enough, and this O allows one.

    `promised` is how many moves are left of a win that an earlier hint has promised.
    """
    if opponent is None:
        return _best_play_hint(board, HINT_SECONDS / 2, monitor)
    deadline = monitor.now() + HINT_SECONDS
    hint = _best_play_hint(board, HINT_SECONDS / 3, monitor)
    if any(_keeps_promise(moves, promised) for moves in hint.wins.values()):
        return hint
    wins = ReplySearch(opponent, monitor).wins(board, deadline - monitor.now())
    soon_enough = {
        each: moves for each, moves in wins.moves.items() if _keeps_promise(moves, promised)
    }
    if not wins.moves and wins.is_complete:
        return replace(hint, text=f"No square beats this O. {hint.text}")
    if not soon_enough:
        return hint
    # A square that is safe against any O is the better advice.
    safe = {
        square: moves
        for square, moves in soon_enough.items()
        if hint.prospects[square].result is not GameResult.LOSS
    }
    choices = safe or soon_enough
    fewest = min(choices.values())
    squares = tuple(sorted(each for each, moves in choices.items() if moves == fewest))
    text = f"{_which(board, squares)} {Why.BEATS_THIS_O.value.format(moves=fewest)}"
    against_it = {each: Prospect(GameResult.WIN, moves) for each, moves in wins.moves.items()}
    return Hint(squares, Why.BEATS_THIS_O, text, hint.prospects | against_it)


def _keeps_promise(moves: int | None, promised: int | None) -> bool:
    if promised is None:
        return True
    return moves is not None and moves <= promised


def find_note(before: Board, board: Board, monitor: Monitor) -> str:
    """What to tell X after O's move from `before` to `board`, if that has left a proven win."""
    memory = Memory(monitor)
    proof = who_wins([board], memory, NOTE_SECONDS).get(board)
    if proof is None or proof.result is not GameResult.WIN:
        return ""
    earlier = who_wins([before], memory, NOTE_SECONDS).get(before)
    if earlier and earlier.result is not GameResult.LOSS:
        return "O has just made a mistake! You can force a win. Can you find it?"
    return "You can force a win from here. Can you find it?"


def _best_play_hint(board: Board, seconds: float, monitor: Monitor) -> Hint:
    """It takes so many seconds for the position, and as many again for its squares."""
    thought = think(board.position, replace(SOLVER, seconds=seconds, book=True), monitor)
    chosen = thought.result.principal_variation[0]
    value = int(thought.result.value) if thought.proven else None
    prospects = _prospects(board, seconds, monitor)
    best = [chosen]
    if value is not None:
        prospects[chosen] = _prospect(Proof.of(board.play(chosen), value, None))
        best = [square for square in board.moves if prospects[square] == prospects[chosen]]
    elif thought.length_unknown and thought.cannot_lose:  # X wins, perhaps sooner
        value = int(thought.result.value)
        prospects[chosen] = Prospect(GameResult.WIN)
    reasons = {square: _why(board, square, value) for square in best}
    why = min(reasons.values(), key=list(Why).index)
    squares = tuple(square for square, reason in reasons.items() if reason is why)
    return Hint(squares, why, _explain(board, squares, why, thought), prospects)


def _prospects(board: Board, seconds: float, monitor: Monitor) -> dict[int, Prospect]:
    """A search gives most moves only a bound, so each square is solved by itself."""
    symmetry = symmetry_of(grid_of(board.shape))
    keys = {square: symmetry.key(board.position.after(square).state) for square in board.moves}
    after = {key: board.play(square) for square, key in keys.items()}  # one for mirror images
    memory, deadline = Memory(monitor), monitor.now() + seconds
    results = who_wins(list(after.values()), memory, seconds * 2 / 3)
    lengths = who_wins(list(results), memory, deadline - monitor.now(), how_soon=True)
    known = {each: Prospect(proof.result.for_opponent) for each, proof in results.items()}
    known |= {each: _prospect(proof) for each, proof in lengths.items()}
    return {square: known.get(after[key], Prospect()) for square, key in keys.items()}


def fork_squares(board: Board, player: Player) -> list[int]:
    """Where the player, if it were their turn, would make two threats at once."""
    their_turn = Board(board.shape, player, board.o, board.x)
    return [s for s in their_turn.moves if len(their_turn.play(s).winning_squares(player)) > 1]


def _why(board: Board, square: int, value: int | None) -> Why:
    after = board.play(square)
    if after.winner:
        return Why.WINS
    if square in board.winning_squares(Player.O):
        return Why.BLOCKS
    if value is not None and value < 0:
        return Why.TWO_THREATS if len(after.winning_squares(Player.X)) > 1 else Why.FORCES_WIN
    if value is not None and value > 0:
        return Why.HOLDS_OUT
    if fork_squares(board, Player.O):
        if not fork_squares(after, Player.O):
            return Why.STOPS_FORK
        if value == 0 and after.winning_squares(Player.X):
            return Why.FORESTALLS_FORK
    return Why.HOLDS_DRAW if value == 0 else Why.LOOKS_BEST


def _prospect(after: Proof) -> Prospect:
    """X's result with a square, from the proof of the board after it."""
    if after.result is GameResult.DRAW:
        return Prospect(GameResult.DRAW)
    return Prospect(after.result.for_opponent, after.plies // 2 + 1)


def _which(board: Board, squares: tuple[int, ...]) -> str:
    if squares == board.moves and len(squares) > 1:
        return "Every square"
    if len(squares) > MOST_SQUARES_NAMED:
        return "Any marked square"
    return f"Square {listed(squares, 'or')}"


def _explain(board: Board, squares: tuple[int, ...], why: Why, thought: SearchRun) -> str:
    value = thought.result.value
    moves = f"{'at most ' if thought.length_unknown else ''}{moves_to_win(thought, value)}"
    forks = listed(fork_squares(board, Player.O) or [""], "or", most=3)
    text = why.value.format(moves=moves, forks=forks)
    if thought.cannot_lose and not thought.result_known:
        text += " It is proven not to lose, but another square may be better still."
    elif not thought.result_known:
        text += f" This is only an estimate, from depth {thought.result.depth}."
    elif value > 0:
        text += f" With best play O still wins in {moves}."
    elif value < 0 and why is Why.BLOCKS:
        text += f" It also forces a win in {moves} moves."
    if thought.from_book:
        text += " This is from the opening book."
    return f"{_which(board, squares)} {text}"
