from dataclasses import replace

import brute
import pytest
from helpers import HOLDS, children, finished, thinned

from ai.engine import SearchSettings, search
from ai.grid import Shape
from ai.monitor import Monitor
from ai.recording.trace import Step
from ai.speedups import ALL_SPEEDUPS
from game.board import Board, Player
from game.readers.boards import read_board
from game.trees.generate import EXAMPLES
from game.viewer.narration import narrate
from game.viewer.pseudocode import lit_line, pseudocode
from game.viewer.replay import Replay, Status
from game.viewer.subject import BoardSubject, record_position

SETTINGS = [
    SearchSettings(),
    SearchSettings(3),
    SearchSettings(3, pruning=False),
    SearchSettings(speedups=ALL_SPEEDUPS),
    SearchSettings(4, speedups=ALL_SPEEDUPS),
    SearchSettings(speedups=frozenset({"table"})),
    SearchSettings(speedups=frozenset({"shortcuts"})),
    SearchSettings(speedups=frozenset({"symmetry"})),
]


def replay_of(board, settings):
    recording = record_position(board.position, settings, Monitor())
    return Replay(recording, BoardSubject(board.position, settings))


def steps(replay):
    for step in range(replay.last_step + 1):
        replay.go_to(step)
        yield step


def sentences(replay):
    return [narrate(replay) for _ in steps(replay)]


@pytest.mark.parametrize("settings", SETTINGS)
def test_a_recorded_search_has_the_result_and_counts_of_an_unrecorded_one(settings):
    for cells, player in thinned(brute.unfinished()[29::29], 12):
        board = brute.to_board(cells, player)
        replay, plain = replay_of(board, settings), search(board.position, settings)
        assert replace(replay.result, seconds=0) == replace(plain, seconds=0)
        replay.go_to(replay.last_step)
        assert (replay.visited, replay.cutoffs) == (plain.nodes, plain.cutoffs)


@pytest.mark.parametrize("settings", SETTINGS)
def test_every_step_has_a_sentence_and_shows_only_what_is_true(settings):
    for cells, player in thinned(
        [("X...O...X", "O"), ("X...O....", "X"), *brute.unfinished()[211::211]], 22
    ):
        replay = replay_of(brute.to_board(cells, player), settings)
        for _ in steps(replay):
            assert narrate(replay).endswith(".")
            lines = pseudocode(replay, replay.current.maximizing).lines
            lit = lines[lit_line(replay, replay.step)].text
            assert ("speed-ups" in lit) == (replay.kind in (Step.SETTLE, Step.ADVISE))
            for node in (replay.current, *children(replay, replay.current)):
                here = str(replay.subject.board(node.state)).replace("/", ""), "XO"[node.maximizing]
                depth = replay.depth - len(node.path)
                if known := replay.value(node):
                    assert HOLDS[known[1]](brute.value(*here, depth), known[0])


def test_stepping_back_undoes_stepping_forward_exactly():
    replay = replay_of(read_board("X../.O./..X"), SearchSettings(3))

    def everything(node):
        facts = replay.status(node), replay.value(node)
        if replay.status(node) in (Status.OPEN, Status.DONE):
            facts += (replay.window(node.index), [everything(c) for c in children(replay, node)])
        return facts

    def picture():
        return narrate(replay), replay.visited, everything(replay.root)

    forward = [picture() for _ in steps(replay)]
    for expected in reversed(forward):
        assert picture() == expected
        replay.go_to(replay.step - 1)


def test_stepping_over_passes_a_whole_subtree():
    replay = finished("[[3,12,8],[2,4,6],[14,5,2]]")
    replay.go_to(0)
    stops = []
    while not replay.at_end:
        replay.go_to(replay.after_subtree)
        stops.append((replay.current.path, replay.kind))
    below_the_root = [stop for stop in stops if stop[0]]
    assert below_the_root == [((1,), Step.RETURN), ((2,), Step.CUT), ((3,), Step.RETURN)]


def test_a_cut_off_names_the_bound_and_the_move_that_it_came_from():
    replay = replay_of(read_board("X../.O./..X"), SearchSettings(2))
    replay.go_to(replay.next_cut)
    assert narrate(replay) == (
        "X can hold this to −298 with square 7, but O already has α = −200 by taking "
        "square 2, 1 move earlier, so the remaining move cannot matter: 1 node saved."
    )


def test_a_deep_cut_off_names_the_distant_node():
    said = sentences(finished(EXAMPLES["A deep cut-off"]))
    assert any("with L1, but at A, MAX already has α = 6 by moving to B" in text for text in said)


def test_each_kind_of_speed_up_has_its_sentence():
    replay = replay_of(Board(), SearchSettings(speedups=ALL_SPEEDUPS))
    said = " ".join(sentences(replay))
    for words in ("table remembers", "a shortcut shows that it is", "rules out", "is symmetric"):
        assert words in said


def test_a_capped_recording_says_so_and_can_be_browsed(monkeypatch):
    board = Board(Shape(4, 4, 4))
    monkeypatch.setattr("game.viewer.subject.LARGE_BOARD_NODES", 300)
    recording = record_position(board.position, SearchSettings(), Monitor())
    replay = Replay(recording, BoardSubject(board.position, SearchSettings()))
    assert "The recording stops here, at 300 nodes; the search went on." in sentences(replay)[-1]
    assert [replay.status(node) for node in children(replay, replay.root)][:2] == [
        Status.OPEN,
        Status.WAITING,
    ]


@pytest.mark.exhaustive
def test_the_largest_3x3_search_is_recorded_whole_and_compactly():
    tape = replay_of(Board(to_move=Player.O), SearchSettings(pruning=False))._tape
    arrays = [part for part in vars(tape).values() if hasattr(part, "itemsize")]
    assert tape.result.nodes == len(tape.parent) == 549_946
    assert sum(len(part) * part.itemsize for part in arrays) < 55e6


def test_a_test_that_holds_at_the_last_move_is_said_to_be_no_cut_off():
    said = sentences(finished("[[3],[5,2]]"))
    assert (
        "Now α ≥ β, but MIN has no move left to skip, so this is no cut-off. C is worth 2." in said
    )
