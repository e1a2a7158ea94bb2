"""The game keeps a list, and the search turns it into two sets of bits."""
MASKS = [7, 56, 448, 73, 146, 292, 273, 84]

def search(mine, theirs, alpha, beta):
    if any(theirs & m == m for m in MASKS):
        return -1
    if mine | theirs == 511:
        return 0
    for i in range(9):
        if not (mine | theirs) >> i & 1:
            alpha = max(alpha, -search(theirs, mine | 1 << i, -beta, -alpha))
            if alpha >= beta:
                break
    return alpha

def bits(board, mark):
    return sum(1 << i for i in range(9) if board[i] == mark)

def respond(board):
    o, x = bits(board, "O"), bits(board, "X")
    return max((i for i in range(9) if board[i] == " "), key=lambda i: -search(x, o | 1 << i, -2, 2))

if __name__ == "__main__":
    board = [" "] * 9
    while " " in board:
        board[int(input("Square: "))] = "X"
        board[respond(board)] = "O"
