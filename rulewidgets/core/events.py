"""What a move caused. An event is a rule and its values, worded only when shown."""

from __future__ import annotations

import re
from typing import Any, Generic, NamedTuple, TypeVar

from .cards import Card
from .text.words import sentence

Thing = Card[Any] | str | tuple[str, str]
"""Something on the table: a card, a player, or a zone's name with its player."""

T = TypeVar("T")
_NAMES = re.compile(r"{(\w+)}")


class Change(NamedTuple):
    """One of a card's numbers going up or down. `cause` is a name, such as "Bomb"."""

    card: Card[Any]
    stat: str
    before: int
    after: int
    cause: str


class _Field(Generic[T]):
    """A declared field. Most events give few, and most are never read, so they stay in `values`."""

    def __init__(self, default: T) -> None:
        self.default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, event: Event | None, owner: type) -> T:
        return self.default if event is None else event.values.get(self.name, self.default)


class Event:
    """One thing that happened. ``text`` says what, and ``rule`` is the id of the rule behind it.

    kind: what happened, in a word of the game's own, such as "draw". Often empty.
    player: whose doing it is.
    source, target: what acted, and on what. A board draws an arrow between them, unless it
        would go from a player to a card.
    moved: the cards that changed zone.
    marked: further cards whose state it changed, as by tapping them.
    changes: what it did to cards' numbers.
    amount: how much, such as the damage dealt.
    note: a template for a few words, which a board writes on the target.
    pause: whether a board lingers on it while a move is played back.
    """

    __slots__ = ("_text", "rule", "secret", "template", "values")

    kind = _Field("")
    player = _Field("")
    source = _Field[Thing | None](None)
    target = _Field[Thing | None](None)
    moved = _Field[tuple[Card[Any], ...]](())
    marked = _Field[tuple[Card[Any], ...]](())
    changes = _Field[tuple[Change, ...]](())
    amount = _Field[int | None](None)
    note = _Field("")
    pause = _Field(False)

    def __init__(self, rule: str, template: str, values: dict[str, Any]) -> None:
        self.rule = rule
        self.template = template
        self.values = values  # the fields that were given, and further words for the template
        self.secret: tuple[str | None] | None = None
        """If only `player` may know of it: what the others are told, if anything."""

    @property
    def text(self) -> str:
        try:  # a board shows its whole log again after each click
            return self._text
        except AttributeError:
            self._text: str = sentence(self.template, self.values)
            return self._text

    @property
    def note_text(self) -> str:
        return sentence(self.note, self.values)

    @property
    def cards(self) -> tuple[Card[Any], ...]:
        """Each card that it happened to."""
        named = (self.target, *self.moved, *self.marked, *(change.card for change in self.changes))
        return tuple(dict.fromkeys(thing for thing in named if isinstance(thing, Card)))

    def seen_by(self, viewer: str | None) -> Event | None:
        """The event as `viewer` may know it. None as a viewer sees everything."""
        if self.secret is None or viewer is None or viewer == self.player:
            return self
        (public,) = self.secret
        if public is None:
            return None
        # Only what the public sentence names is passed on.
        named, in_note = set(_NAMES.findall(public)), set(_NAMES.findall(self.note))
        named |= {"kind", "player", "pause", *(["note"] if in_note and in_note <= named else [])}
        return Event(self.rule, public, {k: v for k, v in self.values.items() if k in named})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and (self.rule, self.text) == (other.rule, other.text)

    def __hash__(self) -> int:
        return hash((self.rule, self.text))

    def __repr__(self) -> str:
        return f"{self.text} [{self.rule}]"
