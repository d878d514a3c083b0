"""How a computer plays: save for the best ship, shoot in the foe's turn, and fight for flags."""

from __future__ import annotations

from itertools import groupby
from math import exp, sqrt

from ...core.cards import Card
from ...core.declare.tactics import Stake, Tactics
from ...core.moves import Move
from ...core.text.words import listing
from .legality import candidates, objection
from .moves import ATTACK, BLOCK, CHOOSE, DEPLOY
from .state import TrenchDesign, TrenchState
from .steps import apply
from .tactics_fights import attack, block, defense
from .tactics_worth import Ship, material, power, settle_choice, ship_worth, value

_MOST_TARGETS_WEIGHED = 12
_MOST_DECOYS = 4
_SAFE_LEAD = 2  # ships
_LONGEST_WAIT = 5  # turns
_KEPT_FOR_SHIPS = 4  # bounty


def sensible(state: TrenchState, moves: list[Move]) -> Move:
    if state.choice:
        if state.choice.place[0] == "graveyard":
            return max(moves, key=lambda move: _bargain(state, move.args[0]))
        return max(moves, key=lambda move: _lead(_after(state, move), state.to_move))
    if state.stage == "attack":
        return attack(state, moves)
    if action := _action(state, moves):
        return action
    return block(state, moves) if state.stage == "defend" else _purchase(state, moves)


def effort(state: TrenchState, moves: list[Move]) -> float:
    weighed = moves if state.choice else [move for aims in _aims(state, moves) for move in aims]
    return 1 + 1.5 * len(weighed) + 0.2 * len(moves)


def _after(state: TrenchState, move: Move) -> TrenchState:
    after = state.fork()
    apply(after, move)
    settle_choice(after)
    return after


def _lead(state: TrenchState, player: str) -> float:
    lead = material(state, player) - sum(material(state, f) for f in state.seats_after(player))
    return lead + defense(state, player) if state.attacks else lead


def _more_ships(state: TrenchState, player: str) -> int:
    foes = state.seats_after(player)
    return len(state.ships(player)) - sum(len(state.ships(foe)) for foe in foes)


def _aims(state: TrenchState, moves: list[Move]) -> list[list[Move]]:
    """For each card with an action, the ways to use it that are worth a look."""

    def own_targets(move: Move) -> int:
        targets = (state.status.get(target) for target in move.args[1:])
        return sum(now is not None and now.owner == state.to_move for now in targets)

    found = []
    taps = (move for move in moves if move.form.verb == "tap")
    for card, group in groupby(taps, key=lambda move: move.args[0]):
        aims = list(group)
        if len(aims) > 1 and power(state, card.design).damage:
            fewest = min(map(own_targets, aims))
            aims = [move for move in aims if own_targets(move) == fewest]
        found.append(aims[:: 1 + len(aims) // _MOST_TARGETS_WEIGHED])
    return found


def _action(state: TrenchState, moves: list[Move]) -> Move | None:
    """A ship that taps in the foe's turn untaps at once. In its own it must gain a ship by it."""
    player, cards = state.to_move, _aims(state, moves)
    if not cards:
        return None

    def untapped(state: TrenchState) -> int:
        return sum(not state.status[ship].tapped for ship in state.ships(player))

    now, more, guards = _lead(state, player), _more_ships(state, player), untapped(state)
    decoys = sum(not card.design.in_decks for card in state.zones["field", player])
    for aims in cards:
        best, most = None, now + 0.1
        if decoys >= _MOST_DECOYS and power(state, aims[0].args[0].design).ships:
            continue
        for move in aims:
            after = _after(state, move)
            if (
                state.stage == "play"
                and untapped(after) < guards
                and _more_ships(after, player) <= more
            ):
                continue
            if (lead := _lead(after, player)) > most:
                best, most = move, lead
        if best:
            return best
    return None


def _bargain(state: TrenchState, ship: Ship) -> float:
    """A ship's worth, for its price and for the wait until it can be paid."""
    design, player = ship.design, state.to_move
    price = state.price(ship, player)
    wait = max(0, price - state.bounty[player]) / (state.settings["bounty_per_turn"] or 0.01)
    worth = ship_worth(state, design, design.attack, design.energy)
    return float(worth / (1.5 + price + 0.3 * wait))


def _pays(state: TrenchState, deploy: Move) -> bool:
    """Whether an item would earn its price at once, if the player's ships had tapped."""
    player, after = state.to_move, _after(state, deploy)
    for ship in after.ships(player):
        after.change(ship, tapped=True)
    uses = [m for m in candidates(after) if m.args[:1] == deploy.args and not objection(after, m)]
    now = _lead(state, player)
    return any(_lead(_after(after, use), player) > now for use in uses[:_MOST_TARGETS_WEIGHED])


def _purchase(state: TrenchState, moves: list[Move]) -> Move:
    """Items that pay for themselves come first. Then it saves for the one card that it wants."""
    player = state.to_move
    offers = {move.args[0]: move for move in moves if move.form is DEPLOY}
    if not offers:
        return moves[-1]
    earners = sum(power(state, card.design).bounty > 0 for card in state.zones["field", player])
    for card, move in offers.items():
        if card.design.is_ship:
            continue
        income = power(state, card.design).bounty
        if income > card.design.cost or (income > 0 and len(state.ships(player)) > earners):
            return move
        if not income and _pays(state, move):
            return move
    hand, ships = state.zones["hand", player], state.ships(player, "hand")
    if _more_ships(state, player) >= _SAFE_LEAD or not ships:
        # With bounty to spare, the card that it has held longest gets its turn.
        means = state.bounty[player] + _LONGEST_WAIT * state.settings["bounty_per_turn"]
        wanted = next(card for card in hand if state.price(card, player) <= means)
        spare = wanted.design.is_ship or ships or state.bounty[player] > _KEPT_FOR_SHIPS
        return offers.get(wanted, moves[-1]) if spare else moves[-1]
    return offers.get(max(ships, key=lambda ship: _bargain(state, ship)), moves[-1])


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


def _fleet(state: TrenchState, player: str) -> float:
    total = 0.0
    for card in state.zones["field", player]:
        now = state.status[card]
        ship = 2.5 + 0.3 * now.attack + 0.25 * now.energy - 0.8 * now.frozen
        total += ship if card.design.is_ship else 0.3
    return total


def _in_flags(state: TrenchState, points: int) -> float:
    return points / max(1, int(state.settings["points_per_flag"]))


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
        Stake("ship", lambda state, player: len(state.ships(player)), 3.5, place="the field"),
    ),
    deed=deed,
    blank=TrenchDesign(name="Unknown card", cost=0, energy=1),
)
