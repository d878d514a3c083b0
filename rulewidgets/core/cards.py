"""Card designs, the cards made from them, and finding a design by its name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any, Generic, TypeVar

from .declare.faces import Face, Origin
from .errors import SetupError
from .text.words import fold, listing, quoted, suggestion

Json = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Design:
    """What is printed on a card. Each game adds its own numbers."""

    name: str
    picture: str = field(default="", compare=False)
    origin: Origin = field(default="custom", compare=False)
    in_decks: bool = field(default=True, compare=False)
    """False for a token, which only an effect can create."""

    def face(self) -> Face:
        """What a board draws."""
        return {"name": self.name, "picture": self.picture, "origin": self.origin, "stats": []}

    def definition(self) -> Json | None:
        """The `[[cards]]` entry that a saved game needs, if any."""
        return None

    def data(self) -> Json:
        """The card as `Game.designs` lists it: what is printed, and all else that defines it."""
        face: Json = dict(self.face())
        printed = {key: face[key] for key in ("name", "cost", "text") if key in face}
        numbers = {stat[0]: stat[1] for stat in face["stats"]}
        picture = {"picture": self.picture} if self.picture else {}
        return printed | numbers | (self.definition() or {}) | picture


D = TypeVar("D", bound=Design)


class Card(Generic[D]):
    """One piece of cardboard. It never changes: whatever happens to it is in the state."""

    __slots__ = ("design", "id")

    def __init__(self, id: str, design: D) -> None:
        self.id = id
        self.design = design

    def __str__(self) -> str:
        return self.design.name

    def __repr__(self) -> str:
        return f"{self.design.name} [{self.id}]"

    def printed(self) -> SimpleNamespace:
        """For users: its id, and its design's data as attributes. A number that it lacks is 0."""
        numbers = {key: value for key, value in vars(self.design).items() if type(value) is int}
        return SimpleNamespace(**{"id": self.id} | self.design.data() | numbers)


HIDDEN: Card[Any] = Card("", Design(name="That card"))
"""Stands in for every card that a viewer may not know."""


def short_name(name: str) -> str:
    """'Javelin' for 'Javelin (Shrapnel)'."""
    return name.partition(" (")[0]


class Catalog(Generic[D]):
    """The designs that one game may use. A later design replaces an earlier one of its name."""

    def __init__(self, designs: Iterable[D]) -> None:
        self._by_name = {fold(design.name): design for design in designs}
        self._as_written = {design.name: design for design in self._by_name.values()}
        self._by_short_name: dict[str, list[D]] = {}
        for name, design in self._by_name.items():
            self._by_short_name.setdefault(short_name(name), []).append(design)

    def __iter__(self) -> Iterator[D]:
        return iter(self._by_name.values())

    def get(self, name: str) -> D | None:
        return self._as_written.get(name) or self._by_name.get(fold(name))

    def matching(self, name: str) -> list[D]:
        exact = self.get(name)
        return [exact] if exact else self._by_short_name.get(fold(name), [])

    def find(self, name: str, place: str) -> D:
        designs = self.matching(name)
        if not designs:
            raise SetupError(place, self.unknown(name))
        if len(designs) > 1:
            choices = listing((design.name for design in designs), "or")
            raise SetupError(place, f"which {quoted(short_name(designs[0].name))}: {choices}?")
        return designs[0]

    def unknown(self, name: str) -> str:
        hint = suggestion(name, (design.name for design in self))
        return f"There is no card called {quoted(name)}.{hint}"
