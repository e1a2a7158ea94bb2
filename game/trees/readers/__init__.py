"""Reading trees in the notations that courses use, with one module for each family.

docs/notations.md lists them.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import prod

from game.errors import InputError
from game.readers.files import MEGABYTE
from game.readers.wrapping import blanked, without_remarks, without_statement
from game.trees.readers import adjacency, brackets, outline, records
from game.trees.readers.drafts import PLAIN, SMALL_TREE, Draft, build
from game.trees.readers.syntax import Item, groups_in, parse
from game.trees.tree import Tree, check_size

MOST_CHARACTERS = MEGABYTE
NO_SHAPE = (
    f"nothing gives this tree its shape: write it as in {SMALL_TREE}, or write lines such as "
    "A: B C, or give --branching for a list of leaves"
)

# The end of one dict and the start of the next, as in `graph = {…}` and then `values = {…}`.
_NEXT_DICT = re.compile(r",?[ \t\n]{0,80}\}[;\s]*+\w++ *+= *+\{")
# A label, or a root with a static value: `A=5[` is not the start of a statement.
_ROOT_FIRST = re.compile(r"(?i)\s*+(?:(?:max|min)\b|\w++ *+= *+(?:[0-9.]|inf\b))")
# A quote before the whole tree, and not one that begins the root's name.
_IN_QUOTES = re.compile(r"""\s*+["']((?i:max|min)?:? ?[\[({][^=]|[^"']*+["']\s*+$)""")
_TREE_KEYS = ("root", "tree", "game_tree", "game", "graph", "nodes", "data")
_SECTION_KEYS = (*_TREE_KEYS, "edges", "children", "values", "scores", "utilities", "leaves")

# Forms that are not read, and that a reader might take for some other tree.
_LOOKALIKES = {
    "LaTeX": r"\\(?:begin\{|Tree\b|node\b|tikz|documentclass)",
    "program code": (
        r"""\b(?!(?:max|min)\()\w++\(\s*+(?:["']\w++["'], *+)?\["""  # Node("B", [3, 5])
        r"|\((?:[^()]{0,80},)?\s*+children *+="
    ),
    "a tree with chance nodes": (
        r"(?<![a-z] )\b(?:chance|expectimax)(?:[ _]?node|_?[0-9]++)?\b"
        r"|\b(?:exp|expected|expectation|avg|average|random)[\[({]"
        r"|[\[({,] *+0?\.[0-9]++ *+:"  # {0.5: 2, 0.5: 10}
        r"""|\b(?:probs?|probabilit(?:y|ies))["']? *+:"""
        r"""|(?:chance|random|stochastic)(?:_?node)?["']? *+: *+(?:true|1)\b"""
        r"""|(?:type|kind|player|turn|agent)["']? *+: *+["']?(?:exp|av|random|nature|dic?e)"""
    ),
}
# Forms that every reader refuses, with a complaint that misses the true reason.
_UNREADABLE = {
    "a graph in DOT or Mermaid": r"\A\s*+(?:strict )?(?:digraph\b|graph [^=\n]|flowchart )",
    "a drawing": r"^(?=.*[/\\┬┴])[ \t/\\|_.+│─┌┐┬┴┼-]++$",  # a line with only branches in it
    "program code": (
        r"^[ \t]*+(?:def|class|import|from|for|function|return) \w|\bnew \w++\("
        r"|\b(?!(?:max|min|float)\()(\w++)\([^\n]{0,40}?\b\1\("  # a class's name comes again
        r"|[\w)]\.[A-Za-z_]\w*+(?:\(| *+=)"  # a method or an attribute
    ),
}


class NoShapeError(InputError):
    """The text is a row of leaves. The window offers shapes for it, in place of this message."""

    def __init__(self, leaves: int) -> None:
        super().__init__(NO_SHAPE, 0)
        self.args = (leaves,)  # from which it is made again in another process
        self.leaves = leaves

    def __str__(self) -> str:
        return NO_SHAPE


def read_tree(text: str, maximizing: bool | None = None, branching: Sequence[int] = ()) -> Tree:
    """Without `maximizing`, the labels say who moves first, or else MAX does.

    `branching` shapes a flat list of leaves: one factor for all levels, or one for each.
    """
    if len(text) > MOST_CHARACTERS:
        raise InputError("the tree is over the limit of 1 MB of text")
    bare = _bare(text)
    _refuse_kinds(_LOOKALIKES, bare)
    try:
        draft = _draft(bare)
        if branching:
            draft = _shaped(draft, branching)
        elif _is_bare_list(bare):
            raise NoShapeError(len(draft.children))
        return build(draft, maximizing)
    except InputError:
        _refuse_kinds(_UNREADABLE, bare)
        raise


def _is_bare_list(text: str) -> bool:
    """Whether the text is only leaves, with nothing that gives them a shape."""
    has_brackets = re.search(r"[\[\](){}]", text)
    return not (has_brackets or adjacency.is_on_lines(text) or outline.is_outline(text))


def locate(error: InputError, text: str) -> str:
    """The error's message, with its line and column."""
    if error.place is None:
        return str(error)
    column = error.place - text.rfind("\n", 0, error.place)
    line = text.count("\n", 0, error.place) + 1
    return f"{error} (line {line}, column {column})"


def _bare(text: str) -> str:
    """The text with plain signs, and with spaces in place of what surrounds the tree."""
    text = without_remarks(text.replace("\ufeff", " ")).translate(PLAIN)
    if _IN_QUOTES.match(text):  # the shell left them on, or Lisp put one before the list
        text = re.sub("[\"']", " ", text, count=1)
        text = re.sub(r"""["'](?=\s*+$)""", " ", text)
    return text


def _draft(text: str) -> Draft:
    """Hands the text to the reader of its family."""
    if not text.strip():
        raise InputError("there is no tree in the text")
    is_outline = outline.is_outline(text)
    if adjacency.is_on_lines(text) and not (is_outline and outline.has_static_root(text)):
        return adjacency.read_lines(text)
    if is_outline:
        return outline.read(text)
    if not _ROOT_FIRST.match(text):
        text = without_statement(text)
        text = _NEXT_DICT.sub(lambda join: "," + blanked(join[0][1:]), text)  # makes them one dict
    items = parse(text, 0, len(text))
    if not any(item.is_group for item in items):  # a bare list of leaves
        root = Item(0, len(text), "[", is_group=True, items=items)
        return brackets.Brackets(text, root, prefixed=True).draft(root)
    if len(items) > 1:
        return brackets.read(text, items)
    return _read_literal(text, items[0])


def _read_literal(text: str, root: Item) -> Draft:
    """One pair of brackets: a record, a dict, a list of records, or nested lists."""
    if adjacency.is_dict(root) and not root.key:
        if draft := _out_of_wrapper(text, root):
            draft.label = draft.label or records.side_to_move(root)
            return draft
        if not records.is_record(root) and any(entry.is_group for entry in root.items):
            return adjacency.read_entries(root.items)
    if table := adjacency.read_table(root):
        return table
    if _holds_records(root):
        return records.read(root)
    return brackets.read(text, [root])


def _out_of_wrapper(text: str, root: Item) -> Draft | None:
    """A wrapper is a dict that holds the tree beside other things. None for any other dict."""
    groups = [entry for entry in root.items if entry.is_group]
    if _name_one_another(root.items):  # then the entries are themselves the nodes
        return None
    # As in {"edges": {…}, "values": {…}}, where both dicts define nodes by name.
    if all(adjacency.is_dict(group) and _key(group) in _SECTION_KEYS for group in groups):
        definitions = [entry for group in groups for entry in group.items]
        if _name_one_another(definitions) and not any(map(records.is_record, groups)):
            return adjacency.read_entries(definitions)
    if records.is_record(root):
        return None
    # As in {"title": "Week 4", "root": […]}. Alone, as in {"root": […]}, the key is a name.
    has_only_words_beside = len(groups) == 1 and len(root.items) > 1
    trees = [
        group
        for group in groups
        if records.is_record(group)
        or (_key(group) in _TREE_KEYS and (has_only_words_beside or _holds_records(group)))
    ]
    return _read_literal(text, replace(trees[0], key=None)) if len(trees) == 1 else None


def _key(entry: Item) -> str:
    return entry.key.text.lower() if entry.key else ""


def _holds_records(item: Item) -> bool:
    return any(map(records.is_record, groups_in(item)))


def _name_one_another(entries: list[Item]) -> bool:
    """Whether the key of one entry is listed as a child inside an entry."""
    keys = {entry.key.text for entry in entries if entry.key}
    items = [item for entry in entries for group in groups_in(entry) for item in group.items]
    return any(item.text in keys and not item.key for item in items)


def _shaped(flat: Draft, branching: Sequence[int]) -> Draft:
    """Groups a flat list of leaves into levels, from the bottom up."""
    level = flat.children
    count = len(level)
    if any(child.children for child in level):
        raise InputError("--branching shapes a flat list of leaves, and this tree has brackets")
    factors = list(branching)
    # A single factor is used for as many levels as the leaves need.
    while len(branching) == 1 and 1 < prod(factors) < count:
        factors.append(branching[0])
    check_size(factors)
    if prod(factors) != count:
        given = ",".join(map(str, branching))
        needed = f"a power of {given}" if len(branching) == 1 else f"{prod(factors):,}"
        raise InputError(f"with branching {given} the leaves must number {needed}, not {count:,}")
    for factor in reversed(factors[1:]):
        families = [level[start : start + factor] for start in range(0, len(level), factor)]
        level = [Draft(family[0].place, children=family) for family in families]
    flat.children = level
    return flat


def _refuse_kinds(kinds: dict[str, str], text: str) -> None:
    for kind, pattern in kinds.items():
        if re.search(pattern, text, re.IGNORECASE | re.MULTILINE):
            advice = f"write a tree as in {SMALL_TREE}"
            raise InputError(f"this looks like {kind}, which is not read: {advice}")
