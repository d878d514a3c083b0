"""An author's work as plain data, and the game file that it comes to."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..core.cards import Catalog, Json
from ..core.declare.rules import Rules
from ..core.errors import FileError, SetupError
from ..core.history import History
from ..core.own_cards import read_catalog
from ..core.setup import DEFAULT_PLAYERS, set_up
from ..core.text.words import fold
from ..files.game_file.reader import FORMAT
from ..files.game_file.steps import Step, read_step
from ..games import open_source
from ..lesson.data import LessonData
from .line import Line
from .position import Position

EXAMPLE = "example"


@dataclass(frozen=True)
class Draft:
    """All that an author has made. It never changes, and its position may be an impossible one."""

    rules: Rules[Any]
    players: list[str] = field(default_factory=lambda: list(DEFAULT_PLAYERS))
    seed: int = 0
    settings: Json = field(default_factory=dict)
    cards: list[Json] = field(default_factory=list)
    start: Json = field(default_factory=dict)
    steps: list[Json] = field(default_factory=list)
    branches: list[Json] = field(default_factory=list)
    title: str = ""
    kind: str = EXAMPLE
    """What it is being written up as: a worked example, or a kind of exercise."""
    exercises: dict[str, Json] = field(default_factory=dict)
    """An `[exercise]` table for each kind that was tried, less what the line gives."""
    after: int = 0
    """How many moves of the line come before the exercise."""
    paths: dict[str, str] = field(default_factory=dict)
    """Where each kind is saved, once that has been chosen."""
    source: str = ""
    """The text of the game file that it was opened from."""
    lesson: LessonData = field(default_factory=LessonData)
    """The lesson that is being put together. It stays when the table is cleared."""
    part: str = ""
    """The key of the lesson's part that was opened onto the table, or made from it."""

    @property
    def position(self) -> Position:
        return Position(self.rules, tuple(self.players), self.start)

    @cached_property
    def catalog(self) -> Catalog[Any]:
        return read_catalog(self.rules, self.cards)

    @cached_property
    def _opening(self) -> History | SetupError:
        try:
            setup = set_up(
                self.rules,
                players=self.players,
                settings=self.settings,
                cards=self.cards,
                seed=self.seed,
                start=self.start,
            )
        except SetupError as error:
            return error
        return History.begin(setup)

    @property
    def impossible(self) -> SetupError | None:
        return self._opening if isinstance(self._opening, SetupError) else None

    @cached_property
    def line(self) -> Line:
        """Raises SetupError if the position is impossible."""
        if isinstance(self._opening, SetupError):
            raise self._opening
        return Line.play(self._opening, [_step(table, self._opening) for table in self.steps])

    def plays_itself(self) -> bool:
        """Whether the game leaves its starting stage before anyone has moved."""
        stage = self.position.stage()
        known = stage in self.rules.start_form.stages
        return known and self.line.transitions[0].after.stage != stage

    def with_line(self, line: Line) -> Draft:
        return replace(self, steps=line.tables(), after=min(self.after, line.end.depth))

    def but(self, **changes: Any) -> Draft:
        return replace(self, **changes)

    def alone(self) -> Draft:
        """What is on the table, without the lesson."""
        return replace(self, lesson=LessonData(), part="")

    @property
    def exercise(self) -> Json:
        return self.exercises.get(self.kind, {})

    def has_writing(self) -> bool:
        said = any(step.keys() & {"say", "ask", "at"} for step in self.steps)
        return said or any(self.exercises.values())

    def with_exercise(self, **keys: object) -> Draft:
        return self.but(exercises={**self.exercises, self.kind: {**self.exercise, **keys}})

    def tables(self, line: Line, exercise: Json | None = None) -> Json:
        """The game file of `line`, with nothing in it that need not be there."""
        told: Json = {"steps": line.tables(), "branches": [] if exercise else self.branches}
        told |= {"exercise": exercise}
        guesses = line.transitions[0].before.guesses
        words = set(_words([told, self.position.rows()]))
        # A card that nobody knows is numbered among those that have no id.
        needed = None if any(fold(card.id) in words for card in guesses) else words
        tables = {
            "format": FORMAT,
            "game": self.rules.name,
            "title": self.title,
            "players": self.players != list(DEFAULT_PLAYERS) and self.players,
            "seed": self.seed,
            "settings": self.settings,
            "cards": self.cards,
            "start": self.position.written(needed) or {"players": {}},
            **told,
        }
        tables = {key: value for key, value in tables.items() if value}
        if "branches" in tables and not _loads(tables, self.rules):
            del tables["branches"]  # they left a line that has since been changed
        return tables


def _step(table: Json, opening: History) -> Step:
    with suppress(SetupError):
        return read_step(table, "", opening)
    # Its claims speak of a card or a player that has been taken away.
    return read_step({k: v for k, v in table.items() if k != "expect"}, "", opening)


def _loads(tables: Json, rules: Rules[Any]) -> bool:
    try:
        open_source(tables, "", rules).played()
    except FileError:
        return False
    return True


def _words(data: object) -> Iterator[str]:
    """Whatever in `data` could be the id of a card. What is only said to the learner cannot."""
    if isinstance(data, dict):
        for key, value in data.items():
            if key not in ("say", "ask", "hint", "missed", "label"):
                yield from _words([key, value])
    elif isinstance(data, list):
        for item in data:
            yield from _words(item)
    elif isinstance(data, str):
        yield from re.findall(r"[\w-]+", fold(data))
