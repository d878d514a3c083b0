"""Between moves and clicks: what a board may offer, and what a click means."""

from __future__ import annotations

from typing import Any

from ..core.cards import Card
from ..core.declare.scene import card_key, key_of, player_key, zone_key
from ..core.errors import IllegalMove
from ..core.events import Thing
from ..core.moves import Form, Move
from ..core.setup import Setup
from ..core.state import State
from ..core.text.move_text import refusal, why_refused
from ..core.text.words import sentence
from ..drawing.screen import CardOption, MoveButton, Offers


def clicks_for(move: Move, player: str) -> list[str]:
    keys = [
        card_key(arg)
        if isinstance(arg, Card)
        else zone_key(arg, player)
        if slot == "zone"
        else player_key(arg)
        for slot, arg in zip(move.form.slots, move.args, strict=True)
    ]
    return keys[::-1] if move.form.last_first else keys


def unclickable(moves: list[Move]) -> str | None:
    """Why a board cannot offer one of these moves, if its form has a slot that no click fills."""
    for form in dict.fromkeys(move.form for move in moves):
        if slot := next((s for s in form.slots if s not in ("card", "target", "zone")), None):
            return (
                f'No click can make the move "{form.pattern}": a slot is {{card}}, {{target}} or '
                f"{{zone}}, and not {{{slot}}}. Give each word a Form of its own, with a `button`."
            )
    return None


def offers(setup: Setup, state: State[Any], moves: list[Move]) -> Offers:
    """Buttons, and for each card that can begin a move, the targets that can finish it."""
    forms = setup.rules.forms
    buttons, by_card = list[MoveButton](), dict[str, dict[Form, CardOption]]()
    for move in moves:
        form = move.form
        if not move.args:
            buttons.append({"form": forms.index(form), "verb": form.verb, "label": form.button})
            continue
        first, *targets = clicks_for(move, state.to_move)
        options = by_card.setdefault(first, {})
        if form not in options:
            card = move.args[-1 if form.last_first else 0]
            options[form] = {
                "form": forms.index(form),
                "verb": form.verb,
                "label": sentence(form.button, {"card": card}),
                "ask": form.question(card),
                "count": len(targets),
                "targets": [],
            }
        options[form]["targets"] += targets
    cards: dict[str, list[CardOption]] = {
        key: [
            {**option, "targets": list(dict.fromkeys(option["targets"]))}
            for option in options.values()
        ]
        for key, options in by_card.items()
    }
    return {"buttons": buttons, "cards": cards}


def offered(offers: Offers) -> frozenset[str]:
    """The key of everything that a move could be made with."""
    options = (option for options in offers["cards"].values() for option in options)
    return frozenset(offers["cards"]).union(*(option["targets"] for option in options))


def move_for(setup: Setup, seen: State[Any], form: Form, keys: list[str]) -> Move | None:
    """The move that these clicks spell out, legal or not. `seen` is veiled for the clicker."""
    if len(keys) != len(form.slots):
        return None
    cards = {card_key(card): card for card, _ in seen.cards() if card.id}
    things: dict[str, dict[str, Any]] = {
        "card": cards,
        "target": cards | {player_key(player): player for player in seen.players},
        "zone": {zone_key(zone, seen.to_move): zone for zone in form.zones},
    }
    in_order = keys[::-1] if form.last_first else keys
    args = [things[slot].get(key) for slot, key in zip(form.slots, in_order, strict=True)]
    return None if None in args else setup.rules.complete(seen, form(*args))


def why_not(
    setup: Setup, state: State[Any], seen: State[Any], form: Form | None, keys: list[str]
) -> IllegalMove | None:
    """Why the last of `keys` does nothing, for the player who is to move, if it tried anything."""
    rules = setup.rules
    cards = [card for card, _ in seen.cards() if card.id]
    on_table: list[Thing] = [*cards, *seen.players, *seen.zones]
    things = {key_of(thing): thing for thing in on_table}
    card = things.get(keys[-1])
    if form is None:
        move = rules.attempt(state.veiled(state.to_move), card) if isinstance(card, Card) else None
        return refusal(setup, state, [move]) if move and rules.judge(state, move) else None
    if len(keys) > len(form.slots):
        return None
    # The clicks still to come are borrowed from a legal move, so that the fault is this click's.
    ways = (clicks_for(m, state.to_move) for m in rules.legal_moves(state) if m.form is form)
    endings = (way[len(keys) :] for way in ways if way[0] == keys[0])
    padding = [keys[0]] * (len(form.slots) - len(keys))
    ending = next((ending for ending in endings if keys[-1] not in ending), padding)
    pointed = [things.get(key) for key in (*keys, *ending)]
    if None in pointed:
        return None
    return why_refused(setup, state, form(*(pointed[::-1] if form.last_first else pointed)))


def about(setup: Setup, seen: State[Any], key: str) -> IllegalMove:
    """What the thing clicked is for, and what is due now."""
    due, rule = setup.rules.prompt(seen) if seen.to_move else ("The game is over.", "")
    for zone in seen.ZONES:
        if key.startswith(zone_key(zone.name)):
            return IllegalMove(f"{zone.about} {due}", zone.rule)
    return IllegalMove(due, rule or setup.rules.ending_rule)
