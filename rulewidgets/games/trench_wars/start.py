"""Dealing a game, and arranging a starting position."""

from __future__ import annotations

import re

from ...core import limits
from ...core.cards import Card, Json
from ...core.fields import Fields, as_name, as_number
from ...core.moves import Move
from ...core.start import Deal, Start, impossible
from ...core.text.words import fold
from . import legality
from .migration import CLASSIC
from .moves import ATTACK, BLOCK
from .state import COUNTERS, FLAGS, MID_ACTION, Attack, Status, TrenchDesign, TrenchState


def deal(deal: Deal) -> Json:
    seats = {}
    for player in deal.players:
        deck = deal.shuffled(deal.decks.get(player, [*CLASSIC] * 2))
        held = deal.settings["opening_hand"]
        seats[player] = {"hand": deck[:held], "deck": deck[held:]}
    return {"stage": "draw", "players": seats}


def meet(
    first: TrenchDesign, second: TrenchDesign, players: tuple[str, str]
) -> tuple[Json, list[str]]:
    """One ship attacks the other. An item cannot fight, so it lies ready beside the other card."""
    cards = [{"id": "a", "card": first.name}, {"id": "b", "card": second.name}]
    if first.is_ship and second.is_ship:
        seats = {player: {"field": [card]} for player, card in zip(players, cards, strict=True)}
        return {"stage": "attack", "players": seats}, ["attack b with a", "done", "done"]
    price = sum(card.action.bounty for card in (first, second) if card.action)
    return {"players": {players[0]: {"field": cards, "bounty": price, "deck": 5}}}, []


def arrange(start: Start) -> TrenchState:
    fields, seats, players = start.fields, start.seats, start.players
    if "choice" in fields:
        raise impossible(fields.at("choice"), "T11", MID_ACTION)
    attacks = [
        Fields(row, place, ("attacker", "target", "blocker"))
        for row, place in fields.items("attacks")
    ]
    stage = fields.choice("stage", TrenchState.START.stages, "defend" if attacks else "play")
    state = TrenchState(players, start.settings, start.zones, stage)
    to_move = fields.choice("to_move", players) if "to_move" in fields else ""
    likely = to_move and (state.seats_after(to_move)[-1] if stage == "defend" else to_move)
    state.active = state.to_move = fields.choice("active", players, likely or players[0])
    state.catalog = start.catalog
    state.turn = fields.number("turn", 1, low=1)
    state.bounty, state.points, state.flags = (
        {player: seats[player].number(key, 0) for player in seats} for key in COUNTERS
    )
    _fill_fields(start, state)
    _number_decoys(start, state)
    if attacks and stage in ("draw", "play"):
        raise impossible(fields.at("attacks"), "T12", f"there are no attacks in the {stage} stage")
    for row in attacks:
        _declare(start, state, row)
    if stage == "defend":
        _defend(start, state, attacks, to_move)
    elif blocked := [row for row in attacks if "blocker" in row]:
        raise impossible(blocked[0].at("blocker"), "T14", "blocks come in the defend stage")
    elif to_move not in ("", state.active):
        why = f"it is {state.active}'s {stage} stage, so {to_move} cannot be to move"
        raise impossible(fields.at("to_move"), "T3", why)
    return state


def _fill_fields(start: Start, state: TrenchState) -> None:
    status = {}
    for player in state.players:
        for card in state.zones["field", player]:
            status[card] = _status(start, state, card, player)
    for card, fields in start.card_fields.items():
        if not card.design.in_decks and card not in status:
            raise impossible(fields.place, "T27", "a Decoy exists only in a field")
        if len(fields.data) > 1 and card not in status:
            start.allow_card_keys(card, (), "a card that is not in the field")
    rank = {as_name(*item): n for n, item in enumerate(start.fields.items("arrivals"))}
    in_order = sorted(status, key=lambda card: rank.get(card.id, len(rank)))
    state.status = {card: status[card] for card in in_order}


def _status(start: Start, state: TrenchState, card: Card[TrenchDesign], owner: str) -> Status:
    design = card.design
    if not design.is_ship:
        return Status(
            owner, 0, 0, start.allow_card_keys(card, ("tapped",), "an item").flag("tapped")
        )
    fields, most = start.card_fields[card], limits.CARD_NUMBER
    flags = {name: fields.flag(name) for name in FLAGS}
    flags["tapped"] |= flags["frozen"]
    flags["dizzy"] &= state.settings["new_ships"] == "dizzy"
    energy = fields.number("energy", design.energy, -most, most)
    if state.is_dead(energy):
        raise impossible(fields.place, "T20", f"{card} has {energy} energy, so it should be dead")
    return Status(owner, fields.number("attack", design.attack, high=most), energy, **flags)


def _number_decoys(start: Start, state: TrenchState) -> None:
    decoys = start.fields.table("decoys", ("made", "skip"))
    names = "\n".join([*start.players, *[card.id for card in start.card_fields]])
    taken = re.findall(r"\ndecoy([1-9][0-9]{0,8})(?=\n)", f"\n{names.casefold()}\n")
    state.decoys_made = decoys.number("made", 0)
    state.decoys_to_skip = frozenset(
        (*map(int, taken), *(as_number(*item) for item in decoys.items("skip")))
    )


def _declare(start: Start, state: TrenchState, row: Fields) -> None:
    """Add an attack, if the judge would have allowed it of an untapped ship."""
    foes = state.seats_after(state.active)
    attacker = start.find(row, "attacker", state.ships(state.active))
    named = [player for player in state.players if fold(player) == fold(row.name("target"))]
    ships = (ship for foe in foes for ship in state.ships(foe))
    target = named[0] if named else start.find(row, "target", ships)
    if any(attack.attacker is attacker for attack in state.attacks):
        raise impossible(row.place, "T13", f"{attacker} can attack only once a turn")
    then = state.fork()
    then.stage = "attack"
    if attacker in then.status:
        then.change(attacker, tapped=False, frozen=False)
    _judge(then, ATTACK(target, attacker), row)
    # Only an action in the defend stage can have untapped it again.
    tapped = start.card_fields[attacker].flag("tapped", True) or state.status[attacker].frozen
    if not tapped and state.stage == "attack":
        raise impossible(row.place, "T13", f"{attacker} is attacking, and attacking taps it")
    state.change(attacker, tapped=tapped)
    state.attacks += (Attack(attacker, target),)


def _defend(start: Start, state: TrenchState, rows: list[Fields], to_move: str) -> None:
    """Add the blocks, and find whose part of the defend stage it is."""
    defenders = state.seats_after(state.active)
    if to_move == state.active:
        why = f"it is {to_move}'s turn, so it is the others who defend"
        raise impossible(start.fields.at("to_move"), "T15", why)
    blocking = {a.target for a, row in zip(state.attacks, rows, strict=True) if "blocker" in row}
    last = next((name for name in reversed(defenders) if name in blocking), defenders[0])
    state.to_move = to_move or last
    if defenders.index(state.to_move) < defenders.index(last):
        why = f"{last} has blocked, so {to_move} is already done defending"
        raise impossible(start.fields.at("to_move"), "T15", why)
    for index, row in enumerate(rows):
        if "blocker" not in row:
            continue
        attack, then = state.attacks[index], state.fork()
        target = attack.target
        then.to_move = target if isinstance(target, str) else state.status[target].owner
        blocker = start.find(row, "blocker", state.ships(then.to_move))
        if then.to_move != state.to_move and blocker in then.status:
            then.change(blocker, tapped=False)  # a later defender's action may have tapped it
        _judge(then, BLOCK(attack.attacker, blocker), row)
        blocked = attack._replace(blocker=blocker)
        state.attacks = (*state.attacks[:index], blocked, *state.attacks[index + 1 :])
    state.has_blocked = state.to_move in blocking


def _judge(state: TrenchState, move: Move, row: Fields) -> None:
    if objection := legality.objection(state, move):
        raise impossible(row.place, objection.rule, str(objection.error()).removesuffix("."))
