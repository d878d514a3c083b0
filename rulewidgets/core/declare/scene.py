"""The pieces from which a game lays out its table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, NotRequired, TypedDict

from ..cards import HIDDEN, Card
from ..events import Event, Thing
from ..state import SHARED, State
from .faces import CardChanges, CardView, Face

Look = Literal["row", "slot", "pile", "deck"]
Size = Literal["small", "medium", "large"]
_LEAST_ROOM = 4
Dress = Callable[[Card[Any]], CardChanges]


class ZoneNode(TypedDict):
    type: Literal["zone"]
    key: str
    name: str
    owner: str
    label: str
    look: Look
    size: Size
    fedBy: str
    count: int
    room: int  # how many cards to leave space for, face up
    inPlay: bool  # its cards are the ones to draw largest
    lane: str  # the zones of a lane face each other, so they fold away together
    cards: list[CardView | None]  # top first; a hidden one is None, or in a heap is left out


class Counter(TypedDict):
    label: str
    value: int
    goal: NotRequired[int]
    name: NotRequired[str]  # as in a snapshot, if the label changes with the value


class PlateNode(TypedDict):
    type: Literal["plate"]
    key: str
    name: str
    toMove: bool
    tag: str
    counters: list[Counter]


class NoteNode(TypedDict):
    type: Literal["note"]
    role: str
    lines: list[tuple[str, str]]


class BoxNode(TypedDict):
    type: Literal["box"]
    role: str
    across: bool
    turns: bool  # the page may lay it the other way, if the cards then come out larger
    children: list[BoxNode | NoteNode | PlateNode | ZoneNode]


Node = BoxNode | NoteNode | PlateNode | ZoneNode
Leaf = NoteNode | PlateNode | ZoneNode
Arrow = TypedDict("Arrow", {"kind": str, "from": str, "to": str})


class SequenceItem(TypedDict):
    owner: str
    name: str
    text: str
    state: Literal["waiting", "current", "done", "stopped"]
    why: str  # if it was stopped


class SequenceGroup(TypedDict):
    label: str
    items: list[SequenceItem]


class SequenceView(TypedDict):
    """Things that happen in a set order, such as a wave's effects, to draw beside the table."""

    title: str
    groups: list[SequenceGroup]


class RecapCard(TypedDict):
    owner: str
    name: str
    sum: str


class Recap(TypedDict):
    """How the last encounter or round went, to draw beside the table once it has been cleared."""

    title: str
    cards: list[RecapCard]
    lines: list[tuple[str, str]]  # each with its rule


def leaves(node: Node) -> Iterator[Leaf]:
    if node["type"] != "box":
        yield node
        return
    for child in node["children"]:
        yield from leaves(child)


def card_key(card: Card[Any]) -> str:
    return f"c:{card.id}"


def player_key(player: str) -> str:
    return f"p:{player}"


def zone_key(zone: str, owner: str = SHARED) -> str:
    return f"z:{zone}:{owner}"


def key_of(thing: Thing) -> str:
    """The key of a card, a player or a place."""
    if isinstance(thing, Card):
        return card_key(thing)
    return player_key(thing) if isinstance(thing, str) else zone_key(*thing)


def box(role: str, *children: Node | None, across: bool = False, turns: bool = False) -> BoxNode:
    """A column, or a row if `across`. With `turns`, it is whichever makes the cards larger.

    A game's style sheet may refine it by its `role`.
    """
    kept = [child for child in children if child is not None]
    return {"type": "box", "role": role, "across": across, "turns": turns, "children": kept}


def note(role: str, *lines: tuple[str, str]) -> NoteNode:
    """Text on the table. Each line is its style (label, sum or verdict) and its words."""
    return {"type": "note", "role": role, "lines": list(lines)}


class Painter:
    """Lays out one veiled position, and gathers the faces, arrows and notes that go with it."""

    def __init__(self, state: State[Any], viewer: str | None, event: Event | None) -> None:
        self.state = state
        self.viewer = viewer
        self.event = event
        """The event being shown, in the middle of a move."""
        self.previews = True
        """Whether the table may show what is about to happen."""
        self.clock = ""
        self.sequence: SequenceView | None = None
        self.past: Iterable[Event] = ()
        """On a live board at rest, the events that the viewer knows of, latest first."""
        self.recap: Recap | None = None
        self.faces: dict[str, Face] = {}
        self.arrows: list[Arrow] = []
        self.notes: dict[str, str] = {}

    def near_player(self) -> str:
        """Whose cards lie nearest: the viewer's, or on an open table those of a fitting seat."""
        players = self.state.players
        if self.viewer in players:
            return str(self.viewer)
        return (self.state.to_move if len(players) > 2 else "") or players[0]

    def zone(
        self,
        name: str,
        owner: str = SHARED,
        *,
        look: Look = "row",
        size: Size = "medium",
        label: str = "",
        fed_by: str = "",
        lane: str = "",
        dress: Dress | None = None,
    ) -> ZoneNode:
        """A zone. Cards that arrive from out of sight fly in from its owner's zone `fed_by`."""
        cards = self.state.zones[name, owner]
        heaped = look in ("pile", "deck")
        shown = [card for card in cards if card is not HIDDEN] if heaped else cards
        if look == "pile":
            shown = shown[::-1]  # the last card added lies on top
        seen_by = next(zone.seen_by for zone in self.state.ZONES if zone.name == name)
        face_up = HIDDEN not in cards and (
            bool(cards) or seen_by == "all" or self.viewer in (None, owner)
        )
        # Room grows two cards at a time, so that the cards seldom change their size.
        room = max(_LEAST_ROOM, len(cards) + len(cards) % 2) if look == "row" and face_up else 0
        return {
            "type": "zone",
            "room": 1 if look == "slot" else room,
            "inPlay": look == "slot" or (look == "row" and seen_by == "all"),
            "lane": lane,
            "key": zone_key(name, owner),
            "name": name,
            "owner": owner,
            "label": label or name.capitalize(),
            "look": look,
            "size": size,
            "fedBy": fed_by and zone_key(fed_by, owner if self._owns(fed_by, owner) else SHARED),
            "count": len(cards),
            "cards": [None if card is HIDDEN else self.card(card, dress) for card in shown],
        }

    def _owns(self, zone: str, owner: str) -> bool:
        return (zone, owner) in self.state.zones

    def card(self, card: Card[Any], dress: Dress | None = None) -> CardView:
        name = card.design.name
        if name not in self.faces:
            self.faces[name] = card.design.face()
        view: CardView = {"key": card_key(card), "name": name}
        if dress:
            view.update(dress(card))  # type: ignore[typeddict-item]
        if card in self.state.guesses:
            view["marks"] = [*view.get("marks", ()), "guess"]
        return view

    def plate(self, player: str, *counters: Counter, tag: str = "") -> PlateNode:
        """A player's name, with counters: each a `label`, a `value` and perhaps a `goal`."""
        if player in self.state.winners:
            tag = "winner" if self.state.outcome == "win" else "draw"
        return {
            "type": "plate",
            "key": player_key(player),
            "name": player,
            "toMove": player == self.state.to_move,
            "tag": tag,
            "counters": list(counters),
        }

    def arrow(self, kind: str, source: Thing, target: Thing) -> None:
        self.arrows.append({"kind": kind, "from": key_of(source), "to": key_of(target)})

    def annotate(self, thing: Any, text: str) -> None:
        """Write on a card, a player or a place: the arithmetic goes where it happens."""
        self.notes[key_of(thing)] = text
