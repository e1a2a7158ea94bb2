"""A student who works a tree on paper, rightly or with one wrong idea. It shares no code with the
search. A node is a pair: its number, and its score or a list of nodes."""

from math import inf

from game.learn.entries import Act, Entry


def nested(tree, node=0):
    if node in tree.leaves:
        return node, tree.leaves[node]
    return node, [nested(tree, child) for child in tree.children[node]]


def true_value(node, is_max):
    _, below = node
    if not isinstance(below, list):
        return below
    return (max if is_max else min)(true_value(child, not is_max) for child in below)


class Student:
    """`style` is how a bound is written: as a bare "number", in "words" or with "signs"."""

    def __init__(self, tree, idea="", style="number", strict=False, code="USUAL", pruning=True):
        self.idea, self.style, self.strict, self.code = idea, style, strict, code
        self.pruning, self.right_to_left = pruning, tree.right_to_left
        self.values, self.windows, self.cut = {}, {}, set()
        self.steps = []  # all that it does, in order; each starts with the node
        self.seen = []
        self.latest = {}  # each node's α and β after each of its children
        self.last = {}  # each node's α and β as it returns
        self.returned = {}
        self.left_with = (-inf, inf)  # the α and β of the node that ended last
        root = self.work(nested(tree), tree.maximizing, -inf, inf)
        moves = tree.children[0][::-1] if tree.right_to_left else tree.children[0]
        self.move = next(move for move in moves if self.returned.get(move) == root)

    def work(self, node, is_max, alpha, beta):
        name, below = node
        if not isinstance(below, list):
            self.seen.append(below)
            self.returned[name] = below
            return below
        self.windows[name] = low, high = alpha, beta
        self.steps.append((name, "starts", alpha, beta))
        seen_before = len(self.seen)
        children = below[::-1] if self.right_to_left else below
        v = -inf if is_max else inf
        for count, child in enumerate(children, 1):
            self.steps.append((name, "tries", count))
            given = alpha, beta
            if self.idea == "PARENT_ONLY":
                given = (v, inf) if is_max else (-inf, v)
            v = (max if is_max else min)(v, self.work(child, not is_max, *given))
            if self.idea == "TRAVELS_UP" and isinstance(child[1], list):
                alpha, beta = self.left_with
            before = alpha, beta
            alpha, beta = (max(alpha, v), beta) if is_max else (alpha, min(beta, v))
            self.latest.setdefault(name, []).append((alpha, beta))
            closed = alpha > beta if self.strict else alpha >= beta
            self.last[name] = before if closed and self.code == "TEST_FIRST" else (alpha, beta)
            if closed and self.dares(node, is_max, children[:count], alpha == beta):
                self.cut |= {skipped for skipped, _ in children[count:]}
                break
        self.left_with = alpha, beta
        written = v
        if self.code == "FAIL_HARD" and self.pruning:
            written = sorted([low, v, high])[1]
        self.values[name] = self.text_for(written, low, high)
        if self.idea == "BEST_ENDING":
            self.values[name] = str(max(self.seen[seen_before:]))
        elif self.idea == "EXACT_AFTER_CUT":
            self.values[name] = str(true_value(node, is_max))
        elif self.idea == "RETURNS_A_LIMIT":
            self.values[name] = str(sorted([low, v, high])[1])
        self.steps.append((name, "writes", self.values[name]))
        self.returned[name] = v if self.strict else written
        return self.returned[name]

    def dares(self, node, is_max, tried, is_tie):
        """Whether it makes a cut-off that is due."""
        peeks = true_value(node, is_max) != true_value((0, tried), is_max)
        refusals = {
            "EVERY_LEAF": True,
            "MIGHT_BE_BETTER": peeks,
            "GOOD_OPPONENT": not is_max,
            "MAX_LOOKS_ON": is_max,
            "NO_CUT_AT_A_TIE": is_tie,
        }
        return self.pruning and not refusals.get(self.idea)

    def text_for(self, value, low, high):
        if self.style == "number" or not self.pruning:
            return str(value)
        tie_is_a_bound = not self.strict
        if value < low or (value == low and tie_is_a_bound):
            return f"{value} or less" if self.style == "words" else f"≤ {value}"
        if value > high or (value == high and tie_is_a_bound):
            return f"{value} or more" if self.style == "words" else f">={value}"
        return str(value)


def entries_of(student, windows=None):
    """All that it writes on a sheet. `windows` is None, "last" or "start"."""
    entries = [Entry(Act.CUT, node) for node in student.cut]
    entries += [Entry(Act.VALUE, node, text) for node, text in student.values.items()]
    given = {None: {}, "last": student.last, "start": student.windows}[windows]
    for node, (alpha, beta) in given.items():
        entries += [Entry(Act.ALPHA, node, str(alpha)), Entry(Act.BETA, node, str(beta))]
    return [*entries, Entry(Act.MOVE, student.move)]


def uneven_tree(random, depth=4, most=3):
    """With ties, negative numbers, single children and leaves at every depth."""
    children = []
    for _ in range(random.choice([1, 2, 2, 2, most])):
        goes_on = depth > 1 and random.random() < 0.8
        children.append(
            uneven_tree(random, depth - 1, 2) if goes_on else str(random.randint(-2, 4))
        )
    return f"[{', '.join(children)}]"
