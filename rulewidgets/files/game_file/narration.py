"""What a game's steps say, and at which moment of its line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from ...core.cards import Card
from ...core.errors import SetupError
from ...core.events import Event
from ...core.history import History, Transition
from ...core.text.words import fold, listing, quoted
from .cues import is_called
from .steps import Script, Step, read_step


@dataclass(frozen=True)
class Sentence:
    """Something said at one transition. Its `text` may hold the markup of `core.markup`."""

    text: str
    when: Literal["during", "event", "after", "stop"]
    """during: it stands while the move is shown. event: it belongs to one event of the move.
    after: it is a page of its own, once the move has ended. stop: such a page, which asks what
    the learner would do. The line's next move is the answer."""
    event: int | None = None
    """For "event": an index into all the events of the transition, hidden ones included."""
    marks: tuple[Card[Any], ...] = ()
    """The cards that it is about. A viewer may not know them all."""


def narration(history: History, script: Script) -> dict[Transition, list[Sentence]]:
    """What is said at each transition up to `history`, in the order in which it is shown."""
    said: dict[Transition, list[Sentence]] = {}
    for step, origin, made in followed(history, script):
        stretch = made or [origin]
        marks = marked_cards(step.mark, stretch)
        if step.ask:
            stop = Sentence(step.ask, "stop", marks=() if step.say else marks)
            said.setdefault(origin, []).append(stop)
        if step.say:
            for transition in stretch:
                sentence = Sentence(step.say, "during" if made else "after", marks=marks)
                said.setdefault(transition, []).append(sentence)
        events = events_of(stretch)
        for remark in step.at:
            found = remark.cue.find([event for *_, event in events])
            # One that finds no event is still said. It is for `check` to complain.
            transition, index, _ = (stretch[-1], None, None) if found is None else events[found]
            marked = marked_cards(remark.mark, [transition]) or marked_cards(remark.mark, stretch)
            sentence = Sentence(remark.say, "after" if index is None else "event", index, marked)
            said.setdefault(transition, []).append(sentence)
    return {transition: sorted(all, key=_order) for transition, all in said.items()}


def _order(sentence: Sentence) -> tuple[int, int]:
    return {"during": 0, "event": 1}.get(sentence.when, 2), sentence.event or 0


def followed(
    history: History, script: Script
) -> Iterator[tuple[Step, Transition, list[Transition]]]:
    """Each step that the line follows, with the transition before it and those that it makes."""
    line = [place.transition for place in history.past()][::-1]
    depth_of = {transition: depth for depth, transition in enumerate(line)}
    told = 0
    for step, last in script:
        if last not in depth_of:
            return
        yield step, line[told], line[told + 1 : depth_of[last] + 1]
        told = depth_of[last]


def events_of(stretch: Sequence[Transition]) -> list[tuple[Transition, int, Event]]:
    return [(t, index, event) for t in stretch for index, event in enumerate(t.after.events)]


def marked_cards(names: Sequence[str], stretch: Sequence[Transition]) -> tuple[Card[Any], ...]:
    """An id marks its card. A name marks each card of that name that is not in a deck."""
    if not names:
        return ()
    marked: dict[Card[Any], None] = {}
    for state in (stretch[0].before, *(transition.after for transition in stretch)):
        unseen = {zone.name for zone in state.ZONES if zone.seen_by == "nobody"}
        for name in map(fold, names):
            with_id = [card for card, _ in state.cards() if fold(card.id) == name]
            shown = (card for card, (zone, _) in state.cards() if zone not in unseen)
            marked |= dict.fromkeys(with_id or (c for c in shown if is_called(c, name)))
    return tuple(marked)


def misplaced(step: Step, before: History, after: History) -> Iterator[str]:
    """What is wrong with the narration of `step`, whose moves led from `before` to `after`."""
    places = zip(range(after.depth - before.depth or 1), after.past(), strict=False)
    stretch = [place.transition for _, place in places][::-1]
    events = [event for *_, event in events_of(stretch)]
    for remark in step.at:
        if remark.cue.find(events) is None:
            same = [event.text for event in events if event.rule == remark.cue.rule]
            rules = listing(dict.fromkeys(event.rule for event in events)) or "no rule"
            there = f"Under {remark.cue.rule}: {' '.join(same)}" if same else f"They cite {rules}."
            yield f"{quoted(str(remark.cue))} fits none of this step's events. {there}"
    for name in (*step.mark, *(name for remark in step.at for name in remark.mark)):
        if not marked_cards([name], stretch):
            yield f"{quoted(name)} is marked, but no card on the table has that name or id."
    if step.ask and not before.state.to_move:
        yield "it asks what the learner would do, but the game is over."


def narrated(
    history: History, script: Script, text: str, at: str, mark: str | Sequence[str], stop: bool
) -> Script:
    """`script` with one more sentence, about the moves since its last one. Raises SetupError."""
    if stop and at:
        raise SetupError("at", "a stop comes between moves, so it cannot be at an event.")
    said = {"ask" if stop else "say": text, "mark": mark}
    new = read_step({"at": {at: said}} if at else said, "", history)
    kept = list(script[: sum(1 for _ in followed(history, script))])
    moved = history.transition is not kept[-1][1] if kept else history.depth > 0
    if stop and moved:
        kept.append((Step(), history.transition))
    elif kept and not (moved or stop):
        last = kept[-1][0]
        if at:
            others = [remark for remark in last.at if remark.cue != new.at[0].cue]
            new = replace(kept.pop()[0], at=(*others, *new.at))
        elif not (last.say or last.ask):
            new = replace(kept.pop()[0], say=new.say, mark=new.mark)
    before = next(
        p for p in history.past() if not p.parent or (kept and p.transition is kept[-1][1])
    )
    for problem in misplaced(new, before, history):
        raise SetupError("say", problem)
    return (*kept, (new, history.transition))
