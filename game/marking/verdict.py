"""One verdict from all the ways to call a program. Where they leave a doubt, there is none."""

from collections.abc import Callable

from game.marking.calling.boards import OTHER_SIDE
from game.marking.check import Check
from game.marking.program import CannotCheckError, Program

# Even a right program has more wrong boards than this on a side that it was not written for.
FAULTS_ON_THE_OTHER_SIDE = 50


def settled_check(program: Program, on_start: Callable[[Check], None] = lambda _: None) -> Check:
    """The check to report on. Raises `CannotCheckError` if its verdict might be false."""
    first, *others = program.found
    check = Check(program, first)
    on_start(check)
    check.run(stops_at_a_fault=bool(first.doubt))
    _refuse_if_in_doubt(check)
    for found in others:
        if found.is_second_choice and not check.wrong:
            continue
        rival = Check(program, found)
        on_start(rival)
        rival.run(stops_at_a_fault=True)
        if bool(rival.wrong) != bool(check.wrong):
            raise _disagreement(rival, check) if check.wrong else _disagreement(check, rival)
        _refuse_if_in_doubt(rival)
    program.use(first)
    return check


def _refuse_if_in_doubt(check: Check) -> None:
    program = check.program
    found = check.found
    if check.wrong and found.doubt:
        answer = check.wrong[0]
        raise program.cannot_be_checked(
            f"as we call {found.function}, on the board {answer.board} it {answer.fault}. "
            f"That may not be its fault, because {found.doubt}",
            program.adapter(found, found.sides),
        )
    if check.failed_side and _may_be_written_for_one_side(check):
        right_side = OTHER_SIDE[check.failed_side]
        raise program.cannot_be_checked(
            f"{found.function} is right as {right_side} and wrong as {check.failed_side}, and we "
            f"cannot tell whether it is meant to play {check.failed_side}. If it is not, an "
            "adapter can return None for that side",
            program.adapter(found, right_side),
        )


def _may_be_written_for_one_side(check: Check) -> bool:
    found = check.found
    if check.boards_not_reached:
        return False
    if not found.is_documented:
        return True
    # The docs ask for both sides, but allow a program that takes every board for its own turn.
    has_a_rare_bug = len(check.wrong) < FAULTS_ON_THE_OTHER_SIDE
    return not has_a_rare_bug and not found.is_seen_to_play_both_sides


def _disagreement(right: Check, wrong: Check) -> CannotCheckError:
    program = right.program
    if right.found.function != wrong.found.function:
        return program.cannot_be_checked(
            f"{right.found.function} and {wrong.found.function} disagree, and only the first "
            "seems right. Choose one with --function"
        )
    function = right.found.function
    if right.sides != wrong.sides and len(right.sides) == 1:
        turns = {"X": "it begins the game", "O": "it moves second"}
        reason = (
            f"{function} is right only if {turns[right.sides]}, and we cannot tell whether it "
            "always does"
        )
        return program.cannot_be_checked(reason, program.adapter(right.found, right.sides))
    reason = (
        f"{function} is right with {right.found.example} and wrong with {wrong.found.example}, "
        "and we cannot tell which is meant"
    )
    return program.cannot_be_checked(reason, program.adapter(right.found, right.sides))
