from random import Random

import brute
import pytest

from ai.monitor import Monitor
from game.errors import InputError
from game.trees.generate import Dealer, random_tree
from game.trees.readers import read_tree
from game.trees.writing import write_tree


def cutoffs_of(text, right_to_left=False):
    steps, _ = brute.alpha_beta(brute.with_names(read_tree(text)), True, right_to_left)
    return sum(event == "cut" for _, event, *_ in steps)


@pytest.mark.parametrize(("factors", "most"), [((2, 2), 1), ((2,) * 5, 10), ((3, 3, 3), 6)])
def test_the_most_cutoffs_that_a_shape_allows_are_found(factors, most):
    text = write_tree(Dealer(factors, most, Random(1)).deal())
    leaves = read_tree(text).leaves.values()
    assert cutoffs_of(text) == most
    assert len(set(leaves)) == len(leaves)


def test_a_demand_that_no_tree_meets_is_refused():
    with pytest.raises(InputError, match="2,2 and 2 cut-offs was found in 10,000 tries"):
        write_tree(Dealer((2, 2), 2, Random(1)).deal())


@pytest.mark.parametrize("right_to_left", [False, True])
def test_the_windows_random_tree_has_a_cutoff_in_the_order_that_is_searched(right_to_left):
    for seed in range(10):
        text, _ = random_tree((2, 2), right_to_left, seed, Monitor())
        assert cutoffs_of(text, right_to_left) == 1


def test_a_shape_past_the_limit_is_refused_before_it_is_made():
    with pytest.raises(InputError, match="100,000 nodes"):
        random_tree((6,) * 10, False, 0, Monitor())
