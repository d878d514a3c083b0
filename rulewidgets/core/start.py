"""What a game is given to deal from, and its reading of a `[start]` table."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

from . import limits
from .cards import Card, Catalog, Json
from .errors import SetupError
from .fields import Fields
from .state import SHARED, Place, State
from .words import fold, quoted


@dataclass(frozen=True)
class Deal:
    players: tuple[str, ...]
    settings: Mapping[str, Any]
    options: Fields
    decks: Mapping[str, list[str]]
    """Card names, for those players who brought a deck."""
    random: Random

    def shuffled(self, names: list[str]) -> list[str]:
        return self.random.sample(names, len(names))


class Start:
    """A `[start]` table with its cards made. The game reads its own keys from the `Fields`."""

    def __init__(
        self,
        fields: Fields,
        seat_keys: tuple[str, ...],
        state: type[State[Any]],
        players: tuple[str, ...],
        settings: Mapping[str, Any],
        catalog: Catalog[Any],
    ) -> None:
        self.fields, self.players, self.settings = fields, players, settings
        own_zones = [zone.name for zone in state.ZONES if not zone.shared]
        listed = fields.table("players", players)
        self.seats = {name: listed.table(name, (*seat_keys, *own_zones)) for name in players}
        self.card_fields: dict[Card[Any], Fields] = {}
        self.zones: dict[Place, tuple[Card[Any], ...]] = {}

        entries = {
            (zone.name, owner): list(_entries(self._table(owner), zone.name, state.CARD_KEYS))
            for zone in state.ZONES
            for owner in ((SHARED,) if zone.shared else players)
        }
        if sum(map(len, entries.values())) > limits.CARDS:
            raise SetupError(fields.place, f"a game may hold {limits.CARDS:,} cards at most.")
        taken = _claimed_ids([entry for zone in entries.values() for entry in zone], players)
        fresh = {owner: _fresh_ids(owner, taken) for owner in (SHARED, *players)}
        # Like cards that are given by name alone share one table, and so one look-up.
        tables = dict.fromkeys(entry for zone in entries.values() for entry in zone)
        designs = {entry: catalog.find(entry.name("card"), entry.place) for entry in tables}
        for place, zone in entries.items():
            ids = fresh[place[1]]
            cards = {
                Card(entry.name("id") if "id" in entry.data else next(ids), designs[entry]): entry
                for entry in zone
            }
            self.zones[place] = tuple(cards)
            self.card_fields |= cards

    def _table(self, owner: str) -> Fields:
        return self.seats[owner] if owner else self.fields

    def place(self, zone: str, owner: str = SHARED) -> str:
        return self._table(owner).at(zone)

    def allow_card_keys(self, card: Card[Any], keys: tuple[str, ...], where: str) -> Fields:
        """The card's table, which may hold only `keys` because the card is `where`."""
        fields = self.card_fields[card]
        for key in fields.data:
            if key not in ("id", "card", *keys):
                raise SetupError(fields.place, f"{quoted(key)} cannot be given for {where}.")
        return fields

    def written(self) -> Json:
        """The table again, with every card's id and full name."""
        seats = {player: dict(fields.data) for player, fields in self.seats.items()}
        data: Json = {**self.fields.data, "players": seats}
        for (zone, owner), cards in self.zones.items():
            if cards:
                (seats[owner] if owner else data)[zone] = [self._entry(card) for card in cards]
        return data

    def _entry(self, card: Card[Any]) -> Json:
        return {"id": card.id, **self.card_fields[card].data, "card": card.design.name}


def _entries(fields: Fields, zone: str, card_keys: tuple[str, ...]) -> Iterator[Fields]:
    by_name: dict[str, Fields] = {}
    for entry, place in fields.items(zone):
        if not isinstance(entry, str):
            yield Fields(entry, place, ("id", "card", *card_keys))
            continue
        if entry not in by_name:
            by_name[entry] = Fields({"card": entry}, place, ("card",))
        yield by_name[entry]


def _claimed_ids(entries: list[Fields], players: tuple[str, ...]) -> set[str]:
    names = set(map(fold, players))
    taken = set(names)
    for entry in entries:
        if "id" in entry.data:
            id = entry.name("id")
            if "[" in id or "]" in id:
                raise SetupError(entry.at("id"), "an id cannot hold a square bracket.")
            if fold(id) in taken:
                clash = "is a player's name" if fold(id) in names else "is used twice"
                raise SetupError(entry.at("id"), f"the id {quoted(id)} {clash}.")
            taken.add(fold(id))
    return taken


def _fresh_ids(owner: str, taken: set[str]) -> Iterator[str]:
    """r1, r2, … for Red. They follow the order after shuffling, so they say nothing of a card."""
    initial = fold(owner)[:1]
    prefix = initial if initial.isascii() and initial.isalpha() else "c"
    for number in count(1):
        if (id := f"{prefix}{number}") not in taken:
            taken.add(id)
            yield id
