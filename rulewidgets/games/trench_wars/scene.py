"""The table: a band for each player's field, with arrows for attacks and blocks."""

from __future__ import annotations

from ...core.cards import Card
from ...core.declare.faces import CardChanges
from ...core.declare.scene import Node, Painter, box
from . import combat
from .state import FLAGS, TrenchDesign, TrenchState


def paint(state: TrenchState, painter: Painter) -> Node:
    painter.clock = f"Turn {state.turn}: {state.active}"
    near = painter.near_player()
    for attacker, target, blocker in state.attacks:
        painter.arrow("attack", attacker, target)
        if blocker:
            painter.arrow("block", blocker, attacker)
    if state.choice and painter.event is None:
        painter.arrow("effect", state.choice.use.card, state.to_move)
    elif state.stage == "defend" and state.attacks and painter.previews and not painter.event:
        _preview(state, painter)
    if len(state.players) == 2:
        (far,) = state.seats_after(near)
        top = box("seat", _hand(state, painter, far), _band(state, painter, far), turns=True)
        foot = box("seat", _band(state, painter, near), _hand(state, painter, near), turns=True)
        return box("arena", top, foot, turns=True)
    # Seats keep their places, so that the table does not spin as the move passes round.
    bands = [_band(state, painter, player, player != near) for player in state.players]
    pairs = (box("pair", *bands[seat : seat + 2], turns=True) for seat in (0, 2))
    return box("arena", *pairs, _hand(state, painter, near))


def _hand(state: TrenchState, painter: Painter, player: str) -> Node:
    def dress(card: Card[TrenchDesign]) -> CardChanges:
        # In a prediction, working out the price may be the question.
        price = state.price(card, player) if painter.previews else card.design.cost
        return {} if price == card.design.cost else {"cost": price}

    label = f"{player}'s hand"
    return painter.zone("hand", player, label=label, fed_by="deck", dress=dress)


def _band(state: TrenchState, painter: Painter, player: str, with_hand: bool = False) -> Node:
    plate = painter.plate(
        player,
        {"label": "bounty", "value": state.bounty[player]},
        {
            "label": "flag" if state.flags[player] == 1 else "flags",
            "name": "flags",
            "value": state.flags[player],
        },
        {"label": "points", "value": state.points[player], "goal": state.settings["target"]},
    )
    field = painter.zone("field", player, fed_by="hand", dress=lambda card: _dress(state, card))
    heaps = box(
        "heaps",
        painter.zone("deck", player, look="deck"),
        painter.zone("graveyard", player, look="pile"),
        painter.zone("hand", player, look="deck") if with_hand else None,
        turns=True,
    )
    return box("band", box("home", plate, heaps, turns=True), field, across=True, turns=True)


def _dress(state: TrenchState, card: Card[TrenchDesign]) -> CardChanges:
    status = state.status[card]
    marks = [name for name in FLAGS if getattr(status, name)]
    if status.frozen:
        marks.remove("tapped")
    if state.choice and card in state.choice.chosen:
        marks.append("chosen")
    if not card.design.is_ship:
        return {"marks": marks}
    if status.energy == 0 and not state.is_dead(0) and card not in state.doomed:
        marks.append("alive at 0")
    energy = ("energy", status.energy, card.design.energy)
    return {"marks": marks, "stats": [("attack", status.attack), energy]}


def _preview(state: TrenchState, painter: Painter) -> None:
    """Write on each ship and player what would happen if nobody did anything more."""
    future = state.fork()
    combat.resolve(future)
    notes: dict[object, list[str]] = {}
    for event in future.events:
        if event.note:
            notes.setdefault(event.target, []).append(event.note_text)
    for target, lines in notes.items():
        # Beside a player's counters, a bare "+1 flag" would read as done.
        painter.annotate(target, "\n".join(lines) + "?" * isinstance(target, str))
