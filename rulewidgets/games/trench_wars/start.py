"""Dealing a game, and arranging a starting position."""

from __future__ import annotations

from ...core import limits
from ...core.cards import Card, Json
from ...core.errors import SetupError
from ...core.start import Deal, Start
from ...core.words import fold
from .cards import CARDS, DECOY
from .state import FLAGS, Status, TrenchDesign, TrenchState


def deal(deal: Deal) -> Json:
    seats = {}
    for player in deal.players:
        deck = deal.shuffled(deal.decks.get(player, [card.name for card in CARDS] * 2))
        held = deal.settings["opening_hand"]
        seats[player] = {"hand": deck[:held], "deck": deck[held:]}
    return {"stage": "draw", "players": seats}


def arrange(start: Start) -> TrenchState:
    fields, seats = start.fields, start.seats
    stage = fields.choice("stage", ("play", "draw"), "play")
    state = TrenchState(start.players, start.settings, start.zones, stage)
    state.active = state.to_move = fields.choice("active", start.players, start.players[0])
    state.turn = fields.number("turn", 1, low=1)
    state.bounty, state.points, state.flags = (
        {player: seats[player].number(key, 0) for player in seats}
        for key in ("bounty", "points", "flags")
    )
    state.status = {}
    for card, (zone, owner) in state.cards():
        if zone == "field":
            state.status[card] = _status(start, state, card, owner)
        elif card.design is DECOY:
            raise SetupError(start.card_fields[card].place, "a Decoy exists only in a field (T27).")
        else:
            start.allow_card_keys(card, (), "a card that is not in the field")
    names = (*start.players, *(card.id for card, _ in state.cards()))
    state.reserved_ids = frozenset(map(fold, names))
    return state


def _status(start: Start, state: TrenchState, card: Card[TrenchDesign], owner: str) -> Status:
    design = card.design
    if not design.is_ship:
        return Status(
            owner, 0, 0, start.allow_card_keys(card, ("tapped",), "an item").flag("tapped")
        )
    fields, most = start.card_fields[card], limits.CARD_NUMBER
    flags = {name: fields.flag(name) for name in FLAGS}
    flags["tapped"] |= flags["frozen"]
    flags["dizzy"] &= state.settings["new_ships"] == "dizzy"
    energy = fields.number("energy", design.energy, -most, most)
    if state.is_dead(energy):
        raise SetupError(fields.place, f"{card} has {energy} energy, so it should be dead (T20).")
    return Status(owner, fields.number("attack", design.attack, high=most), energy, **flags)
