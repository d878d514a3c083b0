"""Things that can be read off a game, such as `Red.flags`: to ask about, or to set a goal by."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..core.cards import Card
from ..core.errors import SetupError
from ..core.history import History
from ..core.state import State
from ..core.text.words import fold, listing, number, one_article, quoted, suggestion

Value = int | str | None
NOBODY, NOWHERE = "nobody", "nowhere"
_YES_NO = ("yes", "no")
_COMPARISONS: dict[str, tuple[Callable[[Any, Any], bool], str]] = {
    "==": (operator.eq, ""),
    "!=": (operator.ne, "anything but "),
    ">=": (operator.ge, "at least "),
    "<=": (operator.le, "at most "),
    ">": (operator.gt, "more than "),
    "<": (operator.lt, "less than "),
}


@dataclass(frozen=True)
class Reading:
    """One fact about a position, with the words in which it is asked for."""

    label: str
    choices: tuple[str, ...]
    """Every value that it could have, or none for a number. They never depend on the answer."""
    of: Callable[[State[Any]], Value]

    def at_end(self, positions: Sequence[State[Any]]) -> Value:
        """Its last value, so that a dead ship's energy is what it died with."""
        return next((v for state in reversed(positions) if (v := self.of(state)) is not None), None)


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

    def player(label: str, of: Callable[[State[Any]], str]) -> Reading:
        return Reading(label, someone, lambda state: of(state) or NOBODY)

    def detail(key: str) -> Reading:
        return Reading(f"The {key}", (), lambda state: state.details()[key])

    def shared(zone: str) -> Reading:
        return Reading(f"Cards in the {zone}", (), lambda state: len(state.zones[zone, ""]))

    return {
        "winner": player(
            "Who has won the game?", lambda s: s.winners[0] if s.outcome == "win" else ""
        ),
        "to_move": player("Who moves next?", lambda state: state.to_move),
        "stage": Reading("Which stage is it?", (*rules.stages, "over"), lambda state: state.stage),
        **{name: player(*asked) for name, asked in rules.teaching.winners.items()},
        **{name: Reading(label, (), of) for name, (label, of) in rules.teaching.totals.items()},
        **{key: detail(key) for key, value in state.details().items() if isinstance(value, int)},
        **{zone.name: shared(zone.name) for zone in state.ZONES if zone.shared},
    }


def _of_player(history: History, player: str) -> dict[str, Reading]:
    state, teaching = history.state, history.setup.rules.teaching

    def size(zone: str) -> Reading:
        label = f"Cards in {player}'s {teaching.zone_names.get(zone, zone)}"
        return Reading(label, (), lambda state: len(state.zones[zone, player]))

    def counter(name: str, of: Callable[[Any, str], int | None] | None = None) -> Reading:
        read = of or (lambda state, player: state.player_details(player)[name])
        return Reading(f"{player}'s {name}", (), lambda state: read(state, player))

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

        if key in state.CARD_NUMBERS:
            return Reading(f"{key.capitalize()} of {name}", (), of)
        return Reading(f"Is {name} {key.replace('_', ' ')}?", _YES_NO, of)

    places = sorted(
        {teaching.place_name(*place) for place in state.zones}, key=lambda p: (p != "in play", p)
    )
    choices = (*places, *(() if card.design.in_decks else (NOWHERE,)))
    return {
        "place": Reading(f"Where is {name}?", choices, where),
        **{k: detail(k) for k in state.CARD_KEYS},
    }


@dataclass(frozen=True)
class Condition:
    """A test such as `Red.flags >= 1` or `bird.place == Blue's hand`."""

    text: str
    owner: str
    """The player or the card's id that it reads, if any."""
    reading: Reading
    sign: str
    wanted: int | str

    def holds(self, state: State[Any]) -> bool:
        value = self.reading.of(state)
        return value is not None and _COMPARISONS[self.sign][0](value, self.wanted)

    def shortfall(self, state: State[Any]) -> str:
        """How a position in which it fails differs from what is wanted."""
        label, value = self.reading.label, self.reading.of(state)
        found, wanted = (
            number(part) if isinstance(part, int) else part or "none"
            for part in (value, self.wanted)
        )
        sign = _COMPARISONS[self.sign][1]
        if label.endswith("?"):
            return f"{label} You need {sign}“{wanted}”, but this gives “{found}”."
        return f"{label}: {found}, but the goal is {sign}{wanted}."


def condition(text: str, place: str, history: History) -> Condition:
    match = re.fullmatch(r"\s*(.+?)\s*(==|!=|>=|<=|>|<)\s*(.+?)\s*", text[:500])
    if not match:
        raise SetupError(
            place, f'expected a test such as "Red.flags >= 1", but found {quoted(text)}.'
        )
    read = reading(match[1], place, history)
    wanted: Value = None
    if not read.choices:
        if not re.fullmatch(r"-?[0-9]{1,12}", match[3]):
            raise SetupError(place, f"{match[1]} is a number, but {quoted(match[3])} is not.")
        wanted = int(match[3])
    else:
        wanted = next((choice for choice in read.choices if fold(choice) == fold(match[3])), None)
        if wanted is None or match[2] not in ("==", "!="):
            raise SetupError(place, f"{match[1]} can be == or != {listing(read.choices, 'or')}.")
    return Condition(text, match[1].rpartition(".")[0], read, match[2], wanted)
