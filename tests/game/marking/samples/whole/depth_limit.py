"""A depth limit that the game passes, with a count of open lines where it runs out."""
MAX_DEPTH = 9
LINES = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]

def evaluate(board):
    score = 0
    for line in LINES:
        marks = [board[i] for i in line]
        if marks == ["O"] * 3:
            return 100
        if marks == ["X"] * 3:
            return -100
        score += ("X" not in marks) - ("O" not in marks)
    return score

def ab(board, depth, alpha, beta, maximizing):
    score = evaluate(board)
    if abs(score) == 100 or depth == 0 or " " not in board:
        return None, score
    move = None
    for i in range(9):
        if board[i] == " " and alpha < beta:
            board[i] = "O" if maximizing else "X"
            _, score = ab(board, depth - 1, alpha, beta, not maximizing)
            board[i] = " "
            if maximizing and score > alpha:
                move, alpha = i, score
            elif not maximizing and score < beta:
                move, beta = i, score
    return move, alpha if maximizing else beta

def play_game():
    board = [" "] * 9
    for turn in range(9):
        if turn % 2 == 0:
            board[int(input("0-8: "))] = "X"
        else:
            move, _ = ab(board, MAX_DEPTH, -1000, 1000, True)
            board[move] = "O"

play_game()
