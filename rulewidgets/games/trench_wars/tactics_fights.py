"""How the sensible player attacks and blocks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...core.moves import Move
from .moves import ATTACK, BLOCK
from .state import TrenchState
from .tactics_worth import Ship, flags_worth, ship_worth

_HELD = 0.25  # of a flag's worth, if the foe has the ships to take it back
_GIVEN = 0.3  # of the worth of a flag that the foe could take next turn
_PATIENCE = 15  # turns each, after which it takes ever worse fights to end a stand-off


class Fight(NamedTuple):
    gain: float
    """For the side of `own`."""
    own: Ship
    other: Ship
    kills: bool


def fight(state: TrenchState, own: Ship, other: Ship) -> Fight:
    ours, theirs = state.status[own], state.status[other]
    gain = 0.0
    for sign, ship, now, hit in (-1, own, ours, theirs.attack), (1, other, theirs, ours.attack):
        left = ship_worth(state, ship.design, now.attack, now.energy - hit * (not now.protected))
        gain += sign * (ship_worth(state, ship.design, now.attack, now.energy) - left)
    return Fight(gain, own, other, not left)


def _pair_off(fights: list[Fight]) -> list[Fight]:
    """The best fight, then the best among the other ships, and so on."""
    paired, busy = [], set()
    for one in sorted(fights, key=lambda one: -one.gain):
        if one.own not in busy and one.other not in busy:
            paired.append(one)
            busy |= {one.own, one.other}
    return paired


def _blockers(state: TrenchState, player: str) -> list[Ship]:
    busy = {ship for attack in state.attacks for ship in (attack.target, attack.blocker)}
    any_state = state.settings["tapped_block"]
    ships = state.ships(player)
    return [s for s in ships if s not in busy and (any_state or not state.status[s].tapped)]


def _unblocked(state: TrenchState, player: str) -> list[Ship]:
    return [a.attacker for a in state.attacks if a.target == player and not a.blocker]


def attack(state: TrenchState, moves: list[Move]) -> Move:
    """The first move of the best plan. `moves` ends with Done."""
    player = state.to_move
    foes = state.seats_after(player)
    ready = list(dict.fromkeys(move.args[1] for move in moves[:-1]))
    duels = [fight(state, m.args[1], m.args[0]) for m in moves[:-1] if m.args[0] not in foes]
    begun = [fight(state, own, aim) for own, aim, _ in state.attacks if not isinstance(aim, str)]
    guards = len(_blockers(state, player))
    blockers = {foe: _blockers(state, foe) for foe in foes}
    raiders = {foe: len(_unblocked(state, foe)) for foe in foes}
    threats = {foe: [s for s in state.ships(foe) if not state.status[s].frozen] for foe in foes}
    stand_off = not any(state.flags.values())
    boldness = stand_off * max(0, state.turn / len(state.players) - _PATIENCE) / 10
    # With several foes it looks to its own flags: if all turned on the leader, nobody would win.
    spite = len(foes) == 1

    def worth(plan: tuple[list[Fight], str]) -> float:
        fights, raided = plan
        met = {one.other for one in fights}
        dead = {one.other for one in (*begun, *fights) if one.kills}
        left = guards - (len(fights) + bool(raided)) * (not state.settings["tapped_block"])
        total = sum(one.gain + boldness for one in fights)
        gained = exposed = False
        for foe in foes:
            through = raiders[foe] + (foe == raided) > sum(s not in met for s in blockers[foe])
            flags = 0 if through else state.flags[foe]
            kept = flags_worth(state, foe, flags)
            total -= spite * kept
            gained |= through
            if sum(ship not in dead for ship in threats[foe]) > left:
                exposed = True
                total -= spite * _GIVEN * (flags_worth(state, foe, flags + 1) - kept)
        held = flags_worth(state, player, state.flags[player] + gained)
        return total + held * (_HELD if exposed else 1)

    def plans() -> Iterator[tuple[list[Fight], str]]:
        """Some fights, and whom one more ship then attacks."""
        best = _pair_off(duels) if spite or boldness else []
        for size in range(len(best) + 1):
            yield best[:size], ""
        for foe in foes:
            # To attack a blocker keeps it from blocking, and lets the attacker pick the pairs.
            if len(ready) > len(blockers[foe]):
                fights = _pair_off([one for one in duels if one.other in blockers[foe]])
                yield fights, foe

    fights, raided = max(plans(), key=worth)
    if fights:
        return ATTACK(fights[0].other, fights[0].own)
    if raided:
        return ATTACK(raided, max(ready, key=lambda ship: state.status[ship].energy))
    return moves[-1]


def _blocks(state: TrenchState, player: str) -> tuple[float, list[Fight]]:
    """The best blocks that are left, and their worth: all the attackers, or only the easy ones."""
    attackers, foe = _unblocked(state, player), state.active
    if not attackers:
        return 0, []
    ships = _blockers(state, player)
    fights = _pair_off([fight(state, ship, other) for ship in ships for other in attackers])
    easy = [one for one in fights if one.gain > 0]
    flags = state.flags[foe]
    stake = flags_worth(state, player, state.flags[player])
    stake += (flags_worth(state, foe, flags + 1) - flags_worth(state, foe, flags)) / 2

    def worth(blocks: list[Fight]) -> float:
        return sum(one.gain for one in blocks) - stake * (len(blocks) < len(attackers))

    best = max(fights, easy, key=worth)
    return worth(best), best


def block(state: TrenchState, moves: list[Move]) -> Move:
    _, blocks = _blocks(state, state.to_move)
    return BLOCK(blocks[0].other, blocks[0].own) if blocks else moves[-1]


def defense(state: TrenchState, player: str) -> float:
    """What the declared attacks will come to for a defender who has not yet blocked."""
    total, _ = _blocks(state, player)
    for attacker, target, _ in state.attacks:
        if not isinstance(target, str) and state.status[target].owner == player:
            total += fight(state, target, attacker).gain
    return total
