"""A move that was spelt out by pointing, and so may have anything on the table in any slot."""

from __future__ import annotations

from typing import Any

from .cards import Card
from .events import Thing
from .moves import Move, Objection, no
from .state import State
from .text.words import listing


def fitted(state: State[Any], move: Move, rule: str) -> Move | Objection:
    """The move with the right kind of thing in each slot, or else why one is of the wrong kind.

    A zone may be given as its place, or by a card that lies there. `rule` says what is due.
    """
    form, args = move.form, list(move.args)
    for index, (slot, thing) in enumerate(zip(form.slots, move.args, strict=True)):
        if slot != "zone":
            if isinstance(thing, Card) or (slot == "target" and isinstance(thing, str)):
                continue
            wanted = "a card" if slot == "card" else "a card or a player"
            return _wrong_kind(state, move, thing, wanted, rule)
        if thing in form.zones:
            continue
        place = state.place_of(thing) if isinstance(thing, Card) else thing
        if not isinstance(place, tuple) or place[0] not in form.zones:
            return _wrong_kind(state, move, thing, listing(map(str.title, form.zones), "or"), rule)
        args[index], owner = place
        if owner not in ("", state.to_move):
            text = "That is {owner}'s {zone}. {player} can use only {player}'s own side."
            return no(rule, text, owner=owner, zone=place[0].title(), player=state.to_move)
    return form(*args)


def _wrong_kind(state: State[Any], move: Move, thing: Thing, wanted: str, rule: str) -> Objection:
    if isinstance(thing, Card):
        what = f"{state.owned(thing)} is a card"
    elif isinstance(thing, str):
        what = f"{thing} is a player"
    else:
        zone, owner = thing
        what = f"That is {owner}'s {zone}" if owner else f"That is the {zone}"
    first = move.args[-1 if move.form.last_first else 0]
    advice = move.form.question(first) if isinstance(first, Card) else ""
    text = "{what}, but this needs {wanted}." + (" {advice}" if advice else "")
    return no(rule, text, what=what, wanted=wanted, advice=advice)
