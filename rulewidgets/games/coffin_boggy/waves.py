"""A wave: effects that happen at once, step by step (B24 to B30).

Each step finds all its targets before it moves any card, so the order of the cards never matters.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ...core.cards import Card
from ...core.events import Change, Thing
from ...core.state import Place
from ...core.words import count
from .cards import BoggyDesign
from .language import BEFORE_BATTLE, END, FLIP, PAID, UNTIMED, Effect
from .state import BoggyState, CardEffect, Instruction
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
STEPS = {
    "B24": ("Cancel", ("cancel",)),
    "B25": ("Protect, give", ("protect", "give")),
    "B26": ("Destroy, return", ("destroy", "return")),
    "B27": ("Revive", ("revive",)),
    "B28": ("Draw", ("draw",)),
    "B29": ("Toss", ("toss",)),
    "B30": ("Discard", ("discard",)),
}
"""The steps of a wave in order, by their rules: each one's label and its verbs."""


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
    state.wave_acts, state.wave_step, state.wave_stopped = tuple(acts), "", ()
    state.tell(rule, "{wave} happen, all at once.", kind="wave", wave=state.wave, pause=True)
    acts = _drop_cancelled(state, acts)
    if cancels := _begin(state, "B24", acts):
        for act, card, place in _aimed(state, cancels):
            state.cancelled += (card,)
            _tell(state, "{who} cancels {whom}.", act, card, place, "cancelled")
        acts = _drop_cancelled(state, [act for act in acts if act.effect.verb != "cancel"])
    if aiding := _begin(state, "B25", acts):
        _protect_and_give(state, aiding)
    if removing := _begin(state, "B26", acts):
        _destroy_and_return(state, removing)
    for act in _begin(state, "B27", acts):
        _revive(state, act)
    for act in _begin(state, "B28", acts):
        state.wave_now, opening = act, "For their {source}, {player} draws"
        draw(state, act.player, act.effect.amount, "B28", opening, source=act.card, pause=True)
    # Tossing waits for a player, so it and what follows it go on the script.
    discards = [act for act in acts if act.effect.verb == "discard"]
    last = ("end-wave", tuple(dict.fromkeys(discards)))
    state.script = (*_tosses(state, _begin(state, "B29", acts)), last, *state.script)


def end(state: BoggyState, discards: tuple[CardEffect, ...]) -> None:
    for act, card, place in _aimed(state, _begin(state, "B30", discards)) if discards else ():
        if card in state.zones[place]:
            state.remove(card, place, "discard")
            _tell(state, "{who} discards itself.", act, card, place, moved=(card,))
    state.wave, state.wave_now = "", None


def _begin(state: BoggyState, step: str, acts: Sequence[CardEffect]) -> list[CardEffect]:
    """Go on to a step, and return the effects that belong to it."""
    verbs = STEPS[step][1]
    due = [act for act in acts if act.effect.verb in verbs]
    if due:
        state.wave_step = step
    return due


def _tell(
    state: BoggyState,
    text: str,
    act: CardEffect,
    target: Thing,
    place: Place | None = None,
    note: str = "",
    rule: str = "",
    **more: Any,
) -> None:
    """`text` calls the acting card {who}, and a target that lies at `place` {whom}."""
    state.wave_now = act
    state.tell(
        rule or state.wave_step, text, kind="effect", player=act.player, source=act.card,
        target=target, note=note, pause=True,
        who=f"{act.player}'s {act.card}", whom=place and f"{place[1]}'s {target}", **more,
    )  # fmt: skip


def _stop(state: BoggyState, act: CardEffect, why: str) -> None:
    state.wave_stopped += ((act, why),)


def _drop_cancelled(state: BoggyState, acts: list[CardEffect]) -> list[CardEffect]:
    if not state.cancelled:
        return acts
    for card in dict.fromkeys(act.card for act in acts if act.card in state.cancelled):
        own = [act for act in acts if act.card is card]
        for act in own:
            _stop(state, act, "cancelled")
        state.tell(
            "B24", "{player}'s {source} would act, but it is cancelled.", player=own[0].player,
            source=card, target=card, note="no effect", pause=True,
        )  # fmt: skip
    return [act for act in acts if act.card not in state.cancelled]


def _aimed(
    state: BoggyState, acts: Sequence[CardEffect]
) -> Iterator[tuple[CardEffect, Card[BoggyDesign], Place]]:
    """Each effect with each of its targets, as they stand when the step begins."""
    in_reach = state.uncovered()
    for act in acts:
        found = [(card, place) for card, place in in_reach if _fits(act, card, place)]
        if not found:
            _stop(state, act, "no target")
            verb = "give attack to" if act.effect.verb == "give" else act.effect.verb
            _tell(
                state, "{who} finds nothing to {verb}.", act, act.card, note="no target", verb=verb
            )
        yield from ((act, card, place) for card, place in found)


def _fits(act: CardEffect, card: Card[BoggyDesign], place: Place) -> bool:
    side, kind, quadrant = act.effect.target
    if side == "this":
        return card is act.card
    on_side = side == "every" or (place[1] == act.player) == (side == "your")
    return on_side and kind == card.design.kind and quadrant in ("", place[0])


def _protect_and_give(state: BoggyState, acts: list[CardEffect]) -> None:
    for act, card, place in _aimed(state, acts):
        amount = act.effect.amount
        if act.effect.verb == "protect":
            state.protected += (card,)
            _tell(state, "{who} protects {whom}.", act, card, place, "protected")
        elif card.design.kind == "spell":
            _stop(state, act, "no attack")
            _tell(state, "{whom} is a spell, and has no attack to change.", act, card, place)
        else:
            was = state.attack(card)
            state.boosts += ((card, amount),)
            total, sign = state.attack(card), "+" if amount >= 0 else "−"
            _tell(
                state, "{who} gives {whom} {sign}{size} attack, which makes {total}.",
                act, card, place,
                "{was} {sign} {size} = {total}" if was + amount == total else "{sign}{size}: {total}",
                amount=amount, changes=(Change(card, "attack", was, total, act.card.design.name),),
                was=was, sign=sign, size=abs(amount), total=total,
            )  # fmt: skip


def _destroy_and_return(state: BoggyState, acts: list[CardEffect]) -> None:
    hits = list(_aimed(state, acts))
    doomed = {card for act, card, _ in hits if act.effect.verb == "destroy"}
    leaving = {}
    for act, card, place in hits:
        verb = act.effect.verb
        if card in state.protected:
            if all(other in state.protected for by, other, _ in hits if by is act):
                _stop(state, act, "protected")
            text = "{who} would {verb} {whom}, but it is protected."
            _tell(state, text, act, card, place, "safe", "B14", verb=verb)
            continue
        leaving[card] = place
        if verb == "destroy":
            _tell(state, "{who} destroys {whom}.", act, card, place, "destroyed")
        elif card in doomed:
            if all(other in doomed for by, other, _ in hits if by is act):
                _stop(state, act, "destroying wins")
            _tell(
                state, "{who} would return {whom} to hand, but destroying wins.", act, card, place
            )
        else:
            _tell(state, "{who} returns {whom} to hand.", act, card, place, "to hand")
    for card, place in leaving.items():
        if card in doomed:
            state.destroy(card, place)
        else:
            state.remove(card, place, "hand")
    if leaving:
        text = "{cards} leaves play." if len(leaving) == 1 else "{cards} leave play together."
        cards = [f"{place[1]}'s {card}" for card, place in leaving.items()]
        state.tell("B15", text, moved=tuple(leaving), pause=True, cards=cards)


def _revive(state: BoggyState, act: CardEffect) -> None:
    place = (act.effect.target.quadrant, act.player)
    card, where = dict(state.fallen).get(place), place[0].title()
    if card is None:
        _stop(state, act, "no target")
        text = "{who} finds no {where} monster to revive."
        _tell(state, text, act, place, note="no target", where=where)
    elif state.zones[place]:
        _stop(state, act, "no room")
        text = "{who} would revive {player}'s {card}, but {where} is not empty."
        _tell(state, text, act, place, card=card, where=where)
    else:
        state.fallen = tuple(entry for entry in state.fallen if entry[0] != place)
        state.shift(card, ("discard", act.player), place)
        _tell(state, "{who} revives {whom}.", act, card, place, "revived", moved=(card,))


def _tosses(state: BoggyState, acts: list[CardEffect]) -> list[Instruction]:
    totals = dict.fromkeys(state.players, 0)
    for act in acts:
        player = act.player if act.effect.target.side == "your" else state.foe(act.player)
        amount = act.effect.amount
        totals[player] += amount
        text, cards = "{who} makes {target} toss {cards}.", count(amount, "card")
        _tell(state, text, act, player, note="toss {amount}", amount=amount, cards=cards)
    return [("toss", player, amount) for player, amount in totals.items() if amount]
