"""The numbers and bounds that a student types."""

import re
from contextlib import suppress
from typing import NamedTuple

from ai.result import Bound
from game.errors import InputError, quoted
from game.trees.readers.drafts import read_leaf

BOUND_PATTERNS = {
    Bound.UPPER: r"(?:≤|<=|=<|at most)(.+)|(.+)or (?:less|lower)",
    Bound.LOWER: r"(?:≥|>=|=>|at least)(.+)|(.+)or (?:more|higher)",
    Bound.EXACT: r"(?:=|exactly)(.+)",
}


class TypedValue(NamedTuple):
    number: float
    bound: Bound | None  # None for a bare number, which claims nothing more


def read_number(text: str) -> float:
    with suppress(InputError):
        value = read_leaf(text)
        if not isinstance(value, str):
            return value
    raise InputError(f"{quoted(text.strip())} is not a number such as 4, −1 or 2.5")


def read_value(text: str) -> TypedValue:
    for bound, pattern in BOUND_PATTERNS.items():
        if found := re.fullmatch(pattern, text.strip().lower()):
            return TypedValue(read_number(found[1] or found[2]), bound)
    return TypedValue(read_number(text), None)
