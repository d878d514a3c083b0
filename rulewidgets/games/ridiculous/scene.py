"""The table: hands above and below, and the encounter in the ring between them."""

from __future__ import annotations

from ...core.declare.scene import Node, Painter, Recap, RecapCard, ZoneNode, box, note
from ...core.events import Event
from ...core.state import SHARED
from .state import LastEncounter, RidiculousState

_GUESTS_A_ROW = 6


def paint(state: RidiculousState, painter: Painter) -> Node:
    near = painter.near_player()
    others = state.seats_after(near)
    middle = _stack(state, painter) or _pot(state, painter)
    if len(others) == 1:
        (far,) = others
        ring = box("ring", *_stage(state, painter, (near, far)), middle, across=True, turns=True)
        return box("duel", _side(painter, far), ring, _side(painter, near), turns=True)
    playing = tuple(p for p in state.players if state.zones["table", p])
    contenders = playing if state.stage == "over" else state.contenders
    ring = box("ring", *_stage(state, painter, contenders), middle, across=True)
    rows = (others[seat : seat + _GUESTS_A_ROW] for seat in range(0, len(others), _GUESTS_A_ROW))
    guests = (box("guests", *(_guest(painter, p) for p in row), across=True) for row in rows)
    return box("party", *guests, ring, _side(painter, near))


def _side(painter: Painter, player: str) -> Node:
    corner = box(
        "corner", painter.plate(player), painter.zone("pile", player, look="pile"), turns=True
    )
    hand = painter.zone("hand", player, label=f"{player}'s hand", fed_by="stack")
    return box("side", corner, hand, across=True, turns=True)


def _guest(painter: Painter, player: str) -> Node:
    heaps = painter.zone("hand", player, look="deck"), painter.zone("pile", player, look="pile")
    return box(
        "guest", painter.plate(player), box("heaps", *heaps, across=True), across=True, turns=True
    )


def _stack(state: RidiculousState, painter: Painter) -> Node | None:
    return painter.zone("stack", look="deck") if state.stage == "draft" else None


def _pot(state: RidiculousState, painter: Painter) -> Node | None:
    used = state.zones["pot", SHARED] or state.settings["ties"] == "carry"
    return painter.zone("pot", look="pile") if used and state.stage != "draft" else None


def _stage(state: RidiculousState, painter: Painter, contenders: tuple[str, ...]) -> list[Node]:
    if state.stage == "draft":
        return []
    slots = {player: _table(state, painter, player) for player in contenders}
    tables: list[Node] = [*slots.values()]
    met = next((event for event in painter.past if event.kind == "encounter"), None)
    if state.last and met and slots.keys() == {*state.last.players}:
        for player, card in zip(state.last.players, state.last.cards, strict=True):
            slots[player]["cards"].append({**painter.card(card), "gone": "last played"})
    elif met:
        painter.recap = _recap(painter, met)
    if state.last and not painter.recap:
        tables.insert(1, _sums(state.last, contenders, is_last=state.stage == "over"))
    elif len(tables) == 2:
        tables.insert(1, note("versus", ("verdict", "vs")))
    return tables


def _recap(painter: Painter, encounter: Event) -> Recap:
    said = encounter.values
    sides = [("one", "first", "ours"), ("other", "second", "theirs")]
    if said["other"] == painter.near_player():
        sides.reverse()
    cards: list[RecapCard] = [
        {
            "owner": said[player],
            "name": painter.card(said[card])["name"],
            "sum": _working(encounter.rule, said[player] == said["winner"], said[score]),
        }
        for player, card, score in sides
    ]
    result = f"{said['winner']} won" if said["winner"] else "a tie"
    return {"title": f"Last encounter: {result}", "cards": cards, "lines": []}


def _working(rule: str, won: bool, score: object) -> str:
    if rule in ("R7", "R8"):
        return "stunt done" if won else "stunt failed"
    return str(score)


def _table(state: RidiculousState, painter: Painter, player: str) -> ZoneNode:
    stunt = dict(state.stunts).get(player)
    marks = [] if stunt is None else ["stunt done" if stunt else "stunt failed"]
    return painter.zone(
        "table",
        player,
        look="slot",
        lane="ring",
        label=f"{player}'s card",
        fed_by="hand",
        dress=lambda card: {"marks": ["face down"] if state.face_down else marks},
    )


def _sums(last: LastEncounter, order: tuple[str, ...], *, is_last: bool) -> Node:
    verdict = last.verdict
    sides = (1, 0) if order[:1] == last.players[1:] else (0, 1)
    lines = []
    for side in sides:
        working = _working(verdict.rule, verdict.winner == side, verdict.scores[side])
        lines += [("label", f"{last.players[side]}'s {last.cards[side]}"), ("sum", working)]
    result = "A tie" if verdict.winner is None else f"{last.players[verdict.winner]} won it"
    if is_last:  # or it would be taken for the result of the game
        result = f"Last encounter: {'a tie' if verdict.winner is None else result}"
    return note("sums", *lines, ("label" if is_last else "verdict", result))
