"""What a lesson is, and one run of it. Nothing here draws.

A lesson's script is a generator. It sets the words and the diagram, and then yields a prompt.
It stands still until the student does something, and that entry is the value of the `yield`.
"""

from collections.abc import Callable, Collection, Generator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from random import Random
from typing import NamedTuple

from game.learn.diagrams import Diagram
from game.learn.entries import NEXT, SHOW_ME, TYPING_ACTS, Act, Entry, Target
from game.learn.progress import CourseProgress, Work
from game.trees.solving import Exercise
from game.words import counted


class Prompt(NamedTuple):
    """What the student is asked, and all that they can do about it."""

    task: str = ""
    targets: Sequence[Target] = ()
    options: Sequence[str] = ()  # the labels of the targets that are options
    next_label: str = "Next"
    tree: int | None = None  # which of the test's trees is shown
    wrong_trees: Collection[int] | None = None  # once the test is marked


Script = Generator[Prompt, Entry, None]


@dataclass(frozen=True)
class Lesson:
    id: str  # window.json holds it, so it must not change
    title: str
    script: Callable[["Run"], Script] | None  # None if the window gives it a page of its own
    mistakes_allowed: int = 0  # with no more than these, and no Show me, it earns its dot
    # For a lesson whose trees are worked by hand. It gets a seed, a level and the Trees tab's tree.
    make_trees: Callable[[int, str, Exercise], list[Exercise]] | None = None
    levels: Sequence[str] = ()  # each has a tree of its own; the easiest comes first
    again_label: str = "New numbers"
    is_about_hidden_leaves: bool = False  # then going back to hide them again is a help


class Tone(Enum):
    PLAIN = auto()
    RIGHT = auto()
    WRONG = auto()
    SUMMARY = auto()


class Note(NamedTuple):
    """The reply to what the student did."""

    text: str
    heading: str = ""
    tone: Tone = Tone.PLAIN
    lessons: Sequence[Lesson] = ()  # to offer
    is_earlier: bool = False  # it is about the step before this one


class Option(NamedTuple):
    """One answer to a question, with its own reply. A wrong one stands for one wrong idea."""

    answer: str | int  # a button's label, or a node to click
    reply: str
    is_right: bool = False


class Run:
    """In any of its texts, a * before a word marks a new term, and a ^ raises what follows it."""

    diagram: Diagram

    def __init__(self, lesson: Lesson, work: Work, progress: CourseProgress) -> None:
        self.lesson = lesson
        self.work = work
        self.progress = progress
        self._replay(work.entries)

    def _replay(self, entries: list[Entry]) -> None:
        """A script cannot run backwards, so going back is starting again with fewer entries."""
        self.idea = ""  # what this part of the lesson teaches; at the end, what to remember
        self.news = ""  # what has just happened in the diagram
        self.tally = ""
        self.note: Note | None = None
        self.step = 0
        self.is_over = False
        self.is_handed_in = False  # then nothing can be taken back
        self.shortfall = ""  # a script's own reason why this try earns no dot
        self.random = Random(self.work.seed)
        mistakes = self.work.mistakes
        self.work.entries = []
        assert self.lesson.script
        self._script = self.lesson.script(self)
        self.prompt = next(self._script)
        for entry in entries:
            if not self.offers(entry.target):  # it was stored when the lesson was different
                break
            self.enter(entry)
        self.work.mistakes = mistakes

    # What the student does.

    def offers(self, target: Target) -> bool:
        return target in self.prompt.targets

    def enter(self, entry: Entry) -> None:
        entries = self.work.entries
        if entry.act in TYPING_ACTS and entries and entries[-1].target == entry.target:
            entries.pop()  # the new entry holds the field's whole text
        entries.append(entry)
        if entry.act is Act.SHOW_ME:
            self.work.was_shown = True
        try:
            self.prompt = self._script.send(entry)
        except StopIteration:
            self.prompt = Prompt()
            self.news = ""
            self.is_over = True

    @property
    def can_go_back(self) -> bool:
        return bool(self.work.entries) and not self.is_handed_in

    def go_back(self) -> None:
        self.work.went_back = True
        self._replay(self.work.entries[:-1])

    # How it has gone.

    @property
    def why_no_dot(self) -> str:
        """Empty if this try earns the dot, or still may."""
        if self.work.was_shown:
            return "You used Show me."
        if self.work.mistakes > self.lesson.mistakes_allowed:
            return f"You made {counted(self.work.mistakes, 'mistake')}."
        if self.work.went_back and self.lesson.is_about_hidden_leaves:
            return "You went back, and had seen a hidden leaf."
        return self.shortfall

    @property
    def has_earned_its_dot(self) -> bool:
        return self.is_over and not self.why_no_dot

    @cached_property
    def steps(self) -> int:
        """How many the lesson has with these numbers. A trial run counts them."""
        trial = Run(self.lesson, Work(self.work.seed), CourseProgress())
        while not trial.is_over:
            target = NEXT if trial.offers(NEXT) else SHOW_ME
            trial.enter(Entry(target.act))
        return trial.step

    # What a script calls.

    def begin_step(self) -> None:
        self.step += 1
        self.move_on()

    def move_on(self) -> None:
        """The diagram changes, so the note must not be taken for a verdict on what it now shows."""
        if self.note:
            self.note = self.note._replace(heading="The step before", is_earlier=True)

    def correct(self, text: str, heading: str = "Not quite") -> None:
        self.work.mistakes += 1
        self.note = Note(text, heading, Tone.WRONG)

    def ask(self, task: str, options: Sequence[Option]) -> Generator[Prompt, Entry, Option]:
        """Asks until an answer is right or is shown, and returns that answer."""
        self.begin_step()
        by_target = {}
        labels: list[str] = []
        for option in options:
            if isinstance(option.answer, str):
                by_target[Target(Act.OPTION, len(labels))] = option
                labels.append(option.answer)
            else:
                by_target[Target(Act.NODE, option.answer)] = option
        while True:
            entry = yield Prompt(task, [*by_target, SHOW_ME], labels)
            if entry.act is Act.SHOW_ME:
                option = next(each for each in options if each.is_right)
                self.note = Note(option.reply, "The answer")
                return option
            option = by_target[entry.target]
            if option.is_right:
                self.note = Note(option.reply, "Right", Tone.RIGHT)
                return option
            self.correct(option.reply)

    def shuffled(self, options: Sequence[Option]) -> list[Option]:
        """Of two options with one answer only the first is kept, so put the right one first."""
        different: dict[str | int, Option] = {}
        for option in options:
            different.setdefault(option.answer, option)
        return self.random.sample(list(different.values()), len(different))

    def pause(self) -> Script:
        """Leave the words in view until the student has read them."""
        self.step += 1
        yield Prompt(targets=[NEXT])
        self.note = None
