import json
import re
from collections import Counter
from html import unescape
from pathlib import Path
from random import Random
from unittest.mock import Mock

import brute
import pytest
from by_hand import ByHand
from helpers import thinned

from game import VERSION
from game.trees.readers import read_tree
from game.words import number

CONVENTIONS = [
    "--test-first",
    "--strict --test-first",
    "--fail-hard --root min --right-to-left",
    "--strict",
    "--fail-hard --strict",
    "--fail-hard",
    "",
]


def sheets(cli, *flags):
    done = cli("worksheet", "--json", *flags)
    assert (done.code, done.err) == (0, "")
    return [json.loads(line) for line in done.out.splitlines()]


def pages_of(name):
    return Path(name).read_text(encoding="utf-8").split("<section")[1:]


def code_on(page):
    return unescape("\n".join(re.findall("<pre>(.*?)</pre>", page, re.DOTALL)))


def rows_on(page):
    return [re.findall("<td>(.*?)</td>", row) for row in re.findall("<tr.*<td>.*", page)]


def worked_by_hand(text, page):
    """As a student would do it, knowing only what the sheet says."""
    tree = brute.with_names(read_tree(text))
    return ByHand(code_on(page), tree, "root is MAX" in page, "right to left" in page)


@pytest.mark.parametrize("flags", thinned(CONVENTIONS, 2))
def test_following_a_sheets_pseudocode_gives_its_key(cli, flags):
    made = sheets(
        cli, "--count", 3, "--seed", 1, "--cutoffs", 3, "--out", "class/1", *flags.split()
    )
    pages = pages_of("class/1/sheets.html")
    all_answers, *keys = pages_of("class/1/key.html")
    assert len({sheet["tree"] for sheet in made}) == 3
    for sheet, page, key, answers in zip(made, pages, keys, rows_on(all_answers), strict=True):
        hand = worked_by_hand(sheet["tree"], page)
        assert [row[1:] for row in rows_on(key)] == [
            [node, event, *("" if figure is None else number(figure) for figure in figures)]
            for node, event, *figures in hand.table
        ]
        events = [event for _, event, *_ in hand.table]
        assert events.count("cut") == sheet["cutoffs"] >= 3

        value, move, pruned = str(hand.value), sheet["line"][0], ", ".join(hand.pruned)
        assert hand.returned[move] == hand.value
        assert answers == [str(sheet["number"]), value, move, str(events.count("leaf")), pruned]
        assert re.findall("<b>(.*?)</b>", key) == [value, move, pruned]
        assert code_on(key) == code_on(page)
        assert ("if v " in code_on(page)) == ("--test-first" in flags)
        assert f"sheet {sheet['number']}<" in page
        assert f"sheet {sheet['number']}<" in key

        solved = cli("tree", sheet["tree"], "--json", *flags.split()).json
        assert sheet.items() >= solved.items()


def test_a_sheet_stands_alone_and_gives_nothing_away(cli):
    [sheet] = sheets(cli, "--count", 1, "--out", ".")
    [page] = pages_of("sheets.html")
    drawn = re.findall(r">([−≤≥ 0-9]+)</text>", page)
    assert drawn == [str(leaf) for leaf in read_tree(sheet["tree"]).leaves.values()]
    assert not re.search("stroke-dash|pruned</text>|#0a6630|seed", page)
    assert not re.search(r"<script|href=|src=|url\(", page)


def test_each_run_takes_a_new_seed_and_shows_it_so_that_it_can_be_repeated(cli):
    last_week, this_week = sheets(cli), sheets(cli)
    assert not {each["tree"] for each in last_week} & {each["tree"] for each in this_week}
    assert sheets(cli, "--seed", this_week[0]["seed"]) == this_week

    seed = re.search(r"--seed (\d+)", cli("worksheet", "--count", 1, "--out", "a").out)[1]
    cli("worksheet", "--count", 1, "--out", "b", "--seed", seed)
    assert pages_of("a/sheets.html") == pages_of("b/sheets.html")
    assert all(f"seed {seed}, version {VERSION}" in page for page in pages_of("a/key.html"))


@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_new_sheets_never_stand_beside_an_old_key(cli, monkeypatch, fault):
    cli("worksheet", "--count", 1, "--out", ".")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    monkeypatch.setattr("os.fsync", Mock(side_effect=[None, fault]))
    assert cli("worksheet", "--count", 1, "--out", ".", "--force").code != 0
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_the_smallest_shape_still_has_enough_trees(cli):
    made = sheets(cli, "--count", 500, "--depth", 1, "--cutoffs", 0)
    assert len({sheet["tree"] for sheet in made}) == 500


@pytest.mark.parametrize(
    "flags", ["", "--branching 3 --cutoffs 5", "--depth 4 --root min --right-to-left --strict"]
)
def test_balanced_sheets_have_both_kinds_of_cutoff_and_equal_work(cli, flags):
    made = sheets(cli, "--balanced", "--seed", 1, "--count", 30, *flags.split())
    leaves_scored = set()
    for sheet in made:
        tree = read_tree(sheet["tree"])
        depth_of = {tree.names[n]: depth for depth, level in enumerate(tree.levels) for n in level}
        ways = tree.maximizing, "right" in flags, "strict" in flags
        steps, _ = brute.alpha_beta(brute.with_names(tree), *ways)
        cut_depths = [depth_of[name] for name, event, *_ in steps if event == "cut"]
        assert {depth % 2 for depth in cut_depths} == {0, 1}
        assert len(cut_depths) >= (5 if "--cutoffs" in flags else 2)
        leaves_scored.add(sum(event == "leaf" for _, event, *_ in steps))
    assert len(leaves_scored) == 1
    assert len({tuple(sheet["pruned"]) for sheet in made}) > 1


def test_a_given_tree_makes_one_sheet_and_its_names_stay_text(cli):
    Path("exam.txt").write_text('Top["<i>&"[5,6], "<b>"[2,"<u>"=9]]')
    [sheet] = sheets(cli, "--tree", "exam.txt", "--out", ".")
    assert (sheet["value"], sheet["pruned"]) == (5, ["<u>"])
    assert len(pages_of("sheets.html")) == 1
    all_answers, key = pages_of("key.html")
    assert rows_on(all_answers) == [["1", "5", "&lt;i&gt;&amp;", "3", "&lt;u&gt;"]]
    assert not re.search("<i>|<u>|seed", all_answers + key)


def test_a_given_trees_json_reads_back_as_the_same_tree(cli):
    [sheet] = sheets(cli, "--tree", "3 5 7 9", "--branching", 2, "--root", "min")
    assert sheet["tree"] == "MIN[[3,5], [7,9]]"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--count 1001", "1,000"),
        ("--branching 4 --depth 3", "36 leaves"),
        ("--branching 3,2 --depth 3", "2 levels"),
        ("--branching 2,2", "ask for fewer cut-offs"),
        ("--out .", "already exists"),
        ("--test-first --fail-hard", "choose one"),
        ("--balanced --depth 2", "both an α and a β cut-off"),
        ("--tree [1,2] --seed 0", "--seed is for random trees"),
        ("--tree [1,2] --balanced", "--balanced is for random trees"),
        ("--tree [1,x]", "unknown leaf x"),
        (f"--tree [{','.join(37 * '1')}]", "36 leaves"),
        (f"--tree {'[' * 9}1,2{']' * 9} --out deep", "too deep"),
    ],
)
def test_refusals(cli, flags, cause):
    Path("key.html").touch()
    done = cli("worksheet", *flags.split())
    assert (done.code, done.out) == (2, "")
    assert cause in done.err
    assert [path.name for path in Path().iterdir()] == ["key.html"]


def test_a_key_that_cannot_be_replaced_keeps_the_old_sheets_too(cli, monkeypatch):
    cli("worksheet", "--count", 1, "--out", ".")
    before = pages_of("sheets.html")
    plain_open = Path.open

    def locked(path, *how, **more):
        if path.name == "key.html":
            raise PermissionError(13, "Permission denied")
        return plain_open(path, *how, **more)

    monkeypatch.setattr(Path, "open", locked)
    assert "permission denied" in cli("worksheet", "--count", 1, "--out", ".", "--force").err
    assert pages_of("sheets.html") == before


def answers_by_chance(leaves_scored):
    """Of 3,2,2 trees with both kinds of cut-off: the best move, and the leaves that are scored."""
    random = Random(1)
    found = set()
    for _ in range(20_000):
        numbers = " ".join(map(str, random.sample(range(99), 12)))
        found.add(answer_by_brute_force(read_tree(numbers, True, (3, 2, 2))))
    return {answer for answer in found if answer and len(answer[1]) == leaves_scored}


def answer_by_brute_force(tree):
    steps, _ = brute.alpha_beta(brute.with_names(tree))
    cut_at = {name for name, event, *_ in steps if event == "cut"}
    if not (cut_at & set("BCD") and cut_at - set("BCD")):
        return None
    values = [
        min(max(tree.leaves[leaf] for leaf in tree.children[node]) for node in tree.children[move])
        for move in tree.children[0]
    ]
    return values.index(max(values)), tuple(name for name, event, *_ in steps if event == "leaf")


@pytest.mark.parametrize("flags", ["--balanced", "--balanced --branching 3,3,2", "--depth 4"])
def test_best_moves_and_pruned_nodes_are_spread_evenly_and_counted(cli, flags):
    words = ["--seed", 2, "--count", 120, *flags.split()]
    made = sheets(cli, *words)
    moves = Counter(sheet["line"][0] for sheet in made)
    prunings = Counter(tuple(sheet["pruned"]) for sheet in made)
    assert len(moves) == len(read_tree(made[0]["tree"]).children[0]) and len(prunings) > 3
    for counts in (moves, prunings):
        assert max(counts.values()) - min(counts.values()) <= 2
    rows = [(sheet["line"][0], tuple(sheet["pruned"]), sheet["value"]) for sheet in made]
    answers = set(rows)
    assert len(set(rows[:30])) == 30
    said = cli("worksheet", *words).out
    assert f"{len(answers)} different answers" in said
    assert f"{len(moves)} best moves, {len(prunings)} lists of pruned nodes" in said


@pytest.mark.exhaustive
def test_the_usual_shape_gets_every_answer_that_chance_finds(cli):
    made = sheets(cli, "--balanced", "--seed", 3, "--count", 30)
    answers = {answer_by_brute_force(read_tree(sheet["tree"])) for sheet in made}
    assert answers == answers_by_chance(len(made[0]["evaluated"])) and len(answers) == 6


def test_a_larger_count_adds_sheets_to_those_of_the_seed(cli):
    three, five = (sheets(cli, "--seed", 1, "--count", count) for count in (3, 5))
    assert [each["tree"] for each in three] == [each["tree"] for each in five[:3]]


def test_every_page_has_the_batch_mark_and_another_run_has_another(cli):
    marks = set()
    for flags in ("--seed 1", "--seed 2", "--seed 1 --test-first", "--seed 1 --root min"):
        made = sheets(cli, "--count", 2, "--out", ".", "--force", *flags.split())
        pages = pages_of("sheets.html") + pages_of("key.html")
        assert all(f"batch {made[0]['batch']}<" in page for page in pages)
        marks.add(made[0]["batch"])
    assert len(marks) == 4


def test_force_keeps_each_earlier_key_once(cli):
    keys = []
    for seed in (1, 2, 2, 3):
        said = cli("worksheet", "--count", 1, "--out", ".", "--force", "--seed", seed).out
        keys.append(Path("key.html").read_bytes())
    assert "kept as key-kept-2.html" in said
    assert [path.read_bytes() for path in sorted(Path().glob("key-*"))] == keys[:2]
