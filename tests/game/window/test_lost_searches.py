"""A tab whose search is given up says why, and can try again."""

from functools import partial

import pytest
from helpers import check_text_fits, faulty


@pytest.mark.parametrize(
    ("key", "module", "words"),
    [
        ("F4", "viewer.search_tab", "Step"),
        ("F5", "compare.tab", "The same depth"),
        ("F6", "viewer.trees_tab", "Try it yourself"),
    ],
)
def test_after_the_process_has_died_twice(window, monkeypatch, key, module, words):
    game = window().play(1)
    with monkeypatch.context() as patch:
        patch.setattr(f"game.{module}.partial", lambda *_, **__: partial(faulty, "dies"))
        game.press(key).settle().press("T")  # a key clears any notice
        assert game.shows("so it was given up") and not game.shows(words)
        check_text_fits(game)
        slot = game.tab.solving if key == "F6" else game.tab.slot
        lost = slot.job
        game.click("Try again").tick()
        assert slot.job is not lost
    assert game.settle().shows(words)
