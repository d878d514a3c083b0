"""The cards: two numbers and a stunt."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ...core import limits
from ...core.cards import Catalog, Design, Json
from ...core.declare.extras import Column
from ...core.declare.faces import Face
from ...core.errors import SetupError
from ...core.fields import Fields
from ...core.text.words import quoted

COLUMNS = {
    "attack": Column("number", ("atk", "att", "a", "power")),
    "defense": Column("number", ("defence", "def", "d")),
    "stunt": Column("text", ("cost", "dare")),
    "quiet": Column("text", ("silent", "silent stunt", "quiet stunt")),
    "difficulty": Column("chance"),
}
KEYS = tuple(COLUMNS)


@dataclass(frozen=True, kw_only=True)
class RidiculousDesign(Design):
    attack: int
    defense: int
    stunt: str = ""
    quiet: str = ""
    difficulty: float = 0.0
    credit: str = field(default="", compare=False)
    short: str = field(default="", compare=False)

    def face(self) -> Face:
        return super().face() | {
            "kind": "act",
            "short": self.short,
            "stats": [("attack", self.attack), ("defense", self.defense)],
            "text": self.stunt and f"Stunt: {self.stunt}",
            "more": self.quiet and f"Or, silently: {self.quiet}",
            "credit": self.credit,
        }

    def definition(self) -> Json:
        return {"name": self.name, **{key: getattr(self, key) for key in KEYS}}

    def data(self) -> Json:
        return {key: value for key, value in super().data().items() if key != "stunt"}  # in `text`


@cache
def designs() -> Catalog[RidiculousDesign]:
    text = Path(__file__).with_name("cards.toml").read_text(encoding="utf-8")
    return Catalog(
        RidiculousDesign(**{"origin": "invented", **entry})
        for entry in tomllib.loads(text)["cards"]
    )


def read_design(fields: Fields) -> RidiculousDesign:
    chance = fields.get("difficulty", 0)
    if isinstance(chance, bool) or not isinstance(chance, int | float) or not 0 <= chance <= 1:
        cause = f"expected a number from 0 to 1, but found {quoted(chance)}."
        raise SetupError(fields.at("difficulty"), cause)
    printed = fields.text("text", "", limits.CARD_TEXT_LENGTH).removeprefix("Stunt:").strip()
    return RidiculousDesign(
        name=fields.name("name"),
        attack=fields.number("attack", high=limits.CARD_NUMBER),
        defense=fields.number("defense", high=limits.CARD_NUMBER),
        stunt=fields.text("stunt", printed, limits.CARD_TEXT_LENGTH),
        quiet=fields.text("quiet", "", limits.CARD_TEXT_LENGTH),
        difficulty=float(chance),
    )
