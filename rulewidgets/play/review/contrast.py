"""The line that was played beside a better one, and their difference in the game's own terms."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from ...core.declare.rules import Rules
from ...core.declare.tactics import Stake
from ...core.history import History
from ...core.moves import Move
from ...core.state import State
from ...core.text.words import count, listing
from ...search.budget import Budget, Meter
from ...search.playouts import LONGEST_PLAYOUT, rule_of_thumb

_MOST_STOPS = 6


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


class _Difference(NamedTuple):
    weight: float
    stake: Stake
    owner: str


def contrast(
    line: Sequence[History], depth: int, better: Move, budget: Budget
) -> Generator[None, None, Contrast]:
    """Play both lines on with the true cards, to the first stop at which the better one leads."""
    place, played = line[depth], line[depth + 1].transition.move
    assert played is not None
    rules, player = place.setup.rules, place.state.to_move
    stakes = _stakes(rules, place.state)
    did, doing = deeds(rules, place.state, played)[0], deeds(rules, place.state, better)[1]
    if played.form.passes:
        did = _left_undone(place, better)
    real = yield from _stops(line, depth, played, stakes, budget, as_played=True)
    other = yield from _stops(line, depth, better, stakes, budget, as_played=False)
    for index in range(max(len(real), len(other))):
        ends = real[min(index, len(real) - 1)], other[min(index, len(other) - 1)]
        # A line that the game never reached is ours, so it is told as a forecast.
        happened = ends[0].depth < len(line)
        differences = _differences(stakes, ends[0].state, ends[1].state, player)
        link = ", so" if index == 0 else ". Later,"
        opening = f"You {did}{link}" if happened else f"You {did}. Played on from there,"
        if sum(difference.weight for difference in differences) > 0:
            _, stake, owner = max(differences, key=lambda difference: difference.weight)
            return Contrast(*ends, *_told(place, ends, stake, owner, opening, doing))
        lost, won = (_fate(end.state, player) for end in ends)
        if won > lost:
            first, second = _ending(ends[0], player, ""), _ending(ends[1], player, "would have ")
            return Contrast(
                *ends,
                Said(f"{opening} {first.text}.", first.rule),
                Said(f"With {doing}, {second.text}.", second.rule),
            )
    remark = "With these cards it shows no gain at once, but with most that you could have met it does better."
    return Contrast(
        real[0], other[0], Said(f"You {did}."), Said(f"Compare it with {doing}. {remark}")
    )


def deeds(rules: Rules[Any], state: State[Any], move: Move) -> tuple[str, str]:
    """A move in words that follow "You", and in words that follow "With"."""
    if words := rules.tactics and rules.tactics.deed(state, move):
        return words
    if move.form.passes and state.stage in rules.stages:
        return f"ended the {rules.stages[state.stage]} stage", f"{move.form.button} pressed instead"
    if not move.args:
        return f"pressed {move.form.button}", f"{move.form.button} pressed instead"
    names = [*map(str, move.args), ""]
    text = "".join(a + b for a, b in zip(move.form.literals, names, strict=True))
    return f"chose “{text}”", f"“{text}”"


def _left_undone(place: History, better: Move) -> str:
    form, last = better.form, place.transition
    again = (
        last.move
        and last.move.form.verb == form.verb
        and last.before.to_move == place.state.to_move
    )
    if form.last_first or not better.args:
        return f"did not {form.verb}{' again' if again else ''}"
    return f"did not {form.verb} {'another' if again else 'a'} card"


def _stakes(rules: Rules[Any], state: State[Any]) -> tuple[Stake, ...]:
    if rules.tactics and rules.tactics.stakes:
        return rules.tactics.stakes

    def counter(name: str) -> Stake:
        return Stake(name.removesuffix("s"), lambda s, player: s.player_details(player)[name], 1)

    details = state.player_details(state.players[0])
    return tuple(counter(name) for name, value in details.items() if type(value) is int)


def _stops(
    line: Sequence[History],
    depth: int,
    move: Move,
    stakes: tuple[Stake, ...],
    budget: Budget,
    *,
    as_played: bool,
) -> Generator[None, None, list[History]]:
    """Where each turn of a line ends or, in a game with no clock, where a stake changes hands."""
    start, stops = line[depth], list[History]()
    rules, player = start.setup.rules, start.state.to_move
    meter, random = Meter(rules, start.state, budget), Random(0)
    later = list(line[depth + 2 : depth + LONGEST_PLAYOUT])
    history = line[depth + 1] if as_played else cut_off(start).play(move)
    while True:
        before, state = history.transition.before, history.state
        counts = ([s.of(at, p) for s in stakes for p in at.players] for at in (before, state))
        turned = state.clock() > before.clock() if state.clock() else next(counts) != next(counts)
        last = not state.to_move or history.depth >= depth + LONGEST_PLAYOUT
        if turned or last:
            stops.append(history)
        if last or (len(stops) == _MOST_STOPS and state.clock()):
            return stops
        meter.charge(4)
        if as_played and history.depth + 1 < len(line):
            history = line[history.depth + 1]
        else:
            again = None if as_played else _as_before(rules, state, player, later)
            odds = rules.odds(state)
            usual = again or (odds and next(iter(odds)))
            history = history.play(
                usual or rule_of_thumb(meter, state, meter.legal_moves(state), random)
            )
        yield


def cut_off(place: History) -> History:
    """The same place, with nothing ahead of it."""
    return History(place.setup, place.parent, place.transition)


def _as_before(
    rules: Rules[Any], state: State[Any], player: str, later: list[History]
) -> Move | None:
    """Luck falls as it did, and a choice that was made unseen cannot have depended on the move."""
    by_luck = bool(rules.odds(state))
    if not (by_luck or (state.choosing_unseen() and state.to_move != player)):
        return None
    for place in later:
        then, move = place.transition.before, place.transition.move
        alike = (then.to_move, then.stage, then.clock()) == (
            state.to_move,
            state.stage,
            state.clock(),
        )
        if move and alike and bool(rules.odds(then)) == by_luck:
            later.remove(place)
            return None if rules.judge(state, move) else move
    return None


def _differences(
    stakes: tuple[Stake, ...], played: State[Any], better: State[Any], player: str
) -> list[_Difference]:
    # The player's own loss is told sooner than an equal gain of another's.
    return [
        _Difference(
            stake.worth
            * (stake.of(better, owner) - stake.of(played, owner))
            * (1.01 if owner == player else -1),
            stake,
            owner,
        )
        for stake in stakes
        for owner in played.players
    ]


def _told(
    place: History,
    ends: tuple[History, History],
    stake: Stake,
    owner: str,
    opening: str,
    doing: str,
) -> tuple[Said, Said]:
    you = owner == place.state.to_move
    who = "you" if you else owner
    real, other = (stake.of(end.state, owner) - stake.of(place.state, owner) for end in ends)

    def change(amount: int, beside: int) -> str:
        verb = stake.gain if (amount or beside) > 0 else stake.loss
        only = "only " if 0 < amount / (beside or -amount or 1) < 1 else ""
        return f"{verb} {only}{count(abs(amount), stake.noun) if amount else f'no {stake.noun}s'}"

    if real < 0 and not other:
        instead = f"{who} keep{'' if you else 's'} {'it' if real == -1 else 'them'}"
    else:
        instead = f"{who} would have {change(other, real)}"
    return (
        Said(f"{opening} {who} {change(real, other)}.", _rule(place, ends[0], stake, owner, real)),
        Said(f"With {doing}, {instead}.", _rule(place, ends[1], stake, owner, other)),
    )


def _rule(start: History, end: History, stake: Stake, owner: str, change: int) -> str | None:
    """The rule of the event that did most to bring a change about."""
    by_rule: dict[str, int] = {}
    for place in end.past():
        if place.depth == start.depth:
            break
        had = stake.of(place.transition.before, owner)
        if had != stake.of(place.state, owner):
            for event, state in zip(place.state.events, place.positions(), strict=False):
                step, had = stake.of(state, owner) - had, stake.of(state, owner)
                if step * change > 0:
                    by_rule[event.rule] = by_rule.get(event.rule, 0) + abs(step)
    return max(by_rule, key=by_rule.__getitem__, default=None)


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
