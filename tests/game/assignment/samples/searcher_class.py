INF = float("inf")


class Searcher:
    def __init__(self, limit, prunes):
        self.limit = limit
        self.prunes = prunes
        self.visited = 0

    def value(self, node, ply, alpha, beta):
        self.visited += 1
        if ply == self.limit or node.children() == []:
            return node.score()
        pick = max if node.is_max else min
        best = None
        for child in node.children():
            value = self.value(child, ply + 1, alpha, beta)
            best = value if best is None else pick(best, value)
            if node.is_max:
                alpha = max(alpha, best)
            else:
                beta = min(beta, best)
            if self.prunes and alpha >= beta:
                break
        return best


def minimax(node, depth):
    return Searcher(depth, False).value(node, 0, -INF, INF)


def alphabeta(node, depth, alpha, beta):
    return Searcher(depth, True).value(node, 0, alpha, beta)


def best_move(node, depth):
    return max(node.children(), key=lambda kid: alphabeta(kid, depth - 1, -INF, INF))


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
