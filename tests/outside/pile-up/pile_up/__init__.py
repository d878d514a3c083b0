"""Pile Up: a small game of our own invention that uses every hook for a game from outside."""

from dataclasses import dataclass
from pathlib import Path

import rulewidgets as rw
from rulewidgets.authoring import (
    SHARED,
    Catalog,
    Column,
    Design,
    FalseRule,
    Form,
    Page,
    Rules,
    Setting,
    State,
    Tactics,
    Teaching,
    Zone,
    box,
    no,
)


@dataclass(frozen=True, kw_only=True)
class Crate(Design):
    weight: int

    def face(self):
        return super().face() | {"stats": [["weight", self.weight]]}

    def definition(self):
        return {"name": self.name, "weight": self.weight}


class Yard(State):
    ZONES = (
        Zone("hand", "all", "P1", "Everyone can see these crates."),
        Zone("heap", "all", "P2", "The crates that have been played.", shared=True),
    )

    def weight(self):
        return sum(card.design.weight for card in self.zones["heap", SHARED])


NAMES = ("Pins", "Socks", "Books", "Bricks", "Anvils", "Pianos")
CRATES = Catalog(
    Crate(name=name, weight=weight, picture="slats", origin="invented")
    for weight, name in enumerate(NAMES, 1)
)
ADD = Form("add {card}")


def deal(deal):
    names = deal.shuffled(list(NAMES))
    hands = {name: deal.decks.get(name, names[n::2]) for n, name in enumerate(deal.players)}
    return {"players": {name: {"hand": hand} for name, hand in hands.items()}}


def pass_to(state, player):
    state.to_move = player
    if not state.zones["hand", player]:
        state.finish("draw", state.players)
        state.tell("P2", "{player} has no crate to add.", player=player)


def objection(state, move):
    (card,) = move.args
    if card not in state.zones["hand", state.to_move]:
        return no("P1", "{card} is not in {player}'s hand.", card=card, player=state.to_move)
    return None


def apply(state, move):
    player, (card,) = state.to_move, move.args
    (other,) = state.seats_after(player)
    state.shift(card, ("hand", player), ("heap", SHARED))
    said = "{player} adds {source}, and the heap weighs {amount}."
    state.tell("P1", said, player=player, source=card, amount=state.weight())
    if state.weight() > state.settings["limit"]:
        state.finish("win", [other])
        state.tell("P2", "The heap topples on {player}.", player=player)
    else:
        pass_to(state, other)


def paint(state, painter):
    near, far = (
        box("side", painter.plate(name), painter.zone("hand", name), across=True)
        for name in state.players
    )
    return box("yard", far, painter.zone("heap", label=f"Heap: {state.weight()}"), near)


def heaviest_that_fits(state, moves):
    room = state.settings["limit"] - state.weight()
    return max(moves, key=lambda move: (w := move.args[0].design.weight) * (w <= room))


class PileUp(rw.Game):
    """Add a crate to the heap, and do not be the one who topples it."""

    rules = Rules(
        name="pile-up",
        folder=Path(__file__).parent,
        state=Yard,
        seats=range(2, 3),
        settings=(Setting("limit", 10, "P2", label="The heap bears"),),
        stages={"play": "Play"},
        ending_rule="P2",
        designs=lambda: CRATES,
        design_keys=("weight",),
        read_design=lambda fields: Crate(name=fields.name("name"), weight=fields.number("weight")),
        columns={"weight": Column("number", also=("kg",))},
        pages={"pallet": Page("A pallet", "<h1>Stack the crates here</h1>")},
        deal=deal,
        start_keys=(),
        arrange=lambda start: Yard(start.players, start.settings, start.zones, "play"),
        begin=lambda state: pass_to(state, state.players[0]),
        forms=(ADD,),
        candidates=lambda state: ADD.each(state.zones["hand", state.to_move]),
        objection=objection,
        apply=apply,
        prompt=lambda state: (f"{state.to_move}: add a crate.", "P1"),
        attempt=lambda state, card: ADD(card),
        paint=paint,
        tactics=Tactics(
            sensible=heaviest_that_fits,
            value=lambda state, player: 0,
            lookahead=1,
            budget=500,
            blank=Crate(name="Unknown crate", weight=0),
        ),
        teaching=Teaching(
            totals={"weight": ("What does the heap weigh?", Yard.weight)},
            false_rules=[
                FalseRule(
                    "ten-topples",
                    "The heap topples at exactly 10",
                    "P2",
                    "It bears 10, and topples only above that.",
                    settings={"limit": 9},
                )
            ],
        ),
    )
