"""The line that was played beside a better one, and their difference in the game's own terms."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from math import inf
from random import Random
from typing import Any, NamedTuple

from ...core.declare.rules import Rules
from ...core.declare.tactics import Stake
from ...core.history import History, Transition
from ...core.moves import Move
from ...core.state import State
from ...core.text.words import count, listing
from ...drawing.frames import FrameDrawer
from ...search.budget import Budget, Meter
from ...search.playouts import LONGEST_PLAYOUT, rule_of_thumb
from .estimates import Plan, take

_MOST_NAMED = 3


class Said(NamedTuple):
    text: str
    rule: str | None = None


@dataclass(frozen=True)
class Contrast:
    """Where each line has shown its point, and a sentence on each."""

    played: History
    better: History
    of_played: Said
    of_better: Said
    plan: Plan
    """The better line's moves in the stage of the mistake."""


class _Stop(NamedTuple):
    end: History
    changed: tuple[Transition, ...] = ()
    """The player's choices so far that were not taken over from the real game."""


def contrast(line: Sequence[History], depth: int, plan: Plan) -> Contrast:
    """Set the real game beside one in which `plan` is played, and say only what that changes."""
    place, played = line[depth], line[depth + 1].transition.move
    assert played is not None
    rules = place.setup.rules
    real = _real_stops(line, depth)
    later = line[depth + 2 : (real or line)[-1].depth + 1]
    others = _replay(place, plan, later)
    first = other = next(others)
    stage = [step for step in first.changed if _moment(step.before) == _moment(place.state)]
    plan = tuple(step.move for step in stage if step.move)
    did = _left_undone(line, depth, plan) if played.form.passes else None
    did = did or deeds(rules, place.state, played)[0]
    # The same replay with the move played must end as the game did. If not, more than that move
    # made the difference.
    controls = _replay(place, (played, *plan[1:]), later)
    for index, (end, control) in enumerate(zip(real, controls, strict=False)):
        other = next(others, other) if index else other
        reason = _reason(place, end, other.end, control.end, index)
        if reason and len(other.changed) <= _MOST_NAMED:
            lucky = any(rules.odds(step.before) for step in _steps(place, other.end))
            doing = _doing(rules, other.changed) + (" and the same luck" if lucky else "")
            (happened, rule), (instead, other_rule) = reason
            told = (
                Said(f"You {did}{happened}.", rule),
                Said(f"With {doing}, {instead}.", other_rule),
            )
            return Contrast(end, other.end, *told, plan)
    guess = f"By our estimate, your chances were better with {_doing(rules, stage)}."
    return Contrast(
        real[0] if real else line[-1], first.end, Said(f"You {did}."), Said(guess), plan
    )


def clock_of(place: History) -> str:
    """Such as "Round 2", or nothing in a game with no clock."""
    return FrameDrawer(None, previews=False).frame(place)["clock"]


def cut_off(place: History) -> History:
    """The same place, with nothing ahead of it."""
    return History(place.setup, place.parent, place.transition)


# The lines


def _moment(state: State[Any]) -> tuple[str, str, int]:
    return state.to_move, state.stage, state.clock()


def _steps(start: History, end: History) -> list[Transition]:
    return [p.transition for p in takewhile(lambda p: p.depth > start.depth, end.past())][::-1]


def _is_stop(place: History) -> bool:
    """Whether a turn ends here or, in a game with no clock, a stake changes hands."""
    before, state = place.transition.before, place.state
    if not state.to_move or state.clock():
        return not state.to_move or state.clock() > before.clock()
    stakes = _stakes(place.setup.rules, state)
    return any(s.of(before, p) != s.of(state, p) for s in stakes for p in state.players)


def _real_stops(line: Sequence[History], depth: int) -> list[History]:
    """The end of this turn, and of the next if that is another player's answer to it."""
    stops = filter(_is_stop, line[depth + 1 : depth + LONGEST_PLAYOUT])
    if (first := next(stops, None)) is None:
        return []
    state = first.state
    answered = state.clock() and state.to_move != line[depth].state.to_move
    second = next(stops, None) if answered and not state.choosing_unseen() else None
    return [first, second] if second else [first]


def _replay(start: History, plan: Plan, later: Sequence[History]) -> Iterator[_Stop]:
    """Play `plan` with the true cards, and yield each stop.

    In other stages the player's `later` choices are kept where they are legal. So are luck, and
    choices that another player made unseen. A computer makes the rest.
    """
    rules, player = start.setup.rules, start.state.to_move
    meter, random = Meter(rules, start.state, Budget(inf)), Random(0)
    kept: dict[object, list[Move]] = {}
    for step in (place.transition for place in later):
        then, move = step.before, step.move
        assert move is not None
        chosen = then.to_move == player and len(rules.legal_moves(then)) > 1
        stands = chosen or move.form.blind or then.choosing_unseen()
        if rules.odds(then) or (stands and _moment(then) != _moment(start.state)):
            kept.setdefault(_moment(then), []).append(move)
    history, wanted = cut_off(start).play(plan[0]), list(plan[1:])
    changed = [history.transition]
    while True:
        state = history.state
        last = not state.to_move or history.depth >= start.depth + LONGEST_PLAYOUT
        if last or _is_stop(history):
            yield _Stop(history, tuple(changed))
        if last:
            return
        moves, odds = rules.legal_moves(state), rules.odds(state)
        planned = take(wanted, moves) if _moment(state) == _moment(start.state) else None
        again = None if planned else take(kept.get(_moment(state), []), moves)
        move = (
            planned or again or (moves[0] if odds else rule_of_thumb(meter, state, moves, random))
        )
        history = history.play(move)
        routine = again or odds or move.form.blind or move.form.passes or move.form.routine
        if state.to_move == player and len(moves) > 1 and not routine:
            changed.append(history.transition)


# The words


def deeds(rules: Rules[Any], state: State[Any], move: Move) -> tuple[str, str]:
    """A move in words that follow "You", and in words that follow "With"."""
    if words := rules.tactics and rules.tactics.deed(state, move):
        return words
    if move.form.passes and state.stage in rules.stages:
        return f"ended the {rules.stages[state.stage]} stage", f"{move.form.button} pressed instead"
    if not move.args:
        return f"pressed {move.form.button}", f"{move.form.button} pressed instead"
    text = move.form.spelt(map(str, move.args))
    return f"chose “{text}”", f"“{text}”"


def _doing(rules: Rules[Any], steps: Sequence[Transition]) -> str:
    return listing(deeds(rules, step.before, step.move)[1] for step in steps if step.move)


def _left_undone(line: Sequence[History], depth: int, plan: Plan) -> str | None:
    """What a pass left out, if the player did nothing of the kind in that stage."""
    form, now = plan[0].form, _moment(line[depth].state)
    zones = [zone for zone in form.zones if any(zone in move.args for move in plan)]
    for step in (place.transition for place in line[: depth + 1]):
        made = step.move if _moment(step.before) == now else None
        if made and made.form is form and (not zones or made.args[-1] in zones):
            return None
    if zones:
        return f"did not {form.verb} a card in {listing(map(str.title, zones), 'or')}"
    return f"did not {form.verb}" if form.last_first else None


def _stakes(rules: Rules[Any], state: State[Any]) -> tuple[Stake, ...]:
    if rules.tactics and rules.tactics.stakes:
        return rules.tactics.stakes

    def counter(name: str) -> Stake:
        return Stake(name.removesuffix("s"), lambda s, player: s.player_details(player)[name], 1)

    details = state.player_details(state.players[0])
    return tuple(counter(name) for name, value in details.items() if type(value) is int)


def _reason(
    place: History, real: History, other: History, control: History, turns_on: int
) -> tuple[Said, Said] | None:
    """What followed the move played, and what would have followed the other, if that is better."""
    player = place.state.to_move
    gains = {
        # The player's own loss is told sooner than an equal gain of another's.
        (stake, owner): stake.worth
        * (stake.of(other.state, owner) - stake.of(real.state, owner))
        * (1.01 if owner == player else -1)
        for stake in _stakes(place.setup.rules, place.state)
        for owner in place.state.players
    }
    lost, won, replayed = (_fate(end.state, player) for end in (real, other, control))
    if won < lost or replayed != lost:
        return None
    unit = clock_of(place).partition(" ")[0].lower() or "turn"
    span = f"by the end of the next {unit}" if turns_on else f"in the rest of the {unit}"
    span = span if place.state.clock() else "that time"
    ranked = sorted(gains, key=lambda key: -gains[key]) if sum(gains.values()) > 0.1 else []
    for stake, owner in ranked:
        fair = stake.of(control.state, owner) == stake.of(real.state, owner)
        if gains[stake, owner] > 0 and fair:
            one, two = (_change(place, end, stake, owner) for end in (real, other))
            if one and two:
                who = "you" if owner == player else owner
                happened, instead = _told(stake, who, one[0], two[0], span, bool(turns_on))
                return Said(happened, one[1]), Said(instead, two[1])
    if won > lost:
        text, rule = _ending(real, player, "")
        return Said(f", and {text}", rule), _ending(other, player, "would have ")
    return None


def _change(
    start: History, end: History, stake: Stake, owner: str
) -> tuple[int, str | None] | None:
    """How far a stake moved, and by which rule if by one. None if it went both up and down."""
    had, moved = stake.of(start.state, owner), list[tuple[int, str]]()
    for depth in range(start.depth + 1, end.depth + 1):
        place = end.at(depth)
        for event, state in zip(place.state.events, place.positions(), strict=False):
            if step := stake.of(state, owner) - had:
                moved.append((step, event.rule))
                had += step
    if len({step > 0 for step, _ in moved}) > 1:
        return None
    rules = {rule for _, rule in moved}
    return sum(step for step, _ in moved), rules.pop() if len(rules) == 1 else None


def _told(stake: Stake, who: str, real: int, other: int, span: str, late: bool) -> tuple[str, str]:
    def change(amount: int, beside: int) -> str:
        verb, at = (stake.gain, "on") if (amount or beside) > 0 else (stake.loss, "from")
        only = "only " if 0 < amount / (beside or -amount or 1) < 1 else ""
        some = count(abs(amount), stake.noun) if amount else f"no {stake.noun}s"
        return f"{verb} {only}{some}{stake.place and f' {at} {stake.place}'}"

    # "So" is kept for a loss that the other move would have spared altogether.
    if real < 0 and not other and not late:
        kept = f"{who} would have kept {'it' if real == -1 else 'them'}{stake.place and ' there'}"
        return f", so {who} {change(real, other)}", kept
    return f", and {who} {change(real, other)} {span}", f"{who} would have {change(other, real)}"


def _fate(state: State[Any], player: str) -> int:
    if state.outcome not in ("win", "draw"):
        return 0
    return -1 if player not in state.winners else int(state.outcome == "win")


def _ending(end: History, player: str, mood: str) -> Said:
    state = end.state
    if state.outcome not in ("win", "draw"):
        return Said("the game would have gone on" if mood else "the game went on")
    winners = listing("you" if name == player else name for name in state.winners)
    text = f"{winners} {mood}{'won' if state.outcome == 'win' else 'shared a draw'}"
    return Said(text, state.events[-1].rule)
