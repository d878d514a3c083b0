"""Which of a class's tries were at one question, and what its column is called."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..core.text.words import fold
from .entries import Attempt

Version = str
"""Tries that agree in this were certainly at one question."""


def version_of(attempt: Attempt) -> Version:
    return _version(
        attempt.exercise, attempt.place, attempt.digest, attempt.old_digests, attempt.home
    )


@lru_cache(maxsize=10_000)
def _version(*parts: object) -> Version:
    """One string for a whole class, which is much quicker to look up than a tuple each."""
    return repr(parts)


@dataclass(frozen=True)
class Column:
    heading: str
    title: str
    versions: list[Version]
    """The first stands for them all."""


@dataclass(frozen=True, eq=False)
class Answer:
    """What is the same in the first tries of learners who answered alike."""

    column: Version
    text: str
    right: bool
    helped: bool
    false_rules: tuple[str, ...]


_shared_answer = lru_cache(maxsize=100_000)(Answer)  # objects are quicker to count than values


class Marks:
    """One learner's first tries. `same` gives the column of each version that shares one."""

    def __init__(self, firsts: Mapping[Version, Attempt], same: Mapping[Version, Version]) -> None:
        tries = {same.get(version, version): a for version, a in reversed(list(firsts.items()))}
        self.same = same
        self.scores = {column: int(attempt.unaided) for column, attempt in tries.items()}
        self.right = sum(self.scores.values())
        self.false_rules = {id for attempt in tries.values() for id in attempt.false_rules}
        self.answers = [
            _shared_answer(column, a.answer, a.right, a.right and a.helped, a.false_rules)
            for column, a in tries.items()
        ]


def columns_of(firsts: Sequence[Mapping[Version, Attempt]], taken: set[str]) -> list[Column]:
    """From each learner's first tries. No heading is one of those `taken`."""
    samples: dict[Version, Attempt] = {}
    for own in firsts:
        samples.update(own)
    versions = Counter(attempt.exercise for attempt in samples.values())
    for version, attempt in samples.items():
        if versions[attempt.exercise] > 1:  # then it matters which came first
            samples[version] = min((own[version] for own in firsts if version in own), key=_time)
    by_id: dict[str, list[Attempt]] = {}
    for attempt in sorted(samples.values(), key=_time):
        by_id.setdefault(attempt.exercise, []).append(attempt)
    columns = []
    # Those that need no longer heading have first choice.
    for questions in sorted((_questions(by_id[id]) for id in sorted(by_id)), key=len):
        for tries in reversed(questions):
            latest = max(reversed(tries), key=lambda attempt: attempt.place is not None)
            heading = _free(_heading(tries, questions), taken)
            title = latest.title or heading
            if latest.title and heading != latest.exercise:
                title += f" ({heading})"
            columns.append(Column(heading, title, [version_of(attempt) for attempt in tries]))
    return sorted(columns, key=lambda column: column.heading)


def _time(attempt: Attempt) -> str:
    return attempt.time


def _questions(tries: list[Attempt]) -> list[list[Attempt]]:
    """Tries with one id, as the questions that they were at, oldest first."""
    groups: list[list[Attempt]] = []
    for attempt in (attempt for attempt in tries if attempt.digest):
        same = [group for group in groups if any(_is_same(attempt, other) for other in group)]
        groups = [group for group in groups if group not in same]
        groups.append([*(other for group in same for other in group), attempt])
    groups.sort(key=lambda group: min(map(_time, group)))
    for attempt in sorted((a for a in tries if not a.digest), key=lambda a: a.place is None):
        near = [g for g in groups if attempt.place in (None, *_places(g)) or "" in _places(g)]
        if len({place for group in near for place in _places(group)} - {None, ""}) > 1:
            near = [g for g in near if any(fold(a.title) == fold(attempt.title) for a in g)]
        if near:
            near[0].append(attempt)
        else:
            groups.append([attempt])
    return groups


def _is_same(one: Attempt, other: Attempt) -> bool:
    if one.place == other.place and (one.place or "").startswith("#"):
        return True
    in_one_place = one.place == other.place or "" in (one.place, other.place)
    digests = one.digest in (other.digest, *other.old_digests) or other.digest in one.old_digests
    return in_one_place and digests


def _places(tries: Iterable[Attempt]) -> set[str | None]:
    return {attempt.place for attempt in tries}


def _heading(tries: list[Attempt], questions: list[list[Attempt]]) -> str:
    """The exercise's id, with as much more as tells it from the others with that id."""
    first = tries[0]
    if first.place and first.place.startswith("#"):
        return first.exercise + (first.place if len(questions) > 1 else "")
    in_place = [q for q in questions if _places(q) & _places(tries) - {None} or q is tries]
    homes = {attempt.home for attempt in tries}
    versions = [q for q in in_place if any(attempt.home in homes for attempt in q)]
    folder = ""
    if len(versions) < len(in_place):
        folder = f"{first.home}/{first.place}".removesuffix("/.")
    elif len(in_place) < len(questions):
        folder = first.place or ""
    earlier = "" if versions[-1] is tries else " (earlier version)"
    return f"{folder}/{first.exercise}{earlier}".removeprefix("/")


def _free(wish: str, taken: set[str]) -> str:
    heading, number = wish, 1
    while heading in taken:
        number += 1
        heading = f"{wish} ({number})"
    taken.add(heading)
    return heading
