"""From a move's text to the legal move that it means, or to the reason why there is none."""

from __future__ import annotations

import re
from collections import Counter
from itertools import product
from typing import Any

from .. import limits
from ..cards import HIDDEN, Card, Design
from ..errors import IllegalMove
from ..moves import Form, Move, Objection, name_in_move
from ..setup import Setup
from ..slots import fitted
from ..state import State
from .words import fold, listing, quoted, suggestion

_PINNED = re.compile(r"(.*?) ?\[ ?([^\[\]]+?) ?\]")
_MOST_CHOICES_LISTED = 8

Referent = Card[Any] | str


def read_move(setup: Setup, state: State[Any], text: str) -> Move:
    """The one legal move that `text` means. Raises IllegalMove."""
    if len(text) > limits.MOVE_LENGTH:
        raise IllegalMove(f"That is no move: it is over {limits.MOVE_LENGTH:,} characters long.")
    rules, folded = setup.rules, fold(text)
    readings: list[Move] = []
    unknown: list[tuple[int, str]] = []
    for form in rules.forms:
        for parts in form.splits(folded):
            slots = list(zip(form.slots, parts, strict=True))
            options = [_referents(setup, state, form, slot, part) for slot, part in slots]
            readings += (rules.complete(state, form(*args)) for args in product(*options))
            for (slot, part), found in zip(slots, options, strict=True):
                if not found:
                    unknown.append((len(part), _unknown(setup, form, slot, part)))
    legal = [move for move in readings if rules.judge(state, move) is None]
    if len(legal) > 1 and len(choices := _told_apart(state, distinct(state, legal))) > 1:
        if len(choices) > _MOST_CHOICES_LISTED:
            choices[_MOST_CHOICES_LISTED:] = ["another"]
        raise IllegalMove(f"{quoted(text)} could mean {listing(choices, 'or')}. Which do you mean?")
    if legal:
        return legal[0]
    if readings:
        raise refusal(setup, state, readings)
    raise IllegalMove(min(unknown)[1] if unknown else _no_move(setup, text))


def _told_apart(state: State[Any], moves: list[Move]) -> list[str]:
    """Each move's text, with an owner or an id only where that is what makes the difference."""
    kinds: dict[str, set[tuple[Any, object]]] = {}
    for card in {arg for move in moves for arg in move.args if isinstance(arg, Card)}:
        kinds.setdefault(card.design.name, set()).add((state.place_of(card), state.likeness(card)))

    def words(arg: Referent) -> str:
        name = name_in_move(arg)
        if isinstance(arg, str) or len(kinds[arg.design.name]) == 1:
            return name
        owner = (state.place_of(arg) or ("", ""))[1]
        alone = sum(place[1] == owner for place, _ in kinds[arg.design.name]) == 1
        return (f"{owner}'s {name}" if owner else name) + ("" if alone else f" [{arg.id}]")

    texts = [move.form.spelt(map(words, move.args)) for move in moves]
    return texts if len(set(texts)) == len(texts) else [*map(str, moves)]


def why_refused(setup: Setup, state: State[Any], pointed: Move) -> IllegalMove | None:
    """Why a move is refused that has any card, player or place in any slot. None if it is legal."""
    if not state.to_move:
        return refusal(setup, state, [pointed])
    seen = state.veiled(state.to_move)
    move = fitted(seen, _as_seen(pointed, seen), setup.rules.prompt(seen)[1])
    if isinstance(move, Objection):
        return move.error()
    objection = setup.rules.judge(seen, setup.rules.complete(seen, move))
    return objection.error() if objection else None


def _as_seen(move: Move, seen: State[Any]) -> Move:
    def hidden(arg: object) -> bool:
        return isinstance(arg, Card) and bool(arg.id) and seen.place_of(arg) is None

    return move.form(*(HIDDEN if hidden(arg) else arg for arg in move.args))


def refusal(setup: Setup, state: State[Any], readings: list[Move]) -> IllegalMove:
    """Why the likeliest of these illegal moves is refused, told from what its player may know."""
    seen = state.veiled(state.to_move)
    objections = []
    for move in readings:
        args = _as_seen(move, seen).args
        objection = setup.rules.judge(seen, move.form(*args))
        assert objection is not None, "legality must not depend on what is hidden"
        absent = any(isinstance(arg, Card) and not arg.id for arg in args)
        objections.append((HIDDEN in args, objection.wrong_card, absent, objection))
    return min(objections, key=lambda ranked: ranked[:3])[3].error()


def _referents(setup: Setup, state: State[Any], form: Form, slot: str, part: str) -> list[Referent]:
    if slot == "zone":
        return [zone for zone in form.zones if zone == part]
    for words in dict.fromkeys((part, _unquoted(part))):
        for card, _ in state.cards():
            if fold(card.id) == words:
                return [card]
        if slot == "target":
            for player in state.players:
                if fold(player) == words:
                    return [player]
        if found := _named(setup, state, words) or _pinned(setup, state, words):
            return found
    return []


def _pinned(setup: Setup, state: State[Any], words: str) -> list[Referent]:
    """'Warbird [r7]' is the card r7, if that is a Warbird."""
    match = _PINNED.fullmatch(words)
    if not match:
        return []
    owner, designs = _whose(setup, state, match[1])
    designs = designs or setup.catalog.matching(_unquoted(match[1]))
    if not designs:
        return []
    cards = [
        card
        for card, place in state.cards()
        if fold(card.id) == match[2] and card.design in designs and owner in (None, place[1])
    ]
    return [*cards, _absent(designs[0])]


def _whose(setup: Setup, state: State[Any], words: str) -> tuple[str | None, list[Design]]:
    """The designs that a name fits, and the player if it begins as "Red's Warbird" does."""
    owner, designs = None, setup.catalog.matching(words)
    for player in state.players:
        possessive = f"{fold(player)}'s "
        if not designs and words.startswith(possessive):
            owner, designs = player, setup.catalog.matching(_unquoted(words[len(possessive) :]))
    return owner, designs


def _named(setup: Setup, state: State[Any], words: str) -> list[Referent]:
    owner, designs = _whose(setup, state, words)
    if not designs:
        return []
    found: list[Referent] = []
    alike: Counter[object] = Counter()
    for card, place in state.cards():
        if card.design in designs and owner in (None, place[1]):
            kind = (card.design.name, place, state.likeness(card))
            alike[kind] += 1
            if alike[kind] <= 3:  # no move names more cards than that
                found.append(card)
    return [*found, _absent(designs[0])]


def _absent(design: Design) -> Card[Any]:
    """A card that is nowhere, so that a refusal reads the same whether or not one is hidden."""
    return Card("", design)


def _unquoted(words: str) -> str:
    return words[1:-1].strip() if len(words) > 1 and words[0] == words[-1] == '"' else words


def distinct(state: State[Any], moves: list[Move]) -> list[Move]:
    """The first of each group of moves that differ only in which of some like cards they name."""
    firsts: dict[object, Move] = {}
    for move in moves:
        firsts.setdefault(_likeness(state, move), move)
    return list(firsts.values())


def _likeness(state: State[Any], move: Move) -> object:
    kinds = [
        (arg.design.name, state.place_of(arg), state.likeness(arg))
        if isinstance(arg, Card)
        else arg
        for arg in move.args
    ]
    if move.form.any_order:
        kinds[1:] = sorted(kinds[1:], key=repr)
    return (move.form, *kinds, tuple(arg is move.args[0] for arg in move.args))


def _unknown(setup: Setup, form: Form, slot: str, part: str) -> str:
    if slot == "zone":
        return f"Expected {listing(form.zones, 'or')}, but found {quoted(part)}."
    return setup.catalog.unknown(_unquoted(part))


def _no_move(setup: Setup, text: str) -> str:
    forms = setup.rules.forms
    verb = fold(text).partition(" ")[0]
    same_verb = [form for form in forms if form.verb == verb]
    usage = listing((quoted(form.usage) for form in same_verb or forms), "or")
    hint = "" if same_verb else suggestion(verb, (form.verb for form in forms))
    return f"{quoted(text)} is not a move.{hint} Write {usage}."
