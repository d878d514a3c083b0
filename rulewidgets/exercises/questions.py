"""Made-up questions: on a given rule, or chosen to contradict given false rules."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import islice
from random import Random
from typing import Any

from ..core.cards import Design, Json
from ..core.declare.rules import Rules
from ..core.declare.teaching import Dealer, FalseRule, Situation
from ..core.errors import FileError, SetupError
from ..core.fields import Fields
from ..core.setup import read_catalog
from ..files.game_file.reader import FORMAT
from ..games import open_source
from .prediction import Prediction, read_prediction

FRESH = "A fresh question"
_SAMPLES = 60  # of each situation, to learn which rules it can be about
_MOST_DRAWS, _MOST_BUILT, _MOST_COMPARED = 2000, 80, 16


@dataclass(frozen=True)
class QuestionMaker:
    """Makes up questions about one game, with a user's own `cards` and `settings` if given."""

    rules: Rules[Any]
    title: str = FRESH
    situations: Sequence[Situation] = ()
    """By default, all that the game has."""
    cards: object = ()
    settings: Mapping[str, object] = field(default_factory=dict)
    taught: frozenset[str] | None = None
    """If given, a question needs no rule but these."""

    def any(self, random: Random) -> Prediction | None:
        return next(self._questions(random, ()), None)

    def on(
        self, rule: str, random: Random, false_rules: Sequence[FalseRule] = ()
    ) -> Prediction | None:
        """One that tests `rule`, and contradicts one of `false_rules` if that can be done too.

        A false rule that is held in its place may show only in a question about another.
        """
        if not self._situations_about((rule,)):
            return None
        return (
            self._best(self._questions(random, (rule,)), false_rules)
            or self.against([false for false in false_rules if false.rule == rule], random)
            or next(self._questions(random, (rule,)), None)
        )

    def against(self, false_rules: Sequence[FalseRule], random: Random) -> Prediction | None:
        """One that believers get wrong: where they feel it, and each in a way of their own."""
        about = [false.rule for false in false_rules]
        near = self._situations_about(about) and self._questions(random, about)
        return self._best(near or iter(()), false_rules) or self._best(
            self._questions(random, ()), false_rules
        )

    @cached_property
    def askable(self) -> list[str]:
        """The ids of the rules that it has questions on, in the rulebook's order."""
        return [rule for rule in self.rules.rulebook if self._situations_about((rule,))]

    def _best(
        self, questions: Iterator[Prediction], false_rules: Sequence[FalseRule]
    ) -> Prediction | None:
        scored = ((_worth(q, false_rules), q) for q in (questions if false_rules else ()))
        best = None
        for worth, question in islice((s for s in scored if s[0][0]), _MOST_COMPARED):
            if best is None or worth > best[0]:
                best = worth, question
            if worth == (True, True, len(false_rules)):
                break
        return best and best[1]

    def _situations_about(self, rules: Collection[str]) -> list[Situation]:
        every = self.situations or self.rules.teaching.situations
        return [s for s in every if any(self._fits(topic, rules) for topic in _topics(s))]

    def _fits(self, about: frozenset[str], wanted: Collection[str]) -> bool:
        known = self.taught is None or about <= self.taught
        return known and not (wanted and about.isdisjoint(wanted))

    @cached_property
    def _own(self) -> tuple[Design, ...]:
        return tuple(d for d in read_catalog(self.rules, self.cards) if d.origin == "custom")

    def _questions(self, random: Random, about: Collection[str]) -> Iterator[Prediction]:
        dealer, situations = Dealer(random.getrandbits(64)), self._situations_about(about)
        dealer.own = self._own
        drawn = (dealer.choice(situations)(dealer) for _ in range(_MOST_DRAWS if situations else 0))
        wanted = (tables for tables in drawn if self._fits(_about(tables), about))
        for tables in islice(wanted, _MOST_BUILT):
            settings = {**self.settings, **tables.get("settings", {})}
            try:
                yield asked(
                    self.rules, {**tables, "settings": settings, "cards": self.cards}, self.title
                )
            except (FileError, SetupError):
                if not (self.cards or self.settings):
                    raise  # only a user's changes can excuse a question that does not work


def asked(rules: Rules[Any], tables: Json, title: str = FRESH) -> Prediction:
    """The question that a situation's tables describe."""
    file = open_source({**tables, "format": FORMAT, "game": rules.name}, title, rules)
    fields = file.exercise or Fields({}, "exercise", ())
    return replace(read_prediction(fields, file.played()[0], "", title), tables=tables)


def _about(tables: Json) -> frozenset[str]:
    return frozenset(tables["exercise"].get("about", ()))


@lru_cache(maxsize=512)
def _topics(situation: Situation) -> set[frozenset[str]]:
    dealer = Dealer(0)
    return {_about(situation(dealer)) for _ in range(_SAMPLES)}


def _worth(question: Prediction, false_rules: Sequence[FalseRule]) -> tuple[bool, bool, int]:
    """Whether a believer is wrong, whether they feel it, and how many wrong answers there are.

    A wrong sum that leads to the right winner is easy to shrug off. A wrong winner is not.
    """
    wrong = [answers for false in false_rules if (answers := question.answers_under(false))]
    outcomes = [index for index, part in enumerate(question.questions) if part.choices]
    felt = not outcomes or any(a[i] != question.answers[i] for a in wrong[:1] for i in outcomes)
    return bool(wrong), felt, len(set(wrong))


def askable_rules(rules: Rules[Any]) -> list[str]:
    return QuestionMaker(rules).askable
