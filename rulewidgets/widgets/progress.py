"""A learner's progress, a class's results, and the answer key."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..core.cards import Json
from ..core.errors import IllegalMove
from ..core.rulebook import Rulebook
from ..core.words import count
from ..files.disk import StrPath
from ..games import GAMES
from ..table.requests import BadRequest, Request
from ..teach.exercises import key_rows
from ..teach.progress import journal_here
from ..teach.results import FALSE_RULE_COLUMNS, QUESTION_COLUMNS, ClassResults
from ..teach.subjects import FALSE_RULES
from . import stills
from .live import Live


@cache
def every_rule() -> Rulebook:
    return Rulebook("", "", tuple(rule for game in GAMES.values() for rule in game.rulebook.rules))


class Progress(Live):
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
        beliefs = [FALSE_RULES[id] for id in record.false_rules_shown() if id in FALSE_RULES]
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


class Results(Live):
    """A class's handed-in progress files, by question and by false rule, with no names shown."""

    _KIND = "results"

    def __init__(self, folder: StrPath) -> None:
        self._folder = Path(folder)
        self._results = ClassResults.read(folder)
        super().__init__()
        self._redraw()

    def _redraw(self) -> None:
        results = self._results
        screen = {
            "summary": f"{count(len(results.learners), 'learner')}, first tries only",
            "problems": results.problems,
            "tables": [
                {"header": FALSE_RULE_COLUMNS, "rows": results.by_false_rule()},
                {"header": QUESTION_COLUMNS, "rows": results.by_question()},
            ],
        }
        self._draw(screen)

    def _handle(self, request: Request) -> Json | None:
        if request.action not in ("download", "refresh"):
            raise BadRequest("do")
        self._results = ClassResults.read(self._folder)
        self._redraw()
        file = {"name": "results.csv", "text": "\ufeff" + self._results.csv()}
        return {"file": file} if request.action == "download" else None

    def _still(self) -> str:
        tables = (stills.table(table["header"], table["rows"]) for table in self._drawn["tables"])
        lines = map(stills.line, [self._drawn["summary"], *self._drawn["problems"]])
        return "".join([*lines, *tables])

    def __repr__(self) -> str:
        return f"<Results: {self._drawn['summary']}>"


@dataclass(frozen=True, repr=False)
class AnswerKey:
    header: Sequence[str]
    rows: list[list[str]]

    def __repr__(self) -> str:
        return "\n".join(" | ".join(row) for row in self.rows) or "No answer changes."

    def _repr_html_(self) -> str:
        return stills.table(self.header, self.rows) if self.rows else stills.line(repr(self))


def answer_key(folder: StrPath, **settings: object) -> AnswerKey:
    """Work out the answer to every exercise in a folder.

    With settings, such as ``dies_at="zero"``, list only the answers that they change or break.
    """
    header = ("Exercise", "As it stands", "With the change") if settings else ("Exercise", "Answer")
    return AnswerKey(header, list(key_rows(folder, settings)))
