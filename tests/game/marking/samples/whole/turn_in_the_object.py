"""An object with a turn, a history and undo. The game asks it only on O's turns."""
class Game:
    def __init__(self):
        self.grid = [["-"] * 3 for _ in range(3)]
        self.turn = "X"

    def moves(self):
        return [(r, c) for r in range(3) for c in range(3) if self.grid[r][c] == "-"]

    def make(self, r, c):
        self.grid[r][c] = self.turn
        self.turn = "O" if self.turn == "X" else "X"

    def undo(self, r, c):
        self.grid[r][c] = "-"
        self.turn = "O" if self.turn == "X" else "X"

    def lost(self):
        g = self.grid
        lines = g + [list(x) for x in zip(*g)] + [[g[i][i] for i in range(3)], [g[i][2 - i] for i in range(3)]]
        return ["X"] * 3 in lines or ["O"] * 3 in lines

def solve(game, alpha=-2, beta=2):
    if game.lost():
        return {"score": -1, "move": None}
    best = {"score": -2 if game.moves() else 0, "move": None}
    for r, c in game.moves():
        game.make(r, c)
        score = -solve(game, -beta, -alpha)["score"]
        game.undo(r, c)
        if score > best["score"]:
            best = {"score": score, "move": (r, c)}
        alpha = max(alpha, score)
        if alpha >= beta:
            break
    return best

if __name__ == "__main__":
    g = Game()
    while g.moves() and not g.lost():
        if g.turn == "O":
            g.make(*solve(g)["move"])
        else:
            g.make(int(input("row ")), int(input("col ")))
