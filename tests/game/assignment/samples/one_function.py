from math import inf


def minimax(node, depth):
    if depth == 0 or not node.children():
        return node.score()
    if node.is_max:
        top = -inf
        for child in node.children():
            top = max(top, minimax(child, depth - 1))
        return top
    low = inf
    for child in node.children():
        low = min(low, minimax(child, depth - 1))
    return low


def alphabeta(node, depth, alpha, beta):
    if depth == 0 or not node.children():
        return node.score()
    if node.is_max:
        v = -inf
        for child in node.children():
            v = max(v, alphabeta(child, depth - 1, alpha, beta))
            alpha = max(alpha, v)
            if alpha >= beta:
                break
        return v
    v = inf
    for child in node.children():
        v = min(v, alphabeta(child, depth - 1, alpha, beta))
        beta = min(beta, v)
        if alpha >= beta:
            break
    return v


def best_move(node, depth):
    best = -inf
    chosen = None
    for child in node.children():
        value = alphabeta(child, depth - 1, best, inf)
        if value > best:
            best = value
            chosen = child
    return chosen


def points(rows, mine, other):
    lines = list(rows) + ["".join(row[i] for row in rows) for i in range(3)]
    lines += [rows[0][0] + rows[1][1] + rows[2][2], rows[0][2] + rows[1][1] + rows[2][0]]
    counts = [line.count(mine) for line in lines if other not in line]
    bonus = [0, 200, 300][min(2, counts.count(2))]
    return bonus + counts.count(1)


def evaluate(rows):
    return points(rows, "O", "X") - points(rows, "X", "O")
