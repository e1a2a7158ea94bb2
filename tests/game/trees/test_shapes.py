from itertools import product
from math import prod

import pytest

from game.trees.shapes import MOST_SHAPES, shapes_for


@pytest.mark.parametrize("leaves", [2, 7, 9, 12, 16, 27, 36])
def test_every_shape_that_fits_is_offered_and_the_narrowest_first(leaves):
    divisors = [number for number in range(2, leaves + 1) if leaves % number == 0]
    every = (shape for depth in range(1, 5) for shape in product(divisors, repeat=depth))
    shapes = shapes_for(leaves)
    assert sorted(shapes) == sorted(shape for shape in every if prod(shape) == leaves)
    assert list(map(max, shapes)) == sorted(map(max, shapes))


def test_a_long_row_gets_only_the_likeliest():
    assert len(shapes_for(98_304)) == MOST_SHAPES and shapes_for(99_991) == [(99_991,)]
