"""False rules about paying."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ....core.cards import Card
from ....core.declare.teaching import FalseRule, send
from ....core.moves import Move
from .. import paying, steps
from ..moves import DONE, PAY, SPEND
from ..state import BoggyState, Payment

Hook = Callable[[BoggyState, Move, BoggyState], None]


def _pool_is_discarded(state: BoggyState, move: Move) -> None:
    for player in state.players:
        state.shift_all(("pool", player), ("discard", player))


def _pool_returns(state: BoggyState, move: Move) -> None:
    if move.form is DONE and state.stage == "set-south-east":
        for player in state.players:
            state.shift_all(("pool", player), ("hand", player))


def _unpaid_goes(zone: str, *, hand_is_spent: bool = False, covered_to: str = "") -> Hook:
    """An empty `zone` is the quadrant in which it was set."""

    def hook(before: BoggyState, move: Move, after: BoggyState) -> None:
        for event in after.events:
            if event.kind == "unpaid" and isinstance(unpaid := event.target, Card):
                player = event.player
                if (quadrant := before.place_of(unpaid)) and (covered_to or hand_is_spent):
                    after.shift_all(quadrant, (covered_to or "pool", player))
                if hand_is_spent:
                    after.shift_all(("hand", player), ("pool", player))
                if place := (zone, player) if zone else before.place_of(unpaid):
                    send(after, unpaid, place)

    return hook


def _covered_goes(zone: str, *, counts: bool) -> Hook:
    """An empty `zone` is the quadrant in which it lay."""

    def hook(before: BoggyState, move: Move, after: BoggyState) -> None:
        player = before.to_move
        place = before.quadrant_of(move.args[0], player) if move.form is PAY else None
        for covered in before.zones[place][1:] if place else ():
            if not counts and move.args[0].design.cost and (hand := after.zones["hand", player]):
                send(after, hand[-1], ("pool", player))
            send(after, covered, (zone, player) if zone or not place else place)

    return hook


def _paid_card_counts_in(zone: str) -> Hook:
    def hook(before: BoggyState, move: Move, after: BoggyState) -> None:
        if move.form is PAY:
            after.zones[zone, before.to_move] += (move.args[0],)

    return hook


def _attack_is_paid(before: BoggyState, move: Move, after: BoggyState) -> None:
    if move.form is PAY:
        player, design = before.to_move, move.args[0].design
        for extra in after.zones["hand", player][::-1][: max(0, design.attack - design.cost)]:
            send(after, extra, ("pool", player))


def _deck_pays(before: BoggyState, move: Move, after: BoggyState) -> None:
    if move.form is SPEND:
        player = before.to_move
        after.zones["hand", player] += (move.args[0],)
        after.zones["deck", player] = after.zones["deck", player][1:]


def _covered_pays_its_cost(before: BoggyState, move: Move, after: BoggyState) -> None:
    player = before.to_move
    place = before.quadrant_of(move.args[0], player) if move.form is PAY else None
    for covered in before.zones[place][1:] if place else ():
        if after.payment and covered.design.cost > 1:
            # It is spent once more, so that the engine goes on from there.
            owed = max(0, move.args[0].design.cost - covered.design.cost)
            send(after, covered, ("hand", player))
            after.payment, after.to_move = Payment(move.args[0], owed + 1), ""
            paying.spend(after, player, covered)
            steps.run(after)


def _old_cards_pay_for_south(state: BoggyState, move: Move) -> None:
    if move.form is DONE and state.stage == "set-south-east" and state.to_move == state.players[-1]:
        for card, place in state.uncovered():
            player = place[1]
            means = len(state.zones["hand", player]) + len(state.zones[place]) - 1
            short = card.design.cost - means if card in state.face_down else 0
            old = [*state.zones["west", player], *state.zones["north", player]]
            for spent in old[:short] if 0 < short <= len(old) else ():
                send(state, spent, ("hand", player))


def _pool_is_discarded_at_the_end(before: BoggyState, move: Move, after: BoggyState) -> None:
    for event in after.events:
        for spent in event.moved if event.rule == "B20" else ():
            send(after, spent, ("discard", event.player))


_POOL = "Costs wait in the Cost Pool, and go under the deck when the round ends."
_UNPAID = "A card that cannot be paid for in full goes to the Discard Pool, and nothing is spent."
_COVERED = "The covered card goes to the Cost Pool, and counts 1 toward the new card."
_OTHERS = "The whole cost is paid with other cards."

# fmt: off
FALSE_RULES = (
    FalseRule("costs-are-discarded", "Costs are discarded", "B10", _POOL,
              before=_pool_is_discarded,
              after=lambda before, move, after: _pool_is_discarded(after, move)),
    FalseRule("pool-is-cleared", "The Cost Pool is discarded when the round ends", "B20",
              "When the round ends, the Cost Pool goes under the deck.",
              after=_pool_is_discarded_at_the_end),
    FalseRule("covered-pays-its-cost", "A covered card is worth its own cost", "B11", _COVERED,
              after=_covered_pays_its_cost),
    FalseRule("old-cards-pay-for-south", "Old cards in North and West can pay for South", "B12",
              "South and East are paid for only from hand, and with the covered card.",
              before=_old_cards_pay_for_south),
    FalseRule("pool-returns", "Spent cards come back to hand", "B20", _POOL, before=_pool_returns),
    FalseRule("unpaid-stays", "A card stays, paid for or not", "B10", _UNPAID,
              after=_unpaid_goes(""))
    .also(after=_unpaid_goes("", hand_is_spent=True)),
    FalseRule("pays-for-itself", "A card counts toward its own cost", "B10", _OTHERS,
              redesign=lambda design: replace(design, cost=max(0, design.cost - 1)))
    .also(after=_unpaid_goes("pool")).also(after=_unpaid_goes("pool", hand_is_spent=True)),
    FalseRule("set-card-is-counted", "The card that was set is counted too", "B10",
              "Once set, a card lies in its quadrant: neither in hand nor in the Cost Pool.",
              after=_paid_card_counts_in("hand"), rare=True)
    .also(after=_paid_card_counts_in("pool")),
    FalseRule("attack-is-cost", "A monster costs its attack", "B2",
              "A monster has two numbers. Only the cost is paid.", after=_attack_is_paid, rare=True),
    FalseRule("deck-pays", "Costs come from the deck", "B10",
              "Costs come from your hand, or from older cards in play.", after=_deck_pays, rare=True),
    FalseRule("unpaid-returns", "An unpaid card returns to hand", "B10",
              "A card that cannot be paid for goes to the Discard Pool.", after=_unpaid_goes("hand")),
    FalseRule("pay-what-you-can", "You pay what you can, and still lose the card", "B11", _UNPAID,
              after=_unpaid_goes("discard", hand_is_spent=True)),
    FalseRule("covered-is-wasted", "A covered card is discarded", "B6", _COVERED,
              after=_covered_goes("discard", counts=False))
    .also(after=_covered_goes("discard", counts=True)),
    FalseRule("covered-is-lost-too", "An unpaid card takes the one under it along", "B11",
              "If the new card goes unpaid, the card that it covered stays.",
              after=_unpaid_goes("discard", covered_to="discard")),
    FalseRule("covered-stays", "A covered card stays underneath", "B6", _COVERED,
              after=_covered_goes("", counts=False))
    .also(after=_covered_goes("", counts=True)),
    FalseRule("covered-returns", "A covered card returns to hand", "B6", _COVERED,
              after=_covered_goes("hand", counts=False), rare=True)
    .also(after=_covered_goes("hand", counts=True)),
    FalseRule("covered-pays-nothing", "A covered card counts for nothing", "B6", _COVERED,
              after=_covered_goes("pool", counts=False)),
)
# fmt: on
