"""How far the student has got in the open lesson, and whether it earns its dot, in words."""

from game.learn.course import Course
from game.learn.lessons.by_hand import OWN_TREE
from game.learn.lessons.exam import PARTS
from game.words import counted


def tally_words(course: Course) -> str:
    run = course.run
    progress = course.progress
    if run.tally:
        return run.tally
    if course.lesson.levels:
        in_a_row = len(progress.right_in_a_row)
        if in_a_row:
            return f"Right in a row: {in_a_row}"
        return "From the Trees tab" if course.level == OWN_TREE else ""
    if run.work.trees:
        return f"Your best: {progress.best_test} of {len(PARTS)}" if progress.best_test else ""
    return "" if run.is_over else f"Step {run.step} of {run.steps}"


def dot_words(course: Course) -> str:
    """The rule at the start, the reason once it is broken, and the outcome at the end."""
    run = course.run
    lesson = course.lesson
    if run.has_earned_its_dot:
        return "● You have earned this lesson's dot."
    if lesson.id in course.progress.earned:
        return ""
    if run.why_no_dot:
        return f"No dot this time. {run.why_no_dot}"
    if run.work.is_begun or run.prompt.tree is not None:
        return ""
    if lesson.is_about_hidden_leaves:
        return (
            "To fill this lesson's dot, skip all the leaves that you can, with no Show me or Back."
        )
    mistakes = "no mistake"
    if lesson.mistakes_allowed:
        mistakes = f"at most {counted(lesson.mistakes_allowed, 'mistake')}"
    return f"To fill this lesson's dot at the top, make {mistakes}, and do not use Show me."
