"""The answer to a question about the rules, as the page draws it."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, TypedDict

from ..core.declare.faces import Face
from ..core.declare.rule_search import LONGEST_QUESTION, Source
from ..core.declare.rules import Rules


class AnsweringRule(TypedDict):
    rule: str
    source: Source
    sentence: str


class RuleAnswer(TypedDict):
    question: str
    found: list[AnsweringRule]  # the best first
    card: Face | None  # the one that the question names
    remark: str  # why nothing was found


def answer_to(question: str, rules: Rules[Any], near: Collection[str] = ()) -> RuleAnswer:
    """`near` holds the ids of rules and the names of cards that the asker has in sight."""
    found = rules.rulebook.index.find(question, near)
    remark = "We found no rule about that. The rules may not cover it, or other words may find it."
    if not question.strip():
        remark = "Type a question about the rules, in your own words."
    elif len(question) > LONGEST_QUESTION:
        remark = "That is too long. Ask one short question at a time."
    return {
        "question": question[:LONGEST_QUESTION],
        "found": [
            {"rule": s.rule, "source": s.source, "sentence": s.text} for s in found.sentences
        ],
        "card": found.card,
        "remark": "" if found.sentences else remark,
    }
