"""All that is stored is entries. Each is filed under an id, and merging files is taking their union."""

from __future__ import annotations

import secrets
from dataclasses import dataclass
from typing import ClassVar

from ..core.cards import Json
from .identity import Identity

MOST_ORDER = 2**53


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True, kw_only=True)
class Entry:
    """Of the entries with one `key`, only one counts."""

    LIST: ClassVar[str]
    """Its list in a progress file."""

    by: str
    """The learner's id that it is filed under."""
    id: str = ""
    order: int = 0
    """The time in microseconds, but above that of every entry known before, whatever the clock
    says. Format 2 only counted, and format 1 has 0."""

    @property
    def key(self) -> tuple[str, str, str]:
        return self.by, self.LIST, self.id

    @property
    def rank(self) -> int:
        """The highest counts."""
        return self.order


@dataclass(frozen=True, kw_only=True)
class Label(Entry):
    """What has been said about an id."""

    LIST = "labels"

    names: tuple[str, ...] = ()
    """The name, after each that its learner has corrected."""
    part_of: str = ""
    """The learner whose work this has turned out to be."""
    assumed: bool = False
    """Nobody has yet confirmed `part_of`."""


@dataclass(frozen=True, kw_only=True)
class Choice(Entry):
    """From here on, new work in this folder is filed under `by`. Empty, it is nobody's yet."""

    LIST = "choices"

    where: str = ""
    """A digest of the folder's path. A choice does not hold in a copy."""
    start: str = ""
    """The start of the server in which it was made."""
    other: str = ""
    """An id whose work the learner has just taken, or may want to."""


@dataclass(frozen=True, kw_only=True)
class Kept(Entry):
    """How a learner left the exercise whose key is `id`. That exercise knows what `state` means."""

    LIST = "kept"

    digest: str = ""
    state: Json


@dataclass(frozen=True, kw_only=True)
class Work(Entry):
    """Something that was done, and the exercise that it was about, if any."""

    time: str
    exercise: str = ""
    place: str | None = None
    """None in format 1, whose entries count for every exercise with their id."""
    title: str = ""
    digest: str = ""
    old_digests: tuple[str, ...] = ()
    home: str = ""

    def is_about(self, identity: Identity) -> bool:
        """A try at a question that has since been changed is not."""
        return (
            self.exercise == identity.id
            and (self.place is None or identity.place in ("", self.place))
            and identity.has_digest(self.digest)
        )


@dataclass(frozen=True, kw_only=True)
class Attempt(Work):
    """One try at one question."""

    LIST = "attempts"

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
    confirmed: bool = False
    """Its learner has since said which false rule they held."""

    @property
    def rank(self) -> int:
        """A quiz that is finished twice, on two computers, keeps its first answers."""
        return 1 if self.confirmed else -self.order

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
class Vote(Work):
    """A class's shows of hands on one question: for each round, a count for each option."""

    LIST = "votes"

    options: tuple[Option, ...]
    rounds: tuple[tuple[int, ...], ...]
    question: str = ""
    group: str = ""
    """The name of the class, if it has one."""
