"""How far a learner has got: in one lesson, and in the whole course."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal, TypedDict

from ..core.declare.rules import Rules
from ..exercises.questions import askable_rules
from ..games import known_games
from ..progress.identity import Identity
from ..progress.mastery import Grasp, RuleProgress, standings
from ..progress.records import LearnerRecord
from .lessons import Lesson


class Score(TypedDict):
    right: int
    of: int


class LessonItem(TypedDict):
    """An exercise or a quiz."""

    title: str
    state: Literal["first try", "done", "tried", "untried"]
    mark: Score | None


class LessonLink(TypedDict):
    file: str
    number: str
    title: str


class LessonTile(LessonLink):
    blurb: str
    picture: str
    items: list[LessonItem]
    done: int


class RuleStanding(TypedDict):
    game: str
    rule: str
    grasp: Grasp
    beliefs: list[str]
    canPractice: bool
    lesson: LessonLink | None


class MapSection(TypedDict):
    title: str
    look: str
    isExtra: bool
    lessons: list[LessonTile]
    rules: list[RuleStanding]


def link_to(lesson: Lesson) -> LessonLink:
    return {"file": lesson.path.name, "number": lesson.number, "title": lesson.title}


def items_of(
    record: LearnerRecord, exercises: Iterable[Identity], quizzes: Iterable[str]
) -> list[LessonItem]:
    return [
        *(_exercise_item(record, identity) for identity in exercises),
        *(_quiz_item(record, game) for game in quizzes),
    ]


def _exercise_item(record: LearnerRecord, identity: Identity) -> LessonItem:
    item: LessonItem = {"title": identity.title or identity.id, "state": "untried", "mark": None}
    tries = record.tries(identity)
    if tries and tries[0].unaided:
        item["state"] = "first try"
    elif record.is_solved(identity):
        item["state"] = "done"
    elif tries:
        item["state"] = "tried"
    return item


def _quiz_item(record: LearnerRecord, game: str) -> LessonItem:
    marks = [mark for mark in record.quizzes() if mark.game == game]
    if not marks:
        return {"title": "Quiz", "state": "untried", "mark": None}
    score: Score = {"right": marks[-1].right, "of": len(marks[-1].answers)}
    return {"title": "Quiz", "state": "done", "mark": score}


def count_done(items: Iterable[LessonItem]) -> int:
    return sum(item["state"] in ("first try", "done") for item in items)


def standings_in(record: LearnerRecord, rules: Rules[Any]) -> dict[str, RuleProgress]:
    return standings(record, rules, askable_rules(rules))


def rule_standings(
    record: LearnerRecord, rules: Rules[Any], lessons: list[Lesson]
) -> list[RuleStanding]:
    by_stem, askable = {lesson.path.stem: lesson for lesson in lessons}, askable_rules(rules)
    found: list[RuleStanding] = []
    for id, standing in standings_in(record, rules).items():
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


def course_sections(record: LearnerRecord, lessons: list[Lesson]) -> list[MapSection]:
    """A section for each game's run of lessons, one for those after, and one for the extras."""
    games, sections = known_games(), dict[str, MapSection]()
    pictures: set[str] = set()
    finished: set[str] = set()
    key = ""
    for lesson in lessons:
        begins_or_goes_on = lesson.game == key or lesson.game not in sections
        key = lesson.game if lesson.game in games and begins_or_goes_on else "#mixed"
        key = "#extra" if lesson.is_extra else key
        rules = games[key].rules if key in games else None
        title = rules.rulebook.title if rules else "More" if lesson.is_extra else "Across the games"
        section = sections.setdefault(
            key,
            {
                "title": title,
                "look": rules.look if rules else "",
                "isExtra": lesson.is_extra,
                "lessons": [],
                "rules": rule_standings(record, rules, lessons)
                if rules and key not in sections
                else [],
            },
        )
        items = items_of(record, lesson.exercises, lesson.quizzes)
        done, picture = count_done(items), _picture(lesson, pictures)
        section["lessons"].append(
            {
                **link_to(lesson),
                "blurb": lesson.blurb,
                "picture": picture,
                "items": items,
                "done": done,
            }
        )
        if items and done == len(items):
            finished.add(lesson.path.name)
    # Not every try says which rules it tested, but each rule is asked about in its lesson.
    for rule in (rule for section in sections.values() for rule in section["rules"]):
        if rule["grasp"] == "not met" and rule["lesson"] and rule["lesson"]["file"] in finished:
            rule["grasp"] = "known"
    return list(sections.values())


def _picture(lesson: Lesson, taken: set[str]) -> str:
    """That of the card which its exercises name most, of those that no earlier lesson has."""
    text, games = "".join(file.text for file in lesson.files), known_games()
    named = dict.fromkeys(file.game for file in lesson.files if file.game in games) or games
    designs = [d for game in named for d in games[game].rules.designs() if d.picture not in taken]
    picture = max(designs, key=lambda design: text.count(design.name)).picture if designs else ""
    taken.add(picture)
    return picture


def lesson_to_continue(record: LearnerRecord, lessons: list[Lesson]) -> Lesson | None:
    """The first unfinished lesson from the one in which they last worked."""
    course = [lesson for lesson in lessons if not lesson.is_extra]
    last = next(
        (
            index
            for attempt in reversed(record.attempts)
            for index, lesson in enumerate(course)
            if any(map(attempt.is_about, lesson.exercises))
            or (attempt.quiz and attempt.game in lesson.quizzes)
        ),
        0,
    )
    for lesson in (*course[last:], *course[:last]):
        items = items_of(record, lesson.exercises, lesson.quizzes)
        if count_done(items) < len(items):
            return lesson
    return None
