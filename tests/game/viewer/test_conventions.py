"""In every convention, all that a student is shown follows from the pseudocode beside it."""

import re
from itertools import product
from math import inf
from random import Random

import brute
import pytest
from by_hand import ByHand
from helpers import ROOT, thinned

from ai.monitor import Monitor
from game.trees.solving import Exercise, solve_tree
from game.trees.tree import Convention
from game.viewer.answers import Answers
from game.viewer.narration import narrate
from game.viewer.pseudocode import lit_line, pseudocode
from game.viewer.replay import Replay
from game.viewer.subject import TreeSubject

NUMBER = r"([−+]?(?:\d+|∞))"
YES_NO = (True, False)
COMBINATIONS = [
    Exercise("", maximizing, (), pruning, strict, right_to_left, convention)
    for convention, pruning, strict, maximizing, right_to_left in product(Convention, *[YES_NO] * 4)
]


def random_tree(random, depth):
    """Uneven, with many ties and a few infinite leaves."""
    if depth == 0 or (depth < 3 and random.random() < 0.15):
        return random.choice([inf, -inf, *range(-4, 5), *range(-4, 5)])
    return [random_tree(random, depth - 1) for _ in range(random.choice([1, 2, 2, 3]))]


TREES = [[[3, 5], [2, 9]], *(random_tree(Random(seed), 3 + seed % 2) for seed in range(1, 60))]


def replay_of(exercise):
    tree, recording = solve_tree(exercise, Monitor())
    return Replay(recording, TreeSubject(tree), exercise.convention)


def by_hand(replay):
    code = f"{pseudocode(replay, True)}\n{pseudocode(replay, False)}"
    tree = brute.with_names(replay.subject.game)
    return ByHand(code, tree, replay.root.maximizing, replay.right_to_left)


def read(text):
    return float(text.replace("−", "-").replace("∞", "inf"))


def check_sentence(sentence, moment, before, hand):
    """`before` is the node's moment before this one."""
    window = {"α": moment.alpha, "β": moment.beta}
    if moment.event == "update":
        given, rest = re.fullmatch(rf"\S+ gives \D*?{NUMBER}(.*)", sentence).groups()
        assert read(given) == moment.given
        claims = re.findall(rf"([vαβ]) (=|becomes|stays) {NUMBER}", rest)
        assert claims[0][0] == moment.variable
        now = window | {moment.variable: moment.best}
        earlier = {"α": before.alpha, "β": before.beta, "v": before.best}
        for name, verb, figure in claims:
            assert read(figure) == now[name]
            assert (verb == "stays") == (now[name] == earlier[name])
        moved = {name for name in window if now[name] != earlier[name]}
        assert moved <= {name for name, _, _ in claims}
        shown = re.search(rf"v is shown as {NUMBER}", rest)
        if shown:
            assert read(shown[1]) == moment.value
        elif moment.best != before.best:
            assert moment.best == moment.value
        return
    for name, figure in re.findall(rf"([αβ]) = {NUMBER}", sentence):
        assert read(figure) == window[name]
    for figure in re.findall(rf"worth \D*?{NUMBER}", sentence):
        assert read(figure) == moment.value
    for name, figure in re.findall(rf"returns ([αβ]) = {NUMBER}", sentence):
        assert moment.line.endswith(f"return {name}")
        assert read(figure) == hand.returned[moment.node]
    if moment.event == "cut" and " chooses " not in sentence:  # the root ends with its choice
        assert read(re.search(rf"can \D*?{NUMBER} with", sentence)[1]) == before.best
        if source := re.search(rf"already has . = {NUMBER} from (\w+)", sentence):
            assert read(source[1]) == hand.returned[source[2]]


@pytest.mark.parametrize("convention", Convention)
def test_the_table_and_the_sentences_follow_from_the_pseudocode(convention):
    exercises = [each for each in COMBINATIONS if each.convention is convention]
    for tree, exercise in product(thinned(TREES, 20), exercises):
        replay = replay_of(Exercise(**vars(exercise) | {"text": str(tree)}))
        hand, answers = by_hand(replay), Answers(replay)
        assert [answers.row(step) for step in range(len(answers))] == hand.table
        assert (answers.pruned, answers.result.value) == (hand.pruned, hand.value)
        latest = {}
        for step, moment in enumerate(hand.moments):
            replay.go_to(step)
            lines = pseudocode(replay, replay.current.maximizing).lines
            assert lines[lit_line(replay, step)].text.strip() == moment.line
            check_sentence(narrate(replay), moment, latest.get(moment.node), hand)
            latest[moment.node] = moment


def test_strict_fail_hard_has_fail_softs_nodes_and_windows_and_clamps_its_values():
    for tree in TREES:
        replay = replay_of(Exercise(str(tree), strict=True, convention=Convention.FAIL_HARD))
        answers = Answers(replay)
        soft, _ = brute.alpha_beta(brute.with_names(answers.tree), strict=True)
        given = {node: (alpha, beta) for node, event, alpha, beta, _ in soft if event == "enter"}
        for step, (node, event, alpha, beta, value) in enumerate(soft):
            if event not in ("enter", "leaf"):
                value = sorted([*given[node], value])[1]
            assert answers.row(step) == (node, event, alpha, beta, value)


def test_each_convention_has_the_pseudocode_that_the_docs_give_for_it():
    page = (ROOT / "docs" / "trees.md").read_text(encoding="utf-8")
    assert f"```text\n{pseudocode(replay_of(Exercise('[1,2]')), True)}\n```" in page
    for convention in Convention:
        function = pseudocode(replay_of(Exercise("[1,2]", convention=convention)), True)
        assert all(line.text.strip() in page for line in function.lines)


@pytest.mark.parametrize(
    ("convention", "update", "end_of_cut"),
    [
        (Convention.USUAL, "so v = 2 and β becomes 2.", "cannot matter: 1 node saved."),
        (
            Convention.TEST_FIRST,
            "The test v ≤ α comes first, so β stays +∞.",
            "cannot matter: 1 node saved.",
        ),
        (Convention.FAIL_HARD, "MIN at C, so β becomes 2.", "C returns α = 3."),
    ],
)
def test_the_sentences_at_a_cut_off(convention, update, end_of_cut):
    replay = replay_of(Exercise("[[3,5],[2,9]]", convention=convention))
    replay.go_to(replay.next_cut)
    assert narrate(replay).endswith(end_of_cut)
    replay.go_to(replay.step - 1)
    assert narrate(replay).endswith(update)


def test_a_cut_off_by_an_infinite_leaf_credits_no_earlier_move():
    replay = replay_of(Exercise("[[-inf, 9], [2, 3]]"))
    replay.go_to(replay.next_cut)
    assert "MIN can hold this to −∞ with B1, and no value is lower, so" in narrate(replay)


def test_the_two_flags_together_are_refused(cli):
    refusal = cli("tree", "[1,2]", "--test-first", "--fail-hard")
    assert refusal.code == 2
    assert "choose one" in refusal.err


def test_test_first_leaves_the_bound_of_a_node_that_stops(cli):
    assert "C MIN  ≤ 2   (α 3, β +∞)" in cli("tree", "[[3,5],[2,9]]", "--test-first").out
