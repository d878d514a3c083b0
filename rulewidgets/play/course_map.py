"""The front door of the course."""

from __future__ import annotations

from html import escape
from typing import Any, Literal, TypedDict
from urllib.parse import quote

from ..board.base import Controller, Response
from ..board.wire import BadRequest, Request, notice
from ..core.declare.rules import Rules
from ..course.game_paths import GamePath, GamePaths, OtherPath
from ..course.lessons import TEACHER, lessons_in, on_track
from ..course.overview import Work, exercise_work
from ..course.resume import StoppedAt, stopped_at
from ..drawing import stills
from ..game import Game
from ..games import every_game, known_games
from ..lesson.notebook import take_in
from ..practice.overviews import Overview, OverviewRequest
from ..progress.identity import Identity
from ..progress.learner_bar import LearnerBar, learner_bar
from ..progress.records import LearnerRecord
from .aid import AidController
from .first_game import FirstGameController, first_game_status, has_first_game
from .free_play import Lobby

Way = Literal["first", "free", "aid"]
"""A game's first game, free play on it, or its player aid."""


class CourseMapScreen(TypedDict):
    learner: LearnerBar
    games: list[GamePath]
    others: list[OtherPath]
    stop: StoppedAt | None
    guide: str | None


class EnterGame(Request, do="enter-game", any_screen=True):
    game: str
    what: Way


class ResumeFreePlay(Request, do="resume-free-play", any_screen=True):
    pass


class AddLesson(Request, do="add-lesson"):
    name: str
    data: bytes


MapRequest = OverviewRequest | EnterGame | ResumeFreePlay | AddLesson


class CourseMapController(Overview[CourseMapScreen, MapRequest]):
    """The games, every lesson in the folder, and every rule."""

    KIND = "course-map"

    def screen_for(self, record: LearnerRecord) -> CourseMapScreen:
        coached = [rules for rules in every_game() if has_first_game(rules)]
        first_games = {rules.name: _first_game(record, rules) for rules in coached}
        paths = GamePaths(record, self.lessons, first_games)
        guides = on_track(self.lessons, TEACHER)
        return {
            "learner": learner_bar(self.log),
            "games": paths.of_games(),
            "others": paths.others(),
            "stop": stopped_at(record, self.lessons, first_games),
            "guide": guides[0].path.name if guides else None,
        }

    def handle(self, request: MapRequest) -> Response:
        if isinstance(request, EnterGame):
            if request.game not in known_games():
                raise BadRequest("there is no such game")
            return self._entered(known_games()[request.game], request.what)
        if isinstance(request, ResumeFreePlay):
            return Lobby(self.log)
        if isinstance(request, AddLesson):
            path = take_in(self.log.home, request.name, request.data)
            self.lessons = lessons_in(self.log.home)
            self.changed()
            title = next((one.title for one in self.lessons if one.path == path), path.name)
            return notice(f"“{title}” is on the map, just below.")
        return super().handle(request)

    def _entered(self, game: type[Game], way: Way) -> Controller[Any, Any]:
        if way == "first":
            return FirstGameController(game, self.log)
        if way == "aid":
            return AidController(game.rules)
        return Lobby(self.log, game=game, opponent="gentle", coach=True, carry_on=True)

    def still(self) -> str:
        """It is the first thing seen while Python starts, so it looks like the real one."""
        heading = "font-size:30px;font-weight:bold;margin:6px 10px 2px"
        return (
            f'<div style="{heading}">Learn a card game by playing it</div>'
            '<div style="margin:0 10px 10px">The games are ready as soon as Python has started.</div>'
            + stills.row(map(_game_still, GamePaths(LearnerRecord(), self.lessons, {}).of_games()))
        )

    def __repr__(self) -> str:
        return "<CourseMap>"


def _first_game(record: LearnerRecord, rules: Rules[Any]) -> Work:
    work = exercise_work(record, Identity(f"first-game-{rules.name}", "", "Your first game"))
    if first_game_status(record, rules) == "finished":
        work.item["state"] = "done"  # it has no first try
    return work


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
