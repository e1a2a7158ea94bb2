"""The score, and the line under the board when no hint or notice has it."""

from ai.grid import Shape
from ai.recording.watching import SearchReport
from game.board import CLASSIC, is_first_player_win
from game.challenges.challenges import Attempt
from game.overlay.details import short_name
from game.play.levels import CUSTOM, AnyLevel, Level
from game.play.match import RESULTS, ScoreEntry
from game.play.referee import Referee
from game.words import counted, duration, shape_name

FILE_IS_SLOW_AFTER = 1.5  # seconds
PROGRESS_AFTER = 0.3  # seconds; words that come and go sooner cannot be read
OFFER_PRUNING = "Switch pruning on (P) for a quicker answer."


def score_words(referee: Referee) -> str:
    """Of the score that the present game goes to, so that its result is seen to arrive."""
    level = referee.level_scored
    shape = referee.match.board.shape
    score = referee.match.score
    counts = {result: score[ScoreEntry(level, shape, result)] for result in RESULTS.values()}
    words = " · ".join(f"{result.title()}\u00a0{count}" for result, count in counts.items())
    if level == CUSTOM:
        return f"Scored apart:\n{words}"
    if level != referee.level:
        return f"Against {level_label(level, shape)}:\n{words}"
    return words


def level_label(level: AnyLevel, shape: Shape) -> str:
    """On a clock, only single moves are proven, so the top level is not called perfect."""
    return "Strongest" if level is Level.PERFECT and shape != CLASSIC else str(level).title()


def status_words(referee: Referee, attempt: Attempt | None, now: float) -> str:
    match, opponent = referee.match, referee.opponent
    pending = opponent.request
    file = referee.options.own_search_on(match.board.shape) or referee.options.evaluator_file
    if file and pending and now - opponent.asked_at > FILE_IS_SLOW_AFTER:
        return f"O is waiting for {short_name(file.name)}. Esc stops using that file."
    report = pending.thought.report if pending and pending.thought else SearchReport()
    if report.seconds > PROGRESS_AFTER and not report.has_ended:
        return _progress(referee, report)
    run = match.turns[-1].search if match.turns and match.human_to_move else None
    if run and run.result_known and run.result.value < 0:
        return "O has worked out that you can force a win. Can you find it?"
    if attempt:
        return _challenge_words(attempt)
    if match.game.over and not match.board.over:
        return "No line is open to either side any more."
    if match.human_to_move and not match.game.begun:
        return _greeting(referee)
    return ""


def _challenge_words(attempt: Attempt) -> str:
    """The goal has taken the title's place, so this also says whose move it is."""
    match = attempt.match
    if attempt.is_solved:
        return attempt.challenge.lesson if attempt.completes_the_set else ""
    if match.game.over:  # during a game, a tip would be taken for advice on the present move
        return f"Tip: {attempt.tips[-1]}" if attempt.tips else ""
    return "Your move, as X." if match.human_to_move else "O is thinking."


def _progress(referee: Referee, report: SearchReport) -> str:
    text = f"{counted(report.nodes, 'node')} so far, in {duration(report.seconds)}."
    if not referee.options.pruning and referee.can_toggle_pruning:
        text += f" {OFFER_PRUNING}"
    return text


def _greeting(referee: Referee) -> str:
    shape = referee.match.board.shape
    if shape == CLASSIC:
        return "You are X. Click a square, or press its number."
    text = f"{shape_name(shape)}."
    if is_first_player_win(shape):
        text += " The first player is known to win here."
    return f"{text} Click a square, or type its number and Enter."
