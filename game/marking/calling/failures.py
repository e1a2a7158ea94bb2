"""Saying why a function gave no moves."""

from collections.abc import Sequence

from ai.user_file import describe_value
from game.marking.calling.boards import with_slashes
from game.marking.calling.trials import Trial, TrialCall
from game.marking.running.loading import ProgramFile


def error_on_any_board(trials: Sequence[Trial], file: ProgramFile) -> BaseException | None:
    """One that would be the same on a board of any other format, such as a NameError."""
    for trial in trials:
        for error in trial.errors:
            if isinstance(error, NameError | NotImplementedError) or file.is_caused_by_us(error):
                return error
    return None


def why_no_moves(name: str, trials: Sequence[Trial], file: ProgramFile) -> str:
    """`trials` has the likeliest first."""
    calls = [(trial, call) for trial in trials for call in trial.all_calls]
    if not calls:
        return f"we found no place where {name} takes a board"
    if error := error_on_any_board(trials, file):
        return f"{name} {file.failure(error)}"
    trial, call = next((each for each in calls if _is_a_failure(each[1])), calls[0])
    board = with_slashes(call.text)
    if trial.convention.is_documented:
        return f"{name} gave too few legal moves. On the board {board} it {_did(call, file)}"
    lines = "; ".join(trial.convention.shown(call.text))
    return f"{name} gave too few legal moves. With {lines} it {_did(call, file)}"


def _is_a_failure(call: TrialCall) -> bool:
    return not any(map(call.is_legal, call.squares))


def _did(call: TrialCall, file: ProgramFile) -> str:
    if call.error:
        return file.failure(call.error)
    return f"returned {describe_value(call.returned)}"
