import math


def search(node, depth, alpha, beta, prune=True):
    children = node.children()
    if depth == 0 or not children:
        return node.score(), None
    best, move = (-math.inf if node.is_max else math.inf), None
    for child in children:
        value, _ = search(child, depth - 1, alpha, beta, prune)
        if node.is_max and value > best:
            best, move = value, child
            alpha = max(alpha, best)
        elif not node.is_max and value < best:
            best, move = value, child
            beta = min(beta, best)
        if prune and alpha >= beta:
            break
    return best, move


def minimax(node, depth):
    return search(node, depth, -math.inf, math.inf, prune=False)[0]


def alphabeta(node, depth, alpha=-math.inf, beta=math.inf):
    return search(node, depth, alpha, beta)[0]


def best_move(node, depth):
    return search(node, depth, -math.inf, math.inf)[1]


def evaluate(rows, k):
    columns = ["".join(column) for column in zip(*rows)]
    diagonals = ["".join(rows[i][i] for i in range(k)), "".join(rows[i][-1 - i] for i in range(k))]
    tally = ["".join(sorted(line)) for line in [*rows, *columns, *diagonals]]

    def side(mark):
        ones, twos = tally.count(".." + mark), tally.count("." + mark * 2)
        return float(ones + {0: 0, 1: 200}.get(twos, 300))

    return side("O") - side("X")
