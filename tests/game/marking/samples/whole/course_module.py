"""The functions that a course's runner asks for, with no game of its own."""
import math

X = "X"
O = "O"
EMPTY = None

def initial_state():
    return [[EMPTY, EMPTY, EMPTY], [EMPTY, EMPTY, EMPTY], [EMPTY, EMPTY, EMPTY]]

def player(board):
    xs = sum(row.count(X) for row in board)
    os = sum(row.count(O) for row in board)
    return O if xs > os else X

def actions(board):
    return [(i, j) for i in range(3) for j in range(3) if board[i][j] is EMPTY]

def result(board, action):
    new = [row[:] for row in board]
    new[action[0]][action[1]] = player(board)
    return new

def winner(board):
    lines = list(board) + list(zip(*board))
    lines += [[board[0][0], board[1][1], board[2][2]], [board[0][2], board[1][1], board[2][0]]]
    for a, b, c in lines:
        if a == b == c and a is not EMPTY:
            return a
    return None

def best(board, alpha, beta):
    w = winner(board)
    if w or not actions(board):
        return (1 if w == X else -1 if w == O else 0), None
    sign = 1 if player(board) == X else -1
    v, move = -sign * math.inf, None
    for action in actions(board):
        score = best(result(board, action), alpha, beta)[0]
        if score * sign > v * sign:
            v, move = score, action
        if sign == 1:
            alpha = max(alpha, v)
        else:
            beta = min(beta, v)
        if alpha >= beta:
            break
    return v, move

def minimax(board):
    return best(board, -math.inf, math.inf)[1]
