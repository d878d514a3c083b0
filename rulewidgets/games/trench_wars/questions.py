"""Made-up questions about Trench Wars."""

from __future__ import annotations

from collections.abc import Callable

from ...core.cards import Json
from ...core.declare.teaching import Dealer, card, prediction
from .cards import designs
from .moves import TAP_ON
from .state import TrenchDesign

_DECK = ["Spider", "Greens", "Warbird", "Turret"]
_TURN = ["done", "done", "done"]
_SHOOTERS = ("Golden Gun Warbird", "Javelin (Learn Shot)")
_TERRIERS = ("Terrier (Burst)", "Terrier (Portal)", "Terrier (Kamikaze Anchor)")
_ATTACK = ["done", "attack b with a", "done"]


def _ships(
    dealer: Dealer, amount: int, fits: Callable[[TrenchDesign], bool] = lambda ship: True
) -> list[TrenchDesign]:
    return dealer.designs(list(designs()), amount, lambda d: d.is_ship and d.in_decks and fits(d))


def _worn(dealer: Dealer, id: str, ship: TrenchDesign, **status: object) -> Json:
    return card(id, ship, energy=dealer.randint(min(1, ship.energy), ship.energy), **status)


def _fields(red: list[Json], blue: list[Json], **more: object) -> Json:
    """`more` is Red's."""
    return {"Red": {"field": red, **more}, "Blue": {"field": blue}}


def _rule_of(name: str) -> str:
    rule: str = designs().find(name, "").rule
    return rule


def fight(dealer: Dealer) -> Json:
    ours, theirs = _ships(dealer, 2)
    red, blue = _worn(dealer, "a", ours), _worn(dealer, "b", theirs, tapped=dealer.random() < 0.3)
    dying = [
        ship
        for ship, now, other in ((ours, red, theirs), (theirs, blue, ours))
        if now["energy"] < other.attack and ship.dies_to != "graveyard" and ship.rule
    ]
    return prediction(
        f"{ours.name} attacks {theirs.name}, and Blue does nothing. Energy can go below 0.",
        _fields([red], [blue]),
        ["done"],
        ["a.energy", "a.place", "b.energy", "b.place"],
        first=_ATTACK,
        about=[
            "T18",
            "T19",
            "T20",
            *(rule for ship in dying for rule in ("T21", "T22", ship.rule)),
        ],
    )


def raid(dealer: Dealer) -> Json:
    ships = [card(f"s{n}", ship) for n, ship in enumerate(_ships(dealer, dealer.randint(1, 3)))]
    return prediction(
        "Blue has nothing to block with. Where do the players stand after the attack?",
        {
            "Red": {"field": ships, "flags": dealer.randint(0, 3)},
            "Blue": {"flags": dealer.randint(0, 4), "points": 200 * dealer.randint(1, 5)},
        },
        ["done"],
        ["Red.flags", "Blue.flags", *["Blue.points"] * (dealer.random() < 0.2)],
        first=["done", *(f"attack Blue with {ship['id']}" for ship in ships), "done"],
        about=["T16", "T17"],
    )


def no_way_through(dealer: Dealer) -> Json:
    ours, theirs = _ships(dealer, 2)
    dizzy = dealer.random() < 0.3
    seats = _fields([card("a", ours)], [card("b", theirs, dizzy=dizzy)], flags=dealer.randint(0, 2))
    seats["Blue"]["flags"] = dealer.randint(1, 3)
    if dealer.random() < 0.5:
        ask = f"{ours.name} attacks Blue, and {theirs.name} blocks it."
        first, about = ["done", "attack Blue with a", "done", "block a with b"], "T14"
    else:
        ask, first, about = f"{ours.name} attacks {theirs.name}.", _ATTACK, "T12"
    questions = ["Red.flags", "Blue.flags", "b.energy"]
    return prediction(
        ask, seats, ["done"], questions, first=first, about=[about, "T17", *["T9"] * dizzy]
    )


def block(dealer: Dealer) -> Json:
    ours, theirs = _ships(dealer, 2)
    return prediction(
        f"{ours.name} attacks Blue, and {theirs.name} blocks it. Stop before the damage.",
        _fields([card("a", ours)], [card("b", theirs)]),
        ["attack Blue with a", "done", "block a with b"],
        ["a.tapped", "b.tapped"],
        first=["done"],
        about=["T13", "T15"],
    )


def _shoots(ship: TrenchDesign) -> bool:
    action = ship.action
    aimed = action and action.aim.form is TAP_ON and not action.bounty
    return bool(aimed) and "damage to any ship" in ship.text


def shot(dealer: Dealer) -> Json:
    (shooter,), (target,) = _ships(dealer, 1, _shoots), _ships(dealer, 1)
    weakness = bool(target.destroyed_by) and target.destroyed_by == shooter.family
    return prediction(
        f"Red uses the action of {shooter.name} on {target.name}.",
        _fields([card("a", shooter)], [card("b", target)]),
        ["tap a on b"],
        ["a.energy", "b.energy", "b.place"],
        about=["T10", *filter(None, [shooter.rule]), *["T38"] * weakness],
    )


def weakness(dealer: Dealer) -> Json:
    shooter = dealer.choice(("Javelin (Learn Shot)", "Javelin (Learn Shot)", "Golden Gun Warbird"))
    return prediction(
        f"Red uses the action of {shooter} on Superbeast Shark.",
        _fields([card("a", shooter)], [card("b", "Superbeast Shark")]),
        ["tap a on b"],
        ["b.energy", "b.place"],
        about=["T38"],
    )


def sheltered(dealer: Dealer) -> Json:
    javelin = dealer.choice(("Javelin (Learn Shot)", "Javelin (Shrapnel)"))
    return prediction(
        f"{javelin} attacks the Superbeast. The other Shark uses Repel on it, and then they fight.",
        _fields([card("a", javelin)], [card("b", "Superbeast Shark"), card("c", "Shark (Repel)")]),
        ["tap c on b", "done"],
        ["b.energy", "b.place"],
        first=_ATTACK,
        about=["T22", "T38"],
    )


def lone_target(dealer: Dealer) -> Json:
    (ship,) = _ships(dealer, 1, lambda ship: not ship.destroyed_by)
    return prediction(
        "Red uses Shrapnel, and Blue has only one ship to choose.",
        _fields([card("a", "Javelin (Shrapnel)")], [card("b", ship)]),
        ["tap a", "choose b"],
        ["b.energy"],
        about=["T25"],
    )


def bomb(dealer: Dealer) -> Json:
    friend, foe = _ships(dealer, 2, lambda ship: ship.rule != "T30")
    return prediction(
        "Red's Leviathan uses Bomb. How much energy is each ship left with?",
        _fields([card("a", "Leviathan"), card("b", friend)], [card("c", foe)]),
        ["tap a"],
        ["a.energy", "b.energy", "c.energy"],
        about=["T30"],
    )


def scattered(dealer: Dealer) -> Json:
    one, two = _ships(dealer, 2)
    name, how, moves = dealer.choice(
        (
            ("Lancaster", f"Multifire on Blue's {one.name} and {two.name}", ["tap a on b, c"]),
            ("Javelin (Shrapnel)", "Shrapnel", ["tap a", "choose b", "choose c"]),
            ("Terrier (Burst)", f"Burst, and Blue chooses {one.name}", ["tap a", "choose b"]),
        )
    )
    return prediction(
        f"Red uses {how}. Energy can go below 0.",
        _fields([card("a", name)], [_worn(dealer, "b", one), _worn(dealer, "c", two)]),
        moves,
        ["b.energy", "c.energy", "b.place"],
        about=[_rule_of(name)],
    )


def shield(dealer: Dealer) -> Json:
    ours, theirs = _ships(dealer, 2, lambda ship: ship.attack > 0)
    if dealer.random() < 0.5:
        blue, how, use = [card("b", "Terrier (Portal)")], "Portal", "tap b"
    else:
        blue, how, use = [card("b", theirs), card("c", "Shark (Repel)")], "Repel", "tap c on b"
    return prediction(
        f"{ours.name} attacks {blue[0]['card']}. Blue uses {how} on it, and the turn ends.",
        _fields([card("a", ours)], blue),
        [use, "done"],
        ["a.energy", "b.energy", "b.protected"],
        first=_ATTACK,
        about=["T11", "T22", _rule_of(blue[-1]["card"])],
    )


def cloak(dealer: Dealer) -> Json:
    weasel = card("b", "Weasel", cloaked=True, tapped=True, frozen=True)
    shooter = dealer.choice(_SHOOTERS)
    return prediction(
        f"Blue's Weasel is cloaked. Red uses the action of {shooter} on it.",
        _fields([card("a", shooter)], [weasel]),
        ["tap a on b"],
        ["b.energy", "b.place"],
        about=["T34"],
    )


def emp(dealer: Dealer) -> Json:
    (ship,) = _ships(dealer, 1, lambda ship: ship.energy > 1)
    return prediction(
        f"Shark (EMP) attacks {ship.name}. How does that ship stand in Blue's next play stage?",
        _fields([card("a", "Shark (EMP)")], [card("b", ship, tapped=dealer.random() < 0.7)]),
        ["done"],
        ["b.energy", "b.tapped"],
        first=_ATTACK,
        about=["T37"],
    )


def helper(dealer: Dealer) -> Json:
    """An action that does no damage."""
    (ship,) = _ships(dealer, 1)
    fresh, tired = card("b", ship), _worn(dealer, "b", ship, tapped=True)
    terrier = card("b", dealer.choice(_TERRIERS))
    name, zone, other, moves, questions = dealer.choice(
        (
            ("Where's Waldo Javelin", "field", fresh, ["tap a"], ["Red.ships", "a.tapped"]),
            ("Terrier (Kamikaze Anchor)", "hand", fresh, [], ["a.place", "b.dizzy", "Red.bounty"]),
            ("Greens", "field", fresh, [], ["Red.bounty", "b.tapped", "a.place"]),
            ("Multiprize", "field", fresh, ["tap a"], ["Red.bounty", "a.place"]),
            ("Full Charge Green", "field", tired, [], ["b.energy", "b.tapped", "a.place"]),
            ("Warp Green", "field", fresh, [], ["b.place", "a.place"]),
            ("Spawn", "graveyard", fresh, ["tap a", "choose b"], ["b.place", "Red.bounty"]),
            ("Turret", "field", terrier, [], ["b.attack", "Red.bounty"]),
        )
    )
    red: Json = {"field": [card("a", name)], "bounty": dealer.randint(1, 5), "deck": _DECK}
    red[zone] = [*red.get(zone, []), other]
    on = "" if moves == ["tap a"] else f", and picks {other['card']}"
    return prediction(
        f"Red uses the action of {name}{on}.",
        {"Red": red, "Blue": {}},
        moves or ["tap a on b"],
        questions,
        about=["T10", _rule_of(name)],
    )


def draw_stage(dealer: Dealer) -> Json:
    (ship,) = _ships(dealer, 1)
    red = {
        "bounty": dealer.randint(1, 5),
        "flags": dealer.randint(0, 3),
        "deck": _DECK,
        "field": [card("a", ship, tapped=True, frozen=dealer.random() < 0.5)],
    }
    return prediction(
        "Blue passes the whole turn. Where does Red stand after the next draw stage?",
        {"Red": red, "Blue": {}},
        _TURN,
        [
            "Red.bounty",
            "Red.points",
            dealer.choice(("a.tapped", "a.tapped", "a.frozen", "Red.hand")),
        ],
        about=["T4", "T5"],
        active="Blue",
        turn=2 * dealer.randint(2, 4),
    )


def whose_draw(dealer: Dealer) -> Json:
    ours, theirs = _ships(dealer, 2)
    red = [card("a", ours, tapped=True)]
    return prediction(
        "Red's turn ends, and Blue's draw stage happens. What has it changed?",
        _fields(red, [card("b", theirs, tapped=True)], bounty=dealer.randint(0, 4)),
        _TURN,
        ["a.tapped", "b.tapped", "Red.bounty"],
        about=["T5"],
    )


def top_card(dealer: Dealer) -> Json:
    top, *others = _ships(dealer, 3)
    deck = [card("a", top), *(ship.name for ship in others)]
    return prediction(
        f"Red began with no bounty, and shuffled {top.name} to the top of the deck. "
        "Blue goes first, and passes. Then Red has a draw stage.",
        {"Red": {"deck": deck}, "Blue": {}},
        _TURN,
        ["a.place", "Red.bounty"],
        about=["T1", "T4"],
        active="Blue",
        turn=2,
    )


def second_turn(dealer: Dealer) -> Json:
    return prediction(
        "It is the play stage of Red's first turn, and Red buys nothing. "
        "How much bounty does Red have in their second turn?",
        {"Red": {"bounty": 1, "hand": [ship.name for ship in _ships(dealer, 1)]}, "Blue": {}},
        [*_TURN, *_TURN],
        ["Red.bounty"],
        about=["T1", "T5"],
    )


def spending(dealer: Dealer) -> Json:
    (ship,) = _ships(dealer, 1)
    red = {"bounty": ship.cost + dealer.randint(0, 3), "hand": [card("a", ship)]}
    return prediction(
        f"Red deploys {ship.name}. How much bounty does Red have after their next draw stage?",
        {"Red": red, "Blue": {}},
        ["deploy a", *_TURN, *_TURN],
        ["Red.bounty"],
        about=["T8"],
    )


def target_score(dealer: Dealer) -> Json:
    red = {"points": dealer.choice((1400, 1600, 1800)), "flags": dealer.randint(1, 2)}
    return prediction(
        "The game is to 2,000 points. Blue passes, and Red has a draw stage.",
        {"Red": red, "Blue": {}},
        _TURN,
        ["Red.points", "winner"],
        about=["T6"],
        settings={"target": 2000},
        active="Blue",
        turn=8,
    )


def last_turn(dealer: Dealer) -> Json:
    red = {"points": dealer.choice((1200, 1600, 1800)), "flags": dealer.randint(0, 2)}
    return prediction(
        "The game is to 2,000 points, or until turn 12 has ended. This is turn 12, and Blue passes.",
        {"Red": red, "Blue": {"points": 200 * dealer.randint(0, 5), "flags": dealer.randint(0, 1)}},
        _TURN,
        ["Blue.points", "winner"],
        about=["T4", "T7"],
        settings={"target": 2000, "max_turns": 12},
        active="Blue",
        turn=12,
    )


def three_players(dealer: Dealer) -> Json:
    target, (ours, theirs) = dealer.choice(("Blue", "Gold", "Gold")), _ships(dealer, 2)
    return prediction(
        f"Seats run Red, Blue, Gold. Red attacks only {target}, and ends the attack stage.",
        {**_fields([card("a", ours)], [card("b", theirs)]), "Gold": {"flags": 1}},
        [f"attack {target} with a", "done"],
        ["to_move"],
        first=["done"],
        about=["T15"],
    )


def stages(dealer: Dealer) -> Json:
    ours, theirs = _ships(dealer, 2)
    return prediction(
        "Red ends the play stage, and then the attack stage with no attack. Who decides next?",
        _fields([card("a", ours)], [card("b", theirs)]),
        ["done", "done"],
        ["to_move", "stage"],
        about=["T3", "T10"],
    )


def new_ship(dealer: Dealer) -> Json:
    (ship,) = _ships(dealer, 1, lambda ship: not ship.half_price_with)
    red = {"bounty": ship.cost + dealer.randint(0, 3), "hand": [card("a", ship)]}
    return prediction(
        f"Red deploys {ship.name}.",
        {"Red": red, "Blue": {}},
        ["deploy a"],
        ["Red.bounty", "a.dizzy"],
        about=["T8", "T9"],
    )


def still_dizzy(dealer: Dealer) -> Json:
    (ship,) = _ships(dealer, 1)
    return prediction(
        f"Red deploys {ship.name}, and ends the turn. It is now Blue's play stage.",
        {"Red": {"bounty": ship.cost, "hand": [card("a", ship)]}, "Blue": {}},
        ["deploy a", *_TURN],
        ["a.dizzy", "a.tapped"],
        about=["T9"],
    )


def new_item(dealer: Dealer) -> Json:
    return prediction(
        "Red deploys Multiprize, and tries to use its action at once.",
        {"Red": {"bounty": dealer.randint(2, 6), "hand": [card("a", "Multiprize")]}, "Blue": {}},
        ["deploy a", "tap a"],
        ["Red.bounty", "a.place"],
        about=["T9", "T40"],
    )


def discount(dealer: Dealer) -> Json:
    held, in_play = (dealer.sample(_TERRIERS, dealer.randint(0, most)) for most in (1, 2))
    red = {"bounty": dealer.randint(2, 6), "hand": [card("a", "Spider"), *held], "field": in_play}
    return prediction(
        "Red deploys the Spider.",
        {"Red": red, "Blue": {}},
        ["deploy a"],
        ["Red.bounty"],
        about=["T28"],
    )


DRILLS = {
    "combat": (fight, fight, fight, fight, raid, no_way_through, block, shot),
    "shots": (shot, shot, bomb, scattered, lone_target),
    "actions": (shot, shot, bomb, scattered, shield, cloak, weakness, emp, helper, helper),
    "turns": (draw_stage, draw_stage, whose_draw, new_ship, spending, discount, target_score),
}
SITUATIONS = (
    *dict.fromkeys(situation for drill in DRILLS.values() for situation in drill),
    *(top_card, second_turn, stages, sheltered, last_turn, three_players, still_dizzy, new_item),
)
