"""The documented convention: minimax(board) gets three lists, and returns (row, column)."""

from collections.abc import Mapping

from game.marking.calling.boards import documented_format
from game.marking.calling.call import BOARD, Call, CallingConvention
from game.marking.calling.caller import Caller
from game.marking.calling.evidence import Evidence
from game.marking.calling.moves import PAIR_STYLES, RETURNED, RETURNED_PAIR, MoveFormat
from game.marking.calling.trials import Trial, Turns

USUAL_FUNCTION = "minimax"
ADAPTER = "adapter"


def defines_the_marks(names: Mapping[str, object]) -> bool:
    return {"X", "O", "EMPTY"} <= names.keys()


def documented_convention(name: str, module: str, caller: Caller) -> CallingConvention:
    call = Call(name, module, f"{name}({BOARD})")
    return CallingConvention(call, documented_format(caller.modules[module]), is_documented=True)


class DocumentedTrial(Trial):
    """What a function does when it is called as the docs say."""

    def __init__(self, name: str, module: str, evidence: Evidence) -> None:
        caller = evidence.caller
        super().__init__(caller, evidence.boards, documented_convention(name, module, caller))
        self.is_adapter = name == ADAPTER
        self.has_its_own_marks = defines_the_marks(caller.modules[module])
        empties = evidence.marks.defined_empties()
        self.has_another_empty = bool(empties) and self.convention.board_format.empty not in empties
        self.watch()
        self.call_on_all("OX")

    @property
    def sides(self) -> str:
        """Both, unless it is seen to take every board for a turn of one side."""
        sides = [side for side in "OX" if self.turns[side] > Turns.OTHER_MARK_FIRST]
        if self.is_adapter:  # which may return None for the side that it does not play
            sides = [side for side in sides if any(call.squares for call in self.calls[side])]
        return "".join(sides) or "OX"

    @property
    def is_seen(self) -> bool:
        return max(self.turns.values()) >= Turns.OWN_MARK_FIRST

    @property
    def move_format(self) -> MoveFormat | None:
        """The kind of pair in which its moves are legal."""
        pairs = [MoveFormat(RETURNED, 0, style) for style in PAIR_STYLES]
        formats = self.legal_formats(self.sides)
        return next((each for each in pairs if each in formats), None)

    @property
    def follows_the_docs(self) -> bool:
        return self.move_format == RETURNED_PAIR

    @property
    def is_too_slow(self) -> bool:
        """For the trials, which allow far less than the check does."""
        return bool(self._too_slow)
