"""`tree`: alpha-beta on a textbook tree."""

import os
import re
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from ai.monitor import Monitor
from game.cli import arguments
from game.cli.arguments import Parser, one_of, whole_number
from game.cli.output import complain, say, say_json, say_table
from game.errors import InputError
from game.readers.files import MEGABYTE, read_text
from game.trees.readers import locate
from game.trees.readers.drafts import is_value
from game.trees.solving import Exercise, solve
from game.trees.tree import Convention, Tree
from game.viewer.answers import HEADINGS, Answers, summary, tree_lines
from game.viewer.replay import Replay
from game.viewer.subject import TreeSubject
from game.words import counted, listed

EXAMPLES = [
    'tree "[[3,12,8],[2,4,6],[14,5,2]]"',
    'tree "MAX{MIN{3,5,10}, MIN{2,a,b}, MIN{2,7,3}}" --view',
    'tree "3 12 8 2 4 6 14 5 2" --branching 3 --fail-hard',
    'tree "R(P(S=4, T=9), Q(U=2, V=7))" --right-to-left --steps',
    'tree "A[B=4[3,5],C=7[2,9]]" --deepen',
    "tree homework.txt --export answer.svg",
    "tree homework.txt --steps --export deck.html",
]


def run(words: Sequence[str]) -> int:
    parser = Parser("tree", "Run alpha-beta on a tree, and show what it prunes.", EXAMPLES)
    parser.add_argument("tree", nargs="+", metavar="TREE|FILE", help="- is standard input")
    add_conventions(parser)
    parser.switch("--no-pruning", "plain minimax")
    parser.option("--branching", "B,...", read_factors, "shape a flat list, as 3 or 3,2,2")
    parser.option("--depth", "N", whole_number(1), "stop there, and use static values: B=4[3,5]")
    parser.switch("--deepen", "search to depth 1, 2, ..., the last round's best children first")
    parser.switch("--hide-pruned", "leave pruned branches out of the outline and pictures")
    parser.switch("--view", "step through it in the window")
    parser.option("--theme", "NAME", one_of("dark", "light"), "with --view: dark or light")
    parser.switch("--fullscreen", "with --view: start in full screen")
    parser.output_options()
    parser.step_options()
    parser.switch("--unsolved", "with --export: only the tree, as for an exam paper")
    flags = parser.read(words)
    if (flags.theme or flags.fullscreen) and not flags.view:
        raise InputError("--theme and --fullscreen are for the window, so they need --view")
    if flags.unsolved and (not flags.export or arguments.wants_slides(flags)):
        raise InputError(
            "--unsolved is for a single picture, so it needs --export with .png or .svg"
        )
    arguments.check_export(flags)

    whole = exercise_of(text_of(flags.tree), flags)
    exercise = replace(whole, pruning=not flags.no_pruning, depth=flags.depth, deepen=flags.deepen)
    typed, rounds = answers_to(exercise, flags.hide_pruned)
    if flags.export:
        drawn = rounds[-1]
        if flags.unsolved and flags.deepen:  # the last round's order would give answers away
            _, (drawn,) = answers_to(replace(exercise, deepen=False))
        if note := export_search(drawn.replay, flags, flags.unsolved):
            complain(note)
    if flags.json:
        say_json(_json_of(typed, rounds, flags))
    elif not flags.view:
        _say_rounds(typed, rounds, flags)
    if flags.view:
        _view(exercise, flags)
    return 0


def answers_to(exercise: Exercise, hide_pruned: bool = False) -> tuple[Tree, list[Answers]]:
    """The tree as it was typed, and each round of its search."""
    try:
        typed, rounds = solve(exercise, Monitor())
    except InputError as error:
        raise InputError(locate(error, exercise.text)) from None
    replays = [Replay(steps, TreeSubject(tree), exercise.convention) for tree, steps in rounds]
    for replay in replays:
        replay.go_to(replay.last_step)
        replay.hide_pruned = hide_pruned
    return typed, [Answers(replay) for replay in replays]


def export_search(replay: Replay, flags: Namespace, is_unsolved: bool = False) -> str:
    """Returns a note for the user if only a part of the search could be drawn."""
    from game.export import pictures, slides  # only here, because they need pygame
    from game.viewer.scene import WHOLE_NODES

    replay = replay.copy()
    if arguments.wants_slides(flags):
        steps = slides.steps_to_show(replay, flags.cutoffs_only)
        list(slides.save_slides(replay, steps, flags.export, flags.force))
        replay.go_to(0)
        return "" if slides.lay_out_slide(replay)[1].is_whole else pictures.IN_PART
    replay.go_to(replay.last_step)
    content = pictures.Content.NO_SENTENCE if flags.no_sentence else pictures.Content.WITH_SENTENCE
    if is_unsolved:
        content = pictures.Content.UNSOLVED
    picture = pictures.replay_picture(replay, content, flags.whole)
    pictures.save_picture(picture, flags.export, flags.force)
    if flags.whole or is_unsolved or pictures.fits_whole(replay):
        return ""
    return f"{pictures.IN_PART} --whole draws up to {WHOLE_NODES} nodes."


def _view(exercise: Exercise, flags: Namespace) -> None:
    from game.memory.session import Launch
    from game.window.app import App
    from game.window.loop import open_window

    def show(app: App) -> None:
        app.show("Trees")
        app.trees.open_exercise(exercise, flags.hide_pruned)

    open_window(Launch(preferences=arguments.preferences_of(flags)), show)


def add_conventions(parser: Parser) -> None:
    parser.option("--root", "max|min", one_of("max", "min"), "who moves first (max)")
    parser.switch("--right-to-left", "try each node's children from the right")
    parser.switch("--strict", "cut only when alpha > beta")
    parser.switch("--test-first", "test v before raising alpha, as Russell and Norvig do")
    parser.switch("--fail-hard", "keep each inner node's value inside its window")


def exercise_of(text: str, flags: Namespace) -> Exercise:
    """A tree, to be searched as the flags of `add_conventions` say."""
    if flags.test_first and flags.fail_hard:
        raise InputError("--test-first and --fail-hard are different pseudocodes, so choose one")
    convention = Convention.TEST_FIRST if flags.test_first else Convention.USUAL
    return Exercise(
        text,
        maximizing=None if flags.root is None else flags.root == "max",
        branching=flags.branching or (),
        strict=flags.strict,
        right_to_left=flags.right_to_left,
        convention=Convention.FAIL_HARD if flags.fail_hard else convention,
    )


def read_factors(text: str) -> tuple[int, ...]:
    return tuple(map(whole_number(1), text.split(",")))


def _names_a_file(word: str) -> bool:
    if word == "-" or os.path.exists(word):
        return True
    looks_like = re.fullmatch(r"[^\[\](){},;\n]*([/\\].*|\.[A-Za-z]{2,}\w*)", word[:1024])
    return bool(looks_like) and not is_value(word)


def text_of(words: Sequence[str]) -> str:
    """The shell may have split one tree, or one file's name, into several words."""
    text = " ".join(words)
    files = [word for word in words if _names_a_file(word)]
    if len(words) > 1 and len(files) == len(words) and not os.path.exists(text):
        raise InputError(f"tree reads one file at a time, and was given {listed(files)}")
    return read_text(text, MEGABYTE) if _names_a_file(text) else text


def tree_record(answers: Answers) -> dict[str, object]:
    return {
        "value": answers.result.value,
        "move": answers.result.move,
        "evaluated": answers.evaluated,
        "nodes": answers.result.nodes,
        "total_nodes": len(answers.tree),
        "line": answers.line,
        "pruned": answers.pruned,
        "cutoffs": answers.result.cutoffs,
        "without_pruned": answers.without_pruned,
    }


def _json_of(typed: Tree, rounds: Sequence[Answers], flags: Namespace) -> dict[str, object]:
    last = rounds[-1]
    record = tree_record(last)
    if flags.deepen:
        # Deepening reorders the children, but the move counts them as they were typed.
        names = [typed.names[child] for child in typed.children[0]]
        record["move"] = names.index(last.line[0]) + 1
        record["rounds"] = [
            {"value": each.result.value, "evaluated": each.evaluated, "nodes": each.result.nodes}
            for each in rounds
        ]
    if flags.steps:
        record["steps"] = [last.row(step)._asdict() for step in range(len(last))]
    return record


def _say_rounds(typed: Tree, rounds: Sequence[Answers], flags: Namespace) -> None:
    for depth, answers in enumerate(rounds, 1):
        if flags.deepen:
            say(f"Round {depth}, to depth {depth}")
        say("\n".join(tree_lines(answers)) + "\n")
        if flags.steps:
            say_table([HEADINGS, *map(answers.cells, range(len(answers)))], left=(1, 2))
            say()
        say("\n".join(summary(answers)))
        if flags.deepen:
            say()
    if flags.deepen:
        nodes = sum(answers.result.nodes for answers in rounds)
        scored = counted(sum(answers.result.leaves for answers in rounds), "leaf", "leaves")
        say(f"In all rounds: {nodes:,} nodes visited, {scored} scored.")
    if typed.depth == 1 and len(typed.leaves) > 3:
        say("This list is one node with its leaves. To make it deeper, add --branching.")
