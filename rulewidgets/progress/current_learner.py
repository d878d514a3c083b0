"""Who is learning in a folder, and each thing that they can say about it.

No work is ever copied or moved from one learner to another. It stays under the id that it was done
under, and a label says whose that id is. So whatever was joined can be parted again.
"""

from __future__ import annotations

import os
from dataclasses import replace

from ..core.fields import as_name
from ..core.text.words import fold
from . import SERVER_START
from .entries import Choice, Entry, Label, new_id
from .folder import ProgressFolder
from .identity import digest_of
from .records import LearnerRecord, Ledger


class CurrentLearner:
    """Call it with the folder's lock held."""

    def __init__(self, folder: ProgressFolder) -> None:
        self.folder = folder
        self.start = os.environ.get(SERVER_START, "")

    @property
    def _choice(self) -> Choice:
        choice = self.folder.choice
        return choice if choice and choice.where == self.folder.where else Choice(by="")

    @property
    def id(self) -> str:
        """The id of whoever was last chosen here. Empty in a new folder, or a copy of one."""
        return self._choice.by if self._choice.by in self.folder.ledger.labels else ""

    def record(self) -> LearnerRecord:
        return self.folder.ledger.record(self.id)

    @property
    def _is_new_start(self) -> bool:
        """A kernel that no server of ours started cannot tell."""
        return self.start not in ("", self._choice.start)

    @property
    def is_assumed(self) -> bool:
        """The server has started anew, and nobody has said that the last learner is still here."""
        return bool(self.id) and (self._is_new_start or self._label(self.id).assumed)

    @property
    def other(self) -> Label | None:
        """The label of work that they have just taken as theirs, or have been offered."""
        return None if self.is_assumed else self.folder.ledger.labels.get(self._choice.other)

    def id_for_new_work(self) -> str:
        """Work that is done before we know whose it is gets an id of its own."""
        if not self.id or self._is_new_start:
            learner = self.record().learner
            label = Label(by=new_id(), part_of=learner, assumed=bool(learner))
            last = self.folder.choice and self.folder.choice.order
            occasion = [self.folder.where, self.start, last]
            self.folder.add_once(occasion, self._choosing(label.by, label))
        return self.id

    def carry_on(self) -> None:
        """Yes, it is still the last learner."""
        guest = self._guest()
        labels = [replace(guest, assumed=False)] if guest else []
        self._choose(self.record().learner, *labels, other=guest.by if guest else "")

    def disown(self) -> None:
        """No, it is somebody else, and what was done since the server started is theirs."""
        guest = self._guest()
        self._choose(guest.by, Label(by=guest.by)) if guest else self._choose("")

    def rename(self, name: str) -> None:
        """Correct the learner's name. One who had none gets a new id, and takes the work so far."""
        name, record = as_name(name, ""), self.record()
        if not record.name:
            named = Label(by=new_id(), names=(name,))
            taken = [Label(by=record.learner, part_of=named.by)] if record.learner else []
            self._choose(named.by, named, *taken, other=record.learner)
        elif name != record.name:
            label = replace(self._label(record.learner), names=(*record.names, name))
            self.folder.add([replace(label, order=self.folder.next_order())])

    def start_new(self, name: str) -> None:
        """Begin as somebody who has done nothing yet, whoever else has this name."""
        label = Label(by=new_id(), names=(as_name(name, ""),))
        self._choose(label.by, label)

    def switch(self, learner: str) -> None:
        """Work with no name or the same name may be theirs too, so it is offered to them."""
        before, after = self.record(), self.folder.ledger.record(learner)
        may_be_theirs = before.has_work and fold(before.name) in ("", fold(after.name))
        is_offered = may_be_theirs and before.learner != after.learner
        self._choose(after.learner, other=before.learner if is_offered else "")

    def claim(self, *, mine: bool) -> None:
        """Say whether the `other` work is the learner's. Taking it can be undone."""
        learner, other = self.record().learner, self.other
        if other and other.by != learner:
            label = replace(other, part_of=learner if mine else "", assumed=False)
            self._choose(learner, label, other=other.by if mine else "")

    def load(self, record: LearnerRecord) -> None:
        """Carry on as the learner of a downloaded file."""
        here = self.folder.ledger.labels.get(record.learner)
        if here and not is_same_name(here.names, record.names):
            record = _apart(record)
        self.folder.add(record.entries())
        self.switch(record.learner)

    def forget(self) -> None:
        """Delete all the learner's work from this folder."""
        ids = list(self.record().labels)
        self._choose("")
        self.folder.delete(ids)

    def _label(self, id: str) -> Label:
        return self.folder.ledger.labels[id]

    def _guest(self) -> Label | None:
        """The label of the work that was done since the server started, if it is only assumed."""
        return self._label(self.id) if self.is_assumed and not self._is_new_start else None

    def _choose(self, id: str, *labels: Label, other: str = "") -> None:
        self.folder.add(self._choosing(id, *labels, other=other))

    def _choosing(self, id: str, *labels: Label, other: str = "") -> list[Entry]:
        choice = Choice(by=id, where=self.folder.where, start=self.start, other=other)
        order, entries = self.folder.next_order(), list[Entry]([*labels, choice])
        return [replace(entry, order=order + n) for n, entry in enumerate(entries)]


def is_same_name(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Whether two lists of names are the same, but for later corrections."""
    return all(fold(a) == fold(b) for a, b in zip(one, other, strict=False))


def _apart(record: LearnerRecord) -> LearnerRecord:
    """One id under two names is two learners, so the newcomer's ids are changed."""

    def new(id: str) -> str:
        return id and digest_of([id, record.names])

    labels = [replace(label, part_of=new(label.part_of)) for label in record.labels.values()]
    work = [entry for entry in record.entries() if not isinstance(entry, Label)]
    return Ledger(replace(e, by=new(e.by)) for e in (*labels, *work)).record(new(record.learner))
