"""What the written files show, and where."""

import re
from math import dist
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import pygame
import pytest

TREE = "R[P[S=5,T=6], Q[U=2,V=9]]"


class Written(NamedTuple):
    text: str
    x: float
    y: float


def svgs_in(name):
    found = re.findall("<svg.*?</svg>", Path(name).read_text(encoding="utf-8"), re.DOTALL)
    return [ElementTree.fromstring(each) for each in found]


def parts(svg, tag):
    return [each for each in svg if each.tag.endswith(tag)]


def texts(svg):
    """A no-break space is read as a space."""
    return [
        Written(" ".join(each.text.split()), float(each.get("x")), float(each.get("y")))
        for each in parts(svg, "text")
        if each.text
    ]


def one(svg, text):
    [found] = [each for each in texts(svg) if each.text == text]
    return found


def value_of(svg, name):
    """The figure that stands nearest to a node's name."""
    figures = [each for each in texts(svg) if re.fullmatch("([≤≥] )?[0-9]+", each.text)]
    return min(figures, key=lambda each: dist(each[1:], one(svg, name)[1:])).text


def sides(svg):
    labels = [each for each in texts(svg) if re.match(r"\W*(MAX|MIN)$", each.text)]
    return [each.text[-3:] for each in sorted(labels, key=lambda each: each.y)][:2]


def lit_line(svg):
    [bar] = [each for each in parts(svg, "rect") if each.get("height") in ("21", "21.0")]
    left, top = float(bar.get("x")), float(bar.get("y"))
    [line] = [each for each in texts(svg) if each.x > left and top < each.y < top + 21]
    return line.text


@pytest.mark.parametrize(
    ("root", "values", "levels"),
    [("max", ["5", "5", "≤ 2"], ["MAX", "MIN"]), ("min", ["6", "6", "9"], ["MIN", "MAX"])],
)
def test_a_picture_has_each_value_at_its_node_in_the_order_typed(cli, root, values, levels):
    cli("tree", TREE, "--root", root, "--export", "t.svg")
    [svg] = svgs_in("t.svg")
    assert [value_of(svg, name) for name in "RPQSTUV"] == [*values, "5", "6", "2", "9"]
    assert sorted("STUV", key=lambda name: one(svg, name).x) == list("STUV")
    assert one(svg, "R").y < one(svg, "P").y == one(svg, "Q").y < one(svg, "S").y
    assert sides(svg) == levels


def test_a_png_shows_the_whole_of_what_the_svg_shows(cli):
    cli("tree", TREE, "--export", "t.svg")
    cli("tree", TREE, "--export", "t.png")
    [svg], png = svgs_in("t.svg"), pygame.image.load("t.png")
    left, top, width, _ = map(float, svg.get("viewBox").split())
    scale = png.get_width() / width
    for text, x, y in texts(svg):
        letter = pygame.Rect((x - left - 6) * scale, (y - top - 8) * scale, 12 * scale, 8 * scale)
        assert pygame.transform.average_color(png, letter)[:3] != (255, 255, 255), text


def test_each_slide_lights_the_line_of_its_own_step(cli):
    steps = cli("tree", TREE, "--steps", "--json", "--export", "deck.html").json["steps"]
    slides = svgs_in("deck.html")
    for step, slide in zip(steps, slides, strict=True):
        words = [each.text for each in texts(slide)]
        if step["event"] != "leaf":
            function = "max_value" if step["node"] == "R" else "min_value"
            assert f"{function}(state, α, β)" in words
        wanted = {"leaf": "if leaf", "cut": "if α ≥ β", "return": "return v"}
        assert lit_line(slide).startswith(wanted.get(step["event"], ""))
        assert ("≤ 2" in words) == (slides.index(slide) >= 10)


def test_a_wide_slide_has_its_code_under_the_tree(cli):
    leaves = " ".join(map(str, range(27, 0, -1)))
    cli("tree", leaves, "--branching", 3, "--cutoffs-only", "--export", "deck.html")
    _, first_cut, *_ = svgs_in("deck.html")
    assert one(first_cut, "v = min(v, max_value(child, α, β))").y > one(first_cut, "26").y
    assert one(first_cut, "Nodes saved so far: 8")


def test_numbered_pictures_are_the_decks_slides_in_order(cli):
    cli("tree", TREE, "--export", "deck.html")
    cli("tree", TREE, "--steps", "--export", "s.svg")
    numbered = [svgs_in(path)[0] for path in sorted(Path().glob("s-*.svg"))]
    assert list(map(texts, numbered)) == list(map(texts, svgs_in("deck.html")))


def test_a_sheet_is_blank_and_its_key_is_the_solved_tree(cli):
    cli("worksheet", "--tree", TREE, "--out", ".")
    [sheet], [key] = svgs_in("sheets.html"), svgs_in("key.html")
    assert [value_of(sheet, name) for name in "STUV"] == ["5", "6", "2", "9"]
    assert sum("α __" in each.text for each in texts(sheet)) == 3
    assert [value_of(key, name) for name in "RPQ"] == ["5", "5", "≤ 2"]
    assert sides(sheet) == sides(key) == ["MAX", "MIN"]


def test_a_picture_says_below_the_tree_what_was_chosen(cli):
    cli("tree", TREE, "--export", "t.svg")
    [svg] = svgs_in("t.svg")
    [caption] = [each for each in texts(svg) if each.text.startswith("MAX chooses P, worth 5")]
    assert caption.y > one(svg, "S").y


def test_a_chart_names_its_board_and_evaluator(cli):
    cli("compare", "XOX/.O./.X.", "--depth", 1, "--weights", "5,6,99,1", "--export", "c.svg")
    assert [each.text for each in texts(svgs_in("c.svg")[0])[-3:]] == [
        "3×3, 3 in a line; O to move",
        "Board: XOX/.O./.X.",
        "Evaluator: rules, with the weights 5,6,99,1",
    ]


def test_a_key_stresses_the_cutoffs(cli):
    cli("worksheet", "--tree", TREE, "--out", ".")
    [row] = re.findall('<tr class="cut">.*', Path("key.html").read_text(encoding="utf-8"))
    assert "<td>Q</td><td>cut</td>" in row


def test_a_large_class_has_each_answer_once(cli):
    cli("worksheet", "--count", 125, "--branching", 2, "--depth", 1, "--cutoffs", 0, "--out", ".")
    answers, _, _ = Path("key.html").read_text(encoding="utf-8").partition("Key to sheet")
    assert re.findall("<tr><td>([0-9]+)", answers) == [str(n) for n in range(1, 126)]
