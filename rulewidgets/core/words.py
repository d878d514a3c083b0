"""Small helpers for reading and writing English."""

from __future__ import annotations

import difflib
import unicodedata
from collections.abc import Iterable, Mapping

_STRAIGHT_QUOTES = str.maketrans("‘’ʼ“”", "'''\"\"")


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


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def quoted(value: object) -> str:
    """A user's value, short enough for an error message."""
    text = f'"{value}"' if isinstance(value, str) else repr(value)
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
    return template.format_map({key: _worded(value) for key, value in values.items()})


def _worded(value: object) -> str:
    if isinstance(value, int):
        return number(value)
    if type(value) in (tuple, list):
        assert isinstance(value, Iterable)
        return listing(value)
    return str(value)
