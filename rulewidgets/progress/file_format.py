"""Reading and writing a progress file. docs/progress.md describes the format."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import fields, replace
from datetime import UTC, datetime
from typing import Any

from ..core import limits
from ..core.cards import Json
from ..core.errors import FileError, SetupError
from ..core.fields import Fields, as_items, as_name, as_number, as_text
from ..files.disk import StrPath, read_text
from ..files.game_file.reader import placed_in
from .identity import short_id
from .records import Attempt, Entry, Kept, LearnerRecord, Option, Vote

FORMAT = 2
_MOST_ORDER = 2**50


def encoded(record: LearnerRecord) -> str:
    tables = {"format": FORMAT, **_table(record), "attempts": record.attempts}
    return json.dumps(tables, default=_table, separators=(",", ":"))


def _table(entry: Any) -> Json:
    values = ((field, getattr(entry, field.name)) for field in fields(entry))
    return {field.name: value for field, value in values if value != field.default}


def read_record(path: StrPath) -> LearnerRecord:
    return parse_record(read_text(path, limits.FILE_BYTES), path)


def parse_record(text: str, path: StrPath) -> LearnerRecord:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        place = f"line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise FileError(path, place, "this is not a progress file, or it is cut off.") from None
    with placed_in(path):
        version = _any_keys(data, "").number("format", low=1)
        if version > FORMAT:
            cause = f"this file has format {version}. Upgrade rulewidgets to read it."
            raise SetupError("format", cause)
        return _format_1(data) if version == 1 else _format_2(data)


def stamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="microseconds")


def _format_1(data: object) -> LearnerRecord:
    table = Fields(data, "", ("format", "name", "named", "attempts"))
    return LearnerRecord(
        names=(table.name("name"),) if table.text("name").strip() else (),
        named=_named(table),
        attempts=tuple(map(_migrated, _attempts(table))),
    )


def _migrated(attempt: Attempt) -> Attempt:
    """Format 1 called each made-up question "practice", and took an exercise so called for one."""
    if attempt.exercise != "practice":
        return attempt
    if attempt.title == "A fresh question" or attempt.title.startswith("Drill: "):
        return replace(attempt, exercise="", practice=True)
    return replace(attempt, practice=False)


def _format_2(data: object) -> LearnerRecord:
    table = Fields(data, "", ("format", *_keys(LearnerRecord)))
    kept = _any_keys(table.get("kept", {}), "kept")
    return LearnerRecord(
        table.name("learner"),
        tuple(as_name(name, place) for name, place in table.items("names")),
        _named(table),
        tuple(_attempts(table)),
        tuple(_vote(Fields(vote, place, _keys(Vote))) for vote, place in table.items("votes")),
        {key: _kept(kept.table(key, _keys(Kept))) for key in kept.data},
        _texts(table, "absorbed"),
    )


def _attempts(record: Fields) -> Iterable[Attempt]:
    record.get("attempts")
    for data, place in record.items("attempts"):
        table = Fields(data, place, _keys(Attempt))
        table.get("right")
        yield Attempt(
            **_entry(table),
            right=table.flag("right"),
            helped=table.flag("helped"),
            practice=table.flag("practice"),
            quiz=table.text("quiz", ""),
            game=table.text("game", ""),
            answer=table.text("answer", ""),
            false_rules=_texts(table, "false_rules"),
            rule=table.text("rule", ""),
            rules=_texts(table, "rules"),
            refutes=_texts(table, "refutes"),
        )


def _entry(table: Fields) -> Json:
    exercise = table.text("exercise", "")
    return {
        "id": table.name("id"),
        "order": table.number("order", 0, high=_MOST_ORDER),
        "time": _time(table, "time"),
        "exercise": exercise and short_id(exercise),
        "place": table.text("place") if "place" in table else None,
        "title": " ".join(table.text("title", "").split()),
        "digest": table.text("digest", ""),
        "home": table.text("home", ""),
    }


def _vote(table: Fields) -> Vote:
    options = tuple(
        Option(option.text("answer"), option.flag("right"), _texts(option, "false_rules"))
        for option in (Fields(data, at, _keys(Option)) for data, at in table.items("options"))
    )
    rounds = tuple(
        tuple(as_number(hands, at) for hands, at in as_items(counts, place))
        for counts, place in table.items("rounds")
    )
    if any(len(counts) != len(options) for counts in rounds):
        raise SetupError(table.at("rounds"), "each round needs one count for each option.")
    return Vote(**_entry(table), options=options, rounds=rounds)


def _kept(table: Fields) -> Kept:
    state = _any_keys(table.get("state"), table.at("state")).data
    return Kept(table.number("order", high=_MOST_ORDER), table.text("digest"), dict(state))


def _any_keys(data: object, place: str) -> Fields:
    return Fields(data, place, data if isinstance(data, dict) else ())


def _keys(kind: type[Entry | Kept | LearnerRecord | Option]) -> list[str]:
    return [field.name for field in fields(kind)]


def _texts(table: Fields, key: str) -> tuple[str, ...]:
    return tuple(as_text(text, place) for text, place in table.items(key))


def _named(table: Fields) -> str:
    return _time(table, "named") if table.text("named", "") else ""


def _time(table: Fields, key: str) -> str:
    try:
        moment = datetime.fromisoformat(table.text(key))
        return stamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError):
        raise SetupError(table.at(key), "expected a time such as 2026-01-31T09:30:00Z.") from None
