"""Paying for new cards (B10 to B12)."""

from __future__ import annotations

from ...core.cards import Card
from ...core.state import Place
from ...core.text.words import count
from .cards import BoggyDesign
from .moves import PAY, SPEND
from .state import BoggyState, Cards, Payment, without

_OWES = "owes {owed} − {amount} = {left}"
_FROM_HAND = "{player} spends {moved} on their {target}, and " + _OWES + "."
_FROM_HAND_UNSEEN = _FROM_HAND.replace("{moved}", "a card from hand")
_FROM_PLAY = _FROM_HAND.replace("{moved}", "{moved}, from {where},")


def unpaid_of(state: BoggyState, player: str) -> Cards:
    own: Cards = ()
    monsters, spells = state.open_quadrants
    there = state.zones[monsters, player] + state.zones[spells, player]
    for card in state.unpaid:
        if card in there:
            own += (card,)
    return own


def spendable(state: BoggyState, player: str) -> Cards:
    cards = state.zones["hand", player]
    if state.stage == "pay-north-west":
        for quadrant in state.open_quadrants:
            there = state.zones[quadrant, player]
            if there and there[0] not in state.unpaid and there[0] not in state.just_paid:
                cards += there[:1]
    return cards


def means(state: BoggyState, place: Place) -> int:
    """How many cards could go toward the new card there, counting the card that it covers."""
    return len(spendable(state, place[1])) + len(state.zones[place]) - 1


def _place_of(state: BoggyState, card: Card[BoggyDesign], player: str) -> Place:
    monsters, spells = state.open_quadrants
    return (monsters if card in state.zones[monsters, player] else spells), player


def payable(state: BoggyState, player: str) -> Cards:
    """The player's unpaid cards that they can afford."""
    cards: Cards = ()
    for card in unpaid_of(state, player):
        cost, held = card.design.cost, len(state.zones["hand", player])
        if cost <= held or cost <= means(state, _place_of(state, card, player)):
            cards += (card,)
    return cards


def ask(state: BoggyState, player: str) -> None:
    """Wait for the player to pick a card to pay for, or discard what they cannot afford."""
    if not state.unpaid:
        return
    if payable(state, player):
        state.wait_for(player, PAY)
        return
    for card in unpaid_of(state, player):
        state.remove(card, _place_of(state, card, player), "discard")
        text = "{player} cannot pay {amount} for their {target}, so it is discarded."
        state.tell(
            "B10",
            text,
            kind="unpaid",
            player=player,
            amount=card.design.cost,
            target=card,
            moved=(card,),
            note="unpaid",
            pause=True,
        )


def pay(state: BoggyState, player: str, card: Card[BoggyDesign]) -> None:
    place, cost = _place_of(state, card, player), card.design.cost
    state.payment = Payment(card, cost)
    price = f"which costs {count(cost, 'card')}" if cost else "which is free"
    state.tell(
        "B10", "{player} pays for their {target}, {price}.", kind="pay", player=player,
        source=player, target=card, amount=cost, note="owes {amount}" if cost else "free",
        price=price,
    )  # fmt: skip
    for covered in state.zones[place][1:]:
        state.remove(covered, place, "pool")
        state.payment = Payment(card, max(0, cost - 1))
        state.tell(
            "B11", "{player}'s {moved}, which it covers, goes to the Cost Pool and counts 1.",
            kind="spend", player=player, source=covered, target=card, moved=(covered,), amount=1,
            note=_owing(cost), owed=cost, left=cost - 1,
        )  # fmt: skip
    _go_on(state, player, state.payment)


def _owing(before: int) -> str:
    """What is written on a card when one more has gone to pay for it."""
    return {0: "free", 1: "paid"}.get(before, _OWES)


def spend(state: BoggyState, player: str, card: Card[BoggyDesign]) -> None:
    assert state.payment is not None
    bought, owed = state.payment
    state.payment = Payment(bought, owed - 1)
    place = state.source_of(card, player)
    state.remove(card, place, "pool")
    text, public = (_FROM_HAND, _FROM_HAND_UNSEEN) if place[0] == "hand" else (_FROM_PLAY, "")
    state.tell(
        "B10", text, kind="spend", player=player, source=player, target=bought, moved=(card,),
        amount=1, note=_owing(owed), owed=owed, left=owed - 1, where=place[0].title(),
    )  # fmt: skip
    if public:
        state.keep_secret(public)
    _go_on(state, player, state.payment)


def _go_on(state: BoggyState, player: str, payment: Payment) -> None:
    if payment.owed:
        state.wait_for(player, SPEND)
        return
    state.payment = None
    state.unpaid = without(state.unpaid, payment.card)
    state.just_paid += (payment.card,)
    ask(state, player)
