"""Where Continue leads: the board at which a learner stopped."""

from __future__ import annotations

from collections.abc import Iterator
from operator import itemgetter
from typing import TypedDict

from ..games import known_games
from ..progress.log import ProgressLog
from ..progress.records import LearnerRecord
from .lessons import ADDED, Lesson, on_track
from .overview import LessonLink, Work, link_to, work_in

_LAST_EXAMPLE = "last-example"


class StoppedAt(TypedDict):
    """Where Continue leads: a lesson's cell, else its track's first game, else free play."""

    track: str
    lesson: LessonLink | None
    cell: str
    board: str


def note_example(log: ProgressLog, name: str, title: str, step: int) -> None:
    """The learner has stepped through an example, which `Lesson.examples` has by this name."""
    log.keep(_LAST_EXAMPLE, {"name": name, "title": title, "step": step})


def step_left_at(log: ProgressLog, name: str) -> int:
    """Where the learner left this example, if it is the last that they stepped through."""
    kept = log.kept(_LAST_EXAMPLE) or {}
    step = kept.get("step")
    return step if kept.get("name") == name and type(step) is int else 0


def stopped_at(
    record: LearnerRecord, lessons: list[Lesson], first_games: dict[str, Work]
) -> StoppedAt | None:
    """The board last worked on or, if that is done, the next on its path that is not."""
    every = {lesson: work_in(record, lesson) for lesson in lessons}
    touched: list[tuple[Work, str, Lesson | None]] = [
        *((work, game, None) for game, work in first_games.items()),
        *((work, one.track, one) for one in lessons for work in every[one]),
    ]
    # Of equals the furthest on a game's path wins, since the first files kept no order.
    latest = max(touched[::-1], key=lambda one: (one[0].last, one[1] != ADDED), default=None)
    order, unmarked = max(_unmarked(record, lessons), key=itemgetter(0), default=(-1, None))
    if order > (latest[0].last if latest else -1):
        return unmarked
    if latest is None or latest[0].last < 0:
        return None
    work, track, lesson = latest
    if work.is_done:
        path = [one for one in on_track(lessons, track) if one.number or one == lesson]
        onward = _next_undone(work, [(other, one) for one in path for other in every[one]])
        if onward is None:
            return None
        work, lesson = onward
    return {
        "track": track,
        "lesson": link_to(lesson) if lesson else None,
        "cell": work.item["cell"] if work.last >= 0 else work.lead_in,
        "board": work.item["title"],
    }


def _unmarked(record: LearnerRecord, lessons: list[Lesson]) -> Iterator[tuple[int, StoppedAt]]:
    """Whole games and the last example, each with the order of its latest change."""
    orders = {key: kept.order for key, kept in record.kept.items() if kept.state}
    if order := orders.get("free-play"):
        kind = known_games().get(str(record.kept["free-play"].state.get("game")))
        board = f"{kind.rulebook.title} · Free play" if kind else "Free play"
        yield order, {"track": "", "lesson": None, "cell": "", "board": board}
    example = record.kept[_LAST_EXAMPLE].state if _LAST_EXAMPLE in orders else {}
    for lesson in lessons:
        for call, game in lesson.games_of("Board").items():
            stop = _in_lesson(lesson, call.cell, "Your game")
            yield from ((n, stop) for key, n in orders.items() if f"board {game} " in key)
        if cell := lesson.examples.get(str(example.get("name"))):
            yield orders[_LAST_EXAMPLE], _in_lesson(lesson, cell, str(example.get("title"))[:100])


def _in_lesson(lesson: Lesson, cell: str, board: str) -> StoppedAt:
    return {"track": lesson.track, "lesson": link_to(lesson), "cell": cell, "board": board}


def _next_undone(last: Work, path: list[tuple[Work, Lesson]]) -> tuple[Work, Lesson] | None:
    """Further on in this lesson, then in later ones, then what was skipped before."""
    here = next((n for n, (work, _) in enumerate(path) if work is last), 0)
    return next((pair for pair in (*path[here:], *path[:here]) if not pair[0].is_done), None)
