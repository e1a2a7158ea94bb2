INF = float("inf")


def minimax(node, depth):
    kids = node.children()
    if depth <= 0 or len(kids) == 0:
        return node.score()
    values = [minimax(kid, depth - 1) for kid in kids]
    return max(values) if node.is_max else min(values)


def alphabeta(node, depth, alpha, beta):
    if depth == 0 or not node.children():
        return node.score()
    if node.is_max:
        for child in node.children():
            score = alphabeta(child, depth - 1, alpha, beta)
            if score >= beta:
                return beta
            if score > alpha:
                alpha = score
        return alpha
    for child in node.children():
        score = alphabeta(child, depth - 1, alpha, beta)
        if score <= alpha:
            return alpha
        if score < beta:
            beta = score
    return beta


def best_move(node, depth):
    floor, pick = -INF, None
    for kid in node.children():
        worth = alphabeta(kid, depth - 1, floor, INF)
        if worth > floor:
            floor, pick = worth, kid
    return pick


def evaluate(rows, k):
    columns = ["".join(column) for column in zip(*rows)]
    diagonals = ["".join(rows[i][i] for i in range(k)), "".join(rows[i][-1 - i] for i in range(k))]
    tally = ["".join(sorted(line)) for line in [*rows, *columns, *diagonals]]

    def side(mark):
        ones, twos = tally.count(".." + mark), tally.count("." + mark * 2)
        return float(ones + {0: 0, 1: 200}.get(twos, 300))

    return side("O") - side("X")
