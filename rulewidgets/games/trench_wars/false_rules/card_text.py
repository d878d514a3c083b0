"""False rules that misread a card."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ....core.teaching import FalseRule
from .. import actions as do
from ..state import Action, TrenchDesign, TrenchState, Use

Redesign = Callable[[TrenchDesign], TrenchDesign]


def _other_ships(state: TrenchState, use: Use) -> do.Ships:
    return [ship for ship in state.ships(use.player) if ship is not use.card]


def _bomb(own: int, foes: int, own_side: do.Reach = do.your_ships) -> Redesign:
    effects = do.damage(own, own_side), do.damage(foes, do.foes_ships), do.freeze(do.itself)
    return lambda unit: (
        replace(unit, action=Action("Bomb", do.FOE, *effects)) if unit.rule == "T30" else unit
    )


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
              redesign=_bomb(0, 2)),
    FalseRule("bomb-spares-bomber", "Bomb spares the bomber", "T30", f"{_BOMB}.",
              redesign=_bomb(1, 2, _other_ships)),
    FalseRule("bomb-amounts-mixed", "Bomb's two amounts are mixed up", "T30",
              f"{_BOMB}, and 2 to each of the foe's.", redesign=_bomb(2, 1))
    .also(redesign=_bomb(2, 2)).also(redesign=_bomb(1, 1)),
    FalseRule("action-deals-attack", "An action deals the ship's attack", "T30",
              "An action deals what its text says. The attack counts only in combat.",
              redesign=_bomb(0, 3), rare=True)
    .also(redesign=_bomb(1, 3)),
    FalseRule("only-energy-kills", "Only energy decides death", "T38",
              "Any damage from a Javelin destroys a Superbeast Shark.",
              redesign=lambda unit: replace(unit, destroyed_by="")),
    FalseRule("all-to-graveyard", "Every dead ship goes to the graveyard", "T21",
              "Read the card: a Zombie Spider returns to hand, and a Golden Gun goes to the foe's.",
              redesign=lambda unit: replace(unit, dies_to="graveyard") if unit.in_decks else unit),
    FalseRule("wrong-hand", "A card's text is read for the wrong side", "T22",
              "“To hand” is its own player's hand. “The foe” is that player's opponent.",
              redesign=_other_hand, one_card=True),
    FalseRule("zombie-stays", "A ship that would return to hand stays in play", "T29",
              "It leaves play as a dying ship does, and must be deployed again.", rare=True,
              redesign=lambda u: replace(u, energy=u.energy + 99) if u.dies_to == "hand" else u),
    FalseRule("ship-text-missed", "Some of a card's text is left out", "T22",
              "Every part of a card's text happens.", redesign=_plain, one_card=True, rare=True)
    .also(redesign=_without_effect(0), one_card=True)
    .also(redesign=_without_effect(1), one_card=True)
    .also(redesign=_without_effect(2), one_card=True),
)
# fmt: on
