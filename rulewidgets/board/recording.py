"""A worked example as a list of steps, which the page goes through without asking Python."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypedDict

from ..core.cards import Card
from ..core.declare.scene import card_key
from ..core.errors import IllegalMove
from ..core.history import History, Transition
from ..core.text.markup import Span, plain, spans
from ..core.text.move_text import read_move
from ..drawing.frames import FrameDrawer, Moment, moments, story_line, veil
from ..drawing.packing import PackedFrame, packed
from ..drawing.screen import Cited, Frame, StoryLine
from ..drawing.staging import staging_for
from ..files.game_file.narration import Sentence, followed, narration
from ..files.game_file.steps import Script

_HOW_TO_STEP = "Press Next to go through it, one event at a time."
_LINES_BEFORE = 12
_SILENCE = Sentence("", "during")


class RecordedStep(PackedFrame):
    """A frame with its words."""

    say: int  # an index into `sayings`
    told: int  # how many of `lines` have happened
    asks: bool  # it asks what the learner would do
    canTakeOver: bool


class Recording(TypedDict):
    """Steps `first` onward, of 0 to `last`. A very long game is sent a stretch at a time."""

    title: str
    first: int
    last: int
    steps: list[RecordedStep]
    sayings: list[list[Span]]
    lines: list[StoryLine]


@dataclass(frozen=True)
class ExampleStep:
    """One step of an example: an event of the move that led to `place`, or words after it."""

    place: History
    moment: Moment | None
    say: str = ""
    marks: tuple[Card[Any], ...] = ()
    refusal: IllegalMove | None = None
    asks: bool = False


class Example:
    """The line that leads to `end`, cut into the steps that one viewer goes through."""

    def __init__(self, end: History, script: Script, viewer: str | None) -> None:
        self.viewer = viewer
        self.line = list(end.past())[::-1]
        said = narration(end, script)
        refused: dict[Transition, list[str]] = {}
        for step, origin, made in followed(end, script):
            refused.setdefault((made or [origin])[-1], []).extend(
                claim.move for claim in step.refused
            )
        self.pages: list[ExampleStep] = []
        self._replaced = ""  # a step's sentence does not come back once an event has had its own
        for place in self.line:
            self._add(place, said.get(place.transition, []), refused.get(place.transition, []))
        if end.state.to_move and any(s.when == "event" for s in said.get(end.transition, ())):
            # Once its last sentence is said, an example goes straight to its last event.
            while len(self.pages) > 2 and not (self.pages[-1].say or self.pages[-2].say):
                del self.pages[-2]
        self.pages = list(self._without_empty_passes())

    def _add(self, place: History, sentences: list[Sentence], refused: list[str]) -> None:
        seen = moments(place.transition, self.viewer)
        cued = [s for s in sentences if s.when == "event"]
        after = [ExampleStep(place, None, s.text, s.marks) for s in sentences if s.when == "after"]
        if not place.depth:
            self.pages.append(after.pop(0) if after else ExampleStep(place, None, _HOW_TO_STEP))
        standing = next((s for s in sentences if s.when == "during"), _SILENCE)
        if standing.text == self._replaced:
            standing = _SILENCE
        for moment in seen if place.depth or cued else ():
            due = [s for s in cued if moment is seen[-1] or (s.event or 0) <= moment.number]
            cued = cued[len(due) :]
            self.pages += (ExampleStep(place, moment, s.text, s.marks) for s in due or [standing])
            if due and standing.text:
                self._replaced, standing = standing.text, _SILENCE
        self.pages += after
        self.pages += filter(None, (self._refusal(place, move) for move in refused))
        self.pages += (
            ExampleStep(place, None, s.text, s.marks, asks=True)
            for s in sentences
            if s.when == "stop"
        )

    def _refusal(self, place: History, move: str) -> ExampleStep | None:
        state = place.state if self.viewer else place.state.with_open_hands()
        try:
            read_move(place.setup, state, move)
        except IllegalMove as error:
            seen = [
                card for card, _ in state.veiled(self.viewer or state.to_move).cards() if card.id
            ]
            by_id = {card.id: card for card in seen}
            words = " ".join(str(by_id.get(word, word)) for word in move.split())
            marks = tuple(card for card in seen if card.id in move.split() or str(card) in move)
            return ExampleStep(
                place, None, f"Could {state.to_move or 'anyone'} {words} now?", marks, error
            )
        return None

    def _without_empty_passes(self) -> Iterator[ExampleStep]:
        """An empty pass is left out, unless it is the only place for its sentence, or the end."""
        kept = self.pages[0]
        yield kept
        for page, following in zip(self.pages[1:], [*self.pages[2:], None], strict=False):
            if not (
                following
                and _is_empty(page, following)
                and page.say in ("", kept.say, following.say)
            ):
                yield (kept := page)

    def decision(self, step: int) -> History:
        """Where a learner who takes over at this step begins: before a move that is half shown."""
        place, moment = self.pages[step].place, self.pages[step].moment
        inside = moment is not None and moment != moments(place.transition, self.viewer)[-1]
        return place.parent if place.parent and (inside or not place.state.to_move) else place

    def step_at(self, depth: int, event: int | None = None) -> int:
        """The first step at or after an event of a move or, with no event, after the move."""

        def reaches(page: ExampleStep) -> bool:
            if page.place.depth != depth:
                return page.place.depth > depth
            return page.moment is None or (event is not None and page.moment.number >= event)

        found = next((n for n, page in enumerate(self.pages) if reaches(page)), len(self.pages))
        passed = found == len(self.pages) or self.pages[found].place.depth > depth
        return found - 1 if passed and (event is None or found == len(self.pages)) else found

    def recording(self, title: str, drawer: FrameDrawer, stretch: range) -> Recording:
        pages = self.pages[stretch.start : stretch.stop]
        frames = [self._frame(drawer, page) for page in pages]
        if len(pages) == len(self.pages):
            named = {key for frame in frames for key in frame["marked"]}
            staging = staging_for((frame["layout"] for frame in frames), named)
            frames = [{**frame, "layout": staging.arranged(frame["layout"])} for frame in frames]
        lines, counts = self._lines(pages[0].place.depth, pages[-1].place.depth)
        sayings = {say: n for n, say in enumerate(dict.fromkeys(page.say for page in pages))}
        steps: list[RecordedStep] = []
        for number, picture in enumerate(packed(frames)):
            page, mover = pages[number], self.decision(stretch.start + number).state.to_move
            step: RecordedStep = {
                **picture,
                "event": _told(page, frames[number]),
                "say": sayings[page.say],
                "told": counts[page.place.depth, page.moment.number if page.moment else None],
                "asks": page.asks,
                "canTakeOver": bool(mover) and self.viewer in (None, mover),
            }
            steps.append(step)
        rulebook = self.line[0].setup.rules.rulebook
        return {
            "title": title,
            "first": stretch.start,
            "last": len(self.pages) - 1,
            "steps": steps,
            "sayings": [spans(say, rulebook) for say in sayings],
            "lines": lines,
        }

    def _frame(self, drawer: FrameDrawer, page: ExampleStep) -> Frame:
        frame = drawer.frame(page.place, page.moment)
        state = drawer.position(page.place, page.moment.number) if page.moment else page.place.state
        visible = {card for card, _ in veil(state, self.viewer).cards()} if page.marks else set()
        marks = [card_key(card) for card in page.marks if card in visible]
        # On a page of words alone, only what they speak of is lit.
        frame["marked"] = [*dict.fromkeys([*frame["marked"], *marks])] if page.moment else marks
        return frame

    def _lines(
        self, start: int, end: int
    ) -> tuple[list[StoryLine], dict[tuple[int, int | None], int]]:
        """The log of these moves, and its length at each event and at each move's end."""
        lines: list[StoryLine] = []
        counts: dict[tuple[int, int | None], int] = {}
        stop = 0
        for place in self.line[max(0, start - _LINES_BEFORE) : end + 1]:
            seen = moments(place.transition, self.viewer)
            for index, (number, event) in enumerate(seen):
                lines.append(story_line(event, stop, index))
                counts[place.depth, number] = len(lines)
            counts[place.depth, None] = len(lines)
            stop += bool(seen)
        return lines, counts

    def transcript(self) -> Iterator[tuple[str, str]]:
        """The whole example in words: each line is narration, or an event with its rule."""
        said, shown = _HOW_TO_STEP, None
        for page in self.pages:
            if page.say and page.say != said:
                yield plain(said := page.say), ""
            if page.refusal:
                yield f"No. {page.refusal}", page.refusal.rule or ""
            elif page.moment and (page.place, page.moment.number) != shown:
                shown = page.place, page.moment.number
                yield page.moment.event.text, page.moment.event.rule


def _is_empty(page: ExampleStep, following: ExampleStep) -> bool:
    """Whether it is part of a pass, and does nothing. A heading stays if something follows it."""
    move = page.place.transition.move
    if move is None or not move.form.passes or not _does_nothing(page):
        return False
    return not (page.moment and page.moment.event.pause) or _does_nothing(following)


def _does_nothing(page: ExampleStep) -> bool:
    if page.moment is None:
        return False
    event = page.place.state.events[page.moment.number]
    return not (event.source or event.target or event.cards or event.secret)


def _told(page: ExampleStep, frame: Frame) -> Cited | None:
    if page.refusal:
        return {"text": f"No. {page.refusal}", "rule": page.refusal.rule}
    return frame["prompt"] if page.moment or not page.place.state.to_move else None
