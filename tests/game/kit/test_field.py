import pytest

from game.kit import clipboard


@pytest.fixture
def typing(window):
    """The Trees tab's field, holding "[1,23]" with "23" selected."""
    return window().press("F6", "Enter").type("[1,23]").press("←", "Shift+←", "Shift+←")


def in_field(game):
    return game.drawn.inside(game.box_of("Tree text"))


@pytest.mark.parametrize(
    ("keys", "shown", "copied"),
    [
        (["Ctrl+C"], "[1,23]", "23"),
        (["Ctrl+X"], "[1,]", "23"),
        (["Ctrl+V"], "[1,7]", "7"),
        (["Ctrl+X", "Ctrl+Z"], "[1,23]", "23"),
        (["Home", "Delete"], "1,23]", "7"),
        (["End", "Backspace"], "[1,23", "7"),
        (["Ctrl+A", "5"], "5", "7"),
    ],
)
def test_what_the_editing_keys_leave_on_screen_and_on_the_clipboard(typing, keys, shown, copied):
    clipboard.copy("7")
    typing.press(*keys)
    assert (in_field(typing).texts().words, clipboard.paste()) == ([shown], copied)


def test_the_selection_and_the_cursor_are_drawn_at_their_characters(typing):
    drawn, theme, measure = in_field(typing), typing.ui.theme, typing.ui.canvas.measure
    text = drawn.one("[1,23]")
    (selection,), (cursor,) = drawn.boxes().colored(theme.hover), drawn.boxes().colored(theme.o)
    assert selection.box.x == cursor.box.x == pytest.approx(text.box.x + measure("[1,", text.size))
    assert selection.box.right == pytest.approx(text.box.x + measure("[1,23", text.size))
