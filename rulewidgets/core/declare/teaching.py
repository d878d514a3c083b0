"""What lessons know of one game: its false rules, and how to make up fresh questions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from ..cards import Card, D, Design, Json
from ..events import Event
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
    ignores: Callable[[Any, Move], bool] | None = None
    """Whether a believer thinks that this move does nothing in this position."""
    reports: Mapping[str, Callable[[Any], Any]] = field(default_factory=dict)
    """Alters the answer to each question of one sort, such as "energy"."""
    explains: tuple[str, ...] = ()
    """The sorts of question that it is about, if it would fit others only by chance."""
    one_card: bool = False
    """Whether `redesign` is a misreading of one card, to be tried on each card in turn."""
    rare: bool = False
    """Whether few hold it, so that it takes more evidence to name it."""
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
    "Each number belongs to the other side",
    "",
    "Your numbers are the right ones, but each stands against the wrong side.",
)
CHANGE_GIVEN = FalseRule(
    "change-given",
    "The question asks for the change, not the total",
    "",
    "That is how much it changes by. The question asks what it is afterwards.",
)
MIX_UPS = (
    SWAPPED,
    CHANGE_GIVEN,
    # No answer is put down to these two, but stored tries hold their ids.
    FalseRule("stopped-early", "The last steps change nothing", "", "Every step counts."),
    FalseRule("change-overlooked", "Something stays as it was", "", "It changes too."),
)
"""Ways to go wrong in any game. They cite no rule."""


@dataclass(frozen=True)
class Miss:
    """One wrong part of an answer, such as `bird.energy`, with all that truly happened."""

    owner: str
    sort: str
    yours: object
    real: object
    rule: str
    """That of the step that decided it, or "" if nothing changed it."""
    events: Sequence[Event]
    start: Any
    end: Any

    @property
    def too_high(self) -> bool:
        return isinstance(self.yours, int) and isinstance(self.real, int) and self.yours > self.real

    def saw(self, rule: str) -> bool:
        return any(event.rule == rule for event in self.events)

    def rules_about_it(self) -> list[str]:
        """Those of the events that its card or player had a part in, the latest first."""
        return [
            event.rule
            for event in reversed(self.events)
            if self.owner
            in (getattr(x, "id", x) for x in (event.source, event.target, *event.cards))
        ]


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
    at_stake: Callable[[Miss], Iterable[str]] = lambda miss: (miss.rule,)
    """The rules that a wrong answer calls for, best first, as keys of `reminders`."""
    reminders: Mapping[str, str] = field(default_factory=dict)
    """A sentence for a rule's id, which a word may follow. By default, the rule's own first."""
    chores: tuple[str, ...] = ()
    """The verbs of moves that only carry out what a rule demands, such as "toss"."""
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
