"""From players, settings, cards and decks to the position before the first move."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from . import limits
from .cards import Catalog, Design, Json
from .declare.rules import Rules
from .errors import SetupError
from .fields import Fields, as_items, as_name, as_number
from .own_cards import entry_for
from .own_cards import read_catalog as read_catalog
from .start import Deal, Start, storable
from .state import GAME_OVER, State
from .text.words import fold, quoted

DEFAULT_PLAYERS = ("Red", "Blue")
_SEED_RANGE = (-(2**63), 2**63 - 1)  # what TOML can store


@dataclass(frozen=True, eq=False, repr=False)
class Setup:
    """All that is fixed before the first move."""

    rules: Rules[Any]
    catalog: Catalog[Any]
    start: Json
    arranged: State[Any]
    seed: int | None
    dealt_from: Json | None = None
    """What `set_up` was given, if it dealt the game."""

    def definitions(self) -> list[Json]:
        """The `[[cards]]` of a save: enough for it to outlast any change to the built-in cards."""
        built_in = self.rules.designs()
        in_play = {card.design.name for card, _ in self.arranged.cards()}
        needed = (
            design
            for design in self.catalog
            if design.name in in_play
            or not design.in_decks
            or design is not built_in.get(design.name)
        )
        return [entry for design in needed if (entry := entry_for(self.rules, design))]


def set_up(
    rules: Rules[Any],
    *,
    players: object = DEFAULT_PLAYERS,
    settings: object,
    cards: object = (),
    decks: object = None,
    seed: object = None,
    start: object = None,
) -> Setup:
    """Check users' values and arrange `start`, or deal a game if there is none."""
    names = read_players(rules, players)
    deal_keys = rules.deal_keys if start is None else ()
    given = Fields(settings, "settings", (*(s.name for s in rules.settings), *deal_keys))
    chosen = {setting.name: setting.read(given) for setting in rules.settings}
    catalog = read_catalog(
        rules, cards if start is None else rules.upgrade_cards(given.data, cards)
    )
    checked_seed = None if seed is None else as_number(seed, "seed", *_SEED_RANGE)
    if start is None:
        checked_seed = new_seed() if checked_seed is None else checked_seed
        brought = _decks(decks, names, catalog)
        start = rules.deal(Deal(names, chosen, given, brought, Random(checked_seed)))
        options = {"players": names, "settings": dict(given.data), "cards": cards, "seed": seed}
        setup = _arranged(rules, names, chosen, catalog, start, checked_seed)
        return replace(setup, dealt_from={**options, "decks": brought or None})
    if decks is not None:
        raise SetupError("decks", "a start table holds its own decks, so give one or the other.")
    setup = _arranged(rules, names, chosen, catalog, storable(start), checked_seed)
    if rules.state.START is None:
        _check_resumed(setup)
    return setup


def dealt_again(setup: Setup, seed: object = None) -> Setup:
    """Another deal of the same decks. A game that began at a given position begins there again."""
    return set_up(setup.rules, **{**setup.dealt_from, "seed": seed}) if setup.dealt_from else setup


def new_seed() -> int:
    return secrets.randbits(48)


def varied(
    setup: Setup, settings: Mapping[str, object], redesign: Callable[[Any], Design] | None = None
) -> Setup:
    """The same start under other settings, or with every design changed by `redesign`."""
    rules, state = setup.rules, setup.arranged
    given = Fields({**state.settings, **settings}, "settings", state.settings)
    chosen = {setting.name: setting.read(given) for setting in rules.settings}
    catalog = Catalog(map(redesign, setup.catalog)) if redesign else setup.catalog
    return _arranged(rules, state.players, chosen, catalog, setup.start, setup.seed)


def _arranged(
    rules: Rules[Any],
    names: tuple[str, ...],
    chosen: Json,
    catalog: Catalog[Any],
    start: object,
    seed: int | None,
) -> Setup:
    keys, seat_keys = rules.start_table_keys
    fields = Fields(start, "start", keys)
    if "result" in fields:
        raise SetupError(fields.at("result"), GAME_OVER, rules.ending_rule)
    if fields.get("seats", list(names)) != list(names):
        cause = f"this position seats {quoted(fields.get('seats'))}, but the players are"
        raise SetupError(fields.at("seats"), f"{cause} {quoted(list(names))}.")
    guesses = _guesses(rules, seed)
    position = Start(fields, seat_keys, rules.state, names, chosen, catalog, guesses.__next__)
    arranged = rules.arrange(position)
    if position.guesses:
        arranged.guesses = position.guesses
    return Setup(rules, catalog, position.written(), arranged, seed)


def _guesses(rules: Rules[Any], seed: int | None) -> Iterator[str]:
    random = Random(seed or 0)
    names = rules.guess_from or [design.name for design in rules.designs() if design.in_decks]
    while True:
        yield random.choice(names)


def _check_resumed(setup: Setup) -> None:
    """A game that declares no `START` may ignore a part of a snapshot, and must then refuse it."""
    given = setup.start
    if "to_move" not in given:
        given = {key: given[key] for key in {"stage"} - {*setup.rules.start_keys} if key in given}
    if given:
        state = setup.arranged.fork()
        setup.rules.begin(state)
        _require(given, state.snapshot(), "start")


def _require(given: object, found: object, place: str) -> None:
    if isinstance(given, dict) and isinstance(found, dict):
        for key in given:
            _require(given[key], found.get(key), f"{place}.{key}")
    elif isinstance(given, list) and isinstance(found, list) and len(given) == len(found):
        for index, pair in enumerate(zip(given, found, strict=True), 1):
            _require(*pair, f"{place}[{index}]")
    elif given != found:
        cause = f"this game can start only with {quoted(found)} here, not {quoted(given)}."
        raise SetupError(place, cause)


def read_players(rules: Rules[Any], players: object) -> tuple[str, ...]:
    names = tuple(as_name(name, place) for name, place in as_items(players, "players"))
    if len(names) not in rules.seats:
        fewest, most = rules.seats[0], rules.seats[-1]
        allowed = f"{fewest} to {most}" if most > fewest else fewest
        raise SetupError("players", f"this game is for {allowed} players, not {len(names)}.")
    folded = [fold(name) for name in names]
    for name in names:
        if folded.count(fold(name)) > 1:
            raise SetupError("players", f"two players are called {quoted(name)}.")
    return names


def per_player(values: object, place: str, players: tuple[str, ...]) -> Fields:
    """Values that are given by name, or in seat order."""
    if not isinstance(values, Mapping):
        in_order = [value for value, _ in as_items(values, place)]
        if len(in_order) != len(players):
            cause = f"expected {len(players)} {place}, one a player, but found {len(in_order)}."
            raise SetupError(place, cause)
        values = dict(zip(players, in_order, strict=True))
    return Fields(values, place, players)


def _decks(decks: object, players: tuple[str, ...], catalog: Catalog[Any]) -> dict[str, list[str]]:
    if decks is None:
        return {}
    fields = per_player(decks, "decks", players)
    return {
        player: read_deck(deck, fields.at(player), catalog)
        for player, deck in fields.data.items()
        if deck is not None
    }


def read_deck(deck: object, place: str, catalog: Catalog[Any]) -> list[str]:
    if isinstance(deck, Mapping):
        lines = [(name, copies, f"{place}.{name}") for name, copies in deck.items()]
    else:
        lines = [(name, 1, at) for name, at in as_items(deck, place)]
    names: list[str] = []
    for name, copies, at in lines:
        design = catalog.find(as_name(name, at), at)
        if not design.in_decks:
            raise SetupError(at, f"a {design.name} is made in play, and cannot be in a deck.")
        names += [design.name] * as_number(copies, at, 0, limits.CARDS)
        if len(names) > limits.CARDS:
            raise SetupError(place, f"a game may hold {limits.CARDS:,} cards at most.")
    return names
