"""Every reader turns its notation into drafts of nodes. Here the drafts become a `Tree`."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from math import inf, isfinite

from game.errors import InputError, quoted
from game.readers.numbers import DECIMAL_COMMA
from game.trees.tree import MOST_LEVELS, MOST_NODES, TOO_MANY_LEVELS, TOO_MANY_NODES, Leaf, Tree
from game.words import side_name

MOST_DIGITS = 15  # a float holds this many exactly
LONGEST_NAME = 20
SMALL_TREE = "[[3,5],[2,9]]"  # shown in messages, as an example

# Word processors' signs, made plain. Each becomes one character, so no place in the text moves.
PLAIN = str.maketrans(
    dict.fromkeys("−–—‐‑－", "-")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("‘’`", "'")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f", " ")
    | dict(zip("（）［］｛｝，；：．０１２３４５６７８９", "()[]{},;:.0123456789", strict=True))
)
INFINITY = (
    r"""[-+]?(?:float\(["'][-+]?inf(?:inity)?["']\)|(?:math\.|np\.|numpy\.)?inf(?:inity)?\b|∞)"""
)
PLAIN_NAME = re.compile(r"[^\W\d]\w*+'*+")
_NUMBER = re.compile(r"[-+]?([0-9]++\.?[0-9]*+|\.[0-9]++)([eE][-+]?[0-9]++)?")
_NOT_FINITE = re.compile(f"{INFINITY}|[-+]?nan", re.IGNORECASE)
_NO_VALUE = re.compile(r"\?++|null|None")


@dataclass
class Draft:
    """A leaf, or a node with children, as it was read and before it is checked."""

    place: int  # where it stands in the text
    name: str = ""
    label: str = ""  # MAX or MIN, if the text says
    leaf: Leaf | None = None
    span: tuple[int, int] | None = None  # where the leaf's value stands
    children: list["Draft"] = field(default_factory=list)
    static_value: float | None = None  # of a node with children

    def make_inner(self) -> None:
        """It seemed to be a leaf but has children after all, so its value is a static one."""
        if not isinstance(self.leaf, str):
            self.static_value = self.leaf
        self.leaf = None


def is_label(word: str) -> bool:
    return word.lower() in ("max", "min")


def is_value(word: str) -> bool:
    """A number, or a sign for an unknown one; anything else may be a name."""
    return bool(_NUMBER.fullmatch(word) or _NOT_FINITE.fullmatch(word) or _NO_VALUE.fullmatch(word))


def composed(word: str) -> str:
    """A letter and its accent as one character, whichever way the file stores them."""
    return unicodedata.normalize("NFC", word)


def read_name(word: str, place: int) -> str:
    word = composed(word)
    if len(word) > LONGEST_NAME:
        raise InputError(f"the name {quoted(word)} is over {LONGEST_NAME} letters long", place)
    if not word.strip() or not word.isprintable():
        raise InputError(f"{quoted(word)} cannot be a name", place)
    return word


def named(draft: Draft, word: str, place: int) -> Draft:
    """Gives the draft the word as its label if that is MAX or MIN, and else as its name."""
    if is_label(word):
        draft.label = word.upper()
    else:
        draft.name = read_name(word, place)
    draft.place = place
    return draft


def read_leaf(word: str, place: int = 0) -> Leaf:
    word = composed(word.translate(PLAIN).strip())
    if re.fullmatch(INFINITY, word, re.IGNORECASE):
        is_negative = word.count("-") == 1  # -float("-inf") has two signs, which cancel
        return -inf if is_negative else inf
    if word.lower().lstrip("+-") == "nan":
        raise InputError(f"{word} is not a score", place)
    if _NUMBER.fullmatch(word):
        return _read_number(word, place)
    if _NO_VALUE.fullmatch(word):
        return "?"
    if DECIMAL_COMMA.fullmatch(word):
        raise InputError(f"{quoted(word)} has a decimal comma: write a point", place)
    if not PLAIN_NAME.fullmatch(word) or is_label(word):
        raise InputError(f"{quoted(word)} is neither a number nor a name", place)
    return read_name(word, place)


def _read_number(word: str, place: int) -> float:
    if re.fullmatch(r"0[0-9]{2}", word):  # as in 1,000
        raise InputError(f"{word} looks like the end of a number with a separator", place)
    value = float(word)
    mantissa = word.lower().partition("e")[0]
    digits = mantissa.lstrip("+-").replace(".", "").strip("0")
    rounds_to_zero = digits != "" and value == 0
    if len(digits) > MOST_DIGITS or not isfinite(value) or rounds_to_zero:
        raise InputError(f"{quoted(word)} is too long to hold exactly", place)
    return int(value) if value.is_integer() and abs(value) < 10**MOST_DIGITS else value


def leaf_draft(word: str, span: tuple[int, int]) -> Draft:
    return Draft(span[0], leaf=read_leaf(word, span[0]), span=span)


def read_static_value(word: str, place: int) -> float | None:
    """None if the word is a sign for an unknown value, such as `?`."""
    if not is_value(word):
        raise InputError(f"a static value is a number, and {quoted(word)} is not", place)
    value = read_leaf(word, place)
    return None if isinstance(value, str) else value


def build(root: Draft, maximizing: bool | None) -> Tree:
    """Without `maximizing`, the labels say who moves first, or else MAX does."""
    tree = Tree(children=[], leaves={}, spans={}, maximizing=True)
    names: set[str] = set()

    def add(draft: Draft, level: int) -> int:
        nonlocal maximizing
        node = len(tree)
        if node >= MOST_NODES:
            raise InputError(TOO_MANY_NODES, draft.place)
        if level > MOST_LEVELS:
            raise InputError(TOO_MANY_LEVELS, draft.place)
        if draft.name in names:
            raise InputError(f"two nodes are named {quoted(draft.name)}", draft.place)
        if draft.name:
            names.add(draft.name)
            tree.given_names[node] = draft.name
        tree.children.append([])
        if draft.leaf is not None:
            tree.leaves[node] = draft.leaf
            if draft.span:
                tree.spans[node] = draft.span
            return node
        if not draft.children:
            which = f"{quoted(draft.name)} has no value and" if draft.name else "a node has"
            raise InputError(f"{which} no children", draft.place)
        if draft.label:
            # The player at the root also moves at every even level.
            root_is_max = draft.label == side_name(level % 2 == 0)
            if maximizing not in (None, root_is_max):
                top = side_name(bool(maximizing))
                if level == 0:
                    message = f"the text has {draft.label} at the root, but {top} was asked for"
                    raise InputError(message, draft.place)
                raise InputError(f"MAX and MIN must alternate, from {top} at the root", draft.place)
            maximizing = root_is_max
        if draft.static_value is not None:
            tree.static_values[node] = draft.static_value
        tree.children[node] = [add(child, level + 1) for child in draft.children]
        return node

    if root.leaf is not None:
        raise InputError("a single leaf makes no tree", root.place)
    add(root, 0)
    return tree if maximizing is None else replace(tree, maximizing=maximizing)
