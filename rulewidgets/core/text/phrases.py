"""Reading a card's text phrase by phrase, with errors that point at the word."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from typing import NoReturn

from .. import limits
from ..errors import SetupError
from .words import listing, quoted, suggestion

_TOKEN = re.compile(r"[0-9]+|[^\W\d]+(?:['’][^\W\d]+)?|\S")
_PLAIN = str.maketrans("−–’", "--'")
_MOST_LISTED = 14
NUMBER = "#"
"""Stands for any whole number, among the phrases that could come next."""


class UnexpectedWord(SetupError):
    """A word that no phrase allows. The editor uses this to find a wording that works."""

    word: str = ""
    """Empty if the text stops too soon."""
    phrases: tuple[str, ...] = ()
    """Those that could stand there."""


_quoted = cache(quoted)


@cache
def _words_of(phrase: str) -> list[tuple[str, str]]:
    """Each word, with the phrase from there on."""
    return [(word[0].lower(), phrase[word.start() :]) for word in _TOKEN.finditer(phrase)]


class Phrases:
    """A card's text, and how far it has been read. Case and spacing do not matter."""

    def __init__(self, text: str, place: str) -> None:
        if len(text) > limits.CARD_TEXT_LENGTH:
            most = limits.CARD_TEXT_LENGTH
            raise SetupError(place, f"a card's text may have {most} characters, not {len(text):,}.")
        self.text, self.place = text, place
        self.tokens = list(_TOKEN.finditer(text))
        self.words = [*(token[0].lower().translate(_PLAIN) for token in self.tokens), ""]
        self.index = 0
        # A mistake lies where the reading that got furthest came to a stop.
        self._furthest = 0
        self._expected: dict[str, str] = {}  # as an error words it, and as a text would

    def ended(self) -> bool:
        return self.index == len(self.tokens)

    def maybe(self, *phrases: str) -> str:
        """Read the longest of `phrases` that comes next, or else nothing."""
        found = ""
        for phrase in phrases:
            for offset, (word, rest) in enumerate(_words_of(phrase)):
                if self.words[self.index + offset] != word:
                    self.expect(_quoted(rest), offset, rest)
                    break
            else:
                found = max(found, phrase, key=len)
        self.index += len(_words_of(found))
        return found

    def take(self, phrases: Iterable[str]) -> str:
        return self.maybe(*phrases) or self.fail()

    def maybe_number(self, low: int = 0) -> int | None:
        word = self.words[self.index]
        if not (word.isascii() and word.isdigit() and low <= int(word) <= limits.CARD_NUMBER):
            self.expect(f"a whole number from {low} to {limits.CARD_NUMBER}", phrase=NUMBER)
            return None
        self.index += 1
        return int(word)

    def number(self, low: int = 0) -> int:
        number = self.maybe_number(low)
        return self.fail() if number is None else number

    def expect(self, what: str, offset: int = 0, phrase: str = "") -> None:
        """Note what could have stood here, or this many words on."""
        index = self.index + offset
        if index > self._furthest:
            self._furthest, self._expected = index, {}
        if index == self._furthest:
            self._expected[what] = phrase

    def forget(self) -> None:
        """Leave what has been tried at this word out of an error."""
        if self._furthest == self.index:
            self._expected = {}

    def fail(self) -> NoReturn:
        """Refuse the first word that no reading got past, and say what could stand there."""
        shown = list(self._expected)
        if len(shown) > _MOST_LISTED:
            shown = [*shown[:_MOST_LISTED], "another"]
        expected = listing(shown, "or")
        phrases = tuple(filter(None, self._expected.values()))
        if self._furthest == len(self.tokens):
            cause = f"the text stops too soon, after {quoted(self.text.strip()[-40:])}."
            error = UnexpectedWord(self.place, f"{cause} Expected {expected} next.")
        else:
            word = self.tokens[self._furthest][0]
            hint = suggestion(word, [phrase.split()[0] for phrase in phrases if phrase != NUMBER])
            misfit = self._misfit(self._furthest)
            error = UnexpectedWord(self.place, f"{misfit} Expected {expected}.{hint}")
            error.word = word
        error.phrases = phrases
        raise error

    def refuse(self, index: int, why: str) -> NoReturn:
        raise SetupError(self.place, f"{self._misfit(index)} {why}")

    def _misfit(self, index: int) -> str:
        token = self.tokens[index]
        before, after = self.text[: token.start()][-30:], self.text[token.end() :][:20]
        return f'{quoted(token[0])} does not fit in "{before}»{token[0][:30]}«{after}".'
