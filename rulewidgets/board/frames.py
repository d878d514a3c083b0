"""Pictures of positions, and the log, as one viewer may know them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from ..core.cards import HIDDEN, Card
from ..core.events import Event
from ..core.faces import Face
from ..core.history import History, Transition
from ..core.scene import Painter, key_of
from ..core.state import State
from ..game import result_of
from .screen import Frame, LogLine

LOG_LINES = 40
MOST_MOVES_PLAYED_BACK = 60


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


class Camera:
    """Draws frames for one viewer (None sees everything), and gathers the faces that they use."""

    def __init__(self, viewer: str | None, *, previews: bool = True) -> None:
        self.viewer, self.previews = viewer, previews
        self.faces: dict[str, Face] = {}

    def frame(self, history: History, state: State[Any], event: Event | None = None) -> Frame:
        """`state` is that of `history`, or else the one that `event` left inside its transition."""
        rules, seen = history.setup.rules, veil(state, self.viewer)
        painter = Painter(seen, self.viewer, event)
        painter.previews = self.previews
        layout = rules.paint(seen, painter)
        marked = _mark(painter, event) if event else []
        self.faces |= painter.faces
        # A move counts once its last event is shown.
        settled = history.parent if event and history.parent else history
        secret = settled.state.secret_moves(self.viewer) if self.viewer else 0
        if event:
            text, rule = event.text, event.rule
        elif result := result_of(seen):
            text, rule = str(result), rules.ending_rule
        else:
            text, rule = rules.prompt(seen)
        return {
            "layout": layout,
            "arrows": painter.arrows,
            "notes": painter.notes,
            "marked": marked,
            "stage": seen.stage,
            "clock": painter.clock,
            "prompt": {"text": text, "rule": rule},
            "moves": settled.depth - secret,
        }

    def reel(self, shown: History, history: History) -> list[Frame]:
        """The frames worth lingering on between what was `shown` and the moves made since."""
        gap = history.depth - shown.depth
        if not 0 < gap <= MOST_MOVES_PLAYED_BACK:
            return []
        *places, origin = islice(history.past(), gap + 1)
        if origin.transition is not shown.transition:
            return []
        frames, later = list[Frame](), 0
        for place in places:
            assert place.transition.move is not None
            positions: list[State[Any]] = []
            for behind, (number, event) in enumerate(moments(place.transition, self.viewer)[::-1]):
                ends_move = behind == 0 and not place.transition.move.form.passes
                if later and (ends_move or event.pause):
                    positions = positions or place.positions()
                    frames.append({**self.frame(place, positions[number], event), "later": later})
                later += 1
        return frames[::-1]

    def log(self, history: History, stop: int, skip: int = 0, extra: int = 0) -> list[LogLine]:
        """The latest events but the last `skip`. `stop` numbers the move, as the timeline does."""
        return list(islice(self._lines(history, stop), skip, skip + LOG_LINES + extra))[::-1]

    def _lines(self, history: History, stop: int) -> Iterator[LogLine]:
        for place in history.past():
            if leaves_trace(place.transition, self.viewer):
                seen = moments(place.transition, self.viewer)
                for index in reversed(range(len(seen))):
                    event = seen[index].event
                    yield {"stop": stop, "index": index, "text": event.text, "rule": event.rule}
                stop -= 1


def _mark(painter: Painter, event: Event) -> list[str]:
    source, target = event.source, event.target
    named = [thing for thing in (source, target) if thing is not None and _in_sight(painter, thing)]
    if source is not None and target is not None and len(named) == 2 and source is not target:
        painter.arrow("effect", source, target)
    if event.note and target in named:
        painter.annotate(target, event.note_text)
    return [key_of(thing) for thing in named]


def _in_sight(painter: Painter, thing: object) -> bool:
    if not isinstance(thing, Card):
        return True
    return thing is not HIDDEN and painter.state.place_of(thing) is not None
