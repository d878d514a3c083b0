"""What an exercise's table shows, decided before the learner does anything."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from random import Random

from ..core.cards import short_name
from ..core.declare.scene import Node
from ..core.history import History
from ..core.text.words import fold
from ..drawing.frames import FrameDrawer, veil
from ..drawing.staging import Staging, card_keys, staging_for, zones
from ..search.playouts import imagine

_TRIAL_GAMES, _TRIAL_MOVES = 6, 16
_SAMPLES = 24


def for_question(
    history: History, viewer: str | None, keys: Collection[str], words: str
) -> Staging:
    """What is in play now, what `keys` ask about, and the cards that `words` name.

    Nothing later is read, so the table cannot give the answer away.
    """
    layout = FrameDrawer(viewer).layout(history, history.state)
    staging = staging_for([layout], {*keys, *_mentioned(layout, words)}, open_ended=True)
    in_play = (key for zone in zones(layout) if zone["inPlay"] for key in card_keys(zone))
    return replace(staging, pinned=(*in_play, *(key for key in keys if key.startswith("c:"))))


def for_play(history: History, viewer: str | None, keys: Collection[str]) -> Staging:
    """What play could bring in, judged by a few games made up from the viewer's knowledge."""
    drawer, random = FrameDrawer(viewer), Random(0)
    rules, seen = history.setup.rules, veil(history.state, viewer)
    now = drawer.layout(history, history.state)
    soon, later = [now], list[Node]()
    for _ in range(_TRIAL_GAMES):
        state = imagine(history.setup, seen, random)
        for _ in range(_TRIAL_MOVES):
            if not state.to_move or state.clock() > seen.clock() + 1:
                break
            state = rules.after(state, random.choice(rules.legal_moves(state)))
            (later if state.clock() > seen.clock() else soon).append(drawer.layout(history, state))
    staging, rooms = staging_for(soon + later, keys), staging_for(soon, keys).rooms
    # A card that is in hand now may be wanted, whether or not these games played it.
    held = {zone["key"] for zone in zones(now) if zone["count"]}
    return replace(
        staging, heaped=staging.heaped - held, rooms=dict.fromkeys(staging.rooms, 1) | rooms
    )


def for_lines(ends: Collection[History], first: int, viewer: str | None) -> Staging:
    """What matters in lines of play from move `first` on, judged by a few positions of each."""
    drawer, places = FrameDrawer(viewer), list(ends)
    for end in ends:
        places += map(end.at, range(first, end.depth, max((end.depth - first) // _SAMPLES, 1)))
    places.sort(key=lambda place: place.depth)
    return staging_for(drawer.layout(place, place.state) for place in places)


def _mentioned(layout: Node, words: str) -> list[str]:
    """The cards that a text may speak of, as "the Yeti" does of Disco Yeti."""
    text = fold(words)

    def is_named(name: str) -> bool:
        return name in text or any(len(part) > 3 and part in text for part in name.split())

    cards = [(view, zone["inPlay"]) for zone in zones(layout) for view in zone["cards"] if view]
    played = {view["name"] for view, in_play in cards if in_play}
    # Of two cards with one name, the one on the table is meant.
    meant = (view for view, in_play in cards if in_play or view["name"] not in played)
    return [view["key"] for view in meant if is_named(fold(short_name(view["name"])))]
