"""What each move does, and the stages that run by themselves."""

from __future__ import annotations

from ...core.cards import Card
from ...core.moves import Move
from ...core.words import count
from . import combat
from .harm import enter_play, settle_deaths
from .moves import ATTACK, BLOCK, CHOOSE, DEPLOY, DONE
from .state import Attack, Status, TrenchDesign, TrenchState, Use

FLAG_POINTS = 200


def begin(state: TrenchState) -> None:
    if state.stage == "draw":
        _draw_stage(state)


def apply(state: TrenchState, move: Move) -> None:
    form, player = move.form, state.to_move
    if form is DONE:
        _done(state, player)
    elif form is DEPLOY:
        _deploy(state, player, move.args[0])
    elif form is ATTACK:
        target, ship = move.args
        state.change(ship, tapped=True)
        state.attacks += (Attack(ship, target),)
        state.tell("T12", "{who} attacks {whom}.", who=state.owned(ship), whom=state.owned(target))
    elif form is BLOCK:
        attacker, ship = move.args
        state.has_blocked = True
        state.attacks = tuple(
            attack._replace(blocker=ship) if attack.attacker is attacker else attack
            for attack in state.attacks
        )
        state.tell("T14", "{who} blocks {whom}.", who=state.owned(ship), whom=state.owned(attacker))
    elif form is CHOOSE:
        _choose(state, player, move.args[0])
    else:
        _use(state, Use(move.args[0], player, move.args[1:]))


def _deploy(state: TrenchState, player: str, card: Card[TrenchDesign]) -> None:
    price, had = state.price(card, player), state.bounty[player]
    dizzy = card.design.is_ship and state.settings["new_ships"] == "dizzy"
    state.earn(player, -price)
    state.take(card, ("hand", player))
    enter_play(state, card, player, dizzy=dizzy)
    halved = price != card.design.cost
    text = "{player} deploys {card}{half}: bounty {had} − {price} = {left}."
    half = f" at half price, thanks to a {card.design.half_price_with}" if halved else ""
    rule, left = card.design.rule if halved else "T8", had - price
    state.tell(rule, text, player=player, card=card, half=half, had=had, price=price, left=left)
    if dizzy:
        state.tell("T9", "{card} is dizzy until {player}'s next turn.", card=card, player=player)


def _use(state: TrenchState, use: Use) -> None:
    action = use.card.design.action
    assert action is not None
    state.change(use.card, tapped=True)
    text = "{player} taps {source} for {name}" + (" on {targets}" if use.targets else "")
    if action.bounty:
        state.earn(use.player, -action.bounty)
        text += ", paying {price} bounty"
    state.tell(
        "T10",
        text + ".",
        targets=[*map(state.owned, use.targets)],
        source=use.card,
        player=use.player,
        name=action.name,
        price=action.bounty,
    )
    for effect in action.effects:
        effect(state, use)
    _finish(state, use)


def _choose(state: TrenchState, player: str, card: Card[TrenchDesign]) -> None:
    choice = state.choice
    assert choice is not None
    state.choice = choice = choice._replace(chosen=(*choice.chosen, card))
    state.tell(choice.use.rule, "{player} chooses {target}.", player=player, target=card)
    if len(choice.chosen) == choice.needed:
        state.choice = None
        choice.then(state, choice.use._replace(targets=choice.chosen))
        _finish(state, choice.use)


def _finish(state: TrenchState, use: Use) -> None:
    if state.choice:
        state.to_move = state.choice.place[1]
    else:
        state.to_move = use.player
        settle_deaths(state, lambda card: use.player)


def _done(state: TrenchState, player: str) -> None:
    following = state.seats_after(player)[0]
    if state.stage == "play":
        state.stage = "attack"
        state.tell("T3", "{player} ends the play stage.", player=player)
    elif state.stage == "attack":
        state.stage, state.to_move = "defend", following
        state.tell("T3", "{player} ends the attack stage.", player=player)
    else:
        state.has_blocked = False
        if following != state.active:
            state.to_move = following
        state.tell("T15", "{player} is done defending.", player=player)
        if following == state.active:
            if state.attacks:
                combat.resolve(state)
            _end_turn(state)


def _end_turn(state: TrenchState) -> None:
    heals, healed = state.settings["damage"] == "heals", []
    for card, status in state.status.items():
        if status.protected:
            state.change(card, protected=False)
        if heals and status.energy < card.design.energy:
            state.change(card, energy=card.design.energy)
            healed.append(state.owned(card))
    if healed:
        state.tell("T19", "The turn ends, and damage heals: {ships}.", ships=healed)
    if state.turn >= state.settings["max_turns"]:
        state.finish("unfinished")
        state.tell("T7", "Turn {turn} was the last, so the game ends unfinished.", turn=state.turn)
    else:
        state.active = state.seats_after(state.active)[0]
        state.turn += 1
        _draw_stage(state)


def _draw_stage(state: TrenchState) -> None:
    state.stage = "draw"
    player = state.to_move = state.active
    state.earn(player, 1)
    text = "Turn {turn}: {target} gains 1 bounty, and has {total}."
    state.tell("T4", text, turn=state.turn, target=player, total=state.bounty[player], note="+1")
    if drawn := state.shift_top(1, ("deck", player), ("hand", player)):
        state.whisper(player, "T4", "{player} draws {card}.", "{player} draws a card.", card=drawn)
    else:
        state.tell("T5", "{player}'s deck is empty: no card, and no penalty.", player=player)
    if flags := state.flags[player]:
        gained = FLAG_POINTS * (flags if state.settings["flag_points"] == "each" else 1)
        state.points = {**state.points, player: state.points[player] + gained}
        text = "{target} scores {gained} for {flags}, and has {total} points."
        held, total = count(flags, "flag"), state.points[player]
        state.tell(
            "T5", text, target=player, gained=gained, flags=held, total=total, note="+{gained}"
        )
    _refresh(state, player)
    if state.points[player] >= state.settings["target"]:
        state.finish("win", [player])
        text = "{player} has reached {goal} points, and wins."
        state.tell("T6", text, player=player, goal=state.settings["target"])
    else:
        state.stage = "play"


def _refresh(state: TrenchState, player: str) -> None:
    untapped, thawed, ready, uncloaked = [], [], [], []
    for card in state.zones["field", player]:
        _, attack, energy, tapped, frozen, dizzy, protected, cloaked = state.status[card]
        if frozen:
            thawed.append(card)
        elif tapped:
            untapped.append(card)
        if dizzy:
            ready.append(card)
        if cloaked:
            uncloaked.append(card)
        if tapped or dizzy or cloaked:
            state.put(card, Status(player, attack, energy, frozen, protected=protected))
    for rule, text, cards in (
        ("T4", "Untapped: {cards}.", untapped),
        ("T4", "Thawed, but still tapped: {cards}.", thawed),
        ("T9", "No longer dizzy: {cards}.", ready),
        ("T34", "No longer cloaked: {cards}.", uncloaked),
    ):
        if cards:
            state.tell(rule, text, cards=cards)
