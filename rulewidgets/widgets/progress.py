"""A learner's progress."""

from __future__ import annotations

from collections import Counter
from typing import Any, TypedDict

from ..board.wire import Reply, Request
from ..core.errors import IllegalMove
from ..core.rules import Rules
from ..games import false_rules_by_id, known_games
from ..teach.progress import journal_here
from . import stills
from .base import ScreenWidget


def every_game() -> list[Rules[Any]]:
    return [game.rules for game in known_games().values()]


class Tried(TypedDict):
    id: str
    title: str
    first: bool
    solved: bool


class Revisit(TypedDict):
    rule: str
    beliefs: list[str]


class ProgressScreen(TypedDict):
    name: str
    saving: bool
    unreadable: list[str]
    tried: list[Tried]
    revisit: list[Revisit]


class Rename(Request, do="name"):
    name: str


class DownloadProgress(Request, do="download"):
    name: str


class Progress(ScreenWidget[ProgressScreen, Rename | DownloadProgress]):
    """What this learner has done, which rules to revisit, and a button to download it all."""

    KIND = "progress"

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._journal = journal_here()
        self._journal.watch(self._redraw)
        self._redraw()

    def _redraw(self) -> None:
        record = self._journal.read()
        solved, firsts = record.solved(), record.first_tries()
        missed = Counter(attempt.rule for attempt in record.attempts if attempt.rule)
        known = false_rules_by_id()
        beliefs = [known[id] for id in record.false_rules_shown() if id in known]
        screen: ProgressScreen = {
            "name": record.name,
            "saving": self._journal.is_saving,
            "unreadable": [str(error) for error in self._journal.unreadable],
            "tried": [
                {
                    "id": id,
                    "title": first.title or id,
                    "first": first.unaided,
                    "solved": id in solved,
                }
                for id, first in firsts.items()
            ],
            "revisit": [
                {
                    "rule": rule,
                    "beliefs": [belief.name for belief in beliefs if belief.rule == rule],
                }
                for rule, _ in missed.most_common()
            ],
        }
        self._draw(screen, *every_game())

    def _handle(self, request: Rename | DownloadProgress) -> Reply | None:
        name = request.name.strip()
        if name and name != self._journal.read().name:
            self._journal.rename(name)
        self._redraw()
        if isinstance(request, Rename):
            return None
        record = self._journal.read()
        if not record.name:
            raise IllegalMove("Type a name first, so that your teacher knows whose this is.")
        return {"file": {"name": f"progress-{record.name}.json", "text": record.encoded().decode()}}

    def _still(self) -> str:
        return stills.line("Your progress will be listed here, with a button to download it.")

    def __repr__(self) -> str:
        return "<Progress>"
