from random import Random
from types import SimpleNamespace

import brute
import pytest

from ai.engine import SearchSettings
from ai.recording.subtrees import SubtreeSizes, whole_tree


def test_a_position_that_recurs_at_two_depths_is_counted_at_each():
    nim = SimpleNamespace(moves=lambda pile: [1, 2][:pile], play=lambda pile, take: pile - take)
    assert [SubtreeSizes(nim).of(20, depth) for depth in range(6)] == [1, 3, 7, 15, 31, 63]


@pytest.mark.parametrize("shape", [(3, 3, 3), (4, 4, 3), (4, 4, 4), (3, 5, 4)], ids=str)
def test_the_counted_tree_is_minimaxs_whether_or_not_a_game_can_end_in_it(shape):
    random = Random(1)
    for free, depth in [(9, 4), (8, 5), (7, 5), (7, 6), (6, 6), (9, 3)]:
        cells, player = brute.random_position(random, shape, free)
        position = brute.to_board(cells, player, shape).position
        size = brute.tree_size(cells, player, depth, shape)
        assert whole_tree(position, SearchSettings(depth), size, lambda: None).nodes == size
        assert whole_tree(position, SearchSettings(depth), size - 1, lambda: None) is None
