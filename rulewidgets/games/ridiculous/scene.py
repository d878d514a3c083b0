"""The table: hands above and below, and the encounter in the ring between them."""

from __future__ import annotations

from ...core.scene import Node, Painter, Size, box, note
from ...core.state import SHARED
from .state import LastEncounter, RidiculousState


def paint(state: RidiculousState, painter: Painter) -> Node:
    near = painter.near_player()
    others = state.seats_after(near)
    middle = [_stack(state, painter), _pot(state, painter)]
    if len(others) == 1:
        (far,) = others
        left, right = _corner(painter, near), _corner(painter, far)
        ring = box("ring", left, *_stage(state, painter, (near, far)), *middle, right, across=True)
        return box("duel", _hand(painter, far), ring, _hand(painter, near))
    playing = tuple(p for p in state.players if state.zones["table", p])
    contenders = playing if state.stage == "over" else state.contenders
    ring = box("ring", *_stage(state, painter, contenders), *middle, across=True)
    guests = box("guests", *(_guest(painter, player) for player in others), across=True)
    own = box("own", painter.plate(near), _hand(painter, near), _pile(painter, near), across=True)
    return box("party", guests, ring, own)


def _hand(painter: Painter, player: str) -> Node:
    return painter.zone("hand", player, label=f"{player}'s hand", fed_by="stack")


def _pile(painter: Painter, player: str, size: Size = "medium") -> Node:
    return painter.zone("pile", player, look="pile", size=size)


def _corner(painter: Painter, player: str) -> Node:
    return box("corner", painter.plate(player), _pile(painter, player))


def _guest(painter: Painter, player: str) -> Node:
    hand = painter.zone("hand", player, look="deck", size="small")
    heaps = box("heaps", hand, _pile(painter, player, "small"), across=True)
    return box("guest", painter.plate(player), heaps)


def _stack(state: RidiculousState, painter: Painter) -> Node | None:
    return painter.zone("stack", look="deck") if state.stage == "draft" else None


def _pot(state: RidiculousState, painter: Painter) -> Node | None:
    used = state.zones["pot", SHARED] or state.settings["ties"] == "carry"
    return painter.zone("pot", look="pile") if used and state.stage != "draft" else None


def _stage(state: RidiculousState, painter: Painter, contenders: tuple[str, ...]) -> list[Node]:
    if state.stage == "draft":
        return []
    tables = [_table(state, painter, player, len(contenders)) for player in contenders]
    if state.last:
        tables.insert(1, _sums(state.last, contenders))
    elif len(tables) == 2:
        tables.insert(1, note("versus", ("verdict", "vs")))
    return tables


def _table(state: RidiculousState, painter: Painter, player: str, contenders: int) -> Node:
    stunt = dict(state.stunts).get(player)
    marks = [] if stunt is None else ["stunt done" if stunt else "stunt failed"]
    return painter.zone(
        "table",
        player,
        look="slot",
        size="large" if contenders <= 3 else "medium",
        label=f"{player}'s card",
        fed_by="hand",
        dress=lambda card: {"marks": ["face down"] if state.face_down else marks},
    )


def _sums(last: LastEncounter, order: tuple[str, ...]) -> Node:
    verdict = last.verdict
    sides = (1, 0) if order[:1] == last.players[1:] else (0, 1)
    lines = []
    for side in sides:
        if verdict.rule in ("R7", "R8"):
            working = "stunt done" if verdict.winner == side else "stunt failed"
        else:
            working = str(verdict.scores[side])
        lines += [("label", f"{last.players[side]}'s {last.cards[side]}"), ("sum", working)]
    result = "A tie" if verdict.winner is None else f"{last.players[verdict.winner]} won it"
    return note("sums", *lines, ("verdict", result))
