"""A share of some games, and how sure it is."""

from __future__ import annotations

from math import sqrt
from typing import Self

from ..core.text.words import for_terminal

_Z = 1.96  # standard errors either side of a 95% interval


class Rate(float):
    """A share of the games. ``low`` and ``high`` are the ends of its 95% interval."""

    low: float
    high: float

    def __new__(cls, rate: float, low: float, high: float) -> Self:
        self = super().__new__(cls, rate)
        self.low, self.high = low, high
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (float(self), self.low, self.high)

    @classmethod
    def of(cls, hits: float, games: int) -> Rate:
        """With Wilson's interval."""
        if not games:
            return cls(0.0, 0.0, 1.0)
        rate = hits / games
        middle = (hits + _Z**2 / 2) / (games + _Z**2)
        half = _Z * sqrt(games * rate * (1 - rate) + _Z**2 / 4) / (games + _Z**2)
        # At 0% and 100%, rounding could leave the rate outside its own interval.
        return cls(rate, max(0.0, min(rate, middle - half)), min(1.0, max(rate, middle + half)))

    def minus(self, other: Rate) -> Rate:
        """The difference of two independent rates, by Newcombe's method."""
        change = self - other
        down = sqrt((self - self.low) ** 2 + (other.high - other) ** 2)
        up = sqrt((self.high - self) ** 2 + (other - other.low) ** 2)
        return Rate(change, change - down, change + up)

    def __repr__(self) -> str:
        return for_terminal(f"{self:.1%} ({self.low:.1%} to {self.high:.1%})".replace("-", "−"))
