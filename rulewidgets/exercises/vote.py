"""A class vote on a prediction: lettered answers, and two shows of hands."""

from __future__ import annotations

import secrets
from collections.abc import Iterator, Sequence
from random import Random
from typing import NotRequired, TypedDict

from ..board.wire import BadRequest
from ..progress.entries import Option
from .diagnosis import likely_answers
from .feedback import mark
from .outcomes import Answers, Part
from .prediction import Prediction, shown
from .readings import Value

LETTERS = "ABCD"
ROUNDS = 2
_MOST_HANDS = 9999


class BallotOption(TypedDict):
    letter: str
    values: list[str]  # one for each part of the question
    hands: list[int]  # in each round that has been counted
    right: NotRequired[bool]  # this and the rest wait for the reveal
    belief: NotRequired[str]


class BallotView(TypedDict):
    options: list[BallotOption]
    round: int  # from 0. After the last round comes the reveal
    revealed: bool
    answered: NotRequired[int]  # in this round, when the counts are secret until the reveal


class Ballot:
    """One vote. The same question always gets the same letters, so that classes compare."""

    def __init__(self, prediction: Prediction, id: str = "") -> None:
        self.prediction, self.id = prediction, id or secrets.token_hex(8)
        random = Random(f"{prediction.title} {prediction.ask}")
        wrong = (*likely_answers(prediction.outcomes), *_near_answers(prediction, random))
        possible = (answers for answers in wrong if _could_be(prediction, answers))
        self.answers = [*dict.fromkeys([prediction.answers, *possible])][: len(LETTERS)]
        """What each letter stands for."""
        random.shuffle(self.answers)
        self.rounds: list[list[int]] = []
        self.round = 0

    @property
    def revealed(self) -> bool:
        return self.round == ROUNDS

    def count(self, hands: Sequence[int]) -> None:
        """Take this round's show of hands, in place of any earlier count of it."""
        if not self.revealed:
            if len(hands) != len(self.answers) or not all(0 <= n <= _MOST_HANDS for n in hands):
                raise BadRequest("that is no show of hands")
            self.rounds[self.round : self.round + 1] = [list(hands)]

    def go(self, step: int) -> None:
        """Go a round on or back."""
        if len(self.rounds) == self.round:
            self.count([0] * len(self.answers))
        self.round = min(max(self.round + step, 0), ROUNDS)

    def options(self) -> list[Option]:
        markings = (mark(self.prediction, answers) for answers in self.answers)
        return [
            Option(", ".join(map(str, m.given)), m.right, tuple(f.id for f in m.false_rules))
            for m in markings
        ]

    def view(self, *, secret: bool = False) -> BallotView:
        """Nothing in it tells the answer before the reveal. If `secret`, nor do the counts show."""
        hidden = secret and not self.revealed
        options: list[BallotOption] = []
        for index, answers in enumerate(self.answers):
            option: BallotOption = {
                "letter": LETTERS[index],
                "values": [*map(shown, answers)],
                "hands": [] if hidden else [hands[index] for hands in self.rounds],
            }
            if self.revealed:
                option["right"] = answers == self.prediction.answers
                option["belief"] = self._belief_behind(answers)
            options.append(option)
        view: BallotView = {"options": options, "round": self.round, "revealed": self.revealed}
        if hidden:
            view["answered"] = sum(map(sum, self.rounds[self.round : self.round + 1]))
        return view

    def _belief_behind(self, answers: Answers) -> str:
        marking = mark(self.prediction, answers)
        sure = (false.name for false in marking.false_rules)
        perhaps = (f"Perhaps: {false.name}" for false in marking.suspects)
        return next(sure, "") or self.prediction.remark_on(answers) or next(perhaps, "")


def _could_be(prediction: Prediction, answers: Answers) -> bool:
    """Whether the parts of an answer agree with each other, by the game's own test."""
    by_owner: dict[str, dict[str, Value]] = {}
    true: dict[str, dict[str, Value]] = {}
    for part, value, real in zip(prediction.questions, answers, prediction.answers, strict=True):
        if part.choices and value not in part.choices:
            return False
        by_owner.setdefault(part.owner, {})[part.sort] = value
        true.setdefault(part.owner, {})[part.sort] = real
    could_be = prediction.rules.teaching.could_be
    return all(said == true[owner] or could_be(said) for owner, said in by_owner.items())


def _near_answers(prediction: Prediction, random: Random) -> list[Answers]:
    """Positions on the way to the true one, and then the true answer with one part changed."""
    truth, parts = prediction.answers, prediction.questions
    on_the_way = {stop.depth: stop.answers for stop in prediction.outcomes.working}
    # A winner follows from the other parts, so neither can change alone.
    linked = len(parts) > 1 and any(not part.owner and part.choices for part in parts)
    near = [
        (*truth[:index], other, *truth[index + 1 :])
        for index, part in enumerate(parts)
        for other in _other_values(prediction, part, index)
    ]
    random.shuffle(near)
    earlier = [a for a in (prediction.outcomes.at_first, *on_the_way.values()) if None not in a]
    spare = linked and {*earlier, *likely_answers(prediction.outcomes)} - {truth}
    return [*earlier, *(() if spare else near)]


def _other_values(prediction: Prediction, part: Part, index: int) -> Iterator[Value]:
    real, was = prediction.answers[index], prediction.outcomes.at_first[index]
    state, teaching = prediction.position.state, prediction.rules.teaching
    side = next((place[1] for card, place in state.cards() if card.id == part.owner), None)
    if isinstance(real, int):
        step = next(size for size in (100, 5, 1) if real % size == 0 and (real or size == 1))
        step = 1 if abs(real) < 10 else step
        # A card's number does not grow past all that it has been.
        most = real + 3 * step if side is None or not isinstance(was, int) else max(real, was)
        yield from (n for n in range(real - 2 * step, most + 1, step) if n >= 0 or real < 0)
    elif part.sort == "place":
        own = (place for place in state.zones if place[1] in (side, ""))
        yield from dict.fromkeys(teaching.place_name(*place) for place in own)
    else:
        yield from part.choices
