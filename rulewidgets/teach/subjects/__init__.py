"""Each game's false rules and situations. A game with none can still have exercises."""

from __future__ import annotations

from ..subject import Subject
from . import coffin_boggy, ridiculous, trench_wars

SUBJECTS = {
    "ridiculous": ridiculous.SUBJECT,
    "trench-wars": trench_wars.SUBJECT,
    "coffin-boggy": coffin_boggy.SUBJECT,
}
FALSE_RULES = {rule.id: rule for subject in SUBJECTS.values() for rule in subject.false_rules}


def subject_of(game: str) -> Subject:
    return SUBJECTS.get(game, Subject())
