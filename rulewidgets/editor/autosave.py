"""The folder in which an author's files are saved, and the drafts that outlast a kernel."""

from __future__ import annotations

import json
import time
from contextlib import suppress
from dataclasses import fields
from functools import lru_cache
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from ..core import limits
from ..core.cards import Json
from ..core.declare.rules import Rules
from ..core.errors import FileError
from ..files.disk import is_file, make_folder, read_bytes, write_whole
from ..files.saving import names_in
from ..games import known_games
from ..lesson.data import LessonData, as_table, from_table
from .draft import Draft

FOLDER = Path("my-lessons")
DRAFTS = FOLDER / "drafts"
_FORMAT = 2  # it added `lesson`, `part` and `source`, which format 1 is read as lacking
_MOST_BYTES = 5 * limits.FILE_BYTES
_MOST_LISTED = 400


def _as_data(draft: Draft) -> Json:
    kept = {field.name: getattr(draft, field.name) for field in fields(draft)}
    return {"format": _FORMAT, **kept, "rules": draft.rules.name, "lesson": as_table(draft.lesson)}


class DraftFile:
    """Keeps the work that began as `origin` in one cell.

    It writes over nothing but what it last read or wrote itself. If another editor has changed its
    file, or that cannot be read, it goes on in a new one.
    """

    def __init__(self, origin: Draft, cell: str) -> None:
        # The name is made as in format 1, so that a cell finds its old draft again.
        data = {k: v for k, v in _as_data(origin).items() if k not in ("part", "source")}
        if origin.lesson == LessonData():
            del data["lesson"]
        self._stem = sha256(json.dumps([cell, {**data, "format": 1}]).encode()).hexdigest()[:12]
        self._rules = origin.rules
        self.path = DRAFTS / f"{self._stem}.json"
        self._known: bytes | None = None

    def resume(self) -> tuple[Draft | None, str]:
        """The newest draft that can be read, and a warning if a newer one cannot."""
        warning = ""
        for path in _files(DRAFTS, ".json"):
            if path.name.startswith(self._stem):
                try:
                    data = read_bytes(path, _MOST_BYTES)
                    draft = _parsed(data, path, self._rules)
                except FileError as error:
                    warning = warning or str(error)
                    continue
                self.path, self._known = path, data
                return draft, warning
        return None, warning

    def keep(self, draft: Draft) -> None:
        """Raises FileError."""
        data = json.dumps(_as_data(draft)).encode()
        if is_file(self.path) and not self._holds(self._known, data):
            others = (DRAFTS / f"{self._stem}-{number}.json" for number in count(2))
            self.path = next(path for path in others if not is_file(path))
        make_folder(DRAFTS)
        write_whole(self.path, data)
        self._known = data

    def _holds(self, *expected: bytes | None) -> bool:
        with suppress(FileError):
            return read_bytes(self.path, _MOST_BYTES) in expected
        return False


def read_draft(path: Path, rules: Rules[Any]) -> Draft:
    """It may be of `rules`, or of any known game. Raises FileError."""
    return _parsed(read_bytes(path, _MOST_BYTES), path, rules)


def _parsed(text: bytes, path: Path, rules: Rules[Any]) -> Draft:
    games = {name: kind.rules for name, kind in known_games().items()} | {rules.name: rules}
    with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
        data = json.loads(text)
        if data.pop("format") in (1, _FORMAT):
            lesson = from_table(data["lesson"]) if "lesson" in data else LessonData()
            draft = Draft(**{**data, "rules": games[data["rules"]], "lesson": lesson})
            usual = _as_data(Draft(rules))
            typed = all(type(usual[key]) is type(value) for key, value in data.items())
            cards = [
                (e["id"], draft.catalog.find(e["card"], "")) for e, _ in draft.position.cards()
            ]
            if typed and len(cards) <= limits.CARDS and (draft.impossible or draft.line):
                return draft
    raise FileError(path, "", "this is no draft that this rulewidgets can read.")


class Listed(NamedTuple):
    label: str
    has_lesson: bool


def listed_drafts(rules: Rules[Any], but: Path) -> dict[str, Listed]:
    """The drafts that can be read, by path, newest first."""
    found = {}
    for path in _files(DRAFTS, ".json")[:_MOST_LISTED]:
        with suppress(OSError, FileError):
            if path != but:
                found[path.as_posix()] = _listed(path.absolute(), path.stat().st_mtime_ns, rules)
    return found


@lru_cache(maxsize=_MOST_LISTED)
def _listed(path: Path, saved: int, rules: Rules[Any]) -> Listed:
    draft = read_draft(path, rules)
    cards = ", ".join(entry["card"] for entry, _ in draft.position.cards())[:40]
    name = draft.lesson.title or draft.title or cards or draft.rules.rulebook.title
    when = time.strftime("%d %b, %H:%M", time.localtime(saved / 1e9))
    return Listed(f"Draft: {name} ({when})", bool(draft.lesson.parts))


def game_files() -> list[str]:
    """The author's own files, and then the course's."""
    here = sorted(path for path in Path().glob("*.toml") if path.name != "pyproject.toml")
    found = [*_files(FOLDER, ".toml"), *here, *sorted(_files(Path("games"), ".toml"))]
    return [path.as_posix() for path in found[:_MOST_LISTED]]


def _files(folder: Path, suffix: str) -> list[Path]:
    with suppress(FileError):
        return [folder / name for name in names_in(folder, suffix)]
    return []
