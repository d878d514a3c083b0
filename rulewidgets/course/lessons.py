"""What the notebooks in a folder say of themselves. They are read, and never run."""

from __future__ import annotations

import ast
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path, PurePath

from ..core import limits
from ..core.errors import FileError, SetupError
from ..files.disk import read_text
from ..files.game_file.toml_text import read_toml
from ..games import known_games, open_source
from ..lesson.data import LessonData
from ..lesson.notebook import MOST_NOTEBOOK_BYTES, exercises_of, lesson_in_cell
from ..progress.identity import Identity, identity_at, identity_of
from .contents import COURSE_MAP, installed_course

MORE, PYTHON, TEACHER, ADDED = "more", "python", "teacher", "added"
"""The paths that are no game's: across the games, in Python, the guide, and anybody's own."""

TASKS = {
    check: Identity(f"python-{check.removeprefix('check_')}", "", title)
    for check, title in {
        "check_beats": "Who wins?",
        "check_bot": "Win cheaply",
        "check_share": "Count it yourself",
        "check_games": "How many games?",
        "check_card": "A fair monster",
        "check_circle": "Rock, paper, scissors",
    }.items()
}
"""The Python path's tasks, each by the function of `experiments.tasks` that marks it."""

_NUMBERED = re.compile(r"[0-9]{2}-")


@dataclass(frozen=True)
class Call:
    """What a cell shows: an Exercise, Replay or Quiz, a kept Board, a `lesson.part` or a task."""

    widget: str
    argument: str
    """A file, a game's class, a part's number or a task's check."""
    questions: int = 0
    cell: str = ""
    lead_in: str = ""
    """The id of the first cell after the work before it. Worked examples lead up to it too."""


@dataclass(frozen=True)
class ExerciseFile:
    identity: Identity
    game: str
    text: str

    @cached_property
    def exact_identity(self) -> Identity:
        """With the digest of its question, which is slow to find."""
        with suppress(FileError, SetupError):
            if not self.identity.digest:
                asked = identity_of(open_source(self.text, "an exercise"))
                return replace(self.identity, digest=asked.digest, old_digests=asked.old_digests)
        return self.identity


@dataclass(frozen=True)
class Lesson:
    """A notebook: its first heading and sentence, and the exercises and quizzes that it shows."""

    path: Path
    number: str
    title: str
    blurb: str
    calls: tuple[Call, ...]
    declared_track: str
    """From the notebook's metadata, as in ``"course": {"path": "python", "optional": true}``."""
    optional: bool
    data: LessonData | None = None
    """What it holds, if it was made in the editor."""

    @cached_property
    def files(self) -> dict[Call, ExerciseFile]:
        """Those of its exercises that can be read, each once."""
        found: dict[str, tuple[Call, ExerciseFile]] = {}
        for call in self.calls:
            if file := self._file_of(call):
                found.setdefault(file.identity.key, (call, file))
        return dict(found.values())

    def _file_of(self, call: Call) -> ExerciseFile | None:
        if call.widget == "part" and self.data:
            parts = (p for n, p in enumerate(self.data.parts, 1) if str(n) == call.argument)
            found = exercises_of(replace(self.data, parts=tuple(parts)))
            return ExerciseFile(*found[0]) if found else None
        return _exercise_file(self.path, call.argument) if call.widget == "Exercise" else None

    @property
    def exercises(self) -> list[Identity]:
        return [file.identity for file in self.files.values()]

    @property
    def examples(self) -> dict[str, str]:
        """The cell of each board that may be a worked example, by its file or by `part_name`."""
        return {
            part_name(self.title, call.argument)
            if call.widget == "part"
            else call.argument: call.cell
            for call in self.calls
            if call.widget in ("Replay", "part")
        }

    def games_of(self, widget: str) -> dict[Call, str]:
        """The game of each of its calls of "Quiz", or of "Board"."""
        games = {kind.__name__: name for name, kind in known_games().items()}
        calls = (call for call in self.calls if call.widget == widget)
        return {call: games[call.argument] for call in calls if call.argument in games}

    @property
    def track(self) -> str:
        """Which of the map's paths it is on: a game's name, or one of the other four."""
        if self.declared_track in (*known_games(), MORE, PYTHON, TEACHER, ADDED):
            return self.declared_track
        games = {*(file.game for file in self.files.values()), *self.games_of("Quiz").values()}
        on_one_game = len(games) == 1 and games <= known_games().keys()
        return games.pop() if on_one_game and _NUMBERED.match(self.path.name) else ADDED


def part_name(lesson_title: str, number: int | str) -> str:
    return f"{lesson_title}#{number}"


def lessons_in(folder: Path) -> list[Lesson]:
    """By name: the notebooks that are numbered, name their path, or have exercises."""
    found = (_lesson_at(path) for path in sorted(folder.glob("[!.]*.ipynb")))
    return [
        lesson
        for lesson in found
        if lesson and lesson.path.name != COURSE_MAP
        if any(call.widget != "Replay" for call in lesson.calls)
        or lesson.declared_track
        or _NUMBERED.match(lesson.path.name)
    ]


def on_track(lessons: list[Lesson], track: str) -> list[Lesson]:
    """One path's lessons, with the needed ones first."""
    return sorted((one for one in lessons if one.track == track), key=lambda one: one.optional)


def open_lesson(lessons: list[Lesson], shown: Iterable[Identity] = ()) -> Lesson | None:
    """The one whose kernel this is. A host that does not say is known by the exercises shown."""
    name = _notebook_name()
    if named := next((lesson for lesson in lessons if lesson.path.name == name), None):
        return named
    ids = {identity.id for identity in shown}
    holders = (lesson for lesson in lessons if lesson.exercises)
    return next((one for one in holders if {e.id for e in one.exercises} <= ids), None)


def earlier_lessons(folder: Path) -> tuple[str, list[str] | None]:
    """The stem of this kernel's lesson and, if it is on a game's path, those before it there."""
    name = _notebook_name()
    if not _NUMBERED.match(name):
        return name, None
    lessons = lessons_in(folder)
    track = next((lesson.track for lesson in lessons if lesson.path.name == name), "")
    earlier = [one.path.stem for one in on_track(lessons, track) if one.path.name < name]
    return PurePath(name).stem, earlier if track in known_games() else None


def _notebook_name() -> str:
    return PurePath(os.environ.get("JPY_SESSION_NAME", "")).name


def _lesson_at(path: Path) -> Lesson | None:
    try:
        return _lesson(path, path.stat().st_mtime_ns)
    except OSError:
        return None


@lru_cache(maxsize=256)
def _lesson(path: Path, _version: int) -> Lesson | None:
    try:
        notebook = json.loads(read_text(path, MOST_NOTEBOOK_BYTES))
        declared = notebook.get("metadata", {}).get("course", {})
        track, optional = str(declared.get("path", "")), declared.get("optional") is True
        cells = [
            (cell["cell_type"], "".join(cell["source"]), str(cell.get("id", "")))
            for cell in notebook["cells"]
            if "no-extension" not in cell.get("metadata", {}).get("tags", ())
        ]
        held = (lesson_in_cell(source) for kind, source, _ in cells if kind == "code")
        data = next(filter(None, held), None)
    except (SetupError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None
    if data:
        opening = next((part.text for part in data.parts if part.kind == "paragraph"), "")
        calls = tuple(_calls_in(cells))
        return Lesson(path, "", data.title, _first_sentence(opening), calls, ADDED, False, data)
    ours = installed_course() / path.name
    # An edition from before the paths, which its learner edited or which needed no renewing.
    if not track and path != ours and (original := _lesson_at(ours)):
        track, optional = original.declared_track, original.optional
    prose = "\n\n".join(source for kind, source, _ in cells if kind == "markdown")
    heading = re.search(r"^# +(?:([0-9]+)\. +)?(.+)\n*(.*)", prose, re.MULTILINE)
    number, title, opening = heading.groups("") if heading else ("", path.stem, "")
    blurb = "" if opening.startswith("#") else _first_sentence(opening)
    return Lesson(path, number, _plain(title), blurb, tuple(_calls_in(cells)), track, optional)


def _calls_in(cells: list[tuple[str, str, str]]) -> Iterator[Call]:
    lead_in: str | None = ""
    for kind, source, id in cells:
        lead_in = id if lead_in is None else lead_in
        calls = list(_calls(source)) if kind == "code" else []
        yield from (replace(call, cell=id, lead_in=lead_in) for call in calls)
        lead_in = None if any(call.widget != "Replay" for call in calls) else lead_in


def _first_sentence(markdown: str) -> str:
    return re.split(r"(?<=[.?!]) ", _plain(markdown))[0]


def _plain(markdown: str) -> str:
    return re.sub(r"[*`]", "", re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", markdown[:1000])).strip()


def _calls(source: str) -> Iterator[Call]:
    """A vote is no try, so it is left out."""
    if part := re.fullmatch(r"lesson\.part\(([0-9]+)\)", source):
        yield Call("part", part[1])
    if not re.search("Exercise|Replay|Quiz|keep|check_", source):
        return
    try:
        tree = ast.parse(re.sub(r"(?m)^[%!].*", "", source))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and node.args:
            name, (first, *rest) = _last_name(node.func), node.args
            given = {k.arg: getattr(k.value, "value", None) for k in node.keywords}
            if name in ("Exercise", "Replay") and isinstance(first, ast.Constant):
                if not given.get("vote"):
                    yield Call(name, str(first.value))
            elif name in TASKS and _last_name(getattr(node.func, "value", node)) == "tasks":
                yield Call("task", name)
            elif name == "Quiz":
                length = getattr(rest[0], "value", None) if rest else given.get("questions", 10)
                yield Call(name, _last_name(first), length if isinstance(length, int) else 0)
            elif name == "Board" and given.get("keep") is True:
                yield from (
                    Call(name, n) for n in map(_last_name, ast.walk(first)) if n[:1].isupper()
                )


def _last_name(node: ast.AST) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _exercise_file(notebook: Path, path: str) -> ExerciseFile | None:
    """Only the head of the file is looked at, since setting up every position would be slow."""
    try:
        text = read_text(notebook.parent / path, limits.FILE_BYTES)
        tables = read_toml(text, path)
        identity = identity_at(path, tables["exercise"].get("id"), str(tables.get("title", "")))
        return ExerciseFile(identity, str(tables["game"]), text)
    except (FileError, ValueError, KeyError, AttributeError, RecursionError):
        return None
