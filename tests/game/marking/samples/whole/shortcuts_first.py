"""It wins or blocks at once if it can, and searches only otherwise."""
EMPTY = ""
AI, USER = "X", "O"
COMBOS = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]
ORDER = [4, 0, 2, 6, 8, 1, 3, 5, 7]

def done(cells, mark):
    return any(cells[a] == cells[b] == cells[c] == mark for a, b, c in COMBOS)

def with_mark(cells, i, mark):
    return cells[:i] + [mark] + cells[i + 1:]

def max_value(cells, alpha, beta):
    if done(cells, USER):
        return -1
    if EMPTY not in cells:
        return 0
    v = -2
    for i in ORDER:
        if cells[i] == EMPTY:
            v = max(v, min_value(with_mark(cells, i, AI), alpha, beta))
            if v >= beta:
                return v
            alpha = max(alpha, v)
    return v

def min_value(cells, alpha, beta):
    if done(cells, AI):
        return 1
    if EMPTY not in cells:
        return 0
    v = 2
    for i in ORDER:
        if cells[i] == EMPTY:
            v = min(v, max_value(with_mark(cells, i, USER), alpha, beta))
            if v <= alpha:
                return v
            beta = min(beta, v)
    return v

def decide(cells):
    free = [i for i in ORDER if cells[i] == EMPTY]
    for mark in (AI, USER):
        for i in free:
            if done(with_mark(cells, i, mark), mark):
                return i
    return max(free, key=lambda i: min_value(with_mark(cells, i, AI), -2, 2))

if __name__ == "__main__":
    cells = [EMPTY] * 9
    while EMPTY in cells:
        cells[decide(cells)] = AI
        cells[int(input("You: "))] = USER
