"""The five parts of the assignment, and the four functions that they mark."""

from enum import StrEnum

STARTER_NAME = "my_search.py"
STATEMENT_NAME = "statement.html"


class AssignmentPart(StrEnum):
    MINIMAX = "minimax"
    ALPHABETA = "alphabeta"
    CUTS = "cuts"
    BEST_MOVE = "best_move"
    EVALUATE = "evaluate"

    @property
    def function(self) -> str:
        return AssignmentPart.ALPHABETA.value if self is AssignmentPart.CUTS else self.value


PARAMETERS = {
    "minimax": ("node", "depth"),
    "alphabeta": ("node", "depth", "alpha", "beta"),
    "best_move": ("node", "depth"),
    "evaluate": ("rows",),
}
TITLES = {
    AssignmentPart.MINIMAX: "minimax gives the value",
    AssignmentPart.ALPHABETA: "alphabeta gives it too",
    AssignmentPart.CUTS: "alphabeta makes every cut",
    AssignmentPart.BEST_MOVE: "best_move gives a best child",
    AssignmentPart.EVALUATE: "evaluate follows the four rules",
}


def signature_of(function: str) -> str:
    return f"{function}({', '.join(PARAMETERS[function])})"
