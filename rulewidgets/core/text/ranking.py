"""Ranking short texts by how well they answer a question: BM25, over stems and synonyms."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from math import log

from .words import fold

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_FILLER = """a about actually afterwards allowed am an and any anybody anyone anything anyway are as
at be been being but by came can cannot cant come comes could couldnt did didnt do does doesnt doing
dont ever exactly for get gets getting go goes going gonna got had happen happened happens has have
he help her here hes hey him his how i id idk if ill im in into is isnt it its ive just kind know legal
like lol me mean means my no not now of ok okay on oops or our please pls quick really right said say
says she shes should so some someone something stuff supposed sure tell than that thats the their
them then there theres these they theyre thing things think this those though to u um ur us wait
wanna want was we well were what whats when where which who whos why will with wont work works would
wtf yet you your"""
FILLER = frozenset(_FILLER.split())
_SATURATION, _LENGTH_PENALTY = 1.4, 0.5  # BM25's k1 and b
_PAIR_WEIGHT = 0.5


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    import snowballstemmer  # type: ignore[import-untyped]  # slow to import

    return str(snowballstemmer.stemmer("english").stemWord(word))


def words_of(text: str) -> list[str]:
    plain = fold(text).replace("{t", " tap symbol ").replace("'", "")
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=\d),(?=\d{3})", "", plain))
    return [str(_NUMBERS.index(word)) if word in _NUMBERS else word for word in words]


def stems_of(text: str) -> tuple[str, ...]:
    return tuple(map(stem, words_of(text)))


class Terms:
    """Turns words into the terms that are counted: a synonym becomes the word that it stands for."""

    def __init__(self, synonyms: Mapping[str, Iterable[str]], texts: Iterable[str]) -> None:
        self._meanings = {
            stems_of(other): stems_of(word) for word, others in synonyms.items() for other in others
        }
        self._longest = max(map(len, self._meanings), default=1)
        spelt = (*texts, *(other for others in synonyms.values() for other in others))
        self._words = sorted({word for text in spelt for word in words_of(text)})
        self._stems = set(map(stem, self._words))

    def corrected(self, word: str) -> str:
        """A known word that this may be a typo of, or else itself."""
        if len(word) < 4 or word in FILLER or stem(word) in self._stems or not word.isalpha():
            return word
        near = [k for k in self._words if k[0] == word[0] and abs(len(k) - len(word)) <= 1]
        swapped = (known for known in near if sorted(known) == sorted(word))
        close = get_close_matches(word, near, 1, 0.82) if len(word) > 4 else []
        return next(swapped, None) or next(iter(close), word)

    def of(self, words: Sequence[str]) -> list[str]:
        stems, terms, at = tuple(map(stem, words)), list[str](), 0
        while at < len(stems):
            phrases = (stems[at : at + size] for size in range(self._longest, 0, -1))
            if phrase := next((phrase for phrase in phrases if phrase in self._meanings), ()):
                terms += self._meanings[phrase]
            elif words[at] not in FILLER:
                terms.append(stems[at])
            at += len(phrase) or 1
        return terms


def _pairs(terms: Sequence[str]) -> list[str]:
    return [" ".join(sorted(pair)) for pair in pairwise(terms)]


def query_of(terms: Sequence[str]) -> dict[str, float]:
    """Each term and each pair of neighbours, with its weight."""
    return dict.fromkeys(_pairs(terms), _PAIR_WEIGHT) | dict.fromkeys(terms, 1.0)


class Index:
    """Documents, each of which is a few runs of terms."""

    def __init__(self, documents: Iterable[Iterable[Sequence[str]]]) -> None:
        self.counts = [
            Counter(term for run in runs for term in (*run, *_pairs(run))) for runs in documents
        ]
        self._spread = Counter(term for counts in self.counts for term in counts)
        mean = sum(counts.total() for counts in self.counts) / max(len(self.counts), 1) or 1
        self._damping = [
            _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * counts.total() / mean)
            for counts in self.counts
        ]

    def has(self, term: str) -> bool:
        return term in self._spread

    def rarity(self, term: str) -> float:
        return log(1 + (len(self.counts) - self._spread[term] + 0.5) / (self._spread[term] + 0.5))

    def scores(self, query: Mapping[str, float]) -> list[float]:
        known = {t: weight * self.rarity(t) for t, weight in query.items() if t in self._spread}
        return [
            sum(weight * counts[t] / (counts[t] + damping) for t, weight in known.items())
            for counts, damping in zip(self.counts, self._damping, strict=True)
        ]
