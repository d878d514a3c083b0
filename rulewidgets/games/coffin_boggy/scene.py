"""The table: two compasses side by side, so that North faces North and South faces South."""

from __future__ import annotations

from ...core.cards import Card
from ...core.faces import CardChanges, Stat
from ...core.scene import Node, Painter, box, note
from .cards import BoggyDesign
from .state import BoggyState


def paint(state: BoggyState, painter: Painter) -> Node:
    painter.clock = f"Round {state.round}"
    seated = painter.viewer in state.players
    near = painter.near_player() if seated else state.to_move or state.players[0]
    if state.payment:
        painter.annotate(state.payment.card, f"owes {state.payment.owed}")
    left, right = (_compass(state, painter, player, player == near) for player in state.players)
    lanes = box(
        "lanes",
        note("lane", ("label", "North"), ("verdict", "↔"), ("label", "North")),
        note("wave", ("label", state.wave)),
        note("lane", ("label", "South"), ("verdict", "↔"), ("label", "South")),
    )
    hand = painter.zone("hand", near, label=f"{near}'s hand", fed_by="deck")
    return box("bog", box("compasses", left, lanes, right, across=True), hand)


def _compass(state: BoggyState, painter: Painter, player: str, hand_is_spread: bool) -> Node:
    def quadrant(name: str) -> Node:
        return painter.zone(
            name, player, look="slot", fed_by="hand", dress=lambda card: _dress(state, card)
        )

    tossing = state.to_toss and state.to_move == player
    left = sum(len(c) for (zone, p), c in state.zones.items() if p == player and zone != "discard")
    plate = painter.plate(
        player,
        {"label": "card" if left == 1 else "cards", "value": left},
        tag=f"toss {state.to_toss}" if tossing else "",
    )
    gap = box("gap")
    discard = painter.zone("discard", player, look="pile", label="Discard Pool")
    pool = painter.zone("pool", player, look="deck", label="Cost Pool")
    deck = painter.zone("deck", player, look="deck")
    hand = gap if hand_is_spread else painter.zone("hand", player, look="deck")
    return box(
        "compass",
        box("rank", plate, quadrant("north"), gap, discard, across=True),
        box("rank", quadrant("west"), pool, quadrant("east"), deck, across=True),
        box("rank", gap, quadrant("south"), gap, hand, across=True),
    )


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
