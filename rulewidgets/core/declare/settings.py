"""The settings of a game: mostly, the other reading of a ruling."""

from __future__ import annotations

from dataclasses import dataclass

from .. import limits
from ..fields import Fields
from ..text.words import number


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
    words: tuple[str, ...] = ()
    """What people are shown in place of the default and of each of `others`."""

    @property
    def title(self) -> str:
        return self.label or self.name.replace("_", " ").capitalize()

    @property
    def choices(self) -> dict[str, str]:
        """For a setting that takes a word: each one, with what people are shown."""
        values = (self.default, *self.others) if isinstance(self.default, str) else ()
        shown = dict(zip(values, self.words, strict=False))
        return {value: shown.get(value, value.replace("-", " ")) for value in values}

    def told(self, value: object) -> str:
        """Such as "Points to win: 2,000"."""
        if isinstance(value, bool):
            return f"{self.title}: {'yes' if value else 'no'}"
        shown = number(value) if isinstance(value, int) else self.choices.get(str(value), value)
        return f"{self.title}: {shown}"

    def read(self, fields: Fields) -> bool | int | str:
        if self.name not in fields.data:
            return self.default
        if isinstance(self.default, bool):
            return fields.flag(self.name, self.default)
        if isinstance(self.default, int):
            return fields.number(self.name, self.default, self.low, self.high)
        return fields.choice(self.name, (self.default, *self.others), self.default)
