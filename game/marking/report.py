"""What `check` says, in sentences and as a record. An indented line is not wrapped."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from ai.engine import SearchSettings, search
from game.board import Board, Player
from game.marking.answers import Answer
from game.marking.calling.boards import text_of
from game.marking.check import MOST_LOST_CALLS, Check
from game.marking.clues import clue
from game.marking.program import Program
from game.marking.pruning import alpha_beta_share, matching_search, same_alpha_beta
from game.words import counted

COLUMNS = ["file", "verdict", "plays", "function", "boards", "wrong", "seconds", "node_share"]
COLUMNS += ["hint", "prunes"]
NEARLY_ALL = 0.9  # of plain minimax's nodes

Record = dict[str, Any]


class CheckVerdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNUSABLE = "unusable"


class Report(NamedTuple):
    record: Record
    lines: list[str]

    @property
    def file(self) -> str:
        return str(self.record["file"])

    @property
    def verdict(self) -> CheckVerdict:
        return CheckVerdict(self.record["verdict"])

    @property
    def hint(self) -> str:
        return str(self.record["hint"])

    def about(self, file: str) -> "Report":
        return self._replace(record=self.record | {"file": file})

    def reworded(self, change: Callable[[str], str]) -> "Report":
        record = self.record | {"hint": change(self.hint)}
        return Report(record, [change(line) for line in self.lines])


def of_check(check: Check, command: str | None) -> Report:
    """With no command to show in it, the report has no text."""
    hint = _hint(check) if check.wrong else ""
    lines = [*check.found.description, *_summary(check, hint, command)] if command else []
    return Report(_record(check, hint), lines)


def unusable(reason: str, adapter: str = "") -> Report:
    texts = {
        "file": "",
        "verdict": CheckVerdict.UNUSABLE,
        "plays": "",
        "function": "",
        "hint": reason,
    }
    lines = ["There is no verdict, which need not mean that the program is wrong:", "", reason]
    if adapter:
        lines += ["", *offer_of(adapter)]
    return Report(dict.fromkeys(COLUMNS) | texts, lines)


def offer_of(adapter: str) -> list[str]:
    return ["This adapter, at the end of the file, can tell us how to call it:", "", adapter]


def _record(check: Check, hint: str) -> Record:
    answers = list(check.answers.values())
    wrong = check.wrong
    simplest = None
    if wrong:
        first = wrong[0]
        simplest = {"board": str(first.board), "move": first.square, "best": first.best}
        simplest["cause"] = first.fault
        hint = hint or f"On the board {first.board} it {first.fault}."
    if check.boards_not_reached:
        hint = f"{hint} {_stopped(check)}"
    return {
        "file": check.found.path,
        "verdict": CheckVerdict.WRONG if wrong else CheckVerdict.RIGHT,
        "plays": "both" if len(check.sides) == 2 else check.sides,
        "function": check.found.function,
        "boards": len(answers) + check.boards_not_reached,
        "wrong": len(wrong) + check.boards_not_reached,
        "seconds": round(sum(answer.response.seconds for answer in answers), 2),
        "node_share": check.pruning.share,
        "hint": hint,
        "prunes": None if wrong else check.pruning.prunes,
        "simplest": simplest,
        "lost_game": check.lost_game,
        "slow_wins": sum(answer.is_slow_win for answer in answers),
        "nodes_match": matching_search(answers),
    }


def progress_of(check: Check) -> str:
    text = f"{len(check.answers):,} of {len(check.boards):,} boards"
    return f"{text}, {counted(len(check.games), 'whole game')}, {len(check.wrong):,} wrong"


def _fault(program: Program, answer: Answer, command: str) -> Iterator[str]:
    board = answer.board
    yield f"The simplest board that {program.name} gets wrong, with {board.to_move} to move:"
    yield ""
    for first in (1, 4, 7):  # free squares show their numbers
        yield "  " + " ".join(board.mark(each) or str(each) for each in range(first, first + 3))
    yield ""
    yield from program.inquire([""], "call_on", text_of(board))
    yield ""
    yield "We write a move as (row, column), counted from 0, and as a square from 1 to 9."
    yield f"It {answer.fault}."
    if answer.game is not None:
        after = f", after the moves {' '.join(map(str, answer.game))}" if answer.game else ""
        yield f"That was in a whole game from a fresh start{after}."
    choices = [f"{board.shape.place_of(square)}, square {square}" for square in answer.best]
    yield f"The right {'move is' if len(choices) == 1 else 'moves are'} {'; '.join(choices)}."
    if answer.move and answer.move not in answer.best:
        yield _punishment(board.play(answer.move))
    yield "To step through a correct search of this board:"
    yield f"  {command} analyze {board} --evaluator outcome --steps"
    yield ""


def _punishment(board: Board) -> str:
    moves = []
    for square in search(board.position, SearchSettings()).principal_variation:
        moves.append(f"{board.to_move} takes {square}")
        board = board.play(square)
    ending = f"{board.winner} has won" if board.winner else "the game is drawn"
    return f"After the wrong move, {', '.join(moves)}, and {ending}."


def _summary(check: Check, hint: str, command: str) -> Iterator[str]:
    name = check.program.name
    boards = f"{len(check.answers):,} boards"
    if check.wrong:
        yield from _fault(check.program, check.wrong[0], command)
        if check.boards_not_reached:
            yield f"{name} is wrong on {len(check.wrong):,} of the first {boards}."
            yield _stopped(check)
        else:
            yield f"{name} is wrong on {len(check.wrong):,} of the {boards}."
        remarks = [hint]
    else:
        games = f", and in {counted(len(check.games), 'whole game')}" if check.remembers else ""
        yield f"{name} plays a right move on all {boards}{games}."
        remarks = [_pruning(check), _slow_wins(check)]
    if game := check.lost_game:
        yield f"It loses this whole game as {Player.O if len(game) % 2 else Player.X}:"
        yield f"  {command} review {' '.join(map(str, game))}"
    if match := matching_search(list(check.answers.values())):
        remarks.append(f"On every board its own node count is that of the search `{match}`.")
    for remark in filter(None, remarks):
        yield ""
        yield remark


def _stopped(check: Check) -> str:
    return (
        f"The check stopped after {MOST_LOST_CALLS} calls that never came back, and counts the "
        f"{counted(check.boards_not_reached, 'board')} that it did not reach as wrong."
    )


def _hint(check: Check) -> str:
    if check.found.hint:
        return check.found.hint
    pruned = check.searches if check.pruning.prunes else {}
    return check.program.inquire("", "faulty_helper") or clue(list(check.answers.values()), pruned)


def _pruning(check: Check) -> str:
    share, prunes = check.pruning
    if share is None or prunes is None:
        return "Whether it prunes could not be seen from outside."
    text = (
        f"It {'prunes' if prunes else 'does not prune'}. Its recursive calls come to "
        f"{share:.0%} of plain minimax's nodes (node_share {share:.2f}). "
        f"Alpha-beta in the same order of squares needs {alpha_beta_share(check.searches):.0%}."
    )
    if not prunes and share < NEARLY_ALL:
        text += " It saves calls in some other way, such as a cache, and skips no position."
    # Advice is given only where the counts prove that the program does not follow it already.
    same = same_alpha_beta(check.searches) if prunes else None
    if same and same.strict:
        text += " Its counts are those of a cut only when α > β. Cut when they are equal too."
    if same and same.starts_afresh:
        text += (
            " Its counts are those of a search that starts each first move from (−∞, +∞)."
            " To skip more, carry α and β through the first moves too."
        )
    return text


def _slow_wins(check: Check) -> str:
    """Only if a person could see it happen, and if the cure would spoil no count of nodes."""
    if any(answer.response.nodes for answer in check.answers.values()):
        return ""
    met = {board for game in check.own_games() for board in game.asked}
    slow = [board for board, answer in check.answers.items() if answer.is_slow_win and board in met]
    if not slow:
        return ""
    return (
        f"In a game that reaches {slow[0]}, it passes over a win in one move, and wins later. "
        "That is no fault. To win sooner, give a faster win a higher score."
    )
