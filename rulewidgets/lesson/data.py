"""A lesson's stored format: JSON, compressed, in base64. It names no file and no class."""

from __future__ import annotations

import base64
import hashlib
import json
import re
import secrets
import zlib
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from ..board.base import Controller
from ..board.controller import replay_of
from ..core.cards import Json
from ..core.errors import SetupError
from ..core.fields import Fields
from ..core.text.words import fold
from ..exercises.kinds import controller_of
from ..files.game_file.reader import GameFile
from ..games import game_of, open_source
from ..progress.log import ProgressLog

FORMAT = 1
MOST_BYTES = 3_000_000
MOST_PARTS = 100
TITLE_LENGTH = 100
PROSE = ("heading", "paragraph")
_KINDS = (*PROSE, "example", "exercise")
_DAMAGED = "This lesson is damaged. Ask whoever made it for a new copy."
_TOO_BIG = f"A lesson holds {MOST_PARTS} parts and {MOST_BYTES // 10**6} MB at most."


@dataclass(frozen=True)
class LessonPart:
    """`text` is the words of a heading or a paragraph, or else a whole game file."""

    kind: str
    text: str
    key: str = field(default_factory=lambda: secrets.token_hex(8))


@dataclass(frozen=True)
class LessonData:
    title: str = ""
    parts: tuple[LessonPart, ...] = ()

    @property
    def stem(self) -> str:
        """For its files. It never begins with a number, as the course's own lessons do."""
        return "-".join(["lesson", *re.findall(r"[^\W_]+", fold(self.title))])[:50]

    def exercise_id(self, part: LessonPart) -> str:
        """Progress files hold this. A copy of the lesson under another title has other ids."""
        digest = hashlib.sha256(json.dumps([fold(self.title), part.key]).encode()).hexdigest()
        return f"{self.stem}-{digest[:12]}"

    def game_file(self, part: LessonPart) -> GameFile:
        """Raises FileError."""
        file = open_source(part.text, f"Part {self.parts.index(part) + 1} of this lesson")
        if file.exercise is None:
            return file
        table = {**file.exercise.data, "id": self.exercise_id(part)}
        return replace(file, exercise=Fields(table, "exercise", table))

    def controller(self, part: LessonPart, log: ProgressLog) -> Controller[Any, Any]:
        """An example or an exercise, for the learner of `log`. Raises FileError."""
        file = self.game_file(part)
        return controller_of(file, log) if part.kind == "exercise" else replay_of(game_of(file))


def as_table(lesson: LessonData) -> Json:
    return {"format": FORMAT, "title": lesson.title, "parts": list(map(asdict, lesson.parts))}


def from_table(table: object) -> LessonData:
    """Raises SetupError."""
    version = table.get("format") if isinstance(table, dict) else None
    if type(version) is int and version > FORMAT:
        raise SetupError("", "This lesson was made by a newer rulewidgets. Upgrade to open it.")
    try:
        fields = Fields(table, "", ("format", "title", "parts"))
        fields.number("format", low=1)
        entries = [Fields(e, at, ("kind", "text", "key")) for e, at in fields.items("parts")]
        parts = [
            LessonPart(e.choice("kind", _KINDS), e.text("text", None, MOST_BYTES), e.name("key"))
            for e in entries
        ]
        title = fields.text("title", None, TITLE_LENGTH)
    except SetupError:
        raise SetupError("", _DAMAGED) from None
    if len({part.key for part in parts}) < len(parts):
        raise SetupError("", _DAMAGED)
    return within_limits(LessonData(title, tuple(parts)))


def within_limits(lesson: LessonData) -> LessonData:
    if len(lesson.parts) > MOST_PARTS or len(_as_json(lesson)) > MOST_BYTES:
        raise SetupError("", _TOO_BIG)
    return lesson


def pack(lesson: LessonData) -> str:
    return base64.b64encode(zlib.compress(_as_json(within_limits(lesson)))).decode()


def unpack(packed: str) -> LessonData:
    """Raises SetupError, with a message for a pupil."""
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.b64decode(packed, validate=True), MOST_BYTES + 1)
        # zlib's checksum comes last, so data that reaches its end is whole.
        table = json.loads(text) if inflater.eof else None
        json.dumps(table, ensure_ascii=False).encode()  # a lone surrogate could not be shown
    except (ValueError, TypeError, zlib.error, RecursionError):
        raise SetupError("", _DAMAGED) from None
    if len(text) > MOST_BYTES:
        raise SetupError("", _TOO_BIG)
    return from_table(table)


def _as_json(lesson: LessonData) -> bytes:
    return json.dumps(as_table(lesson)).encode()
