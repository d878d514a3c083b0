"""What every kind of exercise has, and what a learner is told of a try."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from ..core.cards import Json
from ..core.declare.rules import Rules
from ..core.fields import Fields, as_choice
from ..core.history import History


@dataclass(frozen=True, kw_only=True)
class Assignment:
    """What an exercise sets a learner: a position, and something to answer or do there."""

    id: str
    title: str
    ask: str
    rulings: tuple[str, ...]
    """Shown with the question, so that nobody is marked wrong on a ruling that they never saw."""
    about: tuple[str, ...] = ()
    """The rules that its author says it tests."""
    position: History

    @property
    def rules(self) -> Rules[Any]:
        return self.position.setup.rules

    def check(self) -> tuple[bool, str]:
        """Whether it can be answered, and its answer or the reason why not."""
        raise NotImplementedError


COMMON_KEYS = ("kind", "id", "ask", "rulings", "about")


def common(fields: Fields, position: History, id: str, title: str) -> Json:
    """The fields of an `Assignment`, from an `[exercise]` table."""
    known = list(position.setup.rules.rulebook)
    return {
        "id": fields.name("id") if "id" in fields else id,
        "title": title,
        "ask": fields.text("ask"),
        "position": position,
        **{
            key: tuple(as_choice(rule, place, known) for rule, place in fields.items(key))
            for key in ("rulings", "about")
        },
    }


@dataclass(frozen=True, eq=False)
class Feedback:
    """The verdict on one try.

    right: whether the answer was right, or the goal reached.
    false_rules: the id of the false rule behind a wrong answer, where that is sure.
    text: what the learner is told.
    rules: the ids of the rules that it explains, the main one first.
    """

    right: bool
    false_rules: list[str] = field(default_factory=list)
    text: str = ""
    rules: list[str] = field(default_factory=list)
