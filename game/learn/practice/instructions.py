"""What the practice and the test both say about a sheet."""

from collections.abc import Sequence

from game.learn.lesson import Note
from game.learn.practice.ideas import BELIEFS, Idea
from game.learn.practice.sheet import Sheet
from game.words import listed

GAVE_STARTS = (
    "You gave the α and β that each node starts with, so those were marked. "
    "The Trees tab and the worksheets show the last ones."
)


def instructions(sheet: Sheet) -> str:
    key = sheet.key
    side = "right" if key.tree.right_to_left else "left"
    text = f"Work from the {side}. Click a node, and type the value that it returns. "
    text += "You may add “or less” or “or more”. Click a branch to cut it."
    if sheet.asks_alpha_and_beta:
        text += "\nUnder each node, type its *last α and β. For −∞ or +∞, you may leave it empty."
    conventions = {
        "no pruning": not key.pruning,
        "strict (cut only if α > β)": key.strict,
        "test first": key.test_first,
        "fail-hard": key.fail_hard,
    }
    if chosen := [name for name, is_on in conventions.items() if is_on]:
        text += f"\nFrom the Trees tab: {listed(chosen)}."
    return text


def note_on_unreadable_text(sheet: Sheet) -> Note | None:
    if sheet.unreadable is None:
        return None
    node, message = sheet.unreadable
    text = f"{message}. Write a bound as 4 or less, or as <=4."
    return Note(text, f"Look again at {sheet.key.tree.names[node]}")


def idea_words(ideas: Sequence[Idea]) -> str:
    beliefs = ", or that ".join(BELIEFS[idea].words for idea in ideas)
    return f"All your answers fit the wrong idea that {beliefs}."
