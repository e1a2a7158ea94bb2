"""One class with the marks as attributes, and a count of nodes."""
class TicTacToe:
    def __init__(self):
        self.board = [" "] * 9
        self.human = "X"
        self.ai = "O"
        self.nodes = 0

    def available_moves(self):
        return [i for i, v in enumerate(self.board) if v == " "]

    def winner(self):
        b = self.board
        for x, y, z in [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]:
            if b[x] != " " and b[x] == b[y] == b[z]:
                return b[x]

    def minimax(self, is_max, alpha=float("-inf"), beta=float("inf")):
        self.nodes += 1
        if self.winner() == self.ai:
            return 1
        if self.winner() == self.human:
            return -1
        if not self.available_moves():
            return 0
        if is_max:
            best = float("-inf")
            for m in self.available_moves():
                self.board[m] = self.ai
                best = max(best, self.minimax(False, alpha, beta))
                self.board[m] = " "
                alpha = max(alpha, best)
                if beta <= alpha:
                    break
            return best
        best = float("inf")
        for m in self.available_moves():
            self.board[m] = self.human
            best = min(best, self.minimax(True, alpha, beta))
            self.board[m] = " "
            beta = min(beta, best)
            if beta <= alpha:
                break
        return best

    def get_best_move(self):
        scores = {}
        for m in self.available_moves():
            self.board[m] = self.ai
            scores[m] = self.minimax(False)
            self.board[m] = " "
        print("looked at", self.nodes)
        return max(scores, key=scores.get)

    def play(self):
        while self.available_moves() and not self.winner():
            self.board[int(input("Move: "))] = self.human
            if self.available_moves():
                self.board[self.get_best_move()] = self.ai

if __name__ == "__main__":
    game = TicTacToe()
    game.play()
