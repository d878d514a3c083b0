"""Moves that break a rule, for an author to pick one that a learner must spot."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from ..core.cards import Card
from ..core.errors import IllegalMove
from ..core.history import History
from ..core.moves import Form, Move
from ..core.state import State

_TRIED_A_FORM = 400
_SHOWN_A_REASON = 2


def cheats(history: History, card: Card[Any] | None) -> Iterator[tuple[Move, IllegalMove]]:
    """Illegal moves with `card`, or those with no card, a few for each reason."""
    rules, state = history.setup.rules, history.state.with_open_hands()
    shown: Counter[object] = Counter()
    found = []
    for form in rules.forms:
        for args in islice(_fillings(state, form, card), _TRIED_A_FORM):
            move = rules.complete(state, form(*args))
            if objection := rules.judge(state, move):
                shown[form.verb, objection.template] += 1
                if shown[form.verb, objection.template] <= _SHOWN_A_REASON:
                    found.append((objection.wrong_card, move, objection.error()))
    # A card in quite the wrong place fools nobody, so those come last.
    return ((move, error) for _, move, error in sorted(found, key=lambda entry: entry[0]))


def _fillings(state: State[Any], form: Form, card: Card[Any] | None) -> Iterator[tuple[Any, ...]]:
    if card is None or "card" not in form.slots:
        return iter([()] if card is None and not form.slots else [])
    public = {zone.name for zone in state.ZONES if zone.seen_by == "all"}
    others = [other for other, (zone, _) in state.cards() if zone in public and other is not card]
    fill: dict[str, list[Any]] = {
        "card": others,
        "target": [*state.seats_after(state.to_move or state.players[0]), *others],
        "zone": list(form.zones),
    }
    slots = [fill[slot] for slot in form.slots]
    slots[form.slots.index("card")] = [card]
    return product(*slots)


def in_words(move: Move, state: State[Any]) -> str:
    """`Attack Blue with Red's Warbird.` It reads the same whether or not the move is legal."""

    def named(arg: object) -> str:
        place = state.place_of(arg) if isinstance(arg, Card) else None
        return f"{place[1]}'s {arg}" if place and place[1] else str(arg)

    words = [*map(named, move.args), ""]
    text = "".join(a + b for a, b in zip(move.form.literals, words, strict=True))
    return f"{text[0].upper()}{text[1:]}." if move.args else f"{state.to_move}: {text}."
