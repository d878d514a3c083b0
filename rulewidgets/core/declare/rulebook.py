"""A game's rules as data, which display in a notebook."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path

from ..fields import as_text
from ..text.words import fold, quoted

_BADGE = "border:1px {} #888;border-radius:4px;padding:0 5px;font-size:85%;white-space:nowrap"
_NONE = "No rule has all of those words."
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CELL = "text-align:left;vertical-align:top;padding:6px 8px"


@dataclass(frozen=True)
class Rule:
    """One rule: what the original says (``written``), and our reading of a gap (``ruling``).

    ``lesson`` is the notebook of the course that teaches it, without ".ipynb".
    """

    id: str
    title: str
    written: str = ""
    ruling: str = ""
    lesson: str = ""

    def __repr__(self) -> str:
        parts = [f"{kind}: {text}" for kind, text in self.parts()]
        return " ".join([f"{self.id} {self.title}.", *parts])

    def parts(self) -> list[tuple[str, str]]:
        both = (("Written", self.written), ("Our ruling", self.ruling))
        return [(kind, text) for kind, text in both if text]

    def _repr_html_(self) -> str:
        return f"<table>{_row(self)}</table>"


def _row(rule: Rule) -> str:
    parts = "<br>".join(
        f'<span style="{_BADGE.format("solid" if kind == "Written" else "dashed")}">{kind}</span> '
        + escape(text).replace("\n", "<br>")
        for kind, text in rule.parts()
    )
    heading = f'<th style="{_CELL};width:11em">{rule.id} · {escape(rule.title)}</th>'
    return f'<tr>{heading}<td style="{_CELL}">{parts}</td></tr>'


def _words(text: str) -> list[str]:
    words = re.findall(r"\w+", fold(text).replace("'s", ""))
    return [str(_NUMBERS.index(word)) if word in _NUMBERS else word for word in words]


def _stem(word: str) -> str:
    """A word less its ending: tap for tapped, and scor for scoring or scores."""
    if re.fullmatch(r"\wying", word):
        return f"{word[0]}ie"
    stem = re.sub(r"(?<=\w{3})(ing|ers?|ed|es|s|e)$", "", word)
    return re.sub(r"(?<=\w\w)(\w)\1$", r"\1", stem) if stem != word else word


def _is_form(word: str, stem: str) -> bool:
    return word.startswith(stem) if stem.isalpha() else word == stem  # T1 is not T12


@dataclass(frozen=True, repr=False)
class Rulebook(Mapping[str, Rule]):
    """A game's rules by id: ``rulebook["R5"]`` is one, and ``rulebook.only("R5", "R6")`` a few."""

    title: str
    source: str
    rules: tuple[Rule, ...]

    @classmethod
    def read(cls, path: Path) -> Rulebook:
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        rules = tuple(Rule(id, **rule) for id, rule in data["rules"].items())
        return cls(data["title"], data["source"], rules)

    def only(self, *ids: str) -> Rulebook:
        """The rules with these ids, in this order."""
        return Rulebook(self.title, self.source, tuple(self[id] for id in ids))

    def search(self, words: str) -> Rulebook:
        """The rules that hold all these words in some form: "blocking" finds "blocker".

        Those with the words in their title come first.
        """
        wanted = [_stem(word) for word in _words(as_text(words, "words"))]

        def found_in(*texts: str) -> int:
            held = _words(" ".join(texts))
            return sum(any(_is_form(word, stem) for word in held) for stem in wanted)

        hits = [
            r for r in self.rules if found_in(r.id, r.title, r.written, r.ruling) == len(wanted)
        ]
        hits.sort(key=lambda rule: -found_in(rule.id, rule.title))
        return Rulebook(self.title, self.source, tuple(hits))

    def __getitem__(self, id: str) -> Rule:
        for rule in self.rules:
            if rule.id == id:
                return rule
        there = f": they run from {self.rules[0].id} to {self.rules[-1].id}" if self.rules else ""
        raise KeyError(f"{self.title} has no rule {quoted(id)}{there}")

    def __iter__(self) -> Iterator[str]:
        return (rule.id for rule in self.rules)

    def __len__(self) -> int:
        return len(self.rules)

    def __repr__(self) -> str:
        return "\n".join([self.title, *(map(repr, self.rules) if self.rules else [_NONE])])

    def _repr_html_(self) -> str:
        if not self.rules:
            return f"<p><b>{escape(self.title)}</b>. {_NONE}</p>"
        return (
            f"<p><b>{escape(self.title)}</b>. <i>Written</i> rules restate the original, from "
            f"{escape(self.source)}. <i>Our rulings</i> fill its gaps.</p>"
            f"<table>{''.join(map(_row, self.rules))}</table>"
        )
