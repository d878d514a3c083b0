"""The nearest wordings that work, for a card's text that was refused.

A game's own reader says which phrases could come next after any start. So texts are grown phrase
by phrase, and those that are fewest edits from what was typed are kept.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from ..core.errors import SetupError
from ..core.text.phrases import NUMBER, UnexpectedWord

_WORD = re.compile(r"[0-9]+|[^\W\d]+|[.:,+−-]")
_CLAUSE_END = re.compile(r"[,.;]\s+|\s+(?:and|then)\s+")
_ALIKE = {
    word: group.split()[0]
    for group in (
        *("1 a an one", "2 two", "3 three", "4 four", "5 five", "- −", "every all each"),
        *("enemy opponent foe", "destroy kill", "your my", "ship monster creature", "deal do doe"),
        *("toss tosse discard", "this itself", "flip flipped", "give get gain"),
    )
    for word in group.split()
}
_SMALL_WORDS = {"1", "the", "card", "of", "to", "and", "s", "you", "when", "it"}
_MOST_WORDS, _KEPT, _OFFERED = 30, 8, 3


class _Attempt(NamedTuple):
    text: str
    costs: tuple[float, ...]
    """The cost of the edits that lead to it from each start of what was typed, shortest first."""


def unexpected_word(error: BaseException | None) -> UnexpectedWord | None:
    """A game may have raised the reader's error again, to give it a place."""
    if error is None or isinstance(error, UnexpectedWord):
        return error
    return unexpected_word(error.__context__)


def nearest_wordings(typed: str, name: str, read: Callable[[str], object]) -> list[str]:
    """`read` raises SetupError for a text that does not work. `name` may head an action.

    If nothing is near the whole text, its clauses are tried, the longest first.
    """
    clauses = sorted(_CLAUSE_END.split(typed), key=len, reverse=True)[:_OFFERED]
    nearest = (_nearest(text, name, read) for text in dict.fromkeys([typed, *clauses]) if text)
    return next(filter(None, nearest), [])


def _nearest(typed: str, name: str, read: Callable[[str], object]) -> list[str]:
    words = _words(typed)[:_MOST_WORDS]
    costs = [sum(map(_weight, words[:length])) for length in range(len(words) + 1)]
    empty = _Attempt("", tuple(costs))
    own_heading, colon, _ = typed.partition(":")
    headed = _longer(empty, f"{own_heading.strip()}:", words) if colon else None
    found = _grown(empty, words, read)
    found |= _grown(headed or empty._replace(text=f"{name}:"), words, read)
    # A wording that shares little with what was typed would be no help.
    most = min(0.55 * costs[-1], min(found.values(), default=0) + 0.35)
    return sorted((text for text in found if found[text] <= most), key=found.__getitem__)[:_OFFERED]


def _grown(start: _Attempt, words: list[str], read: Callable[[str], object]) -> dict[str, float]:
    """Whole texts that begin with `start`, each with its cost."""
    numbers = [word for word in dict.fromkeys(words) if word.isdigit()] or ["1"]
    attempts, found = [start], dict[str, float]()
    for _ in range(len(words) + 4):
        grown = dict.fromkeys(
            _longer(attempt, phrase, words)
            for attempt in attempts
            for phrase in _next_phrases(attempt.text, read, numbers)
        )
        found |= {a.text: a.costs[-1] for a in grown if a.text[-1] == "." and _works(a.text, read)}
        attempts = sorted(grown, key=lambda attempt: attempt.costs[-1])[:_KEPT]
    return found


@lru_cache(maxsize=4096)
def _same(typed: str, word: str) -> bool:
    """But for a slip of the keys."""
    return typed == word or (word.isalpha() and SequenceMatcher(None, typed, word).ratio() > 0.8)


def _words(text: str) -> list[str]:
    stems = (
        w if len(w) < 4 or w.endswith(("ss", "is")) else w.removesuffix("s")
        for w in _WORD.findall(text.lower())
    )
    return [_ALIKE.get(stem, stem) for stem in stems]


def _weight(word: str) -> float:
    return 0.05 if word in ".,:" else 0.3 if word in _SMALL_WORDS else 1


def _longer(attempt: _Attempt, phrase: str, words: list[str]) -> _Attempt:
    """Leaving out a typed word costs its weight, and adding a word costs less."""
    costs = attempt.costs
    for new in _words(phrase):
        added = 0.4 * _weight(new)
        row = [costs[0] + added]
        for n, word in enumerate(words):
            edited = min(costs[n + 1] + added, row[n] + _weight(word))
            row.append(min(edited, costs[n]) if _same(word, new) else edited)
        costs = tuple(row)
    text = attempt.text
    if not text or text.endswith("."):
        phrase = phrase[0].upper() + phrase[1:]
    joined = not text or phrase[0] in ".,:/" or text[-1] in "+-/"
    return _Attempt(f"{text}{'' if joined else ' '}{phrase}", costs)


def _next_phrases(text: str, read: Callable[[str], object], numbers: list[str]) -> Iterator[str]:
    try:
        read(f"{text} §")
    except SetupError as error:
        if (stop := unexpected_word(error)) and stop.word == "§":
            for phrase in stop.phrases:
                yield from numbers if phrase == NUMBER else [phrase]


def _works(text: str, read: Callable[[str], object]) -> bool:
    try:
        read(text)
    except SetupError:
        return False
    return True
