"""The front door of the course."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import Any, Literal, TypedDict
from urllib.parse import quote

from ..board.base import Controller, Response
from ..board.wire import BadRequest, Request, notice
from ..course.lessons import TEACHER, lessons_in, on_track
from ..course.overview import Work
from ..course.paths import GamePath, OtherPath, Paths, Stop
from ..drawing import stills
from ..game import Game
from ..games import known_games
from ..lesson.notebook import take_in
from ..progress.learner_bar import LearnerBar, learner_bar
from ..progress.log import ProgressLog
from ..progress.records import LearnerRecord
from .overviews import Overview, OverviewRequest

Way = Literal["first", "free", "aid"]
"""A game's first game, free play on it, or its player aid."""


class CourseMapScreen(TypedDict):
    learner: LearnerBar
    games: list[GamePath]
    others: list[OtherPath]
    stop: Stop | None
    guide: str | None


class OpenGame(Request, do="open-game"):
    game: str
    what: Way


class AddLesson(Request, do="add-lesson"):
    name: str
    data: bytes


MapRequest = OverviewRequest | OpenGame | AddLesson
Opener = Callable[[type[Game], Way, ProgressLog], Controller[Any, Any]]


class CourseMapController(Overview[CourseMapScreen, MapRequest]):
    """The games, every lesson in the folder and every rule. `opener` makes what a game offers."""

    KIND = "course-map"

    def __init__(self, log: ProgressLog, opener: Opener) -> None:
        super().__init__(log)
        self._opener = opener

    def screen_for(self, record: LearnerRecord) -> CourseMapScreen:
        paths = Paths(record, self.lessons, {g: Work({"title": "Your first game", "state": "untried", "mark": None, "cell": ""}, -1, "") for g in ()})
        guides = on_track(self.lessons, TEACHER)
        return {
            "learner": learner_bar(self.log),
            "games": paths.of_games(),
            "others": paths.others(),
            "stop": paths.stop(),
            "guide": guides[0].path.name if guides else None,
        }

    def handle(self, request: MapRequest) -> Response:
        if isinstance(request, OpenGame):
            if request.game not in known_games():
                raise BadRequest("there is no such game")
            return self._opener(known_games()[request.game], request.what, self.log)
        if isinstance(request, AddLesson):
            path = take_in(self.log.home, request.name, request.data)
            self.lessons = lessons_in(self.log.home)
            self.changed()
            title = next((one.title for one in self.lessons if one.path == path), path.name)
            return notice(f"“{title}” is on the map, just below.")
        return self.answer(request)

    def still(self) -> str:
        """It is the first thing seen while Python starts, so it looks like the real one."""
        heading = "font-size:30px;font-weight:bold;margin:6px 10px 2px"
        return (
            f'<div style="{heading}">Learn a card game by playing it</div>'
            '<div style="margin:0 10px 10px">The games are ready as soon as Python has started.</div>'
            + stills.row(map(_game_still, Paths(LearnerRecord(), self.lessons, {}).of_games()))
        )

    def __repr__(self) -> str:
        return "<CourseMap>"


def _game_still(path: GamePath) -> str:
    links = (
        f'<a href="{quote(lesson["file"])}">{escape(lesson["title"])}</a>'
        for lesson in path["lessons"]
        if not lesson["optional"]
    )
    return (
        '<div style="width:270px;margin:10px;align-self:flex-start">'
        + stills.row(stills.card({**face, "stats": []}) for face in path["cards"])
        + stills.line(path["title"], bold=True)
        + stills.line(path["line"])
        + f"{'<br>'.join(links)}</div>"
    )
