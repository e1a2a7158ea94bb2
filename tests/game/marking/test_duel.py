import re
from itertools import islice
from pathlib import Path

import brute
import programs
import pytest

from ai.monitor import Monitor
from game.board import CLASSIC
from game.marking.duel import Choice, Duelist, Played, chance_of_gap, duel

SCRIPTED = ("duel", "easy", "hard", "--games", 6)


@pytest.mark.parametrize(
    "player", ["random", "easy", "lines:2", "playouts:1", "perfect --time 0.01"]
)
def test_equal_players_score_exactly_alike(cli, player):
    name, *flags = player.split()
    flags += ["--games", 8, "--size", "4x4", "--line", 3, "--json"]
    found = cli("duel", name, name, *flags).json
    assert found["a_wins"] == found["b_wins"] == (8 - found["draws"]) / 2 > 0


def test_the_seed_decides_the_games(cli):
    def games(seed):
        text = cli("duel", "easy", "random", "--games", 10, "--seed", seed).out
        return [line for line in text.splitlines() if " ms" not in line]

    assert games(1) == games(1) != games(2)


def test_the_text_agrees_with_the_json_and_its_lost_games_can_be_reviewed(cli):
    flags = "duel", "rules:4", "random", "--games", 60
    found = cli(*flags, "--json").json
    lines = cli(*flags).out.splitlines()
    counts = [str(found[key]) for key in ("a_wins", "draws", "b_wins")]
    assert (lines[3].split()[1:4], lines[4].split()[3:0:-1]) == (counts, counts)
    assert "unlikely to be chance" in lines[6]
    assert lines[6].endswith("rules:4 is better.")

    loser = re.match(r"random lost this game as (.)", lines[-2])[1]
    _, *command = lines[-1].split()
    assert cli(*command).out.endswith(f"{brute.OTHER[loser]} won.\n")


def test_the_table_counts_wins_draws_and_losses_as_the_games_ended(cli, monkeypatch):
    def scripted(a, b, *_):
        a.choices, b.choices = [Choice(1, 10, 0.002), Choice(1, 30, 0.004)], [Choice(1, None, 2)]
        draw, x_wins = (1, 5, 9, 2, 8, 7, 3, 6, 4), (1, 2, 4, 5, 7)
        yield Played(x_wins, a), Played(draw, None)
        yield Played(draw, None), Played(draw, None)
        yield Played((5, 1, 2, 3, 8), a), Played((5, 1, 4, 3, 6), b)

    monkeypatch.setattr("game.cli.duel.duel", scripted)
    lines = [" ".join(line.split()) for line in cli(*SCRIPTED).out.splitlines()]
    assert lines[2:7] == [
        "Won Drawn Lost Score Nodes a move Time a move",
        "easy 2 3 1 58% 20 3.0 ms",
        "hard 1 3 2 42% - 2.00 s",
        "",
        "easy came out ahead in 1 distinct pair, and hard in 0. "
        "That could be chance (sign test, p = 1.000).",
    ]
    assert lines[8:] == [
        "hard lost this game as O, and its rival did better on that side:",
        "tictactoe-lab review 1 2 4 5 7",
    ]
    assert cli(*SCRIPTED, "--json").json == {"games": 6, "a_wins": 2, "b_wins": 1, "draws": 3}


def test_each_game_goes_to_the_player_who_completed_a_line_or_to_nobody():
    a, b = Duelist("a", None), Duelist("b", None)
    winners = set()
    for pair in islice(duel(a, b, CLASSIC, 0, Monitor()), 20):
        for game, (x, o) in zip(pair, [(a, b), (b, a)], strict=True):
            cells = "." * 9
            for ply, square in enumerate(game.squares):
                cells = brute.put(cells, square, "XO"[ply % 2])
            assert not brute.moves(cells)
            result = brute.result(brute.value(cells, "X"), "X")
            assert game.winner is {"win": x, "draw": None, "loss": o}[result]
            winners.add(game.winner)
    assert winners == {a, b, None}


@pytest.mark.parametrize(
    ("player", "warned"),
    [
        ("mine.py", True),
        ("mine.py:7", True),
        ("lines", True),
        ("mine.py:2", False),
        ("hard", False),
    ],
)
def test_an_evaluator_that_decides_nothing_gets_a_warning(cli, player, warned):
    Path("mine.py").write_text("def evaluate(rows, k): return rows[1].find('O')\nminimax = max")
    code, _, err = cli("duel", player, "perfect", "--games", 4, "--json")
    assert (code, err.count("\n")) == (0, int(warned))
    assert (f"a small depth, as in {player.split(':')[0]}:2" in err) == warned


def test_two_files_play_with_their_own_helpers_and_get_their_own_warnings(cli):
    for folder, sign in (("a", 1), ("b", 0)):
        Path(folder).mkdir()
        Path(folder, "helper.py").write_text(f"SIGN = {sign}")
        source = "import helper\ndef evaluate(rows, k): return helper.SIGN * rows[1].find('O')"
        Path(folder, f"{folder}.py").write_text(source)
    err = cli("duel", "a/a.py:2", "b/b.py:2", "--games", 2).err
    assert err.count("\n") == 1
    assert "b.py gave all 60 sample boards the same score" in err


def test_a_warning_is_given_though_the_evaluator_raises(cli):
    Path("mine.py").write_text("def evaluate(board, player): return len(player)")
    code, _, err = cli("duel", "mine.py:2", "random", "--games", 2)
    assert code == 2
    assert "second parameter, player, is given k" in err


def test_a_function_plays(cli):
    Path("mine.py").write_text(programs.CACHED)
    out = cli("duel", "mine.py:minimax", "perfect", "--games", 10).out
    assert "Every pair came out even" in out
    assert out.splitlines()[3].split()[5] == "-"  # it counts no nodes


@pytest.mark.exhaustive
def test_a_bare_file_means_its_evaluate_if_it_has_one_and_else_its_minimax(cli):
    Path("helper.py").write_text("def evaluate(rows, k): return rows[1].find('O')")
    Path("both.py").write_text("from helper import *\n" + programs.IN_PLACE)
    Path("one.py").write_text(programs.IN_PLACE)
    err = cli("duel", "both.py", "one.py", "--games", 2).err
    assert err.count("\n") == 1
    assert "the evaluator of both.py decided no move" in err


@pytest.mark.exhaustive
def test_a_function_that_uses_random_scores_exactly_as_itself_and_repeats_with_the_seed(cli):
    Path("mine.py").write_text(programs.changed(programs.CACHED, "== best]", "<= best]"))
    found = [cli("duel", "mine.py", "./mine.py:minimax", "--json").json for _ in range(2)]
    assert found[0] == found[1]
    assert found[0]["a_wins"] == found[0]["b_wins"] > 0


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("mine.py:raises easy", "raised ZeroDivisionError: division by zero (mine.py, line 1)"),
        ("mine.py:corner easy", "returned (0, 0), square 1, which is taken"),
        ("mine.py:hangs easy --time 0.05", "gave no answer in 0.05 s"),
        ("mine.py:corner easy --size 4x4", "on 3×3 only"),
        ("easy mine.py:other", "has no function 'other'"),
        ("mine.py easy", "it holds no search"),
    ],
)
def test_a_function_that_cannot_play_ends_the_duel(cli, words, cause):
    Path("mine.py").write_text(
        "def raises(b): 1 / 0\ndef corner(b): return 0, 0\ndef hangs(b):\n    while True: pass"
    )
    code, out, err = cli("duel", *words.split())
    assert (code, out) == (2, "")
    assert cause in err


@pytest.mark.exhaustive
def test_a_function_that_its_game_asks_for_one_side_may_be_told_the_other(cli):
    Path("mine.py").write_text(programs.sample("signed_numbers"))
    assert "Every pair came out even" in cli("duel", "mine.py", "perfect", "--games", 10).out


@pytest.mark.exhaustive
def test_a_function_plays_in_a_scratch_copy(cli):
    Path("scores.txt").write_text("mine")
    Path("mine.py").write_text(programs.CACHED + "open('scores.txt', 'w').close()")
    assert cli("duel", "mine.py:minimax", "easy", "--games", 2).code == 0
    assert Path("scores.txt").read_text() == "mine"


def test_the_sign_test():
    assert [chance_of_gap(*split) for split in ((3, 3), (5, 0), (1, 9))] == [1, 1 / 16, 22 / 1024]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("easy:2 easy", "is no player"),
        ("lines:0 easy", "from 1"),
        ("easy easy --games 10001", "to 10,000"),
    ],
)
def test_refusals(cli, words, cause):
    done = cli("duel", *words.split())
    assert cause in done.err
