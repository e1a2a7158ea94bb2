import json
from pathlib import Path
from unittest.mock import patch

import pytest
from helpers import InlineWorker, node_clock, settle

from ai.evaluators.rules import Weights
from ai.grid import Shape
from game.board import CLASSIC, Board, Player
from game.challenges.challenges import CHALLENGES
from game.challenges.puzzles import make_puzzle
from game.memory.session import Launch, Session
from game.memory.store import RETRY_SECONDS, Store, usual_folder
from game.play.levels import FixedDepth, Level

EMPTY = ".../.../..."
SAMPLE = Path(__file__).with_name("version-1.json").read_text(encoding="utf-8")
# What the sample lacks, with the defaults.
NO_PUZZLE = {"level": 0, "in_a_row": 0, "puzzle": None, "played": [], "missed": False}
NEW_KEYS = {
    "puzzles": NO_PUZZLE,
    "in_puzzles": False,
    "slow_motion": True,
    "solved": [],
    "lessons": [],
    "best_run": 0,
    "challenge": None,
    "other_games": [],
    "other_challenges": [],
    "counted": {},
    "tree": None,
    "best_test": 0,
    "lesson": "",
    "practice_level": "",
    "lessons_begun": {},
    "own_file": "",
}
NEW_KEYS["game"] = json.loads(SAMPLE)["game"] | {"id": ""}


@pytest.fixture
def start(home):
    return lambda *flags, **more: Session(Store(home), Launch(*flags, **more), InlineWorker())


@pytest.fixture
def stored(home):
    home.mkdir()
    (home / "window.json").write_text(SAMPLE)
    return home / "window.json"


def play(session, *squares):
    for square in squares:
        session.referee.play(square)
        settle(session.referee)
        session.save()
    return session


def score_of(session):
    return {entry.result: count for entry, count in session.referee.match.score.items()}


def board_of(session):
    return str(session.referee.match.board)


def test_the_version_1_sample_opens_whole(start, stored):
    """Never change the sample: users have files like it."""
    session = start()
    options, match, look = session.referee.options, session.referee.match, session.preferences
    assert (look.light, look.overlay, look.size) == (True, False, (900, 620))
    assert (options.level, options.pruning, options.first) == (Level.MEDIUM, False, Player.O)
    assert (options.evaluator.name, options.weights) == ("lines", (100, 300, 700, 2))
    assert options.speedups_by_board == {CLASSIC: {"table"}, Shape(5, 5, 4): set()}
    assert (str(match.board), match.board.shape.k) == ("OO../.X../..../....", 3)
    assert [turn.level for turn in match.turns] == ["easy", "medium", "medium"]
    assert match.score == {
        ("perfect", CLASSIC, "drawn"): 7,
        ("perfect", CLASSIC, "lost"): 2,
        (FixedDepth(3), CLASSIC, "won"): 1,
    }
    assert session.store.notice == ""


def test_everything_is_on_disk_at_once_with_no_closing_step(window, home):
    game = window(folder=home).play(1, 2, 4).press("N").play(1).press("T", "P", "O", "−")
    again = window(folder=home)
    assert (again.board, again.referee.options, again.app.preferences) == (
        "X../.O./...",
        game.referee.options,
        game.app.preferences,
    )
    again.press("+")
    assert again.shows("Lost 1")
    again.press("U")
    assert again.board == ".../.../..."


def test_a_flag_holds_for_one_run_and_replaces_nothing(start, stored):
    flags = {"level": Level.EASY, "pruning": True, "speedups_by_board": {}}
    session = start(Board(), flags, {"light": False})
    session.preferences.flip("overlay")
    session.save()
    assert json.loads(stored.read_text()) == json.loads(SAMPLE) | NEW_KEYS | {"overlay": True}
    session.referee.undo()
    assert board_of(session) == "OO../.X../..../...."


@pytest.mark.parametrize(
    ("board", "flags"),
    [(Board(Shape(5, 5, 4)), {}), (Board().play(1).play(5), {}), (None, {"first": Player.X})],
)
def test_a_game_that_flags_ask_for_is_kept_beside_the_remembered_one(start, stored, board, flags):
    session = play(start(board, flags | {"level": Level.EASY}), 9)
    again = start()
    assert board_of(again) == board_of(session)
    again.referee.undo()
    again.referee.undo()
    again.save()
    assert board_of(again) == "OO../.X../..../...."
    again.referee.redo()
    again.referee.redo()
    again.close()
    assert json.loads(stored.read_text())["other_games"] == [NEW_KEYS["game"]]


def test_a_position_from_a_flag_is_not_kept_until_it_is_played(start, stored):
    start(Board().play(1).play(5)).close()
    assert json.loads(stored.read_text()) == json.loads(SAMPLE) | NEW_KEYS


def in_challenge(session, number, *squares):
    session.progress.start(CHALLENGES[number])
    return play(session, *squares)


@pytest.mark.parametrize("then", [Session.close, lambda session: session.save(RETRY_SECONDS)])
def test_leave_in_a_second_window_keeps_the_first_windows_challenge(start, then):
    first = in_challenge(start(), 1, 1)
    second = start()
    second.progress.leave()
    second.close()
    then(first)
    assert (start().progress.attempt.challenge, board_of(start())) == (
        CHALLENGES[1],
        board_of(first),
    )


def test_two_windows_keep_a_challenge_each_and_leave_ends_only_ones_own(start):
    first, second = start(), start()
    in_challenge(first, 1, 1)
    in_challenge(second, 2, 9)
    assert board_of(start()) == board_of(second)
    for session, left in [(second, board_of(first)), (first, EMPTY)]:
        session.progress.leave()
        session.save()
        assert board_of(start()) == left


def test_two_windows_keep_each_others_scores_and_settings(start):
    first, second = start(), start()
    first.preferences.flip("light")
    play(first, 1, 2, 4)
    play(second, 1, 2, 4)
    first.referee.undo()
    play(first, 4)
    assert (start().referee.match.score.total(), start().preferences.light) == (2, True)


def test_a_game_that_two_windows_resume_counts_once_with_its_last_result(start):
    play(start(), 1)
    first, second = start(), start()
    play(first, 2, 4)
    play(second, 2)
    assert (score_of(start()), board_of(start())) == ({"lost": 1}, EMPTY)
    play(second, 7, 6, 9)
    assert score_of(start()) == {"drawn": 1}


def test_a_game_from_a_release_that_gave_it_no_id_counts_once(start, stored):
    game = {"start": "XX./OO./...", "line": 3, "to_move": "X", "moves": []}
    stored.write_text(json.dumps({"version": 1, "game": game}))
    for session in [start(), start()]:
        play(session, 3)
    assert score_of(start()) == {"won": 1}


def test_a_game_that_two_windows_undo_leaves_the_score_once(start):
    play(start(), 1, 2, 4)
    play(start(), 1)
    both = [start(), start()]
    for session in both:
        play(session, 2, 4)
    for session in both:
        session.referee.undo()
        session.save()
    assert (score_of(start()), board_of(start())) == ({"lost": 1}, "XXO/.O./...")


def test_finishing_a_game_leaves_the_other_windows_game(start):
    first, second = start(), start()
    play(first, 9)
    play(second, 1)
    assert board_of(start()) == "X../.O./..."
    play(second, 2, 4)
    assert board_of(start()) == ".../.O./..X"


def test_quitting_brings_back_a_game_that_another_window_abandoned(window, start, home):
    first = window(folder=home).play(9)
    second = start()
    second.referee.new_game()
    play(second, 1, 2, 4)
    first.press("Ctrl+Q")
    assert (score_of(start()), board_of(start())) == ({"lost": 1}, ".../.O./..X")


@pytest.mark.parametrize(("squares", "board"), [([2], "XXO/.O./..."), ([2, 4], EMPTY)])
def test_quitting_an_idle_window_does_not_turn_the_game_back(start, squares, board):
    play(start(), 1)
    idle = start()
    play(start(), *squares)
    idle.close()
    assert board_of(start()) == board


def test_the_file_does_not_grow_without_limit(start, home, monkeypatch):
    monkeypatch.setattr("game.memory.state.MOST_OPEN", 2)
    monkeypatch.setattr("game.memory.merging.MOST_COUNTED", 2)
    for session in [start(), start(), start()]:
        play(session, 1, 2, 4).referee.new_game()
        play(session, 1)
    stored = json.loads((home / "window.json").read_text())
    assert (len(stored["other_games"]), len(stored["counted"])) == (1, 2)
    assert score_of(start()) == {"lost": 3}


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_text("{")])
@pytest.mark.parametrize("then", [Session.close, lambda session: play(session, 2)])
def test_a_file_that_is_harmed_while_open_is_written_again_whole(start, home, harm, then):
    play(start(), 1, 2, 4)
    session = start()
    session.preferences.flip("light")
    play(session, 1, 2, 4).referee.new_game()
    play(session, 1)
    harm(home / "window.json")
    then(session)
    again = start()
    assert (score_of(again), again.preferences.light) == ({"lost": 2}, True)
    assert board_of(again) == board_of(session)


def locked_file():
    return patch.object(Path, "replace", side_effect=PermissionError(13, "Access is denied"))


def test_a_failed_write_is_tried_again_shortly_with_no_notice(window, start, home):
    game = window(folder=home)
    with locked_file():
        game.press("T")
    assert not start().preferences.light
    game.tick(RETRY_SECONDS)
    assert (start().preferences.light, game.ui.notice) == (True, "")


def test_a_file_that_stays_locked_is_reported_and_tried_again_on_quitting(window, start, home):
    game = window(folder=home)
    with locked_file():
        game.press("T")
        game.tick(RETRY_SECONDS)
    assert game.shows("access is denied")
    game.press("Ctrl+Q")
    assert start().preferences.light


DAMAGE = ["", "[]", "\0\0", SAMPLE[:90], "[" * 100_000, '{"version": "1"}', '{"version": 0}']
DAMAGE += [
    SAMPLE.replace(*change) for change in [("[6,", "[1,"), ("4x4/3", "9x9/3"), (": 7", ": -7")]
]
DAMAGE += [json.dumps(json.loads(SAMPLE) | {key: [[]]}) for key in json.loads(SAMPLE) | NEW_KEYS]
DAMAGE += [json.dumps({"version": 1, "counted": {"a": ["3x3/3", "easy", "tied"]}})]


@pytest.mark.parametrize("text", [*DAMAGE, '{"version": 2}'], ids=range(len(DAMAGE) + 1))
def test_a_damaged_or_newer_file_is_kept_aside(start, stored, text):
    stored.with_stem("window-kept-1").write_text("earlier")
    stored.write_text(text)
    session = play(start(options={"level": FixedDepth(2)}), 1)
    assert ("newer" if text == '{"version": 2}' else "damaged") in session.store.notice
    kept = [stored.with_stem(f"window-kept-{number}").read_text() for number in (1, 2)]
    assert (kept, str(start().referee.match.board)) == (["earlier", text], "X../.O./...")


def test_the_window_shows_that_notice(window, stored):
    stored.write_text("{")
    assert window(folder=stored.parent).shows("were damaged")


def test_a_folder_that_cannot_be_written_is_said_once_and_harms_nothing(window, home):
    home.write_text("a file in the way")
    game = window(folder=home / "inner")
    said = [game.shows("cannot be kept")]
    for _ in range(3):
        game.press("T")
        said.append(game.shows("cannot be kept"))
    assert said.count(True) == 1
    game.play(1)
    assert game.board == "X../.O./..."


def test_a_write_that_fails_leaves_the_old_file(start, stored, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    session = play(start(), 3)
    assert "no space left" in session.store.notice
    assert (stored.read_text(), list(stored.parent.iterdir())) == (SAMPLE, [stored])


def test_the_commands_neither_read_nor_write_it(cli, stored):
    assert cli("analyze", "X../.../...", "--json").json["nodes"] == 2788
    assert (usual_folder(), stored.read_text()) == (stored.parent, SAMPLE)


def test_weights_that_do_not_suit_the_board_give_way_unless_a_flag_named_them(start, stored):
    large, heavy = Shape(7, 7, 4), Weights(begun=5)
    stored.write_text(json.dumps(json.loads(SAMPLE) | {"weights": heavy}))
    assert start(Board(large)).referee.options.weights == Weights()
    stored.write_text(json.dumps({"version": 1, "board": "7x7/4"}))
    referee = start(options={"weights": heavy}).referee
    assert (referee.options.weights, referee.match.board.shape) == (heavy, CLASSIC)


def test_a_window_that_was_already_open_goes_on_with_the_others_lesson_and_ticks(window, home):
    second = window(folder=home).press("F3").click("Lesson 3")
    first = window(folder=home).press("Z", "1").play(1, 4, 7).press("F3").click("Lesson 3")
    for leaves_turned in (1, 2):
        first.click(next(each.name for each in first.ui.controls if each.name.startswith("Node")))
        assert first.shows(f"Turned {leaves_turned}")
    first.press("Ctrl+Q")
    second.tick(2)
    assert second.shows("Turned 2") and second.press("F2", "Z").shows("1 of 10 solved")


def test_a_puzzle_that_is_made_before_catching_up_does_not_lower_the_level(start):
    first, second = start(), start()
    first.progress.puzzles.level = 3
    first.save()
    second.progress.puzzles.puzzle = make_puzzle(1, 0, node_clock())
    second.save()
    assert start().progress.puzzles == second.progress.puzzles
    assert second.progress.puzzles.level == 3


def test_a_window_that_is_alone_never_takes_its_own_writing_for_news(window, home):
    game = window(folder=home).play(1).click("Puzzles").settle().press("F3").click("Lesson 8")
    game.press("H").tick(2)
    run = game.tab.course.run
    assert not game.app.session.save(game.now + 10) and game.tab.course.run is run
