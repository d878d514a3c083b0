"""A run of made-up questions: a drill, recall, or a quiz."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from ..board.config import BoardConfig
from ..board.wire import BadRequest, Reply
from ..core.cards import Json
from ..core.declare.rules import Rules
from ..core.declare.teaching import FalseRule
from ..core.errors import IllegalMove, SetupError
from ..core.fields import Fields, as_choice, as_text
from ..core.text.words import printable, quoted
from ..drawing import stills
from ..exercises.false_runs import Answers
from ..exercises.feedback import Marking, mark
from ..exercises.kinds.predict import PredictionBoard
from ..exercises.kinds.screen import Again, Asked, ExerciseRequest, Fresh
from ..exercises.prediction import Prediction
from ..exercises.questions import QuestionMaker
from ..game import Game
from ..games import known_games
from ..games.arguments import checked_class
from ..progress.log import ProgressLog

_LEANING = 0.6  # how often a topic's drill picks on a false rule that the learner holds


class PracticeController(PredictionBoard):
    """Asks `first`, and then whatever `next_question` gives, until it gives None.

    Each answer is marked, shown and recorded as practice. With `withheld`, its marking goes to
    that function instead, and the next question follows at once.
    """

    def __init__(
        self,
        first: Prediction,
        next_question: Callable[[], Prediction | None],
        log: ProgressLog,
        changed: Callable[[], None],
        withheld: Callable[[Marking], None] | None = None,
    ) -> None:
        super().__init__(first, None, log, changed)
        self.next_question, self.withheld = next_question, withheld
        self.finished = False
        self.next_label = "Next question"

    def restore(self, kept: Fields) -> None:
        self.pose(self.assignment)

    def asked(self) -> Asked:
        return {**super().asked(), "submit": "Next question"} if self.withheld else super().asked()

    def board_config(self) -> BoardConfig:
        # The editor would play the answer out.
        return replace(super().board_config(), tools=not self.withheld)

    def can_reveal(self) -> bool:
        return not self.withheld and super().can_reveal()

    def perform(self, request: ExerciseRequest) -> Reply | None:
        if isinstance(request, Again):
            raise BadRequest("a made-up question is asked once")
        if isinstance(request, Fresh) and self.feedback:
            self.go_on()
            return None
        return super().perform(request)

    def answer(self, values: Sequence[object]) -> None:
        if self.feedback or self.finished:
            raise IllegalMove("This question has been answered. Go on to the next one first.")
        if self.withheld:
            self.withheld(mark(self.assignment, self.assignment.read(values)))
            self.go_on()
        else:
            super().answer(values)

    def show(self, given: Answers | None, *, slowly: bool = True) -> Marking | None:
        marking = super().show(given, slowly=slowly)
        assert self.feedback is not None
        self.feedback["next"] = self.next_label
        return marking

    def go_on(self) -> None:
        suspects = self.next_suspects()
        question = self.next_question()
        self.finished = question is None
        if question:
            self.pose(question, suspects)


class DrillController(PracticeController):
    """Questions without end, on one `rule` if given. It keeps each learner's streak."""

    LABEL = "Drill"

    def __init__(
        self,
        maker: QuestionMaker,
        rule: str,
        seed: int | None,
        log: ProgressLog,
    ) -> None:
        self.maker, self.rule, self.seed, self.log = maker, rule, seed, log
        self._name = f"drill:{maker.rules.name}:{maker.title}"
        self._random = self._todays_random()
        self._right = self._asked = self._streak = self._best = 0
        super().__init__(self._choose(), self._choose, log, lambda: None)

    def _todays_random(self) -> Random:
        record = self.log.read()
        today = f"{date.today()} {record.learner} {len(record.attempts)}"
        return Random(today if self.seed is None else self.seed)

    def still(self) -> str:
        """With no seed its question depends on the day, which a saved notebook should not."""
        if self.seed is not None:
            return super().still()
        title = stills.line(f"Drill: {self.assignment.title}", bold=True)
        return title + stills.line("Made-up questions, without end.")

    def __repr__(self) -> str:
        return f"<Drill: {printable(self.assignment.title)}>"

    def restore(self, kept: Fields) -> None:
        if self._boards:  # another learner has come
            self.marking, self._random = None, self._todays_random()
            self.assignment = self._choose()
        streaks = self.log.kept(self._name) or {}
        self._streak, self._best = (
            value if type(value := streaks.get(key)) is int else 0 for key in ("streak", "best")
        )
        self._right = self._asked = 0
        super().restore(kept)

    def asked(self) -> Asked:
        return {
            **super().asked(),
            "score": {
                "right": self._right,
                "asked": self._asked,
                "streak": self._streak,
                "best": self._best,
            },
        }

    def answer(self, values: Sequence[object]) -> None:
        super().answer(values)
        right = bool(self.marking and self.marking.right)
        self._right, self._asked = self._right + right, self._asked + 1
        self._streak = self._streak + 1 if right else 0
        self._best = max(self._best, self._streak)
        streaks: Json = {"streak": self._streak, "best": self._best}
        self.log.keep(self._name, streaks)

    def _choose(self) -> Prediction:
        maker, random = self.maker, self._random
        suspects = self.next_suspects() or self._held()
        if self.rule:
            question = maker.on(self.rule, random, suspects)
        else:
            question = (maker.against(suspects, random) if suspects else None) or maker.any(random)
        if question is None:
            raise SetupError("cards", "no question of this drill can be made with these cards.")
        return question

    def _held(self) -> list[FalseRule]:
        """Of the false rules that this learner holds, those that the next question goes against."""
        held = self.log.read().false_rules_held()
        rules = [self.rule] if self.rule else self.maker.askable
        known = self.maker.rules.teaching.false_rules
        near = [false for false in known if held[false.id] and (false.rule in rules or not rules)]
        if self.rule:  # it stays shaky until each has been refuted
            return near
        if near and self._random.random() < _LEANING:
            return self._random.choices(near, [held[false.id] for false in near])
        return []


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
