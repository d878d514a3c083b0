"""A wave: effects that happen at once, step by step (B24 to B30).

Each step finds all its targets before it moves any card, so the order of the cards never matters.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ...core.cards import Card
from ...core.state import Place
from ...core.words import count, number
from .cards import BoggyDesign
from .language import BEFORE_BATTLE, END, FLIP, PAID, UNTIMED, Effect
from .state import BoggyState, Instruction
from .tossing import draw

WAVES = {
    "flip": (FLIP, "B9", "Flip effects"),
    "paid": (PAID, "B10", "After paying cost effects"),
    "spells": (UNTIMED, "B13", "Spell effects"),
    "monsters": (UNTIMED, "B13", "Monster effects"),
    "north": (BEFORE_BATTLE, "B16", "North's Before battle effects"),
    "south": (BEFORE_BATTLE, "B20", "South's Before battle effects"),
    "end": (END, "B20", "End-of-round effects"),
}


class CardEffect(NamedTuple):
    """One effect of one card."""

    card: Card[BoggyDesign]
    player: str
    effect: Effect


def acts_of(state: BoggyState, wave: str) -> list[CardEffect]:
    time = WAVES[wave][0]
    return [
        CardEffect(card, player, effect)
        for card, (quadrant, player) in state.uncovered()
        for effect in card.design.meaning.effects
        if effect.time == time and _belongs(state, wave, card, quadrant, effect)
    ]


def _belongs(
    state: BoggyState, wave: str, card: Card[BoggyDesign], quadrant: str, effect: Effect
) -> bool:
    if wave in ("spells", "monsters"):
        return (card.design.kind == "spell" or effect.verb == "cancel") == (wave == "spells")
    if wave in ("flip", "paid"):
        return card in (state.unpaid if wave == "flip" else state.just_paid)
    return wave in ("end", quadrant)


def run(state: BoggyState, wave: str) -> None:
    acts = acts_of(state, wave)
    if not acts:
        return
    _, rule, state.wave = WAVES[wave]
    state.tell(rule, "{wave} happen, all at once.", wave=state.wave, pause=True)
    acts = _drop_cancelled(state, acts)
    if cancels := _with_verb(acts, "cancel"):
        for act, card, _ in _aimed(state, cancels, "B24"):
            state.cancelled += (card,)
            _tell(state, "B24", "{source} cancels {target}.", act, card)
        acts = _drop_cancelled(state, [act for act in acts if act.effect.verb != "cancel"])
    if aiding := _with_verb(acts, "protect", "give"):
        _protect_and_give(state, aiding)
    if removing := _with_verb(acts, "destroy", "return"):
        _destroy_and_return(state, removing)
    for act in _with_verb(acts, "revive"):
        _revive(state, act)
    for act in _with_verb(acts, "draw"):
        opening = "{source}: {player} draws"
        draw(state, act.player, act.effect.amount, "B28", opening, source=act.card, pause=True)
    # Tossing waits for a player, so it and what follows it go on the script.
    discards = tuple(dict.fromkeys(_with_verb(acts, "discard")))
    state.script = (*_tosses(state, acts), ("end-wave", discards), *state.script)


def end(state: BoggyState, discards: tuple[CardEffect, ...]) -> None:
    for act, card, place in _aimed(state, discards, "B30") if discards else ():
        if card in state.zones[place]:
            state.remove(card, place, "discard")
            _tell(state, "B30", "{source} discards itself.", act, card)
    state.wave = ""


def _with_verb(acts: list[CardEffect], *verbs: str) -> list[CardEffect]:
    return [act for act in acts if act.effect.verb in verbs]


def _tell(
    state: BoggyState,
    rule: str,
    text: str,
    act: CardEffect,
    target: Any,
    note: str = "",
    **more: Any,
) -> None:
    if note:
        more["note"] = note
    state.tell(rule, text, source=act.card, target=target, pause=True, **more)


def _drop_cancelled(state: BoggyState, acts: list[CardEffect]) -> list[CardEffect]:
    if not state.cancelled:
        return acts
    for card, act in {act.card: act for act in acts if act.card in state.cancelled}.items():
        _tell(state, "B24", "{source} would act, but it is cancelled.", act, card, "no effect")
    return [act for act in acts if act.card not in state.cancelled]


def _aimed(
    state: BoggyState, acts: Sequence[CardEffect], rule: str
) -> Iterator[tuple[CardEffect, Card[BoggyDesign], Place]]:
    """Each effect with each of its targets, as they stand when the step begins."""
    in_reach = state.uncovered()
    for act in acts:
        found = [(card, place) for card, place in in_reach if _fits(act, card, place)]
        if not found:
            text = "{source} finds nothing to {verb}."
            verb = "give attack to" if act.effect.verb == "give" else act.effect.verb
            _tell(state, rule, text, act, act.card, "no target", verb=verb)
        yield from ((act, card, place) for card, place in found)


def _fits(act: CardEffect, card: Card[BoggyDesign], place: Place) -> bool:
    side, kind, quadrant = act.effect.target
    if side == "this":
        return card is act.card
    on_side = side == "every" or (place[1] == act.player) == (side == "your")
    return on_side and kind == card.design.kind and quadrant in ("", place[0])


def _protect_and_give(state: BoggyState, acts: list[CardEffect]) -> None:
    for act, card, _ in _aimed(state, acts, "B25"):
        amount = act.effect.amount
        if act.effect.verb == "protect":
            state.protected += (card,)
            _tell(state, "B25", "{source} protects {target}.", act, card)
        elif card.design.kind == "spell":
            _tell(state, "B25", "{target} is a spell, and has no attack to change.", act, card)
        else:
            state.boosts += ((card, amount),)
            change = f"+{amount}" if amount >= 0 else number(amount)
            text = "{source} gives {target} {change} attack, which makes {total}."
            _tell(
                state, "B25", text, act, card, "{change}", change=change, total=state.attack(card)
            )


def _destroy_and_return(state: BoggyState, acts: list[CardEffect]) -> None:
    hits = list(_aimed(state, acts, "B26"))
    doomed = {card for act, card, _ in hits if act.effect.verb == "destroy"}
    leaving = {}
    for act, card, place in hits:
        verb = act.effect.verb
        if card in state.protected:
            text = "{source} would {verb} {target}, but it is protected."
            _tell(state, "B14", text, act, card, "safe", verb=verb)
            continue
        leaving[card] = place
        if verb == "destroy":
            _tell(state, "B26", "{source} destroys {target}.", act, card, "destroyed")
        elif card in doomed:
            text = "{source} would return {target} to hand, but destroying wins."
            _tell(state, "B26", text, act, card)
        else:
            _tell(state, "B26", "{source} returns {target} to hand.", act, card, "to hand")
    for card, place in leaving.items():
        if card in doomed:
            state.destroy(card, place)
        else:
            state.remove(card, place, "hand")
    if leaving:
        text = "{cards} leaves play." if len(leaving) == 1 else "{cards} leave play together."
        state.tell("B15", text, cards=list(leaving), pause=True)


def _revive(state: BoggyState, act: CardEffect) -> None:
    place = (act.effect.target.quadrant, act.player)
    card, where = dict(state.fallen).get(place), place[0].title()
    if card is None:
        text = "{source} finds no {where} monster to revive."
        _tell(state, "B27", text, act, place, "no target", where=where)
    elif state.zones[place]:
        text = "{source} would revive {card}, but {where} is not empty."
        _tell(state, "B27", text, act, place, card=card, where=where)
    else:
        state.fallen = tuple(entry for entry in state.fallen if entry[0] != place)
        state.shift(card, ("discard", act.player), place)
        _tell(state, "B27", "{source} revives {target}.", act, card, "revived")


def _tosses(state: BoggyState, acts: list[CardEffect]) -> list[Instruction]:
    totals = dict.fromkeys(state.players, 0)
    for act in _with_verb(acts, "toss"):
        player = act.player if act.effect.target.side == "your" else state.foe(act.player)
        totals[player] += act.effect.amount
        text, cards = "{source} makes {target} toss {cards}.", count(act.effect.amount, "card")
        _tell(state, "B29", text, act, player, cards=cards)
    return [("toss", player, amount) for player, amount in totals.items() if amount]
