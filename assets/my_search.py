"""Write the computer player of Tic-Tac-Toe Lab. statement.html explains each part.

Every function but the last gets a node, which has just these three things:

    node.is_max       True if MAX (O) moves here, and False if MIN (X) does
    node.children()   a list of nodes, in the order to try them; empty if the game is over
    node.score()      what the node is worth to MAX. Use it where the game is over, or at depth 0.

Replace each `raise NotImplementedError` with your code. You may add functions of your own.
"""

from math import inf


def minimax(node, depth):
    """Return the node's value, looking `depth` moves ahead. Try every child."""
    raise NotImplementedError


def alphabeta(node, depth, alpha, beta):
    """Return the node's value, but skip the other children once there is a cut-off.

    The first call has alpha = -inf and beta = inf.
    """
    raise NotImplementedError


def best_move(node, depth):
    """Return the child that MAX should move to. MAX moves at `node`, and `depth` is 1 or more."""
    raise NotImplementedError


def evaluate(rows):
    """Return O's points minus X's, by the four rules. `rows` is like ("OO.", ".OX", "..X")."""
    raise NotImplementedError


# The rest lets you try your functions, with: python my_search.py
if __name__ == "__main__":

    class SmallTree:
        """A number is a leaf, and a list holds a node's children."""

        def __init__(self, tree, is_max=True):
            self.tree = tree
            self.is_max = is_max

        def children(self):
            if isinstance(self.tree, list):
                return [SmallTree(child, not self.is_max) for child in self.tree]
            return []

        def score(self):
            print("    scored", self.tree)
            return self.tree

        def __repr__(self):
            return str(self.tree)

    def show(expected, function, *arguments):
        print(f"{function.__name__} should return {expected}")
        try:
            print("    returned", function(*arguments))
        except NotImplementedError:
            print("    not written yet")

    root = SmallTree([[3, 5], [2, 9]])
    print("The tree is", root)
    show("3", minimax, root, 2)
    show("3, and never score the 9", alphabeta, root, 2, -inf, inf)
    show("the child [3, 5]", best_move, root, 2)
    show("101", evaluate, ("OO.", ".OX", "..X"))
