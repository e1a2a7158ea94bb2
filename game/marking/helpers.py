"""Looking for a helper function, such as `winner`, that is seen to be wrong.

We do not know what a helper is meant to return. But the rules of the game stay the same when the
board is turned. So a helper is named only if it nearly always tells some fact of the rules, and
yet gives two answers for one board and its mirror image.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from statistics import mean

from ai.user_file import describe_value
from game.board import Board, Player
from game.marking.answers import every_board
from game.marking.calling.boards import mirror_images, text_of, with_slashes
from game.marking.calling.call import ME, Call, CallingConvention, OwnFunction
from game.marking.calling.caller import Caller
from game.marking.calling.calls import Calls
from game.marking.calling.moves import RETURNED
from game.marking.running.loading import STATEMENT_STEPS, step_limit

# The mean over a fact's cases. A helper that is meant to look only at the rows stays below it.
LEAST_AGREEMENT = 0.8

Fact = Mapping[str, str]  # for each board to which it applies, its case, such as "X has won"


def faulty_helper(calls: Calls, function: OwnFunction, convention: CallingConvention) -> str:
    """A sentence about the innermost helper that is wrong, or else the empty text."""
    source = calls.source
    used = source.called_from(function.definition)
    helpers = [each for each in calls.caller.functions() if each.definition in used]
    helpers = [each for each in helpers if not source.searches(each.definition)]
    for helper in sorted(helpers, key=lambda each: len(source.reach(each.definition))):
        # A helper that is told a mark is asked about the player who has just moved.
        possible = [c for c in calls.of(helper) if not c.is_guessed and ME not in c.expression]
        if possible:
            call = min(possible, key=lambda each: each.holder != convention.call.holder)
            if sentence := _mistake(helper.name, _results(calls.caller, convention, call)):
                return sentence
    return ""


def _results(caller: Caller, convention: CallingConvention, call: Call) -> dict[str, str]:
    """What it returns on every board. There are none if we cannot call it."""
    convention = convention._replace(call=call)
    results = {}
    try:
        for text in _facts()[0]:
            caller.pulse()
            with step_limit(STATEMENT_STEPS):
                value = caller.ask(convention, text)[RETURNED]
            is_moves = isinstance(value, list | set)
            results[text] = f"{len(value)} squares" if is_moves else describe_value(value)
    except BaseException:
        return {}
    return results


def _mistake(name: str, results: Mapping[str, str]) -> str:
    if not results:
        return ""
    fact = max(_facts(), key=lambda each: _agreement(each, results))
    if _agreement(fact, results) < LEAST_AGREEMENT:
        return ""
    meant = _usual_results(fact, results)
    for text, case in fact.items():
        if results[text] != meant[case]:
            for image in sorted(mirror_images(text)):
                if results[image] == meant[case]:
                    return (
                        f"Look at {name}. On the board {with_slashes(text)}, where {case}, it "
                        f"returns {results[text]}. On its mirror image {with_slashes(image)} it "
                        f"returns {meant[case]}."
                    )
    return ""


def _counts(fact: Fact, results: Mapping[str, str]) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for text, case in fact.items():
        counts[case][results[text]] += 1
    return counts


def _usual_results(fact: Fact, results: Mapping[str, str]) -> dict[str, str]:
    """For each case, the commonest result that no larger case has, or the empty text."""
    counts = _counts(fact, results)
    usual: dict[str, str] = {}
    for case in sorted(counts, key=lambda case: -counts[case].total()):
        others = [each for each, _ in counts[case].most_common() if each not in usual.values()]
        usual[case] = others[0] if others else ""
    return usual


def _agreement(fact: Fact, results: Mapping[str, str]) -> float:
    counts = _counts(fact, results)
    usual = _usual_results(fact, results)
    return mean(counts[case][usual[case]] / counts[case].total() for case in counts)


@cache
def _facts() -> list[Fact]:
    """What a helper might be meant to tell. The first applies to every board."""
    every = sorted(every_board(), key=lambda board: -len(board.free))
    playing = [board for board in every if not board.over]
    ended = [board for board in every if board.over]
    facts: list[tuple[Sequence[Board], Callable[[Board], str]]] = [
        (every, lambda b: f"{b.winner or 'nobody'} has won"),
        (every, lambda b: f"{b.winner or 'nobody'} has won" if b.over else "the game goes on"),
        (ended, lambda b: f"{b.winner or 'nobody'} has won"),
        (every, lambda b: "the game is over" if b.over else "the game goes on"),
        (every, lambda b: "a line is complete" if b.winner else "no line is complete"),
        (every, lambda b: "X has won" if b.winner is Player.X else "X has not won"),
        (every, lambda b: "O has won" if b.winner is Player.O else "O has not won"),
        (every, lambda b: "a square is free" if b.free else "the board is full"),
        (every, lambda b: "it is no draw" if b.free or b.winner else "it is a draw"),
        (playing, lambda b: f"{b.to_move} is to move"),
        (playing, lambda b: f"{len(b.free)} squares are free"),
    ]
    return [{text_of(board): words(board) for board in boards} for boards, words in facts]
