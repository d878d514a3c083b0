"""One board's dealings with a game: what it shows, and what its clicks do."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from ..core.cards import Json
from ..core.errors import IllegalMove
from ..core.history import History
from ..core.moves import Move
from ..core.state import SPECTATOR, State
from ..game import Game
from ..search import bots
from . import clicks
from . import requests as asked
from .frames import Camera, moments, veil
from .requests import BoardRequest
from .screen import BoardScreen, Offers
from .seating import Seating
from .timeline import Timeline
from .wire import BadRequest, Reply, picked

_THINKING_SECONDS = 0.5  # for a whole reply, which may be many moves
NO_OFFERS: Offers = {"buttons": [], "cards": {}}


class BoardController:
    """Follows `game`, and calls `changed` whenever there may be something new to show."""

    def __init__(
        self,
        game: Game,
        seating: Seating,
        changed: Callable[[], None] = lambda: None,
        *,
        auto_pass: bool = False,
    ) -> None:
        self.game, self.seating, self.changed = game, seating, changed
        self.auto_pass = auto_pass
        self.watching = ""
        """Why no move can be made on this board, if none can."""
        self.floor = 0
        """How far back the board may go."""
        self.hints = True
        self.inside = 0
        """How many events of the last move are shown, or 0 for all."""
        self.played_from: History | None = None
        """Where the latest run of moves began, for playing it back."""
        self._followed = game.internal.history
        self._acting = False
        self._hurry_at = 0.0
        self._random = Random(f"computer {game.internal.history.setup.seed}")

    def start(self) -> None:
        self.game.internal.watchers.add(self._follow)
        with self.acting():
            if not self.history.ahead:
                self._play_on()

    def stop(self) -> None:
        self.game.internal.watchers.remove(self._follow)

    @property
    def history(self) -> History:
        return self.game.internal.history

    @property
    def viewer(self) -> str | None:
        return self.seating.viewer(self.history.state)

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Make any number of changes, and show them as one."""
        with self.game.internal.lock:
            self._acting = True
            try:
                yield
            finally:
                self._acting = False
                self._followed = self.history
                self.seating.drop_curtain(self.history.state)
                self.changed()

    def _follow(self) -> None:
        """The game was changed from Python, or by another board."""
        if self._acting:
            return
        with self.acting():
            moved_on = self.history.depth > self._followed.depth
            self.inside, self.played_from = 0, self._followed if moved_on else None
            if not self.history.ahead or self.history.parent is self._followed:
                self._play_on()

    def _play_on(self) -> None:
        self._hurry_at = time.monotonic() + _THINKING_SECONDS
        while (move := self.automatic_move()) is not None:
            self.game.play(move)

    def automatic_move(self) -> Move | None:
        """The move that is due without a click: a computer's, or a lone `done`."""
        history, state = self.history, self.history.state
        if state.to_move in self.seating.computer:
            if history.ahead:
                return history.ahead[history.chosen].transition.move
            level = self.seating.computer[state.to_move]
            if level == "searching" and time.monotonic() > self._hurry_at:
                level = "sensible"
            return bots.choose(level, history.setup, state, self._random)
        if self.auto_pass and self.seating.seat in (None, state.to_move):
            moves = self.game.legal_moves
            # Where moves are secret, passing by itself would tell the others that there were none.
            secretive = any(form.traceless for form in history.setup.rules.forms)
            if len(moves) == 1 and moves[0].form.passes and not secretive:
                return moves[0]
        return None

    # Showing

    def shown(self) -> State[Any]:
        """The position on show, not yet veiled."""
        if not self.inside:
            return self.history.state
        moment = moments(self.history.transition, self.viewer)[self.inside - 1]
        return self.history.positions()[moment.number]

    def snapshot(self) -> Json:
        return veil(self.shown(), self.viewer).snapshot()

    def may_move(self) -> bool:
        return not (self.inside or self.watching) and self.seating.may_move(self.history.state)

    def screen(self, *, played_back: bool = True) -> BoardScreen:
        history, viewer, state = self.history, self.viewer, self.history.state
        camera, timeline = Camera(viewer, previews=not self.watching), Timeline(history, viewer)
        seen = moments(history.transition, viewer)
        event = seen[self.inside - 1].event if self.inside else None
        frame = camera.frame(history, self.shown(), event)
        reel = camera.reel(self.played_from, history) if self.played_from and played_back else []
        unshown = len(seen) - self.inside if self.inside else 0
        log = camera.log(history, timeline.at, unshown, reel[0]["later"] if reel else 0)
        legal = self.game.legal_moves if self.may_move() else []
        waiting = not (self.inside or self.watching) and state.to_move in self.seating.computer
        return {
            "look": history.setup.rules.look,
            "title": history.setup.rules.rulebook.title,
            "players": list(state.players),
            "stages": list(history.setup.rules.stages.items()),
            "viewer": None if viewer is None else "" if viewer == SPECTATOR else viewer,
            "computer": dict(self.seating.computer),
            "frame": frame,
            "reel": reel,
            "faces": camera.faces,
            "log": log,
            "timeline": timeline.described(),
            "inside": bool(self.inside),
            "offers": clicks.offers(history.setup, state, legal) if legal else NO_OFFERS,
            "curtain": None if self.inside else self.seating.curtain(state),
            "canHint": self.hints and len(legal) > 1 and not history.setup.rules.odds(state),
            "waitingComputer": state.to_move if waiting else None,
        }

    # Answering

    def handle(self, request: BoardRequest) -> Reply | None:
        """Carry out a click. Raises IllegalMove to explain why it did nothing."""
        if isinstance(request, asked.AskWhy):
            raise self._why(request)
        if isinstance(request, asked.AskHint) and self.hints and self.may_move():
            move, text = bots.hint(self.history.setup, self.history.state)
            return self.advice(f"Hint: {text}", move)
        with self.acting():
            self.perform(request)
        return None

    def advice(self, text: str, move: Move | None = None, clicks_shown: int = 3) -> Reply:
        keys = clicks.clicks_for(move, self.history.state.to_move)[:clicks_shown] if move else []
        return {"notice": {"text": text, "rule": None, "marked": keys}}

    def perform(self, request: BoardRequest) -> None:
        history = self.history
        match request:
            case asked.MakeMove():
                self._move(request)
            case asked.LetComputerPlay() if history.state.to_move in self.seating.computer:
                self.inside, self.played_from = 0, history
                self._play_on()
            case asked.LiftCurtain() if player := self.seating.curtain(history.state):
                self.seating.holder, self.played_from = player, None
            case _:
                self._browse(request, Timeline(history, self.viewer))

    def _move(self, request: asked.MakeMove) -> None:
        history = self.history
        form = picked(history.setup.rules.forms, request.form)
        move = clicks.move_for(history.setup, veil(history.state, self.viewer), form, request.keys)
        if move is None or not self.may_move():
            raise BadRequest("no such move can be made here")
        self.play(move)

    def play(self, move: Move) -> None:
        before = self.history
        self.game.play(move)
        self.played_from = before
        self._play_on()

    def _why(self, request: asked.AskWhy) -> IllegalMove:
        keys, history = request.keys, self.history
        if not keys:
            raise BadRequest("nothing was clicked")
        if self.watching:
            return IllegalMove(self.watching)
        if self.inside:
            return IllegalMove("This is the middle of a move. Step forward to its end to play on.")
        seen = veil(history.state, self.viewer)
        if not self.may_move():
            return clicks.about(history.setup, seen, keys[-1])
        form = None if request.form is None else picked(history.setup.rules.forms, request.form)
        state = history.state if self.viewer else history.state.with_open_hands()
        return clicks.why_not(history.setup, state, seen, form, keys)

    def _browse(self, request: BoardRequest, timeline: Timeline) -> None:
        match request:
            case asked.Jump(stop):
                self.go(timeline.go(picked(range(len(timeline.stops)), stop)))
            case asked.MoveBack():
                self.go(timeline.go(timeline.at - 1) if timeline.at else self.history)
            case asked.MoveForward():
                self.go(self.history if self.inside else timeline.go(timeline.at + 1))
            case asked.NextEvent():
                self.next_event(timeline)
            case asked.PreviousEvent():
                self.previous_event(timeline)
            case asked.TakeBranch(stop, option) if branch := timeline.take_branch(stop, option):
                self.go(branch)
            case _:
                raise BadRequest("it cannot be done here")

    def go(self, history: History, events: int = 0) -> None:
        """Show `history`, or only the first `events` of its last move."""
        if history.depth < self.floor or (events and history.depth == self.floor):
            history, events = self.history.at(self.floor), 0
        self.game.internal.go(history)
        self.seating.drop_curtain(history.state)
        whole = history.parent is None or events >= len(moments(history.transition, self.viewer))
        self.inside, self.played_from = 0 if whole else events, None

    def next_event(self, timeline: Timeline) -> None:
        if self.inside:
            self.go(self.history, self.inside + 1)
        elif timeline.at + 1 < len(timeline.stops):
            self.go(self.history.at(timeline.stops[timeline.at + 1]), 1)

    def previous_event(self, timeline: Timeline) -> None:
        if timeline.at:
            history = timeline.settled()
            showing = self.inside or len(moments(history.transition, self.viewer))
            if showing > 1:
                self.go(history, showing - 1)
            else:
                self.go(timeline.go(timeline.at - 1))
