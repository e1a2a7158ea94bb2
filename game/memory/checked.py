"""Values from window.json. Each function raises if the value is not what it should be."""

from typing import TypeVar

LARGEST_SCORE = 10**9

T = TypeVar("T")


def count_in(value: object, most: int) -> int:
    count = typed(value, int)
    if not 0 <= count <= most:
        raise ValueError(value)
    return count


def typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(value)
    return value
