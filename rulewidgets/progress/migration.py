"""Progress files of formats 1 and 2, as today's entries. The files are never rewritten."""

from __future__ import annotations

import heapq
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..core.text.words import fold
from .entries import Attempt, Choice, Entry, Kept, Label, Vote
from .identity import digest_of

BY_NAME = "format-1"
"""How the id of a learner from format 1 begins. Format 2 gave them all this one id."""
WHO = "who.txt"


@dataclass(frozen=True)
class OldFile:
    """One learner's work, or a part of it. Its entries are not yet filed under an id."""

    learner: str
    """Empty in format 1."""
    names: tuple[str, ...]
    named: str
    attempts: tuple[Attempt, ...]
    votes: tuple[Vote, ...]
    kept: tuple[Kept, ...]
    absorbed: tuple[str, ...]
    """Ids whose work was copied into this learner's."""


def ids_of(files: Sequence[OldFile]) -> list[str]:
    """The id of each file's learner. Format 1 had none, so there one name is one learner."""
    parts = [file for file in files if file.learner in ("", BY_NAME)]
    names = _names(parts) if parts else ()
    tries = sorted(attempt.id for part in parts for attempt in part.attempts[:1])
    by_name = f"{BY_NAME}-{digest_of(fold(names[0]) if names else tries[:1])}"
    return [by_name if file.learner in ("", BY_NAME) else file.learner for file in files]


def migrated(files: Sequence[OldFile]) -> Iterator[Entry]:
    """The entries of one download, or of all the old files of one folder."""
    learners: dict[str, list[OldFile]] = {}
    for id, file in zip(ids_of(files), files, strict=True):
        learners.setdefault(id, []).append(file)
    hosts = {guest: id for id, parts in learners.items() for p in parts for guest in p.absorbed}
    for id, parts in learners.items():
        host = hosts.get(parts[0].learner or BY_NAME, id)
        # Their work was copied to their host's files.
        yield from _one_learner(id, parts) if host == id else [Label(by=id, part_of=host)]


def _names(parts: Sequence[OldFile]) -> tuple[str, ...]:
    return max(parts, key=lambda part: (len(part.names), part.named)).names


def _one_learner(learner: str, parts: list[OldFile]) -> Iterator[Entry]:
    names = _names(parts)
    # Each file's own order stands, even if the clock went back.
    runs = [[a if part.learner else _from_format_1(a) for a in part.attempts] for part in parts]
    tries = heapq.merge(*runs, key=lambda attempt: (attempt.order, attempt.time))
    yield Label(by=learner, names=names, order=len(names))
    for id in sorted({id for part in parts for id in part.absorbed} - {BY_NAME, learner}):
        yield Label(by=id, part_of=learner, order=len(names) + 1)
    others: list[Entry] = [entry for part in parts for entry in (*part.votes, *part.kept)]
    yield from (replace(entry, by=learner) for entry in (*tries, *others))


def _from_format_1(attempt: Attempt) -> Attempt:
    """Format 1 called each made-up question "practice", and took an exercise so called for one."""
    if attempt.exercise != "practice":
        return attempt
    if attempt.title == "A fresh question" or attempt.title.startswith("Drill: "):
        return replace(attempt, exercise="", practice=True)
    return replace(attempt, practice=False)


def old_choice(folder: Path, ids: Sequence[str]) -> Choice | None:
    """Who was learning, by format 2's `who.txt`."""
    try:
        who = json.loads((folder / WHO).read_text("utf-8"))
        learner = next((id for id in ids if id.startswith(who["learner"])), "")
        return Choice(by=learner, where=digest_of(who["path"]))
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return None
