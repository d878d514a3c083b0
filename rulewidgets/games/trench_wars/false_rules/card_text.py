"""False rules that misread a card."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ....core.cards import Card
from ....core.declare.teaching import FalseRule
from ....core.moves import Move
from ..cards import reworded
from ..harm import enter_play, leave_play
from ..moves import CHOOSE
from ..state import Action, TrenchDesign, TrenchState
from .fights import Hook

Redesign = Callable[[TrenchDesign], TrenchDesign]


def _reworded(pattern: str, replacement: str) -> Redesign:
    """In the replacement, ATTACK stands for the ship's own."""

    def redesign(unit: TrenchDesign) -> TrenchDesign:
        text = re.sub(pattern, replacement.replace("ATTACK", str(unit.attack)), unit.text)
        return unit if text == unit.text else reworded(unit, text)

    return redesign


def _amounts(own: str, foes: str) -> Redesign:
    """For an action that hits both sides. Group 1 is its own side's damage, and 3 the foe's."""
    return _reworded(r"(\d+)( damage to each of your .*? and )(\d+)", rf"{own}\g<2>{foes}")


def _item_is_used_up(before: TrenchState, move: Move, after: TrenchState) -> None:
    used = move.args[0] if move.form.verb == "tap" else None
    if used in after.status and not used.design.is_ship:
        leave_play(after, used, "graveyard", before.to_move)


def _lone_ship_is_hit_again(before: TrenchState, move: Move, after: TrenchState) -> None:
    if move.form is CHOOSE and before.choice and "two" in before.choice.use.card.design.text:
        (ship,) = move.args
        if len(before.ships(before.to_move)) == 1 and ship in after.status:
            after.change(ship, energy=2 * after.status[ship].energy - before.status[ship].energy)


def _respawned(zone: str) -> Hook:
    def hook(before: TrenchState, move: Move, after: TrenchState) -> None:
        if move.form is CHOOSE and move.args[0] in after.zones["deck", before.to_move]:
            (ship,), player = move.args, before.to_move
            after.take(ship, ("deck", player))
            if zone == "field":
                enter_play(after, ship, player)
            else:
                after.zones[zone, player] = (ship, *after.zones[zone, player])

    return hook


def _undying_stays(before: TrenchState, move: Move, after: TrenchState) -> None:
    for ship in (card for event in after.events if event.kind == "death" for card in event.moved):
        if ship.design.dies_to == "hand" and (place := after.place_of(ship)):
            after.take(ship, place)
            enter_play(after, ship, place[1])


def _freezes_any(before: TrenchState, move: Move, after: TrenchState) -> None:
    for attacker, target, blocker in () if after.attacks else before.attacks:
        met = blocker or target
        if attacker.design.freezes_tapped and not isinstance(met, str) and met in after.status:
            after.change(met, tapped=True)


def _destroyed_through_protection(before: TrenchState, move: Move, after: TrenchState) -> None:
    for event in after.events:
        source, ship = event.source, event.target
        if event.kind == "hit" and isinstance(source, Card) and isinstance(ship, Card):
            weak = ship.design.destroyed_by and ship.design.destroyed_by == source.design.family
            if weak and ship in after.status:
                leave_play(after, ship, "graveyard", after.status[ship].owner)


def _without_effect(index: int) -> Redesign:
    def redesign(unit: TrenchDesign) -> TrenchDesign:
        if not (action := unit.action) or index >= len(action.effects):
            return unit
        left = action.effects[:index] + action.effects[index + 1 :]
        return replace(unit, action=Action(action.name, action.aim, *left, bounty=action.bounty))

    return redesign


def _plain(unit: TrenchDesign) -> TrenchDesign:
    standing: dict[str, Any] = {"destroyed_by": "", "half_price_with": "", "freezes_tapped": False}
    return replace(unit, dies_to="graveyard", **standing)


def _other_hand(unit: TrenchDesign) -> TrenchDesign:
    if unit.dies_to in ("hand", "foe"):
        return replace(unit, dies_to="foe" if unit.dies_to == "hand" else "hand")
    return unit


_BOMB = "Bomb deals 1 to every ship on your own side, the Leviathan included"

# fmt: off
FALSE_RULES = (
    FalseRule("bomb-spares-side", "Bomb spares your own side", "T30", f"{_BOMB}.",
              redesign=_amounts("0", r"\3")),
    FalseRule("bomb-spares-bomber", "Bomb spares the bomber", "T30", f"{_BOMB}.",
              redesign=_reworded("damage to each of your ships", "damage to each of your other ships")),
    FalseRule("bomb-amounts-mixed", "Bomb's two amounts are mixed up", "T30",
              f"{_BOMB}, and 2 to each of the foe's.", redesign=_amounts(r"\3", r"\1")),
    FalseRule("bomb-hits-alike", "Bomb hits both sides equally hard", "T30",
              f"{_BOMB}, and 2 to each of the foe's.", redesign=_amounts(r"\3", r"\3"))
    .also(redesign=_amounts(r"\1", r"\1")),
    FalseRule("action-deals-attack", "An action deals the ship's attack", "T30",
              "An action deals what its text says. The attack counts only in combat.",
              redesign=_amounts("0", "ATTACK"), rare=True)
    .also(redesign=_amounts(r"\1", "ATTACK"))
    .also(redesign=_reworded(r"\d+(?= damage to (any|each of any))", "ATTACK")),
    FalseRule("lone-ship-takes-both", "A lone ship takes both hits", "T25",
              "Each ship is hit once at most.", after=_lone_ship_is_hit_again),
    FalseRule("items-are-used-up", "An item is used up by its action", "T10",
              "An item only taps, unless its text destroys it.", after=_item_is_used_up),
    FalseRule("respawn-is-quick", "A respawned ship comes back at once", "T43",
              "A respawned ship goes second from the top of the deck.",
              after=_respawned("deck"))
    .also(after=_respawned("hand")).also(after=_respawned("field")),
    FalseRule("emp-freezes-any", "EMP holds down any ship that it meets", "T37",
              "EMP freezes only a ship that is tapped already, and blocking does not tap.",
              after=_freezes_any),
    FalseRule("javelin-pierces", "A Javelin destroys even a protected Superbeast", "T38",
              "A Javelin must damage it, and a protected ship takes no damage.",
              after=_destroyed_through_protection),
    FalseRule("only-energy-kills", "Only energy decides death", "T38",
              "Any damage from a Javelin destroys a Superbeast Shark.",
              redesign=lambda unit: replace(unit, destroyed_by="")),
    FalseRule("all-to-graveyard", "Every dead ship goes to the graveyard", "T21",
              "Read the card: a Zombie Spider returns to hand, and a Golden Gun goes to the foe's.",
              redesign=lambda unit: replace(unit, dies_to="graveyard") if unit.in_decks else unit),
    FalseRule("wrong-hand", "A card's text is read for the wrong side", "T22",
              "“To hand” is its own player's hand. “The foe” is that player's opponent.",
              redesign=_other_hand, one_card=True)
    .also(redesign=_other_hand),
    FalseRule("zombie-stays", "A ship that would return to hand stays in play", "T29",
              "A ship that returns to hand must be deployed again.", rare=True,
              after=_undying_stays),
    FalseRule("ship-text-missed", "Some of a card's text is left out", "T22",
              "Every part of a card's text happens.", redesign=_plain, one_card=True, rare=True)
    .also(redesign=_without_effect(0), one_card=True)
    .also(redesign=_without_effect(1), one_card=True)
    .also(redesign=_without_effect(2), one_card=True),
)
# fmt: on
