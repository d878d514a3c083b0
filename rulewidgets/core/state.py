"""A position: cards in zones, whose decision it is, and whatever a game adds."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Self

from .cards import HIDDEN, Card, D, Json
from .declare.start_form import StartForm
from .events import Change, Event, Thing

Place = tuple[str, str]
"""A zone's name and its player, or SHARED."""

SHARED = ""
SPECTATOR = "\0"
"""A viewer who holds no seat, and so sees only what is public."""

GAME_OVER = "this game is over, so there is nothing to go on from. Undo its last move first."

_PLAIN = (tuple, frozenset, str, int, type(None))

Outcome = Literal["win", "draw", "unfinished"]


@dataclass(frozen=True)
class Zone:
    """A kind of place for cards. `about` and `rule` answer a learner who clicks on it."""

    name: str
    seen_by: Literal["all", "owner", "nobody"]
    rule: str
    about: str
    shared: bool = False
    ordered: bool = False
    fits: Callable[[Any], bool] = lambda design: True
    """Whether play could bring a card of this design here. The editor remarks on any other."""


class State(Generic[D]):
    """The base of each game's position.

    Every field but `zones` and `events` holds a value that is replaced, never changed in place.
    That makes `fork` cheap, and a state is left alone once the move that made it has ended.
    """

    ZONES: ClassVar[tuple[Zone, ...]]
    CARD_KEYS: ClassVar[tuple[str, ...]] = ()
    """The keys that `card_details` can give."""
    CARD_NUMBERS: ClassVar[tuple[str, ...]] = ("attack", "energy")
    """Those of them that are numbers. The rest are true or false."""
    START: ClassVar[StartForm | None] = None
    """What a start table may hold."""

    open_hands: bool = False
    """A puzzle may lay the hands face up."""
    guesses: frozenset[Card[D]] = frozenset()
    """The cards that a start table left unknown, and that were dealt from the seed."""

    def __init__(
        self,
        players: tuple[str, ...],
        settings: Mapping[str, Any],
        zones: dict[Place, tuple[Card[D], ...]],
        stage: str,
    ) -> None:
        # Python reads a field fastest from a plain dict of the object's own.
        kind: type = type(self)
        self.__dict__ = {**_defaults(kind), **self.__dict__}
        self.players = players
        self.settings = settings
        self.zones = zones
        self.stage = stage
        self.to_move = ""  # nobody, once the game is over
        self.outcome: Outcome | None = None
        self.winners: tuple[str, ...] = ()
        self.events: list[Event] = []

    def fork(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.zones = self.zones.copy()
        twin.events = []
        return twin

    # For the rules

    if TYPE_CHECKING:  # the fields have types, but matching them at each call is slow

        def tell(
            self, rule: str, template: str, *, kind: str = "", player: str = "",
            source: Thing | None = None, target: Thing | None = None,
            moved: tuple[Card[D], ...] = (), marked: tuple[Card[D], ...] = (),
            changes: tuple[Change, ...] = (), amount: int | None = None, note: str = "",
            pause: bool = False, **words: Any,
        ) -> None: ...  # fmt: skip

    else:

        def tell(self, /, rule: str, template: str, **values: Any) -> None:
            """Record an `Event` with these fields, once the state shows it.

            The template may name any keyword, and any keyword may be added for it.
            """
            self.events.append(Event(rule, template, values))

    def whisper(
        self, /, player: str, rule: str, template: str, public: str | None, **values: Any
    ) -> None:
        """Record an event for `player` alone. The others are told `public`, or nothing."""
        values["player"] = player
        event = Event(rule, template, values)
        event.secret = (public,)
        self.events.append(event)

    def keep_secret(self, public: str | None) -> None:
        """Make the last event one for its `player` alone, as `whisper` does."""
        self.events[-1].secret = (public,)

    def take(self, card: Card[D], place: Place) -> None:
        cards = self.zones[place]
        index = cards.index(card)
        self.zones[place] = cards[:index] + cards[index + 1 :]

    def shift(self, card: Card[D], source: Place, destination: Place) -> None:
        self.take(card, source)
        self.zones[destination] += (card,)

    def shift_top(self, amount: int, source: Place, destination: Place) -> tuple[Card[D], ...]:
        """Move the first `amount` cards, or as many as there are, and return them."""
        zones = self.zones
        cards = zones[source]
        top, zones[source] = cards[:amount], cards[amount:]
        zones[destination] += top
        return top

    def shift_all(self, source: Place, destination: Place) -> tuple[Card[D], ...]:
        zones = self.zones
        cards, zones[source] = zones[source], ()
        zones[destination] += cards
        return cards

    def finish(self, outcome: Outcome, winners: Iterable[str] = ()) -> None:
        self.stage, self.to_move, self.outcome = "over", "", outcome
        self.winners = tuple(winners)

    def seats_after(self, player: str) -> tuple[str, ...]:
        """The other players, in seat order from the next."""
        return _seats_after(self.players, player)

    def cards(self) -> Iterator[tuple[Card[D], Place]]:
        return ((card, place) for place, cards in self.zones.items() for card in cards)

    def place_of(self, card: Card[D]) -> Place | None:
        for place, cards in self.zones.items():
            if card in cards:
                return place
        return None

    def owned(self, thing: Card[D] | str) -> str:
        """A card's name with its player's, as in "Red's Warbird". A player is just a name."""
        place = self.place_of(thing) if isinstance(thing, Card) and thing.id else None
        return f"{place[1]}'s {thing}" if place and place[1] else str(thing)

    # For a game to extend

    def veiled(self, viewer: str) -> Self:
        """This position with HIDDEN for each card that `viewer` may not know.

        It is the one gate for secrets: views, scenes and refusals are all built from its result.
        """
        seen = self.fork()
        for zone in self.ZONES:
            if zone.seen_by != "all" and not (self.open_hands and zone.name == "hand"):
                for owner in (SHARED,) if zone.shared else self.players:
                    if zone.seen_by == "nobody" or owner != viewer:
                        seen.hide((zone.name, owner))
        return seen

    def with_open_hands(self) -> Self:
        opened = self.fork()
        opened.open_hands, opened.events = True, self.events
        return opened

    def hide(self, place: Place) -> None:
        self.zones[place] = (HIDDEN,) * len(self.zones[place])

    def swapped(self, stand_ins: Mapping[Card[D], Card[D]]) -> Self:
        """This position with other cards in place of some that nothing has happened to."""
        other = self.fork()
        other.zones = swap(self.zones, stand_ins)
        return other

    def choosing_unseen(self) -> bool:
        """Whether the players are making choices that will be turned up together."""
        return False

    def clock(self) -> int:
        """The number of the turn or round. It never goes down."""
        return 0

    def secret_moves(self, viewer: str) -> int:
        """How many of the moves so far `viewer` does not yet know to have been made."""
        return 0

    def unsettled(self) -> tuple[str, str] | None:
        """Why no game can start from this position's snapshot, and the rule, if there is one."""
        return (GAME_OVER, "") if self.outcome else None

    def likeness(self, card: Card[D]) -> object:
        """Equal for two cards of one design and zone if it cannot matter which is chosen."""
        return None

    def details(self) -> Json:
        return {}

    def player_details(self, player: str) -> Json:
        return {}

    def card_details(self, card: Card[D], place: Place) -> Json:
        return {}

    # For users

    def snapshot(self) -> Json:
        result = self.outcome and {"outcome": self.outcome, "winners": list(self.winners)}
        seats = {player: self.player_details(player) for player in self.players}
        data = {"stage": self.stage, "to_move": self.to_move or None, "result": result}
        whole: Json = {**data, **self.details(), "seats": list(seats), "players": seats}
        for place, cards in self.zones.items():
            zone, owner = place
            (seats[owner] if owner else whole)[zone] = [self._entry(card, place) for card in cards]
        return whole

    def _entry(self, card: Card[D], place: Place) -> Json | None:
        if card is HIDDEN:
            return None
        guess = {"guess": True} if card in self.guesses else {}
        return {"id": card.id, "card": card.design.name, **self.card_details(card, place), **guess}

    def implied(self, card: Card[D], key: str) -> object:
        """What a start table means by leaving this key off the card."""
        return getattr(card.design, key, False)


@lru_cache(maxsize=32)
def _defaults(kind: Any) -> dict[str, object]:
    """The fields that a game's state declares with a value."""
    own = (base for base in kind.__mro__ if base is not State)
    names = (name for base in own for name in inspect.get_annotations(base))
    values = {name: getattr(kind, name, ...) for name in names if not name.isupper()}
    return {k: v for k, v in values.items() if isinstance(v, _PLAIN)}


@lru_cache(maxsize=256)
def _seats_after(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    seat = players.index(player)
    return players[seat + 1 :] + players[:seat]


def swap(
    zones: Mapping[Place, tuple[Card[D], ...]], stand_ins: Mapping[Card[D], Card[D]]
) -> dict[Place, tuple[Card[D], ...]]:
    return {place: tuple(stand_ins.get(c, c) for c in cards) for place, cards in zones.items()}
