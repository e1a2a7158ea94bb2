import sys
import time

sys.setrecursionlimit(5000)
INF = float("inf")
calls = 0


def minimax(node, depth):
    kids = node.children()
    if depth <= 0 or len(kids) == 0:
        return node.score()
    values = [minimax(kid, depth - 1) for kid in kids]
    return max(values) if node.is_max else min(values)


def alphabeta(node, depth, alpha, beta):
    global calls
    calls += 1
    if depth < 1 or not node.children():
        return node.score()
    first, *rest = node.children()
    best = alphabeta(first, depth - 1, alpha, beta)
    for child in rest:
        if node.is_max:
            if best >= beta:
                break
            best = max(best, alphabeta(child, depth - 1, max(alpha, best), beta))
        else:
            if best <= alpha:
                break
            best = min(best, alphabeta(child, depth - 1, alpha, min(beta, best)))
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


while True:
    print(evaluate(input("Rows: ").split()))
    time.sleep(1)
