"""Changing a `[start]` table. Each named card in it has an id, and each unknown one is a 1."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import count, groupby
from typing import Any

from ..core import limits
from ..core.cards import Json
from ..core.declare.rules import Rules
from ..core.fields import as_number
from ..core.state import SHARED, Place
from ..core.text.words import fold
from .line import id_stem

UNKNOWN = 1
Entry = Json | int


@dataclass(frozen=True)
class Position:
    """Each change returns a new table."""

    rules: Rules[Any]
    players: tuple[str, ...]
    table: Json

    def places(self) -> list[Place]:
        zones = self.rules.state.ZONES
        owned = [(zone.name, p) for p in self.players for zone in zones if not zone.shared]
        return [*owned, *((zone.name, SHARED) for zone in zones if zone.shared)]

    def keys_of(self, owner: str) -> Json:
        return self.table.get("players", {}).get(owner, {}) if owner else self.table

    def zone(self, place: Place) -> list[Entry]:
        return list(self.keys_of(place[1]).get(place[0], ()))

    def cards(self) -> Iterator[tuple[Json, Place]]:
        entries = ((entry, place) for place in self.places() for entry in self.zone(place))
        return ((entry, place) for entry, place in entries if isinstance(entry, dict))

    def find(self, id: str) -> tuple[Json, Place] | None:
        return next((found for found in self.cards() if found[0]["id"] == id), None)

    def rows(self) -> list[object]:
        """All that it says besides where the cards lie. Some of that may name cards."""
        zones = {zone.name for zone in self.rules.state.ZONES} | {"players"}
        tables = map(self.keys_of, (SHARED, *self.players))
        return [value for table in tables for key, value in table.items() if key not in zones]

    def fresh_id(self, name: str) -> str:
        taken = {fold(entry["id"]) for entry, _ in self.cards()} | set(map(fold, self.players))
        stem = id_stem(name)
        ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(id for id in ids if id not in taken)

    def with_key(self, owner: str, key: str, value: object) -> Position:
        """None takes the key away."""
        table = deepcopy(self.table)
        keys = table.setdefault("players", {}).setdefault(owner, {}) if owner else table
        keys[key] = value
        if value is None or value == []:
            del keys[key]
        return Position(self.rules, self.players, table)

    def with_card(self, place: Place, entry: Json) -> Position:
        """After the other named cards, and so on top of the unknown ones of a deck."""
        entries = self.zone(place)
        named = [n for n, other in enumerate(entries, 1) if other != UNKNOWN]
        entries.insert(max(named, default=0), entry)
        return self.with_key(place[1], place[0], entries)

    def with_unknown(self, place: Place, amount: int) -> Position:
        named = [entry for entry in self.zone(place) if entry != UNKNOWN]
        unknown = [UNKNOWN] * as_number(amount, "Unknown cards", 0, limits.CARDS)
        return self.with_key(place[1], place[0], [*named, *unknown])

    def with_card_key(self, id: str, key: str, value: object) -> Position:
        position = Position(self.rules, self.players, deepcopy(self.table))
        if found := position.find(id):
            found[0][key] = value
            if value is None:
                del found[0][key]
        return position

    def without(self, id: str) -> Position:
        """Less a card, and whatever else names it, such as its attack."""
        position = self
        if found := self.find(id):
            zone, owner = found[1]
            rest = [entry for entry in self.zone(found[1]) if entry is not found[0]]
            position = self.with_key(owner, zone, rest)
        for key in self.rules.start_form.game:
            if key.holds == "rows":
                rows = [row for row in self.table.get(key.name, ()) if id not in row.values()]
                position = position.with_key(SHARED, key.name, rows)
        return position

    def plain(self) -> Position:
        """Less what a snapshot carried, which may no longer be true once anything has changed."""
        table = {k: v for k, v in self.table.items() if k not in self.rules.start_form.carried}
        return Position(self.rules, self.players, table)

    def stage(self) -> str:
        default = next(iter(self.rules.start_form.stages), "")
        return str(self.table.get("stage", default))

    def at_stage(self, stage: str) -> Position:
        """Less what cannot be said at that stage."""
        form = self.rules.start_form
        position = self.with_key(SHARED, "stage", stage).with_key(SHARED, "to_move", None)
        for owners, keys in (((SHARED,), form.game), (self.players, form.seat)):
            for key in (key for key in keys if key.stages and stage not in key.stages):
                for owner in owners:
                    position = position.with_key(owner, key.name, None)
        for key in (key for key in form.game if key.name in position.table and key.parts):
            kept = {part.name for part in key.parts if stage in (part.stages or (stage,))}
            rows = [{k: v for k, v in row.items() if k in kept} for row in self.table[key.name]]
            position = position.with_key(SHARED, key.name, rows)
        for key in (key for key in form.card if key.stages and stage not in key.stages):
            for entry, _ in self.cards():
                position = position.with_card_key(entry["id"], key.name, None)
        return position

    def written(self, needed: Container[str] | None) -> Json:
        """As short as a file can say it. Ids that are not `needed` go, unless that is None."""

        def entry(card: Any) -> object:
            if (
                needed is None
                or fold(card["id"]) in needed
                or not re.fullmatch(r"[\w-]+", card["id"])
            ):
                return card
            rest = {key: value for key, value in card.items() if key != "id"}
            return rest if len(rest) > 1 else str(card["card"])

        position = self
        for place in self.places():
            cards: list[object] = []
            for unknown, run in groupby(self.zone(place), lambda card: card == UNKNOWN):
                alike = list(run)
                cards += [len(alike)] if unknown else map(entry, alike)
            only_count = len(cards) == 1 and isinstance(cards[0], int)
            position = position.with_key(place[1], place[0], cards[0] if only_count else cards)
        return position.table
