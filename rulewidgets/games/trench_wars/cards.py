"""The cards. None has code of its own: its text is parsed."""

from __future__ import annotations

import re
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...core import limits
from ...core.cards import Catalog
from ...core.declare.extras import Column
from ...core.errors import SetupError
from ...core.fields import Fields, as_choice
from ...core.text.words import fold
from .language import meaning
from .state import FAMILIES, TrenchDesign, decoy_name

# The first release passed over a table's kind, text and family, so they may hold anything.
COLUMNS = {
    "kind": Column("word", ("type", "card type"), dispensable=lambda card: True),
    "cost": Column("number", ("price", "bounty", "bty")),
    "attack": Column("number", ("atk", "att", "a", "power")),
    "energy": Column("number", ("nrg", "e", "health", "hp")),
    "text": Column(
        "text",
        ("card text", "rules text", "action", "ability"),
        dispensable=lambda card: "like" in card or ":" not in str(card["text"]),
    ),
    "family": Column("word", dispensable=lambda card: True),
    "like": Column("text", ("based on", "same as", "plays like")),
}
KEYS = tuple(COLUMNS)
_TOKEN_NAME = re.compile(r"decoy( \(\d+/\d+\))?")
_OWN_WORDS = "T22"  # cited for a text that no built-in card has


def _made(*, kind: str, text: str = "", **fields: Any) -> TrenchDesign:
    is_ship, in_decks = kind == "ship", not _TOKEN_NAME.fullmatch(fold(fields["name"]))
    parsed = meaning(text, is_ship)
    return TrenchDesign(**fields, **parsed, text=text, is_ship=is_ship, in_decks=in_decks)


def reworded(design: TrenchDesign, text: str) -> TrenchDesign:
    """The same card with another text. Raises SetupError if that does not parse."""
    return replace(design, text=text, **meaning(text, design.is_ship))


_TABLE = tomllib.loads(Path(__file__).with_name("cards.toml").read_text(encoding="utf-8"))
_BUILT_IN = Catalog(_made(**entry, origin="original") for entry in _TABLE["cards"])
CARDS = tuple(design for design in _BUILT_IN if design.in_decks)
DECOY = _BUILT_IN.find("Decoy", "")


def designs() -> Catalog[TrenchDesign]:
    return _BUILT_IN


def read_design(fields: Fields) -> TrenchDesign:
    """What is not given comes from the card that it is `like`, or from the one that it overrides."""
    name = fields.name("name")
    model = _BUILT_IN.get(name)
    if "like" in fields:
        model = _BUILT_IN.find(fields.name("like"), fields.at("like"))
    text = fields.text("text", model.text if model else "")
    bare = text and "attack" not in fields and "energy" not in fields
    kind = fields.choice(
        "kind", ("ship", "item"), model.kind if model else "item" if bare else "ship"
    )
    numbers = {"cost": fields.number("cost", high=limits.CARD_NUMBER)}
    for key in ("attack", "energy"):
        if kind == "ship":
            numbers[key] = fields.number(key, high=limits.CARD_NUMBER)
        elif fields.number(key, 0):
            what = f"a card like {model.name}" if model else name
            raise SetupError(fields.at(key), f"{what} is an item, with no {key}.")
    alike = (card for card in (model, *_BUILT_IN) if card and card.text == text)
    rule = next((card.rule for card in alike), _OWN_WORDS)
    family, picture = _family(fields, model), model.picture if model else ""
    try:
        design = _made(
            name=name, kind=kind, text=text, family=family, rule=rule, picture=picture, **numbers
        )
        return design if design.in_decks else _as_token(design)
    except SetupError as error:
        raise SetupError(f"{fields.at('text')} of {name}", error.cause) from None


def _family(fields: Fields, model: TrenchDesign | None) -> str:
    """As given, or as the model's. A card with words of its own belongs to one that it names."""
    if "family" in fields:
        family = fields.text("family").strip().title()
        return family and as_choice(family, fields.at("family"), FAMILIES)
    if model or "text" not in fields:
        return model.family if model else ""
    words = re.findall(r"\w+", fields.name("name").title())
    return next((family for family in FAMILIES if family in words), "")


def _as_token(design: TrenchDesign) -> TrenchDesign:
    if not design.is_ship or design.dies_to in ("hand", "foe"):
        raise SetupError("", "a Decoy is a ship, and vanishes when it leaves play (T27).")
    if design.dies_to == "nothing":
        return design
    own = design.text.strip().removesuffix(".")
    return reworded(design, f"{own}. {DECOY.text}" if own else DECOY.text)


def with_tokens(catalog: Catalog[TrenchDesign]) -> Catalog[TrenchDesign]:
    """Add a Decoy of each size that some card creates. Our own cards follow a changed Decoy."""
    decoy = catalog.find("Decoy", "")
    was, now = (f" {card.attack}/{card.energy} Decoy" for card in (DECOY, decoy))
    cards = [
        replace(reworded(card, card.text.replace(was, now)), origin="custom")
        if was != now and card.tokens and card == _BUILT_IN.get(card.name)
        else card
        for card in catalog
    ]
    sizes = dict.fromkeys(size for card in cards for size in card.tokens)
    sizes.pop((decoy.attack, decoy.energy), None)
    more = [
        replace(decoy, name=decoy_name(attack, energy), attack=attack, energy=energy)
        for attack, energy in sizes
        if not catalog.get(decoy_name(attack, energy))
    ]
    return Catalog([*cards, *more])
