"""What a program's answers suggest about its code. Each clue states its evidence first."""

from collections.abc import Mapping, Sequence
from functools import cache

from ai.engine import SearchSettings, search
from game.board import Board
from game.marking.answers import Answer, results_of_moves, textbook_search
from game.marking.calling.boards import text_of
from game.marking.calling.watcher import SeenSearch

LEAST_EVIDENCE = 20  # a pattern on fewer wrong boards than this could be chance
# A fault at one stage of the game, such as the last move, also meets only one side.
LEAST_STAGES = 3
ONLY_IF_BETTER = "Let a move replace the best one only if it is better: >, not >=."


def clue(answers: Sequence[Answer], pruned: Mapping[Board, SeenSearch]) -> str:
    """`pruned` holds the searches that we watched, if they were seen to prune."""
    wrong = [answer for answer in answers if answer.fault]
    if any(answer.response.changed_the_board for answer in wrong):
        return "It leaves the board changed. Undo each move that you try, or copy all its rows."
    if wrong and all(answer.game is not None for answer in wrong):
        return (
            "It is wrong only in whole games, so it depends on what it remembers from earlier "
            "calls. If it caches values: after a cut-off, a value is only a bound."
        )
    if wrong and all(max(results_of_moves(answer.board).values()) < 0 for answer in wrong):
        return (
            "It errs only on boards that are already lost. It must still give a move there, so "
            "start the best score below the score of a loss."
        )
    if len(wrong) < LEAST_EVIDENCE:
        return ""
    side = wrong[0].board.to_move
    same_side = [answer for answer in answers if answer.board.to_move is side]
    stages = {len(answer.board.free) for answer in wrong}
    is_one_sided = all(answer.board.to_move is side for answer in wrong)
    if is_one_sided and len(same_side) < len(answers) and len(stages) >= LEAST_STAGES:
        return f"It is wrong only when {side} is to move. Check that it plays for that side."
    if any(answer.move is None for answer in answers):
        return ""
    played = [(answer.board, answer.move) for answer in answers if answer.move]
    if all(results_of_moves(b)[move] == min(results_of_moves(b).values()) for b, move in played):
        return "It always picks the worst move. Check the sign, or max and min, where it chooses."
    if all(_giveaway_value(b) == -_giveaway_value(b.play(move)) for b, move in played):
        return "It always plays as if both sides wanted to lose. Check the sign of a win's score."
    if not pruned:
        return ""
    if _plays_the_last_that_it_tries(pruned):
        return (
            "It plays the last move that it tries. With pruning, a worse move can come back with "
            f"the value of the best so far. {ONLY_IF_BETTER}"
        )
    for prefers_quick_wins in (False, True):
        if all(_ties_by_a_bound(answer, prefers_quick_wins) for answer in wrong):
            return (
                "Each wrong move is one for which alpha-beta returns only a bound, equal to the "
                f"best value so far. {ONLY_IF_BETTER}"
            )
    return ""


@cache
def _giveaway_value(board: Board) -> int:
    """For the mover, if whoever completes a line loses. A wrong sign makes a program play that."""
    if board.winner:
        return 1
    return max((-_giveaway_value(board.play(square)) for square in board.moves), default=0)


def _ties_by_a_bound(answer: Answer, prefers_quick_wins: bool) -> bool:
    """Whether fail-soft alpha-beta gives its move the value of the best one."""
    if prefers_quick_wins:
        result = search(answer.board.position, SearchSettings())
    else:
        result = textbook_search(answer.board)
    return any(m.move == answer.move and m.value == result.value for m in result.root_moves)


def _plays_the_last_that_it_tries(searches: Mapping[Board, SeenSearch]) -> bool:
    """In a fail-hard search that carries α on, no later move comes back worse than the best."""
    has_tried_all = False
    for board, seen in searches.items():
        tried = seen.children(text_of(board))
        if seen.move not in board.moves or tried[-1:] != [text_of(board.play(seen.move))]:
            return False
        has_tried_all |= len(tried) == len(board.moves)
    return has_tried_all
