"""The moves that an author has played, in steps, and the sentences that are tied to them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypedDict

from ..core.cards import Card, Json, short_name
from ..core.errors import IllegalMove
from ..core.events import Event
from ..core.history import History, Transition
from ..core.moves import Move
from ..core.text.markup import Span, spans
from ..core.text.words import fold
from ..files.game_file.cues import cue_for
from ..files.game_file.narration import events_of, marked_cards
from ..files.game_file.reader import refused
from ..files.game_file.steps import Remark, Step
from ..files.game_file.writer import step_table

What = Literal["step", "stop", "event"]


class LineRow(TypedDict):
    """A place in the line at which something can be said."""

    what: What
    depth: int
    """How many moves have been made by then."""
    index: int
    """Which event of its move, or else which step."""
    text: str
    rule: str
    say: str
    spans: list[Span]
    marks: list[str]


class _Part(NamedTuple):
    """A step with the depths at which it begins and ends."""

    step: Step
    begins: int
    ends: int


def id_stem(name: str) -> str:
    """A card's name as an id: golden-gun-warbird."""
    words = re.findall(r"\w+", fold(short_name(name)).replace("'", ""))
    return "-".join(words)[:40] or "card"


def move_text(move: Move) -> str:
    """`tap warbird on spider` where the ids are made of the cards' names, or else in full."""
    cards = [arg for arg in move.args if isinstance(arg, Card)]
    if all(card.id.startswith(id_stem(card.design.name)) for card in cards):
        return str(move.form(*(arg.id if isinstance(arg, Card) else arg for arg in move.args)))
    return str(move)


@dataclass(frozen=True)
class Line:
    """Steps that have been played. The first makes no move: it holds the opening words."""

    end: History
    steps: tuple[Step, ...]
    stopped: str = ""
    """Why the steps that it was made from could not all be played."""

    @classmethod
    def play(cls, opening: History, steps: Sequence[Step]) -> Line:
        """As much of `steps` as is legal."""
        history, played = opening, [] if steps and not steps[0].moves else [Step()]
        for step in steps:
            for made, text in enumerate(step.moves):
                try:
                    history = history.play(text)
                except IllegalMove as error:
                    kept = (*played, _first_moves(step, made)) if made else played
                    return cls(history, tuple(kept), refused(text, error))
            played.append(step)
        return cls(history, tuple(played))

    @cached_property
    def transitions(self) -> list[Transition]:
        return [place.transition for place in self.end.past()][::-1]

    def moves(self) -> list[str]:
        return [move for step in self.steps for move in step.moves]

    def _parts(self) -> Iterator[_Part]:
        depth = 0
        for step in self.steps:
            yield _Part(step, depth, depth := depth + len(step.moves))

    def _stretch(self, part: _Part) -> list[Transition]:
        return self.transitions[min(part.begins + 1, part.ends) : part.ends + 1]

    def _events(self, part: _Part) -> tuple[list[tuple[int, int]], list[Event]]:
        """The step's events, and the depth and index of each."""
        found = events_of(self._stretch(part))
        depths = {t: part.ends - back for back, t in enumerate(self._stretch(part)[::-1])}
        return [(depths[t], index) for t, index, _ in found], [event for *_, event in found]

    def _remarks(self, part: _Part) -> dict[tuple[int, int], Remark]:
        if not part.step.at:
            return {}
        spots, events = self._events(part)
        found = ((remark.cue.find(events), remark) for remark in part.step.at)
        return {spots[index]: remark for index, remark in found if index is not None}

    def _with_remarks(self, part: _Part, remarks: dict[tuple[int, int], Remark]) -> Step:
        """The step with those of `remarks` that are at its events, each under a cue that fits."""
        spots, events = self._events(part)
        at = [
            remark if remark.cue.find(events) == n else replace(remark, cue=cue_for(events, n))
            for n, spot in enumerate(spots)
            if (remark := remarks.get(spot))
        ]
        return replace(part.step, at=tuple(at))

    def _marks(self, names: Sequence[str], part: _Part) -> list[str]:
        return [card.id for card in marked_cards(names, self._stretch(part))]

    # Changing it

    def up_to(self, depth: int) -> Line:
        steps = []
        for part in self._parts():
            if part.ends <= depth:
                steps.append(part.step)
            elif part.begins < depth:
                head = _Part(_first_moves(part.step, depth - part.begins), part.begins, depth)
                steps.append(self._with_remarks(head, self._remarks(part)))
        return Line(self.end.at(depth), tuple(steps))

    def following(self, end: History) -> Line:
        """The line that leads to `end`, with what was said of the moves that the two share."""
        ours, theirs = self.end.moves(), end.moves()
        pairs = enumerate(zip(ours, theirs, strict=False))
        shared = next((n for n, (a, b) in pairs if a != b), min(len(ours), len(theirs)))
        kept = self.up_to(shared)
        *steps, last = kept.steps
        more = tuple(map(move_text, theirs[shared:]))
        counts_back = any(remark.cue.number == 0 for remark in last.at)
        if last.moves and not (last.say or last.expect or last.refused or counts_back):
            return Line(end, (*steps, replace(last, moves=(*last.moves, *more))))
        return Line(end, (*steps, last, Step(moves=more)) if more else kept.steps)

    def saying(self, what: What, depth: int, index: int, say: str, marks: Sequence[str]) -> Line:
        """With these words at one of its rows. No words take away those that were there."""
        mark = tuple(marks) if say else ()
        if what == "stop":
            return self._stopping(depth, say)
        if what == "step":
            steps = [
                replace(step, say=say, mark=mark) if number == index else step
                for number, step in enumerate(self.steps)
            ]
            return replace(self, steps=tuple(steps))
        steps = []
        for part in self._parts():
            remarks = self._remarks(part)
            spots, events = self._events(part) if part.begins <= depth <= part.ends else ([], [])
            if (depth, index) not in spots:
                steps.append(part.step)
                continue
            lost = [remark for remark in part.step.at if remark not in remarks.values()]
            remarks.pop((depth, index), None)
            if say:
                cue = cue_for(events, spots.index((depth, index)))
                remarks[depth, index], say = Remark(cue, say, mark), ""
            steps.append(replace(part.step, at=(*self._with_remarks(part, remarks).at, *lost)))
        return replace(self, steps=tuple(steps))

    def _stopping(self, depth: int, ask: str) -> Line:
        steps: list[Step] = []
        for part in self._parts():
            step, before = part.step, depth - part.begins
            if ask and part.begins < depth < part.ends:
                head = _Part(_first_moves(step, before), part.begins, depth)
                tail = _Part(replace(step, moves=step.moves[before:], ask=ask), depth, part.ends)
                steps += (self._with_remarks(half, self._remarks(part)) for half in (head, tail))
            elif before == 0:
                steps.append(replace(step, ask=ask if step.moves else ""))
            else:
                steps.append(step)
        return replace(self, steps=tuple(steps))

    # Showing and writing it

    def rows(self) -> Iterator[LineRow]:
        remarks = {spot: (r, p) for p in self._parts() for spot, r in self._remarks(p).items()}

        def row(what: What, depth: int, index: int, say: str, marks: list[str]) -> LineRow:
            event = self.transitions[depth].after.events[index] if what == "event" else None
            text, rule = (event.text, event.rule) if event else ("", "")
            return LineRow(
                what=what,
                depth=depth,
                index=index,
                text=text,
                rule=rule,
                say=say,
                spans=spans(say, self.end.setup.rules.rulebook),
                marks=marks,
            )

        for number, part in enumerate(self._parts()):
            step = part.step
            if step.ask:
                yield row("stop", part.begins, number, step.ask, [])
            if step.say or not number:
                yield row("step", part.begins, number, step.say, self._marks(step.mark, part))
            for depth in range(part.begins + bool(number), part.ends + 1):
                for index in range(len(self.transitions[depth].after.events)):
                    remark, owner = remarks.get((depth, index), (None, part))
                    marks = self._marks(remark.mark, owner) if remark else []
                    yield row("event", depth, index, remark.say if remark else "", marks)

    def lost(self) -> list[str]:
        """The sentences whose events no longer happen."""
        return [
            remark.say
            for part in self._parts()
            for remark in part.step.at
            if remark not in self._remarks(part).values()
        ]

    def sound(self) -> Line:
        """Without sentences that find no event, and marks that find no card."""

        def found(names: tuple[str, ...], part: _Part) -> tuple[str, ...]:
            return tuple(name for name in names if self._marks([name], part))

        steps = []
        for part in self._parts():
            at = [replace(r, mark=found(r.mark, part)) for r in self._remarks(part).values()]
            steps.append(replace(part.step, mark=found(part.step.mark, part), at=tuple(at)))
        return replace(self, steps=tuple(steps))

    def silent(self) -> Line:
        return replace(self, steps=(Step(), Step(moves=tuple(self.moves()))))

    def tables(self) -> list[Json]:
        return [table for step in self.steps if (table := step_table(step, list(step.moves)))]


def _first_moves(step: Step, amount: int) -> Step:
    """Its claims were about the position after all its moves, so they go."""
    return replace(step, moves=step.moves[:amount], expect={}, refused=())
