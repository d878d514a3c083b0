"""The position."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, Self

from ...core.cards import Card, Json
from ...core.declare.start_form import Key, StartForm
from ...core.moves import Form
from ...core.state import Place, State, Zone, swap
from .cards import BoggyDesign
from .language import QUADRANTS, Effect
from .moves import SET

Cards = tuple[Card[BoggyDesign], ...]
Lying = tuple[Card[BoggyDesign], Place]
Instruction = tuple[str, Any]
"""Something still to happen this round: the name of a step in steps.py, and its argument."""


class CardEffect(NamedTuple):
    """One effect of one card."""

    card: Card[BoggyDesign]
    player: str
    effect: Effect


class Payment(NamedTuple):
    card: Card[BoggyDesign]
    owed: int


def _quadrant(name: str, kind: str) -> Zone:
    rule = "B2" if name in ("north", "west") else "B3"
    about, home = f"{name.title()} is for {kind}s.", ("monster", "spell").index(kind)
    return Zone(name, "all", rule, about, ordered=True, fits=lambda design: design.homes[home])


@lru_cache(maxsize=32)
def _quadrants(players: tuple[str, ...], only: str) -> tuple[Place, ...]:
    return tuple((name, player) for player in players for name in QUADRANTS if only in ("", name))


def _mark(name: str, label: str, stages: tuple[str, ...] = ()) -> Key:
    return Key(name, "flag", label, stages=stages, zones=QUADRANTS)


SETTING, PAYING = ("set-north-west", "set-south-east"), ("pay-north-west", "pay-south-east")
_START = StartForm(
    stages={
        "set-north-west": "Setting North and West",
        "pay-north-west": "Paying for North and West",
        "set-south-east": "Setting South and East",
        "pay-south-east": "Paying for South and East",
        "battle-1": "Before the battle",
        "battle-2": "Before North fights",
        "battle-3": "Before South fights",
        "draw": "Before the draw",
    },
    game=(
        Key("round", "number", "Round", 1, low=1),
        Key("to_move", "player", "Who is setting", stages=SETTING),
    ),
    card=(
        Key("attack", "number", "Attack", zones=QUADRANTS, fits=lambda c: c.kind == "monster"),
        _mark("face_down", "Face down", SETTING + PAYING),
        _mark("unpaid", "Unpaid", PAYING),
        _mark("paid", "Just paid for", PAYING),
        _mark("cancelled", "Cancelled"),
        _mark("protected", "Protected"),
    ),
    carried={"payment": None, "wave": None, "tossing": None, "fallen": {}},
)
MID_PAYMENT = "a game cannot start in the middle of a payment. Start before it, or after it"
MID_WAVE = "a game cannot start in the middle of a wave. Start before it, or after its tosses"


class BoggyState(State[BoggyDesign]):
    ZONES = (
        Zone("deck", "nobody", "B4", "Each round begins with a draw from the deck.", ordered=True),
        Zone("hand", "owner", "B3", "A hand is hidden from the other player."),
        Zone("pool", "owner", "B20", "Costs wait in the Cost Pool, then go under the deck."),
        Zone("discard", "all", "B22", "A player with every card in the Discard Pool has lost."),
        _quadrant("north", "monster"),
        _quadrant("east", "spell"),
        _quadrant("south", "monster"),
        _quadrant("west", "spell"),
    )
    CARD_KEYS = ("face_down", "unpaid", "paid", "cancelled", "protected", "attack", "boost")
    CARD_NUMBERS = ("attack", "boost")
    START: ClassVar[StartForm] = _START

    round: int
    script: tuple[Instruction, ...] = ()
    due: Form = SET
    """What the player to move must do."""
    wave: str = ""
    """The wave under way, or just ended. `wave_chart.py` reads its progress from the next four."""
    wave_acts: tuple[CardEffect, ...] = ()
    wave_step: str = ""
    wave_now: CardEffect | None = None
    wave_stopped: tuple[tuple[CardEffect, str], ...] = ()
    open_quadrants: tuple[str, str] = ("north", "west")
    """This phase's quadrants: the monsters', then the spells'."""

    before_setting: Mapping[Place, Cards] | None = None
    """While cards are being set, the zones as they were when that began."""
    face_down: Cards = ()
    unpaid: Cards = ()
    just_paid: Cards = ()
    payment: Payment | None = None
    to_toss: int = 0

    cancelled: Cards = ()
    protected: Cards = ()
    boosts: tuple[tuple[Card[BoggyDesign], int], ...] = ()
    fallen: tuple[tuple[Place, Card[BoggyDesign]], ...] = ()
    """For each quadrant, the monster that a revive would bring back."""

    def foe(self, player: str) -> str:
        first, second = self.players
        return second if player == first else first

    def wait_for(self, player: str, due: Form) -> None:
        self.to_move = player
        self.due = due

    def uncovered(self, only: str = "") -> list[Lying]:
        """The top card of each quadrant, or of each of one name, with its place, in seat order."""
        zones, lying = self.zones, []
        for place in _quadrants(self.players, only):
            if there := zones[place]:
                lying.append((there[0], place))
        return lying

    def quadrant_of(self, card: Card[BoggyDesign], player: str) -> Place | None:
        """Where the card is, if it lies uncovered on this player's side."""
        for quadrant in self.open_quadrants + QUADRANTS:  # a new card is asked for most
            cards = self.zones[quadrant, player]
            if cards and cards[0] is card:
                return quadrant, player
        return None

    def source_of(self, card: Card[BoggyDesign], player: str) -> Place:
        """Where a card is that the player may spend or toss."""
        hand = ("hand", player)
        return hand if card in self.zones[hand] else self.quadrant_of(card, player) or hand

    def attack(self, card: Card[BoggyDesign]) -> int:
        printed = card.design.attack
        return max(0, printed + self.boost(card)) if self.boosts else printed

    def boost(self, card: Card[BoggyDesign]) -> int:
        """This round's changes to its attack, added up."""
        total = 0
        for boosted, amount in self.boosts:
            total += amount if boosted is card else 0
        return total

    def remove(self, card: Card[BoggyDesign], place: Place, destination: str) -> None:
        """Move a card to another zone of its player. One that leaves play sheds every change."""
        self.take(card, place)
        self.zones[destination, place[1]] += (card,)
        if place[0] in QUADRANTS:
            if card in self.unpaid:
                self.unpaid = without(self.unpaid, card)
            if card in self.cancelled:
                self.cancelled = without(self.cancelled, card)
            if card in self.protected:
                self.protected = without(self.protected, card)
            if self.boosts:
                self.boosts = tuple(boost for boost in self.boosts if boost[0] is not card)

    def destroy(self, card: Card[BoggyDesign], place: Place) -> None:
        if card.design.kind == "monster" and card not in self.unpaid:
            self.fallen = (*(entry for entry in self.fallen if entry[0] != place), (place, card))
        self.remove(card, place, "discard")

    def veiled(self, viewer: str) -> Self:
        if self.before_setting is None:
            return super().veiled(viewer)
        seen = self.fork()
        seen.before_setting = None
        seen.zones |= {p: cards for p, cards in self.before_setting.items() if p[1] != viewer}
        seen.face_down = self._own_face_down(viewer)
        return seen.veiled(viewer)

    def _own_face_down(self, player: str) -> Cards:
        seated = player in self.players
        return tuple(card for card in self.face_down if seated and self.quadrant_of(card, player))

    def secret_moves(self, viewer: str) -> int:
        return len(self.face_down) - len(self._own_face_down(viewer))

    def swapped(self, stand_ins: Mapping[Card[BoggyDesign], Card[BoggyDesign]]) -> Self:
        other = super().swapped(stand_ins)
        other.before_setting = self.before_setting and swap(self.before_setting, stand_ins)
        return other

    def choosing_unseen(self) -> bool:
        return self.stage.startswith("set-")

    def clock(self) -> int:
        return self.round

    def details(self) -> Json:
        payment = self.payment and {"card": self.payment.card.id, "owed": self.payment.owed}
        return {
            "round": self.round,
            "payment": payment,
            "wave": self.wave if self._is_mid_wave() else None,
            "tossing": self.to_toss or None,
            "fallen": {card.id: quadrant for (quadrant, _), card in self.fallen},
        }

    def unsettled(self) -> tuple[str, str] | None:
        if self.payment:
            return f"{MID_PAYMENT}.", "B11"
        return (f"{MID_WAVE}.", "B15") if self._is_mid_wave() else super().unsettled()

    def _is_mid_wave(self) -> bool:
        return bool(self.wave and (self.to_toss or not self.to_move))

    def card_details(self, card: Card[BoggyDesign], place: Place) -> Json:
        if place[0] not in QUADRANTS:
            return {}
        numbers = {"attack": self.attack(card), "boost": self.boost(card)}
        return {
            "face_down": card in self.face_down,
            "unpaid": card in self.unpaid,
            "paid": card in self.just_paid and self.stage in PAYING,
            "cancelled": card in self.cancelled,
            "protected": card in self.protected,
            **(numbers if card.design.kind == "monster" else {}),
        }

    def likeness(self, card: Card[BoggyDesign]) -> object:
        return card in self.face_down, card in self.unpaid


def without(cards: Cards, card: Card[BoggyDesign]) -> Cards:
    return tuple([other for other in cards if other is not card])
