"""One line of a deck list: a card with its count, a heading or a total."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from ...core import limits
from ...core.cards import Catalog, short_name
from ...core.text.words import fold
from .rows import TOTAL, whole_number

_AMOUNT = r"[-−–+]?[0-9][0-9.,/]*"
AMOUNT_CELL = re.compile(f"[x×]?{_AMOUNT}[x×]?")
_SHAPES = (
    re.compile(rf"(?P<count>{_AMOUNT}) ?[x×*] ?(?P<name>.+)"),
    re.compile(rf"[x×]?(?P<count>{_AMOUNT})(?: ?[-–:] | |(?=[^\W\d]))(?P<name>.+)"),
    re.compile(rf"(?P<name>.+?) ?\([x×]? ?(?P<count>{_AMOUNT})[x×]?\)"),
    re.compile(rf"(?P<name>.+?) ?[x×*] ?(?P<count>{_AMOUNT})"),
    re.compile(rf"(?P<name>.+?)(?: ?[:=] ?| [-–] | )(?P<count>{_AMOUNT})[x×]?"),
)
BULLET = re.compile(r"^(?:[•◦▪‣·●] ?|[-*–—+] |[-*](?=[^\W\d]))")
COMMENT = re.compile(r"\s(#|//).*")
_MARKED_HEADING = re.compile(r".+:|\[.+\]|.+: ?\([0-9]+( cards?)?\)")
_DECORATION = " #/!*=_~-–—:[]<>"
_COUNTED_HEADING = re.compile(r"(.+?)[ :=*_–—-]*[(\[:=–—-] ?([0-9]{1,5})(?: cards?)?\)?")

_SIDEBOARD = r"(side|maybe)[ -]?(boards?|deck)|side|sb|extra[ -]?deck|wish[ -]?(list|board)"
# In a comment or a column of notes, these may be no more than a remark on a card of the deck.
_SPARE = (
    r"maybes?|considering|spares?|reserves?|bench|cuts?|swaps?|unused"
    r"|not (in (the )?deck|used|included)"
)
_ASIDE_HEADING = re.compile(
    rf"(my |the )?({_SIDEBOARD}|(?P<spare>{_SPARE}))( cards?| options| ideas| list)?( \(.*\))?"
    r"|(side|maybe)[ -]?board (vs|for|against|below)\b.*"
)
_ASIDE_ENTRY = re.compile(
    rf"(?:{_SIDEBOARD}|{_SPARE}) ?: ?(?P<after>.+)"
    rf"|(?P<before>.+?) ?(?:[(\[#]|//| [-–]) ?(?:{_SIDEBOARD})[)\]]?"
)
MAIN = re.compile(r"(the )?(main[ -]?(board|deck)?|deck|deck ?list|mb|md)")
_GROUPS = ("card", "creature", "monster", "spell", "unit", "other", "other card", "support")


@dataclass(frozen=True)
class Line:
    """What one row of a deck list says.

    role: "card" may name a card that does not exist. "comment" is a heading written as one.
    aside: whether the row itself says that its card is not in the deck.
    heading: for a card that does not exist, the line as a heading, should its count bear that out.
    """

    role: Literal["card", "heading", "comment", "total"]
    place: str
    name: str
    count: str = ""
    text: str = ""
    aside: bool = False
    heading: Line | None = None

    @property
    def begins_sideboard(self) -> bool:
        return means_aside(self.name, surely=self.role == "comment")

    @property
    def copies(self) -> int | None:
        return whole_number(self.count.strip("x×"))


def means_aside(words: str, *, surely: bool = False) -> bool:
    """Whether these words head cards that are kept beside a deck, such as a sideboard."""
    found = _ASIDE_HEADING.fullmatch(fold(words[:200]).strip(_DECORATION))
    return found is not None and not (surely and found["spare"])


class Phrases:
    """Reads lines of free text, knowing one game's cards."""

    def __init__(self, catalog: Catalog[Any]) -> None:
        self.catalog = catalog

    def read(self, place: str, text: str) -> Line | None:
        """None for a comment."""
        aside = _ASIDE_ENTRY.fullmatch(fold(text[: 3 * limits.NAME_LENGTH]))
        if entry := self.entry(text):
            whole_name = self.catalog.matching(text)
            return Line("card", place, *entry, text, aside=bool(aside and not whole_name))
        bare = COMMENT.sub("", text).strip()
        if text.startswith(("#", "//")):
            heading = _heading(place, text)
            known = means_aside(heading.name) or self.is_known_heading(heading.name)
            return replace(heading, role="comment") if known and heading.copies != 0 else None
        if aside and (entry := self.entry(aside["after"] or aside["before"])):
            return Line("card", place, *entry, text, aside=True)
        if total := next((r for r in _readings(text) if TOTAL.fullmatch(fold(r[0]))), None):
            return Line("total", place, total[0], total[1] if re.search("[0-9]", bare) else "")
        heading = _heading(place, bare)
        if _MARKED_HEADING.fullmatch(bare):
            if not self._is_card_with_count(bare.strip("[]:")):
                return heading
        elif means_aside(heading.name) or self.is_known_heading(heading.name):
            return heading
        name, count = self.likeliest(bare)
        if means_aside(name) or self.is_known_heading(name):
            heading = Line("heading", place, name, count, bare)
        return Line("card", place, name, count, text, heading=heading if heading.count else None)

    def entry(self, text: str) -> tuple[str, str] | None:
        """The name and count, if the text gives a card that exists."""
        known = (r for r in _readings(text) if self.catalog.matching(r[0].strip(' "')))
        return next(known, None)

    def likeliest(self, text: str) -> tuple[str, str]:
        """The name, as typed, and the count of a line whose card does not exist."""
        readings = list(_readings(BULLET.sub("", text)))
        name, count = readings[min(1, len(readings) - 1)]
        typed = re.search(re.escape(name), text, re.IGNORECASE)
        return typed[0] if typed else name, count if len(readings) > 1 else ""

    def is_known_heading(self, words: str) -> bool:
        folded = fold(words)
        return bool(MAIN.fullmatch(folded)) or folded.removesuffix("s") in self._groups

    def is_misspelt(self, name: str, likeness: float = 0.7) -> bool:
        """Whether a name is so near a card's that it was surely meant for it."""
        typed = fold(name[:200])
        if re.search(r"\b(deck|list)\b", typed):
            return False
        close = difflib.get_close_matches(typed, self._names, n=3, cutoff=likeness)
        alike = any(len(known.split()) == len(typed.split()) for known in close)
        return alike or bool(difflib.get_close_matches(typed, close, n=1, cutoff=0.85))

    def is_part_of_a_name(self, name: str) -> bool:
        return any(f" {fold(name)} " in f" {known} " for known in self._names)

    def is_plural(self, name: str) -> bool:
        """'Spiders' is a title or a heading, and no slip for Spider."""
        return name.endswith("s") and bool(self.catalog.matching(name[:-1]))

    def _is_card_with_count(self, text: str) -> bool:
        name = self.likeliest(text)[0]
        misspelt = text[:1].isdigit() and self.is_misspelt(name) and not self.is_plural(name)
        return bool(misspelt or (re.search("[0-9]", text) and self.entry(text)))

    @cached_property
    def _names(self) -> set[str]:
        names = [fold(design.name) for design in self.catalog]
        return {*names, *map(short_name, names)}

    @cached_property
    def _groups(self) -> set[str]:
        return {*_GROUPS, *(fold(design.face().get("kind", "card")) for design in self.catalog)}


def _heading(place: str, text: str) -> Line:
    words = " ".join(text[: 3 * limits.NAME_LENGTH].split()).strip(_DECORATION)
    counted = _COUNTED_HEADING.fullmatch(words)
    name, count = counted.groups() if counted else (words, "")
    return Line("heading", place, name.strip(_DECORATION), count, text)


def _readings(text: str) -> Iterator[tuple[str, str]]:
    plain = " ".join(text.split())
    if len(plain) > 3 * limits.NAME_LENGTH:
        plain = COMMENT.sub("", plain)[: 3 * limits.NAME_LENGTH]
    for phrase in dict.fromkeys((plain, BULLET.sub("", COMMENT.sub("", plain)).strip(" ,;"))):
        yield phrase, "1"
        for shape in _SHAPES:
            if match := shape.fullmatch(fold(phrase)):
                yield match["name"], match["count"].rstrip(",")
