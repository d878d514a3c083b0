"""Which moves are legal, and why the others are not."""

from __future__ import annotations

from itertools import combinations
from typing import Any

from ...core.cards import Card
from ...core.moves import Move, Objection, no, not_that
from ...core.text.words import count
from .moves import ATTACK, BLOCK, CHOOSE, DEPLOY, DONE, TAP, TAP_ON, TAP_ON_TWO
from .state import Aim, Choice, TrenchDesign, TrenchState

_DONE = DONE()


def candidates(state: TrenchState) -> list[Move]:
    player = state.to_move
    if state.choice:
        return CHOOSE.each(state.zones[state.choice.place])
    moves: list[Move] = []
    if state.stage == "attack":
        _add_attacks(moves, state, player)
    elif state.stage == "play":
        bounty = state.bounty[player]
        for card in state.zones["hand", player]:
            design = card.design
            if design.cost <= bounty or (
                design.half_price_with and state.price(card, player) <= bounty
            ):
                moves.append(Move(DEPLOY, (card,)))
        _add_taps(moves, state, player)
    else:
        if not state.has_blocked:
            _add_taps(moves, state, player)
        for attacker, target, blocker in state.attacks:
            if target == player and not blocker:
                moves += [BLOCK(attacker, ship) for ship in state.ships(player)]
    moves.append(_DONE)
    return moves


def _add_attacks(moves: list[Move], state: TrenchState, player: str) -> None:
    targets: list[Card[TrenchDesign] | str] = []
    for ship in state.zones["field", player]:
        if ship.design.is_ship and state.status[ship].ready:
            if not targets:
                targets += state.seats_after(player)
                for foe in state.seats_after(player):
                    targets += state.ships(foe)
            for target in targets:
                moves.append(Move(ATTACK, (target, ship)))


def _add_taps(moves: list[Move], state: TrenchState, player: str) -> None:
    pools: dict[Aim, list[Any]] = {}
    for card in state.zones["field", player]:
        action = card.design.action
        if action is None or (status := state.status[card]).tapped or status.dizzy:
            continue
        if action.bounty and action.bounty > state.bounty[player]:
            continue
        aim = action.aim
        if aim.form is TAP:
            moves.append(Move(TAP, (card,)))
            continue
        if aim not in pools:
            pools[aim] = aim.pool(state, player)
        if aim.form is TAP_ON:
            for target in pools[aim]:
                moves.append(Move(TAP_ON, (card, target)))
        else:
            for first, second in combinations(sorted(pools[aim], key=_order), 2):
                moves.append(Move(TAP_ON_TWO, (card, first, second)))


def _order(target: Card[TrenchDesign] | str) -> str:
    return target if isinstance(target, str) else target.id


def complete(state: TrenchState, move: Move) -> Move:
    if move.form is TAP_ON_TWO:
        return TAP_ON_TWO(move.args[0], *sorted(move.args[1:], key=_order))
    if move.form is TAP and len(state.players) == 2 and move.args[0] in state.status:
        action = move.args[0].design.action
        if action and action.aim.at_player and state.to_move:
            return TAP_ON(move.args[0], state.seats_after(state.to_move)[0])
    return move


def objection(state: TrenchState, move: Move) -> Objection | None:
    form = move.form
    if state.choice:
        return _choosing(state, state.choice, move)
    if form is DONE:
        return None
    if form is DEPLOY:
        return _deploying(state, move.args[0])
    if form is ATTACK:
        return _attacking(state, *move.args)
    if form is BLOCK:
        return _blocking(state, *move.args)
    if form is CHOOSE:
        return no("T22", "No action is waiting for a choice.")
    return _tapping(state, move)


def _choosing(state: TrenchState, choice: Choice, move: Move) -> Objection | None:
    rule, (zone, owner) = choice.use.rule, choice.place
    if move.form is not CHOOSE:
        return no(rule, "A choice comes first. {due}", due=prompt(state)[0])
    (card,) = move.args
    if card not in state.ships(owner, zone):
        text = "{card} is not a ship in {owner}'s {zone}, and {owner} must choose one that is."
        return not_that(rule, text, card=state.owned(card), owner=owner, zone=zone)
    if card in choice.chosen:
        return no(rule, "{card} has been chosen already. The ships must differ.", card=card)
    return None


def _wrong_stage(state: TrenchState, rule: str, text: str, card: Card[TrenchDesign]) -> Objection:
    text += " This is the {stage} stage of {active}'s turn."
    return no(rule, text, card=card, stage=state.stage, active=state.active)


def _deploying(state: TrenchState, card: Card[TrenchDesign]) -> Objection | None:
    player = state.to_move
    if state.stage != "play":
        return _wrong_stage(
            state, "T8", "{card} can be deployed only in your own play stage.", card
        )
    if card not in state.zones["hand", player]:
        text = "{card} is not in {player}'s hand, and it is {player}'s play stage."
        return not_that("T8", text, card=card, player=player)
    price = state.price(card, player)
    if price > state.bounty[player]:
        text = "{card} costs {price} bounty, and {player} has {has}."
        return no("T8", text, card=card, price=price, player=player, has=state.bounty[player])
    return None


def _not_yours(state: TrenchState, card: Card[TrenchDesign], rule: str, doing: str) -> Objection:
    status, player = state.status.get(card), state.to_move
    if status is None:
        text = "{card} is not in {player}'s field. Only a card in play can {doing}."
        return not_that(rule, text, card=card, player=player, doing=doing)
    text = "{card} is {owner}'s, and it is {player}'s move. Only {player}'s cards can {doing}."
    return not_that(rule, text, card=card, owner=status.owner, player=player, doing=doing)


def _not_ready(state: TrenchState, card: Card[TrenchDesign], rule: str) -> Objection:
    status = state.status[card]
    if status.frozen:
        text = "{card} is frozen: it thaws in your next draw stage, and untaps in the one after."
        return no(rule, text, card=card)
    if status.tapped:
        return no(rule, "{card} is tapped: it untaps in your next draw stage.", card=card)
    when = "this turn" if state.active == status.owner else "in your last turn"
    text = "{card} is dizzy: it was deployed {when}, so it can act from your next turn."
    return no("T9", text, card=card, when=when)


def _tapping(state: TrenchState, move: Move) -> Objection | None:
    card, player = move.args[0], state.to_move
    if state.stage == "attack":
        return _wrong_stage(state, "T11", "{card} cannot use an action now.", card)
    status = state.status.get(card)
    if status is None or status.owner != player:
        return _not_yours(state, card, "T11", "use an action")
    action = card.design.action
    if action is None:
        later = " It can attack in the attack stage." if state.stage == "play" else ""
        return no("T10", "{card} has no action to use.{later}", card=card, later=later)
    if state.has_blocked:
        text = "{card} is too late: {player} has blocked, and actions come before the first block."
        return no("T11", text, card=card, player=player)
    if status.tapped or status.dizzy:
        return _not_ready(state, card, "T10")
    if action.bounty and action.bounty > state.bounty[player]:
        text = "{card} cannot use {name}: it costs {price} bounty, and {player} has {has}."
        values = {"price": action.bounty, "player": player, "has": state.bounty[player]}
        return no("T10", text, card=card, name=action.name, **values)
    if action.unusable and (lacking := action.unusable(state, player)):
        text = "{card} cannot use {name} now: it needs {lacking}."
        return no(card.design.rule, text, card=card, name=action.name, lacking=lacking)
    aim, args = action.aim, move.args
    if move.form is not aim.form or (aim.form is TAP_ON_TWO and args[1] is args[2]):
        return _misaimed(state, move)
    for target in args[1:]:
        if not aim.fits(state, player, target):
            return _misaimed(state, move)
    return None


def _misaimed(state: TrenchState, move: Move) -> Objection:
    card, targets = move.args[0], move.args[1:]
    action = card.design.action
    aim, pool = action.aim, action.aim.pool(state, state.to_move)
    misfits = [target for target in targets if target not in pool]
    rule, text = card.design.rule, "To use {name}, {card} needs {wanted}."
    if aim.form is TAP:
        text = "{card} uses {name} without a target."
    elif len(pool) < len(aim.form.slots) - 1:
        rule, text = "T22", "{card} cannot use {name} now: it needs {wanted}."
    elif misfits:
        text = "{card} cannot use {name} on {misfit}: it needs {wanted}."
        text += " Click the foe's name." if aim.at_player else ""
    values = {"card": card, "name": action.name, "wanted": aim.wanted}
    return no(rule, text, misfit=[state.owned(target) for target in misfits], **values)


def _attacking(state: TrenchState, target: Any, ship: Card[TrenchDesign]) -> Objection | None:
    player = state.to_move
    if state.stage != "attack":
        return _wrong_stage(state, "T12", "{card} can attack only in your own attack stage.", ship)
    own = state.status.get(ship)
    if own is None or own.owner != player:
        return _not_yours(state, ship, "T13", "attack")
    if not ship.design.is_ship:
        return no("T13", "{card} is an item, and items never fight.", card=ship)
    if own.tapped or own.dizzy:
        return _not_ready(state, ship, "T13")
    status = state.status.get(target)
    if target == player or (status and status.owner == player):
        return not_that("T12", "{card} cannot attack its own side.", card=ship)
    if isinstance(target, str):
        return None
    if status is None:
        return not_that("T12", "{card} is not in play, so it cannot be attacked.", card=target)
    if not target.design.is_ship:
        return no("T13", "{card} is an item, and items cannot be attacked.", card=target)
    if status.cloaked:
        text = "{card} is cloaked: it cannot be attacked until {owner}'s next draw stage."
        return no("T34", text, card=target, owner=status.owner)
    for attack in state.attacks:
        if attack.target is target:
            text = (
                "{card} is already attacked by {other}. A ship can have only one attacker a turn."
            )
            return no("T12", text, card=target, other=attack.attacker)
    return None


def _blocking(
    state: TrenchState, attacker: Card[TrenchDesign], ship: Card[TrenchDesign]
) -> Objection | None:
    if state.stage != "defend":
        return _wrong_stage(state, "T14", "{card} can block only in a defend stage.", ship)
    own = state.status.get(ship)
    if own is None or own.owner != state.to_move:
        return _not_yours(state, ship, "T15", "block")
    if not ship.design.is_ship:
        return no("T13", "{card} is an item, and items never fight.", card=ship)
    for other, target, blocker in state.attacks:
        if target is ship:
            text = "{card} cannot block: it is itself being attacked, by {other}."
            return no("T14", text, card=ship, other=other)
        if blocker is ship:
            text = "{card} is already blocking {other}, and a ship blocks only one attacker."
            return no("T15", text, card=ship, other=other)
    if own.tapped and not state.settings["tapped_block"]:
        return no("T15", "{card} is tapped, and only an untapped ship can block.", card=ship)
    attack = next((attack for attack in state.attacks if attack.attacker is attacker), None)
    if attack is None:
        text = "{card} is not attacking, so {ship} cannot block it."
        return not_that("T15", text, card=attacker, ship=ship)
    if attack.target != state.to_move:
        text = "{card} is attacking {target}. {player} can block only an attack on {player}."
        return no(
            "T15", text, card=attacker, target=state.owned(attack.target), player=state.to_move
        )
    if attack.blocker:
        text = "{card} is already blocked by {other}, and an attacker gets only one blocker."
        return no("T15", text, card=attacker, other=attack.blocker)
    return None


def prompt(state: TrenchState) -> tuple[str, str]:
    player, choice = state.to_move, state.choice
    if choice:
        source, left = choice.use.card, choice.needed - len(choice.chosen)
        if choice.place[0] == "graveyard":
            return f"{player}: choose a ship in your graveyard for {source}.", choice.use.rule
        ships = "another ship" if choice.chosen else count(left, "ship")
        text = f"{player} must choose {ships} of their own, for {state.owned(source)} to hit."
        return text, choice.use.rule
    if state.stage == "play":
        return f"{player}: deploy cards and use actions, then press Done.", "T8"
    if state.stage == "attack":
        return f"{player}: click a ship to attack with, or press Done.", "T12"
    if state.has_blocked:
        return f"{player}: block again, or press Done.", "T14"
    if any(attack.target == player for attack in state.attacks):
        return f"{player}: use any actions first, then block, then press Done.", "T14"
    return f"{player}: there is nothing to block. Use any actions, then press Done.", "T10"


def attempt(state: TrenchState, card: Card[TrenchDesign]) -> Move:
    if state.choice:
        return CHOOSE(card)
    if card not in state.status:
        return DEPLOY(card)
    if state.stage == "attack":
        return ATTACK(state.seats_after(state.to_move)[0], card)
    if state.stage == "defend" and state.attacks and card.design.is_ship:
        incoming = [attack for attack in state.attacks if attack.target == state.to_move]
        if incoming or card.design.action is None:
            return BLOCK((incoming or state.attacks)[0].attacker, card)
    return TAP(card)
