"""Things that can be read off a game, such as `Red.flags`: to ask about, or to set a goal by."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ..core.cards import Card
from ..core.errors import SetupError
from ..core.history import History
from ..core.state import State
from ..core.text.words import count, listing, number, one_article, quoted, suggestion

Value = int | str | None
NOBODY, NOWHERE = "nobody", "nowhere"
_YES_NO = ("yes", "no")


class Claim(NamedTuple):
    """A statement in three parts, such as "Red", "have" and "2 flags"."""

    subject: str
    verb: Literal["be", "be not", "have", "hold", "win"]
    rest: str


Claims = Callable[[int | str, str], Claim]
"""Words a value. A number comes with a bound, such as "at least ", or with none."""


@dataclass(frozen=True)
class Reading:
    """One fact about a position, with the words in which it is asked for."""

    label: str
    choices: tuple[str, ...]
    """Every value that it could have, or none for a number. They never depend on the answer."""
    of: Callable[[State[Any]], Value]
    claims: Claims | None = None

    def claim(self, value: int | str, bound: str = "") -> Claim:
        """The statement that it has this value."""
        if self.claims:
            return self.claims(value, bound)
        subject = f"The answer to “{self.label}”" if self.label.endswith("?") else self.label
        return Claim(subject, "be", _bounded(value, bound))

    def at_end(self, positions: Sequence[State[Any]]) -> Value:
        """Its last value, so that a dead ship's energy is what it died with."""
        return next((v for state in reversed(positions) if (v := self.of(state)) is not None), None)


def _bounded(value: int | str, bound: str) -> str:
    return bound + (number(value) if isinstance(value, int) else value)


def _counted(subject: str, verb: Literal["have", "hold"], noun: str) -> Claims:
    def claims(value: int | str, bound: str) -> Claim:
        if value == 0 and bound in ("", "exactly "):
            return Claim(subject, verb, f"no {noun}s")
        return Claim(subject, verb, bound + count(int(value), noun))

    return claims


def _stage(stage: int | str, bound: str) -> Claim:
    return Claim("The game", "be", "over" if stage == "over" else f"in the {stage} stage")


def reading(text: str, place: str, history: History) -> Reading:
    owner, _, aspect = text.rpartition(".")
    known = _of(history, owner, place)
    if aspect not in known:
        hint = suggestion(aspect, known) or f" Try {listing(known, 'or')}."
        raise SetupError(place, f"{quoted(text)} cannot be read.{hint}")
    return known[aspect]


def offered(history: History, owner: str = "") -> dict[str, Reading]:
    """All that can be read of the game, of a player or of the card with an id, by its text."""
    prefix = f"{owner}." if owner else ""
    return {prefix + aspect: read for aspect, read in _of(history, owner, "owner").items()}


def _of(history: History, owner: str, place: str) -> dict[str, Reading]:
    if not owner:
        return _of_game(history)
    if owner in history.state.players:
        return _of_player(history, owner)
    for card, _ in history.state.cards():
        if card.id == owner:
            return _of_card(history, card)
    raise SetupError(place, f"{quoted(owner)} is not a player or the id of a card.")


def _of_game(history: History) -> dict[str, Reading]:
    rules, state = history.setup.rules, history.state
    someone = (*state.players, NOBODY)

    def player(label: str, of: Callable[[State[Any]], str], claims: Claims | None) -> Reading:
        return Reading(label, someone, lambda state: of(state) or NOBODY, claims)

    def winner(label: str, of: Callable[[State[Any]], str]) -> Reading:
        prize = re.fullmatch(r"Who (?:wins|has won) (.+)\?", label)
        return player(label, of, prize and (lambda who, _: Claim(str(who), "win", prize[1])))

    def detail(key: str) -> Reading:
        def claims(value: int | str, bound: str) -> Claim:
            if key in ("turn", "round") and bound in ("", "exactly "):
                return Claim("The game", "be", f"in {key} {value}")
            return Claim(f"The {key}", "be", _bounded(value, bound))

        return Reading(f"The {key}", (), lambda state: state.details()[key], claims)

    def shared(zone: str) -> Reading:
        claims = _counted(f"The {zone}", "hold", "card")
        return Reading(f"Cards in the {zone}", (), lambda state: len(state.zones[zone, ""]), claims)

    return {
        "winner": winner(
            "Who has won the game?", lambda s: s.winners[0] if s.outcome == "win" else ""
        ),
        "to_move": player(
            "Who moves next?",
            lambda state: state.to_move,
            lambda who, _: Claim("The next move", "be", f"{who}'s"),
        ),
        "stage": Reading(
            "Which stage is it?", (*rules.stages, "over"), lambda state: state.stage, _stage
        ),
        **{name: winner(*asked) for name, asked in rules.teaching.winners.items()},
        **{name: Reading(label, (), of) for name, (label, of) in rules.teaching.totals.items()},
        **{key: detail(key) for key, value in state.details().items() if isinstance(value, int)},
        **{zone.name: shared(zone.name) for zone in state.ZONES if zone.shared},
    }


def _of_player(history: History, player: str) -> dict[str, Reading]:
    state, teaching = history.state, history.setup.rules.teaching

    def size(zone: str) -> Reading:
        name = f"{player}'s {teaching.zone_names.get(zone, zone)}"
        claims = _counted(name, "hold", "card")
        return Reading(f"Cards in {name}", (), lambda s: len(s.zones[zone, player]), claims)

    def counter(name: str, of: Callable[[Any, str], int | None] | None = None) -> Reading:
        read = of or (lambda state, player: state.player_details(player)[name])
        claims = _counted(player, "have", name[:-1]) if re.search("[^se]s$", name) else None
        return Reading(f"{player}'s {name}", (), lambda state: read(state, player), claims)

    return {
        **{zone.name: size(zone.name) for zone in state.ZONES if not zone.shared},
        **{name: counter(name) for name in state.player_details(player)},
        **{name: counter(name, of) for name, of in teaching.numbers.items()},
    }


def _of_card(history: History, card: Card[Any]) -> dict[str, Reading]:
    state, teaching = history.state, history.setup.rules.teaching
    owner = (state.place_of(card) or ("", ""))[1]
    name = one_article(f"{owner}'s {card}") if owner else str(card)

    def find(state: State[Any]) -> tuple[Card[Any], tuple[str, str]] | None:
        return next((found for found in state.cards() if found[0].id == card.id), None)

    def where(state: State[Any]) -> str:
        found = find(state)
        return teaching.place_name(*found[1]) if found else NOWHERE

    def detail(key: str) -> Reading:
        def of(state: State[Any]) -> Value:
            found = find(state)
            value = state.card_details(*found).get(key) if found else None
            return _YES_NO[not value] if isinstance(value, bool) else value

        def claims(value: int | str, bound: str) -> Claim:
            if isinstance(value, int):
                return Claim(name, "have", f"{_bounded(value, bound)} {words}")
            return Claim(name, "be" if value == "yes" else "be not", words)

        words = key.replace("_", " ")
        if key in state.CARD_NUMBERS:
            return Reading(f"{key.capitalize()} of {name}", (), of, claims)
        return Reading(f"Is {name} {words}?", _YES_NO, of, claims)

    def lies(place: int | str, bound: str) -> Claim:
        return Claim(
            name, "be", {"in play": "in play", NOWHERE: "gone"}.get(str(place), f"in {place}")
        )

    places = sorted(
        {teaching.place_name(*place) for place in state.zones}, key=lambda p: (p != "in play", p)
    )
    choices = (*places, *(() if card.design.in_decks else (NOWHERE,)))
    return {
        "place": Reading(f"Where is {name}?", choices, where, lies),
        **{k: detail(k) for k in state.CARD_KEYS},
    }
