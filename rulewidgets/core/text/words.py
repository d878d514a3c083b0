"""Small helpers for reading and writing English."""

from __future__ import annotations

import difflib
import re
import sys
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

_STRAIGHT_QUOTES = str.maketrans("‘’ʼ“”", "'''\"\"")
_CONTROLS = re.compile("[\0-\b\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PLAINER = {"−": "-", "–": "-", "—": "-", "×": "x", "…": "...", "→": "->", "±": "+/-"}
_PLAINER |= {"█": "#", "░": "."}
_OWNED_THE = re.compile(r"('s |\b(?:[Tt]heir|[Tt]he) )The ")
_GROUPED = re.compile(r"[-+]?([0-9]{1,18}|[1-9][0-9]{0,2}([, '_][0-9]{3}){1,5})")


def fold(text: str) -> str:
    """The form in which names are compared: case, spacing and the curl of quotes are ignored."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_STRAIGHT_QUOTES)
    return " ".join(text.casefold().split())


def listing(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def typed_number(text: str) -> int | None:
    """A whole number as people type it: 2000, 2,000, 2 000 or −3. None for anything else."""
    plain = fold(text).replace("−", "-")
    return int(re.sub("[, '_]", "", plain)) if _GROUPED.fullmatch(plain) else None


def printable(text: str) -> str:
    """The text with its escape codes spelt out, so that a terminal shows them and obeys none."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def for_terminal(text: str, encoding: str | None = None) -> str:
    """Printable text that the encoding can hold. By default that is standard output's."""
    encoding = encoding or getattr(sys.stdout, "encoding", None) or "utf-8"

    def held(found: re.Match[str]) -> str:
        letter = found[0]
        if not letter.encode(encoding, "ignore"):
            letter = _PLAINER.get(letter, letter.translate(_STRAIGHT_QUOTES))
        return letter.encode(encoding, "backslashreplace").decode(encoding)

    return re.sub(r"[^\0-\x7f]", held, printable(text))


@lru_cache(maxsize=256, typed=True)
def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def quoted(value: object) -> str:
    """A user's value, short enough for an error message."""
    text = f'"{printable(value[:80])}"' if isinstance(value, str) else repr(value)
    return text if len(text) <= 80 else f"{text[:77]}…"


def suggestion(word: str, known: Iterable[str]) -> str:
    """' Did you mean …?', or nothing if no known word is close."""
    by_fold = {fold(name): name for name in known}
    typed = fold(word[:200])
    close = difflib.get_close_matches(typed, by_fold, n=1, cutoff=0.7)
    close = close or [name for name in by_fold if typed in name.split()][:3]
    return f" Did you mean {listing((by_fold[name] for name in close), 'or')}?" if close else ""


def sentence(template: str, values: Mapping[str, object]) -> str:
    """Fill in one of our own templates. Users' text only ever arrives as a value."""
    return one_article(template.format_map({key: _worded(value) for key, value in values.items()}))


def one_article(text: str) -> str:
    """A name gives up its own "The" to an owner: "Red's Drowned King"."""
    return _OWNED_THE.sub(r"\1", text) if " The " in text else text


def _worded(value: object) -> str:
    if isinstance(value, int):
        return number(value)
    if type(value) in (tuple, list):
        assert isinstance(value, Iterable)
        return listing(value)
    return str(value)
