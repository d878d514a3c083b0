"""Paying for new cards (B10 to B12)."""

from __future__ import annotations

from ...core.cards import Card
from ...core.words import count
from .cards import BoggyDesign
from .state import BoggyState, Cards, Payment, without


def unpaid_of(state: BoggyState, player: str) -> list[Card[BoggyDesign]]:
    monsters, spells = state.open_quadrants
    own = state.zones[monsters, player] + state.zones[spells, player]
    return [card for card in state.unpaid if card in own]


def spendable(state: BoggyState, player: str) -> Cards:
    cards = state.zones["hand", player]
    if state.stage == "pay-north-west":
        for quadrant in state.open_quadrants:
            top = state.zones[quadrant, player][:1]
            if top and top[0] not in state.unpaid and top[0] not in state.just_paid:
                cards += top
    return cards


def means(state: BoggyState, player: str, card: Card[BoggyDesign]) -> int:
    """How many cards could go toward this one, counting the card that it covers."""
    place = state.quadrant_of(card, player)
    assert place is not None
    return len(spendable(state, player)) + len(state.zones[place]) - 1


def ask(state: BoggyState, player: str) -> None:
    """Wait for the player to pick a card to pay for, or discard what they cannot afford."""
    unpaid = unpaid_of(state, player)
    for card in unpaid:
        if means(state, player, card) >= card.design.cost:
            state.to_move = player
            return
    for card in unpaid:
        place = state.quadrant_of(card, player)
        assert place is not None
        state.remove(card, place, "discard")
        text = "{player} cannot pay {amount} for {target}, so it is discarded."
        state.tell(
            "B10",
            text,
            kind="unpaid",
            player=player,
            amount=card.design.cost,
            target=card,
            pause=True,
        )


def pay(state: BoggyState, player: str, card: Card[BoggyDesign]) -> None:
    place, cost = state.quadrant_of(card, player), card.design.cost
    assert place is not None
    state.payment = Payment(card, cost)
    price = f"which costs {count(cost, 'card')}" if cost else "which is free"
    state.tell("B10", "{player} pays for {card}, {price}.", player=player, card=card, price=price)
    for covered in state.zones[place][1:]:
        state.remove(covered, place, "pool")
        state.payment = Payment(card, max(0, cost - 1))
        text = "{covered}, which it covers, goes to the Cost Pool and counts 1."
        state.tell("B11", text, covered=covered)
    _go_on(state, player, state.payment)


def spend(state: BoggyState, player: str, card: Card[BoggyDesign]) -> None:
    assert state.payment is not None
    state.payment = Payment(state.payment.card, state.payment.owed - 1)
    place = state.source_of(card, player)
    state.remove(card, place, "pool")
    if place[0] == "hand":
        public = "{player} spends a card from hand."
        state.whisper(player, "B10", "{player} spends {card}.", public, card=card)
    else:
        text = "{player} spends {card}, from {quadrant}."
        state.tell("B10", text, player=player, card=card, quadrant=place[0].title())
    _go_on(state, player, state.payment)


def _go_on(state: BoggyState, player: str, payment: Payment) -> None:
    if payment.owed:
        state.to_move = player
        return
    state.payment = None
    state.unpaid = without(state.unpaid, payment.card)
    state.just_paid += (payment.card,)
    ask(state, player)
