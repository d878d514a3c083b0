"""What ships, fights and flags are worth to a computer player. One bounty is worth 1.

The weights were tuned by playing each against a higher and a lower one.
"""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ...core.cards import Card
from .harm import enter_play
from .legality import candidates, objection
from .moves import CHOOSE
from .state import Action, TrenchDesign, TrenchState
from .steps import apply

Ship = Card[TrenchDesign]

_WIN = 50
_DUMMY = TrenchDesign(name="Dummy", cost=0, energy=10_000)


class Power(NamedTuple):
    """What an action yields in a round."""

    damage: float = 0
    """To the foe's ships, less that to its own side."""
    ships: float = 0
    bounty: float = 0


_NO_POWER = Power()
_POWERS: WeakKeyDictionary[Action, Power] = WeakKeyDictionary()


def power(state: TrenchState, design: TrenchDesign) -> Power:
    """Found by trying the action out on dummies, so that it holds for cards of one's own too."""
    if design.action is None:
        return _NO_POWER
    if (known := _POWERS.get(design.action)) is None:
        known = _POWERS[design.action] = _try_out(state, design)
    return known


def _try_out(state: TrenchState, design: TrenchDesign) -> Power:
    table, (own, foe, *_) = state.fork(), state.players
    table.zones, table.status = dict.fromkeys(state.zones, ()), {}
    table.stage, table.to_move, table.active = "play", own, own
    table.attacks, table.choice, table.has_blocked = (), None, False
    table.bounty = dict.fromkeys(state.players, 10_000)
    card = Card("card", replace(design, energy=_DUMMY.energy))
    enter_play(table, card, own)
    for number, player in enumerate((own, foe, foe)):
        enter_play(table, Card(f"dummy{number}", _DUMMY), player)

    def energy(state: TrenchState, player: str) -> int:
        ships = (ship for ship in table.ships(player) if ship is not card)
        return sum(state.status[ship].energy for ship in ships if ship in state.status)

    yields = [_NO_POWER]
    for move in candidates(table):
        if move.args and objection(table, move) is None:
            after = table.fork()
            apply(after, move)
            settle_choice(after)
            damage = min(8, energy(table, foe) - energy(after, foe))
            damage -= energy(table, own) - energy(after, own)
            rate = 0.5 if card in after.status and after.status[card].frozen else 1
            made = after.decoys_made - table.decoys_made
            earned = after.bounty[own] - table.bounty[own]
            yields.append(Power(rate * damage, rate * made, rate * earned))
    return max(yields, key=sum)


def settle_choice(state: TrenchState) -> None:
    """Finish an action that waits for a choice, by choosing the sturdiest ships."""
    while choice := state.choice:
        zone, owner = choice.place
        ships = [ship for ship in state.ships(owner, zone) if ship not in choice.chosen]
        ship = max(ships, key=lambda ship: state.status.get(ship, ship.design).energy)
        apply(state, CHOOSE(ship))


def ship_worth(state: TrenchState, design: TrenchDesign, attack: int, energy: int) -> float:
    """1 since any ship can block or take a flag, and more for the harm that it lives to do."""
    if energy <= 0 and state.is_dead(energy):
        return 0
    harm = attack + 1.5
    if design.action:
        damage, ships, bounty = power(state, design)
        harm += 1.4 * damage + 3 * ships + bounty
    return 1 + 0.08 * harm * (energy + 3)


def material(state: TrenchState, player: str) -> float:
    total = state.bounty[player] + 0.1 * len(state.zones["hand", player])
    for card in state.zones["field", player]:
        if card.design.is_ship:
            now = state.status[card]
            total += ship_worth(state, card.design, now.attack, now.energy) - 0.8 * now.frozen
        else:
            total += 0.3
    return total


def flags_worth(state: TrenchState, player: str, flags: int) -> float:
    """What it is worth to score this many flags in the next draw stage."""
    if not flags:
        return 0
    settings = state.settings
    scoring = flags if settings["flag_points"] == "each" else 1
    share = (state.points[player] + scoring * settings["points_per_flag"]) / settings["target"]
    return float(_WIN if share >= 1 else 1.5 * scoring**0.7 * (1 + 2 * share))


def value(state: TrenchState, player: str) -> float:
    def strength(name: str) -> float:
        scored = state.points[name] / max(1, int(state.settings["points_per_flag"]))
        return material(state, name) + 3 * state.flags[name] + 2.5 * scored

    return strength(player) - max(map(strength, state.seats_after(player)))
