"""False rules about combat, death and flags."""

from __future__ import annotations

from collections.abc import Callable

from ....core.cards import Card
from ....core.declare.teaching import FalseRule, send
from ....core.moves import Move
from ..moves import ATTACK, BLOCK, DONE, TAP_ON
from ..state import Attack, Status, TrenchState

Hook = Callable[[TrenchState, Move, TrenchState], None]
Flags = dict[str, int]


def _combat_is_next(state: TrenchState, move: Move) -> bool:
    last = state.seats_after(state.active)[-1]
    return move.form is DONE and state.stage == "defend" and state.to_move == last


def _attacks_become(
    change: Callable[[TrenchState, Status, Status], tuple[int, int]],
) -> Callable[[TrenchState, Move], None]:
    """`change` gets each attacker and the ship that it meets, and says what each one deals."""

    def hook(state: TrenchState, move: Move) -> None:
        for attacker, target, blocker in state.attacks if _combat_is_next(state, move) else ():
            if isinstance(met := blocker or target, Card):
                ours, theirs = change(state, state.status[attacker], state.status[met])
                state.change(attacker, attack=ours)
                state.change(met, attack=theirs)

    return hook


def _no_hit_back(
    when: Callable[[TrenchState, Status, Status], bool],
) -> Callable[[TrenchState, Move], None]:
    return _attacks_become(lambda state, a, b: (a.attack, 0 if when(state, a, b) else b.attack))


def _on_flags(
    change: Callable[[Flags, str, list[str]], Flags],
    counts: Callable[[Attack], bool] = lambda a: isinstance(a.target, str) and not a.blocker,
) -> Hook:
    """`change` gets the flags, the attacker, and a defender's name for each attack that counts."""

    def hook(before: TrenchState, move: Move, after: TrenchState) -> None:
        targets = [attack.target for attack in before.attacks if counts(attack)]
        foes = [t if isinstance(t, str) else before.status[t].owner for t in targets]
        if foes and _combat_is_next(before, move):
            after.flags = {**after.flags, **change(before.flags, before.active, foes)}

    return hook


def _as_if_through(flags: Flags, me: str, foes: list[str]) -> Flags:
    return {me: flags[me] + 1, **dict.fromkeys(foes, 0)}


def _one_each(flags: Flags, me: str, foes: list[str]) -> Flags:
    left = {foe: max(0, flags[foe] - foes.count(foe)) for foe in foes}
    return {me: flags[me] + len(foes), **left}


def _dead_go(zone: str, *, to_foe: bool) -> Hook:
    def hook(before: TrenchState, move: Move, after: TrenchState) -> None:
        for ship, status in before.status.items():
            if ship.design.is_ship and ship in after.zones["graveyard", status.owner]:
                taker = before.seats_after(status.owner)[0] if to_foe else status.owner
                send(after, ship, (zone, taker))

    return hook


def _target_hits_back(before: TrenchState, move: Move, after: TrenchState) -> None:
    if move.form is TAP_ON and move.args[0] in after.status and move.args[1] in before.status:
        shooter, target = move.args
        was, now = before.status[target], after.status.get(target)
        if now is None or now.energy < was.energy:
            after.change(shooter, energy=after.status[shooter].energy - was.attack)


def _leaves_tapped(form: object, tapped: bool) -> Hook:
    def hook(before: TrenchState, move: Move, after: TrenchState) -> None:
        if move.form is form:
            after.change(move.args[1], tapped=tapped)

    return hook


def _protection_lasts(before: TrenchState, move: Move, after: TrenchState) -> None:
    for ship, status in before.status.items():
        if status.protected and ship in after.status:
            after.change(ship, protected=True)


def _cloak_protects(state: TrenchState, move: Move) -> None:
    for ship, status in state.status.items():
        if status.cloaked:
            state.change(ship, protected=True)


def _unprotected(state: TrenchState, move: Move) -> None:
    for ship in state.status if _combat_is_next(state, move) else ():
        state.change(ship, protected=False)


def _dizzy_steps_aside(state: TrenchState, move: Move) -> None:
    state.attacks = tuple(
        attack._replace(blocker=None)
        if attack.blocker and state.status[attack.blocker].dizzy
        else attack
        for attack in state.attacks
    )


def _points_are_hit(before: TrenchState, move: Move, after: TrenchState) -> None:
    for attacker, foe, blocker in before.attacks if _combat_is_next(before, move) else ():
        if isinstance(foe, str) and not blocker:
            after.points = {**after.points, foe: after.points[foe] - before.status[attacker].attack}


_AT_ONCE = "Both ships deal their damage at the same moment"
_EACH = "Each ship takes the other's attack from its energy."
_DEATH = "A ship whose energy is below 0 dies, and goes to its own player's graveyard."
_LOSES_ALL = "A defender who lets a ship through loses every flag."
_ONE_FLAG = "You gain one flag a turn at most."

# fmt: off
FALSE_RULES = (
    FalseRule("zero-is-dead", "Zero is dead", "T20",
              "A ship dies only below 0 energy. At exactly 0 it lives.",
              settings={"dies_at": "zero"}),
    FalseRule("protected-is-harmless", "A protected ship deals no damage", "T22",
              "A protected ship takes no damage, but deals its own as usual.",
              before=_attacks_become(lambda state, a, b: (
                  0 if a.protected else a.attack, 0 if b.protected else b.attack))),
    FalseRule("protection-misses-combat", "Protection does not help in combat", "T22",
              "A protected ship takes no damage at all.", before=_unprotected),
    FalseRule("dizzy-cannot-block", "A dizzy ship cannot block", "T9",
              "A dizzy ship cannot attack or use its action, but it can block.", before=_dizzy_steps_aside),
    FalseRule("strikes-first", "The attacker strikes first", "T19",
              f"{_AT_ONCE}, so a dying ship still hits back.",
              before=_no_hit_back(lambda state, a, b: state.is_dead(b.energy - a.attack))),
    FalseRule("tapped-is-harmless", "A tapped ship does not hit back", "T19",
              f"{_AT_ONCE}, tapped or not.", before=_no_hit_back(lambda state, a, b: b.tapped)),
    FalseRule("only-attacker-hits", "Only the attacker deals damage", "T18", _EACH,
              before=_no_hit_back(lambda state, a, b: True)),
    FalseRule("own-attack-hurts", "A ship loses its own attack in energy", "T18", _EACH,
              before=_attacks_become(lambda state, a, b: (b.attack, a.attack)), rare=True),
    FalseRule("difference-is-dealt", "Only the weaker ship is hurt, by the difference", "T18",
              _EACH, rare=True, before=_attacks_become(
                  lambda state, a, b: (max(0, a.attack - b.attack), max(0, b.attack - a.attack)))),
    FalseRule("damage-heals", "Damage heals when the turn ends", "T19",
              "By our ruling, damage lasts from turn to turn.", settings={"damage": "heals"}),
    FalseRule("energy-stops-at-zero", "Energy stops at zero", "T20",
              "Energy can go below 0, and only then does the ship die.",
              reports={"energy": lambda energy: max(energy, 0)}),
    FalseRule("below-zero-lives", "A ship plays on below zero", "T20", _DEATH, rare=True,
              reports={"place": lambda at: "in play" if at.endswith("graveyard") else at}),
    FalseRule("killer-takes-it", "A dead ship goes to the player who killed it", "T20", _DEATH,
              after=_dead_go("graveyard", to_foe=True), rare=True)
    .also(after=_dead_go("hand", to_foe=True)),
    FalseRule("dead-return-to-hand", "A dead ship goes back to hand", "T20",
              f"{_DEATH} Only its own text can send it elsewhere.",
              after=_dead_go("hand", to_foe=False), rare=True),
    FalseRule("target-hits-back", "A ship that is shot hits back", "T10",
              "An action is not a fight: only its own text happens.", after=_target_hits_back),
    FalseRule("attacking-is-free", "Attacking does not tap a ship", "T13",
              "By our ruling, attacking taps the ship.", after=_leaves_tapped(ATTACK, False)),
    FalseRule("blocking-taps", "Blocking taps a ship", "T15",
              "By our ruling, blocking does not tap a ship.", after=_leaves_tapped(BLOCK, True)),
    FalseRule("protection-lasts", "Protection lasts into the next turn", "T22",
              "Protection ends with the current turn, whoever's that is.", after=_protection_lasts),
    FalseRule("cloak-stops-actions", "Nothing can hit a cloaked ship", "T34",
              "A cloak stops attacks. Actions can still hit it.", before=_cloak_protects),
    FalseRule("flag-per-ship", "Each ship that gets through takes a flag", "T16", _ONE_FLAG,
              after=_on_flags(lambda flags, me, foes: {me: flags[me] + len(foes)})),
    FalseRule("each-ship-steals-one", "Each ship that gets through steals one flag", "T16",
              f"{_ONE_FLAG} {_LOSES_ALL}", after=_on_flags(_one_each), rare=True),
    FalseRule("flags-are-stolen", "You steal the defender's flags", "T16",
              "The defender's flags are simply lost. You gain just one.",
              after=_on_flags(lambda flags, me, foes: {me: sum(flags[p] for p in {me, *foes})})),
    FalseRule("lose-one-flag", "The defender loses just one flag", "T16", _LOSES_ALL,
              after=_on_flags(lambda flags, me, foes: {f: max(0, flags[f] - 1) for f in foes})),
    FalseRule("defender-keeps-flags", "The defender keeps their flags", "T16", _LOSES_ALL,
              after=_on_flags(lambda flags, me, foes: {foe: flags[foe] for foe in foes})),
    FalseRule("no-flag-gained", "Getting through only takes the defender's flags away", "T16",
              "Getting through also gains you one flag.", rare=True,
              after=_on_flags(lambda flags, me, foes: {me: flags[me]})),
    FalseRule("players-take-damage", "A ship that gets through takes points away", "T16",
              "Players take no damage. Getting through changes only flags.", after=_points_are_hit,
              explains=("points",)),
    FalseRule("blocked-gets-through", "A blocked ship still takes a flag", "T17",
              "Only a ship that attacks a player, and is not blocked, gets through.",
              after=_on_flags(_as_if_through, lambda attack: attack.blocker is not None)),
    FalseRule("any-attack-takes-a-flag", "An attack on a ship takes a flag", "T17",
              "Only an attack on a player can take a flag.",
              after=_on_flags(_as_if_through, lambda attack: isinstance(attack.target, Card))),
)
# fmt: on
