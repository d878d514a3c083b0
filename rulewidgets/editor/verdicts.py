"""What an author is told at once of an exercise: its answer, or whether it can be done."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..core.cards import Json
from ..core.declare.teaching import FalseRule
from ..core.errors import FileError, SetupError
from ..exercises.assignment import Assignment
from ..exercises.kinds import assignment_of
from ..exercises.kinds.on_board import Challenge
from ..exercises.prediction import Prediction
from ..exercises.readings import Value
from ..games import open_source
from ..search.budget import Budget
from .draft import EXAMPLE, Draft
from .exercise_table import file_tables

_NEEDS = {
    "predict": ("questions", "Point at a card or a player, and pick what to ask."),
    "do": ("goal", "Point at a card or a player, and pick a goal."),
    "puzzle": ("goal", "Point at a card or a player, and pick a goal."),
}


class Finding(NamedTuple):
    holds: bool
    text: str
    cut_short: bool = False
    answers: tuple[Value, ...] = ()
    told_apart: tuple[tuple[FalseRule, tuple[Value, ...]], ...] = ()
    """Each false rule that gives another answer, with that answer."""


class Judge:
    """Remembers its last finding, since a proof is slow and most changes are only of wording."""

    def __init__(self) -> None:
        self._judged: object = None
        self._exercise: Assignment | None = None
        self._finding = Finding(False, "")

    def finding(self, draft: Draft) -> Finding:
        tables = file_tables(draft)
        if missing := _missing(draft, tables["exercise"]):
            return Finding(False, missing)
        substance = {
            k: v for k, v in tables["exercise"].items() if k not in ("ask", "hint", "missed")
        }
        judged = draft.rules, {**tables, "title": "", "exercise": substance}
        if judged != self._judged:
            self._judged, self._exercise = judged, None
            try:
                self._exercise = assignment_of(open_source(tables, "exercise", draft.rules))
            except (FileError, SetupError) as error:
                self._finding = Finding(False, _as_sentence(error.cause))
            self.search_on()
        return self._finding

    def not_ready(self, draft: Draft) -> str:
        """Why a learner could not be given it, or nothing."""
        if draft.impossible:
            return f"Mend the position first: {draft.impossible.cause}"
        if draft.kind == EXAMPLE or (finding := self.finding(draft)).holds:
            return ""
        return f"It is not ready. {finding.text}"

    def search_on(self) -> None:
        exercise = self._exercise
        if isinstance(exercise, Prediction):
            false_rules = sorted(exercise.told_apart(), key=lambda rule: rule.rare)
            apart = tuple((rule, exercise.answers_under(rule) or ()) for rule in false_rules)
            self._finding = Finding(True, exercise.caution, False, exercise.answers, apart)
        elif isinstance(exercise, Challenge):
            verdict = exercise.referee.verdict(Budget())
            self._finding = Finding(verdict.holds, _as_sentence(verdict.text), verdict.cut_short)
        elif exercise is not None:
            holds, text = exercise.check()
            self._finding = Finding(holds, _as_sentence(text))


def _missing(draft: Draft, table: Json) -> str:
    if draft.kind == "predict" and "moves" not in table:
        return "First go to Play, and make the moves whose outcome is to be predicted."
    if draft.kind == "illegal" and "move" not in draft.exercise.get("cheat", {}):
        return "Point at a card, and pick an illegal move for it. Make the legal ones in Play."
    key, advice = _NEEDS.get(draft.kind, ("kind", ""))
    return "" if key in table else advice


def _as_sentence(text: str) -> str:
    """Without the cards' ids, which an author who points never sees."""
    return re.sub(r" \[[\w-]+\]", "", text[:1].upper() + text[1:])
