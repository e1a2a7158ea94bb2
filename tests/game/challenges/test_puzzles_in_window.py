"""Puzzles as the player meets them. Right and wrong moves are found by brute force."""

import json
from functools import partial

import brute
import pytest
from helpers import check_text_fits, faulty, node_clock

from game.board import Board
from game.challenges.puzzles import LEVELS, solutions


def open_puzzles(game):
    return game.click("Puzzles").settle()


def marks_shown(game):
    """The board as it is drawn, with a character for each square."""
    squares = [each for each in game.ui.controls if each.name.startswith("Square ")]
    game.point_at((1, 1))  # or a faint X is drawn under the pointer
    marks = game.drawn.marks()
    return "".join("".join(marks.inside(square.box).words) or "." for square in squares)


def shape_of(cells):
    side = round(len(cells) ** 0.5)
    return side, side, 4


def winning_moves(game):
    """Of a win in one or two."""
    cells = marks_shown(game)
    shape = shape_of(cells)
    return brute.threats(cells, "X", shape) or [
        square
        for square in brute.moves(cells, shape)
        if len(brute.threats(brute.put(cells, square, "X"), "X", shape)) > 1
    ]


def move(game, square):
    game.tick(1)
    game.click(f"Square {square}").settle().tick(1)
    game.settle()


def solve(game):
    move(game, winning_moves(game)[-1])
    assert game.shows("Right.") and game.shows("Now win in 1")
    move(game, winning_moves(game)[0])
    assert game.shows("Step 3 of 3")
    assert game.shows("✓ Puzzle solved You won in 2 moves!") and not game.shows("Win in")


def miss(game):
    cells = marks_shown(game)
    right = winning_moves(game)
    wrong = next(each for each in brute.moves(cells, shape_of(cells)) if each not in right)
    move(game, wrong)
    return wrong


def test_the_level_rises_and_falls_by_one_step_and_skipping_costs_nothing(window):
    game = open_puzzles(window().play(1))
    for solved in range(3):
        assert game.shows("Win in 2 moves") and game.shows(f"Level {solved + 1} of 12")
        assert game.shows(f"Streak {solved}")
        solve(game)
        game.press("Enter").settle()
    assert game.shows("Win in 3 moves") and game.shows("Level 4 of 12")
    before = marks_shown(game)
    game.click("Skip").settle()
    assert marks_shown(game) != before and game.shows("Level 4 of 12 Streak 3")
    for _ in range(2):  # one puzzle costs one step at most
        game.tick(1)
        game.click("Solution").settle().click("Try again")
        assert game.shows("Level 3 of 12 Streak 0 · best 3")
    game.press("Esc")
    assert game.board == "X../.O./..."


def test_the_run_and_a_half_solved_puzzle_outlive_esc_and_quitting(window, home):
    game = open_puzzles(window(folder=home))
    solve(game)
    game.press("Enter").settle()
    move(game, winning_moves(game)[0])
    half_solved = marks_shown(game)
    game.press("Esc").tick(1)
    for again in (game, window(folder=home)):
        assert marks_shown(open_puzzles(again)) == half_solved
        assert again.shows("Level 2 of 12 Streak 1") and again.shows("Now win in 1")


def test_leaving_before_o_has_answered_does_not_undo_a_miss(window, home):
    game = open_puzzles(window(folder=home))
    solve(game)
    game.press("Enter").settle().tick(1)
    wrong = next(n for n, mark in enumerate(marks_shown(game), 1) if mark == ".")
    assert wrong not in winning_moves(game)
    game.click(f"Square {wrong}").press("Esc")
    again = open_puzzles(window(folder=home))
    assert again.shows(f"Not square {wrong} ") and again.shows("Level 1 of 12 Streak 0")


@pytest.mark.parametrize("size", [(1120, 700), (640, 560)])
def test_a_wrong_move_is_refuted_step_by_step_and_can_be_tried_again(window, size):
    game = open_puzzles(window(size=size))
    start = marks_shown(game)
    wrong = miss(game)
    answered = marks_shown(game)
    (reply,) = (n for n, mark in enumerate(answered, 1) if mark == "O" != start[n - 1])
    assert game.shows(f"O answers on square {reply}")
    ringed = game.drawn.inside(game.box_of(f"Square {wrong}").inset(-1)).boxes()
    assert game.ui.theme.bad in [box.outline for box in ringed]
    check_text_fits(game)
    assert marks_shown(game.press("←")) == brute.put(start, wrong, "X")
    assert marks_shown(game.press("←")) == start
    game.press(*"→" * 12)
    assert marks_shown(game).count("X") >= start.count("X") + 2
    assert brute.winner(marks_shown(game), shape_of(start)) != "X"
    assert marks_shown(game.click("Try again")) == start
    assert game.shows("no longer counts") and not game.shows("go up a level")
    solve(game)
    check_text_fits(game)
    assert game.shows("Streak 0 · best 0") and game.shows("it does not count")


def test_the_solution_is_stepped_through_to_a_win_that_does_not_count(window):
    game = open_puzzles(window())
    start, right = marks_shown(game), winning_moves(game)
    game.click("Solution").settle()
    assert marks_shown(game) in [brute.put(start, square, "X") for square in right]
    threats = brute.threats(marks_shown(game), "X", shape_of(start))
    assert game.shows(f"threaten to win on {threats[0]} and {threats[1]}.")
    game.click("Later").click("Later").settle()
    assert brute.winner(marks_shown(game), shape_of(start)) == "X"
    game.click("Earlier").click("Later").tick(1)
    assert not game.ui.animating  # no confetti
    assert not game.shows("Puzzle solved") and game.shows("best 0")


@pytest.mark.parametrize("press", ["Enter", "click"])
def test_a_double_press_on_next_puzzle_plays_no_move_and_skips_nothing(window, press):
    game = open_puzzles(window())
    solve(game)
    place = game.pixel_of("Next puzzle")
    game.tick(1)
    game.hasty = True
    again = partial(game.press, "Enter") if press == "Enter" else partial(game.click_at, place)
    again()
    run = game.app.play.puzzles.run
    game.until(lambda: run.record.puzzle, seconds_a_tick=0)
    puzzle = run.record.puzzle
    again().settle()
    assert (run.record.puzzle, run.record.played) == (puzzle, ())
    assert game.shows("Streak 1")


def test_a_search_that_is_given_up_can_be_tried_again(window, monkeypatch):
    game = open_puzzles(window())
    with monkeypatch.context() as patch:
        patch.setattr("game.challenges.puzzle_run.partial", lambda *_: partial(faulty, "dies"))
        game.click("Skip").settle()
    assert game.shows("The search failed")
    job = game.app.play.puzzles.run.job
    game.tick(1)
    game.click("Try again")
    assert [each.task for each in game.referee.worker.jobs] == [job.task]
    assert not game.shows("The search failed")


def test_a_stored_puzzle_with_an_illegal_move_is_kept_aside_as_damaged(window, home):
    open_puzzles(window(folder=home))
    stored = json.loads((home / "window.json").read_text())
    stored["puzzles"]["played"] = [99]
    (home / "window.json").write_text(json.dumps(stored))
    assert window(folder=home).shows("damaged")


def ringed(game):
    squares = [each for each in game.ui.controls if each.name.startswith("Square ")]
    return [
        number
        for number, square in enumerate(squares, 1)
        if game.ui.theme.good
        in [b.outline for b in game.drawn.inside(square.box.inset(-1)).boxes()]
    ]


def test_h_rings_marks_on_a_line_through_a_winning_square_and_costs_nothing(window):
    game = open_puzzles(window())
    for solved in range(3):
        cells = marks_shown(game)
        assert ringed(game) == []
        assert game.press("H").settle().shows("Hint: build on your ringed marks.")
        assert marks_shown(game) == cells
        assert {cells[square - 1] for square in ringed(game)} == {"X"}
        lines = [{each + 1 for each in line} for line in brute.lines(shape_of(cells))]
        assert any(
            all(any({mark, move} <= line for line in lines) for mark in ringed(game))
            for move in winning_moves(game)
        )
        solve(game)
        assert game.shows(f"Level {solved + 2} of 12 Streak {solved + 1}") and not ringed(game)
        game.press("Enter").settle()


def test_a_shorter_streak_leaves_the_best_one(window):
    game = window()
    game.app.session.progress.best_run = 5
    solve(open_puzzles(game))
    assert game.shows("Streak 1 · best 5")


@pytest.mark.parametrize("level", [0, 1, LEVELS - 2, LEVELS - 1])
def test_only_what_can_happen_is_promised_and_the_last_level_has_an_ending(window, level):
    game = window(size=(640, 560))
    game.app.session.progress.puzzles.level = level
    run = open_puzzles(game).app.play.puzzles.run
    assert game.shows("go up a level") == (level < LEVELS - 1)
    assert game.shows("takes you down one") == (level > 0)
    while not run.is_won:
        move(game, next(solutions(run.board, run.moves_left, node_clock())))
    assert game.shows("You solved the last level!") == (level == LEVELS - 1)
    assert game.shows("Puzzle solved") == (level < LEVELS - 1)
    check_text_fits(game)


def test_quitting_in_a_puzzle_reopens_it_unless_flags_ask_for_a_game(window, home):
    game = open_puzzles(window(folder=home).play(1))
    cells = marks_shown(game)
    game.press("Ctrl+Q")
    assert not window(Board(), folder=home).shows("Win in")
    again = window(folder=home).settle()
    assert again.shows("Win in 2 moves") and marks_shown(again) == cells
    again.press("Esc", "Ctrl+Q")
    assert marks_shown(window(folder=home)) == "X...O...."


@pytest.mark.parametrize("was_in_puzzles", [False, True])
def test_a_window_that_was_already_open_goes_on_from_the_others_level(window, home, was_in_puzzles):
    second = window(folder=home)
    if was_in_puzzles:
        open_puzzles(second)
    first = open_puzzles(window(folder=home))
    for _ in range(3):
        solve(first)
        first.press("Enter").settle()
    first.press("Ctrl+Q")
    second.tick(2)
    assert open_puzzles(second).shows("Level 4 of 12 Streak 3 · best 3")
    assert second.shows("Win in 2" if was_in_puzzles else "Win in 3")
    second.click("Skip").settle().press("Ctrl+Q")
    assert window(folder=home).settle().shows("Level 4 of 12 Streak 3 · best 3")


def test_a_hint_does_not_hide_that_the_puzzle_no_longer_counts(window):
    game = open_puzzles(window(size=(640, 560)))
    game.click("Solution").settle().click("Try again").press("H").settle()
    assert game.shows("Hint: build on") and game.shows("no longer counts")
    check_text_fits(game)
