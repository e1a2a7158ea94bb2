"""A tkinter class that keeps a list beside its buttons."""
import tkinter as tk
from tkinter import messagebox

class App:
    def __init__(self, master):
        self.master = master
        self.board = [["" for _ in range(3)] for _ in range(3)]
        self.buttons = [[None] * 3 for _ in range(3)]
        for r in range(3):
            for c in range(3):
                self.buttons[r][c] = tk.Button(master, command=lambda r=r, c=c: self.click(r, c))
                self.buttons[r][c].grid(row=r, column=c)

    def click(self, row, col):
        if self.board[row][col] == "":
            self.board[row][col] = "X"
            self.buttons[row][col].config(text="X")
            if self.free():
                self.ai_turn()

    def free(self):
        return [(r, c) for r in range(3) for c in range(3) if self.board[r][c] == ""]

    def has_won(self, p):
        b = self.board
        for i in range(3):
            if b[i][0] == b[i][1] == b[i][2] == p or b[0][i] == b[1][i] == b[2][i] == p:
                return True
        return b[0][0] == b[1][1] == b[2][2] == p or b[0][2] == b[1][1] == b[2][0] == p

    def search(self, maximizing, alpha, beta):
        if self.has_won("O"):
            return 1
        if self.has_won("X"):
            return -1
        if not self.free():
            return 0
        for r, c in self.free():
            self.board[r][c] = "O" if maximizing else "X"
            v = self.search(not maximizing, alpha, beta)
            self.board[r][c] = ""
            if maximizing:
                alpha = max(alpha, v)
            else:
                beta = min(beta, v)
            if alpha >= beta:
                break
        return alpha if maximizing else beta

    def ai_turn(self):
        top, spot = -2, None
        for r, c in self.free():
            self.board[r][c] = "O"
            v = self.search(False, top, 2)
            self.board[r][c] = ""
            if v > top:
                top, spot = v, (r, c)
        r, c = spot
        self.board[r][c] = "O"
        self.buttons[r][c].config(text="O")
        if self.has_won("O"):
            messagebox.showinfo("Game over", "The computer wins")

root = tk.Tk()
App(root)
root.mainloop()
