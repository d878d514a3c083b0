"""The end of the defend stage: flags, then damage, then deaths."""

from __future__ import annotations

from ...core.words import count
from .harm import hit, settle_deaths
from .state import TrenchState


def resolve(state: TrenchState) -> None:
    _settle_flags(state)
    fights = [
        (attacker, met)
        for attacker, target, blocker in state.attacks
        if not isinstance(met := blocker or target, str)
    ]
    killers = {}
    for attacker, met in fights:
        for source, ship in ((attacker, met), (met, attacker)):
            killers[ship] = state.status[source].owner
            hit(state, source, ship, state.status[source].attack, "T18")
        if attacker.design.freezes_tapped and state.status[met].tapped:
            state.change(met, frozen=True)
            text = "{who} is tapped, so {source} freezes it."
            rule, who = attacker.design.rule, state.owned(met)
            state.tell(rule, text, who=who, source=attacker, target=met, note="frozen", pause=True)
    state.attacks = ()
    settle_deaths(state, lambda card: killers.get(card, state.active))


def _settle_flags(state: TrenchState) -> None:
    through = {
        target: attacker
        for attacker, target, blocker in reversed(state.attacks)
        if isinstance(target, str) and blocker is None
    }
    if not through:
        return
    active = state.active
    state.flags = {**state.flags, active: state.flags[active] + 1}
    text = "{ships} {get} through, so {target} gains a flag."
    ships = list(through.values())[::-1]
    get = "gets" if len(ships) == 1 else "get"
    state.tell("T16", text, ships=ships, get=get, target=active, note="+1 flag", pause=True)
    for foe in state.seats_after(active):
        if foe in through and state.flags[foe]:
            lost = count(state.flags[foe], "flag")
            state.flags = {**state.flags, foe: 0}
            text = "{target} let a ship through, and loses {lost}."
            state.tell("T17", text, target=foe, lost=lost, note="−{lost}", pause=True)
