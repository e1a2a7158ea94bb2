"""The picture of a search: what stands where, and in which colour."""

import pytest

from game.kit import clipboard
from game.kit.theme import DARK


@pytest.fixture
def show(window):
    def show_tree(text, *keys):
        game = window().press("F6")
        clipboard.copy(text)
        return game.press("Ctrl+V").settle().press(*keys).settle()

    return show_tree


def tree_of(game):
    return game.drawn.inside(game.box_of("Tree"))


def edges_to(game, name):
    """The lines that end at the top of the node with that name."""
    view = game.tab.viewer.view
    names = game.tab.viewer.replay.subject.game.names
    box = next(spot.box for spot in view.scene.spots if names[spot.node.state] == name)
    left, top = view.origin
    end = pytest.approx((left + box.center[0] * view.scale, top + box.y * view.scale))
    return tree_of(game).lines().where(lambda line: line.ends[1] == end)


@pytest.mark.parametrize(
    ("root", "labels"), [("MAX", ["▲ MAX", "▼ MIN"]), ("MIN", ["▼ MIN", "▲ MAX"])]
)
def test_each_row_is_labelled_with_the_side_that_moves_there(show, root, labels):
    drawn = show(f"{root}[[3,5],[2,9]]").drawn
    for name, label in zip("AB", labels, strict=True):
        beside = drawn.texts(" M").nearest((0, drawn.one(name).center[1]))
        assert (beside.text, beside.color) == (label, DARK.o if "MAX" in label else DARK.x)


def test_values_and_windows_stand_at_their_own_nodes(show):
    drawn = tree_of(show("[[3,5],[2,9]]", "End"))
    for name, value in (("B", "3"), ("C", "≤ 2")):
        bold = drawn.texts().where(lambda text: text.bold and text.size > 20)
        assert bold.nearest(drawn.one(name).center).text == value
    assert drawn.row_of("5").words[-4:] == ["3", "5", "2", "9"]
    assert drawn.row_of("β 2").texts("β").words == ["β 3", "β 2"]
    assert drawn.texts("α ").nearest(drawn.one("≤ 2").center).text == "α 3"
    assert drawn.row_of("C2").words == ["B1", "B2", "C1", "C2"]


def test_only_the_pruned_edge_is_struck_and_only_the_expected_line_is_green(show):
    game = show("[[3,5],[2,9]]", "End")
    drawn = tree_of(game)
    green = [name for name in ("B", "C", "B1", "B2") if edges_to(game, name).colored(DARK.good)]
    assert green == ["B", "B1"]
    strokes = drawn.lines().colored(DARK.bad)
    leaves = drawn.row_of("5").where(lambda text: text.text.isdigit())
    assert [leaves.nearest(stroke.center).text for stroke in strokes] == ["9", "9"]
    assert [leaf.color == DARK.muted for leaf in leaves] == [False, False, False, True]


def test_each_edge_on_the_way_to_the_present_node_has_the_colour_of_its_mover(show):
    game = show("[[3,5],[2,9]]", "Home", "→", "→")
    colors = [edges_to(game, name)[0].color for name in ("B", "B1", "B2", "C")]
    assert colors == [DARK.o, DARK.x, DARK.line, DARK.line]


def test_the_lit_line_of_code_is_that_of_the_step(show):
    game = show("[[3,5],[2,9]]", "Home")
    for key, line, color in (("Home", "v = −∞", DARK.o), ("C", "if α ≥ β: return v", DARK.x)):
        drawn = game.press(key).drawn
        (lit,) = drawn.boxes().where(lambda box: box.color == DARK.control and box.outline)
        assert (drawn.inside(lit.box).words, lit.outline) == ([line], color)


def test_each_small_board_is_its_parent_with_one_more_mark(window):
    drawn = tree_of(window(depth=1).play(1).press("F4").settle().press("End").settle())
    boards = drawn.boxes().where(lambda box: box.outline)

    def marks_on(board):
        squares = [square for row in board.box.rows([1] * 3) for square in row.columns([1] * 3)]
        marks = [drawn.inside(square).marks().words for square in squares]
        return {(found[0], square) for square, found in enumerate(marks, 1) if found}

    assert [marks_on(board) - {("X", 1)} for board in boards] == [
        set(),
        *({("O", square)} for square in range(2, 10)),
    ]


def test_the_number_line_and_the_badges_show_where_alpha_and_beta_came_from(show):
    game = show("A[B[5,9],C[D[H[3,8],I[4,7]],E[6,1]]]", "Home", "C")
    drawn, tree = game.drawn, tree_of(game)
    assert drawn.row_of("α = 5").inside(game.ui.screen.cut_right(250)[0]).words == [
        "β = 3",
        "α = 5",
    ]
    assert drawn.one("α came down from A").color == DARK.o
    assert drawn.one("3 came up, and H lowered its own β").color == DARK.x
    names = tree.where(lambda item: item.text in tuple("ABCDEHI"))
    for bound, ancestor in ("αA", "βH"):
        x, y = tree.one(bound).center
        assert names.nearest((x - 80, y + 10)).text == ancestor
    assert not game.press("P").settle().shows("α")


def test_the_sentence_words_a_finished_game_and_the_key_tells_of_guesses(window):
    game = window().play(1).press("F4").settle().press("End").settle()
    assert game.shows("O chooses square 5, worth a draw (0)")
    assert tree_of(game).row_of("−602").words[:4] == ["−602", "≤ −602", "≤ −602", "0"]
    game = window(depth=2, evaluator_name="outcome").play(1).press("F4").settle().press("End")
    assert game.shows("worth 0;") and not game.shows("draw")
    assert game.shows("1 is a win for O, and −1 a win for X. Other values are guesses")


@pytest.mark.parametrize("size", [(640, 560), (1920, 1080)])
def test_at_every_depth_the_whole_path_from_the_root_is_in_view(window, size):
    game = window(size=size).play(1).press("F4").settle().press("Home")
    for _ in range(6):
        viewer, room = game.press("→").tab.viewer, game.box_of("Tree")
        boards = game.drawn.boxes().where(lambda box: box.outline).inside(room)
        lit = boards.where(lambda box: box.outline in (DARK.o, DARK.x, DARK.text))
        marks = [len(game.drawn.inside(board.box).marks()) for board in lit]
        assert marks == list(range(1, viewer.replay.step + 2))
        assert all(
            board.box.right < room.right and board.box.bottom < room.bottom for board in boards
        )


def test_a_path_too_long_for_the_top_row_keeps_the_root(show):
    game = show("[" * 30 + "1" + "]" * 30, "Home", *"→" * 29)
    names = game.tab.viewer.replay.subject.game.names
    top_row = tree_of(game).row_of("A").where(lambda text: text.text.isupper()).words
    assert top_row[0] == "A" and names[1] not in top_row and len(top_row) > 4
    assert tree_of(game).one(names[29]) and tree_of(game).one("1")
