"""The end of the defend stage: flags, then damage, then deaths."""

from __future__ import annotations

from ...core.text.words import count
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
            state.tell(
                "T37", "{whom} is tapped, so {who} freezes it.", source=attacker, target=met,
                note="frozen", pause=True, who=state.owned(attacker), whom=state.owned(met),
            )  # fmt: skip
    state.attacks = ()
    settle_deaths(state, lambda card: killers.get(card, state.active))


def _settle_flags(state: TrenchState) -> None:
    through = [a for a in state.attacks if isinstance(a.target, str) and a.blocker is None]
    if not through:
        return
    active, ships = state.active, [attack.attacker for attack in through]
    state.flags = {**state.flags, active: state.flags[active] + 1}
    state.tell(
        "T16", "{target}'s {ships} {get} through, so {target} gains a flag.", kind="flag",
        source=ships[0], target=active, amount=1, note="+1 flag", pause=True,
        ships=ships, get="gets" if len(ships) == 1 else "get",
    )  # fmt: skip
    for foe in state.seats_after(active):
        ships, lost = [a.attacker for a in through if a.target == foe], state.flags[foe]
        if ships and lost:
            state.flags = {**state.flags, foe: 0}
            state.tell(
                "T17", "{target} let a ship through, and loses {lost}.", kind="flags lost",
                source=ships[0], target=foe, amount=lost, note="−{lost}", pause=True,
                lost=count(lost, "flag"),
            )  # fmt: skip
