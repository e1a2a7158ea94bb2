"""Where a finished game turned: the mistake that decided it, and how to say what it was."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.board import Board, Player
from game.coach.fixed_replies import MissedChance
from game.coach.results import GameResult
from game.coach.review import Judgement
from game.play.match import Turn
from game.words import counted, listed

MARKS_IN_WORDS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


class TurningPoint(NamedTuple):
    """Moves are numbered from 1, counting both sides'."""

    mistake: Judgement | None = None  # X's last or, if X has won, O's
    move: int = 0  # its number; after a win with no mistake proven, O's last unjudged move
    unproven: int = 0  # X's moves that could not be judged
    lost_by: int = 0  # the first of those after which O is proven to win


class Summary(NamedTuple):
    """What is said about a finished game, with the board that it speaks of."""

    heading: str = ""
    words: str = ""
    board: Board | None = None
    squares: tuple[int, ...] = ()  # to mark on it
    retry_from: int = 0  # the move from which X could try again; then the squares are better ones


def thrown_win(judged: dict[int, Judgement]) -> TurningPoint | None:
    """The last move with which X gave up a forced win."""
    for index in sorted(judged, reverse=True):
        judgement = judged[index]
        is_of_x = judgement.board.to_move is Player.X
        if is_of_x and judgement.mistake and judgement.before is GameResult.WIN:
            return TurningPoint(judgement, index + 1)
    return None


def turning_point(judged: dict[int, Judgement]) -> TurningPoint | None:
    """None until the review, which works back from the end, has come far enough."""
    unproven, lost_by, x_has_won = 0, 0, False
    for index in sorted(judged, reverse=True):
        judgement = judged[index]
        x_has_won |= judgement.board.play(judgement.square).winner is Player.X
        if judgement.board.to_move is Player.O:
            if x_has_won and judgement.before is not GameResult.LOSS:
                return TurningPoint(judgement if judgement.mistake else None, index + 1)
        elif judgement.mistake:
            return TurningPoint(judgement, index + 1)
        elif not judgement.proven and (block := _missed_block(judgement)):
            return TurningPoint(replace(judgement, best=(block,)), index + 1)
        elif not judgement.proven:
            unproven += 1
            if judgement.after is GameResult.LOSS:
                lost_by = index + 1
    return TurningPoint(unproven=unproven, lost_by=lost_by) if 0 in judged else None


def _missed_block(judgement: Judgement) -> int | None:
    """This needs no proof: with any other move, O completes its line at once."""
    board = judgement.board
    threats = board.winning_squares(Player.O)
    if len(threats) == 1 and judgement.square != threats[0]:
        return threats[0]
    return None


def mistake_words(mistake: Judgement, move: int) -> str:
    board = mistake.board
    when = f"move {move} of the game"
    threats = board.winning_squares(Player.O)
    if board.winning_squares(Player.X):
        what = f"At {when} you could have completed a line."
    elif threats and mistake.square not in threats:
        marks = MARKS_IN_WORDS[board.shape.k - 1]
        what = f"O had {marks} in a line, and at {when} you did not block it."
    elif mistake.before is GameResult.WIN:
        what = f"At {when} you could have forced a win."
    else:
        what = f"At {when} you took square {mistake.square}, which let O force a win."
    if not mistake.best:
        return what
    would = {GameResult.WIN: "won", None: "kept you in the game"}.get(
        mistake.before, "kept the draw"
    )
    return f"{what} Square {listed(mistake.best, 'or')} would have {would}."


def game_summary(found: TurningPoint, turns: Sequence[Turn]) -> Summary:
    winner, mistake = turns[-1].after.winner, found.mistake
    if winner is Player.X:
        return _win_summary(found, turns)
    if mistake:
        words = mistake_words(mistake, found.move)
        return Summary("Where the game turned", words, mistake.board, mistake.best, found.move)
    if found.unproven:
        words = f"{found.unproven} of your moves could not be judged in time."
        if found.lost_by:
            words = f"After move {found.lost_by}, O could force a win. {words}"
        return Summary("Too hard to judge", words)
    if winner is Player.O:
        return Summary("You made no mistake", "O could force a win before you had moved.")
    return Summary("You made no mistake", "A draw was the best that you could force.")


def _win_summary(found: TurningPoint, turns: Sequence[Turn]) -> Summary:
    """What the game showed about O's search."""
    if found.mistake is None:
        start = f"After move {found.move}" if found.move else "From your first move"
        return Summary("How you won", f"{start} you could force a win, and you never let go.")
    turn, needed = turns[found.move - 1], found.mistake.depth_to_see
    words = f"O went wrong at move {found.move}, on square {turn.square}."
    if turn.search and turn.search.result.depth < needed:
        looked = counted(turn.search.result.depth, "move")
        words += f" It looked {looked} ahead, and needed {needed} to see your win coming."
    return Summary("How you won", words, turn.after, (turn.square,))


def chance_summary(chance: MissedChance, turns: Sequence[Turn], shows_squares: bool) -> Summary:
    which = "your last chance" if chance.was_the_last and chance.move > 1 else "a chance"
    turn = turns[chance.move - 1]
    words = f"Move {chance.move} was {which} to beat this O, and you took square {turn.square}."
    squares = chance.squares if shows_squares else ()
    if squares:
        words += f" Square {listed(squares, 'or')} would have done it."
    else:
        words += " O always answers the same way, so try another."
    return Summary("Where the chance was missed", words, turn.after, squares, chance.move)
