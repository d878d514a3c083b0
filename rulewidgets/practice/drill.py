"""A drill: made-up questions without end."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import Any

from ..core.declare.rules import Rules
from ..core.declare.teaching import FalseRule
from ..core.errors import SetupError
from ..core.fields import Fields, as_choice, as_text
from ..core.text.words import printable, quoted
from ..drawing import stills
from ..exercises.feedback import Marking
from ..exercises.kinds.screen import Asked
from ..exercises.prediction import Prediction
from ..exercises.questions import QuestionMaker
from ..game import Game
from ..games import known_games
from ..games.arguments import checked_class
from ..progress.log import ProgressLog
from .run import QuestionRun, Questions, kept_count

_LEANING = 0.6  # how often a topic's drill picks on a false rule that the learner holds


class DrillQuestions(Questions):
    """One learner's questions without end, on one `rule` if given, and their streak."""

    label = "Drill"

    def __init__(self, maker: QuestionMaker, rule: str, seed: int | None, log: ProgressLog) -> None:
        self._maker, self._rule, self._log = maker, rule, log
        self._name = f"drill:{maker.rules.name}:{maker.title}"
        today = f"{date.today()} {log.learner} {len(log.read().attempts)}"
        self._random = Random(today if seed is None else seed)
        kept = log.kept(self._name) or {}
        self.streak, self.best = (kept_count(kept.get(key)) for key in ("streak", "best"))
        self.right = self.asked = 0

    def next(self, suspects: Sequence[FalseRule]) -> Prediction:
        maker, random = self._maker, self._random
        suspects = suspects or self._held()
        if self._rule:
            question = maker.on(self._rule, random, suspects)
        else:
            question = (maker.against(suspects, random) if suspects else None) or maker.any(random)
        if question is None:
            raise SetupError("cards", "no question of this drill can be made with these cards.")
        return question

    def take(self, marking: Marking | None) -> None:
        if marking:
            self.right, self.asked = self.right + marking.right, self.asked + 1
            self.streak = self.streak + 1 if marking.right else 0
            self.best = max(self.best, self.streak)
            self._log.keep(self._name, {"streak": self.streak, "best": self.best})

    def _held(self) -> list[FalseRule]:
        """Of the false rules that this learner holds, those that the next question goes against."""
        held = self._log.read().false_rules_held()
        rules = [self._rule] if self._rule else self._maker.askable
        known = self._maker.rules.teaching.false_rules
        near = [false for false in known if held[false.id] and (false.rule in rules or not rules)]
        if self._rule:  # it stays shaky until each has been refuted
            return near
        if near and self._random.random() < _LEANING:
            return self._random.choices(near, [held[false.id] for false in near])
        return []


class DrillController(QuestionRun):
    """A drill for whoever is learning."""

    questions: DrillQuestions

    def __init__(self, maker: QuestionMaker, rule: str, seed: int | None, log: ProgressLog) -> None:
        self.maker, self.rule, self.seed = maker, rule, seed
        questions = DrillQuestions(maker, rule, seed, log)
        super().__init__(questions.next(()), questions, log, lambda: None)

    def restore(self, kept: Fields) -> None:
        if self._boards:  # another learner has come
            self.questions = DrillQuestions(self.maker, self.rule, self.seed, self.log)
            self.assignment = self.questions.next(())
        super().restore(kept)

    def asked(self) -> Asked:
        so_far = self.questions
        return {
            **super().asked(),
            "score": {
                "right": so_far.right,
                "asked": so_far.asked,
                "streak": so_far.streak,
                "best": so_far.best,
            },
        }

    def still(self) -> str:
        """With no seed its question depends on the day, which a saved notebook should not."""
        if self.seed is not None:
            return super().still()
        title = stills.line(f"Drill: {self.assignment.title}", bold=True)
        return title + stills.line("Made-up questions, without end.")

    def __repr__(self) -> str:
        return f"<Drill: {printable(self.assignment.title)}>"


def maker_for(topic: str, rule: str, game: type[Game] | None) -> QuestionMaker:
    games = [
        kind.rules
        for kind in (
            [checked_class(game)] if game is not None else reversed(known_games().values())
        )
    ]
    if topic and rule:
        raise SetupError("rule", "give a topic or a rule, not both.")
    rules: Rules[Any]
    if rule:
        game_of = {id: rules for rules in games for id in rules.rulebook}
        if as_text(rule, "rule") not in game_of:
            raise SetupError("rule", f"there is no rule {quoted(rule)}.")
        rules = game_of[rule]
        maker = QuestionMaker(rules, f"Rule {rule}")
        if rule not in maker.askable:
            raise SetupError("rule", f"there are no made-up questions on {rule}.")
    else:
        game_of = {drill: rules for rules in games for drill in rules.teaching.drills}
        rules = game_of[as_choice(topic, "topic", game_of)]
        maker = QuestionMaker(rules, topic.capitalize(), rules.teaching.drills[topic])
    return maker
