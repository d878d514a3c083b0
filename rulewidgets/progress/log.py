"""Recording and recalling the work of whoever is learning."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from ..core.cards import Json
from ..core.fields import as_name
from ..core.text.words import fold
from ..core.watchers import Watchers
from . import SWITCH_OFF
from .current_learner import CurrentLearner
from .entries import Attempt, Entry, Kept, Label, Option, Vote, new_id
from .file_format import stamp
from .folder import FOLDER, ProgressFolder
from .identity import Identity
from .records import LearnerRecord


class ProgressLog:
    """The work of whoever is at the keyboard, for all the widgets of one kernel."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = self._open(folder)
        self.current = CurrentLearner(self.folder)
        self.home = folder.parent if folder else Path.cwd()
        """Where the notebooks are."""
        self.shown: dict[str, Identity] = {}
        """The exercises that this kernel has made, which are those of its notebook."""
        self.shown_quizzes: list[tuple[str, int]] = []
        """The game and the length of each of its quizzes."""
        self.has_page = False
        """A live page has spoken to this kernel. Until then, no screen may name a learner."""
        self._watchers, self._switch_watchers, self._all_watchers = (Watchers() for _ in range(3))
        self._has_just_tried = False
        self._left = ""
        """The id of the learner on show here, if another notebook has switched since `refresh`."""
        self._looked_up: set[str] = set()
        self._told, self._told_choice = self.read(), self.folder.choice

    def _open(self, folder: Path | None) -> ProgressFolder:
        return ProgressFolder(folder)

    @property
    def is_saving(self) -> bool:
        return self.folder.is_saving

    @property
    def learner(self) -> str:
        """Empty before the first answer, and another once a name is given."""
        return self.read().learner

    def read(self) -> LearnerRecord:
        """The record of whoever is learning."""
        with self.folder.lock:
            return self.folder.ledger.record(self._left or self.current.id)

    def others(self) -> list[LearnerRecord]:
        """Everyone else who has learnt in this folder."""
        with self.folder.lock:
            rest = [r for r in self.folder.ledger.learners() if r.learner != self.learner]
        return sorted((r for r in rest if r.name or r.has_work), key=lambda r: fold(r.name))

    # Watching. A method is called for as long as its object lives.

    def watch(self, method: Callable[[], None]) -> None:
        """Call it after any change but a move within an exercise."""
        self._watchers.add(method)

    def watch_all(self, method: Callable[[], None]) -> None:
        """Call it after every change."""
        self._all_watchers.add(method)

    def on_switch(self, method: Callable[[], None]) -> None:
        """Call it when what was kept is no longer what is on show: after a switch or a load."""
        self._switch_watchers.add(method)

    def refresh(self) -> bool:
        """Catch up with other notebooks. True if one of them has switched learner."""
        with self.folder.lock:
            changed, self._left = self.folder.look() or bool(self._left), ""
            switched = changed and self._has_switched()
        if changed:
            self._tell(switched=switched)
        return switched

    def meet_page(self) -> None:
        if not self.has_page:
            self.has_page = True
            self._watchers.notify()

    def _has_switched(self) -> bool:
        before, after = self._told, self.read()
        if not before.labels.keys() <= after.labels.keys():
            return True
        if self.folder.choice == self._told_choice:
            return False
        # A first answer or a name gives the same person a new id, and changes nothing on show.
        has_past = not before.learner and bool(after.name and after.attempts)
        return has_past or any(before.kept.get(k) != after.kept.get(k) for k in self._looked_up)

    def _tell(self, *, switched: bool = False, quietly: bool = False) -> None:
        is_new_choice = self._told_choice != self.folder.choice
        self._told, self._told_choice = self.read(), self.folder.choice
        self._all_watchers.notify()
        if switched:
            self._switch_watchers.notify()
        if switched or is_new_choice or not quietly:
            self._watchers.notify()

    # Work

    def show(self, identity: Identity) -> None:
        if self.shown.get(identity.key) != identity:
            self.shown[identity.key] = identity
            self._watchers.notify()

    def show_quiz(self, game: str, length: int) -> None:
        if (game, length) not in self.shown_quizzes:
            self.shown_quizzes.append((game, length))
            self._watchers.notify()

    def record(self, identity: Identity | None, right: bool, **details: Any) -> None:
        """Add a try. The details are fields of `Attempt`. With no identity, it is practice."""
        self.record_all(identity, [{"right": right, **details}])

    def confirm(self, identity: Identity | None, false_rules: Sequence[str]) -> None:
        """The learner says which false rules led to their latest try, if it was wrong."""
        with self.folder.lock:
            record = self.read()
            tries = record.about(identity) if identity else record.attempts
            if (
                tries
                and not (tries[-1].right or tries[-1].quiz)
                and (identity or not tries[-1].exercise)
            ):
                held = tuple(dict.fromkeys([*tries[-1].false_rules, *false_rules]))
                self.folder.add([replace(tries[-1], false_rules=held, confirmed=True)])
        self._tell()

    def record_all(
        self, identity: Identity | None, tries: Iterable[Json], keep: tuple[str, Json] | None = None
    ) -> None:
        """Add several tries, and perhaps `keep` a state, in one write."""
        always: Json = {} if identity else {"practice": True}
        attempts = [Attempt(**_about(identity) | _frozen(details) | always) for details in tries]
        self._add([*attempts, *([_kept(*keep)] if keep else [])])
        self._has_just_tried = True

    def record_vote(
        self,
        identity: Identity,
        options: Sequence[Option],
        rounds: Sequence[Sequence[int]],
        id: str = "",
        question: str = "",
        group: str = "",
    ) -> None:
        """Keep a class's vote, which is nobody's try. It replaces an earlier one with its id."""
        about = _about(identity)
        about["id"] = id or about["id"]
        about["time"] = next((v.time for v in self.read().votes if v.id == id), about["time"])
        hands = tuple(map(tuple, rounds))
        vote = Vote(**about, options=tuple(options), rounds=hands, question=question, group=group)
        self._add([vote])

    def keep(self, about: Identity | str, state: Json) -> None:
        """Remember how the learner left an exercise, or anything else that has a name."""
        if state != (self.kept(about) or {}):
            # A state changes with each click, and matters to watchers only as part of a try.
            quietly, self._has_just_tried = not self._has_just_tried, False
            self._add([_kept(about, state)], quietly=quietly)

    def kept(self, about: Identity | str) -> Json | None:
        """It may come from an uploaded file, so trust none of it."""
        wanted, every = _kept(about, {}), self.read().kept
        self._looked_up.add(wanted.id)
        keys, digests = [wanted.id], [wanted.digest]
        if isinstance(about, Identity):
            digests += about.old_digests
            if not about.place and wanted.id not in every:  # it may have been moved
                keys = [key for key in every if key.endswith(wanted.id)]
        found = (every[key] for key in keys if key in every)
        return next((kept.state for kept in found if kept.digest in digests), None)

    def _add(self, entries: Sequence[Entry], *, quietly: bool = False) -> None:
        with self.folder.lock:
            by, switched = self._begin_adding()
            order = self.folder.next_order()
            self.folder.add([replace(e, by=by, order=order + n) for n, e in enumerate(entries)])
        self._tell(switched=switched, quietly=quietly)

    def _begin_adding(self) -> tuple[str, bool]:
        """The id to file new work under, and whether what is on show is out of date."""
        on_show, self._left = self._left or self.current.id, ""
        self.folder.look()
        if on_show in self.folder.ledger.labels and on_show not in self.read().labels:
            self._left = on_show  # it was done on their screen, so it is theirs
            return on_show, False
        return self.current.id_for_new_work(), self._has_switched()

    # Learners. `CurrentLearner` says what each of these does.

    def change(self, action: Callable[[], None], *, restoring: bool = False) -> None:
        """Make a change to who is learning, and tell every widget."""
        with self.folder.lock:
            self.folder.look()
            self._left = ""
            action()
            switched = restoring or self._has_switched()
        self._tell(switched=switched)

    def rename(self, name: str) -> None:
        self.change(lambda: self.current.rename(name))

    def start_new(self, name: str) -> None:
        self.change(lambda: self.current.start_new(name), restoring=True)

    def switch(self, learner: str) -> None:
        self.change(lambda: self.current.switch(learner), restoring=True)

    def load(self, record: LearnerRecord) -> None:
        self.change(lambda: self.current.load(record), restoring=True)

    def forget(self) -> None:
        self.change(self.current.forget, restoring=True)


_shared: WeakValueDictionary[Path | None, ProgressFolder] = WeakValueDictionary()


class PinnedLog(ProgressLog):
    """The work of one given learner, such as a pupil on a phone. It follows no switch."""

    def __init__(self, folder: Path, learner: str, name: str) -> None:
        self._id, self._name = as_name(learner, "learner"), as_name(name, "")
        super().__init__(folder.absolute())
        self.rename(name)

    def _open(self, folder: Path | None) -> ProgressFolder:
        return _shared.get(folder) or _shared.setdefault(folder, ProgressFolder(folder))

    def read(self) -> LearnerRecord:
        with self.folder.lock:
            return self.folder.ledger.record(self._id)

    def refresh(self) -> bool:
        return False

    def rename(self, name: str) -> None:
        with self.folder.lock:
            self._name = as_name(name, "")
            self._begin_adding()
        self._tell()

    def forget(self) -> None:
        with self.folder.lock:
            self.folder.look()
            self.folder.delete([self._id])
        self._tell(switched=True)

    def _begin_adding(self) -> tuple[str, bool]:
        if self.folder.has_lost_file_of(self._id):  # the teacher has deleted it
            self.folder.look()
        label = self.folder.ledger.labels.get(self._id, Label(by=self._id))
        if label.names[-1:] != (self._name,):
            names = (*label.names, self._name)
            self.folder.add([replace(label, names=names, order=self.folder.next_order())])
        return self._id, False


def _about(identity: Identity | None) -> Json:
    about = identity or Identity("")
    return {
        "by": "",
        "id": new_id(),
        "time": stamp(),
        "exercise": about.id,
        "place": about.place if identity else None,
        "title": about.title,
        "digest": about.digest,
        "old_digests": about.old_digests,
        "home": about.home,
    }


def _frozen(details: Json) -> Json:
    return {key: tuple(v) if isinstance(v, list) else v for key, v in details.items()}


def _kept(about: Identity | str, state: Json) -> Kept:
    if isinstance(about, str):
        return Kept(by="", id=about, state=state)
    return Kept(by="", id=about.key, digest=about.digest + about.deal, state=state)


_logs: dict[Path | None, ProgressLog] = {}


def _folder_here() -> Path | None:
    return None if os.environ.get(SWITCH_OFF) == "off" else Path.cwd() / FOLDER


def log_here() -> ProgressLog:
    """The log of the folder that this notebook is in."""
    folder = _folder_here()
    if folder not in _logs:
        _logs[folder] = ProgressLog(folder)
    _logs[folder].refresh()
    return _logs[folder]


def log_in_use() -> ProgressLog | None:
    """The same, unless no widget of this notebook has needed it."""
    return _logs.get(_folder_here())


def has_progress(course: Path) -> bool:
    """Whether anybody has begun the course in this folder."""
    record = ProgressLog(course.resolve() / FOLDER).read()
    return bool(record.name or record.has_work)
