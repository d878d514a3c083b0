"""What a board is told of a card."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

Origin = Literal["original", "invented", "custom"]
Stat = tuple[str, int] | tuple[str, int, int]
"""A number's name and its value, and perhaps its full value."""


class Face(TypedDict):
    """What is printed on a card."""

    name: str
    picture: str
    origin: Origin
    stats: list[Stat]
    kind: NotRequired[str]
    cost: NotRequired[int]
    short: NotRequired[str]  # a name for the smallest size
    tagline: NotRequired[str]  # a word or two, for a card too small for its text
    text: NotRequired[str]
    more: NotRequired[str]
    credit: NotRequired[str]
    rule: NotRequired[str]


class CardChanges(TypedDict, total=False):
    """How a card on the table differs from its face."""

    marks: list[str]
    stats: list[Stat]
    cost: int


class CardView(CardChanges):
    key: str
    name: str
    gone: NotRequired[str]  # where it has gone to, if it is only drawn to show what befell it
