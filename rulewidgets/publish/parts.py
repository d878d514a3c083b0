"""What becomes of each widget in a page with no Python."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ..board.controller import NO_OFFERS
from ..core.history import History
from ..core.declare.rules import Rules
from .answer_table import answer_table
from ..drawing.assets import assets_of, credit
from .page import AS_PARTS, PARTS_TYPE, Part, Standalone, fragment
from ..widgets.base import ScreenWidget
from ..widgets.board import Board
from ..widgets.encounter import Encounter
from .encounter_table import encounter_tables
from ..widgets.exercise import Exercise
from ..widgets.gallery import Gallery
from ..widgets.publishers import publishing
from ..widgets.replay import Replay
from ..widgets.what_if import WhatIf

_ABOUT_THE_LEARNER = ("opening", "progress", "course-map")  # a page has none


def outputs(widgets: Sequence[ScreenWidget[Any, Any]], text: str) -> dict[str, object]:
    """A cell's output, in a notebook that is being published."""
    parts = [widget.as_part() for widget in widgets if widget.KIND not in _ABOUT_THE_LEARNER]
    if publishing() == AS_PARTS:
        return {"text/plain": text, PARTS_TYPE: {"parts": parts}}
    return {"text/plain": text, "text/html": f"<div>{fragment(parts)}</div>"}


def widgets_in(widget: object) -> Iterator[ScreenWidget[Any, Any]]:
    """Ours, out of an HBox or the like, whose other widgets could do nothing in a page."""
    if isinstance(widget, ScreenWidget):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from widgets_in(child)


def part_of(
    widget: ScreenWidget[Any, Any], screen: Any, still: str, games: Iterable[Rules[Any]]
) -> Part:
    part: Part = {
        "still": still,
        "standalone": None,
        "needsPython": False,
        "games": {rules.name: assets_of(rules) for rules in games},
        "credits": [credit(rules.rulebook) for rules in games],
        "secrets": [],
    }

    def alone(shown: Mapping[str, object]) -> Standalone:
        part["standalone"] = standalone = Standalone(
            screen={**shown, "kind": widget.KIND}, games=list(part["games"])
        )
        return standalone

    def shows(places: Iterable[History], viewer: str | None) -> None:
        if any(_sees_a_hand(place, viewer) for place in places):
            part["secrets"].append("hidden cards")

    match widget:
        case Replay():
            replaying = widget._replaying  # noqa: SLF001
            alone({**replaying.recorded(), "tools": []})["step"] = widget.step
            shows(replaying.example.line, replaying.example.viewer)
        case WhatIf():
            pair = widget._pair  # noqa: SLF001
            alone(screen)["screens"] = [pair.screen(index) for index in range(screen["length"])]
            shows(pair.games[0].line, None)
        case Encounter():
            alone(screen)["encounters"] = encounter_tables(screen)
        case Gallery():
            alone(screen)
        case Exercise() if answered := answer_table(widget.assignment):
            alone(answered[0])["answers"] = answered[1]
            part["secrets"].append("answers")
            shows([widget.game.internal.history], None)
        case Exercise():
            at_rest = {"canHint": False, "canReveal": False, "saving": True}
            alone({**screen, **at_rest, "board": _at_rest(screen["board"])})
            shows([widget.game.internal.history], screen["board"]["viewer"])
            part["needsPython"] = True
        case Board():
            alone(_at_rest(screen))
            shows([widget.game.internal.history], screen["viewer"])
            part["needsPython"] = True
        case _:
            part["needsPython"] = True
    return part


def _at_rest(board: Mapping[str, object]) -> dict[str, object]:
    """A board that offers no move, and waits for none."""
    idle = {"canHint": False, "waitingComputer": None, "thinking": False}
    kept = {key: value for key, value in board.items() if key != "view"}
    return {**kept, **idle, "offers": NO_OFFERS, "tools": [], "reel": []}


def _sees_a_hand(place: History, viewer: str | None) -> bool:
    private = {zone.name for zone in place.state.ZONES if zone.seen_by == "owner"}
    return any(
        cards and zone in private and viewer in (None, owner)
        for (zone, owner), cards in place.state.zones.items()
    )
