"""The clock here ticks with the nodes entered, so no test depends on the machine's speed."""

from random import Random

import brute
import pytest
from helpers import node_clock, thinned

from ai.engine import SearchSettings, search
from ai.grid import Shape
from ai.monitor import Monitor
from ai.speedups import ALL_SPEEDUPS
from ai.thinking import think
from game.board import Board
from game.play.options import Options
from game.readers.boards import read_board
from game.words import verdict


@pytest.mark.parametrize("pruning", [True, False])
@pytest.mark.parametrize("seconds", [0.05, 0.2])
def test_it_answers_from_the_last_finished_depth_and_does_not_overrun(seconds, pruning):
    position = Board(Shape(7, 7, 5)).play(25).position
    settings = SearchSettings(None, pruning, speedups=ALL_SPEEDUPS - {"shortcuts"}, seconds=seconds)
    thought = think(position, settings, node_clock())
    assert 0.9 * seconds < thought.seconds <= 1.1 * seconds
    again = search(position, settings.at_depth(thought.result.depth))
    assert (again.principal_variation, again.value, again.nodes) == (
        thought.result.principal_variation,
        thought.result.value,
        thought.result.nodes,
    )
    assert not thought.proven
    assert verdict(thought) == f"estimate at depth {thought.result.depth}"


def test_it_stops_as_soon_as_a_win_is_proven():
    position = read_board("OO./XX./...").position
    thought = think(position, SearchSettings(seconds=100), node_clock())
    assert (thought.result.depth, thought.result.move, thought.proven) == (1, 6, True)


def test_a_depth_limit_holds_on_the_clock():
    settings = SearchSettings(3, speedups=ALL_SPEEDUPS, seconds=100)
    thought = think(Board(Shape(4, 4, 4)).position, settings, node_clock())
    assert (thought.result.depth, thought.proven) == (3, False)


def test_proven_is_said_only_of_true_results():
    for count, (cells, player) in enumerate(thinned(brute.unfinished(), 23)):
        thought = think(
            brute.to_board(cells, player).position, SearchSettings(1 + count % 5), Monitor()
        )
        assert not thought.proven or thought.result.value == brute.value(cells, player)


@pytest.mark.parametrize(("shape", "games"), [(Shape(4, 4, 4), 40), (Shape(5, 5, 4), 3)])
def test_every_reply_in_random_games_is_proven_within_the_default_time(shape, games):
    random = Random(1)
    for game in thinned(range(games), 5):
        board = Board(shape)
        while not board.over:
            square = random.choice(board.moves)
            if (len(board.free) + game) % 2:
                thought = think(board.position, Options().settings_for(board), node_clock())
                assert thought.proven
                square = thought.result.move
            board = board.play(square)
