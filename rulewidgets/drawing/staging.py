"""Which zones and counters a board shows. It is decided once, so that nothing jumps."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ..core.declare.faces import CardView
from ..core.declare.scene import Counter, Node, PlateNode, ZoneNode, leaves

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
    offered: frozenset[str] = frozenset()
    """What can be clicked now. Its zone is shown, whatever was decided."""

    def arranged(self, node: Node) -> Node:
        lanes = {zone["lane"] for zone in zones(node) if self._shows(zone)} - {""}
        return self._arranged(node, lanes) or node

    def _shows(self, zone: ZoneNode) -> bool:
        if zone["key"] in self.rooms or (zone["inPlay"] and zone["cards"]):
            return True
        return not self.offered.isdisjoint([zone["key"], *card_keys(zone)])

    def _arranged(self, node: Node, lanes: set[str]) -> Node | None:
        if node["type"] == "box":
            children = [
                kept for child in node["children"] if (kept := self._arranged(child, lanes))
            ]
            return {**node, "children": children} if children else None
        if node["type"] == "plate":
            shown = [c for c in node["counters"] if _key_of(c, node) in self.counters]
            return {**node, "counters": shown}
        if node["type"] == "note":
            return node
        face_up = len(card_keys(node))
        if node["key"] in self.heaped and self.offered.isdisjoint(card_keys(node)):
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
        if not (self._shows(node) or node["lane"] in lanes):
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
    held = {key: [set(card_keys(view)) for view in views] for key, views in seen.items()}
    about = {key for key in seen if any(not cards.isdisjoint(named) for cards in held[key])}
    any_in_play = any(views[0]["inPlay"] and views[0]["count"] for views in seen.values())
    for key, views in seen.items():
        zone, counts = views[0], {view["count"] for view in views}
        fed = (
            open_ended
            and zone["inPlay"]
            and (zone["fedBy"] in about or (not any_in_play and any(held.get(zone["fedBy"], ()))))
        )
        changes = len(counts) > 1 or (open_ended and zone["count"] > 0)
        if not (key in named or changes or fed or (is_spread(zone) and any(held[key]))):
            continue
        asked = open_ended and key in named and zone["room"] > 0  # it may gain a card
        rooms[key] = max(map(len, held[key])) + (fed or asked)
        if zone["look"] == "row" and not zone["inPlay"] and key not in about:
            if open_ended:
                wanted = rooms[key] > 0 and (key in named or not any_in_play)
            else:
                spent = set[str]().union(*held[key]) - held[key][-1]
                wanted = bool(spent) or (len(counts) == 1 and 0 < rooms[key] <= _SMALL_HAND)
            if not wanted:
                heaped.add(key)
    return Staging(rooms, frozenset(heaped), frozenset(counters))
