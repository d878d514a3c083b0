"""Dealing a game, and arranging a starting position."""

from __future__ import annotations

from collections import Counter

from ...core.cards import Json
from ...core.errors import SetupError
from ...core.start import Deal, Start
from .decks import STARTERS
from .language import QUADRANTS
from .state import BoggyState


def deck_problem(size: int) -> str | None:
    cause = f"a deck has exactly 30 or 40 cards (B1), but this one has {size}."
    return None if size in (30, 40) else cause


def deal(deal: Deal) -> Json:
    seats = {}
    for player, starter in zip(deal.players, STARTERS.values(), strict=False):
        deck = deal.decks.get(player, list(Counter(starter).elements()))
        if cause := deck_problem(len(deck)):
            raise SetupError(f"decks.{player}", cause)
        seats[player] = {"deck": deal.shuffled(deck)}
    return {"stage": "draw", "players": seats}


def arrange(start: Start) -> BoggyState:
    stages = ("draw", "set-north-west", "set-south-east")
    stage = start.fields.choice("stage", stages, "set-north-west")
    state = BoggyState(start.players, start.settings, start.zones, stage)
    state.round = start.fields.number("round", 1, low=1)
    for card, (zone, owner) in state.cards():
        if zone not in QUADRANTS:
            start.allow_card_keys(card, (), "a card that is not in a quadrant")
            continue
        if len(state.zones[zone, owner]) > 1:
            raise SetupError(start.place(zone, owner), "a quadrant starts with one card at most.")
        fields, printed = start.card_fields[card], card.design.attack
        if fields.flag("face_down") or fields.number("attack", printed) != printed:
            raise SetupError(fields.place, "a card in a quadrant starts face up and unchanged.")
    return state
