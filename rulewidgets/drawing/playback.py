"""Which events of the moves just made are played back, one step at a time."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from ..core.events import Event
from ..core.history import History
from .frames import FrameDrawer, Moment, moments
from .screen import Frame

MOST_MOVES = 60


class _Happening(NamedTuple):
    place: History
    moment: Moment
    later: int  # how many events came after it
    lingers: bool


def reel(drawer: FrameDrawer, shown: History, history: History) -> list[Frame]:
    """The frames between what was `shown` and `history`, whose own frame is not among them."""
    gap = history.depth - shown.depth
    if not 0 < gap <= MOST_MOVES:
        return []
    *places, origin = islice(history.past(), gap + 1)
    if origin.transition is not shown.transition:
        return []
    steps: list[list[_Happening]] = []
    for happening in _happenings(places, drawer.viewer):
        if steps and _goes_on(steps[-1][-1].moment.event, happening):
            steps[-1].append(happening)
        else:
            steps.append([happening])
    return [
        _frame(drawer, step)
        for step in steps
        if any(happening.lingers and happening.later for happening in step)
    ]


def _happenings(places: list[History], viewer: str | None) -> list[_Happening]:
    """Those of `places`, which come latest first, in the order of play."""
    found: list[_Happening] = []
    for place in places:
        move, is_last, pause_follows = place.transition.move, True, False
        assert move is not None
        for moment in reversed(moments(place.transition, viewer)):
            event = moment.event
            ends_move = is_last and not move.form.passes
            only_a_heading = pause_follows and not (event.cards or event.target)
            lingers = ends_move or bool(event.note) or (event.pause and not only_a_heading)
            found.append(_Happening(place, moment, len(found), lingers))
            is_last, pause_follows = False, event.pause
    return found[::-1]


def _goes_on(before: Event, happening: _Happening) -> bool:
    """Whether it is more of the same: a payment's next card, or the next of several tossed."""
    event, move = happening.moment.event, happening.place.transition.move
    if event.pause or not event.player or event.player != before.player:
        return False
    if event.note:
        return bool(before.note) and event.target == before.target
    return bool(move and move.form.blind) and event.kind == before.kind


def _frame(drawer: FrameDrawer, step: list[_Happening]) -> Frame:
    """The table after a step's last event. A running sum is told by the event that began it."""
    first, last = step[0].moment.event, step[-1]
    frame = drawer.frame(last.place, last.moment)
    if len(step) > 1:
        told = [first] if first.note else [happening.moment.event for happening in step]
        frame["prompt"] = {"text": " ".join(event.text for event in told), "rule": first.rule}
        frame["notes"] = {}
    frame["later"] = last.later
    return frame
