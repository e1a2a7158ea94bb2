import pickle

import brute
import pytest
from helpers import finished, thinned

from ai.engine import SearchSettings
from ai.monitor import Monitor
from game.board import Board
from game.viewer.narration import narrate
from game.viewer.replay import NodesSaved, Replay
from game.viewer.subject import BoardSubject, record_position


@pytest.mark.parametrize("depth", [3, 9])
def test_the_nodes_visited_and_those_saved_add_up_to_minimaxs(depth):
    for cells, player in thinned(brute.unfinished("O")[::-7], 23):
        position = brute.to_board(cells, player).position
        recording = record_position(position, SearchSettings(depth), Monitor())
        assert len(recording.saved) == recording.result.cutoffs
        assert recording.result.nodes + sum(recording.saved) == brute.tree_size(
            cells, player, depth
        )


def test_each_cut_off_says_its_own_saving_and_the_total_grows():
    replay = finished("[[5], [4,[1,2,3],6], [3,9]]")
    seen = []
    for step in (0, *replay.cut_steps):
        replay.go_to(step)
        seen.append((narrate(replay).rpartition(": ")[2], str(replay.saved_so_far)))
    assert [total for _, total in seen] == ["0", "5", "6"]
    assert [words for words, _ in seen[1:]] == ["5 nodes saved.", "1 node saved."]


def test_a_saving_that_cannot_be_counted_is_never_given_a_number(monkeypatch):
    monkeypatch.setattr("game.viewer.subject.MOST_POSITIONS_COUNTED", 5)
    position = Board().play(1).position
    settings = SearchSettings()
    replay = Replay(
        record_position(position, settings, Monitor()), BoardSubject(position, settings)
    )
    replay.go_to(replay.clearest_cut)
    assert narrate(replay).endswith("too many nodes saved to count.")
    assert str(replay.saved_so_far).startswith("over ") and str(NodesSaved(0, False)) == "too many"


@pytest.mark.parametrize("protocol", [4, 5])
def test_a_recording_comes_through_pickle_as_it_was(protocol):
    recording = record_position(Board().play(1).position, SearchSettings(3), Monitor())
    again = pickle.loads(pickle.dumps(recording, protocol))
    for name, part in vars(recording).items():
        copy = getattr(again, name)
        assert list(copy) == list(part) if hasattr(part, "typecode") else copy == part
