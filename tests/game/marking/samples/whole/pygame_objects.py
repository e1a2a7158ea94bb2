"""A Board, an AI and a Game, in a pygame window."""
import sys
import pygame

pygame.init()
screen = pygame.display.set_mode((600, 600))

class Board:
    def __init__(self):
        self.squares = [[0] * 3 for _ in range(3)]

    def final_state(self):
        s = self.squares
        lines = s + [list(c) for c in zip(*s)] + [[s[0][0], s[1][1], s[2][2]], [s[2][0], s[1][1], s[0][2]]]
        for a, b, c in lines:
            if a == b == c != 0:
                return a
        return 0

    def empty_squares(self):
        return [(r, c) for r in range(3) for c in range(3) if self.squares[r][c] == 0]

    def copy(self):
        other = Board()
        other.squares = [row.copy() for row in self.squares]
        return other

class AI:
    def __init__(self, player=2):
        self.player = player

    def minimax(self, board, maximizing, alpha, beta):
        case = board.final_state()
        if case == 1:
            return 1, None
        if case == 2:
            return -1, None
        if not board.empty_squares():
            return 0, None
        best, best_move = (-100 if maximizing else 100), None
        for row, col in board.empty_squares():
            temp = board.copy()
            temp.squares[row][col] = 1 if maximizing else self.player
            score = self.minimax(temp, not maximizing, alpha, beta)[0]
            if (score > best) if maximizing else (score < best):
                best, best_move = score, (row, col)
            alpha, beta = (max(alpha, best), beta) if maximizing else (alpha, min(beta, best))
            if alpha >= beta:
                break
        return best, best_move

    def choose(self, main_board):
        score, move = self.minimax(main_board, False, -100, 100)
        print("The AI picks", move, "worth", score)
        return move

def main():
    board, ai = Board(), AI()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                sys.exit()
            if event.type == pygame.MOUSEBUTTONDOWN:
                board.squares[event.pos[1] // 200][event.pos[0] // 200] = 1
                row, col = ai.choose(board)
                board.squares[row][col] = 2
        pygame.display.update()

main()
