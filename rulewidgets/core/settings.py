"""The settings of a game: mostly, the other reading of a ruling."""

from __future__ import annotations

from dataclasses import dataclass

from . import limits
from .fields import Fields


@dataclass(frozen=True)
class Setting:
    """The default's type says what it takes: a flag, a number from `low` to `high`, or a word."""

    name: str
    default: bool | int | str
    rule: str
    others: tuple[str, ...] = ()
    low: int = 1
    label: str = ""
    """For a menu, if the name is not plain enough. The value follows it."""
    high: int = limits.COUNTER

    def read(self, fields: Fields) -> bool | int | str:
        if self.name not in fields.data:
            return self.default
        if isinstance(self.default, bool):
            return fields.flag(self.name, self.default)
        if isinstance(self.default, int):
            return fields.number(self.name, self.default, self.low, self.high)
        return fields.choice(self.name, (self.default, *self.others), self.default)
