"""What the notebooks in a folder say of themselves. They are read, and never run."""

from __future__ import annotations

import ast
import json
import os
import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path, PurePath

from ..core import limits
from ..core.errors import FileError
from ..files.disk import read_text
from ..games import known_games
from ..progress.identity import Identity, identity_at
from ..progress.learner_bar import MAP

_NUMBERED = re.compile(r"[0-9]{2}-")
_MOST_NOTEBOOK_BYTES = 5 * limits.FILE_BYTES


@dataclass(frozen=True)
class ExerciseFile:
    identity: Identity
    game: str
    text: str


@dataclass(frozen=True)
class Lesson:
    """A notebook: its first heading and sentence, and the exercises and quizzes that it shows."""

    path: Path
    number: str
    title: str
    blurb: str
    paths: tuple[str, ...]
    quiz_classes: tuple[str, ...]

    @property
    def is_extra(self) -> bool:
        """Whether it stands outside the numbered course, as a puzzle book does."""
        return not _NUMBERED.match(self.path.name)

    @cached_property
    def files(self) -> list[ExerciseFile]:
        """Those of its exercises that can be read."""
        found = (_exercise_file(self.path.parent, path) for path in self.paths)
        return list({file.identity.key: file for file in found if file}.values())

    @property
    def exercises(self) -> list[Identity]:
        return [file.identity for file in self.files]

    @property
    def quizzes(self) -> list[str]:
        """The games that it has a quiz on."""
        return [name for name, kind in known_games().items() if kind.__name__ in self.quiz_classes]

    @property
    def game(self) -> str:
        """The game that nearly all of it is about, if there is one."""
        games = Counter([*(file.game for file in self.files), *self.quizzes])
        return next((game for game, n in games.items() if n >= 0.8 * games.total()), "")


def lessons_in(folder: Path) -> list[Lesson]:
    """The numbered lessons in order, and then any other notebook that has exercises."""
    found = []
    for path in sorted(folder.glob("[!.]*.ipynb")):
        with suppress(OSError):
            lesson = _lesson(path, path.stat().st_mtime_ns) if path.name != MAP else None
            if lesson and (lesson.paths or lesson.quiz_classes or not lesson.is_extra):
                found.append(lesson)
    return sorted(found, key=lambda lesson: lesson.is_extra)


def open_lesson(lessons: list[Lesson], shown: Iterable[Identity] = ()) -> Lesson | None:
    """The one whose kernel this is. A host that does not say is known by the exercises shown."""
    name = _notebook_name()
    if named := next((lesson for lesson in lessons if lesson.path.name == name), None):
        return named
    ids = {identity.id for identity in shown}
    holders = (lesson for lesson in lessons if lesson.paths)
    return next((one for one in holders if {PurePath(p).stem for p in one.paths} <= ids), None)


def earlier_lessons(folder: Path) -> tuple[str, list[str] | None]:
    """The stem of this kernel's lesson, and those of the lessons before it, if it is known."""
    name = _notebook_name()
    if not _NUMBERED.match(name):
        return name, None
    lessons = (path for path in folder.glob("*.ipynb") if _NUMBERED.match(path.name))
    return PurePath(name).stem, [path.stem for path in lessons if path.name < name]


def _notebook_name() -> str:
    return PurePath(os.environ.get("JPY_SESSION_NAME", "")).name


@lru_cache(maxsize=256)
def _lesson(path: Path, _version: int) -> Lesson | None:
    try:
        cells = json.loads(read_text(path, _MOST_NOTEBOOK_BYTES))["cells"]
        sources = [
            (cell["cell_type"], "".join(cell["source"]))
            for cell in cells
            if "no-extension" not in cell.get("metadata", {}).get("tags", ())
        ]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None
    prose = "\n\n".join(source for kind, source in sources if kind == "markdown")
    heading = re.search(r"^# +(?:([0-9]+)\. +)?(.+)\n*(.*)", prose, re.MULTILINE)
    number, title, opening = heading.groups("") if heading else ("", path.stem, "")
    calls = [call for kind, source in sources if kind == "code" for call in _calls(source)]
    return Lesson(
        path,
        number,
        _plain(title),
        "" if opening.startswith("#") else re.split(r"(?<=[.?!]) ", _plain(opening))[0],
        tuple(argument for name, argument in calls if name == "Exercise"),
        tuple(argument for name, argument in calls if name == "Quiz"),
    )


def _plain(markdown: str) -> str:
    return re.sub(r"[*`]", "", re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", markdown[:1000])).strip()


def _calls(source: str) -> Iterator[tuple[str, str]]:
    """Each ``Exercise("path")`` and ``Quiz(Game)`` in a cell, with its argument. A vote is no try."""
    if "Exercise" not in source and "Quiz" not in source:
        return
    try:
        tree = ast.parse(re.sub(r"(?m)^[%!].*", "", source))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and node.args:
            name, first = _last_name(node.func), node.args[0]
            voted = any(k.arg == "vote" and getattr(k.value, "value", 0) for k in node.keywords)
            if name == "Exercise" and isinstance(first, ast.Constant) and not voted:
                yield name, str(first.value)
            elif name == "Quiz":
                yield name, _last_name(first)


def _last_name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _exercise_file(folder: Path, path: str) -> ExerciseFile | None:
    """Only the head of the file is looked at, since setting up every position would be slow."""
    try:
        text = read_text(folder / path, limits.FILE_BYTES)
        tables = tomllib.loads(text)
        identity = identity_at(path, tables["exercise"].get("id"), str(tables.get("title", "")))
        return ExerciseFile(identity, str(tables["game"]), text)
    except (FileError, ValueError, KeyError, AttributeError, RecursionError):
        return None
