"""An enum, type hints, a decorator that times, and a frozen board."""
import time
from enum import Enum

class Cell(Enum):
    EMPTY = " "
    X = "X"
    O = "O"

def timed(function):
    def wrapper(*args):
        start = time.time()
        answer = function(*args)
        print(f"{time.time() - start:.3f} s")
        return answer
    return wrapper

def rival(player: Cell) -> Cell:
    return Cell.O if player is Cell.X else Cell.X

def has_row(board: list[Cell], player: Cell) -> bool:
    slices = (board[:3], board[3:6], board[6:], board[::3], board[1::3], board[2::3], board[::4], board[2:7:2])
    return [player] * 3 in slices

def negamax(board: list[Cell], player: Cell, alpha: int, beta: int) -> int:
    if has_row(board, rival(player)):
        return -1
    if Cell.EMPTY not in board:
        return 0
    for i, cell in enumerate(board):
        if cell is Cell.EMPTY and alpha < beta:
            child = [*board[:i], player, *board[i + 1:]]
            alpha = max(alpha, -negamax(child, rival(player), -beta, -alpha))
    return alpha

@timed
def pick_move(board: list[Cell], player: Cell) -> int:
    scores = {i: -negamax([*board[:i], player, *board[i + 1:]], rival(player), -2, 2)
              for i in range(9) if board[i] is Cell.EMPTY}
    return max(scores, key=scores.get)

def main() -> None:
    board = [Cell.EMPTY] * 9
    while Cell.EMPTY in board:
        board[int(input("> "))] = Cell.X
        board[pick_move(board, Cell.O)] = Cell.O

if __name__ == "__main__":
    main()
