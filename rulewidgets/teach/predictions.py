"""Predictions: the true answer, the answer under each false rule, and fresh questions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from ..core.errors import IllegalMove, SetupError
from ..core.fields import Fields, as_text
from ..core.history import History, film
from ..core.move_text import read_move
from ..core.rules import Rules
from ..core.setup import varied
from ..core.teaching import FalseRule, Situation
from ..files.reader import FORMAT, play_texts
from ..games import open_source
from .exercise import Exercise, common
from .readings import Reading, Value, reading

Answers = tuple[Value, ...]
_TRUE_RULES = FalseRule("", "", "", "")
_MOST_TRIES = 600


@dataclass(frozen=True, kw_only=True)
class Prediction(Exercise):
    end: History
    questions: tuple[Reading, ...]

    @cached_property
    def answers(self) -> Answers:
        answers = self.answers_under(_TRUE_RULES)
        assert answers is not None
        return answers

    def answers_under(self, false: FalseRule) -> Answers | None:
        """What a believer in `false` would answer. None if they could not reach the question."""
        setup = self.position.setup
        try:
            setup = varied(setup, false.settings, false.redesign)
        except SetupError:
            return None
        positions = film(setup, setup.arranged, None)
        for depth, true_move in enumerate(self.end.moves()):
            state = positions[-1].fork()
            try:
                move = read_move(setup, state, str(true_move))
            except IllegalMove:
                if depth < self.position.depth:
                    return None
                continue  # such as a toss that a believer would not be asked for
            if false.before:
                false.before(state, move)
            positions += film(setup, state, move)
            if false.after:
                false.after(state, move, positions[-1])
        return tuple(question.at_end(positions) for question in self.questions)

    def tells_apart(self, false: FalseRule) -> bool:
        believed = self.answers_under(false)
        return believed is not None and None not in believed and believed != self.answers

    def diagnose(self, given: Answers) -> list[FalseRule]:
        """The false rules that lead to this wrong answer."""
        rules = self.rules.teaching.false_rules
        return [] if given == self.answers else [r for r in rules if self.answers_under(r) == given]

    def check(self) -> tuple[bool, str]:
        answers = zip(self.questions, self.answers, strict=True)
        return True, "; ".join(
            f"{q.label}{'' if q.label.endswith('?') else ':'} {a}" for q, a in answers
        )


def read_prediction(fields: Fields, position: History, id: str, title: str) -> Prediction:
    moves = tuple(as_text(move, place) for move, place in fields.items("moves"))
    questions = tuple(
        _question(entry, place, position) for entry, place in fields.items("questions")
    )
    if not moves or not questions:
        raise SetupError("exercise", 'a prediction needs "moves" to play and "questions" to ask.')
    end = play_texts(position, moves, "exercise")
    prediction = Prediction(**common(fields, position, id, title), end=end, questions=questions)
    if None in prediction.answers:
        place = f"exercise.questions[{prediction.answers.index(None) + 1}]"
        raise SetupError(place, "this has no value, either before these moves or after them.")
    return prediction


def _question(entry: object, place: str, position: History) -> Reading:
    fields = Fields({"read": entry} if isinstance(entry, str) else entry, place, ("read", "label"))
    read = reading(fields.text("read"), place, position)
    return Reading(fields.text("label", read.label), read.choices, read.of)


def made_up(rules: Rules[Any], situation: Situation, random: Random, title: str) -> Prediction:
    file = open_source({"format": FORMAT, "game": rules.name, **situation(random)}, title, rules)
    assert file.exercise is not None
    return read_prediction(file.exercise, file.played()[0], "practice", title)


def fresh_question(
    rules: Rules[Any],
    false: FalseRule | None,
    random: Random,
    title: str,
    situations: Sequence[Situation] = (),
) -> Prediction | None:
    """A made-up question on which `false` and the truth differ, if there is such a question."""
    situations = situations or rules.teaching.situations
    for _ in range(_MOST_TRIES if situations else 0):
        question = made_up(rules, random.choice(situations), random, title)
        if false is None or question.tells_apart(false):
            return question
    return None


def drill_question(
    rules: Rules[Any], drill: str, shown: Mapping[str, int], random: Random
) -> Prediction:
    """Of a handful of questions, one that leans toward the false rules that were `shown`."""
    teaching, title = rules.teaching, f"Drill: {drill}"
    situations = teaching.drills[drill]
    suspects = [rule for rule in teaching.false_rules if shown.get(rule.id, 0) > 0]
    handful = [made_up(rules, random.choice(situations), random, title) for _ in range(12)]
    weights = [1 + 6 * sum(shown[r.id] for r in suspects if q.tells_apart(r)) for q in handful]
    return random.choices(handful, weights)[0]
