"""What is remembered of one learner, and how two memories of them become one."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ..core.cards import Json
from .identity import Identity


@dataclass(frozen=True, kw_only=True)
class Entry:
    """Something that a learner did, and the exercise that it was about, if any."""

    id: str
    order: int = 0
    """More than that of every entry before it, whatever the clock says. 0 in format 1."""
    time: str
    exercise: str = ""
    place: str | None = None
    """None in format 1, whose entries count for every exercise with their id."""
    title: str = ""
    digest: str = ""
    home: str = ""

    def is_about(self, identity: Identity) -> bool:
        return self.exercise == identity.id and self.place in (None, identity.place)


@dataclass(frozen=True, kw_only=True)
class Attempt(Entry):
    """One try at one question."""

    right: bool
    helped: bool = False
    practice: bool = False
    """A made-up question, which is never a first try."""
    quiz: str = ""
    """Shared by the answers of one sitting of a quiz."""
    game: str = ""
    answer: str = ""
    false_rules: tuple[str, ...] = ()
    rule: str = ""
    """The rule to revisit, after a wrong answer."""
    rules: tuple[str, ...] = ()
    """The rules that the question tests."""
    refutes: tuple[str, ...] = ()
    """The false rules that would have led to another answer than this right one."""

    @property
    def unaided(self) -> bool:
        return self.right and not self.helped


@dataclass(frozen=True)
class Option:
    """One of the lettered answers of a class vote."""

    answer: str
    right: bool
    false_rules: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Vote(Entry):
    """A class's shows of hands on one question: for each round, a count for each option."""

    options: tuple[Option, ...]
    rounds: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Kept:
    """How a learner left one exercise. What the state means is up to that exercise."""

    order: int
    digest: str
    state: Json


@dataclass(frozen=True)
class QuizMark:
    """One finished sitting of a quiz."""

    game: str
    answers: tuple[Attempt, ...]

    @property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers)


@dataclass(frozen=True)
class LearnerRecord:
    """One learner's progress, or the part of it that one file holds."""

    learner: str = ""
    """An id that outlives a change of name. Empty in format 1."""
    names: tuple[str, ...] = ()
    """Each name that they have had. The last is today's."""
    named: str = ""
    """When the name was chosen, which is all that format 1 has to rank names by."""
    attempts: tuple[Attempt, ...] = ()
    votes: tuple[Vote, ...] = ()
    kept: Mapping[str, Kept] = field(default_factory=dict)
    absorbed: tuple[str, ...] = ()
    """The ids under which they worked before they said who they were."""

    @property
    def name(self) -> str:
        return self.names[-1] if self.names else ""

    @property
    def last_order(self) -> int:
        entries: list[Entry | Kept] = [*self.attempts, *self.votes, *self.kept.values()]
        return max((entry.order for entry in entries), default=0)

    def tries(self, identity: Identity) -> list[Attempt]:
        """Those at the exercise itself, first to last, without its fresh questions."""
        return [a for a in self.attempts if a.is_about(identity) and not a.practice]

    def is_solved(self, identity: Identity) -> bool:
        """A right answer to its fresh question counts."""
        return any(attempt.right and attempt.is_about(identity) for attempt in self.attempts)

    def false_rules_held(self) -> Counter[str]:
        """How often each false rule has been shown since it was last put right."""
        held: Counter[str] = Counter()
        for attempt in self.attempts:
            held.update(attempt.false_rules)
            for id in attempt.refutes if attempt.unaided else ():
                del held[id]
        return held

    def quizzes(self) -> list[QuizMark]:
        sittings: dict[str, list[Attempt]] = {}
        for attempt in self.attempts:
            if attempt.quiz:
                sittings.setdefault(attempt.quiz, []).append(attempt)
        return [QuizMark(answers[0].game, tuple(answers)) for answers in sittings.values()]


_Entry = TypeVar("_Entry", bound=Entry)


def merged(records: Iterable[LearnerRecord], *, apart: bool = False) -> LearnerRecord:
    """All that the records hold, once each.

    Records that were made `apart` did not count on from each other, so only the clock can say
    how they interleave. The order within each still stands.
    """
    every = list(records) or [LearnerRecord()]
    latest = max(every, key=lambda record: (len(record.names), record.named))
    rank: Callable[[Entry], Any] = (lambda e: e.time) if apart else (lambda e: (e.order, e.time))
    states = sorted((item for r in every for item in r.kept.items()), key=lambda i: i[1].order)
    votes = sorted((vote for record in every for vote in record.votes), key=rank)
    return LearnerRecord(
        latest.learner,
        latest.names,
        latest.named,
        _interleaved([record.attempts for record in every], rank),
        tuple({vote.id: vote for vote in votes}.values()),
        dict(states),
        tuple(sorted({id for record in every for id in record.absorbed})),
    )


def _interleaved(runs: list[Sequence[_Entry]], rank: Callable[[Entry], Any]) -> tuple[_Entry, ...]:
    seen: set[str] = set()
    fresh = []
    for run in sorted(runs, key=len, reverse=True):
        fresh.append([entry for entry in run if entry.id not in seen])
        seen.update(entry.id for entry in run)
    return tuple(heapq.merge(*fresh, key=rank))
