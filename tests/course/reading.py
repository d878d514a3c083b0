"""The course's notebooks and game files, as the tests read them."""

import re
import tomllib
from functools import cache

import nbformat

from ..support import COURSE

NOTEBOOKS = sorted(COURSE.glob("*.ipynb"))
LESSONS = [path for path in NOTEBOOKS if re.match(r"(?!00)\d\d-", path.name)]
FILES = sorted(COURSE.glob("games/*/*.toml"))


@cache
def tables(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


EXERCISES = [path for path in FILES if "exercise" in tables(path)]
EXAMPLES = [path for path in FILES if path not in EXERCISES]


@cache
def cells(notebook):
    return nbformat.read(notebook, as_version=4).cells


def source(*notebooks):
    return "\n".join(cell.source for notebook in notebooks for cell in cells(notebook))


def boards(notebook):
    """The files of a notebook's worked examples and exercises, in order."""
    names = re.findall(r'rw\.(?:Replay|Exercise)\("(games/[^"]+)"\)', source(notebook))
    return [COURSE / name for name in names]
