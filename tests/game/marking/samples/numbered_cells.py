"""Plays X, does not prune. A free square holds its own number, and the answer is a dict."""
start = [0, 1, 2, 3, 4, 5, 6, 7, 8]
person, computer = "O", "X"

def winning(b, p):
    return any(b[i] == b[j] == b[k] == p for i, j, k in
               [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)])

def minimax(new_board, player):
    spots = [s for s in new_board if s != "O" and s != "X"]
    if winning(new_board, person):
        return {"score": -10}
    if winning(new_board, computer):
        return {"score": 10}
    if not spots:
        return {"score": 0}
    moves = []
    for spot in spots:
        new_board[spot] = player
        reply = minimax(new_board, person if player == computer else computer)
        new_board[spot] = spot
        moves.append({"index": spot, "score": reply["score"]})
    return (max if player == computer else min)(moves, key=lambda move: move["score"])

print(minimax(start, computer))
