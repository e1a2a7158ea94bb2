"""Right programs in different styles, and the usual bugs planted in them. All are model-written."""

import shutil
from pathlib import Path

SAMPLES = Path(__file__).with_name("samples")
HELPER = SAMPLES / "rules_helper.py"
STYLES = sorted(path.stem for path in SAMPLES.glob("*.py") if path != HELPER)


def program(folder, style, *changes, name="my_search.py"):
    """`changes` are an old text and a new one in turn. Each is made wherever it stands."""
    text = (SAMPLES / f"{style}.py").read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, (style, old)
        text = text.replace(old, new)
    folder.mkdir(parents=True, exist_ok=True)
    if "rules_helper" in text:
        shutil.copy(HELPER, folder)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


DOWN = "child, depth - 1, alpha, beta"
IN_GLOBALS = (
    "def alphabeta(node, depth, alpha, beta):\n",
    "def alphabeta(node, depth, a, b):\n    global alpha, beta\n    alpha, beta = a, b\n",
)
KEPT_IN_GLOBALS = (
    "def alphabeta(node, depth, alpha, beta):\n",
    "alpha, beta = -1e999, 1e999\ndef alphabeta(node, depth, a, b):\n    global alpha, beta\n",
)
# The bug, the part that shows it, the style, and the changes that plant it.
PLANTED = [
    ("no cut", "cuts", "one_function", "break", "pass"),
    ("no cut", "cuts", "own_bound", "break", "continue"),
    ("no cut", "cuts", "negamax", "prunes and low >= high", "False"),
    ("no cut", "cuts", "two_functions", "v >= b", "False", "v <= a", "False"),
    ("no cut", "cuts", "remembering", " and alpha < beta", ""),
    ("no cut at a tie", "cuts", "one_function", "alpha >= beta", "alpha > beta"),
    ("no cut at a tie", "cuts", "two_functions", "v <= a", "v < a"),
    ("no cut at a tie", "cuts", "fail_hard", ">= beta", "> beta", "<= alpha", "< alpha"),
    ("no cut at a tie", "cuts", "own_bound", "beta <= alpha", "beta < alpha"),
    ("no cut at a tie", "cuts", "negamax", "low >= high", "low > high"),
    ("no cut at a tie", "cuts", "with_a_game", "best >= beta", "best > beta"),
    ("not passed down", "cuts", "one_function", DOWN, "child, depth - 1, -inf, inf"),
    ("not passed down", "cuts", "fail_hard", DOWN, "child, depth - 1, -INF, INF"),
    ("not passed down", "cuts", "negamax", "-high, -low", "-INF, INF"),
    ("not passed down", "cuts", "two_functions", "depth - 1, a, b", "depth - 1, -INF, INF"),
    ("not passed down", "cuts", "window_in_a_list", "list(window)", "[-INF, INF]"),
    ("never updated", "cuts", "two_functions", "a = max(a, v)", "", "b = min(b, v)", ""),
    ("never updated", "cuts", "negamax", "low = max(low, best)", "", "low >= h", "best >= h"),
    ("never updated", "cuts", "negamax", "low = max(low, best)", ""),
    (
        *("never updated", "cuts", "one_function"),
        *("alpha = max(alpha, v)", "", "beta = min(beta, v)", ""),
    ),
    ("calls minimax", "cuts", "one_function", f"alphabeta({DOWN}", "minimax(child, depth - 1"),
    ("swapped", "cuts", "one_function", DOWN, "child, depth - 1, beta, alpha"),
    (
        "swapped",
        "cuts",
        "two_functions",
        "min_value(child, depth - 1, a, b",
        "min_value(child, depth - 1, b, a",
    ),
    ("swapped", "cuts", "negamax", "-high, -low", "-low, -high"),
    ("swapped", "cuts", "own_bound", DOWN, "child, depth - 1, beta, alpha"),
    ("swapped", "cuts", "fail_hard", DOWN, "child, depth - 1, beta, alpha"),
    ("globals", "cuts", "one_function", *IN_GLOBALS),
    ("globals", "cuts", "own_bound", *IN_GLOBALS),
    ("globals", "cuts", "one_function", *KEPT_IN_GLOBALS),
    ("globals", "cuts", "window_in_a_list", "list(window)", "window"),
    ("globals", "cuts", "scores_first", *IN_GLOBALS),
    (
        *("parent only", "cuts", "two_functions"),
        *("min_value(child, depth - 1, a, b", "min_value(child, depth - 1, a, INF"),
        *("max_value(child, depth - 1, a, b", "max_value(child, depth - 1, -INF, b"),
    ),
    (
        *("parent only", "cuts", "one_function"),
        *(f"max(v, alphabeta({DOWN}", "max(v, alphabeta(child, depth - 1, v, inf"),
        *(f"min(v, alphabeta({DOWN}", "min(v, alphabeta(child, depth - 1, -inf, v"),
    ),
    ("parent only", "cuts", "negamax", "-high, -low", "-INF, -low"),
    ("parent only", "cuts", "negamax", "-high, -low", "-INF, -best"),
    ("starts at 0", "minimax", "one_function", "top = -inf", "top = 0"),
    ("starts at 0", "minimax", "one_function", "top = -inf", "top = 0", "low = inf", "low = 0"),
    ("starts at 0", "minimax", "negamax", "best = -INF", "best = 0"),
    ("starts at 0", "alphabeta", "negamax", "best = -INF", "best = 0"),
    ("starts at 0", "alphabeta", "two_functions", "v = INF", "v = 0"),
    ("starts at 0", "alphabeta", "own_stack", "best = -INF if node.is_max else INF", "best = 0"),
    ("starts at 0", "best_move", "one_function", "best = -inf", "best = 0"),
    ("starts at 0", "best_move", "fail_hard", "pick = -INF, None", "pick = 0, node.children()[0]"),
    ("too shallow", "minimax", "one_function", "depth == 0", "depth == 1"),
    ("too shallow", "minimax", "fail_hard", "depth <= 0", "depth <= 1"),
    ("too shallow", "alphabeta", "fail_hard", "depth == 0", "depth <= 1"),
    ("too shallow", "alphabeta", "searcher_class", "node, 0, alpha", "node, 1, alpha"),
    ("too shallow", "best_move", "with_a_game", "kid, depth - 1, floor", "kid, depth - 2, floor"),
    ("too deep", "minimax", "two_functions", "depth <= 0", "depth < 0"),
    ("too deep", "alphabeta", "own_bound", "depth == 0", "depth < 0"),
    ("too deep", "alphabeta", "searcher_class", "ply == self.limit", "ply > self.limit"),
    ("too deep", "best_move", "one_function", "child, depth - 1, best", "child, depth, best"),
    ("too deep", "best_move", "window_in_a_list", "kid, depth - 1, -INF", "kid, depth, -INF"),
    ("ignores the depth", "minimax", "own_stack", "kid, depth - 1) for", "kid, depth) for"),
    ("ignores the depth", "alphabeta", "negamax", "child, depth - 1", "child, depth"),
    ("always starts as MAX", "alphabeta", "two_functions", " if node.is_max else min_value", ""),
    ("tie takes the move", "best_move", "one_function", "value > best", "value >= best"),
    ("tie takes the move", "best_move", "fail_hard", "worth > floor", "worth >= floor"),
    ("tie takes the move", "best_move", "negamax", "worth > floor", "worth >= floor"),
    ("tie takes the move", "best_move", "value_and_move", "value > best", "value >= best"),
    ("returns a value", "best_move", "one_function", "return chosen", "return best"),
    ("returns a value", "best_move", "value_and_move", "math.inf)[1]", "math.inf)[0]"),
    ("returns a value", "best_move", "fail_hard", "return pick", "return floor"),
    ("threat counted again", "evaluate", "one_function", "counts.count(1)", "sum(counts)"),
    ("threat counted again", "evaluate", "fail_hard", "float(ones", "float(ones + twos"),
    (
        *("threat counted again", "evaluate", "negamax"),
        *('== 1 and marks.count(".") == 2', '>= 1 and marks.count(".") + marks.count(mark) == 3'),
    ),
]
# Other bugs, which must get no name: the part that shows it, the style, and the changes.
UNUSUAL = [
    ("minimax", "two_functions", "max(values) if", "min(values) if"),
    ("minimax", "one_function", "top = -inf", "top = -100"),
    ("minimax", "one_function", "top = -inf", "top = -1"),
    ("minimax", "one_function", "depth == 0 or not node.children()", "depth == 0"),
    ("alphabeta", "negamax", "node.score() if node.is_max else -node.score()", "node.score()"),
    ("cuts", "negamax", "-high, -low", "low, high"),
    ("alphabeta", "one_function", "alpha >= beta", "alpha <= beta"),
    (
        "alphabeta",
        "one_function",
        "beta = min(beta, v)",
        "beta = max(alpha, v)",
        "v = inf",
        "v = 5",
    ),
    ("alphabeta", "fail_hard", "return beta\n            if", "return alpha\n            if"),
    ("cuts", "two_functions", "v >= b", "False"),
    ("cuts", "two_functions", "b = min(b, v)", ""),
    (
        "cuts",
        "one_function",
        "in node.children():\n            v",
        "in node.children()[::-1]:\n            v",
    ),
    ("cuts", "one_function", "alpha = max(alpha, v)", "alpha = v"),
    ("cuts", "own_bound", "beta <= alpha", "beta < alpha", "depth == 0", "depth < 0"),
    ("best_move", "window_in_a_list", "node.children()[max(ranked)[1]]", "max(ranked)[1]"),
    ("best_move", "own_bound", "max(node.children()", "min(node.children()"),
    ("best_move", "one_function", "best = value", "pass"),
    ("best_move", "one_function", "return chosen", "return node.children()[0]"),
    ("evaluate", "one_function", "[0, 200, 300]", "[0, 200, 500]"),
    ("evaluate", "one_function", "rows[0][2] + rows[1][1] + rows[2][0]", '"..."'),
    ("evaluate", "fail_hard", 'side("O") - side("X")', 'side("X") - side("O")'),
]
