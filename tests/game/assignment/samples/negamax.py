INF = float("inf")


def negamax(node, depth, low, high, prunes):
    if depth == 0 or not node.children():
        return node.score() if node.is_max else -node.score()
    best = -INF
    for child in node.children():
        best = max(best, -negamax(child, depth - 1, -high, -low, prunes))
        low = max(low, best)
        if prunes and low >= high:
            break
    return best


def minimax(node, depth):
    value = negamax(node, depth, -INF, INF, False)
    return value if node.is_max else -value


def alphabeta(node, depth, alpha, beta):
    if node.is_max:
        return negamax(node, depth, alpha, beta, True)
    return -negamax(node, depth, -beta, -alpha, True)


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
