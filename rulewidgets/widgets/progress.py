"""A learner's progress."""

from __future__ import annotations

from collections import Counter

from ..board.requests import BadRequest, Request
from ..core.cards import Json
from ..core.errors import IllegalMove
from ..core.rulebook import Rulebook
from ..games import false_rules_by_id, known_games
from ..teach.progress import journal_here
from . import stills
from .base import ScreenWidget


def every_rule() -> Rulebook:
    return Rulebook(
        "", "", tuple(rule for game in known_games().values() for rule in game.rulebook.rules)
    )


class Progress(ScreenWidget):
    """What this learner has done, which rules to revisit, and a button to download it all."""

    _KIND = "progress"

    def __init__(self) -> None:
        super().__init__()
        self._journal = journal_here()
        self._journal.watch(self._redraw)
        self._redraw()

    def _redraw(self) -> None:
        record = self._journal.read()
        solved, firsts = record.solved(), record.first_tries()
        missed = Counter(attempt.rule for attempt in record.attempts if attempt.rule)
        known = false_rules_by_id()
        beliefs = [known[id] for id in record.false_rules_shown() if id in known]
        screen = {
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
        self._draw(screen, every_rule())

    def _handle(self, request: Request) -> Json | None:
        if request.action not in ("name", "download", "refresh"):
            raise BadRequest("do")
        name = request.get("name", str).strip()
        if name and name != self._journal.read().name:
            self._journal.rename(name)
        self._redraw()
        if request.action != "download":
            return None
        record = self._journal.read()
        if not record.name:
            raise IllegalMove("Type a name first, so that your teacher knows whose this is.")
        return {"file": {"name": f"progress-{record.name}.json", "text": record.encoded().decode()}}

    def _still(self) -> str:
        return stills.line("Your progress will be listed here, with a button to download it.")

    def __repr__(self) -> str:
        return "<Progress>"
