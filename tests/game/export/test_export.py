import re
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from game.kit.theme import SLIDE

SMALL_TREE = "[[5,6],[2,9]]"


def texts_in(svg):
    return [text for text in svg.itertext() if text.strip()]


def texts(name):
    return texts_in(ElementTree.parse(name).getroot())


def slides_of(name):
    """Each slide's texts."""
    html = Path(name).read_text(encoding="utf-8")
    slides = re.findall("<section>(.*?)</section>", html, re.DOTALL)
    return [texts_in(ElementTree.fromstring(slide)) for slide in slides]


def files():
    return sorted(path.name for path in Path().iterdir() if path.is_file())


def test_each_step_gets_a_numbered_picture_with_its_sentence_and_code(cli):
    flags = "tree", SMALL_TREE, "--steps", "--export", "s.svg"
    done = cli(*flags)
    assert done.code == 0
    assert files() == [f"s-{step:02}.svg" for step in range(1, 15)]
    assert len({ElementTree.parse(name).getroot().get("viewBox") for name in files()}) == 1
    assert {"min_value(state, α, β)", "Step 12 of 14: cut-off 1 of 1"} <= set(texts("s-12.svg"))
    assert "MIN can hold this to 2" in " ".join(texts("s-12.svg"))
    again = cli(*flags)
    assert "s-01.svg already exists" in again.err


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_force_removes_the_slides_of_an_earlier_export_and_nothing_else(cli, kind):
    cli("tree", "[1,2,3,4,5]", "--steps", "--export", f"s.{kind}")
    assert len(files()) == 12
    Path(f"s-2024.{kind}").write_bytes(Path(f"s-01.{kind}").read_bytes())  # the user's own copy
    Path(f"s-13.{kind}").write_text("mine")
    cli("tree", "[1,2]", "--export", f"s-7.{kind}")  # a picture, and no slide
    shorter = "tree", SMALL_TREE, "--cutoffs-only", "--export", f"s.{kind}"
    assert f"s-01.{kind} already exists" in cli(*shorter).err
    assert cli(*shorter, "--force").code == 0
    assert files() == [f"s-{number}.{kind}" for number in (1, 13, 2, 2024, 3, 7)]
    assert pygame.image.load(f"s-1.{kind}").get_width() > 600


def test_a_closed_node_in_a_picture_gives_its_size(cli):
    cli("analyze", "X../.../...", "--depth", 3, "--export", "s.svg")
    words = " ".join(texts("s.svg"))
    assert re.search(r"\d nodes", words)


def test_a_deck_is_one_file_that_needs_no_other_and_names_stay_text(cli):
    done = cli("tree", '["</svg><b>&"[5,6],[2,9]]', "--steps", "--export", "deck.html")
    assert (done.code, done.err) == (0, "")
    assert files() == ["deck.html"]
    slides = slides_of("deck.html")
    assert [slide[0].split(":")[0] for slide in slides] == [f"Step {n} of 14" for n in range(1, 15)]
    assert all("</svg><b>&" in slide for slide in slides)
    assert not re.search(r"<b>|href=|src=|url\(", Path("deck.html").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "command",
    [["tree", "[[3,5,10],[2,9,6],[2,7,3]]"], ["analyze", "X../.O./..X", "--depth", 2, "--strict"]],
)
def test_cutoffs_only_gives_the_start_each_cutoff_and_the_end(cli, command):
    steps = cli(*command, "--steps", "--json").json["steps"]
    cuts = [count for count, step in enumerate(steps, 1) if step["event"] == "cut"]
    assert len(cuts) > 1
    cli(*command, "--cutoffs-only", "--export", "deck.html")
    first, *middle, last = slides_of("deck.html")
    assert [int(slide[0].split()[1]) for slide in middle] == cuts
    assert (first[0], last[0]) == (f"Step 1 of {len(steps)}", f"Step {len(steps)} of {len(steps)}")
    for slide in middle:
        assert ("if α > β: return v" if "--strict" in command else "if α ≥ β: return v") in slide


def test_a_slide_of_a_deep_search_keeps_the_present_node_and_the_root(cli):
    cli(
        "tree",
        "[" * 24 + "[7],[1,2]" + "]" * 24,
        "--root",
        "min",
        "--cutoffs-only",
        "--export",
        "d.html",
    )
    _, cut, last = slides_of("d.html")
    assert "One path, with its siblings · Nodes saved so far: 1" in cut
    assert {"A", "Path", "depth 25", "≤ 1"} <= set(cut)
    assert "depth 0" in last


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("analyze X../.O./..X --steps --export d.html", "limit is 300: choose cut-offs only"),
        ("analyze X../.../... --cutoffs-only --export d.html", "limit is 300: search less deeply"),
        ("analyze X../.../... --whole --export d.svg", "too large to draw whole"),
        ("tree [1,2] --cutoffs-only", "need --export"),
        ("tree [1,2] --unsolved", "needs --export"),
        ("tree [1,2] --unsolved --export d.html", "single picture"),
        ("tree [1,2] --no-sentence --export d.html", "single picture"),
        ("tree [1,2] --whole --export d.html", "single picture"),
        ("tree [1,2] --steps --export old.html", "already exists"),
        ("compare --export d.html", ".png or .svg"),
    ],
)
def test_refusals(cli, flags, cause):
    Path("old.html").touch()
    done = cli(*flags.split())
    assert (done.code, done.out) == (2, "")
    assert cause in done.err
    assert files() == ["old.html"]


def test_the_textbooks_depth_2_tree_is_one_picture_with_every_value(cli):
    flags = "analyze", "--first", "O", "--depth", 2, "--evaluator", "lines", "--up-to-symmetry"
    found = cli(*flags, "--no-pruning", "--export", "t.svg", "--json").json
    assert found["nodes_by_depth"] == [1, 3, 12]
    bold = [e.text for e in ElementTree.parse("t.svg").getroot() if e.get("font-weight") == "bold"]
    values = " ".join(text for text in bold if text[-1].isdigit())
    assert values == "1 −1 1 0 −1 1 0 −2 −1 0 −2 −1 0 1 1 2"
    assert texts("t.svg").count("mirror") == 4
    cutoff_color = bytes(SLIDE.bad).hex()
    assert cutoff_color not in Path("t.svg").read_text(encoding="utf-8")


def test_a_tree_too_wide_to_read_is_drawn_in_part_unless_it_is_wanted_whole(cli):
    leaves = list(range(100, 160))
    in_part = cli("tree", str(leaves), "--export", "t.svg")
    assert "--whole draws up to 400" in in_part.err
    assert "one path is drawn" in " ".join(texts("t.svg"))
    assert "159" in texts("t.svg")
    whole = cli("tree", str(leaves), "--export", "w.svg", "--whole")
    assert whole.err == ""
    assert set(map(str, leaves)) <= set(texts("w.svg"))


@pytest.mark.parametrize("flag", ["--hide-pruned", "--deepen"])
def test_an_exam_picture_has_the_tree_and_nothing_of_its_answer(cli, flag):
    flags = "tree", "A[B=4[3,5],C=7[2,9]]", "--unsolved", flag
    assert cli(*flags, "--export", "t.svg").code == 0
    tree = ["A", "B", "C", "3", "B1", "5", "B2", "2", "C1", "9", "C2"]
    levels = ["▲ MAX", "depth 0", "▼ MIN", "depth 1", "leaves", "depth 2"]
    assert texts("t.svg") == tree + levels
    picture = Path("t.svg").read_text(encoding="utf-8")
    assert not any(bytes(color).hex() in picture for color in (SLIDE.good, SLIDE.bad))


@pytest.mark.parametrize("command", [["tree", SMALL_TREE], ["analyze", "XOX/OX./..O"]])
def test_a_picture_can_go_without_its_sentence(cli, command):
    cli(*command, "--export", "with.svg")
    cli(*command, "--export", "without.svg", "--no-sentence")
    assert "chooses" in " ".join(texts("with.svg"))
    assert "chooses" not in " ".join(texts("without.svg"))
    assert texts("without.svg") == texts("with.svg")[: len(texts("without.svg"))]
