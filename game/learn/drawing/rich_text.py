"""Wrapped text, with new terms in bold, α and β in their colours, and raised exponents."""

from typing import NamedTuple

from game.kit.canvas import LEADING, Canvas
from game.kit.geometry import Box
from game.kit.theme import Color

NEW_TERM = "*"  # stands before the word
RAISED = "^"  # stands before the rest of a word, as in b^d
RAISED_SIZE = 0.72
PARAGRAPH_GAP = 0.6  # these two are shares of the text's size
SPACE = 1 / 3
NO_BREAK_SPACE = "\u00a0"


class Word(NamedTuple):
    text: str
    raised: str
    is_new_term: bool
    left: float
    top: float


class RichText:
    """It is laid out first, so that its height is known before it is drawn."""

    def __init__(
        self, canvas: Canvas, text: str, width: float, size: float, bold: bool = False
    ) -> None:
        self.canvas = canvas
        self.size = size
        self.bold = bold
        self.words: list[Word] = []
        self.height = 0.0
        for sign in "=−×≥>":  # so that α = 4 stays on one line
            text = text.replace(f" {sign} ", f"{NO_BREAK_SPACE}{sign}{NO_BREAK_SPACE}")
        for paragraph in text.strip().splitlines():
            self._add_paragraph(paragraph, width)

    def _add_paragraph(self, paragraph: str, width: float) -> None:
        left = 0.0
        for marked in filter(None, paragraph.split(" ")):
            text, _, raised = marked.removeprefix(NEW_TERM).partition(RAISED)
            word = Word(text, raised, marked.startswith(NEW_TERM), left, self.height)
            word_width = self._width_of(word) + self.canvas.measure(raised, self._raised_size)
            if left > 0 and left + word_width > width:
                self.height += self.size * LEADING
                word = word._replace(left=0, top=self.height)
            self.words.append(word)
            left = word.left + word_width + self.size * SPACE
        self.height += self.size * (LEADING + PARAGRAPH_GAP)

    @property
    def _raised_size(self) -> float:
        return self.size * RAISED_SIZE

    def _width_of(self, word: Word) -> float:
        return self.canvas.measure(word.text, self.size, self.bold or word.is_new_term)

    def draw(self, room: Box, color: Color) -> Box:
        """At the top of the room. Returns the room below it."""
        canvas = self.canvas
        theme = canvas.theme
        for word in self.words:
            ink = theme.good if word.is_new_term else color
            ink = {"α": theme.o, "β": theme.x}.get(word.text[:1], ink)
            left = room.x + word.left
            middle = room.y + word.top + self.size * LEADING / 2
            canvas.write(word.text, left, middle, self.size, ink, self.bold or word.is_new_term)
            if word.raised:
                left += self._width_of(word) + 1
                canvas.write(
                    word.raised, left, middle - self.size / 3, self._raised_size, ink, True
                )
        return room.cut_top(self.height)[1]
