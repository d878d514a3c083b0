"""Predict: the learner commits to an answer, and only then are the moves played out."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from ...board.wire import Reply
from ...core.cards import Json
from ...core.declare.teaching import FalseRule
from ...core.errors import SetupError
from ...core.fields import Fields, as_text
from ...core.text.words import one_article
from ...progress.log import ProgressLog
from ..feedback import Marking, mark, revealed
from ..outcomes import Answers, Part
from ..prediction import Prediction
from ..questions import QuestionMaker, asked
from .base import ExerciseController
from .places import key_of
from .screen import (
    Again,
    Answer,
    Asked,
    Believed,
    ExerciseRequest,
    Fresh,
    QuestionView,
    Reveal,
    ShowStep,
)


class PredictionBoard(ExerciseController[Prediction]):
    """Asks one prediction at a time, which is its `assignment`, and marks the answer."""

    NAME, LABEL = "predict", "Predict"
    marking: Marking | None = None
    suspects: Sequence[FalseRule] = ()
    """The false rules that the question on show was chosen to test."""
    believed: str | None = None
    """The statement that the learner has chosen, or "" for none of those offered."""

    def pose(self, prediction: Prediction, suspects: Sequence[FalseRule] = ()) -> None:
        self.assignment, self.suspects, self.marking = prediction, suspects, None
        self.helped, self.believed = False, None
        self.set_up()

    def keys(self) -> list[str]:
        position = self.assignment.position
        in_play = self.assignment.rules.teaching.in_play
        cards = [f"c:{card.id}" for card, (zone, _) in position.state.cards() if zone in in_play]
        return [*(key_of(position, q.owner, q.sort) for q in self.assignment.questions), *cards]

    def words(self) -> str:
        """Any move after the first could give the answer away."""
        prediction = self.assignment
        return f"{prediction.ask} {prediction.end.moves()[prediction.position.depth]}"

    def asked(self) -> Asked:
        return {"questions": [_view(self.assignment, part) for part in self.assignment.questions]}

    def perform(self, request: ExerciseRequest) -> Reply | None:
        match request:
            case Answer(answers) if answers is not None:
                self.answer(answers)
            case Reveal() if self.can_reveal():
                self.show(None)
            case Believed(statement) if self.marking and self.feedback:
                offered = [each["id"] for each in self.feedback.get("statements", ())]
                if offered and statement in ("", *offered):
                    self._confirm(self.marking, statement)
            case ShowStep() if self.marking and (stop := self.marking.stop):
                with self.board.acting():
                    self.board.go(self.assignment.end.at(stop.depth), stop.number)
            case _:
                return super().perform(request)
        return None

    def answer(self, values: Sequence[object]) -> None:
        """Take an answer to the question on show. It counts as a try."""
        prediction, how = self.assignment, self.how_answered()
        marking = self.show(prediction.read(values))
        assert marking is not None
        self.record(marking.feedback(), **details_of(marking, self.log), **how)
        self.offer_statements()

    def how_answered(self) -> Json:
        return {"practice": True, "helped": self.helped}

    def offer_statements(self) -> None:
        if self.marking and self.feedback and self.believed is None:
            self.feedback["statements"] = self.marking.statements()

    def _confirm(self, marking: Marking, statement: str) -> None:
        assert self.feedback is not None
        self.believed = statement
        self.marking = self._mark(marking.given)
        old, self.feedback = self.feedback, self.marking.view()
        self.feedback["again"] = old["again"]
        if "next" in old:
            self.feedback["next"] = old["next"]
        self.result = self.marking.feedback()
        if statement:
            self.log.confirm(self.identity, [statement])

    def _mark(self, given: Answers) -> Marking:
        return mark(self.assignment, given, [false.id for false in self.suspects], self.believed)

    def show(self, given: Answers | None, *, slowly: bool = True) -> Marking | None:
        """Show the feedback on `given`, or just the true answer. This records nothing."""
        prediction = self.assignment
        self.marking = self._mark(given) if given else None
        self.feedback = self.marking.view() if self.marking else revealed(prediction)
        self.play_out(prediction.end, slowly=slowly)
        return self.marking

    def next_suspects(self) -> list[FalseRule]:
        return [false for false in self.marking.suspects if false.rule] if self.marking else []


class PredictController(PredictionBoard):
    """A prediction from a file, with the fresh questions that follow it."""

    _first: Prediction | None = None
    _seen = False

    @property
    def first(self) -> Prediction:
        self._first = self._first or self.assignment
        return self._first

    def as_set(self) -> Prediction:
        return self.first

    def restore(self, kept: Fields) -> None:
        self._seen, rules = kept.flag("seen"), self.first.rules
        if "fresh" in kept:
            ids = [as_text(id, place) for id, place in kept.items("suspects")]
            if not isinstance(tables := kept.get("fresh"), dict):
                raise SetupError("fresh", "expected a table.")
            self.pose(asked(rules, tables), [f for f in rules.teaching.false_rules if f.id in ids])
        else:
            self.pose(self.first)
        if "answer" in kept:
            given = self.assignment.read([value for value, _ in kept.items("answer")])
            self.believed = kept.text("believed", "") if kept.flag("chose") else None
            marking = self.show(given, slowly=False)
            self.offer_statements()
            self.result = marking.feedback() if marking else None
        elif kept.flag("revealed"):
            self.show(None, slowly=False)

    def state(self) -> Json:
        return {
            "seen": self._seen,
            "fresh": self.assignment.tables,
            "suspects": [false.id for false in self.suspects],
            "answer": self.marking and list(self.marking.given),
            "chose": self.believed is not None,
            "believed": self.believed,
            "revealed": self.feedback is not None and self.marking is None,
        }

    def perform(self, request: ExerciseRequest) -> Reply | None:
        match request:
            case Again():
                self.pose(self.first)
            case Fresh() if self.feedback and self.feedback.get("next"):
                self._ask_another()
            case _:
                return super().perform(request)
        return None

    def answer(self, values: Sequence[object]) -> None:
        """From Python, an answer may come while another is on show. It is a new try."""
        if self.feedback:
            self.first.read(values)  # a bad one leaves the board as it is
            self.pose(self.first)
        super().answer(values)

    def take_help(self) -> None:
        super().take_help()
        self._seen = True

    def how_answered(self) -> Json:
        if self.assignment is not self.first:
            return super().how_answered()
        return {"helped": self._seen or self.was_kept("seen")}

    def show(self, given: Answers | None, *, slowly: bool = True) -> Marking | None:
        marking = super().show(given, slowly=slowly)
        assert self.feedback is not None
        self._seen, is_first = True, self.assignment is self.first
        self.feedback["again"] = "Try again" if is_first else "Back to the first question"
        if not (marking and marking.right) and self.first.rules.teaching.situations:
            self.feedback["next"] = "Try a fresh question"
        return marking

    def _ask_another(self) -> None:
        """One that tells the suspects apart or, with none, tests the rule that went wrong."""
        rules, settings = self.first.rules, self.first.position.state.settings
        changed = {
            s.name: settings[s.name] for s in rules.settings if settings[s.name] != s.default
        }
        maker, suspects = QuestionMaker(rules, settings=changed), self.next_suspects()
        random = Random(f"{self.first.id} {len(self.log.read().attempts)} {self._boards}")
        about = (self.marking.rule if self.marking else "", *self.assignment.tests)
        question = maker.against(suspects, random) if suspects else None
        question = question or next(filter(None, (maker.on(rule, random) for rule in about)), None)
        self.pose(question or maker.any(random) or self.first, suspects)


def details_of(marking: Marking, log: ProgressLog) -> Json:
    """What a learner's progress keeps of an answer, besides its verdict and false rules."""
    prediction = marking.prediction
    held = log.read().false_rules_held() if marking.right else ()
    known = prediction.rules.teaching.false_rules
    return {
        "answer": ", ".join(map(str, marking.given)),
        "rule": marking.rule,
        "rules": prediction.tests,
        "refutes": [f.id for f in known if f.id in held and prediction.tells_apart(f)],
    }


def _view(prediction: Prediction, part: Part) -> QuestionView:
    state, teaching = prediction.position.state, prediction.rules.teaching
    key = key_of(prediction.position, part.owner, part.sort)
    view: QuestionView = {
        "label": part.label,
        "choices": list(part.choices),
        "key": "",
        "subject": part.label,
        "aspect": "",
        "counted": key == f"z:{part.sort}:{part.owner}",
        "short": {},
    }
    if part.label != part.reading.label or not key:
        return view  # an author's own words need the room of the panel
    view["key"] = f"p:{part.owner}" if key.startswith("n:") else key
    view["subject"] = part.owner
    view["aspect"] = teaching.zone_names.get(part.sort, part.sort).replace("_", " ")
    if key.startswith("c:"):
        card, (_, owner) = next(found for found in state.cards() if found[0].id == part.owner)
        in_play = (other for other, (zone, _) in state.cards() if zone in teaching.in_play)
        has_twin = any(other is not card and other.design is card.design for other in in_play)
        view["subject"] = one_article(f"{owner}'s {card}") if has_twin and owner else str(card)
        if part.sort == "place":
            own = f"{owner}'s "
            view["aspect"] = ""
            view["short"] = {c: c.removeprefix(own) for c in part.choices if c.startswith(own)}
    return view
