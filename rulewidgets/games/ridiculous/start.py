"""Dealing a duel or a party, and arranging a starting position."""

from __future__ import annotations

from ...core import limits
from ...core.cards import Json
from ...core.errors import SetupError
from ...core.start import Deal, Start
from ...core.state import SHARED
from .cards import designs
from .state import RidiculousState

DUEL_HAND = 10
PARTY_HAND = 6


def deal(deal: Deal) -> Json:
    players, options = deal.players, deal.options
    first = options.choice("first", players, players[0])
    if options.flag("party", len(players) > 2):
        usual = len(next(iter(deal.decks.values()))) if deal.decks else PARTY_HAND
        each = options.number("cards_each", usual, 1, limits.CARDS // len(players))
        why = f"everyone brings the same number of cards to a party (R12), here {each}"
        stack = [name for player in players for name in _cards(deal, player, each, why)]
        return {"stage": "draft", "active": first, "stack": deal.shuffled(stack)}
    if len(players) > 2:
        raise SetupError(options.at("party"), "a duel is for two players (R2). More play a party.")
    if "cards_each" in options:
        cause = "a duel is always ten cards each (R2). For another number, add party=True."
        raise SetupError(options.at("cards_each"), cause)
    why = "a duel needs ten cards each (R2)"
    hands = {name: {"hand": deal.shuffled(_cards(deal, name, DUEL_HAND, why))} for name in players}
    return {"stage": "encounter", "active": first, "players": hands}


def _cards(deal: Deal, player: str, size: int, why: str) -> list[str]:
    if player not in deal.decks:
        return deal.random.choices([design.name for design in designs()], k=size)
    deck = deal.decks[player]
    if len(deck) != size:
        raise SetupError(f"decks.{player}", f"{why}, but this deck has {len(deck)}.")
    return deck


def arrange(start: Start) -> RidiculousState:
    stage = start.fields.choice("stage", ("draft", "encounter"), "encounter")
    state = RidiculousState(start.players, start.settings, start.zones, stage)
    state.lead = start.fields.choice("active", start.players, start.players[0])
    if stage != "draft" and state.zones["stack", SHARED]:
        raise SetupError(start.place("stack"), 'only a game at stage = "draft" can have a stack.')
    for player in start.players:
        if state.zones["table", player]:
            cause = "a game cannot start with a card on the table. Put it in the hand."
            raise SetupError(start.place("table", player), cause)
    return state
