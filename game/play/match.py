"""A run of games: turns, undo and redo, and the score."""

from collections import Counter
from dataclasses import dataclass, field
from secrets import token_hex
from typing import NamedTuple

from ai.engine import SearchRun
from ai.grid import Shape
from game.board import CLASSIC, Board, Player
from game.play.levels import AnyLevel, strength_of
from game.play.own_search import own_search_of
from game.play.thought import Thought

RESULTS = {Player.X: "won", None: "drawn", Player.O: "lost"}
MOST_EARLIER_GAMES = 100


class ScoreEntry(NamedTuple):
    """What one game adds to the score."""

    level: AnyLevel
    shape: Shape
    result: str


@dataclass(frozen=True, eq=False)
class Turn:
    before: Board
    square: int
    after: Board
    level: AnyLevel  # as set when the move was made
    thought: Thought | None = None  # that chose O's move, unless the game was resumed since

    @property
    def search(self) -> SearchRun | None:
        """Ours. Of a student's search we know only the move."""
        if self.thought is None or own_search_of(self.thought.settings):
            return None
        return self.thought.report.run


@dataclass(eq=False)
class GameRecord:
    start: Board
    number: int = 0
    turns: list[Turn] = field(default_factory=list)
    undone: list[Turn] = field(default_factory=list)  # the next to redo is last
    is_scored: bool = True  # False if the score was reset after its last move
    # Two windows can resume the same game, and this is how they know that it is the same.
    id: str = field(default_factory=lambda: token_hex(6))

    @property
    def board(self) -> Board:
        return self.turns[-1].after if self.turns else self.start

    @property
    def over(self) -> bool:
        """On boards larger than 3×3, a draw is called as soon as no line can be completed."""
        return self.board.over or (self.board.shape != CLASSIC and self.board.dead)

    @property
    def begun(self) -> bool:
        """True once X has moved."""
        return any(turn.before.to_move is Player.X for turn in self.turns)

    @property
    def turns_of_o(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.before.to_move is Player.O]

    @property
    def entry(self) -> ScoreEntry | None:
        """What the game adds to the score. A board that was pasted finished adds nothing."""
        if not (self.turns and self.over):
            return None
        level = self.level_counted(self.turns[-1].level)
        return ScoreEntry(level, self.start.shape, RESULTS[self.board.winner])

    def level_counted(self, present: AnyLevel) -> AnyLevel:
        """If the level was changed during the game, the weakest one that O plays counts."""
        levels = [turn.level for turn in self.turns_of_o]
        if not (levels and self.over):  # X may finish a pasted board before O has moved
            levels.append(present)
        return min(levels, key=strength_of)

    def play(self, square: int, level: AnyLevel, thought: Thought | None = None) -> None:
        self.turns.append(Turn(self.board, square, self.board.play(square), level, thought))
        self.undone.clear()
        self.is_scored = True


class Match:
    def __init__(self, game: GameRecord) -> None:
        self.game = game
        self.earlier: list[GameRecord] = []  # undo goes back through these
        self.later: list[GameRecord] = []  # the next to redo is last
        self.banked: Counter[ScoreEntry] = Counter()  # the score of games out of undo's reach

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def turns(self) -> list[Turn]:
        return self.game.turns

    @property
    def games(self) -> list[GameRecord]:
        """The games that undo can reach, and then the present one."""
        return [*self.earlier, self.game]

    @property
    def human_to_move(self) -> bool:
        return self.board.to_move is Player.X and not self.game.over

    @property
    def computer_to_move(self) -> bool:
        return self.board.to_move is Player.O and not self.game.over

    @property
    def score(self) -> Counter[ScoreEntry]:
        """Counted afresh each time, so a game that is undone and finished again counts once."""
        return self.banked + Counter(self.counted.values())

    @property
    def counted(self) -> dict[str, ScoreEntry]:
        """What each game in undo's reach adds to the score, by its id."""
        return {game.id: game.entry for game in self.games if game.entry and game.is_scored}

    def reset_score(self, level: AnyLevel, shape: Shape) -> None:
        for result in RESULTS.values():
            del self.banked[ScoreEntry(level, shape, result)]
        for game in [*self.games, *self.later]:
            if game.entry and game.entry.level == level and game.entry.shape == shape:
                game.is_scored = False

    @property
    def can_undo(self) -> bool:
        return self.game.begun or bool(self.earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self.game.undone or self.later)

    def new_game(self, board: Board) -> None:
        game = self.game
        # Restarting a game that X has not touched leaves nothing for undo to go back to.
        if game.begun or game.undone or game.entry or board != game.start:
            self.earlier.append(game)
        if len(self.earlier) > MOST_EARLIER_GAMES:
            oldest = self.earlier.pop(0)
            if oldest.entry and oldest.is_scored:
                self.banked[oldest.entry] += 1
        self.game = GameRecord(board, game.number + 1)
        self.later = []

    def play(self, square: int, level: AnyLevel, thought: Thought | None = None) -> None:
        if self.board.to_move is Player.X:  # O moves by itself, and that must not cancel a redo
            self.later.clear()
        self.game.play(square, level, thought)

    def undo(self) -> None:
        """Back to just before X's last move or, if there is none, to the game before."""
        game = self.game
        if game.begun:
            game.undone.append(game.turns.pop())
            if not self.human_to_move:
                game.undone.append(game.turns.pop())
        elif self.earlier:
            self.later.append(game)
            self.game = self.earlier.pop()

    def redo(self) -> None:
        game = self.game
        if game.undone:
            game.turns.append(game.undone.pop())
            if game.undone and self.computer_to_move:
                game.turns.append(game.undone.pop())
        elif self.later:
            self.earlier.append(game)
            self.game = self.later.pop()

    def retry_from(self, turn_index: int) -> None:
        """Back to just before any turn, whoever made it."""
        while len(self.turns) > turn_index:
            self.game.undone.append(self.turns.pop())
