"""The table: two banks that face each other, North against North and South against South."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import takewhile

from ...core.cards import Card
from ...core.declare.faces import CardChanges, Stat
from ...core.declare.scene import Node, Painter, Recap, SequenceGroup, box
from ...core.events import Event
from ...core.text.words import count
from .cards import BoggyDesign
from .state import BoggyState
from .wave_chart import ChartStep, chart


def paint(state: BoggyState, painter: Painter) -> Node:
    painter.clock = f"Round {state.round}"
    if state.payment:
        painter.annotate(state.payment.card, f"owes {state.payment.owed}")
    if steps := chart(state):
        painter.sequence = {"title": state.wave, "groups": [*map(_group, steps)]}
    painter.recap = _summary(state, painter.past)
    near = painter.near_player()
    far = state.foe(near)
    top = box("seat", _hand(painter, far), _bank(state, painter, far), turns=True)
    foot = box("seat", _bank(state, painter, near), _hand(painter, near), turns=True)
    return box("bog", top, foot)


def _summary(state: BoggyState, past: Iterable[Event]) -> Recap | None:
    """The round that has just ended or, when someone must toss in a battle, this one so far."""
    under_way = state.stage.startswith("battle")
    if not (under_way or state.stage in ("set-north-west", "over")):
        return None
    number = state.round - (state.stage == "set-north-west")
    events = [*takewhile(lambda event: event.values.get("round") != number, past)][::-1]
    if not any(event.rule == "B13" for event in events):  # no battle has begun
        return None
    lines = [
        (event.text, event.rule)
        for event in events
        if event.kind in ("fight", "open lane", "unpaid")
        or (event.kind == "effect" and event.note in ("destroyed", "to hand", "revived"))
    ]
    title = f"Round {number} so far"
    if not under_way:
        tosses = [event for event in events if event.kind == "toss"]
        first, second = state.players
        one, other = (sum(len(e.moved) for e in tosses if e.player == p) for p in state.players)
        title = f"Round {number}: {first} tossed {count(one, 'card')}, {second} {other}"
    return {"title": title, "cards": [], "lines": lines or [("No monster fought.", "B16")]}


def _group(step: ChartStep) -> SequenceGroup:
    return {
        "label": step.label,
        "items": [
            {
                "owner": e.player,
                "name": str(e.card),
                "text": e.text,
                "state": e.status,
                "why": e.why,
            }
            for e in step.effects
        ],
    }


def _hand(painter: Painter, player: str) -> Node:
    return painter.zone("hand", player, label=f"{player}'s hand", fed_by="deck")


def _bank(state: BoggyState, painter: Painter, player: str) -> Node:
    def quadrant(name: str) -> Node:
        return painter.zone(
            name, player, look="slot", fed_by="hand", lane=name, dress=lambda c: _dress(state, c)
        )

    tossing = state.to_toss and state.to_move == player
    left = sum(len(c) for (zone, p), c in state.zones.items() if p == player and zone != "discard")
    plate = painter.plate(
        player,
        {"label": "card" if left == 1 else "cards", "name": "cards", "value": left},
        tag=f"toss {state.to_toss}" if tossing else "",
    )
    heaps = box(
        "heaps",
        painter.zone("deck", player, look="deck"),
        painter.zone("pool", player, look="deck", label="Cost Pool"),
        painter.zone("discard", player, look="pile", label="Discard Pool"),
        turns=True,
    )
    quadrants = box("quadrants", *map(quadrant, ("west", "north", "south", "east")), across=True)
    return box("band", box("home", plate, heaps, turns=True), quadrants, across=True, turns=True)


def _dress(state: BoggyState, card: Card[BoggyDesign]) -> CardChanges:
    groups = {
        "face down": state.face_down,
        "unpaid": state.unpaid,
        "cancelled": state.cancelled,
        "protected": state.protected,
    }
    marks = [mark for mark, cards in groups.items() if card in cards]
    stats: list[Stat] = [("attack", state.attack(card))] if card.design.kind == "monster" else []
    return {"marks": marks, "stats": stats}
