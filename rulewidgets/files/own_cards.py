"""The cards that a teacher has made, kept in `my-cards` for decks, free play and print."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import Any

from ..core import limits
from ..core.cards import Catalog, Json
from ..core.declare.rules import Rules
from ..core.errors import FileError
from ..core.fields import Fields
from ..core.own_cards import read_catalog
from ..core.text.words import fold
from .disk import StrPath, file_stem, is_file, make_folder, read_bytes, write_whole
from .game_file.reader import FORMAT, check_format, placed_in, read_tables
from .game_file.writer import encode
from .report import Listener

CARDS_FOLDER = Path("my-cards")


def cards_path(rules: Rules[Any]) -> Path:
    return CARDS_FOLDER / f"{file_stem(rules.name)}.toml"


def read_cards_file(path: StrPath, rules: Rules[Any]) -> list[Json]:
    """The `[[cards]]` of a file that holds nothing else. Raises FileError."""
    return list(_parsed(read_bytes(path, limits.FILE_BYTES), str(path), rules)[0])


def saved_cards(rules: Rules[Any]) -> list[Json]:
    """This game's cards in `my-cards`, as `cards=` takes them. Raises FileError."""
    return read_cards_file(path, rules) if is_file(path := cards_path(rules)) else []


def saved_catalog(rules: Rules[Any], left_out: Listener = lambda problem: None) -> Catalog[Any]:
    """The built-in cards and the saved ones, or else `left_out` is told what is wrong with those."""
    try:
        if is_file(path := cards_path(rules)):
            return _parsed(read_bytes(path, limits.FILE_BYTES), str(path), rules)[1]
    except FileError as error:
        left_out(f"Your own cards are left out. {error}")
    return rules.designs()


def keep_card(rules: Rules[Any], card: Json) -> None:
    """Save a card, in place of any of its name. A changed built-in card stays in its lesson."""
    if rules.designs().get(card["name"]):
        return
    cards = {fold(entry["name"]): entry for entry in (*saved_cards(rules), card)}
    read_catalog(rules, [card])
    path = cards_path(rules)
    make_folder(CARDS_FOLDER)
    write_whole(path, encode({"format": FORMAT, "cards": list(cards.values())}, path))


@lru_cache(maxsize=8)  # every screen of the lobby and the deck builder asks
def _parsed(data: bytes, path: str, rules: Rules[Any]) -> tuple[list[Json], Catalog[Any]]:
    tables = read_tables(data, path)
    with placed_in(path):
        check_format(tables)
        cards: Any = Fields(tables, "", ("format", "cards")).get("cards", [])
        return cards, read_catalog(rules, cards)
