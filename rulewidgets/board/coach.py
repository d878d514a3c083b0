"""The coach: it explains each rule when it first matters, and suggests what to click."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random
from typing import Any

from ..core.cards import Card
from ..core.declare.coaching import Coaching, Facts, Tip, coaching_in
from ..core.events import Event
from ..core.history import History
from ..core.moves import Move
from ..core.result import result_of
from ..core.text.words import sentence
from ..drawing.frames import moments
from ..drawing.screen import CoachLine, CoachView
from ..search import bots
from .clicks import clicks_for

MOST_WORDS = 40
SILENT: CoachView = {"tips": [], "line": None, "suggests": None, "unasked": ""}
_PLAIN_STEP = Tip(say="{clicks}.")


@dataclass(frozen=True)
class Stop:
    """A position at which the coach spoke, with all that it had told and suggested by then."""

    history: History
    screen: CoachView
    earlier: tuple[Tip, ...] = ()
    verbs: frozenset[str] = frozenset()
    guided: bool = True
    due: tuple[Tip, ...] = ()
    """The tips of this stop, in the order in which they are shown."""
    read: int = 0
    """How many of them the learner has gone past."""

    @property
    def told(self) -> tuple[Tip, ...]:
        """The tips behind the one on show are not told yet: if passed over, they come up again."""
        return (*self.earlier, *self.due[: self.read + 1])


class Coach:
    """Coaches whoever moves on one board. `planned` may give the move to suggest at a position."""

    def __init__(self, planned: Callable[[History], Move | None] = lambda history: None) -> None:
        self.planned = planned
        self.stops: list[Stop] = []
        """Those on the way to the latest position. After going back, later tips are told again."""
        self.known: tuple[Tip, ...] = ()
        """Tips that were told in an earlier game."""

    @property
    def told(self) -> tuple[Tip, ...]:
        return self.stops[-1].told if self.stops else ()

    def screen(self, history: History, viewer: str | None, may_move: bool) -> CoachView:
        if result := result_of(history.state):
            last = next(_events_since(history, history.depth - 1, viewer), None)
            return {**SILENT, "line": _line(last.text, last.rule) if last else _line(str(result))}
        if not may_move:
            return SILENT
        while self.stops and not _leads_to(self.stops[-1].history, history):
            self.stops.pop()
        if not self.stops or self.stops[-1].history.depth < history.depth:
            self.stops.append(self._stop(history, viewer))
        return self.stops[-1].screen

    def read_tips(self, count: int = 1) -> None:
        """The learner has gone past so many more tips of the latest stop."""
        if self.stops:
            self.stops[-1] = replace(self.stops[-1], read=self.stops[-1].read + count)

    def hide_read_tips(self) -> None:
        """After a reload, the page would begin at the latest stop's first tip again."""
        stop = self.stops[-1]
        unread = stop.screen["tips"][stop.read :]
        self.stops[-1] = replace(stop, screen={**stop.screen, "tips": unread})

    def _suggested(self, history: History) -> Move:
        if odds := history.setup.rules.odds(history.state):
            return next(iter(odds))
        planned = self.planned(history)
        return planned or bots.choose("sensible", history.setup, history.state, Random(0))

    def _stop(self, history: History, viewer: str | None) -> Stop:
        rules, state = history.setup.rules, history.state
        # Under a house rule in code, any tip might be untrue.
        coaching = Coaching() if rules.is_house_rule else coaching_in(rules.folder)
        move = self._suggested(history)
        last = self.stops[-1] if self.stops else Stop(history, SILENT, self.known)
        since = last.history.depth if self.stops else history.depth
        same_turn = 0 < state.clock() == last.history.state.clock()
        guided = last.guided if same_turn else len(self.stops) < coaching.guided_moves
        always = {**state.settings, "you": state.to_move, "players": len(state.players)}
        facts = {**always, **_facts_of_move(history, move), "guided": guided}
        told, tips = [*last.told], list[CoachLine]()

        def tell(facts: Facts, later: int | None, among: Sequence[Tip] = coaching.tips) -> None:
            for tip in among:
                if (tip.after is None) == (later is None) and tip not in told and tip.fits(facts):
                    told.append(tip)
                    tips.append(_worded(tip, facts, later or 0))

        for later, event in reversed(list(enumerate(_events_since(history, since, viewer)))):
            tell({**always, **_facts_of_event(event, state.to_move)}, later)
        # A move of the learner's own is explained too. Another player's might be a secret.
        if self.stops and last.history.state.to_move == state.to_move:
            made = _facts_of_move(last.history, history.moves()[since])
            tell({**always, **made}, None, [t for t in coaching.tips if "suggested" in t.when])
        explained = len(tips)
        tell(facts, None)

        line = _worded(next((s for s in coaching.steps if s.fits(facts)), _PLAIN_STEP), facts)
        has_choice = len(rules.legal_moves(state)) > 1 and not rules.odds(state)
        unasked = ""
        if has_choice and not guided and move.form.verb in last.verbs:
            unasked = "This move is yours."
        elif tips[explained:] and len(f"{tips[-1]['text']} {line['text']}".split()) <= MOST_WORDS:
            tip = tips.pop()
            line = {**tip, "text": f"{tip['text']}\n{line['text']}"}
        keys = clicks_for(move, state.to_move)
        screen: CoachView = {
            "tips": tips,
            "line": line,
            "suggests": {"form": rules.forms.index(move.form), "keys": keys},
            "unasked": unasked,
        }
        due = tuple(told[len(last.told) :])
        return Stop(history, screen, last.told, last.verbs | {move.form.verb}, guided, due)


def _leads_to(earlier: History, history: History) -> bool:
    place = next(place for place in history.past() if place.depth <= earlier.depth)
    return place.transition is earlier.transition


def _events_since(history: History, depth: int, viewer: str | None) -> Iterator[Event]:
    """Those that the viewer may know of, latest first."""
    for place in takewhile(lambda place: place.depth > depth, history.past()):
        yield from (moment.event for moment in reversed(moments(place.transition, viewer)))


def _facts_of_event(event: Event, you: str) -> Facts:
    yours = you == (event.player or event.target)
    return {**event.values, "rule": event.rule, "kind": event.kind, "yours": yours}


def _facts_of_move(history: History, move: Move) -> Facts:
    rules, form = history.setup.rules, move.form
    seen = history.state.veiled(history.state.to_move)
    prompt, rule = rules.prompt(seen)
    things = list(zip(form.slots, move.args, strict=True))[:: -1 if form.last_first else 1]
    names = [_name(slot, thing) for slot, thing in things]
    names = [f"another {name}" if name in names[:n] else name for n, name in enumerate(names)]
    card: Any = next((thing for _, thing in things if isinstance(thing, Card)), None)
    face = card.design.face() if card else {}
    return {
        **{name: face[name] for name in ("kind", "cost", "text") if name in face},
        **({"card": card} if card else {}),
        "stage": seen.stage,
        "clock": seen.clock(),
        "prompt": prompt,
        "rule": rule,
        "can": {legal.form.verb for legal in rules.legal_moves(history.state)},
        "suggested": form.verb,
        "clicks": f"Click {', then '.join(names)}" if names else f"Press “{form.button}”",
    }


def _name(slot: str, thing: object) -> str:
    if isinstance(thing, Card):
        return str(thing)
    return f"your {str(thing).title()}" if slot == "zone" else f"{thing}'s name"


def _line(text: str, rule: str | None = None) -> CoachLine:
    return {"text": text, "rule": rule, "marked": [], "later": 0}


def _worded(tip: Tip, facts: Facts, later: int = 0) -> CoachLine:
    marked = [mark.format_map(facts) for mark in tip.marks]
    text = " ".join(sentence(tip.say, facts).split())
    return {"text": text, "rule": tip.rule, "marked": marked, "later": later}
