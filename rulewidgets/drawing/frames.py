"""Pictures of positions, and the log, as one viewer may know them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import Any, NamedTuple

from ..core.cards import HIDDEN, Card
from ..core.declare.faces import Face
from ..core.declare.scene import Node, Painter, ZoneNode, key_of
from ..core.events import Event
from ..core.history import History, Transition
from ..core.result import result_of
from ..core.state import State
from .screen import Frame, LogLine, StoryLine
from .staging import Staging, card_keys, is_spread, zones

LOG_LINES = 40
STORY_LINES = 12
_MOST_LOOKS_BACK = 200


class Moment(NamedTuple):
    """A visible event, and its index among all the events of its transition."""

    number: int
    event: Event


def leaves_trace(transition: Transition, viewer: str | None) -> bool:
    """Whether `viewer` may know that this move was made."""
    return not (transition.move and transition.move.form.traceless) or viewer in (
        None,
        transition.before.to_move,
    )


def moments(transition: Transition, viewer: str | None) -> list[Moment]:
    seen = (event.seen_by(viewer) for event in transition.after.events)
    return [Moment(number, event) for number, event in enumerate(seen) if event]


def veil(state: State[Any], viewer: str | None) -> State[Any]:
    return state if viewer is None else state.veiled(viewer)


class FrameDrawer:
    """Draws frames for one viewer (None sees everything), and gathers the faces that they use."""

    def __init__(
        self, viewer: str | None, *, previews: bool = True, staging: Staging | None = None
    ) -> None:
        self.viewer, self.previews, self.staging = viewer, previews, staging
        self.faces: dict[str, Face] = {}
        self._positions: dict[Transition, list[State[Any]]] = {}

    def layout(self, history: History, state: State[Any]) -> Node:
        return self._painted(history, state, None)[1]

    def _painted(
        self, history: History, state: State[Any], event: Event | None, past: Iterable[Event] = ()
    ) -> tuple[Painter, Node]:
        painter = Painter(veil(state, self.viewer), self.viewer, event)
        painter.previews, painter.past = self.previews, past
        return painter, history.setup.rules.paint(painter.state, painter)

    def position(self, history: History, number: int) -> State[Any]:
        """The position that an event of the last move left."""
        if number + 1 >= len(history.state.events):
            return history.state
        if history.transition not in self._positions:
            self._positions[history.transition] = history.positions()
        return self._positions[history.transition][number]

    def frame(
        self, history: History, moment: Moment | None = None, *, recap: bool = False
    ) -> Frame:
        """The table at one event of the last move, or at rest after it, perhaps with a recap."""
        rules, seen = history.setup.rules, moments(history.transition, self.viewer)
        last = len(history.state.events) - 1
        state = self.position(history, moment.number) if moment else history.state
        past = (event for event, _, _ in self._told(history, 0)) if recap else ()
        painter, layout = self._painted(history, state, moment.event if moment else None, past)
        drawn = [m.event for m in seen if not moment or m.number <= moment.number]
        drawn = _last_action(drawn)
        if not moment:  # at rest, only what was just done to a card or a counter stays drawn
            drawn = [e for e in drawn if history.parent and (e.note or isinstance(e.target, Card))]
        marked = list(dict.fromkeys(key for event in drawn for key in _draw(painter, event)))
        self.faces |= painter.faces
        pinned = self.staging.pinned if self.staging else ()
        for key in dict.fromkeys([*(marked if moment else ()), *pinned]):
            self._keep_in_sight(layout, key, history, moment.number if moment else last)
        # A move counts once its last event is shown.
        settled = history.parent if moment and moment != seen[-1] and history.parent else history
        secret = settled.state.secret_moves(self.viewer) if self.viewer else 0
        if moment:
            text, rule = moment.event.text, moment.event.rule
        elif result := result_of(state):
            text, rule = str(result), rules.ending_rule
        else:
            text, rule = rules.prompt(painter.state)
        frame: Frame = {
            "layout": self.staging.arranged(layout) if self.staging else layout,
            "arrows": painter.arrows,
            "notes": painter.notes,
            "marked": marked,
            "stage": state.stage,
            "clock": painter.clock,
            "prompt": {"text": text, "rule": rule},
            "moves": settled.depth - secret,
            "sequence": painter.sequence,
        }
        if painter.recap:
            frame["recap"] = painter.recap
        return frame

    def _keep_in_sight(self, layout: Node, key: str, history: History, number: int) -> None:
        """If this card has left the table, draw it where it last lay, and say where it went."""
        now = zones(layout)
        holder = next((zone for zone in now if key in card_keys(zone)), None)
        if not key.startswith("c:") or (holder and is_spread(holder)):
            return
        pinned = self.staging is not None and key in self.staging.pinned
        for state in islice(self._earlier(history, number, pinned), _MOST_LOOKS_BACK):
            painter, earlier = self._painted(history, state, None)
            for zone in filter(is_spread, zones(earlier)):
                home = next((other for other in now if other["key"] == zone["key"]), None)
                for index, view in enumerate(zone["cards"]):
                    if home and view and view["key"] == key:
                        self.faces[view["name"]] = painter.faces[view["name"]]
                        gone = f"in {_place_name(holder)}" if holder else "gone"
                        under = len(home["cards"]) if home["look"] == "slot" else index
                        home["cards"].insert(under, {**view, "marks": [], "gone": gone})
                        return

    def _earlier(self, history: History, number: int, far: bool) -> Iterator[State[Any]]:
        for place in history.past():
            events = number if place is history else len(place.state.events)
            yield from (self.position(place, n) for n in reversed(range(events)))
            yield place.transition.before
            if not far:
                return

    def log(self, history: History, stop: int, skip: int = 0, extra: int = 0) -> list[LogLine]:
        """The latest events but the last `skip`. `stop` numbers the move, as the timeline does."""
        return list(islice(self._lines(history, stop), skip, skip + LOG_LINES + extra))[::-1]

    def story(self, history: History, stop: int, skip: int, key: str) -> list[StoryLine]:
        """What has happened to one card, as far as the log tells it."""
        told = islice(self._told(history, stop), skip, None)
        lines = (story_line(*entry) for entry in told if key in _cards_of(entry[0]))
        return list(islice(lines, STORY_LINES))[::-1]

    def _lines(self, history: History, stop: int) -> Iterator[LogLine]:
        for event, at, index in self._told(history, stop):
            yield {"stop": at, "index": index, "text": event.text, "rule": event.rule}

    def _told(self, history: History, stop: int) -> Iterator[tuple[Event, int, int]]:
        for place in history.past():
            if leaves_trace(place.transition, self.viewer):
                seen = moments(place.transition, self.viewer)
                for index in reversed(range(len(seen))):
                    yield seen[index].event, stop, index
                stop -= 1


def _place_name(zone: ZoneNode) -> str:
    label, owner = zone["label"], zone["owner"]
    return label if label.startswith(owner) else f"{owner}'s {label}"


def _cards_of(event: Event) -> list[str]:
    return [key_of(card) for card in event.cards if card is not HIDDEN]


def story_line(event: Event, stop: int, index: int) -> StoryLine:
    return {
        "stop": stop,
        "index": index,
        "text": event.text,
        "rule": event.rule,
        "about": _cards_of(event),
        "changes": [
            {"key": key_of(card), "stat": stat, "before": before, "after": after, "cause": cause}
            for card, stat, before, after, cause in event.changes
        ],
    }


def _last_action(events: list[Event]) -> list[Event]:
    """The last event, and those just before it that its source caused: both shots of a volley."""
    source = events[-1].source if events else None
    if source is None:
        return events[-1:]
    return list(takewhile(lambda event: event.source == source, reversed(events)))[::-1]


def _draw(painter: Painter, event: Event) -> list[str]:
    """Draw an event's arrow and its sum, and return the keys to light up."""
    source, target = (None if thing is HIDDEN else thing for thing in (event.source, event.target))
    # A payment's arrow, from a player to a card, would cross the heaps' labels.
    is_payment = isinstance(source, str) and isinstance(target, Card)
    if source is not None and target is not None and source != target and not is_payment:
        ends = {key_of(source), key_of(target)}
        if not any({arrow["from"], arrow["to"]} == ends for arrow in painter.arrows):
            painter.arrow("effect", source, target)
    if event.note and target is not None and (painter.event or key_of(target) not in painter.notes):
        painter.annotate(target, event.note_text)
    return [key_of(thing) for thing in (source, target) if thing is not None]
