from functools import lru_cache

INF = float("inf")
KNOWN = {}


@lru_cache(maxsize=None)
def minimax(node, depth):
    kids = node.children()
    if depth <= 0 or len(kids) == 0:
        return node.score()
    values = [minimax(kid, depth - 1) for kid in kids]
    return max(values) if node.is_max else min(values)


def alphabeta(node, depth, alpha, beta):
    key = (id(node), depth, alpha, beta)
    if key in KNOWN:
        return KNOWN[key]
    waiting = node.children()
    if depth == 0 or not waiting:
        return node.score()
    best = -INF if node.is_max else INF
    while waiting and alpha < beta:
        value = alphabeta(waiting.pop(0), depth - 1, alpha, beta)
        if node.is_max:
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
    node.best = KNOWN[key] = best
    return best


def best_move(node, depth):
    floor, pick = -INF, None
    for kid in node.children():
        worth = alphabeta(kid, depth - 1, floor, INF)
        if worth > floor:
            floor, pick = worth, kid
    return pick


LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def evaluate(rows):
    cells = "".join(rows)
    total = 0
    for mark, sign in (("O", 1), ("X", -1)):
        threats = 0
        for line in LINES:
            marks = [cells[i] for i in line]
            if marks.count(mark) == 2 and marks.count(".") == 1:
                threats += 1
            if marks.count(mark) == 1 and marks.count(".") == 2:
                total += sign
        if threats:
            total += sign * (200 if threats == 1 else 300)
    return total
