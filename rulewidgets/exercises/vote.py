"""A class vote on a prediction: lettered answers, and two shows of hands."""

from __future__ import annotations

import secrets
from collections.abc import Iterator, Sequence
from random import Random
from typing import NotRequired, TypedDict

from ..board.wire import BadRequest
from ..progress.records import Option
from .diagnosis import likely_answers
from .false_runs import Answers, Part
from .feedback import mark
from .prediction import Prediction, shown
from .readings import Value

LETTERS = "ABCD"
ROUNDS = 2
_MOST_HANDS = 9999


class BallotOption(TypedDict):
    letter: str
    values: list[str]
    hands: list[int]  # in each round that has been counted
    right: NotRequired[bool]  # this and the rest wait for the reveal
    belief: NotRequired[str]


class BallotView(TypedDict):
    options: list[BallotOption]
    round: int  # from 0. After the last round comes the reveal
    revealed: bool


class Ballot:
    """One vote. The same question always gets the same letters, so that classes compare."""

    def __init__(self, prediction: Prediction) -> None:
        self.prediction, self.id = prediction, secrets.token_hex(8)
        random = Random(f"{prediction.title} {prediction.ask}")
        wrong = [
            answers
            for answers in (*likely_answers(prediction.believers), *_plausible(prediction, random))
            if all(a in part.choices or not part.choices for part, a in _parts(prediction, answers))
        ]
        self.answers = [*dict.fromkeys([prediction.answers, *wrong])][: len(LETTERS)]
        random.shuffle(self.answers)
        self.rounds: list[list[int]] = []
        self.round = 0

    @property
    def revealed(self) -> bool:
        return self.round == ROUNDS

    def count(self, hands: Sequence[int], step: int) -> None:
        """Take this round's show of hands, and go a round on or back."""
        if not self.revealed:
            if len(hands) != len(self.answers) or not all(0 <= n <= _MOST_HANDS for n in hands):
                raise BadRequest("that is no show of hands")
            self.rounds[self.round : self.round + 1] = [list(hands)]
        self.round = min(max(self.round + step, 0), ROUNDS)

    def options(self) -> list[Option]:
        markings = (mark(self.prediction, answers) for answers in self.answers)
        return [
            Option(", ".join(map(str, m.given)), m.right, tuple(f.id for f in m.false_rules))
            for m in markings
        ]

    def view(self) -> BallotView:
        options: list[BallotOption] = []
        for index, answers in enumerate(self.answers):
            option: BallotOption = {
                "letter": LETTERS[index],
                "values": [*map(shown, answers)],
                "hands": [hands[index] for hands in self.rounds],
            }
            if self.revealed:
                option["right"], option["belief"] = self._verdict(answers)
            options.append(option)
        return {"options": options, "round": self.round, "revealed": self.revealed}

    def _verdict(self, answers: Answers) -> tuple[bool, str]:
        marking = mark(self.prediction, answers)
        if explanations := marking.diagnosis.explanations:
            names = ", and ".join(way.false.name for way in explanations[0])
            return False, names if len(explanations) == 1 else f"Perhaps: {names}"
        slip = "A slip" if marking.diagnosis.slip else ""
        return marking.right, self.prediction.remark_on(answers) or slip


def _parts(prediction: Prediction, answers: Answers) -> Iterator[tuple[Part, Value]]:
    return zip(prediction.questions, answers, strict=True)


def _plausible(prediction: Prediction, random: Random) -> list[Answers]:
    """The true answer with one part changed: first to what it was before, then to any near one."""
    truth, unchanged, near = prediction.answers, [], []
    for index, (part, real) in enumerate(_parts(prediction, truth)):
        others: Sequence[Value] = part.choices
        if isinstance(real, int):
            step = next(size for size in (100, 5, 1) if real % size == 0 and (real or size == 1))
            others = [n for n in range(real - step, real + 4 * step, step) if n >= 0 or real < 0]
        was = prediction.believers.at_first[index]
        unchanged += [(*truth[:index], was, *truth[index + 1 :])] * (was is not None)
        near += [(*truth[:index], other, *truth[index + 1 :]) for other in others]
    return [*unchanged, *random.sample(near, len(near))]
