"""What a plan's games are played under, in words."""

from __future__ import annotations

from collections import Counter
from typing import Any, NamedTuple

from ..core.cards import Design
from ..core.fields import plain
from ..core.text.words import listing
from .plans import Plan, cards_of

_MOST_NAMED = 4


class _Term(NamedTuple):
    value: object
    words: str


def description(plan: Plan, *, plainly: bool = False) -> str:
    """The seats and the settings: as they were typed or, `plainly`, as a menu words them."""
    seats = (
        f"{player} ({', '.join(filter(None, (bot, plan.deck_names.get(player))))})"
        for player, bot in plan.bot_names.items()
    )
    return (". " if plainly else ", ").join([listing(seats), *settings(plan, plainly=plainly)])


def settings(plan: Plan, *, plainly: bool = False) -> list[str]:
    """The house rule, if there is one, and the settings that were given."""
    house = [_rules_words(plan)] if _is_house_rule(plan) else []
    return house + [_setting(plan, *item, plainly) for item in _given(plan).items()]


def differences(first: Plan, second: Plan, *, plainly: bool = False) -> tuple[list[str], list[str]]:
    """What each plan has that the other has not."""
    ours, theirs = _terms(first, plainly), _terms(second, plainly)
    left: list[str] = []
    right: list[str] = []
    if first.kind.rules.look != second.kind.rules.look:
        return [first.kind.rulebook.title], [second.kind.rulebook.title]
    for key in ours | theirs:
        one, other = ours.get(key, _Term(None, "")), theirs.get(key, _Term(None, ""))
        if one.value == other.value:
            continue
        if isinstance(one.value, Counter) and isinstance(other.value, Counter):
            if one.words == other.words:
                one, other = _with_extras(one, other), _with_extras(other, one)
        elif isinstance(one.value, Design) and isinstance(other.value, Design):
            old, new = one.value, other.value
            one, other = _with_changes(old, new), _with_changes(new, old)
        left.append(one.words)
        right.append(other.words + (" (changed)" if one.words == other.words else ""))
    return list(filter(None, left)), list(filter(None, right))


def _terms(plan: Plan, plainly: bool) -> dict[object, _Term]:
    game, _ = plan.deal(0)
    setup = game.internal.history.setup
    terms: dict[object, _Term] = {"rules": _Term(plan.kind.rules, _rules_words(plan))}
    for player, bot in plan.bots.items():
        terms["bot", player] = _Term(bot, f"{player} ({plan.bot_names[player]})")
        if deck := plan.deck_names.get(player):
            given = cards_of(setup.arranged, player) or plan.options["decks"][player]
            words = deck if deck.startswith(f"{player}'s") else f"{player} with {deck}"
            terms["deck", player] = _Term(Counter(given), words)
    for design in setup.catalog:
        terms["card", design.name] = _Term(design, f"the card {design.name}")
    for name, value in (_given(plan) | game.settings).items():
        terms["setting", name] = _Term(value, _setting(plan, name, value, plainly))
    if start := plan.options.get("start"):
        terms["start"] = _Term(start, "a set position")
    terms["seats"] = _Term(plan.swap_seats, f"swap_seats={plan.swap_seats}")
    terms["seed"] = _Term(plan.seed, f"seed={plan.seed}")
    return terms


def _with_extras(deck: _Term, other: _Term) -> _Term:
    assert isinstance(deck.value, Counter) and isinstance(other.value, Counter)
    extras = [f"{n} more {name}" for name, n in (deck.value - other.value).items()]
    named = extras if len(extras) <= _MOST_NAMED else [*extras[:_MOST_NAMED], "others"]
    return deck._replace(words=deck.words + (f" ({listing(named)})" if named else ""))


def _with_changes(design: Design, other: Design) -> _Term:
    theirs = other.data()
    changed = [
        f"{key}={value!r}" for key, value in design.data().items() if theirs.get(key) != value
    ]
    return _Term(design, design.name + (f" ({', '.join(changed)})" if changed else ""))


def _is_house_rule(plan: Plan) -> bool:
    return "/" in plan.kind.rules.name


def _rules_words(plan: Plan) -> str:
    house = plan.kind.rules.name.rpartition("/")[2]
    return f"house rule {house}" if _is_house_rule(plan) else "the usual rules"


def _given(plan: Plan) -> dict[str, Any]:
    apart = ("decks", "cards", "start")
    return {k: plain(v) for k, v in plan.options.items() if k not in apart and v is not None}


def _setting(plan: Plan, name: str, value: object, plainly: bool) -> str:
    known = {setting.name: setting for setting in plan.kind.rules.settings if plainly}
    return known[name].told(value) if name in known else f"{name}={value!r}"
