"""The game calls the recursive search itself, and takes the move from its pair."""
WIN = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]]

def won(b, who):
    return any(b[x] == b[y] == b[z] == who for x, y, z in WIN)

def alphabeta(b, maximizing, alpha, beta):
    if won(b, "O"):
        return 1, None
    if won(b, "X"):
        return -1, None
    if "-" not in b:
        return 0, None
    chosen = None
    for k in range(9):
        if b[k] != "-":
            continue
        b[k] = "O" if maximizing else "X"
        value, _ = alphabeta(b, not maximizing, alpha, beta)
        b[k] = "-"
        if maximizing and value > alpha:
            alpha, chosen = value, k
        if not maximizing and value < beta:
            beta, chosen = value, k
        if alpha >= beta:
            break
    return (alpha if maximizing else beta), chosen

board = ["-"] * 9
while "-" in board and not won(board, "O"):
    board[int(input("1-9: ")) - 1] = "X"
    _, reply = alphabeta(board, True, -100, 100)
    if reply is not None:
        board[reply] = "O"
    print(board)
