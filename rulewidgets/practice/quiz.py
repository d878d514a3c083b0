"""A test across one game's rules, which says nothing of the answers until its end."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, TypedDict

from ..board.controller import BoardController
from ..board.wire import BadRequest, Reply, Request, picked
from ..core.cards import Json
from ..core.declare.rules import Rules
from ..core.errors import FileError, IllegalMove, SetupError
from ..core.fields import Fields
from ..core.text.words import count
from ..course.overview import Score
from ..drawing import stills
from ..drawing.screen import Tool
from ..exercises.feedback import Marking, mark
from ..exercises.kinds.predict import details_of
from ..exercises.kinds.screen import ExerciseRequest, ExerciseScreen, Fresh
from ..exercises.prediction import Prediction
from ..exercises.questions import QuestionMaker, asked
from ..progress.folder import new_id
from ..progress.following import LearnerController
from ..progress.log import ProgressLog
from .drill import PracticeController


class QuizAnswer(TypedDict):
    right: bool
    rule: str
    beliefs: list[str]


class QuizScreen(TypedDict):
    """A question, if one is being asked or gone over. Else the answers, or else the way in."""

    title: str
    look: str
    length: int
    question: ExerciseScreen | None
    answers: list[QuizAnswer] | None
    first: Score | None  # the mark that a teacher sees


class StartQuiz(Request, do="start-quiz"):
    pass


class GoOver(Request, do="go-over"):
    answer: int


QuizRequest = StartQuiz | GoOver | ExerciseRequest


class _QuizBoard(PracticeController):
    LABEL = "Quiz"


def spread(askable: list[str], length: int, random: Random) -> list[str]:
    """One rule from each of `length` equal stretches of the rulebook, in a random order."""
    step = len(askable) / length
    chosen = [
        random.choice(askable[int(n * step) : max(int((n + 1) * step), int(n * step) + 1)])
        for n in range(length)
    ]
    random.shuffle(chosen)
    return chosen


class QuizController(LearnerController[QuizScreen, QuizRequest]):
    """The current learner's latest sitting. All of it is kept, so a restart changes nothing."""

    KIND = "quiz"

    def __init__(self, rules: Rules[Any], length: int, log: ProgressLog) -> None:
        super().__init__(log)
        self.rules, self._length = rules, length
        self._name, self._askable = f"quiz:{rules.name}:{length}", QuestionMaker(rules).askable
        if not self._askable:
            cause = (
                f"{rules.rulebook.title} makes up no questions about its rules, so it has no quiz."
            )
            raise SetupError("game", cause)
        self._sitting = ""
        self._answered: list[Marking] = []
        self.board: PracticeController | None = None

    def start(self) -> None:
        kept = self.log.kept(self._name) or {}
        try:
            table = Fields(kept, "", kept)
            answered = [self._marked(entry) for entry, _ in table.items("answered")]
            self._sit(table.text("sitting", ""), answered[: self._length])
        except (FileError, IllegalMove, SetupError):
            self._sit("", [])  # it was kept by another release, or has been tampered with

    def _marked(self, entry: object) -> Marking:
        table = Fields(entry, "", ("question", "given"))
        if not isinstance(tables := table.get("question"), dict):
            raise SetupError("question", "expected a table.")
        question = asked(self.rules, tables, "Your answer")
        return mark(question, question.read([value for value, _ in table.items("given")]))

    def _sit(self, sitting: str, answered: list[Marking]) -> None:
        self._sitting, self._answered, self.board = sitting, answered, None
        if sitting and (question := self._next()):
            self.board = _QuizBoard(question, self._next, self.log, self.changed, self._take)
            self.board.start()
        self.changed()

    @property
    def _is_over(self) -> bool:
        return len(self._answered) == self._length

    def _plan(self) -> list[str]:
        return spread(self._askable, self._length, Random(self._sitting))

    def _next(self) -> Prediction | None:
        if self._is_over:
            return None
        number = len(self._answered)
        maker = QuestionMaker(self.rules, f"Question {number + 1} of {self._length}")
        rule, random = self._plan()[number], Random(f"{self._sitting} {number}")
        # A question that a believer in a false rule would get right tests little.
        traps = [false for false in self.rules.teaching.false_rules if false.rule == rule]
        trap = [random.choice(traps)] if traps else []
        return maker.on(rule, random, trap) or maker.any(random)

    def _take(self, marking: Marking) -> None:
        self._answered.append(marking)
        if self._is_over:
            sitting = {"quiz": self._sitting, "game": self.rules.name}
            tries = [{**sitting, **self._try(answer)} for answer in self._answered]
            self.board = None
            self.log.record_all(None, tries)
        self.log.keep(self._name, self._state())

    def _try(self, marking: Marking) -> Json:
        return {
            "right": marking.right,
            "false_rules": marking.feedback().false_rules,
            **details_of(marking, self.log),
        }

    def _state(self) -> Json:
        answered = [
            {"question": m.prediction.tables, "given": list(m.given)} for m in self._answered
        ]
        return {"sitting": self._sitting, "answered": answered}

    def screen(self) -> QuizScreen:
        marks = [mark for mark in self.log.read().quizzes() if mark.game == self.rules.name]
        answers: list[QuizAnswer] = [
            {"right": marking.right, "rule": rule, "beliefs": [f.name for f in marking.false_rules]}
            for rule, marking in zip(self._plan(), self._answered, strict=False)
        ]
        question = self.board.screen() if self.board else None
        return {
            "title": self.rules.rulebook.title,
            "look": self.rules.look,
            "length": self._length,
            "question": question,
            "answers": answers if self._is_over else None,
            "first": {"right": marks[0].right, "of": len(marks[0].answers)} if marks else None,
        }

    def games(self) -> Sequence[Rules[Any]]:
        return [self.rules]

    def board_for(self, tool: Tool) -> BoardController | None:
        return self.board.board if self.board else None

    def still(self) -> str:
        heading = stills.line(f"Quiz: {self.rules.rulebook.title}", bold=True)
        length = count(self._length, "question")
        return heading + stills.line(f"{length}, with numbers of your own, marked at the end.")

    def __repr__(self) -> str:
        return f"<Quiz: {self.rules.rulebook.title}>"

    def handle(self, request: QuizRequest) -> Reply | None:
        kept = self.log.kept(self._name) or {}
        if self._sitting and kept.get("answered") and _is_ahead(kept, self._state()):
            self.start()  # it has been gone on with in another cell or notebook
            return None
        match request:
            case StartQuiz() if self._is_over or not self._sitting:
                self._sit(new_id(), [])
                self.log.keep(self._name, self._state())
            case GoOver(answer) if self._is_over:
                self._go_over(picked(self._answered, answer))
            case Fresh() if self._is_over:
                self.board = None
                self.changed()
            case StartQuiz() | GoOver():
                raise BadRequest("a quiz is under way")
            case _ if self.board:
                return self.board.handle(request)
            case _:
                raise BadRequest("there is no question")
        return None

    def _go_over(self, marking: Marking) -> None:
        self.board = _QuizBoard(marking.prediction, lambda: None, self.log, self.changed)
        self.board.next_label = "Back to my mark"
        with self.board.acting():
            self.board.start()
            self.board.show(marking.given)


def _is_ahead(kept: Json, own: Json) -> bool:
    answered = kept["answered"]
    more = isinstance(answered, list) and len(answered) > len(own["answered"])
    return more or kept.get("sitting") != own["sitting"]
