INF = float("inf")


def minimax(node, depth):
    kids = node.children()
    if depth <= 0 or len(kids) == 0:
        return node.score()
    values = [minimax(kid, depth - 1) for kid in kids]
    return max(values) if node.is_max else min(values)


def steps(node, depth, alpha, beta):
    if depth == 0 or not node.children():
        return node.score()
    best = -INF if node.is_max else INF
    for child in node.children():
        value = yield child, depth - 1, alpha, beta
        if node.is_max:
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best


def alphabeta(node, depth, alpha, beta):
    stack, value = [steps(node, depth, alpha, beta)], None
    while stack:
        try:
            stack.append(steps(*stack[-1].send(value)))
            value = None
        except StopIteration as done:
            stack.pop()
            value = done.value
    return value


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
