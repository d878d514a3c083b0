"""Which moves are legal, and why the others are not."""

from __future__ import annotations

from ...core.cards import Card
from ...core.moves import Move, Objection, no, not_that
from ...core.text.words import count, listing
from .cards import BoggyDesign
from .moves import DONE, PAY, SET, SPEND, TOSS
from .paying import means, payable, spendable, unpaid_of
from .state import BoggyState
from .tossing import tossable

_DONE = DONE()
_TAKE_BACK = "To take {top} back, press Back."


def candidates(state: BoggyState) -> list[Move]:
    """The legal moves and no others."""
    form, player = state.due, state.to_move
    if form is SPEND:
        return SPEND.each(spendable(state, player))
    if form is TOSS:
        return TOSS.each(tossable(state, player))
    if form is PAY:
        return PAY.each(payable(state, player))
    moves, zones, face_down = [], state.zones, state.face_down
    for_monsters, for_spells = state.open_quadrants
    cards = zones[for_monsters, player]
    monsters = not cards or cards[0] not in face_down
    cards = zones[for_spells, player]
    spells = not cards or cards[0] not in face_down
    for card in zones["hand", player]:
        as_monster, as_spell = card.design.homes
        if monsters and as_monster:
            moves.append(Move(SET, (card, for_monsters)))
        if spells and as_spell:
            moves.append(Move(SET, (card, for_spells)))
    moves.append(_DONE)
    return moves


def _home(state: BoggyState, card: Card[BoggyDesign]) -> str:
    return state.open_quadrants[card.design.homes.index(True)]


def objection(state: BoggyState, move: Move) -> Objection | None:
    form = move.form
    if form is not state.due:
        if form is DONE and state.due is SET:
            return None
        text, rule = prompt(state)
        return no(rule, "Not now. {due}", due=text)
    if form is SET:
        return _setting(state, move)
    card, player = move.args[0], state.to_move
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


def _by_phase(state: BoggyState, north_west: str, south_east: str) -> str:
    return north_west if state.stage == "set-north-west" else south_east


def _setting(state: BoggyState, move: Move) -> Objection | None:
    (card, quadrant), player = move.args, state.to_move
    if card not in state.zones["hand", player]:
        if card in state.face_down and (place := state.quadrant_of(card, player)):
            text = "{card} is already set in {where}. " + _TAKE_BACK
            return not_that("B7", text, card=card, where=place[0].title(), top=card)
        text = "{card} is not in {player}'s hand, and {player} is setting now."
        return not_that(_by_phase(state, "B6", "B12"), text, card=card, player=player)
    if quadrant not in state.open_quadrants:
        text = _by_phase(
            state,
            "{where} comes later: this phase is for North and West.",
            "{where} is closed for this round: this phase is for South and East.",
        )
        return no(_by_phase(state, "B6", "B12"), text, where=quadrant.title())
    if not card.design.homes[state.open_quadrants.index(quadrant)]:
        text = "{card} is a {kind}, so it goes {home}."
        values = {"card": card, "kind": card.design.kind, "home": _home(state, card).title()}
        return no(_by_phase(state, "B2", "B3"), text, **values)
    there = state.zones[quadrant, player]
    if there and (top := there[0]) in state.face_down:
        text = (
            "{card} cannot go {where}: {top} is there, and a quadrant takes one new card a round."
        )
        return no("B7", f"{text} {_TAKE_BACK}", card=card, where=quadrant.title(), top=top)
    return None


def _paying(state: BoggyState, player: str, card: Card[BoggyDesign]) -> Objection | None:
    place = state.quadrant_of(card, player) if card in state.unpaid else None
    if place is None:
        text = (
            "{card} is not a new, unpaid card of {player}'s. First click {due}, then what to spend."
        )
        due = listing(dict.fromkeys(map(str, unpaid_of(state, player))), "or")
        return not_that("B11", text, card=card, player=player, due=due)
    if card not in payable(state, player):
        text = "{card} costs {cost}, and {player} has only {has} to pay with."
        has = means(state, place)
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
    form, player = state.due, state.to_move
    if form is TOSS:
        held = len(state.zones["hand", player])
        source = "your hand" if held else "your quadrants"
        if 0 < held < state.to_toss:
            source += ", and then from your quadrants"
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
    form = state.due
    if form is not SET:
        return form(card)
    held = card in state.zones["hand", state.to_move]
    return SET(card, _home(state, card) if held else state.open_quadrants[0])
