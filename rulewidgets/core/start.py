"""What a game is given to deal from, and its reading of a `[start]` table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, count, groupby, islice
from random import Random
from typing import Any

from . import limits
from .cards import HIDDEN, Card, Catalog, Json
from .declare.start_form import StartForm
from .errors import SetupError
from .fields import Fields, as_number, plain
from .state import SHARED, Place, State
from .text.words import fold, listing, quoted


@dataclass(frozen=True)
class Deal:
    """What a game's `deal` is given: the players, their settings and decks, and the only chance."""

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
        guess: Callable[[], str],
    ) -> None:
        self.fields, self.players, self.settings = fields, players, settings
        self.catalog = catalog
        own_zones = [zone.name for zone in state.ZONES if not zone.shared]
        listed = fields.table("players", players)
        self.seats = {name: listed.table(name, (*seat_keys, *own_zones)) for name in players}
        self.card_fields: dict[Card[Any], Fields] = {}
        self.zones: dict[Place, tuple[Card[Any], ...]] = {}

        entries: dict[Place, list[Fields]] = {}
        room = limits.CARDS
        for kind in state.ZONES:
            for owner in (SHARED,) if kind.shared else players:
                table = self.seats[owner] if owner else fields
                self.zones[kind.name, owner] = ()
                if kind.name not in table.data:
                    continue
                found = _entries(table, kind.name, state.CARD_KEYS, guess)
                entries[kind.name, owner] = list(islice(found, room + 1))
                room -= len(entries[kind.name, owner])
                if room < 0:
                    cause = f"a game may hold {limits.CARDS:,} cards at most."
                    raise SetupError(fields.place, cause)
        # Like cards that are given by name alone share one table, and so one look-up.
        tables = dict.fromkeys(chain.from_iterable(entries.values()))
        detailed = [entry for entry in tables if len(entry.data) > 1]
        taken = _claimed_ids(detailed, players)
        fresh = {owner: _fresh_ids(owner, taken) for owner in (SHARED, *players)}
        designs = {entry: _design(entry, catalog) for entry in tables}
        for place, zone in entries.items():
            ids = fresh[place[1]]
            cards = {
                Card(entry.name("id") if "id" in entry.data else next(ids), designs[entry]): entry
                for entry in zone
            }
            self.zones[place] = tuple(cards)
            self.card_fields |= cards
        guessed = {entry for entry in detailed if entry.flag("guess")}
        self.guesses = frozenset(
            [card for card, entry in self.card_fields.items() if entry in guessed]
            if guessed
            else ()
        )

    def _table(self, owner: str) -> Fields:
        return self.seats[owner] if owner else self.fields

    def place(self, zone: str, owner: str = SHARED) -> str:
        return self._table(owner).at(zone)

    def allow_card_keys(self, card: Card[Any], keys: tuple[str, ...], where: str) -> Fields:
        """The card's table, which may hold only `keys` because the card is `where`."""
        fields = self.card_fields[card]
        for key in fields.data:
            if key not in ("id", "card", "guess", *keys):
                raise SetupError(fields.place, f"{quoted(key)} cannot be given for {where}.")
        return fields

    def find(self, fields: Fields, key: str, likely: Iterable[Card[Any]]) -> Card[Any]:
        """The card that `key` gives by its id, or by a name that fits just one `likely` card."""
        name = fields.name(key)
        for card in self.card_fields:
            if fold(card.id) == fold(name):
                return card
        designs = self.catalog.matching(name)
        found = [card for card in likely if card.design in designs]
        found = found or [card for card in self.card_fields if card.design in designs]
        if len(found) > 1:
            choices = listing((quoted(card.id) for card in found[:8]), "or")
            raise SetupError(fields.at(key), f"which {quoted(name)}? Give its id: {choices}.")
        if not found:
            cause = f"no card of this position has the id or name {quoted(name)}."
            raise SetupError(fields.at(key), cause)
        return found[0]

    def written(self) -> Json:
        """The table again, with every card's id and full name."""
        seats = {player: dict(fields.data) for player, fields in self.seats.items()}
        data: Json = {**self.fields.data, "players": seats}
        for (zone, owner), cards in self.zones.items():
            table = seats[owner] if owner else data
            if cards:
                table[zone] = [
                    {"id": card.id, **self.card_fields[card].data, "card": card.design.name}
                    for card in cards
                ]
            else:
                table.pop(zone, None)
        return data


def impossible(place: str, rule: str, why: str) -> SetupError:
    """The error for a position that breaks a rule. `why` has no full stop."""
    return SetupError(place, f"{why} ({rule}).", rule)


def as_table(state: State[Any]) -> Json:
    """The shortest start table of a settled position. Hidden cards are left as counts."""
    form, snapshot = state.START or StartForm(), state.snapshot()
    usual = {key.name: key.default for key in (*form.game, *form.seat)} | dict(form.carried)
    del snapshot["seats"]
    for (zone, owner), cards in state.zones.items():
        table = snapshot["players"][owner] if owner else snapshot
        entries: list[object] = []
        for hidden, run in groupby(zip(cards, table[zone], strict=True), lambda p: p[0] is HIDDEN):
            if hidden:
                entries.append(len(list(run)))
            else:
                entries += (
                    {
                        key: value
                        for key, value in entry.items()
                        if value != state.implied(card, key)
                    }
                    for card, entry in run
                )
        table[zone] = entries[0] if set(cards) == {HIDDEN} else entries

    def short(table: Json) -> Json:
        return {key: value for key, value in table.items() if value not in ([], usual.get(key))}

    seats = {player: short(seat) for player, seat in snapshot["players"].items()}
    whole: Json = storable({**short(snapshot), "players": seats})
    return whole


def storable(value: Any, depth: int = 6) -> Any:
    """A copy of a start table without the keys that are None, which no file can hold."""
    value = plain(value)
    if depth and isinstance(value, Mapping):
        return {key: storable(item, depth - 1) for key, item in value.items() if item is not None}
    if depth and isinstance(value, list | tuple):
        return [storable(item, depth - 1) for item in value]
    return value


def _entries(
    fields: Fields, zone: str, card_keys: tuple[str, ...], guess: Callable[[], str]
) -> Iterator[Fields]:
    """A table for each card. A number stands for that many unknown cards, and None for one."""
    listed = fields.get(zone, ())
    by_name: dict[str, Fields] = {}
    for entry, place in [(listed, fields.at(zone))] if type(listed) is int else fields.items(zone):
        if isinstance(entry, str):
            if entry not in by_name:
                by_name[entry] = Fields({"card": entry}, place, ("card",))
            yield by_name[entry]
        elif entry is None or isinstance(entry, int):
            for _ in range(1 if entry is None else as_number(entry, place, high=limits.CARDS)):
                yield Fields({"card": guess(), "guess": True}, place, ("card", "guess"))
        else:
            yield Fields(entry, place, ("id", "card", "guess", *card_keys))


def _design(entry: Fields, catalog: Catalog[Any]) -> Any:
    name = entry.data.get("card")
    known = isinstance(name, str) and catalog.get(name)
    return known or catalog.find(entry.name("card"), entry.place)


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
