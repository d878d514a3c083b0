"""The words in which cards' actions are written: aims, whom they reach, and effects."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from ...core.cards import Card
from ...core.events import Change
from .harm import enter_play, hit, leave_play
from .moves import TAP, TAP_ON, TAP_ON_TWO
from .state import Aim, Choice, Effect, Status, TrenchDesign, TrenchState, Use

Ships = Sequence[Card[TrenchDesign]]
Reach = Callable[[TrenchState, Use], Ships]


def _all_ships(state: TrenchState, player: str) -> Ships:
    return [c for owner in state.players for c in state.zones["field", owner] if c.design.is_ship]


def _ships_that(wanted: str, fits: Callable[[Card[TrenchDesign], Status], bool]) -> Aim:
    def pool(state: TrenchState, player: str) -> Ships:
        return [ship for ship in _all_ships(state, player) if fits(ship, state.status[ship])]

    return Aim(TAP_ON, wanted, pool)


NOTHING = Aim(TAP)
ANY_SHIP = Aim(TAP_ON, "a ship in play", _all_ships)
TWO_SHIPS = Aim(TAP_ON_TWO, "two different ships in play", _all_ships)
FOE = Aim(TAP_ON, "an opponent", lambda state, player: state.seats_after(player), at_player=True)
FOE_WITH_SHIPS = Aim(
    TAP_ON,
    "an opponent who has a ship, and who then chooses",
    lambda state, player: [foe for foe in state.seats_after(player) if state.ships(foe)],
    at_player=True,
)
SHIP_IN_HAND = Aim(TAP_ON, "a ship in your hand", lambda state, player: state.ships(player, "hand"))
OWN_UNTAPPED_SHIP = Aim(
    TAP_ON,
    "an untapped ship of your own",
    lambda state, player: [ship for ship in state.ships(player) if not state.status[ship].tapped],
)
TAPPED_SHIP = _ships_that(
    "a ship that is tapped but not frozen", lambda _, now: now.tapped and not now.frozen
)
TERRIER_WITH_ROOM = _ships_that(
    "a Terrier whose attack is less than the energy that it has left",
    lambda ship, now: ship.design.family == "Terrier" and now.attack < now.energy,
)


def targets(state: TrenchState, use: Use) -> Ships:
    return use.targets


def itself(state: TrenchState, use: Use) -> Ships:
    return (use.card,)


def your_ships(state: TrenchState, use: Use) -> Ships:
    return state.ships(use.player)


def foes_ships(state: TrenchState, use: Use) -> Ships:
    return state.ships(use.targets[0])


def _tell(state: TrenchState, use: Use, text: str, ship: Card[TrenchDesign], **more: Any) -> None:
    state.tell(use.rule, text, who=state.owned(ship), source=use.card, target=ship, **more)


def _raise(
    state: TrenchState, use: Use, ship: Card[TrenchDesign], stat: str, to: int, text: str
) -> None:
    was = getattr(state.status[ship], stat)
    state.change(ship, **{stat: to})
    change, note = Change(ship, stat, was, to, use.name), "{was} + {amount} = {total}"
    _tell(state, use, text, ship, changes=(change,), was=was, amount=to - was, total=to, note=note)


def damage(amount: int, reach: Reach) -> Effect:
    def effect(state: TrenchState, use: Use) -> None:
        for ship in reach(state, use):
            hit(state, use.card, ship, amount, use.rule, use.name)

    return effect


def _becomes(text: str, note: str, **changes: bool) -> Callable[[Reach], Effect]:
    def on(reach: Reach) -> Effect:
        def effect(state: TrenchState, use: Use) -> None:
            for ship in reach(state, use):
                state.change(ship, **changes)
                _tell(state, use, text, ship, note=note)

        return effect

    return on


protect = _becomes("{who} is protected this turn.", "protected", protected=True)
freeze = _becomes(
    "{who} is frozen: it will not untap next turn.", "frozen", tapped=True, frozen=True
)
tap = _becomes("{who} taps too.", "tapped", tapped=True)
untap = _becomes("{who} untaps.", "untapped", tapped=False)


def cloak(state: TrenchState, use: Use) -> None:
    state.change(use.card, cloaked=True)
    ended = [attack.attacker for attack in state.attacks if attack.target is use.card]
    state.attacks = tuple(attack for attack in state.attacks if attack.target is not use.card)
    text = "{who} is cloaked, and cannot be attacked."
    text += " The attack by {ended} ends." if ended else ""
    _tell(state, use, text, use.card, ended=[*map(state.owned, ended)], note="cloaked")


def destroy_itself(state: TrenchState, use: Use) -> None:
    state.doomed += (use.card,)


def gain_bounty(amount: int) -> Effect:
    def effect(state: TrenchState, use: Use) -> None:
        state.earn(use.player, amount)
        text = "{target} gains {amount} bounty, and has {total}."
        state.tell(
            use.rule, text, kind="bounty", source=use.card, target=use.player, amount=amount,
            total=state.bounty[use.player], note="+{amount}",
        )  # fmt: skip

    return effect


def recharge(state: TrenchState, use: Use) -> None:
    (ship,) = use.targets
    text = "{who} is back at its full energy, {total}."
    _raise(state, use, ship, "energy", ship.design.energy, text)


def raise_attack(state: TrenchState, use: Use) -> None:
    (ship,) = use.targets
    text = "The attack of {who} rises to {total}."
    _raise(state, use, ship, "attack", state.status[ship].attack + 1, text)


def return_to_hand(state: TrenchState, use: Use) -> None:
    (ship,) = use.targets
    who = state.owned(ship)
    leave_play(state, ship, "hand", use.player)
    if ship.design.dies_to == "nothing":
        rule, text = "T27", "{who} leaves play, and ceases to exist."
    else:
        rule, text = use.rule, "{who} returns to hand."
    state.tell(rule, text, who=who, source=use.card, target=ship, moved=(ship,), note="to hand")


def bring_in(state: TrenchState, use: Use) -> None:
    (ship,) = use.targets
    state.take(ship, ("hand", use.player))
    enter_play(state, ship, use.player)
    text = "{who} enters play for nothing, and is not dizzy."
    _tell(state, use, text, ship, moved=(ship,), note="free", pause=True)


def create(design: TrenchDesign) -> Effect:
    def effect(state: TrenchState, use: Use) -> None:
        numbers = count(state.decoys_made + 1)
        state.decoys_made = next(n for n in numbers if n not in state.decoys_to_skip)
        card = Card(f"decoy{state.decoys_made}", design)
        enter_play(state, card, use.player)
        _tell(state, use, "{player} gets a {target}.", card, player=use.player, moved=(card,))

    return effect


def foe_chooses(most: int, then: Effect) -> Effect:
    def effect(state: TrenchState, use: Use) -> None:
        (foe,) = use.targets
        state.choice = Choice(use, ("field", foe), min(most, len(state.ships(foe))), then)

    return effect


def turn_over_top_card(state: TrenchState, use: Use) -> None:
    for card in state.shift_top(1, ("deck", use.player), ("graveyard", use.player)):
        text = "{target} goes from the top of {player}'s deck to the graveyard."
        _tell(state, use, text, card, player=use.player, moved=(card,))


def choose_from_graveyard(then: Effect) -> Effect:
    def effect(state: TrenchState, use: Use) -> None:
        if state.ships(use.player, "graveyard"):
            state.choice = Choice(use, ("graveyard", use.player), 1, then)
        else:
            text = "There is no ship in {player}'s graveyard, so nothing more happens."
            state.tell(use.rule, text, player=use.player, source=use.card)

    return effect


def put_second_in_deck(state: TrenchState, use: Use) -> None:
    (ship,) = use.targets
    state.take(ship, ("graveyard", use.player))
    deck = state.zones["deck", use.player]
    state.zones["deck", use.player] = (*deck[:1], ship, *deck[1:])
    where = "second from the top" if deck else "as its only card"
    text = "{target} goes into {player}'s deck, {where}."
    _tell(state, use, text, ship, player=use.player, moved=(ship,), where=where)


def nothing_to_respawn(state: TrenchState, player: str) -> str | None:
    if state.zones["deck", player] or state.ships(player, "graveyard"):
        return None
    return "a card in your deck or a ship in your graveyard"
