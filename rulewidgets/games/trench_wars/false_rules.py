"""How people get Trench Wars wrong."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ...core.cards import Card, Json
from ...core.moves import Move
from ...core.teaching import FalseRule, Teaching, card, prediction
from . import actions as do
from .cards import CARDS
from .moves import DEPLOY, DONE
from .state import Action, Status, TrenchDesign, TrenchState, Use

Hook = Callable[[TrenchState, Move, TrenchState], None]


def _combat_is_next(state: TrenchState, move: Move) -> bool:
    last = state.seats_after(state.active)[-1]
    return move.form is DONE and state.stage == "defend" and state.to_move == last


def _no_hit_back(
    when: Callable[[TrenchState, Status, Status], bool],
) -> Callable[[TrenchState, Move], None]:
    def hook(state: TrenchState, move: Move) -> None:
        for attacker, target, blocker in state.attacks if _combat_is_next(state, move) else ():
            met = blocker or target
            if isinstance(met, Card) and when(state, state.status[attacker], state.status[met]):
                state.change(met, attack=0)

    return hook


def _on_flags(change: Callable[[dict[str, int], str, list[str]], dict[str, int]]) -> Hook:
    """`change` gets the flags, the attacker, and a defender's name for each ship that got through."""

    def hook(before: TrenchState, move: Move, after: TrenchState) -> None:
        through = [a.target for a in before.attacks if isinstance(a.target, str) and not a.blocker]
        if through and _combat_is_next(before, move):
            after.flags = after.flags | change(before.flags, before.active, through)

    return hook


def _on_draw(change: Callable[[TrenchState, TrenchState, str], None]) -> Hook:
    return lambda before, move, after: (
        change(before, after, after.active) if after.turn > before.turn else None
    )


def _flags_score_once(before: TrenchState, after: TrenchState, player: str) -> None:
    after.points = before.points


def _all_untaps(before: TrenchState, after: TrenchState, player: str) -> None:
    for unit in after.zones["field", player]:
        after.change(unit, tapped=False)


def _priced(price: Callable[[TrenchState, Card[TrenchDesign]], int]) -> Hook:
    def hook(before: TrenchState, move: Move, after: TrenchState) -> None:
        if move.form is DEPLOY:
            (unit,), player = move.args, before.to_move
            after.earn(player, before.price(unit, player) - price(before, unit))

    return hook


def _terriers(state: TrenchState, unit: Card[TrenchDesign], *zones: str) -> int:
    cards = (other for zone in zones for other in state.zones[zone, state.to_move])
    family = unit.design.half_price_with
    return sum(other.design.family == family for other in cards) if family else 0


def _bomb(own_side: do.Reach) -> Callable[[TrenchDesign], TrenchDesign]:
    effects = do.damage(1, own_side), do.damage(2, do.foes_ships), do.freeze(do.itself)
    return lambda unit: (
        replace(unit, action=Action("Bomb", do.FOE, *effects)) if unit.rule == "T30" else unit
    )


def _other_ships(state: TrenchState, use: Use) -> do.Ships:
    return [ship for ship in state.ships(use.player) if ship is not use.card]


_AT_ONCE = "Both ships deal their damage at the same moment"
_INCOME = "You gain exactly 1 bounty in each draw stage, and keep what you do not spend."
_BOMB = "Bomb deals 1 to every ship on your own side, the Leviathan included."

FALSE_RULES = (
    FalseRule(
        "zero-is-dead",
        "Zero is dead",
        "T20",
        "A ship dies only below 0 energy. At exactly 0 it lives.",
        settings={"dies_at": "zero"},
    ),
    FalseRule(
        "strikes-first",
        "The attacker strikes first",
        "T19",
        f"{_AT_ONCE}, so a dying ship still hits back.",
        before=_no_hit_back(lambda state, a, b: state.is_dead(b.energy - a.attack)),
    ),
    FalseRule(
        "tapped-is-harmless",
        "A tapped ship does not hit back",
        "T19",
        f"{_AT_ONCE}, tapped or not.",
        before=_no_hit_back(lambda state, a, b: b.tapped),
    ),
    FalseRule(
        "only-attacker-hits",
        "Only the attacker deals damage",
        "T18",
        "Each ship takes the other's attack from its energy.",
        before=_no_hit_back(lambda state, a, b: True),
    ),
    FalseRule(
        "damage-heals",
        "Damage heals when the turn ends",
        "T19",
        "By our ruling, damage lasts from turn to turn.",
        settings={"damage": "heals"},
    ),
    FalseRule(
        "flag-per-ship",
        "Each ship that gets through takes a flag",
        "T16",
        "You gain one flag a turn at most.",
        after=_on_flags(lambda flags, me, foes: {me: flags[me] + len(foes)}),
    ),
    FalseRule(
        "flags-are-stolen",
        "You steal the defender's flags",
        "T16",
        "The defender's flags are simply lost. You gain just one.",
        after=_on_flags(lambda flags, me, foes: {me: flags[me] + sum(flags[f] for f in set(foes))}),
    ),
    FalseRule(
        "lose-one-flag",
        "The defender loses just one flag",
        "T16",
        "A defender who lets a ship through loses every flag.",
        after=_on_flags(lambda flags, me, foes: {foe: max(0, flags[foe] - 1) for foe in foes}),
    ),
    FalseRule(
        "flat-points",
        "Flags score 200, however many you hold",
        "T5",
        "By our ruling, each flag scores 200.",
        settings={"flag_points": "flat"},
    ),
    FalseRule(
        "flags-score-once",
        "Flags score only when they are taken",
        "T4",
        "Flags score in every draw stage for as long as you hold them.",
        after=_on_draw(_flags_score_once),
    ),
    FalseRule(
        "flags-pay-bounty",
        "Flags pay bounty",
        "T4",
        f"Flags score points. {_INCOME}",
        after=_on_draw(lambda before, after, me: after.earn(me, after.flags[me])),
    ),
    FalseRule(
        "income-grows",
        "Income grows each turn",
        "T4",
        _INCOME,
        after=_on_draw(
            lambda before, after, me: after.earn(me, (after.turn - 1) // len(after.players))
        ),
    ),
    FalseRule(
        "bounty-is-lost",
        "Unspent bounty is lost",
        "T5",
        _INCOME,
        after=_on_draw(lambda before, after, me: after.earn(me, 1 - after.bounty[me])),
    ),
    FalseRule(
        "bounty-refills",
        "Spent bounty comes back",
        "T8",
        "A cost is paid, and what is paid is gone.",
        after=_priced(lambda state, unit: 0),
    ),
    FalseRule(
        "holding-is-controlling",
        "A Terrier in hand halves a Spider",
        "T28",
        "You control only the cards in your field.",
        after=_priced(
            lambda state, unit: unit.design.cost >> bool(_terriers(state, unit, "field", "hand"))
        ),
    ),
    FalseRule(
        "discounts-stack",
        "Each Terrier halves a Spider again",
        "T28",
        "More Terriers do not halve the price again.",
        after=_priced(lambda state, unit: unit.design.cost >> _terriers(state, unit, "field")),
    ),
    FalseRule(
        "all-untaps",
        "Everything untaps next turn",
        "T4",
        "A frozen card only thaws. It untaps a whole turn of yours later.",
        after=_on_draw(_all_untaps),
    ),
    FalseRule(
        "bomb-spares-side",
        "Bomb spares your own side",
        "T30",
        _BOMB,
        redesign=_bomb(lambda state, use: ()),
    ),
    FalseRule(
        "bomb-spares-bomber", "Bomb spares the bomber", "T30", _BOMB, redesign=_bomb(_other_ships)
    ),
    FalseRule(
        "only-energy-kills",
        "Only energy decides death",
        "T38",
        "Any damage from a Javelin destroys a Superbeast Shark.",
        redesign=lambda unit: replace(unit, destroyed_by=""),
    ),
    FalseRule(
        "all-to-graveyard",
        "Every dead ship goes to the graveyard",
        "T21",
        "Read the card: a Zombie Spider returns to hand, and a Golden Gun goes to the foe's.",
        redesign=lambda unit: replace(unit, dies_to="graveyard") if unit.in_decks else unit,
    ),
)

_SHIPS = [unit for unit in CARDS if unit.is_ship]
_DECK = ["Spider", "Greens", "Warbird", "Turret"]
_TURN = ["done", "done", "done"]


def fight(random: Random) -> Json:
    ours, theirs = random.sample(_SHIPS, 2)
    red = card("a", ours, energy=random.randint(1, ours.energy))
    blue = card("b", theirs, energy=random.randint(1, theirs.energy), tapped=random.random() < 0.3)
    ask = f"{ours.name} attacks {theirs.name}, and Blue does nothing. Energy can go below 0."
    seats = {"Red": {"field": [red]}, "Blue": {"field": [blue]}}
    questions = ["a.energy", "a.place", "b.energy", "b.place"]
    return prediction(ask, seats, ["done"], questions, first=["done", "attack b with a", "done"])


def raid(random: Random) -> Json:
    ships = [
        card(f"s{n}", unit) for n, unit in enumerate(random.sample(_SHIPS, random.randint(1, 3)))
    ]
    seats = {
        "Red": {"field": ships, "flags": random.randint(0, 3)},
        "Blue": {"flags": random.randint(0, 4)},
    }
    attacks = [f"attack Blue with {ship['id']}" for ship in ships]
    ask = "Blue has nothing to block with. How many flags does each player have afterwards?"
    return prediction(
        ask, seats, ["done"], ["Red.flags", "Blue.flags"], first=["done", *attacks, "done"]
    )


def shot(random: Random) -> Json:
    shooter = random.choice(("Golden Gun Warbird", "Javelin (Learn Shot)", "Weasel"))
    target = random.choice(_SHIPS)
    seats = {"Red": {"field": [card("a", shooter)]}, "Blue": {"field": [card("b", target)]}}
    ask = f"Red uses the action of {shooter} on {target.name}. Point at a card to read it."
    return prediction(ask, seats, ["tap a on b"], ["b.energy", "b.place"])


def bomb(random: Random) -> Json:
    friend, foe = random.sample([unit for unit in _SHIPS if unit.rule != "T30"], 2)
    seats = {
        "Red": {"field": [card("a", "Leviathan"), card("b", friend)]},
        "Blue": {"field": [card("c", foe)]},
    }
    ask = "Red's Leviathan uses Bomb. How much energy is each ship left with?"
    return prediction(ask, seats, ["tap a"], ["a.energy", "b.energy", "c.energy"])


def draw_stage(random: Random) -> Json:
    ship = card("a", random.choice(_SHIPS), tapped=True, frozen=random.random() < 0.5)
    red = {
        "bounty": random.randint(1, 5),
        "flags": random.randint(0, 3),
        "deck": _DECK,
        "field": [ship],
    }
    ask = "Blue passes the whole turn. Where does Red stand after the next draw stage?"
    questions = ["Red.bounty", "Red.points", "a.tapped"]
    return prediction(
        ask,
        {"Red": red, "Blue": {}},
        _TURN,
        questions,
        active="Blue",
        turn=2 * random.randint(2, 4),
    )


def deployment(random: Random) -> Json:
    terriers = [unit.name for unit in _SHIPS if unit.family == "Terrier"]
    held, in_play = (
        random.sample(terriers, random.randint(0, 1)),
        random.sample(terriers, random.randint(0, 2)),
    )
    red = {"bounty": random.randint(2, 6), "hand": [card("a", "Spider"), *held], "field": in_play}
    return prediction(
        "Red deploys the Spider.", {"Red": red, "Blue": {}}, ["deploy a"], ["Red.bounty"]
    )


TEACHING = Teaching(
    false_rules=FALSE_RULES,
    situations=(fight, raid, shot, bomb, draw_stage, deployment),
    drills={"combat": (fight, fight, fight, raid, shot, bomb)},
    numbers={"ships": lambda state, player: len(state.ships(player))},
    in_play=("field",),
)
