"""Tasks and puzzles, with what every exercise has."""

from __future__ import annotations

from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from ..core.fields import Fields
from ..core.history import History
from . import puzzles, tasks
from .exercise import Exercise, common


@dataclass(frozen=True, kw_only=True)
class Task(tasks.Task, Exercise):
    hint: str

    def is_done(self, history: History) -> bool:
        return self.outcome(history) is True

    def is_missed(self, history: History) -> bool:
        return self.outcome(history) is False


@dataclass(frozen=True, kw_only=True)
class Puzzle(puzzles.Puzzle, Exercise):
    hint: str

    def solver(self) -> Any:
        return SimpleNamespace(solve=self.line)


def read_task(fields: Fields, position: History, id: str, title: str) -> Task:
    parts = common(fields, position, id, title) | vars(tasks.read_task(fields, position))
    return Task(**parts, hint=fields.text("hint", ""))


def read_puzzle(fields: Fields, position: History, id: str, title: str) -> Puzzle:
    parts = common(fields, position, id, title) | vars(puzzles.read_puzzle(fields, position))
    return Puzzle(**parts, hint=fields.text("hint", ""))
