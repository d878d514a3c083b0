"""A wave: effects that happen at once, step by step (B24 to B30).

Each step finds all its targets before it moves any card, so the order of the cards never matters.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ...core.cards import Card
from ...core.events import Change, Thing
from ...core.state import Place
from ...core.text.words import count
from .cards import BoggyDesign
from .state import BoggyState, CardEffect, Instruction, Lying
from .tossing import draw

WAVES = {
    "flip": ("B9", "Flip effects"),
    "paid": ("B10", "After paying cost effects"),
    "spells": ("B13", "Spell effects"),
    "monsters": ("B13", "Monster effects"),
    "north": ("B16", "North's Before battle effects"),
    "south": ("B20", "South's Before battle effects"),
    "end": ("B20", "End-of-round effects"),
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
_STEP_OF = {verb: step for step, (_, verbs) in STEPS.items() for verb in verbs}


def acts_of(state: BoggyState, wave: str) -> list[CardEffect]:
    if wave in ("flip", "paid"):
        new = state.unpaid if wave == "flip" else state.just_paid
        for card in new:
            if wave in card.design.waves:
                break
        else:
            return []  # as most are
        lying = [(card, place) for card, place in state.uncovered() if card in new]
    else:
        lying = state.uncovered(wave if wave in ("north", "south") else "")
    acts = []
    for card, (_, player) in lying:
        if wave in card.design.waves:
            for effect in card.design.waves[wave]:
                acts.append(CardEffect(card, player, effect))
    return acts


def run(state: BoggyState, wave: str) -> None:
    acts = acts_of(state, wave)
    if not acts:
        return
    rule, state.wave = WAVES[wave]
    state.wave_acts = tuple(acts)
    state.tell(rule, "{wave} happen, all at once.", kind="wave", wave=state.wave, pause=True)
    acts = _drop_cancelled(state, acts)
    steps = _by_step(acts)
    if "B24" in steps:
        for act, card, place in _aimed(state, _begin(state, "B24", steps)):
            state.cancelled += (card,)
            _tell(state, "{who} cancels {whom}.", act, card, place, "cancelled")
        steps = _by_step(_drop_cancelled(state, [a for a in acts if a.effect.verb != "cancel"]))
    if "B25" in steps:
        _protect_and_give(state, _begin(state, "B25", steps))
    if "B26" in steps:
        _destroy_and_return(state, _begin(state, "B26", steps))
    if "B27" in steps:
        for act in _begin(state, "B27", steps):
            _revive(state, act)
    if "B28" in steps:
        for act in _begin(state, "B28", steps):
            state.wave_now, opening = act, "For their {source}, {player} draws"
            draw(state, act.player, act.effect.amount, "B28", opening, source=act.card, pause=True)
    discards = tuple(dict.fromkeys(steps["B30"])) if "B30" in steps else ()
    if "B29" in steps:
        # Tossing waits for a player, so it and what follows it go on the script.
        tosses = _tosses(state, _begin(state, "B29", steps))
        state.script = (*tosses, ("end-wave", discards), *state.script)
    else:
        end(state, discards)


def end(state: BoggyState, discards: tuple[CardEffect, ...]) -> None:
    if discards:
        state.wave_step = "B30"
        for act, card, place in _aimed(state, discards):
            if card in state.zones[place]:
                state.remove(card, place, "discard")
                _tell(state, "{who} discards itself.", act, card, place, moved=(card,))


def forget(state: BoggyState) -> None:
    """A wave stays on show until something else happens, or its last effect would go unseen."""
    state.wave = state.wave_step = ""
    state.wave_acts, state.wave_now, state.wave_stopped = (), None, ()


def _by_step(acts: list[CardEffect]) -> dict[str, list[CardEffect]]:
    steps: dict[str, list[CardEffect]] = {}
    for act in acts:
        steps.setdefault(_STEP_OF[act.effect.verb], []).append(act)
    return steps


def _begin(state: BoggyState, step: str, steps: dict[str, list[CardEffect]]) -> list[CardEffect]:
    state.wave_step = step
    return steps[step]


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
        who=f"{act.player}'s {act.card.design.name}", whom=place and f"{place[1]}'s {target}", **more,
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
        found = _reached(act, in_reach)
        if not found:
            _stop(state, act, "no target")
            verb = "give attack to" if act.effect.verb == "give" else act.effect.verb
            _tell(
                state, "{who} finds nothing to {verb}.", act, act.card, note="no target", verb=verb
            )
        for card, place in found:
            yield act, card, place


def _reached(act: CardEffect, in_reach: list[Lying]) -> list[Lying]:
    side, kind, quadrant = act.effect.target
    if side == "this":
        return [(card, place) for card, place in in_reach if card is act.card]
    return [
        (card, place)
        for card, place in in_reach
        if kind == card.design.kind
        and quadrant in ("", place[0])
        and (side == "every" or (place[1] == act.player) == (side == "your"))
    ]


def _protect_and_give(state: BoggyState, acts: list[CardEffect]) -> None:
    for act, card, place in _aimed(state, acts):
        amount = act.effect.amount
        if act.effect.verb == "protect":
            state.protected += (card,)
            text = "{who} protects itself." if card == act.card else "{who} protects {whom}."
            _tell(state, text, act, card, place, "protected")
        elif card.design.kind == "spell":
            _stop(state, act, "no attack")
            _tell(state, "{whom} is a spell, and has no attack to change.", act, card, place)
        else:
            was = state.attack(card)
            state.boosts += ((card, amount),)
            total, sign = state.attack(card), "+" if amount >= 0 else "−"
            text = "{who} gives " + ("itself" if card is act.card else "{whom}")
            text += " {sign}{size} attack, which makes {total}."
            note = (
                "{was} {sign} {size} =" if was + amount == total else "{sign}{size}:"
            ) + " {total}"
            _tell(
                state, text, act, card, place, note, amount=amount,
                changes=(Change(card, "attack", was, total, act.card.design.name),),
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
    return [("toss", (player, amount)) for player, amount in totals.items() if amount]
