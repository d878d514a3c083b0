"""What a move caused. An event is a rule and its values, worded only when shown."""

from __future__ import annotations

import re
from typing import Any

from .cards import Card
from .words import sentence

Thing = Card[Any] | str | tuple[str, str]
"""Something on the table: a card, a player, or a zone's name with its player."""


class Event:
    """One thing that happened. ``text`` says what, and ``rule`` is the id of the rule behind it.

    kind: what happened, in a word of the game's own, such as "draw". Often empty.
    player: whose doing it is.
    source, target: what acted, and on what. A board draws an arrow between them.
    moved: the cards that changed zone.
    amount: how much, such as the damage dealt.
    note: a template for a few words, which a board writes on the target.
    pause: whether a board lingers on it while a move is played back.
    """

    __slots__ = (
        *("amount", "kind", "moved", "note", "pause", "player"),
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
    ) -> None:
        self.rule, self.template = rule, template
        self.values = values  # further words for the template, and for nothing else
        self.kind, self.player, self.source, self.target = kind, player, source, target
        self.moved, self.amount, self.note, self.pause = moved, amount, note, pause
        self.secret: tuple[str | None] | None = None
        """If only `player` may know of it: what the others are told, if anything."""

    @property
    def text(self) -> str:
        return sentence(self.template, self._words())

    @property
    def note_text(self) -> str:
        return sentence(self.note, self._words())

    def _words(self) -> dict[str, Any]:
        declared = {"player": self.player, "source": self.source, "target": self.target}
        return {**declared, "moved": self.moved, "amount": self.amount, **self.values}

    def seen_by(self, viewer: str | None) -> Event | None:
        """The event as `viewer` may know it. None as a viewer sees everything."""
        if self.secret is None or viewer is None or viewer == self.player:
            return self
        (public,) = self.secret
        if public is None:
            return None
        named = re.findall(r"{(\w+)}", public)
        known = {key: value for key, value in self._words().items() if key in named}
        source, target = known.get("source"), known.get("target")
        return Event(
            self.rule, public, known, self.kind, self.player, source, target, pause=self.pause
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and (self.rule, self.text) == (other.rule, other.text)

    def __hash__(self) -> int:
        return hash((self.rule, self.text))

    def __repr__(self) -> str:
        return f"{self.text} [{self.rule}]"
