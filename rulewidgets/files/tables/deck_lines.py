"""What one line of a deck list says: a card with its count, a heading or a total."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from ...core import limits
from ...core.cards import Catalog, short_name
from ...core.text.words import fold
from .rows import TOTAL, whole_number

_AMOUNT = r"[-−–+]?[0-9][0-9.,/]*"
AMOUNT_CELL = re.compile(f"[x×]?{_AMOUNT}[x×]?")
_SHAPES = [
    re.compile(shape, re.IGNORECASE)
    for shape in (
        rf"(?P<count>{_AMOUNT}) ?[x×*] ?(?P<name>.+)",
        rf"[x×]?(?P<count>{_AMOUNT})(?: ?[-–:] | |(?=[^\W\d]))(?P<name>.+)",
        rf"(?P<name>.+?):? ?\([x×]? ?(?P<count>{_AMOUNT})(?:[x×]| cards?)?\)",
        rf"(?P<name>.+?) ?[x×*] ?(?P<count>{_AMOUNT})",
        rf"(?P<name>.+?)(?: ?[:=] ?| [-–] | )(?P<count>{_AMOUNT})(?:[x×]| cards?)?",
    )
]
BULLET = re.compile(r"^(?:[•◦▪‣·●] ?|[-*–—+] |[-*](?=[^\W\d]))")
COMMENT = re.compile(r"\s(#|//).*")
_DECORATION = " #/!*=_~-–—:[]<>"
_SIDE = r"(?:side|maybe)[ -]?(?:boards?|deck)|side|sb|extra[ -]?deck|wish[ -]?(?:list|board)"
# Unlike those words, these could be a remark on a card of the deck, so a comment does not count.
_SPARE = (
    r"maybes?|considering|spares?|reserves?|bench|cuts?|swaps?|unused"
    r"|not (?:in (?:the )?deck|used|included)"
)
_HEADING = r"(my |the )?({})( cards?| options| ideas| list| (vs|for|against) .*| \(.*\))?"
SIDEBOARD, _SPARES = re.compile(_HEADING.format(_SIDE)), re.compile(_HEADING.format(_SPARE))
_MARKED_ASIDE = re.compile(
    rf"^(?:{_SIDE}|{_SPARE}) ?: ?| ?(?:[(\[#]|//| [-–]) ?(?:{_SIDE})[)\]]?$", re.IGNORECASE
)
MAIN = re.compile(r"(the )?(main[ -]?(board|deck)?|deck|deck ?list|mb|md)")
_GROUPS = ("card", "creature", "monster", "spell", "unit", "other", "other card", "support")


@dataclass(frozen=True)
class DeckLine:
    """A "card" may name one that does not exist. An "aside" is a card that is not in the deck."""

    role: Literal["card", "aside", "heading", "total"]
    place: str
    name: str
    count: str
    text: str

    @property
    def copies(self) -> int | None:
        return whole_number(self.count.lower().strip("x×"))


def begins_sideboard(heading: str) -> bool:
    words = fold(heading).strip(_DECORATION)
    return bool(SIDEBOARD.fullmatch(words) or _SPARES.fullmatch(words))


class LineReader:
    """Reads lines of free text, knowing one game's cards."""

    def __init__(self, catalog: Catalog[Any]) -> None:
        self.catalog = catalog
        self._names = {name for d in catalog for name in (fold(d.name), short_name(fold(d.name)))}
        self._groups = {*_GROUPS, *(fold(d.face().get("kind", "card")) for d in catalog)}

    def read(self, place: str, text: str) -> DeckLine | None:
        """None for a comment."""
        text = " ".join(text.split())[: 5 * limits.NAME_LENGTH]
        unmarked = _MARKED_ASIDE.sub("", text)
        if unmarked != text and not self.catalog.matching(text) and (card := self.entry(unmarked)):
            return DeckLine("aside", place, *card, text)
        if card := self.entry(text):
            return DeckLine("card", place, *card, text)
        commented = text.startswith(("#", "//"))
        bare = text if commented else COMMENT.sub("", text)
        name, count = likeliest(bare.strip(_DECORATION))
        name = name.strip(_DECORATION)
        if self.is_heading(name) and not (commented and _SPARES.fullmatch(fold(name))):
            return DeckLine("heading", place, name, count, text)
        if commented:
            return None
        if TOTAL.fullmatch(fold(name)):
            return DeckLine("total", place, name, count, text)
        if re.fullmatch(r".+:( ?\(.+\))?|\[.+\]", bare) and not (count and self.is_near(name)):
            return DeckLine("heading", place, name, count, text)
        return DeckLine("card", place, name, count or "1", text)

    def entry(self, text: str) -> tuple[str, str] | None:
        """The name and count, if the text gives a card that exists."""
        readings = ((name.strip(' "'), count) for name, count in _readings(text))
        exact = [(text, "1")] if self.catalog.get(text) else []
        return next((r for r in (*exact, *readings) if self.catalog.matching(r[0])), None)

    def is_heading(self, words: str) -> bool:
        """Whether these words are known to head cards, as Deck, Ships and Sideboard do."""
        group = fold(words).removesuffix("s") in self._groups
        return group or begins_sideboard(words) or bool(MAIN.fullmatch(fold(words)))

    def is_near(self, name: str) -> bool:
        """Whether a name was surely meant for a card's. "Spiders" is a heading, and no slip."""
        typed = fold(name[: limits.NAME_LENGTH])
        if typed.endswith("s") and typed[:-1] in self._names:
            return False
        alike = [known for known in self._names if known.count(" ") == typed.count(" ")]
        return any(f" {typed} " in f" {known} " for known in self._names) or bool(
            difflib.get_close_matches(typed, alike, n=1, cutoff=0.8)
        )


def likeliest(text: str) -> tuple[str, str]:
    """The name, and the count if there is one, of a line whose card does not exist."""
    phrase = BULLET.sub("", text[: 5 * limits.NAME_LENGTH])
    return next(_splits(phrase), (phrase, ""))


def _readings(text: str) -> Iterator[tuple[str, str]]:
    plain = " ".join(text.split())[: 5 * limits.NAME_LENGTH]
    for phrase in dict.fromkeys((plain, BULLET.sub("", COMMENT.sub("", plain)).strip(" ,;"))):
        yield phrase, "1"
        yield from _splits(phrase)


def _splits(phrase: str) -> Iterator[tuple[str, str]]:
    matches = filter(None, (shape.fullmatch(phrase) for shape in _SHAPES))
    return ((match["name"], match["count"].rstrip(",")) for match in matches)
