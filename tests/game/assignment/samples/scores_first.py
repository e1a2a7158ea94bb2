import random

INF = 10**6


def minimax(node, depth):
    kids = node.children()
    if depth <= 0 or len(kids) == 0:
        return node.score()
    values = [minimax(kid, depth - 1) for kid in kids]
    return max(values) if node.is_max else min(values)


def alphabeta(node, depth, alpha, beta):
    here = node.score()
    print("at a node worth", node.score(), "with", alpha, beta)
    if depth == 0 or len(node.children()) == 0:
        return here
    best = -INF if node.is_max else INF
    for i in range(len(node.children())):
        value = alphabeta(node.children()[i], depth - 1, alpha, beta)
        if node.is_max:
            best = max(best, value)
            alpha = max(alpha, value)
        else:
            best = min(best, value)
            beta = min(beta, value)
        if alpha >= beta:
            break
    return best


def best_move(node, depth):
    values = [alphabeta(child, depth - 1, -INF, INF) for child in node.children()]
    places = [i for i, value in enumerate(values) if value == max(values)]
    return node.children()[random.choice(places)]


from rules_helper import evaluate
