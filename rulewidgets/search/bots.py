"""Computer players. Each chooses from its own view of the position, and from nothing else."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice
from random import Random
from typing import Any

from ..core.cards import HIDDEN, Card
from ..core.declare.rules import Rules
from ..core.errors import IllegalMove, SetupError
from ..core.fields import as_choice
from ..core.history import History
from ..core.moves import Move
from ..core.setup import Setup
from ..core.state import State
from ..core.text.move_text import read_move
from ..core.text.words import listing, quoted
from .budget import Budget, GaveUp, Meter
from .playouts import cost_of_imagining, imagine, play_out, roll, rule_of_thumb

LEVELS = ("random", "gentle", "sensible", "searching")
USUAL_LEVEL = "sensible"

OwnBot = Callable[[dict[str, Any], list[Move]], Move | str]
Bot = str | OwnBot
"""One of the LEVELS, or a user's function of a view and the legal moves.

The function returns a move, a move's text, or the level that should choose for it."""

LONGEST_STAGE = 300
"""Cards of one's own can go round for ever, so after this many moves a computer ends its stage."""

_MOST_MOVES_SEARCHED = 7
_WIN = 10  # in the units of a game's own value, roughly cards


class BotError(IllegalMove):
    """A user's bot raised an error, or gave no legal move. The game is unchanged."""


def read_bot(value: object, place: str) -> Bot:
    if callable(value):
        return value
    if not isinstance(value, str):
        levels = listing(map(quoted, LEVELS), "or")
        cause = f"expected {levels}, or a function bot(view, legal_moves), not {quoted(value)}."
        raise SetupError(place, cause)
    return as_choice(value, place, LEVELS)


def name_of(bot: Bot, rules: Rules[Any]) -> str:
    if isinstance(bot, str):
        return bot if rules.tactics else "random"
    named = getattr(bot, "func", bot)  # a partial has no name of its own
    return str(getattr(named, "__name__", type(named).__name__))


def choose(
    bot: Bot, setup: Setup, state: State[Any], random: Random, budget: Budget | None = None
) -> Move:
    """A computer's move. Give the moves of one reply one budget: once it is spent, none searches.

    Raises BotError if a user's function fails.
    """
    return _choose(bot, setup, state, random, budget or Budget())[0]


def passing_move(rules: Rules[Any], state: State[Any]) -> Move | None:
    passes = (form() for form in rules.forms if form.passes and not form.slots)
    return next((move for move in passes if rules.judge(state, move) is None), None)


def overdue_pass(history: History) -> Move | None:
    """The move that ends the stage, if the stage has gone on for LONGEST_STAGE moves."""
    now = history.state
    if history.depth < LONGEST_STAGE:
        return None
    for place in islice(history.past(), LONGEST_STAGE):
        if (place.state.stage, place.state.clock()) != (now.stage, now.clock()):
            return None
    return passing_move(history.setup.rules, now)


def _choose(
    bot: Bot, setup: Setup, state: State[Any], random: Random, budget: Budget
) -> tuple[Move, bool]:
    """The move, and whether its search was cut short."""
    rules = setup.rules
    if rolled := roll(rules, state, random):
        return rolled, False
    meter = Meter(rules, state, budget)
    meter.charge(2)  # for the move itself, which the caller makes
    moves = meter.legal_moves(state)  # these never depend on a hidden card
    if not isinstance(bot, str):
        answer = _ask(bot, setup, state, moves)
        if isinstance(answer, Move):
            return answer, False
        bot = answer
    if len(moves) == 1:
        return moves[0], False
    if bot == "random" or rules.tactics is None:
        return random.choice(moves), False
    seen = state.veiled(state.to_move)
    budget.charge(cost_of_imagining(seen) / 2)
    blanked = seen.swapped({HIDDEN: Card("", rules.tactics.blank)})
    if bot == "gentle" and rules.tactics.gentle:
        return rules.tactics.gentle(blanked, moves), False
    usual = rule_of_thumb(meter, blanked, moves, random)
    if bot != "searching" or usual.form.blind:
        return usual, False
    if budget.spent:
        return usual, True
    return _search(setup, meter, seen, meter.distinct(seen, [usual, *moves]), random)


def _ask(bot: OwnBot, setup: Setup, state: State[Any], moves: list[Move]) -> Move | str:
    """The move of a user's bot, or the level that it leaves the choice to."""
    who = f"{state.to_move}'s bot {name_of(bot, setup.rules)}"
    try:
        given = bot(state.veiled(state.to_move).snapshot(), moves.copy())
    except Exception as error:
        raise BotError(f"{who} raised {type(error).__name__}: {str(error)[:300]}") from error
    if not isinstance(given, Move | str):
        advice = ' To leave a move to the computer, return "sensible".' if given is None else ""
        raise BotError(f"{who} gave {quoted(given)}, which is not a move.{advice}")
    if any(given is move for move in moves):
        assert isinstance(given, Move)
        return given
    try:
        return read_move(setup, state, str(given))
    except IllegalMove as refusal:
        if given in LEVELS:
            return str(given)
        text = f"{who} gave an illegal move, {quoted(str(given))}. {refusal}"
        raise BotError(text, refusal.rule) from None


def _search(
    setup: Setup, meter: Meter, seen: State[Any], moves: list[Move], random: Random
) -> tuple[Move, bool]:
    """Try each move in the same imagined worlds. The first is the usual one, which wins a tie."""
    tactics = setup.rules.tactics
    assert tactics is not None
    usual, *others = moves
    if len(others) >= _MOST_MOVES_SEARCHED:
        others = [*random.sample(others[:-1], _MOST_MOVES_SEARCHED - 2), others[-1]]
    player, horizon = seen.to_move, seen.clock() + tactics.lookahead
    gains: list[list[float]] = [[] for _ in others]
    allowance, cut_short = tactics.budget, False
    while others and allowance > 0:
        meter.budget.charge(cost_of_imagining(seen))
        world, luck = imagine(setup, seen, random), random.random()
        try:
            meter.budget.check()
            ends = [play_out(meter, world, [m], Random(luck), horizon) for m in (usual, *others)]
        except GaveUp:
            cut_short = True
            break
        allowance -= sum(length for _, length in ends)
        first, *rest = (tactics.value(end, player) + _ending(end, player) for end, _ in ends)
        for gain, value in zip(gains, rest, strict=True):
            gain.append(value - first)
    margins = [_safe_margin(gain) for gain in gains if gain]
    best = others[margins.index(max(margins))] if margins and max(margins) > 0 else usual
    return best, cut_short


def _ending(state: State[Any], player: str) -> int:
    return 0 if state.outcome != "win" else _WIN if player in state.winners else -_WIN


def _safe_margin(gains: list[float]) -> float:
    """The mean gain less most of its standard error, so that noise seldom overrules good sense."""
    mean = sum(gains) / len(gains)
    spread = (sum((gain - mean) ** 2 for gain in gains) / len(gains)) ** 0.5
    return float(mean - 0.7 * spread / len(gains) ** 0.5)


def hint(setup: Setup, state: State[Any]) -> tuple[Move, str]:
    """A good move for the player who is to move, and a sentence on what it does."""
    rules, random = setup.rules, Random(0)
    seen = state.veiled(state.to_move)
    if odds := rules.odds(seen):
        move, cut_short = next(iter(odds)), False
    else:
        move, cut_short = _choose("searching", setup, state, random, Budget())
    first, *rest = rules.after(imagine(setup, seen, random), move).events
    # Other events may rest on imagined cards, so only what this move's own card does is told.
    own = [event for event in rest if move.args and event.source is move.args[0]]
    told = [event.text for event in own[:2] if event.secret is None]
    opening = first.text if move.args else f"Press “{move.form.button}”."
    purpose = rules.tactics.purpose(seen, move) if rules.tactics else ""
    caveat = "The table is crowded, so the search was cut short." if cut_short else ""
    if rules.tactics is None:
        caveat = "This game has no tactics, so that is a legal move picked at random."
    return move, " ".join(filter(None, [opening, purpose, *told, caveat]))
