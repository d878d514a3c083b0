"""Which zones and counters a board shows. It is decided once, so that nothing jumps."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ..core.faces import CardView
from ..core.scene import Counter, Node, PlateNode, ZoneNode, leaves

_SMALL_HAND = 4


def counter_key(name: str, player: str) -> str:
    return f"n:{name}:{player}"


def is_spread(zone: ZoneNode) -> bool:
    return zone["look"] in ("row", "slot")


def zones(layout: Node) -> list[ZoneNode]:
    return [leaf for leaf in leaves(layout) if leaf["type"] == "zone"]


def card_keys(zone: ZoneNode) -> list[str]:
    return [card["key"] for card in zone["cards"] if card]


@dataclass(frozen=True)
class Staging:
    """The parts of a table that matter. Everything else folds away."""

    rooms: dict[str, int]
    """Each zone that is shown, with the most cards that lie face up in it."""
    heaped: frozenset[str]
    """Hands that are only counted."""
    counters: frozenset[str]
    pinned: tuple[str, ...] = ()
    """Cards that stay on the table after they have left it."""

    def arranged(self, node: Node) -> Node:
        return self._arranged(node) or node

    def _arranged(self, node: Node) -> Node | None:
        if node["type"] == "box":
            children = [kept for child in node["children"] if (kept := self._arranged(child))]
            return {**node, "children": children} if children else None
        if node["type"] == "plate":
            shown = [c for c in node["counters"] if _key_of(c, node) in self.counters]
            return {**node, "counters": shown}
        if node["type"] == "note":
            return node
        face_up = len(card_keys(node))
        if node["key"] in self.heaped:
            cards: list[CardView | None] = [
                card for card in node["cards"] if card and "gone" not in card
            ]
            return {
                **node,
                "look": "deck",
                "label": node["name"].capitalize(),
                "room": 0,
                "cards": cards,
            }
        if node["key"] not in self.rooms and not (node["inPlay"] and node["cards"]):
            return None
        room = (
            max(self.rooms.get(node["key"], 0), face_up) if node["look"] == "row" else node["room"]
        )
        return {**node, "room": room}


def _key_of(counter: Counter, plate: PlateNode) -> str:
    return counter_key(counter.get("name", counter["label"]), plate["name"])


def staging_for(
    layouts: Iterable[Node], named: Collection[str] = (), *, open_ended: bool = False
) -> Staging:
    """What matters in these pictures of one example, with whatever keys are `named`.

    open_ended: what comes after them is not to be looked at, so room is left for what could.
    """
    seen: dict[str, list[ZoneNode]] = {}
    counters = {key for key in named if key.startswith("n:")}
    for layout in layouts:
        for leaf in leaves(layout):
            if leaf["type"] == "zone":
                seen.setdefault(leaf["key"], []).append(leaf)
            elif leaf["type"] == "plate":
                counters |= {_key_of(c, leaf) for c in leaf["counters"] if c["value"]}
    rooms, heaped = {}, set()
    for key, views in seen.items():
        zone, counts = views[0], {view["count"] for view in views}
        held = [set(card_keys(view)) for view in views]
        feeder = seen.get(zone["fedBy"], [zone])[0]
        fed = open_ended and zone["inPlay"] and feeder is not zone and feeder["count"] > 0
        changes = len(counts) > 1 or (open_ended and zone["count"] > 0)
        if not (key in named or changes or fed or (is_spread(zone) and any(held))):
            continue
        rooms[key] = max(map(len, held)) + fed
        if zone["look"] == "row" and not zone["inPlay"] and not open_ended:
            spent = set[str]().union(*held) - held[-1]
            about = any(card in named for cards in held for card in cards)
            if not (spent or about or (len(counts) == 1 and 0 < rooms[key] <= _SMALL_HAND)):
                heaped.add(key)
    lanes = {seen[key][0]["lane"] for key in rooms} - {""}
    rooms = {key: 1 for key, views in seen.items() if views[0]["lane"] in lanes} | rooms
    pinned = tuple(key for key in named if key.startswith("c:")) if open_ended else ()
    return Staging(rooms, frozenset(heaped), frozenset(counters), pinned)
