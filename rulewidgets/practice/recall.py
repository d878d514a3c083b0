"""A few questions from earlier lessons, chosen for one learner."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import TypedDict

from ..core.cards import Json
from ..exercises.false_runs import Answers
from ..exercises.feedback import Marking
from ..exercises.kinds.screen import ExerciseScreen
from ..exercises.prediction import Prediction
from ..exercises.questions import QuestionMaker, askable_rules
from ..games import known_games
from ..progress.log import ProgressLog
from ..progress.mastery import RuleProgress, standings
from ..progress.records import LearnerRecord
from .drill import PracticeController


class RecallView(TypedDict):
    question: ExerciseScreen | None  # None once it is over
    right: int
    asked: int
    of: int


Topic = tuple[QuestionMaker, str, RuleProgress]


def topics_to_recall(
    record: LearnerRecord, earlier: Collection[str] | None, most: int, random: Random
) -> list[Topic]:
    """Shaky rules first, then those met longest ago. One place is kept for the second kind.

    They come from the lessons with the stems in `earlier`, or else from all that was met.
    """
    topics: list[Topic] = []
    for rules in (kind.rules for kind in known_games().values()):
        taught = [r.id for r in rules.rulebook.rules if earlier is None or r.lesson in earlier]
        if taught and (earlier is not None or record.attempts):
            maker = QuestionMaker(rules, taught=frozenset(taught))
            by_rule = standings(record, rules, askable_rules(rules))
            topics += [(maker, id, by_rule[id]) for id in maker.askable]
    topics = [topic for topic in topics if earlier is not None or topic[2].met]
    random.shuffle(topics)
    place = {attempt.id: index for index, attempt in enumerate(record.attempts)}
    topics.sort(key=lambda topic: place[topic[2].met.id] if topic[2].met else len(place))
    shaky = [topic for topic in topics if topic[2].grasp == "shaky"]
    first = sorted(shaky, key=lambda topic: -topic[2].misses)[: max(1, most - 1)]
    rest = sorted((t for t in topics if t not in first), key=lambda topic: topic in shaky)
    return [*first, *rest][:most]


class _RecallBoard(PracticeController):
    LABEL = "Recall"
    on_shown: Callable[[Marking | None], None]

    def show(self, given: Answers | None, *, slowly: bool = True) -> Marking | None:
        marking = super().show(given, slowly=slowly)
        self.on_shown(marking)
        return marking


class Recall:
    """One lesson's opening questions. A learner gets them once a day."""

    def __init__(
        self,
        lesson: str,
        earlier: Sequence[str] | None,
        most: int,
        log: ProgressLog,
        changed: Callable[[], None],
    ) -> None:
        self._name, self._log, self._changed = f"recall:{lesson}", log, changed
        self._today = date.today().isoformat()
        kept = log.kept(self._name) or {}
        kept = kept if kept.get("day") == self._today else {}
        self._right, self._asked = (_count(kept.get(key)) for key in ("right", "asked"))
        self._skipped = kept.get("skipped") is True
        self._random = Random(f"{log.learner} {lesson} {self._today} {self._asked}")
        left = 0 if self._skipped else most - self._asked
        record = log.read()
        self._topics = topics_to_recall(record, earlier, left, self._random) if left > 0 else []
        self._of = self._asked + len(self._topics)
        self.controller: _RecallBoard | None = None

    def start(self) -> None:
        if first := self._next():
            self.controller = _RecallBoard(first, self._next, self._log, self._changed)
            self.controller.on_shown = self._shown
            self._label_the_button()
            self.controller.start()

    def view(self) -> RecallView | None:
        """None if there is nothing to recall."""
        board = self.controller
        question = board.screen() if board and not (board.finished or self._skipped) else None
        if question is None and not self._asked:
            return None
        return {"question": question, "right": self._right, "asked": self._asked, "of": self._of}

    def skip(self) -> None:
        self._skipped = True
        self._keep()

    def _next(self) -> Prediction | None:
        while self._topics:
            maker, id, standing = self._topics.pop(0)
            title = f"Question {self._asked + 1} of {self._of}, from an earlier lesson"
            beliefs = list(standing.beliefs.values())
            if question := replace(maker, title=title).on(id, self._random, beliefs):
                self._label_the_button()
                return question
            self._of -= 1
        return None

    def _label_the_button(self) -> None:
        if self.controller and not self._topics:
            self.controller.next_label = "On to the lesson"

    def _shown(self, marking: Marking | None) -> None:
        self._asked += 1
        self._right += bool(marking and marking.right)
        self._keep()

    def _keep(self) -> None:
        state: Json = {"day": self._today, "right": self._right, "asked": self._asked}
        self._log.keep(self._name, {**state, "skipped": self._skipped})


def _count(value: object) -> int:
    return value if type(value) is int and value > 0 else 0
