"""A few questions from earlier lessons, chosen for one learner."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from random import Random

from ..core.cards import Json
from ..core.declare.teaching import FalseRule
from ..course.lessons import lessons_in
from ..exercises.feedback import Marking
from ..exercises.prediction import Prediction
from ..exercises.questions import QuestionMaker, askable_rules
from ..games import known_games
from ..progress.log import ProgressLog
from ..progress.mastery import RuleProgress, standings
from ..progress.records import LearnerRecord
from .run import Questions, kept_count

Topic = tuple[QuestionMaker, str, RuleProgress]


def topics_to_recall(
    record: LearnerRecord,
    earlier: Collection[str] | None,
    most: int,
    random: Random,
    finished: Collection[str] = (),
) -> list[Topic]:
    """Shaky rules first, then those met longest ago. One place is kept for the second kind.

    A question needs only rules that the learner has met, in a try or in a `finished` lesson. If
    `earlier` is given, they are rules of those lessons.
    """
    topics: list[Topic] = []
    for rules in (kind.rules for kind in known_games().values()):
        if any(attempt.game in ("", rules.name) for attempt in record.attempts):
            by_rule = standings(record, rules, askable_rules(rules))
            taught = (r for r in rules.rulebook.rules if earlier is None or r.lesson in earlier)
            met = frozenset(r.id for r in taught if by_rule[r.id].met or r.lesson in finished)
            maker = QuestionMaker(rules, taught=met)
            topics += [(maker, id, by_rule[id]) for id in maker.askable]
    random.shuffle(topics)
    place = {attempt.id: index for index, attempt in enumerate(record.attempts)}
    topics.sort(key=lambda topic: place[topic[2].met.id] if topic[2].met else len(place))
    shaky = [topic for topic in topics if topic[2].grasp == "shaky"]
    first = sorted(shaky, key=lambda topic: -topic[2].misses)[: max(1, most - 1)]
    rest = sorted((t for t in topics if t not in first), key=lambda topic: topic in shaky)
    return [*first, *rest][:most]


class Recall(Questions):
    """One lesson's opening questions, which a learner gets once a day.

    Where the host does not say which `lesson` this is, they get a set each time.
    """

    label = "Recall"

    def __init__(
        self, lesson: str, earlier: Sequence[str] | None, most: int, log: ProgressLog
    ) -> None:
        self._name, self._log = lesson and f"recall:{lesson}", log
        self._today = date.today().isoformat()
        kept = log.kept(self._name) or {}
        kept = kept if kept.get("day") == self._today else {}
        self.right, self.asked = (kept_count(kept.get(key)) for key in ("right", "asked"))
        self.skipped = kept.get("skipped") is True
        record = log.read()
        so_far = self.asked if lesson else len(record.attempts)
        self._random = Random(f"{record.learner} {lesson} {self._today} {so_far}")
        left = 0 if self.skipped else most - self.asked
        self._topics: list[Topic] = []
        if left > 0 and record.attempts:
            finished = [
                one.path.stem
                for one in lessons_in(log.home)
                if (earlier is None or one.path.stem in earlier)
                and one.exercises
                and all(map(record.is_solved, one.exercises))
            ]
            self._topics = topics_to_recall(record, earlier, left, self._random, finished)
        self.of = self.asked + len(self._topics)

    def next(self, suspects: Sequence[FalseRule]) -> Prediction | None:
        while self._topics:
            maker, id, standing = self._topics.pop(0)
            title = f"Question {self.asked + 1} of {self.of}, from an earlier lesson"
            beliefs = list(standing.beliefs.values())
            if question := replace(maker, title=title).on(id, self._random, beliefs):
                self.next_label = "Next question" if self._topics else "On to the lesson"
                return question
            self.of -= 1
        return None

    def take(self, marking: Marking | None) -> None:
        self.asked += 1
        self.right += bool(marking and marking.right)
        self._keep()

    def skip(self) -> None:
        self.skipped = True
        self._keep()

    def _keep(self) -> None:
        if self._name:
            state: Json = {"day": self._today, "right": self.right, "asked": self.asked}
            self._log.keep(self._name, {**state, "skipped": self.skipped})
