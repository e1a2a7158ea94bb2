"""A typed tree is whole and large on a projector, and can be zoomed and moved."""

import re
from random import Random

import pygame
import pytest
from helpers import check_text_fits, finished

from game.export.pictures import replay_picture, svg_of
from game.export.slides import slide
from game.kit.fonts import text_image
from game.kit.theme import DARK
from game.trees.solving import Exercise
from game.viewer.narration import narrate

PROJECTOR = (1024, 768)
SHAPES_OF_36 = [(3, 3, 2, 2), (2, 2, 3, 3), (6, 6), (36,), (4, 9), (18, 2)]


def row_of_leaves(count, least=-19, most=99):
    random = Random(count)
    return [random.randint(least, most) for _ in range(count)]


def opened(window, leaves, branching, size=PROJECTOR):
    game = window(size=size).press("F6")
    game.tab.open_exercise(Exercise(" ".join(map(str, leaves)), branching=branching))
    return game.settle()


def leaves_drawn(game):
    numbers = game.drawn.inside(game.box_of("Tree")).texts().where(lambda text: text.bold)
    numbers = numbers.where(lambda text: text.text.lstrip("−").isdigit())
    bottom = max(text.center[1] for text in numbers)
    row = [text for text in numbers if text.center[1] > bottom - 3]
    return sorted(row, key=lambda text: text.box.x)


@pytest.mark.parametrize(
    ("branching", "count", "size"),
    [*((shape, 36, PROJECTOR) for shape in SHAPES_OF_36), ((3, 3, 3, 3), 81, (1920, 1080))],
    ids=str,
)
def test_an_exam_tree_is_whole_from_its_first_step_to_its_last(window, branching, count, size):
    leaves = row_of_leaves(count)
    game = opened(window, leaves, branching, size)
    for key in ("Home", "C", "End"):
        row = leaves_drawn(game.press(key))
        assert [int(text.text.replace("−", "-")) for text in row] == leaves
        assert min(round(text.size * game.ui.canvas.scale) for text in row) >= 11
        check_text_fits(game)
    assert game.box_of("Tree").width > 0.95 * game.ui.screen.width  # the side panel gave way


@pytest.mark.parametrize("branching", SHAPES_OF_36, ids=str)
@pytest.mark.parametrize("picture_of", [slide, replay_picture])
def test_it_is_whole_in_slides_and_pictures_too(branching, picture_of):
    leaves = range(100, 136)
    picture = picture_of(finished(" ".join(map(str, leaves)), branching=branching))
    assert picture.box.width <= 1024 and picture.box.height <= 768
    assert all(f">{leaf}<" in svg_of(picture) for leaf in leaves)


def test_russell_and_norvigs_values_are_at_least_20_pixels_high(window):
    game = window(size=PROJECTOR).press("F6").settle().press("End")
    tree = game.drawn.inside(game.box_of("Tree"))
    values = tree.texts().where(lambda text: text.bold and text.text[-1].isdigit())
    assert len(values) == 13
    for value in values:
        digit = text_image("3", round(value.size * game.ui.canvas.scale), True, DARK.text)
        assert digit.get_bounding_rect().height >= 20


def test_the_present_nodes_alpha_and_beta_are_in_the_tree_at_every_level(window):
    game = opened(window, row_of_leaves(16), (2, 2, 2, 2))
    for level in range(4):
        tree = game.drawn.inside(game.box_of("Tree"))
        assert len(tree.texts("α −∞")) == len(tree.texts("β +∞")) == level + 1
        game.press("→")


def place_of(game, name):
    return game.drawn.inside(game.box_of("Tree")).one(name).center


def test_the_wheel_zooms_at_the_pointer_a_drag_pans_and_one_key_fits(window):
    game = opened(window, row_of_leaves(36), (3, 3, 2, 2))
    view = game.tab.viewer.view
    before = place_of(game, "C")
    size = leaves_drawn(game)[0].size
    pixel = game.ui.canvas.pixel(before)
    game.point_at(pixel)
    game.post(pygame.MOUSEWHEEL, x=0, y=3)
    game.tick()
    zoomed = place_of(game, "C")
    assert zoomed == pytest.approx(before, abs=25)
    assert view.scene.spots[-1].value_size > 1.7 * size

    game.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
    game.point_at((pixel[0] + 64, pixel[1]))
    game.post(pygame.MOUSEBUTTONUP, pos=(pixel[0] + 64, pixel[1]), button=1)
    game.tick()
    assert place_of(game, "C")[0] == pytest.approx(zoomed[0] + 60, abs=1)
    assert place_of(game.press("Shift+→"), "C")[0] == pytest.approx(zoomed[0] - 20, abs=1)
    assert place_of(game.press("0"), "C") == before and not game.ui.named("Fit")


def test_a_drag_that_begins_on_a_leaf_is_no_click(window):
    game = window().press("F6").settle()
    pixel = game.ui.canvas.pixel(place_of(game, "12"))
    game.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
    game.point_at((pixel[0] + 30, pixel[1]))
    game.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1)
    game.tick()
    assert game.ui.dialog is None and game.click_at(pixel).ui.dialog


def test_a_zoomed_view_follows_the_present_node_and_stays_in_its_room(window):
    game = opened(window, row_of_leaves(36), (3, 3, 2, 2)).press(*["Ctrl++"] * 6)
    view = game.tab.viewer.view
    for key in [*"→→→→→CCC", "End", "Home"]:
        spot = game.press(key).tab.viewer.view.scene.spot_at(game.tab.viewer.replay.current.path)
        assert view.room.holds(view.on_screen(spot).center)
    above_the_room = game.ui.canvas.rect(view.room).inflate(0, 12).top
    surface = pygame.display.get_surface()
    assert {tuple(surface.get_at((x, above_the_room)))[:3] for x in range(0, 15)} == {DARK.page}
    assert game.press("Ctrl+−").tab.viewer.view.zoom == pytest.approx(1.25**5)


def test_where_leaves_have_no_room_for_names_the_one_in_the_sentence_still_has_its(window):
    game = opened(window, row_of_leaves(36), (3, 3, 2, 2))
    for key in [*"→→→→→", "C", "End"]:
        game.press(key)
        named = re.findall(r"\b[A-Z]+[12]\b", narrate(game.tab.viewer.replay))
        in_the_tree = game.drawn.inside(game.box_of("Tree")).texts().words
        assert set(named) <= set(in_the_tree) and "AE2" not in in_the_tree
