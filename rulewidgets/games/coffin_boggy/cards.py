"""The cards. None has code of its own: its text is parsed."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from ...core import limits
from ...core.cards import Catalog, Design, Json
from ...core.declare.extras import Column
from ...core.declare.faces import Face
from ...core.errors import SetupError
from ...core.fields import Fields
from .language import BEFORE_BATTLE, END, FLIP, PAID, Effect, Text, parse

COLUMNS = {
    "kind": Column("word", ("type", "card type")),
    "cost": Column("number", ("price", "bounty", "bty")),
    "attack": Column("number", ("atk", "att", "a", "power")),
    "text": Column(
        "text", ("card text", "rules", "rules text", "effect", "effects", "ability", "description")
    ),
}
KEYS = tuple(COLUMNS)
_WAVES_AT = {FLIP: ["flip"], PAID: ["paid"], BEFORE_BATTLE: ["north", "south"], END: ["end"]}


@dataclass(frozen=True, kw_only=True)
class BoggyDesign(Design):
    """A monster or a spell."""

    kind: str
    cost: int
    attack: int = 0
    text: str = ""

    @cached_property
    def meaning(self) -> Text:
        return parse(self.text)

    @cached_property
    def homes(self) -> tuple[bool, bool]:
        """Whether it may be set where monsters go, and where spells go."""
        anywhere = self.meaning.any_quadrant
        return anywhere or self.kind == "monster", anywhere or self.kind == "spell"

    @cached_property
    def waves(self) -> dict[str, list[Effect]]:
        """Its effects, under each wave in which they could happen."""
        effects: dict[str, list[Effect]] = {}
        for effect in self.meaning.effects:
            early = self.kind == "spell" or effect.verb == "cancel"
            for wave in _WAVES_AT.get(effect.time) or ["spells" if early else "monsters"]:
                effects.setdefault(wave, []).append(effect)
        return effects

    def face(self) -> Face:
        return super().face() | {
            "kind": self.kind,
            "cost": self.cost,
            "stats": [("attack", self.attack)] if self.kind == "monster" else [],
            "tagline": self.kind,
            "text": self.text,
        }

    def definition(self) -> Json:
        attack = {"attack": self.attack} if self.kind == "monster" else {}
        return {
            "name": self.name,
            "kind": self.kind,
            "cost": self.cost,
            **attack,
            "text": self.text,
        }


@cache
def designs() -> Catalog[BoggyDesign]:
    text = Path(__file__).with_name("cards.toml").read_text(encoding="utf-8")
    return Catalog(
        BoggyDesign(**entry, origin="invented") for entry in tomllib.loads(text)["cards"]
    )


def read_design(fields: Fields) -> BoggyDesign:
    name, kind = fields.name("name"), fields.choice("kind", ("monster", "spell"))
    if kind == "spell" and "attack" in fields:
        raise SetupError(fields.at("attack"), f"{name} is a spell, and spells have no attack.")
    text = fields.text("text", "")
    parse(text, f"{fields.at('text')} of {name}")
    attack = fields.number("attack", high=limits.CARD_NUMBER) if kind == "monster" else 0
    cost = fields.number("cost", high=limits.CARD_NUMBER)
    return BoggyDesign(name=name, kind=kind, cost=cost, attack=attack, text=text)
