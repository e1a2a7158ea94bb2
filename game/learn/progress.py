"""What the window remembers of the course."""

from dataclasses import dataclass, field

from game.learn.entries import Entry
from game.trees.solving import Exercise


@dataclass
class Work:
    """One try at a lesson: what was given, and what the student has done with it."""

    seed: int = 0  # 0 gives a lesson's own numbers, and any other gives new ones
    trees: list[Exercise] = field(default_factory=list)  # those to work by hand
    asks_alpha_and_beta: bool = False  # as the switch stood at the start
    entries: list[Entry] = field(default_factory=list)
    # Back takes an entry away, but it does not undo these.
    mistakes: int = 0
    was_shown: bool = False  # Show me was pressed
    went_back: bool = False

    @property
    def is_begun(self) -> bool:
        return bool(self.entries or self.mistakes or self.was_shown or self.went_back)


@dataclass
class CourseProgress:
    earned: set[str] = field(default_factory=set)  # the ids of the lessons that have their dot
    best_test: int = 0  # the most trees that were right in one test
    lesson: str = ""  # the id of the open lesson; if empty, the first without a dot
    level: str = ""  # of the practice trees; if empty, the easiest
    work: dict[str, Work] = field(default_factory=dict)  # by lesson, and by level
    own_file: str = ""  # the path of the student's program, for the last lesson
    # These last only as long as the window.
    asks_alpha_and_beta: bool = False
    right_in_a_row: set[str] = field(default_factory=set)  # the texts of those practice trees
