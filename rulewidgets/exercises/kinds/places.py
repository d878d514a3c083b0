"""Where on the table a reading, such as `Red.flags`, is to be seen."""

from __future__ import annotations

from ...core.history import History
from ...drawing.staging import counter_key


def key_of(position: History, owner: str, sort: str) -> str:
    """The key of a card, a zone or a counter. Nothing, for a reading of the whole game."""
    state, teaching = position.state, position.setup.rules.teaching
    if owner and owner not in state.players:
        return f"c:{owner}"
    zone = sort if any(zone.name == sort for zone in state.ZONES) else teaching.shown_at.get(sort)
    if zone:
        return f"z:{zone}:{owner}"
    return counter_key(sort, owner) if owner else ""
