"""A game's rules as data, which display in a notebook."""

from __future__ import annotations

import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from html import escape
from pathlib import Path

from .. import limits
from ..cards import Design
from ..fields import as_text
from ..text.words import quoted
from .rule_search import RuleSearch, Sentence, Source, sentences_in

_BADGE = "border:1px {} #888;border-radius:4px;padding:0 5px;font-size:85%;white-space:nowrap"
_NONE = "No rule answers that."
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


@dataclass(frozen=True, repr=False)
class Rulebook(Mapping[str, Rule]):
    """A game's rules by id: ``rulebook["R5"]`` is one, and ``rulebook.only("R5", "R6")`` a few."""

    title: str
    source: str
    rules: tuple[Rule, ...]
    _vocabulary: Path | None = field(default=None, compare=False)
    _designs: Callable[[], Iterable[Design]] = field(default=tuple, compare=False)

    @classmethod
    def read(cls, path: Path, designs: Callable[[], Iterable[Design]] = tuple) -> Rulebook:
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        rules = tuple(Rule(id, **rule) for id, rule in data["rules"].items())
        return cls(data["title"], data["source"], rules, path.with_name("vocabulary.toml"), designs)

    def only(self, *ids: str) -> Rulebook:
        """The rules with these ids, in this order."""
        return replace(self, rules=tuple(self[id] for id in ids))

    def search(self, question: str) -> Rulebook:
        """The few rules that best answer a question, best first. It is empty if none does."""
        found = self.index.find(as_text(question, "question", limits.FILE_BYTES))
        return self.only(*(sentence.rule for sentence in found.sentences))

    @cached_property
    def index(self) -> RuleSearch:
        sources: tuple[Source, ...] = ("written", "ruling")
        sentences = [
            Sentence(rule.id, source, text)
            for rule in self.rules
            for source in sources
            for text in sentences_in(getattr(rule, source))
        ]
        path = self._vocabulary
        vocabulary = tomllib.loads(path.read_text("utf-8")) if path and path.is_file() else {}
        titles = {rule.id: rule.title for rule in self.rules}
        cards = [design.face() for design in self._designs()]
        return RuleSearch(titles, sentences, cards, vocabulary)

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
