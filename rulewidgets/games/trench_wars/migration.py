"""The first release's cards, for its saves and its seeds: both outlast any change to cards.toml."""

from __future__ import annotations

import tomllib
from collections.abc import Collection
from pathlib import Path

from ...core.cards import Json
from ...core.text.words import fold

_TABLE = tomllib.loads(Path(__file__).with_name("release-1.toml").read_text(encoding="utf-8"))
_CARDS: dict[str, Json] = {fold(card["name"]): card for card in _TABLE["cards"]}
# Its saves list every setting that it had. Later ones list more, and a hand-written file few.
_SETTINGS = {
    *("target", "opening_hand", "max_turns", "dies_at"),
    *("flag_points", "new_ships", "tapped_block", "damage"),
}

CLASSIC = tuple(card["name"] for card in _CARDS.values() if card["name"] != "Decoy")
"""The default deck is two of each."""


def upgrade_cards(settings: Collection[str], cards: object) -> object:
    """Write out the definitions that a save of the first release took for granted."""
    if set(settings) != _SETTINGS or not isinstance(cards, list | tuple):
        return cards
    own = [_spelt_out(card) if isinstance(card, dict) else card for card in cards]
    names = {fold(str(card.get("name"))) for card in own if isinstance(card, dict)}
    return [
        *own,
        *(_without(card, "picture") for name, card in _CARDS.items() if name not in names),
    ]


def _spelt_out(card: Json) -> Json:
    model = _CARDS.get(fold(str(card.get("like", card.get("name")))))
    if model is None:
        return card
    words = {key: model[key] for key in ("kind", "family", "text", "picture")}
    return words | _without(card, "like")


def _without(card: Json, unwanted: str) -> Json:
    return {key: value for key, value in card.items() if key != unwanted}
