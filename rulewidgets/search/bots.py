"""Computer players. Each chooses from its own view of the position, and from nothing else."""

from __future__ import annotations

from itertools import count
from random import Random
from typing import Any

from ..core.cards import HIDDEN, Card
from ..core.move_text import distinct
from ..core.moves import Move
from ..core.rules import Rules, Tactics
from ..core.setup import Setup
from ..core.state import State

LEVELS = ("random", "sensible", "searching")
USUAL_LEVEL = "sensible"

_MOST_MOVES_SEARCHED = 7
_LONGEST_PLAYOUT = 400
_WIN = 10  # in the units of a game's own value, roughly cards


def choose(level: str, setup: Setup, state: State[Any], random: Random) -> Move:
    rules = setup.rules
    if rolled := _roll(rules, state, random):
        return rolled
    moves = rules.legal_moves(state)  # these never depend on a hidden card
    if len(moves) == 1:
        return moves[0]
    if level == "random" or rules.tactics is None:
        return random.choice(moves)
    seen = state.veiled(state.to_move)
    usual = rules.tactics.sensible(seen.swapped({HIDDEN: Card("", rules.tactics.blank)}), moves)
    if level == "sensible" or usual.form.blind:
        return usual
    return _search(setup, rules.tactics, seen, moves, usual, random)


def _roll(rules: Rules[Any], state: State[Any], random: Random) -> Move | None:
    odds = rules.odds(state)
    return random.choices(list(odds), list(odds.values()))[0] if odds else None


def _search(
    setup: Setup,
    tactics: Tactics[Any],
    seen: State[Any],
    moves: list[Move],
    usual: Move,
    random: Random,
) -> Move:
    """Try each move in the same imagined worlds, playing on sensibly, until the budget is spent."""
    others = distinct(seen, [usual, *moves])[1:]
    if len(others) >= _MOST_MOVES_SEARCHED:
        others = [*random.sample(others[:-1], _MOST_MOVES_SEARCHED - 2), others[-1]]
    gains: list[list[float]] = [[] for _ in others]
    budget = tactics.budget
    while others and budget > 0:
        world, luck = imagine(setup, seen, random), random.random()
        results = [
            _play_out(setup.rules, tactics, world, move, Random(luck)) for move in (usual, *others)
        ]
        budget -= sum(length for _, length in results)
        for gain, (value, _) in zip(gains, results[1:], strict=True):
            gain.append(value - results[0][0])
    margins = [_safe_margin(gain) for gain in gains]
    return others[margins.index(max(margins))] if margins and max(margins) > 0 else usual


def _safe_margin(gains: list[float]) -> float:
    """The mean gain less most of its standard error, so that noise seldom overrules good sense."""
    mean = sum(gains) / len(gains)
    spread = (sum((gain - mean) ** 2 for gain in gains) / len(gains)) ** 0.5
    return float(mean - 0.7 * spread / len(gains) ** 0.5)


def imagine(setup: Setup, seen: State[Any], random: Random) -> State[Any]:
    """A whole position that fits a veiled one. Players are guessed to hold more of what they show."""
    world, ids = seen.fork(), count()
    designs = [design for design in setup.catalog if design.in_decks]
    shown: dict[str, list[Any]] = {}
    for card, (_, owner) in seen.cards():
        if card is not HIDDEN and card.design.in_decks:
            shown.setdefault(owner, []).append(card.design)
    for place, cards in seen.zones.items():
        if HIDDEN in cards:
            guesses = random.choices(designs + shown.get(place[1], []), k=len(cards))
            world.zones[place] = tuple(Card(f"?{next(ids)}", design) for design in guesses)
    if setup.rules.tactics:
        setup.rules.tactics.guess_secrets(world)
    return world


def _play_out(
    rules: Rules[Any], tactics: Tactics[Any], world: State[Any], move: Move, random: Random
) -> tuple[float, int]:
    player, horizon = world.to_move, world.clock() + tactics.lookahead
    state, length = rules.after(world, move), 1
    while state.to_move and state.clock() < horizon and length < _LONGEST_PLAYOUT:
        chosen = _roll(rules, state, random)
        if chosen is None:
            moves = rules.legal_moves(state)
            chosen = tactics.sensible(state, moves) if len(moves) > 1 else moves[0]
        rules.apply(state, chosen)
        length += 1
    ending = 0 if state.outcome != "win" else _WIN if player in state.winners else -_WIN
    return tactics.value(state, player) + ending, length


def hint(setup: Setup, state: State[Any]) -> tuple[Move, str]:
    """A good move for the player who is to move, and a sentence on what it does."""
    rules, random = setup.rules, Random(0)
    seen = state.veiled(state.to_move)
    odds = rules.odds(seen)
    move = next(iter(odds)) if odds else choose("searching", setup, state, random)
    first, *rest = rules.after(imagine(setup, seen, random), move).events
    # Other events may rest on imagined cards, so only what this move's own card does is told.
    own = [event for event in rest if move.args and event.source is move.args[0]]
    told = [event.text for event in own[:2] if event.secret is None]
    opening = first.text if move.args else f"Press “{move.form.button}”."
    purpose = rules.tactics.purpose(seen, move) if rules.tactics else ""
    return move, " ".join(filter(None, [opening, purpose, *told]))
