"""How a computer plays: a strong monster in each lane, spells that bite, and the weakest cards spent."""

from __future__ import annotations

from functools import lru_cache
from math import sqrt, tanh

from ...core.cards import Card
from ...core.declare.tactics import Stake, Tactics
from ...core.moves import Move
from .cards import BoggyDesign
from .language import FLIP, PAID, Target
from .legality import candidates, objection
from .moves import DONE, PAY, SET, SPEND, TOSS
from .state import BoggyState
from .steps import apply

_CARDS_PER_ATTACK = 0.5
_USUAL_ATTACK = 3
_SMALL_CHANGE = {"draw": 0.1, "protect": 0.2, "cancel": 0.2, "revive": 0.5}


def _reached(state: BoggyState | None, target: Target) -> list[tuple[int, float]]:
    """For each monster that an effect may reach, its side (1 for the enemy's) and its attack."""
    found: list[tuple[int, float]] = []
    for sign, side in (1, "enemy"), (-1, "your"):
        for lane in ("north", "south"):
            if target.side not in (side, "every") or target.quadrant not in (lane, ""):
                continue
            if state is None:
                found.append((sign, _USUAL_ATTACK))
                continue
            player = state.to_move if sign < 0 else state.foe(state.to_move)
            cards = [c for c in state.zones[lane, player] if sign < 0 or c not in state.face_down]
            if cards:
                found.append((sign, cards[0].design.attack))
            elif sign > 0 and lane == state.open_quadrants[0]:
                found.append((sign, _USUAL_ATTACK / 2))  # one is likely being set there
    return found


def _text(design: BoggyDesign, state: BoggyState | None = None) -> float:
    """What a card's text is worth, in cards: in this position, or else in a usual one."""
    effects, total = design.meaning.effects, 0.0
    lasts = all(effect.verb != "discard" for effect in effects)
    for time, verb, target, amount in effects:
        if verb == "discard":
            worth = -1.0 - design.attack / 2
        elif verb == "toss":
            worth = amount if target.side == "enemy" else -amount
        elif verb in _SMALL_CHANGE or target.kind == "spell":
            worth = _SMALL_CHANGE.get(verb, 0.2)
        elif verb == "give":
            signs = [-1] if target.side == "this" else [s for s, _ in _reached(state, target)]
            worth = -_CARDS_PER_ATTACK * amount * sum(signs)
        else:
            lost = verb == "destroy"
            worth = sum(
                sign * (lost + _CARDS_PER_ATTACK * attack)
                for sign, attack in _reached(state, target)
            )
        total += worth * (1.5 if lasts and time not in (FLIP, PAID) else 1)
    return total


@lru_cache(maxsize=256)
def _usual_worth(design: BoggyDesign) -> float:
    """In points of attack. A monster's text does little more than break a tie."""
    if design.kind == "monster":
        return design.attack + 0.1 * _text(design)
    return 1.2 + 0.3 * _text(design)


def _worth(card: Card[BoggyDesign]) -> float:
    return _usual_worth(card.design)


def sensible(state: BoggyState, moves: list[Move]) -> Move:
    if moves[-1].form is DONE:
        return _set(state, moves)
    if moves[0].form is PAY:
        return max(moves, key=lambda move: move.args[0].design.attack)
    hand = state.zones["hand", state.to_move]
    return min(moves, key=lambda move: (move.args[0] not in hand, _worth(move.args[0])))


def _set(state: BoggyState, moves: list[Move]) -> Move:
    player = state.to_move
    lane, _ = state.open_quadrants
    mine = [state.zones[quadrant, player] for quadrant in state.open_quadrants]
    owed = sum(
        max(0, cards[0].design.cost - len(cards) + 1)
        for cards in mine
        if cards and cards[0] in state.face_down
    )
    spare = len(state.zones["hand", player]) - 1 - owed
    theirs = [card for card in state.zones[lane, state.foe(player)] if card not in state.face_down]
    threat = theirs[0].design.attack if theirs else 0

    def gain(move: Move) -> float:
        if move.form is DONE:
            return 0
        card, quadrant = move.args
        design: BoggyDesign = card.design
        under = state.zones[quadrant, player]
        is_monster = design.kind == "monster"
        if design.cost - len(under) > spare or is_monster != (quadrant == lane):
            return -1
        if not is_monster:
            return _text(design, state) - (_text(under[0].design, state) + 0.3 if under else 0)
        if design.attack < threat:
            return -1
        better = _worth(card) - 0.7 * design.cost - (_worth(under[0]) + 0.5 if under else -1)
        return 10 * better  # a monster comes before any spell

    best = max(reversed(moves), key=gain)
    if best.form is DONE and threat and not state.zones[lane, player]:
        # The cheapest monster is a shield: it costs one card, where the attack would cost more.
        shields = [
            move
            for move in moves[:-1]
            if move.args[1] == lane
            and move.args[0].design.kind == "monster"
            and move.args[0].design.cost <= spare
        ]
        return min(shields, key=lambda move: _worth(move.args[0]), default=best)
    return best


def gentle(state: BoggyState, moves: list[Move]) -> Move:
    """Fill an empty lane with the cheapest monster, whatever it faces, and part with any card."""
    hand = state.zones["hand", state.to_move]
    if moves[-1].form is not DONE:
        return next((move for move in moves if move.args[0] in hand), moves[0])
    lane, _ = state.open_quadrants
    if state.zones[lane, state.to_move]:
        return moves[-1]
    monsters = [
        move
        for move in moves[:-1]
        if move.args[1] == lane
        and move.args[0].design.kind == "monster"
        and move.args[0].design.cost < len(hand)
    ]
    return min(monsters, key=lambda move: move.args[0].design.cost, default=moves[-1])


def _attack(state: BoggyState, player: str) -> int:
    monsters = (card for lane in ("north", "south") for card in state.zones[lane, player][:1])
    return sum(card.design.attack for card in monsters if card not in state.face_down)


def _cards_left(state: BoggyState, player: str) -> int:
    places = state.zones.items()
    return sum(
        len(cards) for (zone, owner), cards in places if owner == player and zone != "discard"
    )


def _strength(state: BoggyState, player: str) -> float:
    return 0.4 * _attack(state, player) - len(state.zones["discard", player])


def value(state: BoggyState, player: str) -> float:
    return _strength(state, player) - _strength(state, state.foe(player))


def guess_secrets(state: BoggyState) -> None:
    first, second = state.players
    if state.choosing_unseen() and state.to_move == second:
        state.to_move = first
        while (move := _set(state, _legal(state))).form is SET:
            apply(state, move)
        state.to_move = second


def _legal(state: BoggyState) -> list[Move]:
    return [move for move in candidates(state) if objection(state, move) is None]


def purpose(state: BoggyState, move: Move) -> str:
    if move.form is not SET:
        return ""
    design: BoggyDesign = move.args[0].design
    attack = f" and has {design.attack} attack" if design.kind == "monster" else ""
    return f"It costs {design.cost}{attack}. {design.text}".strip()


def chance(state: BoggyState, player: str) -> float:
    """The weights are a logistic fit to games between sensible players."""
    foe = state.foe(player)
    own, theirs = _cards_left(state, player), _cards_left(state, foe)
    lead = 1.55 * (own - theirs) + 0.77 * (_attack(state, player) - _attack(state, foe))
    return 0.5 + tanh(lead / sqrt(own + theirs + 1) / 2) / 2


def deed(state: BoggyState, move: Move) -> tuple[str, str] | None:
    if move.form is DONE:
        return None
    card = move.args[0]
    if move.form is SET:
        where = move.args[1].title()
        return f"set {card} in {where}", f"{card} in {where}"
    verb = {PAY: "paid for", SPEND: "spent", TOSS: "tossed"}[move.form]
    return f"{verb} {card}", f"{card} {verb}"


TACTICS = Tactics(
    sensible=sensible,
    gentle=gentle,
    value=value,
    lookahead=1,
    budget=2_000,
    blank=BoggyDesign(
        name="Unknown card", kind="monster", cost=0, text="May be set in any quadrant."
    ),
    guess_secrets=guess_secrets,
    purpose=purpose,
    chance=chance,
    stakes=(Stake("card", _cards_left, 1),),
    deed=deed,
)
