"""The position, and what a card and its action are."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple

from ...core.cards import Card, Catalog, Design, Json
from ...core.declare.faces import Face
from ...core.declare.start_form import Key, StartForm
from ...core.moves import Form
from ...core.state import Place, State, Zone

FLAGS = ("tapped", "frozen", "dizzy", "protected", "cloaked")
FAMILIES = ("Javelin", "Terrier")
COUNTERS = ("bounty", "points", "flags")


class Use(NamedTuple):
    """An action under way. Its targets are cards, or the foe's name."""

    card: Card[TrenchDesign]
    player: str
    targets: tuple[Any, ...]

    @property
    def rule(self) -> str:
        return self.card.design.rule

    @property
    def name(self) -> str:
        assert self.card.design.action is not None
        return self.card.design.action.name


Effect = Callable[["TrenchState", Use], None]


@dataclass(frozen=True, eq=False)
class Aim:
    """What an action is used on: whichever of `among` that `fits`, for the player who uses it."""

    form: Form
    wanted: str = ""
    among: Callable[[TrenchState, str], Sequence[Any]] = lambda state, player: ()
    fits: Callable[[TrenchState, str, Any], bool] = lambda state, player, target: False
    """It may be asked of any card or player."""
    at_player: bool = False
    family: str = ""

    def pool(self, state: TrenchState, player: str) -> list[Any]:
        fits, pool = self.fits, []
        for target in self.among(state, player):
            if fits(state, player, target):
                pool.append(target)
        return pool


class Action:
    def __init__(
        self,
        name: str,
        aim: Aim,
        *effects: Effect,
        bounty: int = 0,
        unusable: Callable[[TrenchState, str], str | None] | None = None,
    ) -> None:
        self.name, self.aim, self.effects = name, aim, effects
        self.bounty, self.unusable = bounty, unusable


@dataclass(frozen=True, kw_only=True)
class TrenchDesign(Design):
    """A ship or an item."""

    rule: str = ""
    cost: int
    is_ship: bool = True
    attack: int = 0
    energy: int = 0
    text: str = ""
    family: str = ""
    short: str = field(default="", compare=False)

    # What the text means
    action: Action | None = field(default=None, compare=False)
    tokens: tuple[tuple[int, int], ...] = ()
    """The attack and energy of each Decoy that it creates."""
    dies_to: Literal["graveyard", "hand", "foe", "nothing"] = "graveyard"
    half_price_with: str = ""
    destroyed_by: str = ""
    freezes_tapped: bool = False

    @property
    def kind(self) -> str:
        return "ship" if self.is_ship else "item"

    def token(self, id: str) -> Card[TrenchDesign]:
        """A card made in play. An id always gives the same one, so that a replay does too."""
        return self._made.setdefault(id, Card(id, self))

    @cached_property
    def _made(self) -> dict[str, Card[TrenchDesign]]:
        return {}

    def face(self) -> Face:
        return super().face() | {
            "kind": self.kind,
            "short": self.short,
            "cost": self.cost,
            "stats": [("attack", self.attack), ("energy", self.energy)] if self.is_ship else [],
            "tagline": self.action.name if self.action else "",
            "text": self.text,
            "rule": self.rule,
        }

    def definition(self) -> Json:
        numbers = {"attack": self.attack, "energy": self.energy} if self.is_ship else {}
        words = {"family": self.family, "text": self.text}
        return {"name": self.name, "kind": self.kind, "cost": self.cost, **numbers, **words}


def decoy_name(attack: int, energy: int) -> str:
    """For a Decoy of another size than the game's own."""
    return f"Decoy ({attack}/{energy})"


class Status(NamedTuple):
    """What has happened to a card in play."""

    owner: str
    attack: int
    energy: int
    tapped: bool = False
    frozen: bool = False
    dizzy: bool = False
    protected: bool = False
    cloaked: bool = False

    @property
    def ready(self) -> bool:
        return not (self.tapped or self.dizzy)


_STATUS_INDEX = {name: index for index, name in enumerate(Status._fields)}


class Attack(NamedTuple):
    attacker: Card[TrenchDesign]
    target: Card[TrenchDesign] | str
    blocker: Card[TrenchDesign] | None = None


class Choice(NamedTuple):
    """An action that waits for ships to be chosen from `place`, by that place's player."""

    use: Use
    place: Place
    needed: int
    then: Effect
    chosen: tuple[Card[TrenchDesign], ...] = ()
    rest: tuple[Effect, ...] = ()
    """The action's later effects."""


def _ship_key(name: str, holds: Literal["flag", "number"]) -> Key:
    return Key(name, holds, name.capitalize(), zones=("field",), fits=lambda card: card.is_ship)


_ATTACK = (
    Key("attacker", "card", "Attacker"),
    Key("target", "target", "Attacks"),
    Key("blocker", "card", "Blocked by", stages=("defend",)),
)
_START = StartForm(
    stages={"play": "Play", "draw": "Draw", "attack": "Attack", "defend": "Defend"},
    game=(
        Key("active", "player", "Whose turn"),
        Key("to_move", "player", "Who is defending", stages=("defend",)),
        Key("turn", "number", "Turn", 1, low=1),
        Key("attacks", "rows", "Attacks", stages=("attack", "defend"), parts=_ATTACK),
    ),
    seat=tuple(Key(name, "number", name.capitalize(), 0) for name in COUNTERS),
    card=(
        _ship_key("energy", "number"),
        _ship_key("attack", "number"),
        Key("tapped", "flag", "Tapped", zones=("field",)),
        *(_ship_key(name, "flag") for name in FLAGS[1:]),
    ),
    carried={"choice": None, "arrivals": None, "decoys": {"made": 0, "skip": []}},
)
MID_ACTION = "a game cannot start in the middle of an action. Start before it, or after the choice"


class TrenchState(State[TrenchDesign]):
    ZONES = (
        Zone("deck", "nobody", "T4", "The draw stage takes one card from the deck.", ordered=True),
        Zone("hand", "owner", "T2", "A hand is hidden from the other players."),
        Zone("field", "all", "T8", "Deployed cards go into the field."),
        Zone("graveyard", "all", "T20", "Dead ships and used-up items go to the graveyard."),
    )
    CARD_KEYS = (*FLAGS, "attack", "energy")
    START: ClassVar[StartForm] = _START

    catalog: Catalog[TrenchDesign]
    active: str
    turn: int
    bounty: dict[str, int]
    points: dict[str, int]
    flags: dict[str, int]
    status: dict[Card[TrenchDesign], Status]
    """In the order in which the cards entered play, which is the order in which they die."""
    attacks: tuple[Attack, ...] = ()
    choice: Choice | None = None
    has_blocked: bool = False
    doomed: tuple[Card[TrenchDesign], ...] = ()
    """Destroyed, and waiting for deaths to be settled."""
    decoys_made: int = 0
    decoys_to_skip: frozenset[int] = frozenset()
    """The numbers of ids such as decoy3 that the start table took."""

    def put(self, card: Card[TrenchDesign], status: Status) -> None:
        self.status = self.status.copy()
        self.status[card] = status

    def change(self, card: Card[TrenchDesign], **changes: Any) -> None:
        status = [*self.status[card]]
        for name in changes:
            status[_STATUS_INDEX[name]] = changes[name]
        self.put(card, tuple.__new__(Status, status))  # as `_replace` would, in half the time

    def earn(self, player: str, bounty: int) -> None:
        self.bounty = {**self.bounty, player: self.bounty[player] + bounty}

    def ships(self, player: str, zone: str = "field") -> list[Card[TrenchDesign]]:
        return [card for card in self.zones[zone, player] if card.design.is_ship]

    def owned(self, thing: Card[TrenchDesign] | str) -> str:
        if isinstance(thing, str):
            return thing
        status = self.status.get(thing)
        return f"{status.owner}'s {thing.design.name}" if status else thing.design.name

    def price(self, card: Card[TrenchDesign], player: str) -> int:
        family = card.design.half_price_with
        for other in self.zones["field", player] if family else ():
            if other.design.family == family:
                return (card.design.cost + 1) // 2
        return card.design.cost

    def is_dead(self, energy: int) -> bool:
        return energy < 0 or (energy == 0 and self.settings["dies_at"] == "zero")

    def likeness(self, card: Card[TrenchDesign]) -> object:
        chosen = bool(self.choice) and card in (self.choice.chosen if self.choice else ())
        roles = tuple(
            tuple("itself" if part is card else self._outline(part) for part in attack)
            for attack in self.attacks
            if card in attack
        )
        return self.status.get(card), roles, chosen

    def _outline(self, part: Card[TrenchDesign] | str | None) -> object:
        return (part.design.name, self.status[part]) if isinstance(part, Card) else part

    def clock(self) -> int:
        return self.turn

    def details(self) -> Json:
        attacks = [
            {
                "attacker": attacker.id,
                "target": target if isinstance(target, str) else target.id,
                "blocker": blocker and blocker.id,
            }
            for attacker, target, blocker in self.attacks
        ]
        choice = self.choice and {
            "card": self.choice.use.card.id,
            "needed": self.choice.needed,
            "chosen": [card.id for card in self.choice.chosen],
        }
        arrivals = list(self.status)
        by_seat = [card for player in self.players for card in self.zones["field", player]]
        skip = sorted(number for number in self.decoys_to_skip if number > self.decoys_made)
        return {
            "active": self.active,
            "turn": self.turn,
            "attacks": attacks,
            "choice": choice,
            "arrivals": None if arrivals == by_seat else [card.id for card in arrivals],
            "decoys": {"made": self.decoys_made, "skip": skip},
        }

    def unsettled(self) -> tuple[str, str] | None:
        return (f"{MID_ACTION}.", "T11") if self.choice else super().unsettled()

    def implied(self, card: Card[TrenchDesign], key: str) -> object:
        if key == "tapped":
            return any(attack.attacker is card for attack in self.attacks)
        return super().implied(card, key)

    def player_details(self, player: str) -> Json:
        counters = {"bounty": self.bounty, "points": self.points, "flags": self.flags}
        return {name: amounts[player] for name, amounts in counters.items()}

    def card_details(self, card: Card[TrenchDesign], place: Place) -> Json:
        if place[0] != "field":
            return {}
        keys = self.CARD_KEYS if card.design.is_ship else ("tapped",)
        return {key: getattr(self.status[card], key) for key in keys}
