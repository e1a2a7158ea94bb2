"""A free square shows its number, and the person may pick a letter."""
import random

def new_board():
    return [str(n) for n in range(1, 10)]

def open_spots(board):
    return [i for i in range(9) if board[i].isdigit()]

def victory(board, letter):
    rows = [board[0:3], board[3:6], board[6:9], board[0::3], board[1::3], board[2::3]]
    return [letter] * 3 in rows + [board[0::4], board[2:7:2]]

def negamax(board, letter, other, alpha, beta):
    if victory(board, other):
        return -1 - len(open_spots(board))
    if not open_spots(board):
        return 0
    best = -99
    for i in open_spots(board):
        saved, board[i] = board[i], letter
        best = max(best, -negamax(board, other, letter, -beta, -max(alpha, best)))
        board[i] = saved
        if best >= beta:
            break
    return best

def computer_choice(board, computer, human):
    rated = []
    for i in open_spots(board):
        trial = board[:]
        trial[i] = computer
        rated.append((-negamax(trial, human, computer, -99, 99), i))
    top = max(rated)[0]
    return random.choice([i for score, i in rated if score == top])

def run():
    human = input("X or O? ").upper()
    computer = "O" if human == "X" else "X"
    board, turn = new_board(), "X"
    while open_spots(board):
        spot = int(input("Number: ")) - 1 if turn == human else computer_choice(board, computer, human)
        board[spot] = turn
        turn = "O" if turn == "X" else "X"

run()
