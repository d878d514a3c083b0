"""How far a learner has got with a lesson's exercises, and with a game's rules."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from ..core.declare.rules import Rules
from ..exercises.questions import askable_rules
from ..progress.identity import Identity
from ..progress.mastery import Grasp, RuleProgress, standings
from ..progress.records import LearnerRecord
from .lessons import TASKS, Call, Lesson

_NOWHERE = Call("", "")


class Score(TypedDict):
    right: int
    of: int


class LessonItem(TypedDict):
    """An exercise, a quiz or a task in Python."""

    title: str
    state: Literal["first try", "done", "tried", "begun", "untried"]
    mark: Score | None
    cell: str


class LessonLink(TypedDict):
    file: str
    number: str
    title: str


class RuleStanding(TypedDict):
    game: str
    rule: str
    grasp: Grasp
    beliefs: list[str]
    canPractice: bool
    lesson: LessonLink | None


@dataclass(frozen=True)
class Work:
    """What a learner has done on one exercise or quiz."""

    item: LessonItem
    last: int
    """The order of their latest click on it, or -1."""
    lead_in: str

    @property
    def is_done(self) -> bool:
        return self.item["state"] in ("first try", "done")


def link_to(lesson: Lesson) -> LessonLink:
    return {"file": lesson.path.name, "number": lesson.number, "title": lesson.title}


def work_in(record: LearnerRecord, lesson: Lesson) -> list[Work]:
    """In the order of its cells."""
    work = {}
    for call, file in lesson.files.items():
        # Tries at a question that has since been changed do not count.
        identity = file.exact_identity if record.about(file.identity) else file.identity
        work[call] = exercise_work(record, identity, call)
    work |= {call: quiz_work(record, game, call) for call, game in lesson.games_of("Quiz").items()}
    tasks = (call for call in lesson.calls if call.widget == "task")
    work |= {call: exercise_work(record, TASKS[call.argument], call) for call in tasks}
    return [work[call] for call in dict.fromkeys(lesson.calls) if call in work]


def exercise_work(record: LearnerRecord, identity: Identity, call: Call = _NOWHERE) -> Work:
    title, tries = identity.title or identity.id, record.tries(identity)
    item: LessonItem = {"title": title, "state": "untried", "mark": None, "cell": call.cell}
    kept = record.kept.get(identity.key)
    clicks = [kept.order] if kept and kept.state else []
    if tries and tries[0].unaided:
        item["state"] = "first try"
    elif record.is_solved(identity):
        item["state"] = "done"
    elif tries or clicks:
        item["state"] = "tried" if tries else "begun"
    return Work(item, max([*clicks, *(one.order for one in tries)], default=-1), call.lead_in)


def quiz_work(record: LearnerRecord, game: str, call: Call) -> Work:
    item: LessonItem = {"title": "Quiz", "state": "untried", "mark": None, "cell": call.cell}
    kept = record.kept.get(f"quiz:{game}:{call.questions}")
    clicks = [kept.order] if kept and kept.state else []
    if marks := record.quizzes(game, call.questions):
        item["state"] = "done"
        item["mark"] = {"right": marks[-1].right, "of": len(marks[-1].answers)}
        clicks.append(marks[-1].answers[-1].order)
    elif clicks:
        item["state"] = "begun"
    return Work(item, max(clicks, default=-1), call.lead_in)


def standings_in(record: LearnerRecord, rules: Rules[Any]) -> dict[str, RuleProgress]:
    return standings(record, rules, askable_rules(rules))


def rule_standings(
    record: LearnerRecord, rules: Rules[Any], lessons: list[Lesson]
) -> list[RuleStanding]:
    by_stem = {lesson.path.stem: lesson for lesson in lessons}
    # Finding the askable rules is slow, so it waits until there are answers to judge.
    has_answers = any(attempt.game in ("", rules.name) for attempt in record.attempts)
    askable = askable_rules(rules) if has_answers else ()
    found: list[RuleStanding] = []
    for id, standing in standings(record, rules, askable).items():
        lesson = by_stem.get(rules.rulebook[id].lesson)
        found.append(
            {
                "game": rules.name,
                "rule": id,
                "grasp": standing.grasp,
                "beliefs": [false.name for false in standing.beliefs.values()],
                "canPractice": id in askable or missed_file(standing) is not None,
                "lesson": link_to(lesson) if lesson else None,
            }
        )
    return found


def shaky_rules(
    record: LearnerRecord, rules: Rules[Any], lessons: list[Lesson]
) -> list[RuleStanding]:
    if not any(attempt.rule or attempt.false_rules for attempt in record.attempts):
        return []
    return [rule for rule in rule_standings(record, rules, lessons) if rule["grasp"] == "shaky"]


def missed_file(standing: RuleProgress) -> str | None:
    """The file of the exercise in which a rule was last missed, if it had one."""
    missed = standing.missed_in
    if missed is None or not missed.place or "#" in missed.place:
        return None
    return f"{missed.place}/{missed.exercise}.toml"
