"""What tasks and puzzles share: a goal, a verdict on it, and a search for any play that meets it."""

from __future__ import annotations

import operator
import re
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from ..core.errors import SetupError
from ..core.fields import Fields, as_text
from ..core.history import History
from ..core.moves import Move
from ..core.state import State
from ..core.text.words import fold, listing, quoted
from ..search.budget import CLICK, Budget, Meter, state_key
from .readings import NOBODY, Reading, Value, reading

PROOF = 20 * CLICK
"""The budget of `check`, which is no click."""

BRANCHED = "branched"
"""The one goal that is no test of the table."""
BRANCH_WANTED = "You must step back and make another move, so that the game has a branch."

_COMPARISONS: dict[str, tuple[Callable[[Any, Any], bool], str]] = {
    "==": (operator.eq, "exactly "),
    "!=": (operator.ne, ""),
    ">=": (operator.ge, "at least "),
    "<=": (operator.le, "at most "),
    ">": (operator.gt, "more than "),
    "<": (operator.lt, "less than "),
}
_TEST = re.compile(rf"\s*(.+?)\s*({'|'.join(_COMPARISONS)})\s*(.+?)\s*")
_NOW = {"be": "is", "be not": "is not", "have": "has", "hold": "holds", "win": "has won"}
_LONGEST_TRY = 400
_BOOKKEEPING = 2  # the cost of keeping a move in a history, and testing the goal on it


class Verdict(NamedTuple):
    """Whether an exercise can be done, with a way to do it or the reason why not."""

    holds: bool
    text: str
    cut_short: bool = False
    """Nothing is known yet. Asking the same exercise again searches on."""
    line: tuple[Move, ...] = ()
    """The learner's moves, in a way to do it."""


@dataclass(frozen=True)
class Condition:
    """A test such as `Red.flags >= 1` or `bird.place == Blue's hand`."""

    text: str
    owner: str
    """The player or the card's id that it reads, if any."""
    aspect: str
    reading: Reading
    sign: str
    wanted: int | str

    def holds(self, state: State[Any]) -> bool:
        value = self.reading.of(state)
        return value is not None and _COMPARISONS[self.sign][0](value, self.wanted)

    def sentence(self, state: State[Any] | None = None) -> str:
        """What it asks for. Given a position in which it fails, also how things stand there."""
        bound = _COMPARISONS[self.sign][1] if isinstance(self.wanted, int) else ""
        subject, verb, rest = self.reading.claim(self.wanted, bound)
        if verb in ("have", "hold") and rest.endswith("s"):
            rest = rest.replace("less than", "fewer than")
        denied = (self.sign == "!=") != (verb == "be not")
        if denied and subject == NOBODY:
            subject, denied = "somebody", False
        if denied and rest.startswith("no "):
            rest, denied = f"some {rest[3:]}", False
        text = f"{subject} must {'not ' * denied}{verb.split()[0]} {rest}"
        value = self.reading.of(state) if state else None
        if value is not None and self.sign != "!=":
            now = self.reading.claim(value)
            who = "" if now.subject == subject else f"{now.subject} "
            text += f", but {who}{_NOW[now.verb]}" + f" {now.rest}" * (now.rest != rest)
            text += " it" * (now.verb == "win")
        return f"{text[0].upper()}{text[1:]}."


def split_goal(text: str) -> tuple[str, ...]:
    """The reading, the comparison and the value of a test, or nothing for any other text."""
    parts = _TEST.fullmatch(text[:500])
    return parts.groups() if parts else ()


def word_goal(text: str, history: History) -> str:
    """One line of a goal as a sentence. One that cannot be read is given back as it is."""
    try:
        return BRANCH_WANTED if text == BRANCHED else condition(text, "", history).sentence()
    except SetupError:
        return f"{text}."


def condition(text: str, place: str, history: History) -> Condition:
    if not (parts := split_goal(text)):
        raise SetupError(
            place, f'expected a test such as "Red.flags >= 1", but found {quoted(text)}.'
        )
    name, sign, value = parts
    read = reading(name, place, history)
    wanted: Value = None
    if not read.choices:
        if not re.fullmatch(r"-?[0-9]{1,12}", value):
            raise SetupError(place, f"{name} is a number, but {quoted(value)} is not.")
        wanted = int(value)
    else:
        wanted = next((choice for choice in read.choices if fold(choice) == fold(value)), None)
        if wanted is None or sign not in ("==", "!="):
            raise SetupError(place, f"{name} can be == or != {listing(read.choices, 'or')}.")
    owner, _, aspect = name.rpartition(".")
    return Condition(text, owner, aspect, read, sign, wanted)


@dataclass(frozen=True)
class Goal:
    """Tests that must all hold, before all those of the deadline do."""

    tests: tuple[Condition, ...]
    deadline: tuple[Condition, ...]
    needs_branch: bool

    @classmethod
    def read(cls, fields: Fields, position: History) -> Goal:
        goal = [(as_text(text, place), place) for text, place in fields.items("goal")]
        if not goal:
            raise SetupError("exercise", 'it needs a "goal", such as ["Red.flags >= 1"].')
        tests = tuple(condition(text, at, position) for text, at in goal if text != BRANCHED)
        deadline = (condition(as_text(t, at), at, position) for t, at in fields.items("deadline"))
        read = cls(tests, tuple(deadline), len(tests) < len(goal))
        if read.reached(position.state) and not read.needs_branch:
            cause = "it already holds before any move is made, so there is nothing to do."
            raise SetupError(fields.at("goal"), cause)
        return read

    @property
    def named(self) -> frozenset[str]:
        return frozenset(test.owner for test in (*self.tests, *self.deadline))

    def reached(self, state: State[Any]) -> bool:
        return all(test.holds(state) for test in self.tests)

    def too_late(self, state: State[Any]) -> bool:
        return bool(self.deadline) and all(test.holds(state) for test in self.deadline)

    def unmet(self, state: State[Any]) -> list[str]:
        return [test.sentence(state) for test in self.tests if not test.holds(state)]


def is_on_a_branch(history: History) -> bool:
    return any(
        branch.transition is not place.transition
        for place in history.past()
        if place.parent
        for branch in place.parent.ahead
    )


class GoalSearch:
    """Looks for any play that meets a goal, when every move but a `reply` may be chosen.

    Random tries find a long way quickly. Between them it goes through every position in order,
    which finds a short one, or shows that there is none.
    """

    def __init__(
        self,
        position: History,
        goal: Goal,
        outcome: Callable[[History], bool | None],
        reply: Callable[[History, Budget], Move | None],
        named: frozenset[str],
    ) -> None:
        self._position, self._goal, self._named = position, goal, named
        self._outcome, self._reply = outcome, reply
        self._random = Random(0)
        self._waiting: deque[tuple[History, Move | None]] = deque([(position, None)])
        self._met: set[Hashable] = set()
        self._way: History | None = None
        self._never_held = list(goal.tests)
        self._unreadable: list[Condition] = []
        self._trying: History | None = None
        self._lead = 0.0  # how much more the ordered search has spent than the random tries

    def way(self, budget: Budget) -> History | None:
        """Where a way ends, or None if there is none. Raises GaveUp."""
        meter = Meter(self._position.setup.rules, self._position.state, budget)
        while self._way is None and self._waiting:
            budget.check()
            had = budget.left
            if self._lead <= 0:
                self._go_on_in_order(meter)
                self._lead += had - budget.left
            else:
                self._go_on_at_random(meter)
                self._lead -= had - budget.left
        return self._way

    def obstacle(self) -> str:
        """What stood in the way, in all the play that was tried."""
        if not self._never_held:
            return "its tests never hold all at once"
        never = listing(quoted(test.text) for test in self._never_held)
        return f"{never} never hold{'s' if len(self._never_held) == 1 else ''}"

    def advice(self) -> str:
        """For a test of a card's number, which is gone by the time that it is read."""
        for test in self._never_held:
            if test in self._unreadable and test.owner not in self._position.state.players:
                instead = quoted(f"{test.owner}.place != in play")
                return (
                    " A goal is tested after each whole move, and a card that has left play has "
                    f"no numbers. To ask that it leaves play, write {instead}."
                )
        return ""

    def _go_on_in_order(self, meter: Meter) -> None:
        history, move = self._waiting.popleft()
        history = self._play(meter, history, move) if move else history
        meter.charge(_BOOKKEEPING)
        key = (state_key(history.state), self._goal.needs_branch and is_on_a_branch(history))
        if self._is_open(history) and key not in self._met:
            self._met.add(key)
            moves = meter.distinct(history.state, self._moves(meter, history), self._named)
            self._waiting += [(history, move) for move in moves]

    def _go_on_at_random(self, meter: Meter) -> None:
        history = self._trying or self._position
        history = self._play(meter, history, self._random.choice(self._moves(meter, history)))
        goes_on = self._is_open(history) and history.depth < self._position.depth + _LONGEST_TRY
        self._trying = history if goes_on else None

    def _moves(self, meter: Meter, history: History) -> list[Move]:
        reply = self._reply(history, meter.budget)
        return [reply] if reply else meter.legal_moves(history.state)

    def _play(self, meter: Meter, history: History, move: Move) -> History:
        meter.charge(1 + _BOOKKEEPING)
        if self._goal.needs_branch and not is_on_a_branch(history):
            # Make the branch as a learner would: play something else, and step back.
            for other in [m for m in self._moves(meter, history)[:2] if m != move][:1]:
                history = history.play(other).back()
        return history.play(move)

    def _is_open(self, history: History) -> bool:
        state = history.state
        self._never_held = [test for test in self._never_held if not test.holds(state)]
        self._unreadable += [
            test
            for test in self._never_held
            if test.owner and test.reading.of(state) is None and test not in self._unreadable
        ]
        outcome = self._outcome(history)
        if outcome:
            self._way = history
        return outcome is None and bool(state.to_move)
