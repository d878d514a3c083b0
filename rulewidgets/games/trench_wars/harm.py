"""Entering play, damage, death and leaving play: shared by actions and combat."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...core.cards import Card
from ...core.words import number
from .state import Status, TrenchDesign, TrenchState


def enter_play(
    state: TrenchState, card: Card[TrenchDesign], player: str, *, dizzy: bool = False
) -> None:
    state.zones["field", player] += (card,)
    state.put(card, Status(player, card.design.attack, card.design.energy, dizzy=dizzy))


def leave_play(state: TrenchState, card: Card[TrenchDesign], zone: str, player: str) -> None:
    state.status = state.status.copy()
    state.take(card, ("field", state.status.pop(card).owner))
    if card.design.dies_to != "nothing":
        state.zones[zone, player] += (card,)
    state.attacks = tuple(
        attack._replace(blocker=None) if attack.blocker is card else attack
        for attack in state.attacks
        if card is not attack.attacker and card is not attack.target
    )


def hit(
    state: TrenchState, source: Card[TrenchDesign], ship: Card[TrenchDesign], amount: int, rule: str
) -> None:
    status = state.status[ship]
    names: dict[str, Any] = {
        "source": source,
        "target": ship,
        "who": state.owned(source),
        "whom": state.owned(ship),
    }
    if status.protected:
        text = "{who} hits {whom}, but it is protected and takes no damage."
        state.tell("T22", text, note="protected", pause=True, **names)
        return
    left = status.energy - amount
    state.change(ship, energy=left)
    working = f"{number(status.energy)} − {amount} = {number(left)}"
    verdict = "" if left else "dead" if state.is_dead(0) else "alive"
    text = "{who} hits {whom}: energy {working}" + (": {verdict}." if verdict else ".")
    note = "{working}\nalive" if verdict == "alive" else "{working}"
    state.tell(rule, text, working=working, verdict=verdict, note=note, pause=True, **names)
    if amount > 0 and ship.design.destroyed_by and ship.design.destroyed_by == source.design.family:
        state.doomed += (ship,)
        text = "Any damage from a {family} destroys {whom}."
        state.tell(ship.design.rule, text, family=source.design.family, pause=True, **names)


def settle_deaths(state: TrenchState, killer_of: Callable[[Card[TrenchDesign]], str]) -> None:
    dead = [
        card
        for card, status in state.status.items()
        if card in state.doomed or (state.is_dead(status.energy) and card.design.is_ship)
    ]
    for card in dead:
        _die(state, card, killer_of(card))
    state.doomed = ()


def _die(state: TrenchState, card: Card[TrenchDesign], killer: str) -> None:
    owner, who, fate = state.status[card].owner, state.owned(card), card.design.dies_to
    destroyed = card in state.doomed
    fights = [attack for attack in state.attacks if card in attack]
    heir = owner
    if fate == "foe":
        heir = killer if killer != owner else state.seats_after(owner)[0]
    leave_play(state, card, "graveyard" if fate == "graveyard" else "hand", heir)
    text, note = {
        "graveyard": ("{who} {dies} and goes to the graveyard.", "dies"),
        "hand": ("{who} would die, so it returns to {heir}'s hand.", "to hand"),
        "foe": ("{who} {dies} and goes to {heir}'s hand.", "dies"),
        "nothing": ("{who} {dies} and ceases to exist.", "dies"),
    }[fate]
    rule = card.design.rule if fate != "graveyard" else "T21" if destroyed else "T20"
    dies = "is destroyed" if destroyed else "dies"
    state.tell(rule, text, who=who, heir=heir, dies=dies, target=card, note=note, pause=True)
    for attacker, _, blocker in fights:
        if blocker is card:
            state.tell("T15", "{attacker} is no longer blocked.", attacker=attacker)
        else:
            state.tell("T15", "The attack by {attacker} ends.", attacker=attacker)
