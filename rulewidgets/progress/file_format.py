"""Reading and writing a progress file. docs/progress.md describes the format."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import MISSING, dataclass, fields
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

from ..core.cards import Json
from ..core.errors import FileError, SetupError
from ..core.fields import Fields, as_flag, as_items, as_name, as_number, as_text
from ..files.disk import StrPath
from ..files.encoding import decode
from ..files.game_file.reader import placed_in
from .entries import MOST_ORDER, Attempt, Choice, Entry, Kept, Label, Option, Vote
from .identity import short_id
from .migration import OldFile, ids_of, migrated
from .records import LearnerRecord, Ledger

FORMAT = 3
_KINDS: tuple[type[Entry], ...] = (Label, Choice, Attempt, Vote, Kept)
T = TypeVar("T")


@dataclass(frozen=True)
class ProgressFile:
    """A download, which names its learner, or a part of a progress folder, which does not."""

    entries: tuple[Entry, ...]
    learner: str = ""


def entries_in(files: Iterable[ProgressFile | OldFile]) -> list[Entry]:
    """All that the files of one folder hold."""
    every = list(files)
    old = migrated([file for file in every if isinstance(file, OldFile)])
    return [*old, *(e for file in every if isinstance(file, ProgressFile) for e in file.entries)]


def files_of(
    files: Mapping[str, ProgressFile | OldFile], learners: Iterable[Collection[str]]
) -> list[list[str]]:
    """For each learner, given by their ids, the files of one folder that hold their entries."""
    old = {name: file for name, file in files.items() if isinstance(file, OldFile)}
    names: dict[str, list[str]] = {}
    for name, id in zip(old, ids_of([*old.values()]), strict=True):
        names.setdefault(id, []).append(name)
    for name, file in files.items():
        for id in {entry.by for entry in file.entries} if isinstance(file, ProgressFile) else ():
            names.setdefault(id, []).append(name)
    return [sorted({name for id in ids for name in names.get(id, ())}) for ids in learners]


def learners_in(file: ProgressFile | OldFile) -> list[LearnerRecord]:
    """A download holds one."""
    return Ledger(entries_in([file])).learners()


def stamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="microseconds")


# Writing


def encoded(record: LearnerRecord) -> str:
    """A learner's download."""
    return file_text(((e.LIST, entry_text(e)) for e in record.entries()), record.learner)


def file_text(entries: Iterable[tuple[str, str]], learner: str | None = None) -> str:
    """From each entry's list and text. js/src/widgets/progress/feed.ts does the same."""
    lists: dict[str, list[str]] = {}
    for name, text in entries:
        lists.setdefault(name, []).append(text)
    head = [
        f'"format":{FORMAT}',
        *([] if learner is None else [f'"learner":{json.dumps(learner)}']),
    ]
    body = (f'"{name}":[{",".join(texts)}]' for name, texts in lists.items())
    return f"{{{','.join([*head, *body])}}}"


def entry_text(entry: Entry) -> str:
    return _ENCODER.encode(entry)


def _table(entry: Any) -> Json:
    defaults = _defaults(entry.__class__)
    return {key: value for key, value in vars(entry).items() if value != defaults[key]}


@cache
def _defaults(kind: Any) -> Json:
    return {field.name: field.default for field in fields(kind)}


_ENCODER = json.JSONEncoder(default=_table, separators=(",", ":"))


# Reading


def parse_file(data: bytes, path: StrPath) -> ProgressFile | OldFile:
    text = decode(data, path)
    try:
        tables = json.loads(text)
    except (ValueError, RecursionError) as error:
        place = f"line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise FileError(path, place, "this is not a progress file, or it is cut off.") from None
    with placed_in(path):
        version = _any_keys(tables, "").number("format", low=1)
        if version > FORMAT:
            cause = f"this file has format {version}. Upgrade rulewidgets to read it."
            raise SetupError("format", cause)
        return _current(tables) if version == FORMAT else _old(tables, version)


def _current(data: object) -> ProgressFile:
    table = Fields(data, "", ("format", "learner", *(kind.LIST for kind in _KINDS)))
    entries = tuple(entry for kind in _KINDS for entry in _entries(kind, table))
    if not entries:
        raise SetupError("", "this file holds no progress.")
    return ProgressFile(entries, table.text("learner", ""))


def _old(data: object, version: int) -> OldFile:
    keys = ("name",) if version == 1 else ("learner", "names", "votes", "kept", "absorbed")
    table = Fields(data, "", ("format", "named", "attempts", *keys))
    table.get("attempts")
    if version == 1:
        learner, names = "", [table.name("name")] if table.text("name").strip() else []
    else:
        learner, names = table.name("learner"), [as_name(*item) for item in table.items("names")]
    kept = _any_keys(table.get("kept", {}), "kept")
    return OldFile(
        learner,
        tuple(names),
        _time(table.get("named"), "named") if table.text("named", "") else "",
        tuple(_entries(Attempt, table, by="")),
        tuple(_entries(Vote, table, by="")),
        tuple(_read(Kept, value, kept.at(key), by="", id=key) for key, value in kept.data.items()),
        _each(as_name)(table.get("absorbed", ()), "absorbed"),
    )


def _entries(kind: Any, table: Fields, **known: str) -> Iterable[Any]:
    for data, place in table.items(kind.LIST):
        entry = _read(kind, data, place, **known)
        if kind in (Attempt, Vote) and not entry.id:
            raise SetupError(place, 'the key "id" is missing.')
        if kind is not Choice and not (entry.by or known):
            raise SetupError(f"{place}.by", "an id cannot be empty.")
        if kind is Vote and any(len(counts) != len(entry.options) for counts in entry.rounds):
            raise SetupError(f"{place}.rounds", "each round needs one count for each option.")
        yield entry


def _read(kind: Any, data: object, place: str, **known: str) -> Any:
    defaults = _defaults(kind)
    table = Fields(data, place, defaults)
    values = {k: _READERS.get(k, as_text)(v, f"{place}.{k}") for k, v in table.data.items()} | known
    for key, default in defaults.items():
        if default is MISSING and key not in values:
            table.get(key)  # which says that it is missing
    return kind(**values)


def _any_keys(data: object, place: str) -> Fields:
    return Fields(data, place, data if isinstance(data, dict) else ())


def _each(read: Callable[[object, str], T]) -> Callable[[object, str], tuple[T, ...]]:
    return lambda value, place: tuple(read(item, at) for item, at in as_items(value, place))


def _time(value: object, place: str) -> str:
    try:
        moment = datetime.fromisoformat(as_text(value, place))
        return stamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError):
        raise SetupError(place, "expected a time such as 2026-01-31T09:30:00Z.") from None


# By key. Any other is text.
_READERS: dict[str, Callable[[object, str], object]] = {
    **dict.fromkeys(("right", "helped", "practice", "confirmed", "assumed"), as_flag),
    **dict.fromkeys(("false_rules", "rules", "refutes", "old_digests"), _each(as_text)),
    "order": lambda value, place: as_number(value, place, high=MOST_ORDER),
    "time": _time,
    "exercise": lambda value, place: as_text(value, place) and short_id(str(value)),
    "title": lambda value, place: " ".join(as_text(value, place).split()),
    "names": _each(as_name),
    "state": lambda value, place: dict(_any_keys(value, place).data),
    "options": _each(lambda value, place: _read(Option, value, place)),
    "rounds": _each(_each(as_number)),
}
