"""What a move caused. An event is a rule and its values, worded only when shown."""

from __future__ import annotations

import re
from typing import Any

from .words import sentence


class Event:
    """One thing that happened. ``text`` says what, and ``rule`` is the id of the rule behind it."""

    __slots__ = ("rule", "secret", "template", "values")

    def __init__(
        self,
        rule: str,
        template: str,
        values: dict[str, Any],
        secret: tuple[str, str | None] | None = None,
    ) -> None:
        self.rule = rule
        self.template = template
        self.values = values
        self.secret = secret  # who may know, and what the others are told

    @property
    def text(self) -> str:
        return sentence(self.template, self.values)

    def seen_by(self, viewer: str | None) -> Event | None:
        """The event as `viewer` may know it. None as a viewer sees everything."""
        if self.secret is None or viewer is None or viewer == self.secret[0]:
            return self
        player, public = self.secret
        if public is None:
            return None
        keys = ("pause", *re.findall(r"{(\w+)}", public))
        known = {key: value for key, value in self.values.items() if key in keys}
        return Event(self.rule, public, {"player": player, **known})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and (self.rule, self.text) == (other.rule, other.text)

    def __hash__(self) -> int:
        return hash((self.rule, self.text))

    def __repr__(self) -> str:
        return f"{self.text} [{self.rule}]"
