"""From a class's progress files to its learners: one for each id, and for each name of an id."""

from __future__ import annotations

import heapq
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from pathlib import PurePosixPath

from ..core.text.words import count, fold, listing
from .columns import Marks, Version, version_of
from .current_learner import is_same_name
from .entries import Attempt
from .file_format import ProgressFile, entries_in, files_of
from .folder import FOLDER
from .identity import digest_of
from .migration import BY_NAME, OldFile
from .records import LearnerRecord, Ledger, QuizMark, once_each

Files = Mapping[str, ProgressFile | OldFile]
_OLD_PART = re.compile(r"[0-9a-f]{16}\.json")
_LEAST_TIME = 2**40  # a lower order is only a count


@dataclass(frozen=True)
class Learner:
    """One row of the results."""

    record: LearnerRecord
    sources: tuple[str, ...]
    """The downloads and the progress folders that it comes from."""
    files: tuple[str, ...]
    is_joined: bool = False
    _marks: list[Marks] = field(default_factory=list, init=False, compare=False)

    @property
    def name(self) -> str:
        return self.record.name or "(no name)"

    @cached_property
    def try_ids(self) -> frozenset[str]:
        return frozenset(attempt.id for attempt in self.record.attempts)

    @cached_property
    def roots(self) -> set[str]:
        """Its ids, and the first try under each. A copy has one of these in common with it."""
        firsts = {attempt.by: attempt.id for attempt in reversed(self.record.attempts)}
        return {*self.record.labels, *firsts.values()}

    @cached_property
    def firsts(self) -> dict[Version, Attempt]:
        """The first try at each version of each exercise, first to last."""
        found: dict[Version, Attempt] = {}
        for attempt in self.record.attempts:
            if attempt.exercise and not attempt.practice:
                found.setdefault(version_of(attempt), attempt)
        return found

    def marks(self, same: Mapping[Version, Version]) -> Marks:
        """Kept, so that one more hand-in costs little in a large class."""
        if not self._marks or self._marks[0].same != same:
            self._marks[:] = [Marks(self.firsts, same)]
        return self._marks[0]

    @cached_property
    def quizzes(self) -> dict[tuple[str, int], QuizMark]:
        """The first sitting of each quiz, by its game and length."""
        return {(m.game, len(m.answers)): m for m in reversed(self.record.quizzes())}

    @property
    def assumed(self) -> set[str]:
        """The ids of work that nobody has confirmed to be theirs."""
        return {id for id, label in self.record.labels.items() if label.assumed}

    @cached_property
    def keys(self) -> list[str]:
        """A teacher's join is remembered by these, which outlast a corrected name."""
        names = [fold(name) for name in self.record.names]
        named = [digest_of([self.record.learner, names[:n]]) for n in range(len(names), 0, -1)]
        # The last is for a row that others have grown from, and so share all its other keys.
        exact = digest_of([self.record.learner, names, sorted(self.record.labels)])
        return [*named, *self.record.labels, exact]


def bundles(files: Files) -> dict[str, dict[str, ProgressFile | OldFile]]:
    """Each download by itself, and the files of each progress folder together."""
    found: dict[str, dict[str, ProgressFile | OldFile]] = {}
    for name, file in files.items():
        path = PurePosixPath(name)
        if isinstance(file, OldFile):
            is_part = _OLD_PART.fullmatch(path.name) and (
                file.learner or path.parent.name == FOLDER
            )
        else:
            is_part = not file.learner
        found.setdefault(f"{path.parent}/" if is_part else name, {})[name] = file
    return found


def learners_of(source: str, files: Files) -> list[Learner]:
    """Those in one of the `bundles`."""
    records = Ledger(entries_in(files.values())).learners()
    names = files_of(files, [record.labels for record in records])
    return [
        Learner(record, (source,), tuple(own))
        for record, own in zip(records, names, strict=True)
        if record.name or record.attempts or record.votes or source in files
    ]


def one_row_each(
    hand_ins: Sequence[Learner], joins: Iterable[Collection[str]]
) -> tuple[list[Learner], list[str]]:
    """The class in order of name, and what a teacher should know of how it was told apart."""
    notes: list[str] = []
    rows = _with_format_1(_by_id(hand_ins, notes))
    for keys in joins:
        same = list({id(row): row for key in keys if (row := row_at(rows, key))}.values())
        if len(same) > 1:
            rows = [row for row in rows if not any(row is other for other in same)]
            rows.append(replace(_merged(same), is_joined=True))
    rows = _with_own_tries(rows, notes)
    rows.sort(key=lambda row: (fold(row.name), row.sources, row.record.learner))
    for name, amount in Counter(fold(row.record.name) for row in rows).items():
        if name and amount > 1:
            called = next(row.name for row in rows if fold(row.name) == name)
            notes.append(
                f"{amount} rows are called {called}. If they are one learner's, join them."
            )
    return rows, notes


def row_at(rows: Iterable[Learner], key: str) -> Learner | None:
    found = [row for row in rows if key in row.keys]
    return found[0] if len(found) == 1 else None


def _by_id(hand_ins: Sequence[Learner], notes: list[str]) -> list[Learner]:
    """A hand-in belongs to the one row, if there is just one, that has grown from it."""
    parts = {id for h in hand_ins for id in h.record.labels if id != h.record.learner}

    def latest_first(hand_in: Learner) -> tuple[int, ...]:
        record = hand_in.record
        return (
            record.learner in parts,
            -len(record.names),
            -len(record.labels),
            -len(hand_in.try_ids),
        )

    groups: list[list[Learner]] = []
    holding: dict[str, list[list[Learner]]] = {}
    for hand_in in sorted(hand_ins, key=latest_first):
        near = holding.get(hand_in.record.learner, [])
        heirs = [group for group in near if _has_grown(hand_in, group[0])]
        if len(heirs) > 1:
            heirs = [group for group in heirs if _age(group[0]) == _age(hand_in)]
        if len(heirs) == 1:
            heirs[0].append(hand_in)
            if fold(hand_in.record.name) not in ("", fold(heirs[0][0].name)):
                notes.append(
                    f"{hand_in.name} has since corrected their name to {heirs[0][0].name}."
                )
        else:
            groups.append([hand_in])
            for id in hand_in.record.labels:
                holding.setdefault(id, []).append(groups[-1])
    return [_merged(group) for group in groups]


def _has_grown(old: Learner, new: Learner) -> bool:
    """Whether `new` is the learner of `old`: then, later, or on another computer."""
    label = new.record.labels.get(old.record.learner)
    if label is None or not is_same_name(old.record.names, label.names):
        return False
    # Whoever went on working under the old name has not had it corrected.
    has_stopped = old.try_ids <= new.try_ids
    is_same = old.record.learner == new.record.learner and len(old.record.names) == len(label.names)
    return has_stopped or (is_same and old.assumed <= new.record.labels.keys())


def _age(row: Learner) -> tuple[int, int]:
    return len(row.record.names), len(row.assumed)


def _with_format_1(rows: list[Learner]) -> list[Learner]:
    """Format 1 has no ids, so its work goes to the row with its name, if there is just one."""
    named: dict[str, list[Learner]] = {}
    for row in rows:
        named.setdefault(fold(row.record.name), []).append(row)
    found = []
    for name, same in named.items():
        same.sort(key=_is_format_1)
        is_one = name and all(map(_is_format_1, same[1:]))
        found += [_merged(same)] if is_one else same
    return found


def _is_format_1(row: Learner) -> bool:
    return row.record.learner.startswith(BY_NAME)


def _merged(same: Sequence[Learner]) -> Learner:
    """It has the name of the first. The order of tries within each stands."""
    if len(same) == 1:
        return same[0]
    records = [row.record for row in same]
    record = LearnerRecord(
        records[0].learner,
        {id: label for record in reversed(records) for id, label in record.labels.items()},
        once_each(heapq.merge(*(record.attempts for record in records), key=_moment)),
        tuple(vote for record in records for vote in record.votes),
    )
    sources = sorted({source for row in same for source in row.sources})
    return Learner(record, tuple(sources), tuple(name for row in same for name in row.files))


def _moment(attempt: Attempt) -> float:
    if attempt.order > _LEAST_TIME:
        return attempt.order
    return datetime.fromisoformat(attempt.time).timestamp() * 1e6


def _with_own_tries(rows: list[Learner], notes: list[str]) -> list[Learner]:
    """A try that came with a copy of somebody else's progress is not the copier's."""
    seen, shared = set[str](), set[str]()
    roots = Counter(root for row in rows for root in row.roots)
    for row in (row for row in rows if any(roots[root] > 1 for root in row.roots)):
        shared |= seen & row.try_ids
        seen |= row.try_ids
    holders: dict[str, tuple[int, ...]] = {}
    for index, row in enumerate(rows):
        for id in sorted(shared & row.try_ids):
            holders[id] = (*holders.get(id, ()), index)
    makers = {}
    for group, amount in Counter(holders.values()).items():
        makers[group] = [
            i for i in group if _came_first(rows[i], [rows[j] for j in group if j != i])
        ]
        names = listing(sorted(rows[index].name for index in group))
        whose = listing(sorted(rows[index].name for index in makers[group])) or "nobody"
        tries = count(amount, "answer")
        notes.append(f"{names} share {tries}, counted for {whose}. Each has a row of their own.")
    for index, row in enumerate(rows):
        if foreign := {id for id in shared & row.try_ids if index not in makers[holders[id]]}:
            own = tuple(attempt for attempt in row.record.attempts if attempt.id not in foreign)
            rows[index] = replace(row, record=replace(row.record, attempts=own))
    return rows


def _came_first(row: Learner, others: Iterable[Learner]) -> bool:
    """Whether all the others began as copies of it. Format 1 does not say, so there it counts."""
    return _is_format_1(row) or all(
        (label := other.record.labels.get(row.record.learner))
        and is_same_name(row.record.names, label.names)
        and _age(row) < _age(other)
        for other in others
    )
