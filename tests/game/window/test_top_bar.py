from game.kit.theme import DARK


def lit(game):
    bar = game.drawn.where(lambda item: item.box.bottom <= game.box_of("Play").bottom + 1)
    return bar.texts().where(lambda text: text.bold and text.color == DARK.text).words


def test_one_item_is_lit_at_a_time_and_play_leads_back_from_the_puzzles(window):
    game = window()
    assert lit(game) == ["Play"]
    assert lit(game.click("Puzzles")) == ["Puzzles"]
    assert lit(game.click("Play")) == ["Play"] and game.shows("Your move")


def test_the_overlay_has_one_name_and_a_button_only_while_it_is_hidden(window):
    game = window()
    assert not game.ui.named("Thinking time")
    game.click("Menu").click("Hide Thinking time")
    assert not game.ui.named("Pruning")
    assert game.click("Thinking time").ui.named("Pruning")
    for keys in ([], ["O"], ["F1"]):
        assert not game.press(*keys).shows("verlay")
