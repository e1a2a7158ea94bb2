"""Reasons why a verdict might come from our way of calling a program, and not from the program.

Each is in words that follow "because". The empty text means that there is none.
"""

from game.marking.calling.boards import parts_of
from game.marking.calling.call import (
    ME,
    THE_GAME,
    THE_PLAYER,
    UNDEFINED,
    YOU,
    CallingConvention,
    OwnFunction,
    last_name,
    written,
)
from game.marking.calling.calls import Calls
from game.marking.calling.documented import ADAPTER, DocumentedTrial, defines_the_marks
from game.marking.calling.evidence import Candidate
from game.marking.calling.marks import MarksFrom
from game.marking.calling.moves import MoveStyle
from game.marking.calling.roles import is_tested
from game.marking.calling.trials import Turns
from game.marking.calling.use_of_a_move import side_in_its_game, style_in_its_game
from game.marking.calling.variables import is_counted
from game.marking.running.stand_ins import STAND_IN
from game.marking.source import uses_of, uses_of_all


def doubt_about_a_fault(candidate: Candidate, calls: Calls) -> str:
    """Why a wrong move would prove nothing."""
    convention = candidate.convention
    call = convention.call
    if convention.is_documented or candidate.function is None:
        return _doubt_about_the_docs(candidate, calls)
    if call.is_guessed:
        return "we had to guess a value"
    if Turns.UNSEEN in candidate.turns:
        return "we could not see its search place our marks"
    text = "\n".join(call.lines)
    has_shown_its_marks = Turns.TAKES_TURNS in candidate.turns and not (ME in text and YOU in text)
    if candidate.marks_from > MarksFrom.LETTERS and not has_shown_its_marks:
        return "we had to guess its marks"
    if candidate.trial.has_named_a_taken_square(convention.move_format, convention.sides):
        return "we may misread its moves, some of which seem to be on taken squares"
    return stale_variable(convention, candidate.function, calls)


def _doubt_about_the_docs(candidate: Candidate, calls: Calls) -> str:
    """A function may be called minimax, and yet be written for another board."""
    call = candidate.convention.call
    trial = candidate.trial
    if call.function == ADAPTER or defines_the_marks(calls.caller.modules[call.module]):
        return ""
    if isinstance(trial, DocumentedTrial) and trial.has_another_empty:
        return "its own board has another empty square than None"
    has_given_moves = isinstance(trial, DocumentedTrial) and trial.move_format is not None
    if calls.source.recursive and not has_given_moves:
        return "we have not seen that it takes such a board"
    return ""


def stale_variable(convention: CallingConvention, function: OwnFunction, calls: Calls) -> str:
    """About a variable that should follow the game, and that we do not know how to set."""
    call = convention.call
    board_format = convention.board_format
    later_code = calls.game.later_code
    changed = uses_of_all(later_code).changes
    changed_outside = uses_of_all(later_code - calls.source.reach(function.definition)).changes
    objects = {
        each.target: calls.examples[each.value.partition("(")[0]]
        for each in call.set_up
        if each.target in (THE_GAME, THE_PLAYER)
    }
    for path, value in calls.caller.state(function, objects).items():
        name = last_name(path)
        if name not in changed or path == call.holder:
            continue
        was_tried = value is None or value is UNDEFINED or isinstance(value, bool)
        is_a_mark = isinstance(value, str | int) and value in (board_format.x, board_format.o)
        is_a_cache = isinstance(value, dict) and name not in changed_outside
        decides = is_tested(name, function.definition, calls.source)
        is_a_tally = is_counted(name, calls.source) and not decides
        is_set_at_each_call = name in uses_of(function.definition).assigns - changed_outside
        is_a_window = any(part is STAND_IN for part in parts_of(value))
        if not any(
            (was_tried, is_a_mark, is_a_cache, is_a_tally, is_set_at_each_call, is_a_window)
        ):
            return f"it reads {name.removeprefix('.')}, which its own game changes"
    return ""


def doubt_about_any_verdict(candidate: Candidate, calls: Calls) -> str:
    """Why right moves would prove nothing either: its own game does not call it as we do."""
    convention = candidate.convention
    board_format = convention.board_format
    if convention.is_documented or candidate.function is None:
        return ""
    shape = board_format.shape
    if isinstance(shape, list) and isinstance(shape[0], list) and shape[0] is shape[1]:
        return "the three rows of its own board are one list, as [[...] * 3] * 3 makes them"
    played_as = side_in_its_game(candidate, calls)
    if played_as and played_as not in convention.sides:
        own = written(board_format.mark_of(convention.sides))
        other = written(board_format.mark_of(played_as))
        return f"it searches for a move of {own}, and its game plays that move as {other}"
    style = style_in_its_game(candidate, calls)
    if style and convention.move_format.style not in (style, MoveStyle.KEY):
        return f"its move is {convention.move_format}, and its game takes it {style.value}"
    return ""
