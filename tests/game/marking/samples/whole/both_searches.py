"""A lab report: plain minimax and alpha-beta, which a menu chooses between."""
count = 0

def status(s):
    for t in (s[0:3], s[3:6], s[6:9], s[0::3], s[1::3], s[2::3], s[0::4], s[2:7:2]):
        if t == "XXX":
            return -1
        if t == "OOO":
            return 1
    return None if " " in s else 0

def children(s, mark):
    return [(i, s[:i] + mark + s[i + 1:]) for i in range(9) if s[i] == " "]

def plain(s, mark):
    global count
    count += 1
    if status(s) is not None:
        return status(s)
    values = [plain(t, "X" if mark == "O" else "O") for _, t in children(s, mark)]
    return max(values) if mark == "O" else min(values)

def pruned(s, mark, alpha, beta):
    global count
    count += 1
    if status(s) is not None:
        return status(s)
    for _, t in children(s, mark):
        if mark == "O":
            alpha = max(alpha, pruned(t, "X", alpha, beta))
        else:
            beta = min(beta, pruned(t, "O", alpha, beta))
        if alpha >= beta:
            break
    return alpha if mark == "O" else beta

def move_plain(s):
    return max(children(s, "O"), key=lambda c: plain(c[1], "X"))[0]

def move_pruned(s):
    return max(children(s, "O"), key=lambda c: pruned(c[1], "X", -2, 2))[0]

def game():
    method = move_pruned if input("Prune? ") == "y" else move_plain
    s = " " * 9
    while status(s) is None:
        i = int(input("Square: "))
        s = s[:i] + "X" + s[i + 1:]
        if status(s) is None:
            i = method(s)
            s = s[:i] + "O" + s[i + 1:]
    print(count, "nodes")

game()
