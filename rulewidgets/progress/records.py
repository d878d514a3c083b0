"""From a heap of entries to each learner's record."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from typing import Any, TypeVar

from .entries import Attempt, Entry, Kept, Label, Vote
from .identity import Identity

E = TypeVar("E", bound=Entry)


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
    """One learner's progress: what is filed under their id, and under each that is part of it."""

    learner: str = ""
    """Empty until somebody gives a name or an answer."""
    labels: Mapping[str, Label] = field(default_factory=dict)
    """One for each of their ids."""
    attempts: tuple[Attempt, ...] = ()
    votes: tuple[Vote, ...] = ()
    kept: Mapping[str, Kept] = field(default_factory=dict)

    @property
    def names(self) -> tuple[str, ...]:
        return self.labels[self.learner].names if self.learner else ()

    @property
    def name(self) -> str:
        return self.names[-1] if self.names else ""

    @property
    def has_work(self) -> bool:
        return bool(self.attempts or self.votes or self.kept)

    def entries(self) -> list[Entry]:
        return [*self.labels.values(), *self.attempts, *self.votes, *self.kept.values()]

    @cached_property
    def _by_exercise(self) -> dict[str, list[Attempt]]:
        found: dict[str, list[Attempt]] = {}
        for attempt in self.attempts:
            found.setdefault(attempt.exercise, []).append(attempt)
        return found

    def about(self, identity: Identity) -> list[Attempt]:
        """The tries at an exercise and at its fresh questions, first to last."""
        return [a for a in self._by_exercise.get(identity.id, ()) if a.is_about(identity)]

    def tries(self, identity: Identity) -> list[Attempt]:
        """Those at the exercise itself, first to last, without its fresh questions."""
        return [attempt for attempt in self.about(identity) if not attempt.practice]

    def is_solved(self, identity: Identity) -> bool:
        """A right answer to its fresh question counts."""
        return any(attempt.right for attempt in self.about(identity))

    def false_rules_held(self) -> Counter[str]:
        """How often each false rule has been shown since it was last put right."""
        held: Counter[str] = Counter()
        for attempt in self.attempts:
            for id in attempt.false_rules:
                held[id] += 1
            for id in attempt.refutes if attempt.refutes and attempt.unaided else ():
                held.pop(id, None)
        return held

    def quizzes(self, game: str = "", length: int = 0) -> list[QuizMark]:
        """The finished sittings, first to last: all, or those of one game and length."""
        sittings: dict[str, list[Attempt]] = {}
        for attempt in self.attempts:
            if attempt.quiz and game in ("", attempt.game):
                sittings.setdefault(attempt.quiz, []).append(attempt)
        return [
            QuizMark(answers[0].game, tuple(answers))
            for answers in sittings.values()
            if length in (0, len(answers))
        ]


class Ledger:
    """The entries that count, from any number of files, and the learners that they come to."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.last_order = 0
        self.labels: dict[str, Label] = {}
        """One for each id that has an entry."""
        self._lists: dict[tuple[str, str], dict[str, Any]] = {}
        self._records: dict[str, LearnerRecord] = {}
        self.add(entries)

    def add(self, entries: Iterable[Entry]) -> list[Entry]:
        """Returns those that are news."""
        news = []
        for entry in entries:
            known = self._lists.setdefault((entry.by, entry.LIST), {})
            if entry.id not in known or known[entry.id].rank < entry.rank:
                known[entry.id] = entry
                news.append(entry)
                self._note(entry)
        return news

    def _note(self, entry: Entry) -> None:
        self.last_order = max(self.last_order, entry.order)
        if isinstance(entry, Label) or (entry.by and entry.by not in self.labels):
            self.labels[entry.by] = entry if isinstance(entry, Label) else Label(by=entry.by)
            self._records.clear()
            return
        old = self._records.pop(self.owner(entry.by), None) if self._records else None
        # A state is kept at each click, which must not cost a sort of every try.
        if old and isinstance(entry, Kept) and entry.order == self.last_order:
            self._records[old.learner] = replace(old, kept={**old.kept, entry.id: entry})

    def _chain(self, id: str) -> list[str]:
        """`id`, then the id that it is part of, and so on."""
        chain = [id]
        while (label := self.labels.get(chain[-1])) and label.part_of in self.labels:
            if label.part_of in chain:  # each was said to be the other, on two computers
                return [*chain, min(chain[chain.index(label.part_of) :])]
            chain.append(label.part_of)
        return chain

    def owner(self, id: str) -> str:
        """The learner whose work is filed under `id`."""
        return self._chain(id)[-1]

    def parts_of(self, id: str) -> list[str]:
        """`id`, and each id that is part of it."""
        return [other for other in self.labels if id in self._chain(other)]

    def learners(self) -> list[LearnerRecord]:
        return [self.record(id) for id in self.labels if self.owner(id) == id]

    def record(self, id: str) -> LearnerRecord:
        """That of the owner of `id`."""
        learner = self.owner(id)
        if learner not in self.labels:
            return LearnerRecord()
        if learner not in self._records:
            labels = {id: self.labels[id] for id in self.parts_of(learner)}
            self._records[learner] = LearnerRecord(
                learner,
                labels,
                once_each(self.under(labels, Attempt)),
                tuple({vote.id: vote for vote in self.under(labels, Vote)}.values()),
                {kept.id: kept for kept in self.under(labels, Kept)},
            )
        return self._records[learner]

    def under(self, ids: Iterable[str], kind: type[E]) -> list[E]:
        """The entries of one kind that are filed under these ids, in order."""
        lists = (self._lists.get((id, kind.LIST), {}) for id in ids)
        return sorted(
            (entry for found in lists for entry in found.values()), key=attrgetter("order")
        )


def once_each(attempts: Iterable[Attempt]) -> tuple[Attempt, ...]:
    firsts: dict[str, Attempt] = {}
    for attempt in attempts:
        firsts.setdefault(attempt.id, attempt)
    return tuple(firsts.values())
