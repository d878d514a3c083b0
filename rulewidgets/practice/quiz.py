"""A test across one game's rules, which says nothing of the answers until its end."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, TypedDict

from ..board.live import LiveBoard
from ..board.wire import BadRequest, Reply, Request, picked
from ..core.cards import Json
from ..core.declare.rules import Rules
from ..core.declare.teaching import FalseRule
from ..core.errors import FileError, IllegalMove, SetupError
from ..core.fields import Fields
from ..core.text.words import count
from ..drawing import stills
from ..drawing.screen import Tool
from ..exercises.feedback import Marking, mark
from ..exercises.kinds.predict import details_of
from ..exercises.kinds.screen import ExerciseRequest, ExerciseScreen
from ..exercises.prediction import Prediction
from ..exercises.questions import QuestionMaker, askable_rules, asked
from ..progress.entries import Attempt, new_id
from ..progress.learner_controller import LearnerController
from ..progress.log import ProgressLog
from ..progress.mastery import blamed, standings
from .run import QuestionRun, Questions, run_of


class QuizAnswer(TypedDict):
    right: bool
    rules: list[str]  # the one that it asked about or, if wrong, those that it made shaky
    beliefs: list[str]
    mended: bool  # none of those is shaky any more


class FirstMark(TypedDict):
    right: int
    of: int


class QuizScreen(TypedDict):
    """A question, if one is being asked or gone over. Else the answers, or else the way in."""

    title: str
    look: str
    length: int
    question: ExerciseScreen | None
    answers: list[QuizAnswer] | None
    first: FirstMark | None  # the mark that a teacher sees


class StartQuiz(Request, do="start-quiz"):
    pass


class GoOver(Request, do="go-over"):
    answer: int


QuizRequest = StartQuiz | GoOver | ExerciseRequest


def spread(askable: list[str], length: int, random: Random) -> list[str]:
    """One rule from each of `length` equal stretches of the rulebook, in a random order."""
    step = len(askable) / length
    chosen = [
        random.choice(askable[int(n * step) : max(int((n + 1) * step), int(n * step) + 1)])
        for n in range(length)
    ]
    random.shuffle(chosen)
    return chosen


class QuizAttempt(Questions):
    """A learner's latest go at one quiz. All of it is kept, so a restart changes nothing."""

    label, withheld = "Quiz", True

    def __init__(self, rules: Rules[Any], length: int, log: ProgressLog) -> None:
        self._rules, self.length, self._log = rules, length, log
        self._name = f"quiz:{rules.name}:{length}"
        self._kept: Json = log.kept(self._name) or {}
        try:
            table = Fields(self._kept, "", self._kept)
            self.answered = [self._marked(entry) for entry, _ in table.items("answered")][:length]
            self.id = table.text("sitting", "")
        except (FileError, IllegalMove, SetupError):
            self.id, self.answered = "", []  # it was kept by another release, or tampered with

    def _marked(self, entry: object) -> Marking:
        table = Fields(entry, "", ("question", "given"))
        if not isinstance(tables := table.get("question"), dict):
            raise SetupError("question", "expected a table.")
        question = asked(self._rules, tables, "Your answer")
        return mark(question, question.read([value for value, _ in table.items("given")]))

    @property
    def is_over(self) -> bool:
        return len(self.answered) == self.length

    @property
    def is_behind(self) -> bool:
        """Whether it has been gone on with in another cell or notebook."""
        return (self._log.kept(self._name) or {}) != self._kept

    def begin(self) -> None:
        self.id, self.answered = new_id(), []
        self._log.keep(self._name, self._new_state())

    def plan(self) -> list[str]:
        return spread(askable_rules(self._rules), self.length, Random(self.id))

    def next(self, suspects: Sequence[FalseRule]) -> Prediction | None:
        if self.is_over or not self.id:
            return None
        number = len(self.answered)
        maker = QuestionMaker(self._rules, f"Question {number + 1} of {self.length}")
        rule, random = self.plan()[number], Random(f"{self.id} {number}")
        # A question that a believer in a false rule would get right tests little.
        traps = [false for false in self._rules.teaching.false_rules if false.rule == rule]
        trap = [random.choice(traps)] if traps else []
        return maker.on(rule, random, trap) or maker.any(random)

    def take(self, marking: Marking | None) -> None:
        assert marking is not None
        self.answered.append(marking)
        if self.is_over and not self.tries():
            tries = [self._try(number, rule) for number, rule in enumerate(self.plan())]
            self._log.record_all(None, tries, keep=(self._name, self._new_state()))
        else:
            self._log.keep(self._name, self._new_state())

    def tries(self) -> Sequence[Attempt]:
        """As they were recorded at its end."""
        marks = self._log.read().quizzes(self._rules.name)
        return next((mark.answers for mark in marks if mark.answers[0].quiz == self.id), ())

    def _try(self, number: int, rule: str) -> Json:
        marking = self.answered[number]
        details = details_of(marking, self._log)
        return {
            **details,
            "id": f"{self.id}-{number}",  # so that it counts once, wherever it is finished
            "quiz": self.id,
            "game": self._rules.name,
            "right": marking.right,
            "false_rules": marking.feedback().false_rules,
            "rule": "" if marking.right else details["rule"] or rule,
        }

    def _new_state(self) -> Json:
        answered = [{"question": m.prediction.tables, "given": [*m.given]} for m in self.answered]
        self._kept = {"sitting": self.id, "answered": answered}
        return self._kept


class _GoingOver(Questions):
    label, next_label = "Quiz", "Back to my mark"


class QuizController(LearnerController[QuizScreen, QuizRequest]):
    """One quiz, for whoever is learning."""

    KIND = "quiz"

    def __init__(self, rules: Rules[Any], length: int, log: ProgressLog) -> None:
        super().__init__(log)
        self.rules, self._length = rules, length
        if not askable_rules(rules):
            cause = (
                f"{rules.rulebook.title} makes up no questions about its rules, so it has no quiz."
            )
            raise SetupError("game", cause)
        self.sitting = QuizAttempt(rules, length, log)
        self._run: QuestionRun | None = None

    @property
    def board(self) -> QuestionRun | None:
        """The question that is being asked or gone over."""
        return None if self._run is None or self._run.finished else self._run

    def start(self) -> None:
        if self.sitting.is_behind:
            self.sitting = QuizAttempt(self.rules, self._length, self.log)
        self._run = run_of(self.sitting, self.log, self.changed)
        self.log.watch(self._log_changed)
        self.changed()

    def _log_changed(self) -> None:
        """A rule that it lists as missed may have been put right elsewhere."""
        if self.board is None:
            self.changed()

    def screen(self) -> QuizScreen:
        marks = self.log.read().quizzes(self.rules.name, self._length)
        return {
            "title": self.rules.rulebook.title,
            "look": self.rules.look,
            "length": self._length,
            "question": self.board.screen() if self.board else None,
            "answers": self._answers() if self.sitting.is_over else None,
            "first": {"right": marks[0].right, "of": self._length} if marks else None,
        }

    def _answers(self) -> list[QuizAnswer]:
        """From the same tries, and by the same rule, as the map's shaky rules."""
        known = {false.id: false for false in self.rules.teaching.false_rules}
        by_rule = standings(self.log.read(), self.rules, askable_rules(self.rules))
        answers: list[QuizAnswer] = []
        for rule, attempt in zip(self.sitting.plan(), self.sitting.tries(), strict=False):
            missed = [id for id in blamed(attempt, known) if id in by_rule]
            answers.append(
                {
                    "right": attempt.right,
                    "rules": missed or [rule],
                    "beliefs": [known[id].name for id in attempt.false_rules if id in known],
                    "mended": bool(missed) and all(by_rule[id].grasp != "shaky" for id in missed),
                }
            )
        return answers

    def games(self) -> Sequence[Rules[Any]]:
        return [self.rules]

    def board_for(self, tool: Tool) -> LiveBoard | None:
        return self.board.board if self.board else None

    def still(self) -> str:
        heading = stills.line(f"Quiz: {self.rules.rulebook.title}", bold=True)
        length = count(self._length, "question")
        return heading + stills.line(f"{length}, with numbers of your own, marked at the end.")

    def __repr__(self) -> str:
        return f"<Quiz: {self.rules.rulebook.title}>"

    def handle(self, request: QuizRequest) -> Reply | None:
        sitting = self.sitting
        match request:
            case _ if sitting.is_behind:
                self.start()
            case StartQuiz() if sitting.is_over or not sitting.id:
                sitting.begin()
                self.start()
            case GoOver(answer) if sitting.is_over:
                self._go_over(picked(sitting.answered, answer))
            case StartQuiz() | GoOver():
                raise BadRequest("a quiz is under way")
            case _ if self.board:
                return self.board.handle(request)
            case _:
                raise BadRequest("there is no question")
        return None

    def _go_over(self, marking: Marking) -> None:
        self._run = run = QuestionRun(marking.prediction, _GoingOver(), self.log, self.changed)
        with run.acting():
            run.start()
            run.show(marking.given)
