"""What a move caused. An event is a rule and its values, worded only when shown."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from .cards import Card
from .words import sentence

Thing = Card[Any] | str | tuple[str, str]
"""Something on the table: a card, a player, or a zone's name with its player."""

_NAMES = re.compile(r"{(\w+)}")


class Change(NamedTuple):
    """One of a card's numbers going up or down. `cause` is a name, such as "Bomb"."""

    card: Card[Any]
    stat: str
    before: int
    after: int
    cause: str


class Event:
    """One thing that happened. ``text`` says what, and ``rule`` is the id of the rule behind it.

    kind: what happened, in a word of the game's own, such as "draw". Often empty.
    player: whose doing it is.
    source, target: what acted, and on what. A board draws an arrow between them.
    moved: the cards that changed zone.
    marked: further cards whose state it changed, as by tapping them.
    changes: what it did to cards' numbers.
    amount: how much, such as the damage dealt.
    note: a template for a few words, which a board writes on the target.
    pause: whether a board lingers on it while a move is played back.
    """

    __slots__ = (
        *("amount", "changes", "kind", "marked", "moved", "note", "pause", "player"),
        *("rule", "secret", "source", "target", "template", "values"),
    )

    def __init__(
        self,
        rule: str,
        template: str,
        values: dict[str, Any],
        kind: str = "",
        player: str = "",
        source: Thing | None = None,
        target: Thing | None = None,
        moved: tuple[Card[Any], ...] = (),
        amount: int | None = None,
        note: str = "",
        pause: bool = False,
        marked: tuple[Card[Any], ...] = (),
        changes: tuple[Change, ...] = (),
    ) -> None:
        self.rule, self.template = rule, template
        self.values = values  # further words for the template, and for nothing else
        self.kind, self.player, self.source, self.target = kind, player, source, target
        self.moved, self.amount, self.note, self.pause = moved, amount, note, pause
        self.marked, self.changes = marked, changes
        self.secret: tuple[str | None] | None = None
        """If only `player` may know of it: what the others are told, if anything."""

    @property
    def text(self) -> str:
        return sentence(self.template, self._words())

    @property
    def note_text(self) -> str:
        return sentence(self.note, self._words())

    @property
    def cards(self) -> tuple[Card[Any], ...]:
        """Each card that it happened to."""
        named = (self.target, *self.moved, *self.marked, *(change.card for change in self.changes))
        return tuple(dict.fromkeys(thing for thing in named if isinstance(thing, Card)))

    def _words(self) -> dict[str, Any]:
        declared = ("player", "source", "target", "moved", "marked", "amount")
        return {name: getattr(self, name) for name in declared} | self.values

    def seen_by(self, viewer: str | None) -> Event | None:
        """The event as `viewer` may know it. None as a viewer sees everything."""
        if self.secret is None or viewer is None or viewer == self.player:
            return self
        (public,) = self.secret
        if public is None:
            return None
        # Only what the public sentence names is passed on.
        named, in_note = set(_NAMES.findall(public)), set(_NAMES.findall(self.note))
        known = {key: value for key, value in self._words().items() if key in named}
        seen = Event(self.rule, public, known, self.kind, self.player, pause=self.pause)
        seen.source, seen.target = known.get("source"), known.get("target")
        seen.amount = known.get("amount")
        seen.note = self.note if in_note and in_note <= named else ""
        return seen

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and (self.rule, self.text) == (other.rule, other.text)

    def __hash__(self) -> int:
        return hash((self.rule, self.text))

    def __repr__(self) -> str:
        return f"{self.text} [{self.rule}]"
