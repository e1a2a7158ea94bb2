INF = float("inf")


def minimax(node, depth):
    kids = node.children()
    if depth <= 0 or len(kids) == 0:
        return node.score()
    values = [minimax(kid, depth - 1) for kid in kids]
    return max(values) if node.is_max else min(values)


def visit(node, depth, window):
    if depth == 0 or not node.children():
        return node.score()
    best = -INF if node.is_max else INF
    for child in node.children():
        value = visit(child, depth - 1, list(window))
        if node.is_max:
            best = max(best, value)
            window[0] = max(window[0], best)
        else:
            best = min(best, value)
            window[1] = min(window[1], best)
        if window[0] >= window[1]:
            break
    return best


def alphabeta(node, depth, alpha, beta):
    return visit(node, depth, [alpha, beta])


def best_move(node, depth):
    ranked = [(alphabeta(kid, depth - 1, -INF, INF), i) for i, kid in enumerate(node.children())]
    return node.children()[max(ranked)[1]]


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
