"""Entering play, damage, death and leaving play: shared by actions and combat."""

from __future__ import annotations

from collections.abc import Callable

from ...core.cards import Card
from ...core.events import Change
from .state import Status, TrenchDesign, TrenchState

_FATES = {
    "graveyard": ("T20", "{who} {dies} and goes to the graveyard.", "dies"),
    "hand": ("T29", "{who} would die, so it returns to {heir}'s hand.", "to hand"),
    "foe": ("T24", "{who} {dies} and goes to {heir}'s hand.", "dies"),
    "nothing": ("T27", "{who} {dies} and ceases to exist.", "dies"),
}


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
    state.attacks = state.attacks and tuple(
        attack._replace(blocker=None) if attack.blocker is card else attack
        for attack in state.attacks
        if card is not attack.attacker and card is not attack.target
    )


def hit(
    state: TrenchState,
    source: Card[TrenchDesign],
    ship: Card[TrenchDesign],
    amount: int,
    rule: str,
    action: str = "",
) -> None:
    """Deal damage, by the action of that name or else in combat."""
    status, who, whom = state.status[ship], state.owned(source), state.owned(ship)
    if status.protected:
        state.tell(
            "T22", "{who} hits {whom}, but it is protected and takes no damage.", kind="hit",
            source=source, target=ship, amount=0, note="protected", pause=True, who=who, whom=whom,
        )  # fmt: skip
        return
    had, left = status.energy, status.energy - amount
    state.change(ship, energy=left)
    note = "{had} − {amount} = {left}"
    text = "{who} hits {whom}: energy " + note
    if left:
        text += "."
    elif state.is_dead(0):
        text += ": dead."
    else:
        text, note = text + ": alive.", note + "\nalive"
    state.tell(
        rule, text, kind="hit", source=source, target=ship, amount=amount, note=note, pause=True,
        changes=(Change(ship, "energy", had, left, action or who),),
        who=who, whom=whom, had=had, left=left,
    )  # fmt: skip
    if amount > 0 and ship.design.destroyed_by and ship.design.destroyed_by == source.design.family:
        state.doomed += (ship,)
        state.tell(
            "T38", "Any damage from a {family} destroys {whom}.", source=source, target=ship,
            pause=True, family=source.design.family, whom=whom,
        )  # fmt: skip


def settle_deaths(state: TrenchState, killer_of: Callable[[Card[TrenchDesign]], str]) -> None:
    doomed = state.doomed
    dead = [
        card
        for card, status in state.status.items()
        if card in doomed
        or (card.design.is_ship and status.energy <= 0 and state.is_dead(status.energy))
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
    rule, text, note = _FATES[fate]
    state.tell(
        "T21" if destroyed and fate == "graveyard" else rule, text, kind="death", target=card,
        moved=(card,), note=note, pause=True,
        who=who, heir=heir, dies="is destroyed" if destroyed else "dies",
    )  # fmt: skip
    for attacker, _, blocker in fights:
        text = "{who} is no longer blocked." if blocker is card else "The attack by {who} ends."
        state.tell("T15", text, target=attacker, who=f"{state.active}'s {attacker}")
