"""Each challenge is solved through the window, and each claim about its O is proved."""

import json
from dataclasses import replace
from functools import cache
from statistics import fmean

import brute
import pytest
from helpers import InlineWorker, check_text_fits, node_clock

from ai.proofs.solver import Memory, Solver
from ai.thinking import think
from game.board import CLASSIC, Board, Player
from game.challenges.challenges import CHALLENGES
from game.memory.session import Launch, Session
from game.memory.store import Store
from game.play.levels import Level
from game.play.opponent import choose_move

BY_NAME = {challenge.name: challenge for challenge in CHALLENGES}  # the offered ones
# On 3×3 each is the first of the shortest, in reading order.
SOLUTIONS = {
    "one-ahead": (1, 4, 7),
    "fork": (4, 1, 7),
    "too-late": (3, 1, 2),
    "hold-perfect": (5, 3, 4, 8),
    "budget-pruning": (1, 2, 7, 6, 9),
    "budget-minimax": (4, 1, 5, 9),
    "no-opinion": (1, 5, 11, 10, 9, 12),
    "five-by-five": (13, 9, 8, 7, 6),
}
SMALL = [each for each in CHALLENGES if each.start.shape == CLASSIC]


@cache
def after_reply(name, board):
    if board.over or board.to_move is Player.X:
        return board
    settings = BY_NAME[name].options.settings_for(board)
    return board.play(choose_move(board, settings, node_clock()).result.move)


def solutions(name, board):
    board = after_reply(name, board)
    is_draw = board.over and board.winner is None
    if board.winner is Player.X or (is_draw and BY_NAME[name].draw_is_enough):
        yield ()
    for square in board.moves:
        yield from ((square, *rest) for rest in solutions(name, board.play(square)))


def chance(name, board):
    """For a player who wins or blocks if possible, and otherwise moves at random."""
    board = after_reply(name, board)
    if board.over:
        return len(list(solutions(name, board)))
    squares = board.winning_squares(Player.X) or board.winning_squares(Player.O) or board.moves
    return fmean(chance(name, board.play(square)) for square in squares)


def test_the_shortest_solution_of_one_challenge_solves_no_other():
    solved_by = {each.name: list(solutions(each.name, each.start)) for each in SMALL}
    for name, own in solved_by.items():
        shortest = min(own, key=len)
        assert shortest == SOLUTIONS[name]
        beginnings = {shortest[:length] for length in range(len(shortest) + 1)}
        assert [other for other in solved_by if beginnings & set(solved_by[other])] == [name]


def test_the_small_challenges_grow_harder():
    chances = [chance(each.name, each.start) for each in SMALL if each.name != "budget-pruning"]
    assert chances == sorted(chances, reverse=True)


def start(game, name):
    return game.press("Z").click(BY_NAME[name].title)


def wait_for_o(game):
    game.until(lambda: not game.match.computer_to_move)


def check_solved(game, name):
    assert game.shows("Challenge solved") and game.shows(BY_NAME[name].lesson)
    assert game.app.session.progress.solved == {name}


@pytest.mark.parametrize("name", SOLUTIONS)
@pytest.mark.exhaustive
def test_a_solution_is_played_through_the_window(window, name):
    game = start(window(), name)
    assert game.shows(BY_NAME[name].goal)
    for square in SOLUTIONS[name]:
        wait_for_o(game)
        assert game.app.session.progress.solved == set()
        game.click(f"Square {square}")
    wait_for_o(game)
    check_solved(game, name)


@pytest.mark.parametrize(
    "name", ["more-room", pytest.param("six-by-six", marks=pytest.mark.exhaustive)]
)
def test_the_top_level_is_beaten_by_proven_moves(window, name):
    """O is on a clock here, so its replies may differ from one machine to another."""
    game, memory = start(window(), name), Memory(node_clock())
    while not game.match.game.over:
        solver = Solver(game.match.board.position, memory)
        solver.solve(deadline=1e9)
        game.click(f"Square {solver.answer().move}")
        wait_for_o(game)
    check_solved(game, name)


def test_no_challenge_is_left_untested():
    assert {*SOLUTIONS, "more-room", "six-by-six"} == set(BY_NAME)


def games_x_wins(options, board):
    cells = str(board).replace("/", "")
    if not brute.moves(cells):
        return int(brute.winner(cells) == "X")
    if board.to_move is Player.O:
        run = think(board.position, options.settings_for(board), node_clock())
        return games_x_wins(options, board.play(run.result.move))
    return sum(games_x_wins(options, board.play(square)) for square in brute.moves(cells))


@pytest.mark.parametrize(
    "challenge", [c for c in CHALLENGES if c.draw_is_enough], ids=lambda c: c.name
)
def test_a_draw_is_enough_only_where_o_cannot_be_beaten(challenge):
    assert games_x_wins(challenge.options, challenge.start) == 0


def test_the_two_budgets_differ_in_pruning_alone():
    weak, strong = (BY_NAME[name].options for name in ("budget-minimax", "budget-pruning"))
    assert replace(weak, pruning=True) == strong
    assert games_x_wins(weak, Board()) == 7


def test_on_a_budget_the_overlay_leads_with_the_two_depths_and_the_switch_is_fixed(window):
    game = start(window(), "budget-minimax").play(1)
    assert game.shows("O sees 5 moves ahead with pruning, 3 without")
    assert game.drawn.row_of("this move").words[-3:] == [
        "Without pruning",
        "this move",
        "3 moves ahead",
    ]
    game.press("P")
    assert game.shows("This challenge sets") and not game.referee.options.pruning


def test_a_failed_challenge_says_where_this_o_could_be_beaten_and_the_tips_grow(window):
    game, tips = start(window(), "budget-minimax"), BY_NAME["budget-minimax"].tips
    assert not game.shows("witch pruning")
    for tip in tips:
        game.press("N").play(1, 9, 8, 3, 4)
        assert game.shows(f"Tip: {tip}") and "★" not in game.texts
        assert game.shows("Move 1 was a chance to beat this O, and you took square 1.")
        assert game.drawn.one("A draw is not enough").bold and not game.app.session.progress.solved
    game.press("N").play(1, 9, 8, 3, 4)
    assert game.shows("Square 4, 6 or 8 would have done it.") and game.texts.count("★") == 3
    game.click("Try again from there").press("H").settle()
    assert game.shows("Square 4, 6 or 8 beats this O in 4 moves")
    assert game.play(1).press("H").settle().shows("No square beats this O.")


def test_the_goal_is_the_headline_and_tips_can_be_asked_for_before_the_first_move(window):
    game, challenge = start(window(), "fork"), BY_NAME["fork"]
    goal = game.drawn.one(challenge.goal)
    assert goal.size >= 20 and goal.bold and goal.box.bottom < game.box_of("Square 1").y
    for tip in challenge.tips:
        assert not game.shows(tip) and game.click("Tip").shows(tip)
    assert game.click("Tip").settle().shows("beats this O")


def test_the_last_challenge_to_be_solved_has_an_ending_of_its_own(window):
    game = window()
    game.app.session.progress.solved = set(BY_NAME) - {"one-ahead"}
    start(game, "one-ahead").play(1, 4, 7)
    assert game.shows("You solved all 10 challenges!")
    assert all(game.shows(each.idea) for each in CHALLENGES)
    assert game.press("Enter").app.play.puzzles
    assert start(game, "one-ahead").play(1, 4, 7).shows("You beat an O that looks 1 move ahead")


@pytest.mark.parametrize(
    ("name", "moves", "board"),
    [("two-ahead", [1, 2], "XO."), ("three-ahead", [1, 5], "X.."), ("beat-perfect", [3, 4], "XOX")],
)
def test_a_former_challenge_is_resumed_and_its_name_is_kept(window, home, name, moves, board):
    home.mkdir()
    stored = {"version": 1, "solved": [name], "challenge": {"name": name, "moves": moves}}
    (home / "window.json").write_text(json.dumps(stored))
    game = window(folder=home).settle()
    assert game.board.startswith(board) and len(game.match.turns) == 2
    assert game.press("Z").shows("0 of 10 solved")
    game.press("Ctrl+Q")
    assert json.loads((home / "window.json").read_text()).items() >= stored.items()


def test_a_challenge_leaves_the_players_own_as_it_was_and_survives_a_restart(window, home):
    game = window(folder=home).play(1, 2, 4).press("N", "L", "T").play(5)
    before, own_board = json.loads((home / "window.json").read_text()), game.board
    start(game, "one-ahead").play(1, 4, 7).click("Next step").play(4)
    game.press("P", "L", "B", "F", "−").settle()
    changed = {"solved": ["one-ahead"], "challenge": {"name": "fork", "moves": [4, 9]}}
    assert json.loads((home / "window.json").read_text()) == before | changed

    again = window(folder=home)
    assert again.board == ".X./XO./..O" and again.shows(BY_NAME["fork"].goal)
    again.play(1, 7).press("Z")
    assert again.shows("2 of 10 solved")
    again.press("Esc").click("Leave")
    assert (again.board, again.referee.options.level) == (own_board, Level.EASY)
    assert again.match.score.total() == 1


def test_flags_that_ask_for_a_game_set_a_challenge_aside_without_losing_it(window, home):
    start(window(folder=home), "fork").play(4)
    flagged = window(folder=home, level=Level.HARD).play(5)
    assert not flagged.ui.named("Leave")
    assert window(folder=home, seed=3, seconds=None).board == ".X./XO./..O"


def test_two_windows_keep_each_others_achievements(home):
    first, second = (Session(Store(home), Launch(), InlineWorker()) for _ in "12")
    for session, name, run in ((first, "one-ahead", 5), (second, "two-ahead", 3)):
        session.progress.solved.add(name)
        session.progress.best_run = run
        session.save()
    progress = Store(home).load().progress
    assert (progress.solved, progress.best_run) == ({"one-ahead", "two-ahead"}, 5)


def test_without_the_overlay_a_solved_challenge_still_has_its_headline_and_button(window):
    game = start(window().press("O"), "one-ahead").play(1, 4, 7)
    assert game.shows("✓ Solved!") and game.shows(BY_NAME["one-ahead"].lesson)
    assert game.press("Enter").shows(BY_NAME["fork"].goal)


def test_a_look_at_the_puzzles_does_not_end_the_challenge(window):
    game = start(window(), "fork").play(4).click("Puzzles").settle().press("Esc")
    assert game.board == ".X./XO./..O"


def test_the_depths_that_the_budgets_lessons_name_hold_after_every_opening():
    def depths(name):
        options, boards = BY_NAME[name].options, [Board().play(square) for square in range(1, 10)]
        return {
            think(b.position, options.settings_for(b), node_clock()).result.depth for b in boards
        }

    assert (depths("budget-minimax"), depths("budget-pruning")) == ({3}, {4, 5})


def test_a_digit_opens_the_challenge_of_that_number(window):
    game = window()
    for key, challenge in zip([*"123456789", "0"], CHALLENGES, strict=True):
        game.press("Z", key)
        assert game.app.session.progress.attempt.challenge is challenge and not game.ui.dialog
    assert game.press("Z", "Pad2").shows(CHALLENGES[1].goal)


def test_each_budgets_title_says_whether_its_o_prunes():
    for name in ("budget-pruning", "budget-minimax"):
        assert ("with pruning" in BY_NAME[name].title) == BY_NAME[name].options.pruning


@pytest.mark.parametrize("keys", ["", "O"], ids=["with the overlay", "without"])
@pytest.mark.parametrize("size", [(1120, 700), (640, 560), (930, 600)])
def test_the_rules_and_the_tips_can_be_had_after_the_first_move(window, keys, size):
    challenge = BY_NAME["fork"]
    game = start(window(size=size).press(*keys), "fork").play(4, 1).press("U")
    check_text_fits(game)
    assert game.click("Rules").shows(challenge.about)
    for tip in challenge.tips:
        assert game.click("Tip").shows(tip)
    assert game.click("Tip").settle().texts.count("★") and not game.ui.dialog


def test_a_loss_to_perfect_goes_back_to_where_the_goal_was_lost(window):
    game = start(window(), "too-late").play(1, 2, 4)
    assert game.shows("At move 1 of the game you could have forced a win")
    assert game.click("Try again from there").match.board == BY_NAME["too-late"].start


def test_opening_a_challenge_again_goes_on_with_its_game(window):
    game = start(window(), "fork").play(4)
    begun = game.board
    assert start(game, "fork").board == begun
    assert start(start(game, "one-ahead"), "fork").board == begun
    assert start(game.click("Leave"), "fork").match.board == BY_NAME["fork"].start


def test_a_tip_is_not_shown_as_advice_for_a_later_move(window):
    game = start(window(), "fork").click("Tip").click("Tip").play(8)
    assert not game.shows("Take square 4 or 6") and game.shows("Rules and tips")
