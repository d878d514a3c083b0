"""Between designs and the entries of `[[cards]]`, in both directions."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from . import limits
from .cards import Catalog, Design, Json
from .declare.rules import Rules
from .errors import SetupError
from .fields import Fields, as_items
from .pictures import as_picture
from .text.words import fold, quoted


def read_catalog(rules: Rules[Any], cards: object) -> Catalog[Any]:
    """The built-in cards, with those of `cards` added or put in their place."""
    built_in = rules.designs()
    custom: dict[str, Design] = {}
    for entry, place in as_items(cards, "cards"):
        design = _read(rules, entry, place)
        if fold(design.name) in custom:
            raise SetupError(place, f"{quoted(design.name)} is defined twice.")
        if len(custom) == limits.CARDS:
            raise SetupError("cards", f"a game may define {limits.CARDS:,} cards at most.")
        custom[fold(design.name)] = design
    return rules.with_tokens(Catalog([*built_in, *custom.values()])) if custom else built_in


def _read(rules: Rules[Any], entry: object, place: str) -> Design:
    built_in = rules.designs()
    keys = ("name", *rules.design_keys, *rules.other_design_keys, "picture")
    if isinstance(entry, dict) and not entry.keys() <= {*keys}:
        # `designs()` also lists what a game prints on its cards but cannot be told.
        printed = [item for design in built_in for item in design.data().items()]
        entry = {k: v for k, v in entry.items() if k in keys or (k, v) not in printed}
    fields = Fields(entry, place, dict.fromkeys(keys))
    design = rules.read_design(fields)
    # A saved game repeats our own cards. They keep their picture, and their credit too while
    # they are unchanged.
    if (ours := built_in.get(design.name)) is not None:
        design = ours if ours == design else replace(design, picture=ours.picture)
    if "picture" in fields and "picture" not in rules.design_keys:
        own = {other.picture for other in built_in}
        picture = as_picture(fields.get("picture"), fields.at("picture"), own)
        design = design if picture == design.picture else replace(design, picture=picture)
    return design


def entry_for(rules: Rules[Any], design: Design) -> Json | None:
    """What `cards=` or a file needs to make this design again, if its game can say."""
    entry, ours = design.definition(), rules.designs().get(design.name)
    if entry and design.picture != (ours.picture if ours else ""):
        return {**entry, "picture": design.picture}
    return entry


def own_entries(rules: Rules[Any], catalog: Catalog[Any]) -> list[Json]:
    """An entry for each card that is not built in, or not as it is built in."""
    built_in = rules.designs()
    changed = (design for design in catalog if design is not built_in.get(design.name))
    return [entry for design in changed if (entry := entry_for(rules, design))]
