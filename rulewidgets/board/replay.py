"""A controller that follows a worked example, with its narration."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..core.errors import IllegalMove
from ..core.history import History, Transition
from ..core.move_text import read_move
from ..files.steps import Step
from ..game import Game
from . import requests as asked
from .controller import BoardController
from .frames import moments
from .screen import BoardScreen, Narration, TourView
from .seating import Seating
from .timeline import Timeline

_HOW_TO_STEP = "Press Next to go through it, one event at a time."


class ReplayController(BoardController):
    """Goes through a copy of `game` from its start. Each position has one or more pages."""

    def __init__(
        self, game: Game, seating: Seating, changed: Callable[[], None] = lambda: None
    ) -> None:
        self.line = list(game.internal.history.past())[::-1]
        self.pages = self._pages(game, seating.viewer(game.internal.history.state))
        self.page = 0
        self._page_transition: Transition | None = None
        own = game.copy()
        own.internal.go(game.internal.history.at(0))
        super().__init__(own, seating, changed)
        self.hints = False

    def _pages(self, game: Game, viewer: str | None) -> list[list[Narration]]:
        pages: list[list[Narration]] = [[] for _ in self.line]
        depth_of = {place.transition: place.depth for place in self.line}
        told = 0
        for step, last_transition in game.internal.script:
            if last_transition not in depth_of:
                break
            end = depth_of[last_transition]
            for depth in range(told + 1, end + 1) if end > told else [end] if step.say else []:
                pages[depth].append({"say": step.say})
            pages[end] += _refusals(step, self.line[end], viewer)
            told = end
        pages[0] = pages[0] or [{"say": _HOW_TO_STEP}]
        return [at_depth or [{"say": ""}] for at_depth in pages]

    def on_script(self) -> bool:
        return self._is_scripted(self.history)

    def _current_page(self) -> int:
        return (
            self.page if self._page_transition is self.history.transition and not self.inside else 0
        )

    def screen(self, *, played_back: bool = True) -> BoardScreen:
        history, on_script, page = self.history, self.on_script(), self._current_page()
        pages: list[Narration] = self.pages[history.depth] if on_script else [{"say": ""}]
        more = self.inside or page + 1 < len(pages) or history.depth + 1 < len(self.line)
        tour: TourView = {
            "title": self.game.title,
            "onScript": on_script,
            "canBack": bool(history.depth or page),
            "canNext": bool(on_script and more),
            **pages[page],
        }
        if not (tour["title"] or tour["say"]):
            tour["say"] = _HOW_TO_STEP  # or the banner would be blank
        return {**super().screen(played_back=played_back), "tour": tour}

    def perform(self, request: asked.BoardRequest) -> None:
        if isinstance(request, asked.NextPage):
            self.next()
        elif isinstance(request, asked.PreviousPage):
            self._previous()
        elif isinstance(request, asked.Resume):
            shared = (p.depth for p in self.history.past() if self._is_scripted(p))
            self.go(self.history.towards(self.line[-1]).at(next(shared)))
        else:
            super().perform(request)

    def _is_scripted(self, place: History) -> bool:
        return (
            place.depth < len(self.line) and self.line[place.depth].transition is place.transition
        )

    def _turn_to(self, page: int) -> None:
        self.page, self._page_transition = page, self.history.transition

    def next(self) -> None:
        history, page = self.history, self._current_page()
        if not self.on_script():
            return
        if not self.inside and page + 1 < len(self.pages[history.depth]):
            self._turn_to(page + 1)
        elif self.inside or history.depth + 1 < len(self.line):
            if not self.inside:
                self.go(history.towards(self.line[-1]).at(history.depth))
            self.next_event(Timeline(self.history, self.viewer))
            self._turn_to(0)

    def _previous(self) -> None:
        if page := self._current_page():
            self._turn_to(page - 1)
            return
        self.previous_event(Timeline(self.history, self.viewer))
        last = len(self.pages[self.history.depth]) - 1 if self.on_script() else 0
        self._turn_to(last)

    def transcript(self) -> Iterator[tuple[str, str]]:
        """The whole example in words: each line is narration, or an event with its rule."""
        said = ""
        for place, pages in zip(self.line, self.pages, strict=True):
            first, *rest = pages
            if place.depth and first["say"] != said:
                said = first["say"]
                yield said, ""
            yield from (
                (m.event.text, m.event.rule) for m in moments(place.transition, self.viewer)
            )
            yield from ((page["say"], page.get("rule") or "") for page in rest)


def _refusals(step: Step, history: History, viewer: str | None) -> Iterator[Narration]:
    state = history.state if viewer else history.state.with_open_hands()
    for claim in step.refused:
        try:
            read_move(history.setup, state, claim.move)
        except IllegalMove as error:
            seen = state.veiled(viewer or state.to_move)
            names = {card.id: str(card) for card, _ in seen.cards()}
            move = " ".join(names.get(word, word) for word in claim.move.split())
            say = f"Could {state.to_move or 'anyone'} {move} now? No. {error}"
            yield {"say": say, "rule": error.rule}
