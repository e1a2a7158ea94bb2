"""Plays O, prunes. Marks of +1 and -1, a depth that counts down, and [row, column, score]."""
from math import inf

PERSON = -1
MACHINE = +1

def wins(state, who):
    sums = [sum(row) for row in state] + [sum(column) for column in zip(*state)]
    sums += [state[0][0] + state[1][1] + state[2][2], state[0][2] + state[1][1] + state[2][0]]
    return 3 * who in sums

def minimax(state, depth, player, alpha, beta):
    if wins(state, -player):
        return [-1, -1, -player]
    if depth == 0:
        return [-1, -1, 0]
    best = [-1, -1, -inf * player]
    for x, y in [(x, y) for x in range(3) for y in range(3) if state[x][y] == 0]:
        state[x][y] = player
        score = minimax(state, depth - 1, -player, alpha, beta)[2]
        state[x][y] = 0
        if score * player > best[2] * player:
            best = [x, y, score]
        if player == MACHINE:
            alpha = max(alpha, score)
        else:
            beta = min(beta, score)
        if alpha >= beta:
            break
    return best

def main():
    state = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
    for left in (8, 6, 4, 2):
        while True:
            try:
                x, y = divmod(int(input("1 to 9: ")) - 1, 3)
                break
            except:
                print("Try again")
        state[x][y] = PERSON
        x, y, _ = minimax(state, left, MACHINE, -inf, inf)
        state[x][y] = MACHINE

main()
