"""A step's `expect`: part of a snapshot, to be compared with the whole."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from ...core.cards import Json
from ...core.fields import Fields, as_items, as_number
from ...core.history import History


def validate(data: object, place: str, opening: History) -> Json:
    """Refuse any key that no snapshot of this game could have."""
    if data == {}:
        return {}
    state = opening.state
    shape = state.snapshot()
    top = Fields(data, place, shape)
    if "result" in top:
        top.table("result", ("outcome", "winners"))
    seats = top.table("players", state.players)
    tables = [top, *(seats.table(name, shape["players"][name]) for name in state.players)]
    for fields in tables:
        for zone in state.ZONES:
            _validate_zone(fields, zone.name, opening)
    return dict(top.data)


def _validate_zone(fields: Fields, zone: str, opening: History) -> None:
    listed = fields.get(zone, ())
    if isinstance(listed, int):
        as_number(listed, fields.at(zone))
        return
    for entry, place in as_items(listed, fields.at(zone)):
        card = Fields(_as_table(entry), place, ("id", "card", *opening.state.CARD_KEYS))
        if "card" in card:
            opening.setup.catalog.find(card.name("card"), place)


def _as_table(entry: Any) -> Any:
    return {"card": entry} if isinstance(entry, str) else entry


def differences(expect: Json, history: History) -> Iterator[str]:
    """A line for each way in which the position differs from a validated `expect`."""
    ordered = {zone.name: zone.ordered for zone in history.state.ZONES}
    catalog = history.setup.catalog

    def spelt_out(entry: Any) -> Json:
        card: Json = _as_table(entry)
        return {**card, "card": catalog.find(card["card"], "").name} if "card" in card else card

    def compare(wanted: Json, actual: Json, path: str) -> Iterator[str]:
        for key, value in wanted.items():
            found = actual[key]
            if isinstance(value, dict) and isinstance(found, dict) and value.keys() <= found.keys():
                yield from compare(value, found, f"{path}{key}.")
                continue
            if key not in ordered or not isinstance(found, list):
                holds = _same(value, found)
            elif isinstance(value, int):
                found = len(found)
                holds = value == found
            else:
                holds = _zone_holds([spelt_out(entry) for entry in value], found, ordered[key])
            if not holds:
                yield f"{path}{key}\n    expected: {_shown(value)}\n    actual:   {_shown(found)}"

    return compare(expect, history.state.snapshot(), "")


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _same(wanted: object, found: object) -> bool:
    return wanted == found and isinstance(wanted, bool) == isinstance(found, bool)


def _fits(wanted: Json, card: Json) -> bool:
    return all(key in card and _same(value, card[key]) for key, value in wanted.items())


def _zone_holds(wanted: list[Json], cards: list[Json], ordered: bool) -> bool:
    if len(wanted) != len(cards):
        return False
    if ordered:
        return all(map(_fits, wanted, cards))
    # A vague entry must not use up the only card that a precise one fits, so match them up.
    entry_of: dict[int, int] = {}

    def seat(entry: int, tried: set[int]) -> bool:
        fitting = [index for index, card in enumerate(cards) if _fits(wanted[entry], card)]
        for index in sorted(fitting, key=entry_of.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in entry_of or seat(entry_of[index], tried):
                    entry_of[index] = entry
                    return True
        return False

    return all(seat(entry, set()) for entry in range(len(wanted)))
