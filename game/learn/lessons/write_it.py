"""The last lesson is the assignment. It has no script: game/assignment/page.py draws it."""

from game.learn.lesson import Lesson

LESSON = Lesson(id="Write it yourself", title="Write it yourself", script=None)
