"""The course. Start at course.py, which lists the lessons, and then read one in lessons/."""
