"""The 22 cards and the Decoy. The rulebook has our rulings on each."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import Any

from ...core import limits
from ...core.cards import Catalog
from ...core.errors import SetupError
from ...core.extras import Column
from ...core.fields import Fields
from . import actions as do
from .actions import damage, foes_ships, freeze, itself, protect, targets, your_ships
from .state import Action, TrenchDesign

COLUMNS = {
    "cost": Column("number", ("price", "bounty", "bty")),
    "attack": Column("number", ("atk", "att", "a", "power")),
    "energy": Column("number", ("nrg", "e", "health", "hp")),
    "like": Column("text", ("based on", "same as", "plays like")),
}
KEYS = tuple(COLUMNS)


def ship(
    rule: str,
    name: str,
    cost: int,
    attack: int,
    energy: int,
    text: str = "",
    action: Action | None = None,
    **more: Any,
) -> TrenchDesign:
    numbers: dict[str, Any] = {"cost": cost, "attack": attack, "energy": energy}
    return TrenchDesign(
        rule=rule, name=name, text=text, action=action, origin="original", **numbers, **more
    )


def item(rule: str, name: str, cost: int, text: str, action: Action, **more: Any) -> TrenchDesign:
    return ship(rule, name, cost, 0, 0, text, action, is_ship=False, **more)


DECOY = ship(
    "T27",
    "Decoy",
    0,
    0,
    2,
    "Vanishes when it leaves play.",
    dies_to="nothing",
    in_decks=False,
    picture="two-shadows",
)
_REPEL = Action("Repel", do.ANY_SHIP, protect(targets))

# fmt: off
CARDS = (
    ship("T23", "Warbird", 3, 4, 4, picture="interceptor-ship"),
    ship("T24", "Golden Gun Warbird", 4, 4, 4,
         "Super: 4 damage to any ship. When it dies, it goes to the foe's hand.",
         Action("Super", do.ANY_SHIP, damage(4, targets)),
         dies_to="foe", short="Gold Gun", picture="ray-gun"),
    ship("T25", "Javelin (Shrapnel)", 4, 2, 4,
         "Shrapnel: the foe chooses two of their ships to take 1 damage each.",
         Action("Shrapnel", do.FOE_WITH_SHIPS, do.foe_chooses(2, damage(1, targets))),
         family="Javelin", short="Shrapnel", picture="fragmented-meteor"),
    ship("T26", "Javelin (Learn Shot)", 5, 2, 4,
         "Learn Shot: 2 damage to any ship.",
         Action("Learn Shot", do.ANY_SHIP, damage(2, targets)),
         family="Javelin", short="Learn Shot", picture="rocket"),
    ship("T27", "Where's Waldo Javelin", 4, 2, 4,
         "Decoy: create a 0/2 Decoy on your side, not dizzy.",
         Action("Decoy", do.NOTHING, do.create(DECOY)),
         family="Javelin", short="Waldo", picture="double-face-mask"),
    ship("T28", "Spider", 2, 1, 3,
         "Attach: costs half if you control a Terrier.",
         half_price_with="Terrier", picture="spider-bot"),
    ship("T29", "Zombie Spider", 2, 2, 2,
         "When it would die, it returns to hand.",
         dies_to="hand", short="Zombie", picture="hanging-spider"),
    ship("T30", "Leviathan", 5, 3, 4,
         "Bomb: 1 damage to each of your ships and 2 to each of the foe's. It is frozen.",
         Action("Bomb", do.FOE, damage(1, your_ships), damage(2, foes_ships), freeze(itself)),
         picture="cluster-bomb"),
    ship("T31", "Terrier (Burst)", 5, 2, 4,
         "Burst: the foe chooses one of their ships to take 3 damage.",
         Action("Burst", do.FOE_WITH_SHIPS, do.foe_chooses(1, damage(3, targets))),
         family="Terrier", short="Burst", picture="spiky-explosion"),
    ship("T32", "Terrier (Portal)", 3, 2, 4,
         "Portal: it is protected this turn, and frozen.",
         Action("Portal", do.NOTHING, protect(itself), freeze(itself)),
         family="Terrier", short="Portal", picture="portal"),
    ship("T33", "Terrier (Kamikaze Anchor)", 5, 2, 4,
         "Kamikaze Anchor: destroy it. A ship from your hand enters play, not dizzy.",
         Action("Kamikaze Anchor", do.SHIP_IN_HAND, do.destroy_itself, do.bring_in),
         family="Terrier", short="Anchor", picture="anchor"),
    ship("T34", "Weasel", 5, 2, 2,
         "Cloak: 4 damage to any ship. It is frozen, and safe from attack until your next turn.",
         Action("Cloak", do.ANY_SHIP, damage(4, targets), freeze(itself), do.cloak),
         picture="stealth-bomber"),
    ship("T35", "Lancaster", 3, 3, 4,
         "Multifire: 1 damage to each of any two ships.",
         Action("Multifire", do.TWO_SHIPS, damage(1, targets)), picture="missile-swarm"),
    ship("T36", "Shark (Repel)", 4, 1, 4,
         "Repel: any one ship is protected this turn.", _REPEL, short="Repel", picture="shark-fin"),
    ship("T37", "Shark (EMP)", 3, 1, 4,
         "A tapped ship that it attacks does not untap next turn.",
         freezes_tapped=True, short="EMP", picture="power-lightning"),
    ship("T38", "Superbeast Shark", 4, 0, 4,
         "Repel: any one ship is protected this turn. Damage from a Javelin destroys it.",
         _REPEL, destroyed_by="Javelin", short="Superbeast", picture="shark-jaws"),

    item("T39", "Greens", 1,
         "Collect Greens: also tap a ship of yours, and gain 1 bounty.",
         Action("Collect Greens", do.OWN_UNTAPPED_SHIP, do.tap(targets), do.gain_bounty(1)),
         picture="emerald"),
    item("T40", "Multiprize", 1,
         "Pickup: destroy it and gain 3 bounty.",
         Action("Pickup", do.NOTHING, do.destroy_itself, do.gain_bounty(3)), picture="present"),
    item("T41", "Full Charge Green", 2,
         "Pickup: untap a tapped, unfrozen ship and restore its energy. Destroy this card.",
         Action("Pickup", do.TAPPED_SHIP, do.untap(targets), do.recharge, do.destroy_itself),
         short="Charge", picture="battery-100"),
    item("T42", "Warp Green", 1,
         "Pickup: return an untapped ship of yours to your hand.",
         Action("Pickup", do.OWN_UNTAPPED_SHIP, do.return_to_hand),
         short="Warp", picture="teleport"),
    item("T43", "Spawn", 2,
         "Respawn (1 bounty): bury your top card, then put a buried ship second in your deck.",
         Action("Respawn", do.NOTHING,
                do.turn_over_top_card, do.choose_from_graveyard(do.put_second_in_deck),
                bounty=1, unusable=do.nothing_to_respawn),
         picture="egg-pod"),
    item("T44", "Turret", 1,
         "Attach (1 bounty): give a Terrier +1 attack, but never past its energy.",
         Action("Attach", do.TERRIER_WITH_ROOM, do.raise_attack, bounty=1), picture="sentry-gun"),
)
# fmt: on


@cache
def designs() -> Catalog[TrenchDesign]:
    return Catalog((*CARDS, DECOY))


def read_design(fields: Fields) -> TrenchDesign:
    """A card with the text of the one that it is `like`, or of the one that it overrides."""
    name = fields.name("name")
    model = designs().get(name)
    if "like" in fields:
        model = designs().find(fields.name("like"), fields.at("like"))
    if model is DECOY or designs().get(name) is DECOY:
        raise SetupError(fields.place, "a Decoy is not a card that can be redefined or copied.")
    numbers = {"cost": fields.number("cost", high=limits.CARD_NUMBER)}
    for key in ("attack", "energy"):
        if model is None or model.is_ship:
            numbers[key] = fields.number(key, high=limits.CARD_NUMBER)
        elif fields.number(key, 0):
            raise SetupError(fields.at(key), f"a card like {model.name} is an item, with no {key}.")
    base = model or replace(CARDS[0], picture="")
    changes: dict[str, Any] = {"name": name, "like": base.name, "short": "", **numbers}
    return replace(base, origin="custom", **changes)
