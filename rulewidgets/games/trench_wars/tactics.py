"""How a computer plays: build a fleet, shoot what it can kill, and attack when it outnumbers."""

from __future__ import annotations

from math import exp, sqrt

from ...core.cards import Card
from ...core.declare.tactics import Stake, Tactics
from ...core.moves import Move
from ...core.text.words import listing
from .moves import ATTACK, BLOCK, CHOOSE, DEPLOY
from .state import TrenchDesign, TrenchState
from .steps import apply

_MOST_ACTIONS_WEIGHED = 24
_MOST_DECOYS = 2


def _means(state: TrenchState, player: str) -> float:
    return 0.6 * state.bounty[player] + 0.2 * len(state.zones["hand", player])


def _fleet(state: TrenchState, player: str) -> float:
    total = 0.0
    for card in state.zones["field", player]:
        now = state.status[card]
        ship = 2.5 + 0.3 * now.attack + 0.25 * now.energy - 0.8 * now.frozen
        total += ship if card.design.is_ship else 0.3
    return total


def _in_flags(state: TrenchState, points: int) -> float:
    return points / max(1, int(state.settings["points_per_flag"]))


def _strength(state: TrenchState, player: str) -> float:
    score = 3 * state.flags[player] + 2.5 * _in_flags(state, state.points[player])
    return _means(state, player) + _fleet(state, player) + score


def value(state: TrenchState, player: str) -> float:
    foes = state.seats_after(player)
    return _strength(state, player) - max(_strength(state, foe) for foe in foes)


def _gain(state: TrenchState, move: Move, now: float) -> float:
    """What a move is worth to its player. A choice that it forces on the foe counts a little."""
    player, after = state.to_move, state.fork()
    apply(after, move)
    if after.decoys_made > state.decoys_made and _decoys(state, player) >= _MOST_DECOYS:
        return 0
    forced = after.choice and after.choice.place[1] != player
    return value(after, player) - now + (0.5 if forced else 0)


def _decoys(state: TrenchState, player: str) -> int:
    return sum(not card.design.in_decks for card in state.zones["field", player])


def _actions(moves: list[Move]) -> list[Move]:
    actions = [move for move in moves if move.form.verb == "tap"]
    return actions[:: 1 + len(actions) // _MOST_ACTIONS_WEIGHED]


def effort(state: TrenchState, moves: list[Move]) -> float:
    weighed = moves if state.choice else _actions(moves)
    return 1.2 * len(weighed) + 0.05 * len(moves)


def sensible(state: TrenchState, moves: list[Move]) -> Move:
    player = state.to_move
    if state.choice:
        return max(moves, key=lambda move: _gain(state, move, 0))
    if state.stage == "attack":
        return _attack(state, moves) or moves[-1]
    actions = _actions(moves)
    now = value(state, player) if actions else 0
    # Tapping a ship costs its attack and its block, so the action must be worth more.
    gains = [_gain(state, move, now) - 0.9 * move.args[0].design.is_ship for move in actions]
    if gains and max(gains) > 0.1 and not (state.stage == "defend" and _can_hold(state)):
        return actions[gains.index(max(gains))]
    if state.stage == "defend":
        return _block(state, moves) or moves[-1]
    deploys = [move for move in moves if move.form is DEPLOY and _wanted(state, move.args[0])]
    return min(deploys, key=lambda move: state.price(move.args[0], player), default=moves[-1])


def _wanted(state: TrenchState, card: Card[TrenchDesign]) -> bool:
    if card.design.is_ship or card.design.rule == "T40":
        return True
    return state.bounty[state.to_move] >= 5 or not state.ships(state.to_move, "hand")


def _blockers(state: TrenchState, player: str) -> list[Card[TrenchDesign]]:
    busy = {ship for attack in state.attacks for ship in (attack.target, attack.blocker)}
    any_state = state.settings["tapped_block"]
    ships = state.ships(player)
    return [s for s in ships if s not in busy and (any_state or not state.status[s].tapped)]


def _unblocked(state: TrenchState, player: str) -> int:
    return sum(attack.target == player and not attack.blocker for attack in state.attacks)


def _can_hold(state: TrenchState) -> bool:
    """Whether every attack can be blocked, with no ship to spare."""
    return 0 < _unblocked(state, state.to_move) == len(_blockers(state, state.to_move))


def _trade(state: TrenchState, own: Card[TrenchDesign], other: Card[TrenchDesign]) -> float:
    ours, theirs = state.status[own], state.status[other]
    kills, dies = (
        state.is_dead(theirs.energy - ours.attack),
        state.is_dead(ours.energy - theirs.attack),
    )
    return 3 * (kills - dies) + 0.2 * (ours.attack - theirs.attack)


def _attack(state: TrenchState, moves: list[Move]) -> Move | None:
    player = state.to_move
    ready = list(dict.fromkeys(move.args[1] for move in moves if move.form is ATTACK))
    foes = state.seats_after(player)
    # One flag a turn is the most. Taking it from the weakest foe leaves the most ships on guard.
    needs = {foe: len(_blockers(state, foe)) + 1 - _unblocked(state, foe) for foe in foes}
    weakest = min(foes, key=lambda foe: (needs[foe], -state.flags[foe]))
    if 0 < needs[weakest] <= len(ready):
        return ATTACK(weakest, max(ready, key=lambda ship: state.status[ship].energy))
    duels = [move for move in moves if move.form is ATTACK and isinstance(move.args[0], Card)]
    best = max(duels, key=lambda move: _trade(state, move.args[1], move.args[0]), default=None)
    spare = len(_blockers(state, player)) - max(len(state.ships(foe)) for foe in foes)
    if best and (_trade(state, best.args[1], best.args[0]) > 2 or spare > 0):
        return best
    return None


def _block(state: TrenchState, moves: list[Move]) -> Move | None:
    blocks = [move for move in moves if move.form is BLOCK]
    best = max(blocks, key=lambda move: _trade(state, move.args[1], move.args[0]), default=None)
    stops_all = _unblocked(state, state.to_move) <= len(_blockers(state, state.to_move))
    return best if best and (stops_all or _trade(state, best.args[1], best.args[0]) > 2) else None


def gentle(state: TrenchState, moves: list[Move]) -> Move:
    """Buy the cheapest ship at once, forget its action, send everything, and block with anything."""
    player = state.to_move
    if state.choice:
        return moves[0]
    if state.stage != "play":
        plain = (
            m for m in moves if m.form is BLOCK or (m.form is ATTACK and m.args[0] in state.players)
        )
        return next(plain, moves[-1])
    for move in moves[:-1]:
        if move.args[0].design.rule == "T40":
            return move
    ships = [move for move in moves if move.form is DEPLOY and move.args[0].design.is_ship]
    return min(ships, key=lambda move: state.price(move.args[0], player), default=moves[-1])


def _turns_to_win(state: TrenchState, player: str) -> float:
    """If the player took a flag in every turn from here on."""
    held = state.flags[player] + 0.5
    wanted = _in_flags(state, max(0, state.settings["target"] - state.points[player]))
    return sqrt(held * held + 2 * wanted) - held


def _resources(state: TrenchState, player: str) -> float:
    # Bounty with no card to spend it on is worth little, and so is a hand that is never paid for.
    hand = len(state.zones["hand", player])
    return (
        0.34 * _fleet(state, player) + 0.38 * min(state.bounty[player], 4 * hand + 4) + 0.13 * hand
    )


def chance(state: TrenchState, player: str) -> float:
    """The weights are a logistic fit to games between sensible players."""
    own, resources, against = _turns_to_win(state, player), _resources(state, player), 0.0
    for foe in state.seats_after(player):
        theirs = _turns_to_win(state, foe)
        lead = resources - _resources(state, foe) + 0.69 * (theirs - own) / sqrt(own + theirs + 0.1)
        against += exp(min(-lead, 50))
    return 1 / (1 + against)


def deed(state: TrenchState, move: Move) -> tuple[str, str] | None:
    form = move.form
    names = [
        f"the {str(arg).removeprefix('The ')}" if isinstance(arg, Card) else arg
        for arg in move.args
    ]
    if form is DEPLOY:
        return f"deployed {names[0]}", f"{names[0]} deployed"
    if form is CHOOSE:
        return f"chose {names[0]}", f"{names[0]} chosen"
    if form is ATTACK:
        target = state.owned(move.args[0])
        return f"attacked {target} with {names[1]}", f"{names[1]} attacking {target}"
    if form is BLOCK:
        return f"blocked {names[0]} with {names[1]}", f"{names[1]} blocking {names[0]}"
    if not names:
        return None
    aim = f" on {listing(map(state.owned, move.args[1:]))}" if names[1:] else ""
    return f"used {names[0]}{aim}", f"{names[0]} used{aim}"


TACTICS = Tactics(
    sensible=sensible,
    gentle=gentle,
    value=value,
    lookahead=4,
    budget=900,
    effort=effort,
    chance=chance,
    stakes=(
        Stake("flag", lambda state, player: state.flags[player], 3),
        Stake("ship", lambda state, player: len(state.ships(player)), 3.5),
    ),
    deed=deed,
    blank=TrenchDesign(name="Unknown card", cost=0, energy=1),
)
