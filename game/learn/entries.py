"""What a student can do in a lesson. A list of entries is all that is needed to resume one."""

from enum import StrEnum
from typing import NamedTuple


class Act(StrEnum):
    """window.json holds these values, so they must not change."""

    NEXT = "next"  # the main button, which may read Next, Check or Hand in
    SHOW_ME = "show me"
    OPTION = "option"  # one of a question's buttons
    NODE = "node"  # a click on a node
    CUT = "cut"  # a click on the branch above a node
    VALUE = "value"  # typing a node's value
    ALPHA = "alpha"
    BETA = "beta"
    MOVE = "move"  # naming the child that the root chooses
    TREE = "tree"  # turning to one of the test's trees
    ASK_ALPHA_AND_BETA = "ask alpha and beta"  # the switch


TYPING_ACTS = (Act.VALUE, Act.ALPHA, Act.BETA)


class Target(NamedTuple):
    """Something to click, or to type in."""

    act: Act
    number: int = 0  # of the node, the option or the tree


class Entry(NamedTuple):
    """One thing that the student did."""

    act: Act
    number: int = 0
    text: str = ""  # all that the field holds, after typing

    @property
    def target(self) -> Target:
        return Target(self.act, self.number)


NEXT = Target(Act.NEXT)
SHOW_ME = Target(Act.SHOW_ME)
