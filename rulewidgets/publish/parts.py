"""What becomes of each widget in a page with no Python."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..board.base import Controller
from ..board.controller import BoardController
from ..board.live import NO_OFFERS
from ..core.history import History
from ..drawing.assets import assets_of, credit
from ..drawing.stills import framed
from ..exercises.kinds.base import ExerciseController
from ..play.encounter import EncounterController
from ..play.gallery import GalleryController
from ..play.what_if import SideBySide
from . import AS_PARTS
from .answer_table import answer_table
from .encounter_table import encounter_tables
from .mode import publishing
from .page import PARTS_TYPE, Part, Standalone, fragment

_ABOUT_LEARNERS = ("opening", "progress", "course-map", "results", "classroom")


def outputs(shown: Sequence[Controller[Any, Any]], text: str) -> dict[str, object]:
    """A cell's output, in a notebook that is being published."""
    parts = [part_of(one) for one in shown if one.KIND not in _ABOUT_LEARNERS]
    if publishing() == AS_PARTS:
        return {"text/plain": text, PARTS_TYPE: {"parts": parts}}
    return {"text/plain": text, "text/html": f"<div>{fragment(parts)}</div>"}


def part_of(controller: Controller[Any, Any]) -> Part:
    """A controller as it goes into a page."""
    with controller.lock:
        return _part_of(controller)


def _part_of(controller: Controller[Any, Any]) -> Part:
    screen, games = controller.screen(), controller.games()
    part: Part = {
        "still": framed(controller.still()),
        "standalone": None,
        "needsPython": False,
        "games": {rules.name: assets_of(rules) for rules in games},
        "credits": [credit(rules.rulebook) for rules in games],
        "secrets": [],
    }

    def alone(shown: Mapping[str, object]) -> Standalone:
        part["standalone"] = standalone = Standalone(
            screen={**shown, "kind": controller.KIND}, games=list(part["games"])
        )
        return standalone

    def shows(places: Iterable[History], viewer: str | None) -> None:
        if any(_sees_a_hand(place, viewer) for place in places):
            part["secrets"].append("hidden cards")

    match controller:
        case BoardController() if replaying := controller.replay:
            alone({**replaying.recorded(), "tools": []})["step"] = replaying.step
            shows(replaying.example.line, replaying.example.viewer)
        case SideBySide():
            alone(screen)
            shows(controller.sides[0].line, None)
        case EncounterController():
            alone(screen)["encounters"] = encounter_tables(screen)
        case GalleryController():
            alone(screen)
        case ExerciseController() if controller.identity and (
            answered := answer_table(controller.as_set())
        ):
            alone(answered[0])["answers"] = answered[1]
            part["secrets"].append("answers")
            shows([controller.board.history], None)
        case ExerciseController() if controller.identity:
            at_rest = {"canHint": False, "canReveal": False, "saving": True}
            alone({**screen, **at_rest, "board": _at_rest(screen["board"])})
            shows([controller.board.history], screen["board"]["viewer"])
            part["needsPython"] = True
        case BoardController():
            alone(_at_rest(screen))
            shows([controller.board.history], screen["viewer"])
            part["needsPython"] = True
        case _:
            part["needsPython"] = True
    return part


def _at_rest(board: Mapping[str, object]) -> dict[str, object]:
    """A board that offers no move, and waits for none."""
    idle = {"canHint": False, "waitingComputer": None, "thinking": False}
    kept = {key: value for key, value in board.items() if key != "view"}
    return {**kept, **idle, "offers": NO_OFFERS, "tools": [], "playback": []}


def _sees_a_hand(place: History, viewer: str | None) -> bool:
    private = {zone.name for zone in place.state.ZONES if zone.seen_by == "owner"}
    return any(
        cards and zone in private and viewer in (None, owner)
        for (zone, owner), cards in place.state.zones.items()
    )
