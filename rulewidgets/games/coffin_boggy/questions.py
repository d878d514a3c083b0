"""Made-up questions about Coffin Boggy."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...core.cards import Json
from ...core.declare.teaching import Dealer, card, prediction
from .cards import BoggyDesign, designs

_PLAIN = ("Mud Newt", "Bog Toad", "Peat Troll", "Fen Hydra")
_STEPS = {"cancel": "B24", "protect": "B25", "give": "B25", "destroy": "B26", "return": "B26"}
_STEPS |= {"revive": "B27", "draw": "B28", "toss": "B29", "discard": "B30"}
_NO_MORE = "Nobody sets anything more"


def _stock(size: int) -> list[str]:
    return [_PLAIN[index % len(_PLAIN)] for index in range(size)]


def _held(size: int) -> list[Json]:
    return [card(f"c{n}", name) for n, name in enumerate(_stock(size))]


def _monster(dealer: Dealer, fits: Callable[[BoggyDesign], bool] = lambda d: True) -> BoggyDesign:
    """A plain one of ours, or any of the user's own."""
    plain = [designs().find(name, "") for name in _PLAIN]
    (monster,) = dealer.designs(plain, 1, lambda d: d.kind == "monster" and fits(d))
    return monster


def _fighter(dealer: Dealer) -> BoggyDesign:
    """The user's own cards turn up on either side, but not on both every time."""
    return _monster(dealer) if dealer.random() < 0.6 else designs().find(dealer.choice(_PLAIN), "")


def _steps_of(*names: str) -> list[str]:
    found = (designs().find(name, "").meaning.effects for name in names)
    return list(dict.fromkeys(_STEPS[effect.verb] for effects in found for effect in effects))


def _battle(ask: str, red: Json, blue: Json, questions: list[str], about: Sequence[str]) -> Json:
    seats = {"Red": {"deck": _stock(14), **red}, "Blue": {"deck": _stock(14), **blue}}
    return prediction(ask, seats, ["done", "done"], questions, about=about, stage="set-south-east")


def duel(dealer: Dealer) -> Json:
    ours, theirs = _fighter(dealer), _fighter(dealer)
    lane = dealer.choice(("north", "north", "south"))
    about = ["B17"] if ours.attack == theirs.attack else ["B16", "B20"]
    return _battle(
        f"{_NO_MORE}, and the battle is fought. What is left when the round ends?",
        {lane: [card("a", ours)]},
        {lane: [card("b", theirs)]},
        ["a.place", "b.place", dealer.choice(("Blue.discard", "Blue.discard", "a.attack"))],
        about,
    )


def aided_duel(dealer: Dealer) -> Json:
    spell = dealer.choice(("Toadstool Tea", "Creeping Fog", "Full Moon", "Swamp Bubble", "Lullaby"))
    return _battle(
        f"{_NO_MORE}, and the battle is fought. What is left when the round ends?",
        {"north": [card("a", _fighter(dealer))], "west": [card("s", spell)]},
        {"north": [card("b", _fighter(dealer))]},
        ["a.place", "b.place", "s.place"],
        ["B13", "B16", "B21", *_steps_of(spell), *["B17"] * (spell == "Swamp Bubble")],
    )


def spells(dealer: Dealer) -> Json:
    helpers = dealer.sample(("Swamp Bubble", "Dredge", "Hush", "Grave Bell"), dealer.randint(1, 2))
    if own := [design.name for design in dealer.own if getattr(design, "kind", "") == "spell"]:
        helpers[-1] = dealer.choice(own)
    harm = dealer.choice(("Black Flood", "Quicksand", "Snapping Root", "Marsh Gale"))
    north = _fighter(dealer)
    south = dealer.choice([name for name in _PLAIN if name != north.name])
    red: Json = {"north": [card("north", north)], "south": [card("south", south)]}
    red |= {quadrant: [name] for quadrant, name in zip(("west", "east"), helpers, strict=False)}
    known = [name for name in (*helpers, harm) if designs().get(name)]
    return _battle(
        f"{_NO_MORE}. Where are these cards after the spells?",
        red,
        {"west": [card("s", harm)]},
        ["north.place", "south.place", "s.place"],
        ["B14", "B15", *_steps_of(*known)],
    )


def flood(dealer: Dealer) -> Json:
    helper = dealer.choice(("Swamp Bubble", "Grave Bell", "Toadstool Tea"))
    return _battle(
        f"{_NO_MORE}. Where are the monsters after the spells?",
        {"north": [card("a", _fighter(dealer))], "west": [helper]},
        {"south": [card("b", _fighter(dealer))], "west": ["Black Flood"]},
        ["a.place", "b.place"],
        ["B14", "B26"],
    )


def late_help(dealer: Dealer) -> Json:
    """Help that comes in a later wave than the harm, or in an earlier one."""
    if dealer.random() < 0.5:
        red: Json = {"north": [card("a", "Coffin Crab")]}
        blue, about = {"west": [dealer.choice(("Quicksand", "Black Flood"))]}, "B13"
    else:
        red = {"north": [card("a", "Mud Newt")], "west": ["Grave Bell"]}
        blue, about = {"north": [_fighter(dealer).name]}, "B27"
    ask = f"{_NO_MORE}. Where is Red's monster when the round ends?"
    return _battle(ask, red, blue, ["a.place"], [about])


def revival(dealer: Dealer) -> Json:
    old, new = dealer.sample(_PLAIN, 2)
    return _battle(
        f"Red's {old} was destroyed last round. Where are Red's monsters after the spells?",
        {"north": [card("a", new)], "west": ["Grave Bell"], "discard": [card("b", old)]},
        {"west": ["Quicksand"]},
        ["a.place", "b.place"],
        ["B27"],
    )


def buried_unpaid(dealer: Dealer) -> Json:
    red = {"hand": [card("a", "Fen Hydra"), *_stock(dealer.randint(0, 1))]}
    return prediction(
        "Red has set Fen Hydra on last round's monster, and it is turned up.",
        {"Red": {**red, "north": [card("b", dealer.choice(_PLAIN[:3]))]}, "Blue": {}},
        ["done"],
        ["a.place", "b.place"],
        first=["set a north", "done"],
        about=["B11"],
    )


def draw_and_toss(dealer: Dealer) -> Json:
    brews = dealer.random() < 0.5
    red = {"hand": _stock(dealer.randint(1, 3)), "west": ["Bitter Brew"] * brews}
    return _battle(
        f"{_NO_MORE}, and the spells act. Stop just as Red must choose the first card to toss.",
        red,
        {"west": ["Fen Fever"], "east": ["Fen Fever"] * dealer.randint(0, 1)},
        ["Red.hand", "Red.deck"],
        ["B29", *["B28"] * brews],
    )


def open_lane(dealer: Dealer) -> Json:
    monster = _monster(dealer, lambda design: design.attack > 0)
    short = dealer.random() < 0.25
    deck = dealer.randrange(monster.attack) if short else dealer.randint(8, 20)
    return _battle(
        f"{monster.name} attacks an empty North. Stop just as Blue must choose a card to toss.",
        {"north": [monster.name]},
        {"hand": _stock(dealer.randint(1, 5)), "deck": _stock(min(deck, 20))},
        ["Blue.hand", "Blue.deck"],
        ["B16", "B19" if short else "B18"],
    )


def spell_in_the_way(dealer: Dealer) -> Json:
    monster = _monster(dealer, lambda design: 0 < design.attack < 9 and not design.text)
    return _battle(
        f"Hush cancels the Coffin, and {monster.name} attacks. Stop at the first choice of a "
        "card to toss, or else after the next draw.",
        {"north": [monster.name], "west": ["Hush"]},
        {"north": [card("s", "Booby-Trapped Coffin")], "hand": _stock(dealer.randint(1, 3))},
        ["s.place", "Blue.hand"],
        ["B17"],
    )


def last_toss(dealer: Dealer) -> Json:
    held = dealer.randint(1, 2)
    blue = {"hand": _held(held), "pool": _stock(3), "west": [card("s", "Dredge")]}
    return prediction(
        f"{_NO_MORE}. Fen Hydra attacks, Blue tosses as the rules demand, and the round ends.",
        {"Red": {"north": ["Fen Hydra"], "deck": _stock(14)}, "Blue": blue},
        ["done", "done", *(f"toss c{n}" for n in range(held)), "toss s"],
        ["Blue.discard", "s.place", "winner"],
        about=["B19", "B22"],
        stage="set-south-east",
    )


def first_attack(dealer: Dealer) -> Json:
    monster = _monster(dealer, lambda d: 0 < d.cost < 6 and 0 < d.attack < 9 and not d.text)
    red = {"hand": [card("a", monster), *_held(monster.cost)], "deck": _stock(14)}
    tosses = [f"toss d{n}" for n in range(monster.attack)]
    blue = {"deck": [card(f"d{n}", name) for n, name in enumerate(_stock(16))]}
    return prediction(
        f"Red pays for the new {monster.name}. {_NO_MORE}, and the round is played out.",
        {"Red": red, "Blue": blue},
        ["pay a", *(f"spend c{n}" for n in range(monster.cost)), "done", "done", *tosses],
        ["Blue.discard", "Red.discard"],
        first=["set a north", "done", "done"],
        about=["B16", "B20"],
    )


def payment(dealer: Dealer) -> Json:
    monster = _monster(dealer, lambda design: 0 < design.cost < 6 and not design.text)
    covers = dealer.random() < 0.5
    hand = [card("a", monster), *_held(monster.cost + dealer.randint(1, 3))]
    old = card("b", dealer.choice(("Mud Newt", "Peat Troll")))
    return prediction(
        f"Red has set {monster.name}. It is turned up, and Red pays for it, with as few cards "
        "from hand as the rules allow.",
        {
            "Red": {"hand": hand, "north": [old] * covers},
            "Blue": {"hand": _stock(2)},
        },
        ["done", "pay a", *(f"spend c{n}" for n in range(monster.cost - covers))],
        ["b.place", "Red.hand"] if covers else ["Red.hand", "Red.pool", "Red.discard"],
        first=["set a north", "done"],
        about=["B2", "B10", *["B6", "B11"] * covers],
    )


def south_pays_cash(dealer: Dealer) -> Json:
    monster = _monster(dealer, lambda design: design.cost > 0 and not design.text)
    red = {"hand": [card("a", monster), *_held(monster.cost - 1)], "west": ["Toadstool Tea"]}
    return prediction(
        f"Red has set {monster.name} in South, and has a spell in West from last round. "
        "The new card is turned up.",
        {"Red": {**red, "deck": _stock(14)}, "Blue": {"deck": _stock(14)}},
        ["done"],
        ["a.place"],
        first=["set a south", "done"],
        about=["B12"],
        stage="set-south-east",
    )


def unpaid(dealer: Dealer) -> Json:
    name, quadrant, tosses = dealer.choice(
        (("Marsh Wisp", "north", 1), ("Swamp Gas", "west", 2), ("Fen Hydra", "north", 0))
    )
    spare = 0 if tosses else dealer.randint(1, 2)
    return prediction(
        f"Red has set {name}, and it is turned up. Blue tosses if need be.",
        {"Red": {"hand": [card("a", name), *_stock(spare)]}, "Blue": {"hand": _held(3)}},
        ["done", *(f"toss c{n}" for n in range(tosses))],
        ["a.place", "Blue.discard" if tosses else "Red.hand"],
        first=[f"set a {quadrant}", "done"],
        about=["B8", "B9"] if tosses else ["B10", "B11"],
    )


def new_round(dealer: Dealer) -> Json:
    pool, deck = dealer.randint(0, 3), dealer.choice((2, 8, 11))
    return _battle(
        f"{_NO_MORE}, and the round ends. Where does Red stand after the next draw?",
        {"hand": _stock(dealer.randint(1, 4)), "pool": _stock(pool), "deck": _stock(deck)},
        {},
        ["Red.hand", "Red.deck"],
        ["B5" if pool + deck < 6 else "B4", *["B20"] * bool(pool)],
    )


def last_cards(dealer: Dealer) -> Json:
    red, blue = ({"north": [_fighter(dealer).name], "deck": []} for _ in "ab")
    if dealer.random() < 0.6:
        red, blue = {**red, "deck": _stock(14)}, {**blue, "hand": _stock(dealer.randint(0, 1))}
    return _battle(
        f"{_NO_MORE}, the battle is fought, and the round ends.",
        red,
        blue,
        ["winner"],
        ["B22", "B23"],
    )


DRILLS = {
    "battles": (duel, duel, aided_duel, spells, open_lane, spell_in_the_way, last_toss),
    "paying": (payment, payment, payment, unpaid, buried_unpaid, south_pays_cash, new_round),
    "waves": (spells, spells, spells, aided_duel, flood, late_help, revival, draw_and_toss),
}
SITUATIONS = (
    *dict.fromkeys(situation for drill in DRILLS.values() for situation in drill),
    last_cards,
    first_attack,
)
