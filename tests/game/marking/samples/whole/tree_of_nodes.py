"""It builds the whole tree first, and then backs values up."""
class Node:
    def __init__(self, board, turn):
        self.board = board
        self.turn = turn
        self.children = []

def three(b):
    for s in (b[0:3], b[3:6], b[6:9], b[0::3], b[1::3], b[2::3], b[0::4], b[2:7:2]):
        if s[0] == s[1] == s[2] != "*":
            return s[0]

def expand(node):
    if not three(node.board):
        for i in range(9):
            if node.board[i] == "*":
                b = list(node.board)
                b[i] = node.turn
                node.children.append(Node(b, "X" if node.turn == "O" else "O"))

def backup(node, alpha, beta):
    expand(node)
    if not node.children:
        return {"X": 1, "O": -1, None: 0}[three(node.board)]
    for child in node.children:
        v = backup(child, alpha, beta)
        if node.turn == "X":
            alpha = max(alpha, v)
        else:
            beta = min(beta, v)
        if alpha >= beta:
            break
    return alpha if node.turn == "X" else beta

def next_board(board):
    root = Node(board, "O")
    expand(root)
    return min(root.children, key=lambda child: backup(child, -2, 2)).board

if __name__ == "__main__":
    board = ["*"] * 9
    while "*" in board and not three(board):
        board[int(input("Where? "))] = "X"
        board = next_board(board)
