"""Who is learning in this folder, and what they have done."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from ..core.cards import Json
from ..core.errors import SetupError
from ..core.fields import as_name
from ..core.text.words import fold
from ..core.watchers import Watchers
from . import SWITCH_OFF
from .file_format import stamp
from .folder import FOLDER, ProgressFolder, new_id
from .identity import Identity
from .records import Attempt, Kept, LearnerRecord, Option, Vote


class ProgressLog:
    """Records and recalls the work of whoever is learning, for all the widgets of one kernel."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = ProgressFolder(folder)
        self.home = folder.parent if folder else Path.cwd()
        """Where the notebooks are."""
        self.quizzes_shown: list[str] = []
        self.shown: dict[str, Identity] = {}
        """The exercises that this kernel has made, which are those of its notebook."""
        self._lock = threading.RLock()
        self._watchers, self._switch_watchers = Watchers(), Watchers()
        self._newcomer = LearnerRecord(new_id())
        self._has_just_tried = False
        self._looked_up: set[str] = set()
        self._told = self.read()

    @property
    def is_saving(self) -> bool:
        return self.folder.is_saving

    @property
    def learner(self) -> str:
        return self.read().learner

    def read(self) -> LearnerRecord:
        """The record of whoever is learning."""
        with self._lock:
            learners, chosen = self.folder.learners, self.folder.chosen
        if chosen is None and learners:
            return max(learners.values(), key=lambda record: record.last_order)
        return learners.get(chosen, LearnerRecord(chosen)) if chosen else self._newcomer

    def others(self) -> list[LearnerRecord]:
        """Everyone else who has learnt in this folder."""
        current = self.learner
        rest = (record for id, record in self.folder.learners.items() if id != current)
        return sorted((r for r in rest if r.name or r.attempts), key=lambda r: fold(r.name))

    # Watching

    def watch(self, method: Callable[[], None]) -> None:
        """Call it after any change, for as long as its object lives."""
        self._watchers.add(method)

    def on_switch(self, method: Callable[[], None]) -> None:
        """Call it when what was kept is no longer what is on show: after a switch or a load."""
        self._switch_watchers.add(method)

    def refresh(self) -> bool:
        """Catch up with other notebooks. True if one of them has switched learner."""
        with self._lock:
            changed = self.folder.look()
        return changed and self._tell()

    def _tell(self, *, restored: bool = False) -> bool:
        before, self._told = self._told, self.read()
        switched = restored or self._told.learner != before.learner
        if before is self._newcomer and not restored:
            # A first try in another notebook only gives the learner an id.
            switched = switched and not self._told.kept.keys().isdisjoint(self._looked_up)
        if switched:
            self._switch_watchers.notify()
        self._watchers.notify()
        return switched

    # Work

    def show(self, identity: Identity) -> None:
        if self.shown.get(identity.key) != identity:
            self.shown[identity.key] = identity
            self._watchers.notify()

    def show_quiz(self, game: str) -> None:
        if game not in self.quizzes_shown:
            self.quizzes_shown.append(game)
            self._watchers.notify()

    def record(self, identity: Identity | None, right: bool, **details: Any) -> None:
        """Add a try. The details are fields of `Attempt`. With no identity, it is practice."""
        self.record_all(identity, [{"right": right, **details}])

    def record_all(self, identity: Identity | None, tries: Iterable[Json]) -> None:
        """Add several tries in one write, so that all or none are kept."""
        always: Json = {} if identity else {"practice": True}
        with self._adding() as (part, order):
            attempts = tuple(
                Attempt(**_entry(identity, new_id(), order + index), **_frozen(details) | always)
                for index, details in enumerate(tries)
            )
            self.folder.add(replace(part, attempts=attempts))
            self._has_just_tried = True

    def record_vote(
        self,
        identity: Identity,
        options: Sequence[Option],
        rounds: Sequence[Sequence[int]],
        id: str = "",
    ) -> None:
        """Keep a class's vote, which is nobody's try. It replaces an earlier one with its id."""
        with self._adding() as (part, order):
            entry = _entry(identity, id or new_id(), order)
            vote = Vote(**entry, options=tuple(options), rounds=tuple(map(tuple, rounds)))
            self.folder.add(replace(part, votes=(vote,)))

    def keep(self, about: Identity | str, state: Json) -> None:
        """Remember how the learner left an exercise, or anything else that has a name."""
        if state != (self.kept(about) or {}):
            key, digest = _key(about)
            # A state changes with each click, and matters to watchers only as part of a try.
            with self._adding(quietly=not self._has_just_tried) as (part, order):
                self.folder.add(replace(part, kept={key: Kept(order, digest, state)}))
            self._has_just_tried = False

    def kept(self, about: Identity | str) -> Json | None:
        """It may come from an uploaded file, so trust none of it."""
        key, digest = _key(about)
        self._looked_up.add(key)
        kept = self.read().kept.get(key)
        return kept.state if kept and kept.digest == digest else None

    @contextmanager
    def _adding(self, *, quietly: bool = False) -> Iterator[tuple[LearnerRecord, int]]:
        """An empty part of the current learner's record, and the order of their next entry."""
        with self._lock:
            if not quietly:
                self.folder.look()
            if not self.folder.chosen:
                self.folder.choose_first(self.learner)
            yield _part_of(self.read()), self._next_order()
        if not quietly or self.learner != self._told.learner:
            self._tell()

    def _next_order(self) -> int:
        return 1 + max((r.last_order for r in self.folder.learners.values()), default=0)

    # Learners

    def rename(self, name: str) -> None:
        """Give or correct the current learner's name. Their work stays theirs."""
        name = as_name(name, "")
        if namesake := self._called(name):
            cause = f"{namesake.name} already learns here. Switch to them, or choose another name."
            raise SetupError("", cause)
        with self._adding() as (part, _):
            if name != part.name:
                self.folder.add(replace(part, names=(*part.names, name), named=stamp()))

    def introduce(self, name: str) -> None:
        """Answer "who is learning?". What was done before the answer is that learner's."""
        if namesake := self._called(as_name(name, "")):
            self.switch(namesake.learner, with_work=True)
        else:
            self.rename(name)

    def start_new(self, name: str) -> None:
        """Switch to a learner who has done nothing yet, unless one has this name already."""
        name = as_name(name, "")
        if namesake := self._called(name):
            self.switch(namesake.learner)
        elif fold(name) != fold(self.read().name):
            learner = new_id()
            with self._lock:
                self.folder.add(LearnerRecord(learner, (name,), stamp()))
            self.switch(learner)

    def switch(self, learner: str, *, with_work: bool = False) -> None:
        """`with_work`: the current learner, if they have no name, is the same person."""
        with self._lock:
            before = self.read()
            if with_work and not before.name and before.learner in self.folder.learners:
                self._absorb(before, self.folder.learners[learner])
            self.folder.choose(learner)
        self._tell(restored=True)

    def load(self, record: LearnerRecord) -> None:
        """Carry on from a downloaded file, as the learner whose it is."""
        with self._lock:
            before, known = self.read(), self.folder.learners.values()
            self.folder.choose(before.learner)
            here = next((r for r in known if r.name and fold(r.name) == fold(record.name)), None)
            here = here or next((r for r in known if _is_same_work(r, record)), None)
            if here and _is_same_work(here, record):
                learner, here = here.learner, None
            else:
                taken = {id for r in known for id in (r.learner, *r.absorbed)}
                learner = new_id() if record.learner in ("", *taken) else record.learner
            self.folder.add(replace(record, learner=learner, absorbed=()))
            if here:  # they gave their name again before they thought of their file
                self._absorb(here, self.folder.learners[learner])
        self.switch(learner, with_work=learner != before.learner)

    def _absorb(self, guest: LearnerRecord, host: LearnerRecord) -> None:
        """The guest's work comes after the host's, so the host's first tries stay first."""
        after, known = self._next_order(), {attempt.id for attempt in host.attempts}
        later = replace(
            _part_of(host),
            attempts=tuple(
                replace(a, order=after + a.order) for a in guest.attempts if a.id not in known
            ),
            votes=guest.votes,
            kept={key: replace(k, order=after + k.order) for key, k in guest.kept.items()},
            absorbed=(guest.learner,),
        )
        self.folder.add(later)

    def _called(self, name: str) -> LearnerRecord | None:
        return next((r for r in self.others() if fold(r.name) == fold(name)), None)


def _is_same_work(one: LearnerRecord, other: LearnerRecord) -> bool:
    """Whether one grew from the other, and not into somebody else's."""
    shared = {attempt.id for attempt in one.attempts} & {attempt.id for attempt in other.attempts}
    renamed = not (one.name and other.name) or one.name in other.names or other.name in one.names
    return bool(shared) and renamed


def _part_of(record: LearnerRecord) -> LearnerRecord:
    return LearnerRecord(record.learner, record.names, record.named)


def _entry(identity: Identity | None, id: str, order: int) -> Json:
    about = identity or Identity("")
    return {
        "id": id,
        "order": order,
        "time": stamp(),
        "exercise": about.id,
        "place": about.place if identity else None,
        "title": about.title,
        "digest": about.digest,
        "home": about.home,
    }


def _frozen(details: Json) -> Json:
    lists = ("false_rules", "rules", "refutes")
    return {key: tuple(value) if key in lists else value for key, value in details.items()}


def _key(about: Identity | str) -> tuple[str, str]:
    return (about, "") if isinstance(about, str) else (about.key, about.digest)


@cache
def _log_of(folder: Path | None) -> ProgressLog:
    return ProgressLog(folder)


def log_here() -> ProgressLog:
    """The log of the folder that this notebook is in."""
    log = _log_of(None if os.environ.get(SWITCH_OFF) == "off" else Path.cwd() / FOLDER)
    log.refresh()
    return log


def has_progress(course: Path) -> bool:
    """Whether anybody has begun the course in this folder."""
    record = ProgressLog(course.resolve() / FOLDER).read()
    return bool(record.name or record.attempts or record.kept)
