"""Opening the course's exercises, and reading what they show."""

from functools import cache

import rulewidgets as rw
from rulewidgets.exercises.kinds import assignment_of
from rulewidgets.games import open_file

from .support import COURSE


def path_of(name):
    return next(COURSE.glob(f"games/*/{name.rpartition('/')[2]}.toml"))


def lesson(name, **options):
    return rw.Exercise(path_of(name), **options)


@cache
def assignment(name):
    return assignment_of(open_file(path_of(name)))


def feedback(widget):
    return widget._screen["feedback"]


def verdict(widget):
    return (feedback(widget) or {}).get("right")


def on_show(widget):
    """The question on the board, which may be a made-up one."""
    return widget.controller.assignment
