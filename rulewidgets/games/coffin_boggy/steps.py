"""A round, as a script of steps that runs until a player must decide."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ...core.cards import Card
from ...core.events import Change
from ...core.moves import Move
from ...core.text.words import count
from . import paying, tossing, waves
from .cards import BoggyDesign
from .language import QUADRANTS
from .moves import DONE, PAY, SET, SPEND
from .state import BoggyState, Instruction


@lru_cache(maxsize=8)
def _round(first: str, second: str) -> tuple[Instruction, ...]:
    script: list[Instruction] = [("draw", None)]
    for phase in ("north-west", "south-east"):
        script += [
            ("open", f"set-{phase}"),
            ("set", first),
            ("set", second),
            ("flip", f"pay-{phase}"),
        ]
        script += [("wave", "flip"), ("pay", first), ("pay", second), ("wave", "paid")]
    script += [("battle", 1), ("wave", "spells"), ("wave", "monsters")]
    script += [("battle", 2), ("wave", "north"), ("fight", "north")]
    script += [("battle", 3), ("wave", "south"), ("fight", "south"), ("wave", "end"), ("end", None)]
    return tuple(script)


def script_from(state: BoggyState, step: Instruction) -> tuple[Instruction, ...]:
    """The rest of a round, beginning with `step` as it comes in the present stage."""
    script = _round(*state.players)
    phase = ("open", "set-south-east") if state.stage.endswith("east") else script[0]
    return script[script.index(step, script.index(phase)) :]


def apply(state: BoggyState, move: Move) -> None:
    form, player = move.form, state.to_move
    if state.wave and not state.to_toss:
        waves.forget(state)
    state.to_move = ""
    if form is SET:
        _set(state, player, *move.args)
    elif form is DONE:
        state.tell("B7", "{player} is done setting.", player=player)
    elif form is PAY:
        paying.pay(state, player, move.args[0])
    elif form is SPEND:
        paying.spend(state, player, move.args[0])
    else:
        tossing.toss(state, player, move.args[0])
    if not state.to_move:
        run(state)


def run(state: BoggyState) -> None:
    while not state.to_move and (script := state.script):
        step, argument = script[0]
        state.script = script[1:]
        if state.wave and step in _AFTER_A_WAVE:
            waves.forget(state)
        _STEPS[step](state, argument)


def _draw(state: BoggyState, _: None) -> None:
    state.stage = "set-north-west"
    cards = state.settings["draw_per_round"]
    for player in state.players:
        rule = "B4" if len(state.zones["deck", player]) >= cards else "B5"
        tossing.draw(state, player, cards, rule, "Round {round}: {player} draws", round=state.round)


def _open(state: BoggyState, stage: str) -> None:
    state.stage, state.just_paid = stage, ()
    state.open_quadrants = ("north", "west") if stage == "set-north-west" else ("south", "east")
    state.before_setting = state.zones.copy()


def _await_setting(state: BoggyState, player: str) -> None:
    state.wait_for(player, SET)


def _set(state: BoggyState, player: str, card: Card[BoggyDesign], quadrant: str) -> None:
    under = state.zones[quadrant, player]
    state.take(card, ("hand", player))
    state.zones[quadrant, player] = (card, *under)
    state.face_down += (card,)
    state.to_move = player
    text = "{player} sets {target} face down in {where}" + (", over {under}." if under else ".")
    rule = "B6" if state.stage == "set-north-west" else "B12"
    state.whisper(
        player, rule, text, None, target=card, moved=(card,), where=quadrant.title(), under=under
    )


def _flip(state: BoggyState, stage: str) -> None:
    # In table order, since the order of setting stays a secret.
    lying = state.uncovered() if state.face_down else ()
    new = {card: owner for card, (_, owner) in lying if card in state.face_down}
    state.stage, state.before_setting, state.face_down = stage, None, ()
    state.unpaid = tuple(new)
    if new:
        cards = [f"{owner}'s {card.design.name}" for card, owner in new.items()]
        state.tell(
            "B8",
            "The new cards are turned up: {cards}.",
            marked=state.unpaid,
            cards=cards,
            pause=True,
        )
    else:
        state.tell("B8", "Nobody set a card.")


def _battle(state: BoggyState, number: int) -> None:
    state.stage = f"battle-{number}"
    rule, what = (("B13", "effects"), ("B16", "North"), ("B20", "South"))[number - 1]
    state.tell(rule, "Battle stage {number}: {what}.", number=number, what=what, pause=True)


def _fight(state: BoggyState, quadrant: str) -> None:
    fighters = [
        (card, (quadrant, player))
        for player in state.players
        for card in state.zones[quadrant, player]
        if card.design.kind == "monster"
    ]
    if len(fighters) == 1:
        _attack_empty(state, fighters[0][0], quadrant, state.foe(fighters[0][1][1]))
    elif fighters:
        weaker, stronger = sorted(fighters, key=lambda fighter: state.attack(fighter[0]))
        low, high = state.attack(weaker[0]), state.attack(stronger[0])
        if low < high:
            rule, losers, note = "B16", [weaker], "{low} < {high}"
            text = "{one}'s {source} beats {other}'s {target}, {high} to {low}."
        else:
            rule, note = "B17", "{low} = {high}"
            losers = fighters if state.settings["equal_attack"] == "both-die" else []
            text = "{one}'s {source} and {other}'s {target} are equal, at {high}"
            text += ", so they destroy each other." if losers else ", so both stay."
        state.tell(
            rule,
            text,
            kind="fight",
            source=stronger[0],
            target=weaker[0],
            amount=high - low,
            marked=(stronger[0],),
            one=stronger[1][1],
            other=weaker[1][1],
            low=low,
            high=high,
            note=note,
            pause=True,
        )
        for card, place in losers:
            state.destroy(card, place)
            state.tell(
                rule,
                "{owner}'s {target} goes to the Discard Pool.",
                target=card,
                moved=(card,),
                note="destroyed",
                owner=place[1],
                pause=True,
            )


def _attack_empty(state: BoggyState, monster: Card[BoggyDesign], quadrant: str, foe: str) -> None:
    attack, spell = state.attack(monster), state.zones[quadrant, foe]
    found = "only a spell in {foe}'s {where}" if spell else "{foe}'s {where} empty"
    state.tell(
        "B17" if spell else "B16",
        f"{{player}}'s {{source}} finds {found}, so {{foe}} must toss {{cards}}.",
        kind="open lane",
        player=state.foe(foe),
        source=monster,
        target=(quadrant, foe),
        amount=attack,
        foe=foe,
        where=quadrant.title(),
        cards=count(attack, "card"),
        note="toss {amount}",
        pause=True,
    )
    if attack:
        state.script = (("toss", (foe, attack)), *state.script)


def _has_cards_left(state: BoggyState, player: str) -> bool:
    zones = state.zones
    return bool(zones["deck", player]) or any(
        zones[zone, player] for zone in ("hand", "pool", *QUADRANTS)
    )


def _wear_off(state: BoggyState) -> None:
    changed = (*state.cancelled, *state.protected)
    names, changes = {}, []
    for card, (_, owner) in state.uncovered():
        if boost := state.boost(card):
            was, printed = state.attack(card), card.design.attack
            changes.append(Change(card, "attack", was, printed, "the round's end"))
        if boost or card in changed:
            names[card] = f"{owner}'s {card.design.name}"
    state.cancelled = state.protected = state.boosts = ()
    if names:
        text = "The round ends, and its effects wear off {cards}."
        state.tell("B15", text, marked=(*names,), changes=(*changes,), cards=[*names.values()])


def _end(state: BoggyState, _: None) -> None:
    if state.settings["spells"] == "discard":
        for card, place in state.uncovered():
            if card.design.kind == "spell":
                state.remove(card, place, "discard")
                text = "{owner}'s {target} is discarded, as all spells are."
                state.tell("B21", text, target=card, moved=(card,), pause=True, owner=place[1])
    if state.cancelled or state.protected or state.boosts:
        _wear_off(state)
    state.fallen = ()
    for player in state.players:
        if pool := state.shift_all(("pool", player), ("deck", player)):
            text = "{player}'s Cost Pool goes under the deck: {cards}."
            cards = count(len(pool), "card")
            state.tell("B20", text, player=player, moved=pool, cards=cards, pause=True)
            state.keep_secret(text)  # which cards they are
    alive = [player for player in state.players if _has_cards_left(state, player)]
    if len(alive) == 1:
        (winner,) = alive
        state.finish("win", alive)
        text = "Every card of {loser}'s is in the Discard Pool, so {winner} wins."
        state.tell("B22", text, loser=state.foe(winner), winner=winner)
    elif not alive:
        state.finish("draw", state.players)
        state.tell("B23", "Both players have discarded every card, so it is a draw.")
    elif state.round >= state.settings["max_rounds"]:
        state.finish("unfinished")
        state.tell("B23", "Round {n} was the last, so the game ends unfinished.", n=state.round)
    else:
        state.round += 1
        state.script = _round(*state.players)


_AFTER_A_WAVE = {"wave", "battle", "fight", "end"}
_STEPS: dict[str, Callable[[BoggyState, Any], None]] = {
    "draw": _draw,
    "open": _open,
    "set": _await_setting,
    "flip": _flip,
    "pay": paying.ask,
    "wave": waves.run,
    "end-wave": waves.end,
    "toss": tossing.begin,
    "battle": _battle,
    "fight": _fight,
    "end": _end,
}
