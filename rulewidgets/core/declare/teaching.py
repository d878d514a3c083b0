"""What lessons know of one game: its false rules, and how to make up fresh questions."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from ..cards import Card, D, Design, Json
from ..moves import Move
from ..state import Place, State


class Dealer(Random):
    """The chance in a made-up question. It also knows the user's own cards, if there are any."""

    own: tuple[Design, ...] = ()

    def designs(
        self, pool: Sequence[D], amount: int, fits: Callable[[D], bool] = lambda design: True
    ) -> list[D]:
        """Different designs that fit: from `pool`, but for one of the user's own."""
        own: list[Any] = [design for design in self.own if isinstance(design, type(pool[0]))]
        own = [design for design in own if fits(design)]
        taken = {design.name for design in self.own}
        chosen = self.sample(own, min(1, len(own)))
        others = [design for design in pool if fits(design) and design.name not in taken]
        others += [design for design in own if design not in chosen]
        chosen += self.sample(others if len(others) >= amount else pool, amount - len(chosen))
        return self.sample(chosen, amount)


Situation = Callable[[Dealer], Json]
"""Makes up a prediction: the tables of a game file, less its format and game."""


@dataclass(frozen=True)
class FalseRule:
    """A rule that learners believe in. It is run as a change round the true engine."""

    id: str
    name: str
    rule: str
    truth: str
    settings: Mapping[str, object] = field(default_factory=dict)
    redesign: Callable[[Any], Any] | None = None
    before: Callable[[Any, Move], None] | None = None
    """Alters a fork of the position, just before a move."""
    after: Callable[[Any, Move, Any], None] | None = None
    """Given the position before a move, alters the one after it."""
    reports: Mapping[str, Callable[[Any], Any]] = field(default_factory=dict)
    """Alters the answer to each question of one sort, such as "energy"."""
    explains: tuple[str, ...] = ()
    """The sorts of question that it is about, if it would fit others only by chance."""
    one_card: bool = False
    """Whether `redesign` is a misreading of one card, to be tried on each card in turn."""
    rare: bool = False
    """Whether it is named only when no common false rule fits."""
    other_ways: tuple[FalseRule, ...] = ()

    def also(self, **change: Any) -> FalseRule:
        """The same belief with one more way to act on it, given by the keywords above.

        A way that shows under another rule may give its own `rule` and `truth`.
        """
        told: dict[str, Any] = {"rule": self.rule, "truth": self.truth}
        way = FalseRule(self.id, self.name, **(told | change))
        return replace(self, other_ways=(*self.other_ways, way))


SWAPPED = FalseRule(
    "players-swapped",
    "The two sides are swapped",
    "",
    "Your numbers are the right ones, but each stands against the wrong side.",
)
STOPPED_EARLY = FalseRule(
    "stopped-early",
    "Stopping a step early",
    "",
    "That is how things stand part of the way through. More happens before the question ends.",
)
CHANGE_GIVEN = FalseRule(
    "change-given",
    "The change is given, not the total",
    "",
    "That is how much it changes by. The question asks what it is afterwards.",
)
OVERLOOKED = FalseRule(
    "change-overlooked",
    "One change is overlooked",
    "",
    "The rest is right, but one thing does not stay as it was.",
)
MIX_UPS = (SWAPPED, STOPPED_EARLY, CHANGE_GIVEN, OVERLOOKED)
"""Ways to go wrong in any game. They cite no rule."""


@dataclass(frozen=True)
class Teaching:
    """A game's false rules, its made-up questions, and what exercises may ask about it."""

    false_rules: Sequence[FalseRule] = ()
    situations: Sequence[Situation] = ()
    drills: Mapping[str, Sequence[Situation]] = field(default_factory=dict)
    numbers: Mapping[str, Callable[[Any, str], int | None]] = field(default_factory=dict)
    """More that can be asked of a player, such as `Red.score`."""
    shown_at: Mapping[str, str] = field(default_factory=dict)
    """The player's zone at which one of those is asked. By default it is asked at their name."""
    winners: Mapping[str, tuple[str, Callable[[Any], str]]] = field(default_factory=dict)
    """More questions that a player's name answers, each with its wording."""
    totals: Mapping[str, tuple[str, Callable[[Any], int | None]]] = field(default_factory=dict)
    """More questions that a number answers, each with its wording."""
    could_be: Callable[[Mapping[str, Any]], bool] = lambda answers: True
    """Whether answers about one card or player agree, given by sort: {"energy": 2, "place": …}."""
    puzzle_terms: tuple[str, ...] = ()
    """What every puzzle takes for granted, to tell the learner."""
    in_play: tuple[str, ...] = ()
    zone_names: Mapping[str, str] = field(default_factory=dict)

    def place_name(self, zone: str, owner: str) -> str:
        if zone in self.in_play:
            return "in play"
        name = self.zone_names.get(zone, zone)
        return f"{owner}'s {name}" if owner else f"the {name}"


def prediction(
    ask: str,
    seats: Json,
    moves: list[str],
    questions: Sequence[str | Json],
    *,
    first: Sequence[str] = (),
    about: Sequence[str] = (),
    settings: Mapping[str, object] | None = None,
    **start: object,
) -> Json:
    """A situation, `about` some rules. The moves `first` are made before the question is put."""
    asked = {"ask": ask, "moves": moves, "questions": list(questions), "about": list(about)}
    return {
        "players": list(seats),
        "start": {**start, "players": seats},
        "steps": [{"moves": list(first)}],
        "settings": dict(settings or {}),
        "exercise": {"kind": "predict", **asked},
    }


def card(id: str, name: object, **state: object) -> Json:
    return {"id": id, "card": getattr(name, "name", name), **state}


def send(state: State[Any], card: Card[Any], place: Place) -> None:
    """For a false rule: move a card from wherever it is."""
    if now := state.place_of(card):
        state.take(card, now)
    state.zones[place] += (card,)
