"""Judging each move of a game by the mover's result under perfect play."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from ai.monitor import Monitor
from ai.proofs.solver import Memory
from game.board import Board
from game.coach.results import GameResult, Proof, who_wins
from game.errors import InputError
from game.words import counted, listed

HOPELESS_SHARE = 0.1  # of the time, once a later position has already proved too hard


@dataclass(frozen=True)
class Judgement:
    """Results are the mover's, and None where they could not be proven in time."""

    board: Board
    square: int
    before: GameResult | None
    after: GameResult | None
    best: tuple[int, ...] = ()  # the squares that are proven to keep `before`
    best_is_complete: bool = False
    refutation: tuple[int, ...] = ()  # of a mistake: itself, and then best play by both sides
    better_line: tuple[int, ...] = ()  # of a mistake: a better move, and then best play
    depth_to_see: int = 0  # the least depth that sees the loss, or else the missed win

    @property
    def proven(self) -> bool:
        return None not in (self.before, self.after)

    @property
    def mistake(self) -> bool:
        return self.before is not None and self.after is not None and self.after < self.before

    @property
    def summary(self) -> str:
        if self.before is None or self.after is None:
            return "not proven in the time allowed"
        if self.before is GameResult.WIN and self.after is GameResult.LOSS:
            return "throws away a win, and loses"
        if self.mistake:
            return f"throws away a {self.before}"
        if self.board.play(self.square).winner:
            return "wins the game"
        return "the game is already lost" if self.before < 0 else f"keeps the {self.before}"

    @property
    def advice(self) -> str:
        return f"square {listed(self.best, 'or')} keeps the {self.before}" if self.best else ""


def tally_words(moves: Collection[Judgement]) -> str:
    """It says "no mistakes" only if every move was judged."""
    mistakes = sum(move.mistake for move in moves)
    unproven = sum(not move.proven for move in moves)
    parts = [counted(mistakes, "mistake")] if mistakes else []
    if unproven:
        parts.append(f"{counted(unproven, 'move')} not judged")
    return ", ".join(parts) or "no mistakes"


def play_out(start: Board, squares: Sequence[int]) -> list[Board]:
    """Every board of the game, or an error that names the first illegal move."""
    boards = [start]
    for count, square in enumerate(squares, 1):
        board = boards[-1]
        move = f"move {count} ({board.to_move} on square {square})"
        if board.over:
            ending = f"{board.winner} has won" if board.winner else "the board is full"
            raise InputError(f"{move} comes after the end of the game: {ending}")
        if square not in board.shape.squares:
            raise InputError(f"{move} is off the board: squares are 1 to {board.shape.size}")
        if square not in board.moves:
            raise InputError(f"{move} is illegal: {board.mark(square)} already holds that square")
        boards.append(board.play(square))
    return boards


def review(
    start: Board, squares: Sequence[int], seconds: float, every_best: bool, monitor: Monitor
) -> Iterator[dict[int, Judgement]]:
    """Judgements by move index as they come in, from the end, where proofs are easiest.

    `seconds` limits each search. Without `every_best`, only mistakes get their best squares.
    """
    boards, memory = play_out(start, squares), Memory(monitor)
    judged: dict[int, Judgement] = {}
    later = who_wins(boards[-1:], memory, seconds).get(boards[-1])
    after = later.result.for_opponent if later else None
    for index in reversed(range(len(squares))):
        allowed = seconds * HOPELESS_SHARE if after is None else seconds
        judgement = _judge(boards[index], squares[index], after, every_best, memory, allowed)
        judged[index] = judgement
        after = None if judgement.before is None else judgement.before.for_opponent
        yield dict(judged)


def _judge(
    board: Board,
    square: int,
    after: GameResult | None,
    every_best: bool,
    memory: Memory,
    seconds: float,
) -> Judgement:
    proof: Proof | None = Proof(GameResult.WIN)  # no move can be better than one that wins
    if after is not GameResult.WIN:
        proof = who_wins([board], memory, seconds, has_a_draw=after is GameResult.DRAW).get(board)
    if proof is None:
        return Judgement(board, square, None, after)
    if proof.result is GameResult.LOSS:  # then every move loses, this one too
        return Judgement(board, square, proof.result, proof.result, board.moves, True)
    judgement = Judgement(board, square, proof.result, after)
    if every_best or judgement.mistake:
        known = square if after is proof.result else proof.move
        judgement = _with_best(judgement, known, memory, seconds)
    return _with_lines(judgement, memory, seconds) if judgement.mistake else judgement


def _with_best(move: Judgement, known: int | None, memory: Memory, seconds: float) -> Judgement:
    """Finds the squares that keep the result. `known` is one of them."""
    squares = {move.board.play(each): each for each in move.board.moves if each != known}
    # If the mover has only a draw, the opponent has at least a draw after any move.
    proofs = who_wins(list(squares), memory, seconds, has_a_draw=move.before is GameResult.DRAW)
    best = [squares[each] for each in proofs if proofs[each].result.for_opponent is move.before]
    if known:
        best.append(known)
    return replace(move, best=tuple(sorted(best)), best_is_complete=len(proofs) == len(squares))


def _with_lines(mistake: Judgement, memory: Memory, seconds: float) -> Judgement:
    """These need the fastest win. What cannot be proven in time is left out."""
    after = mistake.board.play(mistake.square)
    is_lost = mistake.after is GameResult.LOSS
    unseen = after if is_lost else mistake.board  # where the win is that the mover did not see
    if win := who_wins([unseen], memory, seconds, how_soon=True).get(unseen):
        mistake = replace(mistake, depth_to_see=win.plies + 1 if is_lost else win.plies)
    follows = _best_play(after, memory, seconds)
    if follows or after.over:
        mistake = replace(mistake, refutation=(mistake.square, *follows))
    return replace(mistake, better_line=_best_play(mistake.board, memory, seconds))


def _best_play(board: Board, memory: Memory, seconds: float) -> tuple[int, ...]:
    """By both sides, as far as it can be proven in time."""
    deadline = memory.monitor.now() + seconds
    squares = []
    while not board.over:
        proof = who_wins([board], memory, deadline - memory.monitor.now(), how_soon=True).get(board)
        if proof is None or proof.move is None:
            break
        squares.append(proof.move)
        board = board.play(proof.move)
    return tuple(squares)
