"""Dealing a game, and arranging a starting position."""

from __future__ import annotations

from collections import Counter

from ...core import limits
from ...core.cards import Card, Json
from ...core.errors import SetupError
from ...core.fields import Fields
from ...core.start import Deal, Start, impossible
from ...core.state import Place
from .cards import BoggyDesign
from .decks import RELEASED
from .language import FLIP, PAID, QUADRANTS
from .moves import TOSS
from .state import MID_PAYMENT, MID_WAVE, PAYING, SETTING, BoggyState, Instruction
from .steps import script_from
from .tossing import tossable


def deck_problem(size: int) -> str | None:
    cause = f"a deck has exactly 30 or 40 cards (B1), but this one has {size}."
    return None if size in (30, 40) else cause


def deal(deal: Deal) -> Json:
    seats = {}
    for player, starter in zip(deal.players, RELEASED.values(), strict=False):
        deck = deal.decks.get(player, list(Counter(starter).elements()))
        if cause := deck_problem(len(deck)):
            raise SetupError(f"decks.{player}", cause)
        seats[player] = {"deck": deal.shuffled(deck)}
    return {"stage": "draw", "players": seats}


def meet(
    first: BoggyDesign, second: BoggyDesign, players: tuple[str, str]
) -> tuple[Json, list[str]]:
    """Both are set, paid for and taken into battle. Each side has a deck to draw and toss from."""
    seats, setting, paying = {}, [], []
    for player, design, id in zip(players, (first, second), "ab", strict=True):
        spare = [{"id": f"{id}{n}", "card": "Mud Newt"} for n in range(1, design.cost + 1)]
        seats[player] = {"hand": [{"id": id, "card": design.name}, *spare], "deck": 10}
        setting += [f"set {id} {'north' if design.kind == 'monster' else 'west'}", "done"]
        paying += [f"pay {id}", *(f"spend {card['id']}" for card in spare)]
    if any(effect.time == FLIP for card in (first, second) for effect in card.meaning.effects):
        return {"players": seats}, setting  # a Flip effect may ask for a toss, or remove a card
    if any(effect.time == PAID for card in (first, second) for effect in card.meaning.effects):
        return {"players": seats}, setting + paying
    for player, design, id in zip(players, (first, second), "ab", strict=True):
        home = "north" if design.kind == "monster" else "west"
        seats[player] = {home: [{"id": id, "card": design.name}], "deck": 10}
    return {"stage": "set-south-east", "players": seats}, ["done", "done"]


def arrange(start: Start) -> BoggyState:
    fields = start.fields
    if "payment" in fields:
        raise impossible(fields.at("payment"), "B11", MID_PAYMENT)
    if "wave" in fields:
        raise impossible(fields.at("wave"), "B15", MID_WAVE)
    stage = fields.choice("stage", BoggyState.START.stages, "set-north-west")
    state = BoggyState(start.players, start.settings, start.zones, stage)
    state.round = fields.number("round", 1, low=1)
    if stage.endswith("east") or stage.startswith("battle"):
        state.open_quadrants = "south", "east"
    in_play = [
        card for place, cards in state.zones.items() if place[0] in QUADRANTS for card in cards
    ]
    for card in in_play:
        _changes(start, state, card)
    for card, entry in start.card_fields.items():
        if len(entry.data) > 1 and card not in in_play:
            start.allow_card_keys(card, (), "a card that is not in a quadrant")
    for card, place in state.uncovered():
        _newness(start, state, card, place)
    if "fallen" in fields:
        _fallen(start, state)
    state.script = _script(start, state)
    if stage in SETTING:
        state.before_setting = _before_setting(state)
    return state


def _changes(start: Start, state: BoggyState, card: Card[BoggyDesign]) -> None:
    """What this round's effects have done to a card."""
    fields, printed = start.card_fields[card], card.design.attack
    state.cancelled += (card,) * fields.flag("cancelled")
    state.protected += (card,) * fields.flag("protected")
    boost = fields.number("boost", 0, -limits.COUNTER)
    attack = fields.number("attack", max(0, printed + boost))
    if attack != max(0, printed + boost):
        boost = attack - printed
    if boost and card.design.kind == "spell":
        raise impossible(fields.place, "B25", f"{card} is a spell, and has no attack to change")
    if boost:
        state.boosts += ((card, boost),)


def _newness(start: Start, state: BoggyState, card: Card[BoggyDesign], place: Place) -> None:
    """Whether the top card of a quadrant is of this phase, and how far it has got."""
    marks = ("face_down", "unpaid", "paid")
    fields, (quadrant, _), under = start.card_fields[card], place, state.zones[place][1:]
    face_down, unpaid, paid = given = tuple(map(fields.flag, marks))
    where = start.place(*place)
    if sum(given) > 1:
        raise impossible(fields.place, "B10", "a card is face down, then unpaid, then paid for")
    if any(given) and state.stage not in (SETTING + PAYING if face_down else PAYING):
        what = "face down" if face_down else "new"
        raise impossible(fields.place, "B8", f'no card is {what} at stage "{state.stage}"')
    if any(given) and quadrant not in state.open_quadrants:
        first, second = map(str.title, state.open_quadrants)
        raise impossible(where, "B12", f"this phase's new cards lie in {first} and {second}")
    if len(under) > (face_down or unpaid):
        why = "a quadrant holds one card at most, unless a face-down or unpaid one covers it"
        raise impossible(where, "B7", why)
    if under and any(map(start.card_fields[under[0]].flag, marks)):
        raise impossible(where, "B7", "a quadrant takes one new card a round, and it comes first")
    state.face_down += (card,) * face_down
    state.unpaid += (card,) * unpaid
    state.just_paid += (card,) * paid


def _fallen(start: Start, state: BoggyState) -> None:
    discarded = {card.id: (card, at[1]) for card, at in state.cards() if at[0] == "discard"}
    monsters = [id for id, (card, _) in discarded.items() if card.design.kind == "monster"]
    fallen = Fields(start.fields.get("fallen", {}), start.fields.at("fallen"), monsters)
    by_place = {
        (fallen.choice(id, QUADRANTS), discarded[id][1]): discarded[id][0] for id in fallen.data
    }
    state.fallen = tuple(by_place.items())


def _script(start: Start, state: BoggyState) -> tuple[Instruction, ...]:
    fields, stage = start.fields, state.stage
    player = fields.choice("to_move", state.players, state.players[0])
    if "tossing" in fields:
        if stage not in ("battle-2", "battle-3") or not tossable(state, player):
            why = "a game can start with a toss only after a fight, and with a card to toss"
            raise impossible(fields.at("tossing"), "B19", why)
        state.to_toss = fields.number("tossing", low=1)
        state.wait_for(player, TOSS)
        return script_from(state, ("fight", "north" if stage == "battle-2" else "south"))[1:]
    if stage in SETTING:
        return script_from(state, ("set", player))
    if stage in PAYING and state.face_down:
        if state.unpaid or state.just_paid:
            raise impossible(fields.at("stage"), "B8", "the new cards are all turned up at once")
        return script_from(state, ("flip", stage))
    if stage in PAYING:
        return script_from(state, ("pay", state.players[0]))
    return script_from(state, ("draw", None) if stage == "draw" else ("battle", int(stage[-1])))


def _before_setting(state: BoggyState) -> dict[Place, tuple[Card[BoggyDesign], ...]]:
    before = state.fork()
    for card, place in state.uncovered():
        if card in state.face_down:
            before.shift(card, place, ("hand", place[1]))
    return before.zones
