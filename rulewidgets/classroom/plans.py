"""What a teacher sends to the class, as plain data: it crosses kernels, and outlasts one."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from ..board.base import Controller
from ..board.controller import BoardController
from ..core.cards import Json
from ..core.errors import SetupError
from ..exercises.kinds.base import ExerciseController
from ..exercises.kinds.voting import VotingController
from ..files.game_file.writer import game_tables
from ..game import Game
from ..play.first_game import FirstGameController
from ..play.free_play import Lobby
from ..practice.quiz import QuizController
from .activity import Activity, Notify
from .own_work import Example, ExerciseWork, FirstGameWork, QuizWork
from .tables import Tables
from .voting import Voting

_ACTIVITIES: dict[str, type[Activity]] = {
    "vote": Voting,
    "exercise": ExerciseWork,
    "quiz": QuizWork,
    "first-game": FirstGameWork,
    "example": Example,
    "game": Tables,
}


def plan_of(controller: Controller[Any, Any]) -> Json:
    match controller:
        case ExerciseController() if controller.identity and controller.table:
            set_as = controller.as_set()
            tables = {
                **game_tables(set_as.position, set_as.title, ()),
                "exercise": controller.table,
            }
            kind = "vote" if isinstance(controller, VotingController) else "exercise"
            return {"kind": kind, "file": tables, "identity": asdict(controller.identity)}
        case QuizController():
            return {
                "kind": "quiz",
                "game": controller.rules.name,
                "length": controller.sitting.length,
            }
        case FirstGameController():
            return {"kind": "first-game", "game": controller.board.game.rules.name}
        case BoardController() if replay := controller.replay:
            game, inside = replay.original, replay.original.internal
            tables = game_tables(inside.history, game.title, inside.script)
            return {"kind": "example", "file": tables, "seat": replay.config.seat}
        case BoardController() | Lobby() if controller.board:
            return _game_plan(controller.board.game)
    raise SetupError("", "Only an exercise, a quiz, an example or a game can be sent to the class.")


def _game_plan(game: Game) -> Json:
    """Until a card has been played, each table gets a deal of its own."""
    history = game.internal.history
    if game.result:
        raise SetupError("", "This game is over. Send one that is still to be played.")
    if history.setup.dealt_from is not None and not any(move.args for move in history.moves()):
        deal = {"game": game.rules.name, **history.setup.dealt_from}
        del deal["seed"]
        return {"kind": "game", "deal": deal}
    tables = game_tables(history, "", ())
    return {"kind": "game", "file": {key: tables[key] for key in tables if key != "branches"}}


def activity_of(
    plan: Json, kept: Json, notify: Notify, sender: Controller[Any, Any] | None = None
) -> Activity:
    """`kept` is what its `state` last gave, and `sender` its board, if that is in this kernel."""
    activity = _ACTIVITIES[plan["kind"]](plan, notify)
    activity.begin(kept, sender)
    return activity
