"""What a name such as `depth` or `alpha` stands for, where the program's own game does not say."""

import ast
import re
from collections.abc import Iterable
from typing import NamedTuple

from game.marking.calling.call import (
    FREE,
    INFINITY,
    ME,
    O_MOVES,
    WINDOW,
    X_MOVES,
    YOU,
)
from game.marking.source import ProgramText, name_of, nodes_of

MARKS = [ME, YOU]
FLAGS = [X_MOVES, O_MOVES, "True", "False"]
ANYTHING = [*MARKS, *FLAGS, "0", FREE, f"-{INFINITY}", INFINITY]
DEPTH_NAME = re.compile("depth|ply|plies|level", re.IGNORECASE)
LIMIT_NAME = re.compile("max|limit", re.IGNORECASE)
PERSON_NAME = "opp|hum|enemy|other|user|you|them|person|wait"
COMPUTER_NAME = "comp|bot|^ai|^me$"
# A variable of such a name holds a mark. A parameter may be a flag.
COMPUTERS_MARK = re.compile(r"\.?(comp|computer|bot|ai)_?(mark|letter|symbol)?", re.IGNORECASE)
# What any other name stands for. The first pattern that is found in it counts.
ROLES = {
    "^(a|al[pf].*|lo|low.*)$": [f"-{INFINITY}"],
    "^(b|beta|hi|high.*|upper.*)$": [INFINITY],
    "size|^n$|^k$": ["3"],
    "max|min|^is": FLAGS,
    PERSON_NAME: [YOU, ME],
    f"play|mover|to_move|mark|letter|symbol|turn|side|sign|colou?r|^p$|who|{COMPUTER_NAME}": MARKS
    + FLAGS,
    "root|master|parent|window|screen": [WINDOW],
}


class PossibleValue(NamedTuple):
    text: str  # the empty text leaves a parameter its default, or a variable as it is
    is_guessed: bool = False


def role_of(name: str) -> list[str]:
    if not DEPTH_NAME.search(name):
        for pattern, values in ROLES.items():
            if re.search(pattern, name.removeprefix("."), re.IGNORECASE):
                return values
    return []


def values_for(
    name: str, definition: ast.FunctionDef | None, source: ProgramText
) -> list[PossibleValue]:
    """For a parameter or a variable of that function."""
    if DEPTH_NAME.search(name):
        return [depth_for(name, definition, source)]
    if role := role_of(name):
        return [PossibleValue(text) for text in role]
    return [PossibleValue(text, is_guessed=True) for text in ANYTHING]


def depth_for(name: str, definition: ast.FunctionDef | None, source: ProgramText) -> PossibleValue:
    """A depth that the search counts up starts at 0. One that it counts down is a limit."""
    steps: set[type[ast.operator]] = set()
    if definition:
        steps = _steps_of(name, [definition]) or _steps_of(name, source.reach(definition))
    if definition and steps == {ast.Add}:
        # If it is tested, as in `depth == 9`, it may be meant to count from the empty board.
        return PossibleValue("0", is_guessed=is_tested(name, definition, source))
    if steps:
        return PossibleValue(FREE)
    return PossibleValue("9", is_guessed=not LIMIT_NAME.search(name))


def is_tested(name: str, definition: ast.FunctionDef, source: ProgramText) -> bool:
    """Whether it is in a comparison or a condition, so that it may decide something."""
    for code in source.reach(definition):
        for node in nodes_of(code):
            test = node if isinstance(node, ast.Compare) else getattr(node, "test", None)
            if test and name in map(name_of, nodes_of(test)):
                return True
    return False


def _steps_of(name: str, pieces: Iterable[ast.AST]) -> set[type[ast.operator]]:
    """The operator of each `name + 1` and `name - 1`."""
    nodes = [node for code in pieces for node in nodes_of(code) if isinstance(node, ast.BinOp)]
    by_one = [node for node in nodes if getattr(node.right, "value", None) == 1]
    return {type(node.op) for node in by_one if name_of(node.left) == name}
