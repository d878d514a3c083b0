"""Finding the rules, and the sentence in each, that answer a player's question."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from ..cards import short_name
from ..text.ranking import FILLER, Index, Terms, query_of, stem, stems_of, words_of
from .faces import Face

LONGEST_QUESTION = 300
_MOST_FOUND = 4
_LEAST_OF_BEST = 0.45
_LATER_SENTENCE = 1.1  # how much better it must be: a rule's first sentences say the most
_CARD_TEXT_WEIGHT, _OWN_RULE_BONUS, _NEAR_BONUS = 0.45, 7, 1.15

Source = Literal["written", "ruling"]


class Sentence(NamedTuple):
    rule: str
    source: Source
    text: str


class Found(NamedTuple):
    sentences: list[Sentence]
    """From each rule that answers, the sentence that settles it. The best comes first."""
    card: Face | None
    """The card that the question names."""
    strength: float
    """For telling which game a question is about."""


def sentences_in(text: str) -> list[str]:
    """A house rule stays with the sentence that it changes."""
    breaks = r'\s*\n\s*(?:\d\. )?|(?:(?<=[.!?])|(?<=\.["\)])) +(?=[A-Z"(])(?!House rule:)'
    return [sentence for sentence in re.split(breaks, text) if sentence]


class RuleSearch:
    """`vocabulary` is a game's vocabulary.toml, which docs/asking.md describes."""

    def __init__(
        self,
        titles: Mapping[str, str],
        sentences: Sequence[Sentence],
        cards: Sequence[Face],
        vocabulary: Mapping[str, Any],
    ) -> None:
        self._ids, self._sentences, self._cards = list(titles), sentences, cards
        asked = [self._asked(sentence, vocabulary) for sentence in sentences]
        ruled = [*titles.values(), *(s.text for s in sentences), *(q for qs in asked for q in qs)]
        nicknames = {name: _listed(more) for name, more in vocabulary.get("cards", {}).items()}
        names = [*(card["name"] for card in cards), *(n for ns in nicknames.values() for n in ns)]
        synonyms = {word: _listed(more) for word, more in vocabulary.get("words", {}).items()}
        self._terms = Terms(synonyms, [*ruled, *names])
        runs = [
            [self._terms.of(words_of(text)) for text in (sentence.text, *questions)]
            for sentence, questions in zip(sentences, asked, strict=True)
        ]
        self._by_sentence = Index(runs)
        self._by_rule = Index(
            [
                *[self._terms.of(words_of(f"{id} {title}"))] * 2,
                *(run for n, s in enumerate(sentences) if s.rule == id for run in runs[n]),
            ]
            for id, title in titles.items()
        )
        ordinary = [*ruled, *(other for others in synonyms.values() for other in others)]
        self._names = self._card_names(nicknames, {s for text in ordinary for s in stems_of(text)})

    @staticmethod
    def _asked(sentence: Sentence, vocabulary: Mapping[str, Any]) -> list[str]:
        by_quote = vocabulary.get("questions", {}).get(sentence.rule, {})
        return [q for quote, qs in by_quote.items() if quote in sentence.text for q in _listed(qs)]

    def _card_names(
        self, nicknames: Mapping[str, list[str]], ordinary: Collection[str]
    ) -> dict[tuple[str, ...], list[Face]]:
        """A card goes by its name, its nicknames, and any word on it that no rule uses."""
        names: dict[tuple[str, ...], list[Face]] = {}
        for card in self._cards:
            name = card["name"]
            words = (*words_of(name), *(w for w in words_of(card.get("text", "")) if len(w) > 4))
            telling = [w for w in words if w not in FILLER and stem(w) not in ordinary]
            ways = (name, short_name(name), *nicknames.get(name, ()), *telling)
            for way in dict.fromkeys(map(stems_of, ways)):
                names.setdefault(way, []).append(card)
        return names

    def _named(self, words: list[str]) -> tuple[list[list[Face]], list[str]]:
        """For each name among `words`, the cards that it could mean; and the words that are left."""
        stems, named, rest, at = tuple(map(stem, words)), [], [], 0
        while at < len(words):
            sizes = range(len(words) - at, 0, -1)
            if size := next((n for n in sizes if stems[at : at + n] in self._names), 0):
                named.append(self._names[stems[at : at + size]])
            else:
                rest.append(words[at])
            at += size or 1
        return named, rest

    def find(self, question: str, near: Collection[str] = ()) -> Found:
        """`near` holds rules' ids and cards' names that are in sight, and so break ties."""
        if len(question) > LONGEST_QUESTION:
            return Found([], None, 0)
        named, rest = self._named([self._terms.corrected(word) for word in words_of(question)])
        terms, cards = self._terms.of(rest), [card for meant in named for card in meant]
        query, bonus = query_of(terms), dict[str, float]()
        for meant in named:
            for card in meant:
                if (id := card.get("rule", "")) in self._ids:
                    # A card's own rule leads, unless the rest of the question is about another.
                    share = (0.3 + self._covered(terms, [id])) / len(meant) ** 0.5
                    bonus[id] = max(bonus.get(id, 0), _OWN_RULE_BONUS * share)
                else:
                    printed = self._terms.of(words_of(f"{card.get('kind')} {card.get('text', '')}"))
                    query = dict.fromkeys(printed, _CARD_TEXT_WEIGHT / len(meant)) | query
        close = {*near, *(card.get("rule") for card in self._cards if card["name"] in near)}
        ranked = self._ranked(query, bonus, close)
        if not self._is_on_the_subject(terms, len(named)):
            ranked = [(score, sentence) for score, sentence in ranked if sentence.rule in bonus]
        sentences = [sentence for _, sentence in ranked]
        covered = self._covered(terms, (s.rule for s in sentences)) if ranked else 0
        strength = covered + bool(cards) + ranked[0][0] / 100 if ranked else 0
        shown = min(cards, key=lambda card: _rank_of(card, ranked, near), default=None)
        return Found(sentences, shown, strength)

    def _is_on_the_subject(self, terms: Sequence[str], cards: int) -> bool:
        """One word of the rules among strange ones is an accident, as "turn" in "turn on dark mode"."""
        words = {term for term in terms if not term.isdigit()}
        known = list(filter(self._by_rule.has, words))
        strange, telling = len(words) - len(known), any(self._by_rule.rarity(t) > 2 for t in known)
        return not strange or (bool(known) and len(known) + cards + telling > strange)

    def _ranked(
        self, query: Mapping[str, float], bonus: Mapping[str, float], close: Collection[object]
    ) -> list[tuple[float, Sentence]]:
        best: dict[str, tuple[float, Sentence]] = {}
        for score, sentence in zip(self._by_sentence.scores(query), self._sentences, strict=True):
            if sentence.rule not in best or score > best[sentence.rule][0] * _LATER_SENTENCE:
                best[sentence.rule] = score, sentence
        ranked = []
        for id, score in zip(self._ids, self._by_rule.scores(query), strict=True):
            if id in best and (score or id in bonus):
                total = score + best[id][0] / 2 + bonus.get(id, 0)
                ranked.append((total * (_NEAR_BONUS if id in close else 1), best[id][1]))
        ranked.sort(key=lambda pair: -pair[0])
        return [pair for pair in ranked[:_MOST_FOUND] if pair[0] >= ranked[0][0] * _LEAST_OF_BEST]

    def _covered(self, terms: Sequence[str], ids: Iterable[str]) -> float:
        """How much of the question the nearest of these rules speaks of."""
        weights = {term: self._by_rule.rarity(term) for term in terms if not term.isdigit()}
        held = (self._by_rule.counts[self._ids.index(id)] for id in ids)
        most = max(sum(weights[term] for term in weights if term in counts) for counts in held)
        return most / sum(weights.values()) if weights else 1


def _rank_of(
    card: Face, ranked: list[tuple[float, Sentence]], near: Collection[str]
) -> tuple[int, bool]:
    ids = [sentence.rule for _, sentence in ranked]
    rule = card.get("rule", "")
    return ids.index(rule) if rule in ids else len(ids), card["name"] not in near


def _listed(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(";")]
