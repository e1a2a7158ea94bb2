"""Marks of +1 and -1, a depth of the free squares, and a turn that prints and pauses."""
import time
from random import choice

HUMAN = -1
COMP = +1
board = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]

def wins(s, p):
    lines = [s[0], s[1], s[2]] + [[s[r][c] for r in range(3)] for c in range(3)]
    lines += [[s[0][0], s[1][1], s[2][2]], [s[2][0], s[1][1], s[0][2]]]
    return [p, p, p] in lines

def blanks(s):
    return [[x, y] for x in range(3) for y in range(3) if s[x][y] == 0]

def minimax(state, depth, player, alpha, beta):
    if wins(state, COMP):
        return [-1, -1, 1]
    if wins(state, HUMAN):
        return [-1, -1, -1]
    if depth == 0:
        return [-1, -1, 0]
    best = [-1, -1, -9 * player]
    for x, y in blanks(state):
        state[x][y] = player
        score = minimax(state, depth - 1, -player, alpha, beta)[2]
        state[x][y] = 0
        if player == COMP and score > best[2]:
            best, alpha = [x, y, score], max(alpha, score)
        if player == HUMAN and score < best[2]:
            best, beta = [x, y, score], min(beta, score)
        if alpha >= beta:
            break
    return best

def ai_turn(symbol):
    depth = len(blanks(board))
    print("Computer turn", symbol)
    if depth == 9:
        x, y = choice([0, 1, 2]), choice([0, 1, 2])
    else:
        x, y, _ = minimax(board, depth, COMP, -9, 9)
    board[x][y] = COMP
    time.sleep(1)

def main():
    symbol = input("Which symbol for the computer? ")
    if input("Do you start? ") == "n":
        ai_turn(symbol)
    while blanks(board):
        x, y = divmod(int(input("1-9: ")) - 1, 3)
        board[x][y] = HUMAN
        ai_turn(symbol)

if __name__ == "__main__":
    main()
