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


def frames_to_play(drawer: FrameDrawer, shown: History, history: History) -> list[Frame]:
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
        move, seen = place.transition.move, moments(place.transition, viewer)
        assert move is not None
        events = [place.state.events[moment.number] for moment in seen]
        for index in reversed(range(len(seen))):
            # Of giving up a card, that itself is shown, and of any other move its outcome.
            is_main = index == (0 if move.form.blind else len(seen) - 1) and not move.form.passes
            # Whoever gave up a card a moment ago need not be shown it.
            just_clicked = place is places[-1] and move.form.blind and index == 0
            lingers = (is_main or _is_news(events, index)) and not just_clicked
            found.append(_Happening(place, seen[index], len(found), lingers))
    return found[::-1]


def _is_news(events: list[Event], index: int) -> bool:
    """Whether an event is marked as worth showing, and is more than a heading or tidying up."""
    event = events[index]
    if event.moved and event.source is None:
        fights = (e for e in events[max(index - 2, 0) : index] if e.pause and e.note and e.source)
        is_loser = any(event.target in fight.cards for fight in fights)
        return bool(event.note) and not is_loser
    is_heading = not (event.cards or event.target) and any(
        following.pause for following in events[index + 1 : index + 2]
    )
    return bool(event.note) or (event.pause and not is_heading)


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
