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
    for child in node.children():
        value = alphabeta(child, depth - 1, alpha, beta)
        if node.is_max:
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if beta <= alpha:
            break
    return alpha if node.is_max else beta


def best_move(node, depth):
    return max(node.children(), key=lambda kid: alphabeta(kid, depth - 1, -INF, INF))


from rules_helper import evaluate
