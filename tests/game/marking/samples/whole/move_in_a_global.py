"""The search notes its choice in a global at depth 0."""
board = [" " for x in range(10)]
best_move = 0

def is_winner(le):
    return any(board[a] == board[b] == board[c] == le for a, b, c in
               ((7,8,9),(4,5,6),(1,2,3),(1,4,7),(2,5,8),(3,6,9),(1,5,9),(3,5,7)))

def think(depth, letter, alpha, beta):
    global best_move
    if is_winner("O"):
        return 20 - depth
    if is_winner("X"):
        return depth - 20
    if board.count(" ") == 1:
        return 0
    for i in range(1, 10):
        if board[i] == " ":
            board[i] = letter
            score = think(depth + 1, "X" if letter == "O" else "O", alpha, beta)
            board[i] = " "
            if letter == "O" and score > alpha:
                alpha = score
                if depth == 0:
                    best_move = i
            elif letter == "X" and score < beta:
                beta = score
            if alpha >= beta:
                break
    return alpha if letter == "O" else beta

def player_move():
    move = int(input("1-9: "))
    if board[move] != " ":
        return player_move()
    board[move] = "X"

while board.count(" ") > 1:
    player_move()
    think(0, "O", -99, 99)
    board[best_move] = "O"
