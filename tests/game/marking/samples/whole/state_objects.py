"""A new object for each position, and max_value and min_value as in the book."""
from dataclasses import dataclass

LINES = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]

@dataclass
class State:
    cells: tuple = (".",) * 9
    to_move: str = "X"

    def actions(self):
        return [i for i in range(9) if self.cells[i] == "."]

    def result(self, i):
        cells = self.cells[:i] + (self.to_move,) + self.cells[i + 1:]
        return State(cells, "O" if self.to_move == "X" else "X")

    def utility(self, player):
        for a, b, c in LINES:
            if self.cells[a] == self.cells[b] == self.cells[c] != ".":
                return 1 if self.cells[a] == player else -1
        return None if self.actions() else 0

def alpha_beta_search(state):
    me = state.to_move

    def max_value(s, alpha, beta):
        if s.utility(me) is not None:
            return s.utility(me), None
        v, move = -2, None
        for a in s.actions():
            v2, _ = min_value(s.result(a), alpha, beta)
            if v2 > v:
                v, move = v2, a
                alpha = max(alpha, v)
            if v >= beta:
                return v, move
        return v, move

    def min_value(s, alpha, beta):
        if s.utility(me) is not None:
            return s.utility(me), None
        v, move = 2, None
        for a in s.actions():
            v2, _ = max_value(s.result(a), alpha, beta)
            if v2 < v:
                v, move = v2, a
                beta = min(beta, v)
            if v <= alpha:
                return v, move
        return v, move

    return max_value(state, -2, 2)[1]

if __name__ == "__main__":
    state = State()
    while state.utility("X") is None:
        state = state.result(int(input()) if state.to_move == "X" else alpha_beta_search(state))
