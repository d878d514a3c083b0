"""Any lesson's answer key, picked from a menu."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from ..board.base import Controller
from ..board.wire import BadRequest, Request
from ..drawing import stills
from ..exercises.answer_key import exercise_files, key_rows
from ..files.game_file.reader import GameFile
from ..games import known_games
from .lessons import Lesson, lessons_in
from .overview import LessonLink, link_to


class AnswerKeysScreen(TypedDict):
    lessons: list[LessonLink]
    file: str
    rulings: list[str]
    ruling: str
    rows: list[list[str]]


class ShowKey(Request, do="show-key"):
    """With no file, the key is hidden. With a ruling, only what that changes is listed."""

    file: str
    ruling: str


class AnswerKeysController(Controller[AnswerKeysScreen, ShowKey]):
    """Shows no answer until a lesson is picked, since the page may be on a projector."""

    KIND = "answer-keys"

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._lessons = self._with_exercises()
        self._file = self._ruling = ""
        self._rows: list[list[str]] = []

    def _with_exercises(self) -> dict[str, Lesson]:
        return {one.path.name: one for one in lessons_in(self._folder) if one.exercises}

    def screen(self) -> AnswerKeysScreen:
        lesson = self._lessons.get(self._file)
        return {
            "lessons": [link_to(one) for one in self._lessons.values()],
            "file": self._file,
            "rulings": list(dict(_other_rulings(lesson))) if lesson else [],
            "ruling": self._ruling,
            "rows": self._rows,
        }

    def handle(self, request: ShowKey) -> None:
        self._lessons = self._with_exercises()
        lesson = self._lessons.get(request.file)
        rulings = {"": {}, **dict(_other_rulings(lesson) if lesson else ())}
        if request.ruling not in rulings:
            raise BadRequest("this lesson's games have no such ruling")
        self._rows = list(key_rows(_files(lesson), rulings[request.ruling])) if lesson else []
        self._file, self._ruling = request.file if lesson else "", request.ruling
        self.changed()

    def still(self) -> str:
        return stills.line("A menu of the lessons will be here, to show any one's answer key.")

    def __repr__(self) -> str:
        return "<AnswerKeys>"


def _files(lesson: Lesson) -> list[GameFile]:
    if data := lesson.data:
        return [data.game_file(part) for part in data.parts if part.kind == "exercise"]
    return exercise_files(lesson.path)


def _other_rulings(lesson: Lesson) -> Iterator[tuple[str, dict[str, bool | str]]]:
    """Each other reading that its games offer, in words and as a setting."""
    played = {file.game for file in lesson.files.values()}
    for name, kind in known_games().items():
        for setting in kind.rules.settings if name in played else ():
            others = (not setting.default,) if isinstance(setting.default, bool) else setting.others
            yield from ((setting.told(value), {setting.name: value}) for value in others)
