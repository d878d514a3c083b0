"""What each move does, and the stages that run by themselves."""

from __future__ import annotations

from ...core.cards import Card
from ...core.events import Change
from ...core.moves import Move
from ...core.text.words import count
from . import combat
from .harm import enter_play, settle_deaths
from .moves import ATTACK, BLOCK, CHOOSE, DEPLOY, DONE
from .state import Attack, Effect, Status, TrenchDesign, TrenchState, Use

_NO_CARDS: tuple[Card[TrenchDesign], ...] = ()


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
        state.tell(
            "T12", "{player}'s {source} attacks {whom}.", kind="attack", player=player,
            source=ship, target=target, marked=(ship,), whom=state.owned(target),
        )  # fmt: skip
    elif form is BLOCK:
        attacker, ship = move.args
        state.has_blocked = True
        state.attacks = tuple(
            attack._replace(blocker=ship) if attack.attacker is attacker else attack
            for attack in state.attacks
        )
        state.tell(
            "T14", "{player}'s {source} blocks {whom}.", kind="block", player=player,
            source=ship, target=attacker, marked=(ship,), whom=state.owned(attacker),
        )  # fmt: skip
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
    halved, paid = price != card.design.cost, "bounty {had} − {amount} = {left}"
    half = f" at half price, thanks to a {card.design.half_price_with}" if halved else ""
    state.tell(
        "T28" if halved else "T8", f"{{player}} deploys {{target}}{half}: {paid}.", kind="deploy",
        player=player, source=player, target=card, moved=(card,), amount=price, note=paid,
        had=had, left=had - price,
    )  # fmt: skip
    if dizzy:
        text = "{player}'s {target} is dizzy until {player}'s next turn."
        state.tell("T9", text, player=player, target=card, note="dizzy")


def _use(state: TrenchState, use: Use) -> None:
    action = use.card.design.action
    assert action is not None
    state.change(use.card, tapped=True)
    text = "{player} taps {source}" + ("" if action.name.lower() == "tap" else " for {name}")
    text += " on {targets}" if use.targets else ""
    if action.bounty:
        state.earn(use.player, -action.bounty)
        text += ", paying {amount} bounty"
    state.tell(
        "T10", text + ".", kind="tap", player=use.player, source=use.card,
        target=use.targets[0] if len(use.targets) == 1 else None, marked=(use.card,),
        amount=action.bounty, name=action.name, targets=[*map(state.owned, use.targets)],
    )  # fmt: skip
    _carry_out(state, use, action.effects)


def _choose(state: TrenchState, player: str, card: Card[TrenchDesign]) -> None:
    choice = state.choice
    assert choice is not None
    state.choice = choice = choice._replace(chosen=(*choice.chosen, card))
    state.tell(
        choice.use.rule,
        "{player} chooses their {target}.",
        player=player,
        source=choice.use.card,
        target=card,
        note="chosen",
    )
    if len(choice.chosen) == choice.needed:
        state.choice = None
        choice.then(state, choice.use._replace(targets=choice.chosen))
        _carry_out(state, choice.use, choice.rest)


def _carry_out(state: TrenchState, use: Use, effects: tuple[Effect, ...]) -> None:
    """Go through the effects until one waits for a choice. Deaths come after the last."""
    for done, effect in enumerate(effects, 1):
        effect(state, use)
        if state.choice:
            state.choice = state.choice._replace(rest=effects[done:])
            state.to_move = state.choice.place[1]
            return
    state.to_move = use.player
    settle_deaths(state, lambda card: use.player)


def _done(state: TrenchState, player: str) -> None:
    if state.stage == "play":
        state.stage = "attack"
        state.tell("T3", "{player} ends the play stage.", player=player)
        return
    following = state.seats_after(player)[0]
    if state.stage == "attack":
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
    if shielded := [card for card, status in state.status.items() if status.protected]:
        for card in shielded:
            state.change(card, protected=False)
        text = "The turn ends, and so does the protection of {ships}."
        state.tell("T22", text, marked=tuple(shielded), ships=[*map(state.owned, shielded)])
    if state.settings["damage"] == "heals":
        _heal(state)
    if state.turn >= state.settings["max_turns"]:
        state.finish("unfinished")
        state.tell("T7", "Turn {turn} was the last, so the game ends unfinished.", turn=state.turn)
    else:
        state.active = state.seats_after(state.active)[0]
        state.turn += 1
        _draw_stage(state)


def _heal(state: TrenchState) -> None:
    healed = tuple(
        Change(card, "energy", status.energy, card.design.energy, "healing")
        for card, status in state.status.items()
        if status.energy < card.design.energy
    )
    for change in healed:
        state.change(change.card, energy=change.after)
    if healed:
        ships = [state.owned(change.card) for change in healed]
        state.tell("T19", "The turn ends, and damage heals: {ships}.", changes=healed, ships=ships)


def _draw_stage(state: TrenchState) -> None:
    state.stage = "draw"
    player = state.to_move = state.active
    income = state.settings["bounty_per_turn"]
    state.earn(player, income)
    text = "Turn {turn}: {target} gains {amount} bounty, and has {total}."
    state.tell(
        "T4", text, kind="bounty", target=player, amount=income, note="+{amount}",
        turn=state.turn, total=state.bounty[player],
    )  # fmt: skip
    if drawn := state.shift_top(1, ("deck", player), ("hand", player)):
        text, public = "{player} draws {moved}.", "{player} draws a card."
        state.whisper(player, "T4", text, public, kind="draw", moved=drawn)
    else:
        state.tell("T5", "{player}'s deck is empty: no card, and no penalty.", player=player)
    if flags := state.flags[player]:
        gained = state.settings["points_per_flag"] * (
            flags if state.settings["flag_points"] == "each" else 1
        )
        state.points = {**state.points, player: state.points[player] + gained}
        text = "{target} scores {amount} for {flags}, and has {total} points."
        state.tell(
            "T5", text, kind="points", target=player, amount=gained, note="+{amount}",
            flags=count(flags, "flag"), total=state.points[player],
        )  # fmt: skip
    _refresh(state, player)
    if state.points[player] >= state.settings["target"]:
        state.finish("win", [player])
        text = "{player} has reached {goal} points, and wins."
        state.tell("T6", text, player=player, goal=state.settings["target"])
    else:
        state.stage = "play"


def _refresh(state: TrenchState, player: str) -> None:
    statuses = state.status = state.status.copy()
    untapped = thawed = ready = uncloaked = _NO_CARDS
    for card in state.zones["field", player]:
        _, attack, energy, tapped, frozen, dizzy, protected, cloaked = statuses[card]
        if not (tapped or dizzy or cloaked):
            continue
        statuses[card] = Status(player, attack, energy, frozen, protected=protected)
        if frozen:
            thawed += (card,)
        elif tapped:
            untapped += (card,)
        if dizzy:
            ready += (card,)
        if cloaked:
            uncloaked += (card,)
    if untapped:
        state.tell("T4", "Untapped: {player}'s {marked}.", player=player, marked=untapped)
    if thawed:
        text = "Thawed, but still tapped: {player}'s {marked}."
        state.tell("T4", text, player=player, marked=thawed)
    if ready:
        state.tell("T9", "No longer dizzy: {player}'s {marked}.", player=player, marked=ready)
    if uncloaked:
        text = "No longer cloaked: {player}'s {marked}."
        state.tell("T34", text, player=player, marked=uncloaked)
