"""The lobby's form: which game to deal, for whom, with which decks and settings."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypedDict

from ..core.cards import Json
from ..core.declare.settings import Setting
from ..core.errors import IllegalMove
from ..core.fields import Fields
from ..core.own_cards import own_entries
from ..core.text.words import typed_number
from ..files.own_cards import saved_catalog
from ..files.report import Listener
from ..files.saving import decks_for, read_deck
from ..game import Game
from ..search.bots import LEVELS
from .form_controls import Controls, FormControl, setting_control, short
from .free_play_table import PERSON, Seats

_COLOURS = ("Red", "Blue", "Gold", "Teal")
_PLAYERS = {PERSON: "A person", **{level: f"Computer: {level}" for level in LEVELS}}


class SeatRow(TypedDict):
    player: str
    colour: str
    controls: list[FormControl]


class LobbyForm(TypedDict):
    count: FormControl | None
    seats: list[SeatRow]
    switches: list[FormControl]
    settings: list[FormControl]


@dataclass(frozen=True)
class Choices:
    """What the form holds. The mappings have only what was changed in it."""

    kind: type[Game]
    opponent: str
    coach: bool
    count: int = 2
    show_all: bool = False
    players: Mapping[int, str] = field(default_factory=dict)
    decks: Mapping[int, str] = field(default_factory=dict)
    settings: Json = field(default_factory=dict)

    def seats(self, count: int) -> Seats:
        players = (self.players.get(n, self.opponent if n else PERSON) for n in range(count))
        return Seats(tuple(players), self.show_all, self.coach)

    def deck(self, seat: int) -> str:
        starters = list(self.kind.rules.starter_decks) or [""]
        return self.decks.get(seat, starters[seat % len(starters)])

    def value(self, setting: Setting) -> Any:
        usual = self.kind.rules.short_game
        return self.settings.get(setting.name, setting.read(Fields(usual, "", usual)))

    def deal(self, left_out: Listener) -> Game:
        rules = self.kind.rules
        catalog = saved_catalog(rules, left_out)
        decks: list[Mapping[str, int] | None] = [
            rules.starter_decks.get(name)
            if not name or name in rules.starter_decks
            else read_deck(name, rules, catalog, left_out)
            for name in map(self.deck, range(self.count))
        ]
        used = {name for deck in decks for name in deck or ()}
        cards = [card for card in own_entries(rules, catalog) if card["name"] in used]
        settings: Json = {setting.name: self._checked(setting) for setting in rules.settings}
        return self.kind(_COLOURS[: self.count], decks=decks, cards=cards, **settings)

    def _checked(self, setting: Setting) -> object:
        """A number is checked only now, so that Start never goes ahead without what was typed."""
        if type(setting.default) is not int:
            return self.value(setting)
        number = typed_number(str(self.value(setting)))
        if number is None or not setting.low <= number <= setting.high:
            span = f"from {setting.low:,} to {setting.high:,}"
            raise IllegalMove(f"“{setting.title}” needs a whole number {span}.")
        return number


def lobby_form(
    ui: Controls, choices: Choices, choose: Callable[[Choices], None], dealt_to: Sequence[str] = ()
) -> LobbyForm:
    """For a game that is already `dealt_to` its players, only who plays each seat is asked."""
    rules = choices.kind.rules

    def change(name: str, value: Any) -> None:
        choose(replace(choices, **{name: value}))

    def change_one(name: str, key: object, value: object) -> None:
        change(name, {**getattr(choices, name), key: value})

    names = dealt_to or _COLOURS[: choices.count]
    offered = (*rules.starter_decks, *decks_for(rules, saved_catalog(rules)))
    decks = {"": "The usual deck", **{name: name.removesuffix(".txt") for name in offered}}
    seats: list[SeatRow] = []
    for n, (name, who) in enumerate(zip(names, choices.seats(len(names)).players, strict=True)):
        sit, bring = partial(change_one, "players", n), partial(change_one, "decks", n)
        row = [ui.choice(f"player:{n}", f"Who plays {name}", who, _PLAYERS, sit)]
        if not dealt_to:
            row.append(ui.choice(f"deck:{n}", f"{name}'s deck", choices.deck(n), decks, bring))
        colour = name if name in _COLOURS else "Other"
        seats.append({"player": name, "colour": colour, "controls": [*map(short, row)]})
    switches = [
        ui.flag("coach", "Coach me as I play", choices.coach, partial(change, "coach")),
        ui.flag("show-all", "Show everyone's cards", choices.show_all, partial(change, "show_all")),
    ]
    if dealt_to:
        return {"count": None, "seats": seats, "switches": switches, "settings": []}
    counts = [str(count) for count in rules.seats if count <= len(_COLOURS)]
    count = ui.choice(
        "count", "How many players", str(choices.count), counts, lambda n: change("count", int(n))
    )
    settings = [
        setting_control(
            ui, s, choices.value(s), partial(change_one, "settings", s.name), checked=False
        )
        for s in rules.settings
    ]
    return {"count": short(count), "seats": seats, "switches": switches, "settings": settings}
