"""Which moves are legal, and why the others are not."""

from __future__ import annotations

from ...core.cards import Card
from ...core.moves import Form, Move, Objection, no, not_that
from ...core.words import count
from .cards import BoggyDesign
from .moves import DONE, PAY, SET, SPEND, TOSS
from .paying import means, spendable, unpaid_of
from .state import BoggyState
from .tossing import tossable

_DONE = DONE()
_TAKE_BACK = "To take {top} back, press Back."
_CARDS_FOR = {TOSS: tossable, SPEND: spendable, PAY: unpaid_of}


def due(state: BoggyState) -> Form:
    if state.to_toss:
        return TOSS
    if state.payment:
        return SPEND
    return PAY if state.unpaid else SET


def candidates(state: BoggyState) -> list[Move]:
    form, player = due(state), state.to_move
    if form is SET:
        free = [home for home in state.open_quadrants if not _new_card_in(state, home, player)]
        hand = state.zones["hand", player] if free else ()
        return [*[SET(c, home) for c in hand for home in _homes(state, c) if home in free], _DONE]
    return form.each(_CARDS_FOR[form](state, player))


def _new_card_in(state: BoggyState, quadrant: str, player: str) -> bool:
    cards = state.zones[quadrant, player]
    return cards[0] in state.face_down if cards else False


def _homes(state: BoggyState, card: Card[BoggyDesign]) -> tuple[str, ...]:
    both = state.open_quadrants
    if card.design.meaning.any_quadrant:
        return both
    return both[:1] if card.design.kind == "monster" else both[1:]


def objection(state: BoggyState, move: Move) -> Objection | None:
    form, player = move.form, state.to_move
    if (SET if form is DONE else form) is not due(state):
        text, rule = prompt(state)
        return no(rule, "Not now. {due}", due=text)
    if form is DONE:
        return None
    card = move.args[0]
    if form is SET:
        return _setting(state, player, card, move.args[1])
    if form is PAY:
        return _paying(state, player, card)
    if card in state.zones["hand", player]:
        return None
    if form is SPEND:
        return None if card in spendable(state, player) else _not_spendable(state, player, card)
    if card in tossable(state, player):
        return None
    if state.quadrant_of(card, player):
        text = "{card} is safe for now: cards in play are tossed only once the hand is empty."
        return no("B19", text, card=card)
    text = "{card} cannot be tossed: it is not in {player}'s hand, or uncovered in a quadrant."
    return not_that("B19", text, card=card, player=player)


def _setting(
    state: BoggyState, player: str, card: Card[BoggyDesign], quadrant: str
) -> Objection | None:
    first_phase = state.stage == "set-north-west"
    if card not in state.zones["hand", player]:
        if card in state.face_down and (place := state.quadrant_of(card, player)):
            text = "{card} is already set in {where}. " + _TAKE_BACK
            return not_that("B7", text, card=card, where=place[0].title(), top=card)
        text = "{card} is not in {player}'s hand, and {player} is setting now."
        return not_that("B6" if first_phase else "B12", text, card=card, player=player)
    if quadrant not in state.open_quadrants:
        text = "{where} comes later: this phase is for North and West."
        if not first_phase:
            text = "{where} is closed for this round: this phase is for South and East."
        return no("B6" if first_phase else "B12", text, where=quadrant.title())
    homes = _homes(state, card)
    if quadrant not in homes:
        text = "{card} is a {kind}, so it goes {home}."
        values = {"card": card, "kind": card.design.kind, "home": homes[0].title()}
        return no("B2" if first_phase else "B3", text, **values)
    if _new_card_in(state, quadrant, player):
        top = state.zones[quadrant, player][0]
        text = (
            "{card} cannot go {where}: {top} is there, and a quadrant takes one new card a round."
        )
        return no("B7", f"{text} {_TAKE_BACK}", card=card, where=quadrant.title(), top=top)
    return None


def _paying(state: BoggyState, player: str, card: Card[BoggyDesign]) -> Objection | None:
    if card not in unpaid_of(state, player):
        text = (
            "{card} is not a new, unpaid card of {player}'s. {player} must first pick one that is."
        )
        return not_that("B11", text, card=card, player=player)
    has = means(state, player, card)
    if has < card.design.cost:
        text = "{card} costs {cost}, and {player} has only {has} to pay with."
        return no("B11", text, card=card, cost=card.design.cost, player=player, has=has)
    return None


def _not_spendable(state: BoggyState, player: str, card: Card[BoggyDesign]) -> Objection:
    zone, owner = state.place_of(card) or ("", "")
    if owner != player or zone in ("deck", "pool", "discard"):
        text = "{card} cannot be spent: it is not in {player}'s hand."
        return not_that("B10", text, card=card, player=player)
    if not state.quadrant_of(card, player):
        return no("B11", "{card} lies under another new card, so it cannot be spent.", card=card)
    if state.stage == "pay-south-east":
        text = "{card} cannot be spent: South and East are paid for from hand."
        return no("B12", text, card=card)
    text = "{card} cannot be spent: of the cards in play, only old ones in North or West can be."
    return no("B10", text, card=card)


def prompt(state: BoggyState) -> tuple[str, str]:
    form, player = due(state), state.to_move
    if form is TOSS:
        source = "your hand" if state.zones["hand", player] else "your quadrants"
        return f"{player}: toss {count(state.to_toss, 'card')} from {source}.", "B19"
    if state.payment:
        card, owed = state.payment
        return f"{player}: spend {count(owed, 'more card')} to pay for {card}.", "B11"
    if form is PAY:
        return f"{player}: click a new card to pay for it.", "B11"
    monsters, spells = map(str.title, state.open_quadrants)
    text = (
        f"{player}: you may set a monster in {monsters} and a spell in {spells}. Then press Done."
    )
    return text, "B6" if monsters == "North" else "B12"


def attempt(state: BoggyState, card: Card[BoggyDesign]) -> Move:
    form = due(state)
    if form is not SET:
        return form(card)
    held = card in state.zones["hand", state.to_move]
    return SET(card, _homes(state, card)[0] if held else state.open_quadrants[0])
