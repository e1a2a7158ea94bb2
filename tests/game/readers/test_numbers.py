import pytest

from game.cli.arguments import read_seconds
from game.errors import InputError
from game.readers.numbers import read_weights


@pytest.mark.parametrize("text", ["1,2,3", "1,2,3,x", "1,2,3,-1", "1,2,3,0.5", "1,2,100000,1", ""])
def test_malformed_weights_are_refused(text):
    with pytest.raises(InputError, match="weight"):
        read_weights(text)


def test_a_decimal_comma_among_the_weights_is_named():
    with pytest.raises(InputError, match="decimal comma"):
        read_weights("200,300,600,0,5")


def test_a_time_may_have_a_decimal_comma():
    assert [read_seconds(word) for word in ("0,5", "0,250 s", "12,25s")] == [0.5, 0.25, 12.25]
    with pytest.raises(InputError, match=r"write 1\.500 or 1500"):
        read_seconds("1,500")


def test_no_field_of_the_window_takes_0_comma_5_for_5(window):
    game = window().press("D").click("Evaluator").click("One threat").press("Ctrl+A")
    assert game.type("0,5").press("Enter").shows("'0,5' is not a whole number")

    game = window().press("F6").settle().click_node(2, 1).type("0,5").press("Enter").settle()
    assert game.tab.field.text.startswith("[[3,12,8], [0.5,4,6]")
