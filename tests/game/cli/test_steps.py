import re
import subprocess
import sys
from pathlib import Path

import brute
import pytest
from helpers import ROOT

CELLS, BOARD = "X...O...X", "X../.O./..X"


def game_tree(cells, player, depth, squares=()):
    name = " ".join(map(str, squares)) or "root"
    if depth == 0 or not brute.moves(cells):
        return name, brute.value(cells, player, 0)
    other = brute.OTHER[player]
    return name, [
        game_tree(brute.put(cells, square, player), other, depth - 1, (*squares, square))
        for square in brute.moves(cells)
    ]


@pytest.mark.parametrize("strict", [False, True])
def test_the_steps_on_a_board_are_those_of_a_plain_alpha_beta(cli, strict):
    flags = ["--strict"] if strict else []
    found = cli("analyze", BOARD, "--depth", 4, "--steps", "--json", *flags).json
    expected, _ = brute.alpha_beta(game_tree(CELLS, "O", 4), strict=strict)
    assert [
        (step["node"], step["event"], float(step["alpha"]), float(step["beta"]), step["value"])
        for step in found["steps"]
    ] == expected
    assert found["nodes"] == sum(event in ("enter", "leaf") for _, event, *_ in expected)


def test_the_text_lists_the_same_steps(cli):
    steps = cli("analyze", BOARD, "--depth", 1, "--steps", "--json").json["steps"]
    text = cli("analyze", BOARD, "--depth", 1, "--steps").out
    rows = [row.split() for row in text.splitlines()[-len(steps) :]]
    assert [row[1:3] for row in rows] == [[step["node"], step["event"]] for step in steps]
    assert rows[0] == ["1", "root", "enter", "-∞", "+∞"]


def test_speedups_have_steps_of_their_own_and_strict_uses_none(cli):
    flags = "analyze", "--size", "4x4", "--depth", 2, "--steps", "--json"
    with_speedups = cli(*flags).json["steps"]
    strict = cli(*flags, "--strict").json["steps"]
    assert "narrow" in {step["event"] for step in with_speedups}
    assert "narrow" not in {step["event"] for step in strict}
    refused = cli(*flags, "--strict", "--speedups", "table")
    assert "does not go with --speedups" in refused.err


@pytest.mark.parametrize("flags", ["--test-first", "--test-first --strict"])
def test_test_first_gives_the_steps_that_tree_gives_for_the_same_tree(cli, flags):
    def without_names(tree):
        _, below = tree
        return [*map(without_names, below)] if isinstance(below, list) else below

    def figures(*command):
        steps = cli(*command, "--steps", "--json").json["steps"]
        return [(step["event"], step["alpha"], step["beta"], step["value"]) for step in steps]

    on_board = "analyze", BOARD, "--depth", 4
    as_tree = "tree", without_names(game_tree(CELLS, "O", 4))
    assert figures(*on_board, *flags.split()) == figures(*as_tree, *flags.split())
    assert figures(*on_board, *flags.split()) != figures(*on_board, *flags.split()[1:])


def test_test_first_puts_its_pseudocode_on_the_slides(cli):
    cli("analyze", BOARD, "--depth", 2, "--test-first", "--cutoffs-only", "--export", "deck.html")
    deck = Path("deck.html").read_text(encoding="utf-8")
    assert "if v ≤ α: return v" in deck
    assert "if α ≥ β" not in deck


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_steps_are_written_as_they_come_and_the_batches_do_not_show(cli, monkeypatch, flags):
    command = "analyze", "X../.O./..X", "--steps", *flags
    time = re.compile(r'"seconds": [^,]*|[0-9.]+ m?s\b')
    at_once = time.sub("", cli(*command).out)
    monkeypatch.setattr("game.cli.output.BATCH", 7)
    assert time.sub("", cli(*command).out) == at_once


@pytest.mark.exhaustive
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits memory in this way")
def test_the_longest_list_of_steps_needs_little_memory(tmp_path):
    command = f'ulimit -v 400000; "{sys.executable}" main.py analyze --no-pruning --steps --json'
    with (tmp_path / "steps.json").open("w+") as file:
        subprocess.run(command, shell=True, cwd=ROOT, stdout=file, check=True)
        file.seek(0)
        text = file.read()
    assert text.count('"event": "enter"') + text.count('"event": "leaf"') == 549_946
    assert text.endswith('"event": "return", "alpha": null, "beta": null, "value": 0}]}\n')
