"""How people get Coffin Boggy wrong."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from ...core.cards import Card, Json
from ...core.events import Event
from ...core.moves import Move
from ...core.teaching import FalseRule, Teaching, card, prediction
from .cards import BoggyDesign, designs
from .language import QUADRANTS
from .moves import PAY
from .state import BoggyState
from .steps import DRAW

Hook = Callable[[BoggyState, Move, BoggyState], None]


def _pool_is_discarded(state: BoggyState, move: Move) -> None:
    for player in state.players:
        state.shift_all(("pool", player), ("discard", player))


def _cards_of(state: BoggyState, kind: str) -> Iterator[tuple[Event, Card[BoggyDesign]]]:
    """The events of one kind, each with the card that it befell."""
    return ((e, e.target) for e in state.events if e.kind == kind and isinstance(e.target, Card))


def _drawn(state: BoggyState, *rules: str) -> Iterator[tuple[str, Card[BoggyDesign]]]:
    draws = (event for event in state.events if event.kind == "draw" and event.rule in rules)
    return ((event.player, drawn) for event in draws for drawn in event.moved)


def _unpaid_returns(before: BoggyState, move: Move, after: BoggyState) -> None:
    for event, unpaid in _cards_of(after, "unpaid"):
        after.shift(unpaid, ("discard", event.player), ("hand", event.player))


def _covered_is_wasted(before: BoggyState, move: Move, after: BoggyState) -> None:
    player = before.to_move
    place = before.quadrant_of(move.args[0], player) if move.form is PAY else None
    for covered in before.zones[place][1:] if place else ():
        if covered in after.zones["pool", player] and after.zones["hand", player]:
            after.shift(covered, ("pool", player), ("discard", player))
            after.shift(after.zones["hand", player][-1], ("hand", player), ("pool", player))


def _difference_is_tossed(before: BoggyState, move: Move, after: BoggyState) -> None:
    for fight, loser in _cards_of(after, "fight"):
        if fight.amount and (place := after.place_of(loser)):
            after.shift_top(fight.amount, ("deck", place[1]), ("discard", place[1]))


def _winner_leaves(before: BoggyState, move: Move, after: BoggyState) -> None:
    for fight, _ in _cards_of(after, "fight"):
        winner = fight.source
        if fight.amount and isinstance(winner, Card) and (place := after.place_of(winner)):
            after.shift(winner, place, ("discard", place[1]))


def _toss_draw_goes_to(zone: str) -> Hook:
    def hook(before: BoggyState, move: Move, after: BoggyState) -> None:
        for player, drawn in _drawn(after, "B18"):
            after.shift(drawn, ("hand", player), (zone, player))

    return hook


def _draw_up_to_six(before: BoggyState, move: Move, after: BoggyState) -> None:
    for player, drawn in _drawn(after, "B4", "B5"):
        if len(after.zones["hand", player]) > DRAW:
            after.shift(drawn, ("hand", player), ("deck", player))


def _empty_deck_loses(before: BoggyState, move: Move, after: BoggyState) -> None:
    stocked = [player for player in after.players if after.zones["deck", player]]
    if after.round > before.round and len(stocked) == 1:
        after.finish("win", stocked)


def _reworded(pattern: str, replacement: str) -> Callable[[BoggyDesign], BoggyDesign]:
    return lambda design: replace(
        design, text=re.sub(pattern, replacement, design.text, flags=re.I)
    )


def _without(verb: str) -> Callable[[BoggyDesign], BoggyDesign]:
    return _reworded(rf"[^.]*\b{verb}\b[^.]*\.", "")


_TOSS = "To toss, first draw that many. Then choose which to discard, from your whole hand."

FALSE_RULES = (
    FalseRule(
        "costs-are-discarded",
        "Costs are discarded",
        "B10",
        "Costs wait in the Cost Pool, and go under the deck when the round ends.",
        before=_pool_is_discarded,
        after=lambda before, move, after: _pool_is_discarded(after, move),
    ),
    FalseRule(
        "pays-for-itself",
        "A card counts toward its own cost",
        "B10",
        "The whole cost is paid with other cards.",
        redesign=lambda design: replace(design, cost=max(0, design.cost - 1)),
    ),
    FalseRule(
        "unpaid-returns",
        "An unpaid card returns to hand",
        "B10",
        "A card that cannot be paid for goes to the Discard Pool.",
        after=_unpaid_returns,
    ),
    FalseRule(
        "unpaid-never-acts",
        "An unpaid card never acts",
        "B9",
        "Flip effects come before paying, so they happen even if the card goes unpaid.",
        redesign=_reworded(r"\bflip\b", "After paying cost"),
    ),
    FalseRule(
        "covered-is-wasted",
        "A covered card is discarded",
        "B6",
        "The covered card goes to the Cost Pool, and counts 1 toward the new card.",
        after=_covered_is_wasted,
    ),
    FalseRule(
        "difference-carries",
        "The loser tosses the difference",
        "B16",
        "When two monsters meet, the weaker is destroyed and nobody tosses.",
        after=_difference_is_tossed,
    ),
    FalseRule(
        "winners-leave",
        "The winner of a battle leaves too",
        "B20",
        "A victorious monster stays for the next round.",
        after=_winner_leaves,
    ),
    FalseRule(
        "equals-survive",
        "Only a lower attack can lose",
        "B17",
        "By our ruling, equal monsters destroy each other.",
        settings={"equal_attack": "both-stay"},
    ),
    FalseRule(
        "toss-from-hand", "You toss without drawing", "B18", _TOSS, after=_toss_draw_goes_to("deck")
    ),
    FalseRule(
        "toss-unseen",
        "Tossed cards go unseen from the deck",
        "B18",
        _TOSS,
        after=_toss_draw_goes_to("discard"),
    ),
    FalseRule(
        "draw-up-to-six",
        "You draw up to six",
        "B4",
        "You draw six, however many you hold.",
        after=_draw_up_to_six,
    ),
    FalseRule(
        "empty-deck-loses",
        "An empty deck has lost",
        "B22",
        "You lose only when every card of yours is in your Discard Pool.",
        after=_empty_deck_loses,
    ),
    FalseRule(
        "fighting-first",
        "The fighting comes before the spells",
        "B13",
        "Effects that name no time happen in stage 1, before any monster attacks.",
        redesign=_reworded(r"^(?=destroy|protect|give|cancel|revive)", "At the end of the round: "),
    ),
    FalseRule(
        "destroy-beats-protect",
        "Destroying beats protecting",
        "B14",
        "Effects that stop others come first, so a protected card survives.",
        redesign=_without("protect"),
    ),
    FalseRule(
        "revive-too-early",
        "A revive comes too early to help",
        "B14",
        "A revive comes after the destroying, in the same wave.",
        redesign=_without("revive"),
    ),
    FalseRule(
        "cancel-too-late",
        "A cancel cannot stop its own wave",
        "B24",
        "Cancels come first, so a cancelled card does nothing in that wave.",
        redesign=_without("cancel"),
    ),
    FalseRule(
        "spells-are-used-up",
        "A spell is used up when it acts",
        "B21",
        "By our ruling, a spell stays and acts every round, unless it discards itself.",
        settings={"spells": "discard"},
    ),
)

_PLAIN = ("Mud Newt", "Bog Toad", "Peat Troll", "Fen Hydra")
_BATTLE = "set-south-east"


def _stock(size: int) -> list[str]:
    return [_PLAIN[index % len(_PLAIN)] for index in range(size)]


def duel(random: Random) -> Json:
    red, blue = ({"north": [card(id, random.choice(_PLAIN))], "deck": _stock(14)} for id in "ab")
    if random.random() < 0.5:
        red["west"] = [card("s", random.choice(("Toadstool Tea", "Creeping Fog", "Full Moon")))]
    ask = "Nobody sets anything more, and the battle is fought. What is left when the round ends?"
    questions = ["a.place", "b.place", "s.place" if "west" in red else "Blue.discard"]
    return prediction(ask, {"Red": red, "Blue": blue}, ["done", "done"], questions, stage=_BATTLE)


def spells(random: Random) -> Json:
    helpers = random.sample(("Swamp Bubble", "Dredge", "Hush", "Grave Bell"), random.randint(1, 2))
    red: Json = {
        lane: [card(lane, name)]
        for lane, name in zip(("north", "south"), random.sample(_PLAIN, 2), strict=True)
    }
    red |= {quadrant: [name] for quadrant, name in zip(("west", "east"), helpers, strict=False)}
    blue = {
        "west": [random.choice(("Black Flood", "Quicksand", "Snapping Root"))],
        "deck": _stock(14),
    }
    ask = "Nobody sets anything more. Where are Red's monsters after the spells? Point at a card to read it."
    seats = {"Red": {**red, "deck": _stock(14)}, "Blue": blue}
    return prediction(ask, seats, ["done", "done"], ["north.place", "south.place"], stage=_BATTLE)


def open_lane(random: Random) -> Json:
    monster = random.choice(_PLAIN)
    blue = {"hand": _stock(random.randint(1, 5)), "deck": _stock(random.randint(8, 20))}
    ask = f"{monster} attacks an empty North. Stop just as Blue must choose the first card to toss."
    seats = {"Red": {"north": [monster]}, "Blue": blue}
    return prediction(ask, seats, ["done", "done"], ["Blue.hand", "Blue.deck"], stage=_BATTLE)


def payment(random: Random) -> Json:
    monster, covers = designs().find(random.choice(_PLAIN[1:]), ""), random.random() < 0.5
    others = [card(f"c{n}", name) for n, name in enumerate(_stock(random.randint(3, 5)))]
    red = {"hand": [card("a", monster), *others], "north": ["Mud Newt"] * covers}
    moves = ["done", "pay a", *(f"spend c{n}" for n in range(monster.cost - covers))]
    ask = f"Red has set {monster.name}. It is turned up, and Red pays for it. How many cards are where?"
    questions = ["Red.hand", "Red.pool", "Red.discard"]
    return prediction(
        ask,
        {"Red": red, "Blue": {"hand": _stock(2)}},
        moves,
        questions,
        first=["set a north", "done"],
    )


def unpaid(random: Random) -> Json:
    name, quadrant = random.choice(
        (("Marsh Wisp", "north"), ("Swamp Gas", "west"), ("Peat Troll", "north"))
    )
    ask = (
        f"Red has set {name}, and has nothing to pay with. It is turned up. Blue tosses if need be."
    )
    tosses = {"Marsh Wisp": 1, "Swamp Gas": 2}.get(name, 0)
    held = [card(f"c{n}", other) for n, other in enumerate(_stock(3))]
    seats = {"Red": {"hand": [card("a", name)]}, "Blue": {"hand": held}}
    moves = ["done", *(f"toss c{n}" for n in range(tosses))]
    return prediction(
        ask, seats, moves, ["a.place", "Blue.discard"], first=[f"set a {quadrant}", "done"]
    )


def new_round(random: Random) -> Json:
    red = {
        "hand": _stock(random.randint(1, 4)),
        "pool": _stock(random.randint(0, 3)),
        "deck": _stock(random.choice((0, 8, 11))),
    }
    ask = "Nobody sets anything more, and the round ends. Where does Red stand as the next one starts?"
    seats = {"Red": red, "Blue": {"deck": _stock(14)}}
    return prediction(
        ask, seats, ["done", "done"], ["Red.hand", "Red.deck", "winner"], stage=_BATTLE
    )


def _fielded_attack(state: BoggyState, player: str) -> int:
    """Of the monsters that are turned up and paid for."""
    cards = (card for card, (_, owner) in state.uncovered() if owner == player)
    return sum(state.attack(card) for card in cards if card not in state.face_down + state.unpaid)


TEACHING = Teaching(
    false_rules=FALSE_RULES,
    situations=(duel, spells, open_lane, payment, unpaid, new_round),
    drills={"battles": (duel, duel, spells, spells, open_lane)},
    numbers={"attack": _fielded_attack},
    in_play=QUADRANTS,
    zone_names={"pool": "Cost Pool", "discard": "Discard Pool"},
)
