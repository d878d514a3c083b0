"""What cards' actions are made of: aims, whom they reach, and effects."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Any

from ...core import limits
from ...core.cards import Card
from ...core.events import Change
from .harm import enter_play, hit, leave_play
from .moves import TAP, TAP_ON, TAP_ON_TWO
from .state import Aim, Choice, Effect, TrenchDesign, TrenchState, Use, decoy_name

Ship = Card[TrenchDesign]
Ships = Sequence[Ship]
Reach = Callable[[TrenchState, Use], Ships]


def _in_play(state: TrenchState, player: str) -> Ships:
    return [c for owner in state.players for c in state.zones["field", owner] if c.design.is_ship]


def _is_ship(state: TrenchState, player: str, target: Any) -> bool:
    return target in state.status and target.design.is_ship


def _is_own_ship(state: TrenchState, player: str, target: Any) -> bool:
    now = state.status.get(target)
    return now is not None and now.owner == player and target.design.is_ship


def _is_own_untapped(state: TrenchState, player: str, target: Any) -> bool:
    now = state.status.get(target)
    return now is not None and now.owner == player and not now.tapped and target.design.is_ship


def _is_enemy_ship(state: TrenchState, player: str, target: Any) -> bool:
    return _is_ship(state, player, target) and state.status[target].owner != player


def _is_tapped_ship(state: TrenchState, player: str, target: Any) -> bool:
    now = state.status.get(target)
    return now is not None and now.tapped and not now.frozen and target.design.is_ship


def _is_ship_in_hand(state: TrenchState, player: str, target: Any) -> bool:
    return target in state.zones["hand", player] and target.design.is_ship


def _is_foe(state: TrenchState, player: str, target: Any) -> bool:
    return target in state.players and target != player


def _is_foe_with_ships(state: TrenchState, player: str, target: Any) -> bool:
    return _is_foe(state, player, target) and bool(state.ships(target))


NOTHING = Aim(TAP)
ANY_SHIP = Aim(TAP_ON, "a ship in play", _in_play, _is_ship)
TWO_SHIPS = Aim(TAP_ON_TWO, "two different ships in play", _in_play, _is_ship)
ENEMY_SHIP = Aim(TAP_ON, "an opponent's ship", _in_play, _is_enemy_ship)
TAPPED_SHIP = Aim(TAP_ON, "a ship that is tapped but not frozen", _in_play, _is_tapped_ship)
OWN_SHIP = Aim(TAP_ON, "a ship of your own", TrenchState.ships, _is_own_ship)
OWN_UNTAPPED_SHIP = Aim(TAP_ON, "an untapped ship of your own", TrenchState.ships, _is_own_untapped)
SHIP_IN_HAND = Aim(
    TAP_ON,
    "a ship in your hand",
    lambda state, player: state.zones["hand", player],
    _is_ship_in_hand,
)
FOE = Aim(TAP_ON, "an opponent", TrenchState.seats_after, _is_foe, at_player=True)
FOE_WITH_SHIPS = replace(
    FOE, wanted="an opponent who has a ship, and who then chooses", fits=_is_foe_with_ships
)


@cache
def of_family(family: str, *, with_room: bool = False) -> Aim:
    def fits(state: TrenchState, player: str, target: Any) -> bool:
        now = state.status.get(target)
        if now is None or target.design.family != family or not target.design.is_ship:
            return False
        return now.attack < now.energy or not with_room

    room = " whose attack is less than the energy that it has left" if with_room else ""
    return Aim(TAP_ON, f"a {family}{room}", _in_play, fits, family=family)


def targets(state: TrenchState, use: Use) -> Ships:
    return use.targets


def itself(state: TrenchState, use: Use) -> Ships:
    return (use.card,)


def your_ships(state: TrenchState, use: Use) -> Ships:
    return state.ships(use.player)


def your_other_ships(state: TrenchState, use: Use) -> Ships:
    return [ship for ship in state.ships(use.player) if ship is not use.card]


def foes_ships(state: TrenchState, use: Use) -> Ships:
    return state.ships(use.targets[0])


def _on_each(reach: Reach, befall: Callable[[TrenchState, Use, Ship], None]) -> Effect:
    """An effect on each card in reach that an earlier effect has not taken out of play."""

    def effect(state: TrenchState, use: Use) -> None:
        for ship in reach(state, use):
            if ship in state.status:
                befall(state, use, ship)

    return effect


def _tell(state: TrenchState, use: Use, text: str, ship: Ship, **more: Any) -> None:
    state.tell(use.rule, text, who=state.owned(ship), source=use.card, target=ship, **more)


def damage(amount: int, reach: Reach) -> Effect:
    return _on_each(
        reach, lambda state, use, ship: hit(state, use.card, ship, amount, use.rule, use.name)
    )


def _becomes(text: str, note: str, **changes: bool) -> Callable[[Reach], Effect]:
    def befall(state: TrenchState, use: Use, ship: Ship) -> None:
        state.change(ship, **changes)
        _tell(state, use, text, ship, note=note)

    return lambda reach: _on_each(reach, befall)


protect = _becomes("{who} is protected this turn.", "protected", protected=True)
freeze = _becomes(
    "{who} is frozen: it will not untap next turn.", "frozen", tapped=True, frozen=True
)
tap = _becomes("{who} taps too.", "tapped", tapped=True)
untap = _becomes("{who} untaps.", "untapped", tapped=False, frozen=False)


def _cloak(state: TrenchState, use: Use, ship: Ship) -> None:
    state.change(ship, cloaked=True)
    ended = [state.owned(attack.attacker) for attack in state.attacks if attack.target is ship]
    state.attacks = tuple(attack for attack in state.attacks if attack.target is not ship)
    text = "{who} is cloaked, and cannot be attacked."
    text += " The attack by {ended} ends." if ended else ""
    _tell(state, use, text, ship, ended=ended, note="cloaked")


cloak = _on_each(itself, _cloak)


def destroy(reach: Reach) -> Effect:
    def befall(state: TrenchState, use: Use, ship: Ship) -> None:
        state.doomed += (ship,)

    return _on_each(reach, befall)


destroy_itself = destroy(itself)


def gain_bounty(amount: int) -> Effect:
    def effect(state: TrenchState, use: Use) -> None:
        state.earn(use.player, amount)
        state.tell(
            use.rule, "{target} gains {amount} bounty, and has {total}.", kind="bounty",
            source=use.card, target=use.player, amount=amount, note="+{amount}",
            total=state.bounty[use.player],
        )  # fmt: skip

    return effect


def _set_number(state: TrenchState, use: Use, ship: Ship, stat: str, to: int, text: str) -> None:
    was = getattr(state.status[ship], stat)
    state.change(ship, **{stat: to})
    change, note = Change(ship, stat, was, to, use.name), "{was} + {amount} = {total}"
    _tell(state, use, text, ship, changes=(change,), was=was, amount=to - was, total=to, note=note)


def recharge(reach: Reach) -> Effect:
    def befall(state: TrenchState, use: Use, ship: Ship) -> None:
        text = "{who} is back at its full energy, {total}."
        _set_number(state, use, ship, "energy", ship.design.energy, text)

    return _on_each(reach, befall)


def raise_attack(amount: int, reach: Reach, *, capped: bool) -> Effect:
    def befall(state: TrenchState, use: Use, ship: Ship) -> None:
        now = state.status[ship]
        to = max(now.attack, min(now.attack + amount, now.energy if capped else limits.CARD_NUMBER))
        text = "The attack of {who} " + (
            "rises to {total}." if to > now.attack else "stays {total}."
        )
        _set_number(state, use, ship, "attack", to, text)

    return _on_each(reach, befall)


def return_to_hand(reach: Reach) -> Effect:
    def befall(state: TrenchState, use: Use, ship: Ship) -> None:
        who = state.owned(ship)
        leave_play(state, ship, "hand", state.status[ship].owner)
        rule, text, note = use.rule, "{who} returns to hand.", "to hand"
        if ship.design.dies_to == "nothing":
            rule, text, note = "T27", "{who} leaves play, and ceases to exist.", "gone"
        state.tell(rule, text, who=who, source=use.card, target=ship, moved=(ship,), note=note)

    return _on_each(reach, befall)


def bring_in(state: TrenchState, use: Use) -> None:
    (ship,) = use.targets
    state.take(ship, ("hand", use.player))
    enter_play(state, ship, use.player)
    text = "{who} enters play for nothing, and is not dizzy."
    _tell(state, use, text, ship, moved=(ship,), note="free", pause=True)


def create(attack: int, energy: int) -> Effect:
    name = decoy_name(attack, energy)

    def effect(state: TrenchState, use: Use) -> None:
        numbers = count(state.decoys_made + 1)
        state.decoys_made = next(n for n in numbers if n not in state.decoys_to_skip)
        design = state.catalog.get(name) or state.catalog.find("Decoy", "")
        card = design.token(f"decoy{state.decoys_made}")
        enter_play(state, card, use.player)
        _tell(state, use, "{player} gets a {target}.", card, player=use.player, moved=(card,))

    return effect


def foe_chooses(most: int, then: Effect) -> Effect:
    def effect(state: TrenchState, use: Use) -> None:
        (foe,) = use.targets
        if ships := state.ships(foe):
            state.choice = Choice(use, ("field", foe), min(most, len(ships)), then)

    return effect


def turn_over_top_card(state: TrenchState, use: Use) -> None:
    for card in state.shift_top(1, ("deck", use.player), ("graveyard", use.player)):
        text = "{target} goes from the top of {player}'s deck to the graveyard."
        _tell(state, use, text, card, player=use.player, moved=(card,))


def respawn(state: TrenchState, use: Use) -> None:
    if state.ships(use.player, "graveyard"):
        state.choice = Choice(use, ("graveyard", use.player), 1, _put_second_in_deck)
    else:
        text = "There is no ship in {player}'s graveyard, so nothing more happens."
        state.tell(use.rule, text, player=use.player, source=use.card)


def _put_second_in_deck(state: TrenchState, use: Use) -> None:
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
